/** The page's words, in the visitor's language. They are in analysis/site/texts. */

import { SETTINGS } from "pocket/page/settings.js";
import { keep, recall } from "pocket/page/storage.js";

/** @typedef {Record<string, string | number>} Values */

const SPEECHES = Object.keys(SETTINGS.texts);
const preferred = navigator.languages.map((tag) => tag.split("-")[0]);

/** @type {string} */
export let speech =
  recall("speech", (record) => SPEECHES.includes(record.speech)).speech ??
  preferred.find((code) => SPEECHES.includes(code)) ??
  SPEECHES[0];

export function switchSpeech() {
  speech = SPEECHES[(SPEECHES.indexOf(speech) + 1) % SPEECHES.length];
  keep("speech", { speech });
}

/** @param {number} value */
export const decimal = (value, places = 2) =>
  value.toLocaleString(speech, { minimumFractionDigits: places, maximumFractionDigits: places });

/** A text with its blanks filled. `n` chooses among plurals. @param {string} key @param {Values} values */
export function t(key, values = {}) {
  const text = SETTINGS.texts[speech][key];
  const form =
    typeof text === "string" ? text : text[new Intl.PluralRules(speech).select(Number(values.n))];
  return form.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(speech));
}

/** An error for the player. `offer` is a game in which the input would make sense. */
export class Refusal extends Error {
  /** @param {string} key @param {Values} values */
  constructor(key, values = {}, offer = "") {
    super(t(key, values));
    this.offer = offer;
  }
}

/** Fill the parts that name their text. */
export function translatePage() {
  document.documentElement.lang = speech;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", t(element.getAttribute("data-label") ?? ""));
  }
  document.title = `${document.querySelector("h1")?.textContent} · wordgame-lab`;
}

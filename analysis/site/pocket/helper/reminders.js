/** What stays in the message area until the next move: changed settings, and an open question. */

import { SETTINGS } from "pocket/page/settings.js";
import { t } from "pocket/page/texts.js";
import { button, capitals, tag } from "pocket/page/view.js";

/** @import { Session } from "pocket/helper/session.js" */
/** @import { State } from "pocket/wordle/game.js" */
/** @typedef {Pick<State, "game" | "hard" | "palette" | "hints">} Settings */

const NAMES = /** @type {const} */ (["game", "palette", "hard", "hints"]);

/** The settings that the player last saw. @type {Partial<Settings>} */
let seen = {};
/** Those that the last move changed, unasked. @type {(keyof Settings)[]} */
let changed = [];

/** Take these settings as known to the player, who has chosen them. @param {Partial<Settings>} settings */
export function expect(settings) {
  seen = { ...seen, ...settings };
}

/**
 * Find which settings are not as the player last saw or chose them. Another tab's changes add up,
 * since nobody may have read of the earlier ones. @param {State} state
 */
export function noteChanges(state, isFromAnotherTab = false) {
  const earlier = isFromAnotherTab ? changed : [];
  const differs = (/** @type {keyof Settings} */ name) =>
    name in seen && seen[name] !== state[name];
  changed = NAMES.filter((name) => differs(name) || earlier.includes(name));
  expect(state);
}

/** @param {keyof Settings} name @param {Settings} settings */
function described(name, { game, palette, hard, hints }) {
  if (name === "game") return t("setting.game", { name: SETTINGS.games[game].name });
  if (name === "hard") return t(hard ? "setting.hard" : "setting.normal");
  const value = name === "palette" ? t(`palette.${palette}`) : t(`hints.${hints}`);
  return t(`setting.${name}`, { name: value });
}

/** @param {Session} session */
export function reminders({ state, step }) {
  const { borrowed = {}, question, assumed, rows } = step;
  /** @param {string} key @param {(keyof Settings)[]} names */
  const sentence = (key, names) =>
    names.length ? [t(key, { list: names.map((x) => described(x, state)).join(", ") })] : [];
  const lent = changed.filter((name) => name in borrowed);
  const others = changed.filter((name) => !lent.includes(name));
  const text = [...sentence("settings.changed", others), ...sentence("settings.lent", lent)];
  return [
    ...(question ? [asked(question, rows[rows.length - 1][0])] : []),
    ...(assumed ? [assumption(rows[rows.length - 1][0])] : []),
    ...(text.length ? [tag("p.message", [text.join(" ")])] : []),
  ];
}

/** @param {string} last The last guess. */
const assumption = (last) =>
  tag("p.message", [
    t("assumed", { word: capitals(last) }),
    " ",
    button("button", t("assumed.no"), "missed", ""),
  ]);

/** @param {"won" | "answer"} question @param {string} last The last guess. */
function asked(question, last) {
  if (question === "answer") return tag("p.message", [t("ask.answer")]);
  return tag("p.message", [
    t("ask.won", { word: capitals(last) }),
    " ",
    button("button", t("ask.yes"), "won", ""),
    " ",
    button("button", t("ask.no"), "lost", ""),
  ]);
}

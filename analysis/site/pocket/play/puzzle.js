/** The daily puzzle, step for step as in analysis/nonsurdle/puzzle.py. It must never change. */

import { load } from "pocket/page/loading.js";
import { LENGTH } from "pocket/wordle/rules.js";
import { SETTINGS } from "pocket/page/settings.js";
import { shake } from "pocket/play/shake.js";

/** @typedef {{choices: string, next: Context[]}} Context Its symbols, each as often as it came, and where each leads. */
/** @typedef {{start: Context, real: Set<string>, blocked: RegExp}} Chain */

const START = "⟨⟨";
const END = "⟩";
const BLOCK = 2048;
const DAY = 24 * 3600 * 1000;

/** @param {{followers: Record<string, string>, real: string, blocked: string}} data @returns {Chain} */
function chainOf({ followers, real, blocked }) {
  /** @type {Record<string, Context>} */
  const contexts = {};
  for (const [last, choices] of Object.entries(followers)) contexts[last] = { choices, next: [] };
  for (const [last, context] of Object.entries(contexts)) {
    context.next = [...context.choices].map((symbol) => contexts[last[1] + symbol]);
  }
  return { start: contexts[START], real: new Set(real.split(" ")), blocked: new RegExp(blocked) };
}

/** @param {string} language */
export const loadChain = (language) => load(`words/nonsurdle-${language}.js`, chainOf);

/** Gives a function that draws the next number of 64 bits, modulo an `n` under 32,768. @param {string} seed */
function dice(seed) {
  let block = 0;
  let at = BLOCK;
  let numbers = new Uint32Array();
  return (/** @type {number} */ n) => {
    if (at === BLOCK) {
      numbers = shake(`${seed} ${block++}`, BLOCK);
      at = 0;
    }
    at += 2;
    // Sixteen bits at a time, since the remainder of a larger number is slow to find.
    const low = numbers[at - 2];
    const high = numbers[at - 1] % n;
    const middle = ((high << 16) | (low >>> 16)) % n;
    return ((middle << 16) | (low & 0xffff)) % n;
  };
}

/** One walk, or "" if it is not of the right length. @param {Context} context @param {(n: number) => number} roll */
function walk(context, roll) {
  let word = "";
  for (;;) {
    const choice = roll(context.choices.length);
    const symbol = context.choices[choice];
    if (word.length === LENGTH) return symbol === END ? word : "";
    if (symbol === END) return "";
    word += symbol;
    context = context.next[choice];
  }
}

/** @param {Chain} chain @param {string} language @param {string} day Like 2026-01-31. */
export function* dailyPuzzle({ start, real, blocked }, language, day) {
  const { version, words: wanted, firstDay } = SETTINGS.nonsurdle;
  const roll = dice(`nonsurdle ${version} ${language} ${day}`);
  /** @type {Set<string>} */
  const words = new Set();
  for (let walks = 1; words.size < wanted; walks++) {
    const word = walk(start, roll);
    if (word && !real.has(word) && !blocked.test(word)) words.add(word);
    if (walks % 1000 === 0) yield;
  }
  const dictionary = [...words].sort();
  const number = (Date.parse(day) - Date.parse(firstDay)) / DAY + 1;
  return { dictionary, answer: dictionary[roll(wanted)], number };
}

/** The date where the visitor is. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

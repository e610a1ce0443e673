/** One language's words and weights, as analysis/site/export.py exports them. */

import { load } from "pocket/page/loading.js";
import { LENGTH, Lexicon, played } from "pocket/wordle/rules.js";
import { SETTINGS } from "pocket/page/settings.js";

/** @import { Row } from "pocket/wordle/rules.js" */
/** @import { Advice } from "pocket/wordle/ranking.js" */
/**
 * @typedef {object} State A game, with the settings.
 * @property {string} game
 * @property {Row[]} rows
 * @property {string[]} struck
 * @property {boolean} [unconfirmed] Whether the last turn was entered without its colours.
 * @property {number[][]} [doubts] For each row, the places that a picture left unclear.
 * @property {boolean} hard
 * @property {string} palette
 * @property {string} hints
 */
/** @typedef {Pick<State, "rows" | "struck" | "hard">} Position */
/**
 * @typedef {object} Words
 * @property {string} words End to end, likeliest first.
 * @property {number[]} weights
 * @property {string} familiar A 1 or a 0 for each word.
 * @property {number} likely How many are.
 * @property {Advice[][]} openers In normal and in hard mode.
 */

export class Game {
  /** @param {string} code @param {Words} data */
  constructor(code, data) {
    const words = data.weights.map((_, at) => data.words.slice(at * LENGTH, (at + 1) * LENGTH));
    this.code = code;
    this.data = data;
    this.lexicon = new Lexicon(words, SETTINGS.games[code].alphabet);
    this.weights = Float64Array.from(data.weights);
    this.familiar = Uint8Array.from(data.familiar, Number);
    this.probes = this.lexicon.every.filter((at) => this.familiar[at]);
    this.ahead = SETTINGS.ahead.map((row) => Float64Array.from(row));
    this.loss = SETTINGS.loss;
    this.turns = SETTINGS.turns;
  }

  /** The numbers of the words that are left, likeliest first. @param {Position} position */
  candidates({ rows, struck }) {
    return this.without(struck, this.lexicon.fitting(played(rows)));
  }

  /** The same, with this word as the least likely if it was missing. @param {string} word @returns {Game} */
  including(word) {
    if (this.lexicon.words.includes(word)) return this;
    const { words, weights, familiar } = this.data;
    const more = { words: words + word, weights: [...weights, weights[weights.length - 1]] };
    return new Game(this.code, { ...this.data, ...more, familiar: `${familiar}0` });
  }

  /** @param {string[]} struck @param {number[]} words */
  without(struck, words) {
    return struck.length ? words.filter((at) => !struck.includes(this.lexicon.words[at])) : words;
  }

  /** @param {boolean} hard @param {string[]} struck */
  openers(hard, struck) {
    return this.data.openers[Number(hard)].filter(({ word }) => !struck.includes(word));
  }

  /** @param {Advice} advice */
  cost({ turns, risk }) {
    return turns + this.loss * risk;
  }
}

/** @param {string} code */
export const loadGame = (code) => load(`words/${code}.js`, (data) => new Game(code, data));

/**
 * The turns that people would take on an answer, and the share who would fail; or null if that is
 * not known. @param {Game} game @param {string} answer
 */
export async function peopleOn(game, answer) {
  const at = game.lexicon.words.indexOf(answer);
  if (at < 0 || !SETTINGS.games[game.code].people) return null;
  const figures = await load(`words/${game.code}-people.js`, (data) => data).catch(() => null);
  /** As `people_file` in analysis/site/export.py writes it. @param {string} text */
  const number = (text) => text.charCodeAt(at) - 40;
  return (
    figures && { answer, turns: number(figures.turns) / 10, fails: number(figures.fails) / 100 }
  );
}

/** The best guesses: a one-step estimate picks a few, and each of those is played to the end. */

import { CODES, coloursOf, hardMode } from "pocket/wordle/rules.js";

/** @import { Game, Position } from "pocket/wordle/game.js" */
/** @typedef {{word: string, turns: number, risk: number, chance: number}} Advice */
/** @typedef {{cost: number, lost: number}} Outcome Sums over words, by weight. */

const MOST_WORDS = 400;
const MOST_OPENING_WORDS = 3000;
/** The colours worked out to shortlist the probes, and at each step of playing a guess out. */
const SCREENED = 150_000;
const SEARCHED = 12_000;
const MOST_PROBES = 300;
const TRIED = 8;
/** The estimate does not see hard mode's traps, so more guesses are played out. */
const TRIED_IN_HARD_MODE = 16;
/** In a group, only this many of the likeliest words are tried as guesses. */
const GUESSED = 20;

class Search {
  /** @param {Game} game @param {boolean} hard @param {number} size */
  constructor(game, hard, size) {
    this.game = game;
    this.hard = hard;
    this.codes = new Uint8Array(size);
    this.tally = new Uint16Array(CODES);
  }

  /** @param {number[]} words */
  weight(words) {
    return words.reduce((sum, word) => sum + this.game.weights[word], 0);
  }

  /**
   * The cost after a guess, if each word takes the turns that are usual for its rank in its group.
   * @param {number} guess @param {number[]} words @param {number} turns
   */
  estimate(guess, words, turns) {
    const { game, codes, tally } = this;
    const ahead = game.ahead[Math.min(turns - 1, game.ahead.length - 1)];
    game.lexicon.colour(game.lexicon.spellings[guess], words, codes);
    let cost = 0;
    for (let at = 0; at < words.length; at++) {
      if (words[at] === guess) continue;
      cost += game.weights[words[at]] * ahead[Math.min(tally[codes[at]]++, ahead.length - 1)];
    }
    for (let at = 0; at < words.length; at++) tally[codes[at]] = 0;
    return cost;
  }

  /**
   * The probes that do best on a sample of the words.
   * @param {number[]} words @param {number[]} allowed @param {number} turns
   */
  *shortlist(words, allowed, turns) {
    const sample = words.slice(0, Math.max(30, SCREENED / allowed.length));
    const costs = new Float64Array(allowed.length);
    for (let at = 0; at < allowed.length; at++) {
      costs[at] = this.estimate(allowed[at], sample, turns);
      if (at % 500 === 0) yield;
    }
    const kept = Math.round(Math.min(MOST_PROBES, Math.max(30, SEARCHED / words.length)));
    const sorted = costs.slice().sort();
    const limit = sorted[Math.min(kept, sorted.length - 1)];
    const better = allowed.filter((_, at) => costs[at] < limit);
    // The worst cost is that of a probe that splits nothing.
    const tied =
      limit < sorted[sorted.length - 1] ? allowed.filter((_, at) => costs[at] === limit) : [];
    return better.concat(tied).slice(0, kept);
  }

  /**
   * The `n` guesses with the lowest estimates. A rare word is one only if it may well be the answer.
   * @param {number} n @param {number[]} words @param {number[]} probes @param {number} turns
   */
  promising(n, words, probes, turns, guessed = GUESSED) {
    const { weights, familiar } = this.game;
    const likely = this.weight(words) / 10;
    const own = words.filter(
      (word, at) => at < guessed && (!at || familiar[word] || weights[word] >= likely),
    );
    /** @type {{guess: number, cost: number}[]} */
    const best = [];
    for (const guess of own.concat(probes)) {
      const cost = this.estimate(guess, words, turns);
      let place = best.length;
      while (place && cost < best[place - 1].cost * (1 - 1e-9)) place--;
      if (place >= n || best.some((each) => each.guess === guess)) continue;
      best.splice(place, 0, { guess, cost });
      best.length = Math.min(n, best.length);
    }
    return best.map(({ guess }) => guess);
  }

  /**
   * @param {string} guess @param {number[]} words @param {number[]} probes @param {number} turns
   * @returns {Outcome}
   */
  play(guess, words, probes, turns) {
    const { lexicon } = this.game;
    const codes = lexicon.colour(lexicon.spell(guess), words, this.codes);
    /** @type {Map<number, number[]>} */
    const groups = new Map();
    words.forEach((word, at) => groups.get(codes[at])?.push(word) ?? groups.set(codes[at], [word]));
    groups.delete(CODES - 1);
    const sum = { cost: this.weight(words), lost: 0 };
    for (const [code, group] of groups) {
      const allows = this.hard && group.length > 2 && hardMode([guess, coloursOf(code)]);
      const playable = allows ? probes.filter((probe) => allows(lexicon.words[probe])) : probes;
      const { cost, lost } = this.finish(group, playable, turns - 1);
      sum.cost += cost;
      sum.lost += lost;
    }
    return sum;
  }

  /** @param {number[]} words @param {number[]} probes @param {number} turns @returns {Outcome} */
  finish(words, probes, turns) {
    const { weights, loss, lexicon } = this.game;
    const total = this.weight(words);
    const rest = total - weights[words[0]];
    if (turns === 0) return { cost: total * (1 + loss), lost: total };
    if (turns === 1) return { cost: total + rest * (1 + loss), lost: rest };
    if (words.length <= 2) return { cost: total + rest, lost: 0 };
    const [guess] = this.promising(1, words, probes, turns);
    return this.play(lexicon.words[guess], words, probes, turns);
  }
}

/**
 * Advice, best first, with the words in `also`. It yields often, so that the page can go on.
 * @param {Game} game @param {Position} state @param {string[]} also
 * @returns {Generator<void, Advice[]>}
 */
export function* rank(game, state, also = []) {
  const { rows, hard, struck } = state;
  const { words } = game.lexicon;
  const openers = rows.length ? [] : game.openers(hard, struck);
  const stored = also.every((guess) => openers.some(({ word }) => word === guess));
  if (openers.length && stored) return openers;

  const every = game.candidates(state);
  const left = every.slice(0, rows.length ? MOST_WORDS : MOST_OPENING_WORDS);
  const search = new Search(game, hard, left.length);
  const turns = Math.max(1, game.turns - rows.length);
  const allowed = (hard ? rows.map(hardMode) : []).reduce(
    (probes, allows) => probes.filter((probe) => allows(words[probe])),
    game.without(struck, game.probes),
  );
  const probes = yield* search.shortlist(left, allowed, turns);
  const tried = openers.length
    ? [openers[0].word]
    : search
        .promising(hard ? TRIED_IN_HARD_MODE : TRIED, left, probes, turns, 100)
        .map((guess) => words[guess]);
  const [total, all] = [search.weight(left), search.weight(every)];
  const advice = [];
  for (const word of new Set([...tried, ...also])) {
    yield;
    const { cost, lost } = search.play(word, left, probes, turns);
    const chance = (game.weights[every.find((at) => words[at] === word) ?? -1] ?? 0) / all;
    advice.push({ word, turns: (cost - game.loss * lost) / total, risk: lost / total, chance });
  }
  return advice.sort((a, b) => Math.round(1e9 * (game.cost(a) - game.cost(b))));
}

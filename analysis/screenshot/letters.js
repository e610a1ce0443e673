/** From a row's ink to its word. The word list only settles letters that the shapes leave open. */

import { edgesOf, likeness, modelsOf } from "./glyphs.js";

/** @import { Cell } from "./cells.js" */
/** @import { Shapes } from "./glyphs.js" */
/** @typedef {Map<string, number>} Scores How like each letter a tile is. A covered tile has none. */
/** @typedef {{code: string, letters: string}} Alphabet */

/** A likeness from which a letter is believed, and one below which it is probably no letter. */
export const CLEAR = 0.84;
const POOR = 0.72;
/** A word that the list lacks is believed only if all its letters have this likeness. */
const BEYOND_DOUBT = 0.92;
/** Letters this close to the best are not told apart by shape. It is more if the best is poor. */
const CLOSE = 0.022;
const CLOSER_FOR_EACH_LOST = 0.5;
/** In a tile with fewer pixels across than this, a thin stroke or an accent can vanish. */
const SMALL_TILE = 30;
/** How much better another alphabet's letter must fit a tile, to suggest that language. */
const FOREIGN = 0.045;

/** @param {Cell[][]} rows @param {Shapes} shapes @returns {Scores[][]} */
export function scoreLetters(rows, shapes) {
  const models = modelsOf(shapes);
  return rows.map((cells) =>
    cells.map(({ ink }) => (ink ? likeness(edgesOf(ink), models) : new Map())),
  );
}

/** @param {Scores} scores */
export const bestScore = (scores) => Math.max(0, ...scores.values());

/**
 * The word in a row, and the places of its doubtful letters.
 * @param {Scores[]} row @param {boolean[]} covered @param {string[]} words @param {number} tile Its width in pixels.
 */
export function readWord(row, covered, words, tile) {
  const best = row.map((scores) => [...scores].sort((a, b) => b[1] - a[1])[0] ?? ["", 0]);
  const isOpen = best.map(([, score], at) => covered[at] || score < POOR);
  /** @param {string} letter @param {number} at */
  const mayBe = (letter, at) => {
    const [, score] = best[at];
    const close =
      (tile < SMALL_TILE ? 2 * CLOSE : CLOSE) +
      CLOSER_FOR_EACH_LOST * Math.max(0, BEYOND_DOUBT - score);
    return isOpen[at] || (row[at].get(letter) ?? 0) >= score - close;
  };
  /** @param {string[]} word */
  const total = (word) =>
    word.reduce((sum, letter, at) => sum + (row[at].get(letter) ?? 0) * (covered[at] ? 0.2 : 1), 0);
  const listed = words
    .filter((word) => mayBe(word[0], 0) && [...word].every(mayBe))
    .map((word) => [...word])
    .sort((a, b) => total(b) - total(a));
  const weakest = Math.min(...best.map(([, score]) => score));
  const word = listed[0] ?? best.map(([letter]) => letter || words[0][0]);
  /** @param {number} at */
  const isDoubtful = (at) => {
    if (isOpen[at] || word[at] !== best[at][0]) return true;
    if (listed.length) return listed.some((other) => other[at] !== word[at]);
    if (best[at][1] === weakest && weakest < BEYOND_DOUBT) return true;
    return best[at][1] < CLEAR || [...row[at].keys()].some((x) => x !== word[at] && mayBe(x, at));
  };
  return { guess: word.join(""), doubts: [...word.keys()].filter(isDoubtful) };
}

/** Whether most tiles hold something that is not a letter of the game. @param {Scores[]} tiles */
export const areNotLetters = (tiles) =>
  2 * tiles.filter((scores) => bestScore(scores) < POOR + 0.04).length > tiles.length;

/**
 * The code of another game whose alphabet fits these tiles clearly better, or "".
 * @param {Scores[]} own @param {Scores[]} others @param {Alphabet[]} alphabets
 * @param {boolean} isNonsense Whether no row reads as a word, so that any better fit is enough.
 */
export function betterAlphabet(own, others, alphabets, isNonsense) {
  const margin = isNonsense ? 0 : FOREIGN;
  const gains = alphabets.map(({ code, letters }) => {
    const each = others.map((scores, at) => {
      const best = Math.max(...[...letters].map((letter) => scores.get(letter) ?? 0));
      return { best, gain: best - bestScore(own[at]) };
    });
    const isBetter = each.some(({ best, gain }) => gain > margin && best >= CLEAR);
    return { code, gain: isBetter ? each.reduce((sum, { gain }) => sum + gain, 0) : 0 };
  });
  // Of nearly equal alphabets, the first is the commoner.
  const most = Math.max(...gains.map(({ gain }) => gain));
  return most > margin
    ? (gains.find(({ gain }) => gain > Math.max(0, most - FOREIGN))?.code ?? "")
    : "";
}

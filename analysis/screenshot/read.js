/** From a picture to the rows that a player would have typed, or to the reason why not. */

import { readBoard } from "./board.js";
import { blankCanvas } from "./cells.js";
import { readColours } from "./colours.js";
import {
  CLEAR,
  areNotLetters,
  bestScore,
  betterAlphabet,
  readWord,
  scoreLetters,
} from "./letters.js";
import { findLattices } from "./tiles.js";

/** @import { Board } from "./board.js" */
/** @import { Shapes } from "./glyphs.js" */
/** @import { Alphabet } from "./letters.js" */
/**
 * @typedef {object} Wanted The game that the picture should be of.
 * @property {string[]} words Its accepted words, likeliest first.
 * @property {string} palette The one that the player has chosen.
 * @property {boolean} rightToLeft
 * @property {Shapes} shapes Those of its own letters.
 * @property {Alphabet[]} alphabets The other games that may be offered.
 * @property {Shapes} otherShapes
 */
/** @typedef {{guess: string, colours: string, doubts: number[], unsure: boolean}} ReadRow `doubts` are places, from 0. */
/**
 * @typedef {object} Reading It has either `rows` or a `problem`.
 * @property {ReadRow[]} [rows]
 * @property {boolean} [mayLackRows]
 * @property {string} [problem]
 * @property {number} [length] That of the board's rows, if it is the wrong one.
 * @property {string} [game] The game whose letters these are, if it is another.
 */

/** Boards are looked for in a copy of about this many pixels, and then in a finer one. */
const SEARCHED_PIXELS = [500_000, 2_400_000];
const MOST_GRIDS = 8;
const WIDEST_BOARD = 11;

/** @param {ImageBitmap} picture @param {Wanted} wanted @returns {Reading} */
export function readPicture(picture, wanted) {
  const length = [...wanted.words[0]].length;
  const pixels = picture.width * picture.height;
  /** @type {Board | Reading} */
  let found = { problem: "noBoard" };
  for (const most of SEARCHED_PIXELS) {
    found = findBoard(picture, Math.min(2, Math.sqrt(most / pixels)), length);
    const isSmall = "lattice" in found && found.lattice.w < 24;
    if (pixels <= most || (!found.problem && !isSmall)) break;
  }
  return "lattice" in found && !found.problem
    ? readRows(found, wanted)
    : { problem: found.problem, length: "length" in found ? found.length : 0 };
}

/** @param {ImageBitmap} picture @param {number} scale @param {number} length @returns {Board | Reading} */
function findBoard(picture, scale, length) {
  const pen = blankCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(picture, 0, 0, pen.canvas.width, pen.canvas.height);
  const image = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const lattices = findLattices(image).slice(0, MOST_GRIDS);
  const sized = lattices.filter(({ xs }) => xs.length === length);
  // Beside the board, a smaller grid is a logo or a shared result, and a flatter one is a cut row.
  const boards = sized
    .filter(({ w, h }) => w > 0.7 * sized[0].w && h / w > (0.87 * sized[0].h) / sized[0].w)
    .map((x) => readBoard(picture, image, x));
  const played = boards.filter(({ problem }) => !problem);
  const [largest] = lattices;
  const isOtherBoard =
    largest?.ys.length > 1 && largest !== sized[0] && largest.w > 1.1 * (sized[0]?.w ?? 0);
  if (isOtherBoard || !sized.length)
    return largest ? otherGrid(picture, image, largest, length) : { problem: "noBoard" };
  return played.length > 1 ? { problem: "several" } : (played[0] ?? boards[0]);
}

/**
 * Why a grid with another number of columns cannot be read.
 * @param {ImageBitmap} picture @param {ImageData} image @param {Board["lattice"]} lattice @param {number} length
 * @returns {Reading}
 */
function otherGrid(picture, image, lattice, length) {
  const columns = lattice.xs.length;
  if (lattice.ys.length > 3 && columns % length === 0) return { problem: "several" };
  const isBoard = columns <= WIDEST_BOARD && !readBoard(picture, image, lattice).problem;
  const isKeyboard = columns > 8 && lattice.ys.length < 4;
  return isBoard && !isKeyboard ? { problem: "length", length: columns } : { problem: "noBoard" };
}

/** @param {Board} board @param {Wanted} wanted @returns {Reading} */
function readRows({ rows: drawn, white, unsure, mayLackRows, tileWidth }, wanted) {
  const rows = wanted.rightToLeft ? drawn.map((row) => row.toReversed()) : drawn;
  const scores = scoreLetters(rows, wanted.shapes);
  const read = rows.map((row, at) =>
    readWord(
      scores[at],
      row.map(({ clean }) => !clean),
      wanted.words,
      tileWidth,
    ),
  );
  const whole = rows.flat().filter(({ clean }) => clean);
  const own = scores.flat().filter((_, at) => rows.flat()[at].clean);
  const isPlain =
    read.every(({ guess }) => wanted.words.includes(guess)) &&
    own.every((x) => bestScore(x) >= CLEAR + 0.04);
  const isNonsense = read.every((x) => x.doubts.length && !wanted.words.includes(x.guess));
  const others = isPlain ? [] : scoreLetters([whole], wanted.otherShapes)[0];
  const game = betterAlphabet(own, others, wanted.alphabets, isNonsense);
  if (game) return { problem: "language", game };
  if (areNotLetters(own)) return { problem: "noLetters" };
  const guesses = read.map(({ guess }) => guess);
  const areSure = read.every(({ doubts }) => !doubts.length);
  const { colours, doubts } = readColours(rows, white, guesses, wanted, areSure);
  const win = colours.findIndex((row) => !/[^G]/.test(row));
  if (win >= 0 && win < colours.length - 1) return { problem: "several" };
  return {
    rows: guesses.map((guess, at) => ({
      guess,
      colours: colours[at],
      doubts: [...new Set([...read[at].doubts, ...doubts[at]])].sort(),
      unsure: unsure.includes(at),
    })),
    mayLackRows,
  };
}

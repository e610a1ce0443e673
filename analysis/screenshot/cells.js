/** What is in each place of a grid: its colour, and the ink of its letter. */

import { median } from "./tiles.js";

/** @import { Lattice } from "./tiles.js" */
/** @typedef {number[]} Colour Red, green and blue, from 0 to 255. */
/**
 * @typedef {object} Cell
 * @property {Colour} fill
 * @property {Colour[]} rim The colours just inside its edge.
 * @property {boolean} clean Whether it is one whole tile, with nothing lying over it.
 * @property {Float32Array | null} ink From 0 to 1 for each pixel of its letter, if it has one.
 * @property {boolean} darkInk
 * @property {Colour} inkColour That of the fill, if it has no letter.
 * @property {number} contrast How much brighter its ink is than its fill, or below 0 if it is darker.
 */

export const CELL = 64;
const SAME_COLOUR = 26;
const LEAST_CONTRAST = 22;

/** @param {Colour} a @param {Colour} b */
export const distance = (a, b) =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));

/** @param {Colour[]} colours @returns {Colour} */
export const usualColour = (colours) => [0, 1, 2].map((at) => median(colours.map((x) => x[at])));

/** @param {ImageData} image @param {number} x @param {number} y @returns {Colour} */
export function colourAt({ data, width }, x, y) {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return [data[at], data[at + 1], data[at + 2]];
}

/** A white canvas, since a picture may be transparent. @param {number} width @param {number} height */
export function blankCanvas(width, height) {
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  return pen;
}

/**
 * The cells of some rows, cut from the picture at its full size.
 * @param {ImageBitmap} picture @param {number} scale The lattice's pixels for one of the picture's.
 * @param {Lattice} lattice @param {number[]} ys @returns {Cell[][]}
 */
export function readCells(picture, scale, { xs, w, h }, ys) {
  const pen = blankCanvas(CELL * xs.length, CELL * ys.length);
  pen.imageSmoothingQuality = "high";
  ys.forEach((y, row) =>
    xs.forEach((x, column) => {
      const [left, top, width, height] = [x - w / 2, y - h / 2, w, h].map((n) => n / scale);
      pen.drawImage(picture, left, top, width, height, column * CELL, row * CELL, CELL, CELL);
    }),
  );
  return ys.map((_, row) =>
    xs.map((_, column) => readCell(pen.getImageData(column * CELL, row * CELL, CELL, CELL))),
  );
}

/** @param {ImageData} image @returns {Cell} */
function readCell(image) {
  const sides = rimOf(image);
  const rim = sides.flat();
  const fill = usualColour(rim);
  const evenness = sides.map(
    (side) => side.filter((colour) => distance(colour, fill) < SAME_COLOUR).length / side.length,
  );
  // An accent or a tail may reach the rim, but only a pop-up takes most of a side.
  const isEven = Math.min(...evenness) > 0.45 && median(evenness) > 0.85;
  const letter = letterIn(image, fill);
  const inkColour = letter.ink ? colourOfInk(image, letter.ink) : fill;
  return { fill, rim, ...letter, inkColour, clean: isEven && letter.clean };
}

/** The colour in the middle of a letter's strokes. @param {ImageData} image @param {Float32Array} ink */
function colourOfInk(image, ink) {
  const most = ink.reduce((a, b) => Math.max(a, b));
  /** @type {Colour[]} */
  const solid = [];
  for (let at = 0; at < ink.length; at++) {
    if (ink[at] >= 0.9 * most) solid.push(colourAt(image, at % CELL, at / CELL));
  }
  return usualColour(solid);
}

/** Each side's colours, away from the corners, which may be round. @param {ImageData} image */
function rimOf(image) {
  /** @type {Colour[][]} */
  const sides = [[], [], [], []];
  for (let along = 16; along < CELL - 16; along += 2) {
    for (const inset of [6, 8]) {
      sides[0].push(colourAt(image, along, inset));
      sides[1].push(colourAt(image, along, CELL - 1 - inset));
      sides[2].push(colourAt(image, inset, along));
      sides[3].push(colourAt(image, CELL - 1 - inset, along));
    }
  }
  return sides;
}

/** Brightness alone, since JPEG blurs the hue. @param {ArrayLike<number>} data */
export const brightness = (data, at = 0) =>
  0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2];

/** @param {ImageData} image @param {Colour} fill @returns {Pick<Cell, "ink" | "darkInk" | "contrast" | "clean">} */
function letterIn({ data }, fill) {
  const ground = brightness(fill);
  const ink = new Float32Array(CELL * CELL).map((_, at) => brightness(data, 4 * at) - ground);
  const middle = ink.filter((_, at) => isWithin(at, CELL / 4)).sort();
  const darkest = middle[Math.round(0.015 * middle.length)];
  const lightest = middle[Math.round(0.985 * middle.length)];
  const darkInk = -darkest > lightest;
  const contrast = darkInk ? darkest : lightest;
  if (Math.abs(contrast) < LEAST_CONTRAST) return { ink: null, darkInk, contrast, clean: true };
  ink.forEach((value, at) => (ink[at] = Math.max(0, Math.min(1, value / contrast))));
  const { kept, intrudes } = keepTheLetter(ink);
  return { ink: kept > 12 ? ink : null, darkInk, contrast, clean: !intrudes };
}

/** @param {number} at @param {number} margin */
function isWithin(at, margin) {
  const x = at % CELL;
  const y = Math.floor(at / CELL);
  return Math.min(x, y, CELL - 1 - x, CELL - 1 - y) >= margin;
}

/**
 * Rub out the strokes that are not the letter's: a border, a mark in a corner, or part of a pop-up,
 * which `intrudes`. @param {Float32Array} ink
 */
function keepTheLetter(ink) {
  const seen = new Uint8Array(ink.length);
  const letter = new Uint8Array(ink.length);
  let kept = 0;
  let intrudes = false;
  for (let start = 0; start < ink.length; start++) {
    if (seen[start] || ink[start] < 0.4) continue;
    const stroke = [start];
    seen[start] = 1;
    for (const at of stroke) {
      for (const next of [at - 1, at + 1, at - CELL, at + CELL]) {
        const isBeside = Math.abs((next % CELL) - (at % CELL)) <= 1;
        if (!isBeside || seen[next] || !(ink[next] >= 0.4)) continue;
        seen[next] = 1;
        stroke.push(next);
      }
    }
    const centre = stroke.reduce((sum, at) => sum + (at % CELL), 0) / stroke.length / CELL;
    const isCentral = stroke.some((at) => isWithin(at, 0.28 * CELL));
    if (stroke.some((at) => !isWithin(at, 1))) intrudes ||= isCentral;
    else if (stroke.length > 4 && (isCentral || Math.abs(centre - 0.5) < 0.24)) {
      kept += stroke.length;
      for (const at of stroke) letter[at] = 1;
    }
  }
  // The soft edge beside a kept stroke stays too.
  const isNear = (/** @type {number} */ at) =>
    letter[at] || letter[at - 1] || letter[at + 1] || letter[at - CELL] || letter[at + CELL];
  ink.forEach((_, at) => isNear(at) || (ink[at] = 0));
  return { kept, intrudes };
}

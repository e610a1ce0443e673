/** Telling letters apart by which way their edges run, in each part of the letter. */

import { CELL, blankCanvas } from "./cells.js";

/**
 * @typedef {Record<string, string[]>} Shapes For each letter, SVG paths of its capital, 100 high.
 * A path is the centre line of the strokes, unless it starts with "F": then it is an outline.
 */
/** @typedef {{letter: string, edges: Float32Array}} Model */

/** A letter is stretched to this many pixels each way, and has a margin around it. */
const SIDE = 24;
const MARGIN = 3;
const ZONES = 7;
const DIRECTIONS = 8;
/** Beside a capital's height of 100: regular, bold and black type. */
const STROKE_WIDTHS = [11, 21, 31];
/** A narrower letter than this is not stretched to the full width, so that I stays a line. */
const NARROW = 0.62;

/** Draw each shape, and describe it as a tile's letter would be. @param {Shapes} shapes @returns {Model[]} */
export function modelsOf(shapes) {
  const wanted = Object.entries(shapes).flatMap(([letter, paths]) =>
    paths.flatMap((path) => {
      const widths = path.startsWith("F") ? [0] : STROKE_WIDTHS;
      return widths.map((width) => ({ letter, path, width }));
    }),
  );
  const pen = blankCanvas(CELL, CELL * Math.max(1, wanted.length));
  Object.assign(pen, { fillStyle: "#000", lineCap: "square", miterLimit: 1.6 });
  wanted.forEach(({ path, width }, at) => {
    pen.setTransform(0.27, 0, 0, 0.27, 12, CELL * at + 21);
    pen.lineWidth = width;
    if (width) pen.stroke(new Path2D(path));
    else pen.fill(new Path2D(path.slice(1)));
  });
  const { data } = pen.getImageData(0, 0, CELL, pen.canvas.height);
  const ink = new Float32Array(CELL * CELL);
  return wanted.map(({ letter }, at) => {
    for (let pixel = 0, from = 4 * at * ink.length; pixel < ink.length; pixel++, from += 4) {
      ink[pixel] = 1 - data[from] / 255;
    }
    return { letter, edges: edgesOf(ink) };
  });
}

/** How like each letter this ink is, from 0 to 1. @param {Float32Array} edges @param {Model[]} models */
export function likeness(edges, models) {
  /** @type {Map<string, number>} */
  const scores = new Map();
  for (const model of models) {
    let score = 0;
    for (let at = 0; at < edges.length; at++) score += edges[at] * model.edges[at];
    if (score > (scores.get(model.letter) ?? -1)) scores.set(model.letter, score);
  }
  return scores;
}

/** The amount of edge in each zone and direction, as a vector of length 1. @param {Float32Array} ink */
export function edgesOf(ink) {
  const size = SIDE + 2 * MARGIN;
  const letter = stretched(ink);
  const edges = new Float32Array((ZONES + 1) * (ZONES + 1) * DIRECTIONS);
  for (let y = 1; y < size - 1; y++) {
    for (let x = 1, at = y * size + 1; x < size - 1; x++, at++) {
      const dx = slope(letter, at, 1, size);
      const dy = slope(letter, at, size, 1);
      if (dx || dy)
        addEdge(
          edges,
          ((x - 1) * (ZONES - 1)) / (size - 3),
          ((y - 1) * (ZONES - 1)) / (size - 3),
          dx,
          dy,
        );
    }
  }
  // The root keeps one long edge from outweighing a short one that tells two letters apart.
  const total = edges.reduce((sum, amount) => sum + amount, 0) || 1;
  return edges.map((amount) => Math.sqrt(amount / total));
}

/** The Sobel operator. @param {Float32Array} ink @param {number} at @param {number} along @param {number} aside */
const slope = (ink, at, along, aside) =>
  2 * (ink[at + along] - ink[at - along]) +
  (ink[at + along + aside] - ink[at - along + aside]) +
  (ink[at + along - aside] - ink[at - along - aside]);

/** Share an edge among the nearest zones and directions. @param {Float32Array} edges @param {number} x @param {number} y @param {number} dx @param {number} dy */
function addEdge(edges, x, y, dx, dy) {
  const amount = Math.sqrt(dx * dx + dy * dy);
  const angle = (Math.atan2(dy, dx) / (2 * Math.PI) + 1) * DIRECTIONS;
  const turn = angle % 1;
  const first = Math.floor(angle) % DIRECTIONS;
  const second = (first + 1) % DIRECTIONS;
  for (let corner = 0; corner < 4; corner++) {
    const right = corner & 1;
    const down = corner >> 1;
    const share = amount * (right ? x % 1 : 1 - (x % 1)) * (down ? y % 1 : 1 - (y % 1));
    const zone = DIRECTIONS * ((Math.floor(y) + down) * (ZONES + 1) + Math.floor(x) + right);
    edges[zone + first] += share * (1 - turn);
    edges[zone + second] += share * turn;
  }
}

/** The letter alone, at one size, so that neither its place nor its width matters. @param {Float32Array} ink */
function stretched(ink) {
  const { left, top, width, height } = boundsOf(ink);
  const wide = Math.max(width, NARROW * height);
  const tall = Math.max(height, NARROW * width);
  const size = SIDE + 2 * MARGIN;
  const letter = new Float32Array(size * size);
  for (let y = 0; y < size; y++) {
    const row = top + height / 2 + ((y + 0.5) / SIDE - size / SIDE / 2) * tall - 0.5;
    for (let x = 0; x < size; x++) {
      const column = left + width / 2 + ((x + 0.5) / SIDE - size / SIDE / 2) * wide - 0.5;
      letter[y * size + x] = inkAt(ink, column, row);
    }
  }
  return letter;
}

/** @param {Float32Array} ink @param {number} x @param {number} y */
function inkAt(ink, x, y) {
  if (x < 0 || y < 0 || x >= CELL - 1 || y >= CELL - 1) return 0;
  const at = Math.floor(y) * CELL + Math.floor(x);
  const upper = ink[at] + (x % 1) * (ink[at + 1] - ink[at]);
  const lower = ink[at + CELL] + (x % 1) * (ink[at + CELL + 1] - ink[at + CELL]);
  return upper + (y % 1) * (lower - upper);
}

/** @param {Float32Array} ink */
export function boundsOf(ink) {
  let [left, right, top, bottom] = [CELL, 0, CELL, 0];
  for (let at = 0; at < ink.length; at++) {
    if (ink[at] < 0.4) continue;
    const x = at % CELL;
    if (x < left) left = x;
    if (x > right) right = x;
    bottom = (at - x) / CELL;
    if (bottom < top) top = bottom;
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** Which rows of a grid were submitted, and whether any may be hidden. */

import { brightness, colourAt, distance, readCells, usualColour } from "./cells.js";
import { hueOf } from "./colours.js";

/** @import { Cell, Colour } from "./cells.js" */
/** @import { Lattice } from "./tiles.js" */
/** @typedef {Cell & {blank: boolean}} Tile It is `blank` if it has the colour of an empty tile. */
/**
 * @typedef {object} Board
 * @property {Lattice} lattice
 * @property {number} tileWidth In the pixels of the picture itself.
 * @property {Colour} white What would be white, but for any tint or dimming.
 * @property {Tile[][]} rows Those that were submitted.
 * @property {number[]} unsure The rows that may not have been, or that are beside a hidden one.
 * @property {boolean} mayLackRows
 * @property {"" | "empty" | "unfilled" | "noLetters" | "covered" | "noBoard"} problem
 */

const TURNS = 6;
const SAME_FILL = 14;
/** A tile whose channels are further apart than this is coloured, and not a tinted white. */
const MOST_TINT = 100;
/** A game in plain view has something nearly white on its board, and some letter that stands out. */
const PLAIN_VIEW = { brightest: 190, contrast: 55 };

/**
 * @param {ImageBitmap} picture @param {ImageData} image The picture at the lattice's scale.
 * @param {Lattice} lattice @returns {Board}
 */
export function readBoard(picture, image, lattice) {
  const ground = groundOf(image, lattice);
  const cells = cellsOf(picture, image, lattice);
  const whole = cells.flat().filter(({ clean }) => clean);
  const empties = whole.filter(({ ink }) => !ink).map(({ fill }) => fill);
  const blank = empties.at(-1) ?? ground;
  const tiles = cells.map((row) => row.map((cell) => asTile(cell, whole, [blank, ground])));
  const kinds = tiles.map((row) => kindOf(row, ground));
  /** @type {Board} */
  const board = {
    lattice,
    tileWidth: (lattice.w * picture.width) / image.width,
    white: whiteOf(whole, ground),
    rows: [],
    unsure: [],
    mayLackRows: false,
    problem: "",
  };
  const isColoured = empties.some(
    (fill) => !["grey", "white"].includes(hueOf(fill)) && distance(fill, ground) > SAME_FILL,
  );
  if (whole.every(({ ink }) => !ink))
    return { ...board, problem: isColoured ? "noLetters" : "empty" };

  let last = kinds.findLastIndex((kind) => kind === "filled" || kind === "mixed");
  // Where an absent letter's tile looks like an empty one, a typed row may have been submitted.
  const absentIsBlank =
    kinds.includes("mixed") ||
    (!hasGrey(tiles) && distance(blank, ground) > SAME_FILL && hueOf(blank) === "grey");
  if (absentIsBlank && kinds[last + 1] === "typed") board.unsure.push(++last);
  board.rows = tiles.slice(0, last + 1);
  const played = kinds.slice(0, last + 1);
  if (last < 0 && kinds.includes("hidden")) return { ...board, problem: "covered" };
  if (last < 0) return { ...board, problem: kinds.includes("typed") ? "unfilled" : "empty" };
  // The examples under "How to play" are single rows with one tile coloured.
  const isExample = !played.includes("filled") && (kinds.length < 3 || kinds.includes("hidden"));
  if (isExample || played.includes("empty")) return { ...board, problem: "noBoard" };
  if (played.includes("hidden")) return { ...board, problem: "covered" };
  if (!absentIsBlank)
    board.unsure.push(...[...played.keys()].filter((at) => played[at] === "typed"));

  const isShort = kinds.length < TURNS;
  const above = isShort && isHidden(image, lattice, lattice.ys[0] - lattice.pitch, ground);
  const nextY = lattice.ys[lattice.ys.length - 1] + lattice.pitch;
  const below = kinds[last + 1]
    ? kinds[last + 1] === "hidden"
    : isShort && isHidden(image, lattice, nextY, ground);
  const isWon = board.rows[last].every(({ fill }) => hueOf(fill) === "green");
  if (isDimmed(whole, ground)) return { ...board, unsure: [...played.keys()], mayLackRows: true };
  if (above) board.unsure.push(0);
  if (below && !isWon) board.unsure.push(last);
  return { ...board, mayLackRows: above || (below && !isWon) };
}

/** Behind a dialog, colours shift and whole rows fade away. @param {Cell[]} cells @param {Colour} ground */
function isDimmed(cells, ground) {
  const lights = cells.map(({ fill, contrast }) => brightness(fill) + Math.max(0, contrast));
  const contrasts = cells.map(({ contrast }) => Math.abs(contrast));
  return (
    Math.max(brightness(ground), ...lights) < PLAIN_VIEW.brightest ||
    Math.max(...contrasts) < PLAIN_VIEW.contrast
  );
}

/**
 * What is meant to be white: a light page, or else the palest of the letters and of «5 букв»'s tiles.
 * @param {Cell[]} cells @param {Colour} ground
 */
function whiteOf(cells, ground) {
  const fills = cells.map(({ fill }) => fill);
  /** @param {Colour} colour */
  const isLightest = (colour) =>
    fills.every((fill) => brightness(fill) <= brightness(colour) + SAME_FILL);
  const pale = fills.filter((fill) => Math.max(...fill) - Math.min(...fill) < MOST_TINT);
  const inks = cells.filter(({ ink }) => ink).map(({ inkColour }) => inkColour);
  const byPallor = [...pale, ...inks].sort((a, b) => Math.min(...b) - Math.min(...a));
  return [ground, ...byPallor].find(isLightest) ?? [255, 255, 255];
}

/** The colour between the tiles. @param {ImageData} image @param {Lattice} lattice */
function groundOf(image, { xs, ys, pitch }) {
  const between = xs.slice(1).map((x, at) => (x + xs[at]) / 2);
  const levels = ys.length > 1 ? ys.slice(1).map((y) => y - pitch / 2) : ys;
  return usualColour(levels.flatMap((y) => between.map((x) => colourAt(image, x, y))));
}

/**
 * The grid's cells. One that was not seen as a tile is clean only if it looks like those that were.
 * @param {ImageBitmap} picture @param {ImageData} image @param {Lattice} lattice
 */
function cellsOf(picture, image, lattice) {
  const cells = readCells(picture, image.width / picture.width, lattice, lattice.ys);
  const seen = cells.flatMap((row, y) =>
    row.filter((cell, x) => cell.clean && lattice.found.has(`${y},${x}`)),
  );
  return cells.map((row, y) =>
    row.map((cell, x) => {
      const isUsual = seen.some(({ fill }) => distance(fill, cell.fill) < SAME_FILL);
      const isTile = lattice.found.has(`${y},${x}`) || (isUsual && Boolean(cell.ink));
      return { ...cell, clean: cell.clean && isTile };
    }),
  );
}

/** A covered tile takes the colour, of those on the board, that shows most at its rim. @param {Cell} cell @param {Cell[]} whole @param {Colour[]} blanks @returns {Tile} */
function asTile(cell, whole, blanks) {
  /** @param {Colour} colour */
  const isBlank = (colour) => blanks.some((blank) => distance(blank, colour) < SAME_FILL);
  /** @param {Cell} other */
  const share = ({ fill }) =>
    cell.rim.filter((colour) => distance(colour, fill) < SAME_FILL).length;
  const coloured = cell.clean ? [] : whole.filter(({ fill }) => !isBlank(fill));
  const likeliest = coloured.sort((a, b) => share(b) - share(a))[0];
  const fill = likeliest && share(likeliest) > 4 ? likeliest.fill : cell.fill;
  return { ...cell, fill, blank: isBlank(fill) };
}

/** @param {Tile[]} row @param {Colour} ground @returns {"hidden" | "empty" | "typed" | "mixed" | "filled"} */
function kindOf(row, ground) {
  const whole = row.filter(({ clean }) => clean);
  if (!whole.length) return "hidden";
  if (whole.some(({ ink }) => !ink)) return "empty";
  const isPale = whole.every(({ fill }) => hueOf(fill) === "white") && hueOf(ground) === "white";
  if (isPale || whole.every(({ blank }) => blank)) return "typed";
  return whole.some(({ blank }) => blank) ? "mixed" : "filled";
}

/** @param {Tile[][]} tiles */
const hasGrey = (tiles) =>
  tiles.flat().some((x) => x.clean && !x.blank && hueOf(x.fill) === "grey");

/**
 * Whether something lies where a row would be: a pop-up, or tiles that the picture's edge cuts.
 * @param {ImageData} image @param {Lattice} lattice @param {number} y @param {Colour} ground
 */
function isHidden(image, { xs, w, h }, y, ground) {
  const levels = [-0.42, -0.3, 0, 0.3, 0.42].map((part) => y + part * h);
  const inside = levels.filter((level) => level >= 0 && level < image.height);
  return inside.some((level) => {
    const points = xs.flatMap((x) => [x - 0.3 * w, x + 0.3 * w]);
    const covered = points.filter((x) => distance(colourAt(image, x, level), ground) > SAME_FILL);
    return covered.length > 0.7 * points.length;
  });
}

/** What each tile's colour means. Yellow is the wrong place in Wordle, and the right one in «5 букв». */

import { brightness, distance } from "./cells.js";

/** @import { Colour } from "./cells.js" */
/** @typedef {"green" | "yellow" | "orange" | "blue" | "white" | "grey" | "other"} Hue */
/** @typedef {{fill: Colour, darkInk: boolean, blank: boolean}} Paint `blank` is an empty tile's colour. */
/** @typedef {{palette: string, usual: Hue[], meanings: Record<Hue, string>}} Scheme */

/** How far apart two tiles' channels may be, if they have one shade. */
const SAME_SHADE = { inColour: 24, inGrey: 6 };

/** @param {string} marks Those of green, yellow, orange, blue, white, grey and any other hue. */
function meaningsOf(marks) {
  const [green, yellow, orange, blue, white, grey, other] = marks;
  return { green, yellow, orange, blue, white, grey, other };
}

/** The likeliest first. A hue that is not `usual` in a scheme has a meaning, but a doubtful one. @type {Scheme[]} */
const SCHEMES = [
  {
    palette: "standard",
    usual: ["green", "yellow", "orange", "grey"],
    meanings: meaningsOf("GYYY---"),
  },
  { palette: "contrast", usual: ["orange", "blue", "grey"], meanings: meaningsOf("GGGY---") },
  { palette: "5bukv", usual: ["yellow", "white", "grey"], meanings: meaningsOf("GGGYY--") },
  { palette: "standard", usual: [], meanings: meaningsOf("GYYGY-Y") },
  { palette: "standard", usual: [], meanings: meaningsOf("GYY---G") },
];

/** @param {Colour} colour */
function angleOf([r, g, b]) {
  return ((Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI + 360) % 360;
}

/** A dark or dull colour is "grey", whatever its tint. @param {Colour} colour @returns {Hue} */
export function hueOf(colour) {
  const most = Math.max(...colour);
  const chroma = most - Math.min(...colour);
  const angle = angleOf(colour);
  const isWarm = angle > 10 && angle < 170;
  if (chroma < (isWarm ? 22 : 50) || (!isWarm && most < 125)) {
    return brightness(colour) > 232 ? "white" : "grey";
  }
  if (angle <= 10 || angle > 255) return "other";
  if (angle < 30) return "orange";
  return angle < 64 ? "yellow" : angle < 182 ? "green" : "blue";
}

/**
 * Read the colours as they are, and again as they would be without a tint or dimming. A pale page may
 * be the game's own design, so a tile on which the readings differ is in doubt.
 * @param {Paint[][]} rows @param {Colour} white @param {string[]} guesses
 * @param {{words: string[], palette: string}} game @param {boolean} areSure
 */
export function readColours(rows, white, guesses, game, areSure) {
  /** @type {((level: number, at: number) => number)[]} */
  const corrections = [
    (level, at) => level + 255 - white[at], // For a translucent layer over the screen.
    (level, at) => (level * 255) / Math.max(1, white[at]), // For a filter that scales each channel.
    (level) => level,
  ];
  const readings = corrections.map((correct) => {
    const cleared = rows.map((row) => row.map((x) => ({ ...x, fill: x.fill.map(correct) })));
    return underTheBestScheme(cleared, guesses, game, areSure);
  });
  const best = readings.find(({ fits }) => fits) ?? readings[0];
  const doubts = rows.map((row, y) =>
    [...row.keys()].filter(
      (x) =>
        best.doubts[y].includes(x) ||
        readings.some(({ colours }) => colours[y][x] !== best.colours[y][x]),
    ),
  );
  return { colours: best.colours, doubts };
}

/**
 * Choose what the colours mean: a scheme that has these hues, under which some word fits.
 * @param {Paint[][]} rows @param {string[]} guesses @param {{words: string[], palette: string}} game
 * @param {boolean} areSure Whether the guesses are beyond doubt, so that a scheme can be ruled out.
 */
function underTheBestScheme(rows, guesses, { words, palette: chosen }, areSure) {
  const hues = rows.map((row) => row.map(({ fill, blank }) => (blank ? "grey" : hueOf(fill))));
  const present = new Set(hues.flat());
  const readings = SCHEMES.map((scheme) => {
    const colours = hues.map((row) => row.map((hue) => scheme.meanings[hue]).join(""));
    const odd = [...present].filter((hue) => !scheme.usual.includes(hue));
    return { ...scheme, colours, odd, fits: someWordFits(guesses, colours, words) };
  });
  const usual = withTheRightInk(
    readings.filter(({ odd }) => !odd.length),
    rows,
  );
  const possible = usual.length ? usual : readings;
  const fitting = possible.filter(({ fits }) => fits);
  const left = fitting.length ? fitting : possible;
  const best = left.find(({ palette, odd }) => palette === chosen && !odd.length) ?? left[0];
  // The standard palette may be chosen only because nobody has changed it.
  const isChosen = chosen !== "standard" && best.palette === chosen && usual.length;
  const rivals = isChosen ? [] : areSure ? left : possible;
  const mixed = ofSeveralShades(rows, best.colours);
  const doubts = hues.map((row, y) =>
    [...row.keys()].filter(
      (x) =>
        mixed.has(rows[y][x]) || rivals.some(({ colours }) => colours[y][x] !== best.colours[y][x]),
    ),
  );
  return { colours: best.colours, doubts, fits: best.fits };
}

/**
 * «5 букв» writes dark letters on its yellow, and high contrast has a redder orange than other games.
 * @template {Scheme} Reading @param {Reading[]} readings @param {Paint[][]} rows
 */
function withTheRightInk(readings, rows) {
  const tiles = rows.flat();
  const yellow = tiles.find(({ fill }) => hueOf(fill) === "yellow");
  const orange = tiles.find(({ fill }) => hueOf(fill) === "orange");
  return readings.filter(({ palette }) => {
    if (palette === "5bukv") return !yellow || (yellow.darkInk && yellow.fill[0] > 225);
    return palette !== "standard" || !orange || angleOf(orange.fill) > 24;
  });
}

/**
 * A game has one shade for each meaning. Of two, one may be a row that was never submitted, or a colour
 * that a filter has changed. Gives the tiles of every such meaning. @param {Paint[][]} rows @param {string[]} colours
 */
function ofSeveralShades(rows, colours) {
  const groups = [..."GY-"].map((meaning) =>
    rows.flatMap((row, y) => row.filter((_, x) => colours[y][x] === meaning)),
  );
  // In a picture without colour, green differs from grey only by a little brightness.
  const tolerance = /[GY]/.test(colours.join("")) ? SAME_SHADE.inColour : SAME_SHADE.inGrey;
  const mixed = groups.filter((tiles) =>
    tiles.some(({ fill }) => distance(fill, tiles[0].fill) > tolerance),
  );
  return new Set(mixed.flat());
}

/** A win must be the last row, and it may be a word that the list lacks. @param {string[]} guesses @param {string[]} colours @param {string[]} words */
function someWordFits(guesses, colours, words) {
  const win = colours.findIndex((row) => !/[^G]/.test(row));
  if (win >= 0 && win < colours.length - 1) return false;
  return (win < 0 ? words : [guesses[win]]).some((word) =>
    guesses.every((guess, at) => feedback(guess, word) === colours[at]),
  );
}

/** @param {string} guess @param {string} answer */
function feedback(guess, answer) {
  const unmatched = [...answer].filter((letter, at) => letter !== guess[at]);
  return [...guess]
    .map((letter, at) => {
      if (letter === answer[at]) return "G";
      const copy = unmatched.indexOf(letter);
      if (copy >= 0) unmatched.splice(copy, 1);
      return copy < 0 ? "-" : "Y";
    })
    .join("");
}

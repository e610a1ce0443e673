/** Words and colours as people type them. What is unclear throws a Refusal. */

import { LENGTH } from "pocket/wordle/rules.js";
import { SETTINGS } from "pocket/page/settings.js";
import { Refusal, t } from "pocket/page/texts.js";

const MOST_TEXT = 10_000;
const EMOJI_CODE = /:((?:[a-z]{1,12}_){1,3}(?:square|circle|heart)):/g;
const WHITE = /[wб⬜⚪🤍◻]/u;
const DARK = /[-–—_.bx0сч⬛⚫🖤◼]/u;

/** One capital for each letter, in the game's own way. @param {string} text */
export const shout = (text, game = "") =>
  text.replaceAll("ß", "ẞ").toLocaleUpperCase(isDotless(game) ? "tr" : "en");

/** @param {string} game */
const isDotless = (game) => SETTINGS.games[game]?.alphabet.includes("ı");

/** @param {string} text */
export const short = (text) => (text.length > 30 ? `${text.slice(0, 30)}…` : text);

/** Lower case, without stress marks or invisible characters, and with emoji for their codes. @param {string} text */
export function plain(text, game = "") {
  if (text.length > MOST_TEXT) throw new Refusal("error.long", { most: MOST_TEXT });
  return text
    .normalize()
    .toLocaleLowerCase(isDotless(game) ? "tr" : "en")
    .replace(/\ufe0e|\ufe0f|\ufeff|\u200b|\u2060|\u00ad/g, "")
    .normalize("NFD")
    .replace(/([аеиоуыэюяіє])[\u0300\u0301]/g, "$1")
    .normalize()
    .replaceAll("…", "...")
    .replace(EMOJI_CODE, (_, code) => SETTINGS.codes[code.replace("large_", "")] ?? "🟫");
}

/** Text as this game spells it. @param {string} text @param {string} game */
export function spelt(text, game) {
  const { folds } = SETTINGS.games[game];
  return folds.reduce((all, [from, to]) => all.replaceAll(from, to), plain(text, game));
}

/** @param {string} text @param {string} game */
export function isWord(text, game) {
  const word = spelt(text, game).trim();
  return (
    word.length === LENGTH && [...word].every((x) => SETTINGS.games[game].alphabet.includes(x))
  );
}

/** The other ways in which this game's language is spelt. @param {string} game */
export const siblings = (game) =>
  Object.keys(SETTINGS.games).filter((x) => x !== game && x.split("-")[0] === game.split("-")[0]);

/** @param {string} text @param {string} game */
export function readWord(text, game) {
  const { alphabet, name } = SETTINGS.games[game];
  const word = spelt(text, game).trim();
  if (isWord(text, game)) return word;
  const letter = [...word].find((x) => !alphabet.includes(x));
  const others = letter ? Object.keys(SETTINGS.games) : siblings(game);
  const offer = others.find((other) => isWord(text, other));
  if (letter) throw new Refusal("error.letter", { letter, word: short(text), name }, offer);
  throw new Refusal("error.length", { word: short(shout(word, game)), n: word.length }, offer);
}

/** Any number of colours, or null if a mark is not one. @param {string} text @param {string} palette */
export function asColours(text, palette) {
  const { spellings } = SETTINGS.palettes[palette];
  const marks = [...plain(text).replace(/[\s,]/g, "")];
  const found = marks.map((mark) => spellings.findIndex((chars) => [...chars].includes(mark)));
  return found.includes(-1) ? null : found.map((at) => "GY-"[at]).join("");
}

/** @param {string} text @param {string} palette */
export function readColours(text, palette) {
  const colours = asColours(text, palette);
  if (colours === null) {
    const { example } = SETTINGS.palettes[palette];
    throw new Refusal("error.colours", {
      text: short(text),
      name: t(`palette.${palette}`),
      example,
    });
  }
  return colours;
}

/** Two spellings of "absent" mean that white is something else. @param {string} text @param {string} palette */
export function readSureColours(text, palette) {
  const colours = readColours(text, palette);
  const mixed = WHITE.test(plain(text)) && DARK.test(plain(text));
  if (palette !== "5bukv" && mixed && !colours.includes("G")) throw new Refusal("error.5bukv");
  return colours;
}

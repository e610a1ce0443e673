/** A shared game's rows of tiles, by the rules of analysis/wordle/playing/chat/shares.py. */

import { SETTINGS } from "pocket/page/settings.js";
import { readColours, readSureColours } from "pocket/wordle/spelling.js";
import { Refusal } from "pocket/page/texts.js";

/** @typedef {[guess: string, colours: string]} SharedRow The guess is "" if none stands beside it. */

const TILE = `[${SETTINGS.tiles}]`;
const RUN = new RegExp(`(${TILE}+)`, "u");
const SCORE = /(^|[^\p{L}\d_/])(\d\d?|[xх?💀❌✖☠😭-])\/(\d\d?)(?![\d/])/gu;
const LONE_WORD = /^[\s|>!*:(–—-]{0,20}(\p{L}+)(?![\p{L}\d_#]|[\s,]+\p{L})/u;
const OTHER_SHAPE = /[🟥🟪🟫🔴🟣🟤🔲🔳◽◾▪▫]/u;
const SQUARE = `[${SETTINGS.squares}]`;
const HEARTS_AFTER_SQUARES = new RegExp(
  `(${SQUARE}{3}[^${SETTINGS.tiles}]*)(?!${SQUARE})${TILE}[^${SETTINGS.squares}]*$`,
  "u",
);
const MOST_TURNS = 20;

/** @param {string} text */
const size = (text) => [...text].length;
/** @param {string} text */
const runsIn = (text) => text.split(RUN).filter((_, at) => at % 2);
/** @param {SharedRow} row */
const isWin = ([, colours]) => !/[^G]/.test(colours);

/** @param {string} text */
export const hasTiles = (text) => RUN.test(text);

/** The word that the text starts with, if tiles follow it. @param {string} text */
export const leadingWord = (text) =>
  text.match(new RegExp(`^[^\\p{L}\\d_]*(\\p{L}+)[\\s:,|*–—-]*${TILE}`, "u"))?.[1];

/** Slack puts spaces between its tiles. @param {string} line */
function unspaced(line) {
  const spaced = runsIn(line).every((run) => size(run) === 1);
  return spaced ? line.replace(new RegExp(`(${TILE}) +(?=${TILE})`, "gu"), "$1") : line;
}

/** Each score like 4/6, with the text up to the next. A date is not one. @param {string} text */
function scoresIn(text) {
  const found = [...text.matchAll(SCORE)].flatMap((match) => {
    const won = /\d/.test(match[2]);
    const turns = Number(won ? match[2] : match[3]);
    const isScore = 0 < turns && turns <= Number(match[3]) && Number(match[3]) <= MOST_TURNS;
    return isScore ? [{ won, turns, start: match.index, end: match.index + match[0].length }] : [];
  });
  return found.map((score, at) => ({
    ...score,
    numbered: /\d[^\p{L}\d\n]{0,12}$/u.test(text.slice(0, score.start).slice(-20)),
    rest: text.slice(score.end, found[at + 1]?.start),
  }));
}

/** Another symbol is decoration only if it stands alone, or beside a whole row. @param {string} line @param {number[]} widths */
function checkTiles(line, widths) {
  const hasRow = runsIn(line).some((run) => widths.includes(size(run)));
  for (const symbols of line.match(/\p{So}{2,}/gu) ?? []) {
    const rest = symbols.replace(new RegExp(`^${TILE}+`, "u"), "");
    const [tile] = rest;
    const cutShort = widths.includes(size(symbols)) && !widths.includes(size(symbols) - size(rest));
    const standsApart = hasRow && rest === symbols;
    if (tile && (OTHER_SHAPE.test(tile) || (cutShort && !standsApart) || hasTiles(rest))) {
      throw new Refusal("error.tile", { tile });
    }
  }
}

/** @param {string} text @param {string} run */
function wordIn(text, run) {
  const word = text.match(LONE_WORD)?.[1] ?? "";
  return word.length === size(run) ? word : "";
}

/** @param {string[]} spaced @param {string} palette @returns {SharedRow[][]} */
function rowsByLine(spaced, palette) {
  const lines = spaced.map((line) => unspaced(line.replace(HEARTS_AFTER_SQUARES, "$1")));
  const widths = [...new Set(lines.flatMap(runsIn).map(size))].filter((width) => width > 1);
  if (widths.length !== 1) throw new Refusal("error.whole");
  const found = lines.map((line) => {
    checkTiles(line, widths);
    const runs = runsIn(line);
    const texts = line.split(RUN).filter((_, at) => at % 2 === 0);
    const wordsLead =
      runs.length &&
      wordIn(texts[0], runs[0]) &&
      !wordIn(texts[runs.length], runs[runs.length - 1]);
    /** @type {SharedRow[]} */
    const rows = runs.map((run, at) => [
      wordIn(texts[wordsLead ? at : at + 1], run),
      readColours(run, palette),
    ]);
    return rows.filter(([, colours]) => colours.length > 1);
  });
  const counts = found.map((rows) => rows.length).filter(Boolean);
  if (counts.length > 1 && Math.max(...counts) > 1) throw new Refusal("error.boards");
  return found;
}

/** The rows that a score promises, if they are there. @param {ReturnType<typeof scoresIn>[0]} score @param {string} palette */
function promisedRows({ won, turns, rest }, palette) {
  const [beside, ...below] = rest.split("\n");
  const isCheer = runsIn(beside).length !== turns && !/[^💚🟩🟧🧡]/u.test(runsIn(beside).join(""));
  const any = [isCheer ? "" : beside, ...below].filter((x) => size(runsIn(x).join("")) > 2);
  const squared = any.filter((line) => new RegExp(SQUARE, "u").test(line));
  const tiled = squared.length ? squared : any; // Among squares, a line of hearts is a cheer.
  const lines = tiled.slice(0, runsIn(unspaced(tiled[0] ?? "")).length >= turns ? 1 : turns);
  const rows = lines.length ? rowsByLine(lines, palette).flat().slice(0, turns) : [];
  return rows.length === turns && rows.findIndex(isWin) === (won ? turns - 1 : -1) ? rows : null;
}

/** @param {string} text @param {boolean} scored @param {string} palette */
function everyRow(text, scored, palette) {
  const found = rowsByLine(text.split("\n"), palette);
  const blocks = found.filter((rows, at) => rows.length && !found[at - 1]?.length).length;
  const apart = found.filter((rows) => rows.length).length > 1 && (blocks > 1 || !scored);
  if (apart && found.flat().slice(0, -1).some(isWin)) throw new Refusal("error.several");
  return found.flat();
}

/** From `plain` text. A game is `whole` if it has a score. @param {string} text @param {string} palette */
export function readShare(text, palette) {
  const scores = scoresIn(text);
  const games = scores.filter(({ rest, numbered }) => numbered || hasTiles(rest));
  if (games.length > 1) throw new Refusal("error.several");
  const whole = scores.length > 0;
  const rows = (games[0] && promisedRows(games[0], palette)) ?? everyRow(text, whole, palette);
  const named = /5\s?(букв|bukv)/.test(text) && !/[🟩🟧]/u.test(text);
  if (named && palette !== "5bukv") throw new Refusal("error.5bukv");
  readSureColours(runsIn(text).join(""), palette);
  return { rows, whole };
}

/** @param {string} title @param {string[]} rows @param {string} palette */
export function shareText(title, rows, palette) {
  const tiles = [...SETTINGS.palettes[palette].tiles];
  const drawn = rows.map((row) => row.replace(/./g, (colour) => tiles["GY-".indexOf(colour)]));
  return [title, "", ...drawn].join("\n");
}

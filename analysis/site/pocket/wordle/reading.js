/** What typed and pasted text does to the rows, as in analysis/wordle/playing/typed.py. */

import { LENGTH, SOLVED, feedback, likelyColours, played } from "pocket/wordle/rules.js";
import { SETTINGS } from "pocket/page/settings.js";
import { hasTiles, leadingWord, readShare } from "pocket/wordle/shares.js";
import { asColours, plain, readSureColours, readWord, spelt } from "pocket/wordle/spelling.js";
import { Refusal } from "pocket/page/texts.js";

/** @import { State } from "pocket/wordle/game.js" */
/** @import { Row } from "pocket/wordle/rules.js" */
/** @import { SharedRow } from "pocket/wordle/shares.js" */

/** @param {string} text */
const wordsIn = (text) => text.split(/[\s,]+/).filter(Boolean);

/**
 * The rows after a guess, its colours, both, or the lines of a whole game.
 * @param {string} typed @param {string} pasted @param {State} state @param {string[]} known
 * @returns {Row[]}
 */
export function rowsAfter(typed, pasted, state, known) {
  if (hasTiles(plain(typed))) return afterShare("", `${typed} ${pasted}`, state);
  if (hasTiles(plain(pasted))) return afterShare(typed, pasted, state);
  if (pasted.trim()) return withRow(state, typed, readSureColours(pasted, state.palette));
  const lines = typed.split(/[\r\n]/).filter((line) => line.trim());
  if (!lines.length) throw new Refusal("error.empty");
  return lines.reduce((rows, line) => afterLine(line, { ...state, rows }, known), state.rows);
}

/**
 * The guesses, if the text is several words and no colours. A word that is mistyped is refused.
 * @param {string} text @param {State} state
 */
export function guessesIn(text, { game, palette }) {
  const words = wordsIn(text);
  const areLetters = words.every((word) => /^[\p{L}\p{M}'’]+$/u.test(word));
  const hasColours = words.some((word) => asColours(word, palette) && !isMistyped(word, words));
  return words.length > 1 && areLetters && !hasColours ? words.map((x) => readWord(x, game)) : null;
}

/** Whether a few colour letters stand in a list of words. @param {string} word @param {string[]} words */
const isMistyped = (word, words) =>
  word.length < LENGTH && words.filter((other) => other.length === LENGTH).length > 1;

/** Whether the last guess was typed without colours. @param {string} typed @param {Row[]} before @param {Row[]} after */
export function lacksColours(typed, before, after) {
  const last = after.at(-1)?.[0];
  const isBare = /(^|[\r\n])\s*[\p{L}\p{M}'’]+\s*$/u.test(typed);
  return isBare && after.length > before.length && before.every(([guess]) => guess !== last);
}

/** The rows that these guesses get from an answer. @param {string[]} guesses @param {string | undefined} answer @returns {Row[]} */
export function colouredBy(guesses, answer) {
  if (!answer || !guesses.length) throw new Refusal("error.guesses");
  if (guesses.length > SETTINGS.mostRows) throw new Refusal("error.full");
  return played(guesses.map((guess) => [guess, feedback(guess, answer)]));
}

/** @param {string} line @param {State} state @param {string[]} known */
function afterLine(line, state, known) {
  const [first, ...others] = line.trim().split(/\s+/);
  const areColours = (asColours(line, state.palette) ?? "").length >= LENGTH;
  if (areColours && !known.includes(spelt(first, state.game))) {
    return withRow(state, "", readSureColours(line, state.palette));
  }
  const guess = readWord(first, state.game);
  return withRow(state, guess, readSureColours(others.join(" "), state.palette));
}

/** Colours alone are for the last row. @param {State} state @param {string} typed @param {string} colours @returns {Row[]} */
function withRow({ rows, game }, typed, colours, at = rows.length) {
  if (!typed.trim() && !rows.length) throw new Refusal("error.guessFirst");
  if (!typed.trim()) at = played(rows).length - 1;
  const guess = typed.trim() ? readWord(typed, game) : rows[at][0];
  const earlier = rows.slice(0, at);
  if (earlier.some((row) => row[1] === SOLVED)) throw new Refusal("error.solved");
  if (at >= SETTINGS.mostRows) throw new Refusal("error.full");
  if (colours && colours.length !== LENGTH) throw new Refusal("error.count", { n: colours.length });
  return [...earlier, [guess, colours || likelyColours(guess, earlier)], ...rows.slice(at + 1)];
}

/** @param {string} typed @param {string} pasted @param {State} state */
function afterShare(typed, pasted, state) {
  const text = spelt(pasted, state.game).replace(/\r\n?/g, "\n");
  const { rows, whole } = readShare(text, state.palette);
  if (rows.length > 1) return afterGame(typed, rows, whole, state);
  const beside = leadingWord(text) ?? rows[0][0];
  const last = played(state.rows).length - 1;
  const isLast = beside && state.rows[last]?.[0] === beside;
  return withRow(state, beside || typed, rows[0][1], isLast ? last : undefined);
}

/**
 * Rows with words of their own go on from the board, unless they are a whole game.
 * @param {string} typed @param {SharedRow[]} shared @param {boolean} whole @param {State} state
 */
function afterGame(typed, shared, whole, state) {
  const beside = shared.map(([guess]) => guess).filter(Boolean);
  const entered = played(state.rows).map(([guess]) => guess);
  const guesses = [beside, wordsIn(typed), entered].find((x) => x.length === shared.length);
  if (!guesses) throw new Refusal("error.rows", { n: shared.length });
  const afresh = whole || guesses !== beside || state.rows.some((row) => row[1] === SOLVED);
  const repeated = entered.indexOf(guesses[0]);
  const kept = afresh ? [] : state.rows.slice(0, repeated < 0 ? undefined : repeated);
  return guesses.reduce(
    (rows, guess, at) => withRow({ ...state, rows }, guess, shared[at][1]),
    kept,
  );
}

/** Looking back on a finished game. */

import { rank } from "pocket/wordle/ranking.js";
import { CODES, SOLVED, codeOf, hardModeFault } from "pocket/wordle/rules.js";
import { decimal, t } from "pocket/page/texts.js";

/** @import { Game } from "pocket/wordle/game.js" */
/** @import { Row } from "pocket/wordle/rules.js" */
/**
 * @typedef {object} Turn
 * @property {string} guess
 * @property {number} before The words left.
 * @property {number} after
 * @property {string} best
 * @property {number} turns How many more to expect after the guess than after the best one.
 * @property {number} risk How much likelier a loss is.
 * @property {number} luck From 0 to 100, where 50 is average.
 */

/** A game that broke hard mode's rules is reviewed without them. @param {Game} listed @param {Row[]} rows @param {boolean} asked @param {string[]} rejected @returns {Generator<void, Turn[]>} */
export function* review(listed, rows, asked, rejected = []) {
  const struck = rejected.filter((word) => rows.every(([guess]) => guess !== word));
  const [last, lastColours] = rows[rows.length - 1];
  const game = lastColours === SOLVED ? listed.including(last) : listed;
  const hard = asked && rows.every(([guess], at) => !hardModeFault(guess, rows.slice(0, at)));
  const turns = [];
  for (const [at, [guess, colours]] of rows.entries()) {
    const position = { rows: rows.slice(0, at), hard, struck };
    const advice = yield* rank(game, position, [guess]);
    const own = advice.find(({ word }) => word === guess) ?? advice[0];
    const best = game.cost(own) - game.cost(advice[0]) < 0.005 ? own : advice[0];
    turns.push({
      guess,
      before: game.candidates(position).length,
      after:
        colours === SOLVED
          ? 0
          : game.candidates({ ...position, rows: rows.slice(0, at + 1) }).length,
      best: best.word,
      turns: own.turns - best.turns,
      risk: own.risk - best.risk,
      luck: luckOf(game, game.candidates(position), [guess, colours]),
    });
  }
  return turns;
}

/**
 * The percent chance that the guess would have left more words than it did, plus half that of as many.
 * @param {Game} game @param {number[]} left @param {Row} row
 */
function luckOf({ lexicon, weights }, left, [guess, colours]) {
  const codes = lexicon.colour(lexicon.spell(guess), left, new Uint8Array(left.length));
  const sizes = new Int32Array(CODES);
  for (const code of codes) sizes[code]++;
  sizes[CODES - 1] = 0; // Winning leaves nothing to find.
  const after = sizes[codeOf(colours)];
  const total = left.reduce((sum, word) => sum + weights[word], 0);
  const worse = left.reduce(
    (sum, word, at) => sum + weights[word] * Math.sign(sizes[codes[at]] - after),
    0,
  );
  return 50 + (50 * worse) / total;
}

/** @param {Turn[]} turns */
export const givenAway = (turns) =>
  decimal(
    Math.max(
      0,
      turns.reduce((sum, x) => sum + x.turns, 0),
    ),
  );

/** For a chat: no letter and no colour. @param {Turn[]} turns @param {boolean} won @param {number} most */
export function chatLine(turns, won, most) {
  const score = won ? turns.length : "X";
  const left = turns.map(({ before }) => decimal(before, 0)).join(" → ");
  return t("review.line", { score: `${score}/${most}`, left, turns: givenAway(turns) });
}

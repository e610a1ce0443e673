/** What can be said of a game without a search. */

import { SOLVED, awaitsColours, outcome, played } from "pocket/wordle/rules.js";
import { shout } from "pocket/wordle/spelling.js";
import { t } from "pocket/page/texts.js";

/** @import { Game, State } from "pocket/wordle/game.js" */

/** Why there is no advice, or "". @param {Game} game @param {State} state */
export function ending(game, state) {
  const rows = played(state.rows);
  const result = outcome(state, game.turns);
  if (result === "won") return t("end.solved", { n: rows.length });
  if (awaitsColours(state, game.turns)) return t("end.last");
  if (rows.at(-1)?.[1] === SOLVED) return `${t("end.lost")} ${t("end.late", { n: rows.length })}`;
  if (game.candidates(state).length) return result === "lost" ? t("end.lost") : "";
  const struck = struckThatFit(game, state);
  if (struck.length && (state.hints ?? "all") !== "all") return t("end.struck.some");
  if (struck.length === 1) return t("end.struck.one", { word: shout(struck[0], game.code) });
  if (struck.length) return t("end.struck.many", { n: struck.length });
  const blamed = rows.findIndex((_, at) => !game.lexicon.fitting(rows.slice(0, at + 1)).length);
  return t("end.none", { row: blamed + 1 });
}

/** The struck words that fit the rows. @param {Game} game @param {State} state */
export function struckThatFit({ lexicon }, { rows, struck }) {
  const fitting = struck.length ? lexicon.fitting(played(rows)) : [];
  return fitting.map((at) => lexicon.words[at]).filter((word) => struck.includes(word));
}

/**
 * The likeliest letter that no row has shown, or place (from 1) of a letter that one has.
 * @param {Game} game @param {State} state
 */
export function likeliestFact(game, state) {
  const { rows } = state;
  const shown = rows.flatMap(([guess, colours]) =>
    [...guess].filter((_, at) => colours[at] !== "-"),
  );
  const left = game.candidates(state);
  const total = left.reduce((sum, at) => sum + game.weights[at], 0);
  /** By a place, or 0, and a letter. @type {Map<string, number>} */
  const chances = new Map();
  for (const at of left) {
    const facts = [...game.lexicon.words[at]].flatMap((letter, place) => {
      if (!shown.includes(letter)) return [`0${letter}`];
      return rows.some((row) => row[1][place] === "G") ? [] : [`${place + 1}${letter}`];
    });
    for (const fact of new Set(facts)) {
      chances.set(fact, (chances.get(fact) ?? 0) + game.weights[at] / total);
    }
  }
  const [best] = [...chances].sort(
    (a, b) => Math.round(1e9 * b[1]) - Math.round(1e9 * a[1]) || (a[0] < b[0] ? -1 : 1),
  );
  return best ? { letter: best[0][1], place: Number(best[0][0]), chance: best[1] } : null;
}

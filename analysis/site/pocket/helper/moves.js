/** Making a move in the pocket helper, and what the text that is entered does. */

import { toAddress } from "pocket/helper/address.js";
import { draw, game, select, session, showTheReview } from "pocket/helper/draw.js";
import { entry, guarded, reveal, say, setAddress, switchTo } from "pocket/page/document.js";
import { colouredBy, guessesIn, lacksColours, rowsAfter } from "pocket/wordle/reading.js";
import { SOLVED, awaitsColours, isOver, played } from "pocket/wordle/rules.js";
import { SETTINGS } from "pocket/page/settings.js";
import { isWord, readWord, siblings } from "pocket/wordle/spelling.js";
import { Refusal, t } from "pocket/page/texts.js";
import * as view from "pocket/page/view.js";

/** @import { Step } from "pocket/helper/session.js" */
/** @import { State } from "pocket/wordle/game.js" */

/** The state in which the player was asked for the answer of a lost game. @type {State | undefined} */
let askedForAnswer;

/** Change the session and show the result, unless another tab has moved. @param {() => void} change @param {string} tile The doubtful one that was recoloured. */
export function move(change, tile = "") {
  if (catchUp()) throw new Refusal("newer.move");
  change();
  select(tile);
  refresh();
}

/** Show the game that another tab has kept since, if there is one. */
export function catchUp() {
  if (!session.catchUp()) return false;
  select("");
  refresh();
  say(t("newer"));
  return true;
}

export function refresh() {
  setAddress(toAddress(session.state)); // First, or it would force a layout.
  say();
  reveal();
  void guarded(draw);
}

/** @param {string} typed */
export function enter(typed, pasted = "") {
  const { state } = session;
  if (!typed.trim() && !pasted && awaitsColours(state, SETTINGS.turns)) return confirmColours();
  if (askedForAnswer === state && !pasted && isWord(typed.trim(), state.game)) {
    return lookBack(guessesOnTheBoard(), readWord(typed, state.game));
  }
  const guesses = pasted ? null : guessesIn(typed, state);
  if (!guesses) return addRows(typed, pasted);
  const goesOn = state.rows.length && !isOver(state, SETTINGS.turns);
  if (!goesOn || guesses[0] === state.rows[0][0]) return playedGame(guesses);
  // Few games are won in two, so two words in the middle of today's game go on with it.
  if (guesses.length === 2 && !session.isStale) return addRows(guesses.join("\n"), "");
  entry.value = guesses.join(" ");
  say(t("ask.which"), "message", [choice("ask.another", "another"), choice("ask.rows", "rows")]);
}

/** Put a whole game on the board, in place of any other. @param {string[]} guesses */
export function playedGame(guesses) {
  const { state } = session;
  if (guesses.length !== SETTINGS.turns) return lookBack(guesses, guesses.at(-1));
  // Six words may as well be a lost game.
  const remark = unlisted(guesses);
  addRows(guesses.join("\n"), "", { ...state, rows: [] });
  const question = t("ask.won", { word: view.capitals(guesses[guesses.length - 1]) });
  const answers = [choice("ask.yes", "review"), choice("ask.no", "lost")];
  say(`${question} ${remark}`.trim(), "message", answers);
}

/** Make the move that was typed. If it is refused, the text stays. @param {Partial<Step>} step */
export const play = (step) =>
  move(() => {
    session.goTo(step);
    entry.value = "";
  });

/** @param {string} text @param {string} action */
export const choice = (text, action) => view.button("button", t(text), action, "");

export const guessesOnTheBoard = () => played(session.state.rows).map(([guess]) => guess);

export const confirmColours = () => move(() => session.goTo({ unconfirmed: false }));

/** @param {string} typed @param {string} pasted */
export function addRows(typed, pasted, from = session.state) {
  const rows = rowsAfter(typed, pasted, from, game?.lexicon.words ?? []);
  const unconfirmed = !pasted && lacksColours(typed, from.rows, rows);
  const added = rows.slice(from.rows.length).filter(([, colours]) => colours !== SOLVED);
  const words = added.map(([guess]) => guess);
  const remark = unlisted(words);
  play({ rows, unconfirmed, doubts: doubtsAfter(rows) });
  if (remark) say(remark, "message", switchTo(otherSpelling(words)));
}

/** Colour the guesses by the answer, and say which word that is. @param {string[]} guesses @param {string | undefined} answer */
export function lookBack(guesses, answer = "") {
  const rows = colouredBy(guesses, answer);
  const remark = unlisted([...guesses, answer]);
  play({ rows, unconfirmed: false, doubts: doubtsAfter(rows) });
  void guarded(showTheReview);
  const taken = t("review.answer", { word: view.capitals(answer) });
  const other = rows.at(-1)?.[1] === SOLVED ? [choice("review.notWon", "unsolved")] : [];
  say(`${taken} ${remark}`.trim(), "message", other);
}

/** Another game has none of this one's doubts, even in the same opener. @param {State["rows"]} rows */
const doubtsAfter = (rows) =>
  session.state.rows.every(([guess], at) => guess === rows[at]?.[0]) ? undefined : [];

/** A sentence on the first of these words that the list lacks, or "". @param {string[]} words */
function unlisted(words) {
  const listed = game?.lexicon.words;
  const word = words.find((each) => listed && !listed.includes(each));
  return word ? t("unlisted", { word: view.capitals(word) }) : "";
}

/** KAESE may be another spelling of the same language. @param {string[]} words */
const otherSpelling = (words) =>
  siblings(session.state.game).find((other) =>
    SETTINGS.games[other].folds.some(([, written]) => words.join().includes(written)),
  );

export function askForTheAnswer() {
  askedForAnswer = session.state;
  say(t("ask.answer"));
}

/** Making a move in the pocket helper, and what the text that is entered does. */

import { toAddress } from "pocket/helper/address.js";
import { draw, game, select, session, showTheReview } from "pocket/helper/draw.js";
import { expect, noteChanges } from "pocket/helper/reminders.js";
import { NO_LOAN, isAmong } from "pocket/helper/session.js";
import { entry, guarded, reveal, say, setAddress, switchTo } from "pocket/page/document.js";
import { colouredBy, guessesIn, lacksColours, rowsAfter } from "pocket/wordle/reading.js";
import { SOLVED, awaitsColours, isOver, likelyColours, played } from "pocket/wordle/rules.js";
import { SETTINGS } from "pocket/page/settings.js";
import { hasTiles } from "pocket/wordle/shares.js";
import { asColours, isWord, plain, readWord, siblings, spelt } from "pocket/wordle/spelling.js";
import { t } from "pocket/page/texts.js";
import * as view from "pocket/page/view.js";

/** @import { Colouring, Step } from "pocket/helper/session.js" */
/** @import { State } from "pocket/wordle/game.js" */

/**
 * Typed words that may be another game or more rows, and the board that they were typed on. The
 * question lasts while both do. It is this tab's, so a reload finds it beside the address.
 * @type {{words: string, board: string} | undefined}
 */
export let undecided = history.state?.undecided;

/** @type {Colouring} */
export const NO_COLOURS = { rows: [] };

const theBoard = () => `${session.game} ${session.state.rows}`;

/** Change the session and show the result, unless another tab has moved. @param {() => void} change @param {string} tile The doubtful one that was recoloured. */
export function move(change, tile = "") {
  const changed = catchUp();
  if (changed)
    throw new Error(`${changed === "board" ? t("newer") : ""} ${t("newer.move")}`.trim());
  change();
  select(tile);
  refresh();
}

/**
 * The board comes along to another spelling of its language if that has none, or if it `mayReplace`
 * one. Returns whether an unfinished game was replaced. @param {string} game
 */
export function switchGame(game, mayReplace = false) {
  const { step, game: earlier } = session;
  let replaces = false;
  move(() => {
    session.switchGame(game);
    expect({ game });
    if (!siblings(game).includes(earlier) || (session.state.rows.length && !mayReplace)) return;
    const brought = session.respelt(step);
    replaces = replacesAnUnfinishedGame(brought.rows ?? session.state.rows);
    session.goTo(brought);
  });
  return replaces;
}

/** Change a setting at the player's own wish. @param {Parameters<typeof session.change>[0]} choices */
export function change(choices) {
  move(() => {
    session.change(choices);
    expect(choices);
  });
}

/** Show the game and the settings that another tab has kept since. Returns what changed. */
export function catchUp() {
  const changed = session.catchUp();
  if (!changed) return "";
  select("");
  refresh(true);
  if (changed === "board") say(t("newer"));
  return changed;
}

export function refresh(isFromAnotherTab = false) {
  if (undecided?.words !== entry.value || undecided.board !== theBoard()) undecided = undefined;
  setAddress(toAddress(session), { undecided }); // First, or it would force a layout.
  noteChanges(session.state, isFromAnotherTab);
  say();
  reveal();
  void guarded(draw);
}

/** @param {string} typed */
export function enter(typed, pasted = "") {
  const { state } = session;
  const { question } = session.step;
  if (question && !pasted && isMeantAsAWord(typed)) {
    if (!typed.trim()) return; // A second Enter must not settle the question.
    return lookBack(guessesOnTheBoard(), readWord(typed, state.game));
  }
  if (!typed.trim() && !pasted && awaitsColours(state, SETTINGS.turns)) return confirmColours();
  const guesses = pasted ? null : guessesIn(typed, state);
  if (!guesses) return addRows(typed, pasted);
  if (isOver(state, SETTINGS.turns)) return playedGame(guesses, NO_COLOURS);
  if (losesNothing(guesses)) return playedGame(guesses, session.step);
  // Few games are won in two, so two new words in the middle of today's game go on with it.
  const areNew = guesses[0] !== state.rows[0][0];
  if (guesses.length === 2 && areNew && !session.isStale) return addRows(guesses.join("\n"), "");
  entry.value = guesses.join(" ");
  undecided = { words: entry.value, board: theBoard() };
  refresh();
}

/** Whether the text is letters alone, and not a row of colours. @param {string} typed */
function isMeantAsAWord(typed) {
  const { game: code, palette } = session.state;
  const text = typed.trim();
  const areColours = isWord(text, code) && asColours(text, palette);
  const isListed = game?.lexicon.words.includes(spelt(text, code));
  return /^[\p{L}\p{M}'’]*$/u.test(text) && (isListed || !areColours);
}

/** Whether these guesses begin with all of those on the board. @param {string[]} guesses */
const beginWithTheBoard = (guesses) =>
  guessesOnTheBoard().every((guess, at) => guess === guesses[at]);

/** @param {State["rows"]} rows */
export const replacesAnUnfinishedGame = (rows) =>
  !beginWithTheBoard(rows.map(([guess]) => guess)) && !isOver(session.state, SETTINGS.turns);

/** The guesses, less any beginning that repeats the board. @param {string[]} guesses */
export const beyondTheBoard = (guesses) =>
  beginWithTheBoard(guesses) ? guesses.slice(guessesOnTheBoard().length) : guesses;

/** Whether a row has only the colours that the page fills in. @param {State["rows"]} rows @param {number} at */
const isUntouched = (rows, at) => rows[at][1] === likelyColours(rows[at][0], rows.slice(0, at));

/** The guesses whose colours the player set, and the later rows change. @param {State["rows"]} rows @param {State["rows"]} later */
const contradicted = (rows, later) =>
  rows
    .filter(([, colours], at) => colours !== later[at]?.[1] && !isUntouched(rows, at))
    .map(([guess]) => guess);

/** Whether a typed game has every guess on the board, and every colour that the player set. @param {string[]} guesses */
function losesNothing(guesses) {
  const typed = colouredBy(guesses, guesses.at(-1));
  return beginWithTheBoard(guesses) && !contradicted(session.state.rows, typed).length;
}

/** Put a whole game on the board, in place of any other. @param {string[]} guesses @param {Colouring} own */
export function playedGame(guesses, own) {
  if (guesses.length !== SETTINGS.turns) return lookBack(guesses, guesses.at(-1), own);
  // Six words may as well be a lost game.
  play({ ...asGame(withoutAWin(guesses, own.rows)), unconfirmed: true, question: "won" });
  say(unlisted(guesses));
}

/** The guesses in the player's colours where there are some, and else filled in. @param {string[]} guesses @param {State["rows"]} own */
function withoutAWin(guesses, own) {
  /** @type {State["rows"]} */
  const rows = [];
  for (const [at, guess] of guesses.entries()) {
    const colours = own[at]?.[1] ?? likelyColours(guess, rows);
    rows.push([guess, colours.replace(SOLVED, "-----")]);
  }
  return rows;
}

/** The last word was not the answer, so the colours that it gave go, and the player's come back. */
export function unsolved() {
  const own = session.step.beforeWin ?? NO_COLOURS;
  const rows = withoutAWin(guessesOnTheBoard(), own.rows);
  const blank = rows.filter(
    ([, colours], at) => colours !== own.rows[at]?.[1] || isUntouched(rows, at),
  );
  const unconfirmed = blank.includes(rows[rows.length - 1]);
  play({ rows, byLook: own.byLook, blank, unconfirmed });
}

/** Enter a word that the page offers. The only one left is taken to win. @param {string} word */
export function playOffered(word) {
  const left = game?.candidates(session.state).map((at) => game?.lexicon.words[at]);
  if (left?.join() !== word) return enter(word);
  addRows(word, "22222", "only");
}

/** Take back the win of the last row, so that it can be coloured. */
export function missed() {
  const earlier = played(session.state.rows).slice(0, -1);
  const guess = guessesOnTheBoard()[earlier.length];
  const colours = likelyColours(guess, earlier).replace(SOLVED, "-----");
  move(() => session.goTo({ rows: [...earlier, [guess, colours]], unconfirmed: true }));
  say(t("helper.colour"));
}

/** Yellow meant the right place. A row that was filled in from those tiles is filled in again. */
export function makeYellow() {
  const { rows: before, byLook } = session.step;
  const rows = structuredClone(before);
  for (const [at, row] of rows.entries()) {
    if (isAmong(row, byLook)) row[1] = row[1].replaceAll("Y", "G");
    else if (isUntouched(before, at)) row[1] = likelyColours(row[0], rows.slice(0, at));
  }
  move(() => session.goTo({ rows, byLook: [] }));
}

/** Make the move that was typed. If it is refused, the text stays. @param {Partial<Step>} step */
export const play = (step, isByLook = false) =>
  move(() => {
    session.goTo(step, isByLook);
    entry.value = "";
  });

/** @param {string} text @param {string} action */
export const choice = (text, action) => view.button("button", t(text), action, "");

export const guessesOnTheBoard = () => played(session.state.rows).map(([guess]) => guess);

export const confirmColours = () => move(() => session.goTo({ unconfirmed: false }));

/** The move that some text makes in these colours. @param {string} typed @param {string} pasted @param {string} palette */
function moveIn(typed, pasted, palette) {
  const rows = rowsAfter(typed, pasted, { ...session.state, palette }, game?.lexicon.words ?? []);
  const isRecoloured = rows.length === 1 && beginWithTheBoard([rows[0][0]]);
  return isRecoloured ? { rows } : asGame(rows);
}

/** A link's colours are for its game alone, so any other is read in the player's own. @param {string} typed @param {string} pasted */
function readMove(typed, pasted) {
  const shown = session.state.palette;
  const own = session.choices.palette;
  const tried = (/** @type {string} */ palette) => {
    try {
      return moveIn(typed, pasted, palette);
    } catch {
      return undefined; // The reading that counts is made below, and gives the reason.
    }
  };
  const endsTheLoan = shown !== own && "borrowed" in (tried(shown) ?? tried(own) ?? {});
  return endsTheLoan ? { ...moveIn(typed, pasted, own), ...NO_LOAN } : moveIn(typed, pasted, shown);
}

/** @param {string} typed @param {string} pasted @param {Step["assumed"]} [assumed] */
export function addRows(typed, pasted, assumed) {
  const before = session.state;
  const step = readMove(typed, pasted);
  const { rows } = step;
  const unconfirmed = !pasted && lacksColours(typed, before.rows, rows);
  const added = rows.slice(before.rows.length).filter(([, colours]) => colours !== SOLVED);
  const words = added.map(([guess]) => guess);
  const remark = unlisted(words);
  const replaces = replacesAnUnfinishedGame(rows);
  const text = plain(typed + pasted);
  const hasDigits = /\d/.test(text) && !hasTiles(text);
  play({ ...step, unconfirmed, assumed }, !hasDigits);
  if (replaces) {
    say(`${t("replaced")} ${remark}`.trim(), "message", [choice("undo", "undo")]);
  } else if (remark) say(remark, "message", switchTo(otherSpelling(words)));
}

/** Colour the guesses by the answer, and say which word that is. @param {string[]} guesses @param {string | undefined} answer @param {Colouring} own */
export function lookBack(guesses, answer = "", own = session.step) {
  const rows = colouredBy(guesses, answer);
  const remark = unlisted([...guesses, answer]);
  const isWon = rows.at(-1)?.[1] === SOLVED;
  const beforeWin = { rows: played(own.rows), byLook: own.byLook };
  const assumed = isWon ? "last" : undefined;
  play({ ...asGame(rows), unconfirmed: false, assumed, beforeWin, blank: [] });
  void guarded(showTheReview);
  const word = view.capitals(answer);
  const list = view.capitals(contradicted(beforeWin.rows, rows).join(", "));
  const taken = isWon ? "" : t("review.answer", { word });
  const changed = list && t("review.changed", { list, word });
  say([taken, changed, remark].filter(Boolean).join(" "));
}

/**
 * The move to these rows. Another game has none of this one's doubts, even in the same opener. A loan
 * also ends if the opener gets other colours, since the answer is then another.
 * @param {State["rows"]} rows @returns {Partial<Step> & Pick<Step, "rows">}
 */
export function asGame(rows) {
  const [first] = session.state.rows;
  if (!beginWithTheBoard(rows.map(([guess]) => guess)))
    return { rows, doubts: [], blank: [], ...NO_LOAN };
  return first && first[1] !== rows[0][1] ? { rows, ...NO_LOAN } : { rows };
}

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

export const askForTheAnswer = () => move(() => session.goTo({ question: "answer" }));

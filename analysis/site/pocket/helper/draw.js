/** The pocket helper's session, and drawing it: the board, the words left, and the advice. */

import * as hints from "pocket/helper/advice_view.js";
import { loadGame, peopleOn } from "pocket/wordle/game.js";
import { ending, likeliestFact, struckThatFit } from "pocket/wordle/hints.js";
import {
  drawBoard,
  drawDraft,
  entry,
  offer,
  page,
  part,
  show,
  switchTo,
} from "pocket/page/document.js";
import { rank } from "pocket/wordle/ranking.js";
import { chatLine, review } from "pocket/wordle/review.js";
import {
  SOLVED,
  awaitsColours,
  hardModeFault,
  isOver,
  outcome,
  played,
} from "pocket/wordle/rules.js";
import { Session } from "pocket/helper/session.js";
import { SETTINGS } from "pocket/page/settings.js";
import { inSlices } from "pocket/page/slices.js";
import { isWord, siblings, spelt } from "pocket/wordle/spelling.js";
import { t } from "pocket/page/texts.js";
import * as view from "pocket/page/view.js";

/** @import { Game, State } from "pocket/wordle/game.js" */

const SUGGESTIONS = 5;
const CHIPS = 19;
export const MENUS = /** @type {const} */ (["game", "palette", "hints"]);

export const session = new Session();
/** The words of the game on show, once they have come. @type {Game | undefined} */
export let game;
/** The review of the game on show, as a line for a chat. */
export let line = "";
/** The row and place of the doubtful tile that was tapped last, like "0 3"; or "". */
export let touched = "";
/** The same while the next letter goes into that tile, which ends when its colour is changed. */
export let selected = "";
/** The state whose review the player has asked for. @type {State | undefined} */
let reviewed;
let chipsShown = CHIPS;
let practised = false;

/** @param {string} level */
const shows = (level) =>
  SETTINGS.hints.indexOf(session.state.hints) >= SETTINGS.hints.indexOf(level);

/** @param {string} tile */
export function select(tile, takesALetter = false) {
  touched = tile;
  selected = takesALetter ? tile : "";
}

/** A review names the best guesses, so below the top hint level it waits to be asked for. */
export async function showTheReview() {
  reviewed = session.state;
  if (game && !shows("all")) await drawSearch(game);
}

export function showMoreWords() {
  chipsShown *= 10;
  if (game) drawLeft(game);
}

/** The line under the board. Colours that may be the wrong ones come first. @param {boolean} over */
function guidance(over) {
  const { game: code, palette, rows } = session.state;
  if (session.mustAskThePalette) return hints.whichGame(palette);
  const isOwn = !session.step.borrowed?.palette;
  if (palette === "5bukv" && code !== "ru" && isOwn) return hints.stillYellow();
  return rows.length > 1 || over ? [] : [t(rows.length ? "helper.colour" : "helper.how")];
}

/** The board, and the controls that depend on it alone. */
export function drawRows() {
  const { state, timeline } = session;
  const rows = played(state.rows);
  const over = isOver(state, SETTINGS.turns);
  view.dress(page, state, over && !selected); // A finished game has no keyboard on a phone.
  drawBoard(rows, view.board(rows, true, state.doubts, selected), state.game, over);
  show("doubts", state.doubts?.flat().length ? hints.doubts(touched, selected) : []);
  show("how", guidance(over));
  show("chosen", [state.palette === "5bukv" ? "5 букв" : state.game.toUpperCase()]);
  offer("undo", timeline.done.length > 1);
  offer("redo", timeline.undone.length);
  offer("clear", rows.length);
  offer("review", rows.length && !session.step.question && rows.at(-1)?.[1] !== SOLVED);
  offer("share", rows.length || state.struck.length);
}

export async function draw() {
  const { state } = session;
  const rows = played(state.rows);
  chipsShown = CHIPS;
  for (const name of MENUS) part(name).value = state[name];
  part("hard").checked = state.hard;
  page.setAttribute("aria-busy", "true");
  drawRows();
  show("struck", view.chips(t("struck"), state.struck, "restore", true));
  show("count", [t("loading")]);
  for (const id of ["advice", "left"]) show(id, []);
  game = undefined;
  drawTyped();
  const loaded = await loadGame(state.game).catch((error) => {
    if (session.state === state) show("count", []);
    if (session.state === state) throw error;
  });
  if (session.state !== state || !loaded) return;
  game = loaded;
  drawTyped();
  drawLeft(loaded);
  await drawSearch(loaded);
  if (!loaded.candidates(state).length && !isOver(state, loaded.turns))
    await offerAnotherSpelling();
  if (session.state !== state) return;
  page.setAttribute("aria-busy", "false");
  if (!rows.length && !practised) await practise(loaded);
}

/** Rows that no word fits may be from a game that writes Ä as AE, or the other way round. */
async function offerAnotherSpelling() {
  const { state } = session;
  const isSpelt = (/** @type {string} */ code) =>
    state.rows.every(([guess]) => isWord(guess, code));
  for (const code of siblings(state.game).filter(isSpelt)) {
    const other = await loadGame(code).catch(() => null);
    if (session.state !== state || !other?.candidates(state).length) continue;
    show("advice", [view.tag("p.message", [t("end.spelling"), " ", ...switchTo(code)])]);
  }
}

/** The browser speeds up code that it has run, so run it while the first guess is typed. @param {Game} game */
async function practise(game) {
  practised = true;
  for (const { word } of game.openers(false, []).slice(0, 3)) {
    const steps = rank(game, { ...session.state, rows: [[word, "-----"]] });
    await inSlices(steps, () => !session.state.rows.length);
  }
}

/** The advice, or the review of a game that is over. @param {Game} game */
async function drawSearch(game) {
  const { state } = session;
  const rows = played(state.rows);
  const wanted = () => session.state === state;
  const solved = rows.at(-1)?.[1] === SOLVED;
  if (awaitsColours(state, game.turns)) {
    show("advice", session.step.question ? [] : hints.lastTurn(rows[rows.length - 1][0]));
  } else if (solved || (isOver(state, game.turns) && game.candidates(state).length)) {
    if (!game.including(rows[rows.length - 1][0]).lexicon.fitting(rows).length) {
      offer("review", true);
      return show("advice", [view.tag("p.note", [t("review.clash")])]);
    }
    if (!shows("all") && reviewed !== state) return show("advice", hints.offerTheReview());
    show("advice", [view.tag("p.note", [t("review.working")])]);
    const turns = await inSlices(review(game, rows, state.hard, state.struck), wanted);
    if (!turns) return;
    line = chatLine(turns, outcome(state, game.turns) === "won", game.turns);
    const answer = solved ? rows[rows.length - 1][0] : "";
    const people = await peopleOn(game, answer);
    if (wanted()) show("advice", hints.reviewed(turns, people));
  } else if (shows("all") && !ending(game, state)) {
    const best = await inSlices(rank(game, state), wanted);
    if (!best) return;
    show("advice", hints.advice(best.slice(0, SUGGESTIONS)));
    part("count").append(view.tag("span.spoken", [t("advice.spoken", { word: best[0].word })]));
  }
}

/** @param {Game} game */
function drawLeft(game) {
  const { state } = session;
  const left = game.candidates(state);
  const words = left.map((at) => game.lexicon.words[at]);
  const over = ending(game, state);
  show("count", [over || t("left", { n: left.length })]);
  const isOpen = played(state.rows).at(-1)?.[1] !== SOLVED && !awaitsColours(state, game.turns);
  if (left.length && isOpen && shows("all")) {
    const likely = left.filter((at) => at < game.data.likely).length;
    const rarer = t("left.rarer", { n: left.length - likely });
    show("left", [
      ...view.chips(t("left.likely"), words.slice(0, likely), "play", false, chipsShown),
      ...view.chips(rarer, words.slice(likely), "play", true, chipsShown),
    ]);
  } else if (!left.length && struckThatFit(game, state).length) {
    show("left", hints.bringBack(shows("all") ? struckThatFit(game, state) : state.struck));
  } else if (!over && shows("letter")) {
    show("left", hints.oneLetter(likeliestFact(game, state)));
  } else if (!over && shows("rate")) {
    show("left", [view.tag("p.note", [t("rating.ask")])]);
  }
}

export function drawTyped() {
  const { state } = session;
  const typed = entry.value;
  const words = game;
  const guess = spelt(typed, state.game).trim();
  drawDraft(spelt(typed, state.game));
  offer("strike", isWord(guess, state.game));
  show("rating", []);
  if (!words || !isWord(guess, state.game) || !shows("rate") || ending(words, state)) return;
  const fault = state.hard && hardModeFault(guess, state.rows);
  if (fault) return show("rating", [view.hardModeReason(guess, fault)]);
  // After a pause, so that a guess that is entered at once is not rated first.
  setTimeout(async () => {
    const wanted = () => session.state === state && entry.value === typed;
    const best = await inSlices(rank(words, state, [guess]), wanted);
    const own = best?.find(({ word }) => word === guess);
    if (best && own) show("rating", hints.rating(guess, words.cost(own) - words.cost(best[0])));
  }, 150);
}

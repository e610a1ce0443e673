/** The pocket helper: what each tap and key does, and what is then drawn. */

import { fromAddress, toAddress } from "pocket/address.js";
import * as hints from "pocket/advice_view.js";
import { loadGame } from "pocket/game.js";
import { ending, likeliestFact, struckThatFit } from "pocket/hints.js";
import {
  copy,
  entry,
  guarded,
  listen,
  onReturn,
  page,
  part,
  reveal,
  say,
  setAddress,
  show,
  switchTo,
} from "pocket/page.js";
import { rank } from "pocket/ranking.js";
import { colouredBy, guessesIn, lacksColours, rowsAfter } from "pocket/reading.js";
import { chatLine, review } from "pocket/review.js";
import { SOLVED, awaitsColours, hardModeFault, isOver, outcome, played } from "pocket/rules.js";
import { Session } from "pocket/session.js";
import { SETTINGS } from "pocket/settings.js";
import { hasTiles } from "pocket/shares.js";
import { inSlices } from "pocket/slices.js";
import { isWord, plain, readWord, siblings, spelt } from "pocket/spelling.js";
import { Refusal, t } from "pocket/texts.js";
import * as view from "pocket/view.js";

/** @import { Game, State } from "pocket/game.js" */

const SUGGESTIONS = 5;
const CHIPS = 19;
const MENUS = /** @type {const} */ (["game", "palette", "hints"]);

const session = new Session();
/** The words of the game on show, once they have come. @type {Game | undefined} */
let game;
let chipsShown = CHIPS;
let practised = false;
let line = "";
/** The state in which the player was asked for the answer of a lost game. @type {State | undefined} */
let askedForAnswer;

/** @param {string} level */
const shows = (level) =>
  SETTINGS.hints.indexOf(session.state.hints) >= SETTINGS.hints.indexOf(level);

/** Change the session and show the result, unless another tab has moved. @param {() => void} change */
function move(change) {
  if (catchUp()) throw new Refusal("newer.move");
  change();
  refresh();
}

/** Show the game that another tab has kept since, if there is one. */
function catchUp() {
  if (!session.catchUp()) return false;
  refresh();
  say(t("newer"));
  return true;
}

function refresh() {
  chipsShown = CHIPS;
  setAddress(toAddress(session.state)); // First, or it would force a layout.
  say();
  void guarded(draw);
}

async function draw() {
  const { state, timeline } = session;
  const rows = played(state.rows);
  for (const name of MENUS) part(name).value = state[name];
  part("hard").checked = state.hard;
  part("undo").setAttribute("aria-disabled", `${timeline.done.length < 2}`);
  part("redo").setAttribute("aria-disabled", `${!timeline.undone.length}`);
  page.setAttribute("aria-busy", "true");
  entry.placeholder = t("helper.entry", { example: SETTINGS.palettes[state.palette].example });
  view.dress(page, state, isOver(state, SETTINGS.turns));
  show("rows", view.board(rows, true));
  show("keyboard", view.keyboard(state.game, rows));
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
  if (session.state !== state) return;
  page.setAttribute("aria-busy", "false");
  if (!rows.length && !practised) await practise(loaded);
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
    show("advice", hints.lastTurn(rows[rows.length - 1][0]));
  } else if (solved || (isOver(state, game.turns) && game.candidates(state).length)) {
    if (!game.including(rows[rows.length - 1][0]).lexicon.fitting(rows).length) {
      return show("advice", [view.tag("p.note", [t("review.clash")])]);
    }
    show("advice", [view.tag("p.note", [t("review.working")])]);
    const turns = await inSlices(review(game, rows, state.hard, state.struck), wanted);
    if (!turns) return;
    line = chatLine(turns, outcome(state, game.turns) === "won", game.turns);
    show("advice", hints.reviewed(turns));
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
    show("left", hints.bringBack(struckThatFit(game, state)));
  } else if (!over && shows("letter")) {
    show("left", hints.oneLetter(likeliestFact(game, state)));
  } else if (!over && shows("rate")) {
    show("left", [view.tag("p.note", [t("rating.ask")])]);
  }
}

function drawTyped() {
  const { state } = session;
  const typed = entry.value;
  const words = game;
  const guess = spelt(typed, state.game).trim();
  show("draft", view.draft(guess));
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

/** @param {string} typed */
function enter(typed, pasted = "") {
  const { state } = session;
  if (!typed.trim() && !pasted && awaitsColours(state, SETTINGS.turns)) return confirmColours();
  if (askedForAnswer === state && !pasted && isWord(typed.trim(), state.game)) {
    return lookBack(guessesOnTheBoard(), readWord(typed, state.game));
  }
  const guesses = pasted ? null : guessesIn(typed, state);
  if (!guesses) return addRows(typed, pasted);
  const goesOn = state.rows.length && !isOver(state, SETTINGS.turns);
  if (goesOn && guesses[0] !== state.rows[0][0]) return addRows(guesses.join("\n"), "");
  if (guesses.length !== SETTINGS.turns) return lookBack(guesses, guesses.at(-1));
  // Six words may as well be a lost game.
  const remark = unlisted(guesses);
  addRows(guesses.join("\n"), "", { ...state, rows: [] });
  const question = t("ask.won", { word: view.capitals(guesses[guesses.length - 1]) });
  const answers = [choice("ask.yes", "review"), choice("ask.no", "lost")];
  say(`${question} ${remark}`.trim(), "message", answers);
}

/** Make the move that was typed. If it is refused, the text stays. @param {Partial<State>} step */
const play = (step) =>
  move(() => {
    session.goTo(step);
    entry.value = "";
  });

/** @param {string} text @param {string} action */
const choice = (text, action) => view.button("button", t(text), action, "");

const guessesOnTheBoard = () => played(session.state.rows).map(([guess]) => guess);

const confirmColours = () => move(() => session.goTo({ unconfirmed: false }));

/** @param {string} typed @param {string} pasted */
function addRows(typed, pasted, from = session.state) {
  const rows = rowsAfter(typed, pasted, from, game?.lexicon.words ?? []);
  const unconfirmed = !pasted && lacksColours(typed, from.rows, rows);
  const added = rows.slice(from.rows.length).filter(([, colours]) => colours !== SOLVED);
  const words = added.map(([guess]) => guess);
  const remark = unlisted(words);
  play({ rows, unconfirmed });
  if (remark) say(remark, "message", switchTo(otherSpelling(words)));
  requestAnimationFrame(reveal); // Once the words that are left have been drawn.
}

/** Colour the guesses by the answer, and say which word that is. @param {string[]} guesses @param {string | undefined} answer */
function lookBack(guesses, answer = "") {
  const rows = colouredBy(guesses, answer);
  const remark = unlisted([...guesses, answer]);
  play({ rows, unconfirmed: false });
  const taken = t("review.answer", { word: view.capitals(answer) });
  const other = rows.at(-1)?.[1] === SOLVED ? [choice("review.notWon", "unsolved")] : [];
  say(`${taken} ${remark}`.trim(), "message", other);
  requestAnimationFrame(reveal);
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

/** @type {import("pocket/page.js").Actions} */
const ACTIONS = {
  enter: () => enter(entry.value),
  play(word) {
    const isTheOnly =
      game
        ?.candidates(session.state)
        .map((at) => game?.lexicon.words[at])
        .join() === word;
    enter(word, isTheOnly ? "22222" : "");
  },
  review() {
    const { state } = session;
    const typed = entry.value.trim();
    const more = guessesIn(typed, state) ?? (typed ? [readWord(typed, state.game)] : []);
    const isWhole = more.length > 1 && more[0] === state.rows[0]?.[0];
    const guesses = isWhole ? more : [...guessesOnTheBoard(), ...more];
    lookBack(guesses, guesses.at(-1));
  },
  unsolved: () => addRows(guessesOnTheBoard().join("\n"), "", { ...session.state, rows: [] }),
  lost() {
    askedForAnswer = session.state;
    say(t("ask.answer"));
  },
  confirm: confirmColours,
  colour(value) {
    const [row, at] = value.split(" ").map(Number);
    const rows = structuredClone(session.state.rows);
    const colours = rows[row][1];
    rows[row][1] = colours.slice(0, at) + "YG-"["-YG".indexOf(colours[at])] + colours.slice(at + 1);
    move(() => session.goTo({ rows }));
  },
  remove(row) {
    move(() => session.goTo({ rows: session.state.rows.filter((_, at) => at !== Number(row)) }));
  },
  strike(given) {
    const { state } = session;
    if (!(given || entry.value)) throw new Refusal("error.strike");
    const word = readWord(given || entry.value, state.game);
    // The game never coloured a word that it rejected.
    const rows = state.rows.filter(([guess]) => guess !== word);
    const step = { rows, struck: [...new Set([...state.struck, word])] };
    if (given) move(() => session.goTo(step));
    else play(step);
  },
  restore(words) {
    const struck = session.state.struck.filter((word) => !words.split(" ").includes(word));
    move(() => session.goTo({ struck }));
  },
  switch(code) {
    move(() => session.switchGame(code));
    if (entry.value.trim()) enter(entry.value);
  },
  more() {
    chipsShown *= 10;
    if (game) drawLeft(game);
  },
  clear: () => move(() => session.newGame()),
  undo: () => move(() => session.undo()),
  redo: () => move(() => session.redo()),
  line: () => copy(line, t("copy.line")),
  share() {
    const { state } = session;
    const url = new URL(toAddress(state), location.href).href;
    return copy(url, state.rows.length ? t("copy.spoils") : t("copy.link"));
  },
};

function openAddress() {
  try {
    const address = fromAddress(location.hash);
    const isOwn = history.state?.own;
    const differs = isOwn ? session.reopen(address) : session.follow(address);
    if (!address.rows && !differs) session.moveOn();
    refresh();
    if (differs && isOwn) say(t("newer"));
    else if (differs) say(t("address.replaced"), "message", [choice("undo", "undo")]);
  } catch (error) {
    const reason = error instanceof Error ? error.message : "";
    void guarded(draw);
    say(t("address.damaged", { reason }), "message.error");
  }
}

/** @param {HTMLInputElement} control */
function choose({ id, value, checked }) {
  session.catchUp(); // A setting replaces no row, so it is made on the newest game.
  if (id === "game") move(() => session.switchGame(value));
  else move(() => session.change({ [id]: id === "hard" ? checked : value }));
}

listen(ACTIONS, drawTyped, draw);
for (const id of [...MENUS, "hard"]) part(id).addEventListener("change", () => choose(part(id)));
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  void guarded(() => {
    const tiled = hasTiles(plain(text));
    // The box would run the lines together.
    if (!tiled && !/[\r\n]/.test(text.trim())) return entry.focus();
    event.preventDefault();
    if (tiled) enter(entry.value, text);
    else enter(text);
  });
});
addEventListener("hashchange", openAddress);
onReturn(catchUp);
openAddress();

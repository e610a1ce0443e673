/** The daily Nonsurdle, and a friend's word: what each tap does, and what is then drawn. */

import { loadGame } from "pocket/wordle/game.js";
import { listenToTheForm, toggleForm } from "pocket/play/own_form.js";
import { fromLink } from "pocket/play/own_word.js";
import {
  copy,
  drawBoard,
  drawDraft,
  entry,
  guarded,
  listen,
  offer,
  onReturn,
  page,
  part,
  reveal,
  say,
  setAddress,
  show,
} from "pocket/page/document.js";
import { dailyPuzzle, loadChain, today } from "pocket/play/puzzle.js";
import { SecretGame, kept, lastDay, remember, withoutTheClue } from "pocket/play/secret.js";
import { SETTINGS } from "pocket/page/settings.js";
import { inSlices } from "pocket/page/slices.js";
import { spelt } from "pocket/wordle/spelling.js";
import { Refusal, speech, t } from "pocket/page/texts.js";
import * as view from "pocket/page/view.js";

/** @import { Puzzle } from "pocket/play/secret.js" */
/** @typedef {{game: string, day: string, link?: string}} Choice */

const CHIPS = 29;
const { languages, firstDay } = SETTINGS.nonsurdle;

let knownDay = today();
/** @type {Choice} */
let choice = { game: languages[0], day: knownDay };
/** @type {SecretGame | undefined} */
let secret;
let chipsShown = CHIPS;
let drawn = described();

function palette() {
  const name = kept().palette ?? "";
  return Object.hasOwn(SETTINGS.palettes, name) ? name : "standard";
}

/** The moves, and the words for each setting, by which another tab's changes are noticed. */
function described() {
  const { guesses, hints, hard, relaxed } = secret?.progress ?? {};
  const settings = [
    t("setting.palette", { name: t(`palette.${palette()}`) }),
    t(hard ? "setting.hard" : "setting.normal"),
    t(relaxed ? "setting.relaxed" : "setting.listed"),
  ];
  return { moves: JSON.stringify([guesses, hints]), settings };
}

/** Gives null once the choice is no longer the `wanted` one. @param {Choice} puzzle @returns {Promise<Puzzle | null>} */
async function daily(puzzle, wanted = puzzle) {
  const { game, day } = puzzle;
  const made = await inSlices(
    dailyPuzzle(await loadChain(game), game, day),
    () => choice === wanted,
  );
  if (!made) return null;
  const name = game === languages[0] ? "Nonsurdle" : `Nonsurdle (${game.toUpperCase()})`;
  const title = `${name} ${made.number.toLocaleString("en")}`;
  const words = made.dictionary;
  return { key: `${game} ${day}`, game, title, answer: made.answer, words, offered: words };
}

/** Only familiar words are offered, so that an answer off the list does not stand out. @param {string} link @returns {Promise<Puzzle>} */
async function friends(link) {
  const { game, word, clue } = fromLink(link);
  const listed = await loadGame(game);
  const offered = listed.probes.map((at) => listed.lexicon.words[at]).sort();
  const { words } = listed.including(word).lexicon;
  return {
    key: withoutTheClue(`own ${link}`),
    game,
    title: "A friend's Wordle",
    answer: word,
    words,
    offered,
    clue,
  };
}

/** @param {Choice} wanted */
async function open(wanted) {
  choice = wanted;
  part("own").hidden = true;
  secret = undefined;
  draw();
  try {
    const puzzle = wanted.link ? await friends(wanted.link) : await daily(wanted);
    if (choice !== wanted || !puzzle) return;
    secret = new SecretGame(puzzle);
    draw();
    if (secret.hasOtherRules) say(t("play.ownRules"));
  } catch (error) {
    if (choice !== wanted) return;
    show("count", []);
    throw error;
  }
}

/** @param {string} game @param {string} day */
function openDaily(game, day) {
  if (!(firstDay <= day && day <= today())) {
    draw();
    throw new Refusal("error.day", { first: firstDay });
  }
  markTheDay({ game, day });
  say();
  return open({ game, day });
}

/** Keep for a reload which puzzle is open, and when it was last opened or played. @param {Choice} puzzle */
const markTheDay = ({ game, day }) => setAddress(`#game=${game}`, { day, usedOn: today() });

/** Open a puzzle in the language that the player has picked. A link's is not remembered. @param {string} game */
async function chooseLanguage(game) {
  remember({ game });
  await openDaily(game, choice.day);
  await offerTheUnfinished(game);
}

/** The language of the player's own daily puzzle. */
const ownLanguage = () =>
  [kept().game, speech].find((code) => languages.includes(code ?? "")) ?? languages[0];
const firstLanguage = ownLanguage();

/** After midnight, move on from yesterday's puzzle unless it is in progress. Gives whether it did. */
function followTheDay() {
  const yesterday = knownDay;
  knownDay = today();
  if (knownDay === yesterday) return false;
  const movesOn = !choice.link && choice.day === yesterday && !secret?.inProgress;
  if (movesOn) void guarded(() => openDaily(choice.game, knownDay));
  if (movesOn) say(t("play.newDay"));
  else draw();
  return movesOn;
}

/** Open today's puzzle. A reload stays on an earlier one that is in progress or was used today. @param {string} game */
async function resume(game, day = history.state?.day ?? today()) {
  const isEarlier = day < today();
  const wasUsedToday = history.state?.usedOn === today();
  if (isEarlier) {
    await openDaily(game, day);
    if (wasUsedToday || secret?.inProgress || choice.day !== day) return;
  }
  await openDaily(game, today());
  if (isEarlier) say(t("play.newDay"));
  await offerTheUnfinished(game);
}

/** The day played last in a language, if it is an earlier one and is unfinished. @param {string} game */
async function unfinishedDay(game) {
  const day = lastDay(game);
  if (!day || day >= today()) return undefined;
  const puzzle = await daily({ game, day }, choice);
  return puzzle && new SecretGame(puzzle).inProgress ? day : undefined;
}

/** @param {string} game */
async function offerTheUnfinished(game) {
  if (choice.link || choice.game !== game || choice.day !== today()) return;
  const day = await unfinishedDay(game);
  if (!day || secret?.progress.guesses.length) return;
  say(t("play.unfinished", { day }), "message", [
    view.button("button", t("play.finish"), "day", day),
  ]);
}

async function openAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const named = given.get("game") ?? ownLanguage();
  const game = languages.includes(named) ? named : ownLanguage();
  const link = given.get("own");
  say();
  try {
    if (link === null && location.hash.length > 1 && !given.has("game"))
      throw new Refusal("error.link");
    if (link === null && game !== named) throw new Refusal("error.noDaily");
    if (link !== null) return open({ game: fromLink(link).game, day: today(), link });
  } catch (error) {
    await resume(game, await unfinishedDay(game));
    throw error;
  }
  await resume(game);
}

function draw() {
  drawn = described();
  const rows = secret?.rows ?? [];
  const over = Boolean(secret?.over);
  view.dress(page, { game: choice.game, palette: palette() }, over);
  page.setAttribute("aria-busy", `${!secret}`);
  entry.disabled = over;
  drawControls();
  drawBoard(rows, view.board(rows, false), choice.game, over);
  show("title", [choice.link ? t("play.friend") : (secret?.puzzle.title ?? "Nonsurdle")]);
  show("clue", secret?.puzzle.clue ? [t("play.clue", { clue: secret.puzzle.clue })] : []);
  show("how", rows.length ? [] : [choice.link ? t("play.how.friend") : t("play.how")]);
  show("count", [secret ? status(secret) : t("loading")]);
  show("given", secret ? given(secret) : []);
  drawTyped();
}

function drawControls() {
  part("game").value = choice.game;
  part("palette").value = palette();
  Object.assign(part("day"), { value: choice.day, min: firstDay, max: today() });
  Object.assign(part("hard"), {
    checked: secret?.progress.hard,
    disabled: !secret || secret.rows.length > 0,
  });
  Object.assign(part("relaxed"), {
    checked: secret?.progress.relaxed,
    disabled: !secret || secret.over,
  });
  part("daily").hidden = Boolean(choice.link);
  offer("today", choice.link || choice.day !== today());
  offer("hint", !secret?.over);
}

/** @param {SecretGame} game */
function status(game) {
  const turn = game.rows.length;
  if (!game.over)
    return t("play.turn", { turn: turn + 1, most: SETTINGS.turns, n: game.wordsLeft });
  const result = game.won ? t("end.solved", { n: turn }) : t("end.lost");
  return `${result} ${t("play.answer", { word: view.capitals(game.puzzle.answer) })}`;
}

/** The hints taken, or at the end the share text. @param {SecretGame} game */
function given(game) {
  if (game.over) {
    const buttons = [view.button("button.main", t("play.copy"), "share", "")];
    return [view.tag("p.line", buttons), view.tag("pre", [game.share(palette())])];
  }
  return game.progress.hints.map((at) => {
    const letter = view.capitals(game.puzzle.answer[at]);
    return view.tag("p", [`💡 ${t("hint.sure.place", { letter, place: at + 1 })}`]);
  });
}

function drawTyped() {
  drawDraft(spelt(entry.value, choice.game));
  if (!secret || secret.over) return show("left", []);
  if (!/[^._?\s]/.test(entry.value)) return show("left", [view.tag("p.note", [t("play.tip")])]);
  const { start, words } = secret.nearestWords(entry.value);
  const isWhole = start === spelt(entry.value, choice.game).trim();
  const title = isWhole
    ? t("play.like", { n: words.length })
    : t("play.near", { start: view.capitals(start) });
  const chips = view.chips(title, words, "play", false, chipsShown);
  show("left", chips.length ? chips : [view.tag("p.note", [t("play.like", { n: 0 })])]);
}

/** Show the moves and the settings that another tab has kept since. Returns what it says of them. */
function catchUp() {
  const before = drawn;
  draw();
  const list = drawn.settings.filter((each) => !before.settings.includes(each)).join(", ");
  const news = [
    drawn.moves !== before.moves && t("newer"),
    list && t("settings.changed", { list }),
  ];
  const text = news.filter(Boolean).join(" ");
  if (text) say(text);
  return text;
}

/** @param {(game: SecretGame) => void} change */
function move(change) {
  if (followTheDay()) return;
  if (!secret) throw new Refusal("loading");
  const news = catchUp();
  if (news) throw new Error(`${news} ${t("newer.move")}`);
  try {
    change(secret);
    remember({ game: kept().game ?? firstLanguage });
    if (!choice.link) markTheDay(choice);
    say();
  } catch (error) {
    // There is no daily puzzle in most languages, and a friend's word has only its own.
    if (error instanceof Refusal && (choice.link || !languages.includes(error.offer))) {
      error.offer = "";
    }
    throw error;
  } finally {
    draw();
  }
  reveal();
}

/** @param {string} word */
function guess(word) {
  move((game) => {
    game.guess(word);
    entry.value = "";
    chipsShown = CHIPS;
  });
}

/** @type {import("pocket/page/document.js").Actions} */
const ACTIONS = {
  enter: () => secret?.over || guess(entry.value),
  friend: toggleForm,
  play: guess,
  hint() {
    move((game) => game.hint());
    part("given").lastElementChild?.scrollIntoView({ block: "nearest" });
  },
  today: () => openDaily(choice.link ? ownLanguage() : choice.game, today()),
  day: (day) => openDaily(choice.game, day),
  switch: chooseLanguage,
  share: () => secret && copy(secret.share(palette()), t("copy.result")),
  more() {
    chipsShown *= 10;
    drawTyped();
  },
};

/** @type {Record<string, (control: HTMLInputElement) => unknown>} */
const CHANGES = {
  game: ({ value }) => chooseLanguage(value),
  // A year that is still being typed is not yet a choice.
  day: ({ value }) => value >= "1000" && openDaily(choice.game, value),
  hard: ({ checked }) => move((game) => game.setHard(checked)),
  relaxed: ({ checked }) => move((game) => game.setRelaxed(checked)),
  palette({ value }) {
    remember({ palette: value });
    draw();
  },
};

listen(ACTIONS, drawTyped, draw);
listenToTheForm();
page.addEventListener("change", ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  void guarded(() => CHANGES[control.id]?.(control));
});
addEventListener("hashchange", () => guarded(openAddress));
onReturn(catchUp);
document.addEventListener("visibilitychange", followTheDay);
setInterval(followTheDay, 10_000);
void guarded(openAddress);

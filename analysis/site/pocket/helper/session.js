/** The helper's games, one for each language, with their undo. Every change is kept at once. */

import { LENGTH, isOver } from "pocket/wordle/rules.js";
import { SETTINGS } from "pocket/page/settings.js";
import { isWord, spelt } from "pocket/wordle/spelling.js";
import { keep, recall } from "pocket/page/storage.js";
import { speech } from "pocket/page/texts.js";

/** @import { Address } from "pocket/helper/address.js" */
/** @import { State } from "pocket/wordle/game.js" */
/** @import { Row } from "pocket/wordle/rules.js" */
/** @typedef {Pick<State, "hard" | "palette" | "hints">} Choices */
/**
 * @typedef {object} Loan What a link brought. It lasts only as long as the link's board does.
 * @property {Partial<Choices>} [borrowed] The link's settings, where they are not the player's.
 * @property {string[]} [lent] The words that the link strikes out, and the player has not.
 * @property {string} [from] The language that was on show before the link. Only the link's own step has it.
 */
/**
 * @typedef {Pick<State, "rows" | "struck" | "unconfirmed" | "doubts"> & Loan & {question?: Question, assumed?: Assumption, byLook?: Row[], blank?: Row[], beforeWin?: Colouring}} Step
 * `struck` has only the player's own words. `byLook` has the Russian rows whose colours were given by
 * their look while yellow meant the wrong place, so that they are wrong if the game is «5 букв».
 * `blank` has the rows that still need their colours, now that a win has been taken back.
 */
/** @typedef {{rows: Row[], byLook?: Row[]}} Colouring A game's rows as the player had them. */
/** @typedef {"only" | "last"} Assumption Why a word is taken to win: it is the only one left, or the last typed. */
/** @typedef {"won" | "answer"} Question Of six typed guesses: whether the last won, or else what the answer was. */
/** @typedef {{done: Step[], undone: Step[], at: number}} Timeline `at` is the time of its last change. */

const MOST_STEPS = 60;
const STALE_MILLISECONDS = 12 * 3600 * 1000;
const CHOICES = /** @type {const} */ (["hard", "palette", "hints"]);

/** @param {unknown} word */
const isFive = (word) => typeof word === "string" && word.length === LENGTH;

/** @param {Partial<Choices>} choices */
const areChoices = ({ palette = "standard", hints = "all" }) =>
  Object.hasOwn(SETTINGS.palettes, palette) && SETTINGS.hints.includes(hints);

/** @param {Step} step */
const isStep = ({
  rows,
  struck,
  doubts = [],
  borrowed = {},
  lent = [],
  byLook = [],
  blank = [],
  question,
}) =>
  [...doubts, ...byLook, ...blank].every(Array.isArray) &&
  [...struck, ...lent].every(isFive) &&
  (!question || rows.length === SETTINGS.turns) &&
  areChoices(borrowed) &&
  rows.every(([guess, colours]) => isFive(guess) && /^[GY-]{5}$/.test(colours));

/** @param {Choices & {games: Record<string, Timeline>, palettes?: Record<string, string>}} record */
const isWhole = (record) =>
  areChoices(record) &&
  Object.values(record.palettes ?? {}).every((palette) => areChoices({ palette })) &&
  Object.values(record.games).every(
    ({ done, undone }) => done.length && [...done, ...undone].every(isStep),
  );

/** What the browser has kept. Earlier releases also kept `palettes`: one for each other language. */
function kept() {
  const record = recall("helper", isWhole);
  const isRussianPalette = (record.palettes?.ru ?? record.palette) === record.palette;
  return { ...record, asked: record.asked && isRussianPalette };
}

/** @param {string} level */
const rankOf = (level) => SETTINGS.hints.indexOf(level);

/** A step leaves out a list that is empty. @template T @param {T[]} list */
const ifAny = (list) => (list.flat().length ? list : undefined);

/** @param {Row} row @param {Row[]} rows */
export const isAmong = (row, rows = []) => rows.some((other) => `${other}` === `${row}`);

/** @param {string[][]} lists */
const union = (...lists) => [...new Set(lists.flat())];

/** @param {Step} step */
const boardOf = ({
  rows,
  struck,
  unconfirmed,
  doubts,
  question,
  assumed,
  byLook,
  blank,
  lent = [],
}) => JSON.stringify([rows, struck, unconfirmed, doubts, question, assumed, byLook, blank, lent]);

/** @param {Step} step */
const summary = (step) => boardOf(step) + CHOICES.map((name) => step.borrowed?.[name]).join();

/** Whether a step has an address's rows and struck words. @param {Step} step @param {Address} address */
const shows = (step, { rows = [], struck = [] }) =>
  `${rows}` === `${step.rows}` && `${struck}` === `${union(step.struck, step.lent ?? [])}`;

/** The part of a move that ends a link's loan. @type {Loan} */
export const NO_LOAN = { borrowed: undefined, lent: [] };

export class Session {
  constructor() {
    const codes = Object.keys(SETTINGS.games);
    const wishes = [kept().game, speech];
    /** The player's language, as it was when the page opened or as chosen here since. @type {string} */
    this.usualGame = wishes.find((code) => codes.includes(code)) ?? codes[0];
    /** The language on show. Each tab has its own. */
    this.game = this.usualGame;
    /** @type {Choices} */
    this.choices = { hard: false, palette: "standard", hints: "all" };
    /** @type {Timeline} */
    this.timeline = { done: [{ rows: [], struck: [] }], undone: [], at: 0 };
    /** A new object after every change. */
    this.state = this.current();
    this.load(this.game);
  }

  get step() {
    return this.timeline.done[this.timeline.done.length - 1];
  }

  /** Whether the browser has kept nothing yet, so that no setting is the player's own choice. */
  get isFirstVisit() {
    return !kept().games;
  }

  /** Whether this is Russian, and the colours were not chosen for it. */
  get mustAskThePalette() {
    const isLent = Boolean(this.step.borrowed?.palette);
    return this.game === "ru" && this.state.palette !== "5bukv" && !isLent && !kept().asked;
  }

  /** Each language and palette that an earlier release kept, and that is no longer in use. @returns {[string, string][]} */
  get formerPalettes() {
    return Object.entries(kept().palettes ?? {}).filter(
      ([game, palette]) => Object.hasOwn(SETTINGS.games, game) && palette !== this.choices.palette,
    );
  }

  /** Whether the game on show was last played so long ago that it is probably another day's. */
  get isStale() {
    return Date.now() - this.timeline.at > STALE_MILLISECONDS;
  }

  /** @returns {State} */
  current() {
    const { rows, unconfirmed, doubts, borrowed, lent = [] } = this.step;
    const struck = union(this.step.struck, lent);
    return { game: this.game, ...this.choices, ...borrowed, rows, struck, unconfirmed, doubts };
  }

  /** Take up what is kept for a language. @param {string} game */
  load(game) {
    const { hard = false, palette = "standard", hints = "all", games = {} } = kept();
    this.game = game;
    this.choices = { hard, hints, palette };
    this.timeline = games[game] ?? { done: [{ rows: [], struck: [] }], undone: [], at: 0 };
    this.state = this.current();
  }

  /** Take up what another tab has kept since. Returns what that changed, if anything. */
  catchUp() {
    const { state, step } = this;
    this.load(this.game);
    if (boardOf(step) !== boardOf(this.step)) return "board";
    if (CHOICES.some((name) => state[name] !== this.state[name])) return "settings";
    this.state = state;
    return "";
  }

  /**
   * Put away a game whose last turn was long ago, even if a question about it is open. It is then one
   * Undo away. Returns whether there was one.
   */
  moveOn() {
    const hasEnded = this.isStale && isOver({ rows: this.step.rows }, SETTINGS.turns);
    if (hasEnded) this.newGame();
    return hasEnded;
  }

  /**
   * Go back to an address that this page wrote. What is kept is never older, unless nothing could
   * be kept. Returns whether the kept game is another. @param {Address} address
   */
  reopen(address) {
    this.load(address.game ?? this.game);
    if (this.timeline.at) return !shows(this.step, address);
    if (this.isFirstVisit) this.follow(address);
    return false;
  }

  /** Back undoes a link that has not been played on, and Forward redoes it. @param {Address} address */
  retrace(address) {
    this.load(address.game ?? this.game);
    if (shows(this.step, address)) return;
    const earlier = this.timeline.done.at(-2);
    const later = this.timeline.undone.at(-1);
    if (this.step.from && earlier && shows(earlier, address)) this.undo();
    else if (later?.from && shows(later, address)) this.redo();
  }

  /**
   * Show what a link has, one Undo away from the player's own game. Its settings and struck words are
   * only borrowed, and never raise the hint level. Returns whether it replaced anything.
   * @param {Address} link
   */
  follow({ game = this.game, ...link }) {
    const from = this.game;
    const leavesRows = game !== from && this.state.rows.length;
    this.load(game);
    const { rows, struck = [], unconfirmed, question } = link;
    if (!rows) {
      this.borrowFor(link, from);
      return false;
    }
    const { step } = this;
    const isSame = JSON.stringify(rows) === JSON.stringify(step.rows);
    const board = isSame ? step : { rows, struck: step.struck, unconfirmed, question };
    const linked = { ...board, borrowed: this.toBorrow(link), lent: this.toLend(struck), from };
    if (summary(linked) === summary(step)) return false;
    this.push(linked);
    return Boolean(leavesRows || (!isSame && step.rows.length));
  }

  /**
   * An address without rows lends to the game on the board. It may be an old bookmark, so its palette
   * counts only on a first visit. @param {Partial<State>} address @param {Loan["from"]} from
   */
  borrowFor({ palette = "standard", struck = [], ...others }, from) {
    if (this.isFirstVisit && palette !== "standard") this.change({ palette });
    this.moveOn();
    const { step } = this;
    const borrowed = { ...step.borrowed, ...this.toBorrow(others) };
    const lent = this.toLend(union(step.lent ?? [], struck));
    const longer = { ...step, borrowed, lent, from };
    if (summary(longer) !== summary(step)) this.push(longer);
  }

  /** @param {string[]} struck */
  toLend(struck) {
    return ifAny(struck.filter((word) => !this.step.struck.includes(word)));
  }

  /** @param {Partial<Choices>} link @returns {Partial<Choices>} */
  toBorrow(link) {
    const own = this.choices;
    const refused = {
      hints: rankOf(link.hints ?? "all") > rankOf(own.hints),
      palette: link.palette === "standard" && own.palette === "contrast",
      hard: false,
    };
    const names = CHOICES.filter((x) => x in link && link[x] !== own[x] && !refused[x]);
    return Object.fromEntries(names.map((name) => [name, link[name]]));
  }

  /**
   * A row keeps its doubts for as long as it has its guess, and a loan ends when the opener goes.
   * A question or an assumption lasts while the rows do.
   * @param {Partial<Step>} move @param {boolean} isByLook Whether its colours were given by their look.
   */
  goTo(move, isByLook = false) {
    const before = this.step;
    const { rows = before.rows } = move;
    const losesOpener = before.rows.length > 0 && before.rows[0][0] !== rows[0]?.[0];
    const withdrawn =
      `${rows}` === `${before.rows}` ? {} : { question: undefined, assumed: undefined };
    const after = { ...before, ...withdrawn, ...move, ...(losesOpener ? NO_LOAN : {}) };
    const { struck, unconfirmed, question, assumed, borrowed, lent = [] } = after;
    const marks = rows.map(([guess], at) => guess === before.rows[at]?.[0] && before.doubts?.[at]);
    const mayMislead =
      isByLook && this.game === "ru" && (borrowed?.palette ?? this.choices.palette) !== "5bukv";
    const byLook = rows.filter(
      (row) => isAmong(row, after.byLook) || (mayMislead && !isAmong(row, before.rows)),
    );
    const step = {
      rows,
      struck,
      unconfirmed: (unconfirmed && rows.length === SETTINGS.turns) || undefined,
      doubts: ifAny(move.doubts ?? marks.map((places) => places || [])),
      question: unconfirmed ? question : undefined,
      assumed,
      beforeWin: assumed && after.beforeWin,
      byLook: ifAny(byLook),
      blank: ifAny(rows.filter((row) => isAmong(row, after.blank))),
      borrowed,
      lent: ifAny(lent),
    };
    if (summary(step) !== summary(before)) this.push(step);
  }

  /** The move that takes some rows off the board. @param {(guess: string, at: number) => boolean} goes */
  without(goes) {
    const { rows, doubts = [] } = this.step;
    const stays = rows.map(([guess], at) => !goes(guess, at));
    return { rows: rows.filter((_, at) => stays[at]), doubts: doubts.filter((_, at) => stays[at]) };
  }

  /** The game never coloured a word that it rejected, so its row goes too. @param {string} word */
  strike(word) {
    const struck = union(this.step.struck, [word]);
    const lent = this.step.lent?.filter((each) => each !== word);
    this.goTo({ ...this.without((guess) => guess === word), struck, lent });
  }

  /** @param {string[]} words */
  restore(words) {
    const others = (/** @type {string[]} */ list = []) => list.filter((x) => !words.includes(x));
    this.goTo({ struck: others(this.step.struck), lent: others(this.step.lent) });
  }

  newGame() {
    this.goTo({ rows: [], ...NO_LOAN });
  }

  /** @param {Step} step */
  push(step) {
    const done = [...this.timeline.done, step].slice(-MOST_STEPS);
    this.timeline = { done, undone: [], at: Date.now() };
    this.save();
  }

  /** The player's own choice, which ends any loan of that setting. @param {Partial<Choices>} choices */
  change(choices) {
    Object.assign(this.choices, choices);
    if (choices.palette) {
      keep("helper", { games: {}, ...kept(), palettes: undefined, asked: this.game === "ru" });
    }
    for (const { borrowed = {} } of [...this.timeline.done, ...this.timeline.undone]) {
      for (const name of CHOICES) if (name in choices) delete borrowed[name];
    }
    this.save();
  }

  /** The player's own choice of a language. Nothing else makes one theirs. @param {string} game */
  switchGame(game) {
    this.usualGame = game;
    this.load(game);
    this.moveOn();
    this.save(game);
  }

  /**
   * The move that brings a board from another spelling of this language, without what a link lent it.
   * @param {Step} step @returns {Partial<Step>}
   */
  respelt({ rows, struck, unconfirmed, doubts = [], question, assumed, beforeWin, blank }) {
    const { game } = this;
    const respell = (/** @type {string[]} */ words) =>
      words.filter((word) => isWord(word, game)).map((word) => spelt(word, game));
    const words = { struck: union(this.step.struck, respell(struck)) };
    const guesses = respell(rows.map(([guess]) => guess));
    if (!guesses.length || guesses.length < rows.length) return words;
    /** @type {Row[]} */
    const same = guesses.map((guess, at) => [guess, rows[at][1]]);
    return {
      ...words,
      rows: same,
      unconfirmed,
      doubts,
      question,
      assumed,
      beforeWin,
      blank,
      ...NO_LOAN,
    };
  }

  undo() {
    const { done, undone } = this.timeline;
    const { from } = this.step;
    if (done.length > 1) undone.push(...done.splice(-1));
    this.save();
    if (from && Object.hasOwn(SETTINGS.games, from)) this.load(from);
  }

  redo() {
    const { done, undone } = this.timeline;
    done.push(...undone.splice(-1));
    this.save();
  }

  /** Other languages' games are left as they are. @param {string} game The player's language. */
  save(game = kept().game ?? this.usualGame) {
    this.state = this.current();
    const record = kept();
    const games = { ...record.games, [this.game]: this.timeline };
    keep("helper", { game, ...this.choices, asked: record.asked, games });
  }
}

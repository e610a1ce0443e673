/** The helper's games, one for each language, with their undo. Every change is kept at once. */

import { LENGTH, isOver } from "pocket/wordle/rules.js";
import { SETTINGS } from "pocket/page/settings.js";
import { isWord, siblings, spelt } from "pocket/wordle/spelling.js";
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
 * @property {string} [from] The language that the link took the player away from.
 */
/**
 * @typedef {Pick<State, "rows" | "struck" | "unconfirmed" | "doubts"> & Loan & {question?: Question, assumed?: Assumption, byLook?: Row[]}} Step
 * `struck` has only the player's own words. `byLook` has the Russian rows whose colours were given by
 * their look while yellow meant the wrong place, so that they are wrong if the game is «5 букв».
 */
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
const isStep = ({ rows, struck, doubts = [], borrowed = {}, lent = [], byLook = [], question }) =>
  [...doubts, ...byLook].every(Array.isArray) &&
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
const boardOf = ({ rows, struck, unconfirmed, doubts, question, assumed, byLook, lent = [] }) =>
  JSON.stringify([rows, struck, unconfirmed, doubts, question, assumed, byLook, lent]);

/** @param {Step} step */
const summary = (step) => boardOf(step) + CHOICES.map((name) => step.borrowed?.[name]).join();

/** The part of a move that ends a link's loan. @type {Loan} */
export const NO_LOAN = { borrowed: undefined, lent: [] };

export class Session {
  constructor() {
    const codes = Object.keys(SETTINGS.games);
    const wishes = [kept().game, speech];
    /** The language on show. Each tab has its own. @type {string} */
    this.game = wishes.find((code) => codes.includes(code)) ?? codes[0];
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

  /** Take up what another tab has kept since. Returns whether that changed what is on show. */
  catchUp() {
    const { state } = this;
    this.load(this.game);
    const isNewer = JSON.stringify(state) !== JSON.stringify(this.state);
    if (!isNewer) this.state = state;
    return isNewer;
  }

  /** Put away a game that ended long ago. It is then one Undo away. */
  moveOn() {
    if (this.isStale && isOver(this.state, SETTINGS.turns)) this.newGame();
  }

  /**
   * Go back to an address that this page wrote. What is kept is never older, unless nothing could
   * be kept. Returns whether the kept game is another. @param {Address} address
   */
  reopen(address) {
    const { game = this.game, rows = [], struck = [] } = address;
    this.load(game);
    if (this.timeline.at) return !this.isAt({ rows, struck });
    if (this.isFirstVisit) this.follow(address);
    return false;
  }

  /**
   * Show what a link has, one Undo away from the player's own game. Its settings and struck words are
   * only borrowed, and never raise the hint level. Returns whether it replaced anything.
   * @param {Address} link
   */
  follow({ game = this.game, ...link }) {
    const from = game !== this.game && !this.isFirstVisit ? this.game : undefined;
    const leavesRows = from && this.state.rows.length;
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
    this.push(linked, false);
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
    if (summary(longer) !== summary(step)) this.push(longer, false);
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

  /** @param {Step} step */
  isAt({ rows, struck }) {
    return JSON.stringify([rows, struck]) === JSON.stringify([this.state.rows, this.state.struck]);
  }

  /**
   * A row keeps its doubts for as long as it has its guess, and a loan ends when its last row goes.
   * A question or an assumption lasts while the rows do.
   * @param {Partial<Step>} move @param {boolean} isByLook Whether its colours were given by their look.
   */
  goTo(move, isByLook = false) {
    const before = this.step;
    const isCleared = move.rows?.length === 0 && before.rows.length > 0;
    const { rows = before.rows } = move;
    const withdrawn =
      `${rows}` === `${before.rows}` ? {} : { question: undefined, assumed: undefined };
    const after = { ...before, ...withdrawn, ...move, ...(isCleared ? NO_LOAN : {}) };
    const { struck, unconfirmed, question, assumed, borrowed, lent = [] } = after;
    const marks = rows.map(([guess], at) => guess === before.rows[at]?.[0] && before.doubts?.[at]);
    const mayMislead =
      isByLook && this.game === "ru" && (borrowed?.palette ?? this.choices.palette) !== "5bukv";
    const byLook = rows.filter((row) =>
      isAmong(row, before.rows) ? isAmong(row, after.byLook) : mayMislead,
    );
    const step = {
      rows,
      struck,
      unconfirmed: (unconfirmed && rows.length === SETTINGS.turns) || undefined,
      doubts: ifAny(move.doubts ?? marks.map((places) => places || [])),
      question: unconfirmed ? question : undefined,
      assumed,
      byLook: ifAny(byLook),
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
  push(step, isOwn = true) {
    const done = [...this.timeline.done, step].slice(-MOST_STEPS);
    this.timeline = { done, undone: [], at: Date.now() };
    this.save(isOwn);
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

  /** The board comes along to another spelling of the same language. @param {string} game */
  switchGame(game) {
    const { step, game: earlier } = this;
    this.load(game);
    this.save();
    if (!siblings(game).includes(earlier)) return;
    const respelt = (/** @type {string[]} */ words = []) =>
      words.filter((word) => isWord(word, game)).map((word) => spelt(word, game));
    const struck = union(this.step.struck, respelt(step.struck));
    const guesses = respelt(step.rows.map(([guess]) => guess));
    if (!guesses.length || guesses.length < step.rows.length) return this.goTo({ struck });
    this.goTo({
      rows: guesses.map((guess, at) => [guess, step.rows[at][1]]),
      struck,
      unconfirmed: step.unconfirmed,
      doubts: step.doubts ?? [],
      question: step.question,
      assumed: step.assumed,
      borrowed: { ...step.borrowed },
      lent: respelt(step.lent),
    });
  }

  undo() {
    const { done, undone } = this.timeline;
    const { from } = this.step;
    if (done.length > 1) undone.push(...done.splice(-1));
    this.save(!from);
    if (!from || !Object.hasOwn(SETTINGS.games, from)) return;
    this.load(from);
    this.save();
  }

  redo() {
    const { done, undone } = this.timeline;
    done.push(...undone.splice(-1));
    this.save();
  }

  /** Other languages' games are left as they are. A link does not change the player's language. */
  save(isOwn = true) {
    this.state = this.current();
    const record = kept();
    const games = { ...record.games, [this.game]: this.timeline };
    if (!isOwn && record.game) return keep("helper", { ...record, games });
    keep("helper", { game: this.game, ...this.choices, asked: record.asked, games });
  }
}

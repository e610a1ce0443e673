/** The helper's games, one for each language, with their undo. Every change is kept at once. */

import { LENGTH, isOver } from "pocket/wordle/rules.js";
import { SETTINGS } from "pocket/page/settings.js";
import { isWord, siblings, spelt } from "pocket/wordle/spelling.js";
import { keep, recall } from "pocket/page/storage.js";
import { speech } from "pocket/page/texts.js";

/** @import { State } from "pocket/wordle/game.js" */
/** @typedef {Pick<State, "hard" | "palette" | "hints">} Choices */
/**
 * @typedef {object} Loan What a link brought. It lasts only as long as the link's board does.
 * @property {Partial<Choices>} [borrowed] The link's settings, where they are not the player's.
 * @property {string} [from] The language that the link took the player away from.
 */
/** @typedef {Pick<State, "rows" | "struck" | "unconfirmed" | "doubts"> & Loan} Step */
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
const isStep = ({ rows, struck, doubts = [], borrowed = {} }) =>
  doubts.every(Array.isArray) &&
  struck.every(isFive) &&
  areChoices(borrowed) &&
  rows.every(([guess, colours]) => isFive(guess) && /^[GY-]{5}$/.test(colours));

/** @param {Choices & {games: Record<string, Timeline>, palettes?: Record<string, string>}} record */
const isWhole = (record) =>
  areChoices(record) &&
  Object.values(record.palettes ?? {}).every((palette) => areChoices({ palette })) &&
  Object.values(record.games).every(
    ({ done, undone }) => done.length && [...done, ...undone].every(isStep),
  );

/** @param {string} level */
const rankOf = (level) => SETTINGS.hints.indexOf(level);

export class Session {
  constructor() {
    const codes = Object.keys(SETTINGS.games);
    const wishes = [recall("helper", isWhole).game, speech];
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

  /** Whether this is Russian, and the player has never said which game's colours they have. */
  get mustAskThePalette() {
    return (
      this.game === "ru" && this.state.palette === "standard" && !recall("helper", isWhole).asked
    );
  }

  /** A tile that was made yellow to match «5 букв» was meant as the right place. @param {string} palette */
  answerThePalette(palette) {
    const { rows } = this.state;
    this.change({ palette });
    if (palette !== "5bukv" || rows.some(([, colours]) => colours.includes("G"))) return;
    this.goTo({ rows: rows.map(([guess, colours]) => [guess, colours.replaceAll("Y", "G")]) });
  }

  /** @returns {State} */
  current() {
    const { rows, struck, unconfirmed, doubts, borrowed } = this.step;
    return { game: this.game, ...this.choices, ...borrowed, rows, struck, unconfirmed, doubts };
  }

  /** Take up what is kept for a language. «5 букв» never follows to another one. @param {string} game */
  load(game) {
    const record = recall("helper", isWhole);
    const { hard = false, palette = "standard", hints = "all", games = {} } = record;
    const palettes = { ...record.palettes, [record.game]: palette };
    const usual = Object.values(palettes).findLast((each) => each !== "5bukv") ?? "standard";
    this.game = game;
    this.choices = { hard, hints, palette: palettes[game] ?? usual };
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
    const stale = Date.now() - this.timeline.at > STALE_MILLISECONDS;
    if (stale && isOver(this.state, SETTINGS.turns)) this.newGame();
  }

  /**
   * Go back to an address that this page wrote. What is kept is never older, unless nothing could
   * be kept. Returns whether the kept game is another. @param {Partial<State>} address
   */
  reopen(address) {
    const { game = this.game, rows = [], struck = [] } = address;
    this.load(game);
    if (this.timeline.at) return !this.isAt({ rows, struck });
    if (!recall("helper", isWhole).games) this.follow(address);
    return false;
  }

  /**
   * Show what a link has, one Undo away from the player's own game. Its settings are only borrowed,
   * and never raise the hint level. Returns whether it replaced anything. @param {Partial<State>} link
   */
  follow({ game = this.game, ...link }) {
    const from = game !== this.game && this.state.rows.length ? this.game : undefined;
    this.load(game);
    const { rows = this.state.rows, struck = this.state.struck } = link;
    const borrowed = this.toBorrow(link);
    const isSame = this.isAt({ rows, struck });
    if (isSame && JSON.stringify(borrowed) === JSON.stringify(this.step.borrowed ?? {}))
      return false;
    const replaces = Boolean(link.rows && (from || (!isSame && this.state.rows.length)));
    this.push({ rows, struck, borrowed, from: link.rows && from }, false);
    return replaces;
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

  /** @param {Partial<Step>} move */
  goTo(move) {
    const { rows, struck, unconfirmed, borrowed } = { ...this.step, ...move };
    const waits = (unconfirmed && rows.length === SETTINGS.turns) || undefined;
    const marked = move.doubts ?? rows.map(([guess]) => this.doubtsOf(guess));
    const doubts = marked.flat().length ? marked : undefined;
    const marks = JSON.stringify([this.step.unconfirmed, this.step.doubts]);
    if (this.isAt({ rows, struck }) && JSON.stringify([waits, doubts]) === marks) return;
    this.push({ rows, struck, unconfirmed: waits, doubts, borrowed });
  }

  /** A row keeps its doubts for as long as it has its guess. @param {string} guess */
  doubtsOf(guess) {
    const { rows, doubts = [] } = this.step;
    return doubts[rows.findIndex((row) => row[0] === guess)] ?? [];
  }

  newGame() {
    this.goTo({ rows: [], borrowed: undefined });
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
    if (this.game === "ru" && choices.palette) {
      keep("helper", { games: {}, ...recall("helper", isWhole), asked: true });
    }
    for (const { borrowed = {} } of [...this.timeline.done, ...this.timeline.undone]) {
      for (const name of CHOICES) if (name in choices) delete borrowed[name];
    }
    this.save();
  }

  /** The rows come along to another spelling of the same language. @param {string} game */
  switchGame(game) {
    const { rows, game: earlier } = this.state;
    this.load(game);
    this.save();
    const come = siblings(game).includes(earlier) && rows.every(([guess]) => isWord(guess, game));
    if (come && rows.length) {
      this.goTo({ rows: rows.map(([guess, colours]) => [spelt(guess, game), colours]) });
    }
  }

  undo() {
    const { done, undone } = this.timeline;
    const { from } = this.step;
    if (done.length > 1) undone.push(...done.splice(-1));
    this.save(!from);
    if (from && Object.hasOwn(SETTINGS.games, from)) this.load(from);
  }

  redo() {
    const { done, undone } = this.timeline;
    done.push(...undone.splice(-1));
    this.save();
  }

  /** Other languages' games are left as they are. A link does not change the player's language. */
  save(isOwn = true) {
    this.state = this.current();
    const record = recall("helper", isWhole);
    const games = { ...record.games, [this.game]: this.timeline };
    if (!isOwn && record.game) return keep("helper", { ...record, games });
    const palettes = { ...record.palettes };
    if (record.game) palettes[record.game] = record.palette;
    delete palettes[this.game];
    keep("helper", { game: this.game, ...this.choices, asked: record.asked, palettes, games });
  }
}

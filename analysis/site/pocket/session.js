/** The helper's games, one for each language, with their undo. Every change is kept at once. */

import { LENGTH, isOver } from "pocket/rules.js";
import { SETTINGS } from "pocket/settings.js";
import { isWord, siblings, spelt } from "pocket/spelling.js";
import { keep, recall } from "pocket/storage.js";
import { speech } from "pocket/texts.js";

/** @import { State } from "pocket/game.js" */
/** @typedef {Pick<State, "rows" | "struck" | "unconfirmed">} Step */
/** @typedef {{done: Step[], undone: Step[], at: number}} Timeline `at` is the time of its last change. */

const MOST_STEPS = 60;
const STALE_MILLISECONDS = 12 * 3600 * 1000;

/** @param {unknown} word */
const isFive = (word) => typeof word === "string" && word.length === LENGTH;

/** @param {Step} step */
const isStep = ({ rows, struck }) =>
  struck.every(isFive) &&
  rows.every(([guess, colours]) => isFive(guess) && /^[GY-]{5}$/.test(colours));

/** @param {State & {games: Record<string, Timeline>}} record */
const isWhole = ({ palette, hints, games }) =>
  Object.hasOwn(SETTINGS.palettes, palette) &&
  SETTINGS.hints.includes(hints) &&
  Object.values(games).every(
    ({ done, undone }) => done.length && [...done, ...undone].every(isStep),
  );

/** @param {string} game @returns {Timeline} */
const keptTimeline = (game) =>
  recall("helper", isWhole).games?.[game] ?? {
    done: [{ rows: [], struck: [] }],
    undone: [],
    at: 0,
  };

export class Session {
  constructor() {
    const { game, hard = false, palette = "standard", hints = "all" } = recall("helper", isWhole);
    const codes = Object.keys(SETTINGS.games);
    /** @type {string} */
    const first = [game, speech].find((code) => codes.includes(code)) ?? codes[0];
    this.settings = { game: first, hard, palette, hints };
    this.timeline = keptTimeline(first);
    /** A new object after every change. */
    this.state = this.current();
  }

  /** @returns {State} */
  current() {
    return { ...this.settings, ...this.timeline.done[this.timeline.done.length - 1] };
  }

  /** A game in the address wins, and the one that was kept is an Undo away. @param {Partial<State>} address */
  open({ rows, struck = [], ...settings }) {
    this.change(settings);
    const stale = Date.now() - this.timeline.at > STALE_MILLISECONDS;
    if (rows && !this.isAt({ rows, struck })) this.goTo({ rows, struck, unconfirmed: false });
    else if (!rows && stale && isOver(this.state, SETTINGS.turns)) this.goTo({ rows: [] });
  }

  /** @param {Step} step */
  isAt({ rows, struck }) {
    return JSON.stringify([rows, struck]) === JSON.stringify([this.state.rows, this.state.struck]);
  }

  /** @param {Partial<Step>} move */
  goTo(move) {
    const { rows, struck, unconfirmed } = { ...this.state, ...move };
    const waits = Boolean(unconfirmed) && rows.length === SETTINGS.turns;
    if (this.isAt({ rows, struck }) && waits === Boolean(this.state.unconfirmed)) return;
    const step = waits ? { rows, struck, unconfirmed } : { rows, struck };
    const done = [...this.timeline.done, step].slice(-MOST_STEPS);
    this.timeline = { done, undone: [], at: Date.now() };
    this.save();
  }

  /** @param {Partial<Omit<State, "rows" | "struck">>} settings */
  change(settings) {
    const { game = this.settings.game } = settings;
    if (game !== this.settings.game) this.timeline = keptTimeline(game);
    Object.assign(this.settings, settings);
    this.save();
  }

  /** The rows come along to another spelling of the same language. @param {string} game */
  switchGame(game) {
    const { rows, game: earlier } = this.state;
    this.change({ game });
    const come = siblings(game).includes(earlier) && rows.every(([guess]) => isWord(guess, game));
    if (come && rows.length) {
      this.goTo({ rows: rows.map(([guess, colours]) => [spelt(guess, game), colours]) });
    }
  }

  undo() {
    const { done, undone } = this.timeline;
    if (done.length > 1) undone.push(...done.splice(-1));
    this.save();
  }

  redo() {
    const { done, undone } = this.timeline;
    done.push(...undone.splice(-1));
    this.save();
  }

  /** Other languages' games are left as they are, since another tab may be playing one. */
  save() {
    this.state = this.current();
    const games = { ...recall("helper", isWhole).games, [this.settings.game]: this.timeline };
    keep("helper", { ...this.settings, games });
  }
}

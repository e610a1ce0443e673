/** A game against a secret word, as in analysis/wordle/playing/game.py. Every move is kept. */

import { LENGTH, Lexicon, feedback, hardModeFault, isOver, outcome } from "pocket/wordle/rules.js";
import { SETTINGS } from "pocket/page/settings.js";
import { shareText } from "pocket/wordle/shares.js";
import { readWord, shout, spelt } from "pocket/wordle/spelling.js";
import { keep, recall } from "pocket/page/storage.js";
import { Refusal } from "pocket/page/texts.js";
import { hardModeReason } from "pocket/page/view.js";

/** @import { Row } from "pocket/wordle/rules.js" */
/** @typedef {{guesses: string[], hints: number[], hard: boolean, relaxed: boolean}} Progress */
/**
 * @typedef {object} Puzzle
 * @property {string} key What its progress is kept under.
 * @property {string} game
 * @property {string} title
 * @property {string} answer
 * @property {string[]} words The guesses that are accepted, with the answer.
 * @property {string[]} offered Those that may be shown, in order.
 * @property {string} [clue]
 */

/** @param {Progress} progress */
const isProgress = ({ guesses, hints }) =>
  guesses.every((guess) => typeof guess === "string" && guess.length === LENGTH) &&
  hints.every((at) => Number.isInteger(at) && at >= 0 && at < LENGTH);

/** A friend's game is kept under its link's version and checksum, and so without the clue. @param {string} key */
export const withoutTheClue = (key) => key.replace(/^(own \w{9}).*/, "$1");

/** @returns {{games?: Record<string, Progress>, game?: string, palette?: string, hard?: boolean, relaxed?: boolean}} */
export function kept() {
  const record = recall("play", ({ games = {} }) => Object.values(games).every(isProgress));
  const games = Object.entries(record.games ?? {}).map(([key, x]) => [withoutTheClue(key), x]);
  return { ...record, games: Object.fromEntries(games) };
}

/** @param {ReturnType<typeof kept>} change */
export const remember = (change) => keep("play", { ...kept(), ...change });

/** @param {Progress} progress */
const isBegun = ({ guesses, hints }) => guesses.length + hints.length > 0;

/** The day of the puzzle that was played last in a language. @param {string} game */
export function lastDay(game) {
  const played = Object.entries(kept().games ?? {}).filter(([, progress]) => isBegun(progress));
  const keys = played.map(([key]) => key.split(" "));
  return keys.filter(([code]) => code === game).at(-1)?.[1];
}

export class SecretGame {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    /** Made at the first guess, so that the page is ready sooner. @type {Lexicon | undefined} */
    this.lexicon = undefined;
  }

  /** Read afresh each time, since another tab may have moved. Until it is begun, a game has the player's rules. @returns {Progress} */
  get progress() {
    const record = kept();
    const blank = { guesses: [], hints: [], hard: false, relaxed: false };
    const stored = record.games?.[this.puzzle.key] ?? blank;
    const { hard = stored.hard, relaxed = stored.relaxed } = record;
    return isBegun(stored) ? stored : { ...stored, hard, relaxed };
  }

  /** Whether this game goes on under other rules than the player has chosen since. */
  get hasOtherRules() {
    const { progress } = this;
    const { hard = progress.hard, relaxed = progress.relaxed } = kept();
    return !this.over && (hard !== progress.hard || relaxed !== progress.relaxed);
  }

  /** @param {Partial<Progress>} change */
  update(change) {
    const games = { ...kept().games };
    delete games[this.puzzle.key]; // So that the game played last is the last one kept.
    remember({ games: { ...games, [this.puzzle.key]: { ...this.progress, ...change } } });
  }

  /** @returns {Row[]} */
  get rows() {
    return this.progress.guesses.map((guess) => [guess, feedback(guess, this.puzzle.answer)]);
  }

  get won() {
    return outcome(this, SETTINGS.turns) === "won";
  }

  get over() {
    return isOver(this, SETTINGS.turns);
  }

  get inProgress() {
    return !this.over && isBegun(this.progress);
  }

  /** How many words fit both the colours and the hints. */
  get wordsLeft() {
    const { words, game, answer } = this.puzzle;
    const { guesses, hints } = this.progress;
    const hasTheHints = (/** @type {string} */ word) =>
      hints.every((at) => word[at] === answer[at]);
    if (!guesses.length) return words.filter(hasTheHints).length;
    this.lexicon ??= new Lexicon(words, SETTINGS.games[game].alphabet);
    return this.lexicon.fitting(this.rows).filter((at) => hasTheHints(words[at])).length;
  }

  /** A refused word costs no turn. @param {string} typed */
  guess(typed) {
    const { guesses, hard, relaxed } = this.progress;
    if (this.over) throw new Refusal("error.over");
    if (!typed.trim()) throw new Refusal("error.empty");
    const guess = readWord(typed, this.puzzle.game);
    const word = shout(guess, this.puzzle.game);
    if (guesses.includes(guess)) throw new Refusal("error.repeated", { word });
    if (!relaxed && !this.puzzle.words.includes(guess))
      throw new Refusal("error.unlisted", { word });
    const fault = hard && hardModeFault(guess, this.rows);
    if (fault) throw new Error(hardModeReason(guess, fault));
    this.update({ guesses: [...guesses, guess] });
  }

  /** Give away one more place, but never the last that is unknown. */
  hint() {
    const { hints } = this.progress;
    if (this.over) throw new Refusal("error.over");
    const unknown = [...Array(LENGTH).keys()].filter(
      (at) => !hints.includes(at) && this.rows.every(([, colours]) => colours[at] !== "G"),
    );
    if (unknown.length < 2) throw new Refusal("error.hints");
    this.update({ hints: [...hints, unknown[0]] });
  }

  /** The share text says "hard" only of a whole game. @param {boolean} hard */
  setHard(hard) {
    if (this.rows.length) return;
    this.update({ hard });
    remember({ hard });
  }

  /** @param {boolean} relaxed Whether unlisted words are allowed. */
  setRelaxed(relaxed) {
    this.update({ relaxed });
    remember({ relaxed });
  }

  /** The words that start so, where . _ and ? are any letter. @param {string} typed */
  wordsLike(typed) {
    const start = [...spelt(typed, this.puzzle.game).trim()];
    return this.puzzle.offered.filter((word) =>
      start.every((x, at) => at < LENGTH && (x === word[at] || "._?".includes(x))),
    );
  }

  /** The words like the longest start of this text that has any. @param {string} typed */
  nearestWords(typed) {
    let start = spelt(typed, this.puzzle.game)
      .trim()
      .slice(0, LENGTH + 1);
    while (start.length > 1 && !this.wordsLike(start).length) start = start.slice(0, -1);
    return { start, words: this.wordsLike(start) };
  }

  /** In English for everyone, so that a chat's results can be read. @param {string} palette */
  share(palette) {
    const { guesses, hints, hard } = this.progress;
    const score = `${this.won ? guesses.length : "X"}/${SETTINGS.turns}${hard ? "*" : ""}`;
    const unlisted = guesses.some((guess) => !this.puzzle.words.includes(guess));
    const help = (unlisted ? " (relaxed)" : "") + " 💡".repeat(hints.length);
    const colours = this.rows.map((row) => row[1]);
    return shareText(`${this.puzzle.title} ${score}${help}`, colours, palette);
  }
}

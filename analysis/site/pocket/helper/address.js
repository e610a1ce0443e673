/** The helper's game, written after the # of its address. */

import { LENGTH } from "pocket/wordle/rules.js";
import { SETTINGS } from "pocket/page/settings.js";
import { asColours, readWord, short } from "pocket/wordle/spelling.js";
import { Refusal } from "pocket/page/texts.js";

/** @import { Session, Step } from "pocket/helper/session.js" */
/** @import { State } from "pocket/wordle/game.js" */
/** @typedef {Partial<State> & Pick<Step, "question">} Address */

const LONGEST = 20_000;
const QUESTIONS = /** @type {const} */ (["won", "answer"]);

/** Without rows it has no settings, so that a bookmark does not bring back old ones. @param {Session} session */
export function toAddress({ state, step }) {
  const { game, rows, struck, hard, palette, hints } = state;
  // Digits, since a chat app may leave a closing dash out of a link.
  const digits = rows.map(
    ([guess, colours]) => guess + colours.replace(/./g, (x) => `${"-YG".indexOf(x)}`),
  );
  const parts = {
    game,
    rows: digits.join("."),
    ask: step.question ?? (step.unconfirmed ? "colours" : ""),
    struck: struck.join("."),
    ...(rows.length ? { hard: hard ? "1" : "", palette, hints } : {}),
  };
  return `#${new URLSearchParams(Object.entries(parts).filter(([, value]) => value))}`;
}

/** The parts that an address names. Its words imply a language, and its rows a mode. @param {string} hash @returns {Address} */
export function fromAddress(hash) {
  if (hash.length > LONGEST) throw new Refusal("address.long");
  const given = new URLSearchParams(hash.slice(1));
  /** @param {string} name @param {string[]} choices */
  const choice = (name, choices, usual = choices[0]) => {
    const value = given.get(name) ?? usual;
    if (choices.includes(value)) return value;
    throw new Refusal("address.part", { text: short(`${name}=${value}`) });
  };
  /** @param {string} name */
  const list = (name) => given.get(name)?.split(".") ?? [];
  const game = choice("game", Object.keys(SETTINGS.games));
  /** @type {State} */
  const state = {
    game,
    rows: list("rows").map((row) => {
      const colours = asColours(row.slice(LENGTH), "standard");
      if (colours?.length !== LENGTH) throw new Refusal("address.row", { text: short(row) });
      return [readWord(row.slice(0, LENGTH), game), colours];
    }),
    struck: list("struck").map((word) => readWord(word, game)),
    hard: choice("hard", ["0", "1"]) === "1",
    palette: choice("palette", Object.keys(SETTINGS.palettes)),
    hints: choice("hints", SETTINGS.hints, "all"),
  };
  const ask = choice(
    "ask",
    state.rows.length === SETTINGS.turns ? ["", ...QUESTIONS, "colours"] : [""],
  );
  const odd = [...given.keys()].find((name) => name !== "ask" && !Object.hasOwn(state, name));
  if (odd !== undefined) throw new Refusal("address.part", { text: short(odd) });
  if (state.rows.length > SETTINGS.mostRows) throw new Refusal("address.long");
  const implied = given.has("rows") ? ["game", "hard"] : given.has("struck") ? ["game"] : [];
  const isNamed = (/** @type {string} */ name) => given.has(name) || implied.includes(name);
  const named = Object.fromEntries(Object.entries(state).filter(([name]) => isNamed(name)));
  return ask ? { ...named, unconfirmed: true, question: QUESTIONS.find((x) => x === ask) } : named;
}

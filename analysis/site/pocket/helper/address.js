/** The helper's game, written after the # of its address. */

import { LENGTH } from "pocket/wordle/rules.js";
import { SETTINGS } from "pocket/page/settings.js";
import { asColours, readWord, short } from "pocket/wordle/spelling.js";
import { Refusal } from "pocket/page/texts.js";

/** @import { State } from "pocket/wordle/game.js" */

const LONGEST = 20_000;

/** Without rows it has no settings, so that a bookmark does not bring back old ones. @param {State} state */
export function toAddress({ game, rows, struck, hard, palette, hints }) {
  // Digits, since a chat app may leave a closing dash out of a link.
  const digits = rows.map(
    ([guess, colours]) => guess + colours.replace(/./g, (x) => `${"-YG".indexOf(x)}`),
  );
  const parts = {
    game,
    rows: digits.join("."),
    struck: struck.join("."),
    ...(rows.length ? { hard: hard ? "1" : "", palette, hints } : {}),
  };
  return `#${new URLSearchParams(Object.entries(parts).filter(([, value]) => value))}`;
}

/** The parts that an address names. Its words imply a language, and its rows a mode. @param {string} hash @returns {Partial<State>} */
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
  const odd = [...given.keys()].find((name) => !Object.hasOwn(state, name));
  if (odd !== undefined) throw new Refusal("address.part", { text: short(odd) });
  if (state.rows.length > SETTINGS.mostRows) throw new Refusal("address.long");
  const implied = given.has("rows") ? ["game", "hard"] : given.has("struck") ? ["game"] : [];
  const isNamed = (/** @type {string} */ name) => given.has(name) || implied.includes(name);
  return Object.fromEntries(Object.entries(state).filter(([name]) => isNamed(name)));
}

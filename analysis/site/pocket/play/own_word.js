/** A link that sets a word of your own. It is scrambled against a glance, not against a programmer. */

import { SETTINGS } from "pocket/page/settings.js";
import { shake } from "pocket/play/shake.js";
import { isWord } from "pocket/wordle/spelling.js";
import { Refusal } from "pocket/page/texts.js";

/** @typedef {{game: string, word: string, clue: string}} OwnWord */

export const LONGEST_CLUE = 140;
const LINK = /^1([0-9a-f]{8})((?:[0-9a-f]{2}){1,1200})$/;

/** @param {number} value @param {number} digits */
const hex = (value, digits) => value.toString(16).padStart(digits, "0");

/** It is both the checksum and the key. @param {string} text */
const sealOf = (text) => hex(shake(text, 1)[0], 8);

/** Twice gives the bytes back. @param {Uint8Array} bytes @param {string} seal */
function scrambled(bytes, seal) {
  const mask = shake(seal, bytes.length);
  return bytes.map((byte, at) => byte ^ mask[at]);
}

/** @param {OwnWord} own */
export function toLink({ game, word, clue }) {
  if (clue.length > LONGEST_CLUE) throw new Refusal("error.clue", { most: LONGEST_CLUE });
  // With a random part, so that the same word never gives the same link.
  const salt = crypto.getRandomValues(new Uint16Array(1))[0];
  const text = JSON.stringify([game, word, clue, salt]);
  const seal = sealOf(text);
  const bytes = scrambled(new TextEncoder().encode(text), seal);
  return `1${seal}${Array.from(bytes, (byte) => hex(byte, 2)).join("")}`;
}

/** @param {string} link @returns {OwnWord} */
export function fromLink(link) {
  const [, seal = "", digits = ""] = link.match(LINK) ?? [];
  const bytes = Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  const text = new TextDecoder().decode(scrambled(bytes, seal));
  if (sealOf(text) !== seal) throw new Refusal("error.link");
  const [game, word, clue] = JSON.parse(text);
  if (!Object.hasOwn(SETTINGS.games, game) || !isWord(word, game)) throw new Refusal("error.link");
  return { game, word, clue: String(clue) };
}

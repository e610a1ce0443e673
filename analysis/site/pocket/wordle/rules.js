/** Colours and hard mode. A word is five letters, and a row of colours is a string like "GY--G". */

/** @typedef {[guess: string, colours: string]} Row */

export const LENGTH = 5;
export const SOLVED = "GGGGG";
export const CODES = 3 ** LENGTH;

/** @param {number} bits @returns {number} */
const countBits = (bits) => (bits ? 1 + countBits(bits & (bits - 1)) : 0);

/**
 * What a tile adds to its row's code, by its place and by where the guess and the answer have its
 * letter, as bits. Greens use the answer's copies first, and then yellows do, from the left.
 */
const TILE = Uint8Array.from({ length: LENGTH << 10 }, (_, index) => {
  const [place, guess, answer] = [index >> 10, (index >> 5) & 31, index & 31];
  const yellow = countBits(guess & ~answer & ((1 << place) - 1)) < countBits(answer & ~guess);
  return 3 ** place * ((answer >> place) & 1 ? 2 : Number(yellow));
});

/** Words, held so that a guess can be coloured against many of them quickly. */
export class Lexicon {
  /** @param {string[]} words @param {string} alphabet */
  constructor(words, alphabet) {
    this.words = words;
    this.every = words.map((_, at) => at);
    this.numbers = new Map([...alphabet].map((letter, number) => [letter, number]));
    this.places = new Uint8Array(words.length << 6);
    this.spellings = words.map((word, at) => {
      const spelling = this.spell(word);
      for (let place = 0; place < LENGTH; place++) {
        this.places[(at << 6) + (spelling[place] & 63)] |= 1 << place;
      }
      return spelling;
    });
  }

  /** For each tile, its row of `TILE` and its letter, in one number. @param {string} word */
  spell(word) {
    const spelling = [];
    for (let place = 0; place < LENGTH; place++) {
      let places = 0;
      for (let at = 0; at < LENGTH; at++) places |= Number(word[at] === word[place]) << at;
      spelling.push((((place << 10) | (places << 5)) << 6) | (this.numbers.get(word[place]) ?? 63));
    }
    return spelling;
  }

  /**
   * Write into `codes` the colours that a spelt guess gets from each of these words, in base 3.
   * @param {number[]} guess @param {number[]} words @param {Uint8Array} codes
   */
  colour(guess, words, codes) {
    const { places } = this;
    const a = guess[0],
      b = guess[1],
      c = guess[2],
      d = guess[3],
      e = guess[4];
    for (let at = 0; at < words.length; at++) {
      const word = words[at] << 6;
      codes[at] =
        TILE[(a >> 6) + places[word + (a & 63)]] +
        TILE[(b >> 6) + places[word + (b & 63)]] +
        TILE[(c >> 6) + places[word + (c & 63)]] +
        TILE[(d >> 6) + places[word + (d & 63)]] +
        TILE[(e >> 6) + places[word + (e & 63)]];
    }
    return codes;
  }

  /** The numbers of the words that would give these rows. @param {Row[]} rows */
  fitting(rows) {
    let left = this.every;
    for (const [guess, colours] of rows) {
      const codes = this.colour(this.spell(guess), left, new Uint8Array(left.length));
      const wanted = codeOf(colours);
      const kept = [];
      for (let at = codes.indexOf(wanted); at >= 0; at = codes.indexOf(wanted, at + 1))
        kept.push(left[at]);
      left = kept;
    }
    return left;
  }
}

/** @param {string} colours */
export const codeOf = (colours) =>
  [...colours].reduceRight((code, x) => 3 * code + "-YG".indexOf(x), 0);

/** @param {number} code */
export function coloursOf(code) {
  return Array.from({ length: LENGTH }, (_, at) => "-YG"[Math.floor(code / 3 ** at) % 3]).join("");
}

/** How many of this letter a row shows the answer to have. @param {Row} row @param {string} letter */
function revealed([guess, colours], letter) {
  return [...guess].filter((x, at) => x === letter && colours[at] !== "-").length;
}

/**
 * Hard mode's test of a word: greens stay in place, and every revealed letter is used again.
 * @param {Row} row @returns {(word: string) => boolean}
 */
export function hardMode(row) {
  const [guess, colours] = row;
  const shown = [...guess].flatMap((letter, at) =>
    colours[at] === "-" ? [] : [{ letter, at, least: revealed(row, letter) }],
  );
  return (word) =>
    shown.every(
      ({ letter, at, least }) =>
        (colours[at] === "G" ? word[at] === letter : word.includes(letter)) &&
        (least === 1 || word.split(letter).length > least),
    );
}

/** The dullest colours that a guess can have after these rows. @param {string} guess @param {Row[]} rows */
export function likelyColours(guess, rows) {
  /** @type {string[]} */
  const colours = [...guess].map((letter, at) =>
    rows.some((row) => row[0][at] === letter && row[1][at] === "G") ? "G" : "-",
  );
  [...guess].forEach((letter, at) => {
    const shown = revealed([guess, colours.join("")], letter);
    if (colours[at] === "-" && rows.some((row) => revealed(row, letter) > shown)) colours[at] = "Y";
  });
  return colours.join("");
}

/** @param {string} guess @param {string} answer */
export function feedback(guess, answer) {
  const lexicon = new Lexicon([answer], [...new Set(answer)].join(""));
  return coloursOf(lexicon.colour(lexicon.spell(guess), [0], new Uint8Array(1))[0]);
}

/** The rows up to the first that wins. @param {Row[]} rows */
export function played(rows) {
  const win = rows.findIndex(([, colours]) => colours === SOLVED);
  return win < 0 ? rows : rows.slice(0, win + 1);
}

/**
 * Whether the last turn was entered without colours, and may yet prove to be the win.
 * @param {{rows: Row[], unconfirmed?: boolean}} step @param {number} turns
 */
export const awaitsColours = ({ rows, unconfirmed }, turns) =>
  Boolean(unconfirmed) && rows.length === turns && rows.every((row) => row[1] !== SOLVED);

/**
 * How a game stands, as in analysis/wordle/playing/outcomes.py. A word found too late is no win.
 * @param {{rows: Row[], unconfirmed?: boolean}} step @param {number} turns
 * @returns {"won" | "lost" | "unfinished"}
 */
export function outcome(step, turns) {
  if (step.rows.slice(0, turns).some(([, colours]) => colours === SOLVED)) return "won";
  return step.rows.length >= turns && !awaitsColours(step, turns) ? "lost" : "unfinished";
}

/** @param {{rows: Row[], unconfirmed?: boolean}} step @param {number} turns */
export const isOver = (step, turns) => outcome(step, turns) !== "unfinished";

/**
 * What hard mode misses in a guess: a letter in its `place` (from 1), or `n` of it anywhere.
 * @param {string} guess @param {Row[]} rows
 */
export function hardModeFault(guess, rows) {
  for (const [earlier, colours] of rows) {
    const at = [...colours].findIndex((colour, at) => colour === "G" && guess[at] !== earlier[at]);
    if (at >= 0) return { letter: earlier[at], place: at + 1, n: 1 };
  }
  for (const row of rows) {
    const letter = [...row[0]].find((x) => guess.split(x).length <= revealed(row, x));
    if (letter) return { letter, place: 0, n: revealed(row, letter) };
  }
  return null;
}

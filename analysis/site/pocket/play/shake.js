/** SHAKE-256 (FIPS 202), which browsers lack. A lane of 64 bits is two numbers, the low one first. */

const RATE = 34;
const ROUNDS = 24;
const CONSTANTS = new Int32Array(2 * ROUNDS);
/** For each lane, where it goes and how far it turns. */
const DESTINATION = new Uint8Array(25);
const TURN = new Uint8Array(25);

for (let step = 0, x = 1, y = 0, register = 1; step < ROUNDS; step++) {
  const lane = x + 5 * y;
  [x, y] = [y, (2 * x + 3 * y) % 5];
  DESTINATION[lane] = 2 * (x + 5 * y);
  TURN[lane] = (((step + 1) * (step + 2)) / 2) % 64;
  for (let power = 0; power < 7; power++) {
    const bit = (1 << power) - 1;
    CONSTANTS[2 * step + (bit >> 5)] |= (register & 1) << (bit & 31);
    register = ((register << 1) ^ ((register >> 7) * 0x71)) & 255;
  }
}

const HALVES = [...Array(50).keys()];

/** Half `at` of a lane that is turned left, in the variables of this name. @param {string} name @param {number} at @param {number} turn */
function turned(name, at, turn) {
  const own = at ^ (turn >> 5); // Half a turn swaps the halves.
  const bits = turn & 31;
  return bits ? `(${name}${own} << ${bits} | ${name}${own ^ 1} >>> ${32 - bits})` : `${name}${own}`;
}

/** Half `at` of the lane so many steps further along its row. @param {number} at @param {number} steps */
const along = (at, steps) => at - (at % 10) + ((at + 2 * steps) % 10);

/** One round, on the state `a`: the columns' parities `c` are mixed in, and the lanes move to `b`. */
const ROUND = [
  ...HALVES.slice(0, 10).map(
    (x) => `const c${x} = a${x} ^ a${x + 10} ^ a${x + 20} ^ a${x + 30} ^ a${x + 40}`,
  ),
  ...HALVES.slice(0, 10).map(
    (x) => `const d${x} = c${along(x, 4)} ^ ${turned("c", along(x, 1), 1)}`,
  ),
  ...HALVES.map((at) => `a${at} ^= d${at % 10}`),
  ...HALVES.map(
    (at) => `const b${DESTINATION[at >> 1] + (at & 1)} = ${turned("a", at, TURN[at >> 1])}`,
  ),
  ...HALVES.map((at) => `a${at} = b${at} ^ (~b${along(at, 1)} & b${along(at, 2)})`),
  "a0 ^= constants[2 * round]",
  "a1 ^= constants[2 * round + 1]",
];

/** Written out step by step, which is several times quicker than loops. A puzzle takes 20,000. */
const permute = new Function(
  "constants",
  "state",
  `let ${HALVES.map((at) => `a${at} = state[${at}]`)};
  for (let round = 0; round < ${ROUNDS}; round++) { ${ROUND.join(";")} }
  ${HALVES.map((at) => `state[${at}] = a${at}`)};`,
).bind(null, CONSTANTS);

/** The first `count` numbers of 32 bits in the hash of a text. @param {string} text @param {number} count */
export function shake(text, count) {
  const state = new Int32Array(50);
  const bytes = [...new TextEncoder().encode(text), 0x1f];
  bytes.forEach((byte, at) => {
    if (at && at % (4 * RATE) === 0) permute(state);
    state[(at >> 2) % RATE] ^= byte << (8 * (at % 4));
  });
  state[RATE - 1] ^= 1 << 31;
  const hash = new Uint32Array(count);
  const output = state.subarray(0, RATE);
  for (let at = 0; at < count; at += RATE) {
    permute(state);
    hash.set(at + RATE > count ? output.subarray(0, count - at) : output, at);
  }
  return hash;
}

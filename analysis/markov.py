"""A Markov chain over letters, which invents words."""

import hashlib
import math
from collections import Counter, defaultdict
from functools import cached_property
from numbers import Integral
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError, argument_error
from analysis.words import Words, as_list, distinct, encode, normalise
from analysis.words.tables import code_points, letters_in

START, END = "⟨", "⟩"
MAX_ORDER = 4
MAX_LENGTH = 50
MAX_WORDS = 5_000_000
_MAX_CELLS = 30_000_000
_CHUNK_CELLS = 2_000_000


class MarkovChain:
    """A model of spelling, in which each letter depends on the `order` symbols before it.

    It is trained on `words`, each of which is padded with ⟨ at its start and ends in ⟩.

    >>> chain = MarkovChain(["bat", "bad", "cat"], order=1)
    >>> chain.probability("cad"), chain.count(3), chain.generate(1, length=3, seed=0)
    (0.1111111111111111, 1, ['cad'])
    """

    def __init__(self, words: Words, order: int = 2) -> None:
        self.order = checks.whole_number("order", order, 1, MAX_ORDER)
        self.words = distinct(words)
        self.alphabet = letters_in(self.words)
        if START in self.alphabet or END in self.alphabet:
            raise InputError(
                f"{START} and {END} mark the ends of a word. Remove them from the list."
            )
        self.counts = _follower_counts(self.words, self.order)
        """For each context, how often each symbol came next."""
        if (cells := len(self.counts) * len(self.alphabet)) > _MAX_CELLS:
            raise InputError(
                f"The chain needs a table of {cells:,} cells; the limit is {_MAX_CELLS:,}. "
                "Use a lower order or fewer words.",
                option="order",
            )

    def __repr__(self) -> str:
        return f"MarkovChain({len(self.words):,} words, order={self.order})"

    def transitions(self) -> pd.DataFrame:
        """Return a table of the chance of each next symbol (columns) in each context (rows)."""
        return pd.DataFrame(
            self._table[0].copy(),
            index=pd.Index(list(self.counts), name="context"),
            columns=pd.Index([*self.alphabet, END], name="next"),
        )

    def probability(self, word: str) -> float:
        """Return the chance that the chain, left to run, writes exactly this word."""
        steps = ((self.counts.get(context), symbol) for context, symbol in self._steps(word))
        return math.prod(seen[symbol] / seen.total() if seen else 0.0 for seen, symbol in steps)

    def length_probability(self, length: int) -> float:
        """Return the chance that the chain, left to run, writes a word of this length."""
        return float(self._finishing(self._allowed(length, ""))[-1][self._start])

    def score(self, word: str) -> float:
        """Return how word-like a string is, as its mean log₂ probability per symbol. 0 is best.

        Shorter contexts are mixed in (Witten-Bell smoothing), so a step that the chain has never
        seen is unlikely but not impossible.
        """
        bits = []
        for context, symbol in self._steps(word):
            chance = 1 / (len(self.alphabet) + 2)
            for size, counts in enumerate(self._all_orders):
                if seen := counts.get(context[self.order - size :]):
                    chance = (seen[symbol] + len(seen) * chance) / (seen.total() + len(seen))
            bits.append(math.log2(chance))
        return sum(bits) / len(bits)

    def count(self, length: int = 5, *, exclude: Words = (), prefix: str = "") -> int:
        """Return exactly how many words `generate` can make with this `exclude` and `prefix`."""
        allowed = self._allowed(length, prefix)
        return self._paths(allowed) - len(self._banned(allowed, exclude))

    def generate(
        self, n: int, *, length: int = 5, seed: int | str, exclude: Words = (), prefix: str = ""
    ) -> list[str]:
        """Return a list of `n` new words of this length, drawn from the chain's distribution.

        Each starts with `prefix`. None is repeated, is a training word or is in `exclude`, but
        nothing else is filtered out. The same `seed` gives the same words.
        """
        n = checks.whole_number("n", n, 0)
        allowed, random = self._allowed(length, prefix), _generator(seed)
        banned = self._banned(allowed, exclude)
        if n > (possible := self._paths(allowed) - len(banned)):
            raise InputError(
                f"`n` is {n:,}, but the chain can make only {possible:,} such words. "
                "Ask for fewer, or use a lower `order`."
            )
        if n > MAX_WORDS:
            raise InputError(f"`n` is {n:,}; the limit is {MAX_WORDS:,}. Ask for fewer.")
        drawn = self._draw(n + len(banned), allowed, random) if n else []
        return [word for word in drawn if word not in banned][:n]

    def _draw(self, n: int, allowed: NDArray[np.bool_], random: np.random.Generator) -> list[str]:
        """Sampling without replacement, as a race in which the first `n` words to arrive win.

        A word arrives after an exponential time whose rate is its probability. A prefix arrives
        with its first word, so only the first `n` prefixes of each length need extending.
        """
        chances, after = self._table
        finishing = self._finishing(allowed[1:])
        states, masses, times = np.array([self._start]), np.ones(1), np.zeros(1)
        spelt = np.empty((1, 0), np.uint32)
        for letters in allowed:
            step, width = chances[:, :-1] * letters, len(self.alphabet)
            rates = step * finishing.pop()[after]
            winners, arrivals = np.empty(0, np.int64), np.empty(0)
            for low in range(0, len(states), chunk := max(1, _CHUNK_CELLS // width)):
                parents, letter = np.nonzero(rates[states[low : low + chunk]])
                firsts, parents = np.flatnonzero(np.diff(parents, prepend=-1)), parents + low
                waits = random.standard_exponential(len(parents))
                waits /= masses[parents] * rates[states[parents], letter]
                waits -= np.minimum.reduceat(waits, firsts)[parents - low]
                winners = np.concatenate([winners, parents * width + letter])
                arrivals = np.concatenate([arrivals, times[parents] + waits])
                if len(winners) > n:
                    first = np.sort(np.argpartition(arrivals, n)[:n])
                    winners, arrivals = winners[first], arrivals[first]
            parents, letter = np.divmod(winners, width)
            spelt = np.column_stack([spelt[parents], code_points(self.alphabet)[letter]])
            masses, times = masses[parents] * step[states[parents], letter], arrivals
            states = after[states[parents], letter]
        words: list[str] = spelt[np.argsort(times)].view(f"<U{len(allowed)}")[:, 0].tolist()
        return words

    def _finishing(self, allowed: NDArray[np.bool_]) -> list[NDArray[np.float64]]:
        """For each k: every context's chance of writing the last k letters and then ending."""
        chances, after = self._table
        finishing = [chances[:, -1]]
        for letters in allowed[::-1]:
            finishing.append((chances[:, :-1] * letters * finishing[-1][after]).sum(axis=1))
        return finishing

    def _paths(self, allowed: NDArray[np.bool_]) -> int:
        chances, after = self._table
        fits_64_bits = len(self.alphabet) ** len(allowed) < 2**63
        ways: NDArray[Any] = (
            (chances[:, -1] > 0).astype(int).astype(int if fits_64_bits else object)
        )
        for letters in allowed[::-1]:
            ways = np.where((chances[:, :-1] > 0) & letters, ways[after], 0).sum(axis=1)
        return int(ways[self._start])

    def _banned(self, allowed: NDArray[np.bool_], exclude: Words) -> set[str]:
        """The training and excluded words that the chain could otherwise make."""
        chances, after = self._table
        words = [
            word for word in self.words + as_list(exclude, "exclude") if len(word) == len(allowed)
        ]
        states, possible = np.full(len(words), self._start), np.ones(len(words), bool)
        for letters, column in zip(allowed, encode(words, self.alphabet).T):
            possible &= np.append(letters, False)[column] & (chances[states, column] > 0)
            states = after[states, np.where(possible, column, 0)]
        return {word for word, can in zip(words, possible & (chances[states, -1] > 0)) if can}

    def _allowed(self, length: int, prefix: str) -> NDArray[np.bool_]:
        """`[position, letter]`: whether the prefix lets the letter stand there."""
        length = checks.whole_number("length", length, 1, MAX_LENGTH)
        prefix = normalise(checks.text("prefix", prefix)).strip()
        if len(prefix) > length:
            raise argument_error(
                "prefix", f"has {len(prefix)} letters, more than the length {length}.", "The start"
            )
        allowed = np.ones((length, len(self.alphabet)), bool)
        allowed[: len(prefix)] = code_points(prefix)[:, None] == code_points(self.alphabet)
        return allowed

    def _steps(self, word: str) -> list[tuple[str, str]]:
        padded = START * self.order + normalise(checks.text("word", word)) + END
        return [(padded[at - self.order : at], padded[at]) for at in range(self.order, len(padded))]

    @cached_property
    def _all_orders(self) -> list[dict[str, Counter[str]]]:
        return [*(_follower_counts(self.words, size) for size in range(self.order)), self.counts]

    @cached_property
    def _start(self) -> int:
        return list(self.counts).index(START * self.order)

    @cached_property
    def _table(self) -> tuple[NDArray[np.float64], NDArray[np.int32]]:
        """`[context, symbol]`: the probability, and for a letter the context that it leads to."""
        row = {context: at for at, context in enumerate(self.counts)}
        column = {symbol: at for at, symbol in enumerate(self.alphabet + END)}
        counts, after = (
            np.zeros((len(row), len(column))),
            np.zeros((len(row), len(column)), np.int32),
        )
        for context, seen in self.counts.items():
            for symbol, count in seen.items():
                counts[row[context], column[symbol]] = count
                after[row[context], column[symbol]] = row.get(context[1:] + symbol, 0)
        return counts / counts.sum(axis=1, keepdims=True), after[:, :-1]


def _follower_counts(words: list[str], order: int) -> dict[str, Counter[str]]:
    text = START * order + (END + START * order).join(words) + END
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for symbols, count in Counter(zip(*(text[at:] for at in range(order + 1)))).items():
        if symbols[-1] != START:
            counts["".join(symbols[:-1])][symbols[-1]] = count
    return dict(sorted(counts.items(), key=lambda item: item[0].replace(START, "\0")))


def _generator(seed: int | str) -> np.random.Generator:
    if not isinstance(seed, Integral | str):
        raise InputError(f"`seed` must be a whole number or a string, not {checks.shown(seed)}.")
    return np.random.default_rng(int.from_bytes(hashlib.sha256(str(seed).encode()).digest()))

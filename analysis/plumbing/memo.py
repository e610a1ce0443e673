"""The table in which an exact search remembers the sets of words that it has solved."""

from typing import NamedTuple

import numpy as np

from analysis.plumbing.compiled import Array, kernel

Key = tuple[int, int]
NO_MOVE = -1


class Memo(NamedTuple):
    """What a search has learnt about sets of words. A set's key is a sum over its words."""

    word_keys: Array
    entries: Array
    """Rows of two keys, a lower bound, and the best move if that bound is exact."""


def new_memo(words: int, bits: int) -> Memo:
    word_keys = np.random.default_rng(0).integers(-(2**63), 2**63, (words, 2))
    return Memo(word_keys, np.zeros((1 << bits, 4), np.int64))


@kernel
def key_of(memo: Memo, words: Array, left: int) -> Key:
    """128 bits for these words with this many turns or lives left."""
    first, second = left * 0x2545F4914F6CDD1D, left * 0x1B873593CC9E2D51
    for word in words:
        first += memo.word_keys[word, 0]
        second += memo.word_keys[word, 1]
    return first, second


@kernel
def recall(memo: Memo, key: Key) -> tuple[int, int]:
    """A lower bound, which is 0 for a new set, and the best move or NO_MOVE."""
    first, second, lower, move = memo.entries[(key[0] >> 24) & (len(memo.entries) - 1)]
    seal = _seal(lower, move)
    return (lower, move) if (first ^ seal, second ^ seal) == key else (0, NO_MOVE)


@kernel
def remember(memo: Memo, key: Key, lower: int, move: int) -> None:
    entry, seal = memo.entries[(key[0] >> 24) & (len(memo.entries) - 1)], _seal(lower, move)
    entry[0], entry[1], entry[2], entry[3] = key[0] ^ seal, key[1] ^ seal, lower, move


@kernel
def _seal(lower: int, move: int) -> int:
    """Mixed into both keys, so threads need no lock: a half-written entry matches no set."""
    return lower * 0x2545F4914F6CDD1D + move

"""What each letter reveals of many words at once, as numbers."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from analysis.hangman.rules import SHOWN, letters_of, reveal
from analysis.hangman.solvers.kernels.groups import number_reveals
from analysis.plumbing.compiled import Array
from analysis.plumbing.errors import InputError
from analysis.plumbing.memo import NO_MOVE
from analysis.words import alphabet_of
from analysis.words.spelling import MAX_WORD_LENGTH
from analysis.words.tables import letter_numbers, letters_in

MAX_CELLS = 100_000_000
MAX_LETTERS = 1000


class Spelt(NamedTuple):
    """A list of words as one run of letter numbers."""

    words: list[str]
    alphabet: str
    letters: Array
    starts: Array
    lengths: Array
    shapes: Array
    """The same for words whose boards start alike: their length, and their hyphens and spaces."""

    def by_shape(self) -> list[Array]:
        return [np.flatnonzero(self.shapes == n) for n in np.flatnonzero(np.bincount(self.shapes))]

    def spellings(self, rows: Array) -> Array:
        """`[word, position]` for rows of one length."""
        places: Array = self.starts[rows, None] + np.arange(self.lengths[rows[0]])
        return self.letters[places]

    def reveals(self, rows: Array) -> Array:
        """`[word, letter]`: 0 for a miss, else a number that stands for the positions revealed."""
        reveals = np.zeros((len(rows), len(self.alphabet)), np.int32)
        number_reveals(self.letters, self.starts[rows], self.lengths[rows], reveals)
        return reveals


def spell(words: list[str], more_letters: str = "") -> Spelt:
    text = "\0".join(words) + "\0"  # Finding these is quicker than asking each word its length.
    marked, text = any(mark in text for mark in SHOWN), letters_of(text)
    alphabet = alphabet_of(letters_in([text]).lstrip("\0") + more_letters)
    if len(alphabet) > MAX_LETTERS or len(words) * len(alphabet) > MAX_CELLS:
        raise InputError(
            f"{len(words):,} words in {len(alphabet):,} letters need a table of "
            f"{len(words) * len(alphabet):,} cells; the limits are {MAX_CELLS:,} cells and "
            f"{MAX_LETTERS:,} letters. Use fewer words.",
            in_code="Or read the list with `language=`.",
            option="language",
        )
    letters = letter_numbers(text, alphabet).astype(np.int32)
    ends = np.flatnonzero(letters == len(alphabet))
    lengths = np.diff(ends, prepend=-1) - 1
    if lengths.max() > MAX_WORD_LENGTH:
        raise InputError(f"A word has {lengths.max():,} letters; the limit is {MAX_WORD_LENGTH}.")
    shapes = (
        pd.factorize(np.array([reveal(w, "") for w in words], object))[0] if marked else lengths
    )
    return Spelt(words, alphabet, letters, ends - lengths, lengths, shapes)


def no_moves(reveals: Array) -> Array:
    return np.full(reveals.shape, NO_MOVE, np.int16)


def new_tally(reveals: Array) -> Array:
    return np.zeros(reveals.max() + 1, np.int32)

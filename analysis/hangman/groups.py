"""Words as the kernels see them, and the split that a guess makes.

Every strategy yields `moves[word, step]`: the letter numbers that it guesses, then NO_MOVE.
"""

from typing import NamedTuple

import numpy as np

from analysis.compiled import Array, kernel
from analysis.words import alphabet_of
from analysis.words.limits import MAX_WORD_LENGTH
from analysis.words.tables import letter_numbers, letters_in

NO_MOVE = -1
MAX_CELLS = 100_000_000
MAX_LETTERS = 1000


class Spelt(NamedTuple):
    """A list of words as one run of letter numbers."""

    words: list[str]
    alphabet: str
    letters: Array
    starts: Array
    lengths: Array

    def by_length(self) -> list[Array]:
        """The rows of each length, shortest first."""
        return [
            np.flatnonzero(self.lengths == n) for n in np.flatnonzero(np.bincount(self.lengths))
        ]

    def spellings(self, rows: Array) -> Array:
        """`[word, position]` for rows of one length."""
        places: Array = self.starts[rows, None] + np.arange(self.lengths[rows[0]])
        return self.letters[places]

    def reveals(self, rows: Array) -> Array:
        """`[word, letter]`: 0 for a miss, else a number that stands for the positions revealed."""
        reveals = np.zeros((len(rows), len(self.alphabet)), np.int32)
        _number_reveals(self.letters, self.starts[rows], self.lengths[rows], reveals)
        return reveals


def spell(words: list[str], more_letters: str = "") -> Spelt:
    text = "\0".join(words) + "\0"  # Finding these is quicker than asking each word its length.
    alphabet = alphabet_of(letters_in([text]).lstrip("\0") + more_letters)
    if len(alphabet) > MAX_LETTERS or len(words) * len(alphabet) > MAX_CELLS:
        raise ValueError(
            f"{len(words):,} words in {len(alphabet):,} letters need a table of "
            f"{len(words) * len(alphabet):,} cells; the limits are {MAX_CELLS:,} cells and "
            f"{MAX_LETTERS:,} letters. Use fewer words, or read the list with `language=`."
        )
    letters = letter_numbers(text, alphabet).astype(np.int32)
    ends = np.flatnonzero(letters == len(alphabet))
    lengths = np.diff(ends, prepend=-1) - 1
    if lengths.max() > MAX_WORD_LENGTH:
        raise ValueError(f"A word has {lengths.max():,} letters; the limit is {MAX_WORD_LENGTH}.")
    return Spelt(words, alphabet, letters, ends - lengths, lengths)


def no_moves(reveals: Array) -> Array:
    return np.full(reveals.shape, NO_MOVE, np.int16)


def new_tally(reveals: Array) -> Array:
    return np.zeros(reveals.max() + 1, np.int32)


@kernel
def _number_reveals(letters: Array, starts: Array, lengths: Array, reveals: Array) -> None:
    """Position by position, so a word may be longer than the 64 bits of a mask."""
    extended = np.zeros(lengths.sum() + 1, np.int32)
    active, count = np.arange(len(starts)), 1
    for position in range(lengths.max()):
        first_here, kept = count, 0
        for word in active:
            letter = letters[starts[word] + position]
            before = reveals[word, letter]
            if extended[before] < first_here:
                extended[before] = count
                count += 1
            reveals[word, letter] = extended[before]
            active[kept] = word
            kept += lengths[word] > position + 1
        active = active[:kept]


@kernel
def split(
    reveals: Array, words: Array, letter: int, tally: Array, ordered: Array, starts: Array
) -> int:
    """Sort the words into `ordered` by what the letter reveals, and give the number of groups.

    Group 0 is the misses, and may be empty. Group g runs from `starts[g]` to `starts[g + 1]`.
    """
    groups = 1
    for word in words:
        code = reveals[word, letter]
        if code and not tally[code]:
            starts[groups + 1] = code
            groups += 1
        tally[code] += 1
    starts[0], starts[1], tally[0] = 0, tally[0], 0
    for group in range(1, groups):
        code = starts[group + 1]
        starts[group + 1], tally[code] = starts[group] + tally[code], starts[group]
    for word in words:
        code = reveals[word, letter]
        ordered[tally[code]] = word
        tally[code] += 1
    tally[0] = 0
    for group in range(1, groups):
        tally[reveals[ordered[starts[group]], letter]] = 0
    return groups


@kernel
def count_misses(reveals: Array, moves: Array) -> tuple[Array, Array, Array]:
    """Replay the moves until each word is whole: its wrong letters, misses and guesses."""
    wrong, hidden = np.full(reveals.shape, NO_MOVE, np.int16), different_letters(reveals)
    misses, guesses = np.zeros(len(reveals), np.int64), np.zeros(len(reveals), np.int64)
    for word in range(len(reveals)):
        for letter in moves[word]:
            if not hidden[word] or letter == NO_MOVE:
                break
            guesses[word] += 1
            if reveals[word, letter]:
                hidden[word] -= 1
            else:
                wrong[word, misses[word]] = letter
                misses[word] += 1
    if hidden.any():
        raise AssertionError("A strategy stopped before the word was whole.")
    return wrong, misses, guesses


@kernel
def different_letters(reveals: Array) -> Array:
    counts = np.zeros(len(reveals), np.int32)
    for word in range(len(reveals)):
        for letter in range(reveals.shape[1]):
            counts[word] += reveals[word, letter] != 0
    return counts

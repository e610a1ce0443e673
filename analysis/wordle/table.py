"""Feedback for many guesses and answers at once, as numbers in base 3."""

from dataclasses import dataclass

import numpy as np

from analysis.compiled import Array, in_parallel, kernel, slices
from analysis.wordle.rules import MAX_LENGTH, check_length, read_word
from analysis.words import Words, distinct, encode
from analysis.words.tables import letters_in

MAX_TABLE_BYTES = 1_000_000_000
_BLOCK = 2048


def code_of(colours: str) -> int:
    """
    >>> code_of("GY-"), colours_of(5, 3)
    (5, 'GY-')
    """
    return sum("-YG".index(colour) * 3**at for at, colour in enumerate(colours))


def colours_of(code: int, length: int) -> str:
    return "".join("-YG"[code // 3**at % 3] for at in range(length))


def one_length(words: Words, name: str, length: int | None = None) -> list[str]:
    """The different words, which must all be of one length that the solvers take."""
    listed = distinct(words, name)
    length = length or len(listed[0])
    if odd := next((word for word in listed if len(word) != length), None):
        raise ValueError(
            f"`{name}` mixes lengths: {odd[:40]!r} has {len(odd)} letters where {length} are "
            "needed. Pick one length with make_wordles."
        )
    if length > MAX_LENGTH:
        raise ValueError(f"`{name}` has words of {length} letters; the limit is {MAX_LENGTH}.")
    return listed


@dataclass(frozen=True)
class Lists:
    """The words of one game. The answers come first among the guesses, in the same order."""

    answers: list[str]
    guesses: list[str]

    @property
    def length(self) -> int:
        return len(self.answers[0])

    def column(self, first: str) -> int:
        first = check_length(read_word("first", first), self.length)
        if first not in self.guesses:
            raise ValueError(f"`first` is {first!r}, which is not among the guesses. Add it there.")
        return self.guesses.index(first)


def read_lists(answers: list[str], guesses: Words) -> Lists:
    """Any answer may be guessed. Both lists are sorted, so that ties fall one way."""
    others = set(one_length(guesses, "guesses", len(answers[0]))).difference(answers)
    return Lists(sorted(answers), sorted(answers) + sorted(others))


def encode_both(answers: list[str], guesses: list[str]) -> tuple[Array, Array]:
    alphabet = letters_in(answers + guesses)
    return encode(answers, alphabet), encode(guesses, alphabet)


def feedback_table(answers: Array, guesses: Array, *, green_only: bool = False) -> Array:
    """`table[a, g]` is the code of the colours that guess g gets when a is the answer."""
    dtype = np.dtype(np.uint8 if answers.shape[1] <= 5 else np.uint16)
    size = len(answers) * len(guesses) * dtype.itemsize
    if size > MAX_TABLE_BYTES:
        raise ValueError(
            f"{len(answers):,} answers and {len(guesses):,} guesses need a table of "
            f"{size / 1e9:.1f} GB; the limit is {MAX_TABLE_BYTES / 1e9:g} GB. Use shorter lists."
        )
    table = np.zeros((len(answers), len(guesses)), dtype)
    by_position = np.ascontiguousarray(guesses.T)
    powers = (3 ** np.arange(answers.shape[1])).astype(dtype)
    in_parallel(
        lambda part: _fill(table[part], answers[part], by_position, powers, green_only),
        slices(len(answers), max(1, 4_000_000 // len(guesses))),
    )
    return table


@kernel
def _fill(table: Array, answers: Array, guesses: Array, powers: Array, green_only: bool) -> None:
    """Every inner loop runs across guesses without a branch, so it becomes SIMD."""
    length = answers.shape[1]
    spare = np.empty(_BLOCK, np.int8)
    for start in range(0, table.shape[1], _BLOCK):
        for row in range(len(answers)):
            out = table[row, start : start + _BLOCK]
            for at in range(length):
                letter = guesses[at, start : start + _BLOCK]
                # Unmatched copies in the answer, less those that earlier tiles have taken.
                spare[:] = 0
                for other in range(0 if green_only else length):
                    if other != at:
                        guessed, wanted = (
                            guesses[other, start : start + _BLOCK],
                            answers[row, other],
                        )
                        earlier = other < at
                        for g in range(len(out)):
                            free = guessed[g] != wanted
                            gained = np.int8(free & (letter[g] == wanted))
                            spare[g] += gained - np.int8(earlier & free & (letter[g] == guessed[g]))
                wanted, power = answers[row, at], powers[at]
                for g in range(len(out)):
                    green = letter[g] == wanted
                    out[g] += power * (np.uint8(green) + np.uint8(green | (spare[g] > 0)))

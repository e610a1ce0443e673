"""Feedback for many guesses and answers at once, as numbers in base 3."""

from functools import cache, cached_property

import numpy as np

from analysis.plumbing.compiled import Array
from analysis.plumbing.errors import InputError, argument_error
from analysis.plumbing.threads import in_parallel, slices
from analysis.wordle.rules import MAX_LENGTH
from analysis.wordle.solvers.kernels.feedback import LANES, fill
from analysis.wordle.solvers.kernels.hard_mode import letter_sets
from analysis.words import Words, distinct, encode, tiles
from analysis.words.spelling import check_tiles
from analysis.words.tables import letters_in

MAX_TABLE_BYTES = 1_000_000_000


@cache
def code_of(colours: str) -> int:
    """
    >>> code_of("GY-"), colours_of(5, 3)
    (5, 'GY-')
    """
    return sum("-YG".index(colour) * 3**at for at, colour in enumerate(colours))


@cache
def colours_of(code: int, length: int) -> str:
    return "".join("-YG"[code // 3**at % 3] for at in range(length))


def one_length(words: Words, name: str, length: int | None = None) -> list[str]:
    """The different words, which must all be of one length that the solvers take."""
    listed = distinct(words, name)
    check_tiles(listed)
    if (spelt := _as_tiles(listed)) != listed:  # No guess could tell λογος from λογοσ.
        listed = list(dict(zip(spelt, listed)).values())
    length = length or len(listed[0])
    if odd := next((word for word in listed if len(word) != length), None):
        raise InputError(
            f"`{name}` mixes lengths: {odd[:40]!r} has {len(odd)} letters where {length} are "
            "needed. Pick one length with make_wordles."
        )
    if length > MAX_LENGTH:
        raise argument_error(
            name, f"has words of {length} letters; the limit is {MAX_LENGTH}.", "The list"
        )
    return listed


class Lists:
    """The words of one game. Any answer may be guessed, and answer i is also guess i.

    Both parts are sorted, so that ties fall one way.
    """

    def __init__(self, answers: list[str], guesses: list[str], hard: bool) -> None:
        self.answers, self.length, self.hard = sorted(answers), len(answers[0]), bool(hard)
        self.guesses = self.answers + sorted(set(guesses).difference(answers))
        self.column = {word: at for at, word in enumerate(self.guesses)}
        self.letters = encode_both(self.guesses[:1], self.guesses)[1]
        self.sets = letter_sets(self.letters if hard else self.letters[:0])

    @cached_property
    def table(self) -> Array:
        return feedback_table(self.letters[: len(self.answers)], self.letters, multiple=LANES)

    def codes(self, rows: list[int], column: int) -> list[int]:
        """Part of a column of the table, which need not have been built."""
        if rows == [column]:
            return [3**self.length - 1]
        if "table" in vars(self):
            return [self.table.item(row, column) for row in rows]
        return list(feedback_table(self.letters[rows], self.letters[[column]])[:, 0].tolist())


def encode_both(answers: list[str], guesses: list[str]) -> tuple[Array, Array]:
    answers, guesses = _as_tiles(answers), _as_tiles(guesses)
    alphabet = letters_in(answers + guesses)
    return encode(answers, alphabet), encode(guesses, alphabet)


def feedback_table(
    answers: Array, guesses: Array, *, green_only: bool = False, multiple: int = 1
) -> Array:
    """`table[a, g]` is the code of the colours that guess g gets when a is the answer."""
    dtype = np.dtype(np.uint8 if answers.shape[1] <= 5 else np.uint16)
    size = len(answers) * len(guesses) * dtype.itemsize
    if size > MAX_TABLE_BYTES:
        raise InputError(
            f"{len(answers):,} answers and {len(guesses):,} guesses need a table of "
            f"{size / 1e9:.1f} GB ({size:,} bytes); the limit is {MAX_TABLE_BYTES:,} bytes. "
            "Use shorter lists."
        )
    if padding := -len(guesses) % multiple:
        guesses = np.pad(guesses, ((0, padding), (0, 0)), "edge")
    table = np.zeros((len(answers), len(guesses)), dtype)
    by_position = np.ascontiguousarray(guesses.T)
    powers = (3 ** np.arange(answers.shape[1])).astype(dtype)
    in_parallel(
        lambda part: fill(table[part], answers[part], by_position, powers, green_only),
        slices(len(answers), max(1, 4_000_000 // len(guesses))),
    )
    return table


def _as_tiles(words: list[str]) -> list[str]:
    joined = "\0".join(words)
    return words if (spelt := tiles(joined)) == joined else spelt.split("\0")

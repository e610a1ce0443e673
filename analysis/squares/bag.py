"""A bag of letters: what it can and cannot make, before any search.

A square is symmetric, so a letter off the diagonal is needed twice. A letter with an odd count
must therefore lie on the diagonal.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.words import Words, as_list, encode, normalise, shout, tiles
from analysis.words.spelling import check_tiles

MIN_SIZE, MAX_SIZE = 2, 9

Square = tuple[str, ...]
"""The rows, from the top."""


@dataclass(frozen=True)
class BagReport:
    """What can be said of a bag of letters before any search. Print it to read it.

    It has the square's `size`, the letters' `counts`, the letters that must lie on the `diagonal`,
    and the number of `usable` words.
    """

    size: int
    counts: dict[str, int]
    diagonal: str
    """The letters that must lie on the diagonal."""
    usable: int
    """How many of the words could be a row."""

    def __str__(self) -> str:
        counts = " ".join(f"{shout(letter)}{count}" for letter, count in self.counts.items())
        return (
            f"Size: {self.size} × {self.size}\nLetters: {counts}\n"
            f"On the diagonal: {', '.join(shout(self.diagonal)) or 'no letter is forced'}\n"
            f"Usable words: {self.usable:,}"
        )


def describe_bag(letters: str, words: Words) -> BagReport:
    """Return a `BagReport` on these `letters`: the square's size, and what they allow.

    >>> print(describe_bag("no on", ["no", "on", "oh"]))
    Size: 2 × 2
    Letters: N2 O2
    On the diagonal: no letter is forced
    Usable words: 2
    """
    bag = read_bag(letters)
    return BagReport(size_of(bag), dict(bag), odd_letters(bag), len(usable_words(bag, words)))


def letters_left(letters: str, rows: Iterable[str]) -> str:
    """Return the `letters` that are left after these `rows`, and their columns, are placed.

    >>> letters_left("bitictete", ["bit"])
    'ceet'
    """
    bag = read_bag(letters)
    return "".join((bag - used_by(read_rows(bag, rows))).elements())


def read_bag(letters: str) -> Counter[str]:
    text = tiles(normalise(checks.text("letters", letters)))
    check_tiles([text])
    bag = Counter(sorted(re.sub(r"[\W_]", "", text)))
    if odd_one := next((char for char in bag if not char.isalpha()), None):
        raise InputError(
            f"{odd_one!r} is not a letter. Write each letter as often as the bag has it."
        )
    total, size = bag.total(), size_of(bag)
    if not MIN_SIZE**2 <= total <= MAX_SIZE**2:
        raise InputError(
            f"There are {total:,} letters, but squares run from {MIN_SIZE**2} letters "
            f"({MIN_SIZE} × {MIN_SIZE}) to {MAX_SIZE**2} ({MAX_SIZE} × {MAX_SIZE})."
        )
    if total != size**2:
        raise InputError(
            f"There are {total} letters, which is not a square number: {size**2} are needed for "
            f"{size} × {size}, or {(size + 1) ** 2} for {size + 1} × {size + 1}."
        )
    if len(odd := odd_letters(bag)) > size:
        raise InputError(
            f"{len(odd)} letters have an odd count ({', '.join(shout(odd))}), and each must lie "
            f"on the diagonal, which holds only {size}. Check the letters."
        )
    return bag


def read_rows(bag: Counter[str], rows: Iterable[str]) -> list[str]:
    """Opening rows, checked against each other and the bag."""
    rows = as_list(rows.replace(",", " ").split() if isinstance(rows, str) else rows, "first_rows")
    rows = [tiles(row) for row in rows]
    size = size_of(bag)
    if len(rows) > size:
        raise InputError(f"There are {len(rows)} rows, but the square has only {size}.")
    for r, row in enumerate(rows):
        if len(row) != size:
            raise InputError(
                f"Row {r + 1}, {shout(row[:40])}, has {len(row)} letters where {size} are needed. "
                "Give each row as a whole word."
            )
        if row[:r] != (column := "".join(above[r] for above in rows[:r])):
            raise InputError(
                f"Row {r + 1}, {shout(row)}, does not cross the rows above it: "
                f"it must start with {shout(column)}."
            )
    if lacking := used_by(rows) - bag:
        needs = ", ".join(f"{count} more {shout(letter)}" for letter, count in lacking.items())
        raise InputError(
            f"The rows need letters that the bag lacks: {needs}. "
            "A letter off the diagonal is used twice."
        )
    return rows


def used_by(rows: Iterable[str]) -> Counter[str]:
    return Counter("".join(row[r] + 2 * row[r + 1 :] for r, row in enumerate(rows)))


def size_of(bag: Counter[str]) -> int:
    return math.isqrt(bag.total())


def odd_letters(bag: Counter[str]) -> str:
    return "".join(letter for letter, count in bag.items() if count % 2)


def usable_words(bag: Counter[str], words: Words) -> list[str]:
    """The different words whose letters the bag has twice over, but for one on the diagonal."""
    size = size_of(bag)
    sized = [tiles(word) for word in as_list(words) if len(word) == size]
    spellings = encode(sized, "".join(bag))
    rows = np.flatnonzero((spellings < len(bag)).all(axis=1))
    spellings, lacking = spellings[rows].T, np.zeros(len(rows), np.int64)
    for letter, count in enumerate(bag.values()):
        lacking += np.maximum(0, 2 * (spellings == letter).sum(axis=0) - count)
    return list(dict.fromkeys(sized[row] for row in rows[lacking <= 1].tolist()))

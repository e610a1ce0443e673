"""Making new bags."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from analysis.filters import make_wordles
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError, argument_error
from analysis.plumbing.notices import notify
from analysis.plumbing.progress import Progress, Report, reporting
from analysis.squares.bag import MAX_SIZE, MIN_SIZE, Square
from analysis.squares.kernels import MAX_LETTERS, make_trie, search
from analysis.squares.solving import solve_square
from analysis.words import Language, Words, fair, normalise, tiles
from analysis.words.bundled import FAMILIAR
from analysis.words.spelling import counted
from analysis.words.tables import with_counts

_FIRST_POOL = 500
_FAMILIAR_WORDS = 4000
"""Of one length, where the list's counts do not say how common its words are."""
_CHOICE = 100
"""A pool of words is large enough when it makes this many squares."""
_PER_FIRST_ROW = 3


@dataclass(frozen=True)
class Puzzle:
    """A word square puzzle: shuffled `letters`, a `solution`, and whether that is `unique`."""

    letters: str
    """The bag, shuffled."""
    solution: Square = field(repr=False)
    unique: bool
    """Whether the whole list allows no other square."""


def make_puzzle(
    size: int,
    words: Words,
    *,
    seed: int,
    theme: str | None = None,
    unique: bool = False,
    progress: Progress = True,
) -> Puzzle:
    """Return a random `Puzzle` of `size` rows, made from the list's commonest words.

    The same `seed` gives the same puzzle. `theme` is a word for one of the rows, and need not be in
    the list. With `unique`, the letters have no other solution. A list without counts is
    taken in its own order.
    """
    size, dice = checks.whole_number("size", size, MIN_SIZE, MAX_SIZE), checks.dice(seed)
    data = with_counts(make_wordles(words, size))
    listed = [word for word in dict.fromkeys(map(tiles, data["word"])) if word.isalpha()]
    themes = [] if theme is None else [tiles(normalise(checks.text("theme", theme)).strip())]
    if themes and (len(themes[0]) != size or not themes[0].isalpha()):
        raise argument_error("theme", f"must be a word of {size} letters, not {theme!r:.40}.")
    if data["freq"].nunique() == 1:
        notify("The list has no counts, so the puzzle is made from its first words, however rare.")
    usable = fair(listed)
    common = set(data["word"][data["freq"] >= FAMILIAR]) if data["freq"].sum() <= 1 else ()
    familiar = sum(word in common for word in usable) or _FAMILIAR_WORDS

    def is_unique(square: Square) -> bool:
        solutions = solve_square("".join(square), listed + themes, progress=progress)
        return len(list(islice(solutions, 2))) == 1

    with reporting(progress, "Searching") as report:
        for most in _pool_sizes(familiar, len(usable)):
            found = list(islice(_squares(usable[:most], themes, dice, report), _CHOICE))
            if len(found) == _CHOICE or most >= min(familiar, len(usable)):
                for square in dice.sample(found, len(found)):
                    if (only := is_unique(square)) or not unique:
                        return Puzzle("".join(dice.sample("".join(square), size**2)), square, only)
    wanted = f" with {theme!r}" * bool(themes) + " that has one solution" * bool(unique)
    smaller = "shorter theme" if themes else "smaller size"
    raise InputError(
        f"The list's {len(listed):,} words of {size} letters make no square of different "
        f"words{wanted}. Choose a {smaller} or a larger list."
    )


def size_for(theme: str, language: Language | None = None) -> int:
    """The size of a square with this word as a row."""
    word = normalise(theme).strip()
    if not MIN_SIZE <= len(word) <= MAX_SIZE:
        raise InputError(
            f"The theme has {counted(len(word), 'letter')}, but squares run from {MIN_SIZE} to "
            f"{MAX_SIZE}. Choose another word."
        )
    return len(language.check(word) if language else word)


def _pool_sizes(familiar: int, words: int) -> list[int]:
    """Doubling, with a stop at the last familiar word."""
    doubling = (_FIRST_POOL << step for step in range(words.bit_length()))
    return sorted({min(most, words) for most in (*doubling, familiar)} - {0})


def _squares(
    words: list[str], themes: list[str], dice: random.Random, report: Report
) -> Iterator[Square]:
    """A few for each first row, in random order."""
    counts = Counter("".join(words + themes * len(words)))
    letters = [letter for letter, _ in counts.most_common(MAX_LETTERS)]
    alphabet = "".join(dice.sample(letters, len(letters)))
    words = [word for word in dict.fromkeys(words + themes) if not word.strip(alphabet)]
    trie = make_trie(words, alphabet)

    def starting(first: str, done: int) -> Iterator[Square]:
        rows = [(r, t) for t in themes for r in range(1, len(t)) if first[r] == t[0]]
        for theme in [None] if not themes or first in themes else rows:
            for found in search(trie, alphabet, None, len(first), [first], len(first), theme):
                if isinstance(found, tuple) and len(set(found)) == len(found):
                    yield found
                report(done, len(words))

    for done, first in enumerate(dice.sample(words, len(words))):
        report(done, len(words))
        yield from islice(
            starting(first, done), _CHOICE // 4 if first in themes else _PER_FIRST_ROW
        )

"""Solving a bag of letters."""

from collections.abc import Iterable, Iterator

from analysis.plumbing import checks
from analysis.plumbing.progress import Progress, reporting
from analysis.squares.bag import (
    Square,
    read_bag,
    read_rows,
    size_of,
    usable_words,
)
from analysis.squares.kernels import make_trie, search
from analysis.words import Words


def solve_square(
    letters: str,
    words: Words,
    *,
    first_rows: Iterable[str] = (),
    max_level: int | None = None,
    progress: Progress = True,
) -> Iterator[Square]:
    """Return an iterator over every word square that uses exactly these `letters`.

    Each square is a tuple of rows, and they come in string order. `first_rows` fixes the top rows,
    which need not be in the list. With `max_level`, only that many rows are found, and the later
    ones need not be words.

    >>> list(solve_square("BITICTETE", ["bit", "ice", "ten", "tet"]))
    [('bit', 'ice', 'tet')]
    """
    bag = read_bag(letters)
    fixed, size = read_rows(bag, first_rows), size_of(bag)
    level = (
        size
        if max_level is None
        else checks.whole_number("max_level", max_level, max(1, len(fixed)))
    )
    alphabet = "".join(bag)
    trie = make_trie(usable_words(bag, words), alphabet)

    def squares() -> Iterator[Square]:
        with reporting(progress, "Searching") as report:
            for found in search(trie, alphabet, [*bag.values()], size, fixed, min(level, size)):
                if isinstance(found, tuple):
                    yield found
                else:
                    report(int(100 * found), 100)

    return squares()


def deepest_partial(
    letters: str, words: Words, *, first_rows: Iterable[str] = (), progress: Progress = True
) -> Square:
    """Return the rows of the fullest partial square that these `letters` can make.

    It starts with the `first_rows`. A tie goes to the first in string order.
    """
    bag = read_bag(letters)
    deepest, usable = tuple(fixed := read_rows(bag, first_rows)), usable_words(bag, words)
    for level in range(len(fixed) + 1, size_of(bag) + 1):
        found = solve_square(letters, usable, first_rows=fixed, max_level=level, progress=progress)
        if (deeper := next(found, None)) is None:
            break
        deepest = deeper
    return deepest

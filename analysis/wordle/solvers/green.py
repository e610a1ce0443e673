"""Green-only Wordle, where a guess reveals only which positions are right."""

from collections import Counter

import numpy as np

from analysis.plumbing import checks
from analysis.plumbing.compiled import Array
from analysis.plumbing.progress import Progress, reporting
from analysis.plumbing.threads import in_parallel, slices
from analysis.wordle.rules import read_word
from analysis.wordle.solvers.kernels.greens import agreements, exact_squares
from analysis.wordle.solvers.ranking import rank_guesses
from analysis.wordle.solvers.table import encode_both, one_length
from analysis.words import Words, tiles

_CHUNK_CELLS = 20_000_000


def green_score(guess: str, words: Words) -> int:
    """Return a guess's score in green-only Wordle, where lower is better.

    The guess splits the words into groups that show the same greens. The score is the sum of the
    squared group sizes, which is `len(words)` times the expected number of words left.

    >>> green_score("aba", ["aba", "aca", "ada"])
    5
    """
    guess = read_word("guess", guess)
    listed = one_length(words, "words", len(guess))
    groups = Counter(tuple(a == b for a, b in zip(tiles(guess), tiles(word))) for word in listed)
    return sum(size * size for size in groups.values())


def find_best_guess(
    words: Words, *, shortlist: int | None = None, progress: Progress = True
) -> str:
    """Return the best guess in green-only Wordle: the word with the lowest `green_score`.

    A tie goes to the first word in string order. With `shortlist`, only that many words are tried:
    those that get the most greens on average.

    >>> find_best_guess(["ada", "aca", "aba"])
    'aba'
    """
    listed = sorted(one_length(words, "words"))
    letters, _ = encode_both(listed, listed[:1])
    if shortlist is None:
        return listed[green_scores(letters, progress).argmin()]
    greens = sum(np.bincount(column)[column] for column in letters.T)
    tried = np.argsort(-greens, kind="stable")[: checks.whole_number("shortlist", shortlist, 1)]
    ranked = rank_guesses(listed, [listed[at] for at in tried], by="expected", green_only=True)
    return str(ranked["word"][0])


def green_scores(letters: Array, progress: Progress = False) -> Array:
    """`green_score` of every word, in about 2^length steps each instead of one for every pair."""
    columns = np.ascontiguousarray(letters.T)
    by_letter = np.argsort(columns, axis=1, kind="stable").astype(np.int32)
    chunks = slices(len(letters), _CHUNK_CELLS >> len(columns))
    with reporting(progress, "Scoring") as report:
        parts = in_parallel(
            lambda chunk: exact_squares(agreements(columns, by_letter, chunk.start, chunk.stop)),
            chunks,
            report,
        )
    return np.concatenate(parts)

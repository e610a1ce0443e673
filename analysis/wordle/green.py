"""Green-only Wordle, where a guess reveals only which positions are right."""

from collections import Counter

import numpy as np

from analysis import checks
from analysis.compiled import Array, in_parallel, kernel, slices
from analysis.progress import Progress, reporting
from analysis.wordle.ranking import rank_guesses
from analysis.wordle.rules import read_word
from analysis.wordle.table import one_length
from analysis.words import Words, encode
from analysis.words.tables import letters_in

_CHUNK_CELLS = 20_000_000


def green_score(guess: str, words: Words) -> int:
    """The sum of squared group sizes: `len(words)` times the expected number of words left.

    >>> green_score("aba", ["aba", "aca", "ada"])
    5
    """
    guess = read_word("guess", guess)
    listed = one_length(words, "words", len(guess))
    groups = Counter(tuple(a == b for a, b in zip(guess, word)) for word in listed)
    return sum(size * size for size in groups.values())


def find_best_guess(
    words: Words, *, shortlist: int | None = None, progress: Progress = True
) -> str:
    """The word with the lowest `green_score`; of equals, the first in string order.

    With `shortlist`, only that many words are tried: those that get the most greens on average.

    >>> find_best_guess(["ada", "aca", "aba"])
    'aba'
    """
    listed = sorted(one_length(words, "words"))
    letters = encode(listed, letters_in(listed))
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
            lambda chunk: _exact_squares(_agreements(columns, by_letter, chunk.start, chunk.stop)),
            chunks,
            report,
        )
    return np.concatenate(parts)


@kernel
def _agreements(columns: Array, by_letter: Array, start: int, stop: int) -> Array:
    """`[subset, guess]`: how many words agree with the guess on at least those positions."""
    length, n = columns.shape
    agree = np.empty((1 << length, stop - start), np.int32)
    agree[0] = n
    # classes[k] numbers the words by their letters on the latest subset whose lowest position is
    # k. Counting upwards, that is always the one that the next subsets extend.
    classes = np.zeros((length + 1, n), np.int32)
    renamed, size = np.empty(n, np.int32), np.empty(n, np.int32)
    for subset in range(1, 1 << length):
        added = 0
        while not subset >> added & 1:
            added += 1
        lowest = added + 1
        while lowest < length and not subset >> lowest & 1:
            lowest += 1
        old, new, letters = classes[lowest], classes[added], columns[added]
        renamed[:] = -1
        count, first_of_letter, letter = 0, 0, letters[by_letter[added, 0]]
        for word in by_letter[added]:
            if letters[word] != letter:
                first_of_letter, letter = count, letters[word]
            if renamed[old[word]] < first_of_letter:
                renamed[old[word]], size[count] = count, 0
                count += 1
            new[word] = renamed[old[word]]
            size[new[word]] += 1
        for word in range(start, stop):
            agree[subset, word - start] = size[new[word]]
    return agree


@kernel
def _exact_squares(agree: Array) -> Array:
    """Inclusion–exclusion turns "at least these positions" into "exactly these": the groups."""
    bit = 1
    while bit < len(agree):
        for subset in range(len(agree)):
            if not subset & bit:
                fewer, more = agree[subset], agree[subset | bit]
                for guess in range(len(fewer)):
                    fewer[guess] -= more[guess]
        bit *= 2
    squares = np.zeros(agree.shape[1], np.int64)
    for sizes in agree:
        for guess in range(len(sizes)):
            squares[guess] += np.int64(sizes[guess]) * sizes[guess]
    return squares

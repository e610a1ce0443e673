"""Letter statistics."""

import math
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain, pairwise

import numpy as np
import pandas as pd

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.words import Words, as_list
from analysis.words.tables import count_column, frame_and_list, lengths_of, text_column, with_counts

PARTS: dict[str, Callable[[str], Iterable[str]]] = {
    "letters": lambda word: word,
    "first": lambda word: word[:1],
    "last": lambda word: word[-1:],
    "pairs": lambda word: [a + b for a, b in pairwise(word)],
    "doubles": lambda word: [a + b for a, b in pairwise(word) if a == b],
}


def long_wordles(data: Words) -> pd.DataFrame:
    """Return a table with a row for each letter of each word.

    It has the input's columns, the position `pos` (from 1) and the letter `let`.

    >>> long_wordles(["да"])
      word  freq  pos let
    0   да     1    1   д
    1   да     1    2   а
    """
    frame, words = frame_and_list(data)
    if clash := [name for name in ("pos", "let") if name in frame]:
        raise InputError(
            f"The table has a column `{clash[0]}`, which this call would overwrite. Rename it."
        )
    lengths = lengths_of(words)
    rows = np.repeat(np.arange(len(words)), lengths)
    positions = np.arange(len(rows)) - (np.cumsum(lengths) - lengths)[rows] + 1
    letters = text_column(list(map(sys.intern, "".join(words))))
    return frame.iloc[rows].reset_index(drop=True).assign(pos=positions, let=letters)


def letter_freqs(data: Words) -> pd.DataFrame:
    """Return a table of how many words contain each letter, commonest letter first.

    Its columns are the letter `let`, the number of words `n`, and their percentage `perc`. In a
    table with counts, a word that has several rows counts as one word.

    >>> letter_freqs(["мама", "папа"])
      let  n   perc
    0   а  2  100.0
    1   м  1   50.0
    2   п  1   50.0
    """
    words = _words_to_count(data)
    return _table(Counter(chain.from_iterable(map(set, words))), len(words), "letters")


def part_freqs(data: Words, part: str) -> pd.DataFrame:
    """Return a table like that of `letter_freqs`, for another `part` of the words.

    `part` is "first" or "last" for the letter at that end, "pairs" for two neighbouring letters, or
    "doubles" for a letter that stands twice in a row. With "text", each letter counts as often as
    its word is used, and `perc` is its percentage of all letters.

    >>> part_freqs(["mama", "anna"], "pairs").values.tolist()[:2]
    [['am', 1, 50.0], ['an', 1, 50.0]]
    """
    if checks.one_of("part", part, [*PARTS, "text"]) != "text":
        words = _words_to_count(data)
        found = (set(PARTS[part](word)) for word in words)
        return _table(Counter(chain.from_iterable(found)), len(words), part)
    frame, words = frame_and_list(data)
    counts: Counter[str] = Counter()
    for word, freq in zip(_with_one_sigma(words), with_counts(frame)["freq"].fillna(0).tolist()):
        for letter in word:
            counts[letter] += freq
    return _table(counts, counts.total(), part)


def position_freqs(data: Words) -> pd.DataFrame:
    """Return a table of the percentage of words that have each letter at each position.

    The rows are the letters, commonest first, and the columns are the positions, from 1.
    """
    words = _words_to_count(data)
    counts = Counter(chain.from_iterable(map(enumerate, words)))
    letters = letter_freqs(words)["let"].tolist()
    positions = range(max(map(len, words), default=0))
    return pd.DataFrame(
        [[100 * counts[at, letter] / len(words) for at in positions] for letter in letters],
        index=pd.Index(letters, name="let"),
        columns=pd.Index([at + 1 for at in positions], name="pos"),
    )


def letter_scores(words: Words, answers: Words) -> "pd.Series[float]":
    """Return a Series with a score for each word, which is higher if its letters are common.

    Each different letter of the word adds the percentage of `answers` that contain it.

    >>> letter_scores(["ab", "aa"], ["ab", "ac"]).tolist()
    [150.0, 100.0]
    """
    frame, listed = frame_and_list(words, "words")
    perc = letter_freqs(answers).set_index("let")["perc"].to_dict()
    scores = [
        math.fsum(perc.get(letter, 0) for letter in set(word)) for word in _with_one_sigma(listed)
    ]
    return pd.Series(scores, frame.index, float)


def _words_to_count(data: Words) -> list[str]:
    """A table with counts is a tally, in which "The" and "the" are one word."""
    words = as_list(data, "data")
    if isinstance(data, pd.DataFrame) and count_column(data) in data:
        words = list(dict.fromkeys(words))
    return _with_one_sigma(words)


def _with_one_sigma(words: list[str]) -> list[str]:
    """Greek writes σ as ς at the end of a word. It is one letter, and has one capital."""
    return [word.replace("ς", "σ") for word in words] if "ς" in "".join(words) else words


def _table(counts: Counter[str], total: float, part: str) -> pd.DataFrame:
    """The table remembers the `part` that was counted, so that a chart can say so."""
    letters = sorted(counts, key=lambda letter: (-counts[letter], letter))
    n = np.array([counts[letter] for letter in letters], None if letters else np.int64)
    table = pd.DataFrame({"let": text_column(letters), "n": n, "perc": 100 * n / (total or 1)})
    table.attrs["part"] = part
    return table

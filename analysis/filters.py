"""The tidyverse verbs. Each takes a frame first and returns a new one, for use with `.pipe`."""

from collections import Counter
from itertools import compress

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from analysis.plumbing import checks
from analysis.plumbing.notices import notify
from analysis.plumbing.patterns import search_all
from analysis.words import Language, Words, get_language, normalise
from analysis.words.tables import (
    code_points,
    count_column,
    each_entry,
    frame_and_list,
    lengths_of,
    merged,
    text_column,
    with_counts,
)


def make_wordles(words: Words, length: int = 5) -> pd.DataFrame:
    """Return a table of the words that have `length` letters, most frequent first.

    Words of the same frequency keep their order.
    """
    length = checks.whole_number("length", length, 1)
    data, listed = frame_and_list(words, "words")
    fits: NDArray[np.bool_] = lengths_of(listed) == length
    ordered = with_counts(data)[fits].sort_values("freq", ascending=False, kind="stable")
    return ordered.rename(columns={"freq": count_column(data)}).reset_index(drop=True)


def fold_words(words: Words, language: str | Language) -> pd.DataFrame:
    """Return a table of the words, spelt as that language's games spell them.

    For example, French games drop accents. Words that become the same are merged, and their counts
    are added.

    >>> fold_words(["côté", "cote", "île"], "fr").values.tolist()
    [['cote', 2], ['ile', 1]]
    """
    data, listed = frame_and_list(words, "words")
    table = with_counts(data)
    joined = "\0".join(listed)
    folded = get_language(language).fold(joined)
    if folded != joined:
        table = merged(table.assign(word=text_column(folded.split("\0"))), ["freq"])
    return table.rename(columns={"freq": count_column(data)})


def all_lets_somewhere(words: Words, lets: str) -> "pd.Series[bool]":
    """Return a Series that says whether each word has all of the letters in `lets`.

    A letter that is repeated in `lets` need only be in the word once.

    >>> all_lets_somewhere(["когда", "здесь"], "оод").tolist()
    [True, False]
    """
    return _aligned(words, _containing(each_entry(words), lets, "lets").all(axis=0))


def no_lets_anywhere(words: Words, lets: str) -> "pd.Series[bool]":
    """Return a Series that says whether each word has none of the letters in `lets`."""
    return _aligned(words, ~_containing(each_entry(words), lets, "lets").any(axis=0))


def keep_letters(data: Words, match: str) -> pd.DataFrame:
    """Return the rows whose word has all of the letters in `match`."""
    frame, words = frame_and_list(data)
    return frame[np.asarray(_containing(words, match, "match").all(axis=0))]


def ditch_letters(data: Words, match: str) -> pd.DataFrame:
    """Return the rows whose word has none of the letters in `match`."""
    frame, words = frame_and_list(data)
    return frame[~np.asarray(_containing(words, match, "match").any(axis=0))]


def keep_pattern(data: Words, match: str, *, timeout: float | None = None) -> pd.DataFrame:
    """Return the rows whose word contains the regular expression `match`.

    To match the whole word, write ^ before the pattern and $ after it. With `timeout`, a pattern
    that takes longer than that many seconds raises an error.

    >>> keep_pattern(["когда", "здесь"], "..ГД.").word.tolist()
    ['когда']
    """
    frame, words = frame_and_list(data)
    return frame[_matching(words, match, timeout)]


def ditch_pattern(data: Words, match: str, *, timeout: float | None = None) -> pd.DataFrame:
    """Return the rows whose word does not contain the regular expression `match`.

    With `timeout`, a pattern that takes longer than that many seconds raises an error.
    """
    frame, words = frame_and_list(data)
    return frame[~_matching(words, match, timeout)]


def keep_made_from(data: Words, letters: str) -> pd.DataFrame:
    """Return the rows whose word can be spelt from `letters`, using each at most once.

    A `?` is a blank tile, which stands for any one letter.

    >>> keep_made_from(["tea", "tee", "teat", "at"], "tea").word.tolist()
    ['tea', 'at']
    >>> keep_made_from(["tea", "tee", "teat", "at"], "te?").word.tolist()
    ['tea', 'tee', 'at']
    """
    frame, words = frame_and_list(data)
    letters, words = _with_one_apostrophe(checks.text("letters", letters), words)
    rack = Counter(normalise(letters))
    if others := sorted(rack.keys() & set("_.*")):
        notify(f"Only ? is a blank tile, so {' and '.join(others)} stands for itself.")
    lengths = lengths_of(words)
    fits = lengths <= rack.total()
    blanks = rack.pop("?", 0)
    fits[fits] = _letters_lacking([*compress(words, fits.tolist())], lengths[fits], rack) <= blanks
    return frame[fits]


def _with_one_apostrophe(typed: str, words: list[str]) -> tuple[str, list[str]]:
    """Respell both, so that an apostrophe of any kind finds every kind."""
    if set(typed).isdisjoint("'’ʼ"):
        return typed, words
    typed, *words = (text.replace("’", "'").replace("ʼ", "'") for text in (typed, *words))
    return typed, words


def _matching(words: list[str], match: str, timeout: float | None) -> NDArray[np.bool_]:
    return search_all(*_with_one_apostrophe(checks.text("match", match), words), timeout)


def _letters_lacking(
    words: list[str], lengths: NDArray[np.int64], rack: Counter[str]
) -> NDArray[np.int64]:
    """For each word, how many of its letters the rack has no tile for."""
    points = code_points("".join(words))
    owners = np.repeat(np.arange(len(words)), lengths)
    lacking = lengths.copy()
    for letter, tiles in rack.items():
        copies = np.bincount(owners[points == ord(letter)], minlength=len(words))
        lacking -= np.minimum(copies, tiles)
    return lacking


def _containing(words: list[str], lets: str, name: str) -> NDArray[np.bool_]:
    """A row for each different letter: which words have it."""
    lets, words = _with_one_apostrophe(checks.text(name, lets), words)
    letters = set(normalise(lets))
    if any(map(str.isalpha, letters)):
        letters -= _separators(letters, words)
    rows = [[letter in word for word in words] for letter in letters]
    return np.array(rows, bool).reshape(len(letters), len(words))


def _separators(letters: set[str], words: list[str]) -> set[str]:
    """Return the commas and spaces that only stand between the letters, as in "a, b"."""
    marks = {mark for mark in letters if mark == "," or mark.isspace()}
    meant = sorted(mark for mark in marks if any(mark in word for word in words))
    if meant:
        notify(
            f"Some words have {' or '.join(map(repr, meant))} in them, so that counts as one of "
            "the letters. If it is not meant to, write the letters with nothing between them."
        )
    return marks.difference(meant)


def _aligned(words: Words, flags: "NDArray[np.bool_] | np.bool_") -> "pd.Series[bool]":
    index = words.index if isinstance(words, pd.DataFrame | pd.Series) else None
    return pd.Series(np.asarray(flags), index=index, dtype=bool)

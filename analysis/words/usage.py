"""Frequencies for a list of words that came without counts."""

from collections import Counter

import pandas as pd

from analysis.words.bundled import frequencies, wordfreq_buckets, wordfreq_key
from analysis.words.languages import Language

_MOST_REPEATS = 10
_NEARLY_ALL = 0.95


def has_counts(table: pd.DataFrame) -> bool:
    """Whether a list's `freq` says how common its words are, and not just how often each is listed.

    >>> [has_counts(pd.DataFrame({"freq": x})) for x in ([1, 4, 1], [2, 2], [90, 5, 1], [0.1, 0.2])]
    [False, False, True, True]
    """
    counts = table["freq"].fillna(0)
    few_repeats = counts.between(1, _MOST_REPEATS).all() and counts.median() <= 2
    return not (counts.nunique() <= 1 or few_repeats or (counts == 1).mean() >= _NEARLY_ALL)


def with_usage(table: pd.DataFrame, language: Language) -> pd.DataFrame:
    """Sort a list by frequency. Without counts it gets wordfreq's, or else 1 for every word."""
    if not has_counts(table):
        words = table["word"].tolist()
        found = _folded(words, language) if language.folds else frequencies(words, language)
        table = table.assign(freq=found if any(found) else 1)
    return table.sort_values("freq", ascending=False, kind="stable", ignore_index=True)


def _folded(words: list[str], language: Language) -> list[float]:
    """Add up all the spellings that fold to each word. Listed words that fold alike share that."""
    keys = [wordfreq_key(language.fold(word)) for word in words]
    listed = Counter(keys)
    totals = dict.fromkeys(keys, 0.0)
    for centibels, bucket in enumerate(wordfreq_buckets(language.spoken)):
        for key in wordfreq_key(language.fold("\n".join(bucket))).split("\n"):
            if key in totals:
                totals[key] += 10 ** (-centibels / 100)
    return [totals[key] / listed[key] for key in keys]

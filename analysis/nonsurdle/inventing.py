"""Invented words that are fit to show."""

import re
from functools import cache

from analysis.markov import MAX_WORDS, MarkovChain
from analysis.nonsurdle.puzzle import LANGUAGES, frozen
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.words import Words, as_list, get_language, slurs


def is_clean(word: str) -> bool:
    """Return whether an invented word contains nothing from the block lists.

    Many harmless real words would fail this test.
    """
    return not _blocked().search(get_language("ru").fold(word))


def invent(
    chain: MarkovChain,
    n: int,
    *,
    length: int = 5,
    seed: int | str,
    exclude: Words = (),
    prefix: str = "",
) -> list[str]:
    """Return up to `n` new words from a Markov `chain`, with no slur or obscenity among them.

    `length`, `seed`, `exclude` and `prefix` are as in `MarkovChain.generate`. There are fewer than
    `n` only if the chain runs out of words.
    """
    n, excluded = checks.whole_number("n", n, 0), as_list(exclude, "exclude")
    possible = chain.count(length, exclude=excluded, prefix=prefix)
    if min(n, possible) > MAX_WORDS:
        raise InputError(f"`n` is {n:,}; the limit is {MAX_WORDS:,}. Ask for fewer.")
    enough = min(2 * n + 50, possible, MAX_WORDS)
    words = chain.generate(enough, length=length, seed=seed, exclude=excluded, prefix=prefix)
    return list(filter(is_clean, words))[:n]


@cache
def _blocked() -> re.Pattern[str]:
    parts = slurs().union(*(frozen(language, "blocked") for language in LANGUAGES))
    return re.compile("|".join(sorted(parts)))

"""The daily puzzle: 6,000 invented words, and one of them as the answer.

A date's puzzle must never change. It depends only on the frozen files in `data/nonsurdle-v1`,
SHAKE-256 and integer arithmetic. A new recipe needs a new version that starts on a future day.
"""

import hashlib
import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache, lru_cache
from itertools import count

from analysis.markov import END, START, MarkovChain
from analysis.plumbing import checks
from analysis.plumbing.checks import Day, read_day
from analysis.plumbing.errors import InputError
from analysis.words.bundled import data_lines

VERSION = 1
LANGUAGES = ("en", "ru")
FIRST_DAY = date(2022, 1, 1)
"""The day of puzzle number 1."""
WORDS, LENGTH, ORDER = 6000, 5, 2


@dataclass(frozen=True)
class Puzzle:
    """One day's Nonsurdle: a `dictionary` of invented words, one of which is the `answer`."""

    day: date
    language: str
    dictionary: tuple[str, ...] = field(repr=False)
    """In string order, which says nothing of the answer."""
    answer: str = field(repr=False)

    @property
    def number(self) -> int:
        """Return the puzzle's number, as its share text shows it."""
        return (self.day - FIRST_DAY).days + 1


def daily_puzzle(day: Day = None, *, language: str = "en") -> Puzzle:
    """Return the `Puzzle` of a `day`, which is a date or a text like "2026-01-31".

    The default is today, in your time zone.

    >>> len(daily_puzzle("2026-01-31").dictionary)
    6000
    """
    return _puzzle(read_day(day), checks.one_of("language", language, LANGUAGES))


def numbered_puzzle(number: int | None, language: str | None) -> Puzzle:
    """The puzzle that a share text names."""
    if not number or language not in LANGUAGES:
        raise InputError("Only a daily Nonsurdle can be reviewed from its share text.")
    return daily_puzzle(FIRST_DAY + timedelta(number - 1), language=language)


@cache
def frozen(language: str, part: str) -> tuple[str, ...]:
    """The `training` words, every `real` word, or the `blocked` fragments."""
    return tuple(data_lines(f"nonsurdle-v{VERSION}/{language}-{part}"))


@lru_cache(16)
def _puzzle(day: date, language: str) -> Puzzle:
    numbers = _numbers(f"nonsurdle {VERSION} {language} {day.isoformat()}")
    followers, real = followers_of(language), set(frozen(language, "real"))
    blocked = re.compile("|".join(frozen(language, "blocked"))).search
    words: set[str] = set()
    while len(words) < WORDS:
        # Keeping only the walks of the right length conditions on it without any fractions.
        walk = START * ORDER
        while walk[-1] != END and len(walk) <= ORDER + LENGTH:
            choices = followers[walk[-ORDER:]]
            walk += choices[next(numbers) % len(choices)]
        word = walk[ORDER:-1]
        if walk[-1] == END and len(word) == LENGTH and word not in real and not blocked(word):
            words.add(word)
    dictionary = tuple(sorted(words))
    return Puzzle(day, language, dictionary, dictionary[next(numbers) % WORDS])


@cache
def followers_of(language: str) -> dict[str, list[str]]:
    """For each context, every symbol as often as it came next: letters in order, then the end."""
    counts = MarkovChain(frozen(language, "training"), ORDER).counts
    return {
        context: sorted(seen.elements(), key=lambda symbol: (symbol == END, symbol))
        for context, seen in counts.items()
    }


def _numbers(seed: str) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(
            "<1024Q", hashlib.shake_256(f"{seed} {block}".encode()).digest(8192)
        )

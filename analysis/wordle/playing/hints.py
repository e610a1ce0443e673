"""Help that stops short of the answer: one letter, or a word on a guess."""

import math
from collections import defaultdict
from dataclasses import dataclass

import pandas as pd

from analysis.wordle.clues import clues
from analysis.wordle.rules import Row
from analysis.wordle.solvers.estimate import LOSS
from analysis.words import tiles

HINTS = {
    "count": "Words left",
    "rate": "Rate my guess",
    "letter": "One letter",
    "all": "Everything",
}
"""Each level offers what those before it offer, and more."""

VERDICTS = [
    (0.02, "as good as any"),
    (0.1, "good"),
    (0.3, "fair"),
    (1, "weak"),
    (math.inf, "risky"),
]
"""What to call a guess that loses less than this against the best."""

_ANYWHERE = 0
"""The place in a fact that says only that the answer has a letter. Real places start at 1."""


@dataclass(frozen=True)
class Hint:
    letter: str
    place: int | None
    """From 1. None says only that the answer has the letter."""
    chance: float


@dataclass(frozen=True)
class Rating:
    """What a guess costs beside the best one. A riskier guess may be quicker."""

    guess: str
    extra_turns: float
    extra_risk: float

    @property
    def lost(self) -> float:
        return self.extra_turns + LOSS * self.extra_risk

    @property
    def verdict(self) -> str:
        return next(words for most, words in VERDICTS if self.lost < most)


def rate(advice: pd.DataFrame, guess: str) -> Rating:
    """From a table of `advise` that has the guess in it."""
    table = advice.set_index("word")
    best = str((table["turns"] + LOSS * table["risk"]).idxmin())
    turns = table["turns"][guess] - table["turns"][best]
    risk = table["risk"][guess] - table["risk"][best]
    return Rating(guess, float(turns), float(risk))


def likeliest_fact(candidates: pd.DataFrame, rows: list[Row]) -> Hint | None:
    """Return the likeliest new fact about the answer, or None if the rows have told everything.

    A fact is either a letter that no row has shown, or the place of a letter that one has.
    """
    words = [tiles(word) for word in candidates["word"].tolist()]
    known = clues(rows, len(words[0]))
    chances: dict[tuple[int, str], float] = defaultdict(float)
    for word, chance in zip(words, candidates["chance"].tolist()):
        for letter in set(word) - known.least.keys():
            chances[_ANYWHERE, letter] += chance
        for place, letter in enumerate(word, 1):
            if letter in known.least and not known.placed[place - 1]:
                chances[place, letter] += chance
    if not chances:
        return None
    # Sums of the same chances can differ in their last digits, which must not decide a tie.
    likeliest = max(sorted(chances), key=lambda fact: round(chances[fact], 9))
    place, letter = likeliest
    chance = min(1.0, chances[likeliest])
    return Hint(letter, None if place == _ANYWHERE else place, chance)

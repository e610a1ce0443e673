"""Hangman: its rules, strategies, and summaries of how they fare."""

from typing import TYPE_CHECKING

from analysis.hangman.rules import STRATEGIES, Game, keep_board, letter_chances, reveal
from analysis.hangman.study import (
    dynamic_lives,
    first_letters,
    hardest_words,
    lost_letters,
    summarise,
)
from analysis.lazy import on_first_use

if TYPE_CHECKING:
    from analysis.hangman.crib import Crib, make_crib
    from analysis.hangman.search import most_wins
    from analysis.hangman.simulation import simulate
else:
    __getattr__ = on_first_use(
        __name__, {"crib": "Crib make_crib", "search": "most_wins", "simulation": "simulate"}
    )

__all__ = [
    "STRATEGIES",
    "Crib",
    "Game",
    "dynamic_lives",
    "first_letters",
    "hardest_words",
    "keep_board",
    "letter_chances",
    "lost_letters",
    "make_crib",
    "most_wins",
    "reveal",
    "simulate",
    "summarise",
]


def __dir__() -> list[str]:
    return __all__

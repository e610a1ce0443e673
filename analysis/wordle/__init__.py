"""Wordle: its rules, what is left, what to play, and optimal play.

A history is a list of `(guess, colours)` pairs, with colours like "GY--G".
"""

from typing import TYPE_CHECKING

from analysis.lazy import on_first_use
from analysis.wordle.clues import narrowing, pipe_code
from analysis.wordle.colours import PALETTES, read_colours, read_share, share_text
from analysis.wordle.game import Game, practice_game
from analysis.wordle.rules import feedback, hard_mode_violation, keep_feedback
from analysis.wordle.tree import Strategy
from analysis.wordle.weights import Vocabulary, vocabulary

if TYPE_CHECKING:
    from analysis.wordle.advice import follow_advice, suggest
    from analysis.wordle.green import find_best_guess, green_score
    from analysis.wordle.hindsight import review
    from analysis.wordle.optimal import NoStrategyError, solve_optimal
    from analysis.wordle.ranking import rank_guesses
    from analysis.wordle.simulation import simulate
else:
    __getattr__ = on_first_use(
        __name__,
        {
            "advice": "follow_advice suggest",
            "green": "find_best_guess green_score",
            "hindsight": "review",
            "optimal": "NoStrategyError solve_optimal",
            "ranking": "rank_guesses",
            "simulation": "simulate",
        },
    )

__all__ = [
    "PALETTES",
    "Game",
    "NoStrategyError",
    "Strategy",
    "Vocabulary",
    "feedback",
    "find_best_guess",
    "follow_advice",
    "green_score",
    "hard_mode_violation",
    "keep_feedback",
    "narrowing",
    "pipe_code",
    "practice_game",
    "rank_guesses",
    "read_colours",
    "read_share",
    "review",
    "share_text",
    "simulate",
    "solve_optimal",
    "suggest",
    "vocabulary",
]


def __dir__() -> list[str]:
    return __all__

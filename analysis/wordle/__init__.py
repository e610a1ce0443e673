"""Wordle: its rules, what is left, what to play, and optimal play.

A history is a list of `(guess, colours)` pairs, with colours like "GY--G".
"""

from importlib import import_module
from typing import TYPE_CHECKING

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

# These load numba, so they are imported on first use and filtering stays quick to start.
_SOLVERS = {
    "NoStrategyError": "optimal",
    "find_best_guess": "green",
    "follow_advice": "advice",
    "green_score": "green",
    "rank_guesses": "ranking",
    "review": "hindsight",
    "simulate": "simulation",
    "solve_optimal": "optimal",
    "suggest": "advice",
}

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


def __getattr__(name: str) -> object:
    if name not in _SOLVERS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_SOLVERS[name]}"), name)


def __dir__() -> list[str]:
    return __all__

"""Nonsurdle, an idea of Cahatstrophe Games: Wordle with words that do not exist."""

from analysis.nonsurdle.inventing import invent, is_clean
from analysis.nonsurdle.play import DailyGame, practice_game
from analysis.nonsurdle.puzzle import Puzzle, daily_puzzle

__all__ = ["DailyGame", "Puzzle", "daily_puzzle", "invent", "is_clean", "practice_game"]

"""Hangman: its rules, strategies, and summaries of how they fare."""

from analysis.hangman.crib import Crib, make_crib
from analysis.hangman.rules import STRATEGIES, Game, keep_board, letter_chances, reveal
from analysis.hangman.search import most_wins
from analysis.hangman.simulation import simulate
from analysis.hangman.study import (
    dynamic_lives,
    first_letters,
    hardest_words,
    lost_letters,
    summarise,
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

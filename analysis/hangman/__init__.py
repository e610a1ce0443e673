"""Hangman: its rules, strategies, and summaries of how they fare."""

from analysis.hangman.playing.game import Game
from analysis.hangman.rules import STRATEGIES, keep_board, letter_chances, reveal
from analysis.hangman.solvers import policies
from analysis.hangman.solvers.advice import suggest
from analysis.hangman.solvers.crib import Crib, make_crib
from analysis.hangman.solvers.duel import Equilibrium, equilibrium
from analysis.hangman.solvers.optimal import most_wins
from analysis.hangman.solvers.simulation import simulate
from analysis.hangman.solvers.state import State, start
from analysis.hangman.study import (
    dynamic_lives,
    first_letters,
    hardest_words,
    hold_out,
    lost_letters,
    summarise,
)

__all__ = [
    "STRATEGIES",
    "Crib",
    "Equilibrium",
    "Game",
    "State",
    "dynamic_lives",
    "equilibrium",
    "first_letters",
    "hardest_words",
    "hold_out",
    "keep_board",
    "letter_chances",
    "lost_letters",
    "make_crib",
    "most_wins",
    "policies",
    "reveal",
    "simulate",
    "start",
    "suggest",
    "summarise",
]

"""Wordle: its rules, what is left, what to play, and optimal play.

A history is a list of `(guess, colours)` pairs, with colours like "GY--G".
"""

from analysis.wordle.clues import narrowing, pipe_code
from analysis.wordle.colours import PALETTES, read_colours, share_text
from analysis.wordle.playing.chat.results import read_chat
from analysis.wordle.playing.chat.shares import read_share
from analysis.wordle.playing.game import Game, practice_game
from analysis.wordle.playing.journal import Journal
from analysis.wordle.playing.review import review
from analysis.wordle.playing.session import Session
from analysis.wordle.rules import feedback, hard_mode_violation, keep_feedback
from analysis.wordle.solvers import policies
from analysis.wordle.solvers.advice import follow_advice, suggest
from analysis.wordle.solvers.boards import suggest_boards
from analysis.wordle.solvers.green import find_best_guess, green_score
from analysis.wordle.solvers.optimal import NoStrategyError, rank_openers, solve_optimal
from analysis.wordle.solvers.people import difficulty
from analysis.wordle.solvers.ranking import rank_guesses
from analysis.wordle.solvers.simulation import grow, simulate
from analysis.wordle.solvers.state import State, start
from analysis.wordle.solvers.strategy import Strategy
from analysis.wordle.vocabulary import Vocabulary, vocabulary

__all__ = [
    "PALETTES",
    "Game",
    "Journal",
    "NoStrategyError",
    "Session",
    "State",
    "Strategy",
    "Vocabulary",
    "difficulty",
    "feedback",
    "find_best_guess",
    "follow_advice",
    "green_score",
    "grow",
    "hard_mode_violation",
    "keep_feedback",
    "narrowing",
    "pipe_code",
    "policies",
    "practice_game",
    "rank_guesses",
    "rank_openers",
    "read_chat",
    "read_colours",
    "read_share",
    "review",
    "share_text",
    "simulate",
    "solve_optimal",
    "start",
    "suggest",
    "suggest_boards",
    "vocabulary",
]

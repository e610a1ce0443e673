"""Widgets: views over the game modules. They hold no rules, and each shows its own errors."""

from analysis.widgets.chats import ChatReader
from analysis.widgets.filtering import FilterPanel
from analysis.widgets.hangman import HangmanGame, HangmanSolver
from analysis.widgets.hangman_explorer import HangmanExplorer
from analysis.widgets.helper.widget import WordleHelper
from analysis.widgets.inventor import WordInventor
from analysis.widgets.journal import WordleJournal
from analysis.widgets.kit.sources import own_words
from analysis.widgets.letter_explorer import LetterExplorer
from analysis.widgets.play import NonsurdleGame, WordleGame
from analysis.widgets.reviews import WordleReview
from analysis.widgets.squares import SquareSolver
from analysis.widgets.strategy import StrategyBrowser

__all__ = [
    "ChatReader",
    "FilterPanel",
    "HangmanExplorer",
    "HangmanGame",
    "HangmanSolver",
    "LetterExplorer",
    "NonsurdleGame",
    "SquareSolver",
    "StrategyBrowser",
    "WordInventor",
    "WordleGame",
    "WordleHelper",
    "WordleJournal",
    "WordleReview",
    "own_words",
]

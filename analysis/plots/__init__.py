"""Charts: a table in, an Axes out. None shows itself or changes matplotlib's global style."""

from analysis.plots.guesses import frequency_against_entropy, turn_bars
from analysis.plots.hangman import by_length, gallows_row, lost_letter_bars
from analysis.plots.heatmaps import position_heatmap, top_letters, transition_heatmap
from analysis.plots.letters import compare_letters, letter_bars
from analysis.plots.strategies import second_guesses, strategy_tree
from analysis.plots.style import point_at as point_at
from analysis.plots.tiles import skill_and_luck, turns_lost, word_square, words_left

__all__ = [
    "by_length",
    "compare_letters",
    "frequency_against_entropy",
    "gallows_row",
    "letter_bars",
    "lost_letter_bars",
    "position_heatmap",
    "second_guesses",
    "skill_and_luck",
    "strategy_tree",
    "top_letters",
    "transition_heatmap",
    "turn_bars",
    "turns_lost",
    "word_square",
    "words_left",
]

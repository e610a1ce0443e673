"""Word lists, filters and letter statistics over one table shape: `word` and `freq`.

The games, plots and widgets are subpackages, imported on demand: `from analysis import wordle`.
"""

from analysis.filters import (
    all_lets_somewhere,
    ditch_letters,
    ditch_pattern,
    fold_words,
    keep_letters,
    keep_made_from,
    keep_pattern,
    make_wordles,
    no_lets_anywhere,
)
from analysis.letters import letter_freqs, letter_scores, long_wordles, part_freqs, position_freqs
from analysis.words import LANGUAGES, Language, list_names, load_words, write_words
from analysis.words.counting import count_words
from analysis.words.importing.adding import add_language
from analysis.words.importing.reading import read_words

__all__ = [
    "LANGUAGES",
    "Language",
    "add_language",
    "all_lets_somewhere",
    "count_words",
    "ditch_letters",
    "ditch_pattern",
    "fold_words",
    "keep_letters",
    "keep_made_from",
    "keep_pattern",
    "letter_freqs",
    "letter_scores",
    "list_names",
    "load_words",
    "long_wordles",
    "make_wordles",
    "no_lets_anywhere",
    "part_freqs",
    "position_freqs",
    "read_words",
    "write_words",
]

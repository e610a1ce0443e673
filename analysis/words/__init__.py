"""Languages, spelling and the bundled lists. `importing` builds on these, and not the reverse."""

from analysis.words.bundled import fair, list_names, load_words, slurs
from analysis.words.languages import LANGUAGES, Language, alphabet_of, get_language, language_of
from analysis.words.spelling import normalise, shout, tiles
from analysis.words.tables import Words, as_frame, as_list, distinct, encode
from analysis.words.writing import write_words

__all__ = [
    "LANGUAGES",
    "Language",
    "Words",
    "alphabet_of",
    "as_frame",
    "as_list",
    "distinct",
    "encode",
    "fair",
    "get_language",
    "language_of",
    "list_names",
    "load_words",
    "normalise",
    "shout",
    "slurs",
    "tiles",
    "write_words",
]

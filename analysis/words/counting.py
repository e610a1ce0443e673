"""Running text, such as a novel, as a word list."""

import re
import unicodedata
from collections import Counter
from itertools import groupby

import pandas as pd

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError, argument_error
from analysis.words.languages import APOSTROPHE, LANGUAGES, Language
from analysis.words.spelling import has_dotless_capitals, normalise
from analysis.words.tables import text_column

_SHARP_S = "\ua7b5"
"""A letter of no alphabet, which stands in for ß. wordfreq would write that as ss."""
_FILE_NAME = re.compile(r"[^\n]{1,250}\.(txt|md)")


def count_words(text: str, language: str | Language | None = None) -> pd.DataFrame:
    """Return a table of each `word` in a running `text` and its count `freq`, commonest first.

    Only letters are kept: numbers are left out, a hyphen parts two words, and "don't" is "dont".
    A `language` code applies that language's rules, so that the French "l'eau" is two words.

    >>> count_words("The cat, the hat!").values.tolist()
    [['the', 2], ['cat', 1], ['hat', 1]]
    """
    from wordfreq import available_languages
    from wordfreq.tokens import tokenize

    if _FILE_NAME.fullmatch(checks.text("text", text)):
        raise argument_error("text", "is a file's name. Pass Path(name).read_text('utf-8').")
    spoken = LANGUAGES.get(language) if isinstance(language, str) else language
    if spoken or language is None:
        code = spoken.spoken if spoken else "tr" if has_dotless_capitals(text) else "en"
    else:
        code = checks.one_of("language", language, sorted(available_languages()))
    try:
        tokens = Counter(tokenize(text.replace("ß", _SHARP_S), code))
    except ImportError as error:
        raise InputError(f"To find the words of this language, install {error.name}.") from None
    apostrophe = APOSTROPHE if spoken and APOSTROPHE in spoken.alphabet else ""
    counts: Counter[str] = Counter()
    for token, count in tokens.items():
        for word in _words_in(re.sub("['’]", apostrophe, token)):
            counts[word] += count
    if not counts:
        raise InputError("The text has no words.")
    words, freq = zip(*counts.most_common())
    return pd.DataFrame({"word": text_column(list(words)), "freq": freq})


def _words_in(token: str) -> list[str]:
    """Return the runs of letters in a token, as a word list spells them. "1st" has none."""
    if any(map(str.isdigit, token)):
        return []
    runs = groupby(normalise(token), lambda char: unicodedata.category(char)[0] in "LM")
    words = ("".join(chars) for are_letters, chars in runs if are_letters)
    return [re.sub("(?<=.)σ$", "ς", x).replace(_SHARP_S, "ß") for x in words if x[0].isalpha()]

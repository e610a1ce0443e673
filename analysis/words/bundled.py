"""The word lists in `data/`, with frequencies from wordfreq."""

import gzip
import json
import re
from functools import cache, lru_cache
from itertools import repeat

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from analysis.plumbing import checks, folders
from analysis.words.languages import APOSTROPHE, BUNDLED, LANGUAGES, Language, language_for
from analysis.words.tables import lengths_of, text_column

FAMILIAR = 10**2.5 / 1e9
"""Zipf 2.5: a word this frequent is taken to be known to most players."""
_SAME_LANGUAGE = 10
"""The greatest distance, by langcodes. Further off lies a language that people merely also know."""
FREQUENCY_CREDIT = "wordfreq by Robyn Speer (CC BY-SA 4.0)"


def list_names() -> list[str]:
    """Return the names that `load_words` takes: the bundled lists and any added languages."""
    added = (code for code, language in LANGUAGES.items() if language.game)
    return sorted({*bundled_names(), *added})


def bundled_names() -> list[str]:
    paths = (folders.bundled("data") / "lists").glob("*.txt.gz")
    return sorted(path.name.removesuffix(".txt.gz") for path in paths)


def load_words(name: str) -> pd.DataFrame:
    """Return a bundled list as a table of `word` and `freq`, most frequent first.

    `name` is one of `list_names()`. `freq` is the word's share of running text, or 0 if that is not
    known. After `add_language(code)`, that code gives the game's own words, even if a bundled list
    has the same name.

    >>> load_words("wordle-answers").word.head(3).tolist()
    ['about', 'their', 'there']
    """
    language = LANGUAGES.get(checks.one_of("name", name, list_names()))
    return (language.game.words if language and language.game else bundled_table(name)).copy()


def bundled_languages() -> list[str]:
    """Their codes, each of which also names the list that has the language's inflected forms."""
    names = bundled_names()
    return [code for code in LANGUAGES if code in names]


def list_language(name: str) -> Language:
    """A list's name starts with its language's code; the others are English."""
    return LANGUAGES.get(name) or LANGUAGES.get(name.partition("-")[0], LANGUAGES["en"])


def data_lines(path: str) -> list[str]:
    """The lines of a bundled file, such as `lists/en`."""
    packed = (folders.bundled("data") / f"{path}.txt.gz").read_bytes()
    return gzip.decompress(packed).decode().splitlines()


@cache
def slurs() -> frozenset[str]:
    """Words that are never advised as probes or set as answers."""
    return frozenset(data_lines("blocked/slurs"))


@cache
def blocked(code: str) -> frozenset[str]:
    """A language's slurs, obscenities, names, abbreviations, and foreign or doubtful words."""
    return slurs().union(data_lines(f"blocked/{code}") if _has(f"blocked/{code}") else ())


def offensive(words: list[str], language: Language) -> list[bool]:
    """Return whether each word is an obscenity or a slur in a bundled language of this code.

    It goes by patterns, and so also knows the inflected forms that only a game's own list has.
    """
    if language.spoken not in BUNDLED or not words:
        return [False] * len(words)
    folded = BUNDLED[language.spoken].fold("\0".join(words)).split("\0")
    return [*map(bool, map(_offensive_pattern(language.spoken).fullmatch, folded))]


@cache
def _offensive_pattern(code: str) -> re.Pattern[str]:
    patterns = json.loads((folders.bundled("data") / "blocked/offensive.json").read_bytes())
    return re.compile("|".join(patterns.get(code, ["(?!)"])))


def fair(words: list[str], language: Language | None = None) -> list[str]:
    """Those that are fit to set or to advise. A list that is mostly names is taken to mean it."""
    spoken = language or language_for(words)
    unfit, commonest = blocked(spoken.spoken), words[:200]
    mostly = not language and 2 * len(unfit.intersection(commonest)) > len(commonest) > 20
    if mostly or unfit.issuperset(words):
        unfit = slurs()
    judged = zip(words, offensive(words, spoken))
    return [word for word, is_offensive in judged if not is_offensive and word not in unfit]


def frequencies(words: list[str], language: Language) -> list[float]:
    keys = wordfreq_key("\n".join(words)).split("\n") if words else []
    wanted = set(keys)
    bare = _bare_spellings(keys, wanted, language)
    wanted.update(bare.values())
    shares: dict[str, float] = {}
    for centibels, bucket in enumerate(wordfreq_buckets(language.spoken)):
        shares.update(zip(wanted.intersection(bucket), repeat(10 ** (-centibels / 100))))
    found = list(map(shares.get, keys, repeat(0.0)))
    for at, spelling in bare.items():
        found[at] += shares.get(spelling, 0.0)
    return found


def wordfreq_key(word: str) -> str:
    """wordfreq case-folds its keys, so straße is under strasse."""
    return word.casefold().replace(APOSTROPHE, "'")


def wordfreq_buckets(code: str) -> list[list[str]]:
    """Give wordfreq's words for a language, a list for each centibel below 1; or none.

    Another code for the same language will do, so "no" finds the list that wordfreq calls "nb".
    """
    import langcodes
    import wordfreq  # A third of a second, which reading a file of one's own need not pay.

    if not langcodes.tag_is_valid(code):
        return []
    available = list(wordfreq.available_languages())
    match = langcodes.closest_supported_match(code, available, _SAME_LANGUAGE)
    return wordfreq.get_frequency_list(match) if match else []


def _bare_spellings(keys: list[str], listed: set[str], language: Language) -> dict[int, str]:
    """Most texts write актёр as актер, so both count, unless the list has both."""
    marked = [letter for letter, _ in language.folds if language.folds_in_print]
    places = (at for letter in marked for at, key in enumerate(keys) if letter in key)
    folded = {at: language.fold(keys[at]) for at in places}
    return {at: key for at, key in folded.items() if key not in listed}


def unvouched(language: Language, longest: int) -> pd.DataFrame:
    """Common words that only wordfreq has. Many are names, so none is a probe or an answer."""
    bundled = language.rare_words in bundled_names() and _has(f"unvouched/{language.spoken}")
    lines = map(str.split, data_lines(f"unvouched/{language.spoken}") if bundled else ())
    rows = [(word, 10 ** (-int(cb) / 100)) for word, cb in lines if len(word) <= longest]
    return pd.DataFrame(rows, columns=["word", "freq"]).astype({"freq": float})


def looked_up(name: str) -> NDArray[np.float64]:
    """A list's frequencies, in the file's order. `data/frequencies` holds what this gives."""
    words = data_lines(f"lists/{name}")
    freq = np.array(frequencies(words, list_language(name)), float)
    if _has(f"shares/{name}"):
        own = dict(map(str.split, data_lines(f"shares/{name}")))
        freq *= np.array([float(own.get(word, 1)) for word in words])
    return freq


@lru_cache(24)
def bundled_table(name: str, longest: int | None = None) -> pd.DataFrame:
    """Not a copy. Leaving out the longer words saves most of the time."""
    words = data_lines(f"lists/{name}")
    with np.load(folders.bundled("data") / "frequencies" / f"{name}.npz") as stored:
        freq = stored["values"][stored["places"]]
    table = pd.DataFrame({"word": text_column(words), "freq": freq})
    if longest:
        table = table[lengths_of(words) <= longest]
    return table.sort_values("freq", ascending=False, kind="stable", ignore_index=True)


def _has(path: str) -> bool:
    return (folders.bundled("data") / f"{path}.txt.gz").exists()

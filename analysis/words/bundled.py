"""The word lists in `data/`, with frequencies from wordfreq."""

import gzip
from functools import cache

import pandas as pd

from analysis import checks, folders
from analysis.words.languages import LANGUAGES, Language


def list_names() -> list[str]:
    """The names that `load_words` takes."""
    paths = (folders.bundled("data") / "lists").glob("*.txt.gz")
    return sorted(path.name.removesuffix(".txt.gz") for path in paths)


def load_words(name: str) -> pd.DataFrame:
    """A bundled list, most frequent first. `freq` is the word's share of running text, or 0.

    >>> load_words("wordle-answers").word.head(3).tolist()
    ['about', 'their', 'there']
    """
    return _table(checks.one_of("name", name, list_names())).copy()


def list_language(name: str) -> Language:
    """A list's name starts with its language's code; the others are English."""
    return LANGUAGES.get(name.partition("-")[0], LANGUAGES["en"])


def data_lines(path: str) -> list[str]:
    """The lines of a bundled file, such as `lists/en`."""
    packed = (folders.bundled("data") / f"{path}.txt.gz").read_bytes()
    return gzip.decompress(packed).decode().splitlines()


@cache
def slurs() -> frozenset[str]:
    """Words that are never advised as probes or set as answers."""
    return frozenset(data_lines("blocked/slurs"))


def frequencies(words: list[str], language: Language) -> list[float]:
    import wordfreq  # A third of a second, which reading a file of one's own need not pay.

    # wordfreq case-folds its keys, so straße is under strasse.
    keys = "\n".join(words).casefold().split("\n")
    plain = language.fold("\n".join(keys)).split("\n")
    shares = dict.fromkeys(keys + plain, 0.0)
    if language.code in wordfreq.available_languages():
        for centibels, bucket in enumerate(wordfreq.get_frequency_list(language.code)):
            shares.update(dict.fromkeys(shares.keys() & bucket, 10 ** (-centibels / 100)))
    # Most texts write актёр as актер: count both, unless the list has both.
    listed = set(keys) if language.folds else shares
    return [shares[key] + (0 if bare in listed else shares[bare]) for key, bare in zip(keys, plain)]


@cache
def _table(name: str) -> pd.DataFrame:
    words = data_lines(f"lists/{name}")
    table = pd.DataFrame({"word": words, "freq": frequencies(words, list_language(name))})
    return table.sort_values("freq", ascending=False, kind="stable", ignore_index=True)

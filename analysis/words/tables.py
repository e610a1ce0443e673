"""Whatever a caller passes as words, as a list, a frame or an array of letter numbers."""

import hashlib
from collections.abc import Iterable, Mapping
from itertools import groupby
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.extensions import ExtensionArray

from analysis.plumbing.errors import InputError, argument_error
from analysis.plumbing.notices import notify
from analysis.words.spelling import normalise_all, tiles

Words = pd.DataFrame | Iterable[str]
"""A frame with a `word` column, a `Counter`, a Series of words or of their counts, or strings."""
COUNTS = "freq", "count", "n", "frequency"
"""The names that a column of counts may have, in any case. The first that a table has is used."""
_TEXT: Any = pd.Series([""]).dtype
"""`str` from pandas 3, and `object` before."""


def as_list(words: Words, name: str = "words") -> list[str]:
    """The words, normalised, in order and with repeats. A tally has each word once."""
    return each_entry(_with_tally_merged(words, name), name)


def each_entry(words: Words, name: str = "words") -> list[str]:
    """Return a normalised word for each entry that was given, even where a tally's are alike."""
    return _normalised(given_words(words, name), name)


def distinct(words: Words, name: str = "words") -> list[str]:
    """The different words, in order. A game cannot be played on none."""
    found = as_list(words, name)
    different = set(found)
    if len(different) < len(found) or "" in different:
        found = [word for word in dict.fromkeys(found) if word]
    if not found:
        raise argument_error(name, "is empty: at least one word is needed.", "The list")
    return found


def as_frame(words: Words, name: str = "data") -> pd.DataFrame:
    """A frame of normalised words. Bare words get a `freq` of 1."""
    return frame_and_list(words, name)[0]


def frame_and_list(words: Words, name: str = "data") -> tuple[pd.DataFrame, list[str]]:
    words = _with_tally_merged(words, name)
    given = given_words(words, name)
    clean = _normalised(given, name)
    if isinstance(words, pd.DataFrame):
        return words if clean is given else words.assign(word=text_column(clean)), clean
    index = words.index if isinstance(words, pd.Series) else None
    return pd.DataFrame({"word": text_column(clean), "freq": 1}, index=index), clean


def tally_as_frame(words: Words) -> Words:
    """Turn a `Counter`, or the Series from `value_counts`, into a frame, and nothing else."""
    if isinstance(words, Mapping) and all(isinstance(x, Real) for x in words.values()):
        return pd.DataFrame({"word": list(words), "freq": list(words.values())})
    if isinstance(words, pd.Series) and pd.api.types.is_numeric_dtype(words):
        labels = words.index.get_level_values(0)
        if words.index.nlevels == 1 and not pd.api.types.is_numeric_dtype(labels):
            return pd.DataFrame({"word": labels.tolist(), "freq": words.to_numpy()})
    return words


def _with_tally_merged(words: Words, name: str) -> Words:
    """Turn a tally into a frame in which "The" and "the" are one word, as they are in a file."""
    table = tally_as_frame(words)
    if table is words or not isinstance(table, pd.DataFrame):
        return words
    table = table.assign(word=text_column(each_entry(table, name)))
    return merged(table[table["word"] != ""], ["freq"]).reset_index(drop=True)


def count_column(data: pd.DataFrame) -> str:
    """Return the name of the table's column of counts, or "freq" if it has none."""
    names = (x for wanted in COUNTS for x in data.columns if str(x).lower() == wanted)
    return "freq" if "freq" in data else next(names, "freq")


def with_counts(data: pd.DataFrame) -> pd.DataFrame:
    """Return the table with its counts in `freq`, as numbers. Without any, each counts once."""
    data = data.rename(columns={count_column(data): "freq"})
    if "freq" not in data:
        if numeric := [*map(str, data.select_dtypes("number").columns)]:
            notify(
                f"Each word counts once, since no column is named {', '.join(COUNTS)}. "
                f"If the counts are in {' or '.join(map(repr, numeric[:5]))}, rename that to freq."
            )
        return data.assign(freq=1)
    if pd.api.types.is_numeric_dtype(data["freq"]):
        return data
    counts = pd.to_numeric(data["freq"], errors="coerce")
    if len(odd := data["freq"][counts.isna() & data["freq"].notna()]):
        raise argument_error(
            "freq",
            f"must hold numbers, not {odd.iloc[0]!r:.40}. Mend or drop it.",
            "The column of counts",
        )
    return data.assign(freq=counts)


def merged(data: pd.DataFrame, added: list[str]) -> pd.DataFrame:
    """The first row of each word, with the numbers of its other rows added in these columns."""
    if data["word"].is_unique:
        return data
    numbers = data.filter(added).select_dtypes("number")
    sums = numbers.groupby(data["word"].to_numpy()).transform("sum")
    return data.assign(**{name: sums[name].to_numpy() for name in numbers.columns}).drop_duplicates(
        "word"
    )


def digest_of(words: list[str]) -> str:
    """The same for the same words, in any kernel."""
    return hashlib.sha256("\n".join(words).encode(errors="replace")).hexdigest()[:16]


def text_column(texts: list[str]) -> ExtensionArray:
    """Twice as quick as letting a DataFrame work out the type."""
    column: ExtensionArray = pd.array(np.fromiter(texts, object, len(texts)), _TEXT, copy=False)
    return column


def lengths_of(words: list[str]) -> NDArray[np.int64]:
    return np.fromiter(map(len, words), np.int64, len(words))


def by_length(words: list[str]) -> dict[int, list[str]]:
    """The words of each length, in their order; shortest first."""
    return {length: list(group) for length, group in groupby(sorted(words, key=len), len)}


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def code_rows(words: list[str]) -> NDArray[np.uint32]:
    """Words of one length as rows of their tiles' code points."""
    return code_points(tiles("".join(words))).reshape(len(words), -1)


def letters_in(words: list[str]) -> str:
    """The different letters of these words, in code-point order."""
    return "".join(map(chr, np.flatnonzero(np.bincount(code_points("".join(words)))).tolist()))


def letter_numbers(text: str, alphabet: str) -> NDArray[Any]:
    """Each character's place in the alphabet, or `len(alphabet)` if it has none."""
    points, known = code_points(text), code_points(alphabet)
    size = int(max(points.max(initial=0), known.max(initial=0))) + 1
    numbers = np.full(size, len(alphabet), np.min_scalar_type(len(alphabet)))
    numbers[known] = np.arange(len(alphabet))
    return numbers[points]


def encode(words: list[str], alphabet: str) -> NDArray[Any]:
    """Words of one length as rows of letter numbers.

    >>> encode(["cab", "bad"], "abcd").tolist()
    [[2, 0, 1], [1, 0, 3]]
    """
    return letter_numbers("".join(words), alphabet).reshape(len(words), -1 if words else 0)


def given_words(words: Words, name: str) -> list[str]:
    """Give the words as the caller wrote them."""
    words = tally_as_frame(words)
    if isinstance(words, pd.DataFrame):
        if list(words.columns).count("word") != 1:
            raise InputError(f"`{name}` needs one `word` column; it has {list(words.columns)}.")
        words = words["word"]
    if isinstance(words, pd.Series):
        values: list[str] = np.asarray(words.array, dtype=object).tolist()
        return values
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise InputError(
            f"`{name}` must be a table or a list of words, not {words!r:.60}. "
            "Put a single word in a list; open a list with load_words or read_words."
        )
    # A set has another order in every run.
    return sorted(words, key=str) if isinstance(words, set | frozenset) else list(words)


def _normalised(given: list[str], name: str) -> list[str]:
    try:
        return normalise_all(given)
    except TypeError:
        odd = next(word for word in given if not isinstance(word, str))
        hint = (
            " read_words keeps the words null and nan, unlike read_csv."
            if pd.isna(odd) is True
            else ""
        )
        raise InputError(f"`{name}` must hold only strings, not {odd!r:.60}.{hint}") from None

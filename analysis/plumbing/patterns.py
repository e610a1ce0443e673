"""Regular expressions over words. They mean what `re` means, whatever stores pandas' strings."""

import re
import time
import unicodedata

import numpy as np
import regex
from numpy.typing import NDArray

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError


def search_all(pattern: str, words: list[str], timeout: float | None = None) -> NDArray[np.bool_]:
    """Whether each word contains a match."""
    compiled = _compile(checks.text("match", pattern))
    if timeout is None or not set(pattern) & set("*+?{|"):  # Nothing to backtrack over.
        return np.fromiter(map(bool, map(compiled.search, words)), bool, len(words))
    # `re` cannot be stopped. The two modules agree on the value of this flag, but not of all.
    search = regex.compile(compiled.pattern, compiled.flags & re.IGNORECASE).search
    deadline = time.monotonic() + timeout
    try:
        found = (search(word, timeout=max(0, deadline - time.monotonic())) for word in words)
        return np.fromiter(map(bool, found), bool, len(words))
    except TimeoutError:
        raise InputError(
            f'The pattern "{pattern}" did not finish in {timeout:g} s. Avoid nested repeats.'
        ) from None


def _compile(pattern: str) -> re.Pattern[str]:
    # Lower-casing would turn \W into \w. The flag is kept for patterns with capitals,
    # because it also lets [a-z] match ı and ſ.
    literal = re.sub(r"\\.", "", pattern)
    flags = re.NOFLAG if literal == literal.lower() else re.IGNORECASE
    try:
        return re.compile(unicodedata.normalize("NFC", pattern), flags)
    except (re.error, OverflowError, RecursionError) as error:
        raise InputError(f'"{pattern}" is not a valid regular expression: {error}.') from None

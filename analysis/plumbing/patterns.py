"""Regular expressions over words. The `regex` package matches them all, and pandas never does."""

import math
import time
import unicodedata

import numpy as np
import regex
from numpy.typing import NDArray

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError

_MOST_REPEATS = 100_000
_POSIX_CLASS = regex.compile(r"(?<!\\)\[:\^?[a-zA-Z][a-zA-Z0-9_ =-]*:\]")
_ESCAPE = regex.compile(r"\\[pP](?:\{.*?\}|.)|\\.")
_BRACKET = regex.compile(r"(?P<opens>\[\^?\]?)|\](?P<operator>[-&](?=\[))?")
_SET_OPERATORS = {"-": "take one from the other", "&": "keep what is in both"}
_OTHER_SYNTAX = regex.compile(
    r"""
      \\N\{.*?\} | \\[xuU][0-9a-fA-F]+  # A character by its name or its number.
    | \\g<\w+> | \(\?P?[<=>&]\w+[>)]    # The name of a group.
    | \(\?[a-zA-Z-]+                    # Flags.
    | \{[^{}]*\}                        # A number of repeats, or of errors to allow.
    """,
    regex.VERBOSE,
)


def search_all(pattern: str, words: list[str], timeout: float | None = None) -> NDArray[np.bool_]:
    """Return whether each word contains a match. `timeout` is in seconds, for all the words."""
    search = _compile(checks.text("match", pattern)).search
    if timeout is None or not set(pattern) & set("*+?{|"):  # Nothing to backtrack over.
        return np.fromiter(map(bool, map(search, words)), bool, len(words))
    deadline = time.monotonic() + timeout
    try:
        found = (search(word, timeout=max(0, deadline - time.monotonic())) for word in words)
        return np.fromiter(map(bool, found), bool, len(words))
    except TimeoutError:
        raise InputError(
            f'The pattern "{pattern}" did not finish in {timeout:g} s. Avoid nested repeats.'
        ) from None


def literal_letters(pattern: str) -> str:
    r"""Return the letters that a pattern looks for, without those that are its syntax.

    >>> literal_letters(r"(?i)^м[[:alpha:]]\p{Cyrillic}\w{2}а")
    'ма'
    """
    pattern = unicodedata.normalize("NFC", pattern)
    for syntax in _OTHER_SYNTAX, _POSIX_CLASS:
        pattern = syntax.sub("{}", pattern)
    return "".join(filter(str.isalpha, _ESCAPE.sub("", pattern)))


def _compile(pattern: str) -> "regex.Pattern[str]":
    _check_repeats(pattern)
    _check_set_operators(pattern)
    # Lower-casing would turn \W into \w. The flag is kept for patterns with capitals,
    # because it also lets [a-z] match ſ.
    literal = _ESCAPE.sub("", _POSIX_CLASS.sub("[]", pattern))
    case = 0 if literal == literal.lower() else regex.IGNORECASE
    # stringr takes [:alpha:] without a set around it. One set more changes nothing.
    in_sets = _POSIX_CLASS.sub(r"[\g<0>]", unicodedata.normalize("NFC", pattern))
    try:
        # Version 1 has stringr's sets within sets. Without (?-f), its SS would match ß.
        return regex.compile(f"(?-f){in_sets}", regex.VERSION1 | case)
    except (regex.error, ValueError, KeyError, RecursionError) as error:
        cause = getattr(error, "msg", error)
        raise InputError(f'"{pattern}" is not a valid regular expression: {cause}.') from None


def _check_set_operators(pattern: str) -> None:
    """Refuse a lone - or & between inner sets. To stringr it is an operator, but not to `regex`."""
    plain = _ESCAPE.sub(lambda escape: "[p]" if escape[0][1] in "pP" else ".", pattern)
    depth = 0
    for bracket in _BRACKET.finditer(plain):
        depth = depth + 1 if bracket["opens"] else max(0, depth - 1)
        if depth and (mark := bracket["operator"]):
            raise InputError(
                f'The pattern "{pattern}" has a single {mark} between two sets. To '
                f"{_SET_OPERATORS[mark]}, write it twice, as in [[a-z]{mark * 2}[aeiou]]. "
                f"For the character itself, write \\{mark}."
            )


def _check_repeats(pattern: str) -> None:
    """Refuse a pattern that would fill the memory, since `regex` writes out every repeat."""
    counts = regex.findall(r"(\)?)\{0*(\d{1,20})", _ESCAPE.sub(".", pattern))
    of_groups = math.prod(max(1, int(count)) for group, count in counts if group)
    of_others = max((int(count) for group, count in counts if not group), default=1)
    if of_groups * max(1, of_others) > _MOST_REPEATS:
        raise InputError(
            f'The pattern "{pattern}" is over the limit of {_MOST_REPEATS:,} repeats. '
            "Put smaller numbers in its braces."
        )

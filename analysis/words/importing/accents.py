"""Folds: the letters that a game shows but does not tell apart, such as á and a."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping

from analysis.plumbing.errors import argument_error
from analysis.plumbing.notices import notify
from analysis.words.bundled import wordfreq_buckets
from analysis.words.languages import Language
from analysis.words.spelling import normalise

Folds = Mapping[str, str] | Iterable[tuple[str, str]] | str
Pairs = tuple[tuple[str, str], ...]

_OWN_LETTERS = "йїўѓќ"
"""Unicode writes these as a letter and a mark, but their readers see no accent."""
_COMMON_BUCKETS = 550
"""wordfreq's words down to about three in a million."""
_LEAST_WORDS = 10
"""An accented letter that fewer of those have belongs to a foreign name."""


def read_folds(folds: Folds, letters: set[str], keys: str, base: Language) -> Pairs:
    """Give the pairs that `add_language`'s argument stands for.

    `letters` are those of the game's lists, `keys` those of the keyboard that was given, and
    `base` is the bundled language of that code, or an empty one.
    """
    if isinstance(folds, str) and folds == "accents":
        return _all_accents(letters, keys, base)
    try:
        pairs = tuple((normalise(a), normalise(b)) for a, b in dict(folds).items())  # type: ignore[arg-type]
    except (TypeError, ValueError, AttributeError):
        pairs = (("", ""),)
    if not all(len(letter) == 1 and plain.isalpha() for letter, plain in pairs):
        raise argument_error("folds", f"must be 'accents' or like {{'à': 'a'}}, not {folds!r:.40}.")
    if folds == ():
        _say_how_accents_count(letters, base)
    return pairs or base.folds


def without_accent(letter: str) -> str:
    plain, *marks = list(unicodedata.normalize("NFD", letter))
    is_accented = marks and all(map(unicodedata.combining, marks)) and letter not in _OWN_LETTERS
    return plain if is_accented else letter


def _all_accents(letters: set[str], keys: str, base: Language) -> Pairs:
    """The language's usual accents count too, since a list may be spelt without any."""
    kept = set(keys or (base.fold(base.alphabet) if base.folds else ""))
    words = (word for bucket in wordfreq_buckets(base.spoken)[:_COMMON_BUCKETS] for word in bucket)
    usual = Counter(letter for word in words if not word.isascii() for letter in set(word))
    written = {x for x, n in usual.items() if n >= _LEAST_WORDS and without_accent(x) in letters}
    accented = (x for x in sorted(letters | written | {*base.alphabet}) if x not in kept)
    pairs = {x: without_accent(x) for x in accented if without_accent(x) != x}
    return tuple(({a: b for a, b in base.folds if a not in kept} | pairs).items())


def _say_how_accents_count(letters: set[str], base: Language) -> None:
    accented = sorted(letter for letter in letters if without_accent(letter) != letter)
    folded = [f"{x} as {base.fold(x)}" for x in accented if base.fold(x) != x]
    apart = [x for x in accented if base.fold(x) == x]
    parts = [f"As in the bundled {base.name} game, these count alike: {', '.join(folded)}."]
    parts *= bool(folded)
    if apart:
        parts.append(
            f"These accented letters count as letters of their own: {' '.join(apart)}. "
            "Many games show accents but ignore them."
        )
    if parts:
        advice = 'If yours does, pass `folds="accents"`; if not, `folds={}`.' * bool(apart)
        notify(" ".join(parts), advice, option="folds" if apart else None)

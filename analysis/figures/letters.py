"""The frequency plots. They need no solver."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pandas as pd
from matplotlib.axes import Axes

from analysis import plots
from analysis.figures.saving import Drawing
from analysis.filters import fold_words, make_wordles
from analysis.letters import letter_freqs, part_freqs, position_freqs
from analysis.plots.letters import MAX_LETTERS, MAX_PAIRS
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError, argument_error
from analysis.plumbing.notices import notify
from analysis.words import get_language, load_words
from analysis.words.bundled import bundled_languages
from analysis.words.languages import folding

Charts = Iterator[tuple[str, Axes]]

LENGTH = 5
TOP = 1000
_TITLES = {
    "first": "First letters in",
    "last": "Last letters in",
    "pairs": "Pairs of letters in",
    "doubles": "Doubled letters in",
    "text": "Letters in the running text of",
}
_LOOK_ALIKES = {
    "Cyrillic": dict(zip("abcehikmoptxy", "авсенікмортху")),
    "Greek": dict(zip("abehikmnoptxyz", "αβεηικμνορτχυζ")),
}
"""Each Latin letter whose capital looks like that of one in another alphabet."""


@dataclass(frozen=True)
class OwnWords:
    table: pd.DataFrame
    name: str
    has_counts: bool


def letter_drawings(
    own: OwnWords | None, length: int | None, top: int | None, language: str | None
) -> Iterator[Drawing]:
    """Count the letters of one's own list, or of one bundled language, or of several."""
    if top is not None:
        checks.whole_number("top", top, 1)
    if length is not None:
        checks.whole_number("length", length, 1)
    if own is not None:
        yield from _own_drawings(own, length, top, language)
        return
    length = LENGTH if length is None else length
    if language is not None:
        spoken = get_language(language)
        listed = language if spoken.game else spoken.spoken
        words, counted = _bundled(listed, language, length, top)
        yield from _bars_and_map(language, words, spoken.name, counted)
        return
    yield from _several_languages(length, top)
    if length == LENGTH and top is None:
        yield from _wordle_lists()


def _own_drawings(
    own: OwnWords, length: int | None, top: int | None, language: str | None
) -> Iterator[Drawing]:
    if top is not None and not own.has_counts:
        raise argument_error(
            "top", "asks for the commonest words, and a list without counts has none. Leave it out."
        )
    words, counted = commonest(own.table, length, top)
    _warn_of_odd_letters(words, language)
    yield from _bars_and_map("own", words, own.name, counted)
    for part in "first", "last", "pairs", "doubles", *["text"] * own.has_counts:
        freqs = part_freqs(words, part)
        if freqs.empty:
            notify(f"There is no chart of {part}, since these words have none.")
            continue
        source = caption(own.name, counted)
        if part == "text":
            source += ", each as often as it is used"
        title = f"{_TITLES[part]} {own.name}"
        source += _those_shown(freqs, MAX_PAIRS if part in ("pairs", "doubles") else MAX_LETTERS)
        yield f"own-{part}", partial(plots.letter_bars, freqs, title=title, source=source)


def _those_shown(freqs: pd.DataFrame, most: int) -> str:
    return f". The {most} commonest of {len(freqs)} are shown." if len(freqs) > most else ""


def _several_languages(length: int, top: int | None) -> Iterator[Drawing]:
    names = {
        "en": "English",
        "ru": "Russian",
        "ru-nouns": "Russian nouns",
        "de-nouns": "German nouns",
    }
    freqs = {}
    for listed, name in names.items():
        words, counted = _bundled(listed, listed.removesuffix("-nouns"), length, top)
        freqs[listed] = letter_freqs(words)
        yield from _bars_and_map(listed, words, name, counted)
    for code in set(bundled_languages()) - set(freqs):
        freqs[code] = letter_freqs(_bundled(code, code, length, top)[0])
    source = (
        f"Up to {top or TOP:,} of each list's commonest words of {length} letters, "
        "with accents folded as in that language's Wordle"
    )
    every = {get_language(code).name: freqs[code] for code in bundled_languages()}
    yield "languages", partial(plots.top_letters, every, source=source)
    pair = {names[listed]: freqs[listed] for listed in ("en", "ru-nouns")}
    yield "compare-languages", partial(plots.compare_letters, pair, source=source)


def _wordle_lists() -> Iterator[Drawing]:
    answers = load_words("wordle-answers")
    guesses = load_words("wordle-guesses")
    yield from _bars_and_map("answers", answers, "Wordle's answers", _counted(answers, LENGTH))
    pair = {"answers": letter_freqs(answers), "accepted guesses": letter_freqs(guesses)}
    source = f"Wordle's {len(answers):,} answers and {len(guesses):,} accepted guesses"
    yield "compare-lists", partial(plots.compare_letters, pair, source=source)


def _bundled(listed: str, code: str, length: int, top: int | None) -> tuple[pd.DataFrame, str]:
    words = load_words(listed)
    short = words[words["word"].str.len() <= length]  # Folding never shortens a word.
    common, counted = commonest(fold_words(short, code), length, top or TOP)
    return common, counted + folding(get_language(code))


def commonest(words: pd.DataFrame, length: int | None, top: int | None) -> tuple[pd.DataFrame, str]:
    """Return the words to count, and how a caption describes them."""
    if words.empty:
        raise InputError("There are no words to chart.")
    if length is not None:
        words = make_wordles(words, length)
    if words.empty:
        raise argument_error("length", f"is {length}, but the list has no words of that length.")
    if top is None or top >= len(words):
        return words, _counted(words, length)
    chosen = words.nlargest(top, "freq")
    if words["freq"].nunique() == 1:
        return chosen, f"the first {top:,} words {_of_length(length)}"
    tied = (chosen["freq"] == words["freq"].nlargest(top + 1).min()).sum()
    ties = " (ties go by the list's order)" if 10 * tied > top else ""
    return chosen, f"the {top:,} commonest words {_of_length(length)}{ties}"


def _counted(words: pd.DataFrame, length: int | None) -> str:
    return f"all {len(words):,} different words {_of_length(length)}"


def _of_length(length: int | None) -> str:
    return f"of {length} letters" if length else "of any length"


def caption(name: str, counted: str) -> str:
    """Return the line at a chart's foot, which says which words of which list were counted."""
    return f"{name[:1].upper()}{name[1:]}: {counted}"


def _bars_and_map(prefix: str, words: pd.DataFrame, name: str, counted: str) -> Iterator[Drawing]:
    source = caption(name, counted)
    freqs = letter_freqs(words)
    title = f"Letters in {name}"
    foot = source + _those_shown(freqs, MAX_LETTERS)
    yield f"{prefix}-letters", partial(plots.letter_bars, freqs, title=title, source=foot)
    table = position_freqs(words)
    title = f"Letters by position in {name} (%)"
    yield f"{prefix}-positions", partial(plots.position_heatmap, table, title=title, source=source)


def _warn_of_odd_letters(words: pd.DataFrame, language: str | None) -> None:
    letters = set("".join(words["word"]))
    if others := sorted(letter for letter in letters if not letter.isalpha()):
        notify(f"These are charted as if they were letters: {' '.join(map(repr, others[:20]))}.")
    for alphabet, pairs in _LOOK_ALIKES.items():
        if twins := [x.upper() for x, twin in pairs.items() if {x, twin} <= letters]:
            _warn_of_twins(twins, alphabet, language)


def _warn_of_twins(twins: list[str], alphabet: str, language: str | None) -> None:
    twice = (
        f"The list has both Latin and {alphabet} letters, so these are charted twice, once in "
        f"each alphabet: {' '.join(twins)}."
    )
    if language is None:
        notify(twice, "To chart one alphabet, pass `language=`.", option="language")
    else:
        notify(
            f"{twice} Words of other alphabets are left out only for the languages "
            f"{', '.join(bundled_languages())}. For {language!r}, remove them from the file."
        )

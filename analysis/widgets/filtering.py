"""A box for each of the five verbs, and one for a crossword's pattern."""

import re
from functools import lru_cache, partial

import pandas as pd

from analysis.filters import (
    ditch_letters,
    ditch_pattern,
    keep_letters,
    keep_made_from,
    keep_pattern,
    make_wordles,
)
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.plumbing.patterns import literal_letters
from analysis.widgets.kit import markup
from analysis.widgets.kit.controls import columns, controls, dropdown, text_box
from analysis.widgets.kit.markup import Html, button, chips, note, tag
from analysis.widgets.kit.panel import Panel
from analysis.widgets.kit.sources import ListPicker
from analysis.words import Words, normalise
from analysis.words.spelling import counted

_PATTERN_SECONDS = 2
_BLANKS = "?_.*"
_LIKE_A_CROSSWORD = re.compile(r"[\w?]*[_?][\w?]*")
_SHOWN = 200
_ALL_SHOWN = 20_000
_LENGTHS = {"any": 0, **{str(n): n for n in range(1, 21)}}


class ListPanel(Panel):
    def __init__(self, title: str, words: str | Words, length: int | None) -> None:
        super().__init__(title)
        self.source = ListPicker(self, words)
        length = 0 if length is None else checks.whole_number("length", length, 1, 20)
        self.length = dropdown("Length", _LENGTHS, length, 80)
        self._cached = lru_cache(1)(lambda *_: self._of_length())

    @property
    def words(self) -> pd.DataFrame:
        """The chosen list at the chosen length, most frequent first."""
        return self._cached(self.source.menu.value, self.length.value)

    def _of_length(self) -> pd.DataFrame:
        words = self.source.words
        if self.length.value:
            return make_wordles(words, self.length.value)
        return (
            words.sort_values("freq", ascending=False, kind="stable") if "freq" in words else words
        )


class FilterPanel(ListPanel):
    """A widget that filters `words` as you type, with a box for each verb.

    `words` is a table or the name of a bundled list, and `length` is None for any length.
    `.candidates` is the table of the words that pass every box.
    """

    def __init__(self, words: str | Words = "en", *, length: int | None = 5) -> None:
        super().__init__("Filter words", words, length)
        self.boxes = {
            "keep_letters": text_box("Keep letters", placeholder="has all of these"),
            "ditch_letters": text_box("Ditch letters", placeholder="has none of these"),
            "keep_pattern": text_box("Keep pattern"),
            "ditch_pattern": text_box("Ditch pattern"),
            "keep_made_from": text_box("Made from", placeholder="a rack; ? is a blank"),
            "whole_word": text_box("Whole word"),
        }
        self.left = self.pane()
        self.chart = self.pane()
        self.candidates = self.words
        self.children = [
            self.heading,
            controls(*self.source.parts, self.length),
            controls(*list(self.boxes.values())[:4]),
            controls(self.boxes["keep_made_from"], self.boxes["whole_word"]),
            self.slot,
            columns([self.left], [self.chart]),
        ]
        self.aside(
            save=lambda kind: self.save(
                "candidates.csv", self.source.credited(self.candidates), kind
            ),
            all=lambda _: self._draw_left(_ALL_SHOWN),
            any_length=lambda _: setattr(self.length, "value", 0),
        )
        self._refresh()
        self.wait()
        self.watch(self._refresh, self.source.menu, self.length, *self.boxes.values())
        self.keep_as(self.source.identity, length)

    def _refresh(self) -> None:
        """Until this has a result there is none, so an error never stands over old words."""
        self.candidates = self.words.head(0)
        self._show_examples()
        try:
            self._filter()
        except InputError:
            self._blank()
            raise

    def _show_examples(self) -> None:
        """Write them in the list's own letters, since the boxes refuse any others."""
        word = next((x for x in self.words["word"].head(100) if len(x) > 3 and x.isalpha()), "word")
        self.boxes["keep_pattern"].placeholder = f"regex, like ^.{word[1]}"
        self.boxes["ditch_pattern"].placeholder = f"regex, like {word[-1]}$"
        self.boxes["whole_word"].placeholder = f"like {word[0]}?{word[2]}{'?' * (len(word) - 3)}"

    def _blank(self) -> None:
        self.left.show()
        self.chart.show()

    def _draw_left(self, most: int) -> None:
        words = self.candidates["word"].tolist()
        more = button("Show all", "all") if _SHOWN == most < len(words) else ""
        self.left.show(
            tag("h4", f"{counted(len(words), 'word')} left"),
            self._about_the_length(),
            chips(words, most, style="tall"),
            tag("div.line", markup.save_buttons(bool(words)), more),
        )

    @property
    def _whole_length(self) -> int:
        return len(_without_separators(self.boxes["whole_word"].value))

    @property
    def _length_used(self) -> int:
        """Return the length of the words to filter, or 0 for any. Whole word overrules the menu."""
        return int(self.length.value and (self._whole_length or self.length.value))

    def _about_the_length(self) -> Html:
        """Return a line wherever the length may not be the one that the person has in mind."""
        letters = counted(self._length_used, "letter")
        if self._length_used != self.length.value:
            return note(f"Whole word has {letters}, so that is the length used.")
        if (
            self.boxes["keep_made_from"].value.strip()
            and self._length_used
            and not self._whole_length
        ):
            every = button("Show every length", "any_length")
            return note(f"These are only the rack's words of {letters}. ", every)
        return Html()

    def _steps(self) -> list[tuple[str, str]]:
        """Give each verb to apply, with its argument."""
        steps = []
        for name, box in self.boxes.items():
            if text := box.value.strip():
                language = self.source.language
                typed = language.with_one_apostrophe(text) if language else text
                verb, argument, letters = _read_box(name, typed)
                if language:
                    language.check(letters)
                steps.append((verb, argument))
        return steps

    def _filter(self) -> None:
        steps = self._steps()
        length = self._length_used
        has_a_rack = "keep_made_from" in dict(steps)
        longest_first = has_a_rack and not length  # Those are the ones to play.
        words = (
            self.words if length == self.length.value else make_wordles(self.source.words, length)
        )
        verbs = {
            "keep_letters": keep_letters,
            "ditch_letters": ditch_letters,
            "keep_pattern": partial(keep_pattern, timeout=_PATTERN_SECONDS),
            "ditch_pattern": partial(ditch_pattern, timeout=_PATTERN_SECONDS),
            "keep_made_from": keep_made_from,
        }

        def narrow() -> pd.DataFrame | InputError:
            left = words
            try:
                for verb, text in steps:
                    self.report(0, 0)
                    left = verbs[verb](left, text)  # type: ignore[operator]
            except InputError as error:
                return error
            return left

        def show(left: pd.DataFrame | InputError) -> None:
            if isinstance(left, InputError):
                self._blank()
                raise left
            if longest_first:
                left = left.sort_values("word", key=lambda x: -x.str.len(), kind="stable")
            self.candidates = left
            source = self.source.code
            start = f"make_wordles({source}, {length})" if length else source
            pipes = "".join(f"\n .pipe({verb}, {text!r})" for verb, text in steps)
            if longest_first:
                pipes += "\n .sort_values('word', key=lambda x: -x.str.len(), kind='stable')"
            code = f"{markup.IMPORTS}\n\nwords = {start}\n(words{pipes})"
            self._draw_left(_SHOWN)
            self.chart.show(markup.letter_bars(left), tag("pre", code) if pipes else "")

        self.in_background(narrow, show)


def _read_box(name: str, text: str) -> tuple[str, str, str]:
    """Give the verb that a box stands for, its argument, and the letters in that."""
    if name.endswith("pattern"):
        if _LIKE_A_CROSSWORD.fullmatch(text):
            notify(
                "A pattern is a regular expression, in which ? and _ are not blanks. "
                "For a crossword's blanks, use the box Whole word."
            )
        return name, text, normalise(literal_letters(text))
    typed = _without_separators(text)
    if name.endswith("letters"):
        return name, typed, typed
    letters = "".join(x for x in typed if x not in _BLANKS)
    if name == "keep_made_from":
        return name, "".join("?" if x in _BLANKS else x for x in typed), letters
    if "*" in typed:
        raise InputError("In Whole word, write a ? or _ for each unknown letter, and no *.")
    pattern = "".join("." if x in _BLANKS else re.escape(x) for x in typed)
    return "keep_pattern", f"^{pattern}$", letters


def _without_separators(text: str) -> str:
    return "".join(normalise(text).replace("…", "...").replace(",", " ").split())

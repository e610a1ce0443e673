"""Letter frequencies, for one list or for every language."""

from functools import lru_cache
from typing import Any

import pandas as pd

from analysis.filters import fold_words, make_wordles
from analysis.letters import part_freqs, position_freqs
from analysis.widgets.filtering import ListPanel
from analysis.widgets.kit import markup
from analysis.widgets.kit.controls import checkbox, controls, dropdown
from analysis.widgets.kit.markup import Html, button, note, tag
from analysis.widgets.kit.uploads import TextUpload
from analysis.words import LANGUAGES, Words, shout
from analysis.words.bundled import bundled_languages, list_language, list_names
from analysis.words.languages import folding
from analysis.words.spelling import counted

_COUNTS = {
    "letters": ("Letters in words", "Words with each letter"),
    "text": ("Letters in text", "Each letter's share of the text"),
    "first": ("First letters", "Words that start with each letter"),
    "last": ("Last letters", "Words that end in each letter"),
    "pairs": ("Pairs", "Words with each pair"),
    "doubles": ("Doubled letters", "Words with each doubled letter"),
}
"""Each one's name in the menu, and the title of its chart."""
_TOPS = {**{f"{n:,}": n for n in (100, 300, 1000, 3000, 10_000)}, "all": 0}
_MOST_LETTERS = 33
_MOST_PAIRS = 15
_PER_LANGUAGE = 10


class LetterExplorer(ListPanel):
    """A widget that charts the letter frequencies of a list's commonest words.

    `words` is a table or the name of a bundled list, and `length` is None for any length. `.freqs`
    is a dict with the table that is charted, under the list's name, or with one for each language.
    """

    def __init__(self, words: str | Words = "ru", *, length: int | None = 5) -> None:
        super().__init__("Letter frequencies", words, length)
        self.top = dropdown("Commonest words", _TOPS, 1000, 130)
        parts = {name: part for part, (name, _) in _COUNTS.items()}
        self.part = dropdown("Count", parts, "letters", 150)
        self.every = checkbox("Every language")
        self.plain = checkbox("Spell as its games do", True)
        self.chart = self.pane()
        self.freqs: dict[str, pd.DataFrame] = {}
        self._source = ""
        self._spelt = lru_cache(16)(self._spell)
        self.source.upload.take = self._take_list
        self.text_upload = TextUpload(self, "Upload a text…", self._take_text, "text_")
        text_parts = self.text_upload.button, self.text_upload.preview
        self.children = [
            self.heading,
            controls(*self.source.parts, *text_parts, self.length, self.top, self.part),
            controls(self.every, self.plain),
            self.slot,
            self.chart,
        ]
        self.aside(picture=self._save_picture)
        self._refresh()
        self.wait()
        settings = self.source.menu, self.length, self.top, self.part, self.every, self.plain
        self.watch(self._refresh, *settings)
        self.keep_as(self.source.identity, length)

    def _spell(self, name: str, length: int, plain: bool) -> pd.DataFrame:
        """The words of a list, commonest first. `name` is one of the menu's."""
        words = self.source.words_of(name)
        language = list_language(name) if name in list_names() else None
        if language and plain:
            words = fold_words(words, language)
        if length:
            return make_wordles(words, length)
        return words.sort_values("freq", ascending=False, kind="stable")

    def _commonest(self, name: str) -> pd.DataFrame:
        words = self._spelt(name, self.length.value, self.plain.value)
        return words[: self.top.value or None] if _has_counts(self.source.words_of(name)) else words

    def _take_list(self, name: str, words: pd.DataFrame) -> None:
        self._chart_a_file(name, words, {self.every: False})

    def _take_text(self, name: str, words: pd.DataFrame) -> None:
        whole_text = {self.length: 0, self.top: 0, self.part: "text", self.every: False}
        self._chart_a_file(name, words, whole_text)

    def _chart_a_file(self, name: str, words: pd.DataFrame, settings: dict[Any, object]) -> None:
        """Choose a file's words, and say which settings were changed so that they are shown."""
        changed = [control for control, value in settings.items() if control.value != value]
        for control in changed:
            self.set_quietly(control, settings[control])
        self.source.add(name, words)
        if changed:
            now = (f"{x.description} to “{getattr(x, 'label', 'off')}”" for x in changed)
            self.say(f"The upload changed {', '.join(now)}.")

    def _refresh(self) -> None:
        self.freqs = {}
        self.chart.show()
        self.source.menu.disabled = self.every.value
        has_games = self.every.value or self.source.language  # A person's own list has none.
        self.plain.layout.visibility = None if has_games else "hidden"
        names = {self.source.menu.label: self.source.menu.value}
        if self.every.value:
            names = {LANGUAGES[code].name: code for code in bundled_languages()}
        self.in_background(lambda: self._count(names), lambda found: self._draw(*found), "Counting")

    def _count(self, names: dict[str, str]) -> tuple[pd.DataFrame, dict[str, pd.DataFrame], Html]:
        """Return the longest list, each list's table, and the positions of a single list."""
        lists = {}
        found = {}
        for done, (label, name) in enumerate(names.items()):
            self.report(done, len(names))
            lists[label] = self._commonest(name)
            found[label] = part_freqs(lists[label], self.part.value)
        words = max(lists.values(), key=len)
        has_positions = len(lists) == 1 and self.part.value == "letters"
        return words, found, _by_position(words) if has_positions else Html()

    def _draw(self, words: pd.DataFrame, found: dict[str, pd.DataFrame], positions: Html) -> None:
        self.freqs = {label: table for label, table in found.items() if len(table)}
        if not self.freqs:
            what = "words of that length" if words.empty else "such words"
            self.chart.show(note(f"This list has no {what}."))
            return
        self._source = self._caption(words)
        lacks_counts = not (self.every.value or _has_counts(self.source.words)) and self.top.value
        self.chart.show(
            self._languages() if self.every.value else markup.join(self._one_list(), positions),
            note(
                self._source,
                " The list has no counts, so these are all of them." if lacks_counts else "",
            ),
            tag("p.line", button("Save PNG", "picture", "png"), button("SVG", "picture", "svg")),
        )

    def _caption(self, words: pd.DataFrame) -> str:
        """Say exactly which words were counted, and how."""
        length = f" of {counted(self.length.value, 'letter')}" if self.length.value else ""
        weighted = ", each as often as it is used" if self.part.value == "text" else ""
        if self.every.value:
            which = f"up to {self.top.value:,} commonest" if self.top.value else "all the different"
            folds = ", spelt as their games do" if self.plain.value else ""
            return f"Of {which} words{length} in each language{folds}{weighted}."
        every = self._spelt(self.source.menu.value, self.length.value, self.plain.value)
        if len(words) < len(every):
            which = f"the {counted(len(words), 'commonest word')}"
        else:
            which = f"all {counted(len(words), 'different word')}"
        language = self.source.language
        folds = folding(language) if language and self.plain.value else ""
        return f"Of {which}{length}{folds}{weighted}.{self._those_shown()}"

    def _those_shown(self) -> str:
        shown = len(self._top_of_one())
        found = len(next(iter(self.freqs.values())))
        things = "pairs" if self.part.value in ("pairs", "doubles") else "letters"
        return (
            f" The chart has the {shown} commonest of {found:,} {things}." if shown < found else ""
        )

    @property
    def _title_text(self) -> str:
        return f"{_COUNTS[self.part.value][1]} (%)"

    def _top_of_one(self) -> pd.DataFrame:
        most = _MOST_PAIRS if self.part.value in ("pairs", "doubles") else _MOST_LETTERS
        return next(iter(self.freqs.values())).head(most)

    def _one_list(self) -> Html:
        table = self._top_of_one()
        return markup.bars(self._title_text, zip(map(shout, table["let"]), table["perc"]), 140)

    def _languages(self) -> Html:
        rows = (
            [name, *(_cell(*row) for row in table[["let", "perc"]].values[:_PER_LANGUAGE])]
            for name, table in self.freqs.items()
        )
        ranks = ["", *map(str, range(1, _PER_LANGUAGE + 1))]
        return markup.join(tag("h4", self._title_text), markup.table(ranks, rows))

    def _save_picture(self, kind: str) -> None:
        from matplotlib.figure import Figure  # Loading it takes a second, so only on demand.

        from analysis import plots
        from analysis.figures import saving

        # Not pyplot's figure, which the notebook would show under some cell.
        figure = Figure((plots.style.WIDTH, 4), layout="constrained")
        ax = figure.add_subplot()
        if self.every.value:
            plots.top_letters(self.freqs, title=self._title_text, source=self._source, ax=ax)
        else:
            source = f"{self.source.menu.label}. {self._source}"
            table = self._top_of_one()
            plots.letter_bars(table, title=self._title_text, source=source, ax=ax)
        chart = saving.rendered(figure)
        if chart.lacking:
            self.say(saving.NO_GLYPHS)
        self.save(f"letters.{kind}", chart.files[kind])


def _has_counts(words: pd.DataFrame) -> bool:
    """A list without counts may still have a few 2s, where it repeats a word."""
    return bool(words["freq"].nunique() > 1 and (words["freq"] == 1).mean() < 0.95)


def _cell(letter: str, perc: float) -> str:
    return f"{shout(letter)} {markup.figure(perc)}%" if perc else ""


def _by_position(words: pd.DataFrame) -> Html:
    places = position_freqs(words)
    ranked = [places[at].nlargest(3) for at in places]
    rows = (
        [rank, *(_cell(str(top.index[n]), top.iloc[n]) for top in ranked)]
        for n, rank in enumerate(["commonest", "second", "third"][: len(places)])
    )
    return markup.join(tag("h4", "By position"), markup.table(["", *map(str, places)], rows))

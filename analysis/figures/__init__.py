"""The charts, regenerated as files."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import matplotlib.pyplot as plt
import pandas as pd

from analysis.figures import games, saving
from analysis.figures.letters import OwnWords, letter_drawings
from analysis.figures.notebooks import notebook_charts
from analysis.figures.styles import checked_styles
from analysis.hangman.rules import LIVES, MAX_LIVES
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError, argument_error
from analysis.plumbing.notices import collected, notify
from analysis.words import LANGUAGES, Words, as_frame, get_language
from analysis.words.counting import count_words
from analysis.words.importing.mending import in_terms_of_the_file
from analysis.words.importing.reading import read_text, read_words, within_alphabet
from analysis.words.tables import with_counts

GROUPS = "letters", "wordle", "hangman", "nonsurdle", "squares"
_ARGUMENTS_OF_READ_WORDS = [
    "encoding",
    "delimiter",
    "decimal",
    "sheet",
    "word_column",
    "count_column",
]
File = str | PathLike[str]


class _Advice(NamedTuple):
    in_code: str
    as_flags: str


_ADD_WORDS = _Advice("Pass `words=` too.", "Add --words and its file.")
_ADD_WORDS_OR_TEXT = _Advice("Pass `words=` or `text=` too.", "Add --words or --text.")
_ADD_LETTERS = _Advice('Pass `only="letters"` too.', "Add --only letters.")
_ADD_HANGMAN = _Advice('Pass `only="hangman"`.', "Give --only hangman.")


def write_figures(
    folder: File,
    words: Words | File | None = None,
    *,
    text: File | None = None,
    notebook: File | None = None,
    only: str | None = None,
    length: int | None = None,
    top: int | None = None,
    language: str | None = None,
    name: str | None = None,
    lives: int | None = None,
    style: File | Sequence[File] | None = None,
) -> list[Path]:
    """Save charts into `folder` as PNG and SVG, and return the paths of the files.

    The charts are of the bundled lists, of your `words` (a table, a list or a file), or of the
    running text in the file `text`. `name` is what they call yours. `only` names one group:
    "letters", "wordle", "hangman", "nonsurdle" or "squares". With `notebook`, they are instead
    those that running that notebook draws.

    With `only="letters"`, the words can be limited to one `length`, to the `top` commonest, and to
    one `language`. `lives` is for the hangman charts. `style` is the name or file of a matplotlib
    style, or a list of them to apply in order. It may set the PNG files' dpi, which is usually 220.
    """
    request = Request(words, text, notebook, only, length, top, language, name, lives, style)
    try:
        pngs = list(request.write(Path(folder)))
    except InputError as error:
        if error.option not in _ARGUMENTS_OF_READ_WORDS:
            raise
        raise InputError(in_terms_of_the_file(error), in_code=request.other_way) from None
    return [path for png in pngs for path in (png, png.with_suffix(".svg"))]


@dataclass(frozen=True)
class Request:
    """The arguments of `write_figures`. One that could have no effect is refused."""

    words: Words | File | None = None
    text: File | None = None
    notebook: File | None = None
    only: str | None = None
    length: int | None = None
    top: int | None = None
    language: str | None = None
    name: str | None = None
    lives: int | None = None
    style: File | Sequence[File] | None = None
    encoding: str | None = None
    """This and those below are the command's, for reading its file."""
    delimiter: str | None = None
    decimal: str | None = None
    sheet: str | None = None

    def __post_init__(self) -> None:
        if self.only is not None:
            checks.one_of("only", self.only, GROUPS)
        if self.notebook is not None:
            others = {each.name for each in fields(self)} - {"notebook", "style"}
            self._refuse(" ".join(sorted(others)), "cannot go with a notebook. Edit it instead.")
        if self.words is None:
            self._refuse("delimiter decimal sheet", "is for a word list.", _ADD_WORDS)
        else:
            self._refuse("text", "cannot go with a word list. Give one or the other.")
        if self.words is None and self.text is None:
            self._refuse("name encoding", "is for words of your own.", _ADD_WORDS_OR_TEXT)
            if self.only != "letters":
                self._refuse("language", "is for the frequency plots.", _ADD_LETTERS)
        elif self.only == "squares":
            self._refuse("words text", "has no word squares to chart. Choose another group.")
        if self.only != "letters":
            self._refuse("length top", "is for the frequency plots.", _ADD_LETTERS)
        if self.only not in (None, "hangman"):
            self._refuse("lives", "is for the hangman charts.", _ADD_HANGMAN)

    def _refuse(self, names: str, reason: str, advice: _Advice | None = None) -> None:
        for name in names.split():
            if getattr(self, name) is None:
                continue
            error = argument_error(name, reason, in_code=advice.in_code if advice else "")
            if advice:
                error.complaint += f" {advice.as_flags}"  # Only the command shows a complaint.
            raise error

    def write(self, folder: Path) -> Generator[Path, None, None]:
        """Save each chart, and yield the path of its PNG file."""
        styles = checked_styles(self.style)
        if self.notebook is not None:
            charts = notebook_charts(Path(self.notebook), styles)
            yield from (saving.write_chart(*chart, folder) for chart in charts)
            return
        with self._with_our_advice():
            own = self._own_words()
        lives = (
            LIVES if self.lives is None else checks.whole_number("lives", self.lives, 1, MAX_LIVES)
        )
        with plt.style.context([*styles, saving.SETTINGS]):
            for group in GROUPS if self.only is None else [self.only]:
                if group == "letters":
                    drawings = letter_drawings(own, self.length, self.top, self.language)
                    yield from saving.save_drawings(drawings, folder)
                else:
                    charts_of_game = games.charts_of(group, own, lives)
                    yield from (saving.save(name, ax, folder) for name, ax in charts_of_game)

    @property
    def other_way(self) -> str:
        """Advice in Python about an unclear file, since `write_figures` cannot say how to read."""
        if self.text is not None:
            return "Or decode it yourself, and pass `words=count_words(...)`."
        return "Or pass `words=read_words(...)`, which can be told how to read it."

    @contextmanager
    def _with_our_advice(self) -> Iterator[None]:
        """Pass on the notices of reading a file, without the arguments that they would name."""
        try:
            with collected() as notices:
                yield
        finally:
            for notice in notices:
                has_advice = str(notice) != notice.for_players
                notify(notice.for_players, self.other_way if has_advice else "")

    def _own_words(self) -> OwnWords | None:
        if self.text is not None:
            text = read_text(self.text, self.encoding, self.language)
            table = count_words(text, self.language)
            if self.language in LANGUAGES:
                table = within_alphabet(table, get_language(self.language))
            return OwnWords(table, self.name or "your text", has_counts=True)
        if self.words is None:
            return None
        language = None if self.language is None else get_language(self.language)
        table = self._listed(self.words)
        table = within_alphabet(table, language) if language else table
        # A list without counts has a few 2s, where it repeats a word.
        has_counts = table["freq"].nunique() > 1 and (table["freq"] == 1).mean() < 0.95
        return OwnWords(table, self.name or "your list", bool(has_counts))

    def _listed(self, words: Words | File) -> pd.DataFrame:
        if not isinstance(words, str | PathLike):
            return with_counts(as_frame(words, "words"))
        return read_words(
            words,
            language=self.language,
            encoding=self.encoding,
            delimiter=self.delimiter,
            decimal=self.decimal,
            sheet=self.sheet,
        )

"""Buttons that read a word list or a text, and ask about whatever the file leaves unclear."""

import io
from collections.abc import Callable
from typing import Any

import ipywidgets
import pandas as pd

from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import collected, notify
from analysis.widgets.kit import markup
from analysis.widgets.kit.controls import controls, dropdown
from analysis.widgets.kit.markup import Html, button, tag
from analysis.widgets.kit.panel import Panel
from analysis.words.counting import count_words
from analysis.words.importing import limits
from analysis.words.importing.decoding import EIGHT_BIT, telling_words
from analysis.words.importing.reading import first_rows, read_text, read_words
from analysis.words.importing.unpacking import SeveralListsError
from analysis.words.spelling import counted

_AUTO = "auto"
_NO_COLUMN = -1
"""Not False, which a drop-down would take for column 0."""
_CHOICES: dict[str, tuple[str, dict[str, object]]] = {
    "word_column": ("Words are in", {}),
    "count_column": ("Counts are in", {}),
    "header": ("First row", {"is a header": True, "is data": False}),
    "encoding": (
        "Encoding",
        {name: name for name in ("utf-8", "utf-16", *EIGHT_BIT, "koi8-r", "koi8-u")},
    ),
    "delimiter": (
        "Columns end at",
        {",": ",", ";": ";", "tab": "\t", "space": " ", "no columns": "\n"},
    ),
    "decimal": ("Decimal mark", {"1.5": ".", "1,5": ","}),
    "sheet": ("Part", {}),
}


class FileButton:
    """`take` gets the file's name and bytes. `prefix` keeps two buttons' actions apart."""

    def __init__(
        self, panel: Panel, label: str, take: Callable[[str, bytes], object], prefix: str = ""
    ) -> None:
        self._take = take
        self._arriving = bytearray()
        file = tag("input", type="file", data_upload=limits.MAX_FILE_BYTES, data_to=prefix)
        self.button = panel.pane(tag("label.button.upload", label, file))
        panel.aside(**{f"{prefix}piece": self._receive, f"{prefix}upload": self._finish})

    def _receive(self, piece: tuple[int, bytes]) -> None:
        offset, content = piece
        self._arriving[offset:] = content

    def _finish(self, file: tuple[str, int]) -> None:
        name, size = file
        content = self._arriving
        self._arriving = bytearray()
        limits.check_size(size, limits.MAX_FILE_BYTES, f"The file {name}")
        self._take(name, bytes(content[:size]))


class Upload:
    """A `FileButton` whose `take` gets the name and the words of a word list."""

    _asks_about: tuple[str, ...] = tuple(_CHOICES)
    _use = "Use this list"

    def __init__(
        self,
        panel: Panel,
        label: str,
        take: Callable[[str, pd.DataFrame], object],
        prefix: str = "",
    ) -> None:
        self.take = take
        self._panel = panel
        self._prefix = prefix
        self._name = ""
        self._content = b""
        self.button = FileButton(panel, label, self._start, prefix).button
        self.question = panel.pane()
        self.rows = panel.pane()
        self.choices: dict[str, Any] = {}
        self.preview = ipywidgets.VBox([self.question, self.rows]).add_class("wg-preview")
        self.preview.layout.display = "none"
        actions = {
            f"{prefix}ask": lambda _: self._ask(),
            f"{prefix}use": lambda _: self._read(),
            f"{prefix}cancel": lambda _: self._close(),
        }
        panel.aside(**actions)

    def _start(self, name: str, content: bytes) -> None:
        self._name = name
        self._content = content
        self._close()
        for control in self.choices.values():
            self._panel.set_quietly(control, _AUTO)
        if "sheet" in self.choices:
            self._offer("sheet", {})
        self._read()

    def _options(self) -> dict[str, Any]:
        chosen = {name: box.value for name, box in self.choices.items() if box.value != _AUTO}
        if chosen.get("count_column") == _NO_COLUMN:
            chosen["count_column"] = False
        return chosen

    def _read(self) -> None:
        with collected() as notices:
            try:
                words = self._words()
            except InputError as error:
                if error.option is None and not self._options():
                    raise
                self._ask(error.for_players)
                raise InputError(f"Say how to read {self._name}.") from None
        self._close()
        self.take(self._name, words)
        remarks = "".join(f" {notice.for_players}" for notice in notices)
        change = button("Read it differently", f"{self._prefix}ask")
        self._panel.say(f"Read {self._size(words)} from {self._name}.{remarks} ", change)

    def _file(self) -> io.BytesIO:
        file = io.BytesIO(self._content)
        file.name = self._name
        return file

    def _words(self) -> pd.DataFrame:
        return read_words(self._file(), **self._options())

    def _size(self, words: pd.DataFrame) -> str:
        return counted(len(words), "word")

    def _ask(self, problem: str = "") -> None:
        if not self.choices:
            self._add_pickers()
        try:
            with collected():  # The sample shows what a notice would say.
                sample = self._sample()
        except InputError as error:
            problem = error.for_players
            sample = Html()
        question = f"How should {self._name} be read?"
        use = button(self._use, f"{self._prefix}use")
        cancel = button("Cancel", f"{self._prefix}cancel")
        self.question.show(tag("p", tag("b", f"{problem} {question}".lstrip())))
        self.rows.show(sample, tag("p.line", use, cancel))
        self.preview.layout.display = None

    def _sample(self) -> Html:
        """Return the file's first rows as they are now read, and offer the columns that it has."""
        names: list[str] = []
        try:
            settings = map(self._options().get, ("encoding", "delimiter", "sheet"))
            rows = first_rows(self._name, self._content, *settings)
            names = [f"column {at + 1}" for at in range(min(30, max(map(len, rows), default=0)))]
            return markup.table(names, ([str(cell)[:40] for cell in row[:30]] for row in rows))
        except SeveralListsError as error:
            self._offer("sheet", dict(zip(error.names, error.names)))
            raise
        finally:
            several = len(self.choices["sheet"].options) > 1
            self.choices["sheet"].layout.display = None if several else "none"
            columns = {name: at for at, name in enumerate(names)}
            self._offer("word_column", columns)
            self._offer("count_column", {"no column": _NO_COLUMN, **columns})

    def _add_pickers(self) -> None:
        for name in self._asks_about:
            label, options = _CHOICES[name]
            self.choices[name] = dropdown(label, {_AUTO: _AUTO, **options}, _AUTO, 110)
            self.choices[name].fleeting = True
        self.preview.children = [self.question, controls(*self.choices.values()), self.rows]
        self._panel.watch(self._ask, *self.choices.values(), keeps_job=True)

    def _offer(self, name: str, options: dict[str, Any]) -> None:
        box = self.choices[name]
        value = box.value if box.value in options.values() else _AUTO
        if value != box.value:
            self._panel.say(f"“{box.description}” is back on auto, since its choice is gone.")
        self._panel.set_quietly(box, value, [(_AUTO, _AUTO), *options.items()])

    def _close(self) -> None:
        self.preview.layout.display = "none"
        self.question.show()
        self.rows.show()


class TextUpload(Upload):
    """An `Upload` of running text, whose words are counted. Only its encoding can be unclear."""

    _asks_about = ("encoding",)
    _use = "Use this text"

    def _words(self) -> pd.DataFrame:
        words = count_words(read_text(self._file(), **self._options()))
        notify("No language was assumed, so every alphabet is counted and apostrophes are not.")
        return words

    def _size(self, words: pd.DataFrame) -> str:
        return f"{counted(words['freq'].sum(), 'word')}, {len(words):,} of them different,"

    def _sample(self) -> Html:
        text = read_text(self._file(), **self._options())
        return tag("p", "That gives: ", ", ".join(telling_words(text)) or text[:200])

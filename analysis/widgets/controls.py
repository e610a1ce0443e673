"""The controls that widgets share, and their layout."""

import io
import warnings
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import ipywidgets
import pandas as pd

from analysis import checks
from analysis.widgets.markup import count, tag
from analysis.widgets.panel import Panel
from analysis.wordle.colours import PALETTES
from analysis.words import (
    LANGUAGES,
    Language,
    Words,
    as_frame,
    distinct,
    limits,
    list_names,
    load_words,
    read_words,
)
from analysis.words.bundled import list_language


def field(control: Any, width: int) -> Any:
    """With its label above it."""
    control.layout.width, control.layout.max_width = f"{width}px", "100%"
    return control.add_class("wg-field")


def dropdown(
    label: str, options: Iterable[Any] | Mapping[str, Any], value: Any, width: int = 120
) -> Any:
    pairs = list(options.items() if isinstance(options, Mapping) else options)
    return field(ipywidgets.Dropdown(description=label, options=pairs, value=value), width)


def text_box(label: str, value: str = "", placeholder: str = "", width: int = 140) -> Any:
    return field(ipywidgets.Text(value, description=label, placeholder=placeholder), width)


def checkbox(label: str, value: bool = False) -> Any:
    return ipywidgets.Checkbox(bool(value), description=label, indent=False)


def controls(*children: Any) -> Any:
    return ipywidgets.HBox(children).add_class("wg-controls")


def columns(*stacks: list[Any]) -> Any:
    return ipywidgets.HBox([ipywidgets.VBox(stack) for stack in stacks]).add_class("wg-columns")


def palette_picker(panel: Panel, palette: str) -> Any:
    options = {each.label: name for name, each in PALETTES.items()}
    picker = dropdown("Colours", options, checks.one_of("palette", palette, PALETTES), 130)
    panel.add_class(f"wg-{palette}")
    picker.observe(lambda c: panel.remove_class(f"wg-{c.old}").add_class(f"wg-{c.new}"), "value")
    return picker


class ListPicker:
    """A drop-down of bundled lists or of languages, and a button that adds a file to it."""

    def __init__(self, panel: Panel, chosen: str | Words, *, languages: bool = False) -> None:
        self._panel, self._languages, self._upload = panel, languages, bytearray()
        self._own: dict[str, pd.DataFrame] = {}
        self._bundled = lru_cache(1)(load_words)
        names = {name: name for name in list_names()}
        options = {each.name: code for code, each in LANGUAGES.items()} if languages else names
        first = next(iter(options.values()))
        if isinstance(chosen, str):
            first = checks.one_of("language" if languages else "words", chosen, options.values())
        self.menu = dropdown("Words", options, first, 150)
        file = tag("input", type="file", data_upload=limits.MAX_FILE_BYTES)
        self.parts = self.menu, panel.pane(tag("label.button.upload", "Upload…", file))
        panel.on(piece=self._receive, upload=self._finish)
        if not isinstance(chosen, str):
            self._add("Your words", as_frame(chosen, "words"))

    @property
    def own(self) -> pd.DataFrame | None:
        """The chosen list, if it is the user's."""
        return self._own.get(self.menu.value)

    @property
    def language(self) -> Language | None:
        if self.own is not None:
            return None
        return LANGUAGES[self.menu.value] if self._languages else list_language(self.menu.value)

    @property
    def words(self) -> pd.DataFrame:
        return self._bundled(self.menu.value) if self.own is None else self.own

    def _add(self, label: str, words: pd.DataFrame) -> None:
        distinct(words)
        key = f"own {len(self._own)}"
        self._own[key] = words
        self._panel.set_quietly(self.menu, self.menu.value, [*self.menu.options, (label, key)])
        self.menu.value = key

    def _receive(self, piece: tuple[int, bytes]) -> None:
        offset, content = piece
        self._upload[offset:] = content

    def _finish(self, file: tuple[str, int]) -> None:
        (name, size), content, self._upload = file, self._upload, bytearray()
        limits.check_size(size, limits.MAX_FILE_BYTES, f"The file {name}")

        def read(language: Language | None) -> pd.DataFrame:
            source = io.BytesIO(content[:size])
            source.name = name
            return read_words(source, language=language)

        with warnings.catch_warnings(record=True, action="always") as notes:
            try:
                words = read(None)
            except ValueError as error:
                if "`language=`" not in str(error) or not self.language:
                    raise ValueError(
                        f"{error} To pass an option, open it with read_words."
                    ) from None
                words = read(self.language)
                notes.append(
                    warnings.WarningMessage(
                        f"Its encoding was taken to suit {self.language.name}.", UserWarning, "", 0
                    )
                )
        self._add(name, words)
        if not self._panel.message.html:
            remarks = "".join(f" {note.message}" for note in notes)
            self._panel.say(f"Read {count(len(words), 'word')} from {name}.{remarks}")

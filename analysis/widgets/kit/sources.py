"""Choosing the words that a widget works on."""

from functools import lru_cache
from itertools import count
from weakref import WeakValueDictionary

import pandas as pd

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.widgets.kit.controls import dropdown
from analysis.widgets.kit.panel import Panel
from analysis.widgets.kit.uploads import Upload
from analysis.words import LANGUAGES, Language, Words, as_frame, distinct, list_names, load_words
from analysis.words.bundled import FREQUENCY_CREDIT, list_language
from analysis.words.tables import with_counts

_OWN: WeakValueDictionary[int, pd.DataFrame] = WeakValueDictionary()
_NUMBERS = count(1)


def own_words(number: int) -> pd.DataFrame:
    """Return a list that was given to an open widget, by the `number` in the code that it shows."""
    if number not in _OWN:
        raise InputError(f"No open widget has list {number!r}. Copy the widget's code again.")
    return _OWN[number].copy()


class ListPicker:
    """A drop-down of bundled lists or of languages, and a button that adds a file to it."""

    def __init__(self, panel: Panel, chosen: str | Words | None, language: str = "") -> None:
        """With a `language` the menu has languages, and `chosen` is None or a list in that one."""
        languages = bool(language)
        self._panel = panel
        self._languages = languages
        self._homes: dict[str, str] = {}
        self._own: dict[str, pd.DataFrame] = {}
        self._bundled = lru_cache(1)(load_words)
        names = {name: name for name in list_names()}
        options = {each.name: code for code, each in LANGUAGES.items()} if languages else names
        first = checks.one_of("language", language, LANGUAGES) if languages else "en"
        if isinstance(chosen, str):
            first = checks.one_of("words", chosen, options.values())
        self.menu = dropdown("Words", options, first, 140)
        self.upload = Upload(panel, "Upload a word list…", self.add)
        self.parts = self.menu, self.upload.button, self.upload.preview
        if chosen is not None and not isinstance(chosen, str):
            self.add("Your words", with_counts(as_frame(chosen, "words")))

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
    def home(self) -> str:
        """The bundled choice; or, for a list of one's own, that which it was added beside."""
        return str(self._homes.get(self.menu.value, self.menu.value))

    def show(self, choice: str | None) -> None:
        """Set the menu quietly, to a bundled choice or to the list that the widget was given."""
        self._panel.set_quietly(self.menu, choice or next(iter(self._own)))

    @property
    def words(self) -> pd.DataFrame:
        return self.words_of(self.menu.value)

    def words_of(self, choice: str) -> pd.DataFrame:
        return self._own[choice] if choice in self._own else self._bundled(choice)

    def credited(self, table: pd.DataFrame) -> pd.DataFrame:
        """To be saved. A bundled list's frequencies must not travel without their source."""
        return table if self.own is not None else table.assign(freq_source=FREQUENCY_CREDIT)

    @property
    def code(self) -> str:
        """An expression for the chosen list."""
        if self.own is None:
            return f"load_words({self.menu.value!r})"
        return f"widgets.own_words({self.menu.value.split()[1]})"

    @property
    def identity(self) -> object:
        """The same for the same words, in any kernel."""
        return self.menu.value if self.own is None else (len(self.own), *self.own["word"].head(50))

    def add(self, label: str, words: pd.DataFrame) -> None:
        """Put a list in the menu, and choose it."""
        self.choose(self.offer(label, words))

    def choose(self, key: str) -> None:
        """Choose a list that was just offered. It takes the place of an upload of the same name."""
        self.menu.value = key
        if self.menu.value == key:  # The widget may have refused it.
            same_name = (value for label, value in self.menu.options if label == self.menu.label)
            older = {value for value in same_name if value in self._own and value != key}
            options = [option for option in self.menu.options if option[1] not in older]
            self._panel.set_quietly(self.menu, key, options)

    def offer(self, label: str, words: pd.DataFrame) -> str:
        """Put a list in the menu, and return its value there."""
        distinct(words)
        number = next(_NUMBERS)
        key = f"own {number}"
        _OWN[number] = words
        self._own[key] = words
        self._homes[key] = self.home
        self._panel.set_quietly(self.menu, self.menu.value, [*self.menu.options, (label, key)])
        return key

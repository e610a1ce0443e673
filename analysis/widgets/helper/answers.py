"""The helper's lists of words, which may each have a file of possible answers."""

from dataclasses import dataclass

import pandas as pd

from analysis.plumbing.notices import notify
from analysis.widgets.kit.panel import Panel
from analysis.widgets.kit.sources import ListPicker
from analysis.wordle.playing.lexicon import Lexicon
from analysis.wordle.vocabulary import with_answers
from analysis.words import LANGUAGES, Words


@dataclass(frozen=True)
class File:
    name: str
    words: pd.DataFrame


@dataclass(frozen=True)
class Pair:
    """A game's two lists. Without `guesses`, it accepts its language's bundled words."""

    guesses: File | None
    answers: File


class GameLists(ListPicker):
    """A menu in which answers and their guesses make one entry, whichever is uploaded first."""

    def __init__(self, panel: Panel, words: Words | None, language: str) -> None:
        self._pairs: dict[str, Pair] = {}
        """By the value of their entry in the menu."""
        self._kept_files: dict[str, str] = {}
        """The files that a saved game was played with. Only their names are saved."""
        super().__init__(panel, words, language)

    @property
    def missing_files(self) -> dict[str, str]:
        """Return the files of a saved game that have not been uploaded again."""
        return {role: name for role, name in self._kept_files.items() if role not in self.files}

    def ask_for(self, files: dict[str, str]) -> None:
        """Count these files as missing, until the chosen list has others in their roles."""
        self._kept_files = files

    @property
    def files(self) -> dict[str, str]:
        """Return the names of the files behind the chosen list: its "guesses" and "answers"."""
        pair = self._pair
        files = {"guesses": self._guesses, "answers": pair and pair.answers}
        return {role: file.name for role, file in files.items() if file}

    @property
    def _pair(self) -> Pair | None:
        return self._pairs.get(self.menu.value)

    @property
    def _guesses(self) -> File | None:
        if self._pair:
            return self._pair.guesses
        return None if self.own is None else File(self.menu.label, self.own)

    def add(self, label: str, words: pd.DataFrame) -> None:
        """Add a list of guesses. It gets the answers on show, unless those have other guesses."""
        pair = self._pair
        if pair and (pair.guesses is None or pair.guesses.name == label):
            self._add_pair(Pair(File(label, words), pair.answers))
            notify(f"The answers are those in {pair.answers.name}.")
            return
        super().add(label, words)
        if pair:
            notify(f"The answers in {pair.answers.name} are not used with this list.")

    def add_answers(self, name: str, words: pd.DataFrame) -> None:
        """Add the chosen list again, with these answers in place of any that it has."""
        self._add_pair(Pair(self._guesses, File(name, words)))

    def _add_pair(self, pair: Pair) -> None:
        guesses = pair.guesses or _bundled_guesses(self.home, pair.answers)
        table = with_answers(guesses.words, pair.answers.words)
        key = self.offer(f"{guesses.name} + {pair.answers.name}", table)
        self._pairs[key] = pair
        self.choose(key)


def _bundled_guesses(language: str, answers: File) -> File:
    """Return the bundled words of the answers' language and lengths, with their accents."""
    own = Lexicon(language, answers.words)
    if own.code not in LANGUAGES:
        return File("No guesses", answers.words)
    bundled = Lexicon(own.code)
    lengths = (length for length in own.lengths if length in bundled.lengths)
    tables = [bundled.vocabulary(length, fold=False).table for length in lengths]
    return File(bundled.language.name, pd.concat(tables) if tables else answers.words)

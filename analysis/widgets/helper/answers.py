"""The helper's upload of possible answers, which may come before or after the game's guesses."""

import pandas as pd

from analysis import wordle
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.widgets.kit.keeping import State
from analysis.widgets.kit.sources import ListPicker
from analysis.wordle.vocabulary import with_answers


class AnswerList:
    """Joins a game's answers to the list of its guesses, or says why they do not count."""

    def __init__(self, source: ListPicker, session: wordle.Session) -> None:
        self._source = source
        self._session = session
        self.name = ""
        """The file that the game's answers came from, even if that was before a restart."""
        self._unpaired: pd.DataFrame | None = None
        """Answers that came first, and so far have only a bundled list for their guesses."""

    def take(self, name: str, answers: pd.DataFrame) -> None:
        session = self._session
        own = self._source.own
        lengths = answers["word"].map(session.known.language.fold).map(len)
        length = session.length if session.length in set(lengths) else int(lengths.mode()[0])
        if length != session.length and (
            session.grid.rows or length not in session.lexicon.lengths
        ):
            why = "this game has" if session.grid.rows else "the guesses in use have"
            fix = "Press New game" if session.grid.rows else "Upload that game's guesses"
            raise InputError(
                f"The answers in {name} have {length} letters, but {why} {session.length}, so "
                f"they were not taken. {fix} first."
            )
        accepted = session.lexicon.vocabulary(length, session.fold).table if own is None else own
        self.name = name
        self._source.add(name, with_answers(accepted, answers))
        self._unpaired = answers if own is None else None

    def pair(self) -> None:
        """Give the list that has just been chosen its answers, if they came before it."""
        own = self._source.own
        if own is None:  # The player has gone to another game, of which these are not the answers.
            self.name = ""
            self._unpaired = None
        if own is None or "is_answer" in own or not self.name:
            return
        if self._unpaired is None:
            notify(
                "Every word of this list counts as a possible answer. "
                f"To use those in {self.name}, upload that file as the possible answers."
            )
            self.name = ""
            return
        self._source.replace_own(with_answers(own, self._unpaired))
        self._unpaired = None
        notify(f"The answers are those in {self.name}.")

    def go_to_their_length(self) -> None:
        """Answers of one length say nothing about a game of another."""
        session = self._session
        own = self._source.own
        if own is None or "is_answer" not in own:
            return
        lengths = own["word"][own["is_answer"]].map(session.known.language.fold).map(len)
        if len(lengths) and session.length not in set(lengths):
            session.switch_shape(int(lengths.mode()[0]), session.boards)
            notify(f"The answers have {session.length} letters, so the length is now that.")

    def saved(self) -> State:
        return {"answers": self.name} if self.name else {}

    def resume(self, kept: State) -> None:
        self.name = str(kept.get("answers", ""))

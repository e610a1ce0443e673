"""The helper's settings, which are folded away, and the line that names the unusual ones."""

from typing import Any

import ipywidgets

from analysis.widgets.helper import several_boards
from analysis.widgets.kit.markup import button, note
from analysis.widgets.kit.panel import Panel
from analysis.wordle import Session
from analysis.wordle.colours import PALETTES
from analysis.wordle.playing.hints import HINTS
from analysis.words.spelling import counted

_USUAL_LENGTH = 5


class Settings:
    """A `button` that opens and closes a `drawer` of controls, and a `summary` of their values."""

    def __init__(self, panel: Panel, *rows: Any) -> None:
        self.button = panel.pane()
        self.summary = panel.pane()
        self.drawer = ipywidgets.VBox(rows).add_class("wg-drawer")
        self.set_open(False)
        panel.aside(settings=lambda _: self.set_open(self.drawer.layout.display == "none"))

    def set_open(self, is_open: bool) -> None:
        self.drawer.layout.display = None if is_open else "none"
        self.button.show(button("Settings", "settings", aria_expanded=str(is_open).lower()))

    def summarise(self, session: Session, answers: str) -> None:
        """Name each setting that is not the default. `answers` is the file that they came from."""
        games = {boards: name for name, boards in several_boards.NAMES.items()}
        folds = session.lexicon.language.folds_are_optional
        unusual = {
            counted(session.length, "letter"): session.length != _USUAL_LENGTH,
            games[session.boards]: session.boards > 1,
            f"Colours: {PALETTES[session.palette].label}": session.palette != "standard",
            f"Hints: {HINTS[session.hints]}": session.hints != "all",
            "Hard mode": session.hard and session.boards == 1,
            "Unfamiliar words too": not session.familiar,
            "Accented letters count apart": folds and not session.fold,
            f"Answers from {answers}": answers,
            f"{counted(len(session.past), 'past answer')} given": session.past,
        }
        named = " · ".join(name for name, applies in unusual.items() if applies)
        self.summary.show(note(named) if named else "")

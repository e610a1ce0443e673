"""The helper's settings, which are folded away, and the line that names the unusual ones."""

from typing import Any

import ipywidgets

from analysis.widgets.helper import several_boards
from analysis.widgets.helper.answers import GameLists
from analysis.widgets.kit.markup import Html, button, note, tag
from analysis.widgets.kit.panel import Panel
from analysis.wordle import Session
from analysis.wordle.colours import PALETTES
from analysis.wordle.playing.hints import HINTS
from analysis.words.spelling import counted

_USUAL_LENGTH = 5
_ROLES = {"guesses": "word list", "answers": "possible answers in"}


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

    def summarise(self, session: Session, lists: GameLists) -> None:
        """Name each setting that is not the default, and ask for any file that is missing."""
        games = {boards: name for name, boards in several_boards.NAMES.items()}
        language = session.lexicon.language
        folds = language.folds_are_optional
        files = lists.files
        is_in_a_language = "guesses" in files and session.lexicon.code != "own"
        unusual = {
            f"Your list counts as {language.name}": is_in_a_language,
            counted(session.length, "letter"): session.length != _USUAL_LENGTH,
            games[session.boards]: session.boards > 1,
            f"Colours: {PALETTES[session.palette].label}": session.palette != "standard",
            f"Hints: {HINTS[session.hints]}": session.hints != "all",
            "Hard mode": session.hard and session.boards == 1,
            "Unfamiliar words too": not session.familiar,
            "Accented letters count apart": folds and not session.fold,
            f"Answers from {files.get('answers')}": "answers" in files,
            f"{counted(len(session.past), 'past answer')} given": session.past,
        }
        named = " · ".join(name for name, applies in unusual.items() if applies)
        self.summary.show(note(named) if named else "", _request(lists.missing_files))


def _request(missing: dict[str, str]) -> Html:
    if not missing:
        return Html()
    files = " and ".join(f"the {_ROLES[role]} {name}" for role, name in missing.items())
    request = f"Upload {files} again, in Settings. Until then, the advice is from the list on show."
    return tag("div.line.request", request, button("Go on without", "without_files"))

"""The helper's side of reading a screenshot. The reading itself is done in the browser."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import traitlets

from analysis import screenshot
from analysis.plumbing.errors import InputError
from analysis.widgets.kit.game_panel import GamePanel
from analysis.widgets.kit.markup import button, tag
from analysis.widgets.kit.pane import Pane, source
from analysis.wordle.playing import doubts
from analysis.words import LANGUAGES
from analysis.words.spelling import FINAL_FORMS, counted

_PROBLEMS = {
    "noBoard": "No board was found in the picture. Use a screenshot that shows the whole board.",
    "empty": "No submitted row can be seen on the board. If a dialog dims it, close that and take "
    "the screenshot again.",
    "unfilled": "The board's tiles are not filled with colour. If your game colours only their "
    "outlines, type the guesses instead.",
    "noLetters": "The picture's tiles have no letters that can be read. Type the guesses instead.",
    "covered": "Something covers a row of the board. Take the screenshot again without it.",
    "several": "The picture has several boards. Crop it to one.",
    "damaged": "The file is damaged, or is not a picture. Use a PNG or JPEG screenshot.",
    "large": f"The picture is over the limit of {screenshot.MOST_MEGABYTES} MB or "
    f"{screenshot.MOST_MEGAPIXELS} megapixels. Use a screenshot, or a smaller copy.",
    "failed": "This browser could not read the picture. Type the guesses instead.",
}


class PicturePane(Pane):
    """It takes the screenshots that are chosen in it, or pasted or dropped on its widget."""

    _esm = source("pane.js") + Path(__file__).with_name("picture.js").read_text(encoding="utf-8")
    reads_pictures = traitlets.Bool(True).tag(sync=True)


class PictureReader:
    """A button that takes a picture, and the actions that follow. `review` looks back on a game."""

    def __init__(self, helper: GamePanel, review: Callable[[], object]) -> None:
        self._helper = helper
        self._review = review
        file = tag("input", type="file", accept="image/*", data_picture="")
        label = tag("label.button.upload", "Read a screenshot", file)
        self.button = helper.pane(label, kind=PicturePane)
        helper.aside(picture_kit=lambda _: self._send_the_reader())
        helper.on(picture=self._take, picture_language=self._read_in)
        helper.moves(trust=lambda _: doubts.trust(helper.session))

    def _send_the_reader(self) -> None:
        session = self._helper.session
        if session.boards > 1:
            raise InputError(
                "A screenshot can be read only for one board. Choose One under Boards, in Settings."
            )
        words = " ".join(session.known.words).translate(str.maketrans(FINAL_FORMS))
        kit = screenshot.kit_for(session.known.language, LANGUAGES.values())
        self.button.send({"kit": kit, "words": words, "palette": session.palette})

    def _read_in(self, code: str) -> None:
        """Switch to the picture's language, and have the page read it again."""
        self._helper.source.menu.value = code
        self._send_the_reader()

    def _take(self, reading: dict[str, Any]) -> None:
        if reading.get("problem"):
            return self._explain(reading)
        session = self._helper.session
        rows = reading["rows"]
        self._helper.change(lambda: doubts.take_reading(session, rows))
        self._helper.say(f"Read {counted(len(rows), 'row')} from the picture.")
        if reading["mayLackRows"]:
            self._helper.say("Part of the board is hidden or dimmed, so a row may be missing.")
        if session.grid.over and not session.problem and session.position.offers("all"):
            self._review()

    def _explain(self, reading: dict[str, Any]) -> None:
        helper = self._helper
        if reading["problem"] == "language":
            name = LANGUAGES[reading["game"]].name
            helper.fail(f"The picture's letters are {name}.")
            helper.say(button(f"Read it in {name}", "picture_language", reading["game"]))
        elif reading["problem"] == "length":
            length = reading["length"]
            helper.fail(
                f"The picture's words have {length} letters. Choose that Length in Settings."
            )
        else:
            helper.fail(_PROBLEMS[reading["problem"]])

"""Taking in a chat, pasted or uploaded. It stays in the kernel's memory, and is never saved."""

import io
from collections.abc import Callable
from typing import ClassVar

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.widgets.kit.controls import dropdown, palette_picker, text_area
from analysis.widgets.kit.markup import Html, button, join, note, tag
from analysis.widgets.kit.panel import Panel
from analysis.widgets.kit.uploads import FileButton
from analysis.wordle.playing.chat.files import chat_text
from analysis.wordle.playing.chat.results import Chat
from analysis.words import LANGUAGES

_REMARKS_IN_VIEW = 2


class ChatBox:
    """The controls that give a chat's `text`. The latest of a paste and an upload counts.

    If an upload cannot be read, the text is empty and `problem` says why. A box opens on what the
    last one with its label was given in this Jupyter kernel, so that Run All does not lose a chat.
    """

    last: ClassVar[dict[str, "ChatBox"]] = {}

    def __init__(
        self, panel: Panel, label: str, language: str, palette: str, changed: Callable[[], object]
    ) -> None:
        self.text = ""
        self.problem = ""
        self.sender: str | None = None
        """The one whose games the player has chosen, in a widget that asks."""
        self._file_name = ""
        """That of the upload which the text came from."""
        self._pasted = ""
        """What was in the box when an upload took its place."""
        self._label = label
        self._given = language, palette
        self._panel = panel
        self._changed = changed
        self.area = text_area(label, "", "Paste as many games or messages as you like", 300)
        self.file = FileButton(panel, "Upload a chat…", self._take_file)
        names = {each.name: code for code, each in LANGUAGES.items()}
        self.language = dropdown("Language", names, checks.one_of("language", language, LANGUAGES))
        self.palette = palette_picker(panel, palette)
        self._origin = panel.pane().add_class("wg-whole-row")
        self.parts = self.area, self.file.button, self.language, self.palette, self._origin
        if earlier := ChatBox.last.get(label):
            self._take_over(earlier)
        panel.watch(lambda: self._take(self.area.value), self.area)
        panel.watch(self._take_settings, self.language, self.palette)
        panel.on(pasted=lambda _: self._bring_back())

    def _take_settings(self) -> None:
        self._become_the_last()
        self._changed()

    def forget(self) -> None:
        """Clear the box, and drop any paste that an upload replaced."""
        self._pasted = ""
        self.clear()

    def clear(self) -> None:
        self._panel.set_quietly(self.area, "")
        self._take("")

    def _take_over(self, earlier: "ChatBox") -> None:
        self.text = earlier.text
        self.problem = earlier.problem
        self.sender = earlier.sender
        self._file_name = earlier._file_name
        self._pasted = earlier._pasted
        self.area.value = earlier.area.value
        if self._given == earlier._given:  # An edit to the cell's code wins.
            self.language.value = earlier.language.value
            self.palette.value = earlier.palette.value
        self._become_the_last()

    def _become_the_last(self) -> None:
        ChatBox.last[self._label] = self
        origin = f"The text in use is that of {self._file_name}."
        back = button("Bring back what you pasted", "pasted") if self._pasted else ""
        parts = tag("span.note", origin) if self._file_name else "", back
        self._origin.show(tag("div.line", parts) if any(parts) else "")

    def _take_file(self, name: str, content: bytes) -> None:
        try:
            text = chat_text(io.BytesIO(content))
            if not text.strip():
                raise InputError(f"{name} is empty. Choose the file that your chat app exported.")
        except InputError as error:
            if not self.text.strip():  # A chat that was read stays.
                self._take("", problem=error.for_players)
            raise
        self._pasted = self.area.value or self._pasted
        self._panel.set_quietly(self.area, "")
        self._take(text, name)

    def _bring_back(self) -> None:
        pasted = self._pasted
        self._pasted = ""
        self.area.value = pasted

    def _take(self, text: str, file_name: str = "", problem: str = "") -> None:
        self.text = text
        self.problem = problem
        self._file_name = file_name
        self._become_the_last()
        self._changed()


def left_out(chat: Chat) -> Html:
    remarks = [note(remark) for remark in chat.left_out]
    if len(remarks) <= _REMARKS_IN_VIEW:
        return join(remarks)
    return tag("details", tag("summary", "What was left out"), tag("div.scroll", remarks))

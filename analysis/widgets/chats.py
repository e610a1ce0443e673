"""The widget that reads the results in a chat."""

import pandas as pd

from analysis.plumbing.errors import InputError
from analysis.widgets.kit.chat_box import ChatBox, left_out
from analysis.widgets.kit.controls import controls
from analysis.widgets.kit.markup import button, note, tag
from analysis.widgets.kit.panel import Panel
from analysis.wordle.playing.chat.results import Chat
from analysis.words.spelling import counted


class ChatReader(Panel):
    """Paste or upload a chat. `.results` is the table of `wordle.read_chat`.

    `.remarks` is a list of sentences on what was left out, or on why the chat could not be read.
    It opens on the last chat that this kernel was given, so that Run All does not lose it.
    """

    def __init__(self, language: str = "en", *, palette: str = "standard") -> None:
        super().__init__("Read a chat")
        self.box = ChatBox(self, "Messages", language, palette, self._read)
        self.results: pd.DataFrame = Chat().table()
        self.remarks: list[str] = []
        self.summary = self.pane()
        self.children = [self.heading, controls(*self.box.parts), self.slot, self.summary]
        self.on(forget=lambda _: self.box.forget())
        with self.guarded():
            self._read()

    def _read(self) -> None:
        given = self.box.text, self.box.language.value, self.box.palette.value
        self.results = Chat().table()
        self.remarks = [self.box.problem] if self.box.problem else []
        forget = tag("p.line", button("Forget this chat", "forget"))
        if not self.box.text.strip():
            private = note("A chat is read in memory. Nothing of it is saved or sent.")
            self.summary.show(forget if self.remarks else private)
            return
        self.summary.show(forget)
        try:
            chat = Chat.of(*given)
        except InputError as error:
            self.remarks = [error.for_players]
            raise
        self.results = chat.table()
        self.remarks = [*filter(None, [chat.gap]), *chat.left_out]
        counts = self.results["player"].fillna("no sender").value_counts()
        players = ", ".join(f"{name} ({n:,})" for name, n in counts.head(30).items())
        self.summary.show(
            tag("h4", counted(len(self.results), "result"), f": {players}" if players else ""),
            tag("p.message", chat.gap, role="status") if chat.gap else "",
            left_out(chat),
            forget,
        )

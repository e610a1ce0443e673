"""A chat as a list of messages, each with its sender."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise

from analysis.wordle.playing.chat.headers import scores_in
from analysis.wordle.playing.chat.layouts import LAYOUTS, TYPED, Layout, Start, recognise

_INVISIBLE = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ufe0e\ufe0f]")
_ODD_SPACE = re.compile("[\u00a0\u2009\u202f]")
_LINE_END = re.compile("\r\n|[\r\n⏎\u2028\u2029]")
_LINES_ABOVE = 30
_FORWARDED = re.compile(r"\[?Forwarded from (.+?)[\]:]?$")
_REACTIONS = "{Reactions}"


@dataclass(slots=True)
class Message:
    sender: str | None
    lines: list[str]
    """Its text, without the stamp and the name."""
    number: int
    """The number of its first line; or its own number, in a file that is not read by lines."""
    unit: str = "Line"
    layout: Layout | None = None
    rival: str | None = None
    """Who sent it, if what was taken for the sender's name is only talk, such as "Note:"."""

    def place(self, at: int) -> str:
        """Say where one of its lines is, like "Line 12"."""
        return f"{self.unit} {self.number + at if self.unit == 'Line' else self.number:,}"

    def other_sender(self, at: int, senders: set[str | None]) -> str | None:
        """Name someone else who may have written line `at`, if the text leaves any doubt."""
        above = self.lines[max(0, at - _LINES_ABOVE) : at + 1]
        if self.layout is None or (at == 0 and ":" not in above[0]):
            return self.rival
        names = [
            start.name
            for layout in LAYOUTS
            for start in layout.starts(above)
            if not layout.like_talk or start.name in senders
        ]
        names += self.layout.near_misses(above if at > _LINES_ABOVE else above[1:])
        return next((name for name in names if name and name != self.sender), self.rival)


def plain_lines(text: str) -> list[str]:
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", unicodedata.normalize("NFC", text)))
    return [line.strip() for line in _LINE_END.split(text)]


def messages_in(text: str) -> list[Message]:
    """Split a text at the lines where its layout begins a message.

    Whatever stands before the first of them, or all of a text in no layout, has no sender.
    """
    lines = plain_lines(text)
    layout, starts = recognise(lines)
    ends = [*(start.at for start in starts), len(lines)]
    messages = [Message(None, lines[: ends[0]], 1, layout=layout)]
    messages += (_message(lines, start, end, layout) for start, end in zip(starts, ends[1:]))
    if layout and layout.like_talk:
        sure = _sure_labels(messages) if layout is TYPED else _sure_names(messages)
        for earlier, message in pairwise(messages):
            if message.sender not in sure:
                is_same = earlier.sender == message.sender
                message.rival = earlier.rival if is_same else earlier.sender
    return messages


def _message(lines: list[str], start: Start, end: int, layout: Layout | None) -> Message:
    said = [start.said.strip(), *lines[start.at + 1 : end]]
    if _REACTIONS in said:  # DiscordChatExporter lists other people's emoji under this line.
        del said[said.index(_REACTIONS) :]
    forwarded = _FORWARDED.match(said[0] or "".join(said[1:2]))
    sender = forwarded[1] if forwarded else start.name
    return Message(sender or None, said, start.at + 1, layout=layout)


def _sure_labels(messages: list[Message]) -> set[str | None]:
    """A typed label is surely a name only if it somewhere stands directly before a score.

    Where other labels have text beside them, one that is alone on its line may be a heading.
    """
    labelled = messages[1:]
    has_text_beside = any(message.lines[0] for message in labelled)
    first_lines = (
        message.lines[0] if has_text_beside else next(filter(None, message.lines), "")
        for message in labelled
    )
    return {message.sender for message, line in zip(labelled, first_lines) if scores_in(line)}


def _sure_names(messages: list[Message]) -> set[str | None]:
    """A Discord name may be talk if it only ever comes straight under another name."""
    pairs = pairwise(messages)
    return {later.sender for earlier, later in pairs if any(earlier.lines) or not earlier.sender}

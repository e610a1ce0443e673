"""What a widget tells the player: notices, and errors put into words."""

from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import Notice
from analysis.widgets.kit.markup import tag
from analysis.widgets.kit.pane import Pane


class Messages:
    """The message in one pane. `error` is the last exception that was a fault of ours."""

    def __init__(self, pane: Pane) -> None:
        self.error: Exception | None = None
        self._pane = pane
        self._said: list[object] = []
        self._failed = False

    def say(self, *content: object) -> None:
        """Add to the message."""
        self._said += [" ", *content] if self._said else content
        if self._failed:
            self._pane.show(tag("div.message.error", self._said, role="alert"))
        else:
            self._pane.show(tag("div.message", self._said, role="status"))

    def fail(self, error: Exception | str) -> None:
        """Replace the message with an error."""
        self._said = []
        self._failed = True
        self.say(self._in_words(error))

    def hush(self) -> None:
        self._said = []
        self._failed = False
        self._pane.show()

    def hear(self, notice: Notice) -> None:
        if notice.for_players not in self._said:
            self.say(notice.for_players)

    def _in_words(self, error: Exception | str) -> str:
        if isinstance(error, str):
            return error
        if isinstance(error, InputError):
            return error.for_players
        if isinstance(error, OSError):
            return f"A file could not be read or written: {error.strerror or error}."
        self.error = error
        return "That did not work, through a fault of ours. Try again, or run the cell again."

"""What a widget looks like: a frame with a title, panes of HTML, and a place for messages."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import ipywidgets

from analysis.plumbing.notices import listening
from analysis.widgets.kit.downloads import Content, as_file
from analysis.widgets.kit.markup import join, tag
from analysis.widgets.kit.messages import Messages
from analysis.widgets.kit.pane import Pane, TitlePane

_PAINT_SECONDS = 0.03


class Frame(ipywidgets.VBox):
    """The parts of a widget, and what it sends to the page. `slot` is the room for messages."""

    children: Sequence[Any]

    def __init__(self, title: str) -> None:
        super().__init__()
        self.add_class("wg")
        self._title = title
        self._lock = threading.RLock()
        self._sender: Pane | None = None
        """The pane that the player used last, whose page gets our replies."""
        self.heading = self.pane(tag("h3", title), kind=TitlePane)
        self.message = self.pane()
        self.status = self.pane()
        self.slot = ipywidgets.VBox([self.status, self.message]).add_class("wg-slot")
        self._messages = Messages(self.message)

    def __repr__(self) -> str:
        return f"[{self._title}: run this cell in JupyterLab to use it]"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**options), "text/plain": repr(self)}

    def close(self) -> None:
        """ipywidgets keeps every widget until it is closed, and closes no children."""
        if self.comm and hasattr(self, "slot"):
            for part in {*parts_of(self), *parts_of(self.slot)}:
                for widget in part.layout, getattr(part, "style", None), part:
                    if widget is not None and widget is not self:
                        widget.close()
        super().close()

    def pane(self, *content: object, kind: type[Pane] = Pane) -> Pane:
        pane = kind(html=str(join(*content)))
        pane.on_msg(self._receive)
        return pane

    def _receive(self, pane: Pane, message: dict[str, Any], buffers: list[memoryview]) -> None:
        pane.send({})  # Shows that the kernel lives.

    @property
    def error(self) -> Exception | None:
        """The last exception that was a fault of ours."""
        return self._messages.error

    @error.setter
    def error(self, error: Exception | None) -> None:
        self._messages.error = error

    def say(self, *content: object) -> None:
        """Add to the message."""
        self._messages.say(*content)

    def fail(self, error: Exception | str) -> None:
        """Replace the message with an error."""
        self._messages.fail(error)

    def hush(self) -> None:
        self._messages.hush()

    @contextmanager
    def hearing(self) -> Iterator[None]:
        """Show the notices here. A constructor needs this, as its errors are raised."""
        with listening(self._messages.hear, alone=True):
            yield

    def let_the_page_paint(self) -> None:
        """Pause for a frame or two. On few cores, more work would hold up what was just sent."""
        if self._sender:
            time.sleep(_PAINT_SECONDS)

    def give_back(self, *texts: str) -> None:
        """Put texts in the entry boxes, if those are empty."""
        if self._sender:
            self._sender.send({"back": list(texts)})

    def fill(self, text: str, *, instead_of: str | None = None) -> None:
        """Put text in the first entry box, unless the player has typed more since the action.

        Either way the box loses `instead_of`, which by default is what it held at the action.
        """
        if self._sender:
            self._sender.send({"fill": text, "instead_of": instead_of})

    def save(self, name: str, content: Content, kind: str | None = None) -> None:
        """Have the browser download some text, or a table as CSV or of the `kind` "xlsx"."""
        name, data = as_file(name, content, kind)
        if self._sender:
            self._sender.send({"save": name}, [data])

    def _veil(self, veiled: bool) -> None:
        for part in parts_of(self):
            if isinstance(part, Pane) and part is not self.heading:
                part.veiled = veiled


def parts_of(widget: Any) -> Iterator[Any]:
    """Yield a widget and all that is inside it."""
    yield widget
    for child in getattr(widget, "children", ()):
        yield from parts_of(child)

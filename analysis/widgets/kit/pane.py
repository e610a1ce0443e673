"""HTML made in Python, whose clicks and typing come back as actions."""

from pathlib import Path
from uuid import uuid4

import anywidget
import traitlets

from analysis.widgets.kit.markup import join


def source(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


class Pane(anywidget.AnyWidget):
    _esm = source("pane.js")
    html = traitlets.Unicode().tag(sync=True)
    veiled = traitlets.Bool(False).tag(sync=True)
    """While a kept game may still take this one's place, the page shows nothing of it."""
    own_id = traitlets.Unicode().tag(sync=True)
    """With this the page finds the pane's model, which anywidget shows it only through a proxy."""

    def __init__(self, html: str) -> None:
        own_id = uuid4().hex
        super().__init__(model_id=own_id, own_id=own_id, html=html)

    def show(self, *content: object) -> None:
        self.html = str(join(*content))


class TitlePane(Pane):
    """Each widget has one. It brings the style sheet, and guards the widget's keys and clicks."""

    # One module, as a widget can import no file.
    _esm = source("pane.js") + source("keys.js") + source("frame.js")
    _css = source("look.css")
    leads = traitlets.Bool(True).tag(sync=True)
    version = traitlets.Int(0).tag(sync=True)
    """It goes up when the widget takes up another view's game. A move says which it was made on."""

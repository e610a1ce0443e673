"""Driving a widget without a browser, through the actions that its page would send."""

import html
import re

from analysis import widgets
from analysis.widgets.kit.pane import Pane


def page(widget):
    if isinstance(widget, Pane):
        return widget.html
    return " ".join(map(page, getattr(widget, "children", ())))


def text(widget):
    getattr(widget, "wait", bool)()
    return html.unescape(re.sub("<[^>]*>", "", page(widget)))


def upload(widget, name, content, button=""):
    """Give a file to the widget's main upload, or to that whose actions start with `button`."""
    for start in range(0, len(content), 7):
        widget.act(f"{button}piece", (start, memoryview(content[start : start + 7])))
    widget.act(f"{button}upload", [name, len(content)])


def helper(*rows, **options):
    widget = widgets.WordleHelper(**options)
    for row in rows:
        widget.act("enter", list(row))
    return widget


TRAP = ("slate", "--G-G"), ("crane", "-GG-G"), ("brave", "-GG-G")


def run_code(widget):
    widget.wait()
    *setup, pipeline = html.unescape(re.search("<pre>(.*)</pre>", page(widget), re.S)[1]).split(
        "\n("
    )
    exec("".join(setup), names := {})
    return eval(f"({pipeline}", names).word.tolist()


def shown(make):
    (widget := make()).act("wake")
    return widget


def read_picture(widget, *rows):
    """Send what the reader would. A row is a guess, its colours, and its doubtful places."""
    read = [
        {"guess": guess, "colours": colours, "doubts": list(places), "unsure": False}
        for guess, colours, *places in rows
    ]
    widget.act("picture", {"rows": read, "mayLackRows": False})


def marks(widget):
    """Give the row and the place of each tile that is drawn as doubtful."""
    tiles = re.findall(r'data-value="(\d+) (\d+)"[^>]*data-doubtful', widget.board.html)
    return [(int(row), int(place)) for row, place in tiles]


def review_and_add(guesses, share, day=...):
    widget = widgets.WordleReview(guesses=guesses, share=share)
    widget.wait()
    if day is not ...:
        widget.day.value = day
    widget.act("journal")
    return widget

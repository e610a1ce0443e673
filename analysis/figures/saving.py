"""Saving charts as files, quickly and with the same bytes each time."""

import io
import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.figure import Figure, SubFigure

from analysis.figures.styles import dots_per_inch
from analysis.plumbing import folders
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import collected, notify

Drawing = tuple[str, Callable[[], Axes]]
"""A chart's file name, and a function that draws the chart."""

SETTINGS: dict[Any, Any] = {
    "svg.hashsalt": "wordgame-lab",  # Otherwise the ids in an SVG file are random.
    "axes.titley": 1.0,  # A title goes there anyway, but only after every tick is measured.
}
_MOST_PROCESSES = 4
NO_GLYPHS = (
    "The font lacks some of the letters, so they show as boxes. Use a matplotlib style whose "
    "font.family has them."
)


class Rendered(NamedTuple):
    files: dict[str, bytes]
    """The chart's files, by their suffix."""
    lacking: bool
    """Whether it has characters that the font does not."""


def save(name: str, ax: Axes, folder: Path) -> Path:
    """Write the chart as PNG and SVG, close it, and return the path of the PNG file."""
    return write_chart(name, rendered(ax.figure), folder)


def rendered(figure: Figure | SubFigure) -> Rendered:
    """Return the chart's files, and close it."""
    assert isinstance(figure, Figure)
    dpi = dots_per_inch()
    png = io.BytesIO()
    svg = io.BytesIO()
    with warnings.catch_warnings(record=True, action="always") as caught:
        figure.set_dpi(dpi)
        _lay_out_once(figure)
        figure.savefig(png, format="png", dpi=dpi)
        figure.savefig(svg, format="svg", dpi=dpi, metadata={"Date": None})
    plt.close(figure)
    lacking = any(str(each.message).startswith("Glyph ") for each in caught or ())
    return Rendered({"png": png.getvalue(), "svg": svg.getvalue()}, lacking)


def write_chart(name: str, chart: Rendered, folder: Path) -> Path:
    """Write each file whole, in place of an earlier chart only. Return the PNG file's path."""
    if chart.lacking:
        notify(NO_GLYPHS)
    files = {folder / f"{name}.{kind}": content for kind, content in chart.files.items()}
    for path in filter(Path.exists, files):
        earlier = path.read_bytes()
        if earlier and b"matplotlib.org" not in earlier:
            raise InputError(
                f"{path} is not a chart, and would be replaced. Move it, or choose another folder."
            )
    for path, content in files.items():
        folders.replace_file(path, content)
    return folder / f"{name}.png"


def can_fork() -> bool:
    """Say whether this process may be copied, which spares the copy a second of imports.

    Only Linux does that safely, and only for a process with one thread and no windows.
    """
    is_plain = threading.active_count() == 1 and plt.get_backend().lower() == "agg"
    return sys.platform == "linux" and is_plain and not multiprocessing.current_process().daemon


def save_drawings(drawings: Iterator[Drawing], folder: Path) -> Iterator[Path]:
    """Draw and save each chart, sharing them among several processes if `can_fork` allows it."""
    if not can_fork():
        yield from (save(name, draw(), folder) for name, draw in drawings)
        return
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES)
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("fork"), _end_with_the_parent)
    try:
        for name, chart, notices in pool.map(_draw, drawings):
            for notice in notices:
                notify(notice)
            yield write_chart(name, chart, folder)
    finally:
        pool.shutdown(cancel_futures=True)


def _draw(drawing: Drawing) -> tuple[str, Rendered, list[str]]:
    name, draw = drawing
    with collected() as notices:
        chart = rendered(draw().figure)
    return name, chart, [notice.for_players for notice in notices]


def _end_with_the_parent() -> None:
    """A worker leaves Ctrl+C to its parent, and exits even if that is killed outright."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()


def _lay_out_once(figure: Figure) -> None:
    """While a figure has a layout engine, matplotlib draws it twice for each file."""
    if len(figure.axes) == 1:
        for axis in figure.axes[0].xaxis, figure.axes[0].yaxis:
            if not axis.get_label_text():  # Placing even an empty label measures every tick.
                axis.set_label_coords(0.5, 0.5)
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    figure.set_layout_engine(None)

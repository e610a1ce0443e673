"""Saving charts as files, quickly and with the same bytes each time."""

import io
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from analysis.plumbing import folders
from analysis.plumbing.errors import InputError

Drawing = tuple[str, Callable[[], Axes]]
"""A chart's file name, and a function that draws the chart."""
Pictures = dict[str, bytes]
"""The files of one chart, by their suffix."""

SETTINGS: dict[Any, Any] = {
    "svg.hashsalt": "wordgame-lab",  # Otherwise the ids in an SVG file are random.
    "axes.titley": 1.0,  # A title goes there anyway, but only after every tick is measured.
}
_DPI = 220
_MOST_PROCESSES = 4


def save(name: str, ax: Axes, folder: Path) -> Path:
    """Write the chart as PNG and SVG, close it, and return the path of the PNG file."""
    return write_chart(name, rendered(ax), folder)


def rendered(ax: Axes) -> Pictures:
    """Return the chart's files, and close it."""
    figure = ax.figure
    assert isinstance(figure, Figure)
    _lay_out_once(figure)
    png = io.BytesIO()
    svg = io.BytesIO()
    figure.savefig(png, format="png", dpi=_DPI)
    figure.savefig(svg, format="svg", dpi=_DPI, metadata={"Date": None})
    plt.close(figure)
    return {"png": png.getvalue(), "svg": svg.getvalue()}


def write_chart(name: str, pictures: Pictures, folder: Path) -> Path:
    """Write each file whole, in place of an earlier chart only. Return the PNG file's path."""
    files = {folder / f"{name}.{kind}": content for kind, content in pictures.items()}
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


def save_in_parallel(drawings: Iterator[Drawing], folder: Path) -> Iterator[Path]:
    """Draw and save each chart in one of several processes, if `can_fork` allows it."""
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES)
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("fork"), _end_with_the_parent)
    try:
        for name, pictures in pool.map(_draw, drawings):
            yield write_chart(name, pictures, folder)
    finally:
        pool.shutdown(cancel_futures=True)


def _draw(drawing: Drawing) -> tuple[str, Pictures]:
    name, draw = drawing
    return name, rendered(draw())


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
    figure.set_dpi(_DPI)
    if len(figure.axes) == 1:
        for axis in figure.axes[0].xaxis, figure.axes[0].yaxis:
            if not axis.get_label_text():  # Placing even an empty label measures every tick.
                axis.set_label_coords(0.5, 0.5)
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    figure.set_layout_engine(None)

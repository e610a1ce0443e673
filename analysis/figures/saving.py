"""Saving charts as files, quickly and with the same bytes each time."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.figure import Figure

Drawing = tuple[str, Callable[[], Axes]]
"""A chart's file name, and a function that draws the chart."""

SETTINGS: dict[Any, Any] = {
    "svg.hashsalt": "wordgame-lab",  # Otherwise the ids in an SVG file are random.
    "axes.titley": 1.0,  # A title goes there anyway, but only after every tick is measured.
}
_DPI = 220
_MOST_PROCESSES = 4


def save(name: str, ax: Axes, folder: Path) -> Path:
    """Write the chart as PNG and SVG, close it, and return the path of the PNG file."""
    figure = ax.figure
    assert isinstance(figure, Figure)
    _lay_out_once(figure)
    figure.savefig(folder / f"{name}.png", dpi=_DPI)
    figure.savefig(folder / f"{name}.svg", dpi=_DPI, metadata={"Date": None})
    plt.close(figure)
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
    with ProcessPoolExecutor(processes, multiprocessing.get_context("fork")) as pool:
        yield from pool.map(partial(_draw_and_save, folder=folder), drawings)


def _draw_and_save(drawing: Drawing, folder: Path) -> Path:
    name, draw = drawing
    return save(name, draw(), folder)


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

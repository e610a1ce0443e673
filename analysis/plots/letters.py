"""Charts of letters."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, PercentFormatter

from analysis.markov import END, START
from analysis.plots.style import INK, SERIES, SHADES, WIDTH, axes, label, needs, write
from analysis.words import shout

MAX_LETTERS = 40
"""Only this many of the commonest letters are drawn."""
_MAX_POSITIONS = 20
_MAX_CONTEXTS = 60


def letter_bars(
    freqs: pd.DataFrame, *, title: str = "Letter frequency", ax: Axes | None = None
) -> Axes:
    """The table of `letter_freqs`."""
    freqs = needs(freqs, "let perc", "letter_freqs").head(MAX_LETTERS)
    ax = axes(ax, title, y="words with the letter", size=(WIDTH, 3))
    ax.bar(range(len(freqs)), freqs["perc"], color=SERIES[0])
    label(ax.xaxis, map(shout, freqs["let"]))
    ax.yaxis.set_major_formatter(PercentFormatter(decimals=0))
    ax.margins(x=0.01)
    return ax


def position_heatmap(
    table: pd.DataFrame, *, title: str = "Letters by position (% of words)", ax: Axes | None = None
) -> Axes:
    """The table of `position_freqs`."""
    if getattr(getattr(table, "columns", None), "name", None) != "pos" or table.empty:
        raise ValueError("This chart needs the table that `position_freqs` gives, of some words.")
    table = table.iloc[:MAX_LETTERS, :_MAX_POSITIONS].T
    ax = axes(ax, title, y="position", grid="", size=(WIDTH, 0.9 + 0.3 * len(table)))
    _heat(ax, table)
    for (row, column), value in np.ndenumerate(table.to_numpy()):
        if round(value):
            ink = "white" if value > 0.65 * table.to_numpy().max() else INK
            write(ax, column, row, f"{value:.0f}", ha="center", fontsize=7.5, color=ink)
    return ax


def transition_heatmap(
    table: pd.DataFrame, *, title: str = "Which letter follows which", ax: Axes | None = None
) -> Axes:
    """The table of `MarkovChain.transitions`."""
    if getattr(getattr(table, "index", None), "name", None) != "context":
        raise ValueError("This chart needs the table that `MarkovChain.transitions` gives.")
    if max(table.shape) > _MAX_CONTEXTS:
        raise ValueError(
            f"The table is {len(table):,} by {table.shape[1]:,}; at most {_MAX_CONTEXTS} each way "
            "can be read. Use order 1, or pick some rows and columns."
        )
    size = min(WIDTH, 2.6 + 0.2 * table.shape[1]), 1.4 + 0.19 * len(table)
    ax = axes(ax, title, x="next", y="after", grid="", size=size)
    _heat(ax, 100 * table, most=min(50, 100 * table.to_numpy().max()))
    capped = "max" if table.to_numpy().max() > 0.5 else "neither"
    bar = ax.figure.colorbar(
        ax.images[0], ax=ax, format=PercentFormatter(), extend=capped, shrink=0.7
    )
    bar.ax.spines[:].set_visible(False)
    return ax


def compare_letters(
    freqs: Mapping[str, pd.DataFrame],
    *,
    top: int = 15,
    title: str = "The commonest letters",
    ax: Axes | None = None,
) -> Axes:
    """Two named tables of `letter_freqs`, back to back. Their alphabets may differ."""
    if not isinstance(freqs, Mapping) or len(freqs) != 2:
        raise ValueError("`freqs` must name two tables: {'English': ..., 'Russian': ...}.")
    tables = [needs(table, "let perc", "letter_freqs").head(top) for table in freqs.values()]
    rows, most = max(map(len, tables)), max(table["perc"].max() for table in tables)
    ax = axes(ax, title, x="words with the letter", grid="x", size=(WIDTH, 1.4 + 0.22 * rows))
    for side, name, table, colour in zip((-1, 1), freqs, tables, SERIES):
        align = "left" if side > 0 else "right"
        ax.barh(range(len(table)), side * table["perc"], color=colour)
        write(ax, side * most / 60, -1.2, name, ha=align, color=colour, weight="bold")
        for row, (letter, perc) in enumerate(zip(table["let"], table["perc"])):
            write(ax, side * (perc + most / 60), row, shout(letter), ha=align)
    ax.axvline(0, color="white", linewidth=2)
    ax.set(xlim=(-1.1 * most, 1.1 * most), ylim=(rows - 0.4, -1.9), yticks=[])
    ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{abs(value):g}%"))
    return ax


def _heat(ax: Axes, table: pd.DataFrame, most: float | None = None) -> None:
    ax.imshow(table.to_numpy(), cmap=SHADES, vmin=0, vmax=most, aspect="auto", interpolation="none")
    for axis, names in (ax.xaxis, table.columns), (ax.yaxis, table.index):
        label(
            axis, ({START: "start", END: "  end"}.get(name) or shout(str(name)) for name in names)
        )

"""Heat maps of letters."""

import math
from collections.abc import Callable, Iterable, Mapping
from itertools import product
from numbers import Real

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import Normalize, PowerNorm
from matplotlib.ticker import PercentFormatter

from analysis.markov import END, START
from analysis.plots.counted import what_was_counted
from analysis.plots.letters import (
    CELLS_ACROSS,
    MAX_LETTERS,
    as_many_as_fit,
    capitals_for,
    tables_in,
)
from analysis.plots.look import look
from analysis.plots.marks import as_letters, marks_among, outline, pairs_in
from analysis.plots.style import (
    Labels,
    axes,
    filled,
    label,
    room_in,
    wording,
    write,
)
from analysis.plumbing.errors import InputError, argument_error

_GAMMA = 0.6
"""Below 1 it spreads out the small chances, which most steps have."""
_MAX_POSITIONS = 20
_MAX_CONTEXTS = 60
_IN_CELL = {"ha": "center", "in_layout": False}


def top_letters(
    freqs: Mapping[str, pd.DataFrame],
    *,
    top: int = 10,
    darkest: float | None = None,
    title: str | None = None,
    source: str = "",
    mark: Iterable[tuple[str, str]] = (),
    labels: Labels = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a row of the `top` commonest letters for each table, and return the Axes.

    `freqs` is a dict of named tables from `letter_freqs`, whose alphabets may differ. `darkest` is
    the percentage of the darkest shade, so that two charts can share a scale. `mark` has pairs of a
    name and a letter, whose cells get an outline.

    `source` is a small line at the foot, and `labels` is a dict that replaces the chart's other
    words.
    """
    words = wording(labels, x="")
    if not isinstance(freqs, Mapping) or not freqs:
        raise InputError("`freqs` must name some tables: {'English': ..., 'Russian': ...}.")
    if darkest is not None and not (isinstance(darkest, Real) and darkest > 0):
        raise argument_error("darkest", f"must be a percentage above 0, not {darkest!r}.")
    tables = tables_in(freqs, top)
    title = f"{what_was_counted(tables).commonest} (%)" if title is None else title
    shares = pd.DataFrame([dict(enumerate(table["perc"])) for table in tables]).to_numpy()
    size = look().width, 0.55 + 0.46 * len(tables)
    ax = axes(ax, title, x=words["x"], grid="", size=size, source=source)
    most = darkest or np.nanmax(shares)
    ax.imshow(shares, cmap=look().shades, vmin=0, vmax=most, aspect="auto", interpolation="none")
    cells = [(name, letter) for name, table in zip(freqs, tables) for letter in table["let"]]
    marked = marks_among([(name, as_letters(x)) for name, x in pairs_in(mark, cells[0])], cells)
    for row, (name, table) in enumerate(zip(freqs, tables)):
        capital = capitals_for(freqs[name]["let"], freqs[name]["perc"])
        for column, (letter, perc) in enumerate(zip(table["let"], table["perc"])):
            ink = look().ink_on(perc / most)
            figure = f"{perc:.0f}" if perc >= 1 else f"{perc:.1f}"
            write(ax, column, row - 0.16, capital(letter), color=ink, weight="bold", **_IN_CELL)
            write(ax, column, row + 0.24, figure, color=ink, size=look().small, **_IN_CELL)
            if (name, letter) in marked:
                outline(ax, column, row)
    ax.hlines(np.arange(len(tables) - 1) + 0.5, -0.5, shares.shape[1] - 0.5, look().paper, lw=2)
    label(ax.yaxis, freqs)
    ax.set_xticks([])
    return ax


def position_heatmap(
    table: pd.DataFrame,
    *,
    title: str = "Letters by position (% of words)",
    source: str = "",
    mark: Iterable[tuple[str, int]] = (),
    labels: Labels = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw the `table` of `position_freqs` as a heat map, and return the Axes.

    `mark` has pairs of a letter and a position, whose cells get an outline. Up to 18 letters run
    across, and more of them run down, so that every number can be read. Letters and last
    positions that never reach half a percent of the words are left out, and the foot says so.

    `source` is a small line at the foot, and `labels` is a dict that replaces the chart's other
    words.
    """
    words = wording(
        labels,
        position="position",
        some_letters="{shown} of the {all} letters",
        some_positions="the first {shown} of {all} positions",
        shown="Shown: {parts}",
    )
    if getattr(getattr(table, "columns", None), "name", None) != "pos" or table.empty:
        raise InputError("This chart needs the table that `position_freqs` gives, of some words.")
    whole = table.shape
    table = _part_with_figures(table)
    letters_run_across = len(table) <= CELLS_ACROSS
    width, height = room_in(ax) if ax else (72 * look().width - 4.5 * look().type, math.inf)
    across = width / (1.45 * look().small)
    down = height / (0.95 * look().small)
    if len(table) > (across if letters_run_across else down):
        letters_run_across = across > down
        table = table.head(as_many_as_fit(len(table), max(across, down)))
    source = "\n".join(filter(None, [source, _what_is_shown(table.shape, whole, words)]))
    letters = table.index.tolist()
    capital = capitals_for(map(str, letters), table.sum(axis=1))
    positions = table.columns.tolist()
    cells = [(as_letters(letter), position) for letter, position in pairs_in(mark, ("s", 1))]
    marked = marks_among(cells, product(letters, positions))
    if letters_run_across:
        table = table.T
        size = look().width, 0.8 + 0.3 * len(table)
        ax = axes(ax, title, y=words["position"], grid="", size=size, source=source)
    else:
        size = look().width, 0.9 + 0.19 * len(table)
        ax = axes(ax, title, x=words["position"], grid="", size=size, source=source)
    _heat(ax, table, capital)
    most = table.to_numpy().max()
    for (row, column), value in np.ndenumerate(table.to_numpy()):
        if round(value):
            ink = look().ink_on(value / most)
            write(ax, column, row + 0.05, f"{value:.0f}", size=look().small, color=ink, **_IN_CELL)
    for letter, position in marked:
        if letters_run_across:
            outline(ax, column=letters.index(letter), row=positions.index(position))
        else:
            outline(ax, column=positions.index(position), row=letters.index(letter))
    return ax


def _part_with_figures(table: pd.DataFrame) -> pd.DataFrame:
    """Return the table without the letters, and the last positions, whose cells would be empty."""
    table = table.iloc[:, :_MAX_POSITIONS]
    has_figure = table.round() > 0
    if has_figure.any(axis=None):
        table = table[has_figure.any(axis=1)]
    table = table.head(MAX_LETTERS)
    last = np.flatnonzero(has_figure.loc[table.index].any()).max(initial=0)
    return table.iloc[:, : last + 1]


def _what_is_shown(shown: tuple[int, int], whole: tuple[int, int], words: dict[str, str]) -> str:
    """Return a line that says how much of a table of positions is drawn, unless all of it is."""
    templates = words["some_letters"], words["some_positions"]
    parts = [
        filled(template, shown=some, all=every)
        for template, some, every in zip(templates, shown, whole)
        if some < every
    ]
    return filled(words["shown"], parts=", ".join(parts)) if parts else ""


def transition_heatmap(
    table: pd.DataFrame,
    *,
    title: str = "Which letter follows which",
    source: str = "",
    mark: Iterable[tuple[str, str]] = (),
    labels: Labels = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw the `table` of `MarkovChain.transitions` as a heat map, and return the Axes.

    `mark` has pairs of a context and the symbol after it, whose cells get an outline. `source` is a
    small line at the foot, and `labels` is a dict that replaces the chart's other words.
    """
    words = wording(labels, x="next", y="after", start="start", end="end")
    if getattr(getattr(table, "index", None), "name", None) != "context" or table.empty:
        raise InputError("This chart needs the table that `MarkovChain.transitions` gives.")
    if max(table.shape) > _MAX_CONTEXTS:
        raise InputError(
            f"The table is {len(table):,} by {table.shape[1]:,}; at most {_MAX_CONTEXTS} each way "
            "can be read. Use order 1, or pick some rows and columns."
        )
    least_width = (0.065 + 0.015 * table.shape[1]) * look().type
    size = max(look().width, least_width), 1.7 + 0.17 * len(table)
    ax = axes(ax, title, x=words["x"], y=words["y"], grid="", size=size, source=source)
    ends = {START: words["start"], END: f"    {words['end']}"}
    capital = capitals_for(table.columns, table.sum())
    most = 100 * table.to_numpy().max()
    _heat(ax, 100 * table, lambda name: ends.get(name) or capital(name), PowerNorm(_GAMMA, 0, most))
    steps = [(as_letters(a), as_letters(b)) for a, b in pairs_in(mark, ("q", "u"))]
    for context, following in marks_among(steps, product(table.index, table.columns)):
        outline(ax, [*table.columns].index(following), [*table.index].index(context))
    where = {"location": "bottom", "shrink": 0.6, "aspect": 30, "pad": 0.02}
    bar = ax.figure.colorbar(ax.images[0], ax=ax, format=PercentFormatter(), **where)  # type: ignore[arg-type]
    # The scale is squeezed at its dark end, where even steps would run together.
    bar.set_ticks([tick for tick in (0, 10, 25, 50, 100) if tick <= most])
    bar.ax.spines[:].set_visible(False)
    return ax


def _heat(
    ax: Axes, table: pd.DataFrame, capital: Callable[[str], str], scale: Normalize | None = None
) -> None:
    ax.imshow(
        table.to_numpy(),
        cmap=look().shades,
        norm=scale or Normalize(0),
        aspect="auto",
        interpolation="none",
    )
    label(ax.xaxis, (capital(str(name)) for name in table.columns))
    label(ax.yaxis, (capital(str(name)) for name in table.index))

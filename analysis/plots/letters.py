"""Charts of letters."""

import math
from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import Normalize, PowerNorm
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.patches import Rectangle
from matplotlib.ticker import FuncFormatter, PercentFormatter

from analysis.markov import END, START
from analysis.plots.counted import what_was_counted
from analysis.plots.look import look
from analysis.plots.style import (
    Labels,
    axes,
    label,
    needs,
    room_in,
    wording,
    write,
)
from analysis.plumbing import checks
from analysis.plumbing.notices import notify
from analysis.words import normalise, shout

MAX_LETTERS = 40
"""Only this many of the commonest letters are drawn."""
MAX_PAIRS = 15
_MAX_BARS = 100
_GAMMA = 0.6
"""Below 1 it spreads out the small chances, which most steps have."""
_MAX_POSITIONS = 20
_MAX_CONTEXTS = 60
_IN_CELL = {"ha": "center", "in_layout": False}
_CELLS_ACROSS = 18
"""More than this, and their numbers could not be read on a phone."""


def letter_bars(
    freqs: pd.DataFrame,
    *,
    top: int | None = None,
    title: str | None = None,
    source: str = "",
    mark: Iterable[str] = (),
    labels: Labels = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a bar for each letter or pair in `freqs`, and return the Axes.

    `freqs` is a table from `letter_freqs` or `part_freqs`, and the axis and the default title say
    which. Only its first `top` rows are drawn: by default 40 letters, or 15 pairs. Those in `mark`
    stand out. `source` is a small line at the foot, and `labels` is a dict that replaces the
    chart's other words.
    """
    now = look()
    counted = what_was_counted([needs(freqs, "let perc", "letter_freqs")])
    words = wording(labels, x="", y=counted.axis)
    usual = MAX_PAIRS if freqs["let"].str.len().max() > 1 else MAX_LETTERS
    freqs = freqs.head(usual if top is None else checks.whole_number("top", top, 1, _MAX_BARS))
    marked = freqs["let"].isin(_marked_among(mark, freqs["let"])).to_numpy()
    title = counted.title if title is None else title
    ax = axes(ax, title, x=words["x"], y=words["y"], size=(now.width, 2.9), source=source)
    colours = np.where(marked, now.marked, now.series[0])
    bars = ax.bar(range(len(freqs)), freqs["perc"], color=colours)
    if marked.any() and len(freqs) <= _CELLS_ACROSS:
        figures = [f"{perc:.0f}" if wanted else "" for perc, wanted in zip(freqs["perc"], marked)]
        ax.bar_label(bars, figures, size=now.small, color=now.ink, padding=1)
    _label_the_bars(ax, [*map(capitals_for(freqs["let"]), freqs["let"])])
    ax.yaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}%"))
    ax.margins(x=0.01, y=0.1)
    return ax


def _label_the_bars(ax: Axes, names: list[str]) -> None:
    """Names that would overlap take turns on several lines."""
    points = look().type if len(names) <= 30 else look().small
    label(ax.xaxis, names)
    ax.tick_params("x", labelsize=points)
    widths = [_width_of(name, points) for name in names]
    widest = max(map(sum, pairwise(widths)), default=0) / 2
    gap = 0.3 * points if max(map(len, names)) > 1 else 0
    lines = math.ceil((widest + gap) * len(names) / room_in(ax)[0])
    for at, tick in enumerate(ax.xaxis.get_major_ticks() if lines > 1 else ()):
        pad = 1.3 * look().type + 1.25 * points * (at % lines)
        tick.label1.set_transform(ax.get_xaxis_text1_transform(pad)[0])


def _width_of(text: str, points: float) -> float:
    font = get_font(findfont(FontProperties()))
    font.set_size(points, 72)
    glyphs = (font.get_char_index(ord(letter)) for letter in text)
    return sum(font.load_glyph(glyph).linearHoriAdvance for glyph in glyphs) / 2**16


def _marked_among(mark: Iterable[str], shown: Iterable[str]) -> set[str]:
    """Read `mark`: a list, or a string of letters such as "ae", or of pairs such as "th he"."""
    shown = set(shown)
    if isinstance(mark, str) and any(len(each) > 1 for each in shown):
        mark = mark.replace(",", " ").split()
    wanted = set(map(normalise, mark))
    if wanted and not wanted & shown:
        notify(f"Nothing is marked, since the chart has none of {sorted(wanted)}.")
    return wanted


def _as_many_as_fit(wanted: int, room: float) -> int:
    """Return how many letters to draw, where the Axes has `room` for only so many."""
    if room >= wanted:
        return wanted
    fitting = max(1, int(room))
    notify(f"The Axes has room for {fitting} of the {wanted} letters. For more, make it larger.")
    return fitting


def _tables_in(freqs: Mapping[str, pd.DataFrame], top: int) -> list[pd.DataFrame]:
    top = checks.whole_number("top", top, 1)
    return [needs(table, "let perc", "letter_freqs").head(top) for table in freqs.values()]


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
        raise ValueError("`freqs` must name some tables: {'English': ..., 'Russian': ...}.")
    tables = _tables_in(freqs, top)
    title = f"{what_was_counted(tables).commonest} (%)" if title is None else title
    shares = pd.DataFrame([dict(enumerate(table["perc"])) for table in tables]).to_numpy()
    size = look().width, 0.55 + 0.46 * len(tables)
    ax = axes(ax, title, x=words["x"], grid="", size=size, source=source)
    most = darkest or np.nanmax(shares)
    ax.imshow(shares, cmap=look().shades, vmin=0, vmax=most, aspect="auto", interpolation="none")
    marked = set(mark)
    for row, (name, table) in enumerate(zip(freqs, tables)):
        capital = capitals_for(freqs[name]["let"])
        for column, (letter, perc) in enumerate(zip(table["let"], table["perc"])):
            ink = look().ink_on(perc / most)
            figure = f"{perc:.0f}" if perc >= 1 else f"{perc:.1f}"
            write(ax, column, row - 0.16, capital(letter), color=ink, weight="bold", **_IN_CELL)
            write(ax, column, row + 0.24, figure, color=ink, size=look().small, **_IN_CELL)
            if (name, letter) in marked:
                _outline(ax, column, row)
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
    across, and more of them run down, so that every number can be read. The last positions are left
    out if no letter is there in even half a percent of the words.

    `source` is a small line at the foot, and `labels` is a dict that replaces the chart's other
    words.
    """
    words = wording(labels, position="position")
    if getattr(getattr(table, "columns", None), "name", None) != "pos" or table.empty:
        raise ValueError("This chart needs the table that `position_freqs` gives, of some words.")
    table = table.iloc[:MAX_LETTERS, :_MAX_POSITIONS]
    has_figures = (table.round() > 0).any().to_numpy()
    table = table.iloc[:, : 1 + np.flatnonzero(has_figures).max(initial=0)]
    letters_run_across = len(table) <= _CELLS_ACROSS
    width, height = room_in(ax) if ax else (72 * look().width - 4.5 * look().type, math.inf)
    across = width / (1.45 * look().small)
    down = height / look().type
    if len(table) > (across if letters_run_across else down):
        letters_run_across = across > down
        table = table.head(_as_many_as_fit(len(table), max(across, down)))
    marked = [(letter, position) for letter, position in mark if letter in table.index]
    letters = table.index.tolist()
    if letters_run_across:
        table = table.T
        size = look().width, 0.8 + 0.3 * len(table)
        ax = axes(ax, title, y=words["position"], grid="", size=size, source=source)
    else:
        size = look().width, 0.9 + 0.19 * len(table)
        ax = axes(ax, title, x=words["position"], grid="", size=size, source=source)
    _heat(ax, table, capitals_for([*map(str, table.index), *map(str, table.columns)]))
    most = table.to_numpy().max()
    for (row, column), value in np.ndenumerate(table.to_numpy()):
        if round(value):
            ink = look().ink_on(value / most)
            write(ax, column, row + 0.05, f"{value:.0f}", size=look().small, color=ink, **_IN_CELL)
    for letter, position in marked:
        if letters_run_across:
            _outline(ax, column=letters.index(letter), row=position - 1)
        else:
            _outline(ax, column=position - 1, row=letters.index(letter))
    return ax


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
    if getattr(getattr(table, "index", None), "name", None) != "context":
        raise ValueError("This chart needs the table that `MarkovChain.transitions` gives.")
    if max(table.shape) > _MAX_CONTEXTS:
        raise ValueError(
            f"The table is {len(table):,} by {table.shape[1]:,}; at most {_MAX_CONTEXTS} each way "
            "can be read. Use order 1, or pick some rows and columns."
        )
    size = max(look().width, 0.8 + 0.15 * table.shape[1]), 1.7 + 0.17 * len(table)
    ax = axes(ax, title, x=words["x"], y=words["y"], grid="", size=size, source=source)
    ends = {START: words["start"], END: f"    {words['end']}"}
    capital = capitals_for(table.columns)
    most = 100 * table.to_numpy().max()
    _heat(ax, 100 * table, lambda name: ends.get(name) or capital(name), PowerNorm(_GAMMA, 0, most))
    for context, following in mark:
        _outline(ax, [*table.columns].index(following), [*table.index].index(context))
    where = {"location": "bottom", "shrink": 0.6, "aspect": 30, "pad": 0.02}
    bar = ax.figure.colorbar(ax.images[0], ax=ax, format=PercentFormatter(), **where)  # type: ignore[arg-type]
    bar.ax.spines[:].set_visible(False)
    return ax


def compare_letters(
    freqs: Mapping[str, pd.DataFrame],
    *,
    top: int = 15,
    title: str | None = None,
    source: str = "",
    mark: Iterable[str] = (),
    labels: Labels = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw two tables of letter frequencies back to back, and return the Axes.

    `freqs` is a dict of two named tables from `letter_freqs`, whose alphabets may differ. Each
    shows its `top` letters, and those in `mark` stand out. `source` is a small line at the foot,
    and `labels` is a dict that replaces the chart's other words.
    """
    if not isinstance(freqs, Mapping) or len(freqs) != 2:
        raise ValueError("`freqs` must name two tables: {'English': ..., 'Russian': ...}.")
    tables = _tables_in(freqs, top)
    counted = what_was_counted(tables)
    words = wording(labels, x=counted.axis)
    title = counted.commonest if title is None else title
    rows = max(map(len, tables))
    if ax is not None:
        rows = _as_many_as_fit(rows, room_in(ax)[1] / look().type - 1.5)
        tables = _tables_in(freqs, rows)
    most = max(table["perc"].max() for table in tables)
    marked = _marked_among(mark, [*tables[0]["let"], *tables[1]["let"]])
    ax = axes(
        ax, title, x=words["x"], grid="x", size=(look().width, 1.3 + 0.2 * rows), source=source
    )
    for side, name, table, colour in zip((-1, 1), freqs, tables, look().series):
        align = "left" if side > 0 else "right"
        colours = np.where(table["let"].isin(marked), look().marked, colour)
        capital = capitals_for(freqs[name]["let"])
        ax.barh(range(len(table)), side * table["perc"], color=colours)
        write(
            ax, side * most / 60, -1.2, name, ha=align, color=look().ink_for(colour), weight="bold"
        )
        for row, (letter, perc) in enumerate(zip(table["let"], table["perc"])):
            write(ax, side * (perc + most / 60), row, capital(letter), ha=align)
    ax.axvline(0, color=look().paper, linewidth=2)
    ax.set(xlim=(-1.12 * most, 1.12 * most), ylim=(rows - 0.4, -1.9), yticks=[])
    ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{abs(value):g}%"))
    return ax


def capitals_for(letters: Iterable[str]) -> Callable[[str], str]:
    """Where there is a dotless ı, as in Turkish, the capital of i is İ and that of ı is I."""
    if "ı" in "".join(letters):
        return lambda text: shout(text.replace("i", "İ")).replace("ı", "I")
    return shout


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


def _outline(ax: Axes, column: int, row: int) -> None:
    corner = column - 0.5, row - 0.5
    ax.add_artist(
        Rectangle(
            corner,
            1,
            1,
            fill=False,
            color=look().marked,
            lw=0.22 * look().type,
            clip_on=False,
            zorder=3,
        )
    )

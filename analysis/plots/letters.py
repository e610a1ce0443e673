"""Bar charts of letters."""

import math
from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.ticker import FuncFormatter

from analysis.plots.counted import what_was_counted
from analysis.plots.look import look
from analysis.plots.marks import letters_among
from analysis.plots.style import (
    Labels,
    axes,
    label,
    needs,
    room_in,
    wording,
    wrapped,
    write,
)
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.words import shout

MAX_LETTERS = 40
"""Only this many of the commonest letters are drawn."""
MAX_PAIRS = 15
_MAX_BARS = 100
CELLS_ACROSS = 18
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
    marked = freqs["let"].isin(letters_among(mark, freqs["let"])).to_numpy()
    title = counted.title if title is None else title
    ax = axes(ax, title, x=words["x"], y=words["y"], size=(now.width, 2.9), source=source)
    colours = np.where(marked, now.marked, now.series[0])
    bars = ax.bar(range(len(freqs)), freqs["perc"], color=colours)
    if marked.any() and len(freqs) <= CELLS_ACROSS:
        figures = [f"{perc:.0f}" if wanted else "" for perc, wanted in zip(freqs["perc"], marked)]
        ax.bar_label(bars, figures, size=now.small, color=now.ink, padding=1)
    label_the_bars(ax, [*map(capitals_for(freqs["let"], freqs["perc"]), freqs["let"])])
    ax.yaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}%"))
    ax.margins(x=0.01, y=0.1)
    return ax


def label_the_bars(ax: Axes, names: list[str]) -> None:
    """Write a name under each bar. Names that would overlap take turns on several lines."""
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


def as_many_as_fit(wanted: int, room: float) -> int:
    """Return how many letters to draw, where the Axes has `room` for only so many."""
    if room >= wanted:
        return wanted
    fitting = max(1, int(room))
    notify(f"The Axes has room for {fitting} of the {wanted} letters. For more, make it larger.")
    return fitting


def tables_in(freqs: Mapping[str, pd.DataFrame], top: int) -> list[pd.DataFrame]:
    top = checks.whole_number("top", top, 1)
    return [needs(table, "let perc", "letter_freqs").head(top) for table in freqs.values()]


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
        raise InputError("`freqs` must name two tables: {'English': ..., 'Russian': ...}.")
    tables = tables_in(freqs, top)
    counted = what_was_counted(tables)
    words = wording(labels, x=counted.axis)
    title = counted.commonest if title is None else title
    rows = max(map(len, tables))
    width = room_in(ax)[0] if ax else 72 * look().width
    headings = [wrapped(str(name), width / look().type / 1.55) for name in freqs]
    above = 1.2 * max(len(heading.splitlines()) for heading in headings)
    if ax is not None:
        rows = as_many_as_fit(rows, room_in(ax)[1] / look().type - above - 0.3)
        tables = tables_in(freqs, rows)
    most = max(table["perc"].max() for table in tables)
    marked = letters_among(mark, [*tables[0]["let"], *tables[1]["let"]])
    size = look().width, 1.06 + 0.2 * (rows + above)
    ax = axes(ax, title, x=words["x"], grid="x", size=size, source=source)
    for side, name, heading, table, colour in zip((-1, 1), freqs, headings, tables, look().series):
        align = "left" if side > 0 else "right"
        colours = np.where(table["let"].isin(marked), look().marked, colour)
        capital = capitals_for(freqs[name]["let"], freqs[name]["perc"])
        ax.barh(range(len(table)), side * table["perc"], color=colours)
        font = {"color": look().ink_for(colour), "weight": "bold", "va": "bottom"}
        write(ax, side * most / 14, -0.7, heading, ha=align, **font)
        for row, (letter, perc) in enumerate(zip(table["let"], table["perc"])):
            write(ax, side * (perc + most / 60), row, capital(letter), ha=align)
    ax.axvline(0, color=look().paper, linewidth=3)
    ax.axvline(0, color=look().muted, linewidth=0.8)  # It also parts the two headings.
    ax.set(xlim=(-1.12 * most, 1.12 * most), ylim=(rows - 0.4, -0.7 - above), yticks=[])
    ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{abs(value):g}%"))
    return ax


def capitals_for(letters: Iterable[str], amounts: Iterable[float]) -> Callable[[str], str]:
    """Where the dotless ı is common, as in Turkish, the capital of i is İ and that of ı is I.

    Where it is rare, the words may be Turkish or not, so both letters stay small.
    """
    rows = list(zip(letters, amounts, strict=True))
    dotless = sum(amount for letter, amount in rows if "ı" in letter)
    dotted = sum(amount for letter, amount in rows if "i" in letter)
    if dotless > dotted / 10:
        return lambda text: shout(text.replace("i", "İ")).replace("ı", "I")
    if dotless:
        return lambda text: "".join(char if char == "i" else shout(char) for char in text)
    return shout

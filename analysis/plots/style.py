"""One look for every chart. It is set on each Axes, so global style is never touched.

A chart is narrow and its type is large, so that it can be read on a phone.
"""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.lines import Line2D
from matplotlib.transforms import blended_transform_factory, offset_copy

INK, MUTED, RULE = "#1f2328", "#59636e", "#e1e4e8"
GREEN, YELLOW, GREY = "#3f7d3a", "#d9b640", "#6b7075"
SERIES = (GREEN, "#0072b2", "#e69f00", "#cc79a7", "#56b4e9", "#d55e00", "#6f4c9b", GREY)
"""After our green, the colour-blind-safe set of Okabe and Ito."""
MARKED = SERIES[5]
SHADES = LinearSegmentedColormap.from_list("shades", ["#f8faf7", "#8fc189", "#1d4d1a"])
WIDTH = 5.6
"""In inches. On a screen 390 px wide, a point is then 0.9 px."""
SMALL = 9.5
"""The smallest type, in points."""
DPI = 110
_TITLE_LETTERS_AN_INCH = 9.2
_SOURCE_LETTERS_AN_INCH = 14

Labels = Mapping[str, str] | None


def axes(
    ax: Axes | None,
    title: str,
    *,
    x: str = "",
    y: str = "",
    grid: str = "y",
    size: tuple[float, float] = (WIDTH, 3.2),
    source: str = "",
) -> Axes:
    """The given Axes or a new one, titled and styled. `grid` is "x", "y" or "".

    `source` is a small line at the foot, which should name the list and its size.
    """
    width, height = size
    title = _wrapped(title, _TITLE_LETTERS_AN_INCH * width)
    source = _wrapped(source, _SOURCE_LETTERS_AN_INCH * width)
    if ax is None:
        height += 0.21 * title.count("\n") + 0.18 * len(source.splitlines())
        options: dict[str, Any] = {"dpi": DPI, "layout": "constrained", "facecolor": "white"}
        ax = plt.figure(figsize=(width, height), **options).add_subplot()
    heading = ax.set_title(title, loc="left", size=12, weight="bold", color=INK, parse_math=False)
    ax.set_xlabel(x, color=MUTED, parse_math=False)
    ax.set_ylabel(y, color=MUTED, parse_math=False)
    ax.spines[:].set_visible(False)
    ax.tick_params(which="both", length=0, labelcolor=INK)
    ax.set_axisbelow(True)
    if grid:
        (ax.xaxis if grid == "x" else ax.yaxis).grid(color=RULE)
    small: dict[str, Any] = {"size": SMALL, "color": MUTED, "parse_math": False}
    if len(ax.figure.axes) == 1:  # Alone, it starts at the figure's edge, whatever is left of it.
        edge = blended_transform_factory(ax.figure.transSubfigure, ax.transAxes)
        heading.set_transform(offset_copy(edge, ax.get_figure(root=True), 3, 8, "points"))
        if source:
            ax.figure.supxlabel(source, x=0.008, ha="left", **small)
    elif source:
        below: Any = "axes fraction", ax.xaxis.label
        ax.annotate(source, (0, 0), (0, -6), below, "offset points", va="top", **small)
    return ax


def wording(labels: Labels, **usual: str) -> dict[str, str]:
    """A chart's words, with the caller's in place of the usual ones."""
    if unknown := set(labels or ()) - set(usual):
        raise ValueError(f"`labels` has no {min(unknown)!r}. This chart's labels are {usual}.")
    return {**usual, **(labels or {})}


def filled(template: str, **values: object) -> str:
    """`str.format`, but any other brace stays text.

    >>> filled("{n} {vite}", n=3)
    '3 {vite}'
    """
    for name, value in values.items():
        template = template.replace(f"{{{name}}}", str(value))
    return template


def label(axis: Any, labels: Iterable[object]) -> None:
    """A tick for each label, from 0. A `$` in one stays text."""
    texts = [str(text) for text in labels]
    axis.set_ticks(range(len(texts)), texts, parse_math=False)
    if axis.axis_name == "x":  # On one baseline, or Ä and Й would sit lower than the rest.
        axis.set_tick_params(pad=13)
        for text in axis.get_ticklabels():
            text.set_verticalalignment("baseline")


def write(ax: Axes, x: float, y: float, text: object, **options: Any) -> None:
    ax.text(x, y, str(text), **{"va": "center", "color": INK, "parse_math": False, **options})


def point_at(ax: Axes, x: float, y: float, text: str, shift: tuple[int, int] = (24, 16)) -> Axes:
    """Label the point (`x`, `y`) with a `text` that stands `shift` points away, and return `ax`."""
    line = {"arrowstyle": "-", "color": MUTED, "linewidth": 0.9, "shrinkB": 4}
    side = "left" if shift[0] > 0 else "right" if shift[0] < 0 else "center"
    look: dict[str, Any] = {"ha": side, "va": "center", "color": INK, "parse_math": False}
    ax.annotate(text, (x, y), shift, textcoords="offset points", arrowprops=line, **look)
    return ax


def label_ends(ax: Axes, lines: Sequence[Line2D], names: Iterable[str]) -> None:
    """Name each line where it ends. Names that would overlap are stacked."""
    low, high = ax.get_ylim()
    ends = [(line.get_xydata(), line, name) for line, name in zip(lines, names)]
    found: list[Any] = [(*xy[-1], line, name) for xy, line, name in ends if len(xy)]  # type: ignore[arg-type,index,misc]
    ceiling = high
    for x, y, line, name in sorted(found, key=lambda end: -end[1]):
        text = _wrapped(name, 14)
        half = 0.038 * (high - low) * (1 + text.count("\n"))
        middle = min(y, ceiling - half)
        ceiling = middle - half
        look: dict[str, Any] = {"color": line.get_color(), "weight": "bold", "parse_math": False}
        look |= {"va": "center", "size": SMALL, "annotation_clip": False}
        ax.annotate(text, (x, middle), (7, 0), textcoords="offset points", **look)


def legend(ax: Axes, handles: Sequence[Any], names: Iterable[str]) -> None:
    """Below the chart, where it hides no data."""
    texts = list(names)
    columns = 2 if max(map(len, texts), default=0) <= 26 else 1
    below = offset_copy(ax.transAxes, ax.get_figure(root=True), 0, -30, "points")
    where: dict[str, Any] = {"loc": "upper center", "bbox_to_anchor": (0.5, 0)}
    where |= {"bbox_transform": below, "handlelength": 1, "columnspacing": 1}
    box = ax.legend(handles, texts, ncols=columns, frameon=False, fontsize=SMALL, **where)
    for text in box.get_texts():
        text.set_parse_math(False)


def needs(table: pd.DataFrame, columns: str, source: str) -> pd.DataFrame:
    """The table, if it has these columns and some rows."""
    if not isinstance(table, pd.DataFrame) or not set(columns.split()) <= set(table.columns):
        raise ValueError(f"This chart needs the columns {columns}. Pass what `{source}` gives.")
    if table.empty:
        raise ValueError(f"There is nothing to plot: `{source}` gave an empty table.")
    return table


def _wrapped(text: str, letters: float) -> str:
    """In lines of about equal length, so that no word is left alone on the last."""

    def evenly(line: str) -> str:
        count = len(textwrap.wrap(line, int(letters)))
        fills = (textwrap.wrap(line, width) for width in range(int(letters) // 2, int(letters) + 1))
        return "\n".join(next(lines for lines in fills if len(lines) <= count))

    return "\n".join(map(evenly, text.splitlines()))

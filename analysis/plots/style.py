"""One look for every chart. It is set on each Axes, so global style is never touched.

A chart is narrow and its type is large, so that it can be read on a phone. Colours and sizes
come from `look`, which follows any matplotlib style that the user has set.
"""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.transforms import Affine2D, blended_transform_factory, offset_copy

from analysis.plots.line_names import name_lines
from analysis.plots.look import Look, look
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError, argument_error

DPI = 110
_TITLE_LETTERS_AN_INCH = 9.2
_SOURCE_LETTERS_AN_INCH = 14
_AXIS_LETTERS_AN_INCH = 11
"""All are at our own sizes of type."""
_TITLE_POINTS = 12

Labels = Mapping[str, str] | None


def __getattr__(name: str) -> Any:
    """Give a notebook's own chart the colours and width of the style that is in force."""
    now = look()
    known = {
        "SERIES": now.series,
        "GREEN": now.series[0],
        "GREY": now.series[-1],
        "MARKED": now.marked,
        "RULE": now.rule,
        "WIDTH": now.width,
    }
    if name not in known:
        raise AttributeError(f"plots.style has no {name!r}.")
    return known[name]


def axes(
    ax: Axes | None,
    title: str,
    *,
    x: str = "",
    y: str = "",
    grid: str = "y",
    size: tuple[float, float] | None = None,
    source: str = "",
) -> Axes:
    """Return the given Axes or a new one, titled and styled. `grid` is "x", "y" or "".

    `size` is that of a new figure, in inches. `source` is a small line at the foot, which should
    name the list and its size.
    """
    checks.one_of("grid", grid, ("x", "y", ""))
    now = look()
    width, height = size or (now.width, 3.2)
    width = width if ax is None else _inches_for_text(ax)
    title_points = FontProperties(size=rcParams["axes.titlesize"]).get_size()
    title = wrapped(title, _TITLE_LETTERS_AN_INCH * width * _TITLE_POINTS / title_points)
    source = wrapped(source, _SOURCE_LETTERS_AN_INCH * width * Look.small / now.small)
    if ax is None:
        label_points = FontProperties(size=rcParams["axes.labelsize"]).get_size()
        y = wrapped(y, max(20, _AXIS_LETTERS_AN_INCH * height * now.type / label_points))
        height += 0.21 * title.count("\n") + 0.18 * len(source.splitlines())
        inches = width, height * now.type / Look.type
        ax = plt.figure(figsize=inches, dpi=DPI, layout="constrained").add_subplot()
    elif isinstance(ax.figure, Figure) and _is_alone(ax) and not ax.figure.get_layout_engine():
        ax.figure.set_layout_engine("constrained")  # Or a small figure would cut off its text.
    ax.set_xlabel(x, color=now.muted, parse_math=False)
    ax.set_ylabel(y, color=now.muted, parse_math=False)
    ax.spines[:].set_visible(False)
    ax.tick_params(which="both", length=0, labelcolor=now.ink)
    ax.set_axisbelow(True)
    ax.grid(False)
    if grid:
        (ax.xaxis if grid == "x" else ax.yaxis).grid(color=now.rule)
    _add_title(ax, title)
    _add_source(ax, source)
    return ax


def room_in(ax: Axes) -> tuple[float, float]:
    """Estimate the width and height, in points, that are left for a chart's data."""
    if not _is_alone(ax):
        return 72 * ax.bbox.width / ax.figure.dpi, 72 * ax.bbox.height / ax.figure.dpi
    page = ax.figure.bbox
    margin = look().type
    return (
        72 * page.width / ax.figure.dpi - 4.5 * margin,
        72 * page.height / ax.figure.dpi - 10 * margin,
    )


def _is_alone(ax: Axes) -> bool:
    place = ax.get_subplotspec()
    return len(ax.figure.axes) == 1 and place is not None and place.get_geometry()[:2] == (1, 1)


def _inches_for_text(ax: Axes) -> float:
    return float((ax.figure.bbox if _is_alone(ax) else ax.bbox).width / ax.figure.dpi)


def _add_title(ax: Axes, title: str) -> None:
    """It is the usual title, moved to the left, so that a later `ax.set_title` replaces it."""
    heading = ax.set_title(title, ha="left", weight="bold", color=look().ink, parse_math=False)
    span = ax.figure.transSubfigure if _is_alone(ax) else ax.transAxes
    from_the_left = Affine2D().translate(-heading.get_position()[0], 0) + span
    edge = blended_transform_factory(from_the_left, ax.transAxes)
    heading.set_transform(offset_copy(edge, ax.get_figure(root=True), 3, 8, "points"))


def _add_source(ax: Axes, source: str) -> None:
    small: dict[str, Any] = {"size": look().small, "color": look().muted, "parse_math": False}
    if source and _is_alone(ax):
        ax.figure.supxlabel(source, x=0.008, ha="left", **small)
    elif source:
        below: Any = "axes fraction", ax.xaxis.label
        ax.annotate(source, (0, 0), (0, -6), below, "offset points", va="top", **small)


def wording(labels: Labels, **usual: str) -> dict[str, str]:
    """A chart's words, with the caller's in place of the usual ones."""
    if unknown := set(labels or ()) - set(usual):
        raise InputError(f"`labels` has no {min(unknown)!r}. This chart's labels are {usual}.")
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
        axis.set_tick_params(pad=1.3 * look().type)
        for text in axis.get_ticklabels():
            text.set_verticalalignment("baseline")


def write(ax: Axes, x: float, y: float, text: object, **options: Any) -> None:
    ax.text(
        x, y, str(text), **{"va": "center", "color": look().ink, "parse_math": False, **options}
    )


def point_at(ax: Axes, x: float, y: float, text: str, shift: tuple[int, int] = (24, 16)) -> Axes:
    """Label the point (`x`, `y`) with a `text` that stands `shift` points away, and return `ax`."""
    line = {"arrowstyle": "-", "color": look().muted, "linewidth": 0.9, "shrinkB": 4}
    side = "left" if shift[0] > 0 else "right" if shift[0] < 0 else "center"
    text_look: dict[str, Any] = {
        "ha": side,
        "va": "center",
        "color": look().ink,
        "parse_math": False,
    }
    ax.annotate(text, (x, y), shift, textcoords="offset points", arrowprops=line, **text_look)
    return ax


def label_ends(ax: Axes, lines: Sequence[Line2D], names: Iterable[object]) -> None:
    """Name each line in the right margin, with a dotted leader from where it ends.

    Several lines are also given different markers, which are repeated beside their names.
    """
    texts = [wrapped(str(name), 14) for name in names]
    if len(texts) != len(lines):
        raise argument_error("names", f"must have one name a line: {len(lines)}, not {len(texts)}.")
    name_lines(ax, lines, texts)


def legend(ax: Axes, handles: Sequence[Any], names: Iterable[str]) -> None:
    """Below the chart, where it hides no data."""
    texts = list(names)
    letters_across = 72 * _inches_for_text(ax) / (0.55 * look().small)
    columns = 2 if 2 * (max(map(len, texts), default=0) + 12) <= letters_across else 1
    below = offset_copy(ax.transAxes, ax.get_figure(root=True), 0, -3 * look().type, "points")
    where: dict[str, Any] = {"loc": "upper center", "bbox_to_anchor": (0.5, 0)}
    where |= {"bbox_transform": below, "handlelength": 1.4, "handleheight": 1, "columnspacing": 1}
    box = ax.legend(handles, texts, ncols=columns, frameon=False, fontsize=look().small, **where)
    for text in box.get_texts():
        text.set_parse_math(False)


def needs(table: pd.DataFrame, columns: str, source: str) -> pd.DataFrame:
    """The table, if it has these columns and some rows."""
    if not isinstance(table, pd.DataFrame) or not set(columns.split()) <= set(table.columns):
        raise InputError(f"This chart needs the columns {columns}. Pass what `{source}` gives.")
    if table.empty:
        raise InputError(f"There is nothing to plot: `{source}` gave an empty table.")
    return table


def wrapped(text: str, letters: float) -> str:
    """Break a text into lines of about equal length, so that no word is alone on the last."""
    most = max(2, int(letters))

    def evenly(line: str) -> str:
        count = len(textwrap.wrap(line, most))
        fills = (textwrap.wrap(line, width) for width in range(most // 2, most + 1))
        return "\n".join(next(lines for lines in fills if len(lines) <= count))

    return "\n".join(map(evenly, text.splitlines()))

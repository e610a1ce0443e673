"""Naming lines where they end, so that no name can be taken for another line's."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.lines import Line2D
from matplotlib.text import Annotation
from matplotlib.transforms import Affine2D, IdentityTransform

from analysis.plots.look import look

_MARKERS = "os^DvPX*<>ph"
_MARKERS_ON_A_PLAIN_LINE = 8
_LEADER = 1.3
_KEY = 1.1
_LEADING = 1.25
"""These three are in sizes of the type: two widths, and the height of a line of text."""


def name_lines(ax: Axes, lines: Sequence[Line2D], names: Sequence[str]) -> None:
    """Name each line in the right margin, and give it a marker that no other named line has."""
    for line, name in zip(lines, names):
        ax.add_artist(LineName(ax, line, name))
    named = [name.line for name in _names_on(ax)]
    if len(named) > 1:
        _give_different_markers(named)


def _names_on(ax: Axes) -> list["LineName"]:
    return [text for text in ax.texts if isinstance(text, LineName)]


def _give_different_markers(lines: Sequence[Line2D]) -> None:
    """Where lines meet or cross, or are printed in grey, only their markers tell them apart."""
    chosen = [line.get_marker() for line in lines]
    spare = (marker for marker in _MARKERS if marker not in chosen)
    for at, line in enumerate(lines):
        is_plain = chosen[at] in ("None", "none", "", " ")
        if is_plain:
            points = np.flatnonzero(np.isfinite(line.get_xydata()).all(axis=1))
            step = max(1, len(points) // _MARKERS_ON_A_PLAIN_LINE)
            line.set(markevery=points[::-step].tolist(), markersize=4)
        if is_plain or chosen[at] in chosen[:at]:
            line.set_marker(next(spare, "."))


class LineName(Annotation):
    """A line's name, after a dotted leader from the line's end and a copy of its marker.

    It is placed when it is drawn, since the limits and the layout of the Axes may change till then.
    """

    def __init__(self, ax: Axes, line: Line2D, name: str) -> None:
        font: dict[str, Any] = {"size": look().small, "weight": "bold", "parse_math": False}
        font |= {"color": look().ink_for(line.get_color()), "va": "center_baseline"}
        super().__init__(name, (0, 0), xycoords=self._place, annotation_clip=False, **font)
        self.set(clip_on=False, transform=IdentityTransform())  # As `Axes.annotate` does.
        self.set_zorder(line.get_zorder() - 0.1)  # The leader must not cover the last marker.
        self.ax = ax
        self.line = line
        on_the_page: dict[str, Any] = {"transform": IdentityTransform(), "figure": ax.figure}
        self.leader = Line2D([], [], color=self.get_color(), ls=":", lw=0.9, **on_the_page)
        self.key = Line2D([], [], color=line.get_color(), ms=look().small / 2, **on_the_page)

    def end(self) -> tuple[float, float] | None:
        """Return the pixel of the line's rightmost point in view, or None if it has none."""
        points = self.line.get_transform().transform(self.line.get_xydata())
        view = self.ax.bbox.padded(1)
        in_view = ((view.min <= points) & (points <= view.max)).all(axis=1)
        return max(map(tuple, points[in_view]), default=None)

    def get_visible(self) -> bool:
        return super().get_visible() and self.end() is not None

    def _in_pixels(self, sizes: float) -> float:
        return sizes * float(self.get_fontsize()) * self.ax.figure.dpi / 72

    def _height(self) -> float:
        lines = 1 + self.get_text().count("\n")
        air = 0.8 if lines > 1 else 0  # Or two long names would read as one.
        return self._in_pixels(_LEADING * (lines + air))

    def _place(self, _: object = None) -> Affine2D:
        """Return the move from the page's corner to the start of the text."""
        ends = {name: end[1] for name in _names_on(self.ax) if (end := name.end())}
        names = sorted(ends, key=lambda name: -ends[name])
        levels = _stacked(
            [ends[name] for name in names],
            [name._height() for name in names],
            bottom=self.ax.bbox.y0,
            top=self.ax.bbox.y1 + self._in_pixels(_LEADING / 2),
        )
        left = self.ax.bbox.x1 + self._in_pixels(_LEADER + _KEY * self._has_key())
        return Affine2D().translate(left, dict(zip(names, levels)).get(self, 0))

    def _has_key(self) -> bool:
        return len(_names_on(self.ax)) > 1

    def draw(self, renderer: RendererBase) -> None:
        end = self.end()
        if end is None or not self.get_visible():
            return
        left, level = self._place().transform((0, 0))
        tip = left - self._in_pixels(0.7 if self._has_key() else 0.3)
        bend = max(end[0], self.ax.bbox.x1 - self._in_pixels(1))
        self.leader.set_data([end[0], bend, tip], [end[1], end[1], level])
        self.leader.draw(renderer)
        if self._has_key():
            self.key.set(data=([tip], [level]), marker=self.line.get_marker())
            self.key.draw(renderer)
        super().draw(renderer)


def _stacked(wanted: list[float], heights: list[float], bottom: float, top: float) -> list[float]:
    """Return the middles of boxes, from the top down, that are near `wanted` and do not overlap.

    >>> _stacked([9, 5, 5], [2, 2, 2], bottom=0, top=10)
    [9.0, 6.0, 4.0]
    """
    depths = np.cumsum(heights) - np.divide(heights, 2)
    # Boxes that touch move as one run. Each of them asks for a level for the top of the stack.
    runs: list[list[float]] = []
    for asked in np.add(wanted, depths):
        runs.append([asked])
        while len(runs) > 1 and np.mean(runs[-1]) > np.mean(runs[-2]):
            runs[-2:] = [runs[-2] + runs[-1]]
    means = [np.mean(run) for run in runs for _ in run]
    tops = np.clip(means, bottom + sum(heights), top)
    return [float(level) for level in np.subtract(tops, depths)]

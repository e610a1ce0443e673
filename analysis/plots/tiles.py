"""Charts drawn with the games' tiles."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.offsetbox import AnnotationBbox, DrawingArea
from matplotlib.patches import Rectangle
from matplotlib.text import Text

from analysis.plots.look import fills, look
from analysis.plots.style import (
    Labels,
    axes,
    filled,
    legend,
    needs,
    wording,
    write,
)
from analysis.plumbing.errors import InputError
from analysis.words import as_list, shout

_TILE = 21
"""In points."""
_FULL_TILES = 6
"""A longer word's tiles are smaller, to leave room for the chart."""
_REMARKS = {"left": "{n} words", "solved": "solved", "best": "best: {word}"}
_CORNER_MARKS = {"G": "✓", "Y": "↔", "-": ""}


def words_left(
    turns: pd.DataFrame,
    *,
    title: str = "Words left after each guess",
    source: str = "",
    labels: Labels = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw how many words each guess left, and return the Axes.

    `turns` is a table from `wordle.narrowing` or `wordle.review`. `source` is a small line at the
    foot, and `labels` is a dict that replaces the chart's other words.
    """
    words = wording(labels, x="words (log scale)", start="at the start", solved="solved")
    needs(turns, "guess colours before after", "wordle.narrowing")
    counts = [turns["before"].iloc[0], *turns["after"]]
    size = look().width, 1 + 0.38 * len(counts)
    ax = axes(ax, title, x=words["x"], grid="x", size=size, source=source)
    ax.set_xscale("log")
    ax.barh(range(len(counts)), counts, 0.6, color=look().series[1])
    for row, (count, colours) in enumerate(zip(counts, ["", *turns["colours"]])):
        text = words["solved"] if set(colours) == {"G"} else f"{count:,}"
        write(ax, 1.12 * max(count, 0.7), row, text)
    ax.set(xlim=(0.7, 6 * max(counts[0], 4)), ylim=(len(counts) - 0.5, -0.5))
    ax.set_yticks([0], [words["start"]], color=look().muted, parse_math=False)
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ax.minorticks_off()
    _tile_rows(ax, turns, first=1)
    return ax


def turns_lost(
    turns: pd.DataFrame,
    *,
    title: str | None = None,
    source: str = "",
    labels: Labels = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw what each guess cost, beside its risk and luck, and return the Axes.

    `turns` is a table from `wordle.review`. `source` is a small line at the foot, and `labels` is a
    dict that replaces the chart's other words.
    """
    words = wording(
        labels,
        x="extra turns, against the best guess",
        luck="luck {n}",
        risk="risk of losing {n}",
        **_REMARKS,
    )
    needs(turns, "guess colours before after best lost luck", "wordle.review")
    extra = turns.get("extra_turns", turns["lost"])
    risks = turns.get("extra_risk", 0 * extra)
    if title is None:
        title = f"{extra.sum():.2f} turns given away"
    most = max(0.25, extra.max())
    size = look().width, 1 + 0.58 * len(turns)
    ax = axes(ax, title, x=words["x"], grid="", size=size, source=source)
    ax.barh(range(len(turns)), extra, 0.5, color=look().marked)
    for row, cost in enumerate(extra):
        _write_beside(ax, max(cost, 0), row, f"{cost:+.2f}", gap=0.3)
    for row, (turn, risk) in enumerate(zip(turns.to_dict("records"), risks)):
        left, best = _remarks(turn, words)
        luck = filled(words["luck"], n=round(turn["luck"]))
        lines = [f"{left}, {luck}", best]  # Beside the best guess, it would read as that word's.
        if abs(risk) >= 0.0005:
            lines.append(filled(words["risk"], n=f"{risk:+.1%}"))
        _write_beside(ax, most, row, "\n".join(lines), gap=4.5)
    least = min(extra.min(), 0)
    ax.axvline(0, color=look().rule)
    ax.set(xlim=(least, most), ylim=(len(turns) - 0.5, -0.5), xticks=[], yticks=[])
    _tile_rows(ax, turns, first=0)
    return ax


def skill_and_luck(
    turns: pd.DataFrame,
    *,
    title: str = "Skill and luck",
    source: str = "",
    labels: Labels = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw the skill and luck of the `turns` from `wordle.review`, and return the Axes.

    Even a wasted turn has a skill of 70, so `turns_lost` is usually the clearer chart. `source` is
    a small line at the foot, and `labels` is a dict that replaces the chart's other words.
    """
    legends = {"skill": "skill (100 is the best)", "luck": "luck (50 is average)"}
    words = wording(labels, **legends, **_REMARKS)
    needs(turns, "guess colours before after best skill luck", "wordle.review")
    ax = axes(ax, title, grid="x", size=(look().width, 1.4 + 0.5 * len(turns)), source=source)
    bars = []
    for shift, column, fill in zip((-0.19, 0.19), ("skill", "luck"), fills(look().series[1:])):
        places = [at + shift for at in range(len(turns))]
        bars.append(ax.barh(places, turns[column], 0.36, **fill))
        ax.bar_label(bars[-1], fmt="%.0f", padding=3, size=look().small, color=look().ink)
    for row, turn in enumerate(turns.to_dict("records")):
        _write_beside(ax, 100, row, "\n".join(_remarks(turn, words)), gap=3)
    ax.set(xlim=(0, 101), ylim=(len(turns) - 0.5, -0.5), xticks=[0, 50, 100], yticks=[])
    legend(ax, bars, [words["skill"], words["luck"]])
    _tile_rows(ax, turns, first=0)
    return ax


def _write_beside(ax: Axes, x: float, y: float, text: str, gap: float) -> None:
    """Write to the right of a point. The `gap` is in sizes of the type, so it suits any width."""
    font: dict[str, Any] = {"size": look().small, "color": look().ink, "parse_math": False}
    shift = gap * look().small, 0
    ax.annotate(text, (x, y), shift, textcoords="offset points", va="center", **font)


def _remarks(turn: Mapping[Any, Any], words: dict[str, str]) -> tuple[str, str]:
    after = filled(words["left"], n=f"{turn['after']:,}") if turn["after"] else words["solved"]
    return f"{turn['before']:,} → {after}", filled(words["best"], word=shout(turn["best"]))


def word_square(
    rows: Sequence[str], *, title: str = "", source: str = "", ax: Axes | None = None
) -> Axes:
    """Draw a word square from its `rows`, with the diagonal marked, and return the Axes.

    The first rows alone give a partial square. `source` is a small line at the foot.
    """
    words = as_list(rows, "rows")
    size = len(words[0]) if words else 0
    if not 0 < len(words) <= size or any(len(word) != size for word in words):
        raise InputError("`rows` must be the rows of a square, as `solve_square` gives them.")
    side = 0.6 + 0.42 * size
    width = look().scale * (max(side, 4) if title or source else side)
    ax = axes(ax, title, grid="", size=(width, side), source=source)
    diagonal = look().series[0], look().ink_over(look().series[0])
    for r in range(size):
        for c in range(size):
            face, ink = diagonal if r == c else (look().rule, look().ink)
            ax.add_patch(Rectangle((c - 0.46, r - 0.46), 0.92, 0.92, facecolor=face))
            if min(r, c) < len(words):
                letter = shout(words[min(r, c)][max(r, c)])
                font = {"color": ink, "weight": "bold", "size": 14 * look().scale}
                write(ax, c, r + 0.04, letter, ha="center", **font)
    ax.set(xlim=(-0.5, size - 0.5), ylim=(size - 0.5, -0.5), aspect=1, xticks=[], yticks=[])
    ax.set_anchor("W")  # Under the start of its title.
    return ax


def _tile_rows(ax: Axes, turns: pd.DataFrame, first: int) -> None:
    """Each guess in its colours, where its tick label would be."""
    font: dict[str, Any] = {"ha": "center", "va": "center", "weight": "bold", "parse_math": False}
    scale = look().scale * min(1, _FULL_TILES / turns["guess"].str.len().max())
    side = scale * _TILE
    step = scale * (_TILE + 2)
    for row, (guess, colours) in enumerate(zip(turns["guess"], turns["colours"]), first):
        area = DrawingArea(len(guess) * step, side)
        for at, (letter, colour) in enumerate(zip(shout(guess), colours)):
            face, ink = look().tile(colour)
            left = at * step
            area.add_artist(Rectangle((left, 0), side, side, facecolor=face))
            corner = _CORNER_MARKS[colour], 0.84, 0.85, 6
            for text, x, y, points in (letter, 0.46, 0.42, 11), corner:
                place = left + x * side, y * side
                area.add_artist(Text(*place, text, color=ink, size=scale * points, **font))
        where = ("axes fraction", "data")
        ax.add_artist(
            AnnotationBbox(area, (0, row), xycoords=where, box_alignment=(1.04, 0.5), frameon=False)
        )

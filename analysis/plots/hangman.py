"""Charts of hangman results."""

from collections.abc import Collection, Mapping
from itertools import cycle

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator, PercentFormatter

from analysis.hangman.gallows import gallows
from analysis.hangman.rules import LIVES
from analysis.plots.letters import MAX_LETTERS, capitals_for, label_the_bars
from analysis.plots.look import look
from analysis.plots.marks import marks_among
from analysis.plots.style import (
    Labels,
    axes,
    filled,
    label_ends,
    needs,
    wording,
    write,
)
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError, argument_error

_MEASURES = {"win_rate": "games won", "misses": "mean misses"}
_MORE_LIFE_COLOURS = [colormaps["tab20b"](at) for at in (8, 13, 0, 6, 17, 10)]
_GALLOWS_A_ROW = 6


def by_length(
    summaries: Mapping[str, pd.DataFrame],
    measure: str = "win_rate",
    *,
    longest: int = 20,
    title: str | None = None,
    source: str = "",
    labels: Labels = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a line for each of the `summaries` against word length, and return the Axes.

    `summaries` is a dict of named tables from `hangman.summarise`. `measure` is "win_rate" or
    "misses", and words of more than `longest` letters are left out. `source` is a small line at the
    foot, and `labels` is a dict that replaces the chart's other words.
    """
    meaning = _MEASURES[checks.one_of("measure", measure, _MEASURES)]
    words = wording(labels, x="letters in the word", y=meaning)
    if not isinstance(summaries, Mapping) or not 0 < len(summaries) <= len(look().series):
        raise InputError(
            f"`summaries` must name 1 to {len(look().series)} tables: {{'greedy': ...}}."
        )
    tables = [needs(t, f"length {measure}", "hangman.summarise") for t in summaries.values()]
    longest = checks.whole_number("longest", longest, 1)
    shortest = min(table["length"].min() for table in tables)
    if longest < shortest:
        raise argument_error("longest", f"is {longest}, but no word is shorter than {shortest}.")
    title = f"{meaning.capitalize()}, by length" if title is None else title
    ax = axes(ax, title, x=words["x"], y=words["y"], size=(look().width, 3.4), source=source)
    lines = []
    for table, colour in zip(tables, look().series):
        shown = table[table["length"] <= longest]
        lines += ax.plot(shown["length"], shown[measure], "o-", c=colour, ms=4, clip_on=False)
    ax.set_ylim(0, 103 if measure == "win_rate" else None)
    ax.xaxis.set_major_locator(MaxNLocator(12, integer=True, min_n_ticks=1))
    ax.margins(x=0.02)
    if measure == "win_rate":
        ax.yaxis.set_major_formatter(PercentFormatter(decimals=0))
    label_ends(ax, lines, summaries)
    return ax


def lost_letter_bars(
    table: pd.DataFrame,
    *,
    title: str = "Letters in lost words",
    source: str = "",
    labels: Labels = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw the `table` of `hangman.lost_letters` as bars, and return the Axes.

    `source` is a small line at the foot, and `labels` is a dict that replaces the chart's other
    words.
    """
    words = wording(labels, y="share, against all words")
    needs(table, "let all ratio", "hangman.lost_letters")
    table = table.nlargest(MAX_LETTERS, "all").sort_values("ratio", ascending=False, kind="stable")
    ax = axes(ax, title, y=words["y"], source=source)
    colours = np.where(table["ratio"] > 1, look().marked, look().series[1])
    ax.bar(range(len(table)), table["ratio"] - 1, bottom=1, color=colours)
    ax.axhline(1, color=look().muted, linewidth=0.8)
    label_the_bars(ax, [*map(capitals_for(table["let"], table["all"]), table["let"])])
    ax.yaxis.set_major_formatter("{x:g}×")
    ax.set_ylim(0)
    ax.margins(x=0.01)
    return ax


def gallows_row(
    table: pd.DataFrame,
    *,
    title: str = "Lives for a fair game",
    source: str = "",
    mark: Collection[int] = (),
    labels: Labels = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a gallows for each word length, with a colour for each life, and return the Axes.

    `table` is from `hangman.dynamic_lives`. The lengths in `mark` get a frame. `source` is a small
    line at the foot, and `labels` is a dict that replaces the chart's other words.
    """
    words = wording(
        labels,
        letter="{n} letter",
        letters="{n} letters",
        life="{n} life",
        lives="{n} lives",
        won="{n}% won",
    )
    needs(table, "length lives win_rate", "hangman.dynamic_lives")
    marked = marks_among(mark, table["length"])
    rows = -(-len(table) // _GALLOWS_A_ROW)
    ax = axes(ax, title, grid="", size=(look().width, 0.45 + 1.7 * rows), source=source)
    games = table[["length", "lives", "win_rate"]].itertuples(index=False)
    for at, (length, lives, rate) in enumerate(games):
        row, column = divmod(at, _GALLOWS_A_ROW)
        left = 12 * column
        bottom = -22 * row
        _draw_gallows(ax, lives, left, bottom)
        above = filled(words["letters" if length > 1 else "letter"], n=length)
        below = filled(words["lives" if lives > 1 else "life"], n=lives)
        won = filled(words["won"], n=f"{rate:.0f}")
        write(ax, left + 5, bottom + 13.2, above, ha="center", color=look().muted)
        write(ax, left + 5, bottom - 1.6, below, ha="center", weight="bold")
        write(ax, left + 5, bottom - 4.1, won, ha="center", color=look().muted)
        if length in marked:
            corner = left - 0.9, bottom - 5.6
            ax.add_artist(
                Rectangle(corner, 11.8, 20.4, fill=False, color=look().marked, lw=1, clip_on=False)
            )
    ax.set(xlim=(-1, 12 * _GALLOWS_A_ROW - 1), ylim=(16 - 22 * rows, 15), aspect=1)
    ax.set(xticks=[], yticks=[])
    return ax


def _draw_gallows(ax: Axes, lives: int, left: int, bottom: int) -> None:
    standing, parts = gallows(lives)
    head_first = parts[-LIVES:] + parts[:-LIVES]  # So that a part keeps its colour.
    colours = [*look().series[:-1], *_MORE_LIFE_COLOURS]
    if look().is_grey:  # Paler greys could be taken for the parts that stand from the start.
        colours = [look().ink, look().series[0]]
    for strokes, colour in [(standing, look().faint), *zip(head_first, cycle(colours))]:
        for stroke in strokes:
            x, y = (np.array(stroke) + np.array([left, bottom])).T
            ax.plot(x, y, color=colour, linewidth=2.4 * look().scale, solid_capstyle="round")

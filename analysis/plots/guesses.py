"""Charts that compare Wordle guesses and strategies."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from analysis.letters import letter_scores
from analysis.plots.look import fills, look
from analysis.plots.style import (
    Labels,
    axes,
    filled,
    label,
    legend,
    needs,
    point_at,
    wording,
)
from analysis.plumbing.errors import InputError
from analysis.wordle.rules import TURNS
from analysis.words import Words, shout

_BARS_WITH_FIGURES = 18
"""With more bars than this, their figures would be too small to read."""


def turn_bars(
    results: Mapping[str, pd.DataFrame],
    *,
    title: str = "Turns taken",
    source: str = "",
    labels: Labels = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw the share of answers that take each number of turns, and return the Axes.

    `results` is a dict of named tables from `wordle.simulate`. `source` is a small line at the
    foot, and `labels` is a dict that replaces the chart's other words.
    """
    words = wording(labels, x="turns", y="answers", legend="{name} (mean {mean})")
    if not isinstance(results, Mapping) or not 0 < len(results) <= len(look().series):
        raise InputError(
            f"`results` must name 1 to {len(look().series)} tables: {{'entropy': ...}}."
        )
    turns = [needs(table, "turns", "wordle.simulate")["turns"] for table in results.values()]
    most = max(TURNS, *(each.max() for each in turns))
    width = 0.86 / len(turns)
    size = look().width, 3.2 + 0.14 * len(turns)
    ax = axes(ax, title, x=words["x"], y=words["y"], size=size, source=source)
    bars = []
    for at, (each, fill) in enumerate(zip(turns, fills(look().series))):
        shares = 100 * np.bincount(each, minlength=most + 1)[1:] / len(each)
        places = np.arange(most) + (at - (len(turns) - 1) / 2) * width
        bars.append(ax.bar(places, shares, 0.92 * width, **fill))
        if most * len(turns) <= _BARS_WITH_FIGURES:
            ax.bar_label(
                bars[-1], [*map(_figure, shares)], size=look().small, color=look().ink, padding=1
            )
    label(ax.xaxis, range(1, most + 1))
    ax.yaxis.set_major_formatter(PercentFormatter(decimals=0))
    ax.margins(x=0.01, y=0.08)
    means = (f"{each.mean():.3f}" for each in turns)
    legend(ax, bars, (filled(words["legend"], mean=m, name=n) for n, m in zip(results, means)))
    return ax


def frequency_against_entropy(
    ranked: pd.DataFrame,
    answers: Words,
    *,
    title: str = "Do common letters make a good guess?",
    source: str = "",
    labels: Labels = None,
    ax: Axes | None = None,
) -> Axes:
    """Plot each guess's entropy against how common its letters are, and return the Axes.

    `ranked` is a table from `wordle.rank_guesses`, and the letters are counted in `answers`. The
    best guess by each measure is named. `source` is a small line at the foot, and `labels` is a
    dict that replaces the chart's other words.
    """
    words = wording(
        labels, x="letter score: its letters' percentages, added up", y="entropy (bits)"
    )
    needs(ranked, "word entropy", "wordle.rank_guesses")
    scores = letter_scores(ranked, answers).to_numpy()
    entropy = ranked["entropy"].to_numpy()
    ax = axes(ax, title, x=words["x"], y=words["y"], size=(look().width, 3.8), source=source)
    colour = look().muted if look().is_grey else look().series[1]  # A pale dot would vanish.
    ax.scatter(scores, entropy, 5, colour, alpha=0.2, linewidths=0, rasterized=True)
    top = np.flatnonzero(scores == scores.max())
    for at, shift in {top[entropy[top].argmin()]: (1, -34), entropy.argmax(): (-30, 10)}.items():
        ax.scatter(scores[at], entropy[at], 24, look().marked)
        point_at(ax, scores[at], entropy[at], shout(ranked["word"].iloc[at]), shift)
    ax.margins(0.14, 0.1)
    return ax


def _figure(share: float) -> str:
    if not share:
        return ""
    return f"{share:.0f}" if share >= 1 else "<1"

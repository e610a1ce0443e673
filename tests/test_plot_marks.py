"""Marks and series can be told apart without colour, and a mark that misses is named."""

from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from analysis import letter_freqs, plots, position_freqs
from analysis.markov import MarkovChain
from analysis.plumbing.errors import InputError

STYLES = ["default", "grayscale", "ggplot", "fivethirtyeight", "bmh", "tableau-colorblind10"]
WORDS = ["ab", "ab", "ac"]
FREQS = letter_freqs(WORDS)
LIVES = pd.DataFrame({"length": [3, 4], "lives": 6, "win_rate": 50})
LUMINANCE = {
    "usual sight": (0.213, 0.715, 0.072),
    "protanopia": (0.114, 0.783, 0.103),
    "deuteranopia": (0.278, 0.667, 0.055),
}
"""What linear red, green and blue each add. The last two follow from Machado's matrices (2009)."""


@pytest.fixture
def ax():
    return Figure().add_subplot()


def least_gap(one, other):
    """Return the gap in CIE lightness, from 0 to 100, for the reader who sees the least of it."""
    rgb = np.array([to_rgb(one), to_rgb(other)])
    linear = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    luminances = (linear @ weights for weights in LUMINANCE.values())
    return min(np.ptp(np.where(y > 0.008856, 116 * np.cbrt(y) - 16, 903.3 * y)) for y in luminances)


@pytest.mark.parametrize("style", STYLES)
def test_a_mark_differs_in_lightness_from_whatever_stands_beside_it(style):
    with plt.style.context(style):
        beside = plots.style.GREEN, plots.style.SERIES[1], plots.style.GREY, "white"
        assert min(least_gap(plots.style.MARKED, colour) for colour in beside) > 25


def test_grey_is_a_middling_grey_in_every_style():
    for style in "default", *plt.style.available:
        with plt.style.context(style):
            red, green, blue = to_rgb(plots.style.GREY)
        assert 0.3 < red == green == blue < 0.7, style


@pytest.mark.parametrize("style", STYLES)
def test_bars_of_like_lightness_have_different_patterns(style, ax):
    with plt.style.context(style):
        plots.turn_bars(dict.fromkeys("abcdefgh", pd.DataFrame({"turns": [3]})), ax=ax)
    for one, other in combinations(ax.get_legend().get_patches(), 2):
        gap = least_gap(one.get_facecolor(), other.get_facecolor())
        assert one.get_hatch() != other.get_hatch() or gap > 8


@pytest.mark.parametrize("style", ["default", "grayscale", "ggplot"])
def test_the_outline_of_the_darkest_cell_can_be_seen(style):
    with plt.style.context(style):
        ax = plots.top_letters({"x": FREQS}, mark=[("x", "a")], ax=Figure(dpi=144).add_subplot())
    canvas = FigureCanvasAgg(ax.figure)
    canvas.draw()
    x, y = ax.transData.transform((0.5, 0)).astype(int)
    across_its_edge = np.asarray(canvas.buffer_rgba())[-y, x - 9 : x, :3] / 255
    assert max(least_gap(across_its_edge[0], pixel) for pixel in across_its_edge) > 40


@pytest.mark.parametrize(
    ("chart", "table", "found", "missing"),
    [
        (plots.top_letters, {"x": FREQS}, ("x", "A"), ("y", "a")),
        (plots.position_heatmap, position_freqs(WORDS), ("A", 1), ("a", 3)),
        (plots.position_heatmap, position_freqs(WORDS), ("a", 2), ("z", 1)),
        (plots.transition_heatmap, MarkovChain(WORDS, 1).transitions(), ("A", "B"), ("a", "z")),
        (plots.gallows_row, LIVES, 3, 5),
    ],
)
def test_a_mark_that_misses_is_named_and_the_others_are_drawn(ax, chart, table, found, missing):
    with pytest.warns(UserWarning, match="Nothing is marked") as notices:
        chart(table, mark=[found, missing], ax=ax)
    assert f"for {missing!r}, which" in str(notices[0].message)
    assert len(ax.patches) == 1


@pytest.mark.parametrize("mark", ["ab", ("a", 1), 3])
def test_a_heat_maps_marks_must_be_pairs(ax, mark):
    with pytest.raises(InputError, match="`mark` must be a list of pairs"):
        plots.position_heatmap(position_freqs(WORDS), mark=mark, ax=ax)


@pytest.mark.parametrize("name", ["in running text", "in a dictionary with a very long name " * 2])
def test_the_headings_of_compared_letters_stand_apart_and_on_the_page(name):
    ax = Figure((5.6, 4)).add_subplot()
    plots.compare_letters({name: FREQS, name.title(): FREQS}, ax=ax)
    ax.figure.draw_without_rendering()
    left, right = (x.get_window_extent() for x in ax.texts if x.get_fontweight() == "bold")
    assert right.x0 - left.x1 > 1.5 * 10 * ax.figure.dpi / 72
    assert ax.bbox.x0 < left.x0 < right.x1 < ax.bbox.x1
    assert any(line.get_color() != "white" and line.get_xdata() == [0, 0] for line in ax.lines)


@pytest.mark.parametrize("style", STYLES)
def test_wordles_tiles_differ_in_lightness(style, ax):
    turn = pd.DataFrame({"guess": ["abc"], "colours": "GY-", "before": 9, "after": 2})
    with plt.style.context(style):
        (row,) = plots.words_left(turn, ax=ax).artists
    green, yellow, grey = (tile.get_facecolor() for tile in row.offsetbox.findobj(Rectangle))
    assert min(least_gap(green, yellow), least_gap(green, grey)) > 20
    assert least_gap(yellow, grey) > 12

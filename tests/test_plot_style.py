"""A letter chart says what was counted, and takes the user's style."""

from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_rgb
from matplotlib.text import Text

from analysis import letter_freqs, load_words, make_wordles, part_freqs, plots, position_freqs

WORDS = make_wordles(load_words("en")).head(1000)
RUSSIAN = make_wordles(load_words("ru-nouns")).head(1000)
TEXTS = {
    "title": "A title that is much too long for one line of so narrow a chart as this",
    "source": "The 1,000 commonest five-letter words of a list that has a long name",
}
BOTH = {"English": letter_freqs(WORDS), "Russian": letter_freqs(RUSSIAN)}
RUSSIAN_LOST = pd.DataFrame({"let": [*"абвгдеёжзийклмнопрстуфхцчшщъыьэюя"], "all": 1, "ratio": 2})
CHARTS = {
    "bars": lambda **x: plots.letter_bars(BOTH["English"], mark="ae", **x),
    "Russian bars": lambda **x: plots.letter_bars(BOTH["Russian"], mark="о", **x),
    "pairs": lambda **x: plots.letter_bars(part_freqs(WORDS, "pairs"), mark="er", **x),
    "many pairs": lambda **x: plots.letter_bars(part_freqs(WORDS, "pairs"), top=40, **x),
    "lost letters": lambda **x: plots.lost_letter_bars(RUSSIAN_LOST, **x),
    "compare": lambda **x: plots.compare_letters(BOTH, mark="e", **x),
    "top": lambda **x: plots.top_letters(BOTH, mark=[("English", "e")], **x),
    "positions": lambda **x: plots.position_heatmap(position_freqs(WORDS), mark=[("s", 5)], **x),
}


@pytest.fixture(autouse=True)
def no_windows():
    plt.switch_backend("agg")
    yield
    plt.close("all")


@pytest.fixture
def column():
    """An Axes in a journal's column."""
    with plt.style.context(["grayscale", {"font.size": 7}]):
        yield plt.subplots(figsize=(3.3, 2.4), dpi=200)[1]


def texts_of(ax):
    ax.figure.canvas.draw()
    low, high = sorted(ax.get_ylim())
    ticks = [x for x in ax.get_yticklabels() if low <= x.get_position()[1] <= high]
    low, high = ax.get_xlim()
    ticks += [x for x in ax.get_xticklabels() if low <= x.get_position()[0] <= high]
    texts = [*ticks, *ax.texts, *ax.figure.texts, ax.title, ax.xaxis.label, ax.yaxis.label]
    return [text for text in texts if text.get_text()]


def check_legible(ax):
    boxes = [Text.get_window_extent(text) for text in texts_of(ax)]
    page = ax.figure.bbox.padded(1)
    assert all(page.contains(*box.min) and page.contains(*box.max) for box in boxes)
    inked = [box.padded(-0.06 * box.height) for box in boxes]
    assert not any(one.overlaps(other) for one, other in combinations(inked, 2))


@pytest.mark.parametrize("name", CHARTS)
def test_no_text_overlaps_or_is_cut_off(name):
    check_legible(CHARTS[name](**TEXTS))


@pytest.mark.filterwarnings("ignore:The Axes has room for")
@pytest.mark.parametrize("name", CHARTS)
def test_a_chart_in_a_grey_column_is_grey_legible_and_uncut(name, column):
    ax = CHARTS[name](ax=column, **TEXTS)
    check_legible(ax)
    assert np.ptp(np.asarray(ax.figure.canvas.buffer_rgba())[..., :3], axis=2).max() <= 1
    assert {text.get_size() for text in texts_of(ax) if text is not ax.title} == {7}


def test_a_mark_stands_out_in_grey(column):
    marked, _, *others = (to_rgb(x.get_facecolor())[0] for x in CHARTS["bars"](ax=column).patches)
    assert min(others[3:]) - marked > 0.5


@pytest.mark.parametrize("name", CHARTS)
def test_set_title_replaces_the_title(name):
    ax = CHARTS[name](title="ours")
    ax.set_title("theirs")
    ax.figure.canvas.draw()
    shown = [text.get_text() for text in ax.figure.findobj(Text)]
    assert ("ours" in shown, "theirs" in shown) == (False, True)


def test_an_axes_that_is_too_small_for_every_letter_says_so(column):
    with pytest.warns(UserWarning, match=r"room for \d+ of the 31 letters"):  # Two are rare.
        plots.position_heatmap(position_freqs(load_words("ru-nouns").head(9000)), ax=column)
    assert f"{len(column.get_xticks())} of the 33 letters" in column.figure.get_supxlabel()


@pytest.mark.parametrize(
    ("part", "axis", "title"),
    [
        ("letters", "words with the letter", "letter"),
        ("first", "words that start with it", "first letters"),
        ("last", "words that end in it", "last letters"),
        ("pairs", "words with the pair", "pairs"),
        ("doubles", "words with the double", "double"),
        ("text", "share of all letters", "text"),
    ],
)
def test_the_axis_and_the_title_follow_from_the_table(part, axis, title):
    table = part_freqs(WORDS, part).query("n > 0").head(9)
    bars = plots.letter_bars(table)
    compared = plots.compare_letters({"a": table, "b": table})
    assert bars.get_ylabel() == compared.get_xlabel() == axis
    for ax in bars, compared, plots.top_letters({"a": table}):
        assert title in ax.get_title().lower()


def test_tables_that_counted_different_things_claim_neither():
    ax = plots.compare_letters({part: part_freqs(WORDS, part) for part in ("first", "last")})
    assert ax.get_xlabel() == "share"


def test_top_limits_the_bars_and_a_mark_that_misses_is_named():
    pairs = part_freqs(WORDS, "pairs")
    assert [len(plots.letter_bars(pairs, top=top).patches) for top in (None, 3)] == [15, 3]
    with pytest.warns(UserWarning, match="Nothing is marked for 'qq',"):
        plots.letter_bars(pairs, mark="er qq")


def test_a_long_label_of_the_y_axis_keeps_clear_of_the_title_in_large_type():
    with plt.style.context("ggplot"):
        ax = plots.style.axes(None, "A title", y="turns saved, against all the others")
        ax.figure.canvas.draw()
    assert ax.yaxis.label.get_window_extent().height < ax.bbox.height

"""What a reader reads off each chart: its figures and words, and where they stand."""

from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_hex
from matplotlib.offsetbox import AnnotationBbox
from matplotlib.text import Text

from analysis import letter_freqs, plots, position_freqs, wordle
from analysis.markov import MarkovChain
from analysis.plots.style import GREEN, MARKED

REVIEW = pd.DataFrame(
    {
        "guess": ["adieu", "brick"],
        "colours": ["-Y---", "GGGGG"],
        "before": [14855, 410],
        "after": [410, 0],
        "best": ["slant", "frost"],
        "extra_turns": [0.2, -0.05],
        "extra_risk": [0.0, 0.012],
        "lost": [0.2, 0.19],
        "skill": [95, 90],
        "luck": [58.4, 92.6],
    }
)
GAMES = [["ab"], ["ab", "ac"], ["ab", "ac", "ad"], ["ab", "ac", "ad", "ae"], ["ab", "bb"]]
FREQS = letter_freqs(["abc", "ab", "a", "a"])
SUMMARY = pd.DataFrame({"length": [2, 3, 4], "win_rate": [40, 60, 100], "misses": [6.0, 4.5, 2]})
LIVES = pd.DataFrame({"length": range(1, 8), "lives": [6, 2, 1, 1, 1, 1, 1], "win_rate": 48.4})
LOST = pd.DataFrame({"let": ["e", "j"], "all": [9, 1], "ratio": [0.5, 1.5]})
TURNS = {"x": pd.DataFrame({"turns": [1] + [3] * 199}), "y": pd.DataFrame({"turns": [2, 3]})}


def strategy():
    moves = {len(game) - 1: game[-1] for game in GAMES[:4]}
    answers = [game[-1] for game in GAMES]

    def policy(state):
        return state.candidates[0] if len(state.candidates) == 1 else moves[len(state.history)]

    return wordle.grow(wordle.start(answers, answers), policy)


CHARTS = {
    "bars": lambda: plots.letter_bars(FREQS, mark="b"),
    "top": lambda: plots.top_letters({"x": FREQS, "y": FREQS.assign(perc=[9, 1, 0.3])}),
    "positions": lambda: plots.position_heatmap(position_freqs(["ab", "aa", "ca", "ab"])),
    "transitions": lambda: plots.transition_heatmap(MarkovChain(["ab"], 1).transitions()),
    "compare": lambda: plots.compare_letters({"x": FREQS, "y": FREQS.head(2)}, mark="b"),
    "left": lambda: plots.words_left(REVIEW),
    "lost": lambda: plots.turns_lost(REVIEW),
    "long words": lambda: plots.turns_lost(REVIEW.assign(guess="a" * 12, colours="-" * 12)),
    "skill": lambda: plots.skill_and_luck(REVIEW),
    "tree": lambda: plots.strategy_tree(strategy(), branches=1),
    "sheet": lambda: plots.second_guesses(strategy()),
    "square": lambda: plots.word_square(["bit", "ice", "ten"]),
    "turns": lambda: plots.turn_bars(TURNS),
    "lengths": lambda: plots.by_length({"x": SUMMARY, "y": SUMMARY}, longest=3),
    "letters": lambda: plots.lost_letter_bars(LOST),
    "gallows": lambda: plots.gallows_row(LIVES, mark=[2]),
}


@pytest.fixture(autouse=True)
def no_windows():
    plt.switch_backend("agg")
    yield
    plt.close("all")


def chart(name):
    ax = CHARTS[name]()
    ax.figure.draw_without_rendering()
    return ax


def texts(ax):
    return [text.get_text() for text in ax.texts if text.get_text()]


def in_reading_order(artists):
    """Sort texts as they stand on the page: by line from the top, and then from the left."""

    def place(text):
        box = text.get_window_extent()
        return -round((box.y0 + box.y1) / 2 / 12), box.x0

    return [text.get_text() for text in sorted(artists, key=place) if text.get_text()]


def ticks(axis):
    return {x.get_position()[axis.axis_name == "y"]: x.get_text() for x in axis.get_ticklabels()}


def marked(ax):
    return [to_hex(bar.get_facecolor()) == MARKED for bar in ax.patches]


GREY_COLUMN = ["grayscale", {"figure.figsize": (3.3, 2.4), "font.size": 7}]
"""The style that the docs give for a narrow column."""


@pytest.mark.parametrize("name", CHARTS)
def test_a_chart_for_a_grey_column_is_grey_and_fits_it(name):
    with plt.style.context(GREY_COLUMN):
        figure = CHARTS[name]().figure
        figure.canvas.draw()
    assert np.ptp(np.asarray(figure.canvas.buffer_rgba())[..., :3], axis=2).max() <= 1
    if name == "sheet":
        assert figure.get_size_inches().tolist() == [8.27, 11.69]
    else:
        assert figure.get_figwidth() <= 3.3


@pytest.mark.parametrize("style", [[], GREY_COLUMN], ids=["ours", "column"])
@pytest.mark.parametrize("name", CHARTS)
def test_nothing_is_cut_off_and_no_text_covers_another(name, style):
    with plt.style.context(style):
        ax = chart(name)
    page = ax.figure.bbox.padded(1)
    boxes = [Text.get_window_extent(text).padded(-2) for text in ax.texts if text.get_text()]
    legend = ax.get_legend()
    for box in [*boxes, *([legend.get_window_extent()] if legend else [])]:
        assert page.contains(*box.min)
        assert page.contains(*box.max)
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    for bar in (bar for bars in ax.containers for bar in bars if name != "left"):
        box = bar.get_window_extent()
        assert ax.bbox.padded(1).contains(*box.min)
        assert ax.bbox.padded(1).contains(*box.max)


def test_a_marked_letter_has_its_own_colour_and_its_figure():
    ax = chart("bars")
    assert (marked(ax), texts(ax), ticks(ax.yaxis)[100]) == ([False, True, False], ["50"], "100%")


def test_each_top_letter_stands_over_its_figure():
    expected = "A B C 100 50 25 A B C 9 1 0.3"
    assert in_reading_order(chart("top").texts) == expected.split()


def test_a_heat_maps_figures_are_in_their_cells_and_light_on_dark():
    ax = chart("positions")
    cells = {tuple(map(round, text.get_position())): text for text in ax.texts}
    figures = {cell: text.get_text() for cell, text in cells.items()}
    assert figures == {(0, 0): "75", (2, 0): "25", (0, 1): "50", (1, 1): "50"}
    assert [cells[cell].get_color() == "white" for cell in ((0, 0), (2, 0))] == [True, False]


def test_a_transition_maps_ends_are_named_and_its_scale_runs_to_the_likeliest_step():
    ax = chart("transitions")
    assert (ticks(ax.yaxis)[0], ticks(ax.xaxis)[2].strip()) == ("start", "end")
    assert ax.images[0].get_clim() == (0, 100)


def test_compared_letters_stand_on_their_own_side_beyond_their_bars():
    ax = chart("compare")
    assert in_reading_order(ax.texts) == ["x", "y", "A", "A", "B", "B", "C"]
    places = [text.get_position()[0] for text in ax.texts if text.get_text() == "B"]
    assert places[0] < -50 < 50 < places[1]
    assert (marked(ax), ticks(ax.xaxis)[-50]) == ([False, True, False, False, True], "50%")


@pytest.mark.parametrize(("name", "first"), [("left", 1), ("lost", 0), ("skill", 0)])
def test_each_guess_stands_beside_its_own_bar_from_the_top_down(name, first):
    ax = chart(name)
    rows = [each for each in ax.artists if isinstance(each, AnnotationBbox)]
    spelt = ["".join(in_reading_order(row.offsetbox.findobj(Text)[::2])) for row in rows]
    assert list(zip(spelt, (row.xy[1] for row in rows))) == [("ADIEU", first), ("BRICK", first + 1)]
    assert ax.yaxis_inverted()


def test_the_words_left_are_written_out():
    ax = chart("left")
    assert in_reading_order(ax.texts) == ["14,855", "410", "solved"]
    assert ticks(ax.yaxis) == {0: "at the start"}


def test_luck_stands_with_the_guesss_own_result_and_not_with_the_best_guess():
    assert texts(chart("lost")) == [
        "+0.20",
        "-0.05",
        "14,855 → 410 words, luck 58\nbest: SLANT",
        "410 → solved, luck 93\nbest: FROST\nrisk of losing +1.2%",
    ]


def test_skill_is_above_luck_in_each_turn():
    figures = [text for text in chart("skill").texts if text.get_text().isdigit()]
    assert in_reading_order(figures) == ["95", "58", "90", "93"]


def test_a_tree_shows_its_likeliest_branch_and_counts_the_rest():
    ax = chart("tree")
    assert ax.get_title() == "AB, then 1.400 more turns on average"
    *branches, key = texts(ax)
    assert branches == ["A", "B", "AC", "3", "A", "C", "AD", "2"]
    assert key.endswith("\n1 more rows of colours hold 1 more.")


def test_a_sheet_runs_from_grey_to_green_and_ticks_a_certain_answer():
    assert in_reading_order(chart("sheet").texts[:-1]) == ["A", "B", "BB ✓", "A", "B", "AC"]


def test_a_square_reads_across_and_has_its_diagonal_marked():
    ax = chart("square")
    assert "".join(in_reading_order(ax.texts)) == "BITICETEN"
    green = [at for at, tile in enumerate(ax.patches) if to_hex(tile.get_facecolor()) == GREEN]
    assert green == [0, 4, 8]


def test_each_bar_stands_over_its_number_of_turns_with_its_share():
    ax = chart("turns")
    assert ticks(ax.xaxis) == {at: str(at + 1) for at in range(6)}
    x, y = (bars[2].get_center()[0] for bars in ax.containers)
    assert 1.5 < x < 2 < y < 2.5
    assert texts(ax) == ["<1", "100", "50", "50"]


def test_lines_by_length_stop_at_the_longest_and_are_all_named():
    ax = chart("lengths")
    assert ax.lines[0].get_xydata().tolist() == [[2, 40], [3, 60]]
    assert (sorted(texts(ax)), ticks(ax.yaxis)[100], ax.get_ylim()[0]) == (["x", "y"], "100%", 0)
    misses = plots.by_length({"x": SUMMARY}, "misses")
    assert misses.lines[0].get_ydata().tolist() == [6, 4.5, 2]
    assert misses.get_ylim()[1] < 10


def test_lost_letters_rise_or_fall_from_their_usual_share():
    ax = chart("letters")
    assert [(bar.get_y(), bar.get_height()) for bar in ax.patches] == [(1, 0.5), (1, -0.5)]
    assert (marked(ax), ticks(ax.yaxis)[1], ticks(ax.xaxis)[0]) == ([True, False], "1×", "J")


def test_each_gallows_has_its_own_captions_and_the_mark_frames_its_length():
    ax = chart("gallows")
    assert texts(ax)[:9:3] == ["1 letter", "2 letters", "3 letters"]
    assert texts(ax)[1:9:3] == ["6 lives", "2 lives", "1 life"]
    assert in_reading_order(ax.texts)[-3:] == ["7 letters", "1 life", "48% won"]
    (frame,) = (patch.get_window_extent() for patch in ax.patches if not patch.get_fill())
    framed = [text for text in ax.texts if frame.overlaps(text.get_window_extent())]
    assert in_reading_order(framed) == ["2 letters", "2 lives", "48% won"]


def test_the_best_guess_and_the_worst_of_the_commonest_letters_are_named():
    ranked = pd.DataFrame({"word": ["cd", "ab", "ba", "zz"], "entropy": [3, 2, 1, 0]})
    assert texts(plots.frequency_against_entropy(ranked, ["ab", "ac"])) == ["BA", "CD"]


@pytest.mark.parametrize("extra_turns", [[0.52, 0.07], [0.2, -0.05]])
def test_the_longest_bars_figure_keeps_clear_of_the_remarks(extra_turns):
    ax = plots.turns_lost(REVIEW.assign(extra_turns=extra_turns))
    ax.figure.canvas.draw()
    figure, _, remarks, _ = (text.get_window_extent() for text in ax.texts[:4])
    assert remarks.x0 - figure.x1 > figure.height / 2

"""nbval cannot see into a figure, so each chart's data is checked here."""

import ast
import io
import re
import string
import warnings
from itertools import product

import matplotlib
import matplotlib.pyplot as plt
import pandas as pd
import pytest
from matplotlib.figure import Figure
from matplotlib.text import Text

from analysis import hangman, letter_freqs, plots, position_freqs, wordle
from analysis.hangman.gallows import gallows
from analysis.markov import MarkovChain
from analysis.plumbing.errors import InputError

WORDS = ["$ß$", "я$$", "$^$", "_<b"]
GAME = wordle.narrowing(WORDS, [("_<b", "---"), ("$^$", "G-G")]).assign(
    best="$^$", skill=[80, 100], luck=[20, 60], lost=[0.4, 0]
)


@pytest.fixture
def ax():
    return Figure().add_subplot()


def heights(ax):
    return [bar.get_height() for bar in ax.patches]


def widths(ax):
    return [bar.get_width() for bar in ax.patches]


def labels(axis):
    return [label.get_text() for label in axis.get_ticklabels()]


def every_chart():
    freqs, results = letter_freqs(WORDS), hangman.simulate(WORDS, lives=1)
    return [
        (plots.letter_bars, freqs),
        (plots.position_heatmap, position_freqs(WORDS)),
        (plots.transition_heatmap, MarkovChain(WORDS).transitions()),
        (plots.compare_letters, {"$^$": freqs, "_b": freqs}),
        (plots.top_letters, {"$^$": freqs, "_b": freqs.head(1)}),
        (plots.words_left, GAME),
        (plots.skill_and_luck, GAME),
        (plots.turns_lost, GAME),
        (plots.strategy_tree, wordle.solve_optimal(WORDS, WORDS)),
        (plots.second_guesses, wordle.solve_optimal(WORDS, WORDS)),
        (plots.word_square, ["$^", "^$"]),
        (plots.turn_bars, {"$^$": wordle.simulate(WORDS, WORDS)}),
        (plots.frequency_against_entropy, wordle.rank_guesses(WORDS), WORDS),
        (plots.by_length, {"$^$": hangman.summarise(results)}),
        (plots.lost_letter_bars, hangman.lost_letters(results)),
        (plots.gallows_row, hangman.dynamic_lives(results)),
    ]


@pytest.mark.lengthy
def test_every_chart_draws_any_text_and_leaves_global_style_alone():
    matplotlib.use("agg")
    charts, style = every_chart(), dict(matplotlib.rcParams)
    assert sorted(chart.__name__ for chart, *_ in charts) == plots.__all__
    for chart, *data in charts:
        with warnings.catch_warnings(action="error"):  # A missing glyph is a warning.
            ax = chart(*data, title="$^$ is not maths")
            ax.figure.savefig(io.BytesIO(), dpi=30)
        plt.close(ax.figure)
        with pytest.raises(InputError, match=r"needs|must"):
            chart(pd.DataFrame({"other": [1]}), *data[1:])
    assert dict(matplotlib.rcParams) == style


def drawn(ax):
    ax.figure.draw_without_rendering()
    return [text for text in ax.figure.findobj(Text) if text.get_visible() and text.get_text()]


def test_every_word_on_a_chart_is_the_callers_and_large_enough_for_a_phone():
    matplotlib.use("agg")
    for chart, *data in every_chart():
        options = {"title": "т", "source": "$^$ ист"}
        if chart is not plots.word_square:
            with pytest.raises(InputError, match="This chart's labels are") as error:
                chart(*data, labels={"nonsense": ""})
            names = ast.literal_eval(str(error.value).partition(" are ")[2].rstrip("."))
            options["labels"] = dict.fromkeys(names, "{$^$}")
        texts = drawn(ax := chart(*data, **options))
        assert "$^$ ист" in [text.get_text() for text in texts]
        assert not re.search("[a-z]{2}", " ".join(text.get_text() for text in texts)), chart
        if chart is not plots.second_guesses:  # A page to print.
            points = [text.get_size() for text in texts if text.get_text() not in "✓↔"]
            assert min(points) * 362 / (72 * ax.figure.get_figwidth()) >= 8.5, chart
        plt.close("all")


def test_top_letters_and_marks(ax):
    freqs = {"one": letter_freqs(["ab", "a"]), "two": letter_freqs(["я", "ы", "ы", "ы"])}
    plots.top_letters(freqs, mark=[("two", "я")], ax=ax)
    assert ax.images[0].get_array().tolist() == [[100, 50], [75, 25]]
    assert [text.get_text() for text in ax.texts][::2] == ["A", "B", "Ы", "Я"]
    assert [frame.get_xy() for frame in ax.patches] == [(0.5, 0.5)]


def test_a_whole_alphabet_runs_down_a_heat_map(ax):
    table = position_freqs([letter + "z" for letter in string.ascii_lowercase])
    plots.position_heatmap(table, mark=[("a", 2)], ax=ax)
    assert (labels(ax.xaxis), labels(ax.yaxis)[:2]) == (["1", "2"], ["Z", "A"])
    assert [frame.get_xy() for frame in ax.patches] == [(0.5, 0.5)]


def test_turkish_capitals(ax):
    plots.letter_bars(letter_freqs(["kırık", "kirli", "iki"]), ax=ax)
    assert labels(ax.xaxis) == ["K", "İ", "R", "L", "I"]


def test_a_rare_dotless_i_leaves_no_doubt_about_either_letter(ax):
    """So it is in an English book with a Turkish name, and among Turkish first letters."""
    words = [f"i{letter}" for letter in "bcdfghjklmnpst"]
    plots.letter_bars(letter_freqs([*words, "kır"]), ax=ax)
    assert labels(ax.xaxis)[0] == "i"
    assert "ı" in labels(ax.xaxis)


def test_letter_bars(ax):
    assert plots.letter_bars(letter_freqs(["ßя", "ß"]), ax=ax) is ax
    assert (labels(ax.xaxis), heights(ax)) == (["ß", "Я"], [100, 50])


def test_heat_maps(ax):
    plots.position_heatmap(position_freqs(["ab", "aa"]), ax=ax)
    assert ax.images[0].get_array().tolist() == [[100, 0], [50, 50]]
    assert (labels(ax.xaxis), labels(ax.yaxis)) == (["A", "B"], ["1", "2"])
    plots.transition_heatmap(MarkovChain(["a", "aa"], 1).transitions() * 3, ax=ax)
    assert ax.images[1].get_array().tolist() == [[300, 0], [100, 200]]


def test_compare_letters(ax):
    plots.compare_letters({"one": letter_freqs(["ab", "a"]), "two": letter_freqs(["я"])}, ax=ax)
    assert widths(ax) == [-100, -50, 100]
    assert [text.get_text() for text in ax.texts] == ["one", "A", "B", "two", "Я"]


def test_words_left(ax):
    assert widths(plots.words_left(GAME, ax=ax)) == [4, 3, 1]


def test_skill_and_luck(ax):
    assert widths(plots.skill_and_luck(GAME, ax=ax)) == [80, 100, 20, 60]


def test_turn_bars(ax):
    plots.turn_bars({"x": pd.DataFrame({"turns": [1, 3, 3, 7]})}, ax=ax)
    assert heights(ax) == [25, 0, 50, 0, 0, 0, 25]
    assert ax.get_legend().get_texts()[0].get_text() == "x (mean 3.500)"


def test_frequency_against_entropy(ax):
    plots.frequency_against_entropy(
        wordle.rank_guesses(["ab", "ac"], ["ab", "aa"]), ["ab", "ac"], ax=ax
    )
    assert ax.collections[0].get_offsets().tolist() == [[150, 1], [100, 0]]


def test_hangman_charts(ax):
    results = hangman.simulate(["ba", "ca", "z"], lives=1)
    plots.by_length({"x": hangman.summarise(results)}, ax=ax)
    assert ax.lines[0].get_xydata().tolist() == [[1, 100], [2, 50]]
    plots.lost_letter_bars(hangman.lost_letters(results), ax=ax)
    assert heights(ax) == [1.5, 0.25, -1, -1]


@pytest.mark.parametrize("lives", range(1, 14))
def test_each_life_is_one_colour_of_a_gallows(ax, lives):
    plots.gallows_row(pd.DataFrame({"length": [5], "lives": [lives], "win_rate": [50]}), ax=ax)
    standing, parts = gallows(lives)
    assert len(parts) == len({line.get_color() for line in ax.lines[len(standing) :]}) == lives
    assert len(standing) == min(5, max(0, 11 - lives))


def test_a_partial_square_shows_its_columns_too(ax):
    plots.word_square(["bit"], ax=ax)
    assert "".join(text.get_text() for text in ax.texts) == "BITIT"


@pytest.mark.parametrize(
    ("rare", "foot"),
    [
        ("cat", "A list"),
        ("catacata", "A list\nShown: the first 3 of 8 positions"),
        ("fox", "A list\nShown: 3 of the 6 letters"),
        ("coat", "A list\nShown: 3 of the 4 letters, the first 3 of 4 positions"),
    ],
)
def test_a_heat_map_leaves_out_empty_letters_and_last_positions_and_says_so(ax, rare, foot):
    plots.position_heatmap(position_freqs(["cat"] * 500 + [rare]), source="A list", ax=ax)
    assert (sorted(labels(ax.xaxis)), labels(ax.yaxis)) == (["A", "C", "T"], ["1", "2", "3"])
    assert ax.figure.get_supxlabel() == foot


def test_a_heat_map_says_that_it_stops_at_twenty_positions(ax):
    plots.position_heatmap(position_freqs(["a" * 25]), ax=ax)
    assert ax.figure.get_supxlabel() == "Shown: the first 20 of 25 positions"


@pytest.mark.parametrize(("letters", "cell"), [("abc", (2, 0)), (string.ascii_lowercase, (0, 2))])
def test_a_heat_maps_mark_is_on_its_letter_and_position(ax, letters, cell):
    table = position_freqs([letter * 2 for letter in letters]).sort_index()
    plots.position_heatmap(table, mark=[("c", 1)], ax=ax)
    (outline,) = ax.patches
    assert (outline.get_x() + 0.5, outline.get_y() + 0.5) == cell


def test_top_takes_the_commonest_letters_of_each_table(ax):
    freqs = dict.fromkeys("xy", letter_freqs(["cba", "ba", "a", "a"]))
    assert widths(plots.compare_letters(freqs, top=2, ax=ax)) == [-100, -50, 100, 50]
    assert plots.top_letters(freqs, top=2, ax=ax).images[0].get_array().tolist() == [[100, 50]] * 2
    assert heights(plots.letter_bars(freqs["x"], top=2, ax=Figure().add_subplot())) == [100, 50]


def test_darkest_sets_the_scale_of_the_shades(ax):
    plots.top_letters({"x": letter_freqs(["a", "b"])}, darkest=80, ax=ax)
    assert ax.images[0].get_clim() == (0, 80)


@pytest.mark.parametrize(("branches", "twigs"), [(1, 1), (2, 1), (1, 2)])
def test_a_tree_has_the_branches_and_twigs_that_were_asked_for(ax, branches, twigs):
    words = ["".join(letters) for letters in product("abcde", repeat=2)]
    strategy = wordle.grow(wordle.start(words, words), lambda state: state.candidates[0])
    plots.strategy_tree(strategy, branches=branches, twigs=twigs, ax=ax)
    assert len(ax.lines) == branches * twigs


@pytest.mark.parametrize(
    ("chart", "table", "option", "value"),
    [
        (plots.top_letters, letter_freqs(["a"]), "darkest", 0),
        (plots.top_letters, letter_freqs(["a"]), "darkest", "41"),
        (plots.by_length, pd.DataFrame({"length": [5], "win_rate": 9}), "longest", 4),
        (plots.by_length, pd.DataFrame({"length": [5], "win_rate": 9}), "longest", None),
    ],
)
def test_an_option_that_would_give_no_true_chart_is_refused(ax, chart, table, option, value):
    with pytest.raises(InputError, match=f"`{option}`"):
        chart({"x": table}, ax=ax, **{option: value})

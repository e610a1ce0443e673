"""nbval cannot see into a figure, so each chart's data is checked here."""

import ast
import html
import io
import os
import re
import string
import subprocess
import sys
import warnings

import matplotlib
import matplotlib.pyplot as plt
import pandas as pd
import pytest
from matplotlib.figure import Figure
from matplotlib.text import Text

from analysis import hangman, letter_freqs, plots, position_freqs, wordle
from analysis.__main__ import main
from analysis.figures import write_figures
from analysis.hangman.gallows import gallows
from analysis.markov import MarkovChain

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
        with pytest.raises(ValueError, match=r"needs|must"):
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
            with pytest.raises(ValueError, match="This chart's labels are") as error:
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


@pytest.mark.lengthy
def test_only_the_frequency_plots_are_drawn_without_numba(tmp_path):
    arguments = ["figures", str(tmp_path), "--only", "letters", "--language", "fr"]
    script = (
        "import sys; from analysis.__main__ import main; "
        f"main({[*arguments, '--length', '6', '--top', '300']}); sys.exit('numba' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
    assert sorted(path.stem for path in tmp_path.glob("*.png")) == ["fr-letters", "fr-positions"]
    caption = caption_of(tmp_path / "fr-letters.svg")
    assert "French: the 300 commonest words of 6 letters, with à as a" in caption


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--only leters", "Choose from letters, wordle, hangman, nonsurdle, squares"),
        ("--top 5", "Add --only letters"),
        ("--only letters --top 0", "at least 1"),
        ("--only letters --language en --length 60", "no words of 60 letters"),
    ],
)
def test_wrong_options_for_figures_name_the_right_ones(tmp_path, capsys, options, cause):
    assert main(["figures", str(tmp_path), *options.split()]) == 1
    assert cause in capsys.readouterr().err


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


@pytest.mark.slow
def test_figures_of_ones_own_list_are_the_same_bytes_each_time(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(WORDS), encoding="utf-8")
    for seed in "12":
        command = [sys.executable, "-m", "analysis", "figures", seed, "--words", "words.txt"]
        subprocess.run(
            command, cwd=tmp_path, env={**os.environ, "PYTHONHASHSEED": seed}, check=True
        )
    first, second = ({p.name: p.read_bytes() for p in (tmp_path / seed).iterdir()} for seed in "12")
    assert {"own-letters.png", "own-letters.svg", "hangman-lives.svg", "turns.png"} <= set(first)
    assert first == second


def test_a_missing_list_is_a_plain_error(tmp_path, capsys):
    assert main(["figures", str(tmp_path), "--words", "none.txt"]) == 1
    assert capsys.readouterr().err == "Error: There is no file 'none.txt'.\n"


def caption_of(path):
    """An SVG file has each line of text as a comment."""
    lines = re.findall("<!-- (.*) -->", html.unescape(path.read_text(encoding="utf-8")))
    return " ".join(lines)


@pytest.mark.parametrize(
    ("options", "caption"),
    [
        ([], "Your list: all 4 different words of any length"),
        (["--name", "$pets$", "--length", "3"], "$pets$: all 3 different words of 3 letters"),
        (["--length", "3", "--top", "2"], "Your list: the 2 commonest words of 3 letters"),
    ],
)
def test_a_chart_of_ones_own_list_says_what_was_counted(tmp_path, options, caption):
    (tmp_path / "words.txt").write_text("cat 90\ndog 80\nrat 20\nhorse 5")
    command = ["figures", str(tmp_path), "--only=letters", f"--words={tmp_path}/words.txt"]
    assert main(command + options) == 0
    for chart in "own-letters.svg", "own-positions.svg":
        assert caption in caption_of(tmp_path / chart)


def test_letters_that_look_alike_in_two_alphabets_get_a_notice(tmp_path, capsys):
    (tmp_path / "words.txt").write_text("кот\ncot2", encoding="utf-8")
    assert main(["figures", str(tmp_path), "--only=letters", f"--words={tmp_path}/words.txt"]) == 0
    notices = capsys.readouterr().err
    assert "each alphabet: O T." in notices
    assert "as if they were letters: '2'." in notices


def test_a_heat_map_has_no_empty_columns_at_its_end(ax):
    plots.position_heatmap(position_freqs(["cat"] * 500 + ["catacatacata"]), ax=ax)
    assert labels(ax.yaxis) == ["1", "2", "3"]


@pytest.mark.lengthy
def test_a_chart_is_the_same_from_one_process_as_from_several(tmp_path, monkeypatch):
    words = pd.DataFrame({"word": WORDS, "freq": 1})
    script = (
        "import sys, pathlib, pandas, matplotlib; matplotlib.use('agg');"
        "from analysis.figures import write_figures;"
        f"words = pandas.DataFrame({words.to_dict('list')!a});"
        "list(write_figures(pathlib.Path(sys.argv[1]), words, only='letters'))"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "several"], check=True)
    monkeypatch.setattr("analysis.figures.saving.can_fork", lambda: False)
    for path in write_figures(tmp_path / "one", words, only="letters"):
        assert path.read_bytes() == (tmp_path / "several" / path.name).read_bytes()
    assert len(list(tmp_path.rglob("*.png"))) == 4


@pytest.mark.parametrize(("letters", "cell"), [("abc", (2, 0)), (string.ascii_lowercase, (0, 2))])
def test_a_heat_maps_mark_is_on_its_letter_and_position(ax, letters, cell):
    table = position_freqs([letter * 2 for letter in letters]).sort_index()
    plots.position_heatmap(table, mark=[("c", 1)], ax=ax)
    (outline,) = ax.patches
    assert (outline.get_x() + 0.5, outline.get_y() + 0.5) == cell

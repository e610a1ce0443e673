"""The `figures` command, and `write_figures`."""

import html
import inspect
import io
import os
import re
import subprocess
import sys

import matplotlib.pyplot as plt
import nbformat
import pandas as pd
import pytest
from matplotlib.figure import Figure
from PIL import Image

from analysis.__main__ import main
from analysis.figures import saving, write_figures
from analysis.figures.styles import checked_styles
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import collected
from tests.support import ROOT

WORDS = ["$ß$", "я$$", "$^$", "_<b"]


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
        ("--only leters", "--only must be one of 'letters', 'wordle', 'hangman', 'nonsurdle', "),
        ("--top 5", "--top is for the frequency plots. Add --only letters.\n"),
        ("--only letters --top 0", "at least 1"),
        ("--only letters --language en --length 60", "--length is 60, but the list has no words"),
    ],
)
def test_wrong_options_for_figures_name_the_right_ones(tmp_path, capsys, options, cause):
    assert main(["figures", str(tmp_path), *options.split()]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"top": 5}, '`top` is for the frequency plots. Pass `only="letters"` too.'),
        ({"language": "fr"}, '`only="letters"`'),
        ({"only": "letters", "lives": 3}, '`only="hangman"`'),
        ({"name": "Emma"}, "`words=` or `text=`"),
        ({"only": "leters"}, "`only` must be"),
        ({"only": "letters", "words": ["cat"], "length": 9}, "`length` is 9"),
        ({"only": "letters", "length": "5"}, "`length` must be a whole number"),
        ({"only": "letters", "words": []}, "no words"),
    ],
)
def test_an_error_in_python_names_arguments_and_no_flag(tmp_path, options, advice):
    with pytest.raises(InputError, match=re.escape(advice)) as raised:
        write_figures(tmp_path, **options)
    assert "--" not in str(raised.value)


@pytest.mark.parametrize(
    "content", [b"cat,9,2\ndog,5,7\nrat,6,1", "кошка\nсобака".encode("cp1251"), "кот\ncot".encode()]
)
def test_advice_in_python_about_a_file_can_be_followed(tmp_path, monkeypatch, content):
    monkeypatch.setattr(saving, "save_drawings", lambda drawings, _: list(drawings) and [])
    (tmp_path / "words.txt").write_bytes(content)
    with collected() as said:
        try:
            write_figures(tmp_path, tmp_path / "words.txt", only="letters")
        except InputError as error:
            said.append(error)
    named = set(re.findall(r"`(\w+)=", " ".join(map(str, said))))
    assert named
    assert named <= set(inspect.signature(write_figures).parameters)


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
    assert "each alphabet: O T. To chart one alphabet, give --language." in notices
    assert "as if they were letters: '2'." in notices


@pytest.mark.lengthy
def test_a_chart_is_the_same_from_one_process_as_from_several(tmp_path, monkeypatch):
    words = pd.DataFrame({"word": WORDS, "freq": 1})
    script = (
        "import sys, pandas, matplotlib; matplotlib.use('agg');"
        "from analysis.figures import write_figures;"
        f"words = pandas.DataFrame({words.to_dict('list')!a});"
        "write_figures(sys.argv[1], words, only='letters')"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "several"], check=True)
    monkeypatch.setattr("analysis.figures.saving.can_fork", lambda: False)
    for path in write_figures(tmp_path / "one", words, only="letters"):
        assert path.read_bytes() == (tmp_path / "several" / path.name).read_bytes()
    assert len(list(tmp_path.rglob("*.png"))) == 2 * 6


@pytest.mark.lengthy
@pytest.mark.parametrize(("content", "more"), [("the 20\napple 1", ["text"]), ("the\napple", [])])
def test_ones_own_list_gets_every_kind_of_chart(tmp_path, content, more):
    (tmp_path / "words.txt").write_text(content)
    paths = write_figures(str(tmp_path / "out"), str(tmp_path / "words.txt"), only="letters")
    kinds = ["letters", "positions", "first", "last", "pairs", "doubles", *more]
    assert [x.name for x in paths] == [f"own-{x}.{end}" for x in kinds for end in ("png", "svg")]
    assert "words that end in it" in caption_of(tmp_path / "out/own-last.svg")


@pytest.mark.lengthy
def test_a_text_gives_charts_with_no_punctuation(tmp_path):
    (tmp_path / "novel.txt").write_text("“It’s all well,” she said. It’s not!", "cp1252")
    command = f"figures {tmp_path} --only letters --text {tmp_path}/novel.txt --name Emma"
    assert main(command.split()) == 0
    shown = caption_of(tmp_path / "own-text.svg")
    assert "Emma: all 6 different words" in shown
    assert not set(shown) & set("“’!")


def test_a_list_without_counts_has_no_commonest_words(tmp_path, capsys):
    (tmp_path / "words.txt").write_text("aahed\nbrush\nzebra")
    assert main(f"figures {tmp_path} --only letters --words {tmp_path}/words.txt --top 2".split())
    assert "without counts has none" in capsys.readouterr().err


@pytest.mark.lengthy
def test_the_hangman_captions_state_the_lives(tmp_path):
    write_figures(tmp_path, ["bat", "cat", "hat", "mat"], only="hangman", lives=2, name="pets")
    assert "Pets: all 4 different words of any length, with 2 lives" in caption_of(
        tmp_path / "hangman-wins.svg"
    )


@pytest.mark.lengthy
def test_letters_that_the_font_lacks_get_one_notice(tmp_path):
    (tmp_path / "words.txt").write_text("中文\n汉字", "utf-8")
    command = [
        sys.executable,
        "-m",
        "analysis",
        "figures",
        ".",
        "--only=letters",
        "--words=words.txt",
    ]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stderr
    assert (said.count("The font lacks"), "Glyph" in said) == (1, False)


# Styles


@pytest.mark.lengthy
def test_styles_apply_in_order_and_the_last_dpi_is_obeyed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "draft").write_text("savefig.dpi: 50\nfigure.figsize: 3, 2")
    (tmp_path / "print").write_text("savefig.dpi: 300")
    styles = "--style ggplot --style grayscale --style draft --style print"
    assert main(f"figures . --only letters --language en {styles}".split()) == 0
    with Image.open("en-letters.png") as picture:
        assert (picture.width, round(picture.info["dpi"][0])) == (900, 300)
        assert all(red == green == blue for _, (red, green, blue, _) in picture.getcolors())


@pytest.mark.parametrize(
    ("settings", "dpi"),
    [({}, 220), ({"figure.dpi": 150}, 150), ({"figure.dpi": 150, "savefig.dpi": 100}, 100)],
)
def test_a_pictures_dpi_is_that_which_savefig_would_take_if_any_is_set(settings, dpi):
    with plt.style.context(settings):
        png = saving.rendered(Figure((1, 1), dpi=72)).files["png"]
    assert Image.open(io.BytesIO(png)).size == (dpi, dpi)


@pytest.mark.parametrize(("line", "dpi"), [("figure.dpi: 100", 100), ("font.size: 7", 220)])
def test_a_style_may_ask_for_the_dpi_that_is_matplotlibs_default(tmp_path, line, dpi):
    (tmp_path / "web").write_text(line)
    with plt.style.context(checked_styles(tmp_path / "web")):
        png = saving.rendered(Figure((1, 1), dpi=72)).files["png"]
    assert Image.open(io.BytesIO(png)).size == (dpi, dpi)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"savefig.dpi: 30000", "a dpi of 30000. Choose one from 10 to 1,200"),
        ("font.size: 7".encode("utf-16"), "needs a file in UTF-8"),
        (None, "file or name, not '.*print.mplstyle'"),
    ],
)
def test_a_style_that_cannot_be_used_is_refused(tmp_path, content, cause):
    path = tmp_path / "print.mplstyle"
    if content:
        path.write_bytes(content)
    with pytest.raises(InputError, match=cause):
        write_figures(tmp_path, only="letters", style=["grayscale", path])


# A notebook's charts


def notebook_of(path, *sources):
    cells = [nbformat.v4.new_code_cell(source, id=f"cell-{len(source)}") for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    return path


CHART = """from analysis import letter_freqs, plots
%config InlineBackend.figure_formats = ["retina"]
plots.letter_bars(letter_freqs(open("beside.txt").read().split()), title="My pets");"""


@pytest.mark.lengthy
def test_a_notebooks_charts_keep_their_names_when_a_cell_is_added(tmp_path):
    (tmp_path / "beside.txt").write_text("cat dog")
    path = notebook_of(tmp_path / "mine.ipynb", CHART)
    saved = path.read_bytes()
    first = write_figures(tmp_path / "first", notebook=path)
    assert (path.read_bytes(), first[0].name[:13]) == (saved, "mine-my-pets-")
    itself = "from analysis.figures import write_figures; write_figures('x', notebook='mine.ipynb')"
    notebook_of(path, f"{CHART}\nimport matplotlib.pyplot as plt; plt.show()", CHART, itself)
    second = write_figures(tmp_path / "second", notebook=path, style="grayscale")
    assert [x.name for x in second[2:]] == [x.name for x in first]
    assert ["#3f7d3a" in x[-1].read_text("utf-8") for x in (first, second)] == [True, False]


@pytest.mark.lengthy
def test_a_notebooks_charts_and_notices_come_out_whatever_the_backend(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("MPLBACKEND", "agg")
    (tmp_path / "beside.txt").write_text("cat dog")
    (tmp_path / "print").write_text("savefig.dpi: 50")
    path = notebook_of(tmp_path / "mine.ipynb", "pass", CHART.replace("title=", "mark='z', title="))
    assert main(["figures", str(tmp_path), f"--notebook={path}", f"--style={tmp_path}/print"]) == 0
    assert "Note: Cell 2: Nothing is marked for 'z'" in capsys.readouterr().err
    (png,) = tmp_path.glob("*.png")
    with Image.open(png) as picture:
        assert picture.width == 280


@pytest.mark.lengthy
def test_a_cell_that_fails_is_named_after_its_notices(tmp_path, capsys):
    failing = "import warnings\nwarnings.warn('No words.')\nwordz.head()"
    path = notebook_of(tmp_path / "mine.ipynb", "pass", failing)
    assert main(["figures", str(tmp_path), "--notebook", str(path)]) == 1
    said = "Cell 2: No words.\nError: Cell 2, which starts 'import warnings', failed. NameError"
    assert said in capsys.readouterr().err


@pytest.mark.slow
def test_one_command_gives_all_eleven_charts_of_the_letter_frequencies(tmp_path):
    notebook = ROOT / "notebooks/03-letter-frequencies.ipynb"
    assert main(["figures", str(tmp_path), "--notebook", str(notebook)]) == 0
    assert len(list(tmp_path.glob("*.png"))) == len(list(tmp_path.glob("*.svg"))) == 11

"""Every flag of every command changes the result, or is refused."""

import re

import nbformat
import pytest

from analysis.__main__ import main
from analysis.figures import saving
from analysis.plumbing import folders

pytestmark = pytest.mark.lengthy

FILES = {
    "list.csv": "word;count\nkäse;1,200\nkäfig;90\nhallo;5\nкот;7",
    "other.csv": "word;count\ntiger;5\nzebra;9",
    "novel.txt": "Der Käse und der Käfig. Hallo, кот!",
}
VALUES = {
    "figures": {
        **{
            "notebook": "mine.ipynb",
            "only": "nonsurdle",
            "words": "other.csv",
            "text": "novel.txt",
        },
        **{"name": "Emma", "length": "4", "top": "2", "language": "de", "lives": "1"},
        **{"style": "grayscale", "encoding": "cp1251", "delimiter": "|", "decimal": ","},
        "sheet": "Nouns",
    },
    "site": {
        **{"language": "de", "words": "other.csv", "answers": "other.csv", "name": "Emma"},
        **{"folds": "accents", "credit": "Emma", "as-saved": None},
    },
}
STARTS = [
    "figures --only letters --language en",
    "figures --only letters --words list.csv",
    "figures --only letters --text novel.txt",
    "figures --only hangman --words list.csv",
    "figures --only squares",
    "figures --notebook mine.ipynb",
    "site --language en",
    "site --language sv --words list.csv",
]


@pytest.fixture
def result_of(tmp_path, monkeypatch):
    """Run a command, and give what it would write, or None if it is refused."""
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        (tmp_path / name).write_text(content, "utf-8")
    nbformat.write(nbformat.v4.new_notebook(), "mine.ipynb")
    written = {}

    def described(figure):
        """What a chart shows, which is much quicker to get than its pixels."""
        (ax, *_) = figure.axes
        texts = [x.get_text() for x in [ax.title, *figure.texts, *ax.texts, *ax.get_xticklabels()]]
        shapes = [(x.get_bbox().bounds, x.get_facecolor()) for x in ax.patches]
        lines = [(x.get_xydata().tolist(), x.get_color()) for x in ax.lines]
        saving.plt.close(figure)
        return saving.Rendered({"png": repr([texts, shapes, lines]).encode()}, False)

    def styles_as_a_chart(_, styles):
        return [("chart", saving.Rendered({"png": repr(styles).encode()}, False))]

    monkeypatch.setattr(saving, "can_fork", lambda: False)
    monkeypatch.setattr(saving, "rendered", described)
    monkeypatch.setattr("analysis.figures.notebook_charts", styles_as_a_chart)
    monkeypatch.setattr(folders, "replace_file", written.__setitem__)

    def run(command, *flags):
        written.clear()
        try:
            return None if main([command, "out", *flags]) else dict(written)
        except SystemExit:
            return None

    return run


@pytest.mark.parametrize("command", VALUES)
def test_every_flag_is_tried(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert set(re.findall(r"\[--([a-z-]+)", capsys.readouterr().out)) == set(VALUES[command])


@pytest.mark.parametrize("start", STARTS)
def test_one_more_flag_changes_the_result_or_is_refused(result_of, start):
    command, *flags = start.split()
    plain = result_of(command, *flags)
    assert plain
    for name, value in VALUES[command].items():
        if (name, start) == ("decimal", STARTS[3]):  # Hangman counts every word once.
            continue
        assert result_of(command, *flags, f"--{name}", *filter(None, [value])) != plain, name


@pytest.mark.parametrize(
    "flags",
    [
        "--only hangman --language en",
        "--only letters --words list.csv --words other.csv",
        "--only letters --words list.csv --language rus",
        "--only letters --style nonsense",
        "--only squares --words list.csv",
    ],
)
def test_what_cannot_be_used_is_refused(result_of, flags):
    assert result_of("figures", *flags.split()) is None

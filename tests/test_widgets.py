"""What all the widgets share: uploads, messages, long jobs and the code that they show."""

import gc
import io
import re
import sys
import weakref
from functools import partial
from threading import current_thread, main_thread
from types import ModuleType

import pandas as pd
import pytest

import analysis
from analysis import Language, widgets, wordle
from analysis.widgets.kit import keeping
from analysis.widgets.kit.pane import Pane
from analysis.words.importing import limits
from tests.panels import helper, page, run_code, text, upload

pytestmark = pytest.mark.usefixtures("home")

HOSTILE = ["<b>$x", "$a$&b", '"=1+1', "plain", "<i>no"]
TAKING_LISTS = [
    widgets.WordleHelper,
    widgets.FilterPanel,
    widgets.LetterExplorer,
    widgets.WordleGame,
    widgets.WordInventor,
    widgets.HangmanSolver,
    widgets.HangmanGame,
    widgets.HangmanExplorer,
    partial(widgets.SquareSolver, ""),
]


def test_a_few_foreign_words_do_not_change_a_lists_language():
    widget = helper(words=["актёр", "актер", "птица", "x-ray", "чайка"])
    assert "Left out 1 that are not made of letters" in text(widget)
    widget.enter("слово", "-----")
    assert widget.candidates.word.tolist() == ["актер", "птица", "чайка"]
    assert text(widget.keyboard).startswith("ЙЦУКЕН")
    assert helper(("ζωη", "---"), words=["και", "δεν"]).history == [("ζωη", "---")]


def test_a_language_is_one_entry_and_a_list(tmp_path, monkeypatch):
    path = tmp_path / "uk.txt"
    path.write_text("їжаки 9\nґанок 5\nземля 4\nвікно 3\nєвреї 1\n", encoding="utf-8")
    alphabet = "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"
    keys = ("йцукенгшщзхї", "фівапролджє", "ґячсмитьбю")
    monkeypatch.setitem(
        analysis.LANGUAGES, "uk", Language("uk", "Ukrainian", alphabet, keys, str(path))
    )
    widget = helper(("вікно", wordle.feedback("вікно", "ґанок")), language="uk")
    assert widget.candidates.word.tolist() == ["ґанок"]
    assert "Ї" in text(widget.keyboard)
    assert wordle.suggest(widget.history, language="uk").word[0] == "ґанок"
    content = io.BytesIO(path.read_text(encoding="utf-8").encode("cp1251"))
    assert analysis.read_words(content, language="uk").word[0] == "їжаки"


@pytest.mark.lengthy
@pytest.mark.parametrize("make", TAKING_LISTS)
def test_every_widget_takes_an_upload_and_keeps_markup_as_text(make):
    widget = make()
    upload(widget, "<u>.json", pd.Series(HOSTILE).to_json(orient="values").encode())
    assert "Read 5 words from <u>.json" in text(widget)
    assert widget.source.words.word.tolist() == HOSTILE
    if isinstance(widget, widgets.HangmanExplorer):
        widget.act("run")
    if isinstance(widget, widgets.HangmanSolver):
        widget.board.value = "_____"
    widget.wait()
    assert not re.search("<[bu]>|<i>n", page(widget), re.IGNORECASE)
    upload(widget, "bad.txt", b"<!doctype html><p>")
    assert "HTML" in text(widget.message)
    assert widget.source.words.word.tolist() == HOSTILE


def test_an_upload_in_an_old_encoding_says_so_and_can_be_read_differently():
    widget = widgets.FilterPanel("de-nouns")
    upload(widget, "a.txt", "Käfig\nMaßes".encode("cp1252"))
    assert "KÄFIGMAßES" in text(widget)
    upload(widget, "b.txt", "книга\nшкола".encode("koi8-r"))
    assert "not UTF-8" in text(widget.message)
    widget.act("ask")
    widget.source.upload.choices["encoding"].value = "koi8-r"
    widget.act("use")
    assert "КНИГАШКОЛА" in text(widget)
    widget.act("upload", ["big.txt", limits.MAX_FILE_BYTES + 1])
    assert "over the limit" in text(widget.message)


def test_a_long_job_can_be_stopped():
    widget = widgets.HangmanExplorer()
    widget.strategy.value = "optimal"
    widget.act("run")
    job = widget._jobs.thread
    widget.act("stop")
    job.join()
    assert widget.results.empty
    assert (widget.status.html, text(widget.message)) == ("", "Stopped.")


def test_an_unexpected_error_is_shown_without_pythons_words():
    widget = widgets.LetterExplorer(["ab"], length=2)
    widget.on(divide=lambda _: 1 / 0)
    widget.act("divide")
    assert text(widget.message).startswith("That did not work, through a fault of ours")
    assert isinstance(widget.error, ZeroDivisionError)
    widget.on(divide=lambda _: max([]))
    widget.act("divide")
    assert "max" not in text(widget.message)


def test_the_code_shown_runs_and_gives_the_same_words():
    russian = helper(("норка", "--Y--"), language="ru")
    russian.act("strike", russian.candidates.word[0])
    own = helper(("ab", "-G"), words=["ab", "bb", "cb"])
    panels = widgets.FilterPanel("ru"), widgets.FilterPanel(["ёж", "уж", "да"], length=None)
    for panel in panels:
        panel.boxes["keep_letters"].value = "ж"
    for widget in russian, own, *panels:
        assert run_code(widget) == widget.candidates.word.tolist() != []


def test_messages_are_for_players():
    game, solver = widgets.WordleGame(), widgets.HangmanSolver("en", board="fr_h", wrong="e3")
    game.act("enter", [""])
    assert text(game.message) == "Type a guess first."
    assert text(solver.message).startswith("'3' (Digit three) is not in")


def test_an_unclear_upload_gets_a_preview_where_the_user_picks():
    widget = widgets.FilterPanel(length=None)
    upload(widget, "a.csv", b"Word,Score,Tries\nplant,5,3\nlight,4,9")
    assert not re.search("`|=", text(widget.message))
    assert "plant53" in text(widget)
    widget.source.upload.choices["count_column"].value = 2
    widget.act("use")
    assert widget.source.words.values.tolist() == [["plant", 3], ["light", 9]]
    assert "plant53" not in text(widget)


@pytest.mark.lengthy
@pytest.mark.parametrize("make", [widgets.WordleHelper, widgets.WordleGame, widgets.FilterPanel])
def test_a_closed_widget_is_freed(make):
    (widget := make()).wait()
    gone = weakref.ref(widget)
    widget.close()
    del widget
    gc.collect()
    assert gone() is None


def test_an_unclear_upload_is_asked_about_beside_its_pickers():
    widget = widgets.FilterPanel(length=None)
    upload(widget, "a.csv", b"Word,Score,Tries\nplant,5,3\nlight,4,9")
    assert text(widget.source.upload.preview).startswith('Rows such as "plant | 5 | 3"')


@pytest.mark.parametrize(
    ("make", "action", "value"),
    [
        (widgets.WordleHelper, "enter", ["salsa -gggg"]),
        (partial(widgets.WordleReview, guesses="slant crane", share="crane"), "wake", None),
        (partial(widgets.FilterPanel, ["bat", "cat"], length=None), "wake", None),
        (partial(widgets.LetterExplorer, ["bat", "cat"]), "wake", None),
        (partial(widgets.HangmanSolver, ["bat", "cat"], board="_a_"), "wake", None),
        (partial(widgets.HangmanExplorer, ["bats", "cats"]), "run", None),
        (partial(widgets.SquareSolver, "no on", ["no", "on"]), "solve", None),
    ],
)
def test_in_colab_everything_is_drawn_without_a_thread(make, action, value, monkeypatch):
    def drawn():
        keeping.FILE.path.unlink(missing_ok=True)
        widget = make()
        widget.wait()
        widget.act(action, value)
        return text(widget)

    expected = drawn()
    # Stand in for Colab, which is known by its module and loses what other threads send.
    monkeypatch.setitem(sys.modules, "google.colab", ModuleType("google.colab"))
    show = Pane.show
    monkeypatch.setattr(Pane, "show", lambda *x: current_thread() is main_thread() and show(*x))
    assert drawn() == expected

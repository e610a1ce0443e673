"""No game is lost by a switch, a rerun or a restart, and the cell's code wins."""

import json
import re
import time
from datetime import date

import ipywidgets
import pytest

from analysis import widgets, wordle
from analysis.plumbing import folders
from analysis.widgets.kit import keeping
from analysis.widgets.kit.frame import parts_of
from analysis.widgets.kit.pane import Pane
from tests.panels import TRAP, shown, text, upload
from tests.support import ROOT

pytestmark = pytest.mark.usefixtures("home")


def keep(games, hours_ago=0):
    for game in games.values():
        game["time"] = int(time.time() - 3600 * hours_ago)
    keeping.FILE.path.parent.mkdir(exist_ok=True)
    keeping.FILE.path.write_text(json.dumps({"version": 1, "games": games}))


def quordle(word="slant"):
    helper = widgets.WordleHelper(boards=4)
    helper.enter(word, "---G- ----- -GGGG -----")
    return helper


def strategy_browser():
    words = ["bat", "cat", "hat", "mat"]
    return widgets.StrategyBrowser(wordle.solve_optimal(words, words))


def test_the_file_of_27be171_resumes():
    keep(json.loads((ROOT / "tests/widgets_at_27be171.json").read_bytes())["games"])
    helper = shown(widgets.WordleHelper)
    assert (helper.history, helper.hints.value) == (list(TRAP[:2]), "rate")
    assert "brave" not in set(helper.candidates.word)
    helper.undo()
    assert helper.history == [TRAP[0]]
    assert len(shown(lambda: widgets.WordleHelper("ru", history=[("океан", "---Y-")])).history) == 2
    assert shown(lambda: quordle("crane")).history == [("crane", "---G-")]
    assert shown(quordle).histories[2] == [("slant", "-GGGG"), ("plant", "GGGGG")]
    own = shown(lambda: widgets.WordleHelper(words=["bat", "cat", "hat"]))
    assert own.candidates.word.tolist() == ["cat", "hat"]
    game = shown(lambda: widgets.WordleGame(seed=1)).game
    assert (game.answer, game.guesses) == ("ärmel", ["hallo"])
    game = shown(lambda: widgets.HangmanGame("en", seed=1)).game
    assert (game.answer, game.lives, game.guessed) == ("manage", 8, "qe")
    game = shown(lambda: widgets.NonsurdleGame(day="2026-01-01")).game
    assert (game.answer, game.guesses, game.relaxed) == ("shocs", ["aaaaa"], True)


@pytest.mark.parametrize(
    ("make", "move", "control", "other"),
    [
        (widgets.WordleHelper, "fuzzy", lambda w: w.source.menu, "de"),
        (widgets.WordleHelper, "fuzzy", lambda w: w.boards, 2),
        (widgets.WordleGame, "fuzzy", lambda w: w.source.menu, "de"),
        (widgets.WordleGame, "fuzzy", lambda w: w.mode, "daily"),
        (lambda: widgets.HangmanGame("wordle-answers"), "q", lambda w: w.lives, 3),
        (lambda: widgets.HangmanGame("wordle-answers"), "q", lambda w: w.source.menu, "en"),
    ],
)
def test_a_game_that_is_not_on_show_is_kept_too(make, move, control, other):
    widget = shown(make)
    widget.act("enter", [move])
    first, seen = control(widget).value, text(widget)
    control(widget).value = other
    assert text(widget) != seen
    control(widget := shown(make)).value = first
    assert text(widget) == seen


@pytest.mark.parametrize(
    ("make", "move"),
    [
        (widgets.WordleHelper, lambda w: w.act("enter", ["fuzzy"])),
        (widgets.WordleHelper, lambda w: setattr(w.hints, "value", "count")),
        (widgets.WordleGame, lambda w: w.act("enter", ["fuzzy"])),
        (lambda: widgets.HangmanGame("wordle-answers"), lambda w: w.act("enter", ["q"])),
        (lambda: widgets.HangmanSolver("wordle-answers"), lambda w: setattr(w.board, "value", "c")),
        (strategy_browser, lambda w: w.act("enter", ["-gg"])),
    ],
)
def test_a_move_is_saved_before_it_is_drawn(make, move, monkeypatch):
    def restart(pane, *content):
        if content:
            raise KeyboardInterrupt  # What a restart does to a busy kernel.

    widget = shown(make)
    widget.wait()
    before = widget.to_keep()
    monkeypatch.setattr(Pane, "show", restart)
    with pytest.raises(KeyboardInterrupt):
        move(widget)
    assert [saved["state"] for saved in keeping.FILE.read().values()] == [widget.to_keep()]
    assert widget.to_keep() != before


def test_a_game_that_is_half_resumed_is_not_saved(monkeypatch):
    widget = shown(strategy_browser)
    widget.palette.index = 1
    widget.act("enter", ["-gg"])
    written = []
    monkeypatch.setattr(folders, "replace_file", lambda _, content: written.append(content))
    shown(strategy_browser)
    states = [saved["state"] for each in written for saved in json.loads(each)["games"].values()]
    assert [state for state in states if state != widget.to_keep()] == []


def test_two_notebooks_do_not_overwrite_each_others_games():
    one, other = shown(widgets.WordleHelper), shown(widgets.WordleHelper)
    one.act("enter", ["fuzzy"])
    other.source.menu.value = "ru"
    other.act("enter", ["норка"])
    third = shown(widgets.WordleHelper)
    third.source.menu.value = "en"
    assert third.history == [("fuzzy", "-----")]


@pytest.mark.parametrize(("hours", "rows"), [(11, 1), (13, 0)])
def test_the_helper_starts_afresh_after_twelve_hours(hours, rows):
    shown(widgets.WordleHelper).act("enter", ["fuzzy"])
    keep(keeping.FILE.read(), hours)
    assert len(shown(widgets.WordleHelper).history) == rows


def test_what_the_cell_says_wins():
    shown(quordle).act("enter", ["fuzzy"])
    assert [guess for guess, _ in shown(lambda: quordle("crane")).history] == ["crane"]
    assert [guess for guess, _ in shown(quordle).history] == ["slant", "fuzzy"]


def test_nothing_is_drawn_until_the_kept_settings_are_in_force():
    first = widgets.WordleHelper()
    assert not first.left.veiled
    first.act("wake")
    first.hints.value = "count"
    second = widgets.WordleHelper()
    assert second.left.veiled
    second.act("wake")
    assert not second.left.veiled
    assert "wg-chip" not in second.left.html


@pytest.mark.parametrize(
    ("make", "move"),
    [(widgets.WordleHelper, "cloud"), (widgets.WordleGame, "cloud"), (widgets.HangmanGame, "q")],
)
def test_a_game_on_an_upload_asks_for_it_and_goes_on(make, move):
    content = b"cloud\nchips\nbrave\ngrade\nfuzzy\nvivid"
    upload(widget := shown(make), "mine.txt", content)
    widget.act("enter", [move])
    if getattr(widget, "game", None) and widget.game.over:
        widget.act("again")
        widget.act("hint")
    seen = text(widget.board)
    widget = shown(make)
    assert "Upload it again" in text(widget.message)
    upload(widget, "mine.txt", content)
    assert text(widget.board) == seen


def test_a_panel_of_boxes_is_kept_and_asks_for_its_upload():
    upload(widget := shown(lambda: widgets.HangmanSolver("en")), "mine.txt", b"cloud")
    widget.board.value = "c____"
    widget = shown(lambda: widgets.HangmanSolver("en"))
    assert widget.board.value == "c____"
    assert "mine.txt. Upload it again" in text(widget.message)


def test_past_answers_can_be_forgotten():
    widget = shown(widgets.WordleHelper)
    widget.act("past_piece", (0, b"grade"))
    widget.act("past_upload", ["past.txt", 5])
    widget = shown(widgets.WordleHelper)
    assert widget.past == ["grade"]
    widget.act("forget_past")
    assert shown(widgets.WordleHelper).past == []


@pytest.mark.parametrize("replacement", [None, b"brave"])
def test_past_answers_that_are_dropped_are_named_and_can_be_brought_back(replacement):
    upload(widget := shown(widgets.WordleHelper), "past.txt", b"grade\ncrane", "past_")
    if replacement:
        upload(widget, "more.txt", replacement, "past_")
    else:
        widget.act("forget_past")
    assert "Dropped 2 past answers" in text(widget.message)
    widget.act("past_back")
    assert sorted(widget.past) == ["crane", "grade"]


@pytest.mark.lengthy
@pytest.mark.parametrize(
    ("make", "move"), [(widgets.WordleGame, "fuzzy"), (widgets.HangmanGame, "q")]
)
def test_new_game_can_be_taken_back(make, move):
    (widget := shown(make)).act("enter", [move])
    game = widget.game
    widget.act("again")
    widget.act("again")
    assert widget.game != game
    (widget := shown(make)).act("back")
    assert widget.game == game


def test_previous_game_reaches_every_earlier_game():
    widget = widgets.HangmanGame(["cat", "dog"])
    for letter in "xyz":
        widget.act("again")
        widget.act("enter", [letter])
    for letter in "yxz":
        widget.act("back")
        assert widget.game.guessed == letter


def test_a_review_does_not_land_on_the_next_game():
    widget = widgets.WordleGame(seed=1)
    widget.act("enter", [widget.game.answer])
    with widget._lock:  # The review cannot end until both clicks are in.
        widget.act("review")
        widget.act("again")
    assert "gave away" not in text(widget)


def test_an_unknown_language_in_the_file_is_a_notice():
    shown(widgets.WordleHelper).act("enter", ["fuzzy"])
    games = keeping.FILE.read()
    next(iter(games.values()))["state"]["language"] = "xx"
    keep(games)
    widget = shown(widgets.WordleHelper)
    assert ("so this is a new one" in text(widget.message), widget.history) == (True, [])


def test_a_save_that_is_refused_is_made_at_the_next_chance(monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    widget = shown(widgets.WordleHelper)
    with monkeypatch.context() as patch:
        patch.setattr(folders, "replace_file", refuse)
        widget.act("enter", ["fuzzy"])
    assert "not being saved (Access is denied)" in text(widget.message)
    widget.act("typed", "c")
    assert shown(widgets.WordleHelper).history == [("fuzzy", "-----")]


def test_a_review_goes_in_the_journal_on_its_puzzles_day():
    share = "Wordle 1,234 2/6\n\n⬛⬛🟩⬛🟩\n🟩🟩🟩🟩🟩"
    widget = widgets.WordleReview(guesses="slate crane", share=share)
    widget.wait()
    widget.act("journal")
    assert wordle.Journal().games.day.tolist() == [date(2024, 11, 4)]
    journal = widgets.WordleJournal()
    journal.act("remove", "0")
    assert journal.journal.games.empty
    journal.act("undo")
    assert journal.journal.games.guesses.tolist() == ["slate crane"]


def test_a_game_in_a_browser_outlives_its_kernel():
    first = shown(widgets.WordleHelper)
    first.hints.value = "rate"
    first.act("enter", list(TRAP[0]))
    assert widgets.WordleHelper().history == []
    second = shown(widgets.WordleHelper)
    assert (second.history, second.hints.value) == ([TRAP[0]], "rate")
    second.act("enter", ["crane", "GGGGG"])
    third = shown(widgets.WordleHelper)
    assert third.history == []
    third.undo()
    assert len(third.history) == 2
    for make, move in (widgets.WordleGame, "fuzzy"), (widgets.HangmanGame, "q"):
        (widget := shown(make)).act("enter", [move])
        assert shown(make).game == widget.game


CHAT = """[09:01] Zelda: ring +44 7700 900123
[09:02] Zelda: Wordle 1,234 2/6*
⬛⬛🟩⬛🟩
🟩🟩🟩🟩🟩
Yay"""


def test_a_review_keeps_the_game_and_not_the_chat_that_it_came_in():
    widget = shown(widgets.WordleReview)
    widget.guesses.value = "slate crane"
    widget.share.value = CHAT
    assert not re.search("Zelda|7700|Yay", keeping.FILE.path.read_text("utf-8"))
    again = shown(widgets.WordleReview)
    again.wait()
    assert again.share.value == "Wordle 1234 2/6*\n\n⬛⬛🟩⬛🟩\n🟩🟩🟩🟩🟩"
    assert again.turns.guess.tolist() == ["slate", "crane"]


@pytest.mark.lengthy
@pytest.mark.parametrize("name", [x for x in widgets.__all__ if x[0].isupper()])
@pytest.mark.parametrize("chat", [CHAT, CHAT * 2, "Zelda: hello"], ids=["one", "two", "none"])
def test_no_box_of_any_widget_saves_a_chat(name, chat, tmp_path):
    widget = shown(strategy_browser if name == "StrategyBrowser" else getattr(widgets, name))
    for box in parts_of(widget):
        if isinstance(box, ipywidgets.Text | ipywidgets.Textarea):
            box.value = chat
    widget.act("enter", [f"slate crane {chat}", chat])
    widget.close()
    assert not any("zelda" in path.read_text("utf-8").lower() for path in tmp_path.rglob("*.json"))

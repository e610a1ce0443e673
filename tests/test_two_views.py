"""Two views of one game: the newest game wins, and what the player set stays set."""

import json
import os
import tempfile
import threading

import numpy as np
import pandas as pd
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from analysis import widgets, wordle
from analysis.widgets.kit import keeping
from analysis.wordle.playing.hints import HINTS
from tests.panels import marks, read_picture, shown, text, upload
from tests.screens import session_from_screen
from tests.support import ROOT

pytestmark = pytest.mark.usefixtures("home")

WORDS = ["bat", "cat", "hat", "tab", "tea", "bee"]
VIEWS = st.sampled_from([0, 1])


class TwoViews(RuleBasedStateMachine):
    """`steps` and `chosen` are what the player has made, in either view.

    A step is a list of guesses, and one that is in capitals has a doubtful first tile.
    """

    def __init__(self):
        super().__init__()
        self.home = os.environ["WORDGAME_LAB_HOME"]
        self.folder = tempfile.TemporaryDirectory()
        os.environ["WORDGAME_LAB_HOME"] = self.folder.name
        self.steps = [[]]
        self.chosen = {"hints": "count", "hard": False}
        self.views = [self.new_view(), self.new_view()]
        self.changes = 0
        self.seen = [0, 0]
        """How many of the changes each view has shown."""

    def teardown(self):
        for view in self.views:
            view.close()
        os.environ["WORDGAME_LAB_HOME"] = self.home
        self.folder.cleanup()

    def new_view(self):
        return shown(lambda: widgets.WordleHelper(words=WORDS, hints="count"))

    def rows(self, at):
        view = self.views[at]
        marked = [row for row, _ in marks(view)]
        guesses = enumerate(guess for guess, _ in view.history)
        return [guess.upper() if row in marked else guess for row, guess in guesses]

    def is_up_to_date(self, at):
        view = self.views[at]
        chosen = {"hints": view.hints.value, "hard": view.hard.value}
        return (self.rows(at), chosen) == (self.steps[-1], self.chosen)

    def move(self, at, action, value, steps):
        """A move counts only if it is made on the newest game."""
        view = self.views[at]
        was_right = self.is_up_to_date(at)
        if action == "picture":
            read_picture(view, *value)
        else:
            view.act(action, value)
        if "was not made" in view.message.html:
            assert self.seen[at] < self.changes
        else:
            assert was_right
            self.changes += steps != self.steps
            self.steps = steps
        self.seen[at] = self.changes

    @rule(at=VIEWS, word=st.sampled_from(WORDS))
    def guess(self, at, word):
        if len(self.steps[-1]) < 5:
            self.move(at, "enter", [word, "---"], [*self.steps, [*self.steps[-1], word]])

    @rule(at=VIEWS, words=st.lists(st.sampled_from(WORDS), min_size=1, max_size=3))
    def picture(self, at, words):
        *clear, doubtful = words
        if [guess.lower() for guess in self.steps[-1]] != words:
            rows = [*((word, "---") for word in clear), (doubtful, "---", 0)]
            self.move(at, "picture", rows, [*self.steps, [*clear, doubtful.upper()]])

    @rule(at=VIEWS)
    def trust(self, at):
        trusted = [guess.lower() for guess in self.steps[-1]]
        if trusted != self.steps[-1]:
            self.move(at, "trust", None, [*self.steps, trusted])

    @rule(at=VIEWS)
    def remove_the_first_row(self, at):
        if self.steps[-1]:
            self.move(at, "remove", "0", [*self.steps, self.steps[-1][1:]])

    @rule(at=VIEWS)
    def new_game(self, at):
        self.move(at, "clear", None, [*self.steps, []] if self.steps[-1] else self.steps)

    @rule(at=VIEWS)
    def undo(self, at):
        self.move(at, "undo", None, self.steps[:-1] or self.steps)

    @rule(
        at=VIEWS,
        change=st.sampled_from([("hard", True), ("hard", False)] + [("hints", x) for x in HINTS]),
    )
    def choose(self, at, change):
        name, value = change
        control = getattr(self.views[at], name)
        if control.value != value:
            control.value = self.chosen[name] = value
            self.changes += 1
            self.seen[at] = self.changes

    @rule(at=VIEWS)
    def reload(self, at):
        was_right = self.is_up_to_date(at)
        self.views[at].act("wake")
        assert was_right or "newer version" in self.views[at].message.html
        self.seen[at] = self.changes

    @rule(at=VIEWS)
    def restart(self, at):
        self.views[at].close()
        self.views[at] = self.new_view()
        self.seen[at] = self.changes

    @invariant()
    def a_view_that_was_used_last_has_every_row_and_setting(self):
        for at, view in enumerate(self.views):
            assert view.error is None
            assert self.seen[at] < self.changes or self.is_up_to_date(at)

    @invariant()
    def each_screen_gives_its_own_candidates(self):
        for view in self.views:
            copied = session_from_screen(view, {"Your words": WORDS})
            assert copied.candidates.equals(view.candidates)


TestTwoViews = TwoViews.TestCase
TestTwoViews.settings = settings(max_examples=15, stateful_step_count=20)

GAMES = [
    (widgets.WordleHelper, "enter", ["fuzzy"], ["vivid"]),
    (widgets.WordleGame, "enter", ["fuzzy"], ["vivid"]),
    (widgets.NonsurdleGame, "hint", None, None),
    (lambda: widgets.HangmanGame("wordle-answers"), "enter", ["q"], ["z"]),
]


@pytest.mark.lengthy
@pytest.mark.parametrize(("make", "action", "first", "second"), GAMES)
@pytest.mark.parametrize("woken", [False, True])
def test_an_older_view_takes_up_the_newer_game(make, action, first, second, woken):
    older = shown(make)
    older.act(action, first)
    newer = shown(make)
    newer.act(action, second)
    older.act(*(["wake"] if woken else [action, first]))
    assert "newer version" in text(older.message)
    older.hush()
    assert text(older) == text(newer) == text(shown(make))


@pytest.mark.parametrize("make", [widgets.WordleHelper, lambda: widgets.WordleGame(seed=1)])
def test_of_two_moves_at_one_moment_each_is_kept_or_turned_down(make, monkeypatch):
    one, other = shown(make), shown(make)
    rival = threading.Thread(target=other.act, args=("enter", ["vivid"]))
    saved = one.session.saved

    def let_the_other_move_first():
        if not rival.ident:
            rival.start()
            rival.join(0.5)
        return saved()

    monkeypatch.setattr(one.session, "saved", let_the_other_move_first)
    one.act("enter", ["fuzzy"])
    rival.join()
    assert "was not made" in text(other.message)
    assert text(other.board) == text(one.board) == text(shown(make).board)


def test_a_click_is_turned_down_if_the_newer_game_came_after_the_pointer_went_down():
    older, newer = shown(widgets.WordleHelper), shown(widgets.WordleHelper)
    newer.act("enter", ["fuzzy"])
    for action in "wake", "clear":
        older._receive(older.buttons, {"action": action, "version": 0}, [])
    assert (len(older.history), "was not made" in text(older.message)) == (1, True)
    older._receive(older.buttons, {"action": "clear", "version": 1}, [])
    assert older.history == []


def test_a_game_that_ended_in_another_view_is_shown_and_not_put_away():
    older, newer = (shown(lambda: widgets.WordleGame(seed=1)) for _ in range(2))
    newer.act("enter", [newer.game.answer])
    for view in older, newer:
        view.act("wake")
        assert "Solved in 1 turn" in text(view)


@pytest.mark.parametrize(("make", "action", "move", "_"), GAMES)
def test_a_move_is_serialised_once(make, action, move, _, monkeypatch):
    widget = shown(make)
    calls = []
    saved = widget.session.saved
    monkeypatch.setattr(widget.session, "saved", lambda: calls.append(1) or saved())
    widget.act(action, move)
    widget.wait()
    assert len(calls) == 1


def solver():
    return widgets.HangmanSolver("wordle-answers", board="c____")


def test_a_change_in_an_older_panel_keeps_the_newer_ones_other_boxes():
    older, newer = shown(solver), shown(solver)
    newer.wrong.value = "xyz"
    older.board.value = "b____"
    assert [(x.board.value, x.wrong.value) for x in (older, shown(solver))] == [
        ("b____", "xyz")
    ] * 2


def test_a_reworded_label_keeps_its_value():
    shown(solver).wrong.value = "xyz"
    reworded = solver()
    reworded.wrong.description = "Misses"
    reworded.act("wake")
    assert reworded.wrong.value == "xyz"


def test_controls_that_were_kept_under_their_labels_resume():
    keeping.FILE.path.parent.mkdir()
    keeping.FILE.path.write_bytes((ROOT / "tests/widgets_at_ca3839c.json").read_bytes())
    widget = shown(solver)
    assert (widget.source.menu.value, widget.wrong.value) == ("en", "xyz")
    panel = widgets.FilterPanel("wordle-answers")
    panel.boxes["keep_letters"].value = "q"
    panel.act("wake")
    assert (panel.boxes["ditch_pattern"].value, panel.length.value) == ("s$", 0)
    helper = widgets.WordleHelper()
    helper.source.menu.value = "ru"
    helper.act("wake")
    assert helper.session.hints == "rate"


@pytest.mark.parametrize(
    ("make", "box"),
    [(solver, "board"), (lambda: widgets.SquareSolver("no on", ["no", "on"]), "letters")],
)
def test_there_is_a_way_back_to_the_cells_example_and_forth_again(make, box):
    example = getattr(make(), box).value
    widget = shown(make)
    assert "Back to" not in text(widget)
    getattr(widget, box).value = "abba"
    widget = shown(make)
    for label, value in ("Back to the cell's example", example), ("Back to your input", "abba"):
        assert label in text(widget)
        widget.act("example")
        widget = shown(make)
        assert getattr(widget, box).value == value


def test_an_input_that_the_example_replaced_outlives_later_ones():
    widget = shown(solver)
    for board in "b____", "d____":
        widget.board.value = board
        widget.act("example")
    widget.wrong.value = "x"
    for board in "d____", "b____", "c____":
        widget.act("example", "input")
        assert widget.board.value == board


def test_the_only_word_that_fits_is_brought_back_in_one_press():
    helper = widgets.WordleHelper()
    helper.act("strike", "otter")
    helper.act("enter", ["other gg-gg"])
    assert "the only word that fits, OTTER, was struck out" in text(helper.message)
    assert 'data-action="restore" data-value="otter"' in helper.advice.html
    helper.act("restore", "otter")
    assert helper.candidates.word.tolist() == ["otter"]


@pytest.mark.lengthy
def test_hangman_on_an_upload_goes_on_at_its_length():
    content = b"cloud\nexample\nmonster"
    upload(widget := shown(widgets.HangmanGame), "mine.txt", content)
    widget.length.value = 7
    widget.act("enter", ["q"])
    shown(widgets.HangmanGame)
    upload(again := shown(widgets.HangmanGame), "mine.txt", content)
    assert (again.length.value, again.game) == (7, widget.game)


def test_a_puzzle_keeps_its_size_and_its_theme():
    def make():
        return widgets.SquareSolver("no on")

    widget = shown(make)
    widget.size.value = 3
    widget.source.menu.value = "en"
    assert (widget.size.value, shown(make).size.value) == (3, 3)
    widget.theme.value = "Priya"
    widget.act("make")
    widget.wait()
    widget.theme.value = ""
    for view in widget, shown(make):
        view.act("solve")
        assert "Solution 1" in text(view)


@pytest.mark.parametrize("past", [pd.DataFrame({"word": ["crane"], "freq": [1]}), "crane", None])
def test_a_sessions_settings_are_read_as_its_constructor_reads_them(past):
    session = wordle.Session()
    try:
        expected = wordle.Session(past=past).past
    except ValueError as error:
        with pytest.raises(ValueError, match=str(error)[:20]):
            session.past = past
    else:
        session.past = past
        assert session.past == expected == ["crane"]
    session.switch_shape(np.int64(6), 1)
    session.hard = np.True_
    assert json.loads(json.dumps(session.saved()))["length"] == 6


def test_a_language_that_comes_with_a_list_spells_it_and_its_saved_game_goes_on():
    words = ["élève", "école", "table"]
    shown(lambda: widgets.WordleHelper(words=words)).act("enter", ["fuzzy"])
    helper = shown(lambda: widgets.WordleHelper("fr", words=words))
    assert (len(helper.history), helper.candidates.word.tolist()) == (
        1,
        ["eleve", "ecole", "table"],
    )

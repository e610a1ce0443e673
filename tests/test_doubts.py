"""A screenshot's doubtful tiles in the notebook's helper."""

import json

import pytest

from analysis import widgets
from analysis.widgets.kit import keeping
from tests.panels import helper, marks, page, read_picture, shown, text

pytestmark = pytest.mark.usefixtures("home")

MISREAD = ("slant", "--Y--"), ("cheer", "Y---Y", 1, 3)


@pytest.fixture
def widget():
    widget = shown(widgets.WordleHelper)
    read_picture(widget, *MISREAD)
    return widget


def test_marks_move_with_their_row(widget):
    widget.act("remove", "0")
    assert marks(widget) == [(0, 1), (0, 3)]
    widget.act("undo")
    widget.act("strike", "slant")
    assert marks(widget) == [(0, 1), (0, 3)]


@pytest.mark.parametrize(
    "move",
    [
        lambda widget: widget.act("clear"),
        lambda widget: widget.act("trust"),
        lambda widget: widget.act("remove", "1"),
        lambda widget: read_picture(widget, ("fuzzy", "-----")),
    ],
)
def test_undo_brings_the_marks_back_even_after_a_restart(widget, move):
    move(widget)
    assert marks(widget) == []
    widget = shown(widgets.WordleHelper)
    widget.act("undo")
    assert marks(widget) == [(1, 1), (1, 3)]


def test_the_same_rows_typed_in_the_next_game_have_no_marks(widget):
    widget.act("clear")
    for guess in "slant", "cheer":
        widget.act("enter", [guess])
    assert marks(widget) == []


def test_a_letter_settles_its_own_tile_alone(widget):
    widget.act("colour", "1 1")
    widget.act("typed", "r")
    assert (widget.history[1], marks(widget)) == (("creer", "Y---Y"), [(1, 3)])


@pytest.mark.parametrize("clicks", [2, 3])
def test_typing_after_a_change_of_colour_starts_a_guess(widget, clicks):
    for _ in range(clicks):
        widget.act("colour", "1 1")
    widget.act("typed", "c")
    widget.act("enter", ["candy"])
    colours = f"Y{'YG'[clicks - 2]}--Y"
    assert (widget.history[1], widget.history[2][0]) == (("cheer", colours), "candy")


def test_the_letter_can_still_be_changed_after_the_colour(widget):
    for action in "colour", "colour", "letter":
        widget.act(action, "1 1")
    widget.act("typed", "r")
    assert widget.history[1] == ("creer", "YY--Y")


@pytest.mark.parametrize("hints", ["count", "rate", "letter", "all"])
def test_a_picture_of_a_lost_game_is_reviewed_unasked_only_when_every_hint_is_wanted(hints):
    widget = helper(hints=hints)
    read_picture(widget, *[(f"{letter}ight", "-GGGG") for letter in "flmnrs"])
    widget.wait()
    assert ("wg-review" in page(widget)) == (hints == "all")
    assert "Review" in text(widget)


def test_doubts_that_were_kept_beside_the_games_open_with_their_marks(widget):
    file = json.loads(keeping.FILE.path.read_bytes())
    (state,) = [entry["state"] for entry in file["games"].values()]
    (game,) = state["games"].values()
    del game["done"][-1]["doubts"]
    state["doubts"] = [[1, "cheer", [1, 3]]]
    keeping.FILE.path.write_text(json.dumps(file))
    widget = shown(widgets.WordleHelper)
    assert marks(widget) == [(1, 1), (1, 3)]
    widget.act("trust")
    assert marks(shown(widgets.WordleHelper)) == []


@pytest.mark.parametrize(("action", "value"), [("colour", "0 2"), ("edit", "0")])
def test_a_click_on_a_row_that_has_just_gone_does_nothing(widget, action, value):
    widget.act("clear")
    widget.act(action, value)
    assert (widget.error, text(widget.message)) == (None, "")

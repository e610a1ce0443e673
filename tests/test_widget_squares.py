"""The widget that solves and makes word squares."""

import re

import pytest

from analysis import widgets
from analysis.widgets.kit import keeping
from tests.panels import shown, text

pytestmark = pytest.mark.usefixtures("home")


def test_squares_are_stepped_through_and_made():
    widget = widgets.SquareSolver("no on", ["no", "on"])
    widget.act("solve")
    assert "NOONPreviousSolution 1 of 2" in text(widget)
    widget.act("step", "1")
    assert "ONNOPreviousSolution 2 of 2N" in text(widget)
    widget.size.value = 2
    widget.act("make")
    assert "more than one square" in text(widget)
    widget.letters.value = "abc"
    widget.act("solve")
    assert "3 letters" in text(widget.message)


def test_a_failed_square_names_its_cause():
    widget = widgets.SquareSolver("aaaceegtt", "en", first_rows=["ate"])
    widget.act("solve")
    assert (widget.size.value, "fixed rows are the cause" in text(widget)) == (3, True)
    widget.rows.value, widget.depth.value = "", 1
    widget.act("solve")
    widget.wait()
    assert len(widget.solutions[0]) == 1


def test_a_made_puzzle_with_an_unlisted_theme_is_solved():
    widget = widgets.SquareSolver(words="en")
    widget.theme.value = "Priya"
    for action in "make", "solve":
        widget.act(action)
        widget.wait()
    assert any("priya" in square for square in widget.solutions)


def test_the_squares_widget_tells_the_truth_about_rows_sizes_and_themes():
    widget = widgets.SquareSolver("aaaceegtt", "en")
    widget.depth.value = 1
    widget.act("solve")
    assert re.search("Partial square 1 .*Letters left: . . . .[A-Z]", text(widget))
    widget.size.value = 9
    widget.act("make")
    widget.act("stop")
    assert widget.size.value == 3
    for theme, cause in ("encyclopaedia", "13 letters"), ("кот", "keyboard layout"):
        widget.theme.value = theme
        widget.act("make")
        assert cause in text(widget.message)


def test_a_typed_bag_comes_back_after_puzzles_and_a_restart():
    def make():
        return widgets.SquareSolver("", "en")

    widget = shown(make)
    widget.letters.value = "aaaceegtt"
    widget.rows.value = "cat"
    for _ in range(2):
        widget.act("make")
        widget.wait()
    widget = shown(make)
    assert "Bring back your letters" in text(widget)
    widget.act("own")
    assert (widget.letters.value, widget.rows.value) == ("aaaceegtt", "cat")


def test_a_message_that_a_puzzle_replaces_is_not_stored():
    widget = shown(lambda: widgets.SquareSolver("", "en"))
    widget.letters.value = "[25/11 09:01] Sam: dinner at eight"
    widget.act("make")
    widget.wait()
    assert "dinner" not in keeping.FILE.path.read_text("utf-8")


def make_a_puzzle(widget):
    widget.act("make")
    widget.wait()


def test_no_bag_is_lost_to_a_new_puzzle():
    widget = widgets.SquareSolver("aaaceegtt", "en")
    make_a_puzzle(widget)
    widget.letters.value = rearranged = widget.letters.value[::-1].lower()
    make_a_puzzle(widget)
    widget.letters.value = "no on"
    make_a_puzzle(widget)
    for typed in "no on", "aaaceegtt", "no on":
        widget.act("own")
        assert widget.letters.value == typed
    widget.act("puzzle")
    assert widget.letters.value == rearranged


def test_a_save_with_one_replaced_bag_and_its_theme_opens_whole():
    widget = widgets.SquareSolver("", ["no"])
    replaced = {"letters": "aaaceegtt", "rows": "cat", "puzzle": "X Y\nY X"}
    values = {"letters": "X Y\nY X"}
    widget.resume({"values": values, "themed": ["xy", "xyyx"], "replaced": replaced}, 0)
    widget.act("solve")
    assert "The theme XY counts as a word" in text(widget)
    widget.act("own")
    assert (widget.letters.value, widget.rows.value) == ("aaaceegtt", "cat")


def test_a_chosen_size_stays_while_the_letters_keep_theirs():
    widget = widgets.SquareSolver("no on", ["no", "on"])
    widget.size.value = 6
    widget.letters.value = "n o o n"
    assert widget.size.value == 6
    widget.letters.value = "aaaceegtt"
    assert widget.size.value == 3

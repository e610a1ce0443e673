"""A hurried player in real JupyterLab: no keystroke, click or game is lost or doubled."""

import pytest

from analysis import wordle
from tests.drawn_boards import COVERED, RUSSIAN, as_file, draw, give, rows_of
from tests.lab import open_lab
from tests.lab_input import click, double_click, enter, expect, rows, tile

pytestmark = pytest.mark.slow
HELPER = "widgets.WordleHelper()"
TWO_ROWS = "widgets.WordleHelper(history=[('slate', '--G-G'), ('crane', '-GG-G')])"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with open_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture(params=[0, 400], ids=["prompt", "delayed"])
def lab(server, request):
    server.delay_replies(request.param)
    yield server
    server.delay_replies(0)


def settle(lab, widget, word="fuzzy"):
    """Replies come in order, so all earlier input has had its effect when this row shows."""
    enter(widget, word)
    expect(rows(widget).last).to_contain_text(word.upper())


def test_letters_go_to_the_guess_wherever_the_focus_is(lab):
    widget = lab.show("widgets.WordleHelper(history=[('slate', '--G-G')])")
    click(widget, "Settings")
    touches = {
        "crane": widget.get_by_label("Hard mode").click,
        "ddddd": widget.get_by_label("Colours", exact=True).focus,
        "ghost": widget.get_by_label("Words", exact=True).focus,
        "xerox": widget.locator(".wg-side").first.click,
    }
    for word, touch in touches.items():
        touch()
        lab.page.keyboard.type(f"{word}\n")
        expect(rows(widget).last).to_contain_text(word.upper())
    assert (rows(widget).count(), lab.cell()) == (5, "code")


def test_two_rows_by_keyboard_alone(lab):
    widget = lab.show(HELPER)
    widget.get_by_label("Guess", exact=True).focus()
    for guess, colours in ("caret", "--ygy"), ("tower", "yy-gg"):
        lab.page.keyboard.type(f"{guess} {colours}\n")
    expect(tile(widget, 1, 4, "G")).to_be_visible()
    expect(widget.get_by_label("Guess", exact=True)).to_be_focused()
    for name, left in ("Undo", 1), ("Redo", 2):
        click(widget, name)
        expect(rows(widget)).to_have_count(left)


def test_quick_clicks_on_tiles_all_count(lab):
    widget = lab.show("widgets.WordleHelper(history=[('crane', '-----')])")
    for position in range(5):
        widget.locator(f'[data-value="0 {position}"]').dblclick(delay=25)
    expect(widget).to_contain_text("Solved in 1 turn")


@pytest.mark.parametrize("gap", [0, 450])
def test_a_double_click_is_one_action(lab, gap):
    widget = lab.show(TWO_ROWS)
    double_click(lab, widget.get_by_label("Remove row 1"), gap)
    settle(lab, widget)
    assert rows(widget).count() == 2

    widget = lab.show("widgets.WordleGame(seed=1)")
    widget.get_by_label("Guess", exact=True).fill("qu")
    double_click(lab, widget.locator(".wg-chip").first, gap)
    settle(lab, widget)
    assert rows(widget).count() == 2

    solved = "wordle.solve_optimal(w := ['bat', 'cat', 'hat', 'mat'], w)"
    widget = lab.show(f"from analysis import wordle\nwidgets.StrategyBrowser({solved})")
    double_click(lab, widget.locator('[data-value="-GG"]'), gap)
    enter(widget, "ggg", "Row colours")
    expect(widget).to_contain_text("Solved in 2 turns")


def test_a_row_is_repaired_after_a_click_on_its_tile(lab):
    widget = lab.show(TWO_ROWS)
    widget.get_by_label("Edit row 1").click()
    expect(widget.get_by_label("Guess", exact=True)).to_have_value("slate")
    tile(widget, 0, 0, "-").click()
    lab.page.keyboard.press("Enter")
    settle(lab, widget)
    assert (rows(widget).count(), tile(widget, 0, 0, "Y").count()) == (3, 1)


def test_enter_solves_a_square_and_the_focus_stays_on_next(lab):
    widget = lab.show("widgets.SquareSolver('no on', ['no', 'on'])")
    widget.get_by_label("Fixed first rows").press_sequentially("on\n")
    expect(widget).to_contain_text("ONNOPreviousSolution 1 of 1")
    widget.get_by_label("Fixed first rows").fill("")
    widget.get_by_label("Fixed first rows").press("Enter")
    expect(widget).to_contain_text("Solution 1 of 2")
    (following := widget.get_by_role("button", name="Next")).press("Enter")
    expect(widget).to_contain_text("Solution 2 of 2")
    expect(following).to_be_focused()


def test_a_pasted_game_is_reviewed_and_kept(server):
    widget = server.show("widgets.WordleReview()")
    widget.get_by_label("Share text").fill("Wordle 1,234 2/6\n\n⬛⬛🟩⬛🟩\n🟩🟩🟩🟩🟩")
    widget.get_by_label("Your guesses").press_sequentially("slate crane\n")
    expect(widget).to_contain_text("You gave away")
    click(widget, "Add to journal")
    expect(widget).to_contain_text("Added to your journal")
    widget = server.show("widgets.WordleJournal()")
    widget.get_by_label("Share texts").fill("Wordle 7 1/6\n🟩🟩🟩🟩🟩\nWordle 8 1/6\n🟩🟩🟩🟩🟩")
    click(widget, "Add them")
    expect(widget).to_contain_text("3 games")


def test_a_progress_bar_leaves_no_widget_in_the_notebook(server):
    server.run(
        "import time\nfrom analysis.plumbing.progress import reporting\n"
        "with reporting(True, 'Waiting') as report:\n"
        "    for n in range(30): time.sleep(0.1); report(n, 30)\n"
        "print('finished')"
    )
    server.page.locator(".widget-hprogress").wait_for()
    expect(server.page.locator(".jp-OutputArea")).to_contain_text("finished")
    saved = server.page.evaluate("jupyterapp.shell.currentWidget.model.toString()")
    assert "widget-view" not in saved


def test_a_widget_without_its_kernel_says_so_and_its_game_comes_back(server):
    widget = server.show(HELPER)
    settle(server, widget)
    server.restart_kernel()
    enter(widget, "crane")
    expect(widget.get_by_role("alert")).to_contain_text("run this cell again")
    expect(rows(server.show(HELPER, afresh=False))).to_contain_text("FUZZY")


def test_quordle_takes_a_guess_once_and_keeps_every_boards_colours(lab):
    widget = lab.show("widgets.WordleHelper(boards=4)")
    enter(widget, "slant")
    tiles = widget.locator(".wg-boards button.wg-tile")
    for at in 0, 7, 7, 19:
        tiles.nth(at).click()
    enter(widget, "fuzzy")
    expect(tiles).to_have_count(40)
    colours = "".join(tiles.evaluate_all("tiles => tiles.map(tile => tile.dataset.colour)"))
    assert [colours[at : at + 5] for at in range(0, 40, 10)] == ["Y----", "--G--", "-----", "----Y"]
    widget.get_by_text("Compare these guesses").click()
    expect(widget.get_by_text("solves a board", exact=True)).to_be_visible()


def test_the_helper_reads_a_picture_that_is_pasted_chosen_or_dropped(lab):
    widget = lab.show("widgets.WordleHelper(history=[('fuzzy', '-----')])")
    tiles = widget.locator("button.wg-tile")
    give(lab.page, COVERED, "paste")
    widget.locator('[data-doubtful][data-value="0 2"]').click()
    expect(widget).to_contain_text("Type this tile's letter")
    lab.page.keyboard.type("o")
    expect(tiles).to_have_text([*"CRONESLOTHRIGHT"])
    expect(widget.locator("[data-doubtful]")).to_have_count(2)
    expect(widget.get_by_label("Guess", exact=True)).to_have_value("")
    for _ in range(2):
        widget.get_by_role("button", name="Undo").press("Enter")
    expect(tiles).to_have_text([*"FUZZY"])
    give(lab.page, b"not a picture")
    expect(widget.get_by_role("alert")).to_contain_text("damaged")
    give(lab.page, as_file(draw(rows_of(["crane", "fight"], "fight"))), "drop")
    expect(widget).to_contain_text("You took 2 turns on FIGHT")
    give(lab.page, RUSSIAN)
    widget.get_by_role("button", name="Read it in Russian").click()
    expect(tiles).to_have_text([*"ОКЕАНСЛИВА"])
    assert lab.cell() == "code"


def test_escape_cancels_the_editing_of_a_row(lab):
    widget = lab.show(TWO_ROWS)
    widget.get_by_label("Edit row 1").click()
    expect(widget.get_by_label("Guess", exact=True)).to_have_value("slate")
    lab.page.keyboard.press("Escape")
    expect(widget.get_by_label("Guess", exact=True)).to_have_value("")
    settle(lab, widget)
    assert rows(widget).count() == 3


def test_escape_counts_before_the_kernel_has_drawn_what_it_cancels(lab):
    widget = lab.show(TWO_ROWS)
    widget.get_by_label("Edit row 1").click()
    lab.page.keyboard.press("Escape")
    settle(lab, widget)
    assert rows(widget).count() == 3


@pytest.mark.parametrize(
    ("keys", "last_reply", "left"),
    [
        ([*"fuzzy"], "Cancel", "fuzzy"),
        (["Escape", *"fuzzy"], "FUZZY is", "fuzzy"),
        ([*"fuzzy", "Enter"], "(FUZZY) clash", ""),
    ],
)
def test_a_late_reply_leaves_what_was_typed_meanwhile(server, keys, last_reply, left):
    widget = server.show(TWO_ROWS)
    with server.holding_replies():
        widget.get_by_label("Edit row 2").click()
        for key in keys:
            server.page.keyboard.press(key)
    expect(widget).to_contain_text(last_reply)
    expect(widget.get_by_label("Guess", exact=True)).to_have_value(left)


@pytest.mark.parametrize("ending", ["Cancel", "New game"])
def test_the_old_word_leaves_the_box_when_its_correction_ends(server, ending):
    widget = server.show(TWO_ROWS)
    widget.get_by_label("Edit row 2").click()
    expect(widget).to_contain_text("Cancel")
    server.page.keyboard.type("crate")
    expect(widget.get_by_label("Guess", exact=True)).to_have_value("crate")
    with server.holding_replies():
        click(widget, ending)
        server.page.keyboard.type("fuzzy")
    expect(widget.get_by_label("Guess", exact=True)).to_have_value("fuzzy")


@pytest.mark.parametrize(
    "keys",
    [
        ["Control+Enter", "Control+Enter", *"horde", "Enter"],
        [*"horde", "Control+Enter", "Enter"],
    ],
    ids=["two reruns", "Enter first"],
)
def test_a_guess_that_is_typed_across_a_rerun_is_entered(server, keys):
    widget = server.show(HELPER)
    source = server.sources()
    widget.get_by_label("Guess", exact=True).focus()
    with server.holding_replies():
        for key in keys:
            server.page.keyboard.press(key)
    expect(rows(widget)).to_contain_text("HORDE")
    assert (server.cell(), server.sources()) == ("code", source)


def test_enter_beside_the_widget_enters_the_guess_that_is_waiting(server):
    widget = server.show(HELPER)
    widget.get_by_label("Guess", exact=True).fill("horde")
    server.page.locator(".jp-Cell").first.focus()
    server.page.keyboard.press("Enter")
    expect(rows(widget)).to_contain_text("HORDE")


@pytest.fixture
def with_one_cell_afterwards(server):
    yield
    for _ in server.sources()[1:]:
        server.page.evaluate("jupyterapp.shell.currentWidget.model.sharedModel.deleteCell(1)")


@pytest.mark.usefixtures("with_one_cell_afterwards")
@pytest.mark.parametrize(("rerun", "added"), [("Control+Enter", []), ("Shift+Enter", [""])])
def test_typing_across_a_rerun_of_a_form_goes_on_in_its_box(server, rerun, added):
    widget = server.show("widgets.WordleReview()")
    guesses = widget.get_by_label("Your guesses")
    widget.get_by_label("Share text").fill("store")
    guesses.fill("crane")
    guesses.press("Enter")
    expect(widget).to_contain_text("My next guess was STORE")
    with server.holding_replies():
        server.page.keyboard.press(rerun)
        for key in "Tab", "ArrowDown", "Control+a":
            server.page.keyboard.press(key)
        server.page.keyboard.type(" sto")
    expect(guesses).to_have_value("crane sto")
    server.page.keyboard.type("re\n")
    expect(widget).to_contain_text("Add to journal")
    assert set(server.cell().split(",")) == {"code"}
    assert server.sources()[1:] == added


@pytest.mark.usefixtures("with_one_cell_afterwards")
def test_a_form_that_is_run_from_its_code_holds_no_keys(server):
    server.show("widgets.WordleReview()")
    server.page.locator(".jp-Cell .cm-content").first.click()
    with server.holding_replies():
        server.page.keyboard.press("Shift+Enter")
        expect(server.page.locator(".jp-Cell .cm-content").nth(1)).to_be_focused()
        server.page.keyboard.type("print")
    expect(server.page.locator(".jp-Cell .cm-content").nth(1)).to_have_text("print")


def test_on_screen_keys_replace_the_word_that_is_being_corrected(server):
    widget = server.show(TWO_ROWS)
    widget.get_by_label("Edit row 2").click()
    expect(widget).to_contain_text("Cancel")
    for key in "br":
        widget.locator(f'[data-key="{key}"]').click()
    expect(widget.get_by_label("Guess", exact=True)).to_have_value("br")


def test_a_refused_guess_is_retyped_in_front_of_its_colours(server):
    widget = server.show(TWO_ROWS)
    widget.get_by_label("Guess", exact=True).focus()
    with server.holding_replies():
        server.page.keyboard.type("brav\n-gg-g\n")
    expect(widget).to_contain_text("BRAV was not entered")
    server.page.keyboard.type("brave")
    expect(widget.get_by_label("Guess", exact=True)).to_have_value("brave -gg-g")


def test_the_focus_goes_to_the_guess_when_an_action_no_longer_applies(lab):
    widget = lab.show(TWO_ROWS)
    widget.get_by_role("button", name="New game").press("Enter")
    expect(widget.get_by_role("button", name="New game")).to_be_hidden()
    expect(widget.get_by_label("Guess", exact=True)).to_be_focused()


def test_each_of_three_unhurried_clicks_on_undo_counts(server):
    widget = server.show(HELPER)
    for word in "fuzzy", "vivid", "jumbo", "queue":
        settle(server, widget, word)
    box = widget.get_by_role("button", name="Undo").bounding_box()
    server.page.mouse.move(box["x"] + 10, box["y"] + 10)
    for count in 1, 2, 3:
        server.page.mouse.down(click_count=count)
        server.page.mouse.up(click_count=count)
        server.page.wait_for_timeout(400)
    settle(server, widget, "mamma")
    assert rows(widget).count() == 2


@pytest.mark.parametrize("code", [HELPER, "widgets.HangmanSolver(['cat'])"])
def test_ctrl_s_saves_the_notebook_from_inside_a_widget(server, code):
    box = server.show(code).locator("[data-entry], input[type=text]").first
    box.focus()
    is_changed = "jupyterapp.shell.currentWidget.model.dirty"
    server.page.evaluate(f"{is_changed} = true")
    server.page.keyboard.press("Control+s")
    server.page.wait_for_function(f"!{is_changed}", timeout=20_000)  # Sooner than an autosave.
    expect(box).to_be_focused()


def test_a_day_that_was_just_typed_counts_at_the_next_click(server):
    widget = server.show("widgets.WordleReview(guesses='moist', share='moist')")
    expect(widget.get_by_role("button", name="Add to journal")).to_be_visible()
    widget.get_by_label("Day of the game").press_sequentially("01202026")
    click(widget, "Add to journal")
    expect(widget).to_contain_text("as the game of 2026-01-20")
    wordle.Journal().remove(wordle.Journal().games.answer.tolist().index("moist"))
    widget.get_by_label("Day of the game").press("Backspace")
    click(widget, "Add to journal")
    expect(widget).to_contain_text("Set the day of the game first")

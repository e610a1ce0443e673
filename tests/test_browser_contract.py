"""What every widget promises, in real JupyterLab. A new widget is tested by being exported."""

import re
import time
from itertools import product

import pytest

from analysis import widgets
from analysis.widgets.kit import keeping
from tests.lab import open_lab
from tests.lab_input import double_click, expect, rows
from tools.harness.jupyter import KERNEL_IS_IDLE, PATIENCE

pytestmark = pytest.mark.slow

NAMES = [name for name in widgets.__all__ if name[0].isupper()]
ARGUMENTS = {
    "StrategyBrowser": "wordle.solve_optimal(w := ['bat', 'cat', 'hat', 'mat'], w)",
    "HangmanSolver": "'wordle-answers'",
    "HangmanGame": "'wordle-answers'",
    "HangmanExplorer": "'wordle-answers'",
    "FilterPanel": "'wordle-answers'",
    "LetterExplorer": "'wordle-answers'",
    "SquareSolver": "'no on', ['no', 'on']",
    "WordInventor": "words=['bat', 'bad', 'cat', 'tab', 'abba']",
}
"""Where a widget needs some, or is much quicker with them."""
MOVES = {
    "WordleHelper": "fuzzy\n",
    "WordleGame": "fuzzy\n",
    "HangmanGame": "q",
    "StrategyBrowser": "-gg\n",
}
"""Typed into the entry box. Any other widget has its last menu changed."""
KEEPS_NO_GAME = {"WordleJournal", "ChatReader"}
STILL_WORKING = re.compile("(?<!list)(?<!answers)(?<!chat)(?<!Choose)(?<!text)…\n")
PYTHONS_WORDS = re.compile(r"Error|Traceback|fault of ours|`|\['|\w\(\) ")
RECORD_ACTIONS = """
from analysis.widgets.kit.panel import Panel
acted, act = [], getattr(Panel, "plain_act", Panel.act)
Panel.plain_act = act
def counting(self, action, value=None):
    if action not in ("typed", "wake"):
        acted.append(action)
    self.heading.show(f"{len(acted)} actions")
    act(self, action, value)
Panel.act = counting
"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with open_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


def code(name):
    return f"from analysis import wordle\nwidgets.{name}({ARGUMENTS.get(name, '')})"


def settled(widget):
    """Its text and its controls' values, once they have stopped changing."""
    read = """root => [root.innerText, ...[...root.querySelectorAll("select, input, textarea")]
        .map(box => box.type === "checkbox" ? box.checked : box.value)].join("|")"""
    earlier, now = None, widget.evaluate(read)
    deadline = time.monotonic() + PATIENCE / 1000
    while now != earlier or STILL_WORKING.search(now):
        assert time.monotonic() < deadline, now
        widget.page.wait_for_timeout(400)
        widget.page.wait_for_function(KERNEL_IS_IDLE)  # An export changes nothing while it runs.
        earlier, now = now, widget.evaluate(read)
    assert not PYTHONS_WORDS.search(now)
    return now


def make_a_move(widget, name):
    if name in MOVES:
        widget.locator("[data-entry]").first.press_sequentially(MOVES[name])
        if MOVES[name] == "fuzzy\n":
            # A kernel's first row can take longer than `settled` waits for a change.
            expect(rows(widget)).not_to_have_count(0)
    elif name == "NonsurdleGame":
        widget.get_by_role("button", name="Hint").click()
    else:
        menu = widget.locator("select:visible:enabled").last
        menu.select_option(index=menu.evaluate("menu => (menu.selectedIndex === 2 ? 1 : 2)"))


def places(widget):
    """Where each key, menu and box is. A key may change its colour, but not its place."""
    return widget.locator(":is([data-key], select, textarea, [data-entry]):visible").evaluate_all(
        """all => all.map(each => {
            const [own, frame] = [each, each.closest(".wg")].map(x => x.getBoundingClientRect());
            return [Math.round(own.x - frame.x), Math.round(own.y - frame.y)];
        })"""
    )


@pytest.mark.parametrize("name", NAMES)
def test_keys_stay_in_the_widget(lab, name):
    widget = lab.show(code(name))
    settled(widget)
    source = lab.sources()
    kinds = "select", "input[type=checkbox]", "input[type=text]", "textarea", "summary", "button"
    for kind in *kinds, "[type=file]", "[data-entry]":
        for control in widget.locator(f"{kind}:visible:not([disabled])").all()[-1:]:
            control.focus()
            for key in *"mxdda", "1", "Escape", "Shift+M":
                lab.page.keyboard.press(key)
        if kind in ("input[type=text]", "textarea"):
            settled(widget)  # What was typed may take buttons away.
    widget.locator("h3").click()
    lab.page.keyboard.type("ddxm")
    settled(widget)
    assert (lab.cell(), lab.sources()) == ("code", source)


@pytest.mark.parametrize("name", NAMES)
def test_a_double_click_acts_once_and_nothing_moves(lab, name):
    widget = lab.show(RECORD_ACTIONS + code(name), ready="[data-lm-suppress-shortcuts] .wg-pane")
    try:
        make_a_move(widget, name)
        settled(widget)
        before = places(widget)
        targets = (
            "button.wg-button:visible:not([aria-disabled], [data-action=run], [data-repeats]), "
            "[data-key=Enter]"
        )
        if name == "HangmanGame":
            targets += ", [data-key=z]"
        clicked = set()
        while fresh := set(widget.locator(targets).all_inner_texts()) - clicked:
            clicked.add(label := min(fresh))
            actions = int(widget.inner_text().split()[0])
            double_click(lab, widget.locator(targets).filter(has_text=label).first, 450, last=200)
            settled(widget)
            assert int(widget.inner_text().split()[0]) == actions + 1, label
            if label == "Settings":  # It makes room for them, and must give that back.
                widget.get_by_role("button", name=label).press("Enter")
                settled(widget)
            assert places(widget) == before, label
    finally:
        lab.show("Panel.act = Panel.plain_act\nwidgets.WordleJournal()")


def test_no_game_is_lost_by_a_rerun_or_a_restart(lab):
    keeping.FILE.path.unlink(missing_ok=True)
    seen = {}
    for name in sorted(set(NAMES) - KEEPS_NO_GAME):
        widget = lab.show(code(name), afresh=False)
        fresh = settled(widget)
        make_a_move(widget, name)
        seen[name] = settled(widget)
        assert seen[name] != fresh, name
        assert settled(lab.show(code(name), afresh=False)) == seen[name], name
    lab.restart_kernel()
    for name in seen:
        assert settled(lab.show(code(name), afresh=False)) == seen[name], name


@pytest.mark.parametrize("name", sorted(set(NAMES) - KEEPS_NO_GAME))
def test_a_rerun_then_a_move_then_a_reload_shows_the_newer_game(lab, name):
    def without_the_message(widget):
        return settled(widget).replace(widget.locator(".wg-slot").inner_text(), "").split()

    settled(lab.show(code(name)))
    lab.page.evaluate("jupyterapp.commands.execute('docmanager:save').then(() => 0)")
    # Lab must not save the newer widget in the meantime.
    lab.page.evaluate("jupyterapp.shell.currentWidget.context.save = async () => {}; 0")
    widget = lab.show(code(name), afresh=False)
    settled(widget)
    make_a_move(widget, name)
    seen = without_the_message(widget)
    lab.page.reload()
    expect(widget.get_by_role("status").first).to_contain_text("newer version")
    assert without_the_message(widget) == seen


def test_a_widget_that_jupyter_gave_up_on_too_soon_is_drawn(lab):
    lab.show("widgets.WordleGame()")
    lab.page.evaluate(
        """async () => {
            const [cell] = jupyterapp.shell.currentWidget.content.widgets;
            const manager = await cell.outputArea.widgets[0].widgets[1]._manager.promise;
            manager.get_model = async (id) => {
                const isTheWhole = JSON.stringify(cell.model.outputs.toJSON()).includes(id);
                if (!isTheWhole) return manager._models[id];
                delete manager.get_model;
                window.gaveUp = true;
                throw Error("widget model not found");
            };
        }"""
    )
    widget = lab.show("widgets.WordleHelper()")
    assert lab.page.evaluate("window.gaveUp")
    make_a_move(widget, "WordleHelper")
    expect(rows(widget).first).to_contain_text("FUZZY")


def test_a_guess_that_a_dead_kernel_never_took_is_still_in_the_box(lab):
    widget = lab.show("widgets.WordleHelper()")
    widget.get_by_label("Guess", exact=True).focus()
    lab.restart_kernel()
    lab.page.keyboard.type("muddy\n")
    expect(widget.get_by_role("alert")).to_contain_text("Shift+Enter")
    lab.page.keyboard.press("Shift+Enter")
    expect(widget.get_by_role("alert")).to_have_count(0)
    expect(widget.get_by_label("Guess", exact=True)).to_have_value("muddy")
    lab.page.keyboard.press("Enter")
    expect(rows(widget)).to_have_count(1)
    lab.page.evaluate("jupyterapp.shell.currentWidget.model.sharedModel.deleteCell(1)")


def test_the_words_never_flash_up_at_a_lower_hint_level(lab):
    widget = lab.show("widgets.WordleHelper()")
    widget.get_by_role("button", name="Settings").click()
    widget.get_by_label("Hints").select_option("Words left")
    settled(widget)
    lab.page.evaluate("""() => {
        window.flashed = false;
        new MutationObserver(() => (flashed ||= Boolean(document.querySelector(".wg-chip"))))
            .observe(document.body, { subtree: true, childList: true });
    }""")
    assert "14,855 words left" in settled(lab.show("widgets.WordleHelper()", afresh=False))
    assert not lab.page.evaluate("flashed")


def test_a_year_can_be_typed_into_day(lab):
    widget = lab.show("widgets.NonsurdleGame(day='2026-03-04')")
    widget.get_by_label("Day").focus()
    lab.page.keyboard.type("12302024", delay=150)
    expect(widget.locator("h4").first).to_contain_text("2024-12-30")


@pytest.mark.parametrize("at_once", [False, True])
def test_after_a_restart_shift_enter_leads_back_to_the_guess_box(lab, at_once):
    widget = lab.show("widgets.WordleHelper()")
    make_a_move(widget, "WordleHelper")
    expect(rows(widget)).to_have_count(1)
    lab.restart_kernel()
    lab.page.keyboard.press("Enter")
    expect(widget.get_by_role("alert")).to_contain_text("Shift+Enter")
    lab.page.keyboard.press("Shift+Enter")
    if not at_once:
        expect(widget.get_by_role("alert")).to_have_count(0)
        expect(widget.get_by_label("Guess", exact=True)).to_be_focused()
    lab.page.keyboard.type("muddy\n")
    expect(rows(widget)).to_have_count(2)
    assert lab.sources()[1:] == [""]
    lab.page.evaluate("jupyterapp.shell.currentWidget.model.sharedModel.deleteCell(1)")


def test_a_widget_that_was_saved_without_its_kernel_says_to_run_the_cell(lab):
    lab.show("widgets.NonsurdleGame()")
    lab.page.evaluate("jupyterapp.commands.execute('docmanager:save').then(() => 0)")
    lab.restart_kernel()
    lab.page.reload()
    expect(lab.page.locator(".jp-OutputArea")).to_contain_text("Run this cell again")


def test_a_widget_whose_script_was_slow_to_load_comes_up_whole(lab):
    lab.page.evaluate(
        """() => {
            window.timeout = AbortSignal.timeout;
            AbortSignal.timeout = () => {
                const clock = new AbortController();
                queueMicrotask(() => clock.abort());
                return clock.signal;
            };
        }"""
    )
    try:
        widget = lab.show("widgets.WordleHelper()")
    finally:
        lab.page.evaluate("void (AbortSignal.timeout = window.timeout)")
    make_a_move(widget, "WordleHelper")
    expect(widget.get_by_text("5 turns left")).to_be_visible()


@pytest.mark.parametrize("name", ["WordleHelper", "WordleGame"])
def test_what_is_typed_beside_a_widget_goes_to_its_guess(lab, name):
    widget = lab.show(code(name))
    before = lab.cell(), lab.sources()
    box = widget.bounding_box()
    sides = box["x"] - 30, box["x"] + box["width"] + 15
    for x, typed in product(sides, ["grade", "-y--y", "00212"]):
        lab.page.mouse.click(x, box["y"] + 40)
        lab.page.keyboard.type(typed)
        expect(widget.get_by_label("Guess", exact=True)).to_have_value(typed)
        widget.get_by_label("Guess", exact=True).fill("")
    assert (lab.cell(), lab.sources()) == before


@pytest.mark.parametrize("name", ["HangmanSolver", "WordleReview"])
def test_a_widget_of_plain_boxes_takes_what_is_typed_beside_it(lab, name):
    widget = lab.show(code(name))
    before = lab.cell(), lab.sources()
    box = widget.bounding_box()
    lab.page.mouse.click(box["x"] - 30, box["y"] + 40)
    lab.page.keyboard.type("_rdd_")
    expect(widget.locator("input[type=text], textarea").first).to_have_value("_rdd_")
    assert (lab.cell(), lab.sources()) == before


def test_a_result_that_cannot_be_copied_is_shown_to_copy(lab):
    widget = lab.show("game = widgets.WordleGame(words=['bat'])\ngame.act('enter', ['bat'])\ngame")
    lab.page.evaluate("Object.defineProperty(navigator, 'clipboard', { configurable: true }); 0")
    widget.get_by_role("button", name="Copy").click()
    expect(widget.get_by_label("copy it yourself")).to_have_value(re.compile("🟩🟩🟩"))

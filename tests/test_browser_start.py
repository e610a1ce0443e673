"""`make lab` as a newcomer meets it, on a laptop and on a touch screen."""

import random
import shutil
from itertools import product

import pytest

from analysis import wordle
from analysis.widgets.kit import keeping
from tests import leagues
from tests.lab import open_lab
from tests.lab_input import click, enter, expect, rows
from tests.support import ROOT

pytestmark = pytest.mark.slow


def test_the_helper_is_ready_in_view_and_back_after_a_reload(tmp_path):
    keeping.FILE.path.unlink(missing_ok=True)
    with open_lab(tmp_path, "00-start.ipynb", viewport={"width": 1366, "height": 650}) as lab:
        widget, guess = lab.page.locator(".wg"), lab.page.get_by_label("Guess", exact=True)
        expect(guess).to_be_focused()
        lab.page.keyboard.type("fuzzy\nvivid\njumbo\nqueue\ntoolong\n")
        expect(lab.page.locator("#filebrowser")).to_be_visible()
        parts = ".wg-error", ".wg-best", ".wg-board", ".wg-keyboard", "[data-action=undo]"
        for part in map(widget.locator, parts):
            expect(part).to_be_in_viewport(ratio=1)
        for restart in False, True:
            lab.page.evaluate("jupyterapp.commands.execute('docmanager:save').then(() => 0)")
            if restart:
                lab.restart_kernel()
            lab.page.reload()
            expect(rows(widget)).to_have_count(4)
            expect(guess).to_be_focused()


@pytest.mark.parametrize("restart", [False, True])
def test_the_helpers_cell_survives_a_guess_typed_while_jupyter_has_the_focus(tmp_path, restart):
    keeping.FILE.path.unlink(missing_ok=True)
    with open_lab(tmp_path, "00-start.ipynb") as lab:
        guess = lab.page.get_by_label("Guess", exact=True)
        expect(guess).to_be_focused()
        before = lab.cell(), lab.sources()
        if restart:
            lab.restart_kernel()
        lab.page.evaluate("jupyterapp.shell.currentWidget.content.activeCell.node.focus()")
        lab.page.keyboard.type("ruddy")
        expect(guess).to_have_value("ruddy")
        assert (lab.cell(), lab.sources()) == before


def test_opening_a_notebook_runs_no_code_but_ours(tmp_path):
    for name in "analysis", "pyarrow", "bottleneck":  # pandas tries the last two, installed or not.
        (tmp_path / f"{name}.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    (tmp_path / "sub").mkdir()
    shutil.copy(ROOT / "notebooks/00-start.ipynb", tmp_path / "sub")
    with open_lab(tmp_path, "00-start.ipynb") as lab:
        expect(lab.page.get_by_label("Guess", exact=True)).to_be_focused()
        opening = "path => jupyterapp.commands.execute('docmanager:open', { path }).then(() => 0)"
        lab.page.evaluate(opening, "sub/00-start.ipynb")
        lab.wait_until_idle()
        lab.page.wait_for_timeout(2000)
        lab.wait_until_idle()
        assert lab.page.locator(".wg").count() == 1
    assert not (tmp_path / "ran").exists()


def test_a_touch_screen(tmp_path):
    with open_lab(tmp_path, viewport={"width": 1366, "height": 680}, has_touch=True) as lab:
        widget = lab.show("widgets.WordleHelper()")
        for key in *"hello", "Enter":
            widget.locator(f"[data-key={key}]").tap()
        for position in 0, 0, 1, 1, 2, 2, 3, 3, 4, 4:
            widget.locator(f'[data-value="0 {position}"]').tap()
        expect(widget).to_contain_text("Solved in 1 turn")
        widget = lab.show("widgets.WordleGame()")
        enter(widget, "zzzzz")
        expect(widget.get_by_role("alert")).to_be_in_viewport(ratio=0.9)


def test_on_a_laptop_a_message_is_seen_and_a_picture_takes_typing_safely(tmp_path):
    with open_lab(tmp_path, viewport={"width": 1366, "height": 650}) as lab:
        widget = lab.show("widgets.WordleHelper(boards=8, hints='count')")
        click(widget, "Settings")
        upload = widget.get_by_text("Upload a word list")
        upload.hover()
        before = upload.bounding_box()
        upload.set_input_files({"name": "empty.txt", "mimeType": "text/plain", "buffer": b""})
        expect(widget.get_by_role("alert")).to_be_in_viewport(ratio=1)
        assert upload.bounding_box() == before

        guess = widget.get_by_label("Guess", exact=True)
        guess.evaluate("box => box.scrollIntoView({ block: 'end' })")
        widget.locator(".wg-typing").hover()
        enter(widget, "xx")
        expect(widget.locator(".wg-floating")).to_contain_text("XX has 2 letters")
        lab.page.wait_for_timeout(200)
        message = widget.locator(".wg-floating").bounding_box()
        assert message["y"] + message["height"] <= guess.bounding_box()["y"]

        opening = "path => jupyterapp.commands.execute('docmanager:open', { path }).then(() => 0)"
        lab.page.evaluate(opening, "15-who-is-best.ipynb")
        picture = lab.page.locator(".jp-OutputArea img").first
        picture.click()
        before = lab.cell(), lab.sources()
        lab.page.keyboard.type("crane --y00\ndddx")
        expect(lab.page.get_by_role("alert").filter(has_text="only a picture")).to_be_visible()
        assert (lab.cell(), lab.sources()) == before


def test_a_familys_export_with_chatter_gives_the_standings_of_a_clean_one(tmp_path):
    dice = random.Random(0)
    clean, noisy = [], []
    for number, name in product(range(900, 920), leagues.NAMES[:4]):
        turns = dice.randint(2, 6)
        share = wordle.share_text(f"Wordle {number} {turns}/6", [*["-Y--G"] * (turns - 1), "GGGGG"])
        before, after = dice.choices(leagues.TALK + leagues.TALK_LIKE_A_NAME, k=2)
        clean.append((name, share))
        noisy.append((name, f"{before}\n{dice.choice(leagues.BEFORE_THE_TITLE)}{share}\n{after}"))
        noisy.append((dice.choice(leagues.NAMES), f"Liked “{share}”"))
    standings = []
    with open_lab(tmp_path, "15-who-is-best.ipynb") as lab:
        lab.run_all()
        for messages in clean, noisy:
            export = leagues.SUPPORTED["WhatsApp, iPhone"](messages).encode()
            file = {"name": "_chat.txt", "mimeType": "text/plain", "buffer": export}
            lab.page.get_by_label("Upload a chat").set_input_files(file)
            expect(lab.page.locator(".wg h4")).to_contain_text("80 results")
            standings += [text for text in lab.run_all() if "🥇" in text]
            lab.page.get_by_role("button", name="Forget this chat").click()
            expect(lab.page.locator(".wg h4")).to_have_count(0)
    assert len(standings) == 2
    assert standings[0] == standings[1]
    assert "80 games of Wordle in this chat" in standings[0]

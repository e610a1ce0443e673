"""The helper outside JupyterLab: in Notebook 7, and served by Voilà."""

import pytest

from analysis.widgets.kit import keeping
from tests.lab import open_other_app
from tests.lab_input import expect, rows

pytestmark = pytest.mark.slow

HELPER = "from analysis import widgets\n\nwidgets.WordleHelper()"


@pytest.mark.parametrize("app", ["notebook", "voila"])
def test_a_game_is_played_saved_and_back_after_a_reload(tmp_path, app):
    def show():
        if app == "notebook":
            page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for(
                state="attached"
            )
            page.locator(".jp-Cell .cm-content").first.click()
            page.keyboard.press("Control+Enter")
        page.locator(".wg[data-lm-suppress-shortcuts] [data-entry]").first.wait_for()

    keeping.FILE.path.unlink(missing_ok=True)
    with open_other_app(tmp_path, app, HELPER) as page:
        widget = page.locator(".wg")
        show()
        widget.get_by_label("Words", exact=True).focus()
        page.keyboard.type("salsa\n")
        for position in 1, 2, 3, 4:
            for colour in "-Y":
                widget.locator(f'[data-value="0 {position}"][data-colour="{colour}"]').click()
        expect(widget).to_contain_text("2 words left")
        expect(widget.locator("table")).to_contain_text("BALSA")
        widget.get_by_text("pandas code and CSV").click()
        with page.expect_download() as download:
            widget.get_by_role("button", name="Save CSV").click()
        assert "palsa" in download.value.path().read_text(encoding="utf-8-sig")
        page.reload()
        show()
        expect(rows(widget)).to_have_count(1)
        expect(widget).to_contain_text("2 words left")

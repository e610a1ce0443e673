"""The strategy browser."""

import pytest

from analysis import widgets, wordle
from analysis.widgets.kit.downloads import as_file
from tests.panels import text

pytestmark = pytest.mark.usefixtures("home")


def test_the_strategys_table_has_tiles_and_no_apostrophes(monkeypatch):
    widget = widgets.StrategyBrowser(wordle.solve_optimal(["ab", "cb", "db"], ["ab"]))
    saved = []
    monkeypatch.setattr(widget, "save", lambda name, table: saved.append(as_file(name, table)))
    widget.act("table")
    table = saved[0][1].decode("utf-8-sig")
    assert "⬛🟩 🟩🟩" in table
    assert "'" not in table


def test_the_strategy_browser_takes_typed_colours_and_a_win():
    widget = widgets.StrategyBrowser(wordle.solve_optimal(["ab", "ac", "bb"], ["zz"]))
    for colours, message in ("yy", "No answer"), ("g-", "Play AC"), ("gg", "Solved in 2"):
        widget.act("enter", [colours])
        assert message in text(widget)

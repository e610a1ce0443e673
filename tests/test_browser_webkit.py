"""The two phone pages in WebKit, from a server and from disk."""

import base64

import pytest

from analysis.nonsurdle import daily_puzzle
from tests.drawn_boards import GAME, GIVE, as_file, draw
from tests.pocket import board, serving, settle, tap_in
from tests.webkit import open_webkit

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("source", ["server", "disk"])
def test_both_pages_play_and_remember(site, source):
    with serving(site) as served, open_webkit() as page:

        def visit(name):
            page.goto("about:blank")
            page.goto(f"{served if source == 'server' else site.as_uri()}/{name}.html")
            settle(page)

        visit("play")
        answer = daily_puzzle(page.evaluate("() => day.value")).answer
        tap_in(page, answer)
        visit("play")
        assert board(page) == [f"{answer.upper()} GGGGG"]

        visit("helper")
        tap_in(page, "slant")
        page.tap('#rows [data-value="0 2"]')
        visit("helper")
        assert board(page) == ["SLANT --Y--"]
        page.wait_for_selector("#advice .wg-chip")

        page.evaluate(GIVE, ["drop", base64.b64encode(as_file(draw(GAME))).decode()])
        page.evaluate(
            """async () => {
                while (!/Read 3 rows|damaged|could not/.test(message.innerText))
                    await new Promise((go) => setTimeout(go, 20));
            }"""
        )
        assert board(page) == ["CRANE -----", "SLOTH ---YY", "RIGHT -GGGG"]

"""Both pocket pages under a finger, in each browser and theme."""

import pytest

from analysis import wordle
from analysis.nonsurdle import daily_puzzle
from tests.firefox import DARK, open_firefox
from tests.pocket import board, is_firefox, phone, tap_in, visit

GROUND = "() => getComputedStyle(document.body).backgroundColor.match(/\\d+/g).map(Number)"


@pytest.fixture(scope="module", params=["light", "dark"])
def theme(request):
    return request.param


@pytest.fixture
def page(browser, site, theme):
    if is_firefox(browser):
        opened = open_firefox(DARK if theme == "dark" else {})
    else:
        opened = phone(browser, site, color_scheme=theme)
    with opened as page:
        page.folder = site
        yield page


@pytest.mark.parametrize(("width", "code"), [(320, "ru"), (390, "en")])
@pytest.mark.firefox_too
def test_both_pages_play_by_touch_and_remember(page, theme, width, code):
    page.set_viewport_size({"width": width, "height": 640})

    visit(page, f"game={code}", "play")
    answer = daily_puzzle(page.evaluate("() => day.value"), language=code).answer
    tap_in(page, answer)
    visit(page, f"game={code}", "play")
    assert board(page) == [f"{answer.upper()} GGGGG"]
    assert page.evaluate("() => document.documentElement.scrollWidth") <= width
    assert (max(page.evaluate(GROUND)) < 100) == (theme == "dark")

    visit(page, f"game={code}")
    guess = wordle.vocabulary(code).words[0]
    tap_in(page, guess)
    for tile in "0 1", "0 1", "0 3":
        page.tap(f'#rows [data-value="{tile}"]')
    visit(page, f"game={code}")
    assert board(page) == [f"{guess.upper()} -G-Y-"]
    page.tap("#undo")
    assert board(page) == [f"{guess.upper()} -G---"]
    assert page.evaluate("() => document.documentElement.scrollWidth") <= width
    assert (max(page.evaluate(GROUND)) < 100) == (theme == "dark")

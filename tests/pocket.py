"""The pocket pages on a phone, from disk. They may raise nothing, and ask nothing of any host."""

import functools
import http.server
import threading
from contextlib import ExitStack, contextmanager

from tests.firefox import DARK, firefox
from tools.harness.chromium import PHONE


def launch_firefox(kind, preferences=None):
    """The one that is installed, and not Playwright's own build, which no package manager has."""
    return kind.launch(
        channel="moz-firefox", executable_path=firefox(), firefox_user_prefs=preferences
    )


def is_firefox(browser):
    return browser.browser_type.name == "firefox"


@contextmanager
def phone(browser, folder, **device):
    faults = []
    own = "file:", "data:", "blob:", "http://127.0.0.1"
    with ExitStack() as opened:
        if is_firefox(browser) and device.get("color_scheme") == "dark":
            browser = opened.enter_context(launch_firefox(browser.browser_type, DARK))
        context = opened.enter_context(browser.new_context(**PHONE | device))
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
        page.folder = folder
        yield page
    assert not faults


def tap(target):
    """Playwright has no finger in Firefox, so test_browser_touch.py brings its own."""
    if is_firefox(target.page.context.browser):
        target.click()
    else:
        target.tap()


def visit(page, address="", name="helper"):
    page.goto("about:blank")
    page.goto(f"{(page.folder / f'{name}.html').as_uri()}#{address}")
    settle(page)


def settle(page):
    page.wait_for_selector("#helper[aria-busy=false]")


def board(page):
    settle(page)
    return page.evaluate(
        """() => [...document.querySelectorAll("#rows .wg-row")].map((row) => {
            const tiles = [...row.querySelectorAll(".wg-tile")];
            const colours = tiles.map((tile) => tile.dataset.colour);
            return [...tiles.map((tile) => tile.textContent), " ", ...colours].join("");
        })"""
    )


def choose(page, **settings):
    """Open the settings, change some, and close them."""
    page.locator("#menu").press("Enter")
    for name, value in settings.items():
        if isinstance(value, bool):
            page.set_checked(f"#{name}", value)
        else:
            page.select_option(f"#{name}", value)
    page.keyboard.press("Escape")


def enter(page, *lines):
    for line in lines:
        page.fill("#entry", line)
        page.keyboard.press("Enter")


def paste(page, text):
    """By the real clipboard: Firefox empties an event that a script makes."""
    page.evaluate(
        """text => {
            const source = document.body.appendChild(document.createElement("textarea"));
            source.value = text;
            source.select();
        }""",
        text,
    )
    page.keyboard.press("ControlOrMeta+c")
    page.evaluate("document.querySelector('textarea').remove()")
    page.keyboard.press("ControlOrMeta+v")


def alert(page):
    return page.inner_text("#message")


def is_in_sight(target):
    """Whether the first line of an element's text is on the screen, with nothing lying over it."""
    return target.evaluate(
        """(element) => {
            const { left, right, top } = element.getBoundingClientRect();
            const points = [left + 12, (left + right) / 2, right - 12];
            return points.every((x) => element.contains(document.elementFromPoint(x, top + 12)));
        }"""
    )


@contextmanager
def serving(folder):
    """Serve a folder on loopback, and give its address."""

    class Quiet(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    handler = functools.partial(Quiet, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def tap_in(page, word):
    for letter in word:
        page.tap(f'#keyboard [data-value="{letter}"]')
    page.tap("#keyboard [data-action=enter]")

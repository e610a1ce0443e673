"""Fixtures that several test files share."""

import matplotlib.pyplot as plt
import pytest

from analysis import wordle
from analysis.__main__ import main
from analysis.plumbing import folders
from analysis.widgets.journal import _journal_in
from analysis.widgets.kit.chat_box import ChatBox
from tests.clones import new_clone
from tests.lab import needs_a_browser
from tests.pocket import launch_firefox
from tools.harness.chromium import open_browser


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A data folder of the test's own."""
    monkeypatch.setenv("WORDGAME_LAB_HOME", str(tmp_path))


@pytest.fixture(autouse=True)
def _nothing_from_an_earlier_test():
    """Which tests share a process, and in what order, differs from run to run."""
    ChatBox.last.clear()
    _journal_in.cache_clear()
    plt.close("all")


@pytest.fixture
def journal(home):
    return wordle.Journal()


@pytest.fixture
def clone(tmp_path, monkeypatch):
    clone = new_clone(tmp_path / "clone")
    bundled = folders.bundled
    monkeypatch.chdir(clone.root)
    monkeypatch.setattr(
        folders, "bundled", lambda name: clone.root / name if name == "notebooks" else bundled(name)
    )
    return clone


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("web") / "a sub" / "path"
    folder.mkdir(parents=True)
    (folder / "CNAME").write_text("mine")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GITHUB_SERVER_URL", "https://example.org")
        patch.setenv("GITHUB_REPOSITORY", "owner/words")
        assert main(["site", str(folder)]) == 0
    assert (folder / "CNAME").read_text() == "mine"
    return folder


def pytest_generate_tests(metafunc):
    """A test of the site runs in Chromium. If it depends on the browser, it runs in Firefox too."""
    if "browser" in metafunc.fixturenames:
        firefox = pytest.param("firefox", marks=pytest.mark.slow)
        others = [firefox] if metafunc.definition.get_closest_marker("firefox_too") else []
        metafunc.parametrize("browser", ["chromium", *others], indirect=True, scope="module")


@pytest.fixture(scope="module")
def browser(request):
    needs_a_browser()
    if request.param == "chromium":
        with open_browser() as browser:
            yield browser
        return
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, launch_firefox(playwright.firefox) as browser:
        yield browser

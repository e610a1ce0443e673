"""Set-up for the tests, the doctests and the notebooks' kernels alike."""

import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings
from nbval.plugin import IPyNbFile

# Nothing may touch the user's real saved games or downloads.
_home = tempfile.TemporaryDirectory()
os.environ["WORDGAME_LAB_HOME"] = _home.name

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


collect_ignore = ["tests/claims"]  # They run as the last cell of their notebooks.


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    report = yield
    if isinstance(collector, IPyNbFile) and report.passed:
        from tests.notebook_claims import claims_of

        report.result += claims_of(collector)
    return report


def pytest_unconfigure():
    _home.cleanup()


def pytest_terminal_summary(terminalreporter):
    """Add each skipped test to the file that `.ci/run` prints at its end."""
    if path := os.environ.get("LIST_OF_SKIPS"):
        with open(path, "a", encoding="utf-8") as file:
            for report in terminalreporter.stats.get("skipped", []):
                *_, reason = report.longrepr
                print(f"{report.nodeid}: {reason.removeprefix('Skipped: ')}", file=file)


def pytest_make_parametrize_id(val, argname):
    """An archive's bytes hold the time, and parallel workers must agree on each test's name."""
    return argname if isinstance(val, bytes) else None

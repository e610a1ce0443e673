"""Progress reports for long jobs."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Report = Callable[[int, int], None]
"""Called now and then with the work done and the total (0 if unknown). It may raise to cancel."""

Progress = bool | Report
"""True shows a bar once a job has run for a moment, False shows nothing."""

_QUIET_SECONDS = 2.0


@contextmanager
def reporting(progress: Progress, label: str) -> Iterator[Report]:
    if callable(progress):
        yield progress
        return
    start, bar = time.monotonic(), None

    def report(done: int, total: int) -> None:
        nonlocal bar
        if progress and time.monotonic() - start > _QUIET_SECONDS:
            if bar is None:
                from tqdm.auto import tqdm  # In a notebook this loads ipywidgets.

                bar = tqdm(desc=label, total=total or None, initial=done, leave=False, unit="")
            bar.n = done
            bar.refresh()

    try:
        yield report
    finally:
        if bar is not None:
            bar.n = bar.total or bar.n  # An unfinished widget bar would stay on the page.
            bar.close()

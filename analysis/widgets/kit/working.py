"""A widget's slow work: it runs on a thread, with a progress bar and a Stop button."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from analysis.plumbing.notices import Notice, collected
from analysis.widgets.kit.frame import Frame
from analysis.widgets.kit.jobs import Jobs, StoppedError
from analysis.widgets.kit.markup import Html, button, tag

Result = TypeVar("Result")

_BAR_STEPS = 20


class WorkingFrame(Frame):
    """A frame whose handlers and jobs take turns, and whose errors are shown in it."""

    def __init__(self, title: str) -> None:
        self._jobs = Jobs()
        self._label = ""
        super().__init__(title)

    def close(self) -> None:
        if hasattr(self, "_jobs"):  # A constructor may have refused its arguments.
            self._jobs.stop()
        super().close()

    @contextmanager
    def guarded(self, clear: bool = True) -> Iterator[None]:
        """Show what the block raises or notifies, after clearing the last message."""
        with self._lock, self.hearing():
            if clear:
                self.hush()
            try:
                yield
            except Exception as error:  # ipywidgets would show it nowhere.
                self.fail(error)

    def in_background(
        self, job: Callable[[], Result], finish: Callable[[Result], object], label: str = ""
    ) -> None:
        """Run a job without blocking the page, in place of any other. A label adds Stop."""

        def end(show: Callable[[Any], object], outcome: object, notices: list[Notice]) -> None:
            with self._lock:
                self._jobs.check()
                self.status.show()
                with self.guarded(clear=False):
                    show(outcome)
                    for notice in notices:
                        self._messages.hear(notice)

        def run() -> None:
            try:
                with collected() as notices:
                    result = job()
            except StoppedError:
                raise
            except Exception as error:
                end(self.fail, error, notices)
            else:
                end(finish, result, notices)

        with self._lock:
            self._label = label
            self.status.show(self._progress(0, 0) if label else "")
            self._jobs.start(run)

    def report(self, done: int, total: int) -> None:
        """Show a job's progress. Pass this as its `progress` argument."""
        with self._lock:
            self._jobs.check()
            if self._label:
                self.status.show(self._progress(done, total))

    def stop(self) -> None:
        with self._lock:
            self._jobs.stop()
            self.status.show()

    def stopped(self) -> None:
        """The player has pressed Stop."""
        self.stop()
        self.say("Stopped.")

    def wait(self) -> None:
        """Return when the background job has finished."""
        self._jobs.wait()

    def _progress(self, done: int, total: int) -> Html:
        steps = _BAR_STEPS * done // total if done and total else None
        bar = tag("progress", value=steps, max=_BAR_STEPS)
        return tag("div.line", f"{self._label}…", bar, button("Stop", "stop"))

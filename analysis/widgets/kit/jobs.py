"""Slow work that does not block the page: one job at a time, and only the latest counts."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass, field

from analysis.plumbing.progress import still_wanted


class StoppedError(Exception):
    """Raised in a job that is no longer wanted."""


@dataclass
class Jobs:
    thread: threading.Thread | None = None
    _wanted: Callable[[], None] | None = None
    _running: Callable[[], None] | None = None
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def start(self, job: Callable[[], None]) -> None:
        """Run this as soon as the job before it has noticed that it is stale."""
        with self._lock:
            self._wanted = job
            if self.thread is not None:
                return
            self.thread = threading.Thread(target=self._work, daemon=True)
            if "google.colab" not in sys.modules:
                return self.thread.start()
        # Colab never passes on what a thread sends to a widget, so the caller does the work.
        Context().run(self._work)

    @property
    def wanted(self) -> Callable[[], None] | None:
        return self._wanted

    def stop(self) -> None:
        self._wanted = None

    def check(self) -> None:
        if self._running is not self._wanted:
            raise StoppedError

    def wait(self) -> None:
        while thread := self.thread:
            thread.join()

    def _work(self) -> None:
        still_wanted.set(self.check)
        while True:
            with self._lock:
                if self._wanted is None or self._wanted is self._running:
                    self.thread = self._wanted = self._running = None
                    return
                self._running = job = self._wanted
            with suppress(StoppedError):
                job()

"""What a person should know, though nothing failed. It goes to a listener, or else it warns."""

import inspect
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar


class Notice(UserWarning):
    """Like an `InputError`, it keeps the words for a player apart from advice for a program."""

    def __init__(self, for_players: str, in_code: str = "", option: str | None = None) -> None:
        super().__init__(f"{for_players} {in_code}".strip())
        self.for_players = for_players
        self.option = option


Listener = Callable[[Notice], object]
_listeners: ContextVar[tuple[Listener, ...]] = ContextVar("listeners", default=())


def notify(for_players: str, in_code: str = "", option: str | None = None) -> None:
    notice = Notice(for_players, in_code, option)
    for listener in _listeners.get():
        listener(notice)
    if not _listeners.get():
        warnings.warn(notice, stacklevel=_callers_level())


@contextmanager
def listening(listener: Listener, *, alone: bool = False) -> Iterator[None]:
    """Hear this thread's notices. Outer listeners hear them too, unless this one is `alone`."""
    others = () if alone else _listeners.get()
    token = _listeners.set((*others, listener))
    try:
        yield
    finally:
        _listeners.reset(token)


@contextmanager
def collected() -> Iterator[list[Notice]]:
    """Take the notices, so that nobody else hears them.

    >>> with collected() as notices:
    ...     notify("Skipped a title.", "Pass `header=False`.")
    >>> notices[0].for_players
    'Skipped a title.'
    """
    notices: list[Notice] = []
    with listening(notices.append, alone=True):
        yield notices


def _callers_level() -> int:
    """That of the first frame outside the package, so that a warning shows the user's line."""
    frame = inspect.currentframe()
    level = 0
    while frame and frame.f_globals.get("__name__", "").startswith(("analysis.", "contextlib")):
        frame = frame.f_back
        level += 1
    return level

"""Games in progress, kept on disk so that they outlive a reload or the kernel."""

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from analysis.plumbing.saves import Games, SaveFile, notify_unsaved
from analysis.plumbing.shelf import newest

State = dict[str, Any]
_MOST_KEPT = 200
_NOT_IN_KEYS = ("guesses", "answers", "unfolded")


def _is_game(saved: object) -> bool:
    match saved:
        case {"time": int(), "state": dict()}:
            return True
    return False


FILE = SaveFile("widgets", 1, _is_game)


class Keeper:
    """One widget's place in the file. The same code finds the same place, and no other does.

    Nothing is resumed or written until a browser shows it, so a program's widgets start afresh.
    Several widgets may share a place: a cell that is run again leaves its old widget alive.
    """

    def __init__(self, call: tuple[object, ...], as_made: State) -> None:
        self.awake = False
        self.is_behind = False
        """Whether the last save failed."""
        self._key = _hash(call)
        self._as_made = _without_times(as_made)
        self._last: State = {}
        """The widget's state when it last agreed with the file."""
        self._stored: State | None = None
        """What the file held for it then."""
        self._edition: object = None

    def may_resume(self) -> bool:
        return any(key.startswith(self._key) for key in _kept())

    def wake(
        self, now: State, follows: Callable[[State], bool], formerly: State | None = None
    ) -> tuple[State, float]:
        """Give what was kept, and its age in hours.

        Moves that the cell's code has made count as part of the call. A game that was kept under
        the call alone is then taken only if it `follows` from them. `formerly` is the state `now`
        as an earlier release wrote it, if that differs.
        """
        self.awake = True
        self._last = now
        self._edition = FILE.edition()
        kept = _kept()
        saved = kept.get(self._key)
        if _without_times(now) != self._as_made:
            keys = [f"{self._key} {_hash(_without_times(x))}" for x in (now, formerly or now)]
            self._key = keys[0]
            followed = saved if saved and follows(saved["state"]) else None
            saved = kept.get(keys[0]) or kept.get(keys[1]) or followed
        self._stored = kept.get(self._key, {}).get("state")
        if not saved:
            return {}, 0
        return saved["state"], (time.time() - saved["time"]) / 3600

    def newer(self) -> State | None:
        """Give the state that another widget has saved in this place since, if one has."""
        edition = FILE.edition()
        if not self.awake or edition == self._edition:
            return None
        self._edition = edition
        stored = _kept().get(self._key, {}).get("state")
        if stored in (None, self._stored):
            return None
        self._stored = stored
        return None if stored == self._last else dict(stored)

    def agree(self, state: State) -> None:
        """Note that the widget has taken up what was kept, so that it does not save that again."""
        self._last = state

    def keep(self, state: State) -> None:
        """Save the state if it has changed. After a failure, `is_behind` asks for another try."""
        self.is_behind = False
        if state == self._last:
            return
        try:
            with FILE.editing() as kept:
                stored = _merged(kept.pop(self._key, {"state": {}})["state"], state)
                kept[self._key] = {"time": int(time.time()), "state": stored}
                _forget_the_oldest(kept)
        except OSError as error:
            self.is_behind = True
            notify_unsaved(error)
        else:
            self._last = state
            self._stored = stored


def _forget_the_oldest(kept: Games) -> None:
    """The file is in the order of the last saves."""
    for key in list(kept)[:-_MOST_KEPT]:
        del kept[key]


def _kept() -> Games:
    with suppress(OSError):  # `keep` reports it, when there is something to lose.
        return FILE.read()
    return {}


def _merged(earlier: State, state: State) -> State:
    """The same widget in another notebook may have played other games since."""
    if "games" in state and isinstance(earlier.get("games"), dict):
        return {**state, "games": newest(earlier["games"], state["games"])}
    return state


def _without_times(state: State) -> State:
    """Give what identifies a state. Its hash is in the file's keys, so its form must not change."""
    games = {key: game["done"] for key, game in sorted(state.get("games", {}).items())}
    named = {name: value for name, value in state.items() if name not in _NOT_IN_KEYS}
    return {**named, "games": games}


def _hash(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]

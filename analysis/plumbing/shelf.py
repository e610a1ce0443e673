"""A game for each choice of language, length or mode, so that switching loses none."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from analysis.plumbing.errors import InputError

Step = TypeVar("Step")
Choice = tuple[object, ...]
Saved = dict[str, Any]
"""For each choice: the `time` of its last change, and the steps `done` and `undone`."""

_MOST_STEPS = 60
_MOST_GAMES = 60


@dataclass
class Timeline(Generic[Step]):
    done: list[Step]
    undone: list[Step] = field(default_factory=list)

    @property
    def now(self) -> Step:
        return self.done[-1]

    @property
    def can_undo(self) -> bool:
        return len(self.done) > 1

    def go_to(self, step: Step) -> None:
        self.done.append(step)
        del self.done[:-_MOST_STEPS]
        self.undone.clear()

    def amend(self, step: Step) -> None:
        """Change the present step, so that one Undo takes back the move and the change."""
        self.done[-1] = step

    def undo(self) -> None:
        if self.can_undo:
            self.undone.append(self.done.pop())

    def rotate(self) -> None:
        """Go back to the step before. This one becomes the oldest, so each comes round in turn."""
        self.done.insert(0, self.done.pop())

    def redo(self) -> None:
        if self.undone:
            self.done.append(self.undone.pop())


class Shelf(Generic[Step]):
    """`write` turns a step into JSON's types. A saved game is read only when it is chosen."""

    def __init__(self, write: Callable[[Step], object], saved: Saved | None = None) -> None:
        self._write = write
        self._open: dict[str, Timeline[Step]] = {}
        self._saved = {key: _checked(game) for key, game in dict(saved or {}).items()}

    def open(
        self, choice: Choice, new: Callable[[], Step], read: Callable[[Any], Step]
    ) -> Timeline[Step]:
        key = key_of(choice)
        if key in self._open:
            return self._open[key]
        if saved := self._saved.get(key):
            game = Timeline([*map(read, saved["done"])], [*map(read, saved["undone"])])
        else:
            game = Timeline([new()])
            self._saved[key] = {"time": 0, **self._written(game)}
        self._open[key] = game
        return game

    def hours_idle(self) -> dict[Choice, float]:
        """For each game that has been played."""
        return {
            tuple(json.loads(key)): (time.time() - game["time"]) / 3600
            for key, game in self.saved().items()
        }

    def saved(self) -> Saved:
        for key, game in self._open.items():
            steps = self._written(game)
            if any(self._saved[key][name] != steps[name] for name in steps):
                self._saved[key] = {"time": time.time(), **steps}
        return newest({key: game for key, game in self._saved.items() if game["time"]})

    def _written(self, game: Timeline[Step]) -> dict[str, object]:
        return {"done": [*map(self._write, game.done)], "undone": [*map(self._write, game.undone)]}


def key_of(choice: Choice) -> str:
    return json.dumps(choice, ensure_ascii=False)


def shelf_of(choice: Choice, steps: list[Any]) -> Saved:
    """One game, as a shelf would have saved it."""
    return {key_of(choice): {"time": time.time(), "done": steps, "undone": []}}


def newest(*shelves: Saved) -> Saved:
    """Merge shelves, keeping the last changed version of each game, with the newest game first."""
    versions = [(key, game) for shelf in shelves for key, game in shelf.items() if _is_game(game)]
    oldest_first = sorted(versions, key=lambda version: version[1]["time"])
    latest = dict(oldest_first)  # A later version of a game replaces an earlier one.
    keys = sorted(latest, key=lambda key: latest[key]["time"], reverse=True)
    return {key: latest[key] for key in keys[:_MOST_GAMES]}


def _is_game(game: object) -> bool:
    match game:
        case {"time": int() | float(), "done": [_, *_], "undone": list()}:
            return True
    return False


def _checked(game: Any) -> Any:
    if not _is_game(game):
        raise InputError("The saved game is damaged.")
    return game

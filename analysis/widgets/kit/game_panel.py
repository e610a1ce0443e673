"""The life of a game in a widget: choose, resume, move, save, and only then draw."""

from collections.abc import Callable
from typing import Any

from analysis.widgets.kit.keeping import State
from analysis.widgets.kit.panel import Action, Panel
from analysis.widgets.kit.sources import ListPicker


class GamePanel(Panel):
    """A view of a `session`, on the words that `source` picks.

    A subclass says how to `_draw`, and makes every change through `change`, `moves` or `choices`.
    These take up any newer game first, and save before drawing, so a row that shows is on disk.
    """

    offers_the_example = False
    session: Any
    source: ListPicker

    def start(self, *call: object) -> None:
        """Draw the first game, and keep the games under this call."""
        self._list = self.source.menu.value
        with self.hearing():
            self._show()
        self.keep_as(*call)

    def change(self, move: Callable[[], object]) -> None:
        """Make a move, unless another view has a newer game. If it is refused, nothing changes."""
        with self._turn_at_the_file(), self.hearing():
            if self._catch_up():
                return self._turn_down("", None)
            move()
            self.keep()
            return self._show()

    def moves(self, **moves: Action) -> None:
        """Add actions that change the game."""

        def changing(move: Action) -> Action:
            return lambda value: self.change(lambda: move(value))

        self.on(**{name: changing(move) for name, move in moves.items()})

    def choices(self, choose: Callable[[], object], *controls: Any) -> None:
        """Change the session when a control changes. If it refuses, the control goes back."""

        def take() -> None:
            choose()
            self._list = self.source.menu.value

        def changed() -> None:
            try:
                self.change(take)
            except Exception:
                self._show()
                raise

        self.watch(changed, *controls)

    @property
    def _has_another_list(self) -> bool:
        """Whether the player has just picked other words than the session's."""
        return bool(self.source.menu.value != self._list)

    def to_keep(self) -> State:
        return dict(self.session.saved())

    def resume(self, kept: State, hours: float) -> None:
        self._resume(kept, hours)
        self._show_resumed()

    def adopt(self, kept: State) -> None:
        self._resume(kept, None)
        self._show_resumed()

    def _autosave(self) -> None:
        """`change` has saved every move, so there is only a failed save to try again."""
        if self._keeper and self._keeper.is_behind:
            self.keep()

    def _show_resumed(self) -> None:
        self._list = self._bundled_list() or self._list
        self._show()

    def _show(self) -> None:
        self.source.show(self._list)
        self._draw()

    def _resume(self, kept: State, hours_away: float | None) -> None:
        """Give the session a kept state. After any time away, a finished game is put away."""
        raise NotImplementedError

    def _bundled_list(self) -> str | None:
        """Give the menu's value for the session's words, or None if they are the player's own."""
        raise NotImplementedError

    def _draw(self) -> None:
        raise NotImplementedError

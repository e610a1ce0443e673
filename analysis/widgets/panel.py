"""What every widget does with an event: it runs one handler at a time, and keeps the result."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import ipywidgets
import traitlets

from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import collected, notify
from analysis.widgets.frame import parts_of
from analysis.widgets.keeping import Keeper, State
from analysis.widgets.pane import Pane
from analysis.widgets.working import WorkingFrame

__all__ = ["Action", "Pane", "Panel"]

Action = Callable[[Any], object]

_PASSING = ("typed", "wake")
"""Actions that the player did not ask for, which leave a message standing."""


class Panel(WorkingFrame):
    """A widget. Its handlers run one at a time, and what they raise or notify is shown in it."""

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self._quiet = False
        self._actions: dict[str, Action] = {}
        self._asides: set[str] = set()
        self._keeper: Keeper | None = None
        self._resuming = False
        self.on(stop=lambda _: self.stopped())
        self.aside(wake=lambda _: self.wake())

    def _receive(self, pane: Pane, message: dict[str, Any], buffers: list[memoryview]) -> None:
        super()._receive(pane, message, buffers)
        with self._lock:
            parts = list(parts_of(self))
            value = message.get("value")
            # A button that is no longer on the page was meant for an earlier state.
            offer = message.get("offer") and f'data-offer="{message["offer"]}"'
            if offer and not any(offer in part.html for part in parts if isinstance(part, Pane)):
                return
            if message["action"] not in _PASSING:
                self._sender = pane
                for part in parts:
                    if getattr(part, "description", None) in message.get("fields", ()):
                        part.value = message["fields"][part.description]
            self.act(message["action"], (value, *buffers) if buffers else value)

    def on(self, **actions: Action) -> None:
        """Actions that change the state. They drop the job that was working on the old one."""
        self._actions.update(actions)

    def aside(self, **actions: Action) -> None:
        """Actions that let a job go on."""
        self._actions.update(actions)
        self._asides.update(actions)

    def act(self, action: str, value: object = None) -> None:
        """Do what a click does. If text from the entry boxes is refused, it goes back in them."""
        with self.guarded(clear=action not in _PASSING):
            job = self._jobs.wanted
            try:
                self._actions[action](value)
            except InputError:
                if action == "enter" and isinstance(value, list):
                    self.fill(*value, force=False)
                raise
            if job and job is self._jobs.wanted and action not in self._asides:
                self.stop()

    def watch(self, handler: Callable[[], object], *controls: Any, keeps_job: bool = False) -> None:
        def changed(_: object) -> None:
            if not self._quiet:
                with self.guarded():
                    if not keeps_job:
                        self.stop()  # Its result would be for the old settings.
                    self.keep()
                    handler()

        for control in controls:
            control.observe(changed, "value")

    def set_quietly(
        self, control: Any, value: object, options: Iterable[object] | None = None
    ) -> None:
        """Change a control without calling what watches it. New options would reset its value."""
        with self._lock:
            self._quiet = True
            try:
                if options is not None and (options := list(options)) != list(control.options):
                    control.options = options
                control.value = value
            finally:
                self._quiet = False

    @contextmanager
    def guarded(self, clear: bool = True) -> Iterator[None]:
        with super().guarded(clear):
            yield
        with self._lock, self.hearing():
            self.keep()

    def keep_as(self, *call: object) -> None:
        """Have `to_keep` saved after every action, and given to `resume` in a later kernel."""
        self._keeper = Keeper((self._title, *call), self.to_keep())
        with self.hearing():
            self._veil(self._keeper.may_resume())

    def keep(self) -> None:
        """Call this before drawing a move, so that a restart loses nothing that was shown."""
        if self._keeper and self._keeper.awake and not self._resuming:
            self._keeper.keep(self.to_keep())

    def to_keep(self) -> State:
        """By default, what the controls show."""
        return {"controls": {each.description: _shown(each) for each in _controls(self)}}

    def resume(self, kept: State, hours: float) -> None:
        for control in _controls(self):
            shown = kept["controls"].get(control.description, _shown(control))
            if not isinstance(control, ipywidgets.Dropdown):
                control.value = shown
            elif shown in _labels(control):
                control.label = shown
            elif control.description == "Words":
                notify(f"This was on your list {shown}. Upload it again to go on with it.")

    def follows(self, kept: State) -> bool:
        """Whether a game that was kept goes on from the moves in the cell's code."""
        return False

    def wake(self) -> None:
        """A browser has shown the widget, or the player has come back to it."""
        if not self._keeper or self._keeper.awake:
            return
        self._resuming = True  # Half of a game must not be saved over the whole.
        try:
            kept, hours = self._keeper.wake(self.to_keep(), self.follows)
            if kept:
                with collected() as notices:  # A control that is set would clear them.
                    self.resume(kept, hours)
                for notice in notices:
                    self._messages.hear(notice)
        except (LookupError, TypeError, ValueError, AttributeError, traitlets.TraitError):
            notify("The game that was kept cannot be read, so this is a new one.")
        finally:
            self._resuming = False
            self._veil(False)


def _controls(panel: Panel) -> list[Any]:
    """The player's own, and not those that ask how to read an upload."""
    kinds = ipywidgets.Dropdown, ipywidgets.Checkbox, ipywidgets.Text, ipywidgets.Textarea
    parts = (part for part in parts_of(panel) if isinstance(part, kinds))
    return [part for part in parts if not getattr(part, "fleeting", False)]


def _shown(control: Any) -> object:
    return control.label if isinstance(control, ipywidgets.Dropdown) else control.value


def _labels(menu: Any) -> list[str]:
    return [str(each[0] if isinstance(each, tuple) else each) for each in menu.options]

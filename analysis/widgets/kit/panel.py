"""What every widget does with an event: it checks for a newer game, acts, and keeps the result."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

import traitlets

from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import collected, notify
from analysis.widgets.kit import kept_controls
from analysis.widgets.kit.frame import parts_of
from analysis.widgets.kit.keeping import FILE, Keeper, State
from analysis.widgets.kit.markup import button
from analysis.widgets.kit.pane import Pane
from analysis.widgets.kit.working import WorkingFrame

Action = Callable[[Any], object]

_PASSING = ("typed", "wake", "escape")
"""Actions that are no move, and so leave a message standing."""
_DAMAGE = LookupError, TypeError, ValueError, AttributeError, traitlets.TraitError
_MOST_PUT_ASIDE = 10
_NEWER = "This was changed in another tab or a later run of the cell, so here is the newer version."
_NOT_MADE = "Your last move was for the older one, and was not made."


class Panel(WorkingFrame):
    """A widget. Its handlers run one at a time, and what they raise or notify is shown in it.

    After `keep_as`, its controls are saved at every change. A game is a `GamePanel` instead.
    """

    offers_the_example = True
    """Whether a button goes back to the input that the cell gave."""

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self._quiet = False
        self._actions: dict[str, Action] = {}
        self._asides: set[str] = set()
        self._keeper: Keeper | None = None
        self._resuming = False
        self._example: State = {}
        self._put_aside: list[State] = []
        """The player's inputs that the cell's example has replaced, the latest last."""
        self._way_back: Pane | None = None
        self.on(stop=lambda _: self.stopped(), example=self._go_back)
        self.aside(wake=lambda _: self._wake_and_say_so(), escape=lambda _: None)

    # Events

    def on(self, **actions: Action) -> None:
        """Add actions that change the state. They drop the job that was working on the old one."""
        self._actions.update(actions)

    def aside(self, **actions: Action) -> None:
        """Add actions that let a job go on."""
        self._actions.update(actions)
        self._asides.update(actions)

    def _receive(self, pane: Pane, message: dict[str, Any], buffers: list[memoryview]) -> None:
        super()._receive(pane, message, buffers)
        with self._lock:
            action = message["action"]
            value = message.get("value")
            if action in _PASSING:
                return self.act(action, value)
            self._sender = pane
            # The click that gives a page the focus also makes it catch up, before it has been seen.
            was_seen = message.get("version", self.heading.version) == self.heading.version
            is_stale = self._catch_up() or not was_seen
            if is_stale and self._is_a_move(action):
                return self._turn_down(action, value)
            if self._is_on_offer(message.get("offer")):
                self._take_fields({} if is_stale else message.get("fields", {}))
                self.act(action, (value, *buffers) if buffers else value)
                if is_stale:
                    self.say(_NEWER)

    def _is_on_offer(self, offer: str | None) -> bool:
        """A button that is no longer on the page was meant for an earlier state."""
        panes = (part for part in parts_of(self) if isinstance(part, Pane))
        return not offer or any(f'data-offer="{offer}"' in pane.html for pane in panes)

    def _take_fields(self, fields: dict[str, str]) -> None:
        for part in parts_of(self):
            if getattr(part, "description", None) in fields:
                part.value = fields[part.description]

    def act(self, action: str, value: object = None) -> None:
        """Do what a click does. If text from the entry boxes is refused, it goes back in them."""
        turn = self._turn_at_the_file() if self._is_a_move(action) else nullcontext()
        with turn, self.guarded(clear=action not in _PASSING):
            if action != "typed" and self._catch_up() and self._is_a_move(action):
                return self._turn_down(action, value)
            job = self._jobs.wanted
            try:
                self._actions[action](value)
            except InputError:
                self._return_entry(action, value)
                raise
            if job and job is self._jobs.wanted and action not in self._asides:
                self.stop()

    def _is_a_move(self, action: str) -> bool:
        return action not in self._asides and action != "stop"

    def _turn_down(self, action: str, value: object) -> None:
        self.hush()
        self.say(_NEWER, " ", _NOT_MADE)
        self._return_entry(action, value)

    def _return_entry(self, action: str, value: object) -> None:
        if action == "enter" and isinstance(value, list):
            self.give_back(*value)

    def watch(self, handler: Callable[[], object], *controls: Any, keeps_job: bool = False) -> None:
        """Call the handler when the player changes one of these controls."""

        def changed(change: Any) -> None:
            if self._quiet:
                return
            with self._turn_at_the_file(), self.guarded(clear=not self._resuming):
                if self._catch_up():
                    self.set_quietly(change.owner, change.new)
                if not keeps_job:
                    self.stop()  # Its result would be for the old settings.
                self._autosave()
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
        with self._lock:
            with super().guarded(clear):
                yield
            with self.hearing():
                self._autosave()

    # Keeping

    def keep_as(self, *call: object) -> None:
        """Have `to_keep` saved after every action, and given to `resume` in a later kernel."""
        if self.offers_the_example:
            self._way_back = self.pane().add_class("wg-way-back")
            self.children = [*self.children, self._way_back]
        self._keeper = Keeper((self._title, *call), self.to_keep())
        with self.hearing():
            self._veil(self._keeper.may_resume())

    @contextmanager
    def _turn_at_the_file(self) -> Iterator[None]:
        """Let no other Jupyter kernel save between our check for a newer game and our own save."""
        is_kept = self._keeper and self._keeper.awake
        with self._lock, FILE.held() if is_kept else nullcontext():
            yield

    def keep(self) -> None:
        """Save the state, if a browser has shown the widget."""
        if self._keeper and self._keeper.awake and not self._resuming:
            state = self.to_keep()
            self._keeper.keep(self._with_the_inputs_put_aside(state))
            self._offer_a_way_back(state)

    def _autosave(self) -> None:
        self.keep()

    def to_keep(self) -> State:
        """Give the state to save. By default it is the controls' values."""
        return kept_controls.values_of(self)

    def resume(self, kept: State, hours: float) -> None:
        """Go on from a state that was saved so many hours ago."""
        pairs, missing = kept_controls.read_values(self, kept)
        for _ in range(2):  # Setting one control may change another that came before it.
            for control, value in pairs:
                control.value = value
        if missing:
            notify(f"This was on your list {missing}. Upload it again to go on with it.")

    def adopt(self, kept: State) -> None:
        """Show a state that another view has just saved."""
        self.resume(kept, 0)

    def follows(self, kept: State) -> bool:
        """Whether a game that was kept goes on from the moves in the cell's code."""
        return False

    def wake(self) -> None:
        """A browser has shown the widget, or the player has come back to it."""
        if not self._keeper or self._keeper.awake:
            return
        now = self._example = self.to_keep()
        formerly = kept_controls.in_the_first_format(self, now)
        try:
            with self._taking_up("The game that was kept cannot be read, so this is a new one."):
                kept, hours = self._keeper.wake(now, self.follows, formerly)
                if kept:
                    self._put_aside = list(kept.get("inputs", []))
                    self.resume(kept, hours)
        finally:
            self._veil(False)

    def _wake_and_say_so(self) -> None:
        try:
            self.wake()
        finally:
            self.heading.send({"awake": True})

    def _catch_up(self) -> bool:
        """Take up what another view has saved since. Returns whether there was anything."""
        if not self._keeper or not self._keeper.awake or self._resuming:
            return False
        with self.hearing():
            newer = self._newer()
            if newer is None:
                return False
            self.stop()
            self.hush()
            with self._taking_up("Another view has saved something that cannot be read."):
                self._put_aside = list(newer.get("inputs", []))
                self.adopt(newer)
            self.say(_NEWER)
        self.heading.version += 1
        return True

    def _newer(self) -> State | None:
        return self._keeper.newer() if self._keeper else None

    @contextmanager
    def _taking_up(self, if_damaged: str) -> Iterator[None]:
        """Save nothing meanwhile, or half of a game would be written over the whole."""
        self._resuming = True
        try:
            with collected() as notices:
                yield
        except _DAMAGE:
            notify(if_damaged)
        finally:
            self._resuming = False
        for notice in notices:
            self._messages.hear(notice)
        if self._keeper:
            state = self.to_keep()
            self._keeper.agree(self._with_the_inputs_put_aside(state))
            self._offer_a_way_back(state)

    def _with_the_inputs_put_aside(self, state: State) -> State:
        return {**state, "inputs": self._put_aside} if self._put_aside else state

    def _offer_a_way_back(self, state: State) -> None:
        if self._way_back is not None:
            self._way_back.show(
                button("Back to your input", "example", "input") if self._put_aside else "",
                button("Back to the cell's example", "example") if state != self._example else "",
            )

    def _go_back(self, to: str | None) -> None:
        """Go to the cell's example, or from it to the latest input. No input is lost by either."""
        now = self.to_keep()
        own = [] if now == self._example else [now]
        earlier = [state for state in self._put_aside if state != now]
        if own and to != "input":
            self._put_aside = [*earlier, now][-_MOST_PUT_ASIDE:]
            self.resume(self._example, 0)
        elif earlier:
            self._put_aside = [*own, *earlier[:-1]]
            self.resume(earlier[-1], 0)

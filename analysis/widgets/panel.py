"""What every widget is made of: a frame with a title, panes of HTML, and a place for errors."""

import io
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import anywidget
import ipywidgets
import pandas as pd
import traitlets

from analysis.widgets.markup import Html, button, join, tag
from analysis.words import write_words

Result = TypeVar("Result")


class Pane(anywidget.AnyWidget):
    """HTML whose clicks and typing come back as actions: see pane.js."""

    _esm = Path(__file__).with_name("pane.js").read_text(encoding="utf-8")
    html = traitlets.Unicode().tag(sync=True)

    def show(self, *content: object) -> None:
        self.html = str(join(*content))


class TitlePane(Pane):
    """Each widget has one, and it brings the style sheet."""

    _css = Path(__file__).with_name("look.css").read_text(encoding="utf-8")


class _StoppedError(Exception):
    """Raised in a background job that is no longer wanted."""


class Panel(ipywidgets.VBox):
    """A widget. Its handlers run one at a time, and what they raise is shown in it."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.add_class("wg")
        self._title, self._lock, self._quiet = title, threading.RLock(), False
        self._actions: dict[str, Callable[[Any], object]] = {"stop": lambda _: self.stop()}
        self._job: threading.Thread | None = None
        self._sender: Pane | None = None
        self.heading = TitlePane(html=str(tag("h3", title)))
        self.message, self.status = self.pane(), self.pane()

    def __repr__(self) -> str:
        return f"[{self._title}: run this cell in JupyterLab to use it]"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**options), "text/plain": repr(self)}

    def pane(self, *content: object) -> Pane:
        def receive(pane: Pane, message: dict[str, Any], buffers: list[memoryview]) -> None:
            with self._lock:
                self._sender, value = pane, message.get("value")
                self.act(message["action"], (value, *buffers) if buffers else value)

        pane = Pane(html=str(join(*content)))
        pane.on_msg(receive)
        return pane

    def on(self, **actions: Callable[[Any], object]) -> None:
        self._actions.update(actions)

    def act(self, action: str, value: object = None) -> None:
        """Do what a click does. If text from the entry boxes is refused, it goes back in them."""
        with self.guarded():
            try:
                self._actions[action](value)
            except ValueError:
                if action == "enter" and isinstance(value, list):
                    self.fill(*value, force=False)
                raise

    def watch(self, handler: Callable[[], object], *controls: Any) -> None:
        def changed(_: object) -> None:
            if not self._quiet:
                with self.guarded():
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
                if options is not None:
                    control.options = list(options)
                control.value = value
            finally:
                self._quiet = False

    @contextmanager
    def guarded(self) -> Iterator[None]:
        with self._lock:
            self.message.show()
            try:
                yield
            except Exception as error:  # ipywidgets would show it nowhere.
                self.fail(error)

    def fail(self, error: Exception | str) -> None:
        expected = isinstance(error, ValueError | OSError | str)
        text = str(error) if expected else f"Something went wrong: {error!r}"
        self.message.show(tag("div.message.error", text, role="alert"))

    def say(self, *content: object) -> None:
        self.message.show(tag("div.message", *content, role="status"))

    def fill(self, *texts: str, force: bool = True) -> None:
        """Put text in the entry boxes."""
        if self._sender:
            self._sender.send({"fill": list(texts), "force": force})

    def save(self, name: str, content: pd.DataFrame | str) -> None:
        """Have the browser download a table as CSV, or some text."""
        file = io.BytesIO()
        if isinstance(content, str):
            file.write(content.encode())
        else:
            write_words(content, file)
        if self._sender:
            self._sender.send({"save": name}, [file.getvalue()])

    def in_background(
        self, job: Callable[[], Result], finish: Callable[[Result], object], label: str = ""
    ) -> None:
        """Run a job without blocking the page, in place of any other. A label adds Stop."""

        def run() -> None:
            try:
                result = job()
                with self._lock:
                    self._check_wanted()
                    self.status.show()
                    finish(result)
            except _StoppedError:
                pass
            except Exception as error:
                with self._lock:
                    if self._job is threading.current_thread():
                        self.status.show()
                        self.fail(error)

        with self._lock:
            self._label, self._job = label, threading.Thread(target=run, daemon=True)
            self.status.show(self._progress(0, 0) if label else "")
            self._job.start()

    def report(self, done: int, total: int) -> None:
        """The `progress` argument for a background job, which is how it is stopped."""
        with self._lock:
            self._check_wanted()
            if self._label:
                self.status.show(self._progress(done, total))

    def stop(self) -> None:
        with self._lock:
            self._job = None
            self.status.show()

    def wait(self) -> None:
        """Return when the background job has finished."""
        while (job := self._job) and job.is_alive():
            job.join()

    def _check_wanted(self) -> None:
        if self._job is not threading.current_thread():
            raise _StoppedError

    def _progress(self, done: int, total: int) -> Html:
        bar = tag("progress", value=20 * done // total if done and total else None, max=20)
        return tag("div.line", f"{self._label}…", bar, button("Stop", "stop"))

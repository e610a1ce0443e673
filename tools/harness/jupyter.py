"""Real JupyterLab on loopback, in a real browser, with one notebook of one cell."""

import json
import os
import secrets
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from analysis import lab as launcher
from analysis.lab.copies import copy_notebooks
from analysis.widgets.kit import keeping
from tools.harness.chromium import open_browser

PATIENCE = int(os.environ.get("PATIENCE", 90_000))
"""In milliseconds. A first run compiles the kernels while other tests share the cores."""
SLOW_SOCKETS = """
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", {
  set(handler) {
    let inOrder = Promise.resolve();
    set.call(this, (event) => {
      const late = window.replyDelay && new Promise((done) => setTimeout(done, window.replyDelay));
      const due = window.replyGate?.promise ?? late;
      inOrder = inOrder.then(() => due).then(() => handler?.(event));
    });
  },
});
"""
KERNEL_IS_IDLE = (
    "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
)
NOTEBOOK: dict[str, Any] = {
    "nbformat": 4,
    "nbformat_minor": 5,
    "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
    "cells": [],
}


class Lab:
    def __init__(self, page: Any, url: str) -> None:
        self.page = page
        self.url = url

    def wait_until_idle(self) -> None:
        self.page.wait_for_function(KERNEL_IS_IDLE)

    def run(self, code: str) -> None:
        self.wait_until_idle()
        self.page.evaluate(
            """code => {
                const cell = jupyterapp.shell.currentWidget.content.widgets[0];
                cell.model.outputs.clear();
                cell.model.sharedModel.setSource(code);
                jupyterapp.shell.currentWidget.content.activeCellIndex = 0;
                jupyterapp.commands.execute('notebook:run-cell');
            }""",
            code,
        )

    def run_all(self) -> Any:
        """Run every cell, scroll back to the top, and give what each printed."""
        self.wait_until_idle()
        return self.page.evaluate(
            """async () => {
                const notebook = jupyterapp.shell.currentWidget;
                await jupyterapp.commands.execute('notebook:run-all-cells');
                await notebook.content.scrollToItem(0, 'start');
                const outputs = notebook.model.toJSON().cells.flatMap(cell => cell.outputs ?? []);
                return outputs.map(output => `${output.text ?? output.evalue ?? ''}`);
            }"""
        )

    def show(
        self, code: str, afresh: bool = True, ready: str = "[data-lm-suppress-shortcuts] h3"
    ) -> Any:
        """Run the cell with this code, and give the widget that it shows."""
        if afresh:
            self.wait_until_idle()  # The last widget may still be saving.
            keeping.FILE.path.unlink(missing_ok=True)
        self.run(f"from analysis import widgets\n{code}")
        self.page.locator(f".wg{ready}").first.wait_for()
        self.page.locator(".wg .wg-pane:not(:first-child) > *").first.wait_for(state="attached")
        return self.page.locator(".wg")

    def delay_replies(self, milliseconds: int) -> None:
        self.page.evaluate("delay => (window.replyDelay = delay)", milliseconds)

    @contextmanager
    def holding_replies(self) -> Iterator[None]:
        """Keep the kernel's replies from the page until the block ends."""
        self.page.evaluate("void (window.replyGate = Promise.withResolvers())")
        try:
            yield
        finally:
            self.page.evaluate("replyGate.resolve(), delete window.replyGate")

    def cell(self) -> Any:
        return self.page.evaluate(
            "jupyterapp.shell.currentWidget.content.widgets.map(cell => cell.model.type).join()"
        )

    def sources(self) -> Any:
        return self.page.evaluate(
            "jupyterapp.shell.currentWidget.model.toJSON().cells.map(cell => cell.source)"
        )

    def restart_kernel(self) -> None:
        self.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")


@contextmanager
def open_lab(folder: Path, notebook: str = "test.ipynb", **device: Any) -> Iterator[Lab]:
    (folder / "test.ipynb").write_text(json.dumps(NOTEBOOK))
    with server(folder, _lab_command(folder)) as (url, token), open_browser() as browser:
        page = browser.new_page(**{"viewport": {"width": 1400, "height": 1200}, **device})
        page.add_init_script(SLOW_SOCKETS)
        page.set_default_timeout(PATIENCE)
        page.goto(f"{url}lab/tree/{notebook}?token={token}")
        yield Lab(page, url)


def free_port() -> int:
    """Two servers that start together would both take 8888."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _set_a_start_folder(config: Path) -> None:
    """As many people's Jupyter has. It must not keep the launcher from its notebooks."""
    config.mkdir(exist_ok=True)
    start = {"root_dir": str(config), "preferred_dir": str(config)}
    (config / "jupyter_server_config.json").write_text(json.dumps({"ServerApp": start}))


def _lab_command(folder: Path) -> list[str]:
    copy_notebooks(folder)
    _set_a_start_folder(folder / ".jupyter_config_dir")
    return [
        *launcher.command(folder),
        *("--ip=127.0.0.1", "--port-retries=0"),
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.news_url=None",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]


@contextmanager
def server(folder: Path, command: list[str]) -> Iterator[tuple[str, str]]:
    token, port = secrets.token_hex(), free_port()
    folders = ["JUPYTER_CONFIG_DIR", "JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR"]
    environment = {name: str(folder / f".{name.lower()}") for name in folders}
    environment |= {"JUPYTER_RUNTIME_DIR": str(folder / ".runtime"), "JUPYTER_TOKEN": token}
    command = [*command, "--no-browser", f"--port={port}"]
    with (folder / ".log").open("w") as log:
        process = subprocess.Popen(
            command, cwd=folder, env={**os.environ, **environment}, stdout=log, stderr=log
        )
    try:
        while not listens(port):
            assert process.poll() is None, (folder / ".log").read_text()
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/", token
    finally:
        process.terminate()
        process.wait()

"""The charts that a notebook draws, taken from a run of it. The file is only read."""

import base64
import hashlib
import os
import re
import subprocess
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.figure import Figure

from analysis.figures import saving
from analysis.figures.styles import Checked
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.plumbing.progress import reporting
from analysis.plumbing.shipped import read_notebook

_CHART = "application/x-wordgame-lab-chart+json"
_NOTICE = "application/x-wordgame-lab-notice+json"
_INLINE = "module://matplotlib_inline.backend_inline"
"""The backend that shows charts. One that the caller's environment names may show none."""
_IS_RUNNING = "WORDGAME_LAB_IS_TAKING_CHARTS"
_WORDS_IN_A_NAME = 6


def notebook_charts(path: Path, styles: list[Checked]) -> Iterator[tuple[str, saving.Rendered]]:
    """Run a notebook in a new Jupyter kernel, and yield each chart under its file's name."""
    import nbformat
    from jupyter_client.kernelspec import KernelSpecManager
    from jupyter_client.manager import AsyncKernelManager
    from nbclient import NotebookClient

    if os.environ.get(_IS_RUNNING):  # The notebook has a cell that asks for its own charts.
        return
    notebook = read_notebook(path.name, path.read_bytes())
    cells = list(enumerate(notebook.cells, 1))
    set_up = f"from {__name__} import show_charts_as_files as _; _({styles!r}); del _"
    notebook.cells.insert(0, nbformat.v4.new_code_cell(set_up))
    # With no folders to look in, the kernel is this Python's, which has the package.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(notebook, km=kernel, shutdown_kernel="immediate")
    environment = {**os.environ, _IS_RUNNING: "1", "MPLBACKEND": _INLINE}
    start = {"cwd": str(path.resolve().parent), "env": environment}
    names: Counter[str] = Counter()
    with (
        client.setup_kernel(cleanup_kc=True, stderr=subprocess.DEVNULL, **start),
        reporting(True, f"Running {path.name}") as report,
    ):
        for number, cell in [(0, notebook.cells[0]), *cells]:
            report(number, len(cells))
            for chart in _run(client, cell, number):
                name = _name_of(chart["title"], cell, path)
                names[name] += 1
                files = {kind: base64.b64decode(x) for kind, x in chart["files"].items()}
                repeat = f"-{names[name]}" if names[name] > 1 else ""
                yield name + repeat, saving.Rendered(files, chart["lacking"])
    if not names:
        notify(f"{path.name} ran, and drew no chart.")


def _run(client: Any, cell: Any, number: int) -> list[Any]:
    """Run a cell, pass on its notices, and return the charts that it shows."""
    from nbclient.exceptions import CellExecutionError, DeadKernelError

    try:
        client.execute_cell(cell, number)
    except (CellExecutionError, DeadKernelError) as error:
        has_words = isinstance(error, CellExecutionError)
        reason = f"{error.ename}: {error.evalue}" if has_words else "The Jupyter kernel died."
        opening = cell.source.strip().partition("\n")[0]
        raise InputError(f"Cell {number}, which starts {opening!r:.60}, failed. {reason}") from None
    finally:
        for notice in _shown_by(cell, _NOTICE):
            notify(f"Cell {number}: {notice['text']}")
    return _shown_by(cell, _CHART)


def _shown_by(cell: Any, kind: str) -> list[Any]:
    shown = (output.get("data", {}) for output in cell.get("outputs", ()))
    return [data[kind] for data in shown if kind in data]


def _name_of(title: str, cell: Any, notebook: Path) -> str:
    """Name a chart by its title and its cell's id, so that no other cell can change the name."""
    prefix = re.findall(r"[^\W_]+", notebook.stem)[:1]
    words = re.findall(r"[^\W_]+", title.lower())[:_WORDS_IN_A_NAME]
    mark = hashlib.sha256(cell.get("id", cell.source).encode()).hexdigest()[:4]
    return "-".join([*prefix, *words])[:80] + f"-{mark}"


def show_charts_as_files(styles: list[Checked]) -> None:
    """In the Jupyter kernel: send out each figure as its PNG and SVG files, and each warning."""
    from IPython import get_ipython
    from IPython.display import publish_display_data

    def show(figure: Figure) -> None:
        titles = (ax.get_title(side) for ax in figure.axes for side in ("center", "left"))
        title = next(filter(None, [figure.get_suptitle(), *titles]), "")
        with plt.rc_context({"svg.hashsalt": saving.SETTINGS["svg.hashsalt"]}):
            files, lacking = saving.rendered(figure)
        encoded = {kind: base64.b64encode(x).decode() for kind, x in files.items()}
        publish_display_data({_CHART: {"title": title, "files": encoded, "lacking": lacking}})

    def warn(message: Warning | str, category: type[Warning], *_: object, **__: object) -> None:
        if issubclass(category, UserWarning):  # The others are for a library's programmers.
            publish_display_data({_NOTICE: {"text": str(message)}})

    warnings.showwarning = warn
    plt.style.use(styles)
    get_ipython().display_formatter.ipython_display_formatter.for_type(Figure, show)

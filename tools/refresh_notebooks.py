"""Run notebooks (by default, all that are shipped) and save them with their outputs."""

import base64
import io
import os
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from PIL import Image

from analysis.plumbing import shipped
from analysis.site.book import widget_cells

NOTEBOOKS = Path("notebooks")
WIDGET = "application/vnd.jupyter.widget-view+json"


def smaller(picture: str) -> str:
    """In 256 colours a chart looks the same, and takes a third of the room."""
    image = Image.open(io.BytesIO(base64.b64decode(picture))).convert("RGB")
    file = io.BytesIO()
    indexed = image.quantize(256, Image.Quantize.MEDIANCUT, kmeans=1, dither=Image.Dither.NONE)
    indexed.save(file, "png", optimize=True)
    return base64.b64encode(file.getvalue()).decode()


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    pictured = {cell.id: x for cell, x, _ in widget_cells(notebook) if "image/png" in x.data}
    NotebookClient(notebook, record_timing=False, store_widget_state=False).execute()
    # A saved widget has no kernel behind it and would open as an error. Its text form stays.
    for cell in notebook.cells:
        for output in list(cell.get("outputs", ())):
            output.get("data", {}).pop(WIDGET, None)
            if output.get("data") == {}:
                cell.outputs.remove(output)
            elif "image/png" in output.get("data", {}):
                output.data["image/png"] = smaller(output.data["image/png"])
    # Only `make pictures` can photograph a widget, so each keeps the picture that it had.
    for cell, output, _ in widget_cells(notebook):
        if cell.id in pictured:
            output.data["image/png"] = pictured[cell.id].data["image/png"]
            output.metadata = pictured[cell.id].metadata
    notebook.metadata.language_info = {"name": "python"}
    save(notebook, path)


def save(notebook: Any, path: Path) -> None:
    """Write a notebook and record its hash, which makes it one that the site publishes."""
    nbformat.write(notebook, path)
    hashes = {name: x for name, x in shipped.hashes().items() if (NOTEBOOKS / name).exists()}
    hashes[path.name] = shipped.digest(path.read_bytes())
    lines = (f"{hashes[name]}  {name}\n" for name in sorted(hashes))
    (NOTEBOOKS / shipped.RECORD).write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    recorded = [NOTEBOOKS / name for name in shipped.hashes() if (NOTEBOOKS / name).exists()]
    with tempfile.TemporaryDirectory() as os.environ["WORDGAME_LAB_HOME"]:
        for path in [*map(Path, sys.argv[1:])] or recorded:
            if path.resolve().parent != NOTEBOOKS.resolve():
                sys.exit(f"{path} is not in {NOTEBOOKS}. Copy it there first.")
            start = time.monotonic()
            refresh(path)
            print(f"{path}: {time.monotonic() - start:.0f} s")

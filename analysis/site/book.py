"""The saved notebooks as chapters. Nothing is run."""

import base64
import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from nbconvert import HTMLExporter

PAGES, PICTURES = (Path(__file__).with_name(name) for name in ("pages", "pictures"))
_WIDGET = re.compile(r"\[(.+): run this cell in JupyterLab to use it\]")
_GROUPS = {
    "Start with these five": "01 02 03 06 08",
    "Your own games and words": "00 17 11 15 16",
    "More about Wordle": "04 05 14 10 12 18",
    "More hangman, and word squares": "07 13 09",
}
"""The front page's headings, each with the numbers of its notebooks."""


@dataclass(frozen=True)
class Chapter:
    name: str
    notebook: Any
    title: str
    questions: list[str]
    pictures: dict[str, bytes]
    cover: str
    """The picture of the cell that is tagged "cover", or else the first."""

    @property
    def page(self) -> str:
        return f"{self.name}.html"


def in_groups(book: list[Chapter]) -> dict[str, list[Chapter]]:
    """Return the chapters under the front page's headings. Any others go in a last group."""
    groups = {
        heading: [x for number in numbers.split() for x in book if x.name.startswith(number)]
        for heading, numbers in _GROUPS.items()
    }
    grouped = {chapter.name for chapters in groups.values() for chapter in chapters}
    groups["Other notebooks"] = [chapter for chapter in book if chapter.name not in grouped]
    return {heading: chapters for heading, chapters in groups.items() if chapters}


def new_exporter() -> Any:
    return HTMLExporter(
        template_name="base",
        template_file="chapter.html.j2",
        extra_template_paths=[str(PAGES)],
        exclude_anchor_links=True,
        filters={
            "with_heading_ids": _with_heading_ids,
            "ordered_json": lambda value: json.dumps(value).replace("<", "\\u003c"),
        },
    )


def widget_cells(notebook: Any) -> Iterator[tuple[Any, Any, str]]:
    """Each cell that shows a widget, with that output and the widget's title."""
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if found := _WIDGET.fullmatch(output.get("data", {}).get("text/plain", "")):
                yield cell, output, found[1]


def _page_that_does(code: str) -> str:
    """The pocket page for a cell's widget, or ""."""
    found = re.search(r"(WordleHelper|WordleReview|NonsurdleGame)\((?!code)", code)
    if not found or "boards=" in code:
        return ""
    page = "play.html" if found[1] == "NonsurdleGame" else "helper.html"
    return page + "#game=ru" * ('"ru"' in code)


def _is_for_reading(cell: Any) -> bool:
    """An exercise's empty cell and its check are of use only where code can be run."""
    return bool(cell.source) and "check" not in cell.metadata.get("tags", ())


def _for_the_web(cell: Any) -> str:
    """Give a cell's text for the book. One that names Lab's controls has other words for it."""
    text: str = cell.metadata.get("in_the_book", cell.source)
    text = text.replace("[helper](00-start.ipynb)", "[helper](helper.html)")
    return re.sub(r"\]\(([\w-]+)\.ipynb", r"](\1.html", text)


def _with_heading_ids(html: str) -> str:
    """Name each heading as Jupyter does, so that a notebook's links to its sections work."""

    def named(heading: re.Match[str]) -> str:
        name = re.sub("<[^>]*>", "", heading[2]).replace(" ", "-").replace('"', "&quot;")
        return f'<{heading[1]} id="{name}">{heading[2]}</{heading[1]}>'

    return re.sub(r"<(h[1-6])>(.*?)</\1>", named, html)


def read_chapter(path: Path) -> Chapter:
    notebook = nbformat.read(path, as_version=4)
    pictures: dict[str, bytes] = {}
    covers = []
    for at, (cell, output, title) in enumerate(widget_cells(notebook), 1):
        output.metadata["widget"] = title
        output.metadata["does_it"] = _page_that_does(cell.source)
        output.data["image/png"] = base64.b64encode(
            (PICTURES / f"{path.stem[:2]}-{at}.png").read_bytes()
        )
    notebook.cells = list(filter(_is_for_reading, notebook.cells))
    heading = ""
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = _for_the_web(cell)
            heading = [heading, *re.findall("^#+ (.*)", cell.source, re.MULTILINE)][-1]
        for output in cell.get("outputs", ()):
            if picture := output.get("data", {}).pop("image/png", None):
                name = f"pictures/{path.stem[:2]}-{len(pictures) + 1}.png"
                pictures[name] = base64.b64decode(picture)
                output.metadata.update(picture=name, heading=heading)
                covers += [name] * ("cover" in cell.metadata.get("tags", ()))
    opening = notebook.cells[0].source
    title = opening.partition("\n")[0].removeprefix("# ")
    questions = re.findall(r"\*\*([^*]+\?)\*\*", opening.replace("`", ""))
    return Chapter(path.stem, notebook, title, questions, pictures, [*covers, *pictures][0])


def read_credits(text: str) -> str:
    """The part of the data's README that is for a visitor."""
    return "# Sources and licences" + text[text.index("\n") : text.index("## Rebuilding")]


def repository() -> str:
    """Its address, where GitHub Actions builds the site; or ""."""
    server = os.environ.get("GITHUB_SERVER_URL", "")
    name = os.environ.get("GITHUB_REPOSITORY", "")
    return f"{server}/{name}" if server and name else ""

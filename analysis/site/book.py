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

from analysis.plumbing import shipped
from analysis.plumbing.notices import notify

PAGES = Path(__file__).with_name("pages")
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
    cover: str | None
    """The picture of the cell that is tagged "cover", or else the first, if there is one."""
    page: str
    """The name of its HTML file."""


def in_groups(book: list[Chapter]) -> dict[str, list[Chapter]]:
    """Return the chapters under the front page's headings. Any others go in a last group."""
    released = [chapter for chapter in book if _is_released(chapter.name)]
    groups = {
        heading: [x for number in numbers.split() for x in released if x.name.startswith(number)]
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


def read_book(*, as_saved: bool) -> list[Chapter]:
    """Read the notebooks as they were released or, if `as_saved`, as the reader has left them."""
    own = shipped.readers_own()
    saved = {path.name: path.read_bytes() for path in own} if as_saved else {}
    if own and not as_saved:
        notify(
            "These have been run, changed or added here, so nothing from them is in the site: "
            f"{', '.join(map(os.path.relpath, own))}.",
            in_code="To publish them, pass `as_saved=True`.",
            option="as_saved",
        )
    names = sorted({*shipped.hashes(), *saved})
    contents = {name: saved[name] if name in saved else _released(name) for name in names}
    return [read_chapter(name, content) for name, content in contents.items()]


def _released(name: str) -> bytes:
    """Return the notebook as released or, failing that, a stand-in that keeps the links whole."""
    if content := shipped.as_released(name):
        return content
    notify(f"No copy of {name} as it was released is here, so its page says that it is left out.")
    title = Path(name).stem.partition("-")[2].replace("-", " ").capitalize()
    cell = nbformat.v4.new_markdown_cell(f"# {title}\n\nThis notebook is left out of this site.")
    return json.dumps(nbformat.v4.new_notebook(cells=[cell])).encode()


def _is_released(name: str) -> bool:
    return f"{name}.ipynb" in shipped.hashes()


def read_chapter(file_name: str, content: bytes) -> Chapter:
    name = Path(file_name).stem
    notebook = shipped.read_notebook(file_name, content)
    # The prefix keeps a reader's notebook from taking the place of a page such as index.html.
    stem = name if _is_released(name) else "own-" + re.sub(r"[^\w-]", _as_digits, name)
    prefix = stem[:2] if _is_released(name) else stem
    _mark_the_widgets(notebook)
    pictures, cover = _take_pictures(notebook, prefix)
    opening = notebook.cells[0].source if notebook.cells else ""
    title = opening.partition("\n")[0][2:] if opening.startswith("# ") else name
    questions = re.findall(r"\*\*([^*]+\?)\*\*", opening.replace("`", ""))
    return Chapter(name, notebook, title, questions, pictures, cover, f"{stem}.html")


def _as_digits(mark: re.Match[str]) -> str:
    return f"~{ord(mark[0]):x}"


def _mark_the_widgets(notebook: Any) -> None:
    for cell, output, title in widget_cells(notebook):
        if "image/png" in output.data:
            output.metadata["widget"] = title
            output.metadata["does_it"] = _page_that_does(cell.source)


def _take_pictures(notebook: Any, prefix: str) -> tuple[dict[str, bytes], str | None]:
    """Move the outputs' pictures out of a notebook. Return them by file name, and the cover."""
    pictures: dict[str, bytes] = {}
    covers = []
    heading = ""
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = _for_the_web(cell)
            heading = [heading, *re.findall("^#+ (.*)", cell.source, re.MULTILINE)][-1]
        for output in cell.get("outputs", ()):
            if picture := output.get("data", {}).pop("image/png", None):
                name = f"pictures/{prefix}-{len(pictures) + 1}.png"
                pictures[name] = base64.b64decode(picture)
                output.metadata.update(picture=name, heading=heading)
                covers += [name] * ("cover" in cell.metadata.get("tags", ()))
    return pictures, next(iter([*covers, *pictures]), None)


def read_credits(text: str) -> str:
    """The part of the data's README that is for a visitor."""
    # GitHub writes a heading's anchor in lower case, and ours keeps its capital.
    text = re.sub(r"\]\(#(\w)", lambda link: f"](#{link[1].upper()}", text)
    return "# Sources and licences" + text[text.index("\n") : text.index("## Rebuilding")]


def repository() -> str:
    """Its address, where GitHub Actions builds the site; or ""."""
    server = os.environ.get("GITHUB_SERVER_URL", "")
    name = os.environ.get("GITHUB_REPOSITORY", "")
    return f"{server}/{name}" if server and name else ""

"""Photograph each notebook's widgets in JupyterLab, into that notebook. Or name some notebooks."""

import base64
import io
import os
import sys
import tempfile
from pathlib import Path

import nbformat
from PIL import Image, ImageDraw, ImageFont, ImageOps

from analysis.plumbing import shipped
from analysis.site import write_site
from analysis.site.book import read_chapter, widget_cells
from tests.drawn_boards import FONTS, as_file, draw, give, rows_of
from tests.lab import open_lab
from tests.support import ROOT
from tools.harness.chromium import PHONE, open_browser
from tools.refresh_notebooks import save

LETTERS = ROOT / "notebooks/03-letter-frequencies.ipynb"
CAPTION = "This is only a picture. Run the cell in JupyterLab to use the widget."
CAPTION_HEIGHT = 34
"""The site has a caption of its own, so site.css crops this one."""
STAMP_OPACITY = 24
STAMP_SPACING = 300, 100
MOVES = {
    "WordleHelper()": [("Guess", "slant --y--\n"), ("Guess", "rearm y-y--\n")],
    "WordleGame()": [("Guess", "slant\n"), ("Guess", "choir\n")],
    "NonsurdleGame()": [
        "[data-action=again]",  # A practice round gives nothing of a real day's puzzle away.
        *(("Guess", "s"), ".wg-chip", ("Guess", "m"), ".wg-chip", ("Guess", "c")),
    ],
    "HangmanGame()": [f"[data-key={letter}]" for letter in "eantq"],
    "HangmanGame(cheat=True)": [f"[data-key={letter}]" for letter in "eant"],
    "HangmanExplorer()": ["[data-action=run]"],
    "SquareSolver(": ["[data-action=solve]"],
    'FilterPanel("ru")': [
        ("Keep letters", "ал"),
        ("Ditch letters", "окен"),
        ("Keep pattern", "^м"),
    ],
    'FilterPanel("en")': [("Whole word", "c?a?e")],
}
"""By a part of the cell's code: the selectors to click, or a box's label and what to type in it."""


def at_rest(widget):
    """Give its picture, once that has stopped changing."""
    earlier, picture = None, widget.screenshot()
    while picture != earlier:
        widget.locator(":text('Thinking'), progress").wait_for(state="hidden")
        widget.page.wait_for_timeout(1000)
        earlier, picture = picture, widget.screenshot()
    return Image.open(io.BytesIO(picture)).convert("RGB")


def photograph(widget, code):
    for move in next((moves for call, moves in MOVES.items() if call in code), []):
        at_rest(widget)
        if isinstance(move, str):
            widget.locator(move).first.click()
        else:
            widget.get_by_label(move[0], exact=True).press_sequentially(move[1])
    widget.page.mouse.move(0, 0)
    widget.page.evaluate("document.activeElement.blur()")
    return at_rest(widget)


def stamped(picture):
    """Write PICTURE all over it, as the caption may be scrolled out of sight."""
    font = ImageFont.truetype(FONTS[0], 24)
    stamp = Image.new("L", (150, 40))
    ImageDraw.Draw(stamp).text((75, 20), "PICTURE", STAMP_OPACITY, font, "mm")
    stamp = stamp.rotate(20, Image.BICUBIC, expand=True)
    picture = picture.copy()
    across, down = STAMP_SPACING
    for row, y in enumerate(range(-10, picture.height, down)):
        for x in range(-(row % 2) * across // 2, picture.width, across):
            picture.paste("#1f2328", (x, y), stamp)
    return picture


def with_boxes_closed(picture, widget):
    """Cover each box for guesses, which is where a hurried reader would click and type."""
    frame = widget.bounding_box()
    picture = picture.copy()
    pen = ImageDraw.Draw(picture)
    for entry in widget.locator("[data-entry]").all():
        box = entry.bounding_box()
        left = box["x"] - frame["x"]
        top = box["y"] - frame["y"]
        right = left + box["width"]
        bottom = top + box["height"]
        pen.rounded_rectangle((left, top, right, bottom), 5, "#59636e")
        middle = (left + right) / 2, (top + bottom) / 2
        pen.text(
            middle, "You cannot type in a picture.", "white", ImageFont.truetype(FONTS[0], 14), "mm"
        )
    return picture


def captioned(picture):
    whole = Image.new("RGB", (picture.width, CAPTION_HEIGHT + picture.height), "white")
    whole.paste(picture, (0, CAPTION_HEIGHT))
    pen = ImageDraw.Draw(whole)
    pen.rounded_rectangle((0, 0, picture.width - 1, CAPTION_HEIGHT - 5), 6, "#1f2328")
    middle = picture.width / 2, CAPTION_HEIGHT / 2 - 2
    pen.text(middle, CAPTION, "white", ImageFont.truetype(FONTS[0], 15), "mm")
    return whole


def as_png(picture):
    """In few enough colours to keep the file small."""
    picture.quantize(255, Image.FASTOCTREE).save(file := io.BytesIO(), "png", optimize=True)
    return file.getvalue()


def photograph_the_widgets(lab, path):
    if shipped.digest(path.read_bytes()) != shipped.hashes().get(path.name):
        sys.exit(f"{path} has changed. Run `make notebooks` on it first.")
    notebook = nbformat.read(path, 4)
    setup = [cell.source for cell in notebook.cells if "setup" in cell.metadata.get("tags", ())]
    for cell, output, title in widget_cells(notebook):
        widget = lab.show("\n".join([*setup, cell.source]))
        picture = with_boxes_closed(stamped(photograph(widget, cell.source)), widget)
        output.data["image/png"] = base64.b64encode(as_png(captioned(picture))).decode()
        output.metadata["alt"] = f"{title}. {CAPTION}"
    save(notebook, path)


def photograph_the_pocket_helper(folder, path):
    """A screenshot that we drew, beside the page that has just read it."""
    rows = rows_of(["slant", "rearm"], "favor")
    given = draw(rows, "dark", tile=120)
    with open_browser() as browser:
        size = {"viewport": {"width": 390, "height": 720}, "device_scale_factor": 2}
        page = browser.new_page(**PHONE | size)
        page.goto(write_site(folder).with_name("helper.html").as_uri())
        give(page, as_file(given))
        page.get_by_text("Read 2 rows").wait_for()
        page.wait_for_selector("#helper[aria-busy=false]")
        read = ImageOps.expand(Image.open(io.BytesIO(page.screenshot())), 2, "#d0d4d8")
    both = Image.new("RGB", (given.width + 200 + read.width, read.height), "white")
    both.paste(given, (0, (read.height - given.height) // 2))
    both.paste(read, (given.width + 200, 0))
    arrow = given.width + 100, read.height // 2
    ImageDraw.Draw(both).text(arrow, "→", "#59636e", ImageFont.truetype(FONTS[0], 120), "mm")
    path.write_bytes(as_png(both.reduce(2)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WORDGAME_LAB_HOME"] = folder
        with open_lab(Path(folder)) as lab:
            for path in map(Path, sys.argv[1:] or sorted(ROOT.glob("notebooks/*.ipynb"))):
                photograph_the_widgets(lab, path)
            helper = photograph(lab.show("widgets.WordleHelper()"), "WordleHelper()")
            (ROOT / "docs/helper.png").write_bytes(as_png(helper))
        photograph_the_pocket_helper(Path(folder) / "site", ROOT / "docs/screenshot.png")
    letters = read_chapter(LETTERS.name, LETTERS.read_bytes())
    (ROOT / "docs/letters.png").write_bytes(letters.pictures[letters.cover])

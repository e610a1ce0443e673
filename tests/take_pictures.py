"""Photograph each notebook's widgets in JupyterLab, for the site. Or name some notebooks."""

import io
import os
import sys
import tempfile
from pathlib import Path

import nbformat
from PIL import Image, ImageDraw, ImageFont, ImageOps

from analysis.site import write_site
from analysis.site.book import PICTURES, read_chapter, widget_cells
from tests.drawn_boards import FONTS, as_file, draw, give, rows_of
from tests.lab import open_lab
from tests.support import ROOT
from tools.harness.chromium import PHONE, open_browser

LETTERS = ROOT / "notebooks/03-letter-frequencies.ipynb"


def photograph(widget, path):
    """Once it has stopped changing, in few enough colours to keep the file small."""
    earlier, picture = None, widget.screenshot()
    while picture != earlier:
        widget.get_by_text("Thinking").wait_for(state="hidden")
        widget.page.wait_for_timeout(2000)
        earlier, picture = picture, widget.screenshot()
    Image.open(io.BytesIO(picture)).convert("RGB").quantize(255, Image.FASTOCTREE).save(
        path, optimize=True
    )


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
    both.reduce(2).quantize(255, Image.FASTOCTREE).save(path, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WORDGAME_LAB_HOME"] = folder
        with open_lab(Path(folder)) as lab:
            for path in map(Path, sys.argv[1:] or sorted(ROOT.glob("notebooks/*.ipynb"))):
                notebook = nbformat.read(path, 4)
                setup = [c.source for c in notebook.cells if "setup" in c.metadata.get("tags", ())]
                for at, (cell, *_) in enumerate(widget_cells(notebook), 1):
                    widget = lab.show("\n".join([*setup, cell.source]))
                    photograph(widget, PICTURES / f"{path.stem[:2]}-{at}.png")
            game = "widgets.WordleHelper(history=[('slant', '--Y--'), ('rearm', 'Y-Y--')])"
            photograph(lab.show(game), ROOT / "docs/helper.png")
        photograph_the_pocket_helper(Path(folder) / "site", ROOT / "docs/screenshot.png")
    letters = read_chapter(LETTERS.name, LETTERS.read_bytes())
    (ROOT / "docs/letters.png").write_bytes(letters.pictures[letters.cover])

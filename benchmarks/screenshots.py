"""Reading real screenshots: how often it is right, and how long a phone would take."""

import csv
import io
import tempfile
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from PIL import Image

from analysis import LANGUAGES
from benchmarks.timing import Options, row
from tools.harness.chromium import PHONE, open_browser
from tools.harness.picture_page import PicturePage, verdict
from tools.harness.tints import filtered, veiled

_USED_FOR_TUNING = {
    *(f"nyt-{number:02}" for number in range(1, 20, 2)),
    *(f"clone-{number:02}" for number in (1, 2, 4, 6, 7, 8, 9, 10, 11, 12)),
    *("5bukv-01", "no-board-02", "no-board-04"),
}
"""Every second NYT picture. The other games are split by app, so that none is on both sides."""
_TINTS: dict[str, Callable[[Image.Image], Image.Image]] = {
    "20% amber": partial(veiled, colour="#ffbf00", share=0.2),
    "25% red": partial(veiled, colour="#f00", share=0.25),
    "20% blue": partial(veiled, colour="#04f", share=0.2),
    "35% black": partial(veiled, colour="#000", share=0.35),
    "40% white": partial(veiled, colour="#fff", share=0.4),
    "candlelight": partial(filtered, white="#ffb46b"),
    "greyscale": lambda picture: picture.convert("L"),
}
"""Only greyscale was used in choosing the reader's rules and constants."""
_PHONE_PICTURES = {"nyt-19.jpg": "en", "clone-10.png": "ru"}
_ON_THE_MAIN_THREAD = """async (name) => {
  const { kit, words } = games[name];
  const read = new Function(`const self = {}; ${kit.worker}; return readPicture`)();
  const start = performance.now();
  read(await createImageBitmap(window.file), { ...kit, words, palette: "standard" });
  return performance.now() - start;
}"""
"""Chromium slows only a page's own thread, so this times the reader's work there."""
_WATCH = """() => {
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
  }).observe({ type: "longtask" });
  window.waited = new Promise((resolve) => addEventListener("change", ({ timeStamp }) => {
    const watcher = new MutationObserver(() => resolve(performance.now() - timeStamp));
    watcher.observe(rows, { childList: true });
  }, { capture: true }));
}"""


def screenshots(options: Options) -> None:
    from analysis.site import write_site

    folder = options.data.parent / "screenshots"
    with (folder / "labels.tsv").open(encoding="utf-8") as file:
        labels = list(csv.DictReader(file, delimiter="\t"))
    with tempfile.TemporaryDirectory() as scratch, open_browser() as browser:
        site = write_site(Path(scratch)).parent
        for name, code in _PHONE_PICTURES.items():
            _time(browser, site, folder / name, code)
        page = browser.new_page()
        page.goto((site / "credits.html").as_uri())
        reader = PicturePage(page)
        counts: dict[tuple[str, str], Counter[str]] = {}
        for label in labels:
            truth = [(x[:5], x[6:]) for x in label["rows"].split()]
            reading = reader.read((folder / label["file"]).read_bytes(), label["language"])
            part = "tuning" if Path(label["file"]).stem in _USED_FOR_TUNING else "held out"
            kind = label["kind"].replace("5bukv", "clone")
            counts.setdefault((part, kind), Counter())[verdict(reading, truth)] += 1
            for name, tint in _TINTS.items() if part == "held out" and truth else ():
                with Image.open(folder / label["file"]) as picture:
                    tint(picture).save(tinted := io.BytesIO(), "PNG", compress_level=1)
                reading = reader.read(tinted.getvalue(), label["language"])
                counts.setdefault(("held out, tinted", name), Counter())[
                    verdict(reading, truth)
                ] += 1
    print(
        "", *(f"{part}, {kind}: {dict(x)}" for (part, kind), x in sorted(counts.items())), sep="\n"
    )


def _time(browser: Any, site: Path, picture: Path, code: str) -> None:
    """Each try is a new page, so it includes loading the reader and starting it cold."""
    shown, working, longest = [], [], []
    for _ in range(3):
        page = browser.new_page(**PHONE)
        page.goto(f"{(site / 'helper.html').as_uri()}#game={code}")
        page.locator("#advice table").wait_for()
        page.wait_for_timeout(1000)
        name = PicturePage(page).load(LANGUAGES[code])
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.evaluate(_WATCH)
        page.evaluate("addEventListener('input', (event) => (window.file = event.target.files[0]))")
        page.set_input_files("#picture", picture)
        shown.append(page.evaluate("waited") / 1000)
        page.wait_for_selector("#helper[aria-busy=false]")
        longest.append(page.evaluate("longest") / 1000)
        working.append(page.evaluate(_ON_THE_MAIN_THREAD, name) / 1000)
        page.close()
    row(f"{picture.name}: from choosing it to its rows", median(shown), "target", 1)
    row(f"{picture.name}: the reader's own work, slowed too", median(working), "target", 1)
    print(f"| {picture.name}: the page's longest task | {1000 * max(longest):.0f} ms | | | | |")

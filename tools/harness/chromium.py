"""The pocket helper in Chromium."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

# Each new window would load two hidden pages for its address bar, which cost more than ours.
_ADDRESS_BAR = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"]
# Our --disable-features replaces Playwright's, so it repeats those that tests depend on.
_CALLING_HOME = [
    "AimEnabled",
    "DialMediaRouteProvider",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "Translate",
]
_CHANGING_NAVIGATION = ["AvoidUnnecessaryBeforeUnloadCheckSync", "HttpsUpgrades", "PaintHolding"]
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-features=" + ",".join([*_ADDRESS_BAR, *_CALLING_HOME, *_CHANGING_NAVIGATION]),
]
PHONE: dict[str, Any] = {
    "viewport": {"width": 375, "height": 667},
    "has_touch": True,
    "is_mobile": True,
}
PLAY = """async ([code, answers, hard]) => {
  const { loadGame } = await import("pocket/wordle/game.js");
  const { rank } = await import("pocket/wordle/ranking.js");
  const { inSlices } = await import("pocket/page/slices.js");
  const { coloursOf } = await import("pocket/wordle/rules.js");
  const [game, advised, games] = [await loadGame(code), new Map(), []];
  for (const answer of answers) {
    const [rows, { lexicon }] = [[], game];
    while (rows.length < 6 && rows.at(-1)?.[0] !== answer) {
      if (!advised.has(`${rows}`)) {
        advised.set(`${rows}`, await inSlices(rank(game, { rows, hard, struck: [] }), () => true));
      }
      const [{ word }] = advised.get(`${rows}`);
      const [code] = lexicon.colour(lexicon.spell(word), [lexicon.words.indexOf(answer)], [0]);
      rows.push([word, coloursOf(code)]);
    }
    games.push(rows.map(([guess]) => guess));
  }
  return games;
}"""
"""The guesses of each game, when the top of the page's ranking is always played."""


def chromium() -> str | None:
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return next(filter(None, found), None)


@contextmanager
def open_browser() -> Iterator[Any]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=QUIET)
        yield browser
        browser.close()

"""What a player waits for, measured in Chromium."""

import gzip
import os
import tempfile
from collections import Counter
from pathlib import Path
from statistics import mean, median, quantiles
from typing import Any

from analysis import LANGUAGES, wordle
from benchmarks.timing import Options, row, seconds
from tools.harness.chromium import PHONE, PLAY, open_browser
from tools.harness.games import play_wordle
from tools.harness.jupyter import open_lab

_WATCH = """(selector) => {
  window.waited = new Promise((resolve) => {
    const painted = (since) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - since)));
    addEventListener("keydown", ({ timeStamp }) => {
      const watcher = new MutationObserver(() => {
        if (document.querySelector(selector)) watcher.disconnect(), painted(timeStamp);
      });
      watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    }, { capture: true, once: true });
  });
}"""
"""`waited` becomes the milliseconds from the next key to the frame that shows the selector."""


def keys(_: Options) -> None:
    """As on a new clone: nothing is compiled until `make lab` does it, before it opens."""
    from analysis.lab import compile_the_advice

    with tempfile.TemporaryDirectory() as folder:
        os.environ["WORDGAME_LAB_HOME"] = folder
        compiling = seconds(compile_the_advice)
        with open_lab(Path(folder)) as lab:
            helper = lab.show("widgets.WordleHelper()")
            first = _wait_after(helper, "slant -----", ".wg:has(button.wg-tile) .wg-best", pause=0)
            times = []
            for answer in wordle.vocabulary().words[:2400:24]:
                helper.locator(".wg-best").wait_for()
                helper.get_by_role("button", name="New game").press("Enter")
                helper.locator("button.wg-tile").first.wait_for(state="detached")
                helper.locator(".wg-best").wait_for()
                colours = wordle.feedback("slant", answer)
                times.append(_wait_after(helper, f"slant {colours}", "button.wg-tile", pause=300))
    row("the first advice on a new clone, once Lab has opened", first, "target", 2, compiling)
    picks = {"median": median(times), "95%": quantiles(times, n=20)[-1], "slowest": max(times)}
    for name, time in picks.items():
        row(f"the notebook's helper, from Enter to the screen, {name}", time, "target", 0.1)


def _wait_after(helper: Any, typed: str, selector: str, pause: int) -> float:
    helper.get_by_label("Guess", exact=True).fill(typed)
    helper.page.wait_for_timeout(pause)
    helper.page.evaluate(_WATCH, selector)
    helper.page.keyboard.press("Enter")
    return float(helper.page.evaluate("waited")) / 1000


def pocket(options: Options) -> None:
    from analysis.site import write_site

    with tempfile.TemporaryDirectory() as folder, open_browser() as browser:
        site, notes = write_site(Path(folder)).parent, []
        for language in "en", "ru", "de-ae":
            known, page = wordle.vocabulary(language).accepted, browser.new_page(**PHONE)
            answers = (
                options.real_answers("en")
                if language == "en"
                else options.of_game(language, "answers")
            )
            answers = [answer for answer in answers if answer in known]
            page.goto(f"{(site / 'helper.html').as_uri()}#game={language}")
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
            page.evaluate("""() => {
              window.longest = 0;
              new PerformanceObserver((list) => {
                for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
              }).observe({ type: "longtask" });
            }""")
            opener, times = wordle.suggest(language=language)["word"][0], []
            commonest = Counter(wordle.feedback(opener, answer) for answer in answers).most_common(
                30
            )
            for at, (colours, _) in enumerate(commonest):
                page.locator("#advice table").wait_for()
                page.wait_for_timeout(500 if at else 2000)  # The time that it takes to type.
                page.fill("#entry", f"{opener} {colours}")
                page.wait_for_timeout(200)
                page.evaluate("at => at || (longest = 0)", at)
                page.evaluate(_WATCH, "#helper:has(#rows button) #advice table")
                page.keyboard.press("Enter")
                times.append(page.evaluate("waited") / 1000)
                page.get_by_role("button", name="New game").click()
            for name, pick in ("median", median), ("slowest", max):
                row(f"pocket helper, {language}: a row, {name}", pick(times), "target", 0.2)
            notes.append(f"{language}: the longest task took {page.evaluate('longest')} ms")
            page.close()
            (page := browser.new_page()).goto((site / "helper.html").as_uri())
            for who, games in {
                "pocket": page.evaluate(PLAY, [language, answers, False]),
                "Python": [play_wordle(answer, language=language) for answer in answers],
            }.items():
                won = [len(game) for answer, game in zip(answers, games) if game[-1] == answer]
                lost = f"{len(games) - len(won)} of {len(games)} lost"
                notes.append(f"{language}, {who}: {mean(won):.3f} turns, {lost}")
        for code in LANGUAGES:
            names = "helper.html", "look.css", "site.css", "pocket.css", f"words/{code}.js"
            size = sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in names)
            notes.append(f"{code}: {size / 1000:.0f} KB")
    print("", *notes, sep="\n")


def pocket_games(options: Options) -> None:
    """The making of a Nonsurdle, and a review: the median of three pages that have just opened."""
    from analysis.site import write_site

    games = {"en": "adieu storm grill brick", "ru": "океан слива норка книга"}
    with tempfile.TemporaryDirectory() as folder, open_browser() as browser:
        site = write_site(Path(folder)).parent
        for language, guesses in games.items():
            ready, reviewed = [], []
            for _ in range(3):
                page = browser.new_page(**PHONE)
                devtools = page.context.new_cdp_session(page)
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
                page.goto(f"{(site / 'play.html').as_uri()}#game={language}")
                now = "helper.ariaBusy === 'false' && performance.now()"
                ready.append(page.wait_for_function(now).json_value() / 1000)
                page.goto(f"{(site / 'helper.html').as_uri()}#game={language}")
                page.locator("#advice table").wait_for()
                page.fill("#entry", guesses)
                page.evaluate(_WATCH, "#advice [data-action=line]")
                page.keyboard.press("Enter")
                reviewed.append(page.evaluate("waited") / 1000)
                page.close()
            row(f"Nonsurdle is ready, {language}", median(ready), "target", 2)
            row(f"a review, {language}", median(reviewed), "target", 2)

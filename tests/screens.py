"""Copying what a widget shows into a fresh session, as a person could. Nothing else is read."""

import html
import re

import pandas as pd

from analysis import LANGUAGES, wordle
from analysis.plumbing.notices import collected
from analysis.wordle.vocabulary import with_answers

CODES = {language.name: code for code, language in LANGUAGES.items()}
BOARDS = {"Dordle": 2, "Quordle": 4, "Octordle": 8}
TILE = re.compile(r'data-colour="(.)"[^>]*data-value="(\d+) (\d+)"[^>]*>(.)<')


def settings_on_screen(helper):
    """Give the line that names the helper's unusual settings. The drawer may be closed."""
    line = re.search("<p.*?>(.*?)</p>", helper._settings.summary.html)
    return html.unescape(line[1]).split(" · ") if line else []


def after(prefix, settings):
    return next((x.removeprefix(prefix) for x in settings if x.startswith(prefix)), None)


def session_from_screen(helper, files):
    """`files` has the words of each file that the player owns, by its name."""
    settings = settings_on_screen(helper)
    guesses = helper.source.menu.label.partition(" + ")[0]
    language = CODES[after("Your list counts as ", settings) or guesses]
    length = next((int(x.split()[0]) for x in settings if re.fullmatch(r"\d+ letters?", x)), 5)
    words = files.get(guesses)
    if answers := after("Answers from ", settings):
        bundled = wordle.vocabulary(language, length, fold=False).table
        words = with_answers(bundled if words is None else words, files[answers])
    session = wordle.Session(
        language,
        length=length,
        words=words,
        boards=next((BOARDS[x] for x in settings if x in BOARDS), 1),
        fold="Accented letters count apart" not in settings,
        past=files["past.txt"] if any("past answer" in x for x in settings) else (),
    )
    with collected():
        for word in re.findall('data-value="(.*?)"', helper.struck.html):
            session.strike(word)
        for guess, colours in rows_on_screen(helper):
            session.enter(guess, colours)
    return session


def rows_on_screen(helper):
    """Give each row's letters, and the colours of the boards that show it."""
    tiles = TILE.findall(helper.board.html + helper.grid.html)
    table = pd.DataFrame(tiles, columns=["colour", "row", "place", "letter"])
    length = helper.board.html.partition("</div>")[0].count("wg-tile")
    rows = table.astype({"row": int, "place": int}).sort_values("place").groupby("row")
    return [("".join(row.letter)[:length], "".join(row.colour)) for _, row in rows]

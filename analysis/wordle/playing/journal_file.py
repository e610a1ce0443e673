"""The journal's file, and which of its games are one. See docs/saved-files.md."""

import re
from collections import defaultdict
from contextlib import suppress
from datetime import date
from typing import Any

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.plumbing.saves import Games, SaveFile
from analysis.wordle.playing.chat.headers import WORDLE_DAY_0, Header, header_named
from analysis.wordle.playing.chat.titles import as_own_game
from analysis.wordle.playing.outcomes import Outcome, outcome
from analysis.wordle.rules import TURNS, Row, is_solved

Record = dict[str, Any]
PRACTICE = "wordle practice"
_MAX_ROWS = 30
_FILLED_IN = "answer", "guesses", "colours", "hard"
PUZZLE_NUMBER = re.compile(r"(?:^|\s+)#?\d+$")


def _is_game(saved: object) -> bool:
    match saved:
        case {
            "day": str() | None as day,
            "language": str(),
            "title": str(),
            "answer": str() | None,
            "guesses": list(guesses),
            "colours": [_, *_] as colours,
            "hard": bool(),
            **others,
        }:
            return (
                (day is None or _is_day(day))
                and all(isinstance(row, str) and re.fullmatch("[GYgy-]+", row) for row in colours)
                and all(isinstance(guess, str) for guess in guesses)
                and isinstance(replaced := others.get("replaced", []), list)
                and all(map(_is_game, replaced))
            )
    return False


def _is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


FILE = SaveFile("journal", 1, _is_game)


def record(
    rows: list[Row],
    answer: str | None,
    day: date | None,
    language: str,
    hard: bool,
    title: str = "",
) -> Record:
    checks.whole_number("the number of guesses", len(rows), 1, _MAX_ROWS)
    if any(is_solved(colours) for _, colours in rows[:-1]):
        raise InputError("The game was won before the last guess. Leave out the later guesses.")
    last, colours = rows[-1]
    return {
        "day": day and day.isoformat(),
        "language": language,
        "title": title,
        "answer": (last or None) if is_solved(colours) else answer,
        "guesses": [guess for guess, _ in rows if guess],
        "colours": [colours for _, colours in rows],
        "hard": bool(hard),
    }


def shared_record(
    rows: list[Row], answer: str | None, header: Header, day: date | None, language: str, hard: bool
) -> Record:
    """Return the record of a game that came with a share text's header."""
    title = "" if header.day(language) else header.name
    game = record(rows, answer, day, language, hard, title)
    return {**game, "shared_as": header.full_name} if header.lead else game


def reviewed_record(
    rows: list[Row], answer: str | None, header: Header, day: date | None, language: str, hard: bool
) -> Record:
    """Return the record of a reviewed game. With no puzzle's number, it is that `day`'s Wordle.

    If the title is in doubt, a `day` of None says that it is not the daily game.
    """
    if header.number is None and header.allowed == TURNS and header.title != PRACTICE:
        header = Header()
    if header.lead and day is None:
        header = as_own_game(header)
    return shared_record(rows, answer, header, day or header.day(language), language, hard)


def game_of(record: Record) -> str:
    """Return the stored title without its number. No title means the language's daily Wordle."""
    return PUZZLE_NUMBER.sub("", record["title"]).lower() or "wordle"


def outcome_of(record: Record) -> Outcome:
    """Another game may allow any number of turns, and is kept only when it is over."""
    colours = [row.upper() for row in record["colours"]]
    is_wordle = game_of(record) in ("wordle", PRACTICE)
    return outcome(colours, TURNS if is_wordle else len(colours))


def is_daily(record: Record) -> bool:
    """In another language the daily game may have any name."""
    game = game_of(record)
    invented = "practice" in game or "nonsurdle" in game
    return game == "wordle" or (record["language"] != "en" and not invented)


def day_of_game_with(rows: list[Row], language: str) -> date | None:
    """Find the latest day on which the journal has these colours, and no other guesses."""
    guesses = [guess for guess, _ in rows]
    played = {"guesses": [], "colours": [colours for _, colours in rows]}
    days = [
        game["day"]
        for game in FILE.read().values()
        if game["day"] and game["language"] == language and _have_the_same_rows(game, played)
        if is_daily(game) and game["guesses"] in ([], guesses)
    ]
    return date.fromisoformat(max(days)) if days else None


def daily_numbers(language: str) -> list[int]:
    """Return the puzzle numbers of the stored games that are beyond doubt the daily Wordle."""
    games: list[Record] = []
    with suppress(OSError):  # Adding a game reports it.
        games = [game for game in FILE.read().values() if game["language"] == language]
    numbers = []
    for game in games:
        if "shared_as" in game or game_of(game) != "wordle":
            continue
        if number := PUZZLE_NUMBER.search(game["title"]):
            numbers.append(int(number[0].strip(" #")))
        elif game["day"] and language == "en":
            numbers.append((date.fromisoformat(game["day"]) - WORDLE_DAY_0).days)
    return numbers


def merge(games: Games, records: list[Record]) -> int:
    """Add each, or fill in the game that it is another account of. Gives how many told us more."""
    alike: dict[object, list[str]] = defaultdict(list)
    for key, game in games.items():
        for mark in _marks(game):
            alike[mark].append(key)
    changed = 0
    for game in records:
        keys = (key for mark in _marks(game) for key in alike[mark] if key in games)
        same = next((key for key in keys if are_one(games[key], game)), None)
        earlier = games[same] if same else None
        merged = _filled_in(earlier, game) if earlier else game
        if earlier and "replaced" in game:
            merged = {**merged, "replaced": [*earlier.get("replaced", []), *game["replaced"]]}
        if merged != earlier:
            games.pop(same or "", None)
            games[key_of(merged)] = merged
            changed += 1
            for mark in _marks(merged):
                alike[mark].append(key_of(merged))
    return changed


def _marks(game: Record) -> list[object]:
    """Two accounts of one game share one of these."""
    marks: list[object] = [(game["language"], *map(str.upper, game["colours"]))]
    if game["day"]:
        marks.append((game["language"], game["day"]))
    elif game["guesses"]:
        marks.append((game["language"], None, *game["guesses"]))
    return marks


def are_one(a: Record, b: Record) -> bool:
    """Return whether two records are accounts of one game."""

    def agree(name: str) -> bool:
        return not a[name] or not b[name] or a[name] == b[name]

    if not agree("day") or not (_have_the_same_rows(a, b) or _goes_on(a, b) or _goes_on(b, a)):
        return False
    if a["title"] == b.get("shared_as") or b["title"] == a.get("shared_as"):
        return True
    if bool(a["title"]) == bool(b["title"]):
        both_dated = bool(a["day"]) == bool(b["day"])
        return header_named(a["title"]) == header_named(b["title"]) and (
            both_dated or bool(a["title"])
        )
    # One is a share whose day cannot be known. In English that makes it another game.
    titled, other = (a, b) if a["title"] else (b, a)
    return is_daily(titled) and not titled["day"] and bool(other["guesses"])


def _have_the_same_rows(a: Record, b: Record) -> bool:
    if a["guesses"] and b["guesses"]:
        return bool(a["guesses"] == b["guesses"])
    return " ".join(a["colours"]).upper() == " ".join(b["colours"]).upper()


def _goes_on(start: Record, whole: Record) -> bool:
    """Whether one is an unfinished game, and the other is that day's game with more rows."""
    rows = len(start["colours"])
    if not start["day"] or outcome_of(start) != "unfinished" or rows >= len(whole["colours"]):
        return False
    opening = {"guesses": whole["guesses"][:rows], "colours": whole["colours"][:rows]}
    return bool(start["day"] == whole["day"]) and _have_the_same_rows(start, opening)


def _filled_in(earlier: Record, later: Record) -> Record:
    if len(earlier["colours"]) > len(later["colours"]):
        return earlier
    if len(earlier["guesses"]) < len(later["colours"]):  # Those of an unfinished game.
        earlier = {**earlier, "guesses": []}
    known = {name: later[name] or earlier[name] for name in _FILLED_IN}
    title = earlier["title"] or later["title"]
    is_another_game = title == later.get("shared_as")  # So the number that it came with is no day.
    day = earlier["day"] if is_another_game else later["day"] or earlier["day"]
    return {**earlier, **known, "title": title, "day": day}


def key_of(game: Record) -> str:
    """Return the key under which a game is stored."""
    when = " ".join(filter(None, [game["day"], game["title"]]))
    return " ".join([game["language"], when, *game["colours"], *game["guesses"]])

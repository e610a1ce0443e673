"""The games that a player chooses to keep."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from typing import IO

import pandas as pd

from analysis.plumbing import checks
from analysis.plumbing.checks import Day, read_day
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.plumbing.saves import Games
from analysis.wordle.colours import PALETTES, has_tiles
from analysis.wordle.playing.chat.headers import Header
from analysis.wordle.playing.chat.results import Chat, Result
from analysis.wordle.playing.chat.shares import read_share
from analysis.wordle.playing.chat.tile_rows import check_palette
from analysis.wordle.playing.chat.titles import remark_on_own_games, settled_by
from analysis.wordle.playing.clashes import bring_back, counted_twice, replacing
from analysis.wordle.playing.journal_file import (
    FILE,
    Record,
    daily_numbers,
    game_of,
    is_daily,
    merge,
    outcome_of,
    record,
    shared_record,
)
from analysis.wordle.playing.review import split_guesses
from analysis.wordle.rules import check_length, feedback, read_word
from analysis.words import Language, get_language
from analysis.words.spelling import counted
from analysis.words.writing import write_table

COLUMNS = [
    *("day", "language", "answer", "turns", "won", "hard", "guesses", "colours", "title"),
    *("game", "outcome"),
]
Change = tuple[Games, Games]
"""The games that were removed, and those that were added."""
_FILE_NAME = re.compile(r".{1,250}\.(txt|zip|json)")
_LONGEST_GRID = 10_000


class SeveralPlayersError(InputError):
    """`players` names them. "" stands for the results that have no sender."""

    def __init__(self, problem: str, players: Iterable[str] = ()) -> None:
        self.players = list(players)
        names = ", ".join(map(repr, self.players[:20]))
        super().__init__(problem, in_code=f"Pass `player=`, one of {names}.", option="player")


class Journal:
    """The games that you have chosen to keep, in a file in your data folder.

    Every call reads the file again, so two notebooks always agree.
    """

    def __init__(self) -> None:
        self._changes: list[Change] = []
        self._undone: list[Change] = []

    def __repr__(self) -> str:
        return f"Journal({counted(len(FILE.read()), 'game')})"

    @property
    def games(self) -> pd.DataFrame:
        """Return a table with a row for each game, oldest first.

        A game that came from share text alone has no `answer` or `guesses`. `game` is "wordle" for
        your daily games, and otherwise the name of the game. `outcome` is "won", "lost" or
        "unfinished", and `turns` counts the rows that were played.
        """
        return as_table(FILE.read()).reset_index(drop=True)

    def add(
        self,
        guesses: Iterable[str],
        answer: str,
        *,
        day: Day = None,
        language: str = "en",
        hard: bool = False,
    ) -> bool:
        """Keep a game, and return False if the journal already had it.

        `day` is a date or a text like "2026-01-31", and the default is today. A game that stops
        short of both the answer and the sixth turn is kept as unfinished, with a warning. Adding
        the whole game for the same day then replaces it.
        """
        spoken = get_language(language)
        answer = spoken.check(read_word("answer", spoken.spell(checks.text("answer", answer))))
        words = [spoken.check(spoken.spell(word)) for word in split_guesses(guesses)]
        rows = [(word, feedback(check_length(word, len(answer)), answer)) for word in words]
        return self.keep([record(rows, answer, read_day(day), spoken.code, hard)]) > 0

    def add_shares(
        self,
        text: str,
        *,
        language: str = "en",
        palette: str = "standard",
        player: str | None = None,
    ) -> int:
        """Keep one player's games from share texts or a chat, and return how many are new.

        The day is known only from the number of an English "Wordle 1,234". Other games are kept
        under their titles. Whatever cannot be read is left out, with a warning.

        If the `text` has several senders, name one as `player`. That is not needed where the names
        may be mere labels, such as "Monday:" and "Tuesday:".
        """
        chat = read_shares(text, language, palette)
        records = records_of(chat, player, language)
        if warning := whose_warning(chat, player):
            notify(warning)
        chat.notify_left_out()
        return self.keep(records)

    def keep(self, records: list[Record], *, replace: bool = False) -> int:
        """Keep these `records`, and return how many are new.

        Another result for the same puzzle is kept too, with a warning, unless `replace` is true.
        The game that it replaces is then stored inside it.
        """
        if any(outcome_of(game) == "unfinished" for game in records):
            notify("This game is unfinished, so it counts as neither a win nor a loss.")
        with self._editing() as games:
            if replace:
                records = replacing(games, records)
            added = merge(games, records)
            twice = counted_twice(games, records)
        if added and twice:
            notify(
                f"Your journal now has {twice}.",
                in_code="If one is a mistake, delete it with `remove`.",
            )
        return added

    def preview(self, records: list[Record]) -> int:
        """Return how many of these `records` would be new to the journal, without adding them."""
        return merge(FILE.read(), records)

    def remove(self, row: int) -> None:
        """Delete the game that is in this `row` of the table `games`, counting from 0."""
        with self._editing() as games:
            del games[_key_in_row(games, row)]

    def bring_back(self, row: int) -> None:
        """Restore the games that the one in this `row` of `games` has replaced, beside it."""
        with self._editing() as games:
            bring_back(games, _key_in_row(games, row))

    def past(self, language: str = "en", before: Day = None) -> list[str]:
        """Return the answers of earlier days, to pass to `suggest` as `past`.

        Only days before the date `before` count. The default is today.
        """
        return self.past_by_language(before).get(get_language(language).code, [])

    def past_by_language(self, before: Day = None) -> dict[str, list[str]]:
        """Return what `past` returns for every language, in a dict by the language's code.

        Only days before the date `before` count.
        """
        day = read_day(before).isoformat()
        answers: dict[str, list[str]] = {}
        for game in FILE.read().values():
            if is_daily(game) and game["answer"] and (game["day"] or "") < day:
                answers.setdefault(game["language"], []).append(game["answer"])
        return answers

    @property
    def can_undo(self) -> bool:
        """Return whether `undo` has a change to take back."""
        return bool(self._changes)

    def undo(self) -> None:
        """Take back the last change that was made through this object. Other games are kept."""
        if not self._changes:
            raise InputError("There is nothing to undo.")
        self._undone.append(_reverse_the_last(self._changes))

    @property
    def can_redo(self) -> bool:
        """Return whether `redo` has a change to make again."""
        return bool(self._undone)

    def redo(self) -> None:
        """Make again the change that `undo` took back."""
        if not self._undone:
            raise InputError("There is nothing to redo.")
        self._changes.append(_reverse_the_last(self._undone))

    def to_csv(self, path: str | os.PathLike[str] | IO[bytes]) -> None:
        """Save the table of `to_table` to `path`, as CSV or as an .xlsx workbook."""
        write_table(self.to_table(), path)

    def to_table(self) -> pd.DataFrame:
        """Return `games` with its colours as tiles, which no spreadsheet takes for a formula."""
        tiles = str.maketrans("GY-", PALETTES["standard"].tiles)
        games = self.games
        return games.assign(colours=[colours.translate(tiles) for colours in games["colours"]])

    @contextmanager
    def _editing(self) -> Iterator[Games]:
        with FILE.editing() as games:
            before = dict(games)
            yield games
        removed = {key: game for key, game in before.items() if games.get(key) != game}
        added = {key: game for key, game in games.items() if before.get(key) != game}
        if removed or added:
            self._changes.append((removed, added))
            self._undone.clear()


def _reverse_the_last(changes: list[Change]) -> Change:
    """Reverse the last change in the file, take it off the list, and return the opposite change."""
    removed, added = changes[-1]
    with FILE.editing() as games:
        for key in added:
            games.pop(key, None)
        games.update(removed)
    changes.pop()
    return added, removed


def read_shares(text: str, language: str, palette: str) -> Chat:
    """A chat with at least one result. A text that is only one game's tiles will do."""
    if isinstance(text, os.PathLike) or (isinstance(text, str) and _FILE_NAME.fullmatch(text)):
        raise InputError(
            "That is a file's name, and not its text. The journal widget can upload the file.",
            in_code="In code, unzip it if need be, and pass Path(name).read_text('utf-8').",
        )
    chat = Chat.of(text, language, palette)
    if chat.results:
        return _settled_by_the_journal(chat, get_language(language).code)
    if chat.unreadable or chat.other_games or (chat.bare_scores and not chat.bare_tiles):
        raise InputError(f"Nothing was added. {' '.join(chat.left_out[:3])}")
    if len(text) > _LONGEST_GRID or not has_tiles(text):
        raise InputError("The text has no tiles under a score. Paste games as they were shared.")
    rows = read_share(text, palette)
    check_palette(text, rows, palette)
    return Chat([Result(None, Header(), None, tuple(rows))])


def _settled_by_the_journal(chat: Chat, language: str) -> Chat:
    """Let the stored games tell what the text could not: if words before "Wordle" are talk."""
    numbers = daily_numbers(language) if any(x.header.lead for x in chat.results) else []
    headers = [settled_by(result.header, numbers) for result in chat.results]
    own_games = [new for new, x in zip(headers, chat.results) if new.title != x.header.title]
    results = [
        replace(result, header=header, day=header.day(language))
        for result, header in zip(chat.results, headers)
    ]
    doubts = [remark_on_own_games(own_games)] if own_games else []
    return replace(chat, results=results, doubts=doubts + chat.doubts)


def records_of(chat: Chat, player: str | None, language: str) -> list[Record]:
    players = chat.players
    if player is None and len(players) > 1 and not may_be_one_persons(chat):
        names = ", ".join(name or "someone unnamed" for name in players[:20])
        raise SeveralPlayersError(f"These games are by {names}. Say which are yours.", players)
    if player is not None and player not in players:
        wanted = checks.text("player", player).strip().casefold()
        player = next((name for name in players if name.casefold() == wanted), player)
        if player not in players:
            raise SeveralPlayersError(f"No game here is by {player!r:.60}.", players)
    spoken = get_language(language)
    own = (x for x in chat.results if player is None or (x.player or "") == player)
    return [_shared_record(result, spoken) for result in own]


def may_be_one_persons(chat: Chat) -> bool:
    """Whether the names in a text may be labels: no app stamped them, and no puzzle comes twice."""
    return not chat.stamped and not _has_a_puzzle_twice(chat.results)


def _has_a_puzzle_twice(results: Iterable[Result]) -> bool:
    return max(Counter(result.puzzle for result in results).values(), default=0) > 1


def whose_warning(chat: Chat, player: str | None) -> str:
    """Say why the results, which are all being added, may not all be one person's; or ""."""
    if player is None and len(chat.players) > 1:
        labels = ", ".join(filter(None, chat.players[:20]))
        return (
            f"All these games count as yours, since these may be labels and not people: {labels}."
        )
    unnamed = {(x.puzzle, x.colours): x for x in chat.results if x.player is None}
    like_a_chat = _has_a_puzzle_twice(unnamed.values()) or (chat.has_times and len(unnamed) > 1)
    if not player and like_a_chat:
        return (
            "This looks like a chat whose senders cannot be told, so these may be several "
            "people's games. All of them count as yours."
        )
    return ""


def _shared_record(result: Result, language: Language) -> Record:
    named = all(guess for guess, _ in result.rows)
    rows = [(language.fold(guess) if guess and named else "", row) for guess, row in result.rows]
    return shared_record(rows, None, result.header, result.day, language.code, result.header.hard)


def _key_in_row(games: Games, row: int) -> str:
    keys = as_table(games).index
    return str(keys[checks.whole_number("row", row, 0, len(keys) - 1)])


def as_table(games: Games) -> pd.DataFrame:
    rows = [
        {
            **game,
            "day": game["day"] and date.fromisoformat(game["day"]),
            "turns": len(game["colours"]),
            "won": outcome_of(game) == "won",
            "outcome": outcome_of(game),
            "guesses": " ".join(game["guesses"]),
            "colours": " ".join(game["colours"]).upper(),
            "title": game.get("shared_as", game["title"]),
            "game": game_of(game),
        }
        for game in games.values()
    ]
    table = pd.DataFrame(rows, list(games), COLUMNS)
    table = table.astype({"turns": int, "won": bool, "hard": bool})
    return table.loc[sorted(games, key=lambda key: games[key]["day"] or "")]

"""The results in a chat, each with its player. A chat is read in memory, and nothing is kept."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice

import pandas as pd

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.wordle.colours import PALETTES
from analysis.wordle.playing.chat.files import OTHER_APPS, Source, chat_text, messages_of
from analysis.wordle.playing.chat.headers import Header
from analysis.wordle.playing.chat.layouts import TYPED
from analysis.wordle.playing.chat.messages import Message
from analysis.wordle.playing.chat.posts import Post, is_cheer, posts_in
from analysis.wordle.playing.chat.tile_rows import SharedRow
from analysis.wordle.playing.chat.titles import doubt_about
from analysis.wordle.rules import TURNS
from analysis.words import Language, get_language
from analysis.words.spelling import counted

COLUMNS = ["player", "game", "number", "day", "turns", "won", "hard", "colours"]
_TIME = re.compile(r"\d:\d\d")
_MOST_NAMED = 30
_MOST_PLACES = 10
_WORDLE_LENGTH = 5
_ADD_A_DAILY = "If it is another game, add a plain daily result, whose number tells them apart."
_PUT_NAMES = 'Export the chat from the app, or put a name before each result, like "Sam: Wordle…".'

_HEADINGS = (
    "one label has different results for the same puzzles, so the labels were taken for headings. "
    "Two people cannot share a name."
)


def read_chat(
    source: Source | pd.DataFrame, *, language: str | Language = "en", palette: str = "standard"
) -> pd.DataFrame:
    """Return a table with a row for each result that was shared in a chat.

    `source` is a path or an open file: a WhatsApp, Telegram or DiscordChatExporter export, or
    copied messages. For any other app it is a DataFrame with the columns `player` and `text`, and
    a row for each message. `palette` names the colours of the tiles, as in `read_colours`.

    `player` is missing where no sender is named, and `day` for any game but the English Wordle.
    A lost game's `turns` are those that it allowed. A warning names each score or block of tiles
    that is left out, and each result whose sender is in doubt.

    >>> import io
    >>> read_chat(io.StringIO("Sam: Wordle 900 1/6\\n🟩🟩🟩🟩🟩")).iloc[:, :5]
      player    game  number         day  turns
    0    Sam  wordle     900  2023-12-06      1
    """
    given = source if isinstance(source, pd.DataFrame) else chat_text(source)
    chat = Chat.of(given, language, palette)
    if chat.gap:
        notify(chat.gap, in_code="" if isinstance(given, pd.DataFrame) else OTHER_APPS)
    chat.notify_left_out()
    return chat.table()


@dataclass(frozen=True)
class Result:
    player: str | None
    header: Header
    day: date | None
    rows: tuple[SharedRow, ...]

    @property
    def colours(self) -> str:
        return " ".join(colours for _, colours in self.rows)

    @property
    def puzzle(self) -> tuple[str, int | str]:
        """What tells its puzzle from others. Without a number, only the colours can."""
        number = self.header.number
        return self.header.title, self.colours if number is None else number


@dataclass
class Chat:
    results: list[Result] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    """A sentence for each result that may be someone else's."""
    other_games: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """For each game that has no score in turns, the places where it was posted."""
    bare_scores: list[str] = field(default_factory=list)
    bare_tiles: list[str] = field(default_factory=list)
    stamped: bool = False
    """Whether an app named the senders. Otherwise any names are labels that somebody typed."""
    has_text: bool = False
    has_times: bool = False
    """Whether it has several times of day, as the messages of a chat would."""
    clashes: int = 0
    """How many results differed from the same sender's earlier one for that puzzle."""
    had_headings: bool = False
    """Whether its labels were dropped, since they cannot have been the senders' names."""

    @classmethod
    def of(cls, text: str | pd.DataFrame, language: str | Language, palette: str) -> "Chat":
        checks.one_of("palette", palette, PALETTES)
        code = get_language(language).code
        messages = messages_of(
            text if isinstance(text, pd.DataFrame) else checks.text("text", text)
        )
        chat = _Tally(code, palette).of(messages)
        if not chat.stamped and chat.clashes >= max(2, len(chat.results) / 4):
            # One label has many people's results, so it is a heading and nobody's name.
            unnamed = [replace(each, sender=None) for each in messages]
            chat = replace(_Tally(code, palette).of(unnamed), had_headings=True)
        return chat

    @property
    def players(self) -> list[str]:
        """The senders, in the order of their first results. "" stands for no sender."""
        return list(dict.fromkeys(result.player or "" for result in self.results))

    @property
    def gap(self) -> str:
        """Say why there are no standings to be had, or why some results have no player; or ""."""
        unnamed = sum(result.player is None for result in self.results)
        if not self.results and self.has_text:
            return (
                'No shared result was found. A result is a line like "Wordle 900 2/6" with its '
                "rows of tiles under it, as the game's Share button gives them."
            )
        if unnamed and unnamed == len(self.results):
            cause = _HEADINGS if self.had_headings else "the layout is not a known one."
            return f"Found {counted(unnamed, 'result')}, but no senders: {cause} {_PUT_NAMES}"
        if unnamed:
            return f"No sender is named for {counted(unnamed, 'result')}. {_PUT_NAMES}"
        return ""

    @property
    def left_out(self) -> list[str]:
        """A sentence for each thing that was left out or is in doubt."""
        remarks = _first_of(self.unreadable, "could not be read either")
        remarks += _first_of(self.doubts, "may be someone else's too")
        if doubt := doubt_about(result.header for result in self.results):
            remarks.append(f"{doubt} {_ADD_A_DAILY}")
        for name, places in list(self.other_games.items())[:_MOST_NAMED]:
            posts = counted(len(places), "post")
            remarks.append(f'{places[0]}: left out {posts} of another game, "{name.title()}".')
        if more := len(list(self.other_games)[_MOST_NAMED:]):
            remarks.append(f"Left out {counted(more, 'other game')} as well.")
        if places := self.bare_scores:
            scores = counted(len(places), "score")
            remarks.append(f"{_listed(places)}: left out {scores} with no rows of tiles.")
        if places := self.bare_tiles:
            blocks = counted(len(places), "block")
            remarks.append(f"{_listed(places)}: left out {blocks} of tiles with no score above.")
        return remarks

    def notify_left_out(self) -> None:
        for remark in self.left_out:
            notify(remark)

    def table(self) -> pd.DataFrame:
        rows = [
            (
                x.player,
                x.header.title,
                x.header.number,
                x.day,
                len(x.rows),
                x.header.won,
                x.header.hard,
                x.colours,
            )
            for x in self.results
        ]
        table = pd.DataFrame(rows, columns=COLUMNS)
        return table.astype({"number": "Int64", "turns": int, "won": bool, "hard": bool})


class _Tally:
    """Files each post in a chat as a result, a repeat or quotation, or something left out."""

    def __init__(self, language: str, palette: str) -> None:
        self._chat = Chat()
        self._language = language
        self._palette = palette
        self._counted: list[tuple[Post, Result]] = []
        self._quotations: list[Post] = []
        self._colours: dict[tuple[object, ...], str] = {}
        """The colours of each player's result, by player and puzzle."""

    def of(self, messages: list[Message]) -> Chat:
        self._chat.stamped = any(each.sender and each.layout is not TYPED for each in messages)
        self._chat.has_text = any(any(each.lines) for each in messages)
        timed = (line for each in messages for line in each.lines if _TIME.search(line))
        self._chat.has_times = not self._chat.stamped and len([*islice(timed, 2)]) == 2
        for post in posts_in(messages):
            self._add(post)
        self._finish({each.sender for each in messages})
        return self._chat

    def _add(self, post: Post) -> None:
        chat = self._chat
        if post.header.turns is None and post.header.title:
            chat.other_games[post.header.title].append(post.place)
        elif post.header.turns is None:
            chat.bare_tiles += [] if is_cheer(post) else [post.place]
        elif post.quoted:
            self._quotations.append(post)
        elif post.names_a_puzzle or (post.lines and not _is_talk(post)):
            self._count(post)
        elif post.header.allowed == TURNS:  # Not "1/2 an hour".
            chat.bare_scores.append(post.place)

    def _finish(self, senders: set[str | None]) -> None:
        """Settle what needs the whole chat: quotations, and senders who are in doubt."""
        puzzles = {result.puzzle for result in self._chat.results}
        grids = {(result.puzzle, result.colours) for result in self._chat.results}
        for post in self._quotations:
            try:
                result = self._read(post)
                is_known = (result.puzzle, result.colours) in grids
            except InputError:  # Apps cut a long quotation short.
                is_known = (post.header.title, post.header.number) in puzzles
            if not is_known and senders == {None}:
                self._count(post)
            elif not is_known:
                self._leave_out(post, "It is a quotation of a result that is not in the chat.")
        for post, result in self._counted:
            self._check_sender(post, result, senders)

    def _read(self, post: Post) -> Result:
        header = post.header
        rows = tuple(post.rows(self._palette))
        result = Result(post.sender, header, header.day(self._language), rows)
        if result.day and len(rows[0][1]) != _WORDLE_LENGTH:
            raise InputError(f"Its rows do not have {_WORDLE_LENGTH} tiles.")
        return result

    def _count(self, post: Post) -> None:
        """A player has one result for a puzzle. Results with no sender may be several people's."""
        try:
            result = self._read(post)
        except InputError as error:
            return self._leave_out(post, error.for_players)
        earlier = self._colours.get((result.player, result.puzzle)) if result.player else None
        self._counted.append((post, result))
        if earlier is None:
            self._colours[result.player, result.puzzle] = result.colours
            self._chat.results.append(result)
        elif earlier != result.colours:
            self._chat.clashes += 1
            self._leave_out(post, "The same player posted another result for it earlier.")

    def _check_sender(self, post: Post, result: Result, senders: set[str | None]) -> None:
        other = post.message.other_sender(post.at, senders)
        has_own = self._colours.get((other, result.puzzle), result.colours) != result.colours
        if other and result.player and not has_own:
            self._chat.doubts.append(
                f'{post.place}: "{post.header.name.title()}" is counted for {result.player}, but '
                f'may be from "{other}". If so, mend the line with the name.'
            )

    def _leave_out(self, post: Post, reason: str) -> None:
        whose = f" from {post.sender}" if post.sender else ""
        what = f'"{post.header.name.title()}"' if post.header.name else "a score"
        self._chat.unreadable.append(f"{post.place}: left out {what}{whose}. {reason}")


def _is_talk(post: Post) -> bool:
    """Whether it is only a fraction with a cheer under it, like "1/2 an hour" and five hearts."""
    header = post.header
    return is_cheer(post) and not header.is_known and (header.turns, header.allowed) != (1, TURNS)


def _first_of(remarks: list[str], the_rest: str) -> list[str]:
    more = len(remarks) - _MOST_NAMED
    return remarks[:_MOST_NAMED] + ([f"{more:,} more {the_rest}."] if more > 0 else [])


def _listed(places: list[str]) -> str:
    """
    >>> _listed(["Line 3", "Line 1,200"])
    'Line 3 and line 1,200'
    """
    first, *others = list(dict.fromkeys(places))
    named = [first, *map(str.lower, others[: _MOST_PLACES - 1])]
    if len(others) >= _MOST_PLACES:
        named.append(f"{len(others) - _MOST_PLACES + 1:,} more")
    return " and ".join(filter(None, [", ".join(named[:-1]), named[-1]]))

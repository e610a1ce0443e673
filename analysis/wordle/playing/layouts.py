"""How each chat app marks the start of a message, and which of these layouts a text is in."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile, takewhile
from operator import not_
from typing import NamedTuple

from analysis.wordle.colours import SQUARES, TILES
from analysis.wordle.playing.headers import names_a_game, scores_in

_DATE = r"\d{1,4} [./-] \s? \d\d? [./-] \s? \d{1,4}"
_TIME = r"\d \s? [:.h] \s? \d\d"
_CLOCK = r"(?:上午|下午|午前|午後|오전|오후)? \s? \d\d? [:.] \d\d (?:\s?[^\W\d_]{1,3}\.?){0,2}"
_IN_BRACKETS = rf"[^\]]{{0,40}}? {_TIME} [^\]]{{0,30}}"
_NAME = r"(?P<name> (?:(?!:[\s\d]).){1,80}? )"
_TODAY_OR_YESTERDAY = r"""(?i:
    today|yesterday | heute|gestern | aujourd['’]hui|hier | hoy|ayer | oggi|ieri | hoje|ontem
  | vandaag|gisteren | i\s?dag|i\s?går | tänään|eilen | dziś|dzisiaj|wczoraj | dnes|včera
  | danas|jučer | ma|tegnap | azi|astăzi | bugün|dün | šiandien|vakar | hôm\snay|hôm\squa
  | сегодня|вчера | сьогодні|[ву]чора | днес | σήμερα|[εχ]χ?θες | आज|कल | วันนี้|เมื่อวาน\w*
  | 今日|昨日 | 今天|昨天 | 오늘|어제
)"""
"""Discord's words for these two days, in each language of its interface."""
_DAY = rf"(?: {_DATE} | {_TODAY_OR_YESTERDAY} (?![^\W\d]) )"
_DISCORD_STAMP = rf"(?P<stamp> (?: {_DAY} \S? (?:\s\S{{1,6}}){{0,2}}? \s? )? {_CLOCK} )"

_HAS_DAY = re.compile(rf"{_DAY} | \d/\d | \d{{4}}", re.VERBOSE)
_HAS_DATE = re.compile(rf"{_DATE} | \b\d\d?,?\s20\d\d\b", re.VERBOSE)
_AM_OR_PM = re.compile(r"[ap]\.?\s?m\.?$", re.IGNORECASE)
_BADGE = re.compile(r"(?:(?:^|\s)(?:APP|BOT|OP|Role icon, .*|\[.{1,4}\],?))+\s*$")
_LABELLED_ROW = re.compile(rf"(\w+):\s*([{TILES}]+)")
_SQUARES = re.compile(f"(?:[{SQUARES}] ?){{3}}|_square:")
_FIELDS = {
    *("guild", "server", "channel", "topic", "after", "before", "from", "to", "cc", "subject"),
    *("chat", "conversation", "group", "title"),
    *("date", "time", "sent", "sender", "author", "user", "name", "player"),
    *("text", "message", "content", "body"),
}
"""Labels that an export or an email puts before its fields. They are nobody's name."""
_WORDS_IN_A_NAME = 4
_LONGEST_START = 200
_BADGE_LINES = 5
_LINES_IN_A_PARAGRAPH = 20


class Start(NamedTuple):
    """A line that begins a message."""

    at: int
    name: str
    """It is empty if the app itself is speaking."""
    stamp: str
    said: str
    """The rest of the line."""


@dataclass(frozen=True)
class Layout:
    app: str
    sample: str
    """A line that begins a message from Sam."""
    mark: str
    """Every such line has this text in it, which is quicker to look for than the pattern."""
    pattern: str
    like_talk: bool = False
    """Whether an ordinary line of talk can look the same."""
    must_open: bool = False
    """Whether it is so plain that it is believed only of a text that begins with it."""

    @cached_property
    def is_discord_copy(self) -> bool:
        return self.app.startswith("Discord, copied")

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.pattern, re.VERBOSE)

    def starts(self, lines: list[str]) -> list[Start]:
        """Find the lines that have this layout's form."""
        match = self._compiled.match
        starts = [
            self._start(lines, at, found)
            for at, line in enumerate(lines)
            if self.mark in line and (found := match(line[:_LONGEST_START]))
        ]
        return [start for start in starts if self is not TYPED or _is_label(start, lines)]

    def _start(self, lines: list[str], at: int, found: re.Match[str]) -> Start:
        name = found["name"] or ""
        if self.is_discord_copy:
            name = _without_badges([*lines[max(0, at - _BADGE_LINES) : at], name])
        return Start(at, name.strip().lstrip("~ "), found["stamp"], lines[at][found.end() :])


TYPED = Layout(
    "typed",
    "Sam: hello",
    ":",
    r"""(?P<stamp>) (?:>\s?)? \** (?P<name> [^:/!?,"“>{\[\s] [^:/!?,"“]{0,39}? ) \** : (?:\s|$)""",
    like_talk=True,
)
STAMPED = (
    Layout(
        "WhatsApp, on an iPhone or the web",
        "[25.11.26, 08:14:03] Sam: hello",
        "]",
        rf"\[ (?P<stamp> {_IN_BRACKETS} ) \] \s* {_NAME} \s? : (?:\s|$)",
    ),
    Layout(
        "WhatsApp, on Android",
        "11/25/26, 8:14 AM - Sam: hello",
        "",
        rf"""(?P<stamp> {_DATE} .{{0,12}}? {_TIME} (?:[:.]\d\d)? [^\d:]{{0,16}}? ) (?:\s[-–]|:) \s
             (?: {_NAME} \s? : (?:\s|$) )?  # The app's own remarks have no name.""",
    ),
    Layout(
        "Telegram, copied",
        "Sam, [25.11.2026 08:14]",
        ", [",
        rf"{_NAME} , \s \[ (?P<stamp> {_IN_BRACKETS} ) \] :? $",
    ),
    Layout(
        "DiscordChatExporter",
        "[12/6/2023 8:14 AM] Sam",
        "] ",
        rf"""\[ (?= {_DATE} | \d\d-\w{{3}}-\d\d ) (?P<stamp> {_IN_BRACKETS} ) \] \s
             (?! .*[\dX]/\d )  # With a score on this line, it is some other app's message.
             {_NAME} (?<!:) (?:\s\(pinned\))? $""",
    ),
    Layout(
        "Discord, copied",
        "Sam — Today at 8:14 AM",
        "— ",
        rf"(?: {_NAME} \s+ )? — \s {_DISCORD_STAMP} $",
        like_talk=True,
    ),
    Layout(
        "Discord, copied from an older version",
        "Sam - Today at 8:14 AM",
        " - ",
        rf"(?!{_DATE}) {_NAME} \s - \s (?={_DAY}) {_DISCORD_STAMP} $",
        like_talk=True,
    ),
    Layout(
        "Discord, copied without the dash, and Slack",
        "Sam  8:14 AM",
        "  ",
        rf"(?! .*(?:\b20\d\d|\d/\d\d?) \s\s ) {_NAME} \s\s+ {_DISCORD_STAMP} $",
        like_talk=True,
        must_open=True,
    ),
)
LAYOUTS = (*STAMPED, TYPED)


def recognise(lines: list[str]) -> tuple[Layout | None, list[Start]]:
    """Choose the one layout of a text, and give it with the lines that begin a message.

    Talk can imitate a layout here and there. The real one opens the text, or comes before most of
    the shared games. If none does, the layout is None.
    """
    found = {layout: starts for layout in STAMPED if (starts := layout.starts(lines))}
    stamp_opens = any(_opens(starts, lines) for starts in found.values())
    if not stamp_opens and _lead_to_a_score(labels := TYPED.starts(lines), lines):
        found[TYPED] = labels
    is_settled = stamp_opens and len(found) == 1
    games = [] if is_settled else _where_tiles_start(lines)

    def games_begun(layout: Layout) -> int:
        return len({bisect_left(games, start.at) for start in found[layout]} - {len(games)})

    def is_likely(layout: Layout) -> bool:
        if not layout.like_talk or _opens(found[layout], lines):
            return True
        return not stamp_opens and not layout.must_open and 2 * games_begun(layout) >= len(games)

    def strength(layout: Layout) -> tuple[int, bool, int]:
        return games_begun(layout), not layout.like_talk, -found[layout][0].at

    layout = max(filter(is_likely, found), key=strength, default=None)
    return layout, _without_talk(layout, found[layout]) if layout else []


def _opens(starts: list[Start], lines: list[str]) -> bool:
    return not any(lines[: starts[0].at])


def _where_tiles_start(lines: list[str]) -> list[int]:
    tiled = {at for at, line in enumerate(lines) if _SQUARES.search(line)}
    return sorted(at for at in tiled if at - 1 not in tiled)


def _lead_to_a_score(labels: list[Start], lines: list[str]) -> bool:
    """Whether some label has a score in its paragraph. The fields above an email have none."""

    def paragraph(label: Start) -> Iterator[str]:
        following = lines[label.at + 1 : label.at + _LINES_IN_A_PARAGRAPH]
        yield label.said
        yield from takewhile(bool, following if label.said else dropwhile(not_, following))

    return any(scores_in(line) for label in labels for line in paragraph(label))


def _without_talk(layout: Layout, starts: list[Start]) -> list[Start]:
    """Leave out the starts that are talk, such as "Dinner — 7:30 PM" among dated messages.

    An app writes all its stamps alike. Only Discord drops the day, and only from the last
    messages, which are today's.
    """
    dated = [start for start in starts if _HAS_DAY.search(start.stamp)]
    if len(dated) in (0, len(starts)):
        return starts
    names = {start.name for start in dated}
    last = dated[-1]

    def is_real(start: Start) -> bool:
        if start.name in names:
            return True
        same_clock = bool(_AM_OR_PM.search(start.stamp)) == bool(_AM_OR_PM.search(last.stamp))
        return layout.is_discord_copy and start.at > last.at and same_clock

    return [start for start in starts if is_real(start)]


def _without_badges(lines: list[str]) -> str:
    """Find a Discord name. Its badges and server tag can push the stamp to a later line."""
    names = (_BADGE.sub("", line) for line in reversed(lines))
    return next(filter(None, names), "")


def _is_label(start: Start, lines: list[str]) -> bool:
    """Whether what stands before a colon can be a person's name."""
    row = _LABELLED_ROW.match(lines[start.at])
    is_guess = row is not None and len(row[1]) == len(row[2])
    name = start.name
    is_other = name.lower() in _FIELDS or _HAS_DATE.search(name) or names_a_game(name)
    is_long = len(name.split()) > _WORDS_IN_A_NAME
    return not (is_guess or is_other or is_long or scores_in(name) or _SQUARES.search(name))

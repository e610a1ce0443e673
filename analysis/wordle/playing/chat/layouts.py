"""How each chat app marks the start of a message, and which of these layouts a text is in."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import dropwhile, takewhile
from operator import not_
from typing import NamedTuple

from analysis.wordle.colours import SQUARES, TILES
from analysis.wordle.playing.chat.headers import ends_with_a_game, scores_in

_DATE = r"\d{1,4} [./-] \s? \d\d? [./-] \s? \d{1,4}"
_TIME = r"\d \s? [:.h] \s? \d\d"
_CLOCK = r"(?:上午|下午|午前|午後|오전|오후)? \s? \d\d? [:.] \d\d (?:[\s-]?[^\s\d]{1,4}){0,2}"
_IN_BRACKETS = rf"[^\]]{{0,40}}? {_TIME} [^\]]{{0,30}}"
_NAME = r"(?P<name> (?:(?!:\s|:\d\d).){1,80}? ) (?<!\s)"
_RECENT_DAY = r"""(?i:
    today|yesterday | heute|gestern | aujourd['’]hui|hier | hoy|ayer | oggi|ieri | hoje|ontem
  | vandaag|gisteren | i\s?dag|i\s?går | tänään|eilen | dziś|dzisiaj|wczoraj | dnes|včera
  | danas|jučer | ma|tegnap | azi|astăzi | bugün|dün | šiandien|vakar | hôm\snay|hôm\squa
  | сегодня|вчера | сьогодні|[ву]чора | днес | σήμερα|[εχ]χ?θες | आज|कल | วันนี้|เมื่อวาน\w*
  | (?:今日|昨日|今天|昨天)[^\W\d]{0,2} | 오늘|어제
  | (?:last\s)?(?:mon|tues|wednes|thurs|fri|satur|sun)day
)"""
"""Discord's words for a recent day, in each language of its interface."""
_DAY = rf"(?: {_DATE} | {_RECENT_DAY} (?![^\W\d]) )"
_DISCORD_STAMP = rf"(?P<stamp> (?: {_DAY} \S? (?:\s\S{{1,6}}){{0,2}}? \s? )? {_CLOCK} )"
_LIKE_A_DISCORD_STAMP = rf"""
    (.{{1,80}}? (?<!\s) (?= (?:\s+—|\s)\s .{{0,30}} (?:\d:\d\d|{_DATE}) ) | {_CLOCK} $)
"""

_HAS_DAY = re.compile(_DAY, re.VERBOSE)
_LAST_CLOCK = re.compile(r"(\d\d?)[:.](\d\d)\D*$")
_DIGITS = re.compile(r"\d+")
_IN_REPLY_TO = (
    *("in reply to", "в ответ", "у відповідь", "als Antwort auf", "en respuesta a"),
    *("en réponse à", "in risposta a", "em resposta a", "w odpowiedzi", "in antwoord op"),
)
_AFTER_A_NAME = re.compile(
    r"\s+\[.{1,4}\],\s*$"  # Sam [CATS],
    r"|(?<=.)\s*Role icon, .*"  # SamRole icon, Admin
    rf"|\s+(?:{'|'.join(_IN_REPLY_TO)}) .*"  # Sam in reply to Jo
)
_HAS_DATE = re.compile(rf"{_DATE} | \b\d\d?,?\s20\d\d\b", re.VERBOSE)
_AM_OR_PM = re.compile(r"[ap]\.?\s?m\.?$", re.IGNORECASE)
_TAG_OR_ROLE = re.compile(r"\[.{1,4}\],|Role icon, .*")
_BADGES = {"APP", "BOT", "OP", ""}
_LABELLED_ROW = re.compile(rf"(\w+):\s*([{TILES}]+)")
_SQUARES = re.compile(f"(?:[{SQUARES}] ?){{3}}|_square:")
_FIELDS = {
    *("guild", "server", "channel", "topic", "after", "before", "from", "to", "cc", "subject"),
    *("chat", "conversation", "group", "title"),
    *("date", "time", "sent", "sender", "author", "user", "name", "player"),
    *("text", "message", "content", "body"),
}
"""Labels that an export or an email puts before its fields. They are nobody's name."""
_WORDS_IN_A_NAME = 5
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
    resembles: str = "(?!)"
    """A looser pattern, for a line that is not taken as a start but may have been meant as one."""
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

    def near_misses(self, lines: list[str]) -> list[str]:
        """Give the name in each line that resembles this layout."""
        found = (re.match(self.resembles, line[:_LONGEST_START], re.VERBOSE) for line in lines)
        return [each[1] for each in found if each]

    def _start(self, lines: list[str], at: int, found: re.Match[str]) -> Start:
        name = found["name"] or ""
        if self.is_discord_copy and (not name or _TAG_OR_ROLE.fullmatch(name)):
            name = _name_above(lines, at) or name
        return Start(at, _bare_name(name), found["stamp"], lines[at][found.end() :])


@lru_cache(1000)
def _bare_name(name: str) -> str:
    """Return a sender's name without what the app writes around it."""
    return _AFTER_A_NAME.sub("", name).strip().lstrip("~ ")


TYPED = Layout(
    "typed",
    "Sam: hello",
    ":",
    r"""(?P<stamp>) (?:>\s?)? \** (?P<name> [^:/"“>{\[\s] [^:/]{0,39}? ) \** : (?:\s|$)""",
    resembles=r"(\D{1,60}?) [:：] (?!//) .* [\dX]/\d",
    like_talk=True,
)
STAMPED = (
    Layout(
        "WhatsApp, on an iPhone or the web",
        "[25.11.26, 08:14:03] Sam: hello",
        "]",
        rf"\[ (?P<stamp> {_IN_BRACKETS} ) \] \s* {_NAME} \s? : (?:\s|$)",
        # Telegram Desktop copies in this layout too. This may mean "forwarded from".
        resembles=r"( \w{6,} \s (?:от|від|von|de|da|od|van) \s [A-ZА-ЯЁІЇЄ] .{0,40} ) $",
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
        # It may mean "forwarded from", in another language.
        resembles=r"\[ (?!In\sreply|Forwarded) (\w+\s.+) \] $",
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
        resembles=_LIKE_A_DISCORD_STAMP,
        like_talk=True,
    ),
    Layout(
        "Discord, copied from an older version",
        "Sam - Today at 8:14 AM",
        " - ",
        rf"(?!{_DATE}) {_NAME} \s - \s (?={_DAY}) {_DISCORD_STAMP} $",
        resembles=_LIKE_A_DISCORD_STAMP,
        like_talk=True,
    ),
    Layout(
        "Discord, copied without the dash, and Slack",
        "Sam  8:14 AM",
        "  ",
        rf"(?! .*(?:\b20\d\d|\d/\d\d?) \s\s ) {_NAME} \s\s+ {_DISCORD_STAMP} $",
        resembles=_LIKE_A_DISCORD_STAMP,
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
    labels = [] if stamp_opens else TYPED.starts(lines)
    if _lead_to_a_score(labels, lines) and not _is_part_of_a_heading(labels, lines):
        found[TYPED] = labels
    is_settled = stamp_opens and len(found) == 1
    games = [] if is_settled else _where_tiles_start(lines)

    def games_begun(layout: Layout) -> int:
        return len({bisect_left(games, start.at) for start in found[layout]} - {len(games)})

    def is_likely(layout: Layout) -> bool:
        if not layout.like_talk or _opens(found[layout], lines):
            return True
        return not stamp_opens and not layout.must_open and 2 * games_begun(layout) >= len(games)

    def is_unmistakable(layout: Layout) -> bool:
        """Talk cannot imitate it, and every score comes after it.

        It must also come before every other layout, or give most scores a message of their own.
        """
        starts = [start.at for start in found[layout]]
        scored = [at for at, line in enumerate(lines) if games and "/" in line and scores_in(line)]
        messages = {bisect_right(starts, at) for at in scored}
        if layout.like_talk or 0 in messages:
            return False
        comes_first = all(starts[0] <= others[0].at for others in found.values())
        return comes_first or 2 * len(messages) > len(scored)

    def strength(layout: Layout) -> tuple[bool, int, bool, int]:
        first = found[layout][0].at
        return is_unmistakable(layout), games_begun(layout), not layout.like_talk, -first

    layout = max(filter(is_likely, found), key=strength, default=None)
    return layout, _without_talk(layout, found[layout]) if layout else []


def _opens(starts: list[Start], lines: list[str]) -> bool:
    """Whether the text begins with a message. In Discord, its name can be above its stamp."""
    first = starts[0]
    above = filter(_is_more_than_a_badge, lines[: first.at])
    return all(line == first.name for line in above)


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


def _is_part_of_a_heading(labels: list[Start], lines: list[str]) -> bool:
    """Whether the only label is a remark under a title, such as "Saved on: today"."""
    first = labels[0]
    if len(labels) > 1 or not first.said or _opens(labels, lines):
        return False
    return not any(scores_in(line) for line in lines[: first.at + 1])


def _without_talk(layout: Layout, starts: list[Start]) -> list[Start]:
    """Leave out the starts that are talk, such as "Dinner — 7:30 PM" among dated messages.

    An app writes all its stamps alike, and in order. A start that breaks this is believed only if
    its name also has a start that does not.
    """
    if layout is TYPED:
        return starts
    style = _clock_style if layout.is_discord_copy else _count_numbers
    styles = [style(start.stamp) for start in starts]
    usual, count = Counter(styles).most_common(1)[0]
    late = _out_of_order(starts) if layout.is_discord_copy else set()
    if count == len(starts) and not late:
        return starts
    names = {x.name for x, own in zip(starts, styles) if own == usual and x not in late}
    return [start for start in starts if start.name in names or not start.name]


def _clock_style(stamp: str) -> int:
    return 12 if _AM_OR_PM.search(stamp) else 24


@lru_cache(1000)
def _count_numbers(stamp: str) -> int:
    return len(_DIGITS.findall(stamp))


def _out_of_order(starts: list[Start]) -> set[Start]:
    """Find Discord's stamps that cannot be where they are. Only today's have no day."""
    last_dated = max((start.at for start in starts if _HAS_DATE.search(start.stamp)), default=0)
    today = [start for start in starts if not _HAS_DAY.search(start.stamp)]
    found = {start for start in today if start.at < last_dated}
    for before, start, after in zip(today, today[1:], today[2:]):
        earliest, time, latest = map(_minutes, (before, start, after))
        if earliest <= latest and not earliest <= time <= latest:
            found.add(start)
    return found


def _minutes(start: Start) -> int:
    """Give the time of day in a Discord stamp, in minutes."""
    hours, minutes = map(int, _LAST_CLOCK.findall(start.stamp)[0])
    if half := _AM_OR_PM.search(start.stamp):
        hours = hours % 12 + (12 if half[0][0] in "Pp" else 0)
    return 60 * hours + minutes


def _name_above(lines: list[str], at: int) -> str:
    """Find a Discord name. Its badges and server tag can push the stamp to a later line."""
    above = reversed(lines[max(0, at - _BADGE_LINES) : at])
    return next(filter(_is_more_than_a_badge, above), "")


def _is_more_than_a_badge(line: str) -> bool:
    return line not in _BADGES and not _TAG_OR_ROLE.fullmatch(line)


def _is_label(start: Start, lines: list[str]) -> bool:
    """Whether what stands before a colon can be a person's name."""
    row = _LABELLED_ROW.match(lines[start.at])
    is_guess = row is not None and len(row[1]) == len(row[2])
    name = start.name
    is_other = name.lower() in _FIELDS or _HAS_DATE.search(name) or ends_with_a_game(name)
    is_long = len(name.split()) > _WORDS_IN_A_NAME
    return not (is_guess or is_other or is_long or scores_in(name) or _SQUARES.search(name))

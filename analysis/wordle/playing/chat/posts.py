"""What looks like a game in a chat: a score with the tiles under it, or either one alone."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from analysis.plumbing.errors import InputError
from analysis.wordle.colours import HEARTS, SQUARES, TILES, plain_text, with_tiles
from analysis.wordle.playing.chat.headers import Header, header_at, scores_in
from analysis.wordle.playing.chat.layouts import TYPED
from analysis.wordle.playing.chat.messages import Message
from analysis.wordle.playing.chat.tile_rows import (
    RUN,
    SharedRow,
    check_palette,
    rows_by_line,
    unspaced,
)
from analysis.wordle.playing.chat.titles import settle_titles
from analysis.wordle.rules import TURNS, is_solved

_OTHER_SHAPES = "🟥🟪🟫🔴🟣🟤💡"
_SHAPE = f"[{TILES}{_OTHER_SHAPES}]"
_SHAPES = re.compile(rf"{_SHAPE}(?: ?{_SHAPE}){{2,}}")
_ONLY_SQUARES = re.compile(f"[{SQUARES} ]+$")
_NOT_SQUARES = f"{HEARTS} "
_SQUARE_OR_SIX = re.compile(f"/{TURNS}|[{SQUARES}{_OTHER_SHAPES}]|_square:|_circle:")
_DIGIT = re.compile(r"\d")
_NUMBERED = re.compile(r"(.{0,60}?)#\s?\d")
_TWO_WORDS = re.compile(r"[^\W\d_]\W+[^\W\d_]")
_QUOTES = {"“": "”", "„": "“”", "‘": "’", "«": "»", "»": "«", "「": "」", "”": "”", '"': '"'}
_PAIRED_WITH = {'"': '"', "”": "“„”", "»": "«»"}
_APOSTROPHE = re.compile(r"(?<=\w)[‘’](?=\w)|‘(?=(?i:twas|tis|til|cause|cos|em)\b|\d0s)")
_BLOCK_QUOTE = re.compile(r">(?![:;(._<])")
_FORWARDED = {"Forwarded", "{Forwarded Message}"}
_CHEER = "💚🟩🟧🧡"
_LINES_ABOVE_TILES = 5
_LONGEST_LINE = 2000


@dataclass
class Post:
    """A score and its tiles. Tiles under no score have a header without `turns`."""

    message: Message
    at: int
    """Which of the message's lines it starts on."""
    header: Header
    lines: list[str] = field(default_factory=list)
    """The lines that have its tiles."""
    quoted: bool = False
    seen: int = 0
    """Roughly how many rows those lines have."""
    runs_on: bool = False
    """Whether another row of the same kind follows those that were promised."""

    @property
    def place(self) -> str:
        return self.message.place(self.at)

    @property
    def sender(self) -> str | None:
        return self.message.sender

    @property
    def names_a_puzzle(self) -> bool:
        """Whether its header is more than a fraction in some talk, such as "at 7 1/2 hours"."""
        header = self.header
        return header.number is not None and (header.allowed == TURNS or header.is_known)

    @property
    def wants_rows(self) -> bool:
        """Whether it has fewer rows than its score promises."""
        return self.seen < (self.header.turns or 0)

    def take(self, line: str) -> None:
        self.lines.append(line)
        self.seen += _rows_on(line)

    def rows(self, palette: str) -> list[SharedRow]:
        """Read exactly the rows that the score promises, or else raise an error."""
        found = rows_by_line([*map(plain_text, self.lines)], palette) if self.lines else []
        rows = [row for line in found for row in line][: self.header.turns]
        check_palette("\n".join([self.header.name, *self.lines]), rows, palette)
        check_whole(self.header, rows)
        wins = [at for at, (_, colours) in enumerate(rows, 1) if is_solved(colours)]
        if wins != ([self.header.turns] if self.header.won else []):
            raise InputError("Its rows do not end as its score says.")
        return rows


def check_whole(header: Header, rows: list[SharedRow]) -> None:
    if len(rows) < (header.turns or 0):
        raise InputError(
            f"The game is cut short: its score needs {header.turns} rows, and it has {len(rows)}."
        )


def posts_in(messages: Iterable[Message]) -> list[Post]:
    """Find every score and every block of tiles, in order. All else is talk."""
    finder = _Finder()
    for message in messages:
        if len(message.lines) > 1 or any(map(_may_be_a_game, message.lines)):
            finder.read(message)
    headers = settle_titles([post.header for post in finder.posts])
    for post, header in zip(finder.posts, headers):
        post.header = header
    return finder.posts


def _may_be_a_game(message: str) -> bool:
    """A quick test of a message of one line, since most are only talk."""
    if _SQUARE_OR_SIX.search(message):
        return True
    scores = scores_in(message) if "/" in message else []
    return bool(scores and _DIGIT.search(message, 0, scores[-1].start()))


class _Finder:
    def __init__(self) -> None:
        self.posts: list[Post] = []
        self._scored: Post | None = None
        """The post that the next tiles may belong to."""
        self._block_goes_on_at = 0, 0
        """The message and line where the last block of unscored tiles would have its next row."""

    def read(self, message: Message) -> None:
        if self._scored and not _may_go_on(self._scored, message):
            self._scored = None
        lines = [with_tiles(line) for line in message.lines]
        squared = [*map(_has_squares, lines)]
        hearts_are_tiles = not any(squared)
        for at, line in enumerate(lines):
            scores = _scores_that_start_games(line)
            if scores and not self._is_row_with_a_remark(line, scores):
                self._take_leading_row(line)
                for post in _posts_on(message, at, scores):
                    self._add_score(post)
            elif squared[at] or (hearts_are_tiles and _SHAPES.search(line)):
                self._add_tiles(message, at, line[:_LONGEST_LINE])
            elif self._scored and _ONLY_SQUARES.match(line) and self._scored.wants_rows:
                self._scored.take(line)  # A game of one or two letters.

    def _is_row_with_a_remark(self, line: str, scores: list[re.Match[str]]) -> bool:
        """Whether this is the next row, with talk such as "got it in 2/6" after its tiles."""
        if not self._scored or not self._scored.wants_rows or not _SHAPES.match(line):
            return False
        return all(header_at(score).number is None for score in scores)

    def _take_leading_row(self, line: str) -> None:
        """Share texts that are pasted in a row run together, as in "🟩🟩🟩🟩🟩Wordle 901 3/6"."""
        row = _SHAPES.match(line)
        game = self._scored
        if row and game and game.seen + 1 == game.header.turns and _has_squares(row[0]):
            game.take(row[0])

    def _add_score(self, post: Post) -> None:
        self.posts.append(post)
        waiting = self._scored if self._scored and self._scored.wants_rows else None
        if not waiting or post.lines or not _is_talk_inside(post.header, waiting.header):
            self._scored = post

    def _add_tiles(self, message: Message, at: int, line: str) -> None:
        scored = self._scored
        if _TWO_WORDS.search(line) and not _may_be_row(line, scored):
            return  # A sentence with tiles in it.
        if scored and scored.wants_rows:
            if not (scored.lines and _has_squares(scored.lines[0]) and not _has_squares(line)):
                scored.take(line)
            return
        if scored and scored.message is message and with_tiles(_above(message, at)) in scored.lines:
            scored.runs_on = _widths(line) == _widths(scored.lines[-1])
        self._scored = None
        if self._block_goes_on_at == (id(message), at):
            self.posts[-1].lines.append(line)
        else:
            self.posts.append(_unscored_post(message, at, line))
        self._block_goes_on_at = id(message), at + 1


def is_cheer(post: Post) -> bool:
    """Whether a post's tiles are only one row of hearts or of green."""
    tiles = "".join(_SHAPES.findall(post.lines[0])).replace(" ", "")
    return len(post.lines) == 1 and (not tiles.strip(_CHEER) or not tiles.strip(HEARTS))


def _may_go_on(post: Post, message: Message) -> bool:
    """Whether a game's rows can be in a later message: its sender's, or one that a label began."""
    if not post.wants_rows or not post.names_a_puzzle:
        return False
    if not any(_has_squares(with_tiles(line)) for line in message.lines):
        return False
    if message.layout is TYPED and not _SHAPES.search(with_tiles(message.lines[0])):
        return True
    return message.sender == post.sender


def _is_talk_inside(header: Header, waiting: Header) -> bool:
    """Whether a score that stands between a header and its rows is talk, like "I got 3/6"."""
    if header.is_known and header.number is not None:
        return False
    if waiting.number is None:
        return waiting.is_known and not header.is_known and header.number is None
    return header.number is None or (waiting.is_known and header.allowed != waiting.allowed)


def _has_squares(line: str) -> bool:
    return not line.isascii() and any(run.strip(_NOT_SQUARES) for run in _SHAPES.findall(line))


def _may_be_row(line: str, post: Post | None) -> bool:
    """Whether a line with words in it is a row with a remark beside it."""
    if post is None or not post.wants_rows:
        return False
    starts_with_tiles = _SHAPES.match(line.lstrip(">|* ")) is not None
    return starts_with_tiles or bool(post.lines and _widths(line) & _widths(post.lines[0]))


def _above(message: Message, at: int) -> str:
    return message.lines[at - 1] if at else ""


def _rows_on(line: str) -> int:
    runs = [run for run in RUN.findall(unspaced(line)) if len(run) > 2]
    return max(1, sum(bool(run.strip(HEARTS)) for run in runs) or len(runs))


def _widths(text: str) -> set[int]:
    return {len(run) for run in RUN.findall(unspaced(text))}


def could_be_first(run: str) -> bool:
    """Whether tiles beside a score can be its first row. All green ones are a cheer."""
    return bool(run.strip(_CHEER))


def _scores_that_start_games(text: str) -> list[re.Match[str]]:
    """A later score on a line starts a game only if tiles, or a header of its own, precede it."""
    if "/" not in text:
        return []
    scores = scores_in(text)
    starts = scores[:1]
    for score in scores[1:]:
        since = max(starts[-1].end(), score.start() - 100)
        header = header_at(score, since)
        if RUN.search(text, since, score.start()) or header.number is not None or header.is_known:
            starts.append(score)
    return starts


def _posts_on(message: Message, at: int, scores: list[re.Match[str]]) -> Iterator[Post]:
    text = scores[0].string
    start = 0
    for score, following in zip(scores, [*scores[1:], None]):
        post = Post(message, at, header_at(score, start))
        rest = text[score.end() : following.start() if following else None][:_LONGEST_LINE]
        runs = [run for run in RUN.findall(unspaced(rest)) if len(run) > 2 and run.strip(HEARTS)]
        if len(runs) == post.header.turns or any(map(could_be_first, runs)):
            post.take(rest)
        is_reply = len(runs) > 1 and _shows_replies_on_one_line(message, at)
        is_marked = _BLOCK_QUOTE.match(text) or not _FORWARDED.isdisjoint(
            message.lines[: min(at, 4)]
        )
        post.quoted = bool(is_reply or is_marked or _is_in_quotes(message, at, score))
        yield post
        start = score.end()


def _shows_replies_on_one_line(message: Message, at: int) -> bool:
    """Whether a whole game on this line would be Discord's preview of the message replied to."""
    is_discord = message.layout is not None and message.layout.is_discord_copy
    return is_discord or message.lines[at].startswith("@")


def _is_in_quotes(message: Message, at: int, score: re.Match[str]) -> bool:
    """Whether quotation marks enclose the score, as in a reaction: Liked “Wordle 900 2/6 …”."""
    before = "\n".join([*message.lines[max(0, at - 3) : at], score.string[: score.start()][-300:]])
    if _QUOTES.keys().isdisjoint(before):
        return False
    after = "\n".join([score.string[score.end() :][:300], *message.lines[at + 1 : at + 25]])
    before = _APOSTROPHE.sub("", before)
    after = _APOSTROPHE.sub("", after)
    for opening, closings in _QUOTES.items():
        if opening in before:
            inside = before.rpartition(opening)[2]
            is_open = closings[0] not in inside
            if opening in '"”»':  # These close quotations too, so only an odd one out opens one.
                is_open = sum(map(before.count, _PAIRED_WITH[opening])) % 2 == 1
            if is_open and set(closings) & set(after):
                return True
    return False


def _unscored_post(message: Message, at: int, tiles: str) -> Post:
    """Tiles under a line like "Strands #123" are a game. Connections has its name a line higher."""
    for higher in reversed(range(max(0, at - _LINES_ABOVE_TILES), at)):
        line = message.lines[higher]
        if _SHAPES.search(line):
            break
        if found := _NUMBERED.match(line):
            title = found[1].strip().lower()
            if title in ("", "puzzle"):
                title = _above(message, higher)[:60].lower() or title
            return Post(message, higher, Header(title), [tiles])
    return Post(message, at, Header(), [tiles])

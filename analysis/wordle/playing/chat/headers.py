"""The line that names a shared game and gives its score, such as "Wordle 1,234 4/6*"."""

import re
import unicodedata
from dataclasses import dataclass, field
from datetime import date, timedelta

from analysis.plumbing.errors import InputError
from analysis.wordle.colours import TILES
from analysis.wordle.rules import TURNS
from analysis.words import normalise

WORDLE_DAY_0 = date(2021, 6, 19)
KNOWN_GAMES = (
    *("wordle", "not wordle", "a friend's wordle", "nonsurdle", "worldle", "wördl", "6mal5"),
    *("le mot", "sutom", "la palabra del día", "term.ooo", "parole", "szózat", "literalnie"),
    *("woordle", "ordlig", "5 букв", "вордли", "словко", "укрwordle"),
)
"""Whatever stands before one of these titles is talk. For Wordle, see `titles.py`."""

_MOST_TURNS = 20
_LONGEST_TITLE = 100
_SCORE = re.compile(
    r"""
    (?<![\w/]) (?P<turns>\d\d?|[xXхХ?💀❌✖☠😭-]) / (?P<most>\d\d?) (?![\d/])  # 4/6, X/6
    (?P<stars> \\?\*+ | [ ]\*(?!\w) )?                                       # 4/6*, 4/6 *
    """,
    re.VERBOSE,
)
_NUMBER = r"""
    (?<![\w,.])
    (?P<number>
        \d{4}-\d\d-\d\d | \d\d?[./]\d\d?[./]\d{4}   # A game that goes by its date.
      | \d{1,3} (?:[,.'’٬\ ]\d{3}){1,2}              # 1,234
      | \d{1,9}
    )
"""
_MARKS = r"(?:\W|:\w+:){0,12}"
_NUMBER_LAST = re.compile(rf"{_NUMBER} {_MARKS}$", re.VERBOSE)
_NUMBER_THEN_WORD = re.compile(rf"{_NUMBER} \W{{1,3}} [^\W\d_]+ {_MARKS}$", re.VERBOSE)
_KNOWN_GAME = re.compile(
    # Chinese and Japanese put no space before it, and nor does "PhewWordle".
    r"(?: (?<![^\W_\u2e80-\uffff]) | (?-i:(?=Wordle)) )"
    r"(?!(?-i:not\ W))"  # "Why not Wordle" is talk, and "Not Wordle" a game.
    rf"(?:{'|'.join(map(re.escape, KNOWN_GAMES))}) (?![^\W_]|['’]s)",
    re.VERBOSE | re.IGNORECASE,
)
_TALK_BEFORE = re.compile(rf".*[!?.,;:…\"{TILES}\U0001f300-\U0001faff]\s+(?=[#*_]*[^\W\d_])")
_CAPITALISED_END = re.compile(r"(?:^|\s)[^\W\d_A-ZА-Я]\S*\s+([A-ZА-Я]\S*(?:\s+[A-ZА-Я]\S*)*)$")
_LAST_WORDS = re.compile(r"(?:[^\W_]|[\U0001f1e6-\U0001f1ff]|(?<=\w)['’&-](?=\w)| )*$")
_HANDLE = re.compile(r"\s*\(@\w+\)")
_EDGES = re.compile(r"^[\W_]+|[^\w)]+$|_+$")


@dataclass(frozen=True)
class Header:
    title: str = ""
    number: int | None = None
    hard: bool = False
    lead: str = field(default="", repr=False)
    """The words straight before "Wordle", unless it is settled whether they are talk."""
    turns: int | None = field(default=None, repr=False, compare=False)
    """The number of rows that the score promises."""
    won: bool = field(default=False, repr=False, compare=False)
    allowed: int = field(default=TURNS, repr=False, compare=False)
    """The number of turns that the game allows: the 6 of "4/6"."""

    def day(self, language: str) -> date | None:
        """The puzzle's date, or None. Only the English Wordle's numbers are known to count days."""
        if language != "en" or self.title != "wordle" or self.number is None:
            return None
        if self.number > latest_number():
            raise InputError(f"Wordle {self.number:,} is in the future. Check its number.")
        return WORDLE_DAY_0 + timedelta(self.number)

    @property
    def name(self) -> str:
        """The title followed by the puzzle's number, if it has one."""
        return self.title if self.number is None else f"{self.title} {self.number}".strip()

    @property
    def full_name(self) -> str:
        """The `name`, after any words that may be part of it."""
        return f"{self.lead} {self.name}".strip()

    @property
    def is_known(self) -> bool:
        """Whether the title is that of one of the `KNOWN_GAMES`."""
        return names_a_game(self.title)


def latest_number() -> int:
    """Return the highest number of a daily Wordle so far. It is tomorrow somewhere."""
    return (date.today() - WORDLE_DAY_0).days + 1


def names_a_game(text: str) -> bool:
    return bool(_KNOWN_GAME.search(text))


def ends_with_a_game(text: str) -> bool:
    return any(found.end() == len(text) for found in _KNOWN_GAME.finditer(text))


def scores_in(text: str) -> list[re.Match[str]]:
    """Find the scores in a line. A date such as 25/11, or a mark such as 93/99, is not one."""
    return [found for found in _SCORE.finditer(text) if _is_score(found)]


def header_at(score: re.Match[str], start: int = 0) -> Header:
    """Read a header from the text between `start` and the score."""
    before = score.string[max(start, score.start() - _LONGEST_TITLE) : score.start()]
    before = _HANDLE.sub("", before) if "@" in before else before
    number = _number_in(before)
    won = score["turns"].isdecimal()
    words = before[: number.start()] if number else before
    title = _title(words)
    if title == "wordle" and number:
        title += _mark_after_wordle(words)
    return Header(
        title=title,
        lead=_words_before_wordle(words) if title == "wordle" and number else "",
        number=int(re.sub(r"\D", "", number["number"])) if number else None,
        hard=(score["stars"] or "").count("*") > _stars_for_emphasis(before),
        turns=int(score["turns"] if won else score["most"]),
        won=won,
        allowed=int(score["most"]),
    )


def header_named(name: str) -> Header:
    """Read a header from a title and a number, as the journal keeps them."""
    return header_at(scores_in(f"{name} 1/6")[-1])


def _is_score(found: re.Match[str]) -> bool:
    most = int(found["most"])
    turns = int(found["turns"]) if found["turns"].isdecimal() else most
    return 0 < turns <= most <= _MOST_TURNS


def _number_in(text: str) -> re.Match[str] | None:
    """Find the puzzle's number. One word may follow it, as in "Szózat - 45. nap"."""
    if last := _NUMBER_LAST.search(text):
        return last
    found = _NUMBER_THEN_WORD.search(text)
    if not found or names_a_game(text[found.start() :]):
        return None
    return found if _title(text[: found.start()]) else None


def _stars_for_emphasis(text: str) -> int:
    """Count the stars that open bold type, as in "*Wordle 9 2/6*", and are closed after it."""
    if "*" not in text:
        return 0
    marks = re.findall(r"\*+", text)
    opening = re.findall(r"(?<![\w*])\*+(?=[\w#])", text)
    return len(opening[-1]) if opening and len(marks) % 2 else 0


def _title(text: str) -> str:
    """The game's title in lower case, without the talk before it."""
    text = text.strip(" #")
    known = [*_KNOWN_GAME.finditer(text)]
    talk = _TALK_BEFORE.match(text)
    start = talk.end() if talk else 0
    if known and known[-1].end() > start:
        text = text[known[-1].start() :]
    elif name := _CAPITALISED_END.search(text[start:]):
        text = name[1]
    else:
        text = text[start:]
    return _EDGES.sub("", normalise(text))


def _words_before_wordle(text: str) -> str:
    """Return the words that run straight into the title. Punctuation or an emoji ends talk.

    >>> _words_before_wordle("Phew! Harry Potter Wordle ")
    'harry potter'
    """
    before, _, _ = normalise(text).rpartition("wordle")
    words = _LAST_WORDS.search(before.rstrip(" #*_"))
    return words[0].strip() if words and words[0].strip(" 0123456789") else ""


def _mark_after_wordle(text: str) -> str:
    """Return a sign such as the + of "Wordle+", or a flag. The daily game's title has none."""
    _, _, after = normalise(text).rpartition("wordle")
    kept = (x for x in after if x == " " or unicodedata.category(x) in ("Sm", "So"))
    return "".join(kept).rstrip(" №|~=<>→")

"""Colours as people type and paste them. In the code they are always a string like "GY--G"."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.words import normalise

GREEN, YELLOW, GREY = "GY-"


@dataclass(frozen=True)
class Palette:
    label: str
    tiles: str
    """The emoji of right place, wrong place and absent."""
    spellings: tuple[str, str, str]
    """Every character that is read as each of the three."""

    @property
    def example(self) -> str:
        """
        >>> PALETTES["5bukv"].example
        'YW--Y'
        """
        return "".join(self.spellings[at][0] for at in (0, 1, 2, 2, 0)).upper()


_USUAL = ("g2з🟩🟧🟢🟠💚🧡", "y1ж🟨🟦🟡🔵💛💙", "-–—_.bxw0счб⬛⬜⚫⚪🖤🤍◻◼")
PALETTES = {
    "standard": Palette("Standard", "🟩🟨⬛", _USUAL),
    "contrast": Palette("High contrast", "🟧🟦⬛", _USUAL),
    # Yellow and white mean something else in this game, so it is never guessed.
    "5bukv": Palette("«5 букв»", "🟨⬜⬛", ("y2ж🟨🟡💛", "w1б⬜⚪🤍◻", "-–—_.bx0сч⬛⚫🖤◼")),
}
_CODE = re.compile(r":((?:[a-z]{1,12}_){1,3}(?:square|circle|heart)):")
_UNKNOWN_SHAPE = "🟫"
TILES = "".join(char for char in "".join(_USUAL) if char >= "◻")
HEARTS = "💚🧡💛💙🖤🤍"
SQUARES = "".join(char for char in TILES if char not in HEARTS)
"""The tiles that are not hearts. Hearts are more often affection than a game."""
_MAX_TEXT = 10_000


def read_colours(colours: str, palette: str = "standard") -> str:
    """Return one row of colours in the form GY--G, from letters, digits or emoji.

    `palette` is "standard", "contrast" or "5bukv". In the last, yellow means the right place.

    >>> [read_colours(row) for row in ("gyb", "210", "зжс", "🟧🟦⬛")]
    ['GY-', 'GY-', 'GY-', 'GY-']
    >>> read_colours("🟨⬜⬛", palette="5bukv")
    'GY-'
    """
    chosen = PALETTES[checks.one_of("palette", palette, PALETTES)]
    meaning = {char: colour for colour, chars in zip("GY-", chosen.spellings) for char in chars}
    row = "".join(plain_text(checks.text("colours", colours)).replace(",", "").split())
    if odd := next((char for char in row if char not in meaning), None):
        right, misplaced, absent = (chars[0].upper() for chars in chosen.spellings)
        raise InputError(
            f"{odd!r} in {colours!r:.40} is not a colour of the {chosen.label} palette. "
            f"Use {right} for the right place, {misplaced} for the wrong place, {absent} for none."
        )
    return "".join(meaning[char] for char in row)


def has_tiles(text: str) -> bool:
    return not set(TILES).isdisjoint(plain_text(text))


def share_text(title: str, rows: Iterable[str], palette: str = "standard") -> str:
    """Return a share text: the `title`, and then the `rows` of colours as emoji tiles.

    >>> print(share_text("Wordle 2/6", ["-Y-", "GGG"]))
    Wordle 2/6
    <BLANKLINE>
    ⬛🟨⬛
    🟩🟩🟩
    """
    emoji = str.maketrans("GY-", PALETTES[checks.one_of("palette", palette, PALETTES)].tiles)
    return "\n".join([title, "", *(row.translate(emoji) for row in rows)])


def check_text_length(text: str) -> None:
    """Refuse a text that is too long to be one game."""
    if len(text) > _MAX_TEXT:
        raise InputError(f"The text is over the limit of {_MAX_TEXT:,} characters. Paste one game.")


def plain_text(text: str) -> str:
    check_text_length(text)
    text = normalise(text).replace("\ufe0f", "").replace("\ufe0e", "").replace("…", "...")
    text = text.replace("⏎", "\n")  # How a one-line box keeps the lines of what is pasted.
    return with_tiles(text)


def with_tiles(text: str) -> str:
    """With codes like :large_green_square: as their emoji. An unknown one stays a strange tile."""
    return _CODE.sub(lambda code: _emoji(code[1]), text) if "_" in text else text


@lru_cache(100)
def _emoji(code: str) -> str:
    *colour, shape = (word for word in code.upper().split("_") if word != "LARGE")
    colour_name = " ".join(colour)
    names = "LARGE {} {}", "{} LARGE {}", "MEDIUM {} {}", "{} {}"
    for name in names:
        with suppress(KeyError):
            return unicodedata.lookup(name.format(colour_name, shape))
    return _UNKNOWN_SHAPE if shape != "HEART" else "❤"

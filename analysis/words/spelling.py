"""The one spelling in which words are compared, and the capitals in which they are shown."""

import re
import unicodedata
from collections.abc import Container

from analysis.plumbing.errors import InputError

MAX_WORD_LENGTH = 256
_STRESS = re.compile("(?<=[аеёиоуыэюяіїє])[\u0300\u0301]")
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\u00ad"
_STRESSED_VOWELS = {"ѐ": "е", "ѝ": "и"}
FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ"))
"""Greek and Hebrew write some letters differently at the end of a word."""


def normalise(text: str) -> str:
    """Lower case and composed, without Russian stress marks or invisible characters.

    >>> normalise("Straße"), normalise("ЧА\u0301И\u0306КА")
    ('straße', 'чайка')
    """
    text = text.lower()
    if text.isascii():
        return text
    for char in _INVISIBLE:
        text = text.replace(char, "")
    text = unicodedata.normalize("NFC", text.replace("i\u0307", "i"))  # Lower-cased İ.
    for stressed, plain in _STRESSED_VOWELS.items():
        text = text.replace(stressed, plain)
    return _STRESS.sub("", text) if "\u0301" in text or "\u0300" in text else text


def normalise_all(words: list[str], dotless: bool | None = None) -> list[str]:
    """`normalise` and strip each word. Gives back the same list if nothing needed changing.

    In Turkish, I is the capital of a `dotless` ı. By default the words' own letters decide.
    """
    joined = "\0".join(words)
    if joined.count("\0") >= max(1, len(words)):
        raise InputError("A word contains a NUL character. Is this a list of words?")
    if dotless is None:
        dotless = has_dotless_capitals(joined)
    clean = normalise(without_dots(joined) if dotless else joined)
    if "’" in clean and "'" in clean:  # Or else l’eau and l'eau would be two words.
        clean = clean.replace("’", "'")
    if clean == joined and len(joined.split(None, 1)) <= 1 and joined == joined.strip():
        return words
    return [part.strip() for part in clean.split("\0")]


def has_dotless_capitals(text: str) -> bool:
    """Whether a text has the capital I, and enough Turkish letters for that to stand for ı."""
    if "I" not in text or text.isascii():
        return False
    return 4 * sum(map(text.count, "İıĞğ")) > sum(map(text.count, "Ii"))


def without_dots(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace("I", "ı")


def tiles(text: str) -> str:
    """As a game compares it: a final form is the same letter, and all apostrophes are one.

    >>> tiles("λογος")
    'λογοσ'
    """
    if not text.isascii():
        for final, plain in FINAL_FORMS.items():
            text = text.replace(final, plain)
        text = text.replace("ʼ", "'").replace("’", "'")
    return text


def with_final_form(word: str, listed: Container[str]) -> str:
    """A word that was typed tile by tile, as its list spells it."""
    finals = {plain: final for final, plain in FINAL_FORMS.items()}
    spelt = tiles(word[:-1]) + finals.get(word[-1], word[-1])
    return spelt if spelt != word and word not in listed and spelt in listed else word


def check_tiles(words: list[str]) -> None:
    """Refuse words of a script in which a letter takes several characters."""
    marked = [word for word in words[:1000] if not word.isalpha() and any(map(_is_mark, word))]
    if 3 * len(marked) > len(words[:1000]):
        mark = next(filter(_is_mark, marked[0]))
        raise InputError(
            f"{marked[0]!r:.40} has the sign {describe(mark)}, which joins the letter before it. "
            "The games need one character for each tile: spell each syllable as one."
        )


def _is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")


def shout(word: str) -> str:
    """Capitals, one for each letter: `str.upper` would turn ß into SS, and make ı look like i.

    >>> shout("straße")
    'STRAßE'
    """
    return "".join(
        char.upper() if len(char.upper()) == 1 and char != "ı" else char for char in word
    )


def describe(char: str) -> str:
    """
    >>> describe("y")
    "'y' (Latin small letter y)"
    """
    return f"{char!r} ({unicodedata.name(char, f'U+{ord(char):04X}').capitalize()})"


def counted(n: int, noun: str, plural: str = "") -> str:
    """
    >>> counted(1, "game"), counted(1200, "life", "lives")
    ('1 game', '1,200 lives')
    """
    return f"{n:,} {noun if n == 1 else plural or noun + 's'}"

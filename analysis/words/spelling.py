"""The one spelling in which words are compared, and the capitals in which they are shown."""

import re
import unicodedata

_STRESS = re.compile("(?<=[аеёиоуыэюяіїє])[\u0300\u0301]")
_INVISIBLE = "\ufeff\u200b\u2060\u00ad"
_STRESSED_VOWELS = {"ѐ": "е", "ѝ": "и"}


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
    text = unicodedata.normalize("NFC", text)
    for stressed, plain in _STRESSED_VOWELS.items():
        text = text.replace(stressed, plain)
    return _STRESS.sub("", text) if "\u0301" in text or "\u0300" in text else text


def normalise_all(words: list[str]) -> list[str]:
    """`normalise` and strip each word. Gives back the same list if nothing needed changing."""
    joined = "\0".join(words)
    if joined.count("\0") >= max(1, len(words)):
        raise ValueError("A word contains a NUL character. Is this a list of words?")
    clean = normalise(joined)
    if clean == joined and len(joined.split(None, 1)) <= 1 and joined == joined.strip():
        return words
    return [part.strip() for part in clean.split("\0")]


def shout(word: str) -> str:
    """Capitals, one for each letter: `str.upper` would turn ß into SS.

    >>> shout("straße")
    'STRAßE'
    """
    return "".join(char.upper() if len(char.upper()) == 1 else char for char in word)


def describe(char: str) -> str:
    """
    >>> describe("y")
    "'y' (Latin small letter y)"
    """
    return f"{char!r} ({unicodedata.name(char, f'U+{ord(char):04X}').capitalize()})"

"""Reading a board from a screenshot. The reader is JavaScript, and both helpers use it."""

import re
from collections.abc import Iterable
from pathlib import Path

from analysis.screenshot.shapes import shapes_of
from analysis.words import Language
from analysis.words.spelling import FINAL_FORMS

MOST_MEGABYTES = 20
MOST_MEGAPIXELS = 40

_HERE = Path(__file__).parent
_WORKER_MODULES = "tiles", "cells", "glyphs", "letters", "colours", "board", "read", "worker"
_IMPORT = re.compile(r"^import\b[^;]*;$|^export (?=[a-z])", re.MULTILINE)
_COMMENT = re.compile(r"/\*\*.*?\*/", re.DOTALL)


def kit_for(language: Language, others: Iterable[Language]) -> dict[str, object]:
    """Give all that a page needs to read this game's boards, and to recognise the other games'.

    `start` is a module whose `readFile` takes a file, this kit, the game's words and the palette.
    """
    alphabets = {other.code: "".join(_tiles_of(other)) for other in others}
    return {
        "start": _source("start"),
        "worker": _IMPORT.sub("", "".join(map(_source, _WORKER_MODULES))),
        "mostBytes": MOST_MEGABYTES * 10**6,
        "mostPixels": MOST_MEGAPIXELS * 10**6,
        "rightToLeft": language.right_to_left,
        "shapes": _shapes_by_tile(language),
        "alphabets": [{"code": code, "letters": letters} for code, letters in alphabets.items()],
        "otherShapes": shapes_of(sorted(set("".join(alphabets.values())))),
    }


def _tiles_of(language: Language) -> list[str]:
    return [letter for letter in language.alphabet if language.fold(letter) == letter]


def _shapes_by_tile(language: Language) -> dict[str, list[str]]:
    """A game that ignores an accent may still show it, so É is one more shape of E."""
    shapes: dict[str, list[str]] = {}
    for letter, paths in shapes_of(language.alphabet).items():
        tile = language.fold(letter)
        if len(tile) == 1 and paths:
            shapes.setdefault(FINAL_FORMS.get(tile, tile), []).extend(paths)
    return shapes


def without_comments(source: str) -> str:
    """Drop a script's documentation and types, which a page does not need to download."""
    return _COMMENT.sub("", source)


def _source(name: str) -> str:
    return without_comments((_HERE / f"{name}.js").read_text(encoding="utf-8"))

"""What the pocket helper is given: its modules, its settings, and each language's words."""

import json
import re
from itertools import product
from pathlib import Path
from urllib.parse import quote

from analysis import wordle
from analysis.nonsurdle import puzzle
from analysis.plumbing.errors import InputError
from analysis.wordle.colours import PALETTES, SQUARES, TILES, with_tiles
from analysis.wordle.playing.grid import MAX_ROWS
from analysis.wordle.playing.hints import HINTS, VERDICTS
from analysis.wordle.rules import TURNS
from analysis.wordle.solvers.estimate import LOSS
from analysis.wordle.solvers.kernels.estimate import turns_ahead
from analysis.wordle.solvers.openings import STORED
from analysis.words import Language
from analysis.words.bundled import FREQUENCY_CREDIT
from analysis.words.languages import APOSTROPHE
from analysis.words.spelling import FINAL_FORMS

LENGTH = 5
_HERE = Path(__file__).parent
_OWN_NAMES = {
    "ru": "Русский",
    "de": "Deutsch",
    "de-ae": "Deutsch, ä = ae",
    "es": "Español",
    "fr": "Français",
    "uk": "Українська",
    "pl": "Polski",
}
_SOURCES = "The words' sources are in ../credits.html."
_RANKS = 120
_MOST_LETTERS = 63


def import_map(first: str) -> dict[str, object]:
    """A page's modules, each as an address that holds it: a page on disk may import no file."""
    sources: dict[str, str] = {}
    wanted = [first]
    for name in wanted:
        if name not in sources:
            sources[name] = (_HERE / "pocket" / name).read_text(encoding="utf-8")
            wanted += re.findall(r'from "pocket/([\w.]+)";', sources[name])
    plain = " !\"$&'()*+,/:;=?@[]{}|"
    start = "data:text/javascript;charset=utf-8,"
    return {"imports": {f"pocket/{name}": start + quote(x, plain) for name, x in sources.items()}}


def check_playable(language: Language) -> Language:
    if LENGTH not in language.lengths:
        raise InputError(f"The pocket helper plays words of {LENGTH} letters. This game has none.")
    alphabet = _alphabet(language)
    if len(alphabet) > _MOST_LETTERS or max(alphabet) > "\uffff":
        raise InputError(
            f"The pocket helper takes up to {_MOST_LETTERS} letters of a living script, and this "
            f"game has {len(alphabet)}. Use the notebook's helper."
        )
    return language


def settings(languages: list[Language]) -> dict[str, object]:
    return {
        "games": {language.code: _spelling(language) for language in languages},
        "palettes": {
            name: {"example": each.example, "tiles": each.tiles, "spellings": each.spellings}
            for name, each in PALETTES.items()
        },
        "tiles": TILES,
        "squares": SQUARES,
        "codes": _emoji_codes(),
        "hints": list(HINTS),
        "verdicts": [min(most, 1000) for most, _ in VERDICTS],
        "nonsurdle": {
            "languages": puzzle.LANGUAGES,
            "firstDay": puzzle.FIRST_DAY.isoformat(),
            "version": puzzle.VERSION,
            "words": puzzle.WORDS,
        },
        "texts": {
            path.stem: json.loads(path.read_bytes()) for path in sorted(_HERE.glob("texts/*.json"))
        },
        "ahead": turns_ahead(_RANKS, 2, LOSS, exact=False).round(3).tolist(),
        "loss": LOSS,
        "turns": TURNS,
        "mostRows": MAX_ROWS,
    }


def word_file(language: Language) -> bytes:
    table = wordle.vocabulary(language, LENGTH).table
    openers = (
        wordle.suggest(language=language, length=LENGTH, hard=hard, n=STORED)
        for hard in (False, True)
    )
    data = {
        "words": "".join(table["word"]),
        "weights": [float(f"{weight:.3g}") for weight in table["weight"]],
        "familiar": "".join(str(int(flag)) for flag in table["familiar"]),
        "likely": int(table["likely"].sum()),
        "openers": [best.drop(columns="exact").to_dict("records") for best in openers],
    }
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    text = text.translate(str.maketrans(FINAL_FORMS))
    sources = "" if language.game else f" {_SOURCES}"
    credit = f"// Frequencies in the weights are from {FREQUENCY_CREDIT}.{sources}"
    return f"{credit}\ndocument.currentScript.words = {text};\n".encode()


def nonsurdle_file(code: str) -> bytes:
    """The frozen chain, from which the page makes any day's puzzle."""
    data = {
        "followers": {last: "".join(next_) for last, next_ in puzzle.followers_of(code).items()},
        "real": " ".join(puzzle.frozen(code, "real")),
        "blocked": "|".join(puzzle.frozen(code, "blocked")),
    }
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"// {_SOURCES}\ndocument.currentScript.words = {text};\n".encode()


def _emoji_codes() -> dict[str, str]:
    colours = [
        "green",
        "yellow",
        "orange",
        "blue",
        "black",
        "white",
        "black_medium",
        "white_medium",
    ]
    codes = (
        f"{colour}_{shape}" for colour, shape in product(colours, ("square", "circle", "heart"))
    )
    return {code: with_tiles(f":{code}:") for code in codes}


def _folds(language: Language) -> list[tuple[str, str]]:
    finals = [(final, plain) for final, plain in FINAL_FORMS.items() if final in language.alphabet]
    apostrophes = [(mark, APOSTROPHE) for mark in "'’" if APOSTROPHE in language.alphabet]
    return [*language.folds, *finals, *apostrophes]


def _alphabet(language: Language) -> str:
    folded = dict(_folds(language))
    letters = (folded.get(letter, letter) for letter in language.alphabet)
    return "".join(dict.fromkeys("".join(letters)))


def _spelling(language: Language) -> dict[str, object]:
    alphabet = _alphabet(language)
    rows = ("".join(key for key in row if key in alphabet) for row in language.keyboard)
    return {
        "name": language.name if language.game else _OWN_NAMES.get(language.code, language.name),
        "alphabet": alphabet,
        "keyboard": list(filter(None, rows)),
        "folds": _folds(language),
    }

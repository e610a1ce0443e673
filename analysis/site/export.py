"""What the pocket helper is given: its modules, its settings, and each language's words."""

import json
import re
from dataclasses import asdict
from itertools import product
from pathlib import Path
from typing import Any
from urllib.parse import quote

import pandas as pd

from analysis import results, screenshot, wordle
from analysis.nonsurdle import puzzle
from analysis.plumbing.errors import InputError
from analysis.wordle.colours import PALETTES, SQUARES, TILES, with_tiles
from analysis.wordle.playing.grid import MAX_ROWS
from analysis.wordle.playing.hints import HINTS, VERDICTS
from analysis.wordle.rules import TURNS
from analysis.wordle.solvers.estimate import LOSS
from analysis.wordle.solvers.kernels.estimate import turns_ahead
from analysis.wordle.solvers.openings import STORED
from analysis.wordle.solvers.people import Habits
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
            source = (_HERE / "pocket" / name).read_text(encoding="utf-8")
            sources[name] = screenshot.without_comments(source)
            wanted += re.findall(r'from "pocket/([\w./]+)";', sources[name])
    plain = " !\"$&'()*+,/:;=?@[]{}|"
    start = "data:text/javascript;charset=utf-8,"
    return {"imports": {f"pocket/{name}": start + quote(x, plain) for name, x in sources.items()}}


def has_people(language: Language) -> bool:
    """Whether a review can say how people would fare. That is checked only for Wordle itself."""
    return language.code == "en" and not language.game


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
        "picture": {
            "megabytes": screenshot.MOST_MEGABYTES,
            "megapixels": screenshot.MOST_MEGAPIXELS,
        },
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
    sources = "" if language.game else f" {_SOURCES}"
    script = _script(data, f"Frequencies in the weights are from {FREQUENCY_CREDIT}.{sources}")
    return script.decode().translate(str.maketrans(FINAL_FORMS)).encode()


def picture_file(language: Language, others: list[Language]) -> bytes:
    """The screenshot reader, which the page loads with the first picture."""
    return _script(screenshot.kit_for(language, others))


def difficulty_conditions(english: str | Language = "en") -> dict[str, Any]:
    """All that the stored difficulties of the English words depend on."""
    table = wordle.vocabulary(english).table
    known = table[table["familiar"]].set_index("word")["freq"].to_dict()
    return {"words": table["word"], "known": known, **asdict(Habits())}


def people_file(english: Language) -> bytes:
    """For each English word in turn, people's turns in tenths and their failures in percent."""
    stored = results.stored("difficulty", **difficulty_conditions(english))
    words = wordle.vocabulary(english).words
    table = pd.DataFrame(stored, index=sorted(words)).loc[words]
    figures = {"turns": 10 * table["turns"], "fails": 100 * table["fails"]}
    # A character for each, since that packs smaller than digits.
    return _script(
        {name: "".join(chr(40 + round(x)) for x in each) for name, each in figures.items()}
    )


def _script(data: object, credit: str = "") -> bytes:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    comment = f"// {credit}\n" if credit else ""
    return f"{comment}document.currentScript.words = {text};\n".encode()


def nonsurdle_file(code: str) -> bytes:
    """The frozen chain, from which the page makes any day's puzzle."""
    data = {
        "followers": {last: "".join(next_) for last, next_ in puzzle.followers_of(code).items()},
        "real": " ".join(puzzle.frozen(code, "real")),
        "blocked": "|".join(puzzle.frozen(code, "blocked")),
    }
    return _script(data, _SOURCES)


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
        "direction": "rtl" if language.right_to_left else "ltr",
        "people": has_people(language),
    }

"""The file of saved daily games. Its format is described in docs/saved-files.md."""

from typing import TypedDict

from analysis.nonsurdle.puzzle import LENGTH
from analysis.plumbing.saves import SaveFile
from analysis.wordle.rules import TURNS


class Saved(TypedDict):
    guesses: list[str]
    hints: list[int]
    hard: bool
    relaxed: bool


def _is_game(saved: object) -> bool:
    match saved:
        case {"guesses": list(guesses), "hints": list(hints), "hard": bool(), "relaxed": bool()}:
            return (
                len(guesses) <= TURNS
                and all(isinstance(g, str) and len(g) == LENGTH and g.isalpha() for g in guesses)
                and all(isinstance(at, int) and 0 <= at < LENGTH for at in hints)
            )
    return False


FILE = SaveFile("nonsurdle", 1, _is_game)

"""How a game stands: won, lost or unfinished. Reviews, the journal and the helper all ask here."""

from collections.abc import Sequence
from typing import Literal

from analysis.wordle.rules import TURNS, is_solved

Outcome = Literal["won", "lost", "unfinished"]


def outcome(colours: Sequence[str], allowed: int = TURNS) -> Outcome:
    """Judge a game by its rows of colours. A word found after the last allowed turn is no win.

    >>> outcome(["-Y-", "GGG"]), outcome(["-Y-"]), outcome(["-Y-", "GGG"], allowed=1)
    ('won', 'unfinished', 'lost')
    """
    if any(map(is_solved, colours[:allowed])):
        return "won"
    return "lost" if len(colours) >= allowed else "unfinished"

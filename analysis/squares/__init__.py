"""Magic word squares (CrossDoku): n words of n letters that read the same across and down."""

from typing import TYPE_CHECKING

from analysis.lazy import on_first_use
from analysis.squares.bag import BagReport, describe_bag, letters_left
from analysis.squares.plain import backtrack

if TYPE_CHECKING:
    from analysis.squares.solving import Puzzle, deepest_partial, make_puzzle, solve_square
else:
    __getattr__ = on_first_use(
        __name__, {"solving": "Puzzle deepest_partial make_puzzle solve_square"}
    )

__all__ = [
    "BagReport",
    "Puzzle",
    "backtrack",
    "deepest_partial",
    "describe_bag",
    "letters_left",
    "make_puzzle",
    "solve_square",
]


def __dir__() -> list[str]:
    return __all__

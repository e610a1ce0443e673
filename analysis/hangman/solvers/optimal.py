"""Planning to win as many words as possible."""

import threading
import time

import numpy as np
import pandas as pd

from analysis.hangman.rules import LIVES, MAX_LIVES, playable
from analysis.hangman.solvers.kernels.groups import split
from analysis.hangman.solvers.kernels.proof import Search, solve
from analysis.hangman.solvers.table import new_tally, no_moves, spell
from analysis.plumbing import checks
from analysis.plumbing.compiled import Array
from analysis.plumbing.errors import InputError
from analysis.plumbing.memo import NO_MOVE, new_memo
from analysis.plumbing.progress import Progress, reporting
from analysis.plumbing.threads import in_parallel, stop_flag
from analysis.words import Words

WIDTH = 7
_MAX_MEMO_BITS = 22


def best_letter(words: list[str], alphabet: str, lives: int, width: int | None) -> str:
    """The first letter of `plan`, or "" if any greedy letter will do."""
    spelt, stop = spell(words, alphabet), stop_flag()
    reveals = spelt.reveals(np.arange(len(words)))
    (moves,) = in_parallel(lambda _: plan(reveals, lives, width, stop), [0], None, stop)
    return "" if moves[0, 0] == NO_MOVE else spelt.alphabet[moves[0, 0]]


def plan(reveals: Array, lives: int, width: int | None, stop: Array) -> Array:
    """The moves for every word, as far as they matter. Greedy plays the rest."""
    look, lost = _searched(reveals, lives, width or WIDTH, stop, len(reveals) + 1)
    if width is None and lost:
        # The narrow search is seldom beaten, and refuting rivals is quicker than starting afresh.
        every, fewer = _searched(reveals, lives, reveals.shape[1], stop, lost)
        look = every if fewer < lost else look
    moves, waiting = no_moves(reveals), [(np.arange(len(reveals), dtype=np.int32), lives, 0)]
    while waiting and not stop[0]:
        words, left, step = waiting.pop()
        _, letter = solve(look, words, left, len(words) + 1)
        if letter != NO_MOVE:
            moves[words, step] = letter
            ordered, starts = np.empty_like(words), np.empty(len(words) + 2, np.int32)
            groups = split(reveals, words, letter, look.tally, ordered, starts)
            edges = starts[: groups + 1].tolist()
            waiting += [
                (ordered[edges[group] : edges[group + 1]], left - (group == 0), step + 1)
                for group in range(groups)
                if edges[group + 1] - edges[group] >= left
            ]
    return moves


def most_wins(
    words: Words,
    *,
    lives: int = LIVES,
    width: int = WIDTH,
    seconds: float = 0,
    progress: Progress = True,
) -> pd.DataFrame:
    """Return a table of the most games that can be won at each word length.

    It has the number of `words`, the `wins` of the best strategy found, and whether that is
    `proven` to be the most. A first search tries `width` letters at each step. Then exhaustive
    searches run for up to `seconds` seconds, the smallest first. A length that loses no word needs
    none.

    >>> most_wins(["bat", "cat", "hat", "mat"], lives=2, seconds=60)
       length  words  wins  proven
    0       3      4     2    True
    """
    lives = checks.whole_number("lives", lives, 1, MAX_LIVES)
    width = checks.whole_number("width", width, 1)
    if not isinstance(seconds, int | float) or not 0 <= seconds < threading.TIMEOUT_MAX:
        raise InputError(f"`seconds` must be a number from 0, not {checks.shown(seconds)}.")
    spelt, stop = spell(playable(words)), stop_flag()
    tables = {int(rows[0]): spelt.reveals(rows) for rows in spelt.by_shape()}

    def search(shape: int) -> int:
        return _searched(tables[shape], lives, width, stop, len(tables[shape]) + 1)[1]

    def prove(shape: int) -> None:
        if stop[0]:
            return
        fewest = _searched(tables[shape], lives, len(spelt.alphabet), stop, lost[shape])[1]
        if not stop[0]:
            lost[shape], proven[shape] = min(lost[shape], fewest), True

    with reporting(progress, "Searching") as report:
        lost = dict(zip(tables, in_parallel(search, list(tables), report, stop)))
    proven = {shape: not lost[shape] for shape in tables}
    if seconds:
        deadline = time.monotonic() + seconds
        with reporting(progress, "Proving") as report:

            def watch(done: int, total: int) -> None:
                stop[0] = time.monotonic() > deadline
                report(done, total)

            unproven = [shape for shape in tables if not proven[shape]]
            unproven.sort(key=lambda shape: len(tables[shape]))
            in_parallel(prove, unproven, watch, stop)
    rows = [
        (len(spelt.words[shape]), len(t), len(t) - lost[shape], proven[shape])
        for shape, t in tables.items()
    ]
    table = pd.DataFrame(rows, columns=["length", "words", "wins", "proven"])
    return table.groupby("length", as_index=False).agg(
        {"words": "sum", "wins": "sum", "proven": "all"}
    )


def _searched(
    reveals: Array, lives: int, width: int, stop: Array, limit: int
) -> tuple[Search, int]:
    bits = min(_MAX_MEMO_BITS - 2 * (width <= WIDTH), 2 * len(reveals).bit_length() + 4)
    memo = new_memo(len(reveals), bits)
    even = np.ones(len(reveals), np.int32)
    search = Search(reveals, even, min(width, reveals.shape[1]), memo, new_tally(reveals), stop)
    return search, solve(search, np.arange(len(reveals), dtype=np.int32), lives, limit)[0]

"""Several boards at once, as in Dordle, Quordle and Octordle: each guess goes to them all."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
import pandas as pd

from analysis.plumbing import checks
from analysis.plumbing.compiled import Array
from analysis.plumbing.errors import InputError
from analysis.plumbing.threads import in_parallel
from analysis.wordle.rules import TURNS, History, Row, is_solved, read_history
from analysis.wordle.solvers.advice import advise, position
from analysis.wordle.solvers.estimate import LOSS
from analysis.wordle.solvers.kernels.estimate import estimates
from analysis.wordle.solvers.table import encode_both, feedback_table
from analysis.wordle.vocabulary import Vocabulary, vocabulary
from analysis.words import Language, Words, as_list, get_language

MAX_BOARDS = 32
_MOST_CANDIDATES = 400
_SURE = 0.6
"""A word this likely on one board has to be played some time, so it goes first and tells more."""
_GROWTH = 0.1


def suggest_boards(
    histories: Iterable[History],
    *,
    language: str | Language = "en",
    words: Words | None = None,
    exclude: Words = (),
    n: int = 10,
    familiar: bool = True,
) -> pd.DataFrame:
    """Return a table of up to `n` guesses for a game of several boards, best first.

    `histories` has a list of rows for each board, and a solved board's last row is all green. A
    game has five more turns than it has boards. `words`, `exclude` and `familiar` are as in
    `suggest`.

    `chance` is the chance of solving some board with the guess, and `lost` is a rough estimate of
    the turns that it gives away beside the first. Once one board is left, that is `extra_turns`
    plus 20 times the `extra_risk` of losing.

    >>> suggest_boards([[("salsa", "-GGGG")], [("salsa", "-----")]]).word[0]
    'balsa'
    """
    n, spell = checks.whole_number("n", n, 1, 100), get_language(language).spell
    given = list(histories) if isinstance(histories, Iterable) else []
    checks.whole_number("the number of `histories`", len(given), 1, MAX_BOARDS)
    boards = [read_history(history, None, spell) for history in given]
    played = [guess for guess, _ in max(boards, key=len)]
    known = vocabulary(language, len(played[0]) if played else None, words=words)
    boards = [until_solved(read_history(rows, known.length, known.read)) for rows in boards]
    for at, rows in enumerate(boards, 1):
        own, every = [guess for guess, _ in rows], [*map(known.read, played)]
        if own != (every[: len(rows)] if solved(rows) else every):
            raise InputError(
                f"Board {at} has the guesses {own}, but another has {every}. Give every guess to "
                "each board until it is solved."
            )
    return advise_boards(known, boards, familiar, as_list(exclude, "exclude"), n)


def advise_boards(
    known: Vocabulary,
    boards: list[list[Row]],
    familiar: bool,
    struck: Sequence[str],
    n: int = 10,
    also: Sequence[str] = (),
) -> pd.DataFrame:
    """`suggest_boards`, for rows already read: the best `n` guesses, and those in `also`."""
    if not (unsolved := [rows for rows in boards if not solved(rows)]):
        raise InputError("Every board is solved, so there is nothing left to guess.")
    for at, rows in enumerate(boards, 1):
        if not solved(rows) and not known.fitting(rows, struck).any():
            raise InputError(f"Board {at}: {known.dead_end(rows, struck)}")
    known = _sharpened(known) if known.language.official and unsolved[0] else known
    if len(unsolved) == 1 or not unsolved[0]:
        turns = TURNS - 1 + len(boards) if unsolved[0] else TURNS
        table = advise(
            known, unsolved[0], familiar=familiar, struck=struck, max_turns=turns, n=n, also=also
        )
        table["chance"] = 1 - (1 - table["chance"]) ** len(unsolved)
        table["lost"] = table["turns"] + LOSS * table["risk"]
        best = int(table["lost"].argmin())
        table["extra_risk"] = table["risk"] - table["risk"].iloc[best]
    else:
        table = _costs(known, unsolved, familiar, struck, also)
        table = table[(table.index < n) | table["word"].isin(also)].reset_index(drop=True)
        table["extra_risk"] = 0.0
    table["lost"] -= table["lost"].min()
    table["extra_turns"] = table["lost"] - LOSS * table["extra_risk"]
    return table[["word", "chance", "lost", "extra_turns", "extra_risk"]]


def solved(rows: Sequence[Row]) -> bool:
    return bool(rows) and is_solved(rows[-1][1])


def until_solved(rows: list[Row]) -> list[Row]:
    return rows[: next((at for at, row in enumerate(rows, 1) if is_solved(row[1])), len(rows))]


@lru_cache(4)
def _sharpened(known: Vocabulary) -> Vocabulary:
    """The weights are for a game that has used up its common words. These games have not."""
    return replace(known, table=known.table.assign(weight=known.table["weight"] ** 2))


def _costs(
    known: Vocabulary,
    boards: list[list[Row]],
    familiar: bool,
    struck: Sequence[str],
    also: Sequence[str],
) -> pd.DataFrame:
    """Every board takes a winning guess, and some more, by how far down its group the answer is."""
    positions = [position(known, rows, False, familiar, struck) for rows in boards]
    likely = (w for left, chances, *_ in positions for w, p in zip(left, chances) if p >= 0.1)
    leading = [left[0] for left, *_ in sorted(positions, key=lambda each: -each[1][0])]
    guesses = list(dict.fromkeys([*leading, *likely, *positions[0][2], *also]))
    rank = np.arange(_MOST_CANDIDATES)
    # A wrong guess on one board also helps the others, so it costs less when there are more.
    ahead = 1 + ((rank > 0) + _GROWTH * np.log2(rank + 1)) / np.sqrt(len(boards))

    def costs(board: int) -> Array:
        left, chances = (column[:_MOST_CANDIDATES] for column in positions[board][:2])
        table = feedback_table(*encode_both(list(left), guesses))
        rows, columns = (np.arange(size, dtype=np.int32) for size in table.shape)
        tally, chances = np.zeros(3**known.length, np.int32), chances / np.sum(chances)
        return estimates(table, rows, columns, chances, ahead, tally)

    missed = np.ones(len(guesses))
    for left, chances, *_ in positions:
        missed *= 1 - pd.Series(chances, left).reindex(guesses, fill_value=0).to_numpy()
    lost = np.sum(in_parallel(costs, range(len(boards))), axis=0)
    if sure := [guesses.index(left[0]) for left, chances, *_ in positions if chances[0] > _SURE]:
        lost[sure] -= lost[sure].min() - lost.min()
    table = pd.DataFrame({"word": guesses, "chance": 1 - missed, "lost": lost.round(9)})
    return table.sort_values("lost", kind="stable", ignore_index=True)

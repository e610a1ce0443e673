"""Playing every answer with a one-step rule."""

import numpy as np
import pandas as pd

from analysis import checks
from analysis.compiled import Array, in_parallel, slices
from analysis.progress import Progress, reporting
from analysis.wordle.ranking import MEASURES, badness, measure
from analysis.wordle.rules import hard_mode_allows
from analysis.wordle.table import colours_of, encode_both, feedback_table, one_length, read_lists
from analysis.words import Words
from analysis.words.tables import code_rows


def simulate(
    answers: Words,
    guesses: Words,
    *,
    first: str | None = None,
    by: str = "entropy",
    hard: bool = False,
    progress: Progress = True,
) -> pd.DataFrame:
    """The `turns` that each answer takes when every guess is the top one of `rank_guesses`.

    A game is played to its end, so more than six turns is a loss.

    >>> simulate(["bumpy", "dumpy", "jumpy"], ["jibed"]).turns.tolist()
    [2, 2, 2]
    """
    checks.one_of("by", by, MEASURES)
    given = one_length(answers, "answers")
    lists = read_lists(given, guesses)
    opener = None if first is None else lists.column(first)
    table = feedback_table(*encode_both(lists.answers, lists.guesses))
    letters, codes = code_rows(lists.guesses), 3**lists.length
    even, turns = np.ones(len(given)), np.zeros(len(given), np.int64)

    def choose(rows: Array, columns: Array) -> int:
        if len(rows) <= 2 or by == "chance":
            return int(rows[0])
        own = measure(table, rows, rows, even, codes)
        if own[3].max() == len(rows):  # No measure can better a candidate that separates all.
            return int(rows[own[3].argmax()])
        parts = in_parallel(
            lambda part: measure(table, rows, columns[part], even, codes),
            slices(len(columns), max(64, 8_000_000 // len(rows))),
        )
        inside, outside = badness(own, by), badness(np.hstack(parts), by)
        if inside.min() <= outside.min():
            return int(rows[inside.argmin()])
        return int(min(columns[outside == outside.min()], key=lists.guesses.__getitem__))

    def split(rows: Array, columns: Array, guess: int) -> list[tuple[Array, Array]]:
        turns[rows] += 1
        rows = rows[rows != guess]
        groups = []
        for code in np.unique(table[rows, guess]).tolist():
            group, allowed = rows[table[rows, guess] == code], columns
            if hard and len(group) > 2:
                row = lists.guesses[guess], colours_of(code, lists.length)
                allowed = columns[hard_mode_allows(letters[columns], [row])]
            groups.append((group, allowed))
        return groups

    def play_out(group: tuple[Array, Array]) -> None:
        waiting = [group]
        while waiting:
            rows, columns = waiting.pop()
            waiting += split(rows, columns, choose(rows, columns))

    start = np.arange(len(given)), np.arange(len(lists.guesses))
    groups = split(*start, choose(*start) if opener is None else opener)
    with reporting(progress, "Playing") as report:
        in_parallel(play_out, sorted(groups, key=lambda group: -len(group[0])), report)
    taken = dict(zip(lists.answers, turns.tolist()))
    return pd.DataFrame({"word": given, "turns": [taken[word] for word in given]})

"""The built-in policies. Each plays the top word of `rank_guesses` by one measure."""

from collections.abc import Callable
from functools import partial

import numpy as np

from analysis.plumbing.threads import in_parallel, slices
from analysis.wordle.solvers.kernels.groups import measure
from analysis.wordle.solvers.kernels.hard_mode import members
from analysis.wordle.solvers.ranking import badness
from analysis.wordle.solvers.state import State

Policy = Callable[[State], str]


def top_guess(state: State, by: str) -> str:
    """Return the guess that `rank_guesses` would put first in this state, by that measure."""
    lists = state.lists
    if len(state.rows) <= 2 or by == "chance":
        return lists.guesses[min(state.rows)]
    rows, even, codes = np.sort(state.rows), np.ones(len(lists.answers)), 3**lists.length
    own = measure(lists.table, rows, rows, even, codes)
    if own[3].max() == len(rows):  # No measure can better a candidate that separates all.
        return lists.guesses[int(rows[own[3].argmax()])]
    columns = members(state.allowed()).astype(int) if lists.hard else np.arange(len(lists.guesses))
    parts = in_parallel(
        lambda part: measure(lists.table, rows, columns[part], even, codes),
        slices(len(columns), max(64, 8_000_000 // len(rows))),
    )
    inside, outside = badness(own, by), badness(np.hstack(parts), by)
    if inside.min() <= outside.min():
        return lists.guesses[int(rows[inside.argmin()])]
    return min(map(lists.guesses.__getitem__, columns[outside == outside.min()]))


entropy: Policy = partial(top_guess, by="entropy")
expected: Policy = partial(top_guess, by="expected")
worst: Policy = partial(top_guess, by="worst")
groups: Policy = partial(top_guess, by="groups")
chance: Policy = partial(top_guess, by="chance")

"""Playing every answer with one policy."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Any

import pandas as pd

from analysis.plumbing import checks
from analysis.plumbing.compiled import Array
from analysis.plumbing.errors import InputError, argument_error
from analysis.plumbing.progress import Progress, counted, not_begun, reporting
from analysis.plumbing.threads import in_parallel, stop_flag
from analysis.plumbing.trees import walk
from analysis.wordle.solvers.policies import Policy, top_guess
from analysis.wordle.solvers.ranking import MEASURES
from analysis.wordle.solvers.state import State, start
from analysis.wordle.solvers.strategy import Strategy, from_games
from analysis.words import Words


def simulate(
    answers: Words,
    guesses: Words,
    *,
    first: str | Sequence[str] | None = None,
    by: str | Policy = "entropy",
    hard: bool = False,
    progress: Progress = True,
) -> pd.DataFrame:
    """Play every answer, and return a table of the `turns` that each `word` takes.

    A game is played to its end, so seven turns or more are a loss. `by` is a measure of
    `rank_guesses`, or a function from a `State` to the word to guess. `first` is a word, or a list
    of them, to play before `by` is asked.

    >>> simulate(["bumpy", "dumpy", "jumpy"], ["jibed"]).turns.tolist()
    [2, 2, 2]
    >>> simulate(["bumpy", "dumpy"], ["jibed"], by=lambda state: state.candidates[0]).turns.tolist()
    [1, 2]
    """
    top = start(answers, guesses, hard=hard)
    ends = play(top, by, read_openers(top, first), progress)
    turns = {end.played[-1][0]: len(end.played) for end in ends}
    return pd.DataFrame({"word": top.candidates, "turns": [turns[w] for w in top.candidates]})


def grow(
    state: State,
    by: str | Policy,
    *,
    first: str | Sequence[str] | None = None,
    progress: Progress = True,
) -> Strategy:
    """Return the `Strategy` that results from playing the policy `by` from this `state`.

    `by` and `first` are as in `simulate`.
    """
    if not isinstance(state, State):
        raise argument_error(
            "state", f"must be what wordle.start gives, not {checks.shown(state)}."
        )
    fixed = read_openers(state, first)
    games = [end.played[len(state.played) :] for end in play(state, by, fixed, progress)]
    return from_games(games, proven=False, first=fixed, hard=state.lists.hard, max_turns=None)


def read_openers(top: State, first: str | Sequence[str] | None) -> list[str]:
    if first is None:
        return []
    listed: Iterable[Any] = (
        [first] if isinstance(first, str) or not isinstance(first, Iterable) else first
    )
    words = [top.read(word, "first") for word in listed]
    if len(set(words)) < len(words):
        raise InputError(f"`first` has a word twice: {words!r:.80}. Give each once.")
    states = [top]  # Hard mode must allow each word after any colours that the others can get.
    for word in words if top.lists.hard else ():
        splits = (state.split(state.read(word, "first")) for state in states if not state.solved)
        states = [state for split in splits for state in split.values()]
    return words


def play(
    top: State, by: str | Policy, fixed: list[str], progress: Progress, stop: Array | None = None
) -> list[State]:
    """The end of every game. Only the package's own policies, which heed `stop`, run on threads."""
    if not callable(by):
        by, stop = partial(top_guess, by=checks.one_of("by", by, MEASURES)), stop_flag()
        top.lists.table  # noqa: B018  Built once, before the threads share it.

    def policy(state: State) -> str:
        if stop is not None and stop[0]:
            raise InterruptedError
        turn = len(state.played) - len(top.played)
        return fixed[turn] if turn < len(fixed) else by(state)

    with reporting(progress, "Playing") as report:
        if stop is None:
            return list(counted(walk(top, policy), len(top.rows), report))
        (branches,) = in_parallel(
            lambda state: state.after(policy(state)), [top], not_begun(report), stop
        )
        branches.sort(key=lambda state: -len(state.rows))
        return list(chain(*in_parallel(lambda at: [*walk(at, policy)], branches, report, stop)))

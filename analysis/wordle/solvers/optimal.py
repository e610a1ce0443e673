"""The strategy with the fewest guesses, and the best words to open it with."""

from collections.abc import MutableMapping, Sequence
from typing import NoReturn

import pandas as pd

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.plumbing.progress import Progress, reporting
from analysis.wordle.rules import TURNS, History
from analysis.wordle.solvers.ranking import Weights, read_weights
from analysis.wordle.solvers.simulation import play, read_openers
from analysis.wordle.solvers.state import State, start
from analysis.wordle.solvers.strategy import Strategy, from_games
from analysis.words import Words, as_frame, shout

_SHARE_FROM = 30
"""With fewer answers than this, threads cost more than they save."""


class NoStrategyError(InputError):
    """No strategy was found that solves every answer in the turns allowed."""


def solve_optimal(
    answers: Words,
    guesses: Words,
    *,
    first: str | Sequence[str] | None = None,
    hard: bool = False,
    max_turns: int = TURNS,
    width: int | None = None,
    history: History = (),
    weights: Weights | None = None,
    progress: Progress = True,
) -> Strategy:
    """Return the `Strategy` that needs the fewest guesses over all the answers.

    No game may take more than `max_turns`. If that is impossible, it raises `NoStrategyError`.
    `first` fixes the next guess, or the next few. `history` starts from a game in progress: its
    rows use up turns, but are not counted in the total.

    `width` tries only that many guesses at each step, so the total is an upper bound and `proven`
    is false. With `weights`, one for each answer in order, the strategy has the lowest weighted
    `mean` instead.

    >>> solve_optimal(["bumpy", "dumpy", "jumpy"], ["jibed"], max_turns=2).play("dumpy")
    ['jibed', 'dumpy']
    """
    from analysis.wordle.solvers.prover import Prover

    width = None if width is None else checks.whole_number("width", width, 1)
    listed = as_frame(answers, "answers")
    top = start(listed, guesses, hard=hard, max_turns=max_turns, history=history)
    fixed = openers = read_openers(top, first)
    mass = None if weights is None else read_weights(weights, listed, top.lists.answers)
    prover = Prover(top, width, mass)

    def best_guess(state: State) -> str:
        return prover.best_guess(state) or _refuse(top, max_turns, fixed, width)

    with reporting(progress, "Searching") as report:
        if not fixed and len(top.rows) >= _SHARE_FROM:
            best = prover.best_openers(1, {}, report) or _refuse(top, max_turns, fixed, width)
            openers = [best[0][0]]
        ends = play(top, best_guess, openers, report, prover.stop)
    if max(len(end.played) for end in ends) > max_turns:  # Fixed words can use up the turns.
        _refuse(top, max_turns, fixed, width)
    games = [end.played[len(top.played) :] for end in ends]
    weight = None if mass is None else dict(zip(top.lists.answers, mass.tolist()))
    return from_games(games, width is None, fixed, top.lists.hard, top.turns_left, weight)


def rank_openers(
    answers: Words,
    guesses: Words,
    *,
    n: int = 100,
    hard: bool = False,
    max_turns: int = TURNS,
    done: MutableMapping[str, int | None] | None = None,
    progress: Progress = True,
) -> pd.DataFrame:
    """Return a table of the `n` best first words, each with its proven `total` and `mean` turns.

    Those are for optimal play after the word, with no game longer than `max_turns`. No word that is
    left out has a lower total than the last.

    To be able to stop and go on, pass a dict as `done`. It receives each opener's result, so the
    same call with that dict goes on from where it was stopped. A call with a larger `n` tries the
    rejected words again.

    >>> rank_openers(["bumpy", "dumpy", "jumpy"], ["jibed", "humph"], n=5).total.tolist()
    [6, 6, 6, 6, 9]
    """
    from analysis.wordle.solvers.prover import Prover

    n = checks.whole_number("n", n, 1)
    top = start(answers, guesses, hard=hard, max_turns=max_turns)
    done = {} if done is None else done
    _forget_those_cut_too_soon(done, n)
    try:
        with reporting(progress, "Ranking openers") as report:
            best = Prover(top).best_openers(n, done, report)
    finally:
        done.update({word: _marked(total, n) for word, total in done.items() if total is not None})
    table = pd.DataFrame(best or _refuse(top, max_turns, [], None), columns=["word", "total"])
    table["mean"] = table["total"] / len(top.rows)
    return table.sort_values(["total", "word"], ignore_index=True)


class _Total(int):
    """A result in `done`, which remembers the `n` of its call without adding a key."""

    n: int


def _marked(total: int, n: int) -> _Total:
    marked = _Total(total)
    marked.n = n
    return marked


def _forget_those_cut_too_soon(done: MutableMapping[str, int | None], n: int) -> None:
    """None marks a word that missed the earlier call's top, so it may be in a longer one."""
    totals = [total for total in done.values() if total is not None]
    earlier = min((total.n for total in totals if isinstance(total, _Total)), default=len(totals))
    if earlier < n:
        for word in [word for word, total in done.items() if total is None]:
            del done[word]


def _refuse(top: State, max_turns: int, fixed: list[str], width: int | None) -> NoReturn:
    opening = f" that starts with {', '.join(map(shout, fixed))}" if fixed else ""
    claim = f"No strategy{opening} solves all {len(top.rows):,} answers within {max_turns} turns"
    advice = f" at width {width}. Raise `width` or" if width else ". Raise"
    raise NoStrategyError(f"{claim}{advice} `max_turns`.")

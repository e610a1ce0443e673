"""The strategy with the fewest total guesses."""

import threading
from collections.abc import Callable
from itertools import islice

import numpy as np

from analysis import checks
from analysis.compiled import Array, Job, Result, in_parallel, set_keys, stop_flag
from analysis.progress import Progress, Report, reporting
from analysis.wordle import optimal_search as kernels
from analysis.wordle.clues import explain_dead_end
from analysis.wordle.optimal_search import IMPOSSIBLE, SOLVE, Search
from analysis.wordle.rules import (
    TURNS,
    History,
    fits,
    hard_mode_allows,
    hard_mode_violation,
    read_history,
)
from analysis.wordle.steps import ANY_GUESS, every_guess, letter_sets, narrow
from analysis.wordle.table import (
    Lists,
    colours_of,
    encode_both,
    feedback_table,
    one_length,
    read_lists,
)
from analysis.wordle.tree import Strategy
from analysis.words import Words, shout
from analysis.words.tables import code_rows

MAX_TURNS = 100
_NO_LIMIT = IMPOSSIBLE // 2
_SHARE_FROM = 30
"""With fewer answers than this, threads cost more than they save."""


class NoStrategyError(ValueError):
    """No strategy was found that solves every answer in the turns allowed."""


def solve_optimal(
    answers: Words,
    guesses: Words,
    *,
    first: str | None = None,
    hard: bool = False,
    max_turns: int = TURNS,
    width: int | None = None,
    history: History = (),
    progress: Progress = True,
) -> Strategy:
    """The strategy with the fewest guesses over all answers, none taking over `max_turns`.

    `first` fixes the next guess. `history` starts from a game in progress: its rows use up turns,
    but are not counted in the total. `width` tries only that many guesses at each step, so the
    total is an upper bound and `proven` is false.

    >>> solve_optimal(["bumpy", "dumpy", "jumpy"], ["jibed"], max_turns=2).play("dumpy")
    ['jibed', 'dumpy']
    """
    max_turns = checks.whole_number("max_turns", max_turns, 1, MAX_TURNS)
    width = None if width is None else checks.whole_number("width", width, 1)
    listed = one_length(answers, "answers")
    rows, letters = read_history(history, len(listed[0])), code_rows(listed)
    left = [word for word, fit in zip(listed, fits(letters, rows)) if fit]
    if not left:
        raise ValueError(explain_dead_end(rows, lambda some: bool(fits(letters, some).any())))
    if hard and first is not None and (reason := hard_mode_violation(first, rows)):
        raise ValueError(f"Hard mode refuses `first`. {reason}")
    playable = one_length(guesses, "guesses", len(listed[0])) + listed
    if hard and rows:
        allowed = hard_mode_allows(code_rows(playable), rows)
        playable = [word for word, keep in zip(playable, allowed) if keep]
    lists = read_lists(left, playable)
    opener = None if first is None else lists.column(first)
    turns, strategy = max_turns - len(rows), None
    if turns > 0:
        with reporting(progress, "Searching") as report:
            strategy = _Solver(lists, hard, width, report).strategy(opener, turns)
    if strategy is None:
        start = "" if first is None else f" that starts with {shout(first)}"
        claim = f"No strategy{start} solves all {len(left):,} answers within {max_turns} turns"
        if width is None:
            raise NoStrategyError(f"{claim}. Raise `max_turns`.")
        raise NoStrategyError(f"{claim} at width {width}. Raise `width` or `max_turns`.")
    return strategy


class _Solver:
    """Shares the top of one search among threads, each with a memo of its own."""

    def __init__(self, lists: Lists, hard: bool, width: int | None, report: Report) -> None:
        self.lists, self.proven, self.report = lists, width is None, report
        answers, letters = encode_both(lists.answers, lists.guesses)
        sets = letter_sets(letters if hard else letters[:0])
        self.everything = every_guess(sets)
        self.shared = Search(
            table=feedback_table(answers, letters),
            sets=sets,
            hard=bool(hard),
            width=min(width or IMPOSSIBLE, IMPOSSIBLE),
            keys=set_keys(len(answers)),
            memo=np.empty(0),
            tally=np.empty(0),
            stop=stop_flag(),
        )
        self.local = threading.local()

    @property
    def search(self) -> Search:
        if not hasattr(self.local, "search"):
            size = 1 << min(20, 2 * len(self.lists.answers).bit_length() + 4)
            tally = np.zeros(3**self.lists.length, np.int32)
            self.local.search = self.shared._replace(
                memo=np.zeros((size, 4), np.int64), tally=tally
            )
        search: Search = self.local.search
        return search

    def strategy(self, opener: int | None, turns: int) -> Strategy | None:
        words = np.arange(len(self.lists.answers), dtype=np.int32)
        if opener is None and len(words) < _SHARE_FROM:
            (found,) = self.run(lambda _: self.subtree(words, turns, self.everything), [0])
            return found
        opener = self.best_opener(words, turns) if opener is None else opener
        if opener == ANY_GUESS:
            return None
        groups = self.groups(words, opener, self.everything)

        def finish(colours: str) -> Strategy | None:
            part, allowed = groups[colours]
            found = self.subtree(part, turns - 1, allowed)
            if found is None:
                self.shared.stop[0] = 1  # One impossible group settles it.
            return found

        largest_first = sorted(groups, key=lambda colours: -len(groups[colours][0]))
        found_for = dict(zip(largest_first, self.run(finish, largest_first)))
        return self.joined(words, opener, {colours: found_for[colours] for colours in groups})

    def run(self, function: Callable[[Job], Result], jobs: list[Job]) -> list[Result]:
        return in_parallel(function, jobs, self.report, self.shared.stop)

    def best_opener(self, words: Array, turns: int) -> int:
        columns, bounds = kernels.guess_bounds(self.search, words, self.everything)
        in_order = (
            (bound, guess)
            for bound in np.unique(bounds).tolist()
            for guess in kernels.guesses_at(self.search, words, columns, bounds, bound).tolist()
        )
        openers = list(islice(in_order, self.shared.width))
        results = [(_NO_LIMIT, -1, ANY_GUESS)]

        def attempt(rank: int) -> None:
            # An earlier opener wins a tie, whichever thread finishes first.
            (bound, guess), (best, best_rank, _) = openers[rank], min(results)
            limit = best + (rank < best_rank)
            if bound < limit:
                total, found = kernels.solve(
                    self.search, words, turns, self.everything, limit, SOLVE, guess
                )
                if found >= 0:
                    results.append((total, rank, guess))

        self.run(attempt, list(range(len(openers))))
        return min(results)[2]

    def subtree(self, words: Array, turns: int, allowed: Array) -> Strategy | None:
        _, guess = kernels.solve(self.search, words, turns, allowed, _NO_LIMIT, SOLVE, ANY_GUESS)
        if guess < 0 or self.shared.stop[0]:
            return None
        branches = {
            colours: self.subtree(part, turns - 1, narrowed)
            for colours, (part, narrowed) in self.groups(words, guess, allowed).items()
        }
        return self.joined(words, guess, branches)

    def groups(self, words: Array, guess: int, allowed: Array) -> dict[str, tuple[Array, Array]]:
        parts: dict[int, list[int]] = {}
        for word, code in zip(words.tolist(), self.shared.table[words, guess].tolist()):
            if word != guess:
                parts.setdefault(code, []).append(word)
        groups = {}
        for code in sorted(parts):
            narrowed = allowed.copy()
            if self.shared.hard:
                narrow(self.shared.sets, allowed, guess, code, narrowed)
            groups[colours_of(code, self.lists.length)] = np.array(parts[code], np.int32), narrowed
        return groups

    def joined(
        self, words: Array, guess: int, found: dict[str, Strategy | None]
    ) -> Strategy | None:
        branches = {colours: branch for colours, branch in found.items() if branch}
        if len(branches) < len(found):
            return None
        answers = tuple(self.lists.answers[word] for word in words.tolist())
        total = len(answers) + sum(branch.total for branch in branches.values())
        return Strategy(self.lists.guesses[guess], answers, branches, total, self.proven)

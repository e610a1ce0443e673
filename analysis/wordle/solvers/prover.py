"""Driving the exhaustive search from Python, on every core. Importing this loads numba."""

import threading
from collections.abc import MutableMapping
from heapq import nsmallest
from itertools import islice

import numpy as np

from analysis.plumbing.compiled import Array
from analysis.plumbing.memo import NO_MOVE, new_memo
from analysis.plumbing.progress import Report, not_begun
from analysis.plumbing.threads import in_parallel, slices, stop_flag
from analysis.wordle.solvers.kernels import proof
from analysis.wordle.solvers.kernels.bounds import sort_by_code
from analysis.wordle.solvers.kernels.proof import IMPOSSIBLE, Search
from analysis.wordle.solvers.state import State

_NO_LIMIT = IMPOSSIBLE // 2
_MEMO_BITS = 22
_WEIGHT_BITS = 44
_MANY = 300
_SHARES = 24
"""The openers are dealt out in this many parts at least, and at most `_MOST_IN_A_SHARE` each."""
_MOST_IN_A_SHARE = 400

Totals = MutableMapping[str, int | None]
"""For each opener tried, its total, or None if that is too high to be among the best."""


class Prover:
    """The policy that is optimal. The threads that ask it share one memo."""

    def __init__(self, top: State, width: int | None = None, weights: Array | None = None) -> None:
        self.top, self.width = top, min(width or IMPOSSIBLE, IMPOSSIBLE)
        self.table, self.even = top.lists.table, weights is None or np.ptp(weights) == 0
        self.weights: Array = np.ones(size := len(self.table), np.int16)
        if weights is not None and not self.even:
            # Whole numbers, so that sums are exact. A power of two keeps small ones as they are.
            shift = _WEIGHT_BITS - np.frexp(weights.sum())[1]
            self.weights = np.maximum(1, np.ldexp(weights, shift).round()).astype(np.int64)
        self.memo = new_memo(size, min(_MEMO_BITS, 2 * size.bit_length() + 4))
        self.stop, self.local = stop_flag(), threading.local()

    @property
    def search(self) -> Search:
        if not hasattr(self.local, "search"):
            lists = self.top.lists
            self.local.search = Search(
                self.table,
                len(lists.guesses),
                self.weights,
                lists.sets,
                lists.hard,
                self.width,
                self.memo,
                np.zeros(3**lists.length, np.int32),
                self.stop,
            )
        search: Search = self.local.search
        return search

    def numbers(self, state: State) -> Array:
        rows = np.array(sorted(state.rows), np.int32)
        return rows if self.even else rows[np.argsort(-self.weights[rows], kind="stable")]

    def best_guess(self, state: State) -> str | None:
        """None if the game cannot be won in time."""
        guess = int((words := self.numbers(state))[0])
        if len(words) > min(2, state.turns_left):
            _, guess = proof.solve(self.search, words, state.turns_left, state.allowed(), _NO_LIMIT)
        return None if guess == NO_MOVE else state.lists.guesses[guess]

    def best_openers(self, n: int, totals: Totals, report: Report) -> list[tuple[str, int]]:
        """The best `n` and their totals. Those in `totals` are skipped, and the others added."""
        words, turns, allowed = self.numbers(self.top), self.top.turns_left, self.top.allowed()
        (openers,) = in_parallel(
            lambda _: self._promising(words, allowed), [0], not_begun(report), self.stop
        )
        names = [self.top.lists.guesses[guess] for guess in openers]
        found = [(total, at) for at, name in enumerate(names) if (total := totals.get(name))]
        by_code = self._by_code() if self.even and min(len(words), len(openers)) > _MANY else None
        best, lock = sorted(found)[:n], threading.Lock()

        def attempt(at: int) -> None:
            worst, worst_at = best[-1] if len(best) == n else (_NO_LIMIT, -1)
            limit = worst + (at < worst_at)  # The earlier wins a tie, whichever ends first.
            total = proof.cost_of(self.search, words, openers[at], turns, allowed, limit)
            with lock:
                if not self.stop[0]:
                    totals[names[at]] = total if total < limit else None
                    best[:] = nsmallest(n, [*best, (total, at)]) if total < limit else best

        def work_through(share: list[int]) -> None:
            while share and not self.stop[0]:
                done = len(share)
                if by_code is not None and done > 1:
                    position = words, openers[share], turns, allowed
                    done = proof.scan_large_groups(self.search, *position, by_code)
                for at in share[: max(1, done)]:
                    attempt(at)
                share = share[max(1, done) :]

        waiting = [at for at, name in enumerate(names) if name not in totals]
        shares: list[list[int]] = []
        while waiting:  # The first take longest, and set the limit for the rest.
            size = min(_MOST_IN_A_SHARE, 1 if len(shares) < _SHARES else len(shares))
            shares.append(waiting[:size])
            del waiting[:size]
        in_parallel(work_through, shares, report, self.stop)
        return [(names[at], total) for total, at in best]

    def _by_code(self) -> Array:
        rows = np.empty((len(self.top.lists.guesses), len(self.table)), np.int16)
        in_parallel(
            lambda part: sort_by_code(self.table, part.start, rows[part], self.search.tally),
            slices(len(rows), 1 + 4_000_000 // len(self.table)),
        )
        return rows

    def _promising(self, words: Array, allowed: Array) -> Array:
        columns, excess = proof.guess_bounds(self.search, words, allowed, -1)
        if self.width == IMPOSSIBLE:
            order = np.argsort(excess, kind="stable").astype(np.int32)
            return columns[order] if len(columns) else order
        levels = np.unique(excess).tolist()
        found = (proof.guesses_at(self.search, words, columns, excess, level) for level in levels)
        return np.array(
            [*islice((guess for some in found for guess in some), self.width)], np.int32
        )

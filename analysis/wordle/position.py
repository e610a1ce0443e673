"""Searching one position of a game for its best guesses."""

import numpy as np
import pandas as pd

from analysis.compiled import Array, in_parallel, slices
from analysis.wordle.lookahead import (
    Lookahead,
    cost_of,
    estimates,
    guessable,
    partition_ids,
    turns_ahead,
)
from analysis.wordle.steps import every_guess, letter_sets
from analysis.wordle.table import encode_both, feedback_table

_EXACT_CELLS = 25_000_000
"""About 60 ms. A few traps would take minutes, and get the limited search instead."""

_EXACT_PENALTY = 1e7
"""So high that any chance of losing outweighs any saving in turns."""
_PENALTY = 30.0
"""Lower in a limited search, which sees risks that a fuller search would avoid."""

# A limited search keeps the likeliest candidates, picks its probes on a sample of them, and tries
# a few guesses at each step.
_MOST_CANDIDATES = 1000
_SAMPLE = 250
_CELLS = 250_000
_ROOT_WIDTH, _WIDTH = 16, 2


class Position:
    """The candidates, likeliest first, with the probes that are worth searching.

    `effort` scales a limited search. Without it the search is exact.
    """

    def __init__(
        self,
        left: list[str],
        chances: Array,
        probes: list[str],
        turns: int,
        hard: bool,
        effort: int | None,
    ) -> None:
        self.chances = dict(zip(left, chances.tolist()))
        self.exact, self.turns, self.hard = effort is None, turns, hard
        self.budget, effort = np.array([_EXACT_CELLS]), effort or 1
        self.left = left[: _MOST_CANDIDATES * effort]
        self.weights = chances[: len(self.left)] / chances[: len(self.left)].sum()
        self.penalty = _EXACT_PENALTY if self.exact or turns <= 2 else _PENALTY
        self.ahead = turns_ahead(len(self.left), turns, self.penalty, self.exact)
        self.usual = np.array([*map(set(probes).__contains__, self.left)])
        self.probes = self.shortlist(probes, effort) if probes and len(left) > 1 else []

    def tally(self) -> Array:
        return np.zeros(3 ** len(self.left[0]), np.int32)

    def estimates(self, table: Array) -> Array:
        words = np.arange(len(table), dtype=np.int32)
        columns, ahead = np.arange(table.shape[1], dtype=np.int32), self.ahead[self.turns - 1]
        parts = in_parallel(
            lambda part: estimates(table, words, columns[part], self.weights, ahead, self.tally()),
            slices(len(columns), 1 + 1_000_000 // len(words)),
        )
        return np.concatenate(parts)

    def shortlist(self, probes: list[str], effort: int) -> list[str]:
        if self.exact and self.hard:  # Guesses that split alike may still bind differently.
            return probes
        table = feedback_table(*encode_both(self.left[: _SAMPLE * effort], probes))
        _, kept = np.unique(partition_ids(table, self.tally()), return_index=True)
        if not self.exact:
            most = _CELLS * effort // len(self.left)
            kept = kept[np.argsort(self.estimates(table)[kept], kind="stable")[:most]]
        return [probes[at] for at in np.sort(kept).tolist()]

    def best_guesses(self, n: int, also: tuple[str, ...]) -> dict[str, tuple[float, float]]:
        guesses = self.left + self.probes
        look = self.lookahead(guesses)
        guessed = np.round(self.estimates(look.table), 9)
        # A probe that splits nothing wastes a turn; one that is a candidate is listed already.
        useful = (look.table != look.table[0]).any(axis=0)
        useful &= np.array([word not in self.chances for word in guesses])
        useful[guessable(look, np.arange(len(self.left), dtype=np.int32))] = True
        order = [at for at in np.argsort(guessed, kind="stable").tolist() if useful[at]]
        found: dict[int, tuple[float, float]] = {}
        if self.exact:
            for at in order:
                costs = sorted(cost for cost, _ in found.values())
                limit = costs[n - 1] if len(costs) >= n else np.inf
                if guessed[at] >= limit - 1e-9 or self.budget[0] < 0:
                    break
                if (result := self.cost(look, at, limit))[0] < limit:
                    found[at] = result
        else:
            order = order[: max(n, _ROOT_WIDTH)]
            found = dict(zip(order, in_parallel(lambda at: self.cost(look, at, np.inf), order)))
        best = sorted(found, key=lambda at: (round(found[at][0], 9), at))[:n]
        results = {guesses[at]: found[at] for at in best}
        for word in also:
            if word in self.left:
                results[word] = self.cost(look, self.left.index(word), np.inf)
            else:
                results[word] = self.cost(self.lookahead([*guesses, word]), len(guesses), np.inf)
        return results

    def lookahead(self, guesses: list[str]) -> Lookahead:
        candidates, letters = encode_both(self.left, guesses)
        return Lookahead(
            feedback_table(candidates, letters),
            self.weights,
            self.usual,
            self.ahead,
            letter_sets(letters if self.hard else letters[:0]),
            self.hard,
            self.exact,
            len(guesses) if self.exact else _WIDTH,
            self.penalty,
            self.budget,
        )

    def cost(self, look: Lookahead, guess: int, limit: float) -> tuple[float, float]:
        words = np.arange(len(self.left), dtype=np.int32)
        return cost_of(look, words, self.turns, every_guess(look.sets), limit, guess, self.tally())

    def as_table(self, results: dict[str, tuple[float, float]]) -> pd.DataFrame:
        costs, risks = np.array(list(results.values())).T
        table = pd.DataFrame(
            {
                "word": list(results),
                "turns": np.round(costs - self.penalty * risks, 6),
                "risk": risks,
                "chance": [self.chances.get(word, 0.0) for word in results],
                "exact": self.exact,
            }
        )
        return table.iloc[np.argsort(np.round(costs, 9), kind="stable")].reset_index(drop=True)

"""Searching one position of a real game for its best guesses, within a budget."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

import numpy as np
import pandas as pd

from analysis.plumbing.compiled import Array
from analysis.plumbing.threads import in_parallel, slices, stop_flag
from analysis.wordle.solvers.kernels import estimate as kernels
from analysis.wordle.solvers.kernels.estimate import Lookahead
from analysis.wordle.solvers.kernels.hard_mode import every_guess, letter_sets
from analysis.wordle.solvers.table import encode_both, feedback_table

Outcome = tuple[float, float]
"""A guess's cost, and its risk of losing."""

COLUMNS = ["word", "turns", "risk", "chance", "exact"]
_EXACT_CELLS = 25_000_000
"""About 60 ms. A few traps would take minutes, and get the limited search instead."""
LOSS = 20.0
"""The extra turns that a lost game counts for, in every search and in a review."""


class OutOfBudgetError(Exception):
    """An exact search would take too long."""


@dataclass
class _Search(ABC):
    candidates: list[str]
    """Likeliest first."""
    chances: Array
    probes: list[str]
    turns: int
    hard: bool
    exact: ClassVar[bool]
    most_candidates: ClassVar[int] = 1000

    def __post_init__(self) -> None:
        self.left = self.candidates[: self.most_candidates]
        self.weights = self.chances[: len(self.left)] / self.chances[: len(self.left)].sum()
        self.ahead = kernels.turns_ahead(len(self.left), self.turns, LOSS, self.exact)
        self.stop = stop_flag()
        self.usual = np.array([*map(set(self.probes).__contains__, self.left)])
        self.words, self.budget = (
            np.arange(len(self.left), dtype=np.int32),
            np.array([_EXACT_CELLS]),
        )

    @abstractmethod
    def shortlist(self) -> list[str]:
        """The probes that are worth searching."""

    @abstractmethod
    def outcomes(self, look: Lookahead, estimates: dict[int, float], n: int) -> dict[int, Outcome]:
        """Those of at least the best `n` guesses, given each one's estimate, lowest first."""

    def best_guesses(self, n: int, also: tuple[str, ...]) -> pd.DataFrame:
        guesses = self.left + (self.shortlist() if self.probes and len(self.left) > 1 else [])
        look, chance = self.lookahead(guesses), dict(zip(self.candidates, self.chances.tolist()))
        guessed = np.round(self.estimates(look.table), 9)
        # A probe that splits nothing wastes a turn; one that is a candidate is listed already.
        useful = (look.table != look.table[0]).any(axis=0)
        useful &= np.array([word not in chance for word in guesses])
        useful[kernels.guessable(look, self.words)] = True
        order = (at for at in np.argsort(guessed, kind="stable").tolist() if useful[at])
        found = self.outcomes(look, {at: guessed[at] for at in order}, n) if n else {}
        best = sorted(found, key=lambda at: (round(found[at][0], 9), at))[:n]
        results = {guesses[at]: found[at] for at in best}
        others = [word for word in also if word not in results]
        if extra := [word for word in others if word not in self.left]:
            guesses = guesses + extra
            look = self.lookahead(guesses)._replace(playable=len(guesses) - len(extra))
        outcomes = (
            in_parallel(
                lambda word: self.outcome(look, guesses.index(word)), others, None, self.stop
            )
            if others
            else []
        )
        results |= zip(others, outcomes)
        rows = [
            (word, round(cost - LOSS * risk, 6), risk, chance.get(word, 0.0), self.exact)
            for word, (cost, risk) in sorted(results.items(), key=lambda item: round(item[1][0], 9))
        ]
        return pd.DataFrame(rows, columns=COLUMNS)

    def outcome(self, look: Lookahead, guess: int, limit: float = np.inf) -> Outcome:
        allowed = every_guess(look.sets)
        found = kernels.cost_of(look, self.words, self.turns, allowed, limit, guess, self.tally())
        if self.budget[0] < 0:
            raise OutOfBudgetError
        return found

    def lookahead(self, guesses: list[str]) -> Lookahead:
        candidates, letters = encode_both(self.left, guesses)
        table, width = (
            feedback_table(candidates, letters),
            len(guesses) if self.exact else _width(self.turns),
        )
        sets = letter_sets(letters if self.hard else letters[:0])
        rules = self.hard, self.exact, width, LOSS, self.budget, self.stop, len(guesses)
        return Lookahead(table, self.weights, self.usual, self.ahead, sets, *rules)

    def estimates(self, table: Array) -> Array:
        words, columns = self.words[: len(table)], np.arange(table.shape[1], dtype=np.int32)
        ahead = self.weights, self.ahead[self.turns - 1]
        parts = in_parallel(
            lambda part: kernels.estimates(table, words, columns[part], *ahead, self.tally()),
            slices(len(columns), 1 + 1_000_000 // len(words)),
        )
        return np.concatenate(parts)

    def different_probes(self, words: list[str]) -> tuple[Array, Array]:
        """The table of these words, and one probe for each way of splitting them."""
        table = feedback_table(*encode_both(words, self.probes))
        return table, np.unique(kernels.partition_ids(table, self.tally()), return_index=True)[1]

    def tally(self) -> Array:
        return np.zeros(3 ** len(self.left[0]), np.int32)


class ExactSearch(_Search):
    """Every guess, to the end of the game. Its estimates are lower bounds."""

    exact = True

    def shortlist(self) -> list[str]:
        if self.hard:  # Guesses that split alike may still bind differently.
            return self.probes
        return [self.probes[at] for at in sorted(self.different_probes(self.left)[1].tolist())]

    def outcomes(self, look: Lookahead, estimates: dict[int, float], n: int) -> dict[int, Outcome]:
        found: dict[int, Outcome] = {}
        for guess, bound in estimates.items():
            limit = sorted(found.values())[n - 1][0] if len(found) >= n else np.inf
            if bound >= limit - 1e-9:
                break
            if (outcome := self.outcome(look, guess, limit))[0] < limit:
                found[guess] = outcome
        return found


class LimitedSearch(_Search):
    """The likeliest candidates, probes picked on a sample of them, and two guesses at each step."""

    exact, sample, cells, tried = False, 250, 250_000, 16

    def shortlist(self) -> list[str]:
        table, kept = self.different_probes(self.left[: self.sample])
        kept = kept[np.argsort(self.estimates(table)[kept], kind="stable")]
        return [self.probes[at] for at in sorted(kept[: self.cells // len(self.left)].tolist())]

    def outcomes(self, look: Lookahead, estimates: dict[int, float], n: int) -> dict[int, Outcome]:
        tried = list(estimates)[: max(n, self.tried)]
        return dict(zip(tried, in_parallel(partial(self.outcome, look), tried, None, self.stop)))


class OpeningSearch(LimitedSearch):
    """The opening is computed once, so it can afford more."""

    most_candidates, sample, cells, tried = 6000, 1500, 3_000_000, 40


class StoredSearch(OpeningSearch):
    """And an opening that is stored can afford much more."""

    tried = 400


def _width(turns: int) -> int:
    """Two guesses at each step double the work with every turn, so a long game gets one."""
    return 2 if turns <= 8 else 1

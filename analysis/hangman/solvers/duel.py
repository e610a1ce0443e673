"""Hangman when the chooser plays well too: bounds on the value of the game.

In each round a guesser replies to the chooser's mix of words. Its moves join the plans, and both
players learn their best mix within those. Cheap replies come first, and a dearer one is tried only
when they gain too little. The dearest is exact, and bounds the value from above.
"""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from analysis.hangman.rules import LIVES, MAX_LIVES, playable
from analysis.hangman.solvers.kernels.proof import LIGHT, Search, play_all, solve
from analysis.hangman.solvers.plans import Plans, after
from analysis.hangman.solvers.table import new_tally, no_moves, spell
from analysis.plumbing import checks
from analysis.plumbing.compiled import Array
from analysis.plumbing.errors import InputError
from analysis.plumbing.memo import NO_MOVE, new_memo
from analysis.plumbing.progress import Progress, reporting
from analysis.plumbing.threads import in_parallel, stop_flag
from analysis.words import Words, tiles

_TOTAL = 1 << 24
"""A mix of words is held as whole numbers that add up to about this."""
_MAX_WORDS = 20_000
_ALL = 1 << 20
_REPLIES = [(4, _ALL), (6, 100), (_ALL, 100), (7, _ALL), (10, 250), (_ALL, _ALL)]
"""The letters tried at each step, and the most words searched: with more, it follows the plans."""


@dataclass(frozen=True)
class Equilibrium:
    """Bounds on a hangman guesser's chance of winning, when both players play their best.

    The chance is between `low` and `high`. `chooser` is a table of the `chance` with which to set
    each word, and `guesser` has the chance that each word is `won`.
    """

    low: float
    """One mix of guessers wins every word at least this often."""
    high: float
    """No guesser wins more often than this against the chooser's mix."""
    chooser: pd.DataFrame = field(repr=False)
    """That mix of words: `word` and `chance`, likeliest first."""
    guesser: pd.DataFrame = field(repr=False)
    """For every `word`, the chance that it is `won` by the mix of guessers."""


def equilibrium(
    words: Words,
    *,
    lives: int = LIVES,
    gap: float = 0.005,
    rounds: int = 500,
    progress: Progress = True,
) -> Equilibrium:
    """Return the `Equilibrium` of hangman on words of one length, when both play their best.

    The search ends when its two bounds are within `gap` of each other, or after `rounds` rounds.

    >>> duel = equilibrium(["bat", "cat", "hat", "mat", "dog"], lives=2)
    >>> duel.low <= 0.5 <= duel.high <= duel.low + 0.005
    True
    """
    lives = checks.whole_number("lives", lives, 1, MAX_LIVES)
    rounds = checks.whole_number("rounds", rounds, 1)
    if not isinstance(gap, int | float) or not 0 <= gap <= 1:
        raise InputError(f"`gap` must be a number from 0 to 1, not {checks.shown(gap)}.")
    alike = {tiles(word): word for word in reversed(playable(words))}  # λογος is λογοσ.
    duel = _Duel([word for word in playable(words) if alike[tiles(word)] == word], lives)
    with reporting(progress, "Duelling") as report:
        in_parallel(
            lambda _: duel.play(gap, rounds), [0], lambda *_: report(duel.round, rounds), duel.stop
        )
    mix = pd.DataFrame({"word": duel.words, "chance": duel.chooser / duel.chooser.sum()})
    mix = mix[duel.chooser > 0].sort_values("chance", ascending=False, kind="stable")
    guesser = pd.DataFrame({"word": duel.words, "won": duel.won})
    low = min(float(duel.won.min()), duel.high)  # They cross only by rounding.
    return Equilibrium(low, duel.high, mix.reset_index(drop=True), guesser)


class _Duel:
    def __init__(self, words: list[str], lives: int) -> None:
        if len(words) > _MAX_WORDS:
            raise InputError(
                f"`words` has {len(words):,} words, and the limit is {_MAX_WORDS:,}. Give fewer, "
                "such as the commonest."
            )
        if odd := next((word for word in words if len(word) != len(words[0])), None):
            raise InputError(
                f"`words` mixes lengths: {words[0]!r:.40} and {odd!r:.40}. Pick one with "
                "make_wordles."
            )
        spelt, self.words, self.lives = spell(words), words, lives
        self.reveals, self.stop = spelt.reveals(np.arange(len(words))), stop_flag()
        self.shapes = [rows.astype(np.int32) for rows in spelt.by_shape()]
        self.plans, self.round = Plans(self.reveals, self.shapes), 0
        self.won, self.chooser, self.high = np.zeros(len(words)), np.ones(len(words)), 1.0

    def play(self, gap: float, rounds: int) -> None:
        mix, wanted, effort, value = self.chooser / len(self.words), 0.05, 0, 0.0
        while self.round < rounds:
            self.round += 1
            exact = effort == len(_REPLIES) - 1 or self.round == rounds
            moves, won = self.reply(mix, *_REPLIES[-1 if exact else effort])
            if self.stop[0]:
                return
            self.plans.add(moves, won)
            gain = (won * mix).sum() - value
            each, chosen = self.plans.learn(1000 if exact else 30, self.stop)
            self.won, value = max(self.won, each, key=np.min), (each * chosen).sum()
            if self.high - self.won.min() <= gap:
                return
            mix = 0.8 * mix + 0.2 * chosen  # Replies to a steady mix are of use for longer.
            wanted = min(wanted, 0.5 * gain) if exact else wanted
            effort = 0 if exact or gain > max(wanted, gap / 2) else effort + 1

    def reply(self, mix: Array, width: int, most: int) -> tuple[Array, Array]:
        """The moves of a good guesser against this mix, and the words that it wins."""
        chosen = LIGHT * mix > 1.01 * mix.max()  # The rest would only slow the search.
        weights = 1 + (chosen * mix * _TOTAL).astype(np.int32)
        memo = new_memo(len(mix), min(22 if width == most else 19, 2 * len(mix).bit_length() + 4))
        letters, tally = min(width, self.reveals.shape[1]), new_tally(self.reveals)
        search = Search(self.reveals, weights, letters, memo, tally, self.stop)
        moves, won = no_moves(self.reveals), np.zeros(len(mix), bool)

        def play(words: Array, lives: int, step: int, seen: int) -> None:
            letter = self.plans.draw(step, seen) if chosen[words].sum() > most else NO_MOVE
            if letter == NO_MOVE:
                play_all(search, words, lives, step, moves, won)
                return
            moves[words, step], shown = letter, self.reveals[words, letter]
            for code in np.unique(shown).tolist():
                play(words[shown == code], lives - (code == 0), step + 1, after(seen, letter, code))

        for shape, words in enumerate(self.shapes):
            play(words, self.lives, 0, -1 - shape)
        if width == most == _ALL:
            lost = sum(solve(search, w[chosen[w]], self.lives, 2 * _TOTAL)[0] for w in self.shapes)
            if (chance := 1 - lost / int(weights[chosen].sum())) < self.high:
                self.high, self.chooser = chance, weights * chosen
        return moves, won

"""Playing every word of a list with one strategy."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd

from analysis import checks
from analysis.compiled import Array, in_parallel, stop_flag
from analysis.hangman import ngram, search
from analysis.hangman.crib import Crib, make_crib, play_crib
from analysis.hangman.greedy import play_greedy
from analysis.hangman.groups import Spelt, count_misses, new_tally, no_moves, spell
from analysis.hangman.rules import LIVES, MAX_LIVES, STRATEGIES, frequency_order
from analysis.progress import Progress, reporting
from analysis.words import Words, distinct
from analysis.words.tables import code_points, letter_numbers, text_column

Guesser = Callable[[Array, Array], Array]
"""From the rows of one length and their reveals to moves, of which the secret words' come last."""


def simulate(
    words: Words,
    *,
    strategy: str | Crib = "greedy",
    lives: int = LIVES,
    known: Words | None = None,
    width: int = search.WIDTH,
    length_known: bool = True,
    progress: Progress = True,
) -> pd.DataFrame:
    """Play each word to its end: its `misses`, whether it was `won`, `wrong` letters and `guesses`.

    `known` is the guesser's vocabulary, by default `words`. `width` is how many letters "search"
    tries at each step. Without `length_known`, hits are placed from the left of a board with no
    right end, and the game stops when the word is whole.

    >>> simulate(["bat", "cat", "hat"], lives=2)
      word  misses    won wrong  guesses
    0  bat       0   True              3
    1  cat       1   True     b        4
    2  hat       2  False    bc        5
    """
    lives = checks.whole_number("lives", lives, 1, MAX_LIVES)
    width = checks.whole_number("width", width, 1)
    if not isinstance(strategy, Crib):
        checks.one_of("strategy", strategy, STRATEGIES)
    if not length_known and strategy not in ("alphabetical", "frequency", "greedy"):
        raise ValueError("This strategy needs the length. Use 'greedy', or `length_known=True`.")
    secrets = distinct(words)
    vocabulary = secrets if known is None else distinct(known, "known")
    spelt = spell(
        secrets if known is None else vocabulary + secrets, getattr(strategy, "order", "")
    )
    first_secret, stop = len(spelt.words) - len(secrets), stop_flag()
    if strategy in ("greedy", "search", "optimal"):
        breadth = width if strategy == "search" else None
        planner = partial(search.plan, lives=lives, width=breadth, stop=stop)
        guesser = _by_candidates(spelt, len(vocabulary), None if strategy == "greedy" else planner)
    else:
        guesser = _by_letters(spelt, vocabulary, first_secret, strategy, stop)
    wrong = np.empty((len(secrets), len(spelt.alphabet)), np.int16)
    misses, guesses = np.empty((2, len(secrets)), np.int64)

    def play(rows: Array) -> None:
        reveals, hidden = spelt.reveals(rows), rows[rows >= first_secret] - first_secret
        if len(hidden):
            moves = guesser(rows, reveals)
            replayed = count_misses(reveals[-len(hidden) :], moves[-len(hidden) :])
            wrong[hidden], misses[hidden], guesses[hidden] = replayed

    groups = spelt.by_length() if length_known else [np.arange(len(spelt.words))]
    with reporting(progress, "Playing") as report:
        in_parallel(play, groups, report, stop)
    columns = {
        "word": text_column(secrets),
        "misses": misses,
        "won": misses < lives,
        "wrong": text_column(_as_text(wrong, misses, spelt.alphabet)),
        "guesses": guesses,
    }
    return pd.DataFrame(columns, copy=False)


def _as_text(wrong: Array, misses: Array, alphabet: str) -> list[str]:
    """Each row's letters. The NO_MOVE after them becomes a separator, so all decode at once."""
    kept = np.tri(len(alphabet), dtype=bool).take(misses, axis=0)
    points: Array = code_points(alphabet + "\0")[wrong[kept]]
    return points[:-1].tobytes().decode("utf-32-le", "surrogatepass").split("\0")


def _by_candidates(spelt: Spelt, known: int, planner: Callable[[Array], Array] | None) -> Guesser:
    """The strategies that narrow down the first `known` words."""
    fallback = spelt.alphabet
    if known < len(spelt.words):  # Only then can the guesser run out of candidates.
        fallback = frequency_order(spelt.words[:known], spelt.alphabet)
    order = letter_numbers(fallback, spelt.alphabet).astype(np.int32)

    def guesser(rows: Array, reveals: Array) -> Array:
        moves, candidates = no_moves(reveals), int(np.count_nonzero(rows < known))
        if planner and candidates:
            moves[:candidates] = planner(reveals[:candidates])
        play_greedy(reveals, candidates, moves, order, new_tally(reveals))
        return moves

    return guesser


def _by_letters(
    spelt: Spelt, known: list[str], first_secret: int, strategy: str | Crib, stop: Array
) -> Guesser:
    """The strategies that keep no list of words, and so play only the secret ones."""
    alphabet = spelt.alphabet
    crib = make_crib(known) if strategy == "crib" else strategy
    model = ngram.fit(known, alphabet) if strategy == "ngram" else None
    order = frequency_order(known, alphabet) if strategy == "frequency" else alphabet

    def guesser(rows: Array, reveals: Array) -> Array:
        secret = rows >= first_secret
        reveals, spellings = reveals[secret], spelt.spellings(rows[secret])
        moves = no_moves(reveals)
        if model:
            ngram.play_ngram(model, spellings, reveals, moves, new_tally(reveals), stop)
        elif isinstance(crib, Crib):
            play_crib(crib, spellings, alphabet, moves)
        else:
            moves[:] = letter_numbers(order, alphabet)
        return moves

    return guesser

"""Playing every word of a list with one strategy."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd

from analysis.hangman.rules import LIVES, MAX_LIVES, STRATEGIES, is_plain, playable, reveal
from analysis.hangman.solvers import optimal
from analysis.hangman.solvers.crib import Crib, play_crib
from analysis.hangman.solvers.kernels.contexts import play_ngram
from analysis.hangman.solvers.kernels.greedy import play_greedy
from analysis.hangman.solvers.kernels.groups import count_misses
from analysis.hangman.solvers.policies import Policy
from analysis.hangman.solvers.state import Knowledge, State
from analysis.hangman.solvers.table import Spelt, new_tally, no_moves, spell
from analysis.plumbing import checks
from analysis.plumbing.compiled import Array
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.plumbing.progress import Progress, Report, counted, reporting
from analysis.plumbing.threads import in_parallel, stop_flag
from analysis.plumbing.trees import walk
from analysis.words import Words, distinct, tiles
from analysis.words.tables import code_points, lengths_of, letter_numbers, text_column

Guesser = Callable[[Array, Array], Array]
"""From the rows of one length and their reveals to moves, of which the secret words' come last."""
Games = tuple[list[str], Array, Array]
"""For each secret: the wrong letters, the misses and the guesses."""


def simulate(
    words: Words,
    *,
    strategy: str | Crib | Policy = "greedy",
    lives: int = LIVES,
    known: Words | None = None,
    width: int | None = None,
    length_known: bool = True,
    progress: Progress = True,
) -> pd.DataFrame:
    """Play hangman on each word to its end, and return a table of the results.

    It has each word's `misses`, whether it was `won`, its `wrong` letters and its number of
    `guesses`.

    `strategy` is a name, a `Crib`, or a function from a `State` to a letter. `known` is the
    guesser's vocabulary, which by default is `words`. `width` is how many letters "search" tries at
    each step, and the default is 7. If `length_known` is false, the board has no right end, hits
    are placed from its left, and the game stops when the word is whole.

    >>> simulate(["bat", "cat", "hat"], lives=2)
      word  misses    won wrong  guesses
    0  bat       0   True              3
    1  cat       1   True     b        4
    2  hat       2  False    bc        5
    """
    lives = checks.whole_number("lives", lives, 1, MAX_LIVES)
    if width is not None and strategy != "search":
        notify('`width` is only for `strategy="search"`, so it is not used.')
    width = optimal.WIDTH if width is None else checks.whole_number("width", width, 1)
    if not callable(strategy):
        if not isinstance(strategy, Crib):
            checks.one_of("strategy", strategy, STRATEGIES)
        if not length_known and strategy not in ("alphabetical", "frequency", "greedy"):
            raise InputError(
                "This strategy needs the length. Use 'greedy', or `length_known=True`."
            )
    secrets = playable(words)
    listed = secrets if known is None else playable(known, "known")
    spelt = spell(secrets if known is None else listed + secrets, getattr(strategy, "order", ""))
    knowledge, stop = Knowledge(listed, spelt.alphabet, bool(length_known)), stop_flag()
    with reporting(progress, "Playing") as report:
        if callable(strategy):
            wrong, misses, guesses = _walked(strategy, knowledge, secrets, lives, report)
        else:
            if strategy in ("greedy", "search", "optimal"):
                breadth = width if strategy == "search" else None
                plan = partial(optimal.plan, lives=lives, width=breadth, stop=stop)
                guesser = _by_candidates(
                    spelt, knowledge, None if strategy == "greedy" else plan, stop
                )
            else:
                guesser = _by_letters(spelt, knowledge, len(secrets), strategy, stop)
            groups = spelt.by_shape() if length_known else [np.arange(len(spelt.words))]
            wrong, misses, guesses = _replayed(guesser, spelt, groups, len(secrets), report, stop)
    columns = text_column(secrets), misses, misses < lives, text_column(wrong), guesses
    return pd.DataFrame(
        dict(zip(["word", "misses", "won", "wrong", "guesses"], columns)), copy=False
    )


def _walked(
    policy: Policy, known: Knowledge, secrets: list[str], lives: int, report: Report
) -> Games:
    same, plain = secrets is known.words, is_plain(known.words + secrets)
    if not plain:
        known.words, secrets = distinct(map(tiles, known.words)), [*map(tiles, secrets)]
    in_play = None if same else frozenset(secrets)
    known.unknown = (in_play or frozenset()).difference(known.words)
    words = known.words + sorted(known.unknown)
    shapes: dict[object, list[str]] = {}
    for word in words:
        shape = known.length_known and (len(word) if plain else reveal(word, ""))
        shapes.setdefault(shape, []).append(word)
    tops = (group for group in shapes.values() if in_play is None or not in_play.isdisjoint(group))
    ends = (end for top in tops for end in walk(State(known, top, in_play, "", lives), policy))
    guessed = {end._words[0]: end.guessed for end in counted(ends, len(secrets), report)}
    wrong = ["".join([x for x in guessed[word] if x not in word]) for word in secrets]
    return wrong, lengths_of(wrong), lengths_of([guessed[word] for word in secrets])


def _replayed(
    guesser: Guesser, spelt: Spelt, groups: list[Array], secrets: int, report: Report, stop: Array
) -> Games:
    """The games of the last words of `spelt`."""
    wrong, first = np.empty((secrets, len(spelt.alphabet)), np.int16), len(spelt.words) - secrets
    misses, guesses = np.empty((2, secrets), np.int64)

    def play(rows: Array) -> None:
        reveals, hidden = spelt.reveals(rows), rows[rows >= first] - first
        if len(hidden):
            moves = guesser(rows, reveals)
            if stop[0]:
                return
            replayed = count_misses(reveals[-len(hidden) :], moves[-len(hidden) :])
            wrong[hidden], misses[hidden], guesses[hidden] = replayed

    in_parallel(play, groups, report, stop)
    # The NO_MOVE after each row's letters becomes a separator, so that all decode at once.
    kept = np.tri(len(spelt.alphabet), dtype=bool).take(misses, axis=0)
    points: Array = code_points(spelt.alphabet + "\0")[wrong[kept]]
    return points[:-1].tobytes().decode("utf-32-le", "surrogatepass").split("\0"), misses, guesses


def _by_candidates(
    spelt: Spelt, known: Knowledge, plan: Callable[[Array], Array] | None, stop: Array
) -> Guesser:
    """The strategies that narrow down the known words, which come first."""
    can_run_out = len(known.words) < len(spelt.words)
    order = letter_numbers(known.order if can_run_out else spelt.alphabet, spelt.alphabet)

    def guesser(rows: Array, reveals: Array) -> Array:
        moves, candidates = no_moves(reveals), int(np.count_nonzero(rows < len(known.words)))
        if plan and candidates:
            moves[:candidates] = plan(reveals[:candidates])
        play_greedy(reveals, candidates, moves, order.astype(np.int32), new_tally(reveals), stop)
        return moves

    return guesser


def _by_letters(
    spelt: Spelt, known: Knowledge, secrets: int, strategy: str | Crib, stop: Array
) -> Guesser:
    """The strategies that keep no list of words, and so play only the secret ones."""
    crib = known.crib if strategy == "crib" else strategy
    model = known.model if strategy == "ngram" else None
    order = known.order if strategy == "frequency" else spelt.alphabet

    def guesser(rows: Array, reveals: Array) -> Array:
        secret = rows >= len(spelt.words) - secrets
        rows, reveals = rows[secret], reveals[secret]
        moves = no_moves(reveals)
        if model:
            play_ngram(model, spelt.spellings(rows), reveals, moves, new_tally(reveals), stop)
        elif isinstance(crib, Crib):
            play_crib(crib, spelt.spellings(rows), spelt.alphabet, moves, stop)
        else:
            moves[:] = letter_numbers(order, spelt.alphabet)
        return moves

    return guesser

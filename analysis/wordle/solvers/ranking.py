"""Scoring each guess by the groups into which its colours split the candidates."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

from analysis.plumbing import checks
from analysis.plumbing.compiled import Array
from analysis.plumbing.errors import InputError
from analysis.plumbing.progress import Progress, reporting
from analysis.plumbing.threads import in_parallel, slices
from analysis.wordle.solvers.kernels.groups import measure
from analysis.wordle.solvers.table import encode_both, feedback_table, one_length
from analysis.words import Words, as_frame, normalise
from analysis.words.tables import count_column

MEASURES = {"entropy": -1, "expected": 1, "worst": 1, "groups": -1, "chance": -1}
"""Each measure, and the sign that makes less of it better."""

MAX_PAIRS = 20_000_000_000

Weights = str | Mapping[str, float] | Iterable[float]


def rank_guesses(
    candidates: Words,
    guesses: Words | None = None,
    *,
    by: str = "entropy",
    green_only: bool = False,
    weights: Weights | None = None,
    progress: Progress = True,
) -> pd.DataFrame:
    """Return a table of every guess, best first. By default the guesses are the `candidates`.

    A guess splits the candidates into groups that give the same colours. The columns are the
    `entropy` of that split in bits, the `expected` and the `worst` number of words left, the number
    of `groups`, and the guess's `chance` of being the answer. `by` names the column to sort by.
    Ties go to the likelier word, and then to string order.

    With `green_only`, yellow tiles count as grey. `weights` makes some candidates likelier: it is
    the name of a column, a mapping from words, or a number for each candidate.

    >>> rank_guesses(["bumpy", "dumpy", "jumpy"], ["bumpy", "jibed"]).round(2)
        word  entropy  expected  worst  groups  chance
    0  jibed     1.58      1.00      1       3    0.00
    1  bumpy     0.92      1.67      2       2    0.33
    """
    checks.one_of("by", by, MEASURES)
    frame = as_frame(candidates, "candidates")
    words = one_length(frame, "candidates")
    tried = sorted(words if guesses is None else one_length(guesses, "guesses", len(words[0])))
    if (pairs := len(words) * len(tried)) > MAX_PAIRS:
        raise InputError(
            f"{len(words):,} candidates and {len(tried):,} guesses make {pairs:,} pairs; "
            f"the limit is {MAX_PAIRS:,}. Pass fewer `guesses`."
        )
    mass = np.ones(len(words)) if weights is None else read_weights(weights, frame, words)
    answer_letters, guess_letters = encode_both(words, tried)

    def score(part: slice) -> Array:
        table = feedback_table(answer_letters, guess_letters[part], green_only=green_only)
        rows, columns = np.arange(len(words)), np.arange(table.shape[1])
        return measure(table, rows, columns, mass, 3 ** len(words[0]))

    with reporting(progress, "Ranking") as report:
        parts = in_parallel(score, slices(len(tried), max(64, 4_000_000 // len(words))), report)
    chances = dict(zip(words, mass / mass.sum()))
    scores = np.vstack([np.hstack(parts), [chances.get(word, 0.0) for word in tried]])
    table = pd.DataFrame({"word": tried, **dict(zip(MEASURES, scores))})
    order = np.lexsort((-scores[-1], badness(scores, by)))
    return table.astype({"worst": int, "groups": int}).iloc[order].reset_index(drop=True)


def badness(scores: Array, by: str) -> Array:
    """Rounded, so that equal groups summed in another order still tie."""
    signed: Array = MEASURES[by] * scores[list(MEASURES).index(by)]
    return signed.round(9)


def read_weights(weights: Weights, frame: pd.DataFrame, words: list[str]) -> Array:
    given: Iterable[object]
    if isinstance(weights, str):
        weights = count_column(frame) if weights == "freq" else weights
        given = frame[checks.one_of("weights", weights, [str(name) for name in frame.columns])]
    elif isinstance(weights, Mapping) or (
        isinstance(weights, pd.Series)
        and weights.index.inferred_type == "string"
        and not weights.index.equals(frame.index)
    ):
        by_key = {normalise(str(word)): weight for word, weight in weights.items()}
        frame, given = as_frame(words), map(by_key.get, words)
    else:
        given = weights
    try:
        values = np.array(list(given), float)
    except (TypeError, ValueError):
        values = np.empty(0)
    if values.shape != (len(frame),) or not (values >= 0).all() or not 0 < values.sum() < np.inf:
        raise InputError(
            f"`weights` must give each of the {len(frame):,} candidates a finite number that is "
            "not negative, and they cannot all be 0."
        )
    by_word = pd.Series(values).groupby(frame["word"].to_numpy()).sum()
    if not by_word[words].any():
        raise InputError("`weights` gives 0 to every answer that fits. Give one of them more.")
    return by_word[words].to_numpy(float, copy=True)

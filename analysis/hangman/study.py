"""Summaries of the table that `simulate` gives."""

import numpy as np
import pandas as pd

from analysis.hangman.rules import BLANK, letter_chances
from analysis.letters import letter_freqs
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.words import Words, as_frame, distinct
from analysis.words.tables import by_length


def summarise(results: pd.DataFrame) -> pd.DataFrame:
    """Return a table that sums up the `results` of `simulate` at each word `length`.

    It has the number of `words` and `wins`, the `win_rate` in percent, and the mean `misses`.
    """
    table = (
        _checked(results)
        .groupby(_lengths(results), as_index=True)
        .agg(words=("won", "size"), wins=("won", "sum"), misses=("misses", "mean"))
    )
    table.insert(2, "win_rate", 100 * table["wins"] / table["words"])
    return table.reset_index()


def first_letters(words: Words) -> pd.DataFrame:
    """Return a table of the greedy guesser's first letter at each word `length`.

    `let` is the letter, and `perc` is the percentage of words that contain it.
    """
    groups = by_length(distinct(words))
    rows = [
        (length, *letter_chances(group, BLANK * length).loc[0, ["let", "perc"]])
        for length, group in groups.items()
    ]
    return pd.DataFrame(rows, columns=["length", "let", "perc"])


def hardest_words(results: pd.DataFrame, n: int = 10) -> pd.DataFrame:
    """Return the `n` rows of `simulate`'s `results` that have the most misses.

    A tie goes to the word that comes first in the list.
    """
    ordered = _checked(results).sort_values("misses", ascending=False, kind="stable")
    return ordered.head(n).reset_index(drop=True)


def hold_out(words: Words) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return two tables: a tenth of the words to play, and the rest for the guesser to know.

    The split is the same every time.
    """
    table = as_frame(words, "words").reset_index(drop=True)
    if len(table) < 2:
        raise InputError("The list is too short to hold any word back. Use another list.")
    unseen = table.sample(max(1, round(len(table) / 10)), random_state=0)
    return unseen, table.drop(unseen.index)


def lost_letters(results: pd.DataFrame) -> pd.DataFrame:
    """Return a table that compares the letters of the lost words in `results` with all words.

    For each letter it has its percentage of the letters in `lost` words and in `all` words, and
    their `ratio`.
    """

    def shares(words: "pd.Series[str]") -> "pd.Series[float]":
        counts = letter_freqs(list("".join(words))).set_index("let")
        return counts["perc"]

    everywhere = shares(_checked(results)["word"])
    lost = shares(results["word"][~results["won"]]).reindex(everywhere.index, fill_value=0)
    table = pd.DataFrame({"lost": lost, "all": everywhere, "ratio": lost / everywhere})
    return table.sort_values("ratio", ascending=False, kind="stable").reset_index()


def dynamic_lives(results: pd.DataFrame, win_rate: float = 50) -> pd.DataFrame:
    """Return a table of the `lives` that make the fairest game at each word `length`.

    `results` is what `simulate` returns. The lives are those that bring the percentage of games won
    nearest to `win_rate`.

    >>> games = pd.DataFrame({"word": ["a", "b", "c", "d"], "misses": [0, 1, 2, 3], "won": True})
    >>> dynamic_lives(games)
       length  lives  win_rate
    0       1      2      50.0
    """
    if not isinstance(win_rate, int | float) or not 1 <= win_rate <= 100:
        raise InputError(
            f"`win_rate` must be a percentage from 1 to 100, not {checks.shown(win_rate)}."
        )
    rows = []
    for length, misses in _checked(results).groupby(_lengths(results))["misses"]:
        rates = 100 * np.cumsum(np.bincount(misses)) / len(misses)
        nearest = int(np.abs(rates - win_rate).argmin())
        rows.append((length, nearest + 1, rates[nearest]))
    return pd.DataFrame(rows, columns=["length", "lives", "win_rate"])


def _lengths(results: pd.DataFrame) -> "pd.Series[int]":
    return results["word"].map(len).rename("length")


def _checked(results: pd.DataFrame) -> pd.DataFrame:
    if not {"word", "misses", "won"} <= set(getattr(results, "columns", ())):
        raise InputError("`results` needs `word`, `misses` and `won`. Pass what `simulate` gives.")
    return results

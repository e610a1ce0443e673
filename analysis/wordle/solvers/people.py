"""How hard a word is for people. The notebook "What makes a word hard?" builds this model."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd

from analysis.letters import letter_freqs
from analysis.markov import MarkovChain
from analysis.plumbing.compiled import Array
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.plumbing.progress import Progress, counted, reporting
from analysis.wordle.rules import TURNS
from analysis.wordle.solvers.table import encode_both, feedback_table
from analysis.wordle.vocabulary import vocabulary
from analysis.words import Language, Words, as_list, get_language
from analysis.words.bundled import frequencies

_PEOPLE = 400
_MOST_WORDS = 5000
_RAREST_LETTER = 0.1
"""In percent of words, so that a letter that no known word has is only very unlikely."""


@dataclass(frozen=True)
class Habits:
    """Each of the first five is a factor on how readily a word comes to mind."""

    common: float = 1.23
    """For a word that is used ten times as often."""
    repeat: float = 0.61
    """For each repeated letter."""
    letter: float = 1.17
    """For a letter that is in twice as many words."""
    spelling: float = 1.11
    """For a spelling that is twice as likely, going by pairs of letters."""
    plural: float = 0.1
    blank: float = 0.44
    """The pull of playing a word that does not fit, beside 1 for a usual word that does."""
    posted: float = 0.55
    """How likely a loss is to be posted, beside a win."""


def difficulty(
    words: Words, *, language: str | Language = "en", progress: Progress = True
) -> pd.DataFrame:
    """Return a table of how hard each word is for people, according to a model.

    For each `word` it has the mean `turns`, counting a loss as 7, and the chance that a player
    `fails`. The model is of the results that people post. Only English, at five letters, has been
    checked against real players. Every call gives the same figures. A word takes some milliseconds,
    so a long list shows its `progress`.

    >>> difficulty(["train", "mummy"]).turns.round().tolist()
    [4.0, 6.0]
    """
    spoken = get_language(language)
    listed = as_list(words)
    if listed and (spoken.code != "en" or {*map(len, listed)} != {5}):
        notify("The model of people has been checked only on English words of five letters.")
    with reporting(progress, "Playing as people do") as report:
        rows = [(word, *outlook(word, spoken)) for word in counted(listed, len(listed), report)]
    table = pd.DataFrame(rows, columns=["word", "turns", "fails"])
    return table.astype({"turns": float, "fails": float})


def outlook(word: str, language: Language) -> tuple[float, float]:
    """One row of `difficulty`."""
    spelt = language.fold(word)
    if not spelt:
        raise InputError("A word is empty. Leave it out.")
    return _crowd(language, len(language.check(spelt))).outlook(spelt)


class Crowd:
    """People who know a language's familiar words, and play whichever comes to mind."""

    def __init__(self, language: Language, length: int, habits: Habits) -> None:
        table = vocabulary(language, length).table
        known = table[table["familiar"]].nlargest(_MOST_WORDS, "freq").sort_values("word")
        self.language = language
        self.habits = habits
        self.words: list[str] = known["word"].tolist()
        self._freq = dict(zip(table["word"], table["freq"]))
        self._shares = letter_freqs(self.words).set_index("let")["perc"].to_dict()
        self._chain = MarkovChain(self.words, order=1)
        pulls = np.array([self._pull(word) for word in self.words])
        self._usual = math.exp(np.log(pulls).mean())
        self.weights = pulls / self._usual
        self._codes = feedback_table(*encode_both(self.words, self.words)).T.copy()
        self._dice = np.random.default_rng(0).random((TURNS, _PEOPLE))
        self._openers = self._any_words((np.arange(_PEOPLE) + 0.5) / _PEOPLE)
        self._after_opener = self._codes[self._openers]

    def outlook(self, answer: str) -> tuple[float, float]:
        """Return the mean turns that people take on this answer, and the share who lose.

        Only wrong guesses are simulated, and each player's chance of still playing is tracked.
        That takes most of the luck out of a small crowd.
        """
        answers_pull = self._pull(answer) / self._usual
        colours = feedback_table(*encode_both([answer], self.words))[0]
        all_green = 3 ** len(answer) - 1
        is_wrong = colours != all_green
        fitting = (self._after_opener == colours[self._openers, None]) & is_wrong
        # Together, these two list each pair of a player and a wrong word that still fits for them.
        person, word = np.divmod(np.flatnonzero(fitting), len(self.words))
        opens_with_it = answers_pull / (self.weights[is_wrong].sum() + answers_pull)
        playing = np.full(_PEOPLE, 1 - opens_with_it)
        turns = np.ones(_PEOPLE)
        for rolls in self._dice[1:]:
            turns += playing
            others_pull = np.bincount(person, self.weights[word], _PEOPLE)
            plays_it = answers_pull / (others_pull + answers_pull + self.habits.blank)
            playing *= 1 - plays_it
            guess = self._guesses(word, others_pull, rolls)[person]
            fits = self._codes[guess, word] == colours[guess]
            person = person[fits]
            word = word[fits]
        counted = is_wrong[self._openers]  # An opener that is the answer has been allowed for.
        if not counted.any():
            return 1.0, 0.0
        return self._as_posted(float((turns + playing)[counted].mean()), playing[counted].mean())

    def _pull(self, word: str) -> float:
        habits = self.habits
        freq = self._freq[word] if word in self._freq else frequencies([word], self.language)[0]
        letters = sum(math.log2(self._shares.get(letter, _RAREST_LETTER)) for letter in word)
        is_plural = bool(self.language.unlikely and re.search(self.language.unlikely, word))
        return float(
            habits.common ** math.log10(1 + 1e9 * freq)
            * habits.repeat ** (len(word) - len(set(word)))
            * habits.letter**letters
            * habits.spelling ** ((len(word) + 1) * self._chain.score(word))
            * habits.plural**is_plural
        )

    def _guesses(self, word: Array, totals: Array, rolls: Array) -> Array:
        """Each person's, by weight among their words, which lie end to end; or else a blank."""
        blank = self.habits.blank
        reach = rolls * (totals + blank)
        guesses = self._any_words((reach - totals) / (blank or 1))
        thinks = reach < totals
        starts = np.cumsum(totals) - totals
        places = np.searchsorted(np.cumsum(self.weights[word]), (starts + reach)[thinks])
        guesses[thinks] = word[np.minimum(places, len(word) - 1)]
        return guesses

    def _any_words(self, rolls: Array) -> Array:
        shares = np.cumsum(self.weights) / self.weights.sum()
        return np.minimum(np.searchsorted(shares, rolls), len(self.words) - 1)

    def _as_posted(self, turns: float, fails: float) -> tuple[float, float]:
        hidden = fails * (1 - self.habits.posted)
        return (turns - (TURNS + 1) * hidden) / (1 - hidden), (fails - hidden) / (1 - hidden)


@lru_cache(4)
def _crowd(language: Language, length: int) -> Crowd:
    return Crowd(language, length, Habits())

"""Which letter to try against a person, who picks a word that they know."""

from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from analysis.hangman.rules import (
    BLANK,
    fits,
    letters_of,
    marked,
    playable,
    read_board,
)
from analysis.hangman.solvers import ngram
from analysis.hangman.solvers.kernels.contexts import LetterModel
from analysis.plumbing import checks
from analysis.plumbing.notices import notify
from analysis.words import Language, Words, as_frame, distinct, get_language, normalise, tiles
from analysis.words.importing.reading import named_words
from analysis.words.languages import language_for
from analysis.words.tables import code_points, lengths_of, letters_in, merged, with_counts

_FAMILIARITY = 0.5
"""A word's weight is its frequency to this power."""
_LEAST_FACTOR = 0.02
_TRAINING_WORDS = 60_000


class Guesser:
    """The words that a person might pick, spelt as the game spells them.

    `for_board` and `read` take what was typed. The other methods take what `read` returns.
    """

    def __init__(self, words: Words, language: Language | None = None) -> None:
        data = with_counts(as_frame(words, "words"))
        listed = playable(data)
        self.language = _with_letters_of(listed, language) if language else language_for(listed)
        self._marked = [*map(self.language.fold, marked(listed))]
        self.alphabet = "".join(
            x for x in self.language.alphabet if letters_of(self.language.fold(x)) == x
        )
        freq = data["freq"].fillna(0).to_numpy(float)
        rarest = freq[freq > 0].min() if (freq > 0).any() else 1
        spelt = self.language.fold("\0".join(data["word"].tolist())).split("\0")
        self.table = data.assign(word=spelt, weight=np.maximum(freq, rarest / 10) ** _FAMILIARITY)
        self.lengths, self._of_length = lengths_of(spelt), lru_cache(32)(self._words_of_length)
        self._model: LetterModel | None = None
        self._as_listed = data["word"]

    def for_board(self, board: str, wrong: str) -> "Guesser":
        """This one; or, if the board shows Ё and Е is wrong, one that tells them apart."""
        shown = set(normalise(checks.text("board", board)))
        missed = set(normalise(checks.text("wrong", wrong)))
        fold = self.language.fold
        apart = any(x != y and fold(x) == fold(y) for x in shown for y in missed)
        if not apart:
            return self
        notify("A letter is on the board and its other form is wrong, so accents count here.")
        return self._unfolded

    @cached_property
    def _unfolded(self) -> "Guesser":
        guesser = Guesser(self.table.assign(word=self._as_listed), replace(self.language, folds=()))
        guesser.table["weight"] = self.table["weight"]
        return guesser

    def with_double_s(self, board: str, wrong: str) -> list[str]:
        """The words that fit if the host writes ß as SS, which makes them a letter longer."""
        return list(self._fitting_with_double_s(board, wrong)["word"])

    def _fitting_with_double_s(self, board: str, wrong: str) -> pd.DataFrame:
        doubled = self._doubled[self._doubled["word"].map(len) == len(board)]
        letters = code_points(tiles("".join(doubled["word"]))).reshape(-1, len(board))
        return merged(doubled[fits(letters, board, wrong)], ["freq", "weight"])

    @cached_property
    def _doubled(self) -> pd.DataFrame:
        sharp = self.table[["ß" in word for word in self.table["word"].tolist()]]
        return sharp.assign(word=[word.replace("ß", "ss") for word in sharp["word"].tolist()])

    def read(self, board: str, wrong: str) -> tuple[str, str]:
        board, wrong = checks.text("board", board), checks.text("wrong", wrong)
        board, wrong = read_board(
            self.language.spell(board), self.language.spell(wrong), self._marked
        )
        for letter in letters_of(board.replace(BLANK, "") + wrong):
            self.language.check(letter)
        return board, wrong

    def candidates(self, board: str, wrong: str = "") -> pd.DataFrame:
        words, letters = self._of_length(len(board))
        return words[fits(letters, board, wrong)]

    def word_by_word(self, board: str, wrong: str) -> list[tuple[str, str]]:
        """Return each word's board, with the letters that it lacks. A listed phrase stays whole."""
        if " " not in board or len(self.candidates(board, wrong)):
            return [(board, wrong)]
        shown = dict.fromkeys(letters_of(board).replace(BLANK, ""))
        return [(x, wrong + "".join(y for y in shown if y not in tiles(x))) for x in board.split()]

    def chances(self, board: str, wrong: str = "") -> pd.DataFrame:
        """Return each letter's chance of a hit. Several words are taken to be independent."""
        found: dict[str, float] = {}
        for each in self.word_by_word(board, wrong):
            for letter, chance in self._chances_in_a_word(*each).items():
                found[letter] = chance + (1 - chance) * found.get(letter, 0)
        best_first = sorted(found.items(), key=lambda item: -item[1])
        return pd.DataFrame(best_first, columns=["let", "chance"])

    def _chances_in_a_word(self, board: str, wrong: str) -> dict[str, float]:
        if BLANK not in board:
            return {x: 0.0 for x in self.alphabet if x not in tiles(board) + wrong}
        words, letters = self._of_length(len(board))
        fitting, guessed = fits(letters, board, wrong), tiles(board) + wrong
        doubled = self._fitting_with_double_s(board, wrong)  # The host may write ß either way.
        if fitting.any() or len(doubled):
            more = code_points("".join(doubled["word"])).reshape(-1, len(board))
            letters = np.concatenate([letters[fitting], more])
            weights = np.concatenate([words["weight"][fitting], doubled["weight"]])
            has = {x: (letters == ord(x)).any(axis=1) for x in self.alphabet if x not in guessed}
            found = {x: min(1.0, weights[hit].sum() / weights.sum()) for x, hit in has.items()}
        else:
            alphabet = "".join(dict.fromkeys(self.alphabet + letters_of(board).replace(BLANK, "")))
            if self._model is None or self._model.after.shape[1] != len(alphabet) + 1:
                commonest = self.table.nlargest(_TRAINING_WORDS, "weight")
                self._model = ngram.fit(distinct(commonest), alphabet)
            found = ngram.chances_on(self._model, alphabet, board, guessed)
        return found

    def _words_of_length(self, length: int) -> tuple[pd.DataFrame, NDArray[np.uint32]]:
        words = merged(self.table[self.lengths == length], ["freq", "weight"])
        return words, code_points(tiles("".join(words["word"].tolist()))).reshape(-1, length)


def _with_letters_of(words: list[str], language: Language) -> Language:
    """Widen a language's alphabet to take every letter of a list."""
    others = (x for x in letters_of(letters_in(words)) if x not in tiles(language.alphabet))
    return replace(language, alphabet=language.alphabet + "".join(others))


def suggest(
    board: str,
    wrong: str = "",
    *,
    language: str | Language | None = None,
    words: Words | None = None,
) -> pd.DataFrame:
    """Return a table of the letters to try on a hangman `board` such as "_a__e", best first.

    Each letter `let` has its `chance` of a hit. `wrong` has the letters that missed, and `words`
    replaces the language's list. The default `language` is English, or that of your `words`. Common
    words count for more. When no word fits, the chances come from which letters stand together in
    the other words. For a board of several words, such as "__t __g", a hit in any of them counts.

    >>> suggest("he__o").let[0]
    'l'
    """
    if words is None:
        guesser = _of_language(get_language(language or "en"))
    else:
        guesser = Guesser(words, None if language is None else get_language(language))
    guesser = guesser.for_board(board, wrong)
    return guesser.chances(*guesser.read(board, wrong))


@lru_cache(4)
def _of_language(language: Language) -> Guesser:
    guesser = Guesser(named_words(language.rare_words or language.words, language), language)
    usual = language.fold("\0".join(named_words(language.words, language)["word"])).split("\0")
    factor = max(language.rare_weight, _LEAST_FACTOR)
    guesser.table["weight"] *= np.where(guesser.table["word"].isin(usual), 1, factor)
    return guesser

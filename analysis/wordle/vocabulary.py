"""The words that a game accepts, and how likely each is to be the answer."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from analysis.filters import make_wordles
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.wordle.clues import explain_dead_end
from analysis.wordle.rules import (
    MAX_LENGTH,
    History,
    Row,
    check_length,
    fits,
    read_history,
    read_word,
)
from analysis.words import (
    Language,
    Words,
    as_frame,
    as_list,
    distinct,
    get_language,
    load_words,
    slurs,
    tiles,
)
from analysis.words.bundled import FAMILIAR, blocked, frequencies, offensive, unvouched
from analysis.words.importing.accents import without_accent
from analysis.words.importing.reading import named_words
from analysis.words.languages import OwnGame, language_for
from analysis.words.spelling import check_tiles, with_final_form
from analysis.words.tables import code_rows, letters_in, text_column, with_counts

_COMMON_WORDS = 1000
"""The rank at which a word is half as likely to be chosen as the commonest."""
_RARE_FORM = 0.005
"""The factor for an unlikely form, such as an English plural."""
_EVERYDAY, _EVERYDAY_FORM = 10**4.5 / 1e9, 0.03
"""The frequency of a word that everyone knows, and its least factor, whatever its form."""
_UNVOUCHED = 0.001
"""The weight of a word that is common in print and in no dictionary."""
_UNLISTED = 1e-6
"""That of an accepted word which is not among a game's own answers."""
_UNFAIR = 0.1
"""The factor for a word that looks like a name, an abbreviation or a foreign word."""
_USED = 0.05
"""The factor for a word that has been the answer before."""
_OFF_THE_LIST = 0.6
"""The weight of the commonest English words that are not among the original answers."""
_HALF_KNOWN = 1.2
"""The Zipf frequency (log₁₀ of uses per billion words) at which that weight is halved."""
_LIKELY = 0.1
_ENOUGH_PROBES = 300


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The words that a game accepts, with how likely each is to be the answer.

    Make one with `vocabulary`. Its `table` has each word's `weight`, and says whether it is a
    `likely` answer, may be advised as a `probe` (a guess that cannot be the answer), and is
    `familiar` to most people.
    """

    table: pd.DataFrame
    """`word`, `freq`, `weight`, and whether it is `likely`, may be a `probe`, and is a `familiar`
    one; likeliest first."""
    language: Language
    left_out: int = 0
    """The entries of this length in one's own list that are not made of letters."""
    is_own: bool = False
    """Whether the words are a person's own list, and not a bundled language's."""

    @cached_property
    def words(self) -> list[str]:
        """Return the accepted words as a list, in the table's order."""
        return list(self.table["word"])

    @cached_property
    def accepted(self) -> frozenset[str]:
        """Return the accepted words as a set."""
        return frozenset(self.words)

    @cached_property
    def letters(self) -> NDArray[np.uint32]:
        """Return the words as an array of numbers, with a row for each word."""
        return code_rows(self.words)

    @cached_property
    def length(self) -> int:
        """Return the number of letters in each word."""
        return len(self.table["word"].iloc[0])

    def read(self, word: str, name: str = "guess") -> str:
        """Return a word as this game spells it, whether or not it is in the list.

        An error calls the word by `name`.
        """
        word = read_word(name, self.language.spell(checks.text(name, word)))
        word = check_length(self.language.check(word), self.length)
        return with_final_form(word, self.accepted)

    def including(self, word: str) -> "Vocabulary":
        """Return a vocabulary that has this word, as its least likely if it was missing."""
        if word in self.accepted:
            return self
        last = self.table.tail(1).assign(word=word, freq=0, probe=False, familiar=False)
        return Vocabulary(pd.concat([self.table, last], ignore_index=True), self.language)

    def after(self, past: Words) -> "Vocabulary":
        """Return a vocabulary in which the answers in `past` are less likely."""
        used = frozenset(map(self.language.fold, as_list(past, "past"))) & self.accepted
        return _after(self, used) if used else self

    def fitting(self, rows: list[Row], struck: Words = ()) -> NDArray[np.bool_]:
        """Return an array that says which words fit the `rows` and are not `struck` out."""
        return fits(self.letters, rows) & ~self.among(struck)

    def among(self, words: Words) -> NDArray[np.bool_]:
        """Return an array that says which of the vocabulary's words are among these."""
        listed = {self.language.fold(word) for word in as_list(words, "exclude")}
        if not listed:
            return np.zeros(len(self.table), bool)
        return self.table["word"].isin(listed).to_numpy()

    def candidates(self, history: History = (), exclude: Words = ()) -> pd.DataFrame:
        """Return a table of the words that fit the history, likeliest first.

        Its columns are `word`, `freq`, the `chance` of being the answer, and whether it is a
        `likely` one. The words in `exclude` are left out.
        """
        rows = [
            (self.read(guess), colours)
            for guess, colours in read_history(history, None, self.language.spell)
        ]
        return self.left_by(rows, exclude)

    def left_by(self, rows: list[Row], struck: Words = ()) -> pd.DataFrame:
        """Return `candidates` for `rows` that are already checked, without the `struck` words."""
        left = self.table[self.fitting(rows, struck)].reset_index(drop=True)
        left["chance"] = left["weight"] / left["weight"].sum()
        return left[["word", "freq", "chance", "likely"]]

    def dead_end(self, rows: list[Row], struck: Words = ()) -> str:
        """Return a sentence on why no word fits the `rows`, given those that are `struck` out."""
        if self.language.game and self._fit_without_accents(rows):
            return (
                "No word fits while each accented letter counts as a letter of its own, but some "
                'fit if accents are ignored. If your game does that, add it with folds="accents".'
            )
        return explain_dead_end(rows, lambda some: bool(self.fitting(some, struck).any()))

    def _fit_without_accents(self, rows: list[Row]) -> bool:
        plain = str.maketrans({x: without_accent(x) for x in self.language.alphabet})
        letters = code_rows([word.translate(plain) for word in self.words])
        plain_rows = [(guess.translate(plain), colours) for guess, colours in rows]
        return not self.fitting(rows).any() and bool(fits(letters, plain_rows).any())


def vocabulary(
    language: str | Language = "en",
    length: int | None = None,
    *,
    words: Words | None = None,
    fold: bool = True,
) -> Vocabulary:
    """Return the `Vocabulary` of a language at one word length, or that of your own `words`.

    The default `length` is 5, unless the language was added without such words. With `fold`, words
    are spelt as the language's games spell them, such as with е for ё. If your table has a column
    `is_answer`, that says which of its words the game sets.

    >>> vocabulary("ru").candidates([("книга", "GGGG-")]).word.tolist()[:2]
    ['книги', 'книгу']
    """
    if length is None:
        length = get_language(language).usual_length
    length = checks.whole_number("length", length, 1, MAX_LENGTH)
    if words is None:
        return _of_language(get_language(language), length, bool(fold))
    data = with_counts(as_frame(words, "words"))
    counts = tuple(data["freq"].fillna(0).tolist())
    answers = frozenset(data["word"][data["is_answer"]]) if "is_answer" in data else frozenset()
    listed = tuple(data["word"].tolist())
    known, odd = _of_own(listed, counts, answers, get_language(language), length, bool(fold))
    if odd:
        examples = ", ".join(map(repr, odd[:3]))
        notify(f"Left out {len(odd):,} that are not made of letters: {examples}.")
    return known


def with_answers(words: Words, answers: Words) -> pd.DataFrame:
    """A list for `vocabulary`, from the words that a game accepts and those that it sets."""
    accepted = with_counts(as_frame(words, "words"))[["word", "freq"]]
    chosen = as_frame(distinct(answers, "answers")).assign(freq=0)
    table = pd.concat([accepted, chosen[~chosen["word"].isin(accepted["word"])]], ignore_index=True)
    return table.assign(is_answer=table["word"].isin(chosen["word"]))


@lru_cache(4)
def _of_own(
    words: tuple[str, ...],
    counts: tuple[float, ...],
    answers: frozenset[str],
    named: Language,
    length: int,
    fold: bool,
) -> tuple[Vocabulary, list[str]]:
    """With the entries that were left out. The same words give the same object, for the caches."""
    spelt = text_column([*map(named.with_one_apostrophe, words)])
    data = pd.DataFrame({"word": spelt, "freq": counts})
    check_tiles(data["word"].tolist())
    is_word = np.array([word.isalpha() for word in data["word"].tolist()], bool)
    odd = [word for word in data["word"][~is_word] if len(word) == length]
    data = data[is_word]
    spoken = language_for(listed := data["word"].tolist())
    if named.spells_its_own_way and set(letters_in(listed)) <= set(named.alphabet):
        spoken = named
    spoken = spoken if fold else replace(spoken, folds=())
    if answers:
        game = _of_game(spoken, OwnGame(data, answers), length)
        return replace(_finished(game, spoken), left_out=len(odd), is_own=True), odd
    data = _required(_spelt(data, spoken, length), length, "The list")
    data["weight"], data["probe"] = _by_rank(data), ~data["word"].isin(slurs())
    common = np.array(frequencies(data["word"].tolist(), spoken)) if len(data) > 1000 else 0
    known = _finished(_with_familiar(data, data["fair"] & (common >= FAMILIAR)), spoken)
    return replace(known, left_out=len(odd), is_own=True), odd


@lru_cache(32)
def _of_language(language: Language, length: int, fold: bool) -> Vocabulary:
    if language.official and length == 5:
        return _finished(_official(language, *language.official), language)
    spoken = language if fold else replace(language, folds=())
    if language.game:
        return replace(_finished(_of_game(spoken, language.game, length), spoken), is_own=True)
    data = _spelt(named_words(language.words, language, length), spoken, length)
    data = _required(data, length, language.name).assign(weight=_by_rank, probe=data["fair"])
    if language.rare_words:
        rare = _spelt(named_words(language.rare_words, language, length), spoken, length)
        everyday = np.where(rare["freq"] >= _EVERYDAY, _EVERYDAY_FORM, 0)
        factor = np.maximum(language.rare_weight, everyday)
        data = _joined(data, rare.assign(weight=factor * _by_rank(rare), probe=False))
    if len(printed := unvouched(language, length)):
        data = _joined(data, _spelt(printed, spoken, length).assign(weight=_UNVOUCHED, probe=False))
    data["weight"] *= _form(data, language) * np.where(data["fair"], 1, _UNFAIR)
    return _finished(_with_familiar(data, data["freq"] >= FAMILIAR), spoken)


def _joined(data: pd.DataFrame, more: pd.DataFrame) -> pd.DataFrame:
    new = more[~more["word"].isin(data["word"])]
    return pd.concat([data, new]) if len(new) else data


def _of_game(language: Language, game: OwnGame, length: int) -> pd.DataFrame:
    """Its answers are all alike. Another word is only a fallback, in case the list has grown."""
    data = _required(_spelt(game.words, language, length), length, language.name)
    is_answer = data["word"].isin(set(map(language.fold, game.answers)))
    weight = np.where(is_answer, 1, _UNLISTED) if is_answer.any() else _by_rank(data)
    data = data.assign(weight=weight, probe=~data["word"].isin(slurs()) | is_answer)
    return data.assign(familiar=data["probe"])


@lru_cache(8)
def _after(known: Vocabulary, used: frozenset[str]) -> Vocabulary:
    weight = known.table["weight"] * np.where(known.table["word"].isin(used), _USED, 1)
    return _finished(known.table.assign(weight=weight), known.language)


def _official(language: Language, answers: str, guesses: str) -> pd.DataFrame:
    """The original answers count in full. Any other accepted word counts for less."""
    data = load_words(guesses)
    original = data["word"].isin(load_words(answers)["word"])
    in_dictionary = data["word"].isin(named_words(language.words, language, 5)["word"])
    zipf = np.log10(1 + 1e9 * data["freq"])
    known = np.where(in_dictionary, 1, 0.2) / (1 + np.exp(1.5 * (_HALF_KNOWN - zipf)))
    weight = _OFF_THE_LIST * known * _form(data, language)
    probe = ~data["word"].isin(blocked(language.code))
    familiar = probe & (original | (data["freq"] >= FAMILIAR))
    return data.assign(weight=np.where(original, 1, weight), probe=probe, familiar=familiar)


def _form(data: pd.DataFrame, language: Language) -> NDArray[np.float64]:
    unlikely = re.compile(language.unlikely or "(?!)").search
    return np.where([bool(unlikely(word)) for word in data["word"].tolist()], _RARE_FORM, 1.0)


def _by_rank(data: pd.DataFrame) -> "pd.Series[float]":
    """From the rank, so counts on any scale will do. Without counts, all words are alike."""
    rank = data["freq"].rank(ascending=False, method="min") - 1
    return 1 / (1 + (rank / _COMMON_WORDS) ** 3) + 1e-4


def _spelt(data: pd.DataFrame, language: Language, length: int) -> pd.DataFrame:
    """The words of this length once they are folded, and whether some spelling is `fair`."""
    words, unfit = data["word"].tolist(), blocked(language.spoken)
    folded = language.fold("\0".join(words)).split("\0") if words else []
    data = data.assign(word=folded, fair=[word not in unfit for word in words])
    data = make_wordles(data, length)
    groups = data.groupby(data["word"].map(tiles).to_numpy(), sort=False)
    merged = groups.agg(word=("word", "first"), freq=("freq", "sum"), fair=("fair", "max"))
    return merged.reset_index(drop=True)


def _required(data: pd.DataFrame, length: int, name: str) -> pd.DataFrame:
    if data.empty:
        raise InputError(f"{name} has no words of {length} letters. Choose another length.")
    return data


def _with_familiar(data: pd.DataFrame, common: "pd.Series[bool]") -> pd.DataFrame:
    """Where too few words are known to be common, every probe counts as familiar."""
    familiar = data["probe"] & common
    return data.assign(familiar=familiar if familiar.sum() >= _ENOUGH_PROBES else data["probe"])


def _finished(data: pd.DataFrame, language: Language) -> Vocabulary:
    data = data.assign(likely=data["weight"] >= _LIKELY * data["weight"].max())
    decent = ~np.array(offensive(data["word"].tolist(), language))
    data = data.assign(probe=data["probe"] & decent, familiar=data["familiar"] & decent)
    ordered = data.sort_values(
        ["weight", "freq"], ascending=False, kind="stable", ignore_index=True
    )
    return Vocabulary(ordered[["word", "freq", "weight", "probe", "likely", "familiar"]], language)

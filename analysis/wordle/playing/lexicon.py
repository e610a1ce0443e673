"""The words that a person plays on: a language's, or a list of their own."""

from collections import Counter
from functools import cached_property

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.wordle.rules import MAX_LENGTH
from analysis.wordle.vocabulary import Vocabulary, vocabulary
from analysis.words import LANGUAGES, Language, Words, as_frame, get_language
from analysis.words.languages import language_for
from analysis.words.spelling import check_tiles
from analysis.words.tables import digest_of

USUAL_LENGTH = 5


class Lexicon:
    def __init__(self, language: str | Language, words: Words | None = None) -> None:
        self.language = get_language(language)
        self.words = None if words is None else as_frame(words, "words")
        self.code = self.language.code
        """That of the language whose game this is. It is "own" for a script that we lack."""
        self._loaded: dict[tuple[int, bool], Vocabulary] = {}
        if self.words is not None:
            self._settle_language(self.words["word"].tolist())

    @cached_property
    def digest(self) -> str | None:
        return None if self.words is None else digest_of(self.words["word"].tolist())

    @cached_property
    def lengths(self) -> Counter[int]:
        """Return the word lengths to offer. A list of one's own also says how many words have each.

        If the list marks its answers, only those count, as they say nothing of other lengths.
        """
        if self.words is None:
            return Counter({n: k for n, k in self.language.lengths.items() if n <= MAX_LENGTH})
        words = [*map(self.language.with_one_apostrophe, self.words["word"].tolist())]
        check_tiles(words)
        if "is_answer" in self.words and self.words["is_answer"].any():
            words = [*map(self.language.fold, self.words["word"][self.words["is_answer"]])]
        found = Counter(len(word) for word in words if word.isalpha() and len(word) <= MAX_LENGTH)
        if not found:
            raise InputError(
                f"The list has no words of up to {MAX_LENGTH} letters. Choose another."
            )
        return found

    def length_for(self, wanted: int | None = None, *, insist: bool = False) -> int:
        """The length that is wanted if it is offered; or else five, or the commonest."""
        if wanted is not None and (insist or wanted in self.lengths):
            return checks.whole_number("length", wanted, 1, MAX_LENGTH)
        if USUAL_LENGTH in self.lengths:
            return USUAL_LENGTH
        return self.lengths.most_common(1)[0][0]

    def vocabulary(self, length: int, fold: bool = True) -> Vocabulary:
        """Only folds that keep a word's length, such as ё to е, can be switched off."""
        key = length, bool(fold) or not self.language.folds_are_optional
        if key not in self._loaded:
            self._loaded[key] = vocabulary(self.language, length, words=self.words, fold=key[1])
        return self._loaded[key]

    def _settle_language(self, words: list[str]) -> None:
        letters = "".join(words[:5000])
        if 2 * sum(letter in self.language.alphabet for letter in letters) < len(letters):
            self.code = language_for(words).spoken or "own"
            self.language = LANGUAGES.get(self.code, self.language)

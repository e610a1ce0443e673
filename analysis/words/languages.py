"""The table of languages, and all that is true of each."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import pandas as pd

from analysis.plumbing.errors import InputError, argument_error
from analysis.words.spelling import describe, normalise, tiles, without_dots
from analysis.words.tables import letters_in

LENGTHS = range(4, 9)
"""Those that the helper offers in a bundled language, whose lists are the fullest there."""
APOSTROPHE = "ʼ"
"""As a letter. Python counts this one among the letters, and not ' or ’."""


@dataclass(frozen=True, eq=False)
class OwnGame:
    words: pd.DataFrame
    """`word` and `freq` of all that it accepts, commonest first."""
    answers: frozenset[str] = frozenset()
    """Empty if they are not known."""
    sources: tuple[str, ...] = ()
    """The names of its files, for credit."""


@dataclass(frozen=True)
class Language:
    """A language's alphabet, keyboard and word lists, and how its games spell words.

    `LANGUAGES` holds one for each code, and `add_language` makes a new one. To fold a letter is to
    write it as another, as Russian games write ё as е.
    """

    code: str
    name: str
    alphabet: str
    keyboard: tuple[str, ...]
    words: str
    """The dictionary forms: the name of a bundled list, or the path of a word file."""
    rare_words: str | None = None
    """A wider list, whose words are shown as candidates but never advised as probes."""
    folds: tuple[tuple[str, str], ...] = ()
    """Pairs of a letter and what games write in its place."""
    rare_weight: float = 0.005
    """How likely a word that is only in `rare_words` is to be an answer, beside one of `words`."""
    unlikely: str = ""
    """A pattern that is found in the forms that games seldom choose."""
    official: tuple[str, str] | None = None
    """The bundled answers and guesses of the language's five-letter game, if they are public."""
    folds_in_print: bool = False
    """Whether ordinary text is folded too, so that any list in the language may be."""
    game: OwnGame | None = None
    """In place of `words`, for a language that `add_language` made."""

    @property
    def folds_are_optional(self) -> bool:
        """Return whether folding keeps a word's length, so that a game may also keep accents."""
        return bool(self.folds) and all(len(plain) == 1 for _, plain in self.folds)

    @property
    def spoken(self) -> str:
        """Return the language's code without the part that names a spelling: de for de-ae."""
        return self.code.partition("-")[0]

    @property
    def dotless(self) -> bool:
        """Return whether the alphabet has the dotless ı, as Turkish does."""
        return "ı" in self.alphabet

    @property
    def right_to_left(self) -> bool:
        """Return whether the alphabet is written from right to left."""
        return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in self.alphabet)

    @property
    def spells_its_own_way(self) -> bool:
        """Return whether a list is read rightly only when it is known to be in this language."""
        return bool(self.folds or self.game or self.dotless or APOSTROPHE in self.alphabet)

    @cached_property
    def lengths(self) -> Counter[int]:
        """Return the word lengths to offer. For an added game, each has its number of answers."""
        if self.game:
            return Counter(
                len(self.fold(word)) for word in self.game.answers or self.game.words["word"]
            )
        return Counter(LENGTHS)

    @property
    def usual_length(self) -> int:
        """Return the word length at which a game in this language starts."""
        lengths = self.lengths
        return 5 if 5 in lengths else min(lengths, key=lambda n: (-lengths[n], n))

    def spell(self, text: str) -> str:
        """Return typed text in lower case, spelt as the language's games spell it."""
        return self.fold(normalise(without_dots(text) if self.dotless else text))

    def fold(self, text: str) -> str:
        """Return the text with each folded letter replaced, such as ё by е."""
        for letter, plain in self.folds:
            text = text.replace(letter, plain)
        return self.with_one_apostrophe(text)

    def with_one_apostrophe(self, text: str) -> str:
        """Return the text with one kind of apostrophe, in a language where that is a letter."""
        if APOSTROPHE not in self.alphabet:
            return text
        return text.replace("'", APOSTROPHE).replace("’", APOSTROPHE)

    def check(self, word: str) -> str:
        """Return the word, or raise an error that names its first foreign character."""
        for char in word:
            if char not in self.alphabet:
                other_script = char.isalpha() and _script(char) != _script(self.alphabet[0])
                if char.isalpha() and not other_script and self.name == _OWN:
                    continue  # A list need not use every letter of its script.
                hint = " The keyboard layout is the likely cause." if other_script else ""
                where = (
                    f"{word!r:.40} contains {describe(char)}, which" if word[1:] else describe(char)
                )
                raise InputError(f"{where} is not in the {self.name} alphabet.{hint}")
        return word


_OWN = "word list's"
_INFLECTED = 0.1
"""Chosen for German. Russian and Ukrainian games set only nouns, so they have less."""
_GERMAN = Language(
    "de",
    "German",
    "abcdefghijklmnopqrstuvwxyzäöüß",
    keyboard=("qwertzuiopü", "asdfghjklöä", "yxcvbnmß"),
    words="de-lemmas",
    rare_words="de",
    rare_weight=_INFLECTED,
)
LANGUAGES = {
    "en": Language(
        "en",
        "English",
        "abcdefghijklmnopqrstuvwxyz",
        keyboard=("qwertyuiop", "asdfghjkl", "zxcvbnm"),
        words="en",
        rare_words="en-large",
        unlikely="(?<![sui])s$",
        official=("wordle-answers", "wordle-guesses"),
    ),
    "ru": Language(
        "ru",
        "Russian",
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
        keyboard=("йцукенгшщзхъ", "фывапролджэё", "ячсмитьбю"),
        words="ru-nouns",
        rare_words="ru",
        folds=(("ё", "е"),),
        folds_in_print=True,
    ),
    "de": _GERMAN,
    "de-ae": replace(
        _GERMAN,
        code="de-ae",
        name="German (ä as ae)",
        folds=(("ä", "ae"), ("ö", "oe"), ("ü", "ue"), ("ß", "ss")),
    ),
    "es": Language(
        "es",
        "Spanish",
        "aábcdeéfghiíjklmnñoópqrstuúüvwxyz",
        keyboard=("qwertyuiop", "asdfghjklñ", "zxcvbnm", "áéíóúü"),
        words="es-lemmas",
        rare_words="es",
        folds=tuple(zip("áéíóúü", "aeiouu")),
        rare_weight=_INFLECTED,
    ),
    "fr": Language(
        "fr",
        "French",
        "aàâæbcçdeéèêëfghiîïjklmnoôœpqrstuùûüvwxyÿz",
        keyboard=("azertyuiop", "qsdfghjklm", "wxcvbn", "àâæçéèêë", "îïôœùûüÿ"),
        words="fr-lemmas",
        rare_words="fr",
        folds=(*zip("àâçéèêëîïôùûüÿ", "aaceeeeiiouuuy"), ("æ", "ae"), ("œ", "oe")),
        rare_weight=_INFLECTED,
    ),
    "uk": Language(
        "uk",
        "Ukrainian",
        "абвгґдеєжзиіїйклмнопрстуфхцчшщьюяʼ",
        keyboard=("йцукенгшщзхї", "фівапролджєʼ", "ґячсмитьбю"),
        words="uk-nouns",
        rare_words="uk",
    ),
    "pl": Language(
        "pl",
        "Polish",
        "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",
        keyboard=("qwertyuiop", "asdfghjkl", "zxcvbnm", "ąćęłńóśźż"),
        words="pl-lemmas",
        rare_words="pl",
        rare_weight=_INFLECTED,
    ),
}
BUNDLED = dict(LANGUAGES)
"""The languages as they are shipped, whatever `add_language` has added or replaced since."""


def get_language(language: str | Language) -> Language:
    if isinstance(language, Language):
        return language
    if isinstance(language, str) and language in LANGUAGES:
        return LANGUAGES[language]
    codes = ", ".join(map(repr, LANGUAGES))
    raise argument_error(
        "language",
        f"must be one of {codes}, not {language!r:.40}.",
        in_code="analysis.add_language(code, words=..., answers=...) adds another.",
    )


def folding(language: Language) -> str:
    """Give the clause of a caption that says how a language's games fold letters, or "".

    >>> folding(LANGUAGES["ru"]), folding(LANGUAGES["fr"])
    (', with ё as е', ', with à as a, â as a, ç as c and so on')
    """
    pairs = [f"{letter} as {plain}" for letter, plain in language.folds]
    if not pairs:
        return ""
    return (
        f", with {', '.join(pairs)}"
        if len(pairs) <= 4
        else f", with {', '.join(pairs[:3])} and so on"
    )


def language_of(letters: Iterable[str]) -> Language | None:
    """The first language whose alphabet has all of these letters."""
    used = "".join(set(letters))
    fitting = (x for x in LANGUAGES.values() if set(x.with_one_apostrophe(used)) <= set(x.alphabet))
    return next(fitting, None)


def language_suiting(text: str, preferred: Language) -> Language:
    """The preferred language, unless the text has letters that only another has."""
    letters = set(filter(str.isalpha, text))
    return preferred if letters <= set(preferred.alphabet) else language_of(letters) or preferred


def language_for(words: list[str]) -> Language:
    """The language that a list is mostly in, if any, widened to take all of the list's letters.

    Accents stay, since a list that looks Spanish may be Czech.
    """
    found = _nearest(words)
    return found if found.folds_in_print else replace(found, folds=())


def _nearest(words: list[str]) -> Language:
    counts = Counter("".join(words[:: 1 + len(words) // 50_000]))
    counts.update(set(letters_in(words)) - counts.keys())
    if exact := language_of(counts):
        return exact
    base = max(LANGUAGES.values(), key=lambda each: sum(counts[x] for x in each.alphabet))
    if 2 * sum(counts[letter] for letter in base.alphabet) < counts.total():
        base = Language("", "", "", (), words="")
    others = "".join(letter for letter, _ in counts.most_common() if letter not in base.alphabet)
    usual = (x for x in others[:55] if x.isalpha() and 2000 * counts[x] >= counts.total())
    keys = "".join(sorted(set(tiles("".join(usual)))))
    rows = tuple(keys[at : at + 11] for at in range(0, len(keys), 11))
    return replace(
        base,
        code=base.code and f"{base.code}-own",
        name=_OWN,
        alphabet=base.alphabet + others,
        keyboard=base.keyboard + rows,
    )


def alphabet_of(letters: Iterable[str]) -> str:
    """The alphabet of the language that has these letters; failing that, the letters, sorted."""
    used = set(letters)
    language = language_of(used)
    return language.alphabet if language else "".join(sorted(used))


def _script(char: str) -> str:
    return unicodedata.name(char, "").partition(" ")[0]

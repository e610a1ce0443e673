"""The table of languages. Adding one takes an entry here and a word list."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from analysis import checks
from analysis.words.spelling import describe


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    alphabet: str
    keyboard: tuple[str, ...]
    words: str
    """The words that games use: the name of a bundled list, or the path of a word file."""
    rare_words: str | None = None
    """A wider list, whose words are shown as candidates but never advised as probes."""
    folds: tuple[tuple[str, str], ...] = ()
    """Pairs of a letter and the letter that games write in its place."""

    def fold(self, text: str) -> str:
        for letter, plain in self.folds:
            text = text.replace(letter, plain)
        return text

    def check(self, word: str) -> str:
        """Return the word, or raise an error that names its first foreign character."""
        for char in word:
            if char not in self.alphabet:
                other_script = char.isalpha() and _script(char) != _script(self.alphabet[0])
                hint = " The keyboard layout is the likely cause." if other_script else ""
                raise ValueError(
                    f"{word!r} contains {describe(char)}, "
                    f"which is not in the {self.name} alphabet.{hint}"
                )
        return word


LANGUAGES = {
    "en": Language(
        "en",
        "English",
        "abcdefghijklmnopqrstuvwxyz",
        keyboard=("qwertyuiop", "asdfghjkl", "zxcvbnm"),
        words="en",
        rare_words="en-large",
    ),
    "ru": Language(
        "ru",
        "Russian",
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
        keyboard=("йцукенгшщзхъ", "фывапролджэё", "ячсмитьбю"),
        words="ru-nouns",
        rare_words="ru",
        folds=(("ё", "е"),),
    ),
    "de": Language(
        "de",
        "German",
        "abcdefghijklmnopqrstuvwxyzäöüß",
        keyboard=("qwertzuiopü", "asdfghjklöä", "yxcvbnmß"),
        words="de-nouns",
    ),
}


def get_language(language: str | Language) -> Language:
    if isinstance(language, Language):
        return language
    return LANGUAGES[checks.one_of("language", language, LANGUAGES)]


def language_of(letters: Iterable[str]) -> Language | None:
    """The first language whose alphabet has all of these letters."""
    used = set(letters)
    return next((each for each in LANGUAGES.values() if used <= set(each.alphabet)), None)


def language_for(letters: str) -> Language:
    """`language_of`, or else a made-up language with these letters as its alphabet."""
    keys = tuple(letters[at : at + 11] for at in range(0, len(letters), 11))
    return language_of(letters) or Language("", "word list's", letters, keys, words="")


def alphabet_of(letters: Iterable[str]) -> str:
    """The alphabet of the language that has these letters; failing that, the letters, sorted."""
    used = set(letters)
    language = language_of(used)
    return language.alphabet if language else "".join(sorted(used))


def _script(char: str) -> str:
    return unicodedata.name(char, "").partition(" ")[0]

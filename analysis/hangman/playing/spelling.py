"""The one rule on accents that the game, the solver and the simulations of a widget share."""

from analysis.words import Language, shout
from analysis.words.languages import language_for


def game_language(words: list[str], bundled: Language | None) -> Language:
    """Return the language whose spelling a list is played in. `bundled` is a bundled list's."""
    return bundled if bundled and bundled.folds else language_for(words)


def folded(words: list[str], language: Language) -> list[str]:
    """Spell words as the language's games do, so that a guess of E also finds É."""
    return list(dict.fromkeys(map(language.fold, words))) if language.folds else words


def rule_on_accents(language: Language) -> str:
    """Say which letters count as one, in a language that folds some."""
    letter, plain = map(shout, max(language.folds, key=lambda pair: pair[0] in "éё"))
    rule = f"{letter} counts as {plain}" + (", and so on" if language.folds[1:] else "")
    return f"{rule}: a guess of {plain} shows both."

"""A language from one game's own lists."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pandas as pd

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError, argument_error
from analysis.plumbing.notices import collected, notify
from analysis.words.importing.accents import Folds, read_folds
from analysis.words.importing.mending import in_terms_of_the_file
from analysis.words.importing.reading import Entries, entries_in
from analysis.words.languages import APOSTROPHE, BUNDLED, LANGUAGES, Language, OwnGame
from analysis.words.spelling import check_tiles, has_dotless_capitals, normalise, normalise_all
from analysis.words.tables import Words, as_list, given_words, merged, tally_as_frame, with_counts
from analysis.words.usage import with_usage

WordSource = str | os.PathLike[str] | Words


_KEYBOARDS = BUNDLED["en"].keyboard, BUNDLED["ru"].keyboard
_KEYS_IN_A_ROW = 11
_MOST_LETTERS = 200
_DOTLESS = "tr", "az"


def add_language(
    code: str,
    *,
    words: WordSource,
    answers: WordSource | None = None,
    name: str | None = None,
    keyboard: Iterable[str] | None = None,
    folds: Folds = (),
) -> Language:
    """Add a game under a `code` that every call then takes as its `language`, until Python stops.

    `words` are the guesses that the game accepts and `answers` those that it sets, each as a file
    or a list. `name` is what menus call it, and `keyboard` is its rows of letters.

    `folds` says which letters the game does not tell apart. "accents" ignores every accent, except
    on the letters of the `keyboard`, and `{"à": "a"}` names them one by one. A list without counts
    gets wordfreq's frequencies, if it has that language. Returns the new `Language`.
    """
    language = language_from(
        code, words=words, answers=answers, name=name, keyboard=keyboard, folds=folds
    )
    LANGUAGES[language.code] = language
    return language


def language_from(
    code: str,
    *,
    words: WordSource,
    answers: WordSource | None = None,
    name: str | None = None,
    keyboard: Iterable[str] | None = None,
    folds: Folds = (),
) -> Language:
    """`add_language`, without adding it. What a bundled language of that code has is kept."""
    if not re.fullmatch(r"[a-z][a-z0-9-]{0,19}", checks.text("code", code)):
        raise argument_error("code", f"must be like 'it' or 'es-mine', not {code!r:.40}.")
    plain = Language(code, code, "", (), words="")
    base = BUNDLED.get(code) or BUNDLED.get(plain.spoken, plain)
    sources = {"words": words} if answers is None else {"words": words, "answers": answers}
    accepted, *others = _read_alike(sources, base)
    chosen = others[0] if others else accepted.head(0)
    _check_alike(accepted, chosen)
    listed = {*"".join(accepted["word"]), *"".join(chosen["word"])}
    rows = _given_rows(keyboard)
    pairs = read_folds(folds, listed, normalise("".join(rows or ())), base)
    letters = {*listed, *base.alphabet, *"".join(map("".join, pairs))}
    if len(letters) > _MOST_LETTERS:
        raise InputError(f"The lists have {len(letters):,} letters; the limit is {_MOST_LETTERS}.")
    usual_name = base.name if base.code == code else f"{base.name} ({code})"
    language = replace(
        base,
        code=code,
        name=usual_name if name is None else checks.text("name", name),
        alphabet="".join(sorted(letters)),
        folds=pairs,
        official=None,
    )
    files = (Path(x).name for x in (words, answers) if isinstance(x, str | os.PathLike))
    table = _with_frequencies(accepted, chosen, language)
    game = OwnGame(table, frozenset(chosen["word"]), tuple(files))
    if code not in BUNDLED:
        language = replace(language, words="", rare_words=None)
    return replace(language, keyboard=_keyboard(language, rows), game=game)


def _read_alike(sources: dict[str, WordSource], base: Language) -> list[pd.DataFrame]:
    """Read the lists by one rule for the capital I, which in Turkish stands for ı."""
    written: dict[str, Entries | pd.DataFrame] = {}
    for name, source in sources.items():
        if isinstance(source, str | os.PathLike) or hasattr(source, "read"):
            with _advice_on_the_file(name):
                written[name] = entries_in(source, base.alphabet)  # type: ignore[arg-type]
        else:
            source = tally_as_frame(source)
            listed = given_words(source, name)
            as_list(listed, name)  # It refuses anything but text.
            written[name] = (
                source if isinstance(source, pd.DataFrame) else pd.DataFrame({"word": listed})
            )
    every = (x.words if isinstance(x, Entries) else x["word"] for x in written.values())
    dotless = base.spoken in _DOTLESS or has_dotless_capitals("".join(map("".join, every)))
    return [_words_of(_table(each, name, dotless), name, base) for name, each in written.items()]


def _table(written: Entries | pd.DataFrame, name: str, dotless: bool) -> pd.DataFrame:
    if isinstance(written, Entries):
        with _advice_on_the_file(name):
            return written.table(dotless)
    return with_counts(written.assign(word=normalise_all(written["word"].tolist(), dotless)))


@contextmanager
def _advice_on_the_file(name: str) -> Iterator[None]:
    """The importer's advice names its own arguments, which `add_language` does not have."""
    try:
        with collected() as notices:
            yield
    except InputError as error:
        if isinstance(error, OSError):
            raise type(error)(error.for_players) from None
        raise InputError(f"The {name} cannot be read. {in_terms_of_the_file(error)}") from None
    for notice in notices:
        notify(f"In the list of {name}: {notice.for_players}")


def _words_of(table: pd.DataFrame, name: str, base: Language) -> pd.DataFrame:
    """Keep the entries that are words."""
    listed = [base.with_one_apostrophe(word) for word in table["word"].tolist()]
    check_tiles(listed)
    table = table.assign(word=listed)[["word", "freq"]]
    odd = [word for word in listed if not word.isalpha()]
    if 2 * len(odd) >= len(listed):
        found = f"has entries like {odd[0]!r:.40}" if odd else "is empty"
        raise argument_error(
            name, f"{found}. Give a list of words, one on each line.", f"The list of {name}"
        )
    if odd:
        notify(f"Left out {len(odd):,} that are not made of letters, such as {odd[0]!r:.40}.")
    return table[[word.isalpha() for word in listed]]


def _check_alike(accepted: pd.DataFrame, answers: pd.DataFrame) -> None:
    """Two lists of one game share their lengths and most of their letters."""
    if answers.empty:
        return
    if not {*map(len, answers["word"])} & {*map(len, accepted["word"])}:
        raise InputError("No answer is as long as any of the words. Are these of the same game?")
    letters = Counter("".join(answers["word"]))
    if 2 * sum(letters[x] for x in set("".join(accepted["word"]))) < letters.total():
        raise InputError("The answers are in other letters than the words. Check both encodings.")


def _with_frequencies(
    accepted: pd.DataFrame, answers: pd.DataFrame, language: Language
) -> pd.DataFrame:
    """Join the two lists. An answer that only its own list has counts as a rare word."""
    others = answers[~answers["word"].isin(accepted["word"])].assign(freq=accepted["freq"].min())
    table = with_usage(merged(pd.concat([accepted, others]), ["freq"]), language)
    if (table["freq"] == 1).all():
        notify(
            f"The list has no counts, and wordfreq has none for its words in {language.spoken!r}. "
            "So all words count as equally common."
        )
    return table


def _given_rows(keyboard: Iterable[str] | None) -> list[str] | None:
    if keyboard is None:
        return None
    rows = keyboard.split() if isinstance(keyboard, str) else keyboard
    return [checks.text("keyboard", row).replace(" ", "") for row in rows]


def _keyboard(language: Language, given: list[str] | None) -> tuple[str, ...]:
    """The rows given, or else a usual layout; and then rows for any letters that they lack."""
    letters = set(language.fold(language.alphabet))
    if given is not None:
        rows = [language.spell(row) for row in given]
    else:
        layouts = (language.keyboard,) if language.keyboard else _KEYBOARDS
        layout = max(layouts, key=lambda rows: len(letters & set("".join(rows))))
        rows = ["".join(filter(letters.__contains__, row)) for row in layout]
    others = "".join(sorted(letters - set("".join(rows)), key=lambda x: (x == APOSTROPHE, x)))
    rows += [others[at : at + _KEYS_IN_A_ROW] for at in range(0, len(others), _KEYS_IN_A_ROW)]
    return tuple(filter(None, rows))

"""What to play next in a real game, where any accepted word may be the answer."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import compress
from weakref import WeakKeyDictionary, ref

import numpy as np
import pandas as pd

from analysis.plumbing import checks
from analysis.plumbing.compiled import Array
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.plumbing.progress import Progress
from analysis.wordle.rules import TURNS, History, Row, hard_mode_allows, read_history
from analysis.wordle.solvers.estimate import (
    LOSS,
    ExactSearch,
    LimitedSearch,
    OpeningSearch,
    OutOfBudgetError,
)
from analysis.wordle.solvers.openings import stored_opening
from analysis.wordle.solvers.simulation import simulate
from analysis.wordle.solvers.state import State
from analysis.wordle.solvers.table import one_length
from analysis.wordle.vocabulary import Vocabulary, vocabulary
from analysis.words import Language, Words, as_list, distinct, get_language

EXACT_WORDS = 30
"""With no more candidates than this, every guess is searched to the end."""

_MAX_SUGGESTIONS = 100
_ADVISERS: WeakKeyDictionary[Vocabulary, Callable[..., pd.DataFrame]] = WeakKeyDictionary()
"""Each remembers its vocabulary's advice, and does not keep the vocabulary alive."""


def suggest(
    history: History = (),
    *,
    language: str | Language = "en",
    hard: bool = False,
    length: int | None = None,
    words: Words | None = None,
    exclude: Words = (),
    fold: bool = True,
    max_turns: int = TURNS,
    n: int = 10,
    familiar: bool = True,
    past: Words = (),
) -> pd.DataFrame:
    """Return a table of up to `n` guesses for a game of Wordle, best first.

    `history` lists the rows so far, like `[("slant", "--G--")]`. In the table, `turns` is the
    expected number still to play, this one included. `risk` is the chance of losing, `chance` is
    that of the word being the answer, and `exact` says whether the search was complete.

    `words` replaces the language's list, and `exclude` names words that the game rejects.
    `familiar` keeps to words that most people know, unless a rare one may well be the answer.
    `past` lists the answers that the game has used, which become less likely. With `fold`, words
    are spelt as the language's games spell them. The game allows `max_turns` turns.

    >>> suggest([("salsa", "-GGGG")]).word.tolist()[:2]
    ['balsa', 'palsa']
    """
    n = checks.whole_number("n", n, 1, _MAX_SUGGESTIONS)
    max_turns = checks.whole_number("max_turns", max_turns, 1, 100)
    spelling = get_language(language) if fold else replace(get_language(language), folds=())
    given, struck = (
        list(history) if isinstance(history, Iterable) else history,
        as_list(exclude, "exclude"),
    )
    rows = read_history(given, length, spelling.spell)
    length = len(rows[0][0]) if rows else length
    known = vocabulary(language, length, words=words, fold=fold)
    rows = read_history(given, known.length, known.read)
    if known.language.folds_in_print and words is None and not known.fitting(rows).any():
        apart = vocabulary(language, length, fold=False)  # This game may tell ё from е.
        if apart.fitting(read_history(given)).any():
            notify(
                "No word fits if ё counts as е, so this advice tells them apart.",
                in_code="Pass `fold=False` for such a game.",
            )
            known, rows = apart, read_history(given)
    return advise(
        known.after(past),
        rows,
        hard=hard,
        familiar=familiar,
        struck=struck,
        max_turns=max_turns,
        n=n,
    )


def follow_advice(
    answers: Words,
    *,
    language: str | Language = "en",
    hard: bool = False,
    words: Words | None = None,
    first: str | None = None,
    familiar: bool = True,
    past: Words = (),
    progress: Progress = True,
) -> pd.DataFrame:
    """Return a table of the `turns` that each answer takes if the top of `suggest` is played.

    `first` fixes the opener. `words`, `familiar` and `past` are as in `suggest`.
    """
    given = distinct(answers, "answers")
    spelt = [get_language(language).fold(word) for word in given]
    known = vocabulary(language, len(one_length(spelt, "answers")[0]), words=words).after(past)
    spelt = [known.read(word) for word in spelt]
    if missing := [word for word in spelt if word not in known.accepted]:
        raise InputError(f"{missing[0]!r} is not in the game's list. Pass a list as `words`.")
    openers = [] if first is None else [first := known.read(first, "first")]

    def top_suggestion(state: State) -> str:
        return str(advise(known, state.history, hard=hard, familiar=familiar)["word"][0])

    games = simulate(
        spelt, known.words + openers, first=first, by=top_suggestion, hard=hard, progress=progress
    )
    return pd.DataFrame({"word": given, "turns": games.set_index("word")["turns"][spelt].tolist()})


def advise(
    known: Vocabulary,
    rows: Sequence[Row],
    *,
    hard: bool = False,
    familiar: bool = True,
    struck: Sequence[str] = (),
    max_turns: int = TURNS,
    n: int = 10,
    also: Sequence[str] = (),
) -> pd.DataFrame:
    """`suggest`, for rows already read: the best `n` guesses, and those in `also`."""
    options = bool(hard), bool(familiar), tuple(struck), max_turns, n, tuple(also)
    if known not in _ADVISERS:
        _ADVISERS[known] = lru_cache(256)(partial(_advise, ref(known)))
    return _ADVISERS[known](tuple(rows), *options).copy()


def position(
    known: Vocabulary,
    rows: list[Row],
    hard: bool,
    familiar: bool,
    struck: Sequence[str] = (),
    max_turns: int = TURNS,
) -> tuple[list[str], Array, list[str], int, bool]:
    """What a search starts from."""
    fitting = known.fitting(rows, struck)
    if not fitting.any():
        raise InputError(known.dead_end(rows, struck))
    playable = known.table["familiar" if familiar else "probe"].to_numpy() & ~known.among(struck)
    if hard:
        playable &= hard_mode_allows(known.letters, rows)
    weights = known.table["weight"].to_numpy()[fitting]
    left, probes = ([*compress(known.words, keep.tolist())] for keep in (fitting, playable))
    return left, weights / weights.sum(), probes, max(1, max_turns - len(rows)), hard


def warm_up() -> None:
    """Compile the search, or load it, on a game that takes no time."""
    ExactSearch(["aaa", "aab", "aac"], np.full(3, 1 / 3), ["abc"], 3, False).best_guesses(1, ())


def _advise(
    words: "ref[Vocabulary]",
    rows: tuple[Row, ...],
    hard: bool,
    familiar: bool,
    struck: tuple[str, ...],
    max_turns: int,
    n: int,
    also: tuple[str, ...],
) -> pd.DataFrame:
    known = words()
    assert known is not None
    here = position(known, list(rows), hard, familiar, struck, max_turns)
    if len(here[0]) <= EXACT_WORDS:
        with suppress(OutOfBudgetError):
            return ExactSearch(*here).best_guesses(n, also)
    if rows:
        return LimitedSearch(*here).best_guesses(n, also)
    stored = stored_opening(known, hard, familiar) if max_turns == TURNS else None
    if stored is None:
        return OpeningSearch(*here).best_guesses(n, also)
    stored = stored[~stored["word"].isin([*map(known.language.fold, struck)])]
    best = stored[(np.arange(len(stored)) < n) | stored["word"].isin(also)]
    if len(stored) < n or not set(also) <= set(best["word"]):
        more = OpeningSearch(*here).best_guesses(n if len(stored) < n else 0, also)
        best = pd.concat([best, more]).drop_duplicates("word")
        best = best.iloc[np.argsort(best["turns"] + LOSS * best["risk"], kind="stable")]
        best = best[(np.arange(len(best)) < n + len(also)) | best["word"].isin(also)]
    return best.reset_index(drop=True)

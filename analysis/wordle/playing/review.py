"""Looking back on a game: what each guess cost, and how lucky it was."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.wordle.colours import has_tiles
from analysis.wordle.playing.chat.headers import Header
from analysis.wordle.playing.chat.posts import check_whole
from analysis.wordle.playing.chat.shares import read_header, read_share
from analysis.wordle.playing.chat.tile_rows import check_palette
from analysis.wordle.playing.hints import rate
from analysis.wordle.playing.outcomes import Outcome, outcome
from analysis.wordle.rules import TURNS, Row, feedback, hard_mode_violation, is_solved, read_row
from analysis.wordle.solvers.advice import advise
from analysis.wordle.solvers.estimate import LOSS
from analysis.wordle.solvers.people import outlook
from analysis.wordle.solvers.table import code_of, encode_both, feedback_table
from analysis.wordle.vocabulary import Vocabulary, vocabulary
from analysis.words import Language, Words, as_list, get_language, language_of, normalise


def review(
    guesses: Iterable[str] = (),
    answer: str | None = None,
    *,
    share: str | None = None,
    language: str | Language | None = None,
    hard: bool | None = None,
    palette: str = "standard",
    words: Words | None = None,
    fold: bool = True,
    familiar: bool = True,
    past: Words = (),
) -> pd.DataFrame:
    """Return a table that grades each turn of a game, given its `answer` or its `share` text.

    `extra_turns` is how many more turns to expect after the guess than after the `best` one, and
    `extra_risk` is how much likelier a loss became. `lost` prices both, as `extra_turns + 20 *
    extra_risk`. `skill` is 100 times the ratio of the two guesses' costs, so even a wasted turn
    gets about 70.

    `luck` is the percent chance that the colours would have left more words, plus half the chance
    that they would have left as many, so 50 is average. `before` and `after` count the words left,
    and `people` is the `difficulty` of the answer.

    By default the `language` is the first that has the guesses' letters, and `hard` is read from
    the star in the share text. `words`, `fold`, `familiar` and `past` are as in `suggest`.
    """
    game = read_game(
        guesses,
        answer,
        share=share,
        language=language,
        hard=hard,
        palette=palette,
        words=words,
        fold=fold,
        familiar=familiar,
        past=past,
    )
    return game.turns


@dataclass(frozen=True)
class Played:
    """A game to look back on. The `answer` is None if only the rows are known."""

    known: Vocabulary
    rows: list[Row]
    answer: str | None
    hard: bool
    familiar: bool = True
    bundled: bool = True
    """Whether the words are a language's, of which we can say how people would fare."""
    struck: tuple[str, ...] = ()
    """The words that the game rejects, which were neither possible answers nor better guesses."""
    allowed: int = TURNS
    """The number of turns that the game allows."""

    @property
    def outcome(self) -> Outcome:
        return outcome([colours for _, colours in self.rows], self.allowed)

    @cached_property
    def people(self) -> tuple[float, float]:
        """The turns that they would take and their chance of failing, or NaN."""
        if not self.secret or not self.bundled:
            return math.nan, math.nan
        return outlook(self.secret, self.known.language)

    @property
    def secret(self) -> str | None:
        guess, colours = self.rows[-1]
        return guess if is_solved(colours) else self.answer

    @cached_property
    def turns(self) -> pd.DataFrame:
        if not self._with_answer.fitting(self.rows, self._rejected).any():
            raise InputError(self._with_answer.dead_end(self.rows, self._rejected))
        return pd.DataFrame([self._turn(at) for at in range(len(self.rows))])

    def words_after(self, turn: int) -> list[str]:
        """Those that were left after this many turns, likeliest first."""
        return list(self._with_answer.left_by(self.rows[:turn], self._rejected)["word"])

    @cached_property
    def _with_answer(self) -> Vocabulary:
        return self.known.including(self.secret) if self.secret else self.known

    @cached_property
    def _rejected(self) -> list[str]:
        """The struck words, except any that the game coloured after all."""
        return [word for word in self.struck if word not in dict(self.rows)]

    def _turn(self, at: int) -> dict[str, object]:
        earlier = self.rows[:at]
        guess, colours = self.rows[at]
        if self.hard and (reason := hard_mode_violation(guess, earlier)):
            raise InputError(f"Hard mode refuses guess {at + 1}. {reason}")
        known = self._with_answer
        advice = advise(
            known,
            earlier,
            hard=self.hard,
            familiar=self.familiar,
            struck=self._rejected,
            also=[guess],
        )
        rating = rate(advice, guess)
        least = (advice["turns"] + LOSS * advice["risk"]).min()
        left = known.left_by(earlier, self._rejected)
        after, luck = _luck(left, guess, colours)
        lost = round(rating.lost, 3)
        extra_risk = round(rating.extra_risk, 6)
        return {
            "turn": at + 1,
            "guess": guess,
            "colours": colours,
            "before": len(left),
            "after": after,
            "best": guess if rating.lost < 1e-5 else advice["word"][0],
            "skill": round(100 * least / (least + rating.lost), 1),
            "luck": round(luck, 1),
            "lost": lost,
            "extra_turns": round(lost - LOSS * extra_risk, 6),
            "extra_risk": extra_risk,
            "people": round(self.people[0], 2),
        }


def read_game(
    guesses: Iterable[str] = (),
    answer: str | None = None,
    *,
    share: str | None = None,
    language: str | Language | None = None,
    hard: bool | None = None,
    palette: str = "standard",
    words: Words | None = None,
    fold: bool = True,
    familiar: bool = True,
    past: Words = (),
) -> Played:
    """What the arguments of `review` describe."""
    if answer is not None and has_tiles(answer) and share is None:
        share = answer
        answer = None
    shared = [] if share is None else read_share(share, palette)
    header = Header() if share is None else read_header(share)
    check_palette(share or "", shared, palette)
    if shared and not is_solved(shared[-1][1]):
        check_whole(header, shared)
    elif shared and header.turns and (header.turns, header.won) != (len(shared), True):
        notify("The share text's score does not match its rows. This goes by the rows.")
    if "nonsurdle" in header.title and words is None:
        raise InputError(
            "This is a game of Nonsurdle.",
            in_code="Pass `words=nonsurdle.daily_puzzle(day).dictionary`.",
            option="words",
        )
    played = split_guesses(guesses) or [guess for guess, _ in shared if guess]
    if not played or (answer is None and share is None):
        raise InputError(
            "A review needs the guesses, and the answer or the share text.",
            in_code="For example: review(['slant', 'crony'], answer='crony').",
        )
    if shared and len(shared) != len(played):
        raise InputError(
            f"There are {len(played)} guesses but {len(shared)} rows of colours. Give every guess."
        )
    letters = normalise("".join(played) + (answer or "").strip())
    spoken = get_language(language or language_of(letters) or "en")
    length = len(spoken.spell(played[0]) if fold else normalise(played[0]))
    known = vocabulary(spoken, length, words=words, fold=fold).after(past)
    if answer is not None:
        answer = known.read(answer, "answer")
    rows = _rows([*map(known.read, played)], answer, [colours for _, colours in shared])
    hard = header.hard if hard is None else hard
    return Played(
        known, rows, answer, hard, familiar, bundled=words is None, allowed=header.allowed
    )


def split_guesses(guesses: Iterable[str]) -> list[str]:
    """As they were typed, since only the language can say what a capital I is."""
    if isinstance(guesses, str):
        return guesses.replace(",", " ").split()
    if isinstance(guesses, pd.DataFrame) or not isinstance(guesses, Iterable):
        return as_list(guesses, "guesses")
    return [checks.text("guesses", guess).strip() for guess in guesses]


def _rows(guesses: list[str], answer: str | None, shared: list[str]) -> list[Row]:
    colours = shared if answer is None else [feedback(guess, answer) for guess in guesses]
    if shared and colours != shared:
        raise InputError(f"The share text is not these guesses against {answer!r}. Check both.")
    rows = [read_row(*row) for row in zip(guesses, colours)]
    if any(map(is_solved, colours[:-1])):
        raise InputError("The game was won before the last guess. Leave out the later guesses.")
    return rows


def _luck(left: pd.DataFrame, guess: str, colours: str) -> tuple[int, float]:
    """How many words these colours leave, and how that compares with the others."""
    codes = feedback_table(*encode_both(list(left["word"]), [guess]))[:, 0]
    sizes = np.bincount(codes, minlength=3 ** len(guess))
    sizes[-1] = 0  # Winning leaves nothing to find.
    after = int(sizes[code_of(colours)])
    return after, 50 + 50 * float(left["chance"] @ np.sign(sizes[codes] - after))

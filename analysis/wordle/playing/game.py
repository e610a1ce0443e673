"""A game of Wordle against a secret answer."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.wordle.colours import GREEN, share_text
from analysis.wordle.playing.outcomes import Outcome, outcome
from analysis.wordle.rules import (
    TURNS,
    Row,
    check_length,
    feedback,
    fits,
    hard_mode_violation,
    read_word,
)
from analysis.wordle.vocabulary import Vocabulary
from analysis.words import Language, fair, shout, slurs
from analysis.words.spelling import with_final_form
from analysis.words.tables import code_rows

_PRACTICE_ANSWERS = 700
_NEVER_SET = 1e-5
"""Beside the likeliest word's weight: a guess that is not among a game's own answers has less."""


@dataclass
class Game:
    """One game of Wordle against a secret `answer`, in which `words` are the accepted guesses.

    `hard` turns on hard mode, and a `relaxed` game accepts any string of the right length. `title`
    starts the share text. `guesses` and `hints` hold the words played and the positions given away
    so far.
    """

    answer: str = field(repr=False)
    words: Collection[str] = field(repr=False)
    """The guesses that are accepted, unless the game is `relaxed`."""
    language: Language = field(repr=False)
    title: str = "Wordle"
    hard: bool = False
    relaxed: bool = False
    guesses: list[str] = field(default_factory=list)
    hints: list[int] = field(default_factory=list)
    """The positions, from 0, that hints have given away."""

    @property
    def rows(self) -> list[Row]:
        """Return the guesses so far, each as a pair of the word and its colours."""
        return [(guess, feedback(guess, self.answer)) for guess in self.guesses]

    @property
    def started(self) -> bool:
        """Return whether a guess has been made or a hint taken."""
        return bool(self.guesses or self.hints)

    @property
    def won(self) -> bool:
        """Return whether the answer has been guessed."""
        return self._outcome == "won"

    @property
    def over(self) -> bool:
        """Return whether the game is won or has no turns left."""
        return self._outcome != "unfinished"

    @property
    def _outcome(self) -> Outcome:
        return outcome([colours for _, colours in self.rows])

    def guess(self, word: str) -> str:
        """Play a word and return its colours. A refused word raises an error and costs no turn."""
        self._check_playing()
        word = read_word("guess", self.language.spell(checks.text("guess", word)))
        word = with_final_form(word, self.words)
        check_length(self.language.check(word), len(self.answer))
        if not self.relaxed and word not in self.words:
            raise InputError(f"{shout(word)} is not in the word list.")
        if self.hard and (reason := hard_mode_violation(word, self.rows)):
            raise InputError(f"Hard mode: {reason}")
        self.guesses.append(word)
        return feedback(word, self.answer)

    def hint(self) -> int:
        """Give away one more letter, but never the last, and return its position (from 0)."""
        self._check_playing()
        green = {at for _, row in self.rows for at, colour in enumerate(row) if colour == GREEN}
        unknown = [at for at in range(len(self.answer)) if at not in green | {*self.hints}]
        if len(unknown) < 2:
            raise InputError("There are no more hints: the last letter is yours to find.")
        self.hints.append(unknown[0])
        return unknown[0]

    def words_like(self, start: str) -> list[str]:
        """Return the accepted words that begin with `start`, in which . _ and ? are any letter.

        Slurs are left out.
        """
        start = self.language.spell(start).strip()
        pattern = re.compile("".join("." if x in "._?" else re.escape(x) for x in start))
        words = sorted(filter(pattern.match, self.words))
        return [word for word in words if word not in slurs() or word == start]

    def words_left(self) -> int:
        """Return how many of the accepted words fit the colours and the hints."""
        letters = code_rows(list(self.words))
        hinted = code_rows([self.answer])[:, self.hints]
        has_the_hints = (letters[:, self.hints] == hinted).all(axis=1)
        return int((fits(letters, self.rows) & has_the_hints).sum())

    def share(self, palette: str = "standard") -> str:
        """Return the game's share text, with its tiles in the colours of `palette`."""
        score = f"{len(self.guesses) if self.won else 'X'}/{TURNS}{'*' if self.hard else ''}"
        unlisted = any(guess not in self.words for guess in self.guesses)
        help_taken = " (relaxed)" * unlisted + " 💡" * len(self.hints)
        return share_text(f"{self.title} {score}{help_taken}", [c for _, c in self.rows], palette)

    def _check_playing(self) -> None:
        if self.over:
            raise InputError("The game is over. Start another.")


def practice_answers(known: Vocabulary) -> list[str]:
    """Return a language's likeliest familiar words, or all the answers of a person's own list."""
    table = known.table
    is_likely = table["weight"] > _NEVER_SET * table["weight"].max()
    if known.is_own:
        return list(table["word"][table["probe"] & is_likely])
    usual = table[table["familiar"] & is_likely]
    likeliest = usual["word"][usual["weight"] >= usual["weight"].head(_PRACTICE_ANSWERS).min()]
    return fair(likeliest.tolist(), known.language)


def practice_game(known: Vocabulary, seed: int | None = None) -> Game:
    """Return a new `Game` of ordinary Wordle, with one of the likeliest words as its answer.

    `known` is what `vocabulary` returns. The same `seed` gives the same answer.
    """
    answers = practice_answers(known)
    if not answers:
        raise InputError("The list has no word that can be an answer. Use another list.")
    answer = checks.dice(seed).choice(answers)
    return Game(answer, known.accepted, known.language, "Wordle practice")

"""Ordinary Wordle as practice: its games, how they are saved, and looking back on one."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from analysis.plumbing.errors import InputError
from analysis.wordle.playing.game import Game, practice_game
from analysis.wordle.playing.journal_file import PRACTICE, Record, record
from analysis.wordle.playing.lexicon import Lexicon
from analysis.wordle.playing.review import Played
from analysis.wordle.vocabulary import Vocabulary
from analysis.words import shout


@dataclass(frozen=True)
class Practice:
    """Games on a language's words, or on a list of one's own."""

    lexicon: Lexicon

    @property
    def known(self) -> Vocabulary:
        return self.lexicon.vocabulary(self.lexicon.length_for())

    def new_game(self, seed: int | None) -> Game:
        return practice_game(self.known, seed)

    def as_played(self, game: Game) -> Played:
        bundled = self.lexicon.words is None
        return Played(self.known, game.rows, game.answer, game.hard, bundled=bundled)

    def to_record(self, game: Game) -> Record:
        return record(game.rows, game.answer, date.today(), self.lexicon.code, game.hard, PRACTICE)


def guess_unless_repeated(game: Game, word: str) -> None:
    """Play a typed guess. A slip of the hand, such as a word played before, costs no turn."""
    spelt = game.language.spell(word).strip()
    if not spelt:
        raise InputError("Type a guess first.")
    if spelt in game.guesses:
        raise InputError(f"You have played {shout(spelt)} already. That costs no turn.")
    game.guess(word)


def written(game: Game) -> dict[str, object]:
    """Give a game's answer and progress in JSON's types."""
    return {
        "answer": game.answer,
        "guesses": list(game.guesses),
        "hints": list(game.hints),
        "hard": game.hard,
        "relaxed": game.relaxed,
    }


def restored(game: Game, saved: dict[str, Any]) -> Game:
    """Put what `written` gave into a new game. Its answer stays playable if a list has lost it."""
    if saved["answer"] not in game.words:
        game.words = {*game.words, saved["answer"]}
    game.answer = saved["answer"]
    game.guesses = list(saved["guesses"])
    game.hints = list(saved["hints"])
    game.hard = saved["hard"]
    game.relaxed = saved["relaxed"]
    return game

"""A position in a game: what a policy is shown."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from analysis.hangman.rules import (
    BLANK,
    LIVES,
    MAX_LIVES,
    SHOWN,
    frequency_order,
    letters_of,
    playable,
)
from analysis.hangman.solvers import ngram
from analysis.hangman.solvers.crib import Crib, make_crib
from analysis.hangman.solvers.kernels.contexts import LetterModel
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.plumbing.trees import refusal, some_of
from analysis.words import Words, alphabet_of, distinct, normalise, tiles
from analysis.words.tables import letters_in


@dataclass
class Knowledge:
    """The guesser's words, and what is learnt from them when a policy first asks."""

    words: list[str]
    alphabet: str
    length_known: bool = True
    unknown: frozenset[str] = frozenset()
    """The secrets that are not among the words."""

    @cached_property
    def order(self) -> str:
        return frequency_order([*map(letters_of, self.words)], self.alphabet)

    @cached_property
    def crib(self) -> Crib:
        return make_crib(self.words)

    @cached_property
    def model(self) -> LetterModel:
        return ngram.fit(self.words, self.alphabet)


@dataclass(repr=False, eq=False, slots=True)
class State:
    """A position in a game of hangman, as a policy sees it. Make the first one with `start`.

    It has the letters `guessed`, the `lives` left, and whether the word is `solved`.
    """

    known: Knowledge
    _words: list[str]
    """The known words and the secrets that fit."""
    _secrets: frozenset[str] | None
    """The words in play, if that is not all of them."""
    guessed: str
    lives: int
    """Play goes on at 0, so that all of a word's misses are counted."""
    solved: bool = False

    def __repr__(self) -> str:
        return (
            f"State(board={self.board!r}, guessed={self.guessed!r}, lives={self.lives}, "
            f"candidates={some_of(self.candidates)})"
        )

    @property
    def candidates(self) -> list[str]:
        """Return the known words that fit the board, in the order in which they were given."""
        unknown = self.known.unknown
        return [word for word in self._words if word not in unknown] if unknown else self._words[:]

    @property
    def board(self) -> str:
        """Return the board. If the guesser is not told the length, it ends at the last hit."""
        cells = "".join(
            [letter if letter in self.guessed + SHOWN else BLANK for letter in self._words[0]]
        )
        return cells if self.known.length_known else cells.rstrip(BLANK)

    @property
    def letters(self) -> list[str]:
        """Return the letters that are not yet guessed, in alphabetical order."""
        return [letter for letter in self.known.alphabet if letter not in self.guessed]

    def split(self, letter: str) -> dict[str, "State"]:
        """Return a dict from each board that this `letter` can give to the state after it."""
        known = State(self.known, self.candidates, None, self.guessed, self.lives)
        return {state.board: state for state in known.after(letter)} if known._words else {}

    def after(self, move: str) -> list["State"]:
        """Return the states that follow a policy's `move`, for every possible secret."""
        known, words, secrets, letter = self.known, self._words, self._secrets, move
        if type(move) is not str or len(move) != 1 or move not in known.alphabet:
            letter = normalise(move) if isinstance(move, str) else ""
            if len(letter) != 1 or letter not in known.alphabet:
                raise refusal(self, move, f"One letter of {known.alphabet!r:.80} is needed.")
        if letter in self.guessed:
            raise refusal(self, move, "It was guessed already, and makes no progress.")
        guessed, lives, fewer = self.guessed + letter, self.lives, max(0, self.lives - 1)
        if len(words) == 1:  # Most positions are like this, so it is worth a shortcut.
            left, whole = (
                lives if letter in words[0] else fewer,
                not words[0].strip(guessed + SHOWN),
            )
            return [State(known, words, secrets, guessed, left, whole)]
        groups = defaultdict(list)
        for word in words:
            gaps = word.split(letter)[:-1]
            groups[not word.strip(guessed + SHOWN), *map(len, gaps)].append(word)
        return [
            State(known, group, secrets, guessed, lives if gaps else fewer, bool(whole))
            for (whole, *gaps), group in groups.items()
            if secrets is None or not secrets.isdisjoint(group)
        ]


def start(words: Words, length: int, *, lives: int = LIVES) -> State:
    """Return the `State` at the start of a game for a word of this `length`.

    >>> start(["bat", "cat", "dog"], 3).split("a")["_a_"]
    State(board='_a_', guessed='a', lives=6, candidates=['bat', 'cat'])
    """
    listed = distinct(map(tiles, playable(words)))
    length = checks.whole_number("length", length, 1)
    lives = checks.whole_number("lives", lives, 1, MAX_LIVES)
    if not (group := [word for word in listed if len(letters_of(word)) == len(word) == length]):
        raise InputError(f"`words` has no word of length {length}. Choose another `length`.")
    return State(
        Knowledge(listed, alphabet_of(letters_of(letters_in(listed)))), group, None, "", lives
    )

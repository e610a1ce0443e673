"""A game of hangman against a secret answer."""

from collections import defaultdict
from dataclasses import dataclass, field

from analysis.hangman.rules import LIVES, MAX_LIVES, SHOWN, letters_of, reveal
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.words import Words, as_list, normalise, tiles
from analysis.words.spelling import check_tiles, describe


@dataclass
class Game:
    """One game of hangman against a secret `answer`, with the letters `guessed` so far.

    The host may change the answer to any word in `cheat_with` that fits the board.
    """

    answer: str = field(repr=False)
    lives: int = LIVES
    guessed: str = ""
    cheat_with: Words = field(default=(), repr=False)
    """Words that the host may swap the answer for, as long as they fit the board."""

    def __post_init__(self) -> None:
        self.answer = normalise(checks.text("answer", self.answer))
        check_tiles([self.answer])
        self.lives = checks.whole_number("lives", self.lives, 1, MAX_LIVES)
        self._others = as_list(self.cheat_with, "cheat_with")

    @property
    def board(self) -> str:
        """Return the answer with an underscore for each letter that has not been guessed."""
        return reveal(self.answer, self.guessed)

    @property
    def wrong(self) -> str:
        """Return the guessed letters that are not in the answer."""
        return "".join(letter for letter in self.guessed if letter not in tiles(self.answer))

    @property
    def won(self) -> bool:
        """Return whether every letter of the answer has been guessed."""
        return set(letters_of(self.answer)) <= set(self.guessed)

    @property
    def over(self) -> bool:
        """Return whether the game is won or the lives are gone."""
        return self.won or len(self.wrong) >= self.lives

    def guess(self, letter: str) -> bool:
        """Guess a `letter`, and return whether it is in the word. Repeating one costs nothing."""
        letter = tiles(normalise(checks.text("letter", letter)).strip())
        if len(letter) != 1:
            raise InputError(f"Guess one letter at a time, not {letter!r:.40}.")
        in_a_word = any(letter in word for word in [self.answer, *self._others, SHOWN])
        if not letter.isalpha() and not in_a_word:
            raise InputError(f"{describe(letter)} is not a letter. That costs nothing.")
        if self.over:
            raise InputError("The game is over. Start another.")
        if letter not in self.guessed + SHOWN:
            self._dodge(letter)
            self.guessed += letter
        return letter in tiles(self.answer)

    def _dodge(self, letter: str) -> None:
        """Keep the most words open, unless a miss ends the game. A tie goes to the miss."""
        board, groups = self.board, defaultdict(list)
        for word in dict.fromkeys([self.answer, *self._others]):
            if reveal(word, self.guessed) == board:
                groups[reveal(word, self.guessed + letter)].append(word)
        fatal = len(self.wrong) + 1 == self.lives
        shown = max(groups, key=lambda b: (fatal and b == board, len(groups[b]), b == board))
        self._others = groups[shown]
        self.answer = self._others[0]

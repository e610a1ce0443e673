"""A strategy that fits on one page."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from analysis.hangman.rules import BLANK, LIVES, frequency_order, letters_of, playable
from analysis.plumbing import checks
from analysis.plumbing.compiled import Array
from analysis.words import Words, alphabet_of, distinct, shout
from analysis.words.tables import by_length, letters_in

END = ""
LONGEST = 15
"""Words of this length and more share one line."""


@dataclass(frozen=True)
class Crib:
    """A hangman strategy that fits on one page. Make one with `make_crib`, and print it."""

    openers: dict[int, str]
    """For each length, the letters to try until the first hit."""
    before: dict[str, str]
    """For each letter, and for the END of a word, the letters that most often come before it."""
    order: str
    """The letters to try when a line runs out."""

    def next_letter(self, board: str, guessed: str) -> str:
        """Return the letter to try on this `board`, given the letters already `guessed`.

        After the first hit, the crib fills the word in from its end.
        """
        board = letters_of(board)
        if set(board) == {BLANK}:
            line = self.openers.get(min(len(board), LONGEST), "")
        else:
            line = self.before.get(board.rpartition(BLANK)[2][:1], "")
        return next((letter for letter in line + self.order if letter not in guessed), "")

    def __str__(self) -> str:
        def columns(lines: dict[str, str], across: int) -> list[str]:
            width = max(map(len, lines.values()))
            cells = [f"{key:>5}  {shout(letters):<{width}}" for key, letters in lines.items()]
            rows = -(-len(cells) // across)
            return [" ".join(cells[row::rows]).rstrip() for row in range(rows)]

        openers = {f"{n}{'+' * (n == LONGEST)}": letters for n, letters in self.openers.items()}
        before = {f"_{shout(key)}" if key else "_": letters for key, letters in self.before.items()}
        return "\n".join(
            [
                "Until the first hit, go by the word's length:",
                *columns(openers, 5),
                "Then find the last blank and the letter after it, if any, and try:",
                *columns(before, 4),
                f"When a line runs out: {shout(self.order)}",
            ]
        )


def make_crib(words: Words, *, letters: int = 10) -> Crib:
    """Return a `Crib` for a list of words, with up to `letters` letters on each of its lines.

    Until the first hit, it guesses as the greedy strategy does.
    """
    letters = checks.whole_number("letters", letters, 0)
    listed = distinct(map(letters_of, playable(words)))
    alphabet = alphabet_of(letters_in(listed))
    order, lines = frequency_order(listed, alphabet), dict[int, list[str]]()
    for length, group in by_length(listed).items():
        lines.setdefault(min(length, LONGEST), []).extend(group)
    openers = dict.fromkeys(lines, "")
    for length, left in lines.items():
        while left and len(openers[length]) < LIVES:
            openers[length] += (letter := frequency_order(left, alphabet)[0])
            left = [word for word in left if letter not in word]
    pairs = Counter(pairwise("\0".join(listed) + "\0"))

    def line(after: str) -> str:
        seen = [letter for letter in order if letter != after and pairs[letter, after]]
        return "".join(sorted(seen, key=lambda letter: -pairs[letter, after])[:letters])

    return Crib(openers, {key: line(key or "\0") for key in (END, *alphabet)}, order)


def play_crib(crib: Crib, spellings: Array, alphabet: str, moves: Array, stop: Array) -> None:
    """Fill in `moves` for words of one length, as `Crib.next_letter` would."""
    lines = [crib.before.get(key, "") for key in (*alphabet, END)]
    lines.append(crib.openers.get(min(spellings.shape[1], LONGEST), ""))
    places = ({x: -at for at, x in enumerate(reversed(line + crib.order))} for line in lines)
    ranks = np.array([[place.get(x, 1) for x in alphabet] for place in places], np.int16)
    rows = np.arange(len(spellings))
    following = np.column_stack([spellings[:, 1:], np.full(len(rows), len(alphabet))])
    tried, blank = np.zeros(moves.shape, bool), np.ones(spellings.shape, bool)
    for step in range(len(alphabet)):
        if stop[0] or not blank.any():
            break
        last_blank = spellings.shape[1] - 1 - blank[:, ::-1].argmax(axis=1)
        line = np.where(blank.all(axis=1), -1, following[rows, last_blank])
        moves[:, step] = np.where(tried, ranks.max() + 1, ranks[line]).argmin(axis=1)
        tried[rows, moves[:, step]] = True
        blank &= spellings != moves[:, step, None]

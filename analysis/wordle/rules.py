"""The rules of Wordle: feedback, which words it leaves, and hard mode."""

from collections import Counter
from collections.abc import Callable, Iterable

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError, argument_error
from analysis.wordle.colours import GREEN, GREY, YELLOW, read_colours
from analysis.words import Words, normalise, shout, tiles
from analysis.words.spelling import check_tiles, counted
from analysis.words.tables import code_points, frame_and_list, lengths_of

Row = tuple[str, str]
"""A guess and its colours."""

History = Iterable[Row]

TURNS = 6
MAX_LENGTH = 10
"""The longest word that the solvers take: 3¹⁰ patterns still fit in two bytes."""


def feedback(guess: str, answer: str) -> str:
    """Return the colours of a guess: G for green, Y for yellow and - for grey.

    Each letter of the answer colours at most one tile, and greens come first.

    >>> feedback("sease", "essay"), feedback("geese", "those")
    ('YYYY-', '---GG')
    """
    guess, answer = tiles(read_word("guess", guess)), tiles(read_word("answer", answer))
    if len(guess) != len(answer):
        raise InputError(
            f"{checks.shown(guess)} has {len(guess)} letters, but the answer has {len(answer)}."
        )
    unmatched = [wanted for letter, wanted in zip(guess, answer) if letter != wanted]
    colours = ""
    for letter, wanted in zip(guess, answer):
        if letter == wanted:
            colours += GREEN
        elif letter in unmatched:
            colours += YELLOW
            unmatched.remove(letter)
        else:
            colours += GREY
    return colours


def keep_feedback(data: Words, guess: str, colours: str) -> pd.DataFrame:
    """Return the rows whose word, as the answer, would give this guess these colours.

    >>> keep_feedback(["essay", "sease", "asset"], "sease", "YYYY-").word.tolist()
    ['essay', 'asset']
    """
    guess, colours = read_row(guess, colours)
    frame, words = frame_and_list(data)
    keep: NDArray[np.bool_] = lengths_of(words) == len(guess)
    letters = code_points(tiles("".join(word for word in words if len(word) == len(guess))))
    keep[keep] = fits(letters.reshape(-1, len(guess)), [(guess, colours)])
    return frame[keep]


def fits(letters: NDArray[np.uint32], rows: list[Row]) -> NDArray[np.bool_]:
    """`feedback(guess, word) == colours` for every row, over words held as code points."""
    rows = as_tiles(rows)
    keep = np.full(len(letters), all(map(is_possible, rows)))
    for guess, colours in rows:
        for at, (letter, colour) in enumerate(zip(guess, colours)):
            keep &= (letters[:, at] == ord(letter)) == (colour == GREEN)
        least, greyed = revealed((guess, colours)), greys((guess, colours))
        for letter in set(guess):
            count = (letters[keep] == ord(letter)).sum(axis=1)
            keep[keep] = count == least[letter] if letter in greyed else count >= least[letter]
    return keep


def hard_mode_violation(guess: str, history: History) -> str | None:
    """Return a sentence on why hard mode refuses this guess, or None if it is allowed.

    In hard mode, greens must stay in place and revealed letters must be used again.

    >>> hard_mode_violation("candy", [("cecum", "G-Y--")])
    'The guess must contain C twice.'
    """
    guess = tiles(read_word("guess", guess))
    rows = as_tiles(read_history(history, len(guess)))
    for earlier, colours in rows:
        for at, colour in enumerate(colours):
            if colour == GREEN and guess[at] != earlier[at]:
                return f"Letter {at + 1} must be {shout(earlier[at])}."
    for row in rows:
        for letter, count in revealed(row).items():
            if guess.count(letter) < count:
                times = {1: "", 2: " twice"}.get(count, f" {count} times")
                return f"The guess must contain {shout(letter)}{times}."
    return None


def hard_mode_allows(letters: NDArray[np.uint32], rows: list[Row]) -> NDArray[np.bool_]:
    """`hard_mode_violation(word, rows) is None`, over words held as code points."""
    keep = np.ones(len(letters), bool)
    for guess, colours in as_tiles(rows):
        for at, colour in enumerate(colours):
            if colour == GREEN:
                keep &= letters[:, at] == ord(guess[at])
        for letter, count in revealed((guess, colours)).items():
            keep[keep] = (letters[keep] == ord(letter)).sum(axis=1) >= count
    return keep


def as_tiles(rows: list[Row]) -> list[Row]:
    return [(tiles(guess), colours) for guess, colours in rows]


def revealed(row: Row) -> Counter[str]:
    """How many of each letter the answer has at least."""
    return Counter(letter for letter, colour in zip(*row) if colour != GREY)


def greys(row: Row) -> set[str]:
    """The letters of which the answer has no more than were revealed."""
    return {letter for letter, colour in zip(*row) if colour == GREY}


def is_possible(row: Row) -> bool:
    """Yellows go from left to right, so a letter is never grey and then yellow."""
    pairs = list(zip(*row))
    return not any(
        colour == YELLOW and (letter, GREY) in pairs[:at]
        for at, (letter, colour) in enumerate(pairs)
    )


def is_solved(colours: str) -> bool:
    return set(colours) == {GREEN}


def read_word(name: str, word: object) -> str:
    clean = normalise(checks.text(name, word)).strip()
    if not clean:
        raise argument_error(name, "is empty: a word is needed.")
    if not clean.isalpha():
        check_tiles([clean])
    return clean


def read_row(guess: str, colours: str, palette: str = "standard") -> Row:
    guess, colours = read_word("guess", guess), read_colours(colours, palette)
    if len(guess) != len(colours):
        raise InputError(
            f"{shout(guess)} has {len(guess)} letters but {len(colours)} colours. "
            "Give one colour for each letter."
        )
    return guess, colours


def read_history(
    history: History, length: int | None = None, spell: Callable[[str], str] = str
) -> list[Row]:
    """The rows, normalised. All have `length` letters, or else as many as the first."""
    rows = []
    for row in history if isinstance(history, Iterable) else [history]:
        if not isinstance(row, tuple | list) or len(row) != 2:
            raise InputError(
                f"`history` must be a list of pairs like ('crane', 'GY--G'); it has {row!r:.40}."
            )
        rows.append(read_row(spell(checks.text("guess", row[0])), row[1]))
        length = length or len(rows[0][0])
        check_length(rows[-1][0], length)
    return rows


def check_length(word: str, length: int) -> str:
    if len(word) != length:
        letters = counted(len(word), "letter")
        raise InputError(f"{shout(word[:40])} has {letters}, but {length} are needed.")
    return word

"""The rules of hangman: a hit reveals every position of the letter, and a miss costs a life."""

import re
from collections.abc import Collection
from itertools import compress

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from analysis.letters import letter_freqs
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError, argument_error
from analysis.plumbing.notices import notify
from analysis.words import Words, alphabet_of, distinct, normalise, shout, tiles
from analysis.words.languages import language_for
from analysis.words.spelling import MAX_WORD_LENGTH, check_tiles
from analysis.words.tables import code_points, count_column, frame_and_list, lengths_of, merged

LIVES = 6
MAX_LIVES = 100
BLANK = "_"
SHOWN = " -'"
"""What a board shows from the start."""
STRATEGIES = ("alphabetical", "frequency", "crib", "ngram", "greedy", "search", "optimal")


def reveal(word: str, guessed: Collection[str]) -> str:
    """Return the board that a word shows after the letters in `guessed`.

    >>> reveal("grudge", "gde")
    'g__dge'
    """
    shown = tiles(normalise("".join(guessed))) + SHOWN
    return "".join(letter if tiles(letter) in shown else BLANK for letter in normalise(word))


def letters_of(word: str) -> str:
    """What has to be guessed."""
    word = tiles(word)
    for mark in SHOWN:
        word = word.replace(mark, "")
    return word


def playable(words: Words, name: str = "words") -> list[str]:
    """The different words that have something to guess."""
    listed = distinct(words, name)
    check_tiles(listed)
    return listed if is_plain(listed) else distinct(filter(letters_of, listed), name)


def is_plain(words: list[str]) -> bool:
    joined = "".join(words)
    return letters_of(joined) == joined


def marked(words: list[str]) -> list[str]:
    """Return the words that have a space or a hyphen, which decide how a typed board is read."""
    joined = "".join(words)
    return [x for x in words if " " in x or "-" in x] if " " in joined or "-" in joined else []


def read_board(board: str, wrong: str = "", marked: Collection[str] = ()) -> tuple[str, str]:
    """Return a typed board with `_` for every blank, and the different wrong letters.

    `marked` has the list's words with a space or a hyphen. If none has a hyphen, a dash is a blank.

    >>> read_board("? . _ D G _", "a, a, o")
    ('___dg_', 'ao')
    """
    cells = normalise(checks.text("board", board)).replace("…", "...").replace("’", "'").strip()
    cells = re.sub("[.?]", BLANK, re.sub("[–—]", "-", cells))
    if not any("-" in word for word in marked):
        cells = _with_dashes_as_blanks(cells)
    cells = _with_one_space_between_words(cells, marked)
    missed = tiles(re.sub(r"[\s,;]", "", normalise(checks.text("wrong", wrong))))
    if not 0 < len(cells) <= MAX_WORD_LENGTH:
        raise argument_error(
            "board",
            f"must have from 1 to {MAX_WORD_LENGTH} letters and blanks, like '___dg_'; "
            f"it has {len(cells)}.",
        )
    if blank := next((char for char in missed if char in "_.?"), None):
        raise argument_error(
            "wrong",
            f"takes letters, not the blank {blank!r}. Remove it.",
            "The box of wrong letters",
        )
    if both := next((letter for letter in missed if letter in tiles(cells)), None):
        raise InputError(
            f"{shout(both)} is on the board and among the wrong letters. Remove it from one."
        )
    return cells, "".join(dict.fromkeys(missed))


def _with_dashes_as_blanks(cells: str) -> str:
    """Say so if they could have been meant as hyphens, which never end a word or come in twos."""
    packed = "".join(cells.split())
    if "-" in packed and all(packed.split("-")):
        notify("Each dash was read as a blank, since no word of this list has a hyphen.")
    return cells.replace("-", BLANK)


def _with_one_space_between_words(cells: str, phrases: Collection[str]) -> str:
    """A board whose blanks each stand alone is spaced out, and has two spaces between words.

    >>> [_with_one_space_between_words(x, []) for x in ("st _ a _ e", "_  c _ t", "__t __g")]
    ['st_a_e', '_ c_t', '__t __g']
    """
    parts = cells.split()
    as_words = " ".join(parts)
    is_letter_by_letter = all(len(part) == 1 for part in parts)
    blanks_stand_alone = {part for part in parts if BLANK in part} == {BLANK}
    fitting_phrases = (phrase for phrase in phrases if reveal(phrase, as_words) == as_words)
    if is_letter_by_letter or (blanks_stand_alone and not any(fitting_phrases)):
        return " ".join("".join(word.split()) for word in re.split(r"\s{2,}", cells))
    return as_words


def keep_board(data: Words, board: str, wrong: str = "") -> pd.DataFrame:
    """Return the rows whose word fits a hangman `board` such as "_a__e".

    The word has none of the `wrong` letters, and no blank hides a letter that is showing.

    >>> keep_board(["bridge", "smudge", "grudge", "dredge"], "___dg_").word.tolist()
    ['bridge', 'smudge']
    """
    frame, words = frame_and_list(data)
    board, wrong = read_board(board, wrong, marked(words))
    _check_marks(board, words)
    keep: NDArray[np.bool_] = lengths_of(words) == len(board)
    letters = code_points(tiles("".join(compress(words, keep.tolist()))))
    keep[keep] = fits(letters.reshape(-1, len(board)), board, wrong)
    return merged(frame[keep], [count_column(frame)])


def _check_marks(board: str, words: list[str]) -> None:
    """Refuse a character that is neither a letter nor in any word, since nothing could fit it."""
    for mark in board.replace(BLANK, ""):
        if words and not mark.isalpha() and not any(mark in tiles(word) for word in words):
            if mark == " ":
                raise InputError("The board has a space, and no listed word has. Give one word.")
            language_for(words).check(mark)


def fits(letters: NDArray[np.uint32], board: str, wrong: str) -> NDArray[np.bool_]:
    """Whether `reveal` would give this board, over words held as code points."""
    cells = code_points(tiles(board))
    blank, guessed = cells == ord(BLANK), tiles(board).replace(BLANK, "") + wrong + SHOWN
    keep: NDArray[np.bool_] = (letters[:, ~blank] == cells[~blank]).all(axis=1)
    keep[keep] = ~np.isin(letters[keep][:, blank], code_points(guessed)).any(axis=1)
    return keep


def letter_chances(data: Words, board: str, wrong: str = "") -> pd.DataFrame:
    """Return `letter_freqs` of the words that fit the `board`, for the letters not yet guessed.

    `wrong` has the letters that missed. The greedy guesser takes the first row.
    """
    counts = letter_freqs([*map(tiles, keep_board(data, board, wrong)["word"].tolist())])
    shown = {*tiles(normalise(board)), *SHOWN} - {BLANK}
    place = {letter: at for at, letter in enumerate(alphabet_of(counts["let"]))}
    counts = counts[~counts["let"].isin(shown)].sort_values("let", key=lambda lets: lets.map(place))
    return counts.sort_values("n", ascending=False, kind="stable", ignore_index=True)


def frequency_order(words: list[str], alphabet: str) -> str:
    """The alphabet, by how many words contain each letter; ties keep their order."""
    counts = letter_freqs(words).set_index("let")["n"].to_dict()
    return "".join(sorted(alphabet, key=lambda letter: -counts.get(letter, 0)))

"""What rows of colours say about the answer: as letter states, as filters, or as a clash."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import pandas as pd

from analysis.wordle.colours import GREEN, GREY, YELLOW
from analysis.wordle.rules import (
    History,
    Row,
    as_tiles,
    greys,
    is_possible,
    keep_feedback,
    read_history,
    revealed,
)
from analysis.words import Words, as_frame, shout, tiles
from analysis.words.spelling import FINAL_FORMS


@dataclass(frozen=True)
class Clues:
    placed: list[set[str]]
    """For each position, the letters seen green there."""
    barred: list[set[str]]
    """For each position, the letters seen there in another colour."""
    least: Counter[str]
    most: dict[str, int]


def clues(rows: list[Row], length: int) -> Clues:
    known = Clues([set() for _ in range(length)], [set() for _ in range(length)], Counter(), {})
    for row in as_tiles(rows):
        for at, (letter, colour) in enumerate(zip(*row)):
            (known.placed if colour == GREEN else known.barred)[at].add(letter)
        shown = revealed(row)
        known.least.update(shown - known.least)
        for letter in sorted(greys(row)):
            known.most[letter] = min(shown[letter], known.most.get(letter, length))
    return known


def letter_states(rows: list[Row]) -> dict[str, str]:
    """The best colour seen for each letter, as a game's keyboard shows it."""
    seen = [tile for row in as_tiles(rows) for tile in zip(*row)]
    return dict(sorted(seen, key=lambda tile: (GREY, YELLOW, GREEN).index(tile[1])))


def likely_colours(guess: str, rows: list[Row]) -> str:
    """The dullest colours that a new guess can have, given the earlier rows.

    >>> likely_colours("caper", [("crane", "GY---")])
    'G---Y'
    """
    known, guess = clues(rows, len(guess)), tiles(guess)
    colours = [GREEN if letter in placed else GREY for letter, placed in zip(guess, known.placed)]
    for at, letter in enumerate(guess):
        if (
            colours[at] == GREY
            and revealed((guess, "".join(colours)))[letter] < known.least[letter]
        ):
            colours[at] = YELLOW
    return "".join(colours)


def narrowing(words: Words, history: History) -> pd.DataFrame:
    """Return a table of how many words are left `before` and `after` each row of the history."""
    turns, left = [], as_frame(words, "words")
    for turn, row in enumerate(read_history(history), 1):
        before, left = len(left), keep_feedback(left, *row)
        turns.append((turn, *row, before, len(left)))
    return pd.DataFrame(turns, columns=["turn", "guess", "colours", "before", "after"])


def pipe_code(history: History, start: str = "words") -> str:
    """Return Python code that applies the history's rows as a pipeline of filters.

    It is exact for repeated letters too. `start` is the expression that the pipeline starts from.

    >>> print(pipe_code([("geese", "-Y--G")]))
    (words
     .pipe(keep_letters, 'e')
     .pipe(ditch_letters, 'gs')
     .pipe(keep_pattern, '^.[^e][^e].e$')
     .pipe(keep_pattern, 'e.*e')
     .pipe(ditch_pattern, 'e.*e.*e'))
    """
    rows = read_history(history)
    if not rows:
        return start
    if contradiction(rows):
        return f"{start}.head(0)"
    if any(
        letter in {*FINAL_FORMS.values(), "'"} for guess, _ in as_tiles(rows) for letter in guess
    ):
        # To the four verbs, a final form is another letter, and so is another apostrophe.
        return (
            f"({start}"
            + "".join(f"\n .pipe(wordle.keep_feedback, {g!r}, {c!r})" for g, c in rows)
            + ")"
        )
    known = clues(rows, len(rows[0][0]))
    absent = {letter for letter, most in known.most.items() if not most}

    def spelt(letters: set[str]) -> str:
        return re.escape("".join(sorted(letters)))

    def repeated(letter: str, times: int) -> str:
        return ".*".join([re.escape(letter)] * times)

    pattern = "".join(
        spelt(placed) or (f"[^{spelt(barred - absent)}]" if barred - absent else ".")
        for placed, barred in zip(known.placed, known.barred)
    )
    steps = [
        ("keep_letters", "".join(sorted(known.least))),
        ("ditch_letters", "".join(sorted(absent))),
        ("keep_pattern", f"^{pattern}$" if pattern.strip(".") else ""),
        *(("keep_pattern", repeated(x, least)) for x, least in known.least.items() if least > 1),
        *(("ditch_pattern", repeated(x, most + 1)) for x, most in known.most.items() if most),
    ]
    return (
        f"({start}" + "".join(f"\n .pipe({verb}, {text!r})" for verb, text in steps if text) + ")"
    )


def contradiction(rows: list[Row]) -> str | None:
    """Why no string of letters could give these rows, if one of the plain reasons holds."""
    if not rows:
        return None
    if not all(map(is_possible, as_tiles(rows))):
        return "a repeated letter is marked absent before it is marked misplaced"
    known = clues(rows, length := len(rows[0][0]))
    for letter, most in known.most.items():
        if known.least[letter] > most:
            return (
                f"{shout(letter)} is marked both present and absent"
                if not most
                else (f"they disagree on how often {shout(letter)} appears")
            )
    for at, (placed, barred) in enumerate(zip(known.placed, known.barred), 1):
        if len(placed) > 1:
            return f"letter {at} is both {' and '.join(map(shout, sorted(placed)))}"
        if placed & barred:
            return f"letter {at} both is and is not {shout(min(placed))}"
    for letter, least in known.least.items():
        room = sum(
            placed <= {letter} and letter not in barred
            for placed, barred in zip(known.placed, known.barred)
        )
        if room < least:
            return f"no place is left for {shout(letter)}"
    return f"they need more than {length} letters" if known.least.total() > length else None


def explain_dead_end(rows: list[Row], leaves_words: Callable[[list[Row]], bool]) -> str:
    """A message for rows that leave no word, naming as few of them as are to blame."""
    impossible = contradiction(rows)
    blamed = dict(enumerate(rows, 1))
    for number in reversed(range(1, len(rows) + 1)):
        others = [row for other, row in blamed.items() if other != number]
        if contradiction(others) if impossible else not leaves_words(others):
            del blamed[number]
    if not blamed:
        return "No word is left in the list. Bring back a word that was struck out."
    *first, last = (f"{number} ({shout(guess)})" for number, (guess, _) in blamed.items())
    named = f"ows {', '.join(first)} and {last}" if first else f"ow {last}"
    if impossible:
        verb = "clash" if first else "is impossible"
        return f"R{named} {verb}: {contradiction(list(blamed.values()))}. Check the colours."
    return (
        f"No word in the list fits r{named}. The answer may be missing from the list, or a colour "
        "may be wrong."
    )

"""One moment of a game, and what may be said of it. It never changes, so threads can share it."""

from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from analysis.plumbing.errors import InputError
from analysis.wordle.clues import letter_states
from analysis.wordle.playing.grid import Grid
from analysis.wordle.playing.hints import HINTS, Hint, Rating, likeliest_fact, rate
from analysis.wordle.playing.patterns import likely_spellings
from analysis.wordle.playing.review import Played
from analysis.wordle.rules import Row, hard_mode_violation
from analysis.wordle.solvers.advice import advise
from analysis.wordle.solvers.boards import advise_boards
from analysis.wordle.solvers.estimate import COLUMNS
from analysis.wordle.vocabulary import Vocabulary
from analysis.words import shout
from analysis.words.spelling import counted


@dataclass(frozen=True)
class Position:
    known: Vocabulary
    grid: Grid
    hard: bool
    familiar: bool
    hints: str
    bundled: bool

    @cached_property
    def histories(self) -> list[list[Row]]:
        fold = self.known.language.fold
        return [
            [(fold(guess), colours) for guess, colours in self.grid.history(board)]
            for board in range(self.grid.boards)
        ]

    @cached_property
    def left(self) -> list[pd.DataFrame]:
        """Each board's candidates."""
        return [self.known.left_by(rows, self.grid.struck) for rows in self.histories]

    @property
    def first_open(self) -> int:
        return min(self.grid.open_boards, default=0)

    @property
    def nearest(self) -> int:
        """The open board with the fewest words left."""
        return min(self.grid.open_boards, key=lambda board: len(self.left[board]), default=0)

    @property
    def struck(self) -> list[str]:
        return list(dict.fromkeys(map(self.known.language.fold, self.grid.struck)))

    @cached_property
    def struck_that_fit(self) -> list[str]:
        """The struck words that would be left on a board which has no others."""
        board = self.nearest
        if not self.grid.struck or not self.grid.open_boards or len(self.left[board]):
            return []
        return list(self.known.left_by(self.histories[board])["word"])

    @property
    def ending(self) -> str:
        grid = self.grid
        if grid.outcome == "won":
            return f"Solved in {counted(grid.played, 'turn')}."
        if grid.outcome == "unfinished":
            return ""
        late = "" if grid.open_boards else f" It took {grid.played} guesses to find the answer."
        return f"Out of turns: the game is lost.{late}"

    @cached_property
    def problem(self) -> str:
        """What the player must mend before there can be advice, if anything."""
        if wanted := self.grid.uncoloured():
            at, boards = wanted
            names = " and ".join(str(board + 1) for board in boards)
            return (
                f"Board {names}: what colours did {shout(self.grid.rows[at][0])} get? "
                "Type them, or click its tiles."
            )
        board = self.nearest
        if not self.grid.open_boards or len(self.left[board]):
            return ""
        reason = self.known.dead_end(self.histories[board], self.grid.struck)
        struck = self.struck_that_fit
        if struck and not self.offers("all"):
            reason = "No word is left: every word that fits was struck out."
        elif len(struck) == 1:
            reason = (
                f"No word is left: the only word that fits, {shout(struck[0])}, was struck out."
            )
        elif struck:
            reason = f"No word is left: the {len(struck)} words that fit were struck out."
        return reason if self.grid.boards == 1 else f"Board {board + 1}: {reason}"

    @property
    def keys(self) -> dict[str, str]:
        """The keyboard's colours. With several boards, only the letters that no open one has."""
        if self.grid.boards == 1:
            return letter_states(self.histories[0])
        states = [letter_states(self.histories[board]) for board in self.grid.open_boards]
        seen = {letter for each in states for letter in each}
        return {x: "-" for x in seen if all(each.get(x) == "-" for each in states)}

    def offers(self, level: str) -> bool:
        return list(HINTS).index(self.hints) >= list(HINTS).index(level)

    def advice(self) -> pd.DataFrame:
        self._require("all")
        return self._ranked() if self.grid.open_boards else pd.DataFrame(columns=COLUMNS)

    def hint(self, board: int | None = None) -> Hint | None:
        self._require("letter")
        board = self.first_open if board is None else board
        if board not in self.grid.open_boards:
            return None
        return likeliest_fact(self.left[board], self.histories[board])

    def spellings(self) -> list[str]:
        board = self.nearest
        if not self.offers("all") or len(self.left[board]) or not self.grid.open_boards:
            return []
        return likely_spellings(self.known, self.histories[board])

    def refusal(self, guess: str) -> str | None:
        """Why hard mode would not take this guess."""
        if not self.hard:
            return None
        reason = hard_mode_violation(guess, self.histories[0])
        return reason and f"Hard mode refuses {shout(guess)}. {reason}"

    def rate(self, guess: str) -> Rating:
        self._require("rate")
        guess = self.known.read(guess)
        if not self.grid.open_boards:
            raise InputError("This game is solved. Press New game, or Undo.")
        if refusal := self.refusal(guess):
            raise InputError(refusal)
        table = self._ranked(guess)
        if self.grid.boards == 1:
            return rate(table, guess)
        own = table[table["word"] == guess].iloc[0]
        return Rating(guess, own["extra_turns"], own["extra_risk"])

    def as_played(self) -> Played:
        if self.grid.boards > 1 or not self.grid.over:
            raise InputError("A review is of a finished game on one board.")
        rows = self.histories[0]
        struck = tuple(self.struck)
        return Played(self.known, rows, None, self.hard, self.familiar, self.bundled, struck)

    def _require(self, level: str) -> None:
        if not self.offers(level):
            raise InputError(
                f'Hints are set to "{HINTS[self.hints]}". Choose "{HINTS[level]}" to see this.',
                option="hints",
            )
        if self.problem:
            raise InputError(self.problem)

    def _ranked(self, *also: str) -> pd.DataFrame:
        struck = self.grid.struck
        if self.grid.boards > 1:
            return advise_boards(self.known, self.histories, self.familiar, struck, also=also)
        rows = self.histories[0]
        return advise(
            self.known, rows, hard=self.hard, familiar=self.familiar, struck=struck, also=also
        )

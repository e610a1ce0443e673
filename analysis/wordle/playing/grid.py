"""The rows of a game on one board or several, and the words that the game has rejected."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from analysis.plumbing.errors import InputError
from analysis.wordle.clues import likely_colours
from analysis.wordle.playing.outcomes import Outcome, outcome
from analysis.wordle.rules import TURNS, Row, is_solved

MAX_ROWS = 30
NOT_GIVEN = "?"
"""The colour of a tile on a board that was solved when its row was entered."""
WHOLE_ROW = -1
"""In place of a tile's number, for a row that may not have been played or may not be the first."""
_NEXT_COLOUR = {"-": "Y", "Y": "G", "G": "-"}


@dataclass(frozen=True)
class Grid:
    """A row's colours are those of every board, end to end."""

    boards: int = 1
    rows: tuple[Row, ...] = ()
    struck: tuple[str, ...] = ()
    unconfirmed: bool = False
    """Whether the game's last turn was entered without colours, which may be half set since."""
    doubts: tuple[tuple[int, int], ...] = ()
    """The row and the place of each tile that a screenshot left unclear."""

    def shown(self, board: int) -> list[Row]:
        """A board's rows up to its win, with those whose colours were never given."""
        rows = []
        for guess, colours in self.rows:
            rows.append((guess, colours[_part(guess, board)]))
            if is_solved(rows[-1][1]):
                break
        return rows

    def history(self, board: int) -> list[Row]:
        return [row for row in self.shown(board) if NOT_GIVEN not in row[1]]

    @property
    def open_boards(self) -> list[int]:
        boards = range(self.boards)
        return [at for at in boards if not any(is_solved(row[1]) for row in self.shown(at))]

    @property
    def played(self) -> int:
        return max(len(self.shown(board)) for board in range(self.boards))

    @property
    def turns(self) -> int:
        """Those that the game allows."""
        return TURNS - 1 + self.boards

    @property
    def awaits_colours(self) -> bool:
        """Whether the last turn may yet prove to be the win, so that the game is not lost."""
        return self.unconfirmed and self.played == self.turns and bool(self.open_boards)

    @property
    def outcome(self) -> Outcome:
        """A game is won if every board is, and lost once any board is."""
        boards = ([row[1] for row in self.shown(board)] for board in range(self.boards))
        outcomes = {outcome(colours, self.turns) for colours in boards}
        if outcomes == {"won"}:
            return "won"
        return "lost" if "lost" in outcomes and not self.awaits_colours else "unfinished"

    @property
    def over(self) -> bool:
        return self.outcome != "unfinished"

    def uncoloured(self) -> tuple[int, list[int]] | None:
        """The first row whose colours are wanted, and the boards that want them."""
        for at in range(self.played):
            boards = [board for board in range(self.boards) if self._wants(board, at)]
            if boards:
                return at, boards
        return None

    def before(self, at: int) -> "Grid":
        doubts = tuple(doubt for doubt in self.doubts if doubt[0] < at)
        return replace(self, rows=self.rows[:at], unconfirmed=False, doubts=doubts)

    def with_row(self, at: int, guess: str, given: dict[int, str]) -> "Grid":
        """With this guess in row `at`, which may be the next, and these boards' colours."""
        if at >= MAX_ROWS:
            raise InputError(f"The limit is {MAX_ROWS} rows. Remove one, or start a new game.")
        colours = "".join(self._colours(at, guess, given))
        rows = (*self.rows[:at], (guess, colours), *self.rows[at + 1 :])
        doubts = tuple(x for x in self.doubts if rows[x[0]][0] == self.rows[x[0]][0])
        return replace(self, rows=rows, doubts=doubts)

    def without_row(self, at: int) -> "Grid":
        doubts = tuple((row - (row > at), place) for row, place in self.doubts if row != at)
        return replace(self, rows=self.rows[:at] + self.rows[at + 1 :], doubts=doubts)

    def recoloured(self, at: int, tile: int) -> "Grid":
        """With one tile turned. A row without colours first gets the dullest that it can have."""
        guess, every = self.rows[at]
        board, place = divmod(tile, len(guess))
        colours = every[_part(guess, board)]
        if NOT_GIVEN in colours:
            colours = likely_colours(guess, self.before(at).history(board))
        else:
            colours = colours[:place] + _NEXT_COLOUR[colours[place]] + colours[place + 1 :]
        return self.with_row(at, guess, {board: colours})

    def written(self) -> dict[str, Any]:
        written: dict[str, Any] = {"rows": [*map(list, self.rows)], "struck": list(self.struck)}
        if self.unconfirmed and len(self.rows) == self.turns:
            written["unconfirmed"] = True
        if self.doubts:
            written["doubts"] = [*map(list, self.doubts)]
        return written

    @classmethod
    def read(cls, saved: Any, length: int, boards: int) -> "Grid":
        rows = tuple((str(guess), str(colours)) for guess, colours in saved["rows"])
        for guess, colours in rows:
            fits = len(guess) == length and len(colours) == length * boards
            if not fits or colours.strip(f"GY-{NOT_GIVEN}"):
                raise InputError("The saved game is damaged.")
        doubts = tuple((row, place) for row, place in saved.get("doubts", ()))
        if not all(0 <= row < len(rows) and WHOLE_ROW <= place < length for row, place in doubts):
            raise InputError("The saved game is damaged.")
        struck = tuple(map(str, saved["struck"]))
        return cls(boards, rows, struck, bool(saved.get("unconfirmed")), doubts)

    def _wants(self, board: int, at: int) -> bool:
        return any(NOT_GIVEN in colours for _, colours in self.shown(board)[at : at + 1])

    def _colours(self, at: int, guess: str, given: dict[int, str]) -> Iterator[str]:
        earlier = self.before(at)
        for board in range(self.boards):
            if board in given:
                yield given[board]
            elif at < len(self.rows):
                yield self.rows[at][1][_part(guess, board)]
            elif board in earlier.open_boards:
                yield likely_colours(guess, earlier.history(board))
            else:
                yield NOT_GIVEN * len(guess)


def _part(guess: str, board: int) -> slice:
    return slice(board * len(guess), (board + 1) * len(guess))

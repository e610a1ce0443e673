"""The tiles of a screenshot that the player should check."""

from typing import Any

from analysis.widgets.kit.keeping import State
from analysis.widgets.kit.markup import Html, button, join, note, tag
from analysis.wordle.playing.grid import Grid
from analysis.words import tiles

WHOLE_ROW = -1
"""In place of a tile's number, for a row that may not have been played or may not be the first."""


class Doubts:
    """The tiles to check. They belong to a guess in a row, so Undo and Redo bring them along."""

    def __init__(self) -> None:
        self.selected: tuple[int, int] | None = None
        """The row and place of the doubtful tile that the next letter replaces."""
        self._places: dict[tuple[int, str], list[int]] = {}

    def take(self, reading: dict[str, Any]) -> None:
        self.selected = None
        self._places = {
            (at, tiles(row["guess"])): [*row["doubts"], *[WHOLE_ROW] * row["unsure"]]
            for at, row in enumerate(reading["rows"])
        }

    def clear(self) -> None:
        self.take({"rows": []})

    def on(self, grid: Grid) -> list[list[int]]:
        """Give the doubtful places of each row of the grid."""
        return [self._places.get((at, tiles(row[0])), []) for at, row in enumerate(grid.rows)]

    def settle(self, before: Grid, after: Grid) -> None:
        """The selected tile has been given its letter. Its row keeps any other doubts."""
        if self.selected:
            row, place = self.selected
            others = [at for at in self.on(before)[row] if at != place]
            self._places[row, tiles(after.rows[row][0])] = others
        self.selected = None

    def prompt(self, grid: Grid) -> Html:
        if not any(self.on(grid)):
            return Html()
        how = "Click a marked tile to change its letter or its colour."
        if self.selected:
            how = "Type this tile's letter, or click it again to change its colour."
        title = tag("h4.lead", "Check the marked tiles against your game")
        return join(title, tag("p.line", button("The tiles are right", "trust"), note(how)))

    def saved(self) -> State:
        listed = [[*key, places] for key, places in self._places.items() if places]
        return {"doubts": listed} if listed else {}

    def resume(self, kept: State) -> None:
        self.selected = None
        self._places = {(row, guess): places for row, guess, places in kept.get("doubts", ())}

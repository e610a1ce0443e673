"""The HTML of the Wordle helper's board, and of what goes round it."""

from collections.abc import Sequence

from analysis.plumbing.shelf import Timeline
from analysis.widgets.helper.doubts import Selection
from analysis.widgets.kit import markup
from analysis.widgets.kit.markup import Html, button, chips, icon, note, tag
from analysis.wordle.colours import PALETTES
from analysis.wordle.playing.grid import WHOLE_ROW, Grid
from analysis.wordle.playing.position import Position

TIP = "Press Enter, then click the tiles. Or paste the colours, or a screenshot."


def board(position: Position, editing: int | None, selection: Selection | None) -> Html:
    """As tall as a whole game, so that the keys below it stay put. With several, only the draft."""
    grid = position.grid
    length = position.known.length
    played = position.histories[0] if grid.boards == 1 else []

    def doubt(row: int, place: int) -> str | None:
        if selection == Selection((row, place)):
            return "selected"
        return "marked" if (row, place) in grid.doubts else None

    rows = [
        tag(
            "div.row.editing" if at == editing else "div.row",
            tag("span.side", at + 1, " "),
            (
                markup.tile(*tile, "colour", f"{at} {n}", doubt(at, n))
                for n, tile in enumerate(zip(*row))
            ),
            tag("span.side", row_icons(at, row[0])),
            data_doubtful=doubt(at, WHOLE_ROW),
        )
        for at, row in enumerate(played)
    ]
    side = tag("span.side")
    if len(rows) != grid.turns:
        rows.append(tag("div.row", side, markup.draft_tiles(length), side, data_draft=""))
    if grid.boards == 1:
        rows += [tag("div.row", side, spare_tiles(length), side)] * (grid.turns - len(rows))
    return tag("div.board", rows)


def spare_tiles(length: int) -> Html:
    return markup.join([tag("span.tile.spare-tile")] * length)


def row_icons(at: int, guess: str) -> Html:
    return markup.join(
        icon("✎", f"Edit row {at + 1}", "edit", at, guess),
        icon("✕", f"Remove row {at + 1}", "remove", at, guess),
    )


def boxes(palette: str) -> Html:
    colours = markup.entry("Row colours", f"Colours, like {PALETTES[palette].example}")
    return tag("div.line", markup.entry("Guess", "Type a guess", "live"), colours)


def buttons(game: Timeline[Grid]) -> Html:
    return tag(
        "div.line.centre",
        button("Undo", "undo", enabled=game.can_undo),
        button("Redo", "redo", enabled=bool(game.undone)),
        button("New game", "clear", enabled=bool(game.now.rows)),
        button("Strike out", "strike_typed", data_reads="", title="Drop the typed word"),
    )


def struck_out(words: Sequence[str]) -> Html:
    shown = chips(words, action="restore", style="faint")
    return markup.join(note("Struck out; click to bring back:"), shown) if words else Html()

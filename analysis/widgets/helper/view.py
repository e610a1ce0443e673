"""The HTML of the Wordle helper's board, and of what goes round it."""

from collections.abc import Sequence

from analysis.plumbing.shelf import Timeline
from analysis.widgets.helper.doubts import Selection
from analysis.widgets.kit import markup
from analysis.widgets.kit.markup import Html, button, chips, icon, note, tag
from analysis.wordle.colours import PALETTES
from analysis.wordle.playing.grid import WHOLE_ROW, Grid
from analysis.wordle.playing.position import Position

ABOUT_FILES = (
    "Each is a text, CSV or Excel file. A word list has every guess that your game accepts. "
    "Possible answers are those that it picks from, and past answers are those that it has used."
)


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


def box(*, correcting: bool) -> Html:
    """The one text box, with what can be done to its word besides entering it."""
    if correcting:
        other = button("Cancel", "escape")
    else:
        why = "Your game rejects this word"
        other = button("Strike out", "strike_typed", data_reads="", data_needs_text="", title=why)
    return tag("div.line.typing", markup.entry("Guess", "Type a guess", "live"), other)


def tip(grid: Grid, palette: str) -> Html:
    example = tag("code", PALETTES[palette].example)
    if grid.over:
        return Html()
    if grid.rows:
        return note("Click the tiles to match your game, or type the colours, like ", example)
    return note("Type a guess and press Enter. Its colours may follow it, like ", example)


def actions(game: Timeline[Grid]) -> Html:
    """One that does not apply is unseen but keeps its place, so a click never lands on another."""
    return tag(
        "div.line.actions",
        button("New game", "clear", enabled=bool(game.now.rows)),
        button("Undo", "undo", enabled=game.can_undo, data_repeats=""),
        button("Redo", "redo", enabled=bool(game.undone), data_repeats=""),
    )


def struck_out(words: Sequence[str]) -> Html:
    shown = chips(words, action="restore", style="faint")
    return markup.join(note("Struck out; click to bring back:"), shown) if words else Html()

"""The HTML of the helper with several boards."""

import pandas as pd

from analysis.widgets.helper import advice_view, view
from analysis.widgets.kit import markup
from analysis.widgets.kit.markup import Html, chips, percent, tag
from analysis.wordle.playing.grid import Grid
from analysis.wordle.playing.position import Position
from analysis.words import shout
from analysis.words.spelling import counted

NAMES = {"One": 1, "Dordle": 2, "Quordle": 4, "Octordle": 8}
_WORDS_SHOWN = 6


def side_by_side(position: Position) -> Html:
    boards = (_board(position, board) for board in range(position.grid.boards))
    kind = "div.boards.many" if position.grid.boards > 4 else "div.boards"
    return tag(kind, boards, style=f"--letters:{position.known.length}")


def _board(position: Position, board: int) -> Html:
    grid = position.grid
    length = position.known.length
    rows = [
        tag(
            "div.row",
            (
                markup.tile(*tile, "colour", f"{at} {place}")
                for place, tile in enumerate(zip(*row), board * length)
            ),
        )
        for at, row in enumerate(grid.shown(board))
    ]
    rows += [tag("div.row", view.spare_tiles(length))] * (grid.turns - len(rows))
    words = position.left[board]["word"].tolist() if board in grid.open_boards else []
    state = counted(len(words), "word") if board in grid.open_boards else "solved"
    shown = chips(words, _WORDS_SHOWN, "play", "", grid.played) if position.offers("all") else ""
    name = f"Board {board + 1}" if grid.boards <= 4 else f"{board + 1}:"
    return tag(
        "div",
        tag("h4", f"{name} ", tag("span.note", state)),
        tag("div.board", rows),
        tag("div.words", shown),
        role="group",
        aria_label=f"Board {board + 1}",
    )


def played(position: Position, editing: int | None) -> Html:
    """The guesses, to edit or remove."""
    guesses = (
        tag(
            "span",
            tag("s" if at == editing else "b", shout(guess)),
            view.row_icons(at, guess),
        )
        for at, (guess, _) in enumerate(position.grid.rows[: position.grid.played])
    )
    return tag("p.line.centre", guesses)


def advice(table: pd.DataFrame, grid: Grid) -> Html:
    best = table.head(advice_view.SUGGESTIONS)
    figures: dict[str, list[Html | str]] = {
        "solves a board": [*map(percent, best["chance"])],
        "extra turns": [f"{x:+.2f}" if abs(x) >= 0.005 else "–" for x in best["extra_turns"]],
        "extra risk": [markup.risk(risk, "+") for risk in best["extra_risk"]],
    }
    why = "When a guess solves a board, turn its row there green."
    return advice_view.best_guess(best, grid, why, figures, "The figures are estimates.")

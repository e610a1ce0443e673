"""The moves that concern doubts, which are the tiles that a screenshot left unclear."""

from dataclasses import replace
from typing import Any

from analysis.wordle.playing.grid import WHOLE_ROW
from analysis.wordle.playing.session import Session
from analysis.wordle.playing.typed import Typist
from analysis.words import tiles


def take_reading(session: Session, rows: list[dict[str, Any]]) -> None:
    """Put the rows that the screenshot reader gave on the board, with their doubts."""
    session.replace_rows([(row["guess"], row["colours"]) for row in rows])
    doubts = tuple(
        (at, place)
        for at, row in enumerate(rows)
        for place in [*row["doubts"], *[WHOLE_ROW] * row["unsure"]]
    )
    session.timeline.amend(replace(session.grid, doubts=doubts))


def correct(session: Session, row: int, place: int, letter: str) -> None:
    """Give a doubtful tile its letter. Its row keeps any other doubts."""
    grid = session.grid
    guess = grid.rows[row][0]
    word = Typist(session.known, session.palette).word(guess[:place] + letter + guess[place + 1 :])
    others = tuple(doubt for doubt in grid.doubts if doubt != (row, place))
    session.timeline.go_to(replace(grid.with_row(row, word, {}), doubts=others))


def trust(session: Session) -> None:
    """Take every tile as right."""
    if session.grid.doubts:
        session.timeline.go_to(replace(session.grid, doubts=()))


def moved_into_steps(saved: dict[str, Any]) -> dict[str, Any]:
    """Migrate a saved helper whose `doubts` stand beside its games, by row and guess."""
    places = {(row, guess): places for row, guess, places in saved.get("doubts", ())}
    if not places:
        return saved

    def marked(step: dict[str, Any]) -> dict[str, Any]:
        doubts = [
            [at, place]
            for at, (guess, _) in enumerate(step["rows"])
            for place in places.get((at, tiles(guess)), ())
        ]
        return {**step, "doubts": doubts} if doubts else step

    games = {
        key: {**game, **{side: [*map(marked, game[side])] for side in ("done", "undone")}}
        for key, game in saved["games"].items()
    }
    return {**saved, "games": games}

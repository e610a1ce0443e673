"""The doubtful tile that the player has clicked, and what the helper says about doubts."""

from dataclasses import dataclass

from analysis.widgets.kit.markup import Html, button, join, note, tag
from analysis.wordle.playing.grid import Grid


@dataclass(frozen=True)
class Selection:
    tile: tuple[int, int]
    takes_a_letter: bool = True
    """Not once its colour has been changed, as the next letter then starts a guess."""


def prompt(grid: Grid, selection: Selection | None) -> Html:
    if not grid.doubts:
        return Html()
    buttons = [button("The tiles are right", "trust")]
    how = "Click a marked tile to change its letter or its colour."
    if selection and selection.takes_a_letter:
        how = "Type this tile's letter, or click it again to change its colour."
    elif selection:
        how = "Click the tile again for its next colour."
        buttons.append(button("Change its letter", "letter"))
    title = tag("h4.lead", "Check the marked tiles against your game")
    return join(title, note(how), tag("div.line", buttons))

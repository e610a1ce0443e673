"""The charts, regenerated as files."""

from collections.abc import Iterator
from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd

from analysis.figures import games, saving
from analysis.figures.letters import Charts, letter_charts, letter_drawings
from analysis.plumbing.errors import InputError

_GAMES = {
    "wordle": games.wordle_charts,
    "hangman": games.hangman_charts,
    "nonsurdle": games.nonsurdle_charts,
    "squares": games.square_charts,
}
GROUPS = "letters", *_GAMES


def write_figures(
    folder: Path,
    words: pd.DataFrame | None = None,
    *,
    only: str | None = None,
    length: int | None = None,
    top: int | None = None,
    language: str | None = None,
    name: str | None = None,
) -> Iterator[Path]:
    """Save each chart as PNG and SVG, and yield the path of each PNG file as it is written.

    With `words`, the charts are of that list, and `name` is what they call it. `only` names one
    of `GROUPS`. With `only="letters"`, the words that are counted can be limited to one `length`,
    to the `top` commonest, and to one bundled `language`.
    """
    if only is not None and only not in GROUPS:
        raise InputError(f"There is no group {only!r}. Choose from {', '.join(GROUPS)}.")
    if only != "letters" and (length is not None or top is not None):
        raise InputError("--length and --top are for the frequency plots. Add --only letters.")
    if name is not None and words is None:
        raise InputError("--name is for a list of your own. Add --words and its file.")
    folder.mkdir(parents=True, exist_ok=True)
    chosen = words, length, top, only and language, name
    with plt.style.context(["default", saving.SETTINGS]):
        for group in GROUPS if only is None else [only]:
            if group != "letters":
                yield from _saved(_GAMES[group](words, name), folder)
            elif saving.can_fork():
                yield from saving.save_in_parallel(letter_drawings(*chosen), folder)
            else:
                yield from _saved(letter_charts(*chosen), folder)


def _saved(charts: Charts, folder: Path) -> Iterator[Path]:
    for name, ax in charts:
        yield saving.save(name, ax, folder)

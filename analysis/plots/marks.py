"""Making some bars or cells of a chart stand out."""

from collections.abc import Hashable, Iterable
from typing import Any

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from matplotlib.patheffects import withStroke

from analysis.plots.look import look
from analysis.plumbing.errors import argument_error
from analysis.plumbing.notices import notify
from analysis.words import normalise


def marks_among(mark: Iterable[Hashable], shown: Iterable[Hashable]) -> list[Any]:
    """Return the marks that are on the chart, and give a notice that names any others."""
    shown = set(shown)
    wanted = dict.fromkeys(mark)
    if missing := [each for each in wanted if each not in shown]:
        notify(f"Nothing is marked for {', '.join(map(repr, missing))}, which the chart lacks.")
    return [each for each in wanted if each in shown]


def letters_among(mark: Iterable[str], shown: Iterable[str]) -> list[str]:
    """Read `mark`: a list, or a string of letters such as "ae", or of pairs such as "th he"."""
    shown = set(shown)
    if isinstance(mark, str):
        parts = mark.replace(",", " ").split()
        has_pairs = any(len(each) > 1 for each in shown)
        mark = parts if has_pairs else normalise("".join(parts))
    return marks_among(map(as_letters, mark), shown)


def as_letters(mark: object) -> str:
    """Return a mark's letters as a table spells them, so that "E" finds e."""
    return normalise(str(mark))


def pairs_in(mark: Iterable[Any], example: tuple[object, object]) -> list[tuple[Any, Any]]:
    """Return the cells that `mark` names, each by a pair like the `example`."""
    pairs = list(mark) if isinstance(mark, Iterable) else [mark]
    if not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in pairs):
        raise argument_error("mark", f"must be a list of pairs, such as [{example!r}].")
    return pairs


def outline(ax: Axes, column: int, row: int) -> None:
    """Outline a heat map's cell. A rim in the paper's colour sets it off from the darkest shade."""
    now = look()
    rim = withStroke(linewidth=0.4 * now.type, foreground=now.paper)
    frame = Rectangle((column - 0.5, row - 0.5), 1, 1, fill=False, color=now.marked)
    frame.set(linewidth=0.2 * now.type, path_effects=[rim], clip_on=False, zorder=2.5)
    ax.add_artist(frame)

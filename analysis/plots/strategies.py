"""Pictures of a Wordle strategy."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from analysis.plots.look import Look, look
from analysis.plots.style import (
    Labels,
    axes,
    filled,
    wording,
    write,
)
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.wordle import Strategy
from analysis.words import shout

_A4 = (8.27, 11.69)
_MOST_ROWS = 300


def strategy_tree(
    strategy: Strategy,
    *,
    branches: int = 6,
    twigs: int = 2,
    title: str | None = None,
    source: str = "",
    labels: Labels = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw the top of a `strategy`'s tree, and return the Axes.

    It shows the `branches` likeliest rows of colours after the first guess, and the `twigs`
    likeliest after each of those. `source` is a small line at the foot, and `labels` is a dict that
    replaces the chart's other words.
    """
    words = wording(
        labels,
        key="Colours (dark is right), next guess, and answers left.",
        rest="{rows} more rows of colours hold {answers} more.",
    )
    first = _likeliest(strategy)[: checks.whole_number("branches", branches, 1, 20)]
    twigs = checks.whole_number("twigs", twigs, 1, 10)
    length = len(strategy.guess)
    title = title or f"{shout(strategy.guess)}, then {strategy.mean - 1:.3f} more turns on average"
    rows = len(first) * (twigs + 0.5) + 1.5
    step = 2 * length + 2.6
    across = 2 * step - 1.5
    size = look().width, 0.5 + 1.15 * rows * Look.width / across
    ax = axes(ax, title, grid="", size=size, source=source)

    def branch(parent: Strategy, colours: str, x: float, y: float) -> None:
        then = parent.branches[colours]
        _tiles(ax, parent.guess, colours, x, y, 10 * look().scale)
        write(ax, x + length + 0.3, y, shout(then.guess), weight="bold")
        write(
            ax,
            x + step - 2,
            y,
            f"{len(then.answers):,}",
            ha="right",
            color=look().muted,
            size=look().small,
        )

    for at, colours in enumerate(first):
        top = at * (twigs + 0.5)
        then = strategy.branches[colours]
        later = _likeliest(then)[:twigs]
        middle = top + max(0, len(later) - 1) / 2
        branch(strategy, colours, 0, middle)
        for y, row in enumerate(later):
            xs = [step - 1.6, step - 0.8, step - 0.8, step - 0.1]
            ax.plot(xs, [middle, middle, top + y, top + y], color=look().muted, lw=0.8)
            branch(then, row, step, top + y)
    others = [then for row, then in strategy.branches.items() if row not in first]
    answers = sum(len(then.answers) for then in others)
    rest = filled(words["rest"], rows=len(others), answers=f"{answers:,}") if others else ""
    write(ax, 0, rows - 1.3, f"{words['key']}\n{rest}", color=look().muted, size=look().small)
    ax.set(xlim=(0, across), ylim=(rows - 0.5, -0.7), xticks=[], yticks=[])
    return ax


def second_guesses(
    strategy: Strategy,
    *,
    title: str | None = None,
    source: str = "",
    labels: Labels = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a page to print, with a `strategy`'s second guess for each row, and return the Axes.

    `source` is a small line at the foot, and `labels` is a dict that replaces the chart's other
    words.
    """
    words = wording(
        labels,
        key="Dark tiles are in the right place, and mid ones in the wrong place. ✓ is the answer.",
    )
    rows = sorted(_likeliest(strategy), key=lambda row: ["-YG".index(colour) for colour in row])
    if len(rows) > _MOST_ROWS:
        raise InputError(f"{len(rows):,} rows do not fit a page of {_MOST_ROWS}. Use `to_table`.")
    length = len(strategy.guess)
    columns = max(2, 20 // length)
    step = 2 * length - 0.5
    depth = max(37, -(-len(rows) // columns))
    title = title or f"Open with {shout(strategy.guess)}, find your colours, and play that word"
    is_our_page = ax is None
    ax = axes(ax, title, grid="", size=_A4, source=source)
    if is_our_page and isinstance(ax.figure, Figure):
        ax.figure.set_size_inches(_A4)  # Whatever the size of the type, or of the title.
    for at, colours in enumerate(rows):
        column, y = divmod(at, depth)
        then = strategy.branches[colours]
        _tiles(ax, strategy.guess, colours, column * step, y, min(9, 330 / depth))
        word = shout(then.guess)
        if then.answers == (then.guess,):
            word += " ✓"
        write(ax, column * step + length + 0.2, y, word, weight="bold", size=min(9.5, 350 / depth))
    write(ax, 0, depth + 0.2, words["key"], color=look().muted, size=look().small)
    ax.set(xlim=(0, columns * step), ylim=(depth + 0.7, -0.7), xticks=[], yticks=[])
    return ax


def _likeliest(strategy: Strategy) -> list[str]:
    if not isinstance(strategy, Strategy):
        raise InputError("This chart needs the strategy that `solve_optimal` or `grow` gives.")
    return sorted(strategy.branches, key=lambda row: -len(strategy.branches[row].answers))


def _tiles(ax: Axes, guess: str, colours: str, x: float, y: float, points: float) -> None:
    ax.set_facecolor("none")  # A style's grey panel would hide the pale tiles.
    for at, (letter, colour) in enumerate(zip(guess, colours)):
        face, ink = look().tile(colour)
        weight = "normal" if colour == "-" else "bold"
        ax.add_artist(Rectangle((x + at, y - 0.43), 0.92, 0.86, facecolor=face))
        font = {"color": ink, "weight": weight, "fontsize": points}
        write(ax, x + at + 0.46, y + 0.04, shout(letter), ha="center", **font)

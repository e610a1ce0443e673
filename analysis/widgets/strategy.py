"""Browsing a Wordle strategy."""

import pandas as pd

from analysis.plumbing.errors import InputError
from analysis.widgets.kit import markup
from analysis.widgets.kit.controls import columns, controls, palette_picker
from analysis.widgets.kit.keeping import State
from analysis.widgets.kit.markup import Html, button, chips, note, tag
from analysis.widgets.kit.panel import Panel
from analysis.wordle import PALETTES, Strategy, read_colours
from analysis.wordle.rules import is_solved, read_row
from analysis.words import shout
from analysis.words.spelling import counted
from analysis.words.tables import digest_of


class StrategyBrowser(Panel):
    """A widget that follows a `strategy` from `solve_optimal`, as you give it each row's colours.

    `.path` lists the colours so far.
    """

    offers_the_example = False

    def __init__(self, strategy: Strategy, *, palette: str = "standard") -> None:
        if not isinstance(strategy, Strategy):
            raise InputError(f"`strategy` must be what solve_optimal gives, not {strategy!r:.40}.")
        super().__init__("Strategy browser")
        self.strategy = strategy
        self.path: list[str] = []
        self._put_away: list[str] = []
        self.palette = palette_picker(self, palette)
        self.board = self.pane()
        self.branches = self.pane()
        self.typing = self.pane()
        self.buttons = self.pane()
        self.children = [
            self.heading,
            controls(self.palette),
            columns([self.typing, self.buttons, self.slot, self.board], [self.branches]),
        ]
        self.on(
            follow=self._follow,
            enter=lambda texts: self._follow(read_colours(texts[0], self.palette.value)),
            undo=lambda _: self._go(self.path[:-1] if self.path else self._put_away),
            clear=lambda _: self._clear(),
            save=lambda _: self.save(f"{strategy.guess}.txt", strategy.to_text()),
            table=lambda _: self.save(f"{strategy.guess}.csv", self._table()),
            json=lambda _: self.save(f"{strategy.guess}.json", strategy.to_json()),
        )
        self.watch(lambda: self._go(self.path), self.palette)
        self._go([])
        self.keep_as(strategy.guess, strategy.total, digest_of(list(strategy.answers)), palette)

    def to_keep(self) -> State:
        return {**super().to_keep(), "path": self.path, "put away": self._put_away}

    def resume(self, kept: State, hours: float) -> None:
        super().resume(kept, hours)
        self._put_away = kept["put away"]
        self._go([])
        for colours in kept["path"]:
            self._follow(colours)

    def _table(self) -> pd.DataFrame:
        """Write the colours as tiles, since a spreadsheet takes -Y--- for a formula."""
        table = self.strategy.to_table()
        tiles = str.maketrans("GY-", PALETTES[self.palette.value].tiles)
        return table.assign(colours=table["colours"].str.translate(tiles))

    def _clear(self) -> None:
        self._put_away = self.path
        self._go([])

    def _follow(self, colours: str) -> None:
        if self.path and is_solved(self.path[-1]):
            raise InputError("The game is won. Press New game.")
        guess, colours = read_row(self._here.guess, colours)
        if colours not in _next_rows(self._here):
            raise InputError(f"No answer of this strategy gives {shout(guess)} those colours.")
        self._go([*self.path, colours])

    def _go(self, path: list[str]) -> None:
        here = self.strategy
        rows = []
        won = bool(path) and is_solved(path[-1])
        for colours in path:
            rows.append(tag("div.row", map(markup.tile, here.guess, colours)))
            here = here.branches.get(colours, here)
        self.path = path
        self._here = here
        self.keep()
        claim = "proven the fewest" if here.proven else "not proven the fewest"
        left = (
            f"{counted(len(here.answers), 'answer')} left; {here.mean:.3f} turns to finish, {claim}"
        )
        following = (
            tag("h4", f"Play {shout(here.guess)}"),
            note(left, " for this opener." if here.first else "."),
        )
        self.board.show(
            tag("div.board", rows, "" if won else tag("div.row", map(markup.tile, here.guess))),
            tag("h4", f"Solved in {counted(len(path), 'turn')}.") if won else following,
            "" if won else chips(here.answers, 60),
        )
        example = PALETTES[self.palette.value].example
        self.typing.show(
            tag("div.line", markup.entry("Row colours", f"Type the colours, like {example}"))
        )
        self.buttons.show(
            tag(
                "div.line",
                button("Undo", "undo", enabled=bool(path or self._put_away), data_repeats=""),
                button("New game", "clear", enabled=bool(path)),
                button("Save as text", "save"),
                button("CSV", "table", aria_label="Save as CSV"),
                button("JSON", "json", aria_label="Save as JSON"),
            ),
        )
        self.branches.show("" if won else _branches(here, path))


def _next_rows(here: Strategy) -> dict[str, tuple[int, str]]:
    """For each row of colours, the answers that give it and the next guess; commonest first."""
    branches = sorted(here.branches.items(), key=lambda item: -len(item[1].answers))
    win = {"G" * len(here.guess): (1, "you win")} if here.guess in here.answers else {}
    return win | {colours: (len(then.answers), shout(then.guess)) for colours, then in branches}


def _branches(here: Strategy, path: list[str]) -> Html:
    def row(colours: str) -> Html:
        tiles = map(markup.tile, here.guess, colours)
        return tag(
            "button.row.small", tiles, data_action="follow", data_value=colours, meant_for=path
        )

    rows = ((row(colours), *then) for colours, then in _next_rows(here).items())
    table = markup.table(["", "answers", "then play"], rows)
    return markup.join(tag("h4", "Or click the colours that you got"), tag("div.scroll", table))

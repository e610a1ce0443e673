"""Browsing a Wordle strategy."""

from analysis.widgets import markup
from analysis.widgets.controls import columns, controls, palette_picker
from analysis.widgets.markup import Html, button, chips, count, note, tag
from analysis.widgets.panel import Panel
from analysis.wordle import Strategy
from analysis.words import shout


class StrategyBrowser(Panel):
    """Follow what `solve_optimal` gives, by clicking the colours that the game showed."""

    def __init__(self, strategy: Strategy, *, palette: str = "standard") -> None:
        if not isinstance(strategy, Strategy):
            raise ValueError(f"`strategy` must be what solve_optimal gives, not {strategy!r:.40}.")
        super().__init__("Strategy browser")
        self.strategy, self.path = strategy, list[str]()
        self.board, self.branches = self.pane(), self.pane()
        self.children = [
            self.heading,
            controls(palette_picker(self, palette)),
            self.message,
            columns([self.board], [self.branches]),
        ]
        self.on(
            follow=lambda colours: self._go([*self.path, colours]),
            undo=lambda _: self._go(self.path[:-1]),
            clear=lambda _: self._go([]),
            save=lambda _: self.save(f"{strategy.guess}.txt", strategy.to_text()),
        )
        self._go([])

    def _go(self, path: list[str]) -> None:
        here, rows = self.strategy, []
        for colours in path:
            if colours not in here.branches:  # A second click, sent before the page redrew.
                return
            rows.append(tag("div.row", map(markup.tile, here.guess, colours)))
            here = here.branches[colours]
        self.path = path
        claim = "proven the fewest" if here.proven else "not proven the fewest"
        self.board.show(
            tag("div.board", rows, tag("div.row", map(markup.tile, here.guess))),
            tag("h4", f"Play {shout(here.guess)}"),
            note(
                f"{count(len(here.answers), 'answer')} left; "
                f"{here.mean:.3f} turns to finish, {claim} for this guess."
            ),
            chips(here.answers, 60),
            tag(
                "div.line",
                button("Undo", "undo", enabled=bool(path)),
                button("New game", "clear", enabled=bool(path)),
                button("Save as text", "save"),
            ),
        )
        self.branches.show(_branches(here) if here.branches else tag("h4", "That is the answer."))


def _branches(here: Strategy) -> Html:
    rows = (
        (
            tag(
                "button.row.small",
                map(markup.tile, here.guess, colours),
                data_action="follow",
                data_value=colours,
            ),
            len(branch.answers),
            shout(branch.guess),
        )
        for colours, branch in sorted(here.branches.items(), key=lambda item: -len(item[1].answers))
    )
    table = markup.table(["", "answers", "then play"], rows)
    return markup.join(tag("h4", "Click the colours that you got"), tag("div.scroll", table))

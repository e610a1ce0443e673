"""The journal of a person's games."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from analysis.plumbing.errors import InputError
from analysis.plumbing.saves import Games
from analysis.widgets.kit import markup
from analysis.widgets.kit.chat_box import ChatBox, left_out
from analysis.widgets.kit.controls import controls, dropdown
from analysis.widgets.kit.journal_question import JournalQuestion
from analysis.widgets.kit.markup import Html, button, icon, note, tag
from analysis.widgets.kit.panel import Panel
from analysis.wordle.playing.chat.results import Chat
from analysis.wordle.playing.journal import (
    Journal,
    as_table,
    may_be_one_persons,
    read_shares,
    records_of,
    whose_warning,
)
from analysis.wordle.playing.journal_file import FILE, PRACTICE, Record
from analysis.wordle.rules import TURNS
from analysis.words import shout
from analysis.words.spelling import counted

_NOBODY_YET = ("Choose…", None)
_EVERYBODY = ("All are mine", False)
"""Its value is not None, for which a drop-down shows nothing."""


class WordleJournal(Panel):
    """A widget in which you add games to your journal, look through it, and export it.

    `.journal` is the `wordle.Journal`. Text that has not been added yet is in `.box.text`, and
    stays in the box if the cell is run again.
    """

    def __init__(self, language: str = "en", *, palette: str = "standard") -> None:
        super().__init__("Your journal")
        self.journal = _journal_in(FILE.path)
        self._question = JournalQuestion(self, self.wake, self.journal)
        self._chat = Chat()
        self._shown: Games = {}
        self.box = ChatBox(self, "Share texts", language, palette, self._read)
        self.language = self.box.language
        self.palette = self.box.palette
        self.player = dropdown("Whose games", [_NOBODY_YET], None, 180)
        self.player.disabled = True
        self.preview = self.pane()
        self.table = self.pane()
        self.children = [
            self.heading,
            controls(*self.box.parts),
            controls(self.player, self.pane(button("Add them", "add"))),
            self.slot,
            self.preview,
            self.table,
        ]
        self.on(
            add=lambda _: self._then_draw(self._add),
            remove=lambda row: self._then_draw(lambda: self._remove(int(row))),
            bring_back=lambda row: self._then_draw(lambda: self._bring_back(int(row))),
            undo=lambda _: self._then_draw(self.journal.undo),
            redo=lambda _: self._then_draw(self.journal.redo),
            save=lambda kind: self.save("journal.csv", self.journal.to_table(), kind),
        )
        self.watch(self._take_the_player, self.player)
        self.act("wake")
        with self.guarded(clear=False):
            self._read()

    def wake(self) -> None:
        """Another widget may have added a game."""
        self._then_draw(lambda: None)

    def _read(self) -> None:
        self._chat = Chat()
        try:
            if self.box.text.strip():
                self._chat = read_shares(self.box.text, self.language.value, self.palette.value)
        finally:
            players = self._chat.players
            first = _EVERYBODY if self._may_add_all else _NOBODY_YET
            options = [first, *((name or "No sender", name) for name in players)]
            chosen = self.box.sender if self.box.sender in players else first[1]
            self.set_quietly(self.player, players[0] if len(players) == 1 else chosen, options)
            self.player.disabled = len(players) < 2
            self._draw_preview()

    def _take_the_player(self) -> None:
        self.box.sender = self._chosen
        self._draw_preview()

    @property
    def _may_add_all(self) -> bool:
        return len(self._chat.players) > 1 and may_be_one_persons(self._chat)

    @property
    def _chosen(self) -> str | None:
        return self.player.value if isinstance(self.player.value, str) else None

    def _draw_preview(self) -> None:
        if not self._chat.results:
            self.preview.show()
        elif self.player.value is None:
            players = counted(len(self._chat.players), "player")
            self.preview.show(tag("p", f"This has {players}. Choose whose games to keep."))
        else:
            records = records_of(self._chat, self._chosen, self.language.value)
            new = self.journal.preview(records)
            known = (
                f" Your journal has the other {len(records) - new:,}." if new < len(records) else ""
            )
            warning = whose_warning(self._chat, self._chosen)
            self.preview.show(
                tag("p", f"Press Add them to keep {counted(new, 'new game')}.{known}"),
                note(warning) if warning else "",
                left_out(self._chat),
            )

    def _add(self) -> None:
        self._question.add(self._records, self._report)

    def _records(self) -> list[Record]:
        chat = read_shares(self.box.text, self.language.value, self.palette.value)
        return records_of(chat, self._chosen, self.language.value)

    def _report(self, added: int) -> None:
        remarks = left_out(self._chat)
        self.box.clear()
        self.preview.show(remarks)
        self.say(f"Added {counted(added, 'new game')}.")
        self.wake()

    def _remove(self, row: int) -> None:
        game = self._game_in(row)
        self.journal.remove(row)
        others = ", with what it had replaced" if game["has_replaced"] else ""
        name = game["day"] or game["title"]
        self.say(f"Removed {name}{others}. Undo brings it back, until the kernel is restarted.")

    def _bring_back(self, row: int) -> None:
        self._game_in(row)
        self.journal.bring_back(row)
        self.say("The game that it replaced is back. Remove whichever of them is wrong.")

    def _game_in(self, row: int) -> Mapping[Any, Any]:
        """Return the game that is shown in a row, unless the journal has changed since."""
        if FILE.read() != self._shown:
            self.wake()
            raise InputError("The journal was changed elsewhere, so nothing was done. Here it is.")
        return _listed(self._shown)[row]

    def _then_draw(self, change: Callable[[], object]) -> None:
        change()
        earlier = self._shown
        self._shown = FILE.read()
        games = _listed(self._shown)
        rows = (_row(game, at, len(games)) for at, game in reversed([*enumerate(games)]))
        table = markup.table(["day", "game", "language", "answer", "score", ""], rows)
        title = f"{counted(len(games), 'game')}, the latest first" if len(games) else "No games yet"
        undo = button("Undo", "undo", enabled=self.journal.can_undo, data_repeats="")
        redo = button("Redo", "redo", enabled=self.journal.can_redo, data_repeats="")
        if self._chat.results and self._shown != earlier:
            self._draw_preview()
        self.table.show(
            tag("h4", title),
            tag("div.line", undo, redo, markup.save_buttons(len(games) > 0)),
            tag("div.scroll", table) if len(games) else note("Paste one above."),
        )


@cache
def _journal_in(path: Path) -> Journal:
    """Return the same object to every run of the cell, so that Undo outlives a rerun."""
    return Journal()


def _listed(games: Games) -> list[dict[Any, Any]]:
    table = as_table(games)
    has_replaced = ["replaced" in games[key] for key in table.index]
    return table.assign(has_replaced=has_replaced).to_dict("records")


def _row(game: Mapping[Any, Any], at: int, total: int) -> tuple[str | Html, ...]:
    back = icon("↩", f"Bring back what game {at} replaced", "bring_back", at, total)
    remove = icon("✕", f"Remove game {at}", "remove", at, total)
    return (
        str(game["day"] or "–"),
        (game["title"] or game["game"]).title(),
        game["language"],
        shout(game["answer"]) if pd.notna(game["answer"]) else "",
        _score(game),
        markup.join(back if game["has_replaced"] else "", remove),
    )


def _score(game: Mapping[Any, Any]) -> str:
    if game["outcome"] == "unfinished":
        return "unfinished"
    star = "*" if game["hard"] else ""
    if game["game"] in ("wordle", PRACTICE):
        return f"{game['turns'] if game['won'] else 'X'}/{TURNS}{star}"
    # The journal does not know how many turns another game allows.
    return f"won in {game['turns']}{star}" if game["won"] else f"lost{star}"

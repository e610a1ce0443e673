"""Adding games to the journal from a widget, which asks before a puzzle is counted twice."""

from collections.abc import Callable

from analysis.plumbing.notices import collected
from analysis.widgets.kit.markup import button
from analysis.widgets.kit.panel import Panel
from analysis.wordle.playing.clashes import Clash, clashes, clashes_in_words
from analysis.wordle.playing.journal import Journal
from analysis.wordle.playing.journal_file import FILE, Record

Games = Callable[[], list[Record]]
"""Gives the games to add, from what the widget shows at that moment."""


class JournalQuestion:
    """Adds games to the `journal`, once the player has said what becomes of any earlier result.

    The question is a message, so it goes at the next change. An answer counts only if the widget
    and the journal still give the clashes that were asked about.
    """

    def __init__(
        self,
        panel: Panel,
        redraw: Callable[[], object] = lambda: None,
        journal: Journal | None = None,
    ) -> None:
        self.journal = Journal() if journal is None else journal
        self._panel = panel
        self._redraw = redraw
        self._games: Games = list
        self._report: Callable[[int], object] = bool
        self._asked: list[Clash] = []
        panel.aside(
            replace_game=lambda _: self._answer(replace=True),
            keep_both=lambda _: self._answer(),
            keep_earlier=lambda _: self._answer(leave_out=True),
            undo_replace=lambda _: self._undo(),
        )

    def add_game(self, game: Callable[[], Record], kept_as: str = "") -> None:
        """Add one game, and say whether it was new."""
        added = f"Added to your journal as {kept_as}." if kept_as else "Added to your journal."
        known = "Your journal has this game already."
        self.add(lambda: [game()], lambda new: self._panel.say(added if new else known))

    def add(self, games: Games, report: Callable[[int], object]) -> None:
        """Add the games, now or after the answer, and then call `report` with how many were new."""
        records = games()
        self._games = games
        self._report = report
        self._asked = clashes(FILE.read(), records)
        if not self._asked:
            report(self.journal.keep(records))
            return
        self._panel.say(
            f"Your journal has {clashes_in_words(self._asked)}. Replace it? ",
            button("Replace", "replace_game", meant_for=self._asked),
            " ",
            button("Keep both", "keep_both", meant_for=self._asked),
            " ",
            button("Keep the journal's", "keep_earlier", meant_for=self._asked),
        )

    def _answer(self, *, replace: bool = False, leave_out: bool = False) -> None:
        asked = self._asked
        self._asked = []
        records = self._games() if asked else []
        if not asked or clashes(FILE.read(), records) != asked:
            self._panel.say("That question no longer stands, so your journal is as it was.")
            return
        if leave_out:
            clashing = [clash.game for clash in asked]
            records = [game for game in records if game not in clashing]
        if not records:
            self._panel.say("Nothing was added, and your journal is as it was.")
            return
        with collected():  # The player has just been told about the other game.
            added = self.journal.keep(records, replace=replace)
        self._report(added)
        if replace:
            undo = button("Undo", "undo_replace", meant_for=asked)
            self._panel.say("The journal's ↩ can bring back what was replaced. ", undo)

    def _undo(self) -> None:
        self.journal.undo()
        self._redraw()
        self._panel.say("Your journal is as it was before.")

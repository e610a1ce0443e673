"""Adding games to the journal from a widget, which asks before a puzzle is counted twice."""

from collections.abc import Callable

from analysis.plumbing.notices import collected
from analysis.widgets.kit.markup import button
from analysis.widgets.kit.panel import Panel
from analysis.wordle.playing.journal import Journal
from analysis.wordle.playing.journal_file import FILE, Record, puzzles_in_words, rivals


class JournalQuestion:
    """Adds games to the `journal`, once the player has said what becomes of any earlier result."""

    def __init__(self, panel: Panel) -> None:
        self.journal = Journal()
        self._panel = panel
        self._records: list[Record] = []
        self._report: Callable[[int], object] = bool
        panel.aside(
            replace_game=lambda _: self._answer(replace=True),
            keep_both=lambda _: self._answer(replace=False),
        )

    def add_game(self, game: Record, kept_as: str = "") -> None:
        """Add one game, and say whether it was new."""
        added = f"Added to your journal as {kept_as}." if kept_as else "Added to your journal."
        known = "Your journal has this game already."
        self.add([game], lambda new: self._panel.say(added if new else known))

    def add(self, records: list[Record], report: Callable[[int], object]) -> None:
        """Add the games, now or after the answer, and then call `report` with how many were new."""
        games = FILE.read()
        earlier = [games[key] for key in rivals(games, records)]
        if not earlier or not self.journal.preview(records):
            report(self.journal.keep(records))
            return
        self._records = records
        self._report = report
        self._panel.say(
            f"Your journal has another game for {puzzles_in_words(earlier)}. Replace it? ",
            button("Replace", "replace_game"),
            " ",
            button("Keep both", "keep_both"),
        )

    def _answer(self, *, replace: bool) -> None:
        with collected():  # The player has just been told about the other game.
            added = self.journal.keep(self._records, replace=replace)
        self._records = []
        self._report(added)

"""Looking back on one game."""

from contextlib import suppress
from datetime import date, timedelta

import ipywidgets
import pandas as pd

from analysis.nonsurdle.puzzle import numbered_puzzle
from analysis.plumbing.errors import InputError
from analysis.widgets.kit import review_view
from analysis.widgets.kit.controls import controls, field, palette_picker, text_area, text_box
from analysis.widgets.kit.journal_question import JournalQuestion
from analysis.widgets.kit.keeping import State
from analysis.widgets.kit.markup import Html, button, note, tag
from analysis.widgets.kit.panel import Panel
from analysis.widgets.kit.sources import ListPicker
from analysis.wordle.colours import has_tiles
from analysis.wordle.playing.chat.headers import Header
from analysis.wordle.playing.chat.shares import game_alone, read_header
from analysis.wordle.playing.chat.titles import doubt_about, remark_on_own_games, settled_by
from analysis.wordle.playing.journal_file import (
    Record,
    daily_numbers,
    day_of_game_with,
    reviewed_record,
)
from analysis.wordle.playing.review import Played, read_game, split_guesses
from analysis.words import Language, Words, normalise, shout
from analysis.words.languages import language_suiting

_TO_KEEP_APART = "If it is another game, clear the day."


class WordleReview(Panel):
    """A widget that reviews a finished game, from its `guesses` and its `share` text or answer.

    `.turns` is the table of `wordle.review`.
    """

    def __init__(
        self, language: str = "en", *, guesses: str = "", share: str = "", palette: str = "standard"
    ) -> None:
        super().__init__("Review a game")
        self.source = ListPicker(self, None, language)
        self.palette = palette_picker(self, palette)
        self.share = text_area("Share text, or the answer", share, "Wordle 1,234 4/6 …", 240)
        self.guesses = text_box("Your guesses", guesses, "with spaces between them", 300)
        self.table = self.pane()
        self.turns = pd.DataFrame()
        self._game: Played | None = None
        self._set_days: dict[str, date | None] = {}
        """The day that the player last set, under the share text or answer that it was set for."""
        self.day = field(ipywidgets.DatePicker(description="Day of the game"), 150)
        self._next_step = self.pane()
        self._question = JournalQuestion(self)
        self._keeping = controls(self.day, self._next_step)
        self._keeping.layout.display = "none"
        go = self.pane(button("Review", "review", data_default=""))
        self.children = [
            self.heading,
            controls(*self.source.parts, self.palette),
            controls(self.share, self.guesses, go),
            self.slot,
            self.table,
            self._keeping,
        ]
        self.on(
            review=lambda _: self._review(),
            journal=lambda _: self._add_to_journal(),
            finish=self._finish,
        )
        self.watch(self._forget, self.source.menu, self.palette, self.share, self.guesses)
        self.watch(self._take_the_day, self.day)
        if share:
            self.act("review")
        self.keep_as(language, guesses, share, palette)

    def to_keep(self) -> State:
        """The boxes may hold a whole chat, of which only the game is kept."""
        text = self._shared
        guesses = self.guesses.value
        game = {
            "share": text if text.isalpha() else game_alone(text, self.palette.value),
            "guesses": guesses if _are_guesses(guesses) else "",
        }
        state = {"values": super().to_keep()["values"] | game}
        if self._day_key not in self._set_days:
            return state
        day = self._set_days[self._day_key]
        return {**state, "day": day and day.isoformat()}

    def resume(self, kept: State, hours: float) -> None:
        super().resume(kept, hours)
        self._set_days = {}
        if "day" in kept:
            self._set_days[self._day_key] = kept["day"] and date.fromisoformat(kept["day"])
        if self.share.value and self.guesses.value:
            self._review()

    @property
    def _shared(self) -> str:
        return str(self.share.value).strip()

    @property
    def _day_key(self) -> str:
        return self._shared.lower()

    @property
    def _language(self) -> Language | None:
        """Return the chosen language, or another for this one game if its letters need that."""
        answer = self._shared if self._shared.isalpha() else ""
        words = normalise(self.guesses.value + answer)
        return self.source.language and language_suiting(words, self.source.language)

    @property
    def _code(self) -> str:
        return self._language.code if self._language else str(self.source.menu.value)

    @property
    def _header(self) -> Header:
        header = read_header(self.share.value)
        return settled_by(header, daily_numbers(self._code) if header.lead else [])

    def _remark_on_the_language(self) -> Html:
        chosen = self.source.language
        used = self._language
        if not chosen or not used or used is chosen:
            return Html()
        return tag(
            "p.message",
            f"Some of these letters are not {chosen.name}, so this game counts as {used.name}. "
            "If it is in another language, choose that under Words.",
        )

    def _forget(self) -> None:
        self.turns = pd.DataFrame()
        self._game = None
        self.table.show()
        self._next_step.show()
        self._keeping.layout.display = "none"

    def _review(self) -> None:
        self._forget()
        text = self._shared
        guesses = self.guesses.value
        if not text or not (guesses.strip() or has_tiles(text)):
            raise InputError("Paste the share text or type the answer, and type your guesses.")
        language = self._language
        header = self._header
        words: Words | None = self.source.own
        if "nonsurdle" in header.title:
            words = numbered_puzzle(header.number, self._code).dictionary
        palette = self.palette.value

        def review() -> tuple[Played, Html]:
            game = read_game(guesses, text, language=language, palette=palette, words=words)
            return game, review_view.review(game)

        def show(reviewed: tuple[Played, Html]) -> None:
            self._game, html = reviewed
            self.turns = self._game.turns
            self.table.show(self._remark_on_the_language(), html)
            self._offer_next_step(self._game, header, can_keep=words is None)

        self.in_background(review, show, "Reviewing")

    def _offer_next_step(self, game: Played, header: Header, *, can_keep: bool) -> None:
        """Offer to finish an unfinished game, or to keep a finished one on a day that is shown."""
        is_finished = game.outcome != "unfinished"
        self._keeping.layout.display = None
        self.day.layout.display = None if is_finished and can_keep else "none"
        if not is_finished and game.answer:
            label = f"My next guess was {shout(game.answer)}"
            self._next_step.show(button(label, "finish", game.answer))
        elif not is_finished:
            self._next_step.show(note("Paste the whole share text to finish it."))
        elif can_keep:
            likely, _ = self._likely_day(game, header)
            self._show_the_day(self._set_days.get(self._day_key, likely))
            self._offer_to_keep()

    def _show_the_day(self, day: date | None) -> None:
        shown = self.day.value
        if day != shown and shown in self._set_days.values():
            self.say(
                "You set the day for another share text or answer, so the day of this game is "
                f"{day or 'blank'}. You can change it below the review."
            )
        self.set_quietly(self.day, day)

    def _take_the_day(self) -> None:
        self._set_days = {self._day_key: self.day.value}
        self._offer_to_keep()

    def _offer_to_keep(self) -> None:
        """Show the button, with the reason for the day unless the player has changed it."""
        if self._game:
            day, reason = self._likely_day(self._game, self._header)
            why = tag("span.note", reason if day == self.day.value else "")
            self._next_step.show(tag("div.line", button("Add to journal", "journal"), why))

    def _likely_day(self, game: Played, header: Header) -> tuple[date | None, str]:
        language = self._code
        if header.number is not None:
            day = header.day(language)
            if header.title != read_header(self.share.value).title:
                return day, remark_on_own_games([header])
            if day and header.lead:
                return day, f"{doubt_about([header])} {_TO_KEEP_APART}"
            return day, "" if day else "This game's number does not tell its day. You can set it."
        with suppress(OSError):  # Adding the game reports it.
            if day := day_of_game_with(game.rows, language):
                return day, "Your journal has these colours on this day, so that game is filled in."
        return date.today(), "If you played it on another day, change the date first."

    def _finish(self, answer: str) -> None:
        self.set_quietly(self.guesses, f"{self.guesses.value.strip()} {answer}")
        self._review()

    def _add_to_journal(self) -> None:
        if self._game:
            day = self.day.value
            self._question.add_game(self._record, f"the game of {day}" if day else "")

    def _record(self) -> Record:
        game = self._game
        header = self._header
        day = self.day.value
        if game is None:
            raise InputError("Press Review first.")
        if game.outcome == "unfinished":
            raise InputError("This game is unfinished. Add its last guesses first.")
        if day is None and header.number is None:
            raise InputError("Set the day of the game first.")
        if day and day > date.today() + timedelta(1):
            raise InputError(f"{day} is in the future. Check the day of the game.")
        return reviewed_record(game.rows, game.answer, header, day, self._code, game.hard)


def _are_guesses(text: str) -> bool:
    """Say whether a text is only words of one length, but for a typo and a half-typed last one."""
    words = split_guesses(normalise(text))
    lengths = [len(word) for word in words[:-1]] or [0]
    return all(map(str.isalpha, words)) and max(lengths) - min(lengths) <= 1

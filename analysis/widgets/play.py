"""One board for Nonsurdle and for ordinary Wordle."""

from dataclasses import replace
from datetime import date

import ipywidgets

from analysis import wordle
from analysis.nonsurdle.session import MODES, Choice, Session
from analysis.plumbing import checks
from analysis.plumbing.checks import Day, read_day
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.widgets.kit import markup
from analysis.widgets.kit.controls import (
    checkbox,
    columns,
    controls,
    dropdown,
    field,
    palette_picker,
)
from analysis.widgets.kit.game_panel import GamePanel
from analysis.widgets.kit.journal_question import JournalQuestion
from analysis.widgets.kit.keeping import State
from analysis.widgets.kit.markup import Html, button, chips, note, tag
from analysis.widgets.kit.review_view import show_review
from analysis.widgets.kit.sources import ListPicker
from analysis.wordle.clues import letter_states
from analysis.wordle.playing.lexicon import Lexicon
from analysis.wordle.rules import TURNS
from analysis.words import Words, shout
from analysis.words.spelling import counted


class WordleGame(GamePanel):
    """A widget in which you play Wordle or Nonsurdle. `.game` is the current `wordle.Game`.

    `mode` is "wordle" for ordinary Wordle, "daily" for the Nonsurdle of a `day`, or "practice" for
    another word of that day's dictionary. `words` is a list of your own. The same `seed` gives the
    same answer.
    """

    session: Session

    def __init__(
        self,
        language: str = "en",
        *,
        mode: str = "wordle",
        day: Day = None,
        words: Words | None = None,
        seed: int | None = None,
        palette: str = "standard",
    ) -> None:
        super().__init__("Nonsurdle and Wordle")
        modes = {label: name for name, label in MODES.items()}
        self.mode = dropdown("Game", modes, checks.one_of("mode", mode, MODES), 180)
        self.source = ListPicker(self, words, language)
        self.day = field(ipywidgets.DatePicker(value=read_day(day), description="Day"), 140)
        self.palette = palette_picker(self, palette)
        self.hard = checkbox("Hard mode")
        self.relaxed = checkbox("Relaxed: any letters")
        self.board, self.keyboard, self.side, self.matches = (self.pane() for _ in range(4))
        box = markup.entry("Guess", "Type a guess and press Enter", "live")
        self.children = [
            self.heading,
            controls(self.mode, *self.source.parts, self.palette, self.day),
            columns(
                [self.board, self.pane(tag("div.line", box)), self.slot, self.keyboard],
                [controls(self.hard, self.relaxed), self.side, self.matches],
            ),
        ]
        self._typed = ""
        with self.hearing():
            lexicon = Lexicon(self.source.home, self.source.own)
            self.session = Session(Choice(mode, lexicon, self.day.value), date.today(), seed)
            if seed is not None and self.session.choice.mode == "daily":
                notify("The daily puzzle is the same for everyone, so the seed is not used.")
            if day is not None and mode == "wordle":
                notify("Ordinary Wordle has no day. The day is for the Nonsurdle games.")
        self._listen()
        self.start(self.source.identity, mode, day, seed)

    @property
    def game(self) -> wordle.Game:
        return self.session.game

    def to_keep(self) -> State:
        return {**self.session.saved(), "palette": self.palette.value}

    def _resume(self, kept: State, hours_away: float | None) -> None:
        self.set_quietly(self.palette, kept["palette"])
        self.session.resume(kept, move_on=hours_away is not None)

    def _bundled_list(self) -> str | None:
        lexicon = self.session.choice.lexicon
        return lexicon.code if lexicon.words is None else None

    def _newer(self) -> State | None:
        """The daily game has a file of its own, which any other widget may have written."""
        newer = super()._newer()
        return self.to_keep() if newer is None and self.session.catch_up() else newer

    def wake(self) -> None:
        super().wake()
        if self.session.today != date.today():
            self.stop()
            self.change(lambda: self.session.follow(date.today()))

    def _listen(self) -> None:
        session = self.session
        question = JournalQuestion(self)
        self.moves(
            enter=lambda texts: self._guess(texts[0]),
            play=self._guess,
            hint=lambda _: session.hint(),
            again=lambda _: session.new_game(),
            back=lambda _: session.previous_game(),
        )
        self.on(
            today=lambda _: setattr(self.day, "value", date.today()),
            review=lambda _: show_review(self, session.as_played(), self.matches),
        )
        self.aside(typed=self._offer, journal=lambda _: question.add_game(session.to_record))
        self.choices(self._switch, self.mode, self.source.menu, self.day)
        self.choices(lambda: session.set_hard(self.hard.value), self.hard)
        self.choices(lambda: session.set_relaxed(self.relaxed.value), self.relaxed)
        self.choices(lambda: None, self.palette)

    def _switch(self) -> None:
        choice = replace(self.session.choice, mode=self.mode.value, day=self.day.value or date.min)
        self.session.follow(date.today())
        if self._has_another_list:
            self.session.switch_words(Lexicon(self.source.home, self.source.own))
        else:
            self.session.choose(choice)

    def _guess(self, word: str) -> None:
        choice = self.session.choice
        self.session.follow(date.today())
        try:
            self.session.guess(word)
        except InputError as error:
            if self.session.choice is choice:
                raise
            self.fail(error)  # The new day's puzzle must still be drawn.
        self._typed = ""

    def _draw(self) -> None:
        game = self.game
        choice = self.session.choice
        dated = choice.mode != "wordle"
        self._draw_controls()
        rows = [tag("div.row", map(markup.tile, *row)) for row in game.rows]
        for at in range(len(rows), TURNS):
            draft = "" if at == len(game.rows) and not game.over else None
            rows.append(tag("div.row", markup.draft_tiles(len(game.answer)), data_draft=draft))
        self.board.show(tag("div.board", rows))
        self.keyboard.show(markup.keyboard(game.language, letter_states(game.rows)))
        self.side.show(
            tag("h4", game.title, " ", tag("span.note", choice.day if dated else "")),
            self._buttons(),
            self._ending() if game.over else self._help(),
        )
        self.matches.show()
        self._offer(self._typed)

    def _draw_controls(self) -> None:
        game = self.game
        choice = self.session.choice
        self.set_quietly(self.mode, choice.mode)
        self.set_quietly(self.day, choice.day)
        self.set_quietly(self.hard, game.hard)
        self.set_quietly(self.relaxed, game.relaxed)
        self.day.layout.display = "none" if choice.mode == "wordle" else None
        self.hard.disabled = bool(game.guesses)
        self.relaxed.disabled = game.over

    def _buttons(self) -> Html:
        game = self.game
        choice = self.session.choice
        buttons = [button("Hint", "hint", enabled=not game.over, meant_for=len(game.hints))]
        if choice.mode == "daily":
            buttons.append(button("Practice round", "again", meant_for=id(game)))
            if choice.day != self.session.today:
                buttons.append(button("Today's puzzle", "today"))
        else:
            buttons.append(button("New game", "again", meant_for=id(game)))
            buttons.append(button("Previous game", "back", enabled=self.session.timeline.can_undo))
        return tag("div.line", buttons)

    def _help(self) -> Html:
        game = self.game
        turn = f"Turn {len(game.guesses) + 1} of {TURNS}."
        clues = "the colours and hints" if game.hints else "the colours"
        return markup.join(
            tag("p", f"{turn} Words that fit {clues}: {game.words_left():,}."),
            (tag("p", f"💡 Letter {at + 1} is {shout(game.answer[at])}.") for at in game.hints),
        )

    def _ending(self) -> Html:
        game = self.game
        text = game.share(self.palette.value)
        real = self.session.choice.mode == "wordle" and self.source.own is None
        result = f"Solved in {counted(len(game.guesses), 'turn')}!" if game.won else "Out of turns."
        return markup.join(
            tag("p", f"{result} The word was {shout(game.answer)}."),
            tag("pre", text),
            tag(
                "div.line",
                tag("button.button", "Copy", data_copy=text),
                button("Review", "review"),
                button("Add to journal", "journal") if real else "",
            ),
        )

    def _offer(self, typed: str) -> None:
        self._typed = typed
        if self.game.over:
            return
        if not typed.strip("._? "):
            tip = "Start typing to see the words that match. A dot is any letter."
            self.matches.show(note(tip))
            return
        words = self.game.words_like(typed)
        self.matches.show(
            tag("h4", f"{counted(len(words), 'word')} like that"),
            chips(words, 60, "play", "tall", len(self.game.guesses)),
        )


class NonsurdleGame(WordleGame):
    """A widget in which you play today's Nonsurdle, or that of an earlier `day`."""

    def __init__(self, language: str = "en", *, day: Day = None, palette: str = "standard") -> None:
        super().__init__(language, mode="daily", day=day, palette=palette)

"""One board for Nonsurdle and for ordinary Wordle."""

from collections.abc import Callable
from datetime import date

import ipywidgets

from analysis import checks, nonsurdle, wordle
from analysis.nonsurdle.puzzle import FIRST_DAY, Day, read_day
from analysis.widgets import markup
from analysis.widgets.controls import (
    ListPicker,
    checkbox,
    columns,
    controls,
    dropdown,
    field,
    palette_picker,
)
from analysis.widgets.markup import Html, button, chips, count, note, tag
from analysis.widgets.panel import Panel
from analysis.wordle.clues import letter_states
from analysis.wordle.rules import MAX_LENGTH, TURNS, fits
from analysis.words import Words, normalise, shout, slurs
from analysis.words.tables import code_rows

MODES = {
    "daily": "Nonsurdle of the day",
    "practice": "Nonsurdle practice",
    "wordle": "Wordle practice",
}


class WordleGame(Panel):
    """Play. `mode` is "wordle", "daily" (Nonsurdle, saved as you go) or "practice" (Nonsurdle)."""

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
        self._seed, self._typed = seed, ""
        options = {label: name for name, label in MODES.items()}
        self.mode = dropdown("Game", options, checks.one_of("mode", mode, MODES), 180)
        self.source = ListPicker(self, language if words is None else words, languages=True)
        self.day = field(ipywidgets.DatePicker(value=read_day(day), description="Day"), 140)
        self.palette = palette_picker(self, palette)
        self.hard, self.relaxed = checkbox("Hard mode"), checkbox("Relaxed: any letters")
        self.board, self.keyboard, self.side, self.matches = (self.pane() for _ in range(4))
        typing = self.pane(
            tag("div.line", markup.entry("Guess", "Type a guess and press Enter", "live"))
        )
        self.children = [
            self.heading,
            controls(self.mode, *self.source.parts, self.day, self.palette),
            columns(
                [self.board, typing, self.keyboard, self.message],
                [controls(self.hard, self.relaxed), self.side, self.matches],
            ),
        ]
        self.on(
            enter=lambda texts: self._guess(texts[0]),
            play=self._pick,
            typed=self._offer,
            hint=lambda _: self._play(wordle.Game.hint),
            again=lambda _: self._again(),
        )
        self._start()
        self.watch(self._start, self.mode, self.source.menu, self.day)
        self.watch(self._set_rules, self.hard, self.relaxed)
        self.watch(self._draw, self.palette)

    def _start(self) -> None:
        mode, own, language = self.mode.value, self.source.own, self.source.menu.value
        if mode != "wordle" and language not in nonsurdle.puzzle.LANGUAGES:
            self.mode.value = "wordle"
            if not self.message.html:
                self.say("Nonsurdle comes in English and Russian, so this is ordinary Wordle.")
            return
        self.day.layout.display = "none" if mode == "wordle" else None
        if mode != "wordle" and not FIRST_DAY <= (self.day.value or date.min) <= date.today():
            raise ValueError(f"Pick a day from {FIRST_DAY} to today.")
        self._daily = (
            nonsurdle.DailyGame(self.day.value, language=language) if mode == "daily" else None
        )
        if self._daily:
            self.game = self._daily.game
        elif mode == "practice":
            self.game = nonsurdle.practice_game(self.day.value, language=language, seed=self._seed)
        else:
            lengths = (
                [5] if own is None else [n for n in own["word"].map(len) if n <= MAX_LENGTH] or [5]
            )
            length = 5 if 5 in lengths else max({*lengths}, key=lengths.count)
            known = wordle.vocabulary("en" if own is not None else language, length, words=own)
            self.game = wordle.practice_game(known, self._seed)
        if not self.game.guesses:
            self.game.hard, self.game.relaxed = (
                self.game.hard or self.hard.value,
                self.game.relaxed or self.relaxed.value,
            )
        self._seed, self._words = None, sorted(self.game.words)
        self._draw()

    def _pick(self, word: str) -> None:
        self._guess(word)
        self.fill("")

    def _guess(self, word: str) -> None:
        self._play(lambda game: game.guess(word))
        self._offer("")

    def _again(self) -> None:
        if self._daily:
            self.mode.value = "practice"
        else:
            self._start()

    def _set_rules(self) -> None:
        def set_rules(game: wordle.Game) -> None:
            if not game.guesses:  # The share text says "hard" only of a whole game.
                game.hard = self.hard.value
            game.relaxed = self.relaxed.value

        self._play(set_rules)

    def _play(self, move: Callable[[wordle.Game], object]) -> None:
        try:
            if self._daily:
                self._daily.play(move)
            else:
                move(self.game)
        finally:
            self._draw()

    def _draw(self) -> None:
        game = self.game
        self.set_quietly(self.hard, game.hard)
        self.set_quietly(self.relaxed, game.relaxed)
        self.hard.disabled, self.relaxed.disabled = bool(game.guesses), game.over
        rows = [tag("div.row", map(markup.tile, *row)) for row in game.rows]
        for at in range(len(rows), TURNS):
            draft = "" if at == len(game.rows) and not game.over else None
            rows.append(tag("div.row", markup.draft_tiles(len(game.answer)), data_draft=draft))
        self.board.show(tag("div.board", rows))
        self.keyboard.show(markup.keyboard(game.language, letter_states(game.rows)))
        self.side.show(tag("h4", game.title), self._ending() if game.over else self._help())
        self._offer(self._typed)
        if self._daily and self._daily.notices:
            self.say(" ".join(dict.fromkeys(self._daily.notices)))
            self._daily.notices.clear()

    def _help(self) -> Html:
        game = self.game
        left = int(fits(code_rows(self._words), game.rows).sum())
        return markup.join(
            tag(
                "p",
                f"Turn {len(game.guesses) + 1} of {TURNS}. Words that fit the colours: {left:,}.",
            ),
            (tag("p", f"💡 Letter {at + 1} is {shout(game.answer[at])}.") for at in game.hints),
            tag(
                "div.line",
                button("Hint", "hint"),
                button("Practice round" if self._daily else "New game", "again"),
            ),
        )

    def _ending(self) -> Html:
        game, text = self.game, self.game.share(self.palette.value)
        result = f"Solved in {count(len(game.guesses), 'turn')}!" if game.won else "Out of turns."
        return markup.join(
            tag("p", f"{result} The word was {shout(game.answer)}."),
            tag("pre", text),
            tag(
                "div.line",
                tag("button.button", "Copy", data_copy=text),
                button("Practice round" if self._daily else "New game", "again"),
            ),
        )

    def _offer(self, typed: str) -> None:
        """The words that start as typed, where . _ and ? stand for any letter."""
        self._typed = typed
        start = self.game.language.fold(normalise(typed).strip())
        if self.game.over:
            self.matches.show()
        elif not start.strip("._?"):
            self.matches.show(
                note("Start typing to see the words that match. A dot is any letter.")
            )
        else:
            words = [word for word in self._words if len(word) >= len(start)]
            for at, letter in enumerate(start):
                words = words if letter in "._?" else [word for word in words if word[at] == letter]
            shown = [word for word in words if word not in slurs() or word == start]
            self.matches.show(
                tag("h4", f"{count(len(shown), 'word')} like that"), chips(shown, 60, "play")
            )


class NonsurdleGame(WordleGame):
    """Today's Nonsurdle, or any past day's."""

    def __init__(self, language: str = "en", *, day: Day = None, palette: str = "standard") -> None:
        super().__init__(language, mode="daily", day=day, palette=palette)

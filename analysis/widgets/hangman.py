"""Hangman: a solver, a game and an explorer of simulations."""

import re
from dataclasses import replace

import pandas as pd

from analysis import checks, hangman
from analysis.hangman.gallows import gallows
from analysis.hangman.rules import BLANK, LIVES, MAX_LIVES, read_board
from analysis.widgets import markup
from analysis.widgets.controls import ListPicker, columns, controls, dropdown, text_box
from analysis.widgets.markup import Html, button, chips, count, note, tag
from analysis.widgets.panel import Panel
from analysis.words import Words, as_list, normalise, shout, slurs
from analysis.words.languages import language_for
from analysis.words.tables import by_length

_COMMON_WORDS = 3000
_MOST_LIVES = 15
_PLAYABLE = re.compile(rf"[^\s{BLANK}]+").fullmatch


class HangmanSolver(Panel):
    """Enter the board and the wrong letters. `.candidates` is the table of words that fit."""

    def __init__(
        self, words: str | Words = "de-nouns", *, board: str = "", wrong: str = ""
    ) -> None:
        super().__init__("Hangman solver")
        self.source = ListPicker(self, words)
        self.board = text_box("Board", board, "like _ _ _ d g _", 260)
        self.wrong = text_box("Wrong letters", wrong)
        self.tiles, self.left, self.chart = self.pane(), self.pane(), self.pane()
        self.candidates = self.source.words
        self.children = [
            self.heading,
            controls(*self.source.parts, self.board, self.wrong),
            self.message,
            self.tiles,
            columns([self.left], [self.chart]),
        ]
        self.on(save=lambda _: self.save("candidates.csv", self.candidates))
        with self.guarded():
            self._refresh()
        self.watch(self._refresh, self.source.menu, self.board, self.wrong)

    def _refresh(self) -> None:
        words = self.source.words
        self.candidates = words.head(0)
        for pane in self.tiles, self.left, self.chart:
            pane.show()
        if not self.board.value.strip():
            self.left.show(note("Type the board, with _ . or ? for each blank."))
            return
        board, wrong = read_board(self.board.value, self.wrong.value)
        if self.source.language:
            self.source.language.check(board.replace(BLANK, "") + wrong)
        self.tiles.show(_board(board))
        self.candidates = left = hangman.keep_board(words, board, wrong)
        if left.empty:
            raise ValueError(
                f"No word of {count(len(board), 'letter')} in this list fits. A blank cannot hold "
                "a letter that is shown or wrong. Check the board, or try another list."
            )
        chances = hangman.letter_chances(left, board, wrong).head(18)
        self.left.show(
            tag("h4", f"{count(len(left), 'word')} left"),
            chips(left["word"].tolist()),
            button("Save CSV", "save"),
        )
        if len(chances):
            title = f"Try {shout(chances['let'][0])}. Each letter's chance (%)"
            self.chart.show(markup.bars(title, zip(map(shout, chances["let"]), chances["perc"])))


class HangmanGame(Panel):
    """Play. `lives="dynamic"` gives as many as let the greedy guesser win half its games."""

    def __init__(
        self, words: str | Words = "de-nouns", *, lives: int | str = LIVES, seed: int | None = None
    ) -> None:
        super().__init__("Hangman")
        if lives != "dynamic":
            checks.whole_number("lives", lives, 1, _MOST_LIVES)
        self._dice = checks.dice(seed)
        self.source = ListPicker(self, words)
        self.length = dropdown("Length", ["any"], "any", 80)
        self.lives = dropdown("Lives", ["dynamic", *range(1, _MOST_LIVES + 1)], lives, 100)
        self.picture, self.board, self.keyboard = self.pane(), self.pane(), self.pane()
        box = markup.entry("Letter", "Type a letter, or click one", "instant")
        typing = self.pane(tag("div.line", box, button("New game", "again")))
        self.children = [
            self.heading,
            controls(*self.source.parts, self.length, self.lives),
            self.board,
            columns([self.picture], [typing, self.keyboard, self.message]),
        ]
        self.on(enter=lambda texts: self._guess(texts[0]), again=lambda _: self._start())
        self._switch_list()
        self.watch(self._switch_list, self.source.menu)
        self.watch(self._start, self.length, self.lives)

    def _switch_list(self) -> None:
        words = as_list(self.source.words)
        self._answers = [word for word in words if _PLAYABLE(word) and word not in slurs()]
        self._groups, self._language = by_length(words), language_for(words)
        self.set_quietly(self.length, "any", ["any", *by_length(self._answers)])
        self._start()

    def _start(self) -> None:
        wanted = self.length.value
        choices = [w for w in self._answers if len(w) == wanted or (wanted == "any" and len(w) > 3)]
        if not (choices := choices or self._answers):
            raise ValueError("The list has no word that can be an answer. Use another list.")
        answer, lives = self._dice.choice(choices[:_COMMON_WORDS]), self.lives.value
        if lives == "dynamic":
            results = hangman.simulate(self._groups[len(answer)], progress=False)
            lives = min(MAX_LIVES, int(hangman.dynamic_lives(results)["lives"][0]))
        self.game = hangman.Game(answer, lives)
        self._draw()

    def _guess(self, typed: str) -> None:
        try:
            for letter in "".join(normalise(typed).split()):
                if letter in self.game.guessed:
                    self.say(f"{shout(letter)} was tried already. That costs nothing.")
                self.game.guess(self._language.check(letter))
        except ValueError as error:  # Not raised, because the text must not go back in the box.
            self.fail(error)
        self._draw()

    def _draw(self) -> None:
        game = self.game
        left = game.lives - len(game.wrong)
        if game.over:
            outcome = (
                f"{'You win!' if game.won else 'Out of lives.'} The word was {shout(game.answer)}."
            )
        else:
            outcome = f"{count(left, 'life', 'lives')} left of {game.lives}."
        wrong = f"Wrong: {' '.join(shout(game.wrong))}" if game.wrong else "No wrong letters."
        self.board.show(_board(game.board))
        self.picture.show(_gallows(game), tag("div.board", tag("h4", outcome), note(wrong)))
        states = {letter: "-" if letter in game.wrong else "G" for letter in game.guessed}
        self.keyboard.show(markup.keyboard(replace(self._language, folds=()), states, enter=False))


class HangmanExplorer(Panel):
    """Simulate a strategy over a list. `.results` is what `hangman.simulate` gave."""

    def __init__(self, words: str | Words = "de-nouns") -> None:
        super().__init__("Hangman simulations")
        self.source = ListPicker(self, words)
        self.strategy = dropdown("Strategy", hangman.STRATEGIES, "greedy")
        self.lives = dropdown("Lives", range(1, _MOST_LIVES + 1), LIVES, 70)
        self.shortest = dropdown("From length", range(1, 31), 1, 90)
        self.longest = dropdown("To length", [*range(1, 31), "any"], "any", 90)
        self.chart, self.results = self.pane(note("Choose, then press Run.")), pd.DataFrame()
        settings = self.strategy, self.lives, self.shortest, self.longest
        row = controls(*self.source.parts, *settings, self.pane(button("Run", "run")))
        self.children = [self.heading, row, self.message, self.status, self.chart]
        self.on(run=lambda _: self._run(), save=lambda _: self.save("hangman.csv", self.results))

    def _run(self) -> None:
        known, strategy, lives = as_list(self.source.words), self.strategy.value, self.lives.value
        longest = max(map(len, known)) if self.longest.value == "any" else self.longest.value
        words = [word for word in known if self.shortest.value <= len(word) <= longest]
        if not words:
            raise ValueError("The list has no words of those lengths. Widen the range.")
        # Only these learn from other lengths. The rest need no list but the words played.
        learnt = known if strategy in ("frequency", "crib", "ngram") else None
        title = f"{self.source.menu.label}, {strategy}, {count(lives, 'life', 'lives')}"
        self.in_background(
            lambda: hangman.simulate(
                words, strategy=strategy, lives=lives, known=learnt, progress=self.report
            ),
            lambda results: self._show(title, results),
            "Playing",
        )

    def _show(self, title: str, results: pd.DataFrame) -> None:
        self.results, lengths = results, hangman.summarise(results).head(30)
        proper = (results["word"].map(len) > 2) | (lengths["length"].max() <= 2)
        hardest = hangman.hardest_words(results[proper & ~results["word"].isin(slurs())], 5)
        rows = zip(map(shout, hardest["word"]), hardest["misses"], map(shout, hardest["wrong"]))
        self.chart.show(
            tag("h4", f"{title}: {results['won'].mean():.2%} won"),
            note(
                f"{results['won'].sum():,} of {count(len(results), 'word')}, "
                f"with {results['misses'].mean():.2f} misses on average."
            ),
            markup.bars(
                "Games won, by length (%)",
                zip(map(str, lengths["length"]), lengths["win_rate"]),
                100,
            ),
            tag("h4", "The hardest words"),
            markup.table(["word", "misses", "wrong letters"], rows),
            tag("p", button("Save CSV", "save")),
        )


def _board(board: str) -> Html:
    tiles = (markup.tile(cell.strip(BLANK)) for cell in board)
    return tag(
        "div.row.wraps.small" if len(board) > 16 else "div.row.wraps",
        tiles,
        role="img",
        aria_label=" ".join(board),
    )


def _gallows(game: hangman.Game) -> Html:
    standing, parts = gallows(game.lives)
    styles = ["", *("lost" if at < len(game.wrong) else "spare" for at in range(game.lives))]
    lines = (
        tag(f"polyline.{style}", points=" ".join(f"{x:.2f},{12 - y:.2f}" for x, y in stroke))
        for style, strokes in zip(styles, [standing, *parts])
        for stroke in strokes
    )
    return tag("svg.gallows", lines, viewBox="0 0 10 12", aria_hidden="true")

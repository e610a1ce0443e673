"""Hangman: a solver and a game."""

from functools import lru_cache

import pandas as pd

from analysis import hangman
from analysis.hangman.gallows import gallows
from analysis.hangman.playing.session import MOST_LIVES, Session, Stock, Terms
from analysis.hangman.playing.spelling import rule_on_accents
from analysis.hangman.rules import BLANK, LIVES
from analysis.hangman.solvers.advice import Guesser
from analysis.plumbing.errors import InputError
from analysis.widgets.kit import markup
from analysis.widgets.kit.controls import checkbox, columns, controls, dropdown, text_box
from analysis.widgets.kit.game_panel import GamePanel
from analysis.widgets.kit.keeping import State
from analysis.widgets.kit.markup import Html, button, chips, note, tag
from analysis.widgets.kit.panel import Panel
from analysis.widgets.kit.sources import ListPicker
from analysis.words import Language, Words, list_names, shout
from analysis.words.spelling import counted


class HangmanSolver(Panel):
    """A widget that advises a letter for a hangman `board`, given the `wrong` letters.

    `words` is a table or the name of a bundled list. `.candidates` is the table of the words that
    fit.
    """

    def __init__(
        self, words: str | Words = "de-nouns", *, board: str = "", wrong: str = ""
    ) -> None:
        super().__init__("Hangman solver")
        self.source = ListPicker(self, words)
        self.board = text_box("Board", board, "like _ _ _ d g _", 260)
        self.wrong = text_box("Wrong letters", wrong)
        self.tiles = self.pane()
        self.left = self.pane()
        self.chart = self.pane()
        self.children = [
            self.heading,
            controls(*self.source.parts, self.board, self.wrong),
            self.slot,
            self.tiles,
            columns([self.left], [self.chart]),
        ]
        self._guesser = lru_cache(1)(lambda _: Guesser(self.source.words, self.source.language))
        self.aside(
            save=lambda kind: self.save(
                "candidates.csv", self.source.credited(self.candidates), kind
            )
        )
        with self.guarded():
            self._refresh()
        self.watch(self._refresh, self.source.menu, self.board, self.wrong)
        self.keep_as(self.source.identity, board, wrong)

    def _refresh(self) -> None:
        self.candidates = self.source.words.head(0)
        for pane in self.tiles, self.left, self.chart:
            pane.show()
        if not self.board.value.strip():
            self.left.show(note("Type the board, with _ . or ? for each blank."))
            return
        typed = self.board.value, self.wrong.value
        guesser = self._guesser(self.source.menu.value).for_board(*typed)
        board, wrong = guesser.read(*typed)
        self.tiles.show(_board(board), _shape(board), _accents(guesser.language))
        words = guesser.word_by_word(board, wrong)
        left = [guesser.candidates(*word).drop(columns="weight") for word in words]
        self.candidates = pd.concat(left)
        if BLANK not in board:
            self.left.show(tag("h4.lead", f"Solved: {shout(board)}."), _unlisted(guesser, words))
            return
        self.left.show(
            (
                self._words_left(guesser, *word, each, len(words) > 1)
                for word, each in zip(words, left)
                if BLANK in word[0]
            ),
            tag("div.line", markup.save_buttons()) if len(self.candidates) else "",
        )
        self.in_background(lambda: guesser.chances(board, wrong), self._advise)

    def _words_left(
        self, guesser: Guesser, board: str, wrong: str, left: pd.DataFrame, is_one_of_several: bool
    ) -> Html:
        sharp = guesser.with_double_s(board, wrong)
        hint = Html()
        if sharp:
            hint = note(
                f"If ß is written SS, it could be {shout(sharp[0])}. The advice allows for that."
            )
        if len(left):
            which = f" for {' '.join(shout(board))}" if is_one_of_several else ""
            heading = tag("h4", f"{counted(len(left), 'word')} left{which}")
            return markup.join(heading, chips(left["word"].tolist(), style="tall"), hint)
        if sharp:
            return markup.join(tag("h4", "No word fits as the list spells it"), hint)
        return tag(
            "p.message.error",
            f"No word of {counted(len(board), 'letter')} in this list fits, so the advice "
            "goes by letter patterns. A blank cannot hold a shown or wrong letter.",
            role="alert",
        )

    def _advise(self, chances: pd.DataFrame) -> None:
        best = chances[chances["chance"] > 0].head(14)
        if len(best):
            title = f"Try {shout(best['let'][0])}. Each letter's chance (%)"
            self.chart.show(
                markup.bars(title, zip(map(shout, best["let"]), 100 * best["chance"])),
                note("People pick words that they know, so common words count for more."),
            )


class HangmanGame(GamePanel):
    """A widget in which you play hangman. `.game` is the current `hangman.Game`.

    `words` is a table or the name of a bundled list. `lives="dynamic"` gives as many lives as let
    the greedy guesser win half its games. A host that may `cheat` changes its word as you guess,
    but never contradicts the board. The same `seed` gives the same words.
    """

    session: Session

    def __init__(
        self,
        words: str | Words = "de-nouns",
        *,
        lives: int | str = LIVES,
        seed: int | None = None,
        cheat: bool = False,
    ) -> None:
        super().__init__("Hangman")
        self.source = ListPicker(self, words)
        self.session = Session(self._words, Terms("any", lives, bool(cheat)), seed)
        self.length = dropdown("Length", ["any"], "any", 80)
        self.lives = dropdown("Lives", ["dynamic", *range(1, MOST_LIVES + 1)], lives, 100)
        self.cheat = checkbox("Host cheats", cheat)
        self.picture = self.pane()
        self.board = self.pane()
        self.keyboard = self.pane()
        self.buttons = self.pane()
        box = markup.entry("Letter", "Type a letter, or click one", "instant")
        typing = self.pane(tag("div.line", box))
        self.children = [
            self.heading,
            controls(*self.source.parts, self.length, self.lives, self.cheat),
            self.board,
            columns([self.picture], [typing, self.slot, self.keyboard, self.buttons]),
        ]
        self.moves(
            enter=lambda texts: self._guess(texts[0]),
            again=lambda _: self.session.new_game(),
            back=lambda _: self.session.timeline.rotate(),
        )
        self.choices(self._switch, self.source.menu, self.length, self.lives, self.cheat)
        self.start(self.source.identity, lives, seed, cheat)

    @property
    def game(self) -> hangman.Game:
        return self.session.game

    def _resume(self, kept: State, hours_away: float | None) -> None:
        self.session.resume(kept, move_on=hours_away is not None)

    def _bundled_list(self) -> str | None:
        name = self.session.stock.name
        return name if name in list_names() else None

    def _give_back(self, action: str, value: object) -> None:
        """A letter that went back in the box would be guessed again with the next one."""

    @property
    def _words(self) -> str | Words:
        return self.source.menu.value if self.source.own is None else self.source.own

    def _switch(self) -> None:
        terms = Terms(self.length.value, self.lives.value, self.cheat.value)
        if self._has_another_list:
            self.session.switch_words(Stock(self._words))
        else:
            self.session.switch(self.session.stock, terms)

    def _guess(self, typed: str) -> None:
        try:
            self.session.guess(typed)
        except InputError as error:  # The letters before the refused one have been played.
            self.fail(error)

    def _draw(self) -> None:
        game = self.game
        stock = self.session.stock
        terms = self.session.terms
        self.set_quietly(self.length, terms.length, ["any", *sorted(stock.by_length)])
        self.set_quietly(self.lives, terms.lives)
        self.set_quietly(self.cheat, terms.cheat)
        wrong = f"Wrong: {' '.join(shout(game.wrong))}" if game.wrong else "No wrong letters."
        self.board.show(_board(game.board, game.answer if game.over else ""))
        self.picture.show(
            _gallows(game),
            tag(
                "div.board",
                tag("h4", _outcome(game)),
                note(wrong),
                _accents(stock.language),
            ),
        )
        states = {letter: "-" if letter in game.wrong else "G" for letter in game.guessed}
        self.keyboard.show(markup.keyboard(stock.language, states, enter=False))
        back = button("Previous game", "back", enabled=self.session.timeline.can_undo)
        self.buttons.show(tag("div.line.centre", button("New game", "again"), back))


def _unlisted(guesser: Guesser, words: list[tuple[str, str]]) -> Html:
    """Say so if the list lacks a solved word, in either spelling of ß."""
    is_listed = (len(guesser.candidates(*x)) or guesser.with_double_s(*x) for x in words)
    return Html() if all(is_listed) else note("This list does not have the word.")


def _shape(board: str) -> Html:
    """Say how the spaces of a typed board were read."""
    lengths = [len(word) for word in board.split()]
    if len(lengths) == 1:
        return tag("p.note.middle", f"One word of {counted(len(board), 'letter')}.")
    listed = ", ".join(map(str, lengths[:-1]))
    shape = f"{len(lengths)} words, of {listed} and {lengths[-1]} letters."
    return tag("p.note.middle", shape, " If it is one word, leave out the spaces.")


def _accents(language: Language) -> Html:
    return tag("p.note.middle", rule_on_accents(language)) if language.folds else Html()


def _outcome(game: hangman.Game) -> str:
    if game.over:
        return f"{'You win!' if game.won else 'Out of lives.'} The word was {shout(game.answer)}."
    return f"{counted(game.lives - len(game.wrong), 'life', 'lives')} left of {game.lives}."


def _board(board: str, answer: str = "") -> Html:
    """With the `answer`, the blanks show the letters that were missed."""

    def tile(at: int, cell: str) -> Html:
        if cell == " ":
            return tag("span.side")
        if cell == BLANK and answer:
            return tag("span.tile.missed", shout(answer[at]))
        return markup.tile(cell.strip(BLANK))

    tiles = (tile(at, cell) for at, cell in enumerate(board))
    style = "div.row.wraps.small" if len(board) > 16 else "div.row.wraps"
    return tag(f"{style}.word", tiles, role="img", aria_label=" ".join(answer or board))


def _gallows(game: hangman.Game) -> Html:
    standing, parts = gallows(game.lives)
    styles = ["", *("lost" if at < len(game.wrong) else "spare" for at in range(game.lives))]
    lines = (
        tag(f"polyline.{style}", points=" ".join(f"{x:.2f},{12 - y:.2f}" for x, y in stroke))
        for style, strokes in zip(styles, [standing, *parts])
        for stroke in strokes
    )
    return tag("svg.gallows", lines, viewBox="0 0 10 12", aria_hidden="true")

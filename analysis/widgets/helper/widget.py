"""The Wordle helper: enter the rows of a real game, and see what is left and what to play."""

import threading
from collections.abc import Callable
from functools import cache

import pandas as pd

from analysis import wordle
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError, argument_error
from analysis.widgets.helper import advice_view, picture, several_boards, view
from analysis.widgets.helper.answers import GameLists
from analysis.widgets.helper.doubts import Selection, prompt
from analysis.widgets.helper.settings import Settings
from analysis.widgets.kit import markup
from analysis.widgets.kit.controls import checkbox, columns, controls, dropdown, palette_picker
from analysis.widgets.kit.game_panel import GamePanel
from analysis.widgets.kit.journal_question import JournalQuestion
from analysis.widgets.kit.keeping import State
from analysis.widgets.kit.markup import note, tag
from analysis.widgets.kit.review_view import show_review
from analysis.widgets.kit.uploads import Upload
from analysis.wordle.playing import doubts
from analysis.wordle.playing.hints import HINTS
from analysis.wordle.playing.position import Position
from analysis.wordle.playing.session import SETTINGS
from analysis.wordle.playing.typed import Typist
from analysis.wordle.rules import History, Row, read_history
from analysis.wordle.solvers.advice import warm_up
from analysis.words import Words, shout
from analysis.words.spelling import counted


class WordleHelper(GamePanel):
    """A widget that helps in the middle of a Wordle, with the words left and the best guesses.

    `history`, `familiar`, `past`, `hints`, `boards` and the other arguments are as in
    `wordle.Session`, and `.session` is the game itself. `.candidates` is the table of the words
    left, `.history` lists the rows, and `.code` is Python code that gives the same words. With
    several boards those are of the first that is not solved, and `.histories` has the rows of all.
    """

    session: wordle.Session
    source: GameLists

    def __init__(
        self,
        language: str = "en",
        *,
        length: int | None = None,
        words: Words | None = None,
        history: History = (),
        hard: bool = False,
        palette: str = "standard",
        familiar: bool = True,
        past: Words = (),
        hints: str = "all",
        boards: int = 1,
    ) -> None:
        super().__init__("Wordle helper")
        rows = read_history(history, length)
        length = len(rows[0][0]) if rows else length
        if boards not in several_boards.NAMES.values():
            raise argument_error("boards", f"must be 1, 2, 4 or 8, not {checks.shown(boards)}.")
        self.source = GameLists(self, words, language)
        with self.hearing():
            self.session = wordle.Session(
                self.source.home,
                length=length,
                words=self.source.own,
                boards=boards,
                hard=hard,
                familiar=familiar,
                palette=palette,
                past=past,
                hints=hints,
                history=rows,
            )
            self.session.count_journal()
        self._editing: int | None = None
        self._typed = ""
        self._refused = ""
        """A guess that the last Enter did not put on the board."""
        self._earlier_past: list[str] = []
        self._selection: Selection | None = None
        self._lay_out()
        self._listen()
        self.start(self.source.identity, length, rows, hard, palette, familiar, hints, boards)
        _warm_up_once()

    @property
    def known(self) -> wordle.Vocabulary:
        return self.session.known

    @property
    def histories(self) -> list[list[Row]]:
        return self.session.histories

    @property
    def history(self) -> list[Row]:
        return self.session.history

    @property
    def candidates(self) -> pd.DataFrame:
        return self.session.candidates

    @property
    def past(self) -> list[str]:
        return self.session.past

    @past.setter
    def past(self, words: Words) -> None:
        self.change(lambda: setattr(self.session, "past", words))

    @property
    def code(self) -> str:
        return wordle.pipe_code(self.history)

    def enter(self, guess: str = "", colours: str = "") -> None:
        """Add a row, or replace the one being edited. Colours alone recolour the last row."""
        self._typed = ""
        self.rating.show()
        row = self._editing
        self.change(lambda: self.session.enter(guess, colours, row=row))

    def undo(self) -> None:
        self.change(self.session.undo)

    def redo(self) -> None:
        self.change(self.session.redo)

    def change(self, move: Callable[[], object], *, keeps_editing: bool = False) -> None:
        def then_stop_editing() -> None:
            move()
            self._refused = ""
            if keeps_editing:
                return
            if self._editing is not None:
                self.fill("")
            self._editing = None
            self._selection = None

        super().change(then_stop_editing)

    def to_keep(self) -> State:
        return {**self.session.saved(), **self.source.missing_files, **self.source.files}

    def follows(self, kept: State) -> bool:
        entered = self.session.grid.written()["rows"]
        return "games" not in kept and bool(entered) and kept["rows"][: len(entered)] == entered

    def _resume(self, kept: State, hours_away: float | None) -> None:
        first = self.session.grid
        self._editing = None
        self._selection = None
        if hours_away is not None and self._is_on_the_cells_list(kept):
            kept = {**kept, "own": self.session.lexicon.digest}
        self.session.resume(doubts.moved_into_steps(kept))
        self.source.ask_for(_files_of(kept))
        if hours_away is None:
            self.session.past = kept["past"]
        else:
            self.session.move_on(hours_away, first)

    def _is_on_the_cells_list(self, kept: State) -> bool:
        """Whether a saved game had the list that the cell gave, though answers were added to it."""
        return "guesses" in kept and kept["guesses"] == self.source.files.get("guesses")

    def _bundled_list(self) -> str | None:
        lexicon = self.session.lexicon
        return lexicon.code if lexicon.words is None else None

    def _lay_out(self) -> None:
        session = self.session
        levels = {label: name for name, label in HINTS.items()}
        self.length = dropdown("Length", [session.length], session.length, 60)
        self.boards = dropdown("Boards", several_boards.NAMES, session.boards, 90)
        self.palette = palette_picker(self, session.palette)
        self.hints = dropdown("Hints", levels, session.hints, 125)
        self.hard = checkbox("Hard mode", session.hard)
        self.familiar = checkbox("Familiar words", session.familiar)
        self.fold = checkbox("ё counts as е", session.fold)
        answers = Upload(self, "Upload possible answers…", self.source.add_answers, "answers_")
        used = Upload(self, "Upload past answers…", self._take_past, "past_")
        files = self.source.upload, answers, used
        self._settings = Settings(
            self,
            controls(self.length, self.boards, self.palette, self.hints),
            controls(self.hard, self.familiar, self.fold),
            controls(*(file.button for file in files)),
            self.pane(note(view.ABOUT_FILES)),
        )
        self.grid, self.board, self.typing, self.keyboard = (self.pane() for _ in range(4))
        self.buttons, self.played, self.struck = (self.pane() for _ in range(3))
        self.doubts, self.advice, self.left, self.chart = (self.pane() for _ in range(4))
        self.rating, self.tip = (self.pane().add_class("wg-yields") for _ in range(2))
        self.slot.children += self.rating, self.tip
        self._pictures = picture.PictureReader(self, self._review).button
        bar = self.heading, self.source.menu, self._pictures, self.buttons, self._settings.button
        self.add_class("wg-helper")
        self.children = [
            controls(*bar).add_class("wg-bar"),
            self._settings.summary.add_class("wg-unusual"),
            self._settings.drawer,
            *(file.preview for file in files),
            self.grid,
            columns(
                [self.board, self.typing, self.slot, self.keyboard, self.played],
                [self.doubts, self.advice, self.left, self.struck, self.chart],
            ),
        ]

    def _listen(self) -> None:
        session = self.session
        question = JournalQuestion(self)
        self.moves(
            remove=lambda row: session.remove(int(row)),
            strike=session.strike,
            strike_typed=lambda texts: self._strike_typed(texts[0]),
            restore=self._restore,
            clear=lambda _: session.new_game(),
            without_files=lambda _: self._go_on_without_the_files(),
        )
        self.on(
            enter=lambda texts: self._enter_typed(*texts),
            play=self.enter,
            confirm=lambda _: self.enter(),
            colour=self._turn,
            undo=lambda _: self.undo(),
            redo=lambda _: self.redo(),
            forget_past=lambda _: self._take_past("", ()),
            past_back=lambda _: setattr(self, "past", self._earlier_past),
            review=lambda _: self._review(),
        )
        self.aside(
            typed=self._type,
            edit=self._edit,
            escape=lambda _: self._cancel(),
            letter=lambda _: self._select(self._selection.tile if self._selection else None),
            all=lambda _: self.left.show(advice_view.left(session.position, everything=True)),
            save=lambda kind: self.save(
                "candidates.csv", self.source.credited(self.candidates), kind
            ),
            journal=lambda _: question.add_game(session.to_record, "today's game"),
        )
        self.choices(self._switch_list, self.source.menu)
        self.choices(self._switch_shape, self.length, self.boards)
        self.choices(self._take_settings, *(getattr(self, name) for name in SETTINGS))

    def _enter_typed(self, guess: str = "", colours: str = "") -> None:
        """A quick typist has sent a guess's colours before seeing that the guess was refused."""
        refused = self._refused
        self._refused = ""
        typist = Typist(self.known, self.session.palette)
        if refused and self.session.grid.rows and typist.are_only_colours(guess):
            self.fill(f"{refused} {guess.strip()}")
            raise InputError(
                f"{shout(refused)} was not entered, so neither are its colours. Correct it, or "
                "delete it if the colours are for a row that is on the board."
            )
        try:
            self.enter(guess, colours)
        except InputError:
            self._refused = typist.guess_in(guess)
            raise

    def _switch_list(self) -> None:
        self.session.switch_words(self.source.home, self.source.own)
        self.source.ask_for({} if self.source.own is None else self.source.missing_files)

    def _go_on_without_the_files(self) -> None:
        self.source.ask_for({})
        self._switch_list()

    def _switch_shape(self) -> None:
        self.session.switch_shape(self.length.value, self.boards.value)

    def _take_settings(self) -> None:
        for name in SETTINGS:
            setattr(self.session, name, getattr(self, name).value)

    def _take_past(self, _: str, words: Words) -> None:
        earlier = self.past
        self.past = words
        if dropped := set(earlier).difference(self.past):
            self._earlier_past = earlier
            back = markup.button("Bring them back", "past_back")
            self.say(f"Dropped {counted(len(dropped), 'past answer')} that you had given. ", back)

    def _turn(self, place: str) -> None:
        row, at = map(int, place.split())
        grid = self.session.grid
        if row >= len(grid.rows):  # It was clicked as the board was cleared.
            return
        is_doubtful = (row, at) in grid.doubts
        if is_doubtful and not (self._selection and self._selection.tile == (row, at)):
            return self._select((row, at))
        self._selection = Selection((row, at), takes_a_letter=False) if is_doubtful else None
        self.change(lambda: self.session.turn(row, at), keeps_editing=True)

    def _select(self, tile: tuple[int, int] | None) -> None:
        self._selection = Selection(tile) if tile else None
        self.fill("")
        self._rate("")
        self._draw_rows(self.session.position)

    def _review(self) -> None:
        show_review(self, self.session.position.as_played(), self.chart)

    def _type(self, typed: str) -> None:
        if self._selection and self._selection.takes_a_letter and typed.strip():
            row, place = self._selection.tile
            self.fill("", instead_of=typed)
            self.hush()
            self.change(lambda: doubts.correct(self.session, row, place, typed.strip()[-1]))
        else:
            self._rate(typed)

    def _strike_typed(self, word: str) -> None:
        self._typed = ""
        self.session.strike(word)

    def _restore(self, words: str) -> None:
        for word in words.split():
            self.session.restore(word)

    def _edit(self, row: str) -> None:
        if int(row) >= len(self.session.grid.rows):  # It was clicked as the board was cleared.
            return
        self._selection = None
        self._editing = None if self._editing == int(row) else int(row)
        self.fill("" if self._editing is None else self.session.grid.rows[int(row)][0])
        self._draw_rows(self.session.position)

    def _cancel(self) -> None:
        if self._editing is None and self._selection is None:
            return
        self.hush()
        self._editing = None
        self._select(None)

    def _draw(self) -> None:
        self.stop()
        position = self.session.position
        self._draw_rows(position)
        self.let_the_page_paint()
        self._draw_controls()
        self.rating.show()
        self.tip.show(view.tip(position.grid, self.session.palette))
        self.keyboard.show(markup.keyboard(position.known.language, position.keys))
        self.left.show(advice_view.left(position))
        self.chart.show(advice_view.extras(self.session, self.source))
        if not position.grid.awaits_colours and (problem := self.session.problem):
            self.advice.show(advice_view.bring_back(position))
            self.fail(problem)
            if not position.struck_that_fit:
                self.in_background(
                    lambda: advice_view.spellings(position.spellings(), position.grid.played),
                    self.advice.show,
                )
        elif position.grid.awaits_colours:
            self.advice.show(advice_view.last_turn(position.grid))
        elif position.ending:
            self.advice.show(advice_view.ending(position, journal=self.source.own is None))
        else:
            self.advice.show(advice_view.waiting(position))
            self._think(position)

    def _draw_rows(self, position: Position) -> None:
        several = position.grid.boards > 1
        is_selected = bool(self._selection and self._selection.takes_a_letter)
        self.board.show(view.board(position, self._editing, self._selection))
        self.doubts.show(prompt(position.grid, self._selection))
        self.grid.show(several_boards.side_by_side(position) if several else "")
        self.typing.show(view.box(correcting=self._editing is not None or is_selected))
        self.buttons.show(view.actions(self.session.timeline))
        self.played.show(several_boards.played(position, self._editing) if several else "")
        self.struck.show(view.struck_out(position.struck))

    def _draw_controls(self) -> None:
        session = self.session
        lengths = sorted({*session.lexicon.lengths, session.length})
        self.set_quietly(self.length, session.length, lengths)
        for name in "boards", *SETTINGS:
            self.set_quietly(getattr(self, name), getattr(session, name))
        language = session.lexicon.language
        self.fold.layout.display = None if language.folds_are_optional else "none"
        self.fold.description = "ё counts as е" if language.folds_in_print else "Ignore accents"
        self.hard.layout.display = None if session.boards == 1 else "none"
        self._pictures.layout.display = self.hard.layout.display
        self._settings.summarise(session, self.source)

    def _rate(self, typed: str) -> None:
        try:
            word = self.known.read(typed)
        except InputError:
            word = ""
        if word != self._typed:
            self._typed = word
            self.rating.show()
            position = self.session.position
            if not (position.ending or position.problem or position.grid.awaits_colours):
                self._think(position)

    def _think(self, position: Position) -> None:
        def show(table: pd.DataFrame) -> None:
            draw = advice_view.advice if position.grid.boards == 1 else several_boards.advice
            self.advice.show(draw(table, position.grid))
            self._rate_typed(position)

        if position.offers("all"):
            self.in_background(position.advice, show)
        else:
            self.stop()
            self._rate_typed(position)

    def _rate_typed(self, position: Position) -> None:
        def show(rating: object) -> None:
            self.hush()
            self.rating.show(rating)

        word = self._typed
        wanted = position.offers("rate") and self._editing is None
        if not wanted or len(word) != position.known.length:
            return
        if refusal := position.refusal(word):
            show(tag("p", refusal))
        else:
            self.in_background(lambda: advice_view.rating(position.rate(word)), show)


def _files_of(kept: State) -> dict[str, str]:
    """Return the names of a saved game's files. An older save does not name its guesses."""
    files: dict[str, str] = {
        role: str(kept[role]) for role in ("guesses", "answers") if role in kept
    }
    if kept.get("own") and "unfolded" not in kept:
        return {"guesses": "that you had, if any," if files else "of your own", **files}
    return files


@cache
def _warm_up_once() -> None:
    threading.Thread(target=warm_up).start()

"""A game in progress, as a person plays it. The helper only draws one of these."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

import pandas as pd

from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.plumbing.shelf import Choice, Shelf, Timeline, key_of, shelf_of
from analysis.wordle.colours import PALETTES
from analysis.wordle.playing.grid import Grid
from analysis.wordle.playing.hints import HINTS, Hint, Rating
from analysis.wordle.playing.journal import Journal
from analysis.wordle.playing.journal_file import Record, record
from analysis.wordle.playing.lexicon import Lexicon
from analysis.wordle.playing.position import Position
from analysis.wordle.playing.typed import Typist
from analysis.wordle.rules import History, Row, is_solved, read_history
from analysis.wordle.solvers.boards import MAX_BOARDS
from analysis.wordle.vocabulary import Vocabulary
from analysis.words import LANGUAGES, Language, Words, as_list, shout
from analysis.words.spelling import counted

STALE_HOURS = 12
SETTINGS = "palette", "hints", "hard", "familiar", "fold"


class Session:
    """A person's Wordle games in progress: the helper without its widget.

    `words` is a list of your own, which takes over the game of its `language`. `boards` is 2 for
    Dordle, 4 for Quordle, and so on. Each language, `length` and number of boards has a game of its
    own. `history` gives the first rows.

    These settings can be changed at any time. `hard` is hard mode. `familiar` keeps the advice to
    words that most people know. `palette` says how colours are read. `past` lists answers that the
    game has used. `hints` is "count", "rate", "letter" or "all", and limits how much may be told.
    `fold` spells words as the language's games do, such as with е for ё, and each language keeps
    its own.

    >>> session = Session()
    >>> session.enter("SALSA ⬛🟩🟩🟩🟩")
    >>> session.candidates.word.tolist(), session.hint().letter
    (['balsa', 'palsa'], 'b')
    """

    def __init__(
        self,
        language: str | Language = "en",
        *,
        length: int | None = None,
        words: Words | None = None,
        boards: int = 1,
        hard: bool = False,
        familiar: bool = True,
        palette: str = "standard",
        past: Words = (),
        hints: str = "all",
        fold: bool = True,
        history: History = (),
    ) -> None:
        rows = read_history(history, length)
        self.hard = bool(hard)
        self.familiar = bool(familiar)
        self.palette = checks.one_of("palette", palette, PALETTES)
        self.hints = checks.one_of("hints", hints, HINTS)
        self.past = past
        self.boards = checks.whole_number("boards", boards, 1, MAX_BOARDS)
        self.lexicon = Lexicon(language, words)
        self._unfolded: set[str] = set()
        """The codes of the languages in which the player has turned `fold` off."""
        self.fold = fold
        self.length = self.lexicon.length_for(len(rows[0][0]) if rows else length, insist=True)
        self._shelf = Shelf(Grid.written)
        self._chosen_length = self.length if length or rows else None
        """The length that the player last asked for, which a list may lack."""
        self._journal: dict[str, list[str]] = {}
        self._awaited: str | None = None
        self._position: Position | None = None
        if rows and self.boards > 1:
            raise InputError("`history` is for one board. With several, call `enter` for each row.")
        first = tuple((self._typist.word(guess), colours) for guess, colours in rows)
        self.timeline.done[0] = Grid(self.boards, first)

    def __repr__(self) -> str:
        return f"Session({self.lexicon.code!r}, {[guess for guess, _ in self.grid.rows]})"

    @property
    def past(self) -> list[str]:
        """Return the answers that the game has used before, which count as less likely."""
        return self._past

    @past.setter
    def past(self, words: Words) -> None:
        self._past = as_list(words, "past")

    @property
    def fold(self) -> bool:
        """Return whether the current language's words are spelt as its games spell them."""
        return self.lexicon.code not in self._unfolded

    @fold.setter
    def fold(self, fold: bool) -> None:
        if fold:
            self._unfolded.discard(self.lexicon.code)
        else:
            self._unfolded.add(self.lexicon.code)

    @property
    def timeline(self) -> Timeline[Grid]:
        """Return the steps of the current game, which `undo` and `redo` move along."""
        return _open(self._shelf, self._choice)

    @property
    def grid(self) -> Grid:
        """Return the current rows of every board, and the words that are struck out."""
        return self.timeline.now

    @property
    def used(self) -> list[str]:
        """Return every answer that counts as used, from `past` and from the journal."""
        return [*self.past, *self._journal.get(self.lexicon.code, ())]

    @property
    def known(self) -> Vocabulary:
        """Return the `Vocabulary` of the current game."""
        return self.lexicon.vocabulary(self.length, self.fold).after(self.used)

    @property
    def position(self) -> Position:
        """Return the current moment of the game, as an object that never changes."""
        hard = bool(self.hard) and self.boards == 1
        hints = checks.one_of("hints", self.hints, HINTS)
        now = Position(
            self.known, self.grid, hard, self.familiar, hints, self.lexicon.words is None
        )
        if self._position is None or self._position != now:
            self._position = now
        return self._position

    @property
    def histories(self) -> list[list[Row]]:
        """Return a list of rows for each board. A solved board's last row is all green."""
        return [list(rows) for rows in self.position.histories]

    @property
    def history(self) -> list[Row]:
        """Return the rows of the first board that is not solved."""
        return self.histories[self.position.first_open]

    @property
    def candidates(self) -> pd.DataFrame:
        """Return a table of the words that fit the first unsolved board, likeliest first."""
        return self.position.left[self.position.first_open].copy()

    @property
    def problem(self) -> str:
        """Return a sentence on why there is no advice, such as rows that clash, or else ""."""
        problem = self.position.problem
        if problem and self.boards == 1 and self.known.language.folds_are_optional:
            apart = self.lexicon.vocabulary(self.length, fold=False)
            if apart.fitting(self.grid.history(0), self.grid.struck).any():
                letter = self.known.language.folds[0][0]
                return (
                    f"{problem} Some words fit if {letter} is a letter of its own: untick its box "
                    "in Settings."
                )
        return f"{problem} {self._other_spelling}".strip() if problem else ""

    @property
    def _other_spelling(self) -> str:
        """Name another spelling of the language in which some word fits, such as ä as ae; or ""."""
        language = self.lexicon.language
        if self.boards > 1 or self.lexicon.words is not None or self.position.struck_that_fit:
            return ""
        rows = self.grid.history(0)
        for other in LANGUAGES.values():
            is_sibling = other is not language and other.spoken == language.spoken
            if is_sibling and self.length in other.lengths:
                spelt_alike = all(other.fold(guess) == guess for guess, _ in rows)
                if spelt_alike and Lexicon(other).vocabulary(self.length).fitting(rows).any():
                    return f"Some words fit in {other.name}: choose it under Words."
        return ""

    def advice(self) -> pd.DataFrame:
        """Return the best guesses, as `suggest` or `suggest_boards` does.

        The table is empty once every board is solved.
        """
        return self.position.advice()

    def hint(self) -> Hint | None:
        """Return the likeliest fact about the answer that no row shows, or None if all is known.

        The fact has a `letter`, its `place` (from 1, or None for anywhere) and the `chance` that it
        is true.
        """
        return self.position.hint()

    def spellings(self) -> list[str]:
        """Return strings that fit the rows when no listed word does, the most word-like first."""
        return self.position.spellings()

    def rate(self, guess: str) -> Rating:
        """Return a guess's `extra_turns` and `extra_risk` beside the best, and a `verdict`."""
        return self.position.rate(guess)

    def enter(self, guess: str = "", colours: str = "", *, row: int | None = None) -> None:
        """Add a row to the board, or replace the `row` with that number, counting from 0.

        `guess` is a word, a word with its colours, or pasted share text. `colours` alone recolour
        the last row.

        If a game's last turn is entered without colours, the game is not yet lost. Give its
        colours, or change its tiles with `turn` and then call this with no text, to say that they
        are right.
        """
        guess = checks.text("guess", guess)
        colours = checks.text("colours", colours)
        before = self.grid
        self._go_to(self._typist.enter(before, guess, colours, self._row(row)))
        last, colours = self.grid.rows[self.grid.played - 1]
        new = last not in dict(before.rows)
        listed = self.known.language.fold(last) in self.known.accepted
        if new and not listed and not is_solved(colours):
            notify(f"{shout(last)} is not in this word list, but its colours still count.")

    def replace_rows(self, rows: History) -> None:
        """Put these `rows` on the board in place of those that it has, as one move."""
        if self.boards > 1:
            raise InputError("Whole rows can be given only for one board.")
        grid = self.grid.before(0)
        for at, (guess, colours) in enumerate(read_history(rows, self.length)):
            grid = grid.with_row(at, self._typist.word(guess), {0: colours})
        self._go_to(grid)

    def turn(self, row: int, tile: int) -> None:
        """Give a tile its next colour. `row` counts from 0, and so does `tile`, across boards."""
        tile = checks.whole_number("tile", tile, 0, self.length * self.boards - 1)
        self._go_to(self.grid.recoloured(self._row(row) or 0, tile))

    def remove(self, row: int) -> None:
        """Take this `row` off the board, counting from 0."""
        self._go_to(self.grid.without_row(self._row(row) or 0))

    def strike(self, word: str) -> None:
        """Strike out a word that the game rejects, so that it is never advised again.

        If the word is on the board its row goes too, since the game never coloured it.
        """
        if not checks.text("word", word).strip():
            raise InputError("Type the word that your game rejects, then press Strike out.")
        words = self._spellings(word)
        grid = self.grid
        for at in reversed(range(len(grid.rows))):
            if grid.rows[at][0] in words:
                grid = grid.without_row(at)
        if words[0] not in self.known.accepted and grid == self.grid:
            notify(f"{shout(words[0])} is not in this word list, so no candidate was struck out.")
        struck = tuple(dict.fromkeys([*self.grid.struck, *words]))
        self._go_to(replace(grid, struck=struck))

    def restore(self, word: str) -> None:
        """Bring back a word that was struck out."""
        words = self._spellings(word)
        struck = tuple(each for each in self.grid.struck if each not in words)
        self._go_to(replace(self.grid, struck=struck))

    def new_game(self) -> None:
        """Clear the board. One `undo` brings the old game back."""
        self._go_to(self.grid.before(0))

    def undo(self) -> None:
        """Take back the last move."""
        self.timeline.undo()

    def redo(self) -> None:
        """Make again the move that `undo` took back."""
        self.timeline.redo()

    def switch_words(self, language: str | Language, words: Words | None = None) -> None:
        """Go to the game of another `language`, or of your own `words`, and keep this one.

        The word length is the one that you chose, if the new list has it. A notice says if it
        changes.
        """
        lexicon = Lexicon(language, words)
        length = self._length_in(lexicon)
        fold = lexicon.code not in self._unfolded
        lexicon.vocabulary(length, fold)  # A list that cannot be played changes nothing.
        if length != self.length:
            notify(f"The words now have {counted(length, 'letter')}. Length is in Settings.")
        if self.palette == "5bukv" and lexicon.code not in ("ru", self.lexicon.code):
            notify("The colours are still those of «5 букв», where yellow is the right place.")
        self.lexicon = lexicon
        self.length = length
        self._awaited = None

    def switch_shape(self, length: int, boards: int) -> None:
        """Go to the game with words of this `length` on this many `boards`, and keep this one."""
        boards = checks.whole_number("boards", boards, 1, MAX_BOARDS)
        length = self.lexicon.length_for(length, insist=True)
        self.lexicon.vocabulary(length, self.fold)
        if length != self.length:
            self._chosen_length = length
        self.length = length
        self.boards = boards

    def count_journal(self) -> None:
        """Count the journal's earlier answers as used, if the journal can be read."""
        with suppress(OSError):
            self._journal = Journal().past_by_language()

    def to_record(self) -> Record:
        """Return this game as the journal would keep it, as today's."""
        played = self.position.as_played()
        return record(played.rows, None, date.today(), self.lexicon.code, played.hard)

    def saved(self) -> dict[str, Any]:
        """Return every game, its undo steps and the settings, in types that JSON can hold.

        A list of your own words is not included.
        """
        return {
            "language": self.lexicon.language.code,
            "own": self.lexicon.digest or self._awaited,
            "length": self.length,
            "boards": self.boards,
            "past": list(self.past),
            "palette": self.palette,
            "hints": self.hints,
            **{name: bool(getattr(self, name)) for name in ("hard", "familiar", "fold")},
            "unfolded": sorted(self._unfolded - {self.lexicon.code}),
            "games": self._shelf.saved(),
        }

    def resume(self, saved: dict[str, Any]) -> None:
        """Go on from what `saved` returned. If that cannot be read, nothing changes."""
        try:
            self._resume(saved if "games" in saved else self._from_one_game(saved))
        except (LookupError, TypeError, AttributeError) as error:
            raise InputError("The saved game is damaged.") from error

    def move_on(self, hours_away: float = 0, first: Grid | None = None) -> None:
        """Clear the boards of games that are finished or stale. One `undo` brings each back.

        `hours_away` is how long the player has been gone, and `first` is the board to start from
        instead of an empty one.
        """
        for choice, hours in self._shelf.hours_idle().items():
            game = _open(self._shelf, choice)
            if game.now.over or max(hours, hours_away) > STALE_HOURS:
                rows = first.rows if first and choice == self._choice else ()
                if game.now.rows != rows:
                    game.go_to(replace(game.now.before(0), rows=rows))

    @property
    def _choice(self) -> Choice:
        return self.lexicon.code, self.length, self.boards

    @property
    def _typist(self) -> Typist:
        return Typist(self.known, self.palette)

    def _length_in(self, lexicon: Lexicon) -> int:
        """Return the length to play another list at. Only in mid-game may it be an unusual one."""
        stays = lexicon.code == self.lexicon.code or self.length == self._chosen_length
        can_be_had = lexicon.words is None or self.length in lexicon.lengths
        if self.grid.rows and stays and can_be_had:
            return self.length
        return lexicon.length_for(self._chosen_length)

    def _row(self, row: int | None) -> int | None:
        if row is None:
            return None
        if not self.grid.rows:
            raise InputError("Type a guess first.")
        return checks.whole_number("row", row, 0, len(self.grid.rows) - 1)

    def _go_to(self, grid: Grid) -> None:
        if len(grid.rows) != grid.turns:
            grid = replace(grid, unconfirmed=False)
        if grid != self.grid:
            self.timeline.go_to(grid)

    def _spellings(self, word: str) -> list[str]:
        """Both ЩЕТКА and ЩЁТКА, where the game does not tell them apart."""
        language = self.known.language
        word = self.known.read(word)
        others = [guess for guess, _ in self.grid.rows]
        if language.folds_are_optional:
            others += self.lexicon.vocabulary(self.length, fold=False).words
        return list(dict.fromkeys([word, *(x for x in others if language.fold(x) == word)]))

    def _resume(self, saved: dict[str, Any]) -> None:
        same_list = saved["own"] is not None and saved["own"] == self.lexicon.digest
        lexicon = self.lexicon if same_list else Lexicon(saved["language"])
        boards = checks.whole_number("boards", saved["boards"], 1, MAX_BOARDS)
        lexicon.vocabulary(saved["length"], saved["fold"])
        checks.one_of("palette", saved["palette"], PALETTES)
        checks.one_of("hints", saved["hints"], HINTS)
        past = as_list(saved["past"])
        other_palettes = _other_palettes(saved)
        games = dict(saved["games"])
        if same_list:  # It may have been saved beside another language than it is given with now.
            earlier = key_of((saved["language"], saved["length"], boards))
            now = key_of((lexicon.code, saved["length"], boards))
            games = {now if key == earlier else key: game for key, game in games.items()}
        shelf = Shelf(Grid.written, games)
        for choice in shelf.hours_idle():
            _open(shelf, choice)
        # An older save has one `fold`, under which all of its games were played.
        played = () if saved["fold"] else (code for code, *_ in shelf.hours_idle())
        self._unfolded = set(map(str, saved.get("unfolded", played)))
        self.lexicon = lexicon
        for name in SETTINGS:
            setattr(self, name, saved[name])
        if saved["own"] is None:
            self._chosen_length = saved["length"]
        self.length = saved["length"]
        self.boards = boards
        self.past = self.past or past
        self._shelf = shelf
        if other_palettes:
            notify(
                f"The colours no longer change with the language. You had {other_palettes}: "
                "choose that under Colours, in Settings, when you need it."
            )
        self._awaited = None if same_list else saved["own"]
        if self._awaited:
            notify(
                "This game was on a list of your own. Upload it again: until then, these are "
                f"the {lexicon.language.name} words."
            )

    def _from_one_game(self, saved: dict[str, Any]) -> dict[str, Any]:
        """The form that holds only the rows on show, and no language for a list of one's own."""
        own = None if saved["language"] else self.lexicon.digest or "unknown"
        code = saved["language"] or self.lexicon.code
        whole = Grid.read(saved, saved["length"], saved["boards"])
        steps = [Grid(whole.boards, struck=whole.struck)]
        for at, (guess, _) in enumerate(whole.rows):
            # Solved boards were given colours that nobody had seen.
            given = {board: whole.shown(board)[at][1] for board in steps[-1].open_boards}
            steps.append(steps[-1].with_row(at, guess, given))
        choice = code, saved["length"], saved["boards"]
        games = shelf_of(choice, [step.written() for step in steps])
        language = saved["language"] or self.lexicon.language.code
        return {**saved, "language": language, "own": own, "games": games}


def _other_palettes(saved: dict[str, Any]) -> str:
    """Name the choices in an older save, which had a palette for each language; or return ""."""
    return " and ".join(
        f"{PALETTES[palette].label} for {LANGUAGES[code].name if code in LANGUAGES else code}"
        for code, palette in saved.get("palettes", {}).items()
        if palette != saved["palette"]
    )


def _open(shelf: Shelf[Grid], choice: Any) -> Timeline[Grid]:
    _, length, boards = choice
    return shelf.open(choice, lambda: Grid(boards), lambda saved: Grid.read(saved, length, boards))

"""What the text in the helper's box means."""

import re
from dataclasses import dataclass, replace
from itertools import groupby

from analysis.plumbing.errors import InputError
from analysis.wordle.colours import TILES, has_tiles, plain_text, read_colours
from analysis.wordle.playing.chat.shares import read_header, read_share
from analysis.wordle.playing.chat.tile_rows import check_palette
from analysis.wordle.playing.grid import Grid
from analysis.wordle.vocabulary import Vocabulary
from analysis.words import Language, shout
from analysis.words.spelling import counted

_RUN = re.compile(f"[{TILES}]+")
_WORD_THEN_TILES = re.compile(rf"\W*([^\W\d_]+)[\s:,|*–—-]*[{TILES}]")
_WHITE = set("wб⬜⚪🤍◻")
_DARK = set("-–—_.bx0сч⬛⚫🖤◼")


@dataclass(frozen=True)
class Typist:
    known: Vocabulary
    palette: str

    def enter(self, grid: Grid, guess: str, colours: str, row: int | None = None) -> Grid:
        """The grid after a guess, its colours, both, or the lines of a whole game."""
        if has_tiles(guess) and not colours and (parts := self._round_a_paste(guess)):
            return self._paste(grid, *parts, row)
        if has_tiles(guess):
            return self._paste(grid, "", f"{guess} {colours}", row)
        if has_tiles(colours):
            return self._paste(grid, guess, colours, row)
        if colours.strip():
            return self._row(grid, guess, self._colours(colours), row)
        lines = [line for line in re.split("[⏎\r\n]", guess) if line.strip()]
        if len(lines) <= 1:
            return self._line(grid, "".join(lines), row)
        for line in lines:
            grid = self._line(grid, line, None)
        return grid

    def are_only_colours(self, line: str) -> bool:
        """Whether a typed line has no guess, and so recolours a row that is on the board."""
        first = "".join(line.split()[:1])
        is_a_word = self.known.language.spell(first) in self.known.accepted
        return self._are_colours(line) and not is_a_word

    def guess_in(self, line: str) -> str:
        """Return what was meant as a typed line's guess, or "" if it starts with colours."""
        first = "".join(line.split()[:1])
        try:
            read_colours(first, self.palette)
        except InputError:
            return first[: 2 * self.known.length]
        return ""

    def word(self, guess: str) -> str:
        """Rows keep their ё and their accents, in case these are told apart later."""
        folded = self.known.read(guess)
        return (
            self._unfolded.spell(guess).strip()
            if self.known.language.folds_are_optional
            else folded
        )

    @property
    def _unfolded(self) -> Language:
        return replace(self.known.language, folds=())

    def _round_a_paste(self, text: str) -> tuple[str, str] | None:
        """Split the guesses that were typed from the lines that the box has put between two ⏎."""
        before, _, rest = text.partition("⏎")
        pasted, _, after = rest.rpartition("⏎")
        words = f"{before} {after}".replace(",", " ").split()
        are_guesses = all(x.isalpha() and len(x) == self.known.length for x in words)
        return (" ".join(words), pasted) if pasted and are_guesses else None

    def _line(self, grid: Grid, line: str, row: int | None) -> Grid:
        guess, colours = [*line.split(maxsplit=1), "", ""][:2]
        if self.are_only_colours(line):
            guess, colours = "", line
        return self._row(grid, guess, self._colours(colours), row)

    def _are_colours(self, text: str) -> bool:
        try:
            return len(read_colours(text, self.palette)) >= self.known.length
        except InputError:
            return False

    def _colours(self, text: str) -> str:
        """Two spellings of "absent" in one row mean that white is something else."""
        colours = read_colours(text, self.palette)
        marks = set(plain_text(text))
        if self.palette != "5bukv" and "G" not in colours and marks & _WHITE and marks & _DARK:
            raise InputError(
                "These look like the colours of «5 букв», where white is the wrong place. "
                "Choose it under Colours in Settings, or write every absent letter the same way.",
                option="palette",
            )
        return colours

    def _row(self, grid: Grid, guess: str, colours: str, at: int | None) -> Grid:
        """Colours alone are for the row being edited, one that lacks them, or else the last."""
        boards = None
        if grid.awaits_colours and not guess.strip() and not colours:
            return replace(grid, unconfirmed=False)
        if guess.strip():
            word = self.word(guess)
            at = len(grid.rows) if at is None else at
        elif colours and grid.rows:
            if at is None:
                at, boards = grid.uncoloured() or (grid.played - 1, None)
            word = grid.rows[at][0]
        else:
            raise InputError("Type a guess first.")
        boards = boards or grid.before(at).open_boards
        if not boards:
            raise InputError("This game is solved. Press New game, or Undo.")
        after = grid.with_row(at, word, self._by_board(word, colours, boards, grid.boards))
        if at != grid.turns - 1:
            return after
        if at < len(grid.rows) and not colours:  # Only its letters were corrected.
            return after
        is_new_word = word not in dict(grid.rows)  # A repeated guess has had its colours.
        return replace(after, unconfirmed=is_new_word and not colours)

    def _by_board(self, word: str, colours: str, boards: list[int], every: int) -> dict[int, str]:
        size = len(word)
        rows = [colours[at : at + size] for at in range(0, len(colours), size)]
        if len(colours) in (0, size * len(boards)):
            return dict(zip(boards, rows))
        if len(colours) == size * every:
            return {board: rows[board] for board in boards}
        if every == 1:
            raise InputError(
                f"{shout(word)} has {size} letters but {len(colours)} colours. "
                "Give one colour for each letter."
            )
        raise InputError(
            f"{size * len(boards)} colours are needed for {counted(len(boards), 'board')}, not "
            f"{len(colours)}. Type a row for each, with spaces between them."
        )

    def _paste(self, grid: Grid, typed: str, text: str, row: int | None) -> Grid:
        text = plain_text(text)
        if not self.known.language.folds_are_optional:
            text = self.known.language.fold(text)
        pasted = self._one_board(text) if grid.boards == 1 else self._boards(text, grid.boards)
        if len(pasted) > 1:
            return self._game(grid, typed, pasted, whole=bool(read_header(text).turns))
        beside, colours = pasted[0]
        if lead := _WORD_THEN_TILES.match(text):  # Even of the wrong length, it was meant.
            beside = lead[1]
        if beside and row is None and grid.rows and self._is_row(grid, grid.played - 1, beside):
            row = grid.played - 1
        return self._row(grid, beside or typed, colours, row)

    def _one_board(self, text: str) -> list[tuple[str | None, str]]:
        rows = read_share(text, self.palette)
        check_palette(text, rows, self.palette)
        self._colours("".join(_RUN.findall(text)))
        return rows

    def _boards(self, text: str, boards: int) -> list[tuple[str | None, str]]:
        """A line for each turn; or, as these games share it, blocks of boards side by side."""
        lines = text.splitlines()
        blocks = [list(block) for tiled, block in groupby(lines, self._runs_in) if tiled]
        columns = [list(column) for block in blocks for column in zip(*map(self._tile_rows, block))]
        if len(blocks) > 1 and len(columns) == boards:
            turns = max(map(len, columns))
            filled = [column + column[-1:] * (turns - len(column)) for column in columns]
            return [(None, "".join(turn)) for turn in zip(*filled)]
        tiled = [line for block in blocks for line in block]
        if not tiled:
            raise InputError(f"Each board needs a row of {self.known.length} tiles.")
        return [(self._word_in(line), "".join(self._tile_rows(line))) for line in tiled]

    def _runs_in(self, line: str) -> bool:
        return len("".join(_RUN.findall(line))) >= self.known.length

    def _tile_rows(self, line: str) -> list[str]:
        colours = read_colours("".join(_RUN.findall(line)), self.palette)
        size = self.known.length
        return [colours[at : at + size] for at in range(0, len(colours), size)]

    def _word_in(self, line: str) -> str | None:
        words = re.findall(r"[^\W\d_]+", line)
        return words[0] if len(words) == 1 and len(words[0]) == self.known.length else None

    def _game(
        self, grid: Grid, typed: str, pasted: list[tuple[str | None, str]], *, whole: bool
    ) -> Grid:
        """Return the grid after some pasted rows of colours.

        Rows that came with their words continue the board, unless they are a `whole` game. Rows
        without words take them from the `typed` text or from the board, and replace the board.
        """
        guesses = [guess for guess, _ in pasted if guess]
        words_came_with_tiles = len(guesses) == len(pasted)
        if not words_came_with_tiles:
            guesses = _words_for_rows(len(pasted), typed, grid)
        repeats = [at for at in range(grid.played) if self._is_row(grid, at, guesses[0])]
        continues_the_board = words_came_with_tiles and grid.open_boards and not whole
        after = grid
        if not continues_the_board:
            after = grid.before(0)
        elif repeats:
            after = grid.before(repeats[0])
        for guess, (_, colours) in zip(guesses, pasted):
            after = self._row(after, guess, colours, None)
        is_the_same_game = _guesses(after)[: len(grid.rows)] == _guesses(grid)
        return replace(after, doubts=grid.doubts) if is_the_same_game else after

    def _is_row(self, grid: Grid, at: int, guess: str) -> bool:
        return self.known.language.fold(grid.rows[at][0]) == self.known.read(guess)


def _guesses(grid: Grid) -> list[str]:
    return [guess for guess, _ in grid.rows]


def _words_for_rows(rows: int, typed: str, grid: Grid) -> list[str]:
    """Return the typed words if there is one for each row, or else those on the board."""
    typed_words = typed.replace(",", " ").split()
    if len(typed_words) == rows:
        return typed_words
    if grid.played == rows:
        return _guesses(grid)[: grid.played]
    raise InputError(
        f"The share text has {rows} rows. Type its {rows} guesses after it, with spaces between "
        "them."
    )

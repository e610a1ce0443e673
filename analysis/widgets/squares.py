"""The word square solver."""

import random
from collections.abc import Iterable, Iterator
from contextlib import suppress

import ipywidgets

from analysis import squares
from analysis.plumbing.errors import InputError
from analysis.squares.bag import Square, read_bag, size_of
from analysis.squares.earlier import Bag, EarlierBags
from analysis.squares.making import size_for
from analysis.widgets.kit import markup
from analysis.widgets.kit.controls import checkbox, columns, controls, dropdown, field, text_box
from analysis.widgets.kit.keeping import State
from analysis.widgets.kit.markup import Html, button, note, tag
from analysis.widgets.kit.panel import Panel
from analysis.widgets.kit.sources import ListPicker
from analysis.words import Words, as_list, normalise, shout
from analysis.words.spelling import counted

_WAYS_BACK = ("Bring back your letters", "own", False), ("Earlier puzzle", "puzzle", True)


class SquareSolver(Panel):
    """A widget that finds the word squares in a bag of `letters`, and makes new puzzles.

    `words` is a table or the name of a bundled list, and `first_rows` fixes the top rows.
    `.solutions` lists the squares that have been found.
    """

    def __init__(
        self,
        letters: str = "",
        words: str | Words = "en-large",
        *,
        first_rows: str | Iterable[str] = "",
    ) -> None:
        super().__init__("Word squares")
        self.source = ListPicker(self, words)
        self.size = dropdown("Puzzle size", range(2, 10), 4, 80)
        self.letters = field(
            ipywidgets.Textarea(
                letters, description="Letters", rows=6, placeholder="In any order, or as a grid"
            ),
            400,
        )
        fixed = (
            first_rows
            if isinstance(first_rows, str)
            else " ".join(as_list(first_rows, "first_rows"))
        )
        self.rows = text_box("Fixed first rows", fixed, "whole words, if you know any", 200)
        self.depth = dropdown("Rows to find", ["all", *range(1, 9)], "all", 100)
        self.theme = text_box("Theme word", placeholder="optional", width=120)
        self.unique = checkbox("Only one solution")
        self.facts, self.square = self.pane(), self.pane()
        self.solutions: list[Square] = []
        self._more: Iterator[Square] | None = None
        self._earlier = EarlierBags()
        self._size_of_the_letters = 0
        self._ways_back = self.pane()
        self.children = [
            self.heading,
            controls(
                *self.source.parts,
                self.size,
                self.theme,
                self.unique,
                self.pane(button("Make a puzzle", "make", data_default="")),
            ),
            columns(
                [
                    self.letters,
                    controls(
                        self.rows, self.depth, self.pane(button("Solve", "solve", data_default=""))
                    ),
                    self.slot,
                    self._ways_back,
                    self.facts,
                ],
                [self.square],
            ),
        ]
        self.on(
            solve=lambda _: self._solve(),
            make=lambda _: self._make(),
            own=lambda _: self._bring_back(puzzles=False),
            puzzle=lambda _: self._bring_back(puzzles=True),
        )
        self.aside(step=lambda by: self._step(self._at + int(by)))
        self.watch(self._forget, self.source.menu, self.rows, self.depth)
        self.watch(self._take_letters, self.letters)
        self.watch(lambda: None, self.size, self.theme, self.unique, keeps_job=True)
        self._take_letters()
        self.keep_as(self.source.identity, letters, fixed)

    def to_keep(self) -> State:
        return {**super().to_keep(), **self._earlier.saved()}

    def resume(self, kept: State, hours: float) -> None:
        super().resume(kept, hours)
        self._earlier = EarlierBags.read(kept)
        self._offer_earlier_bags()

    def stopped(self) -> None:
        super().stopped()
        self._show_size()

    def _take_letters(self) -> None:
        """Follow the letters' size when it changes, but not when they are only rearranged."""
        self._forget()
        with suppress(InputError):
            size = size_of(read_bag(self.letters.value))
            if size != self._size_of_the_letters:
                self.set_quietly(self.size, size)
            self._size_of_the_letters = size

    def _forget(self) -> None:
        self.stop()
        self.solutions, self._more = [], None
        self.facts.show()
        self.square.show()

    def _show_size(self) -> None:
        with suppress(InputError):
            self.set_quietly(self.size, size_of(read_bag(self.letters.value)))

    def _solve(self) -> None:
        self._forget()
        letters, rows = self.letters.value, self.rows.value.replace(",", " ").split()
        for letter in filter(str.isalpha, normalise(letters + "".join(rows))):
            if self.source.language:
                self.source.language.check(letter)
        words = as_list(self.source.words)
        themes = {self.theme.value.strip(), self._earlier.theme_of(letters)} - {""}
        unlisted = sorted({normalise(theme) for theme in themes}.difference(words))
        words += unlisted  # A made puzzle has its theme, listed or not.
        report = squares.describe_bag(letters, words)
        left = (
            f"\nLeft after the fixed rows: {shout(squares.letters_left(letters, rows))}"
            if rows
            else ""
        )
        self.facts.show(
            (tag("p", line) for line in f"{report}{left}".splitlines()),
            (note(f"The theme {shout(theme)} counts as a word.") for theme in unlisted),
        )
        depth = None if self.depth.value == "all" else max(self.depth.value, len(rows))
        more = squares.solve_square(
            letters, words, first_rows=rows, max_level=depth, progress=self.report
        )

        def first() -> Square | Html:
            if found := next(more, None):
                return found
            deepest = squares.deepest_partial(letters, words, first_rows=rows, progress=self.report)
            freed = rows and next(squares.solve_square(letters, words, progress=self.report), None)
            if freed:
                why = "The fixed rows are the cause: without them, these letters make a square."
            elif rows and len(deepest) == len(rows):
                why = "No listed word can follow the fixed rows. Check them, or try a larger list."
            else:
                why = "The list may lack a word. Try a larger list, or fix the rows that you know."
            return _partial(deepest, report.size, squares.letters_left(letters, deepest), why)

        def show(result: Square | Html) -> None:
            if isinstance(result, Html):
                self.square.show(result)
            else:
                self._found(result, more)

        self.in_background(first, show, "Searching")

    def _found(self, square: Square | None, more: Iterator[Square]) -> None:
        """Show a new square, and look for the next so that it is known whether there is one."""
        if square:
            self.solutions.append(square)
        self._more = more if square else None
        self._searching = False
        if square and len(self.solutions) == 1:
            self._at = 0
        self._step(self._at)

    def _step(self, at: int) -> None:
        self._at = at = max(0, min(at, len(self.solutions) - 1))
        if (more := self._more) and at == len(self.solutions) - 1:
            self._more, self._searching = None, True
            self.in_background(
                lambda: next(more, None),
                lambda found: self._found(found, more),
                "Looking for another",
            )
        total = f"{len(self.solutions):,}" + (" or more" if self._more or self._searching else "")
        rows = self.solutions[at]
        whole = len(rows) == len(rows[0])
        self.square.show(
            _tiles(rows, len(rows[0])),
            tag(
                "p.line.centre",
                button("Previous", "step", -1, enabled=at > 0, data_repeats=""),
                f"{'Solution' if whole else 'Partial square'} {at + 1:,} of {total}",
                button("Next", "step", 1, enabled=at + 1 < len(self.solutions), data_repeats=""),
            ),
            "" if whole else _unfinished(squares.letters_left(self.letters.value, rows)),
        )

    def _make(self) -> None:
        theme = self.theme.value.strip() or None
        size = size_for(theme, self.source.language) if theme else self.size.value
        words = self.source.words
        seed = random.getrandbits(32)
        unique = self.unique.value

        def show(puzzle: squares.Puzzle) -> None:
            grid = [
                " ".join(shout(puzzle.letters[at : at + size])) for at in range(0, size**2, size)
            ]
            self._earlier.make_room(self._bag, puzzle.letters, theme or "")
            self._offer_earlier_bags()
            self.rows.value = ""
            self.letters.value = "\n".join(grid)
            how_many = "exactly one square" if puzzle.unique else "more than one square"
            self.say(f"These letters make {how_many}. Try it yourself, or press Solve.")

        self.in_background(
            lambda: squares.make_puzzle(
                size, words, seed=seed, theme=theme, unique=unique, progress=self.report
            ),
            show,
            f"Making a {size} × {size} puzzle",
        )

    @property
    def _bag(self) -> Bag:
        boxes = self.to_keep()["values"]  # These leave out a message that was pasted by mistake.
        return {"letters": boxes["letters"], "rows": boxes["rows"]}

    def _offer_earlier_bags(self) -> None:
        ways = [
            button(label, action)
            for label, action, puzzles in _WAYS_BACK
            if self._earlier.of_kind(puzzles=puzzles)
        ]
        self._ways_back.show(tag("div.line", ways) if ways else "")

    def _bring_back(self, *, puzzles: bool) -> None:
        bag = self._earlier.swap(self._bag, puzzles=puzzles)
        self._offer_earlier_bags()
        self.letters.value = bag["letters"]
        self.rows.value = bag["rows"]


def _tiles(rows: Square, size: int) -> Html:
    def tile(r: int, c: int) -> Html:
        letter = rows[min(r, c)][max(r, c)] if min(r, c) < len(rows) else ""
        return tag("span.tile.diagonal" if r == c else "span.tile", shout(letter))

    return tag(
        "div.board", (tag("div.row", (tile(r, c) for c in range(size))) for r in range(size))
    )


def _unfinished(left: str) -> Html:
    return markup.join(
        tag("p", f"Letters left: {' '.join(shout(left))}"),
        note("The other rows are yours to find. These letters may not make words."),
    )


def _partial(rows: Square, size: int, left: str, why: str) -> Html:
    return markup.join(
        _tiles(rows, size),
        tag("h4", f"No square. The deepest try has {counted(len(rows), 'row')}."),
        tag("p", f"Letters left: {' '.join(shout(left))}"),
        note(why),
    )

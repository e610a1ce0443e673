"""A position in a game: what a policy is shown."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import compress

from analysis.plumbing import checks
from analysis.plumbing.compiled import Array
from analysis.plumbing.errors import InputError
from analysis.plumbing.trees import refusal, some_of
from analysis.wordle import rules
from analysis.wordle.clues import explain_dead_end
from analysis.wordle.rules import TURNS, History, Row
from analysis.wordle.solvers.kernels.hard_mode import every_guess, members, narrow
from analysis.wordle.solvers.table import Lists, code_of, colours_of, one_length
from analysis.words import Words, shout
from analysis.words.tables import code_rows

MAX_TURNS = 100


@dataclass(repr=False, eq=False, slots=True)
class State:
    """A position in a game of Wordle, as a policy sees it. Make the first one with `start`.

    `turns_left` stays at 0 in a lost game, and `solved` is true after an all-green row.
    """

    lists: Lists
    rows: list[int]
    """The candidates' places in `lists`."""
    played: tuple[Row, ...]
    turns_left: int
    """Play goes on at 0, so that a lost game has a length too."""
    solved: bool = False

    def __repr__(self) -> str:
        words = some_of(self.candidates)
        return f"State(candidates={words}, history={self.history}, turns_left={self.turns_left})"

    @property
    def candidates(self) -> list[str]:
        """Return the answers that still fit, in the order in which they were given."""
        return [self.lists.answers[row] for row in self.rows]

    @property
    def history(self) -> list[Row]:
        """Return the rows so far, each as a pair of the guess and its colours."""
        return list(self.played)

    @property
    def guesses(self) -> list[str]:
        """Return the words that may be played."""
        words = self.lists.guesses
        return [words[at] for at in members(self.allowed())] if self.lists.hard else list(words)

    def split(self, guess: str) -> dict[str, "State"]:
        """Return a dict from each row of colours that this guess can get to the state after it.

        The all-green row is included.
        """
        listed = isinstance(guess, str) and guess in self.lists.column
        return self._split(guess if listed and not self.lists.hard else self.read(guess))

    def _split(self, guess: str) -> dict[str, "State"]:
        lists = self.lists
        groups = defaultdict(list)
        for row, code in zip(self.rows, lists.codes(self.rows, lists.column[guess])):
            groups[code].append(row)
        states, turns = {}, max(0, self.turns_left - 1)
        for code in sorted(groups):
            colours, solved = colours_of(code, lists.length), code == 3**lists.length - 1
            played = (*self.played, (guess, colours))
            states[colours] = State(lists, groups[code], played, turns, solved)
        return states

    def after(self, move: str) -> list["State"]:
        """Return `split(move)`, after checking that a policy's `move` makes progress.

        A fixed opener may waste a turn, but a policy that never gets further raises an error.
        """
        if not isinstance(move, str):
            raise refusal(self, move, "A move must be a string: return one word.")
        try:
            guess = self.read(move)
        except ValueError as error:
            raise refusal(self, move, error) from None
        states = list(self._split(guess).values())
        stuck = len(states) == 1 and not states[0].solved
        if stuck and (not self.turns_left or any(guess == word for word, _ in self.played)):
            raise refusal(self, move, "It makes no progress: play a word that rules some out.")
        return states

    def read(self, word: str, name: str = "guess") -> str:
        """Return the word in lower case, if it may be played. An error calls it by `name`."""
        if isinstance(word, str) and self.lists.column.get(word) in self.rows:
            return word
        word = rules.check_length(rules.read_word(name, word), self.lists.length)
        if self.lists.hard and (reason := rules.hard_mode_violation(word, self.played)):
            raise InputError(f"Hard mode refuses `{name}`, {shout(word)}. {reason}")
        if word not in self.lists.column:
            raise InputError(f"`{name}` is {word!r}, which is not among the guesses. Add it there.")
        return word

    def allowed(self) -> Array:
        """Return the guesses that hard mode allows here, as a bit for each guess."""
        bits, column = every_guess(self.lists.sets), self.lists.column
        for guess, colours in self.played if self.lists.hard else ():
            if guess in column:
                narrow(self.lists.sets, bits, column[guess], code_of(colours), bits)
        return bits


def start(
    answers: Words,
    guesses: Words,
    *,
    hard: bool = False,
    max_turns: int = TURNS,
    history: History = (),
) -> State:
    """Return the `State` at the start of a game, or after the rows in `history`.

    The game allows `max_turns` turns.

    >>> start(["bumpy", "dumpy", "jumpy"], ["jibed"]).split("bumpy")["-GGGG"]
    State(candidates=['dumpy', 'jumpy'], history=[('bumpy', '-GGGG')], turns_left=5)
    """
    max_turns = checks.whole_number("max_turns", max_turns, 1, MAX_TURNS)
    listed = one_length(answers, "answers")
    rows, letters = rules.read_history(history, len(listed[0])), code_rows(listed)
    left = list(compress(listed, rules.fits(letters, rows)))
    if not left:
        raise InputError(explain_dead_end(rows, lambda some: bool(rules.fits(letters, some).any())))
    playable = one_length(guesses, "guesses", len(listed[0])) + listed
    if hard and rows:
        playable = list(compress(playable, rules.hard_mode_allows(code_rows(playable), rows)))
    lists = Lists(left, playable, hard)
    turns = max(0, max_turns - len(rows))
    return State(lists, [lists.column[word] for word in left], tuple(rows), turns)

"""A strategy: what to guess now, and what to do after each row of colours."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import pandas as pd

from analysis.plumbing.checks import shown
from analysis.plumbing.errors import InputError
from analysis.wordle.rules import Row, feedback, hard_mode_violation, is_solved, read_word
from analysis.wordle.solvers.table import code_of
from analysis.words import shout

_FORMAT = 1


@dataclass(frozen=True)
class Strategy:
    """A decision tree that says what to guess after every row of colours.

    It plays `guess` against its `answers`, and `branches` has the strategy that follows each row of
    colours. `total` is the number of guesses for all the answers together. If `proven` is true, no
    strategy does better under the conditions in `first`, `hard`, `max_turns` and `weights`.
    """

    guess: str
    answers: tuple[str, ...] = field(repr=False)
    """The answers that are still possible."""
    branches: dict[str, "Strategy"] = field(repr=False)
    """The strategy after each row of colours but all green."""
    total: int
    """The guesses made from here on, summed over the answers."""
    proven: bool
    """Whether the search showed that no strategy under the same conditions has a lower `mean`."""
    first: str | tuple[str, ...] | None = None
    """The opener or openers, if given and not chosen. `proven` then says nothing of others."""
    hard: bool = False
    max_turns: int | None = None
    """The turns from here within which every game had to be won."""
    weights: tuple[float, ...] | None = field(default=None, repr=False)
    """Those of the answers, if they were not equally likely."""

    @property
    def mean(self) -> float:
        """Return the expected number of turns from here."""
        if not self.weights or not any(self.weights):
            return self.total / len(self.answers)
        return float(self.turns()["turns"] @ pd.Series(self.weights) / sum(self.weights))

    def play(self, answer: str) -> list[str]:
        """Return the list of guesses that the strategy makes, ending with the answer."""
        answer = read_word("answer", answer)
        if answer not in self.answers:
            raise InputError(
                f"{shown(answer)} is not one of the answers that this strategy is for."
            )
        if answer == self.guess:
            return [answer]
        return [self.guess, *self.branches[feedback(self.guess, answer)].play(answer)]

    def turns(self) -> pd.DataFrame:
        """Return a table of the `turns` that each `word` takes, as `simulate` does."""
        return self.to_table()[["word", "turns"]]

    def to_table(self) -> pd.DataFrame:
        """Return a table of each answer's `word`, `turns`, `guesses` and `colours`."""
        rows = [
            (game[-1][0], len(game), *(" ".join(parts) for parts in zip(*game)))
            for game in sorted(self._games(), key=lambda game: game[-1][0])
        ]
        return pd.DataFrame(rows, columns=["word", "turns", "guesses", "colours"])

    def to_text(self) -> str:
        """Return the tree as text. Each line has a row of colours and the next guess."""
        return "\n".join(self._lines("", 0)) + "\n"

    def to_json(self) -> str:
        """Return JSON text that `from_json` reads back. docs/saved-files.md has the format."""
        claims = {name: getattr(self, name) for name in ("proven", "first", "hard", "max_turns")}
        weights = self.weights and dict(zip(self.answers, self.weights))
        games = [[guess for guess, _ in game] for game in self._games()]
        saved = {"version": _FORMAT, **claims, "weights": weights, "games": games}
        return json.dumps(saved, ensure_ascii=False, separators=(",", ":"))

    @staticmethod
    def from_json(text: str | bytes) -> "Strategy":
        """Return the strategy in a `text` that `to_json` wrote.

        Every game is replayed, which checks the tree and its total. `proven` is taken on trust.
        """
        try:
            saved = json.loads(text)
            if saved["version"] != _FORMAT:
                raise InputError(
                    f"it has version {shown(saved['version'])}, so upgrade wordgame-lab"
                )
            played = [[read_word("guess", guess) for guess in game] for game in saved["games"]]
            games = [tuple((guess, feedback(guess, g[-1])) for guess in g) for g in played]
            first, weights = saved["first"] or (), saved["weights"]
            fixed = [first] if isinstance(first, str) else first
            weights = weights and {word: float(weight) for word, weight in weights.items()}
            rules = saved["hard"] is True, saved["max_turns"]
            tree = from_games(games, saved["proven"] is True, fixed, *rules, weights)
            if weights and not all(0 <= weight < math.inf for weight in weights.values()):
                raise InputError("its weights are not all finite and at least 0")
            for game in games:
                _check(game, tree, list(fixed))
            return tree
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
            raise InputError(
                f"This is not a saved strategy ({error}). Pass the text that `to_json` gave."
            ) from None

    def _games(self) -> Iterator[tuple[Row, ...]]:
        if self.guess in self.answers:
            yield ((self.guess, "G" * len(self.guess)),)
        for colours, branch in self.branches.items():
            yield from (((self.guess, colours), *game) for game in branch._games())

    def _lines(self, colours: str, depth: int) -> Iterator[str]:
        left = f" ({len(self.answers)})" if len(self.answers) > 1 else ""
        yield "  " * depth + f"{colours} {shout(self.guess)}{left}".strip()
        for row, branch in self.branches.items():
            yield from branch._lines(row, depth + 1)


def from_games(
    games: list[tuple[Row, ...]],
    proven: bool,
    first: Sequence[str],
    hard: bool,
    max_turns: int | None,
    weight: Mapping[str, float] | None = None,
) -> Strategy:
    """The tree of one policy's games."""
    groups: dict[str, list[tuple[Row, ...]]] = {}
    for game in games:
        groups.setdefault(game[0][1], []).append(game[1:])
    later = proven, first[1:], hard, max_turns and max_turns - 1, weight
    branches = {
        colours: from_games(groups[colours], *later)
        for colours in sorted(groups, key=code_of)
        if not is_solved(colours)
    }
    guess, answers = games[0][0][0], tuple(sorted(game[-1][0] for game in games))
    total, fixed = sum(map(len, games)), tuple(first) if first[1:] else first[0] if first else None
    weights = tuple(weight[answer] for answer in answers) if weight else None
    return Strategy(guess, answers, branches, total, proven, fixed, hard, max_turns, weights)


def _check(game: tuple[Row, ...], tree: Strategy, first: list[str]) -> None:
    guesses = [guess for guess, _ in game]
    refused = tree.hard and any(hard_mode_violation(g, game[:at]) for at, g in enumerate(guesses))
    late = len(game) > (tree.max_turns or len(game))
    opens_otherwise = guesses[: len(first)] != first[: len(guesses)]
    if opens_otherwise:
        raise InputError(f"the game {' '.join(guesses)!r:.80} does not open with its `first`")
    if refused or late or tree.play(guesses[-1]) != guesses or tree.answers.count(guesses[-1]) > 1:
        raise InputError(f"the game {' '.join(guesses)!r:.80} does not fit the others or the rules")

"""A strategy: what to guess now, and what to do after each row of colours."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import pandas as pd

from analysis.wordle.rules import feedback, read_word
from analysis.words import shout


@dataclass(frozen=True)
class Strategy:
    guess: str
    answers: tuple[str, ...] = field(repr=False)
    """The answers that are still possible."""
    branches: dict[str, "Strategy"] = field(repr=False)
    """The strategy after each row of colours but all green."""
    total: int
    """The guesses made from here on, summed over the answers."""
    proven: bool
    """Whether the search showed that no strategy under the same conditions has a lower total."""

    @property
    def mean(self) -> float:
        return self.total / len(self.answers)

    def play(self, answer: str) -> list[str]:
        """The guesses made, ending with the answer."""
        answer = read_word("answer", answer)
        if answer not in self.answers:
            raise ValueError(f"{answer!r} is not one of the answers that this strategy is for.")
        if answer == self.guess:
            return [answer]
        return [self.guess, *self.branches[feedback(self.guess, answer)].play(answer)]

    def turns(self) -> pd.DataFrame:
        """`word` and `turns` for each answer, as `simulate` gives them."""
        taken = [len(self.play(answer)) for answer in self.answers]
        return pd.DataFrame({"word": list(self.answers), "turns": taken})

    def to_text(self) -> str:
        """The tree: each line has colours, then the guess to play after them."""
        return "\n".join(self._lines("", 0)) + "\n"

    def _lines(self, colours: str, depth: int) -> Iterator[str]:
        left = f" ({len(self.answers)})" if len(self.answers) > 1 else ""
        yield "  " * depth + f"{colours} {shout(self.guess)}{left}".strip()
        for row, branch in self.branches.items():
            yield from branch._lines(row, depth + 1)

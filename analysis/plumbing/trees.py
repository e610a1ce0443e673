"""The walk that plays a policy against every secret at once, in either game."""

from collections.abc import Callable, Iterable, Iterator
from typing import Protocol, Self, TypeVar

from analysis.plumbing.checks import shown
from analysis.plumbing.errors import InputError


class Position(Protocol):
    @property
    def solved(self) -> bool: ...

    def after(self, move: str) -> Iterable[Self]:
        """The states that a move can lead to. An illegal move raises ValueError."""


State = TypeVar("State", bound=Position)


def walk(start: State, policy: Callable[[State], str]) -> Iterator[State]:
    """The end of every game. Games share a position, and its one call, until a move parts them."""
    waiting = [start]
    while waiting:
        state = waiting.pop()
        if state.solved:
            yield state
        else:
            waiting += state.after(policy(state))


def refusal(state: Position, move: object, reason: object) -> InputError:
    return InputError(f"The policy played {shown(move)}. {reason} The position was {state!r}.")


def some_of(words: list[str]) -> str:
    return f"{words[:5]}" + (f" and {len(words) - 5:,} more" if len(words) > 5 else "")

"""Argument checks. An error names the argument, what was needed and what arrived."""

import random
from collections.abc import Collection
from numbers import Integral


def whole_number(name: str, value: object, low: int, high: int | None = None) -> int:
    if isinstance(value, Integral) and not isinstance(value, bool):
        number = int(value)
        if low <= number and (high is None or number <= high):
            return number
    span = f"of at least {low:,}" if high is None else f"from {low:,} to {high:,}"
    raise ValueError(f"`{name}` must be a whole number {span}, not {value!r}.")


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    if isinstance(value, str) and value in choices:
        return value
    raise ValueError(f"`{name}` must be one of {', '.join(map(repr, choices))}, not {value!r}.")


def text(name: str, value: object) -> str:
    if isinstance(value, str):
        return value
    raise ValueError(f"`{name}` must be a string, not {value!r}.")


def dice(seed: object) -> random.Random:
    """A random source, which is unseeded if the seed is None."""
    if seed is None or isinstance(seed, Integral | str):
        return random.Random(int(seed) if isinstance(seed, Integral) else seed)
    raise ValueError(f"`seed` must be a whole number or a string, not {seed!r}.")

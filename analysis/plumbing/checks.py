"""Argument checks. An error names the argument, what was needed and what arrived."""

import random
from collections.abc import Collection
from datetime import date, datetime
from numbers import Integral

from analysis.plumbing.errors import argument_error

Day = date | str | None
_MOST_SHOWN = 40


def shown(value: object) -> str:
    """Return a value as an error message shows it: on one line, and cut short if it is long.

    >>> shown("crane"), shown(list(range(1000)))
    ("'crane'", '[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 1…')
    """
    text = repr(value).replace("\n", " ")
    return text if len(text) <= _MOST_SHOWN else text[:_MOST_SHOWN] + "…"


def whole_number(name: str, value: object, low: int, high: int | None = None) -> int:
    if isinstance(value, Integral) and not isinstance(value, bool):
        number = int(value)
        if low <= number and (high is None or number <= high):
            return number
    span = f"of at least {low:,}" if high is None else f"from {low:,} to {high:,}"
    raise argument_error(name, f"must be a whole number {span}, not {shown(value)}.")


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    if isinstance(value, str) and value in choices:
        return value
    listed = ", ".join(map(repr, choices))
    raise argument_error(name, f"must be one of {listed}, not {shown(value)}.")


def text(name: str, value: object) -> str:
    if isinstance(value, str):
        return value
    raise argument_error(name, f"must be a string, not {shown(value)}.")


def dice(seed: object) -> random.Random:
    """A random source, which is unseeded if the seed is None."""
    if seed is None or isinstance(seed, Integral | str):
        return random.Random(int(seed) if isinstance(seed, Integral) else seed)
    raise argument_error("seed", f"must be a whole number or a string, not {shown(seed)}.")


def read_day(day: Day) -> date:
    if day is None:
        return date.today()
    try:
        chosen = datetime.fromisoformat(day.strip()) if isinstance(day, str) else day
        return date(chosen.year, chosen.month, chosen.day)
    except (ValueError, AttributeError, TypeError):
        raise argument_error(
            "day", f"must be a date or text like '2026-01-31', not {shown(day)}."
        ) from None

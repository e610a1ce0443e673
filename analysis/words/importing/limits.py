"""The largest word file that is read. FrequencyWords' full Russian list has 1.5 million lines."""

from typing import Any

from analysis.plumbing.errors import InputError

MAX_FILE_BYTES = 200_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_LINES = 10_000_000


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise InputError(
            f"{what} is over the limit of {limit / 1e6:,.0f} MB. Split it, or keep a part of it."
        )


def read_within(file: Any, limit: int, what: str) -> Any:
    """Read the rest of an open file, but never much more than the limit."""
    data = file.read(limit + 1)
    check_size(len(data), limit, what)
    return data

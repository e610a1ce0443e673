"""What a table of letter frequencies counted, in the words of a chart."""

from collections.abc import Iterable
from typing import NamedTuple

import pandas as pd


class Counted(NamedTuple):
    title: str
    commonest: str
    """The title of a chart that shows only the top of each table."""
    axis: str


_BY_PART = {
    "letters": Counted("Letter frequency", "The commonest letters", "words with the letter"),
    "first": Counted("First letters", "The commonest first letters", "words that start with it"),
    "last": Counted("Last letters", "The commonest last letters", "words that end in it"),
    "pairs": Counted("Pairs of letters", "The commonest pairs", "words with the pair"),
    "doubles": Counted("Doubled letters", "The commonest doubles", "words with the double"),
    "text": Counted(
        "Letters in running text", "The commonest letters in text", "share of all letters"
    ),
}
_UNKNOWN = Counted("Letter frequency", "The commonest letters", "share")


def what_was_counted(tables: Iterable[pd.DataFrame]) -> Counted:
    """Name what the tables counted. If they differ, or were made by hand, claim nothing."""
    parts = {table.attrs.get("part", "") for table in tables}
    return _BY_PART.get(parts.pop(), _UNKNOWN) if len(parts) == 1 else _UNKNOWN

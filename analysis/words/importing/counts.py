"""Counts as people write them: 1234, 1,234, 1 234, 12,5."""

import re

from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.words.spelling import counted

_NUMBER = re.compile(
    r"[-+]?(?:\d{1,3}(?:[ \u00a0\u202f\u2009'’]\d{3})+(?:[.,]\d+)?|[.,]?\d+(?:[.,]\d+)*)"
    r"(?:[eE][-+]?\d+)?(?: ?%)?",
    re.ASCII,
)
_GROUPED = {mark: re.compile(rf"\+?[1-9]\d{{0,2}}(?:\{mark}\d{{3}})+") for mark in ".,"}
_PADDING = dict.fromkeys(map(ord, " \u00a0\u202f\u2009'’%"))
_MISSING = {"", "n/a", "#n/a", "na", "nan", "null", "none", "-", "–", "?"}
_OTHER = {".": ",", ",": "."}

Cell = str | int | float
"""Text, or a number that a spreadsheet or JSON has already read."""


def is_number(cell: Cell) -> bool:
    return not isinstance(cell, str) or (len(cell) < 60 and bool(_NUMBER.fullmatch(cell)))


def parse_counts(cells: list[Cell], words: list[str], decimal: str | None) -> list[int | float]:
    """A column of counts. The column as a whole decides which mark is the decimal one."""
    if all(type(cell) is str and cell.isdecimal() and len(cell) < 16 for cell in cells):
        return list(map(int, cells))
    missing = [at for at, cell in enumerate(cells) if str(cell).lower() in _MISSING]
    if 0 < len(missing) < len(cells):
        return _with_gaps_filled(cells, words, decimal, missing)
    for word, cell in zip(words, cells):
        if not is_number(cell):
            raise InputError(
                f"The count of {word!r} is {cell!r:.40}, which is not a number. Mend it.",
                in_code="Or pass `count_column=` (False to read no counts).",
                option="count_column",
            )
    decimal = decimal or _decimal_mark({cell for cell in cells if isinstance(cell, str)})
    return [_value(cell, word, decimal) for word, cell in zip(words, cells)]


def _with_gaps_filled(
    cells: list[Cell], words: list[str], decimal: str | None, missing: list[int]
) -> list[int | float]:
    """A word with no count counts once. Among shares below 1, it counts as the rarest."""
    gaps = set(missing)
    counts = parse_counts(["0" if at in gaps else x for at, x in enumerate(cells)], words, decimal)
    least = min([1, *filter(None, counts)])
    if named := [words[at] for at in missing if words[at]]:
        notify(
            f"There is no count for {counted(len(named), 'word')}, such as {named[0]!r:.40}. "
            f"Each has been given {least:g}."
        )
    return [least if at in gaps else count for at, count in enumerate(counts)]


def _decimal_mark(cells: set[str]) -> str:
    certain: set[str] = set()
    likely: set[str] = set()
    doubtful: dict[str, str] = {}
    for cell in sorted(cell.rstrip(" %") for cell in cells):
        marks = [char for char in cell if char in ".,"]
        if not marks:
            continue
        if len(set(marks)) == 2 or cell != cell.translate(_PADDING):
            certain.add(marks[-1])
        elif len(marks) > 1:
            certain.add(_OTHER[marks[0]])
        elif _GROUPED[marks[0]].fullmatch(cell):
            doubtful[marks[0]] = cell
        else:
            likely.add(marks[0])
    # 1,234 alone is thousands, and 1.234 beside 12.5 a decimal. 1,234 beside 12,5 could be either.
    marks_seen = certain | likely
    if len(marks_seen) == 1 and (certain or likely == {"."} or "," not in doubtful):
        return marks_seen.pop()
    if not marks_seen and "." not in doubtful:
        return "."
    example = next(iter(doubtful.values()), "1,234")
    raise InputError(
        f"The counts leave it unclear whether a number like {example} is thousands or a decimal.",
        in_code="Pass the decimal mark: `decimal='.'` or `decimal=','`.",
        option="decimal",
    )


def _value(cell: Cell, word: str, decimal: str) -> int | float:
    value: int | float
    if isinstance(cell, str):
        whole, _, fraction = cell.translate(_PADDING).partition(decimal)
        thousands = _OTHER[decimal]
        grouped_well = thousands not in whole or _GROUPED[thousands].fullmatch(whole)
        if not grouped_well or "." in fraction or "," in fraction:
            raise InputError(
                f"The count of {word!r}, {cell}, is not a number when {decimal!r} is the decimal "
                "mark. Mend it.",
                in_code="Or pass the right `decimal=`.",
                option="decimal",
            )
        value = float(whole.replace(thousands, "") + (f".{fraction}" if fraction else ""))
    else:
        value = cell
    if not 0 <= value < 1e300:
        raise InputError(f"The count of {word!r} is {cell}; it must be finite and not negative.")
    return int(value) if value < 2**53 and value == int(value) else float(value)

"""Saving a table so that Excel opens it."""

import csv
import io
import os
import re
from pathlib import Path
from typing import IO, Any

import pandas as pd

from analysis.plumbing import folders
from analysis.plumbing.errors import InputError, argument_error
from analysis.words import suffixes
from analysis.words.tables import Words, as_frame

Target = str | os.PathLike[str] | IO[bytes]

_RISKY_STARTS = ("=", "+", "-", "@", "\t", "\r", "#", "//")
"""A formula in Excel, or a comment to `read_words`."""
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
_EXCEL_ROWS = 1_048_575
_PACKING = {".gz": "gzip", ".bz2": "bz2", ".xz": "xz", ".zip": "zip"}


def write_words(data: Words, path: Target) -> None:
    """Save a table of words to `path` as CSV, or as a workbook if the name ends in .xlsx.

    The CSV is UTF-8 with a byte-order mark, which Excel needs. No cell can be taken for a formula.
    """
    write_table(as_frame(data), path)


def write_table(table: pd.DataFrame, path: Target) -> None:
    name = _name_of(path)
    table = table.map(_as_text).rename(columns=_as_text)
    file = io.BytesIO()
    if name.lower().endswith(".xlsx"):
        if len(table) > _EXCEL_ROWS:
            raise InputError(f"Excel holds {_EXCEL_ROWS:,} rows, not {len(table):,}. Save as CSV.")
        table = table.map(_without_controls).rename(columns=_without_controls)
        table.to_excel(file, index=False)
    else:
        table = table.map(_unlike_thousands)
        packing: Any = _PACKING.get(Path(name).suffix.lower())
        options: dict[str, Any] = {"quoting": csv.QUOTE_NONNUMERIC, "compression": packing}
        table.to_csv(file, index=False, encoding="utf-8-sig", lineterminator="\r\n", **options)
    if isinstance(path, str | os.PathLike):
        folders.replace_file(Path(path).expanduser().resolve(), file.getvalue())
    else:
        text = isinstance(path, io.TextIOBase)
        path.write(file.getvalue().decode("utf-8-sig") if text else file.getvalue())  # type: ignore[arg-type]


def _name_of(path: Target) -> str:
    """A name that `read_words` would take for another format is refused."""
    if isinstance(path, str | os.PathLike):
        name = os.fspath(path)
    elif hasattr(path, "write"):
        name = str(getattr(path, "name", ""))
    else:
        raise argument_error("path", f"must be a path or an open file, not {path!r:.40}.")
    for suffix in Path(name.lower()).suffixes[-2 if Path(name).suffix in _PACKING else -1 :]:
        if suffix in (*suffixes.JSON, suffixes.HUNSPELL) or suffixes.CODE.fullmatch(suffix):
            raise InputError(
                f"A table is saved as CSV, not {suffix}. End the name in .csv or .xlsx."
            )
    return name


def _as_text(cell: Any) -> Any:
    risky = isinstance(cell, str) and cell.lstrip("'").startswith(_RISKY_STARTS)
    return f"'{cell}" if risky else cell


def _without_controls(cell: Any) -> Any:
    """A workbook cannot hold these characters, so each shows as the replacement character."""
    return _CONTROL.sub("\ufffd", cell) if isinstance(cell, str) else cell


def _unlike_thousands(cell: Any) -> Any:
    return (
        f"{cell}0" if isinstance(cell, float) and re.fullmatch(r"\d+\.\d{3}", str(cell)) else cell
    )

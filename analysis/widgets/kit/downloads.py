"""The files that a widget hands to the browser."""

import io

import pandas as pd

from analysis.words.writing import write_table

Content = pd.DataFrame | str | bytes


def as_file(name: str, content: Content, kind: str | None = None) -> tuple[str, bytes]:
    """Give the name and bytes of a download. A table is CSV, unless its `kind` is "xlsx"."""
    if kind == "xlsx":
        name = name.replace(".csv", ".xlsx")
    if isinstance(content, str | bytes):
        return name, content.encode() if isinstance(content, str) else content
    file = io.BytesIO()
    file.name = name
    write_table(content, file)
    return name, file.getvalue()

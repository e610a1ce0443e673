"""The matplotlib styles in which charts are saved."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

import matplotlib.pyplot as plt
from matplotlib import rcParams, rcParamsDefault

from analysis.plumbing.errors import argument_error

Style = str | PathLike[str]
Checked = str | dict[str, float]
_USUAL_DPI = 220
_LEAST_DPI, _MOST_DPI = 10, 1200
"""At the most, the pixels of an A4 page already take half a gigabyte."""


def checked_styles(style: Style | Sequence[Style] | None) -> list[Checked]:
    """Return the styles to apply, in order, or refuse one that could not be used."""
    if style is None:
        return []
    styles: list[Checked] = [*map(_checked, style if isinstance(style, list | tuple) else [style])]
    with plt.style.context([{"figure.dpi": dots_per_inch()}, *styles]):
        dpi = rcParams["figure.dpi"] if rcParams["savefig.dpi"] == "figure" else dots_per_inch()
    if not _LEAST_DPI <= dpi <= _MOST_DPI:
        limits = f"{_LEAST_DPI} to {_MOST_DPI:,}"
        raise argument_error("style", f"sets a dpi of {dpi:g}. Choose one from {limits}.")
    if dpi == rcParamsDefault["figure.dpi"]:  # Or it could not be told from asking for none.
        styles.append({"savefig.dpi": float(dpi)})
    return styles


def _checked(style: object) -> str:
    """Return a style's name, or its file's whole path, which a notebook's folder cannot change."""
    name = str(Path(str(style)).resolve() if Path(str(style)).is_file() else style)
    try:
        with plt.style.context(name):
            return name
    except UnicodeDecodeError:
        raise argument_error("style", f"needs a file in UTF-8. Save {style} as that.") from None
    except OSError:
        known = (x for x in plt.style.available if not x.startswith(("_", "seaborn-v0_8-")))
        complaint = f"must be a style's file or name, not {str(style)!r}."
        raise argument_error("style", f"{complaint} Some names are {', '.join(known)}.") from None


def dots_per_inch() -> float:
    """Return the resolution that matplotlib's settings ask for, or ours if they ask for none."""
    if rcParams["savefig.dpi"] != "figure":
        return float(rcParams["savefig.dpi"])
    is_set = rcParams["figure.dpi"] != rcParamsDefault["figure.dpi"]
    return float(rcParams["figure.dpi"] if is_set else _USUAL_DPI)

"""Timing a piece of work beside its baseline, and printing the row."""

import resource
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from analysis import read_words

HEADER = (
    "| work | ours | baseline | baseline ÷ ours | first call | peak memory |\n"
    "| --- | ---: | --- | ---: | ---: | ---: |"
)
Work = Callable[[], object]


@dataclass(frozen=True)
class Options:
    data: Path
    peer: Path | None

    def words(self, name: str) -> pd.DataFrame:
        return read_words(self.data / f"{name}.txt")


def seconds(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median(work: Work) -> float:
    """Of at least three runs, and of as many as fit in a second or two."""
    times = [seconds(work) for _ in range(3)]
    while sum(times) < 1.5 and len(times) < 25:
        times.append(seconds(work))
    return statistics.median(times)


def compare(label: str, work: Work, baseline: str, against: Work | float | None) -> float:
    """Print a row. `against` is work to time now, or a stated number of seconds."""
    first, ours = seconds(work), median(work)
    peak = peak_megabytes()
    row(label, ours, baseline, median(against) if callable(against) else against, first, peak)
    return ours


def row(
    label: str,
    ours: float,
    baseline: str,
    theirs: float | None,
    first: float | None = None,
    peak: float | None = None,
) -> None:
    cells = [
        label,
        shown(ours),
        f"{baseline}: {shown(theirs)}" if theirs else baseline,
        f"{theirs / ours:,.{1 if theirs < 100 * ours else 0}f}×" if theirs else "",
        shown(first) if first else "",
        f"{peak:,.0f} MB" if peak else "",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


def shown(duration: float) -> str:
    return f"{duration:.3g} s" if duration >= 1 else f"{1000 * duration:.3g} ms"


def peak_megabytes() -> float:
    """Of this process so far, with Python, pandas and the compiler in it."""
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6

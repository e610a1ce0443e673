"""Timing a piece of work beside its baseline, and printing the row."""

import os
import resource
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from analysis import LANGUAGES, read_words

HEADER = (
    "| work | ours | baseline | baseline ÷ ours | first call | peak memory |\n"
    "| --- | ---: | --- | ---: | ---: | ---: |"
)
Work = Callable[[], object]


@dataclass(frozen=True)
class Options:
    data: Path
    peer: Path | None
    doddle: Path | None

    def words(self, name: str) -> pd.DataFrame:
        return read_words(self.data / f"{name}.txt")

    def real_answers(self, language: str) -> list[str]:
        """Those that chose no constant: English since 2025, and every second one of the others."""
        if language == "en":
            return (
                pd.read_csv(self.data / "game-en-dated.csv")
                .query("date >= '2025'")["word"]
                .tolist()
            )
        return self.of_game(language, "answers")[1::2]

    def of_game(self, language: str, name: str) -> list[str]:
        text = (self.data / f"game-{language[:2]}-{name}.txt").read_text(encoding="utf-8")
        return LANGUAGES[language].fold(text).split()


def seconds(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def wall_and_cpu(work: Work) -> tuple[float, float]:
    """CPU time is that of every thread, and of child processes."""
    before = sum(os.times()[:4])
    return seconds(work), sum(os.times()[:4]) - before


def median(work: Work) -> float:
    """Of at least three runs, and of as many as fit in a second or two."""
    times = [seconds(work) for _ in range(3)]
    while sum(times) < 1.5 and len(times) < 25:
        times.append(seconds(work))
    return statistics.median(times)


def compare(
    label: str, work: Work, baseline: str = "", against: Work | float | None = None
) -> float:
    """Print a row. `against` is work to time now, or seconds: a time from this run, or a target."""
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
    digits = 0 if not theirs or theirs >= 100 * ours else 1 if theirs > 0.3 * ours else 3
    cells = [
        label,
        shown(ours),
        f"{baseline}: {shown(theirs)}" if theirs else baseline,
        f"{theirs / ours:,.{digits}f}×" if theirs and baseline != "target" else "",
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

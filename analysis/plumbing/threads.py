"""Running kernels on every core, and stopping them."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from itertools import pairwise
from typing import TypeVar

import numpy as np

from analysis.plumbing.compiled import Array
from analysis.plumbing.progress import Report, still_wanted

Job = TypeVar("Job")
Result = TypeVar("Result")

CORES = min(
    8, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
)


def stop_flag() -> Array:
    """A long kernel returns soon after this is set to 1."""
    return np.zeros(1, np.uint8)


def in_parallel(
    function: Callable[[Job], Result],
    jobs: Sequence[Job],
    report: Report | None = None,
    stop: Array | None = None,
) -> list[Result]:
    """`map` on threads. The caller's thread stays in Python, so Interrupt Kernel works."""
    still_wanted.get()()
    if len(jobs) == 1 and stop is None:
        return [function(jobs[0])]
    pool = ThreadPoolExecutor(CORES)
    try:
        futures = [pool.submit(function, job) for job in jobs]
        while True:
            done, waiting = wait(futures, 0.1, FIRST_EXCEPTION)
            for future in done:
                future.result()
            still_wanted.get()()
            if report:
                report(len(done), len(jobs))
            if not waiting:
                return [future.result() for future in futures]
    except BaseException:
        if stop is not None:
            stop[0] = 1
        raise
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def slices(size: int, most: int) -> list[slice]:
    """`range(size)` in near-equal parts of at most `most`, as many for each core."""
    parts = -(-size // most)
    parts = -(-parts // CORES) * CORES if parts > 1 else 1
    edges = [size * part // parts for part in range(parts + 1)]
    return [slice(low, high) for low, high in pairwise(edges) if low < high]

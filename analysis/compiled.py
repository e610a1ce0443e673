"""Compiling kernels with numba, and running them on every core."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from itertools import pairwise
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from analysis.progress import Report

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])
Job = TypeVar("Job")
Result = TypeVar("Result")

CORES = min(
    8, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
)


as_int = cast(Callable[[Any], int], np.int64)
"""In a kernel, widens a number or a constant so that a call compiles for one type only."""


def kernel(function: Function) -> Function:
    """Compile on first call, without the GIL.

    numba's cache misses changes to a kernel in another file: touch its callers' files too.
    """
    compiled: Function
    try:
        compiled = numba.njit(nogil=True, cache=True)(function)
    except RuntimeError:  # Neither the package's folder nor the user's cache can be written.
        compiled = numba.njit(nogil=True)(function)
    return compiled


def stop_flag() -> Array:
    """A long kernel returns soon after this is set to 1."""
    return np.zeros(1, np.uint8)


def set_keys(words: int) -> Array:
    """Two random numbers for each word. Their sums identify a set of words in a search's memo."""
    return np.random.default_rng(0).integers(-(2**63), 2**63, (words, 2))


def in_parallel(
    function: Callable[[Job], Result],
    jobs: Sequence[Job],
    report: Report | None = None,
    stop: Array | None = None,
) -> list[Result]:
    """`map` on threads. The caller's thread stays in Python, so Interrupt Kernel works."""
    if len(jobs) == 1 and stop is None:
        return [function(jobs[0])]
    pool = ThreadPoolExecutor(CORES)
    try:
        futures = [pool.submit(function, job) for job in jobs]
        while True:
            done, waiting = wait(futures, 0.1, FIRST_EXCEPTION)
            for future in done:
                future.result()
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

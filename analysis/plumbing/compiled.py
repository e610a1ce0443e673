"""Compiling kernels with numba, and keeping the compiled code."""

import hashlib
import pickle
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

_CACHE_FAULTS = OSError, EOFError, pickle.UnpicklingError
_WRAPPING = threading.Lock()

as_int = cast(Callable[[Any], int], np.int64)
"""In a kernel, widens a number or a constant so that a call compiles for one type only."""


class _ForgivingCache:
    """numba's cache only saves time, so a damaged or full one should cost only time."""

    def __init__(self, cache: Any) -> None:
        self._cache = cache

    def __getattr__(self, name: str) -> Any:
        return getattr(self._cache, name)

    def load_overload(self, *arguments: object) -> Any:
        try:
            return self._cache.load_overload(*arguments)
        except _CACHE_FAULTS:
            with suppress(OSError):
                self._cache.flush()
            return None

    def save_overload(self, *arguments: object) -> None:
        with suppress(*_CACHE_FAULTS):
            self._cache.save_overload(*arguments)


class _Kernel:
    """Loads numba, which is slow, only when it or a kernel that calls it is first called."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.jitted: Any = None

    def __call__(self, *arguments: object) -> Any:
        return (self.jitted or self.compiled())(*arguments)

    @property
    def _numba_type_(self) -> Any:
        return self.compiled()._numba_type_

    def compiled(self) -> Any:
        import numba

        with _WRAPPING:
            try:
                if not self.jitted:
                    cached = numba.njit(nogil=True, cache=True)(self.function)
                    cached._cache = _ForgivingCache(cached._cache)
                    self.jitted = cached
            except RuntimeError:  # Neither the package nor the user's cache can be written.
                self.jitted = numba.njit(nogil=True)(self.function)
        return self.jitted


def kernel(function: Function) -> Function:
    """Compile on first call, without the GIL. It may call those of its own folder and `memo`.

    numba checks only a kernel's own file, but it caches by name. So the name covers the others.
    """
    function.__qualname__ += f"_{_digest(Path(function.__code__.co_filename).parent)}"
    return cast(Function, _Kernel(function))


@cache
def _digest(folder: Path) -> str:
    sources = [Path(__file__), Path(__file__).with_name("memo.py"), *sorted(folder.glob("*.py"))]
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]

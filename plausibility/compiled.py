"""How inner loops are compiled."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit
from numba.core import event
from numpy.typing import NDArray

Array = NDArray[Any]
F = TypeVar("F", bound=Callable[..., Any])
# NaN and infinity keep their meaning: they are depth readings.
_OPTIONS = {"nogil": True, "error_model": "numpy", "fastmath": {"contract", "reassoc", "arcp"}}


def kernel(function: F) -> F:
    """Compile on first use, and keep the result on disk if any cache folder can be written."""
    try:
        return cast(F, njit(cache=True, no_cfunc_wrapper=True, **_OPTIONS)(function))
    except RuntimeError:
        return cast(F, njit(no_cfunc_wrapper=True, **_OPTIONS)(function))


def helper(function: F) -> F:
    """For functions that only kernels call, and that allocate nothing. Leaving out the Python
    entry saves compile time, and leaving out reference counts halves the cost of a call."""
    bare = njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, _nrt=False, **_OPTIONS)
    return cast(F, bare(function))


def read_only(array: Array) -> Array:
    """Numba compiles writable and read-only arrays apart, so images always go in read-only."""
    view = array.view()
    view.flags.writeable = False
    return view


class _Announcer(event.Listener):  # type: ignore[misc]
    def __init__(self, callback: Callable[[], object]) -> None:
        self.callback: Callable[[], object] | None = callback

    def on_start(self, _: object) -> None:
        callback, self.callback = self.callback, None
        if callback:
            callback()

    def on_end(self, _: object) -> None:
        pass


def announce(callback: Callable[[], object]) -> None:
    """Call `callback` once if a kernel has to be compiled rather than loaded."""
    event.register("numba:compile", _Announcer(callback))

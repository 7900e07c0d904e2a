"""Keeps Python's garbage collector from slowing the processes that are wholly ours."""

import atexit
import gc


def calm() -> None:
    """Numba and SciPy make a third of a million objects that never die. By default they are all
    walked several times while loading, and again at exit: 0.6 s in all."""
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, 1000)
    atexit.register(gc.freeze)

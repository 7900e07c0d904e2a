"""No live frame pays for compilation."""

import subprocess
import sys
from pathlib import Path

from films import film, judge

from plausibility import Reasoner

# In a process of its own, since this one has loaded kernels already.
LIVE = """
import gc
from numba.core.dispatcher import Dispatcher
from films import BLIND, altered, film, judge, take
from plausibility import Reasoner

def loaded():
    kernels = (each for each in gc.get_objects() if isinstance(each, Dispatcher))
    return {(k.py_func.__qualname__, str(types)) for k in kernels for types in k.signatures}

Reasoner().warm_up()
ready = loaded()
assert ready
swap = {"do": "swap", "body": "box", "time": 1.3, "into": {"shape": "cone"}}
stack = {"base": {"size": 0.3}, "top": {"on": "base"}, "ball": {"at": [0.5, 0, 0.8]}}
noisy = {"noise": 0.003, "bleed": 2, "holes": 0.1}
judge(film("covered", trick=swap, expect="constancy"))
judge(film(seconds=1, bodies=stack, camera={"shake": 1}, sensor=noisy))
judge(altered(film("passes_behind")[18:], rgb=None, pose=None, depth=lambda d: d.astype(float)))
judge(altered(film("vanishes"), mask=lambda mask: mask[..., None].repeat(3, 2).astype("u1")))
judge(take("vanishes").observations())
print(*sorted(loaded() - ready), sep="\\n")
"""


def test_warming_up_leaves_nothing_to_compile_or_load():
    tests = Path(__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", LIVE], cwd=tests, text=True).strip() == ""


def test_warming_up_leaves_no_trace_even_in_mid_stream():
    reasoner, frames = Reasoner(), film("vanishes")
    for index, frame in enumerate(frames):
        if index in (0, 10):
            reasoner.warm_up()
        reasoner.step(frame)
    assert reasoner.finish() == judge(frames)

"""Compiles or loads every inner loop that a live stream may need, before it starts."""

from __future__ import annotations

import struct

import numpy as np

from plausibility.reasoner import Reasoner
from plausibility.rehearsal import rehearsal

from ..depth import Rig
from .rvl import decode_rvl


def warm_up(reasoner: Reasoner, segments: bool) -> None:
    reasoner.warm_up(masks=not segments)
    frame = next(iter(rehearsal()))
    rig = Rig(frame.camera, colour=frame.camera, depth_to_colour=np.eye(4))
    rig.frame(depth=frame.depth, time=0.0)
    decode_rvl(struct.pack("<III", 1, 1, 1 << 28))

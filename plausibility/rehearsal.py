"""A tiny made-up stream that takes the reasoner through every compiled loop."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from .inputs import Camera, Frame


def rehearsal() -> Iterator[Frame]:
    """A square slides behind a screen. A triangle comes out and rises, so it may have turned.
    Meanwhile a pole sweeps towards a block that stands still."""
    camera = Camera(160, 120, 160.0, 160.0, 79.5, 59.5)
    v, u = np.mgrid[:120, :160]
    room = np.minimum(160 / np.maximum(v - 59.5, 1e-3), 8).astype(np.float32)
    screen = (abs(u - 80) < 18) & (abs(v - 80) < 32)
    block = (abs(u - 22) < 7) & (v >= 104) & (v < 116)
    for index in range(36):
        pole = (abs(u - 6 - index) < 3) & (v < 70)
        across, down = u - 12 - 4 * index, v - 83 + 2 * max(index - 24, 0)
        thing = (abs(across) < 8) & (down >= 0) & (down < 16)
        thing &= (index < 17) | (2 * abs(across) < down)
        shown = [screen, block, pole, thing]
        depth = np.select(shown, [3, 2.86, 2.8, 4], room).astype(np.float32)
        mask = np.select(shown, [2, 3, 4, 1]).astype(np.uint8)
        rgb = np.full((120, 160, 3), 128, np.uint8)
        yield Frame(depth=depth, mask=mask, rgb=rgb, camera=camera, time=index / 20)

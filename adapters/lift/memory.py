"""What is remembered of space: small nearest-depth keyframes, and the farthest depth ever seen."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

import numpy as np

from plausibility.compiled import Array, kernel, read_only
from plausibility.snapshot import Glimpse

from . import probes
from .lens import FX, NOISE, shrunk

SIDE = 150  # of a keyframe's longer side, about
KEYFRAMES = 160  # beyond this the old ones thin out, so that memory stays flat
SETTLED = 0.3  # seconds
REPLAYS = 24  # the most moments at which one long-lasting keyframe is shown again


@dataclass(slots=True, eq=False)
class Keyframe:
    depth: Array
    lens: Array
    first: float
    last: float
    frames: int = 1

    def exposure(self, centers: Array, offsets: Array) -> Array:
        return probes.exposure(self.depth, self.lens, centers, offsets)


class Memory:
    """`backdrop` holds what is fixed: all that moves has uncovered it since the camera settled."""

    def __init__(self) -> None:
        self.keyframes: list[Keyframe] = []
        self.backdrop = Keyframe(np.empty((0, 0), np.float32), np.empty(0), 0.0, 0.0)
        self._farthest = self.backdrop.depth

    def add(self, depth: Array, lens: Array, time: float, moved: bool) -> None:
        factor = min(max(round(max(depth.shape) / SIDE), 1), *depth.shape)
        small = np.empty((depth.shape[0] // factor, depth.shape[1] // factor), np.float32)
        afresh = moved or small.shape != self._farthest.shape or not self.keyframes
        if afresh:
            self._farthest = np.zeros_like(small)
            self.backdrop = Keyframe(read_only(self._farthest), shrunk(lens, factor), time, time)
        previous = self.backdrop.depth if afresh else self.keyframes[-1].depth
        row = np.empty(depth.shape[1], np.float32)
        changed = _pool(depth, row, small, previous, self._farthest, 2 / lens[FX], 6 * lens[NOISE])
        self.backdrop.last = time
        if afresh or changed:
            self.keyframes.append(Keyframe(read_only(small), shrunk(lens, factor), time, time))
            if len(self.keyframes) > KEYFRAMES:
                self._thin(time)
        else:
            self.keyframes[-1].last = time
            self.keyframes[-1].frames += 1

    @property
    def settled(self) -> bool:
        """Whether the backdrop has stood long enough to tell what has moved."""
        return self.backdrop.last - self.backdrop.first > SETTLED

    def earlier(self) -> Keyframe:
        """An image in which whatever has since moved was somewhere else."""
        if self.settled:
            return self.backdrop
        before = self.backdrop.last - SETTLED
        return next((k for k in reversed(self.keyframes) if k.first < before), self.keyframes[0])

    def past(self) -> Iterator[tuple[float, Glimpse]]:
        for keyframe in reversed(self.keyframes):
            moments = min(keyframe.frames, REPLAYS)
            step = (keyframe.last - keyframe.first) / max(moments - 1, 1)
            for moment in range(moments):
                yield keyframe.last - moment * step, keyframe

    def _thin(self, now: float) -> None:
        """Drop the eighth whose loss leaves the smallest gaps for their age."""
        frames = self.keyframes

        def gap(i: int) -> float:
            return (frames[i + 1].first - frames[i - 1].last) / (now - frames[i].last)

        dropped = set(sorted(range(1, len(frames) - 1, 2), key=gap)[: KEYFRAMES // 8])
        self.keyframes = [frame for i, frame in enumerate(frames) if i not in dropped]


@kernel
def _pool(
    depth: Array,
    row: Array,
    small: Array,
    previous: Array,
    farthest: Array,
    grain: float,
    noise: float,
) -> int:
    """Keep each block's nearest reading. Returns how many blocks differ from `previous`."""
    factor = depth.shape[0] // small.shape[0]
    none, sky = np.float32(inf), np.float32(1e9)
    relative, squared = np.float32(grain), np.float32(noise)
    changed, spare = 0, np.empty_like(row)
    for j in range(small.shape[0]):
        for u in range(len(row)):
            row[u] = none
        for v in range(j * factor, (j + 1) * factor):
            line = depth[v]
            for u in range(len(row)):
                z = line[u] if line[u] > 0 else none
                z = sky if line[u] > sky else z
                row[u] = z if z < row[u] else row[u]
        for _ in range(factor - 1):  # each pass widens the window by one, in vector steps
            later = row[1:]
            for u in range(len(later)):
                spare[u] = later[u] if later[u] < row[u] else row[u]
            for u in range(len(later)):
                row[u] = spare[u]
        now, before, most, picked = small[j], previous[j], farthest[j], row[::factor]
        for i in range(len(now)):
            now[i] = picked[i] if picked[i] < none else np.float32(0)
        for i in range(len(now)):
            z = now[i]
            changed += (abs(z - before[i]) > z * (relative + squared * z)) & (z > 0)
            most[i] = z if z > most[i] else most[i]
    return changed

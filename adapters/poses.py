"""A rigid transform that is sampled on a clock of its own."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from math import hypot, isfinite

import numpy as np
from scipy.spatial.transform import Rotation

from plausibility.compiled import Array
from plausibility.errors import InputError

SECOND = 1_000_000_000  # stamps are whole nanoseconds


class Trajectory:
    """Samples are x, y, z and then a quaternion with w last."""

    def __init__(self) -> None:
        self.stamps: list[int] = []
        self._samples: list[Sequence[float]] = []

    def add(self, stamp: int, sample: Sequence[float]) -> None:
        if not isfinite(sum(sample)) or abs(hypot(*sample[3:]) - 1) > 0.02:
            raise InputError(f"{tuple(sample)} is not a position and a unit quaternion.")
        index = bisect_left(self.stamps, stamp)
        end = index + (self.stamps[index : index + 1] == [stamp])
        self.stamps[index:end], self._samples[index:end] = [stamp], [sample]

    def forget(self, before: int) -> None:
        index = bisect_left(self.stamps, before)
        del self.stamps[:index], self._samples[:index]

    def covers(self, stamp: int, longest_gap: float = np.inf) -> bool:
        index = bisect_left(self.stamps, stamp)
        if index == len(self.stamps):
            return False
        after = self.stamps[index]
        return after == stamp or (index > 0 and after - self.stamps[index - 1] <= longest_gap)

    def at(self, stamp: int) -> Array | None:
        """The 4x4 matrix, interpolated; None outside the samples."""
        if not self.covers(stamp):
            return None
        index = bisect_left(self.stamps, stamp)
        after = self._samples[index]
        position, rotation = np.array(after[:3]), Rotation.from_quat(after[3:])
        if self.stamps[index] != stamp:
            gap = self.stamps[index] - self.stamps[index - 1]
            before, back = self._samples[index - 1], (self.stamps[index] - stamp) / gap
            position = position + back * (before[:3] - position)
            turn = (rotation.inv() * Rotation.from_quat(before[3:])).as_rotvec()
            rotation = rotation * Rotation.from_rotvec(back * turn)
        pose = np.eye(4)
        pose[:3, :3], pose[:3, 3] = rotation.as_matrix(), position
        return pose

"""What a real depth camera and segmenter do to a perfect picture."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

import cv2
import numpy as np
from pydantic import BeforeValidator, Field, model_validator
from scipy.spatial.transform import Rotation

from plausibility.config import Settings

from .fields import Names, Share, Span, listed, one_of
from .shapes import Array

BODIES_NEEDED = {"miss": 1, "split": 1, "merge": 2, "no_depth": 1, "phantom": 0}
BODIES_NEEDED |= {"blackout": 0, "drop": 0}


class Fault(Settings):
    """A passing failure of perception."""

    do: Annotated[str, one_of("fault", BODIES_NEEDED)]
    """miss, split, merge, no_depth, phantom, blackout or drop."""
    body: Names = ()
    """The body that it befalls; two or more for a merge."""
    during: Span = (0, 3600)
    """By default, all the time."""
    rate: Share = 1.0
    """The share of those frames in which it happens."""

    @model_validator(mode="after")
    def _has_bodies(self) -> Fault:
        needed = BODIES_NEEDED[self.do]
        if len(self.body) < needed:
            raise ValueError(f"body: {self.do} needs at least {needed}")
        if self.body and not needed:
            raise ValueError(f"body: {self.do} befalls the frame, so it takes none")
        return self


class Sensor(Settings):
    """By default perfect, but for labels that change from frame to frame."""

    noise: float = Field(default=0.0, ge=0, le=0.2)
    """Of depth, as a share of it where the camera looks. It grows with the square of depth."""
    holes: Share = 0.0
    """The share of the image with no depth, in small patches."""
    flying: Share = 0.0
    """The share of pixels on depth edges that land between the two surfaces."""
    bleed: int = Field(default=0, ge=-10, le=10)
    """Pixels by which masks spill over; below 0, fall short."""
    pose_noise: float = Field(default=0.0, ge=0, le=10)
    """Degrees of error in each pose, with a shift to match."""
    jitter: float = Field(default=0.0, ge=0, le=0.45)
    """How unevenly frames come, as a share of their period."""
    rgb: bool = True
    """Whether frames have colour."""
    masks: bool = True
    """Whether frames have masks."""
    floor_mask: bool = False
    """Whether the floor has a label of its own."""
    faults: Annotated[tuple[Fault, ...], BeforeValidator(listed)] = ()
    """Passing failures."""
    seed: int = Field(default=0, ge=0)
    """For all that is random."""

    def faults_at(self, time: float, random: np.random.Generator) -> list[Fault]:
        due = [fault for fault in self.faults if fault.during[0] <= time < fault.during[1]]
        return [fault for fault in due if random.random() < fault.rate]

    def spoil_depth(self, depth: Array, distance: float, random: np.random.Generator) -> Array:
        depth = depth.copy()
        if self.flying:
            beside = np.maximum(np.roll(depth, 1, 0), np.roll(depth, 1, 1))
            edge = np.isfinite(beside) & (beside > 1.1 * depth)
            edge[0] = edge[:, 0] = False
            edge &= random.random(depth.shape) < self.flying
            depth[edge] += random.random(int(edge.sum())) * (beside[edge] - depth[edge])
        if self.noise:
            error = random.standard_normal(depth.shape, np.float32)
            depth *= np.exp(error * self.noise * np.minimum(depth / distance, 10))
        if self.holes:
            patches = random.random((depth.shape[0] // 3 + 1, depth.shape[1] // 3 + 1)) < self.holes
            depth[patches.repeat(3, 0).repeat(3, 1)[: depth.shape[0], : depth.shape[1]]] = 0
        return depth

    def spoil_mask(self, mask: Array) -> Array:
        if not self.bleed:
            return mask
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * abs(self.bleed) + 1,) * 2)
        grown = cv2.dilate(mask, disc)
        return grown if self.bleed > 0 else np.where(grown == cv2.erode(mask, disc), mask, 0)

    def spoil_pose(self, pose: Array, distance: float, random: np.random.Generator) -> Array:
        if not self.pose_noise:
            return pose
        turn, shift = random.normal(0, np.radians(self.pose_noise), (2, 3))
        error = np.eye(4)
        error[:3, :3], error[:3, 3] = Rotation.from_rotvec(turn).as_matrix(), shift * distance / 2
        return np.asarray(pose @ error)


def inflict(fault: Fault, labels: Sequence[int], spare: int, depth: Array, mask: Array) -> None:
    """Change `depth` and `mask` in place. `labels` are the fault's bodies; `spare` is free."""
    where = np.isin(mask, labels)
    if fault.do == "miss":
        mask[where] = 0
    elif fault.do == "merge":
        mask[where] = labels[0]
    elif fault.do == "no_depth":
        depth[where] = 0
    elif fault.do == "split" and where.any():
        mask[where & (np.arange(mask.shape[1]) > where.nonzero()[1].mean())] = spare
    elif fault.do == "phantom":
        height, width = mask.shape
        patch = mask[height * 3 // 4 : height * 7 // 8, width // 5 : width * 3 // 10]
        patch[patch <= 1] = spare  # on the floor or the background
    elif fault.do == "blackout":
        depth[:] = mask[:] = 0

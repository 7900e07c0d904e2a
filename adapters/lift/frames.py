"""Lifting a stream of `Frame`s."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from plausibility.compiled import Array, read_only
from plausibility.errors import InputError
from plausibility.inputs import Camera, Frame
from plausibility.report import Cause, Vector
from plausibility.snapshot import Snapshot

from . import validation
from .ground import sample_cloud
from .instances import Instances
from .lens import BLEED, CX, CY, FX, FY
from .memory import Memory
from .sensor import MISFIT, Sensor
from .sights import Sights
from .space import DepthSpace
from .viewpoint import Viewpoint

NO_COLOUR = read_only(np.empty((0, 0, 3), np.uint8))
SPILT = 0.3  # the share of a mask that lies on the background when it does not fit its thing
BENT = (
    "The floor is not flat. Depth may be a renderer's non-linear z-buffer, or range along the "
    "ray; give metres along the optical axis."
)
SLIPPED = {
    True: "The scene does not fit the camera's pose, which has jumped or drifted.",
    False: "The camera has moved, and frames have no pose.",
}


class FrameLifter:
    def __init__(self) -> None:
        self._instances, self._sensor = Instances(), Sensor()
        self._viewpoint, self._memory = Viewpoint(), Memory()
        self._segmenter: Callable[[Array, Array | None, Camera], Array] | None = None
        self._posed: bool | None = None
        self._unit: object = ()  # the last way of giving depth that was found to be metres
        self._size = (0, 0)

    def __call__(self, given: Frame, time: float) -> Snapshot:
        depth, rgb, pose = self._checked(given)
        mask = self._mask(given, depth, rgb)
        table = self._instances(mask)
        # The frame is accepted: from here on, state may change.
        self._posed, self._size = pose is not None, depth.shape[::-1]
        sensor, viewpoint = self._sensor, self._viewpoint
        fault = sensor.inspect(depth)
        viewpoint.update(depth, given.camera, pose, time, sensor.noise, sensor.bleed)
        if viewpoint.slipped:
            self._memory = Memory()
        lens, labels = viewpoint.lens, self._instances.labels
        levels = np.array(viewpoint.levels, float)
        colour = NO_COLOUR if rgb is None else rgb
        sights = Sights(given, depth, colour, mask, labels, table)
        for _ in range(2):  # again if the masks turn out to bleed more than was thought
            sights.measure(lens, levels, sensor.overshoot)
            misfit = sensor.weigh_edges()
            if sensor.bleed <= lens[BLEED]:
                break
            lens[BLEED] = sensor.bleed
        sightings = sights.all(lens)
        scenery = np.zeros(len(table), bool)
        scenery[[s.index for s in sightings if s.scenery]] = True
        viewpoint.notice_arrivals(labels, scenery)
        if not fault and viewpoint.stale(time):
            viewpoint.mark(*self._landmarks(depth, given.camera, scenery), time)
        self._memory.add(depth, lens, time, viewpoint.roving)
        complaints = (fault, misfit, BENT if viewpoint.bent else None)
        doubts: list[tuple[Cause, str]] = [("bad_data", text) for text in complaints if text]
        usable = not doubts
        most = SPILT * (2 if lens[BLEED] else 1)
        spilt = [s for s in sightings if sights.spill(s) > most and not s.at_border]
        for sighting in spilt:
            sighting.silhouette.covered = 1.0  # so that little is made of it
        if spilt and not misfit:
            doubts.append(("bad_data", MISFIT))
        if viewpoint.slipped:
            doubts.append(("camera_motion", SLIPPED[self._posed]))
        return Snapshot(
            sightings,
            DepthSpace(sights, lens, viewpoint.levels, self._memory),
            None if self._posed else viewpoint.pose[:3, :3],
            usable,
            viewpoint.slipped,
            viewpoint.stirring,
            doubts,
            given.gripper,
        )

    def pixel(self, point: Vector) -> tuple[int, int] | None:
        lens = self._viewpoint.lens
        x, y, z = (point - lens[9:12]) @ lens[:9].reshape(3, 3)
        if not z > 0:
            return None
        u, v = x * lens[FX] / z + lens[CX], y * lens[FY] / z + lens[CY]
        return round(min(max(u, 0), self._size[0] - 1)), round(min(max(v, 0), self._size[1] - 1))

    def _checked(self, given: Frame) -> tuple[Array, Array | None, Array | None]:
        depth = validation.checked_depth(given)
        unit = (getattr(given.depth, "dtype", None), given.depth_scale)
        usual = self._sensor.typical
        middle = depth[len(depth) // 2, depth.shape[1] // 2]
        if (unit != self._unit or 100 * usual < middle < np.inf) and validation.check_unit(depth):
            self._unit = unit
        if self._posed is not None and self._posed != (given.pose is not None):
            had = "had one" if self._posed else "had none"
            raise InputError(f"pose must come with all frames or none, and earlier frames {had}.")
        pose = None if given.pose is None else validation.checked_pose(given.pose)
        validation.check_gripper(given.gripper)
        validation.check_names(given.names)
        return depth, validation.checked_rgb(given.rgb, depth), pose

    def _mask(self, given: Frame, depth: Array, rgb: Array | None) -> Array:
        mask = given.mask
        if mask is None:
            if self._segmenter is None:
                from ..segmentation import Segmenter  # loads OpenCV, which others do not need

                self._segmenter = Segmenter()
            mask = self._segmenter(depth, None if rgb is None else rgb[..., :3], given.camera)
        return validation.checked_mask(mask, depth)

    def _landmarks(self, depth: Array, camera: Camera, scenery: Array) -> tuple[Array, Array]:
        """Points on the scenery, and their places in the flattened image."""
        cloud, pose = sample_cloud(depth, camera, self._sensor.noise), self._viewpoint.pose
        rays = cloud.points / np.linalg.norm(cloud.points, axis=1, keepdims=True)
        facing = np.einsum("ij,ij->i", rays, cloud.normals) < -0.15  # grazing depth is touchy
        chosen = scenery[self._instances.labels[cloud.pixels]] & facing
        pixels = np.ravel_multi_index(cloud.pixels, depth.shape)[chosen]
        return cloud.points[chosen] @ pose[:3, :3].T + pose[:3, 3], pixels

"""Where the camera is, and whether that can still be believed."""

from __future__ import annotations

import numpy as np

from plausibility.compiled import Array
from plausibility.inputs import Camera

from . import probes
from .ground import find_levels, find_up, is_bent, sample_cloud, upright_pose
from .lens import FX, SLIP, make_lens

RENEWAL = 0.25  # seconds after which landmarks are taken again, where they can go stale
SLIPPED = 0.2  # share of the landmarks seen through when the world frame has slipped
LEAST_STIR = 4  # landmarks
JOLT = 20.0  # the greatest acceleration of a real camera, in metres a second squared
POSE_ERROR = 0.006  # radians by which a moving camera's reported pose is taken to be off


class Viewpoint:
    """Keeps landmarks on the scenery. Things come in front of them, but only a camera that has
    moved unannounced sees through many at once."""

    def __init__(self) -> None:
        self.pose = np.eye(4)
        self.levels: list[float] = []
        self.lens = np.empty(0)
        self.roving = False  # the given pose changed at this frame
        self.slipped = False
        self.stirring = False  # unlabelled scenery is not all still
        self.bent = False
        self._camera: Camera | None = None
        self._landmarks = np.empty((0, 3))
        self._pixels = self._covered = np.empty(0, int)  # of the landmarks, and of hidden ones
        self._marked = self._stirred = -np.inf
        self._slip = 0.0
        self._found = self._roved = False
        self._velocity = np.zeros(3)
        self._time = 0.0

    def update(
        self,
        depth: Array,
        camera: Camera,
        pose: Array | None,
        time: float,
        noise: float,
        bleed: int,
    ) -> None:
        known = self._camera is not None
        self.roving = known and camera != self._camera
        jumped = False
        if pose is not None:
            if known and not np.array_equal(pose, self.pose):
                self.roving, jumped = True, self._jumps(pose, time)
            else:
                self._velocity = np.zeros(3)
            self.pose = pose
        self._time = time
        self._roved |= self.roving
        self._camera = camera
        bleed = max(bleed, int(self._roved))  # outlines no longer fall on the same pixels
        if self.roving:
            self._slip = POSE_ERROR if noise * camera.fx > 0.1 else 0.0
        self.lens = make_lens(camera, self.pose, noise, bleed, self._slip)
        self.slipped = self._check(depth, time) or jumped
        self.stirring = time - self._stirred < 2 * RENEWAL
        if self.slipped or not self._found:
            self._orient(depth, camera, pose is not None, noise)
            self.lens = make_lens(camera, self.pose, noise, bleed, self._slip)
            self._marked = -np.inf
        elif self.roving and time - self._marked > RENEWAL:
            self._add_levels(find_levels(sample_cloud(depth, camera, noise), self.pose))

    def stale(self, time: float) -> bool:
        # What has only come in front will leave again, so it is no place for landmarks.
        restless = self.roving or time - self._stirred < 2 * RENEWAL or not len(self._landmarks)
        return time - self._marked > (RENEWAL if restless else 40 * RENEWAL)

    def mark(self, points: Array, pixels: Array, time: float) -> None:
        self._landmarks, self._pixels, self._marked = points, pixels, time

    def notice_arrivals(self, labels: Array, scenery: Array) -> None:
        """Scenery that comes in front of scenery is something that moves and has no mask."""
        possible = len(self._covered) > LEAST_STIR and not (self.roving or self.slipped)
        if possible and scenery[labels.take(self._covered, mode="clip")].sum() > LEAST_STIR:
            self.stirring = True

    def _jumps(self, pose: Array, time: float) -> bool:
        """A jump along floor and wall leaves every landmark on them, so look at the pose."""
        dt = time - self._time
        velocity = (pose[:3, 3] - self.pose[:3, 3]) / dt
        jolt, self._velocity = np.linalg.norm(velocity - self._velocity) * dt, velocity
        marks = self._landmarks[::16]
        reach = np.linalg.norm(marks - pose[:3, 3], axis=1).min(initial=np.inf)
        return bool(jolt > JOLT * dt * dt + 0.03 * reach)

    def _check(self, depth: Array, time: float) -> bool:
        if len(self._landmarks) < 30:
            self._covered = self._pixels[:0]
            return False
        lens = self.lens.copy()
        lens[SLIP] += 4 / lens[FX] * self._roved  # they no longer fall on the same pixels
        codes = probes.classify(depth, lens, self._landmarks, 0.0)
        empty, occupied, hidden = np.bincount(codes, minlength=3).tolist()[:3]
        self._covered = self._pixels[codes == probes.HIDDEN]
        if empty > 2 + 0.01 * occupied:
            self._stirred = time
        # With nothing left in place, the camera has moved closer or has been covered.
        return bool(empty > 8 + SLIPPED * (empty + occupied) or occupied < 0.03 * hidden)

    def _orient(self, depth: Array, camera: Camera, posed: bool, noise: float) -> None:
        cloud = sample_cloud(depth, camera, noise)
        up = self.pose[2, :3] if posed else find_up(cloud)
        if not posed:
            self.pose = upright_pose(np.array([0, -1.0, 0]) if up is None else up)
        self.levels = find_levels(cloud, self.pose)
        self.bent = is_bent(depth, camera)
        self._found = len(cloud.points) > 0

    def _add_levels(self, found: list[float]) -> None:
        for height in found:
            near = 0.05 * abs(height - self.pose[2, 3])
            self.levels = sorted([height, *(h for h in self.levels if abs(h - height) > near)])

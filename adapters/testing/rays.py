"""Depth, masks and colour, from rays that MuJoCo casts."""

from __future__ import annotations

from typing import TYPE_CHECKING

import mujoco
import numpy as np

from .camera import View
from .engine import SEEN_GROUPS
from .shapes import Array

if TYPE_CHECKING:
    from .take import Moment

LIGHT = np.array([-0.3, -0.5, 0.81])  # towards it
RANGE = 25  # times the distance to the point looked at; beyond is sky


class Renderer:
    """Keeps its last picture, and casts again only the rays that a moving body may have changed."""

    def __init__(self, view: View) -> None:
        self.lens, self.range = view.lens, RANGE * view.distance
        lens, shape = self.lens, (self.lens.height, self.lens.width)
        rows, columns = np.indices(shape)
        x, y = (columns - lens.cx) / lens.fx, (rows - lens.cy) / lens.fy
        self.rays = np.dstack([x, y, np.ones(shape)]).reshape(-1, 3)
        self.depth = np.empty(shape, np.float32)
        self.labels = np.empty(shape, np.uint16)  # 0 is sky, 1 the floor, then the pieces
        self.rgb = np.empty((*shape, 3), np.uint8)
        self._drawn: Moment | None = None
        self._pose = np.eye(4)

    def draw(self, moment: Moment, pose: Array) -> None:
        pixels = np.flatnonzero(self._stale(moment, pose))
        if not (count := len(pixels)):
            return
        engine = moment.engine
        model, data = engine.model, engine.data
        data.qpos[:] = moment.poses
        mujoco.mj_kinematics(model, data)
        rays = self.rays[pixels] @ pose[:3, :3].T
        lengths = np.sqrt(np.einsum("ij,ij->i", rays, rays))
        rays /= lengths[:, None]
        geoms, far, normals = np.empty(count, np.int32), np.empty(count), np.zeros(3 * count)
        origin = pose[:3, 3].copy()
        mujoco.mj_multiRay(
            model,
            data,
            origin,
            rays.ravel(),
            SEEN_GROUPS,
            True,
            -1,
            geoms,
            far,
            normals,
            count,
            1e9,
        )
        geoms[far > self.range * lengths] = -1
        light = np.where(geoms < 0, 1, 0.8 + 0.2 * (normals.reshape(-1, 3) @ LIGHT))
        self.depth.ravel()[pixels] = np.where(geoms < 0, np.inf, far / lengths)
        self.labels.ravel()[pixels] = engine.labels[geoms]
        self.rgb.reshape(-1, 3)[pixels] = engine.colours[geoms] * light[:, None]

    def _stale(self, moment: Moment, pose: Array) -> Array:
        last, engine = self._drawn, moment.engine
        fresh = last is None or last.engine is not engine or not np.array_equal(pose, self._pose)
        stale = np.full(self.depth.shape, fresh)
        if last is None or fresh:
            self._places, self._rotations = moment.places.copy(), moment.rotations.copy()
            self._corners = [piece.corners for _, piece in engine.pieces]
        else:
            moved = np.abs(moment.places - self._places).max(axis=1) > 1e-8 * self.range
            moved |= np.abs(moment.rotations - self._rotations).max(axis=(1, 2)) > 1e-6
            for (name, _), corners in zip(engine.pieces, self._corners, strict=True):
                if moved[body := engine.ids[name]]:
                    before = corners @ self._rotations[body].T + self._places[body]
                    after = corners @ moment.rotations[body].T + moment.places[body]
                    stale[self._window(before, pose)] = stale[self._window(after, pose)] = True
            self._places[moved], self._rotations[moved] = (
                moment.places[moved],
                moment.rotations[moved],
            )
        self._drawn, self._pose = moment, pose
        return stale

    def _window(self, points: Array, pose: Array) -> tuple[slice, slice]:
        """The rows and columns that the hull of `points` may cover."""
        x, y, z = ((points - pose[:3, 3]) @ pose[:3, :3]).T
        if z.min() < 1e-6:
            return slice(None), slice(None)
        rows, columns = y / z * self.lens.fy + self.lens.cy, x / z * self.lens.fx + self.lens.cx
        down, across = (
            slice(max(int(v.min()), 0), max(int(v.max()) + 2, 0)) for v in (rows, columns)
        )
        return down, across

"""The planes of floor, walls and table.

All is in nearness, 1 / depth, in which a plane is linear across the image.
"""

from __future__ import annotations

import numpy as np

from plausibility.compiled import Array
from plausibility.inputs import Camera

GRID = 40  # samples along the longer side
TRIALS = 48
FOUND_SHARE, KEPT_SHARE = 0.03, 0.005  # of the samples, for a new plane and for a known one
SEARCH_EVERY = 15  # frames, unless the view changes sooner
MOST_PLANES = 6
_RIDGE = 1e-6 * np.eye(3)  # keeps a plane as it was where its samples lie in a line


class Scenery:
    """Follows the planes from frame to frame, so that one stays known while it is mostly hidden."""

    def __init__(self) -> None:
        self._planes: list[Array] = []
        self._age, self._explained = SEARCH_EVERY, 0.0

    def __call__(self, nearness: Array, camera: Camera, noise: float) -> Array:
        """A row a plane: its nearness per column, per row and at the origin, and its noise."""
        samples = _Samples(nearness, camera, noise)
        found = [fit for plane in self._planes if (fit := samples.claim(plane, KEPT_SHARE))]
        self._age += 1
        searches = self._age > SEARCH_EVERY or samples.explained < self._explained - FOUND_SHARE
        while searches and len(found) < MOST_PLANES and (fit := samples.search()):
            found.append(fit)
        planes = samples.scenery(found)
        if searches:
            self._age = 0
            self._explained = sum(len(members) for _, members in planes) / max(len(samples.w), 1)
        elif len(planes) < len(self._planes):
            self._age = SEARCH_EVERY
        self._planes = [plane for plane, _ in planes]
        return np.array(self._planes, np.float32).reshape(-1, 4)


Fit = tuple[Array, Array]  # a plane, and the indices of its samples


class _Samples:
    def __init__(self, nearness: Array, camera: Camera, noise: float) -> None:
        self.camera, self.noise = camera, noise
        self.step = step = max(max(nearness.shape) // GRID, 1)
        self.grid = nearness[step // 2 :: step, step // 2 :: step]
        self.rows, self.columns = np.nonzero(self.grid > 0)
        u, v = self.columns * step + step // 2, self.rows * step + step // 2
        self.uv1w = np.array([u, v, np.ones(len(u)), self.grid[self.rows, self.columns]]).T
        self.uv1, self.w = self.uv1w[:, :3], self.uv1w[:, 3]
        self.tolerance = 2.5 * noise + self.w / camera.fx
        self.free = np.ones(len(self.w), bool)

    @property
    def explained(self) -> float:
        return 1 - np.count_nonzero(self.free) / max(len(self.w), 1)

    def claim(self, plane: Array, share: float) -> Fit | None:
        """Fit the plane again to the free samples near it, which are then its own."""
        slopes, count = plane[:3], 0
        for reach in (2.0, *[1.0] * 7):
            near = self.free & (np.abs(self.uv1 @ slopes - self.w) < reach * self.tolerance)
            if (found := int(np.count_nonzero(near))) < max(share * len(self.w), 6):
                return None
            sums = (self.uv1.T * near) @ self.uv1w  # the normal equations
            slopes = np.linalg.solve(sums[:, :3] + _RIDGE, sums[:, 3] + _RIDGE @ slopes)
            if reach == 1 and found <= 1.01 * count:
                break
            count = found
        members = np.flatnonzero(near)
        self.free[members] = False
        errors = (self.uv1 @ slopes - self.w)[members]
        spread = float(errors @ errors / found) ** 0.5
        return np.append(slopes, max(min(spread, 2 * self.noise), self.noise)), members

    def search(self) -> Fit | None:
        """The largest plane among the free samples."""
        free = np.flatnonzero(self.free)
        seeds = free[:: 1 + len(free) // TRIALS]
        if not len(seeds):
            return None
        padded, reach = np.pad(self.grid, (0, 3)), 2 + np.arange(len(seeds)) % 2
        rows, columns, w = self.rows[seeds], self.columns[seeds], self.w[seeds]
        across = (padded[rows, columns + reach] - w) / (reach * self.step)
        down = (padded[rows + reach, columns] - w) / (reach * self.step)
        origin = w - across * self.uv1[seeds, 0] - down * self.uv1[seeds, 1]
        trials = np.column_stack([across, down, origin])
        near = np.abs(trials @ self.uv1[free].T - self.w[free]) < self.tolerance[free]
        return self.claim(trials[near.sum(1).argmax()], FOUND_SHARE)

    def scenery(self, fits: list[Fit]) -> list[Fit]:
        """Planes with nothing behind them, and tables. A screen or a box's side is neither."""
        outer = [
            np.mean(self.uv1 @ plane[:3] - self.w > 3 * self.tolerance) < 0.02 for plane, _ in fits
        ]
        normals = [self._normal(plane) for plane, _ in fits]
        floors = [n for n, bounds in zip(normals, outer, strict=True) if bounds and n[1] < -0.3]
        chosen = []
        for fit, normal, bounds in zip(fits, normals, outer, strict=True):
            rows, columns = self.rows[fit[1]], self.columns[fit[1]]
            last_row, last_column = np.subtract(self.grid.shape, 1)
            wide = np.ptp(columns) > 0.6 * last_column
            level = any(normal @ floor > 0.98 for floor in floors)
            underfoot = normal[1] < -0.3 and rows.max() >= last_row - 1
            beneath = np.ptp(rows) == last_row and np.ptp(columns) == last_column
            if bounds or beneath or (wide and (level or underfoot)):
                chosen.append(fit)
        return chosen

    def _normal(self, plane: Array) -> Array:
        camera, (a, b, c, _) = self.camera, plane
        away = np.array([a * camera.fx, b * camera.fy, c + a * camera.cx + b * camera.cy])
        return np.asarray(-away / (np.linalg.norm(away) + 1e-30))

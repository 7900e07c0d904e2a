"""The minimum-volume covering ellipsoid, found through its dual, the D-optimal design.

The dual gives each point a weight w, so as to maximise log det(S(w) + ridge I), where S(w) is the
weighted covariance. That matrix is the ellipsoid's shape and the weighted mean its centre. In the
soft form no weight may pass 1 / (nu n), which leaves at most a share nu of the points outside.
"""

from __future__ import annotations

import numpy as np
from scipy.spatial.distance import cdist

from .data import Array, Data

LANDMARKS = 96  # points that span the kernel form's feature space


class Ellipsoid(Data):
    center: Array
    whitener: Array  # takes the ellipsoid to the unit ball

    @classmethod
    def around(
        cls,
        points: Array,
        caps: Array | float = 1.0,
        ridge: float = 0.0,
        tolerance: float = 1e-2,
        steps: int = 2000,
    ) -> Ellipsoid:
        """`caps` limit the weights: 1 is the hard form, and `soft_caps` gives the soft one."""
        return _solve(points, caps, ridge, tolerance, steps)[0]

    def distance(self, points: Array) -> Array:
        """Squared, and 1 on the surface."""
        return np.asarray((((points - self.center) @ self.whitener) ** 2).sum(-1))


class KernelEllipsoid(Data):
    """The same in the feature space of a Gaussian kernel, where it can wrap separate clusters."""

    landmarks: Array
    width: float
    basis: Array  # from kernel values at the landmarks to orthonormal coordinates
    inner: Ellipsoid
    thickness: float  # its squared radius in every direction that the landmarks do not span

    @classmethod
    def around(
        cls,
        points: Array,
        caps: Array | float = 1.0,
        ridge: float = 1e-2,
        width: float = 1.0,
        tolerance: float = 1e-2,
        steps: int = 150,
    ) -> KernelEllipsoid:
        landmarks = _far_apart(points, LANDMARKS)
        values, vectors = np.linalg.eigh(_kernel(landmarks, landmarks, width))
        basis = vectors[:, values > 1e-8] / np.sqrt(values[values > 1e-8])
        mapped = _kernel(points, landmarks, width) @ basis
        inner, radius = _solve(mapped, caps, ridge, tolerance, steps)
        return cls(
            landmarks=landmarks, width=width, basis=basis, inner=inner, thickness=ridge * radius
        )

    def distance(self, points: Array) -> Array:
        mapped = _kernel(points, self.landmarks, self.width) @ self.basis
        beyond = np.maximum(1 - (mapped**2).sum(-1), 0)
        return np.asarray(self.inner.distance(mapped) + beyond / self.thickness)


def soft_caps(nu: float, groups: Array) -> Array:
    """Caps that leave outside at most a share `nu` of the points of each group."""
    _, index, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    return np.asarray(1 / np.maximum(nu * sizes[index], 1))


def _solve(
    points: Array, caps: Array | float, ridge: float, tolerance: float, steps: int
) -> tuple[Ellipsoid, float]:
    """Titterington's multiplicative update. Also returns the squared Mahalanobis radius."""
    count, dimensions = points.shape
    caps = np.broadcast_to(caps, count)
    weights = _capped(np.ones(count), caps)
    for _ in range(steps):
        center = weights @ points
        offsets = points - center
        shape = offsets.T @ (offsets * weights[:, None]) + ridge * np.eye(dimensions)
        whitener = np.linalg.inv(np.linalg.cholesky(shape)).T
        distances = ((offsets @ whitener) ** 2).sum(1)
        # The best feasible weights fill the farthest points to their caps: that bounds the gap.
        order = np.argsort(-distances)
        filled = np.minimum(np.cumsum(caps[order]), 1)
        gap = np.diff(filled, prepend=0) @ distances[order] - weights @ distances
        if gap <= tolerance * (weights @ distances):
            break
        weights = _capped(weights * (1 + distances), caps)
    radius = float(distances[order[np.searchsorted(filled, 1 - 1e-9)]])
    radius = max(radius, float(ridge > 0))  # equal points still get the ridge's thickness
    return Ellipsoid(center=center, whitener=whitener / np.sqrt(radius)), radius


def _capped(weights: Array, caps: Array) -> Array:
    """Scaled to sum to 1, with those that would pass their caps held there."""
    weights = np.maximum(weights, 1e-30)  # denormal numbers are slow
    held = np.zeros(len(weights), bool)
    while not held.all():
        scaled = np.where(held, caps, weights * (1 - caps[held].sum()) / weights[~held].sum())
        if not (scaled > caps).any():
            return scaled
        held |= scaled > caps
    return caps


def _kernel(a: Array, b: Array, width: float) -> Array:
    return np.asarray(np.exp(cdist(a, b, "sqeuclidean") / (-2 * width**2)))


def _far_apart(points: Array, most: int) -> Array:
    """Each is the farthest from those before it, so that a small cluster gets one too."""
    chosen, gaps = [0], np.full(len(points), np.inf)
    while True:
        gaps = np.minimum(gaps, ((points - points[chosen[-1]]) ** 2).sum(1))
        if len(chosen) == most or gaps.max() < 1e-12:
            return points[chosen]
        chosen.append(int(gaps.argmax()))

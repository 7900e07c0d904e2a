"""Finding 'up', and the heights of the large level surfaces, from a depth image."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from plausibility.compiled import Array
from plausibility.inputs import Camera

GRID = 36  # samples along the longer side
TRIALS = 60
LEAST_SHARE = 0.04  # of the samples, for a plane to count


@dataclass
class Cloud:
    """A grid of points in the camera's frame, each with the normal of the surface about it."""

    points: Array
    normals: Array
    tolerance: Array  # for each point's distance from a plane that it lies on
    pixels: tuple[Array, Array]  # rows and columns


def sample_cloud(depth: Array, camera: Camera, noise: float) -> Cloud:
    step = max(max(depth.shape) // GRID, 1)
    v, u = np.mgrid[step // 2 : depth.shape[0] : step, step // 2 : depth.shape[1] : step]
    z = depth[v, u].astype(float)
    z[~((z > 0) & (z < 1e6))] = np.nan
    grid = np.dstack([(u - camera.cx) * z / camera.fx, (v - camera.cy) * z / camera.fy, z])
    here = grid[:-1, :-1]
    normals = np.cross(grid[1:, :-1] - here, grid[:-1, 1:] - here)  # towards the camera
    normals /= np.linalg.norm(normals, axis=2, keepdims=True) + 1e-300
    good = np.isfinite(normals[..., 0])
    far = here[good][:, 2]
    tolerance = far * (0.5 / camera.fx + 2.5 * noise * far)
    return Cloud(here[good], normals[good], tolerance, (v[:-1, :-1][good], u[:-1, :-1][good]))


def find_up(cloud: Cloud) -> Array | None:
    """The normal of the plane that is most like a floor: large, and facing up the image."""
    scored = []
    left = np.ones(len(cloud.points), bool)
    for _ in range(4):
        if left.sum() < max(LEAST_SHARE * len(left), 6):
            break
        normal, members = _largest_plane(cloud, left)
        left &= ~members
        if members.sum() >= max(LEAST_SHARE * len(left), 6):
            # Seen from straight above, a floor faces the camera as a wall does, but has no rival.
            upness = max(-normal[1], 0.0) ** 3 + 0.002 * max(-normal[2], 0.0)
            scored.append((upness * np.sqrt(members.sum()), normal))
    best = max(scored, key=lambda pair: pair[0], default=None)
    return best[1] if best and best[0] > 0 else None


def upright_pose(up: Array) -> Array:
    """The camera's pose in a frame centred on it, with z along `up` and x to its right."""
    right = np.array([1.0, 0, 0]) if abs(up[0]) < 0.9 else np.array([0, 1.0, 0])
    right -= (right @ up) * up
    right /= np.linalg.norm(right)
    pose = np.eye(4)
    pose[:3, :3] = right, np.cross(up, right), up
    return pose


def find_levels(cloud: Cloud, pose: Array) -> list[float]:
    """Lowest first."""
    up = pose[2, :3]
    facing = cloud.normals @ up > 0.85
    heights, tolerance = (cloud.points @ up + pose[2, 3])[facing], cloud.tolerance[facing]
    levels = []
    while len(heights) >= max(LEAST_SHARE * len(facing), 6):
        trials = heights[:: 1 + len(heights) // TRIALS]
        near = np.abs(heights - trials[:, None]) < tolerance
        members = near[near.sum(1).argmax()]
        if members.sum() < max(LEAST_SHARE * len(facing), 6):
            break
        levels.append(float(np.median(heights[members])))
        others = np.abs(heights - levels[-1]) > 3 * tolerance
        heights, tolerance = heights[others], tolerance[others]
    return sorted(levels)


def is_bent(depth: Array, camera: Camera) -> bool:
    """Whether surfaces are much flatter if depth is read as a z-buffer, or as range."""
    step = max(max(depth.shape) // 16, 1)
    v, u = np.mgrid[0 : depth.shape[0] : step, 0 : depth.shape[1] : step]
    z = depth[v, u].astype(float)
    z[~((z > 1e-6) & (z < 1e6))] = np.nan
    slant = np.sqrt(1 + ((u - camera.cx) / camera.fx) ** 2 + ((v - camera.cy) / camera.fy) ** 2)

    def bends(linear: Array) -> Array:
        """Of what should be linear across a plane."""
        both = (np.diff(a, 2, axis=0) / a[1:-1] for a in (linear, linear.T) if len(a) > 2)
        return np.asarray(np.abs(np.concatenate([np.empty(0), *(a.ravel() for a in both)])))

    as_given = bends(1 / z)
    curved = as_given > 2e-6
    flatter = (bends(other)[curved] < 0.1 * as_given[curved] for other in (z, slant / z))
    return any(flat.sum() > max(0.4 * len(flat), 20) for flat in flatter)


def _largest_plane(cloud: Cloud, left: Array) -> tuple[Array, Array]:
    points, normals, tolerance = cloud.points[left], cloud.normals[left], cloud.tolerance[left]
    seeds = np.arange(0, len(points), 1 + len(points) // TRIALS)
    offsets = np.einsum("ij,ij->i", points[seeds], normals[seeds])
    near = np.abs(normals[seeds] @ points.T - offsets[:, None]) < 2 * tolerance
    near &= normals[seeds] @ normals.T > 0.85
    best = near.sum(1).argmax()
    normal, members = normals[seeds[best]], near[best]
    for _ in range(3):
        if members.sum() < 3:
            break
        weights = tolerance[members] ** -2.0
        middle = weights @ points[members] / weights.sum()
        spread = points[members] - middle
        fitted = np.linalg.eigh((spread.T * weights) @ spread)[1][:, 0]
        normal = fitted if fitted @ middle < 0 else -fitted
        members = (np.abs((points - middle) @ normal) < tolerance) & (normals @ normal > 0.85)
    everyone = np.zeros(len(left), bool)
    everyone[np.flatnonzero(left)[members]] = True
    return normal, everyone

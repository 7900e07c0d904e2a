"""Lifting a stream of `Observation`s: boxes that are already in 3D."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import replace
from math import atan2, cos, sin
from numbers import Real

import numpy as np
from scipy.spatial.transform import Rotation

from plausibility.boxes import Box
from plausibility.compiled import Array
from plausibility.errors import InputError
from plausibility.inputs import MAX_INSTANCES, Detection, Observation
from plausibility.report import Cause, Quaternion, Vector
from plausibility.snapshot import Sighting, Silhouette, Snapshot

from .box_space import SURFACE, BoxSpace, Solids
from .validation import check_gripper, check_rotation, numbers

EXACT, DETECTED = 0.004, 0.03  # of a box's size: the least error in its place
REMEMBERED = 60  # moments
PARTIAL = (
    "These boxes may not be all there is, so permanence, support and the causes of motion are "
    "not judged: a missing box proves nothing, and an unlisted thing may push or hold."
)


class BoxLifter:
    def __init__(self) -> None:
        self._past: deque[tuple[float, Solids]] = deque(maxlen=REMEMBERED)

    def __call__(self, given: Observation, time: float) -> Snapshot:
        if not isinstance(given.detections, Sequence):
            raise InputError(f"detections is {given.detections!r:.200}; give a list of Detections.")
        if len(given.detections) > MAX_INSTANCES:
            raise InputError(f"it has {len(given.detections)} detections; {MAX_INSTANCES} at most.")
        if not (
            given.ground is None or isinstance(given.ground, Real) and abs(given.ground) < 1e12
        ):
            raise InputError(f"ground is {given.ground!r}; give a height in metres, or None.")
        check_gripper(given.gripper)
        detections = [_checked(each, index) for index, each in enumerate(given.detections)]
        ids = [each.id for each in detections if each.id is not None]
        if len(set(ids)) < len(ids):
            raise InputError(f"two detections share the id {max(ids, key=ids.count)!r}.")
        solids = Solids(detections, given.ground, given.complete)
        error = EXACT if given.complete else DETECTED
        # For all at once, since each call costs far more than each rotation.
        turns = Rotation.from_matrix(solids.rotations).as_quat().tolist() if detections else []
        boxes = [_upright(each, tuple(turn)) for each, turn in zip(detections, turns, strict=True)]
        sightings = [
            _sighting(i, each, boxes[i], solids, error) for i, each in enumerate(detections)
        ]
        self._past.appendleft((time, solids))
        doubts: list[tuple[Cause, str]] = [] if given.complete else [("not_judged", PARTIAL)]
        space = BoxSpace(solids, boxes, self._past)
        return Snapshot(sightings, space, doubts=doubts, gripper=given.gripper)

    def pixel(self, point: Vector) -> None:
        return None


def _checked(given: Detection, index: int) -> Detection:
    """A copy whose numbers are arrays."""
    name = f"detection {index}"
    if not isinstance(given, Detection):
        raise InputError(f"{name} is a {type(given).__name__}; give a plausibility.Detection.")
    center = numbers(f"{name} center", given.center, (3,))
    extent = numbers(f"{name} extent", given.extent, (3,))
    least, _, most = sorted(extent.tolist())
    if least < 0 or most < 1e-6:
        raise InputError(f"{name} extent is {extent.tolist()}; give its lengths in metres.")
    if not isinstance(given.id, Hashable):
        raise InputError(f"{name} id is {given.id!r}; give a number or a name.")
    rotation, colour, mass = np.eye(3), given.colour, given.center_of_mass
    if given.rotation is not None:
        rotation = numbers(f"{name} rotation", given.rotation, (3, 3))
        check_rotation(f"{name} rotation", rotation)
    return replace(
        given,
        label=None if given.label is None else str(given.label),
        center=center,
        extent=np.maximum(extent, 1e-4 * most),
        rotation=rotation,
        colour=None if colour is None else numbers(f"{name} colour", colour, (3,)).clip(0, 255),
        center_of_mass=center if mass is None else numbers(f"{name} center_of_mass", mass, (3,)),
    )


def _upright(given: Detection, turn: Quaternion) -> Box:
    """The upright box around it, turned as its most level axis is."""
    center, extent, rotation = map(np.asarray, (given.center, given.extent, given.rotation))
    axis = rotation[:, np.abs(rotation[2]).argmin()]
    yaw = atan2(axis[1], axis[0])
    turned = np.array([[cos(yaw), sin(yaw), 0], [-sin(yaw), cos(yaw), 0], [0, 0, 1]]) @ rotation
    lengths = extent if given.shape == "sphere" else np.abs(turned) @ extent
    thin, second, _ = np.argsort(extent)
    return Box(
        _vector(center),
        _vector(lengths),
        yaw,
        thinness=float(extent[thin] / extent[second]),
        normal=_vector(rotation[:, thin]),
        lean=_vector(np.asarray(given.center_of_mass) - center),
        exact=(_vector(extent), turn),
    )


def _sighting(index: int, given: Detection, box: Box, solids: Solids, error: float) -> Sighting:
    _, second, size = sorted(np.asarray(given.extent).tolist())
    # With no area, a silhouette's middle is taken as the thing's own.
    middle, grain, exact = _vector(np.asarray(given.center_of_mass)), error * size, error == EXACT
    silhouette = Silhouette(
        middle, (1.0, 0.0, 0.0), (0.0, 0.0, 1.0), (0.0, 1.0, 0.0), size, second, area=0.0, cut=0,
        covered=0.0, grain=grain, noise=0.0 if exact else grain, distance=1e9, ragged=not exact,
    )  # fmt: skip
    colour = None if given.colour is None else _vector(np.asarray(given.colour))
    points = solids.surface(index, SURFACE * 0.9)
    return Sighting(index, silhouette, points, colour, label=given.label, key=given.id, given=given)


def _vector(array: Array) -> Vector:
    x, y, z = array.tolist()
    return x, y, z

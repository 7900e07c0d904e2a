"""What one thing can hold or hide of another."""

from __future__ import annotations

from math import cos, sin

import numpy as np

from ..boxes import Box
from ..compiled import Array
from ..report import Vector
from ..snapshot import EXPOSED
from ..tracking.likeness import tint_difference
from ..vectors import scaled
from .moment import Moment
from .thing import Thing
from .touches import present_box

_INSIDE = np.array([(0, 0, 0), *np.eye(3), *-np.eye(3)]) * 0.8  # places in a container


def with_hidden_back(other: Thing, dropped: bool) -> Box:
    """Seen from the side, a cup shows only its near half, and a bin only one face."""
    box = present_box(other)
    width, depth, height = box.extent
    if not dropped or depth > 0.8 * width or other.grounded or other.track.last.ahead[2] < -0.25:
        return box
    box = box.moved(scaled((-sin(box.yaw), cos(box.yaw), 0.0), (width - depth) / 2))
    box.extent, box.guessed = (width, width, height), False
    return box


def floor_places(box: Box, thing: Thing, half: float) -> Array:
    """A grid of five by five places where the thing could lie on the floor of a container."""
    a, b, _, d = np.array(box.corners())
    u, v = (
        np.linspace(0.5 - play, 0.5 + play, 5)
        for play in (max(1 - min(thing.extent) / extent, 0.0) / 2 for extent in box.extent[:2])
    )
    places = (a + u[:, None, None] * (b - a) + v[:, None] * (d - a)).reshape(-1, 2)
    return np.column_stack([places, np.full(len(places), box.bottom + half)])


def displaces(other: Thing, thing: Thing) -> bool:
    """Whether it is known to be another thing, stands in plain view, and is too small to hide
    this one inside."""
    track = other.track
    plain = track.sighting and track.resting and track.last.whole and not track.last.noisy
    if not (plain and other.settled) or thing.driven:
        return False
    distinct = track.born <= thing.track.seen_at or tint_difference(other.colour, thing.colour) > 2
    slimmer = min(other.extent) < min(thing.extent) and not track.box.guessed
    alike = (0.5 if slimmer else 0.7) < max(thing.extent) / max(other.extent) < 1.5
    return distinct and alike and min(other.extent) < 1.2 * min(thing.extent)


def is_seen_empty(thing: Thing, container: Thing, offsets: Array, now: Moment) -> bool:
    """Whether the camera looks right into a container that is held up."""
    if not container.held or container.grounded or container.track.last.noisy:
        return False
    box = container.track.box
    play = np.maximum(np.subtract(box.extent, min(thing.extent)), 0) / 2
    places = box.center + _INSIDE * play
    return bool((now.space.exposure(places, offsets) == EXPOSED).all())


def could_hold(other: Thing, box: Box, thing: Thing, place: Vector) -> bool:
    """Whether `other`, taken to be `box`, has walls round that place and room for the thing."""
    mine = thing.extent
    roomy = min(box.extent[:2]) > 1.05 * min(mine[:2]) and other.size > 1.05 * thing.size
    roomy &= box.extent[2] > 0.9 * min(mine[2], *mine[:2]) and max(box.extent) > 1.1 * max(mine)
    seen = other.track.form or other.track.last
    walled = not (seen.area > 0 and seen.leggy)  # unlike a gripper
    return roomy and walled and not box.guessed and box.outside(place) <= 0.08 * other.size

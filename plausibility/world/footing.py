"""What level ground, or something unseen, may be under a thing."""

from __future__ import annotations

from math import inf, sqrt

import numpy as np

from ..snapshot import EXPOSED, POINT, Space
from .thing import Thing


def find_ground(thing: Thing, space: Space, near: float) -> tuple[bool, float]:
    """Whether it stands on a level surface, and how far it is above the nearest one."""
    box, seen = thing.track.box, thing.track.last
    # From above, the underside of a round thing is out of sight.
    unseen = 0.5 * (1 - sqrt(max(1 - seen.ahead[2] ** 2, 0.0))) * min(box.extent[:2])
    unseen += seen.grain * seen.ragged  # a ragged mask's foot is lost in the ground
    if seen.noisy and thing.track.resting:  # it is measured once, so errors do not average out
        unseen += 0.5 * near
    clearance = inf
    for height in space.levels:
        above = box.bottom - height - unseen
        if height < box.center[2] + near:
            below = np.array([(box.center[0], box.center[1], height - near)])
            if above < clearance and (above > near or not space.vacant(below)[0]):
                clearance = above
    return clearance < near, clearance


def may_reach_the_ground(thing: Thing, space: Space) -> bool:
    """Whether a ball of its size would. A ragged outline loses a ball's underside."""
    seen, top = thing.track.last, thing.track.box.top
    disc = seen.ragged and abs(seen.width - seen.height) < 0.15 * seen.width
    return disc and any(0 < top - height < 1.25 * thing.size for height in space.levels)


def clips_an_edge(thing: Thing, space: Space, swept: float) -> bool:
    """Whether it is falling past the edge of a level surface, near enough to strike it."""
    box = thing.track.box
    if thing.velocity[2] > -0.3 * sqrt(thing.gravity * thing.size):
        return False
    for height in space.levels:
        if box.bottom - swept < height < box.center[2]:
            under = np.array([(x, y, height - thing.tolerance) for x, y in box.corners()])
            return bool(0 < space.vacant(under).sum() < 4)
    return False


def may_have_pedestal(thing: Thing, space: Space, near: float) -> bool:
    """Whether the space under its middle has never been seen, down to the ground."""
    box = thing.track.box
    x, y, _ = box.center
    ground = max((h for h in space.levels if h < box.bottom), default=box.bottom - 2 * thing.size)
    if (
        thing.track.last.noisy
        and thing.track.resting
        and box.top - ground < thing.habits.tall + near
    ):
        return True  # its stem is under its head, and its foot is lost in the ground's noise
    column = np.array([(x, y, box.bottom + (ground - box.bottom) * i / 8) for i in range(1, 8)])
    if thing.velocity[2] < 0 and (space.exposure(column, POINT) == EXPOSED).any():
        return False  # memory is coarse, and blurs a neighbour into its way down
    return not space.vacant(column).any()

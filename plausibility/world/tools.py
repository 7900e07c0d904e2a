"""Which things can act on others by outside power."""

from __future__ import annotations

import numpy as np

from .thing import Thing


def is_tool(thing: Thing) -> bool:
    """What has only ever stood on the ground is none, though a hand or its load be on it."""
    if thing.driven or not thing.habits.linked:
        return thing.driven
    return thing.habits.travelled or not thing.grounded or thing.track.last.ragged


def is_limb(thing: Thing) -> bool:
    """Whether it may be part of an arm, which is nothing like its box."""
    habits = thing.habits
    return habits.attached or (habits.linked and (habits.jointed or not habits.proven))


def is_powered(thing: Thing) -> bool:
    return thing.held or is_tool(thing)


def is_frayed(rod: Thing) -> bool:
    seen = rod.track.last
    return seen.ragged and (not seen.noisy or seen.area < 4 * seen.grain * rod.size)


def slides(rod: Thing, thing: Thing) -> bool:
    """A rod that comes in from outside looks still as it slides along itself, as it must be doing
    if what it touches moves that way."""
    if not (rod.habits.tethered and thing.speed and len(rod.track.points) > 3):
        return False
    points = rod.track.points
    spreads, axes = np.linalg.eigh(np.cov(points.T))
    girth, reach = np.sqrt(12 * np.maximum(spreads[1:], 0))
    slender = girth < 0.7 * thing.size and reach > 2 * girth
    if thing.based and abs(axes[2, 2]) > 0.7:
        return False  # it is neither lifted nor pressed through what it stands on
    return bool(slender and abs(axes[:, 2] @ thing.velocity) > 0.8 * thing.speed)

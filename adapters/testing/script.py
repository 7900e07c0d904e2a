"""The path of a driven body through one move."""

from __future__ import annotations

import numpy as np
from scipy.spatial.transform import Rotation

from .actors import UP, Actor
from .bodies import EDGES, Move
from .shapes import Array, eased

BELT_RAMP = 0.1  # the share of its run in which a belt gets up to speed


def plan(actor: Actor, move: Move, shift: Array, ticks: int, tick: float) -> tuple[Array, Array]:
    """MuJoCo's pose and velocity of the actor at each tick of the move, and at rest after it."""
    share = np.linspace(0, 1, ticks + 1)
    done = eased(share) if move.ease else share
    hinge = actor.rotation @ (np.array(EDGES[move.hinge]) * actor.pieces[0].box.half)
    if actor.body.shape == "pole":
        hinge = np.zeros(3)
    turn = np.radians(move.turn) * np.array(move.axis)
    turns = Rotation.from_rotvec(np.outer(done, turn))
    places = actor.at + hinge - turns.apply(hinge) + np.outer(done, shift)
    if move.hinge == "bottom" and actor.at[2] > actor.reach(-UP) - 1e-6:
        # A plate has some thickness: let it ride on its edge, rather than dig into the floor.
        below = np.abs(turns.as_matrix()[:, 2] @ actor.rotation) @ actor.pieces[0].box.half
        places[:, 2] = np.maximum(places[:, 2], below)
    quaternions = np.roll((turns * Rotation.from_matrix(actor.rotation)).as_quat(), 1, axis=1)
    speeds = np.zeros((ticks + 1, 6))
    speeds[:-1, :3] = np.diff(places, axis=0) / tick
    speeds[:-1, 3:] = np.outer(np.diff(done), turn @ actor.rotation) / tick
    if move.belt:
        running = eased(np.minimum(share, 1 - share) / BELT_RAMP) if move.ease else share < 1
        speeds[:, :3] += np.outer(running, move.belt)
    return np.hstack([places, quaternions]), speeds

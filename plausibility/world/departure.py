"""The first hypotheses about a thing that has just gone out of sight."""

from __future__ import annotations

from math import sqrt

import numpy as np

from ..compiled import Array
from ..tracking.path import fit_acceleration, fit_line, lately, window
from ..vectors import ZERO, add, length, level, scaled, sub
from . import hypotheses as guess
from .moment import Moment
from .stance import is_ball
from .thing import Thing


def set_out(thing: Thing, half: float, now: Moment) -> Array:
    track, then = thing.track, now.time - now.dt
    if track.resting:
        return guess.launch(track.position, ZERO, ZERO, 0.5, track.size)
    samples = window(track.path, len(track.path) - 1, -1)[0]
    fit = fit_line(samples)
    astray = length(sub(fit.at(track.seen_at), track.position)) > 3 * track.sigma + 0.3 * track.size
    dropping = track.velocity[2] < min(-sqrt(now.gravity * thing.size), 2 * fit.velocity[2])
    if astray or (dropping and not thing.based):
        fit = fit_line(samples[:3])  # its path has bent since its last clear views
    speed, ago = length(level(fit.velocity)), then - fit.time
    place, velocity, friction, unsure = fit.at(then), fit.velocity, 0.15, 0.1
    plunging = velocity[2] < -sqrt(now.gravity * thing.size) and not thing.based
    flew = plunging or any(sample.airborne for sample in lately(track.path))
    if flew and not (thing.grounded or thing.held):
        velocity = add(velocity, (0.0, 0.0, -now.gravity), ago)
        place = add(place, (0.0, 0.0, -now.gravity), ago * ago / 2)
    elif speed > 0:
        heading = scaled(level(velocity), 1 / speed)
        recent = [s for s in track.path if s.time > then - 1]
        braking, sigma = fit_acceleration(recent, heading)
        if sigma < 0.1 * now.gravity:
            friction, unsure = max(-braking / now.gravity, 0.0), sigma / now.gravity
            velocity = add(velocity, heading, -min(friction * now.gravity * ago, speed))
    doubt = min(fit.speed_sigma, 0.3 * track.size / now.dt) + 0.05 * length(velocity)
    doubts = (
        fit.sigma + (0.15 + 0.35 * plunging) * track.size * (not track.last.whole),
        doubt,
        unsure + 0.1 * friction,
    )
    rows = guess.launch(place, velocity, doubts, friction, track.size)
    if not track.last.whole:  # its last glimpses may be right after all
        sway = (track.sigma, 0.1 * length(track.velocity), unsure)
        late = np.flatnonzero(rows[:, guess.WEIGHT] < 1)[3::8]
        last = guess.launch(track.expected(then), track.velocity, sway, friction, track.size)
        rows[late, :6] = last[late, :6]
    if flew and not is_ball(thing):  # a corner may dig in as it lands
        digs = np.flatnonzero(rows[:, guess.WEIGHT] < 1)[::10]
        rows[digs, guess.FRICTION], rows[digs, guess.BOUNCE] = 5.0, 0.1
    if thing.grounded and abs(velocity[2]) < 2 * doubt:
        rows[:, 2], rows[:, 5] = track.position[2], 0.0
    # Whatever it seemed to be doing, it cannot have gone on through the ground.
    x, y, _ = place
    for height in now.space.levels:
        above = track.box.top > height
        if above and not now.space.vacant(np.array([(x, y, height - 0.3 * half)]))[0]:
            rows[:, 2] = np.maximum(rows[:, 2], height + half)
    return rows

"""Whether a thing may be turning over, which makes its look and its path hard to foretell."""

from __future__ import annotations

from math import sqrt

import numpy as np

from ..tracking.path import Fit, Sample, lately
from ..vectors import length, sub
from .moment import Moment
from .thing import Thing

SETTLING = 1.0  # seconds after a bounce for which a thing may still be tumbling


def is_calm(thing: Thing) -> bool:
    """Whether it has lately just rested, slid or flown, with nothing to set it turning."""
    track = thing.track
    if any(touch.moving and touch.until > track.seen_at - SETTLING for touch in thing.touches):
        return False
    if track.resting or track.path[0].rested and track.seen_at - track.path[0].time < SETTLING / 2:
        return True
    if thing.course and thing.course.tumbling(thing, track.seen_at):
        return False
    recent = lately(track.path)
    if not any(sample.footed for sample in recent):
        return not thing.held
    heights = [sample.position[2] for sample in recent]
    slack = 0.15 * track.size + 2 * max(sample.sigma for sample in recent)
    return thing.grounded and max(heights) - min(heights) < slack


def tumbles(samples: list[Sample]) -> bool:
    heights = [s.silhouette.height for s in samples if s.silhouette.whole]
    slack = (4 if samples[0].silhouette.noisy else 2) * samples[0].silhouette.grain
    return bool(heights) and max(heights) > 1.1 * min(heights) + slack


def glides(thing: Thing, start: float, end: float) -> bool:
    """Whether it has gone some way on the ground with an outline that stayed the same."""
    if end - start < SETTLING / 2:
        return False
    run = [sample for sample in thing.track.path if start <= sample.time <= end]
    if len(run) < 4 or not all(sample.footed and sample.silhouette.whole for sample in run):
        return False
    spans = np.ptp([(s.silhouette.width, s.silhouette.height) for s in run], axis=0)
    far = length(sub(run[-1].position, run[0].position)) > thing.size
    return far and bool(spans.max() < 0.04 * thing.size + 1.5 * run[0].silhouette.grain)


def lands(thing: Thing, footed: bool, before: Fit, after: Fit, now: Moment) -> bool:
    """Whether it went out of sight in flight and did not come back on the same parabola."""
    slight = 0.1 * sqrt(now.gravity * thing.size)
    if abs(before.velocity[2]) < 2 * before.speed_sigma + slight and footed:
        return abs(after.velocity[2]) > 2 * after.speed_sigma + slight
    dt = after.time - before.time
    height = before.position[2] + before.velocity[2] * dt - now.gravity * dt * dt / 2
    slack = 0.5 * thing.size + 2 * min(before.speed_sigma, after.speed_sigma) * dt
    return after.position[2] > height + slack

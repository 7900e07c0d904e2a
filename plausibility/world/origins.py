"""Where a newcomer can have come from: the question of whereabouts, asked backwards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf

import numpy as np

from ..compiled import Array
from ..report import Vector
from ..snapshot import COVERED, EXPOSED, OUTSIDE, SOLID, Glimpse
from ..tracking.path import Fit, fit_line, lately, locate, window
from ..vectors import ZERO, add, length, level, sub
from . import hypotheses as guess
from .moment import Moment
from .places import probe_offsets
from .thing import Thing


@dataclass
class Origin:
    chance: float = 1.0  # the share of the ways in that would have gone unseen
    by_edge: bool = False
    launched: bool = False  # it may have lain hidden and been set going by something unseen
    in_the_open: bool = False
    passes: set[Thing] = field(default_factory=set)  # lost things that some way in starts from


def trace_back(thing: Thing, lost: Sequence[Thing], now: Moment) -> Origin:
    track = thing.track
    if track.born_at_border:
        return Origin(by_edge=True)
    if track.born <= now.began or not now.space.watchful:
        return Origin()
    if not track.form and track.path[0].frame > track.born_frame:
        return Origin()  # it has never been all in view, and how it first moved is forgotten
    past = [(time, glimpse) for time, glimpse in now.space.past() if time < track.born - 1e-9]
    offsets = probe_offsets(track, 0.7)
    samples = window(track.path, 0, 1)[0]
    clear = [sample for sample in track.path if sample.silhouette.whole]
    # Its first glimpses are partial, so the clear views after them may tell its speed better.
    fits = [fit_line(samples), *([fit_line(clear)] if len(clear) > 2 else [])]
    fit = min(fits, key=lambda each: each.speed_sigma)
    still = length(fit.velocity) < (2 if thing.habits.travelled else 3.5) * fit.speed_sigma
    still |= not (thing.habits.travelled or len(clear) > 2)
    if still:
        place = np.array([track.position])
        if thing.habits.travelled:
            place[0] = fit.position
        emptied = (t for t, glimpse in past if glimpse.exposure(place, offsets)[0] == EXPOSED)
        # Nor was it there while another thing of its size stood in that very place.
        taken = (t for t, at, size in now.vacancies if _fills(at, size, thing))
        if (last_empty := max((next(emptied, -inf), *taken))) == -inf:
            return Origin()
        rows = guess.launch(tuple(place[0]), ZERO, ZERO, 0.2, track.size)
        rows[:, guess.FRICTION] = np.maximum(rows[:, guess.FRICTION], 0.02)
        rows[:, guess.WAIT] *= track.born - last_empty
        rows[:, guess.ROAM] = inf
    else:
        rows = _moving(thing, fit, any(sample.airborne for sample in samples), now)
    origin = _replay(thing, rows, offsets, past, lost, now, still)
    # If only a sliver showed where all of it would have, it has crept out since.
    crept = origin.in_the_open and track.first.area < 0.3 * track.most
    if not (origin.launched or track.first.whole) and (thing.habits.travelled or crept):
        origin.launched = _lay_hidden(thing, offsets, past)
        origin.in_the_open &= not origin.launched
    return origin


def was_screened(old: Thing, new: Thing) -> bool:
    """Whether the straight way from one to the other was all out of sight at some moment between.
    The hypotheses are too few to try every bounce."""
    start, end = old.track.position, new.track.path[0].position
    if new.track.path[0].frame > new.track.born_frame:  # its first steps are forgotten
        end = locate(new.track.first, new.track.form, None)[0]
    steps = 2 + min(int(4 * length(sub(end, start)) / min(old.extent)), 200)
    way = np.linspace(start, end, steps)
    apart = (np.linalg.norm(way - place, axis=1) > 0.6 * old.breadth for place in (start, end))
    way = way[np.logical_and(*apart)]
    offsets = probe_offsets(old.track, 0.7)
    return new.space is not None and any(
        not (glimpse.exposure(way, offsets) == EXPOSED).any()
        for time, glimpse in new.space.past()
        if old.track.seen_at < time < new.track.born
    )


def _lay_hidden(thing: Thing, offsets: Array, past: Sequence[tuple[float, Glimpse]]) -> bool:
    """Whether it crept out of a place that has never been in view."""
    first = thing.track.path[0].position
    back = level(sub(first, thing.track.position))
    if thing.track.path[0].frame > thing.track.born_frame or length(back) < 0.1 * thing.size:
        return False
    places = first + np.outer((0.0, 0.3, 0.6), back) * thing.size / length(back)
    for _, glimpse in past:
        if not len(places := places[glimpse.exposure(places, offsets) == COVERED]):
            return False
    return True


def _moving(thing: Thing, fit: Fit, flew: bool, now: Moment) -> Array:
    track = thing.track
    ago = fit.time - track.born if flew or not thing.supported else 0.0
    velocity = add(fit.velocity, (0.0, 0.0, now.gravity), ago)
    place = add(fit.at(track.born), (0.0, 0.0, -now.gravity), ago * ago / 2)
    doubts = (
        fit.sigma + 0.2 * track.size * (not track.first.whole),
        fit.speed_sigma + 0.05 * length(velocity),
        0.07,
    )
    rows = guess.launch(place, velocity, doubts, 0.1, track.size)
    rows[:, guess.ROAM] = np.where(rows[:, guess.ROAM] < inf, 0.0, inf)
    rows[:, guess.WAIT] = rows[:, guess.WAIT] ** 2 * 12 * track.size / length(velocity)
    return rows


def _replay(
    thing: Thing,
    rows: Array,
    offsets: Array,
    past: Sequence[tuple[float, Glimpse]],
    lost: Sequence[Thing],
    now: Moment,
    still: bool,
) -> Origin:
    track, origin = thing.track, Origin()
    half = track.position[2] - track.box.bottom
    lowest = float(rows[:, 2].mean())
    ground = max((h for h in now.space.levels if h < lowest), default=-inf) + half
    rest = lowest if still or abs(ground - lowest) < 0.2 * half else ground
    clock, escaped = track.born, 0
    for step, (time, glimpse) in enumerate(past):
        starts = rows[:, :3].copy()
        guess.rewind(rows, clock - time, now.gravity, rest, track.size, track.last.distance)
        places, clock = np.ascontiguousarray(rows[:, :3]), time
        codes = glimpse.exposure(places, offsets)
        escaped += int(((codes == OUTSIDE) & (rows[:, guess.ROAM] > 0)).sum())
        through = now.space.passable(starts, places, track.size / 2) == SOLID
        alive = (codes != EXPOSED) & (codes != OUTSIDE) & ~through
        for old in lost:
            since = time - old.track.seen_at
            if old not in origin.passes and since > -1e-9:
                # In the frame that last showed the lost thing, a near miss is no miss.
                tried = places if since < 1e-9 else places[alive]
                if upright := _rolls(old) and _rolls(thing):  # nothing made it jump
                    tried = places[(alive | (since < 1e-9)) & (rows[:, guess.WAIT] < inf)]
                reach = old.breadth + thing.breadth if upright else old.size + track.size
                reach = 0.75 * reach + length(old.track.velocity) * now.dt
                if np.linalg.norm(tried - old.track.position, axis=1).min(initial=inf) < reach:
                    origin.passes.add(old)
        rows = rows[alive]
        if not len(rows):
            origin.in_the_open = step < 2 and not escaped
            break
    unaided = escaped + int((rows[:, guess.ROAM] > 0).sum())
    # A moving thing shows the way it came, so one way in is worth many of a still one's.
    origin.chance = min(unaided * (1 if still else 8) / guess.COUNT, 1.0)
    origin.launched = bool((rows[:, guess.ROAM] == 0).any())
    return origin


def _fills(place: Vector, size: float, thing: Thing) -> bool:
    alike = 0.9 < size / thing.size < 1.1 and not thing.track.last.noisy
    return alike and length(sub(place, thing.track.position)) < 0.3 * size


def _rolls(thing: Thing) -> bool:
    """Whether it keeps to the ground as it moves."""
    path, size = thing.track.path, thing.size
    heights = [sample.position[2] for sample in lately([s for s in path if s.silhouette.whole])]
    even = len(heights) > 2 and max(heights) - min(heights) < 0.1 * size
    return even and thing.grounded and length(thing.track.velocity) > 0

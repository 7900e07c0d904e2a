"""The first stage: which of this frame's sightings continues which tracklet.

Each tracklet's surface is sought in the depth image where it is expected. That says which masks
lie on it, and so tells a mask that is missed, split or merged from a thing that has gone.
"""

from __future__ import annotations

from collections.abc import Iterable
from math import inf, log

import numpy as np
from scipy.optimize import linear_sum_assignment

from ..snapshot import Sighting, Snapshot
from ..vectors import ZERO, cosine, length, sub
from .likeness import tint_difference
from .masks import COAST, explain_masks, is_part, is_scrap
from .path import locate
from .tracklet import NO_SURVEY, REST, Tracklet

TOO_COSTLY = 3.0


def assign(costs: dict[tuple[int, int], float]) -> list[tuple[int, int]]:
    """As many of the given (row, column) pairs as can go together, at the least total cost."""
    rows, columns = sorted({r for r, _ in costs}), sorted({c for _, c in costs})
    if len(costs) == len(rows) == len(columns):
        return list(costs)
    unmatched = max(costs.values()) + 0.5
    matrix = np.array([[costs.get((r, c), unmatched) for c in columns] for r in rows])
    pairs = ((rows[i], columns[j]) for i, j in zip(*linear_sum_assignment(matrix), strict=True))
    return [pair for pair in pairs if pair in costs]


def associate(tracklets: Iterable[Tracklet], snapshot: Snapshot, time: float) -> list[Sighting]:
    """Set each tracklet's `sighting`, `tainted` and `shown`. Returns the sightings left over."""
    free = {s.index: s for s in snapshot.sightings if not s.scenery}
    keyed = {s.key: s for s in free.values() if s.key is not None}
    sought, claims = [], dict[int, int]()
    for tracklet in tracklets:
        recent = time - (tracklet.shown_at if tracklet.resting else tracklet.seen_at) < COAST
        following = tracklet.sighting is not None or (
            tracklet.shown and (recent or tracklet.resting)
        )
        following |= tracklet.elusive and recent and not (tracklet.resting and tracklet.undisturbed)
        tracklet.sighting, tracklet.survey, tracklet.shown = None, NO_SURVEY, False
        if not (tracklet.tainted or tracklet.mended):
            tracklet.tainted_since = time
        tracklet.tainted = tracklet.mended = False
        if tracklet.resting or following:
            shift = ZERO if tracklet.resting else sub(tracklet.expected(time), tracklet.pinned_at)
            tracklet.survey = survey = snapshot.space.survey(
                tracklet.points, shift, tracklet.margin
            )
            if tracklet.key is None:
                held = tracklet.holds(survey)
                sought.append((tracklet, following, held))
                if held:
                    claims[survey.owner] = claims.get(survey.owner, 0) + 1
        if tracklet.key in keyed:
            tracklet.sighting = free.pop(keyed.pop(tracklet.key).index)
    rest = []
    followed = {t.survey.owner for t, following, held in sought if following and held}
    for entry in sought:
        tracklet, following, held = entry
        owner = free.get(tracklet.survey.owner) if held else None
        if owner and not following and owner.index in followed:
            continue  # a tracklet has it already; the second stage will tell if they are one
        alone = owner and claims[owner.index] == 1 and not _is_stranger(tracklet, owner, time)
        if owner and following and alone and _same_size(tracklet, owner):
            tracklet.sighting = free.pop(owner.index)
        elif following or ((owner or tracklet.last.ragged) and not tracklet.displaced):
            rest.append(entry)
    # The pieces of a resting thing's split mask are not for a thing that has just gone by.
    pieces = {
        index
        for t, following, held in sought
        if following and held and t.resting and t.last.noisy and t.undisturbed
        for index in (t.survey.owner, t.survey.second)
        if 4 * t.survey.seconded > t.survey.total
    }
    costs = {
        (row, sighting.index): cost
        for row, (tracklet, following, held) in enumerate(rest)
        for sighting in free.values()
        if sighting.key is None
        and (
            sighting.index not in pieces
            or tracklet.resting
            or tracklet.survey.owner == sighting.index
        )
        and (cost := _cost(tracklet, following, held, sighting, time)) < TOO_COSTLY
    }
    for row, index in assign(costs):
        rest[row][0].sighting = free.pop(index)
    explain_masks(sought, free, snapshot.space, time)
    veiled = [t for t, _, _ in sought if t.resting and not t.sighting] if free else []
    return [s for s in free.values() if not (is_scrap(s) or any(is_part(t, s) for t in veiled))]


def _is_stranger(tracklet: Tracklet, sighting: Sighting, time: float) -> bool:
    """What shows after a gap in another colour is left to the second stage."""
    if tracklet.resting or sighting.silhouette.noisy or time - tracklet.shown_at < REST:
        return False
    return tint_difference(tracklet.colour, sighting.colour) > 2


def _same_size(tracklet: Tracklet, sighting: Sighting) -> bool:
    old, new = tracklet.last, sighting.silhouette
    return 0.8 * old.area <= new.area <= 1.25 * old.area and 0.5 < new.width / old.width < 2


def _cost(
    tracklet: Tracklet, following: bool, held: bool, sighting: Sighting, time: float
) -> float:
    seen, last, survey = sighting.silhouette, tracklet.last, tracklet.survey
    if sighting.given and not 0.5 < seen.width / last.width < 2:
        return TOO_COSTLY
    on_surface = held and survey.owner == sighting.index
    if seen.ragged and tracklet.resting and tracklet.undisturbed and not on_surface:
        # Nothing says that it has moved, so it can only be a mask that lies where it stands.
        colour = tint_difference(tracklet.colour, sighting.colour)
        if tracklet.contains(sighting):
            return 0.5 + colour if colour < 1 else TOO_COSTLY
        if tracklet.box.outside(seen.middle) > 0.3 * tracklet.size and not tracklet.elusive:
            return TOO_COSTLY
    if not following:  # at rest, and coming out from behind something
        colour = tint_difference(tracklet.colour, sighting.colour) if on_surface else TOO_COSTLY
        fits = tracklet.form is None or max(seen.width, seen.height) < 1.4 * tracklet.size
        return 0.3 + colour if colour < 0.8 and fits else TOO_COSTLY
    dt, expected = time - tracklet.seen_at, tracklet.expected(time)
    size = max(tracklet.size, seen.width, seen.height)
    # After more than a moment, a match far from its course is for the second stage to weigh.
    astray = 1.2 * dt if tracklet.shown_at > time - 1.5 * REST else 0.4 * dt
    gate = 1.1 * size + astray * length(tracklet.velocity) + 3 * seen.noise
    if (
        tracklet.seen_frame - tracklet.born_frame < 2 and tracklet.shown_at == tracklet.seen_at
    ):  # its speed is anyone's guess
        gate += min(2 * seen.distance * dt, 5 * size) + size
    if seen.noisy and sighting.flush:  # most likely a false mask on the table
        gate = min(gate, 0.5 * size)
    if length(sub(seen.middle, expected)) >= gate + size:
        return TOO_COSTLY
    # What is about to bounce is expected in the ground, and seems to be found there.
    landing = tracklet.velocity[2] < -0.5 * length(tracklet.velocity) and not tracklet.elusive
    found = tracklet.resting or (seen.noisy and survey.owned > 0.7 * survey.total and not landing)
    if held and found and not on_surface and sighting.index != survey.second:
        return TOO_COSTLY
    apart = length(sub(locate(seen, tracklet.form, expected)[0], expected)) / gate
    colour = tint_difference(tracklet.colour, sighting.colour)
    if _is_stranger(tracklet, sighting, time):
        return TOO_COSTLY
    # A partial view may be any amount smaller than a whole one, but not larger.
    growth = log((seen.area + 1e-12) / (last.area + 1e-12))
    sure = last.whole if growth > 0 else seen.whole
    area = abs(growth) * (0.8 if sure and tracklet.rigid else 0.15)
    compact = tracklet.rigid and tracklet.box.thinness > 0.25 and not tracklet.at_border
    compact |= seen.ragged and tracklet.rigid and tracklet.elusive and not tracklet.at_border
    known = tracklet.form.area if tracklet.form else inf if tracklet.glimpsed else tracklet.most
    if compact and seen.area > 2.5 * max(known, last.area) and (tracklet.form or seen.noisy):
        return TOO_COSTLY  # the mask of something larger, which may have swallowed this one's
    if (
        compact
        and seen.noisy
        and tracklet.form
        and size > (2 - 0.3 * tracklet.elusive) * tracklet.size
    ):
        return TOO_COSTLY
    if on_surface:
        return min(apart, 1.0) * 0.5 + 0.4 * min(colour, 1.5) + 0.3 * min(area, 2.0)
    behind = cosine(sub(seen.middle, last.middle), seen.ahead) > 0.6
    gone = survey.occupied < 0.25 * survey.total
    gone &= behind or tracklet.box.outside(seen.middle) > 0.4 * size
    # What shows when a thing has gone may be one that stood behind it.
    bared = colour > 1.2 or (apart > 0.5 and gone and not tracklet.elusive)
    hand = seen.noisy and tracklet.elusive and tracklet.rigid and colour > 1.5
    if apart > 1 or hand or (seen.ragged and tracklet.resting and bared):
        return TOO_COSTLY
    unseen = survey.hidden + survey.outside > 0.9 * survey.total and not last.whole
    return 0.2 + (3 if unseen else 1.5) * apart + min(colour * 1.5, 2.2) + area

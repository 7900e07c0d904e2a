"""Explaining the masks that were split, merged or missed, and those that are only scraps."""

from __future__ import annotations

from collections.abc import Sequence

from ..snapshot import Sighting, Space
from ..vectors import sub
from .likeness import tint_difference
from .tracklet import Tracklet

COAST = 0.4  # seconds for which a moving thing is followed by depth alone
PATIENCE = 0.6  # seconds after which a split or merged mask is taken at its word
LEAST_GRAINS = 3  # across a ragged mask that has an inside


def is_scrap(sighting: Sighting) -> bool:
    """A ragged mask that is all rim has its depth from flying pixels, and starts no tracklet."""
    seen = sighting.silhouette
    slim = seen.area < LEAST_GRAINS * seen.grain * max(seen.width, seen.height)
    sparse = len(sighting.points) < 2 * LEAST_GRAINS
    return seen.noisy and (slim or sparse) and not sighting.given


def is_part(tracklet: Tracklet, sighting: Sighting) -> bool:
    """A corner of a resting thing that is all but hidden need not have the colour of the whole."""
    seen, survey = sighting.silhouette, tracklet.survey
    veiled = tracklet.undisturbed and 2 * survey.hidden > survey.total and not tracklet.displaced
    small = seen.area < 0.5 * tracklet.most
    return seen.noisy and veiled and small and tracklet.contains(sighting)


def explain_masks(
    sought: Sequence[tuple[Tracklet, bool, bool]],
    free: dict[int, Sighting],
    space: Space,
    time: float,
) -> None:
    """Find the masks that were split, merged or missed."""
    matched = {t.sighting.index: t for t, _, _ in sought if t.sighting}
    shared = set[int]()
    for tracklet, following, held in sought:
        survey, seen = tracklet.survey, tracklet.sighting
        if seen:
            for piece in [s for s in free.values() if _is_piece(tracklet, seen, s, held, time)]:
                if time - tracklet.tainted_since < PATIENCE:
                    _mend(tracklet, free.pop(piece.index), space)
                else:  # it was two things all along
                    tracklet.gallery.views.clear()
                    tracklet.form = None
            tracklet.tainted |= (
                _is_swollen(tracklet, seen) and time - tracklet.tainted_since < COAST
            )
            continue
        if not held or survey.occupied < (0.25 if following else 0.6) * survey.total:
            continue
        host = matched.get(survey.owner)
        if host is None or host.sighting is None:
            if _is_shared(tracklet, free.get(survey.owner), time):
                shared.add(survey.owner)
            tracklet.shown = survey.owner not in free or survey.owner in shared
        elif host.born > tracklet.seen_at:
            continue
        elif host.sighting.silhouette.area > host.last.area + 0.4 * tracklet.last.area:
            tracklet.shown = True
            still = host.resting and tracklet.resting and host.holds(host.survey)
            host.tainted = still or time - host.tainted_since < COAST
        elif host.at_border and following and survey.occupied > 0.7 * survey.total:
            tracklet.shown = True  # too small to swell the mask of an arm
        if tracklet.shown:
            tracklet.shown_at = time
    for index in shared:
        free.pop(index, None)


def _is_shared(tracklet: Tracklet, sighting: Sighting | None, time: float) -> bool:
    """Whether a mask that nothing has claimed takes in a resting thing along with others."""
    if not (sighting and sighting.silhouette.noisy and tracklet.resting and tracklet.undisturbed):
        return False
    larger = sighting.silhouette.area > 1.5 * tracklet.last.area and not sighting.at_border
    return larger and time - tracklet.seen_at < PATIENCE


def _mend(tracklet: Tracklet, piece: Sighting, space: Space) -> None:
    """A piece of another colour may be another thing, so then the mask is only distrusted."""
    assert tracklet.sighting
    alike = tint_difference(tracklet.sighting.colour, piece.colour) < 1
    whole = space.join(tracklet.sighting, piece) if alike else None
    if whole:
        tracklet.sighting, tracklet.mended = whole, True
    else:
        tracklet.tainted = True


def _is_swollen(tracklet: Tracklet, sighting: Sighting) -> bool:
    """Whether the ragged mask of a thing that has stayed put has suddenly spread beyond it."""
    seen, known = sighting.silhouette, max(tracklet.last.area, tracklet.pinned.area)
    still = tracklet.resting and tracklet.rigid and tracklet.undisturbed
    return seen.ragged and still and seen.area > 1.3 * known and not tracklet.contains(sighting)


def _is_piece(tracklet: Tracklet, seen: Sighting, piece: Sighting, held: bool, time: float) -> bool:
    whole, survey = max(tracklet.last.area, tracklet.pinned.area), tracklet.survey
    if piece.key is not None or seen.silhouette.area + piece.silhouette.area >= 1.35 * whole:
        return False
    alike = tint_difference(tracklet.colour, piece.colour) < 1
    if not (alike or (tracklet.undisturbed if tracklet.resting else piece.silhouette.ragged)):
        return False  # such as what a lifted cup lays bare
    votes = {survey.owner: survey.owned, survey.second: survey.seconded}
    if held and votes.get(piece.index, 0) >= 3:
        return True
    place = sub(piece.silhouette.middle, sub(tracklet.expected(time), tracklet.position))
    shrunken = seen.silhouette.area < 0.8 * whole and not tracklet.at_border
    shrunken &= alike or tracklet.resting
    return shrunken and tracklet.box.outside(place) < 0.15 * tracklet.size

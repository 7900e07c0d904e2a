"""Things that are not seen: keeping their whereabouts, giving them up, and forgetting them."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf

from ..tracking.likeness import tint_difference
from .crowd import Crowd
from .doubles import heir_of
from .handling import GRASP
from .incidents import Disappearance, Incident
from .moment import Moment
from .motion import Gap, course_of
from .roster import Roster
from .thing import Thing
from .touches import contact_tolerance
from .whereabouts import Whereabouts

GRACE = 0.4  # seconds that a missing thing is given to turn up, so that a jump is one finding
FORGET = 10.0  # seconds after which a thing that may be anywhere is forgotten
MOST_LOST = 300
LEAST_GRAINS = 5  # across a thing whose loss means anything


def seek(
    roster: Roster,
    thing: Thing,
    crowd: Crowd,
    owners: dict[int, Thing],
    now: Moment,
    incidents: list[Incident],
) -> None:
    """Keep the whereabouts of a thing that is not seen."""
    track, whereabouts = thing.track, thing.whereabouts
    if track.sighting or track.shown:
        if (track.shown or track.tainted or track.mended) and not thing.driven:
            roster.journal.mask_fault(thing, now.frame)
        if whereabouts:
            blinked = whereabouts.exhausted_at and not (thing.accused or _has_double(roster, thing))
            if blinked and not (track.last.noisy and now.time - whereabouts.lost_at < GRACE):
                incidents.append(_disappearance(thing, now.time))
            elif track.sighting and not track.resting:
                gap = Gap(obstructed=whereabouts.obstructed, free=whereabouts.free)
                if _only_blinked(thing, now):
                    gap.free = False
                    while thing.touches and thing.touches[-1].since > whereabouts.lost_at:
                        thing.touches.pop()
                course_of(thing).gaps[now.frame] = gap
            roster.journal.event("found", thing, now.frame, now.time)
        thing.whereabouts, thing.inside, thing.visibility = None, None, "seen"
        thing.accused, thing.stand_in, thing.due_at = False, None, inf
        return
    if whereabouts is None:
        whereabouts = thing.whereabouts = Whereabouts(thing, now)
        roster.journal.event("exit" if track.at_border else "lost", thing, now.frame, now.time)
    elif whereabouts.exhausted_at and _shows_again(thing):
        whereabouts = thing.whereabouts = Whereabouts(thing, now)
    if not (whereabouts.unbounded and (thing.driven or now.time - track.seen_at > FORGET / 4)):
        whereabouts.update(thing, crowd, owners, now)
        if whereabouts.exhausted_at and now.time <= now.began:  # on the word of a spoilt frame
            whereabouts.free, whereabouts.exhausted_at = True, None
    away = whereabouts.outside or (whereabouts.unbounded and track.at_border)
    thing.visibility = (
        "missing" if whereabouts.exhausted_at else "out_of_view" if away else "hidden"
    )


def _shows_again(thing: Thing) -> bool:
    """One noisy frame may show a small thing's place empty, and the next show it taken."""
    survey = thing.track.survey
    there = survey.occupied > max(2 * survey.empty, 0.3 * survey.total)
    return there and thing.resting and thing.track.last.noisy and not thing.accused


def _only_blinked(thing: Thing, now: Moment) -> bool:
    """A thing whose mask is missed as it sets off passes for a hand that takes it. But a real hand
    would still be close."""
    track, whereabouts = thing.track, thing.whereabouts
    assert track.sighting and whereabouts
    brief = now.time - whereabouts.lost_at < GRASP and whereabouts.lost_at > now.began
    if not (brief and track.path[0].rested and track.last.whole and thing.grounded):
        return False
    near = contact_tolerance(thing)
    if thing.held or not track.last.noisy or now.grip:
        return False
    return not any(
        found.fresh and min(found.beside, found.above) < 2.5 * near
        for found in now.space.neighbours(track.box, track.sighting.index, 2.5 * near, near)
    )


def give_up(roster: Roster, thing: Thing, now: Moment, ending: bool) -> Iterator[Incident]:
    whereabouts = thing.whereabouts
    assert whereabouts
    if whereabouts.exhausted_at and thing.settled and not thing.accused:
        waited = now.time - whereabouts.exhausted_at[1]
        pending = any(not other.settled for other in roster.things)
        if ending or (waited > GRACE * (3 if pending else 1) and not _has_double(roster, thing)):
            thing.accused = True
            tiny = thing.size < LEAST_GRAINS * thing.track.last.grain
            if not (tiny or _absorbed(roster, thing, now)):
                change = thing.stand_in
                sound = change is not None and change.thing.habits.proven
                yield change if change and sound else _disappearance(thing, now.time + now.dt)
    overdue = thing.due_at < (inf if ending else now.time) and not thing.accused
    overdue &= ending or now.time > now.began  # what is found in a spoilt frame is not judged
    if overdue and thing.stand_in and (ending or not _has_double(roster, thing)):
        thing.accused = whereabouts.free = True
        yield thing.stand_in
    lost_for = now.time - thing.track.shown_at
    aimless = whereabouts.exhausted_at or (
        whereabouts.unbounded and (whereabouts.placeless or not (thing.resting or thing.inside))
    )
    aimless = aimless or (thing.driven and thing.habits.travelled)
    crowded = len(roster.things) > MOST_LOST and thing is next(
        t for t in roster.things if t.whereabouts
    )
    if (aimless and lost_for > FORGET and (thing.accused or whereabouts.unbounded)) or crowded:
        roster.journal.retire(thing)
        roster.remove(thing)


def _has_double(roster: Roster, thing: Thing) -> bool:
    """Whether a newcomer that is not yet settled may be this very thing."""
    return any(
        thing in other.reachable and tint_difference(other.colour, thing.colour) < 1
        for other in roster.things
    )


def _absorbed(roster: Roster, thing: Thing, now: Moment) -> bool:
    if heir := heir_of(thing, roster.things):
        message = f"{thing} and {heir} seem to have been one thing."
        roster.journal.doubt("ambiguous_match", message, now.frame, [thing.id, heir.id])
    return heir is not None


def _disappearance(thing: Thing, time: float) -> Disappearance:
    whereabouts, track = thing.whereabouts, thing.track
    assert whereabouts and whereabouts.exhausted_at
    frame, since = whereabouts.exhausted_at
    return Disappearance(
        thing, frame, since, whereabouts.lost_frame - 1, whereabouts.lost_at, time - since,
        whereabouts.cover, frame == whereabouts.lost_frame and track.last.whole,
    )  # fmt: skip

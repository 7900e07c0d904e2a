"""Acting on who is who: splitting a tracklet whose look changes, and settling a newcomer."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf

from ..report import Merge
from ..tracking.likeness import Likeness, Vote, tint_difference
from ..tracking.tracklet import GLIMPSE
from ..vectors import length, sub
from .doubles import swapped_with, was_lost
from .identity import Finding, is_tip
from .incidents import Arrival, Change, Incident
from .moment import Moment
from .motion import OPENING, Gap, course_of
from .roster import Roster
from .thing import Thing
from .tumbling import SETTLING, is_calm
from .whereabouts import Whereabouts

DUE = 2.0  # seconds that a thing is given to turn up, when another has come out in its stead
STEADY = 0.09  # seconds for which a new look must last
PLAIN = 4.0  # a difference in shape that a ragged mask does not make
SLIP = 0.3  # and where masks are ragged, unless depth bears the change out


def watch_look(roster: Roster, thing: Thing, likeness: Likeness, now: Moment) -> None:
    """Split a tracklet whose look has changed."""
    track = thing.track
    sighting, gallery = track.sighting, track.gallery
    gallery.handled |= thing.held and track.moved
    if gallery.handled or (
        track.stood and length(sub(track.position, track.stood[1])) > track.size
    ):
        track.stood = None
    if not sighting or track.tainted or track.mended or thing.driven:
        return
    if not (_is_clear(thing) or _is_telling(thing, now)):
        gallery.unwatched |= track.moved and thing.habits.travelled
        gallery.tumbled |= track.moved and thing.habits.travelled and not is_calm(thing)
        return
    gallery.unwatched |= thing.unsupported_for > 0 and track.moved
    gallery.handled |= track.last.noisy and _was_touched(thing, now)
    calm = (track.resting or track.jolted) and is_calm(thing)
    lasted = gallery.watch(sighting, now.space, likeness, now.time, now.frame, calm)
    if track.resting and track.pinned.whole and track.last.whole and not gallery.doubts:
        track.stood = track.points, track.position
    if not gallery.doubts:
        gallery.footless = track.resting and not (thing.grounded or thing.held or thing.steady)
    if lasted <= STEADY:
        return
    breach = track.breach(now.space)
    if track.last.ragged and lasted <= SLIP and not (track.stood and breach > 0.15):
        return
    reshaped = gallery.verdict and gallery.verdict.difference.what != "colour"
    # Without its earlier surface to ask, depth can vouch only against a slight change.
    slight = not gallery.verdict or gallery.verdict.difference.amount < PLAIN
    young = gallery.doubted_at < track.born + SETTLING / 2 and not thing.habits.travelled
    slight |= track.last.noisy and young  # its first masks were at fault
    intact = track.resting and breach < 0.07 and bool(track.stood or slight)
    # What showed of it among others may have been only its top.
    bared = gallery.footless and gallery.handled and track.last.ragged
    # An outline that turns ragged, as when the camera sets off, loses thin legs.
    bared |= track.first.leggy and track.resting and track.last.ragged and not track.last.noisy
    if reshaped and (bared or (intact and not (sighting.given or _has_grown(thing, now)))):
        gallery.views, gallery.doubts = gallery.doubts, []  # only its mask has changed
    elif not reshaped and (other := swapped_with(thing, roster.things, now.time)):
        gallery.doubts = []
        track.gallery, other.track.gallery = other.track.gallery, gallery
        message = f"The tracks of {thing} and {other} seem to have been swapped."
        roster.journal.doubt("ambiguous_match", message, now.frame, [thing.id, other.id])
    elif thing.habits.is_joined(now.time) and (
        track.last.ragged or (reshaped and (thing.habits.attached or not _is_load(thing)))
    ):
        # what is joined to an arm and changes shape is part of the arm
        thing.habits.jointed = True
    else:
        new = roster.add(sighting, now)
        new.track.gallery.views, gallery.doubts = gallery.doubts, []
        new.split_from = thing
        new.habits.inherit(thing.habits)
        new.habits.observe(new.track, sighting, now.time, now.space.levels)
        track.sighting, track.displaced, track.key = None, True, None
        track.colour = gallery.colour or track.colour
        new.states = thing.states.split(gallery.doubted_frame)
        thing.whereabouts, thing.visibility = Whereabouts(thing, now), "hidden"
        thing.course, thing.settled = None, True


def _has_grown(thing: Thing, now: Moment) -> bool:
    """Into space that was seen empty. All of a thing that was brought here is in such space."""
    track, views = thing.track, thing.track.gallery.views
    assert track.sighting
    if track.last.noisy and max(track.last.width, track.last.height) < 1.15 * views[-1].size:
        return False
    if track.last.noisy and track.stood and track.stood[0] is track.points:
        return False  # its surface is the one that it had before the doubts began
    return bool(now.space.vacant(track.sighting.points).mean() >= 0.1)


def _is_clear(thing: Thing) -> bool:
    seen, survey = thing.track.last, thing.track.survey
    doubtful = thing.held or survey.hidden > 0.08 * survey.total or seen.covered > 0.06
    return seen.whole and not (seen.ragged and doubtful)


def _is_telling(thing: Thing, now: Moment) -> bool:
    """A small ragged thing is seldom quite clear. Nearly so will do, if nothing has touched it
    and yet its colour or a good part of its surface has gone."""
    track = thing.track
    if not (track.stood and track.sighting and track.last.ragged) or track.last.covered > GLIMPSE:
        return False
    repainted = tint_difference(track.gallery.colour, track.sighting.colour) > 1.5
    if thing.held or not (repainted or track.stood[0] is not track.points):
        return False
    return not _was_touched(thing, now) and (repainted or track.breach(now.space) > 0.3)


def _was_touched(thing: Thing, now: Moment) -> bool:
    return any(touch.moving for touch in thing.touches_between(now.time - SETTLING, now.time))


def _is_load(thing: Thing) -> bool:
    """A compact thing on a thin rod is being carried, and is no gripper."""
    seen, holder = thing.track.last, thing.held_by
    if holder is None or seen.leggy:
        return False
    rod = holder.track.last
    return rod.area < 0.3 * thing.size * max(rod.width, rod.height)


def settle(roster: Roster, finding: Finding, now: Moment) -> Iterator[Incident]:
    new, old, origin, track = finding.new, finding.old, finding.origin, finding.new.track
    new.settled, new.reachable, split, new.split_from = True, {}, new.split_from, None
    carriers: list[Thing | None] = [*new.brought_by]
    new.brought_by = []
    if old is None:
        unannounced = track.born > now.began and not (origin.by_edge or new.driven)
        unaided = new.habits.travelled and not (new.held or new.habits.linked)
        if unannounced and unaided and len(roster.stowaways) < 2:
            roster.stowaways.add(new.id)
        for lost, verdict, likely in finding.unlike:
            if likely and not lost.stand_in:
                lost.due_at = now.time + DUE
            lost.stand_in = lost.stand_in or _change(lost, new, verdict)
        roster.journal.event("enter", new, track.born_frame, track.born)
        carriers += [touch.other for touch in new.touches if touch.powered]
        carriers += [new.held_by] if new.held else []
        brought = any(not each or each.cargo.may_bring(each, new) for each in carriers)
        brought |= (new.habits.linked and track.last.noisy) or was_lost(new, roster.things)
        brought |= _was_on_its_way(new, now)
        if origin.chance < 1 and not (new.driven or brought or split or _was_a_tip(roster, new)):
            chance = max(origin.chance, 0.05 * origin.launched)
            if new.resting and not (new.habits.travelled or track.last.ragged):
                chance /= 3  # it must also have come to a dead stop in time
            yield Arrival(
                new, track.born_frame, track.born, track.born_frame - 1, track.born - now.dt,
                chance, track.shown_at - track.born + now.dt, origin.in_the_open,
            )  # fmt: skip
        elif unannounced:
            message = f"{new} was not seen before, but may have been out of sight."
            roster.journal.doubt("unknown_object", message, track.born_frame, [new.id])
        return
    assert old.whereabouts
    if finding.changed and finding.vote:
        change, gallery = _change(old, new, finding.vote), old.track.gallery
        if split:
            change.frame, change.time = gallery.doubted_frame, gallery.doubted_at
            change.since, change.since_time = change.frame - 1, change.time - now.dt
            change.hidden = False
        yield change
        roster.journal.retire(old)
        roster.remove(old)
        return
    sliver = is_tip(new) and not (track.sighting or track.shown or track.first.noisy)
    if sliver and old.resting and length(sub(track.first.middle, old.center)) < old.size:
        roster.remove(new)  # it says less of the thing than is known
        return
    if old.stand_in and old.due_at < inf and not old.accused:
        # It is back, which clears it unless what came out in its stead has gone into hiding.
        others = (t for t in roster.things if t.id == old.stand_in.thing.id)
        if any(other.visibility in ("hidden", "missing") for other in others):
            yield old.stand_in
    if finding.rivals:
        message = f"{new} may be any of {len(finding.rivals) + 1} lost things that look alike."
        roster.journal.doubt("ambiguous_match", message, track.born_frame, [old.id])
    for rival in finding.rivals:
        if rival.whereabouts and finding.near and track.last.noisy and now.busy:
            rival.whereabouts.free = True
        elif rival.whereabouts and finding.near:
            rival.whereabouts.share(old.whereabouts, track.position)
    whereabouts = old.whereabouts
    away = origin.by_edge or whereabouts.outside or (whereabouts.unbounded and not finding.near)
    free = away or bool(finding.rivals and finding.routed) or old.track.seen_at < now.began
    free |= whereabouts.confused and finding.near
    if old.track.resting and length(sub(track.position, old.track.position)) > 1.5 * old.size:
        roster.vacancies.append((old.track.seen_at, old.track.position, old.size))
    new.course = course_of(old)
    new.course.gaps[track.path[0].frame] = Gap(finding.routed, whereabouts.obstructed, free)
    votes = finding.vote[1:] if finding.vote else (0, 0)
    merge = Merge(frame=track.born_frame, absorbed=new.id, votes=votes[0], pairs=votes[1])
    roster.journal.merge(old, new)
    if away and not old.resting:  # it may be another thing, so it is free to differ
        old.track.gallery.views.clear()
    track.gallery.unwatched |= not (finding.vote or old.track.resting)
    track.continue_from(old.track)
    track.merges.append(merge)
    new.habits.inherit(old.habits)
    new.intrusion = old.intrusion
    touches = [t for t in (*old.touches, *new.touches) if t.other not in (old, new)]
    new.touches.clear()
    new.touches.extend(touches)
    roster.journal.event("found", new, merge.frame, now.time)
    roster.remove(old)


def _was_on_its_way(new: Thing, now: Moment) -> bool:
    """Whether it may have been coming out of cover since before the recording began."""
    track = new.track
    crept = new.resting and not new.habits.travelled
    return bool(track.first.cut) and track.born < now.began + (
        0.75 * SETTLING if crept else OPENING
    )


def _was_a_tip(roster: Roster, new: Thing) -> bool:
    """Whether it was the first bit to show of a known thing, which has since claimed its mask."""
    return not new.track.sighting and any(
        old.seen and old.resting and old.track.box.outside(new.track.first.middle) < 0.1 * old.size
        for old in roster.things
        if old.settled and tint_difference(old.colour, new.colour) < 1
    )


def _change(old: Thing, new: Thing, verdict: Vote) -> Change:
    amount, what = verdict.difference
    shows, last = (new.track.born_frame, new.track.born), (old.track.seen_frame, old.track.seen_at)
    return Change(new, *shows, *last, old, what, amount, True)

"""The world model: one snapshot in, facts and incidents out."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from math import inf

import numpy as np

from ..config import Config
from ..journal import Journal
from ..report import Merge
from ..snapshot import Sighting, Snapshot
from ..tracking.association import associate
from ..tracking.likeness import Likeness, Vote, tint_difference
from ..tracking.tracklet import Tracklet
from . import identity
from .contact import feel
from .crowd import Crowd
from .drift import Drift
from .incidents import Arrival, Change, Disappearance, Incident, Passage
from .moment import Moment
from .motion import Course, Gap, is_calm
from .scenery import Surface, follow_scenery
from .solidity import Solidity, intrusions
from .thing import Thing
from .whereabouts import Whereabouts

GRACE = 0.4  # seconds that a missing thing is given to turn up, so that a jump is one finding
FLICKER = 0.25  # seconds within which a mask that leaves no trace was a false one
FORGET = 10.0  # seconds after which a thing that may be anywhere is forgotten
BUSY = 3.0  # seconds for which an arm that has been seen may still act out of view
RECHECK = 0.25  # seconds between two looks at what bears a thing that rests off the ground
MOST_LOST = 300
LEAST_GRAINS = 5  # across a thing whose loss means anything


class World:
    def __init__(self, config: Config, likeness: Likeness, journal: Journal) -> None:
        self.things: list[Thing] = []
        self.surfaces: list[Surface] = []
        self._config, self._likeness, self._journal = config, likeness, journal
        self._ids = count(1)
        self._solidity, self._drift = Solidity(), Drift()
        self._now: Moment | None = None
        self._began, self._busy_at, self._stowaways = 0.0, -inf, False

    def step(self, snapshot: Snapshot, frame: int, time: float) -> list[Incident]:
        now = self._moment(snapshot, frame, time)
        owners = self._track(snapshot, now)
        incidents: list[Incident] = []
        crowd = Crowd(self.things, now.dt)
        self._watch_drift(now)
        for thing in self.things:
            if thing.track.sighting and not thing.track.tainted and self._needs_feeling(thing):
                feel(thing, crowd, owners, now)
            elif not thing.track.sighting:
                thing.unsupported_for, thing.overhang = 0.0, -inf
        for thing in self.things:
            if thing.track.sighting and thing.settled and not thing.driven:
                incidents += intrusions(thing, owners, now)
            elif thing.habits.screen and thing.track.moved:
                self._solidity.swings(thing, crowd, now)
        for thing in self.things:
            self._seek(thing, crowd, owners, now, incidents)
        for thing in self.things:
            if thing.track.born_frame == frame:
                identity.note_reach(thing, self.things, now)
        for thing in list(self.things):
            self._watch_look(thing, now)
        incidents += self._conclude(now, False)
        return [incident for incident in incidents if _credible(incident)]

    def finish(self) -> list[Incident]:
        """What could only be decided at the end."""
        return list(filter(_credible, self._conclude(self._now, True))) if self._now else []

    def _moment(self, snapshot: Snapshot, frame: int, time: float) -> Moment:
        if snapshot.disturbed or not snapshot.usable:
            self._began = time
            for thing in self.things:
                if snapshot.disturbed:
                    thing.track.unpin(time)
                thing.course, thing.unsupported_for = None, 0.0
                if thing.whereabouts:
                    thing.whereabouts.free, thing.whereabouts.exhausted_at = True, None
        if snapshot.stirring or any(t.driven and t.track.moved for t in self.things):
            self._busy_at = time
        dt = time - self._now.time if self._now else 0.0
        now = Moment(frame, time, dt, snapshot.space, self._config.gravity, self._began)
        now.busy, now.stowaways = time - self._busy_at < BUSY, self._stowaways
        if (gripper := snapshot.gripper) and gripper.closed:
            place = np.asarray(gripper.position, float)
            x, y, z = (place if snapshot.outward is None else snapshot.outward @ place).tolist()
            now.grip = (x, y, z), gripper.reach
        self._now = now
        return now

    def _watch_drift(self, now: Moment) -> None:
        if self._drift.update(self.things, now.time):
            message = "All things move as one: the camera moves unannounced, or they ride a belt."
            self._journal.doubt("camera_motion", message, now.frame, [])
            for thing in self.things:
                thing.touch(None, True, True, now.dt)

    def _track(self, snapshot: Snapshot, now: Moment) -> dict[int, Thing]:
        """Returns the thing that each instance shows."""
        space, before = snapshot.space, self.surfaces
        self.surfaces = follow_scenery(before, snapshot.sightings, space, self._ids)
        ended = [surface for surface in before if surface not in self.surfaces]
        for surface in ended:
            self._journal.retire(surface)
        newcomers = associate((thing.track for thing in self.things), snapshot, now.time)
        for thing in self.things:
            thing.now, thing.space = now.time, space
            thing.track.elusive = (
                thing.track.shown
                or thing.held
                or (thing.track.elusive and not thing.track.sighting)
            )
            if sighting := thing.track.sighting:
                thing.track.see(sighting, space, now.time, now.frame, now.gravity)
            else:
                thing.track.moved = False
        for sighting in newcomers:
            self.things.append(thing := self._newcomer(sighting, now))
            if ended and thing.size > 0.5 * sighting.silhouette.distance:
                # A screen that filled the view, and was taken for scenery.
                thing.habits.screen = thing.track.born_at_border = True
        owners = {}
        for thing in self.things:
            if sighting := thing.track.sighting:
                owners[sighting.index] = thing
                thing.flush &= sighting.flush
                thing.track.rigid = not thing.driven
                if not thing.track.tainted:
                    thing.habits.observe(thing.track, sighting, now.time, now.space.levels)
                    thing.track.path[-1].bound |= thing.driven and not thing.track.resting
        return owners

    def _newcomer(self, sighting: Sighting, now: Moment) -> Thing:
        track = Tracklet(next(self._ids), sighting, now.space, now.time, now.frame)
        thing, config = Thing(track, now.space), self._config
        thing.gravity, thing.flush = now.gravity, sighting.flush
        if sighting.label in config.environment + config.focus:
            thing.habits.declared = sighting.label in config.environment
        elif sighting.given:
            floor = any(track.box.top < h + 3 * track.sigma for h in now.space.levels)
            thing.habits.declared = sighting.given.driven or floor
        return thing

    def _needs_feeling(self, thing: Thing) -> bool:
        """Things that rest on the ground cost nothing once they have been felt at rest."""
        if thing.habits.self_evident:
            thing.held, thing.felt_at = False, -inf
            return False
        if not thing.track.resting:
            thing.felt_at = -inf
            return True
        secure = thing.supported and not thing.held and thing.overhang <= 0 and thing.habits.proven
        if secure and thing.now - thing.felt_at < (inf if thing.grounded else RECHECK):
            return False
        thing.felt_at = thing.now
        return True

    def _seek(
        self,
        thing: Thing,
        crowd: Crowd,
        owners: dict[int, Thing],
        now: Moment,
        incidents: list[Incident],
    ) -> None:
        """Keep the whereabouts of a thing that is not seen."""
        track, whereabouts = thing.track, thing.whereabouts
        if track.sighting or track.shown:
            if (track.shown or track.tainted) and not thing.driven:
                self._journal.mask_fault(thing, now.frame)
            if whereabouts:
                if whereabouts.exhausted_at and not thing.accused:
                    incidents.append(self._disappearance(thing, now.time))
                elif track.sighting and not track.resting:
                    gap = Gap(obstructed=whereabouts.obstructed, free=whereabouts.free)
                    self._course(thing).gaps[now.frame] = gap
                self._journal.event("found", thing, now.frame, now.time)
            thing.whereabouts, thing.inside, thing.visibility = None, None, "seen"
            thing.accused, thing.stand_in = False, None
            return
        if whereabouts is None:
            whereabouts = thing.whereabouts = Whereabouts(thing, now)
            self._journal.event("exit" if track.at_border else "lost", thing, now.frame, now.time)
        if not (whereabouts.unbounded and (thing.driven or now.time - track.seen_at > FORGET / 4)):
            whereabouts.update(thing, crowd, owners, now)
        away = whereabouts.outside or (whereabouts.unbounded and track.at_border)
        thing.visibility = (
            "missing" if whereabouts.exhausted_at else "out_of_view" if away else "hidden"
        )

    def _watch_look(self, thing: Thing, now: Moment) -> None:
        """Split a tracklet whose look has changed."""
        track = thing.track
        sighting, gallery = track.sighting, track.gallery
        if not sighting or track.tainted or thing.driven or not sighting.silhouette.whole:
            return
        if track.last.ragged and (
            thing.held
            or track.survey.hidden > 0.08 * track.survey.total
            or track.last.covered > 0.06
        ):
            return
        calm = (track.resting or track.jolted) and is_calm(thing)
        if not gallery.watch(sighting, now.space, self._likeness, now.time, now.frame, calm):
            return
        reshaped = gallery.verdict and gallery.verdict.difference.what != "colour"
        intact = track.resting and track.survey.empty < 0.07 * track.survey.total
        if (
            reshaped
            and intact
            and not sighting.given
            and now.space.vacant(sighting.points).mean() < 0.1
        ):
            gallery.views, gallery.doubts = gallery.doubts, []  # only its mask has changed
        elif thing.habits.linked:  # what is joined to an arm and changes shape is part of the arm
            thing.habits.jointed = True
        else:
            new = self._newcomer(sighting, now)
            new.track.gallery.views, gallery.doubts = gallery.doubts, []
            new.split_from = thing
            new.habits.inherit(thing.habits)
            new.habits.observe(new.track, sighting, now.time, now.space.levels)
            track.sighting, track.displaced, track.key = None, True, None
            track.colour = gallery.colour or track.colour
            while thing.states and thing.states[-1].frame >= gallery.doubted_frame:
                new.states.appendleft(thing.states.pop())
            thing.whereabouts, thing.visibility = Whereabouts(thing, now), "hidden"
            thing.course, thing.settled = None, True
            self.things.append(new)

    def _course(self, thing: Thing) -> Course:
        thing.course = thing.course or Course()
        return thing.course

    def _conclude(self, now: Moment, ending: bool) -> Iterator[Incident]:
        for thing in [thing for thing in self.things if not thing.track.sighting]:
            self._discard_if_false(thing, now)
        ready = [
            thing
            for thing in self.things
            if not thing.settled and (ending or thing.split_from or identity.is_ready(thing, now))
        ]
        if ready:
            for finding in identity.identify(ready, self.things, self._likeness, now):
                yield from self._settle(finding, now)
        for thing in list(self.things):
            if thing.settled and not thing.driven:
                yield from self._follow(thing, now, ending)
            if thing.whereabouts:
                yield from self._give_up(thing, now, ending)
        yield from self._solidity.review(self.things, inf if ending else now.time)

    def _follow(self, thing: Thing, now: Moment, ending: bool) -> Iterator[Incident]:
        track, course = thing.track, self._course(thing)
        if track.gallery.doubts and track.sighting and now.time - track.gallery.doubted_at < 0.5:
            return
        if len(track.path) > 1 and course.pending(track):
            over = ending or track.resting or not (track.sighting or track.shown)
            for incident in course.follow(thing, self.things, now, over):
                yield incident
                if isinstance(incident, Passage):
                    yield from self._solidity.crossings(incident, self.things, now)
        if track.resting and track.sighting:
            course.stood_steady, course.stood_on_top = thing.steady, not thing.grounded

    def _discard_if_false(self, thing: Thing, now: Moment) -> None:
        """A brief mask under which nothing changed, or that was a piece of something else."""
        track, survey = thing.track, thing.track.survey
        lasted = track.seen_at - track.born > FLICKER and (
            thing.habits.travelled or not thing.flush
        )
        if lasted or track.key is not None:
            return
        unchanged = survey.occupied > 2 * survey.empty + 0.3 * survey.total
        waited = now.time - track.seen_at > FLICKER or not track.shown
        if not (thing.flush or (unchanged and waited)):
            return
        message = "A mask came and went while depth showed no change."
        self._journal.doubt("false_mask", message, now.frame, [])
        self._remove(thing)

    def _settle(self, finding: identity.Finding, now: Moment) -> Iterator[Incident]:
        new, old, origin, track = finding.new, finding.old, finding.origin, finding.new.track
        new.settled, new.reachable, split, new.split_from = True, {}, new.split_from, None
        if old is None:
            unannounced = track.born > now.began and not (origin.by_edge or new.driven)
            self._stowaways |= (
                unannounced and new.habits.travelled and not (new.held or new.habits.linked)
            )
            for lost, verdict in finding.unlike:
                lost.stand_in = lost.stand_in or _change(lost, new, verdict)
            self._journal.event("enter", new, track.born_frame, track.born)
            brought = any(touch.powered for touch in new.touches) or new.held or new.brought
            if origin.chance < 1 and not (new.driven or brought or split):
                chance = max(origin.chance, 0.05 * origin.launched)
                yield Arrival(
                    new, track.born_frame, track.born, track.born_frame - 1, track.born - now.dt,
                    chance, track.shown_at - track.born + now.dt, origin.in_the_open,
                )  # fmt: skip
            elif unannounced:
                message = f"{new} was not seen before, but may have been out of sight."
                self._journal.doubt("unknown_object", message, track.born_frame, [new.id])
            return
        assert old.whereabouts
        if finding.changed and finding.vote:
            change, gallery = _change(old, new, finding.vote), old.track.gallery
            if split:
                change.frame, change.time = gallery.doubted_frame, gallery.doubted_at
                change.since, change.since_time = change.frame - 1, change.time - now.dt
                change.hidden = False
            yield change
            self._journal.retire(old)
            self._remove(old)
            return
        if finding.rivals:
            message = f"{new} may be any of {len(finding.rivals) + 1} lost things that look alike."
            self._journal.doubt("ambiguous_match", message, track.born_frame, [old.id])
        for rival in finding.rivals:
            if rival.whereabouts and finding.near:
                rival.whereabouts.free = True
        whereabouts = old.whereabouts
        away = origin.by_edge or whereabouts.outside or (whereabouts.unbounded and not finding.near)
        free = away or bool(finding.rivals and finding.routed) or old.track.seen_at < now.began
        new.course = self._course(old)
        new.course.gaps[track.born_frame] = Gap(finding.routed, whereabouts.obstructed, free)
        votes = finding.vote[1:] if finding.vote else (0, 0)
        merge = Merge(frame=track.born_frame, absorbed=new.id, votes=votes[0], pairs=votes[1])
        self._journal.merge(old, new)
        if away and not old.resting:  # it may be another thing, so it is free to differ
            old.track.gallery.views.clear()
        track.continue_from(old.track)
        track.merges.append(merge)
        new.habits.inherit(old.habits)
        touches = [t for t in (*old.touches, *new.touches) if t.other not in (old, new)]
        new.touches.clear()
        new.touches.extend(touches)
        self._journal.event("found", new, merge.frame, now.time)
        self._remove(old)

    def _give_up(self, thing: Thing, now: Moment, ending: bool) -> Iterator[Incident]:
        whereabouts = thing.whereabouts
        assert whereabouts
        if whereabouts.exhausted_at and thing.settled and not thing.accused:
            waited = now.time - whereabouts.exhausted_at[1]
            pending = any(not other.settled for other in self.things)
            if ending or waited > GRACE * (3 if pending else 1):
                thing.accused = True
                tiny = thing.size < LEAST_GRAINS * thing.track.last.grain
                if not (tiny or self._absorbed(thing, now)):
                    yield thing.stand_in or self._disappearance(thing, now.time + now.dt)
        lost_for = now.time - thing.track.shown_at
        aimless = whereabouts.exhausted_at or (
            whereabouts.unbounded and not thing.resting and not thing.inside
        )
        crowded = len(self.things) > MOST_LOST and thing is next(
            t for t in self.things if t.whereabouts
        )
        if (aimless and lost_for > FORGET and (thing.accused or whereabouts.unbounded)) or crowded:
            self._journal.retire(thing)
            self._remove(thing)

    def _absorbed(self, thing: Thing, now: Moment) -> bool:
        """Whether another track stands in its place and has taken over its mask."""
        place = thing.track.position
        for other in self.things:
            old_friend = other.track.born <= thing.track.seen_at and other.seen and other.resting
            alike = old_friend and tint_difference(other.colour, thing.colour) < 0.5
            if alike and other.track.box.outside(place) == 0:
                message = f"{thing} and {other} seem to have been one thing."
                self._journal.doubt("ambiguous_match", message, now.frame, [thing.id, other.id])
                return True
        return False

    def _disappearance(self, thing: Thing, time: float) -> Incident:
        whereabouts, track = thing.whereabouts, thing.track
        assert whereabouts and whereabouts.exhausted_at
        frame, since = whereabouts.exhausted_at
        return Disappearance(
            thing, frame, since, whereabouts.lost_frame - 1, whereabouts.lost_at, time - since,
            whereabouts.cover, frame == whereabouts.lost_frame and track.last.whole,
        )  # fmt: skip

    def _remove(self, thing: Thing) -> None:
        """Also cut the links to it, so that things long gone do not keep each other in memory."""
        self.things.remove(thing)
        thing.touches.clear()
        thing.stand_in = None
        thing.reachable, thing.touching = {}, []
        thing.held_by = thing.supported_by = thing.inside = None
        heir = next((other for other in self.things if other.id == thing.id), None)
        for other in self.things:
            if other.inside is thing:
                other.inside = None if heir is other else heir
            other.reachable.pop(thing, None)


def _credible(incident: Incident) -> bool:
    """What may be a piece of an arm is accused of nothing."""
    accused = incident.before if isinstance(incident, Change) else incident.thing
    return accused.habits.proven


def _change(old: Thing, new: Thing, verdict: Vote) -> Change:
    amount, what = verdict.difference
    shows, last = (new.track.born_frame, new.track.born), (old.track.seen_frame, old.track.seen_at)
    return Change(new, *shows, *last, old, what, amount, True)

"""One thing followed from frame to frame: its place, motion and completed shape."""

from __future__ import annotations

from collections.abc import Hashable
from math import cos, hypot, sin, sqrt

from ..boxes import Box
from ..compiled import Array
from ..report import Merge, Vector
from ..snapshot import BOTTOM, LEFT, RIGHT, TOP, Sighting, Silhouette, Space, Survey
from ..vectors import ZERO, add, dot, length, level, sub
from .gallery import Gallery
from .kalman import Motion
from .path import Sample, fit_line, locate

REST = 0.14  # seconds without measurable motion after which a thing is at rest
REMEMBERED = 1.6  # seconds of path
GLIMPSE = 0.25  # the share of its outline that borders cover when much of a thing is hidden
NO_SURVEY = Survey(0, 0, 0, 0, 1, -1, 0, -1, 0, 0, 0)


class Tracklet:
    """While a thing stays put its surface is pinned in space, and each frame only confirms it."""

    def __init__(self, id: int, sighting: Sighting, space: Space, time: float, frame: int) -> None:
        seen = sighting.silhouette
        self.id = id
        self.key: Hashable | None = sighting.key
        self.label = sighting.label
        self.first = seen
        self.born, self.born_frame, self.born_at_border = time, frame, sighting.at_border
        self.seen_at, self.seen_frame = time, frame  # by its mask
        self.shown_at = time  # by its mask or by depth alone
        self.sighting: Sighting | None = sighting  # in this frame
        self.tainted = False  # that mask is only part of it, or takes in something else too
        self.mended = False  # that mask was put together from pieces
        self.tainted_since = time
        self.shown = False  # it has no mask of its own, but depth shows it
        self.elusive = False  # its mask may well be missing, so it is sought for a while
        self.vacated: Array | None = None  # its surface where it last rested
        self.stood: tuple[Array, Vector] | None = None  # surface and place, when last sure of both
        self.survey = NO_SURVEY  # of its surface, where it was expected in this frame
        self.last = seen  # of the last untainted sighting
        self.at_border = sighting.at_border
        self.colour = sighting.colour
        self.form: Silhouette | None = seen if seen.whole else None
        self.size = max(seen.width, seen.height)
        self.position, self.sigma = locate(seen, None, None)
        self.velocity: Vector = ZERO
        self.box: Box = space.box(sighting)
        self.path = [Sample(time, frame, self.position, self.sigma, seen)]
        self.gallery = Gallery()
        self.merges: list[Merge] = []
        self.resting = False
        self.moved = False  # in this frame
        self.jolted = False  # its outline differs abruptly from the frame before
        self.displaced = False  # it may have been moved while unseen, so its pin proves nothing
        self.outline: Array | None = None  # the points of the last whole view, about its middle
        self.rigid = True  # so that a partial view does not tell its shape
        self.glimpsed = seen.covered > GLIMPSE  # it has only ever shown a part of itself
        self.grew_at = time  # when last more of it showed than ever before
        self.most = seen.area  # the area that it showed then
        self._fullest = 0.0
        self._bared_at = time  # when a part that rested last showed more of itself
        self._motion: Motion | None = None
        self._pin(sighting, time)

    def expected(self, time: float) -> Vector:
        return add(self.position, self.velocity, time - self.seen_at)

    @property
    def margin(self) -> float:
        """By which its surface may be off and still be found in place."""
        return (0.04 if self.resting else 0.15) * self.size + self.last.grain

    @property
    def astir(self) -> bool:
        """Whether it has just left a place of rest by more than its measurements wander."""
        start = self.path[0]
        apart = length(sub(self.position, start.position))
        return bool(start.rested) and not self.resting and apart > 2 * (start.sigma + self.sigma)

    def pace(self) -> Vector:
        """Its velocity when it was last clearly seen, which partial views can only blur."""
        clear = [sample for sample in self.path if sample.silhouette.whole][-5:]
        return (
            fit_line(clear[::-1]).velocity if len(clear) > 2 and not self.resting else self.velocity
        )

    def holds(self, survey: Survey) -> bool:
        """Whether a survey finds the surface there, so far as it is in view."""
        share = 0.35 if not self.resting else 0.2 if self.last.ragged else 0.06
        return survey.occupied >= 3 and survey.empty <= 1 + share * (survey.empty + survey.occupied)

    @property
    def undisturbed(self) -> bool:
        """Whether next to none of its surface was seen to be gone in this frame."""
        return self.survey.empty <= 1 + 0.1 * self.survey.total

    def breach(self, space: Space) -> float:
        """The share of its surface that is seen to be gone, though it has stayed in place."""
        survey = self.survey
        # Its pin is renewed when its look changes, so ask of the surface that it had before.
        if self.stood and length(level(sub(self.position, self.stood[1]))) < 0.5 * self.size:
            survey = space.survey(self.stood[0], ZERO, 0.04 * self.size + self.last.grain)
        return survey.empty / survey.total

    def contains(self, sighting: Sighting) -> bool:
        """Whether a sighting lies within its box, as any side of it would."""
        seen, box = sighting.silhouette, self.box
        slack = 0.1 * self.size + 2 * seen.grain + 2 * seen.noise
        if box.outside(seen.middle) > slack + 0.2 * self.size:
            return False
        points = sighting.points[:: len(sighting.points) // 12 + 1].tolist()
        return sum(box.outside(point) < slack for point in points) >= 0.7 * len(points)

    def see(self, sighting: Sighting, space: Space, time: float, frame: int, g: float) -> None:
        seen, previous = sighting.silhouette, self.seen_frame
        self.label = sighting.label or self.label
        self.at_border = sighting.at_border
        if previous < frame - 1:
            self.gallery.recheck()
        if self.tainted:
            self.shown_at, self.moved = time, False
            if self.resting:
                self.seen_at, self.seen_frame = time, frame
            return
        known = self.form or (self.pinned if self.resting else None)
        if known and seen.whole and seen.area < 0.75 * known.area:
            lost = 1 - seen.area / known.area
            telling = self.survey.occupied or self.resting or seen.noisy
            if telling and self.breach(space) < 0.3 * lost and not self._was_more(seen, space):
                seen.covered = lost  # the rest is not seen to be gone, so the mask lacks it
        self.moved = not self._stays(sighting, space)
        if self.resting and not self.moved:
            if self._shows_more(seen):
                self._bared_at = self._bared_at if seen.whole else time
                self._measure(sighting, space, time)
                self._pin(sighting, self.still_since)
        else:
            if self.resting:
                # While more and more of it shows, it may be creeping out.
                rested = max(self.seen_at - max(self.still_since, self._bared_at), 1e-3)
                start = Sample(self.seen_at, previous, self.position, self.sigma, self.last, rested)
                self.path, self.resting, self._motion = [start], False, None
                self.vacated = self.points
            self._move(sighting, space, time, frame, g)
            # The top of a bounce is still too, for as long as a fall takes to show.
            needed = max(REST, 2.5 * sqrt(2 * (seen.grain + seen.noise) / g))
            if self.moved:
                self._pin(sighting, time)
            elif time - self.still_since > needed:
                self.resting, self.velocity = True, ZERO
                self._pin(sighting, self.still_since)
        if seen.whole or self.form is None:
            self.colour = sighting.colour
        self.jolted = self.last.whole and abs(seen.area - self.last.area) > 0.12 * self.last.area
        self.jolted |= seen.noisy and len(self.path) == 2 and self.path[0].rested > 0
        self.glimpsed &= seen.covered > GLIMPSE
        if seen.area > 1.1 * self.most:
            self.most, self.grew_at = seen.area, time
        self.last, self.displaced = seen, False
        self.seen_at, self.seen_frame, self.shown_at = time, frame, time

    def unpin(self, time: float) -> None:
        """Forget its motion: earlier places are in a frame that no longer holds."""
        self.path, self.resting, self._motion = self.path[-1:], False, None
        self.path[0].rested, self.still_since = 0.0, time

    def continue_from(self, old: Tracklet) -> None:
        """Become the later part of an earlier tracklet."""
        if self.form is None and old.form is not None:
            self.form, self.size, self.outline = old.form, old.size, old.outline
            self._relocate()
            self.position, self.sigma = locate(self.last, self.form, None)
            self.pinned_at = self.position
            self.box = old.box.moved(sub(self.position, old.position))
            self.gallery.recheck()
        if old.resting:
            if self.resting and length(sub(self.position, old.position)) < 0.1 * self.size:
                self.still_since = old.still_since  # it has stood there all along
            self.vacated = old.points
            rested = max(old.seen_at - old.still_since, 1e-3)
            old.path = [
                Sample(old.seen_at, old.seen_frame, old.position, old.sigma, old.last, rested)
            ]
        self.path[0].after_gap = True
        self.path[:0] = [sample for sample in old.path if sample.time < self.path[0].time]
        self.gallery.views[:0] = old.gallery.views[:1] + old.gallery.views[1:][-1:]
        self.gallery.spins |= old.gallery.spins
        self.stood = self.stood or old.stood
        self.glimpsed &= old.glimpsed
        self.id, self.label = old.id, self.label or old.label
        self.born, self.born_frame = old.born, old.born_frame
        self.merges[:0] = old.merges[-50:]

    def _was_more(self, seen: Silhouette, space: Space) -> bool:
        """Whether its whole view was of something larger, such as the hand that has let it go."""
        if self.outline is None or not (
            seen.noisy and self.form and seen.area < 0.4 * self.form.area
        ):
            return False
        survey = space.survey(self.outline, self.position, 0.15 * self.size + seen.grain)
        return 2 * survey.empty > survey.total

    def _move(self, sighting: Sighting, space: Space, time: float, frame: int, g: float) -> None:
        before, seen = self.path[-1], sighting.silhouette
        self._measure(sighting, space, time)
        gap = frame - before.frame > 1 and time - before.time > REST
        self.path.append(Sample(time, frame, self.position, self.sigma, seen, after_gap=gap))
        young = time - self.born < 1.5 * REMEMBERED  # its first steps will tell where it came from
        while len(self.path) > 12 and self.path[0].time < time - REMEMBERED and not young:
            del self.path[0]
        if self._motion is None:
            speed = self.size / (time - before.time)
            self._motion = Motion(before.position, before.sigma, speed, before.time)
        # A bounce is a large acceleration: the filter must follow it rather than smooth it away.
        jolt = length(sub(self.position, add(before.position, self.velocity, time - before.time)))
        shake = 0.3 * g + 2 * max(jolt - 3 * self.sigma, 0.0) / (time - before.time) ** 2
        self.velocity = self._motion.update(self.position, self.sigma, shake, time)
        if not self.moved and len(self.path) < 4:
            self.velocity = ZERO

    def _measure(self, sighting: Sighting, space: Space, time: float) -> None:
        seen, before, unformed = sighting.silhouette, self.position, self.form is None
        self.position, self.sigma = locate(seen, self.form, self.expected(time))
        if self.form and seen.whole:  # a sudden change of area is more often the mask's
            self.sigma += 0.3 * max(abs(sqrt(seen.area) - sqrt(self.form.area)) - seen.grain, 0.0)
        if self.gallery.spins and seen.whole and 0 < seen.area < 0.42 * seen.width * seen.height:
            # A lopsided thing turns about its heavy end, so its middle follows no arc.
            aside = sighting.points.mean(0) - seen.middle
            self.sigma += hypot(aside @ seen.right, aside @ seen.up)
        size = max(seen.width, seen.height)
        fuller = size > 1.3 * self.size or (unformed and seen.area >= 0.8 * self.last.area)
        if (seen.whole or fuller or not self.rigid) and not self.mended:
            self.box, self.size = _completed(space.box(sighting), self.box, seen), size
        else:
            self.box = self.box.moved(sub(self.position, before))
        if seen.whole and not self.mended:
            self.form = seen
            if unformed:
                self._relocate()

    def _relocate(self) -> None:
        """Measure the partial views again, now that the whole is known."""
        guess = None
        for sample in reversed(self.path):
            sample.position, sample.sigma = locate(sample.silhouette, self.form, guess)
            guess = sample.position
        self._motion = None

    def _pin(self, sighting: Sighting, since: float) -> None:
        self.points, self.pinned = sighting.points.copy(), sighting.silhouette
        self.pinned_at, self.still_since = self.position, since
        # A thing that dwindles as it goes is remembered as it was.
        if self.pinned.whole and (self.resting or self.pinned.area >= 0.75 * self._fullest):
            self.outline = self.points - self.position
            self._fullest = max(self.pinned.area, 0.0 if self.resting else 0.98 * self._fullest)

    def _stays(self, sighting: Sighting, space: Space) -> bool:
        old, new = self.pinned, sighting.silhouette
        same_side = dot(old.ahead, new.ahead) > 0.9995
        if self.resting and new.ragged:
            survey = self.survey
            there = self.undisturbed or (not same_side and survey.empty < 0.35 * survey.total)
            partial = not new.whole or survey.hidden > 0.3 * survey.total
            leaving = survey.outside > 0.7 * survey.total  # the picture, as the camera turns
            if there and partial and (leaving or self.contains(sighting)):
                return True
        if same_side or not self.resting:
            tolerance = 1.2 * new.grain + 0.5 * new.noise
            if self.resting and not (old.whole and new.whole):
                tolerance += 0.1 * self.size
            # Where masks are ragged, depth must bear them out.
            there = self.survey.empty < 3 or (self.undisturbed and not new.noisy)
            doubtful = self.resting and new.ragged and there
            if not doubtful and _edges_moved(old, new, tolerance):
                return False
        if self.resting:
            survey = self.survey
            shaken = new.ragged and not self.last.ragged  # the camera has begun to move
            there = self.holds(survey) or (shaken and survey.empty < 0.2 * survey.total)
            there &= sighting.index in (survey.owner, survey.second)
            if not there and new.area < 0.3 * old.area and not new.whole:  # too little to survey
                there = survey.empty <= 1 and self.box.outside(new.middle) < 0.2 * self.size
        else:
            survey = space.survey(self.points, ZERO, 0.04 * self.size + new.grain)
            there = survey.occupied >= 3 and survey.empty <= 1 + 0.12 * survey.occupied
        # A thing that comes nearer hides its own old surface.
        return there and not (new.whole and survey.hidden > survey.occupied)

    def _shows_more(self, seen: Silhouette) -> bool:
        """Whether to pin this view instead: it is fuller, or from a new side."""
        old = self.pinned
        turned = dot(old.ahead, seen.ahead) < 0.985
        if seen.whole:
            return turned or not old.whole or self.form is None
        return not old.whole and seen.area > (0.9 if turned else 1.15) * old.area


def _edges_moved(old: Silhouette, new: Silhouette, across: float) -> bool:
    """Whether the thing's own edges have shifted, rather than been covered or uncovered."""
    shift = sub(new.middle, old.middle)
    for axis, growth, low, high in (
        (old.right, new.width - old.width, LEFT, RIGHT),
        (old.up, new.height - old.height, BOTTOM, TOP),
    ):
        middle, cut = dot(shift, axis), (old.cut | new.cut) & (low | high)
        if not cut:
            if abs(middle) - abs(growth) / 2 > across:
                return True
        elif cut != low | high:
            outwards = growth / 2 + (middle if cut == low else -middle)
            other_cuts = (old.cut if outwards > 0 else new.cut) & ~cut
            # Being uncovered the other way would have changed its other length too.
            unchanged = min(abs(new.width - old.width), abs(new.height - old.height)) < across / 2
            if abs(outwards) > across and (not other_cuts or (unchanged and not new.noisy)):
                return True
    return False


def _completed(new: Box, old: Box, seen: Silhouette) -> Box:
    """A view that does not show how far back a thing goes takes that from one that did."""
    alike = all(
        abs(new.extent[i] - old.extent[i]) < 0.15 * old.extent[i] + seen.grain for i in (0, 2)
    )
    if not (new.guessed and not old.guessed and alike):
        return new
    new.center = add(
        new.center, (-sin(new.yaw), cos(new.yaw), 0.0), (old.extent[1] - new.extent[1]) / 2
    )
    new.extent, new.guessed = (new.extent[0], old.extent[1], new.extent[2]), False
    return new

"""How a thing has turned. It is worked out only when a rule asks."""

from __future__ import annotations

import numpy as np

from ..compiled import Array
from ..snapshot import Space
from ..tracking.rigid import refine
from ..tracking.tracklet import Tracklet


class Attitude:
    def __init__(self) -> None:
        self._turn: Array | None = None  # in the world, since the first clear view
        self._frame = -1

    def upright(self, track: Tracklet, space: Space | None) -> float:
        """The cosine of the angle between the vertical and what was at first its vertical."""
        sighting, views = track.sighting, track.gallery.views
        if space and sighting and views and self._frame != track.seen_frame and not track.tainted:
            self._frame, first = track.seen_frame, views[0]
            if sighting.given and first.given:
                now, then = (np.eye(3) if d.rotation is None else np.asarray(d.rotation, float)
                             for d in (sighting.given, first.given))  # fmt: skip
                self._turn = now @ then.T
            elif first.relief and sighting.silhouette.covered < 0.5:
                view = space.view(sighting)
                if view and view.relief:
                    a, b = first.relief, view.relief
                    turn = b.axes @ (np.eye(3) if self._turn is None else self._turn) @ a.axes.T
                    refine(a, b, first.size, turn, 0.003)
                    self._turn = b.axes.T @ turn @ a.axes
        return 1.0 if self._turn is None else float(self._turn[2, 2])

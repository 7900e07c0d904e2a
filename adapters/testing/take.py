"""A simulated scene, given out at either speed, and its truth."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from plausibility.inputs import Detection, Frame, Observation

from .engine import Engine
from .rays import Renderer
from .scene import FLOOR, Scene
from .sensor import inflict
from .shapes import Array
from .tricks import Trick


@dataclass(frozen=True)
class Moment:
    """The truth at one frame, before the scene's `scale`."""

    time: float
    engine: Engine
    poses: Array  # MuJoCo's
    places: Array  # by the engine's body ids
    rotations: Array
    energy: float  # as a height; only its changes mean anything
    overlap: float  # the deepest contact


@dataclass(frozen=True)
class Take:
    """What `simulate` returns. All that it gives out is in metres and seconds after `scale`."""

    scene: Scene
    moments: list[Moment]
    played: list[tuple[float, Trick]]  # when each trick happened, before `scale`

    @property
    def times(self) -> Array:
        return np.array([moment.time * self.scene.scale**0.5 for moment in self.moments])

    @property
    def first_time(self) -> float:
        """Of the first frame that the sensor does not drop."""
        return next((frame.time for frame in self.frames()), 0.0)

    @property
    def names(self) -> list[str]:
        """By true label: the sky, the floor, then each body with its rod or cord."""
        return ["sky", FLOOR, *(piece.name for _, piece in self.moments[0].engine.pieces)]

    def path(self, name: str) -> Array:
        """A body's centre (a pole's tip) in each frame; NaN while a trick has it absent."""
        places = np.array([moment.places[moment.engine.ids[name]] for moment in self.moments])
        places[[name in moment.engine.absent for moment in self.moments]] = np.nan
        return np.asarray(places * self.scene.scale)

    def pixels(self) -> dict[str, Array]:
        """By name, how many pixels truly show it in each frame."""
        size = len(self.names)
        counts = [np.bincount(drawn.labels.ravel(), minlength=size) for _, drawn in self._draw()]
        return dict(zip(self.names, np.transpose(counts), strict=True))

    def pictures(self) -> Iterator[Array]:
        """Each frame's colours, whatever the sensor does."""
        return (drawn.rgb.copy() for _, drawn in self._draw())

    def observations(self) -> Iterator[Observation]:
        """The speed `tracks`: the true box of every thing, hidden or not."""
        for moment in self.moments:
            yield self.observe(moment)

    def observe(self, moment: Moment) -> Observation:
        engine, scale, detections = moment.engine, self.scene.scale, []
        for name, piece in engine.pieces:
            if name in engine.absent:
                continue
            body, index, own = engine.bodies[name], engine.ids[name], piece.name == name
            at, rotation = moment.places[index], moment.rotations[index]
            driven = body.driven or not own
            mass = piece.box.at if driven else engine.model.body_ipos[index]
            detection = Detection(
                id=piece.name,
                center=(at + rotation @ piece.box.at) * scale,
                extent=piece.box.half * 2 * scale,
                rotation=rotation @ piece.box.rotation,
                center_of_mass=(at + rotation @ mass) * scale,
                label=body.label if own else None,
                colour=body.colour if own else None,
                shape=piece.shape,
                hollow=piece.hollow,
                driven=driven,
            )
            detections.append(detection)
        return Observation(time=moment.time * scale**0.5, detections=detections, complete=True)

    def frames(self) -> Iterator[Frame]:
        """The speed `pixels`: what the scene's camera and sensor give."""
        scene, sensor, view, names = self.scene, self.scene.sensor, self.scene.camera, self.names
        for index, (moment, drawn) in enumerate(self._draw()):
            random = np.random.default_rng([sensor.seed, index])
            faults = sensor.faults_at(moment.time, random)
            if any(fault.do == "drop" for fault in faults):
                continue
            depth, mask = (
                sensor.spoil_depth(drawn.depth, view.distance, random),
                drawn.labels.copy(),
            )
            for spare, fault in enumerate(faults, len(names)):
                inflict(fault, [names.index(name) for name in fault.body], spare, depth, mask)
            bodies = [moment.engine.bodies[name] for name, _ in moment.engine.pieces]
            masked = [False, sensor.floor_mask, *(body.masked for body in bodies)]
            masked += [True] * len(faults)
            labels = ((random.permutation(len(masked)) + 1) * masked).astype(np.uint16)
            classes = {
                int(labels[names.index(name)]): body.label
                for name, body in moment.engine.bodies.items()
                if body.label and body.masked
            }
            pose = sensor.spoil_pose(view.pose(moment.time), view.distance, random)
            pose[:3, 3] *= scene.scale
            yield Frame(
                depth=depth * np.float32(scene.scale),
                mask=sensor.spoil_mask(labels[mask]) if sensor.masks else None,
                rgb=drawn.rgb.copy() if sensor.rgb else None,
                camera=drawn.lens,
                time=moment.time * scene.scale**0.5,
                pose=pose if view.posed else None,
                names=classes if classes and sensor.masks else None,
            )

    def _draw(self) -> Iterator[tuple[Moment, Renderer]]:
        renderer = Renderer(self.scene.camera)
        for moment in self.moments:
            renderer.draw(moment, self.scene.camera.pose(moment.time))
            yield moment, renderer

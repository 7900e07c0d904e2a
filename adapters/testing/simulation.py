"""Plays a scene in MuJoCo: the scripts, the grips and the tricks."""

from __future__ import annotations

import heapq
import math
from collections.abc import Callable
from functools import partial
from itertools import count

import mujoco
import numpy as np

from plausibility.errors import InputError

from .actors import Actor, place
from .bodies import Move
from .engine import Engine
from .scene import Scene
from .script import plan
from .shapes import Array
from .take import Moment, Take
from .tricks import Trick

STEPS = 4  # of MuJoCo in a tick, the grain of scripts and frames
IMPACT = 8  # ticks within which an impact is over
SETTLED = 120  # ticks of stillness after which there is nothing to compute
MAX_TICKS = 2_500_000
LASTING = ("vanish", "hover", "pass_through", "pause", "gravity")


def simulate(scene: Scene) -> Take:
    """Run the physics once. The take gives observations, frames and the truth."""
    return _Simulation(scene).run()


class _Simulation:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.actors = scene, place(scene)
        sizes = [max(a.pieces[0].box.half) * 2 for a in self.actors.values() if not a.body.driven]
        # Small things move in short times. 1/600 s suits 15 cm, and divides the usual periods.
        self.tick = 2.0 ** round(math.log(min(sizes, default=0.15) / 0.15, 4)) / 600
        if scene.seconds / self.tick > MAX_TICKS:
            limit = MAX_TICKS * self.tick
            raise InputError(f"seconds: with bodies this small, the limit is {limit:.0f}")
        self.now = 0
        self.stale = False  # whether the actors have changed since the engine was built
        self.agenda: list[tuple[int, int, Callable[[], None]]] = []
        self.order = count()
        self.paths: dict[str, tuple[int, Array, Array]] = {}
        self.waiting: list[Trick] = []  # for a touch
        self.played: list[tuple[float, Trick]] = []
        self.engine = self._build()
        self._place_poles()
        for actor in self.actors.values():
            for move in actor.body.moves:
                self._at(move.during[0], partial(self._move, actor, move))
                if move.grip:
                    self._at(move.during[1], partial(self._grip, actor, move.grip))
        for trick in scene.trick:
            if trick.do == "appear":
                self._impose(self.actors[trick.body], trick)
            self._at(
                trick.time, partial(self.waiting.append if trick.touching else self._play, trick)
            )
        self.engine = self._build()

    def run(self) -> Take:
        moments, still = [], 0
        for frame in self._frame_ticks():
            while True:
                self._drive()
                if self.agenda and self.agenda[0][0] <= self.now:
                    self._act()
                    still = 0
                if self.now == 0:
                    self._check_start()
                if self.now >= frame:
                    break
                if still < SETTLED or self.paths:
                    mujoco.mj_step(self.engine.model, self.engine.data, STEPS)
                    resting = self.now % 10 or np.abs(self.engine.speeds).max(initial=0) < 1e-4
                    still = still + 1 if resting and not self.paths else 0
                self.now += 1
                if self.waiting:
                    self._watch_touches()
            moments.append(self._moment())
            for name, joint in self.engine.joints.items():
                if self.actors[name].body.driven and name not in self.paths:
                    self.engine.speeds[joint] = 0  # or hours of bearing a load would shift it
        if self.waiting:
            trick = self.waiting[0]
            raise InputError(
                f"trick: {trick.body} never touches {trick.touching}, so no {trick.do}"
            )
        return Take(self.scene, moments, self.played)

    def _frame_ticks(self) -> list[int]:
        scene = self.scene
        period = 1 / (scene.fps * scene.scale**0.5)
        frames = np.arange(max(round(scene.seconds / period), 1), dtype=float)
        random = np.random.default_rng(scene.sensor.seed)
        frames[1:] += random.uniform(-1, 1, len(frames) - 1) * scene.sensor.jitter
        return sorted({round(frame * period / self.tick) for frame in frames})

    def _build(self) -> Engine:
        return Engine(self.actors, self.tick / STEPS)

    def _at(self, time: float, action: Callable[[], None]) -> None:
        heapq.heappush(self.agenda, (round(time / self.tick), next(self.order), action))

    def _place_poles(self) -> None:
        for actor in self.actors.values():
            body, side = actor.body, np.array(actor.body.side)
            if body.shape != "pole" or len(body.at or ()) == 3:
                continue
            goals = (body.holds, *(move.grip or move.reach for move in body.moves))
            goal = next(filter(None, goals), None)
            if goal is None or body.at:
                raise InputError(f"bodies.{actor.name}.at: give [x, y, z] for the pole's tip")
            away = 0 if body.holds else self.scene.camera.distance / 4
            actor.at = self.engine.surface_point(self.actors[goal], side) + side * away

    def _check_start(self) -> None:
        for first, second, depth in self.engine.contacts():
            halves = [
                self.actors[n].pieces[0].box.half for n in (first, second) if n in self.actors
            ]
            if depth > 0.1 * min(map(np.median, halves)):
                raise InputError(
                    f"bodies: {first} and {second} overlap by {depth:.3g} m at the start. "
                    "Move one; `at` is a body's centre"
                )

    def _drive(self) -> None:
        for name, (start, poses, speeds) in list(self.paths.items()):
            joint, index = self.engine.joints[name], self.now - start
            self.engine.poses[joint], self.engine.speeds[joint] = poses[index], speeds[index]
            if index == len(poses) - 1:
                del self.paths[name]

    def _act(self) -> None:
        self._check_sound()
        self.engine.read(self.actors)
        self.stale = False
        while self.agenda and self.agenda[0][0] <= self.now:
            heapq.heappop(self.agenda)[2]()
        if self.stale:
            self.engine = self._build()
        self._drive()

    def _move(self, actor: Actor, move: Move) -> None:
        shift = np.array(move.by or (0, 0, 0), float)
        if move.to:
            shift = move.to - actor.at
        elif goal := move.grip or move.reach:
            side = actor.rotation @ actor.pieces[0].box.rotation[:, 2]
            shift = self.engine.surface_point(self.actors[goal], side) - actor.at
        if move.release:
            self._grip(actor, None)
        ticks = max(round(move.during[1] / self.tick) - self.now, 1)
        if ticks > MAX_TICKS:
            raise InputError(f"bodies.{actor.name}.moves: {list(move.during)} is too long")
        self.paths[actor.name] = (self.now, *plan(actor, move, shift, ticks, self.tick))

    def _grip(self, actor: Actor, name: str | None) -> None:
        if name and not self.engine.touch(actor.name, name, actor.body.extent[0] / 4):
            if any(trick.body == name for _, trick in self.played):
                return  # a trick took it away, and the hand closes on nothing
            raise InputError(
                f"bodies.{actor.name}.moves: it misses {name}, which has moved by "
                f"{self.now * self.tick:.2f} s. Grip only what is at rest"
            )
        actor.holds, self.stale = name, True

    def _watch_touches(self) -> None:
        touching = [{first, second} for first, second, _ in self.engine.contacts()]
        for trick in [t for t in self.waiting if {t.body, t.touching} in touching]:
            self.waiting.remove(trick)
            self._at((self.now + IMPACT) * self.tick, partial(self._play, trick))

    def _impose(self, actor: Actor, trick: Trick) -> None:
        held = any(other.holds == actor.name for other in self.actors.values())
        actor.parked = not held and float(np.linalg.norm(actor.velocity)) < self.tick
        actor.tricks.append(trick)

    def _play(self, trick: Trick) -> None:
        actor, time = self.actors[trick.body], self.now * self.tick
        self.played.append((time, trick))
        self.stale = True
        if trick.seconds:
            self._at(time + trick.seconds, partial(self._undo, actor, trick))
        if trick.do in LASTING:
            self._impose(actor, trick)
        match trick.do:
            case "appear":
                actor.tricks.remove(trick)
            case "swap":
                actor.tricks.append(trick)
                actor.become(actor.body.changed(**trick.into or {}))
            case "teleport" if trick.to:
                actor.at = np.array([*trick.to, actor.at[2]][:3])
            case "teleport":
                actor.at = actor.at + trick.by
            case "push":
                actor.velocity = actor.velocity + trick.velocity
                if abs(actor.velocity[2]) < 0.05 * np.linalg.norm(actor.velocity):
                    actor.roll()
            case "stop" | "hover" | "boost":
                factor = trick.factor or 0.0
                actor.velocity, actor.spin = actor.velocity * factor, actor.spin * factor

    def _undo(self, actor: Actor, trick: Trick) -> None:
        actor.tricks.remove(trick)
        self.stale = True
        if trick.do == "swap":
            actor.become(place(self.scene)[actor.name].body)

    def _check_sound(self) -> None:
        if self.engine.data.warning.number.any():
            raise InputError(
                f"bodies: MuJoCo lost its footing by {self.now * self.tick:.2f} s. "
                "Look for a body that is crushed, or far too fast"
            )

    def _moment(self) -> Moment:
        self._check_sound()
        engine, data = self.engine, self.engine.data
        mujoco.mj_kinematics(engine.model, data)
        return Moment(
            time=self.now * self.tick,
            engine=engine,
            poses=data.qpos.copy(),
            places=data.xpos.copy(),
            rotations=data.xmat.reshape(-1, 3, 3).copy(),
            energy=engine.energy(),
            overlap=-float(data.contact.dist.min(initial=0)),
        )

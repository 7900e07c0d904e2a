"""The actors as a MuJoCo model. It is built anew whenever a trick or a grip changes them."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

import mujoco
import numpy as np

from plausibility.errors import InputError

from .actors import Actor
from .scene import FLOOR
from .shapes import Array, Solid

GRAVITY = 9.81
STIFFNESS = 0.3  # radians of a contact's spring in one step: as stiff as stays accurate
UNSEEN = 3  # the geom group that rays pass through
SEEN_GROUPS = np.array([1, 1, 1, 0, 0, 0], np.uint8)
_AIMED_AT = np.array([0, 0, 0, 0, 0, 1], np.uint8)
_FREE, _FIXED, _SCRIPTED = 1, 2, 4  # collision bits
CORD = 8  # a bit that nothing collides with; with none at all, MuJoCo 3 loses rays on a cord
_FLOOR_COLOUR, _STICK_COLOUR = (170, 170, 160), (70, 70, 80)


class Engine:
    """Body 1 is the floor, and the actors follow in order. So do the pieces, from label 2."""

    def __init__(self, actors: dict[str, Actor], step: float) -> None:
        self.step = step
        self.ids = {name: index + 1 for index, name in enumerate((FLOOR, *actors))}
        self.bodies = {name: actor.body for name, actor in actors.items()}
        self.absent = {name for name, actor in actors.items() if actor.absent}
        self.pieces = [(name, piece) for name, actor in actors.items() for piece in actor.pieces]
        self._labels: list[int] = []
        self._colours: list[tuple[int, ...]] = []
        try:
            self.model = mujoco.MjModel.from_xml_string(tostring(self._describe(actors), "unicode"))
        except ValueError as error:
            raise InputError(f"bodies: MuJoCo cannot build them: {error}") from None
        self.data = mujoco.MjData(self.model)
        # By geom, with a last row for rays that hit nothing.
        self.labels = np.array([*self._labels, 0], np.uint16)
        self.colours = np.array([*self._colours, (190, 215, 240)], np.float32)
        moving = [name for name, actor in actors.items() if not actor.pinned]
        self.joints = {name: index for index, name in enumerate(moving)}
        self.poses = self.data.qpos.reshape(-1, 7)
        self.speeds = self.data.qvel.reshape(-1, 6)
        self._start(actors)

    def _describe(self, actors: dict[str, Actor]) -> Element:
        root = Element("mujoco")
        option = _add(root, "option", timestep=self.step, cone="elliptic", impratio=10)
        _add(option, "flag", multiccd="enable")
        assets, world = _add(root, "asset"), _add(root, "worldbody")
        contact, equality = _add(root, "contact"), _add(root, "equality")
        floor = _add(world, "body", name=1)
        surface = {**self._surface(0, 0, 0), "contype": _FIXED, "conaffinity": 0}
        _add(floor, "geom", type="plane", size=(0, 0, 1), **surface)
        self._labels.append(1)
        self._colours.append(_FLOOR_COLOUR)
        tight = {"solref": (2 * self.step, 1), "solimp": (0.999, 0.9999, 0.001)}
        for name, actor in actors.items():
            self._add_actor(world, assets, actor)
            own = self.ids[name]
            ignored = {actor.holds} if actor.holds else set()
            for trick in actor.tricks:
                if trick.do == "pass_through":
                    ignored |= set(trick.through or actors) - {name}
            for other in sorted(ignored):
                _add(contact, "exclude", body1=own, body2=self.ids[other])
            if actor.holds and not actors[actor.holds].pinned:
                _add(equality, "weld", body1=self.ids[actor.holds], body2=own, **tight)
            if actor.body.hangs and not actor.pinned:
                knot = (actor.body.hangs - actor.at) @ actor.rotation
                _add(equality, "connect", body1=own, anchor=knot, **tight)
        return root

    def _add_actor(self, world: Element, assets: Element, actor: Actor) -> None:
        body = actor.body
        weightless = body.driven or actor.under("hover")
        node = _add(world, "body", name=self.ids[actor.name], gravcomp=int(weightless))
        node.attrib |= _texts(pos=actor.at, quat=quaternion(actor.rotation))
        if not actor.pinned:
            _add(node, "freejoint")
        if body.driven:
            # So heavy that nothing deflects it. Unlike a mocap body it has a velocity, which
            # friction needs in order to carry things along.
            mass = 1e7 * (2400 * self.step) ** 6
            _add(node, "inertial", pos=(0, 0, 0), mass=mass, diaginertia=(mass,) * 3)
            bits = (0 if actor.absent else _SCRIPTED if body.moves else _FIXED, 0)
        else:
            bits = (0, _FIXED) if actor.absent else (_FREE, _FREE | _FIXED | _SCRIPTED)
        friction = body.friction
        if friction is None:
            friction = 0 if body.driven and not body.bounce else 0.5
        # A torque of 1.4 r times the drag slows a rolling solid ball by the drag.
        surface = self._surface(friction, 0.7 * body.drag * body.extent[0], body.bounce)
        for piece in actor.pieces:
            label = self._labels[-1] + 1
            own = piece is actor.pieces[0]
            for solid in piece.solids:
                geom = _add(node, "geom", **surface, **_geometry(solid, assets))
                geom.attrib |= _texts(
                    density=body.density if own else 0,
                    group=UNSEEN if actor.absent else 0,
                    contype=CORD if piece.shape == "cord" else bits[0],
                    conaffinity=0 if piece.shape == "cord" else bits[1],
                )
                self._labels.append(label)
                self._colours.append((own and (solid.colour or body.colour)) or _STICK_COLOUR)

    def _surface(self, friction: float, rolling: float, bounce: float) -> dict[str, Any]:
        decay = -math.log(max(bounce, 1e-9))
        damping = decay / math.hypot(math.pi, decay)  # of a spring that keeps `bounce` of its speed
        return {
            "condim": 6 if rolling else 3,
            "friction": (friction, rolling, rolling),
            "solref": (self.step / STIFFNESS / damping, damping),
            "solimp": (0.98, 0.98, 0.001),
            "priority": round(100 * bounce),  # the bouncier of two surfaces decides
        }

    def _start(self, actors: dict[str, Actor]) -> None:
        masses = []
        for name, joint in self.joints.items():
            actor = actors[name]
            self.speeds[joint] = (*actor.velocity, *(actor.spin @ actor.rotation))
            if not actor.body.driven:
                masses.append(self.model.body_mass[self.ids[name]])
            if actor.under("hover"):  # as if in treacle: it stays level, and moves only if pushed
                rate = 0.05 / self.step * masses[-1]
                self.model.dof_damping.reshape(-1, 6)[joint] = (rate,) * 3 + (rate * 100,) * 3
            elif factors := [t.factor or 0 for t in actor.tricks if t.do == "gravity"]:
                lift = (1 - math.prod(factors)) * masses[-1] * GRAVITY
                self.data.xfrc_applied[self.ids[name], 2] = lift
        self.model.stat.meaninertia = min(masses, default=1.0)  # scales the solver's tolerance
        self._weight = float(sum(masses) or 1) * GRAVITY
        mujoco.mj_forward(self.model, self.data)

    def read(self, actors: dict[str, Actor]) -> None:
        """Bring the actors up to date."""
        mujoco.mj_kinematics(self.model, self.data)
        for name, joint in self.joints.items():
            actor = actors[name]
            actor.at = self.poses[joint, :3].copy()
            actor.rotation = self.data.xmat[self.ids[name]].reshape(3, 3).copy()
            actor.velocity = self.speeds[joint, :3].copy()
            actor.spin = actor.rotation @ self.speeds[joint, 3:]

    def energy(self) -> float:
        """Of all bodies, as the height to which it would lift the free ones."""
        mujoco.mj_energyPos(self.model, self.data)
        mujoco.mj_energyVel(self.model, self.data)
        return float(self.data.energy.sum()) / self._weight

    def contacts(self) -> Iterable[tuple[str, str, float]]:
        """The pairs that touch, and how deeply."""
        names, contact = list(self.ids), self.data.contact
        pairs = self.model.geom_bodyid[contact.geom].tolist()
        for (first, second), gap in zip(pairs, contact.dist.tolist(), strict=True):
            yield names[first - 1], names[second - 1], -gap

    def touch(self, first: str, second: str, margin: float) -> bool:
        """Whether two bodies are within `margin` of each other."""
        ones, others = (
            np.flatnonzero(self.model.geom_bodyid == self.ids[n]) for n in (first, second)
        )
        return any(
            mujoco.mj_geomDistance(self.model, self.data, one, other, 2 * margin, None) < margin
            for one in ones
            for other in others
        )

    def surface_point(self, actor: Actor, side: Array) -> Array:
        """Where a pole that comes from `side` meets the actor."""
        aim = actor.at
        if actor.body.shape in ("cup", "bin") and side @ actor.rotation[:, 2] > 0.9:
            aim = aim + actor.rotation[:, 0] * actor.body.extent[0] * 0.47  # the rim
        geoms = np.flatnonzero(self.model.geom_bodyid == self.ids[actor.name])
        groups, away = self.model.geom_group.copy(), 2 * actor.reach(side) + 1e-3
        self.model.geom_group[geoms[: len(actor.pieces[0].solids)]] = 5
        for target in (aim, self.data.geom_xpos[geoms[0]]):  # the middle may be empty
            start, hit = target + side * away, np.zeros(1, np.int32)
            distance = mujoco.mj_ray(self.model, self.data, start, -side, _AIMED_AT, True, -1, hit)
            if distance >= 0:
                break
        self.model.geom_group[:] = groups
        return np.asarray(start - side * distance)


def quaternion(rotation: Array) -> Array:
    """As MuJoCo orders it: w, x, y, z."""
    result = np.empty(4)
    mujoco.mju_mat2Quat(result, np.ascontiguousarray(rotation).ravel())
    return result


def _geometry(solid: Solid, assets: Element) -> dict[str, Any]:
    placed = {"type": solid.kind, "pos": solid.at, "quat": quaternion(solid.rotation)}
    if solid.vertices is not None:
        name = f"mesh{len(assets)}"
        _add(assets, "mesh", name=name, vertex=solid.vertices.ravel())
        return {**placed, "mesh": name}
    if solid.kind == "ellipsoid" and np.ptp(solid.half) == 0:
        return {**placed, "type": "sphere", "size": solid.half[0]}
    return {**placed, "size": solid.half[1:] if solid.kind == "cylinder" else solid.half}


def _texts(**values: Any) -> dict[str, str]:
    return {key: " ".join(map(str, np.ravel(value).tolist())) for key, value in values.items()}


def _add(parent: Element, tag: str, **values: Any) -> Element:
    return SubElement(parent, tag, _texts(**values))

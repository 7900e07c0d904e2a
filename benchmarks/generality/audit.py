"""Checks scenes against their simulated truth, without the reasoner."""

import mujoco
import numpy as np

from plausibility.adapters.testing import Scene, Take, simulate
from plausibility.adapters.testing.engine import CORD

LEAST_PIXELS = 100  # that a tricked body must cover at its largest
LEAST_FRAMES = 3  # in which a trick must make a visible difference
MOST_GAIN = 0.02  # of energy, as a height
MOST_OVERLAP = 0.012  # before `scale`, where bodies are about 0.16 across


def dishonesty(take: Take) -> list[str]:
    """The ways in which the simulator itself broke with physics."""
    faults = []
    if (overlap := max(moment.overlap for moment in take.moments)) > MOST_OVERLAP:
        faults.append(f"honest bodies overlap by {overlap:.3f}")
    if crossing := _crossing(take):
        faults.append(crossing)
    if not any(body.moves for body in take.scene.cast.values()):
        # A frame in the middle of an impact misses the energy that the contact has stored.
        energy = np.array([m.energy for m in take.moments if m.overlap < MOST_OVERLAP / 40])
        gain = (energy - np.minimum.accumulate(energy)).max(initial=0)
        if gain > MOST_GAIN:
            faults.append(f"honest bodies gain energy enough to rise by {gain:.3f}")
    return faults


def unfairness(scene: Scene) -> list[str]:
    """What a machine can tell. Whether the event is evidently impossible takes an eye."""
    honest = simulate(scene.honest())
    faults = dishonesty(honest)
    if not scene.trick:
        return faults
    take = simulate(scene)
    pixels = take.pixels()
    for name in {trick.body for trick in scene.trick}:
        if pixels[name].max() < LEAST_PIXELS:
            faults.append(f"{name} covers only {pixels[name].max()} pixels")
    if (frames := _frames_that_differ(take, honest)) < LEAST_FRAMES:
        faults.append(f"only {frames} frames differ from the twin's")
    return faults


def _crossing(take: Take) -> str | None:
    """Driven bodies and cords pass through each other unhindered, so look for that apart."""
    for moment in take.moments[::2]:
        engine = moment.engine
        model, data = engine.model, engine.data
        data.qpos[:] = moment.poses
        mujoco.mj_kinematics(model, data)
        owner, passive, cord = (
            model.geom_bodyid,
            model.geom_conaffinity == 0,
            model.geom_contype == CORD,
        )
        unhindered = (passive & passive[:, None]) | cord | cord[:, None]
        moving = model.body_dofnum[owner] > 0
        pairs = unhindered & (owner < owner[:, None]) & (moving | moving[:, None])
        for first, second in np.argwhere(pairs):
            if mujoco.mj_geomDistance(model, data, first, second, 0.001, None) < -MOST_OVERLAP:
                names = [take.names[engine.labels[geom]] for geom in (first, second)]
                return f"{names[0]} passes through {names[1]} at {moment.time:.2f} s"
    return None


def _frames_that_differ(take: Take, twin: Take) -> int:
    pairs = zip(take.pictures(), twin.pictures(), strict=False)
    return sum(int(np.any(one != other, axis=2).sum() >= LEAST_PIXELS) for one, other in pairs)

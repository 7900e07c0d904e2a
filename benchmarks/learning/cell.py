"""A sorting cell, staged with the fixture kit: its normal cycles and its anomalies.

A pole picks a part from the front left, carries it over to a tray and sets it down. Small red
boxes go to the near tray and large blue cans to the far one. Sizes, colours, places, timing, light
and the camera vary a little from one cycle to the next.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from plausibility import Frame, Observation
from plausibility.adapters.learn import Grammar
from plausibility.adapters.testing import Scene, simulate

ANOMALIES = {  # by the detector that each is meant for
    "novelty": ("oversized", "flat", "lifted_high"),
    "trajectory": ("detour", "backwards"),
    "activity": ("dropped", "set_down_twice", "untouched"),
    "grammar": ("never_set_down", "slow_carry"),
    "incongruence": ("large_red", "purple"),
    "drift": ("bumped", "dimmed", "noisy"),
}
GRAMMAR = Grammar(
    activities={"pick and place": {"steps": "pick up, set down", "seconds": (1.0, 2.4)}},
    steps={"pick up": "contact(pole) & start", "set down": "contact(tray) & stop"},
    tolerance=0,
)
RED, BLUE = np.array([200, 45, 40]), np.array([40, 70, 200])


def scene(story: str, draw: int) -> Scene:
    random = np.random.default_rng([zlib.crc32(story.encode()), draw])
    vary = random.uniform
    small = bool(random.random() < 0.5)
    size, colour = (0.11, RED) if small else (0.18, BLUE)
    shape = "box" if small else "cylinder"
    if story == "large_red":  # each of its features is usual, but not the two together
        size, colour = (0.18, RED) if random.random() < 0.5 else (0.11, BLUE)
    elif story == "purple":
        size, colour = 0.145, (RED + BLUE) / 2
    size *= vary(0.94, 1.06)
    extent = np.full(3, size)
    if story == "oversized":
        extent[:] = vary(0.26, 0.32)
    elif story == "flat":
        extent *= (1.3, 1.3, 0.4)
    colour = (colour + random.normal(0, 6, 3)).clip(0, 255).astype(int)

    start = np.array([-0.55 + vary(-0.06, 0.06), -0.1 + vary(-0.06, 0.06)])
    tray = np.array([0.5, -0.2 if small else 0.35])
    goal = tray + vary(-0.04, 0.04, 2)
    lift = vary(0.5, 0.6) if story == "lifted_high" else vary(0.2, 0.27)
    across, down = goal - start, lift - 0.06
    height = extent[2] / 2
    at = [*start, height]
    if story == "backwards":
        at, across, lift, down = [*goal, height + 0.06], -across, down, lift

    legs = [(0.4, [0, 0, lift]), (0.8, [*across, 0]), (0.4, [0, 0, -down])]
    if story == "detour":
        aside = np.array([0, random.choice([-1, 1]) * vary(0.3, 0.4)])
        legs[1:2] = [(0.45, [*(across / 2 + aside), 0]), (0.45, [*(across / 2 - aside), 0])]
    elif story == "slow_carry":
        legs[1] = (vary(2.3, 2.8), legs[1][1])
    elif story in ("dropped", "never_set_down"):
        legs = legs[:2]
    elif story == "set_down_twice":
        legs += [(0.5, None), (0.3, [0, 0, 0.12]), (0.3, [0, 0, -0.12])]

    time = vary(0.7, 0.9)
    moves = [{"during": [time - 0.6, time], "grip": "part"}]
    for seconds, shift in legs:
        seconds *= vary(0.9, 1.1)
        if shift:
            moves.append({"during": [time + 0.02, time + seconds], "by": shift})
        time += seconds
    if story == "never_set_down":
        moves.append({"during": [time + 0.02, time + 0.6], "by": [0, 0, 1.2]})
    else:
        moves.append({"during": [time + 0.2, time + 0.7], "release": True, "by": [0, 0, 0.4]})
    if story == "untouched":
        moves = [{"during": [0.2, 0.8], "reach": "near"}]

    eye, look = (
        np.array([0, -2, 1.1]) + vary(-0.005, 0.005, 3),
        vary(-0.005, 0.005, 3) + (0, 0, 0.25),
    )
    if story == "bumped":
        look[2] += random.choice([-1, 1]) * vary(0.1, 0.2)
    stand = {"size": [0.4, 0.4, 0.06], "fixed": True, "label": "tray", "colour": "grey"}
    return Scene(
        fps=12,
        seconds=time + vary(1.0, 1.3),
        camera={"at": eye, "look": look, "posed": False},
        backdrop=1.5,
        sensor={
            "noise": vary(0.004, 0.006) if story == "noisy" else vary(0.0008, 0.0012),
            "seed": draw,
        },
        bodies={
            "near": stand | {"at": [0.5, -0.2]},
            "far": stand | {"at": [0.5, 0.35]},
            "part": {"shape": shape, "size": extent, "colour": colour, "at": at},
            "hand": {"shape": "pole", "label": "pole", "moves": moves},
        },
    )


def frames(story: str, draw: int, speed: str) -> Iterator[Frame | Observation]:
    take = simulate(scene(story, draw))
    if speed == "tracks":
        return take.observations()
    random = np.random.default_rng([1, draw])
    light = random.uniform(0.55, 0.7) if story == "dimmed" else random.uniform(0.94, 1.0)
    shades = (np.arange(256) * light).astype(np.uint8)
    return (replace(frame, rgb=shades[frame.rgb]) for frame in take.frames())

"""Random worlds with no trick in them. Any violation is a false alarm."""

import math
from random import Random
from typing import Any

from plausibility import InputError
from plausibility.adapters.testing import Scene, simulate

from .audit import dishonesty

Keys = dict[str, Any]


def world(seed: int) -> Scene:
    """The same for the same seed. A draw that MuJoCo cannot play truly is drawn again."""
    random = Random(seed)
    while True:
        scene = _draw(random, seed)
        try:
            if not dishonesty(simulate(scene)):
                return scene
        except InputError:
            continue


def _draw(random: Random, seed: int) -> Scene:
    between = random.uniform
    bodies: dict[str, Keys] = {}
    side = random.choice((-1, 1))
    for index in range(random.randint(0, 2)):
        bodies[f"furniture {index}"] = _furniture(random, side * (-1) ** index)
    bases = [name for name, body in bodies.items() if body["shape"] != "tunnel"]
    for index in range(random.randint(1, 5)):
        bodies[f"thing {index}"] = _thing(random, bases)
    if random.random() < 0.5:
        bodies["screen"] = _screen(random)
    things = [name for name in bodies if name.startswith("thing")]
    resting = [name for name in things if not bodies[name].keys() & {"velocity", "hangs"}]
    pushes = []
    if resting and random.random() < 0.3:
        bodies["hand"] = _hand(random, resting.pop())
    if resting and random.random() < 0.3:
        velocity = (random.choice((-1, 1)) * between(0.3, 1), 0, 0)  # its rod must leave the image
        pushes.append({"body": resting.pop(), "time": between(0.7, 1.8), "velocity": velocity})
    scale = math.exp(between(math.log(0.15), math.log(8)))
    keys: Keys = {
        "why": f"Random world {seed} has no trick.",
        "bodies": bodies,
        "pushes": pushes,
        "scale": scale,
        "fps": round(between(12, 40) / scale**0.5),
        "camera": _camera(random),
        "backdrop": random.choice((None, between(1.2, 2))),
        "sensor": {"noise": random.choice((0, 0, 0.001)), "floor_mask": random.random() < 0.5},
    }
    return Scene(**keys)


def _furniture(random: Random, side: int) -> Keys:
    between = random.uniform
    return {
        "shape": random.choice(("box", "ramp", "table", "tunnel")),
        "size": (between(0.4, 0.9), between(0.35, 0.5), between(0.15, 0.4)),
        "at": (side * between(0.52, 0.8), between(0.1, 0.6)),
        "turn": (0, 0, random.choice((0, 180, between(0, 360)))),
        "fixed": True,
    }


def _thing(random: Random, bases: list[str]) -> Keys:
    between = random.uniform
    shape = random.choice(("sphere", "sphere", "box", "box", "cylinder", "cone", "cup"))
    width = between(0.13, 0.26)
    x, y = between(-0.9, 0.9), between(-0.3, 0.6)
    body: Keys = {
        "shape": shape,
        "size": width if shape == "sphere" else (width, width * between(0.7, 1.5)),
        "at": (x, y),
        "turn": (0, 0, between(0, 360)),
        "friction": between(0.1, 0.8),
        "bounce": random.choice((0, between(0.2, 0.8 if shape == "sphere" else 0.4))),
        "drag": between(0, 0.04) if shape == "sphere" else 0,
    }
    inwards = (-math.copysign(between(0.4, 1.6), x), between(-0.3, 0.3))
    match random.choice(("rest", "rest", "slide", "slide", "throw", "throw", "perch", "hang")):
        case "slide":
            body |= {"at": (1.5 * x, y), "velocity": (*inwards, 0)}
        case "throw":
            spin = [between(-200, 200) for _ in range(3)]
            body |= {"at": (x, y, between(0.3, 1.2)), "velocity": (*inwards, between(-1, 2))}
            body |= {"spin": spin}
        case "perch" if bases:
            body |= {"at": None, "on": random.choice(bases)}
        case "hang":
            body |= {"at": (x, y, between(0.35, 0.6)), "hangs": (x + between(-0.5, 0.5), y, 3)}
    return body


def _screen(random: Random) -> Keys:
    between = random.uniform
    start = between(0.3, 1.8)
    moves: tuple[object, ...] = (
        [],
        {"during": (start, start + 0.8), "by": (0, 0, 0.7)},
        {"during": (start, start + 1.1), "by": (between(-0.8, 0.8), 0, 0)},
        {"during": (start, start + 0.8), "turn": 90, "hinge": "bottom"},
    )
    size, at = (between(0.3, 0.8), between(0.3, 0.55)), (between(-0.5, 0.5), -0.5)
    return {"shape": "screen", "size": size, "at": at, "moves": random.choice(moves)}


def _hand(random: Random, target: str) -> Keys:
    between = random.uniform
    moves = [
        {"during": (0.3, 0.9), "grip": target},
        {"during": (0.9, 1.4), "by": (0, 0, between(0.2, 0.45))},
        {"during": (1.4, 2), "by": (between(-0.5, 0.5), between(-0.1, 0.2), 0)},
        {"during": (2.1, 2.8), "release": True, "by": (0, 0, 0.6)},
    ]
    return {"shape": "pole", "moves": moves}


def _camera(random: Random) -> Keys:
    fov = random.uniform(30, 80)
    distance = 1.2 / math.tan(math.radians(fov) / 2) + 0.3
    bearing, height = random.uniform(-0.6, 0.6), random.uniform(0.1, 0.7)

    def at(bearing: float) -> tuple[float, float, float]:
        level = distance * math.cos(height)
        return (
            level * math.sin(bearing),
            -level * math.cos(bearing),
            0.25 + distance * math.sin(height),
        )

    camera = {
        "at": at(bearing),
        "fov": fov,
        "size": random.choice(((320, 240), (400, 300), (480, 270))),
    }
    if random.random() < 0.2:
        return camera | {
            "moves": {"during": (0.2, 2.8), "at": at(bearing + random.uniform(-0.6, 0.6))}
        }
    return camera | {"posed": random.random() < 0.5}

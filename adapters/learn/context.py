"""The conditions under which a stream is filmed, measured on a few pixels of a few frames."""

from __future__ import annotations

from math import inf

import numpy as np

from plausibility.inputs import Frame, Observation

from .data import Array, Data

EVERY = 0.4  # seconds between two looks
LOOKS = 3  # that make one context; their median passes over a flash or a passing arm
CELLS = 4  # along each side of the image
SAMPLES = 7  # along each side of a cell

Aspects = dict[str, Array]


class Context(Data):
    frame: int  # where it began
    time: float
    aspects: Aspects  # those that the stream has


class ContextMeter:
    def __init__(self) -> None:
        self.frames = 0
        self.time = 0.0  # of the last frame, since the first
        self.latest: Context | None = None  # from the last look alone
        self._first, self._looked_at = 0.0, -inf
        self._looks: list[Context] = []
        self._given = False

    def see(self, frame: Frame | Observation) -> Context | None:
        """Take a frame that the reasoner has accepted. Now and then that completes a context."""
        if not self.frames:
            self._first = float(frame.time)
        self.frames, self.time = self.frames + 1, float(frame.time) - self._first
        if self.time - self._looked_at < EVERY or not isinstance(frame, Frame):
            return None
        self._looked_at = self.time
        self.latest = Context.model_construct(
            frame=self.frames - 1, time=self.time, aspects=_measure(frame)
        )
        self._looks.append(self.latest)
        return self._sum_up() if len(self._looks) == LOOKS else None

    def finish(self) -> Context | None:
        """That of a stream which was too short to complete one."""
        return self._sum_up() if self._looks and not self._given else None

    def _sum_up(self) -> Context:
        first, looks = self._looks[0], [look.aspects for look in self._looks]
        self._looks, self._given = [], True
        names = [name for name in first.aspects if all(name in look for look in looks)]
        aspects = {name: _middle(np.array([look[name] for look in looks]).T) for name in names}
        return Context(
            frame=first.frame, time=first.time, aspects={k: v.round(4) for k, v in aspects.items()}
        )


def _measure(frame: Frame) -> Aspects:
    image = np.asarray(frame.depth)
    height, width = image.shape[:2]
    steps = (np.arange(CELLS * SAMPLES) + 0.5) / (CELLS * SAMPLES)
    rows, columns = (steps * height).astype(int)[:, None], (steps * width).astype(int)
    beside = np.clip(columns + np.array([-2, 0, 2])[:, None, None], 0, width - 1)
    with np.errstate(all="ignore"):
        depths = image[rows, beside].reshape(3, len(steps), -1) * float(frame.depth_scale or 1)
        left, depth, right = depths = depths.astype(float)
        # Inverse depth is straight across a plane, so what bends it is noise.
        bends = np.abs(depth / left + depth / right - 2)[((depths > 0) & (depths < inf)).all(0)]
    read = depth > 0
    ranges = np.log(np.where(read, depth, 1e3).clip(1e-3, 1e3))
    aspects = {"view": _middle(_by_cell(ranges)), "holes": np.array([1 - read.mean()])}
    if (bends := bends[np.isfinite(bends)]).size:
        aspects["noise"] = np.log(_middle(bends[None]) + 5e-4)
    if frame.rgb is not None:
        sampled = np.atleast_3d(np.asarray(frame.rgb)[rows, columns])[..., :3]  # grey or RGBA too
        colours = np.log(sampled + np.full(3, 4.0))
        shade = colours.mean(-1)
        cells = _middle(_by_cell(shade))
        aspects["brightness"] = _middle(cells[None])
        aspects["picture"] = cells - aspects["brightness"]
        aspects["tint"] = _middle((colours[..., ::2] - shade[..., None]).reshape(-1, 2).T)
    aspects["posed"] = np.array([float(frame.pose is not None)])
    if frame.pose is not None:
        pose = np.asarray(frame.pose, float)
        aspects["place"], aspects["heading"] = pose[:3, 3].copy(), pose[:3, 1:3].flatten()
    return aspects


def _by_cell(samples: Array) -> Array:
    return samples.reshape(CELLS, SAMPLES, CELLS, SAMPLES).swapaxes(1, 2).reshape(CELLS**2, -1)


def _middle(rows: Array) -> Array:
    """Each row's median, at a fraction of the cost of NumPy's."""
    return np.sort(rows)[:, rows.shape[1] // 2]

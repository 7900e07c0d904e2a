"""Saves frames as a plain folder, without loss, so that a replay gives the same findings."""

from __future__ import annotations

import atexit
import json
import secrets
import shutil
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import asdict
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from plausibility.compiled import Array
from plausibility.errors import InputError
from plausibility.inputs import Frame

from .camera_file import FORMAT
from .files import write_atomically
from .lift import validation

BACKLOG = 30  # frames that may wait to be written before `add` waits too


class Recorder:
    """Writes on a thread of its own. The folder appears when it is closed, also after an error."""

    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder).resolve()
        self._draft = self.folder.with_name(f".partial-{secrets.token_hex(6)}")
        with self._writing():
            if self.folder.exists() and (self.folder.is_file() or any(self.folder.iterdir())):
                raise InputError(f"{folder} is there already. Name a new folder.")
            self._draft.mkdir(parents=True)
        self._writer = ThreadPoolExecutor(1)
        self._pending: deque[Future[None]] = deque()
        self._first: Frame | None = None
        self._time, self._closed = -np.inf, False
        self._written: list[dict[str, Any]] = []  # what camera.json lists for each frame
        self._failure: InputError | None = None
        atexit.register(self.close)

    def __enter__(self) -> Recorder:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def add(self, frame: Frame) -> None:
        """Copies the frame, so its arrays may be reused at once."""
        if self._failure:
            raise self._failure
        if self._closed:
            raise InputError(f"{self.folder} has been closed. Start another Recorder.")
        first = self._first or frame
        images, row = _images(frame, first.depth_scale), _row(frame)
        if (frame.camera, frame.mask is None) != (first.camera, first.mask is None):
            raise InputError("a plain folder has one camera, and masks in all frames or none.")
        if not row["times"] > self._time:
            raise InputError(f"time is {frame.time} after {self._time}; it must increase.")
        self._first, self._time = self._first or deepcopy(frame), row["times"]
        self._pending.append(self._writer.submit(self._write, images, row))
        if len(self._pending) > BACKLOG:
            self._pending.popleft().result()

    def close(self) -> None:
        """Keeps every frame that was written whole."""
        if self._closed:
            return
        self._closed = True
        atexit.unregister(self.close)
        self._writer.shutdown()
        for future in self._pending:
            future.result()
        try:
            if self._first and self._written:
                self._publish(self._first)
        except InputError as error:
            raise InputError(f"{error} The frames are kept in {self._draft}.") from None
        shutil.rmtree(self._draft, ignore_errors=True)
        if self._failure:
            raise self._failure

    def _write(self, images: dict[str, Array], row: dict[str, Any]) -> None:
        if self._failure:
            return
        stem = f"{len(self._written):06}"
        try:
            with self._writing():
                for kind, image in images.items():
                    _save(self._draft / kind / stem, image)
        except InputError as error:
            self._failure = error
            for file in self._draft.glob(f"*/{stem}.*"):
                file.unlink()
        else:
            self._written.append(row | {"coloured": "rgb" in images})

    def _publish(self, first: Frame) -> None:
        values = {"format": FORMAT, **asdict(first.camera)}
        if first.depth_scale:
            values["depth_scale"] = float(first.depth_scale)
        for key in ("times", "poses", "names", "grippers"):
            if any(row[key] is not None for row in self._written):
                values[key] = [row[key] for row in self._written]
        with self._writing():
            if len({row["coloured"] for row in self._written}) > 1:  # the layout has all or none
                (self._draft / "rgb").rename(self._draft / "rgb-incomplete")
            write_atomically(self._draft / "camera.json", json.dumps(values))
            if self.folder.exists():
                self.folder.rmdir()
            self._draft.rename(self.folder)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = error.strerror or error
            raise InputError(f"{self.folder}: cannot write it: {cause}.") from None


class BlackBox:
    """Keeps copies of the last `seconds` of frames in memory, up to `megabytes`."""

    def __init__(self, seconds: float = 10.0, megabytes: float = 1000.0) -> None:
        if not (seconds > 0 and megabytes > 0):
            raise InputError(f"seconds and megabytes are {seconds} and {megabytes}; give above 0.")
        self._seconds, self._limit = seconds, megabytes * 1e6
        self._frames: deque[Frame] = deque()
        self._bytes = 0

    @property
    def frames(self) -> list[Frame]:
        return list(self._frames)

    def add(self, frame: Frame) -> None:
        """A frame whose time has gone back, or whose camera has changed, starts it afresh."""
        frames = self._frames
        if frames and (frame.time <= frames[-1].time or frame.camera != frames[-1].camera):
            self.clear()
        frames.append(deepcopy(frame))
        self._bytes += _size(frame)
        while len(frames) > 1 and (
            frame.time - frames[0].time > self._seconds or self._bytes > self._limit
        ):
            self._bytes -= _size(frames.popleft())

    def clear(self) -> None:
        self._frames.clear()
        self._bytes = 0

    def save(self, folder: str | Path) -> Path:
        if not self._frames:
            raise InputError("no frame has been added, so there is nothing to save.")
        return record(self.frames, folder)


def record(frames: Iterable[Frame], folder: str | Path) -> Path:
    """Save a whole stream, such as a recording in another layout."""
    with Recorder(folder) as recorder:
        for frame in frames:
            recorder.add(frame)
    return recorder.folder


def _images(frame: Frame, scale: float | None) -> dict[str, Array]:
    """Copies, with depth in units of `scale`."""
    metres, depth = validation.checked_depth(frame), np.asarray(frame.depth)
    if frame.depth_scale != scale:
        depth = metres / np.float32(scale or 1)
    elif depth.dtype != np.uint16 or depth.max() == 65535:  # in a PNG that code would mean sky
        depth = depth.astype(np.float32)
    images = {"depth": depth.reshape(metres.shape)}
    if frame.mask is not None:
        mask = validation.checked_mask(frame.mask, metres)
        short = mask.ndim == 2 and mask.dtype != np.uint8 and 0 <= mask.min() <= mask.max() < 65536
        images["mask"] = mask.astype(np.uint16) if short else mask
    if (rgb := validation.checked_rgb(frame.rgb, metres)) is not None:
        images["rgb"] = rgb[..., :3]
    return {kind: image.copy() for kind, image in images.items()}


def _row(frame: Frame) -> dict[str, Any]:
    gripper = frame.gripper and {
        "position": validation.numbers("gripper position", frame.gripper.position, (3,)).tolist(),
        "closed": bool(frame.gripper.closed),
        "reach": float(frame.gripper.reach),
    }
    return {
        "times": float(validation.numbers("time", frame.time, ())),
        "poses": None if frame.pose is None else validation.checked_pose(frame.pose).tolist(),
        "names": {int(k): str(name) for k, name in frame.names.items()} if frame.names else None,
        "grippers": gripper,
    }


def _save(stem: Path, image: Array) -> None:
    stem.parent.mkdir(exist_ok=True)
    if image.dtype in (np.uint8, np.uint16) and image.shape[2:] != (4,):
        pixels = cv2.cvtColor(image, cv2.COLOR_RGB2BGR) if image.ndim == 3 else image
        stem.with_suffix(".png").write_bytes(cv2.imencode(".png", pixels)[1].tobytes())
    else:
        np.save(stem, image)


def _size(frame: Frame) -> int:
    return sum(np.asarray(image).nbytes for image in (frame.depth, frame.mask, frame.rgb))

"""The overlay as an MP4 or a GIF."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from fractions import Fraction
from functools import reduce
from pathlib import Path
from tempfile import TemporaryFile

import av
import cv2
import numpy as np
from PIL import Image

from plausibility.errors import InputError
from plausibility.inputs import Frame
from plausibility.report import Report

from ..files import atomic_path
from . import marks, painting
from .annotation import Annotator
from .excerpts import choose_frames
from .findings import Finding, carded, current, findings_of, views_of
from .logbook import Logbook
from .pictures import Pixels, pictures, resized
from .story import Story

SUFFIXES = (".mp4", ".gif")
MOST_GIF_FRAMES = 400
PAUSE = 2.0  # seconds for which a GIF stops at a finding
_MOST_NOISE = 15  # of 255
_TICKS = 90_000  # a second
_LEAST_DELAY, _SKIP_DELAY = 0.02, 0.1  # browsers slow down a GIF that is faster

Shot = tuple[int, float, Pixels]  # index, seconds, picture with caption


def write_video(
    path: str | Path,
    report: Report,
    frames: Iterable[Frame],
    *,
    logbook: Logbook | None = None,
    width: int | None = None,
) -> None:
    """An H.264 `.mp4` of every frame at its own time, or a `.gif` that pauses at findings."""
    suffix = Path(path).suffix.lower()
    if suffix not in SUFFIXES:
        raise InputError(f"{path}: a video's name must end in .mp4 or .gif.")
    if width is not None and not (isinstance(width, int) and 64 <= width <= 4096):
        raise InputError(f"width is {width!r}; give a whole 64 to 4096 pixels.")
    story = Story.of(report, logbook)
    findings = findings_of(report, story)
    with atomic_path(path) as draft:
        if suffix == ".mp4":
            _write_mp4(draft, _shots(report, story, findings, frames, None, width, 1920), story)
        else:
            views = [(found, views_of(found, story)) for found in carded(findings)]
            wanted = choose_frames(story, views, MOST_GIF_FRAMES)
            shots = _shots(report, story, findings, frames, wanted, width, 640)
            _write_gif(draft, shots, {view.best for _, view in views})


def _shots(
    report: Report,
    story: Story,
    findings: list[Finding],
    frames: Iterable[Frame],
    wanted: Set[int] | None,
    width: int | None,
    widest: int,
) -> Iterator[Shot]:
    annotator, size, began = Annotator(story, findings, report.up), None, 0.0
    for index, picture in pictures(story, frames, wanted):
        if size is None:
            camera, began = picture.frame.camera, picture.frame.time
            # Small frames are enlarged so that words fit. H.264 needs even sides.
            across = width or min(max(camera.width, 640), widest)
            down = min(across * camera.height / camera.width, 4096)
            size = across // 2 * 2, max(round(down / 2) * 2, 2)
        pixels, time = resized(picture.pixels, *size), float(picture.frame.time - began)
        painting.paint(pixels, annotator.camera(index, picture))
        clock = f"frame {index}   {time:.2f} s"
        strip = painting.caption(size[0], clock, *_words(report, findings, index))
        yield index, time, np.concatenate([pixels, strip])


def _words(report: Report, findings: list[Finding], index: int) -> tuple[str, str, str]:
    """A heading, its colour and a sentence. The last violation stays up until there is another."""
    past = (f for f in findings if f.impossible and f.frame <= index)
    latest = max(past, key=lambda f: f.frame, default=None)
    if found := next(iter(current(findings, index)), latest):
        if found.impossible:
            return f"Implausible: {found.name}", marks.ALARM, found.explanation
        return found.title, marks.ODD, found.explanation
    legend = "A dashed outline is where a hidden thing is believed to be."
    return "Plausible so far" if report.conclusive else "Inconclusive", marks.PLAIN, legend


def _write_mp4(path: Path, shots: Iterable[Shot], story: Story) -> None:
    rate = Fraction(min(max(story.rate, 0.01), 1000)).limit_denominator(1001)
    tick, stamp = Fraction(1, _TICKS), -1
    with av.open(str(path), "w", "mp4", options={"movflags": "faststart"}) as container:
        stream = container.add_stream("libx264", rate, options={"preset": "veryfast", "crf": "21"})
        stream.pix_fmt, stream.codec_context.time_base = "yuv420p", tick
        for _, time, pixels in shots:
            if stamp < 0:
                stream.height, stream.width = pixels.shape[:2]
            frame = av.VideoFrame.from_ndarray(pixels, format="rgb24")
            stamp = max(round(time * _TICKS), stamp + 1)
            frame.pts, frame.time_base = stamp, tick
            container.mux(stream.encode(frame))
        container.mux(stream.encode())


def _write_gif(path: Path, shots: Iterable[Shot], pauses: Set[int]) -> None:
    """One palette serves all frames, so that only what changes is stored."""
    moments: list[tuple[int, float]] = []
    samples, generator = [], np.random.default_rng(0)
    with TemporaryFile() as spool:
        for index, time, pixels in _steadied(shots):
            if not moments or index in pauses or time - moments[-1][1] >= 0.99 * _LEAST_DELAY:
                moments.append((index, time))
                spool.write(pixels.tobytes())
                flat = pixels.reshape(-1, 3)
                samples.append(
                    flat[generator.integers(len(flat), size=20_000 if index in pauses else 1000)]
                )
        sample = Image.fromarray(np.concatenate(samples)[None])
        palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
        spool.seek(0)
        images = (
            Image.frombytes("RGB", pixels.shape[1::-1], spool.read(pixels.size)).quantize(
                palette=palette, dither=Image.Dither.NONE
            )
            for _ in moments
        )
        delays = _delays(moments, pauses)
        next(images).save(path, save_all=True, append_images=images, duration=delays, loop=0)


def _steadied(shots: Iterable[Shot]) -> Iterator[Shot]:
    """A pixel keeps its colour until it has changed by more than the camera's noise."""
    held = last = None
    for index, time, pixels in shots:
        if held is None or last is None:
            held, last = pixels.copy(), pixels
        noise, last = np.median(cv2.absdiff(pixels[::8, ::8], last[::8, ::8])), pixels
        changed = reduce(np.maximum, cv2.split(cv2.absdiff(pixels, held))) > min(
            8 * int(noise), _MOST_NOISE
        )
        cv2.copyTo(pixels, changed.view(np.uint8), held)
        yield index, time, held


def _delays(moments: list[tuple[int, float]], pauses: Set[int]) -> list[int]:
    """In milliseconds. A GIF counts in hundredths, so times are rounded, not steps."""
    delays = []
    for (index, time), (following, then) in zip(moments, moments[1:], strict=False):
        step = max(round(then, 2) - round(time, 2), _LEAST_DELAY)
        step = min(step, PAUSE if following == index + 1 else _SKIP_DELAY)
        delays.append(PAUSE if index in pauses else step)
    return [10 * round(100 * delay) for delay in (*delays, PAUSE / 2)]

"""Judges a live stream on a thread of its own, dropping frames rather than falling behind."""

from __future__ import annotations

import threading
import time
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from plausibility.config import Config
from plausibility.errors import InputError
from plausibility.inputs import Frame
from plausibility.reasoner import Reasoner
from plausibility.report import Violation

from ..poses import SECOND
from ..recorder import BlackBox, record
from .moments import Decoder, Moment
from .settings import NodeSettings
from .warming import warm_up


class Watch:
    """`judged` is called on that thread after each frame, and `failed` with each error's text."""

    def __init__(
        self,
        settings: NodeSettings,
        decode: Decoder,
        judged: Callable[[Moment, Reasoner, list[Violation]], None],
        failed: Callable[[str], None],
    ) -> None:
        config = Config.load(settings.config) if settings.config else Config()
        self._reasoner = Reasoner(config.model_copy(update={"history": 1}))  # it makes no report
        self._settings, self._decode, self._judged, self._failed = settings, decode, judged, failed
        self._box = BlackBox(settings.record_seconds) if settings.record_folder else None
        self._saver = ThreadPoolExecutor(1)
        self._saving = threading.Semaphore(2)  # each waiting clip holds its frames in memory
        self._waiting: deque[Moment] = deque(maxlen=settings.backlog)
        self._change = threading.Condition()
        self._resets = self._stops = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self.counts: Counter[str] = Counter(judged=0, dropped=0, refused=0, violations=0)
        self.milliseconds = 0.0  # a frame, decoding and publishing included, of late
        self.first_stamp: int | None = None

    def start(self) -> None:
        warm_up(self._reasoner, segments=not self._settings.mask_topic)
        self._thread.start()

    def offer(self, moment: Moment) -> None:
        with self._change:
            self.counts["dropped"] += len(self._waiting) == self._waiting.maxlen
            self._waiting.append(moment)
            self._change.notify()

    def reset(self) -> None:
        """The next frame that is offered starts a new stream."""
        with self._change:
            self._waiting.clear()
            self._resets = True

    def stop(self) -> None:
        with self._change:
            self._stops = True
            self._change.notify()
        if self._thread.is_alive():
            self._thread.join()
        self._saver.shutdown()

    def _run(self) -> None:
        while True:
            with self._change:
                self._change.wait_for(lambda: self._waiting or self._stops)
                if self._stops:
                    return
                moment, resets, self._resets = self._waiting.popleft(), self._resets, False
            if resets:
                self._forget()
            start = time.perf_counter()
            try:
                self._judge(moment)
            except InputError as error:
                self.counts["refused"] += 1
                self._failed(str(error))
            except Exception as error:  # a monitor must not die in silence
                self.counts["refused"] += 1
                self._failed(f"internal error, so the reasoner was reset: {error!r}")
                self._forget()
            self.milliseconds += 0.05 * (1e3 * (time.perf_counter() - start) - self.milliseconds)

    def _forget(self) -> None:
        self._reasoner.reset()
        self.first_stamp = None
        if self._box:
            self._box.clear()

    def _judge(self, moment: Moment) -> None:
        frame = self._decode(moment)
        violations = self._reasoner.step(frame)
        self.first_stamp = moment.stamp if self.first_stamp is None else self.first_stamp
        self.counts.update(judged=1, violations=len(violations))
        self._judged(moment, self._reasoner, violations)
        if self._box:
            self._box.add(frame)
            if violations and self._saving.acquire(blocking=False):
                name = f"{moment.stamp // SECOND}-{moment.stamp % SECOND:09}"
                self._saver.submit(self._save, self._box.frames, name)
            elif violations:
                self._failed("a violation was not recorded, as two clips are still being saved.")

    def _save(self, frames: list[Frame], name: str) -> None:
        try:
            record(frames, Path(self._settings.record_folder).expanduser() / name)
        except InputError as error:
            self._failed(str(error))
        finally:
            self._saving.release()

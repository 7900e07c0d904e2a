"""The files that a batch writes for `--report`, `--video`, `--rerun` and `--tracks`."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar
from urllib.parse import quote

from plausibility.errors import InputError
from plausibility.report import Report

from ..batch.judging import Stage
from ..extras import require
from ..files import check_writable
from ..recordings.recording import Recording
from .logbook import Logbook

if TYPE_CHECKING:
    from plausibility.inputs import Frame
    from plausibility.reasoner import Reasoner

SUFFIXES = {
    "report": (".html", ".htm"),
    "video": (".mp4", ".gif"),
    "rerun": (".rrd",),
    "tracks": (".csv", ".txt"),
}


@dataclass
class Outputs(Stage):
    """One recording's files have the names given. Those of several go in `NAME_files/`."""

    name: ClassVar[str] = "viewer"
    least_history: ClassVar[int] = 2000  # so that merges are decided before the logbook copies

    files: tuple[tuple[str, Path], ...]  # by option
    root: Path | None  # of several recordings, which are named from it
    _logbook: Logbook | None = field(default=None, repr=False)

    @classmethod
    def plan(cls, sources: Sequence[Path], files: Mapping[str, Sequence[Path]]) -> Outputs:
        """Refuses now what could not be written later."""
        chosen = [(option, file) for option, given in files.items() for file in given]
        for option, file in chosen:
            if file.suffix.lower() not in SUFFIXES[option]:
                endings = " or ".join(SUFFIXES[option][: 1 if option == "report" else None])
                raise InputError(f"--{option} is {file}; give a name that ends in {endings}.")
            check_writable(file)
            if len(sources) > 1:
                check_writable(folder_for(file) / file.name)
            if option == "rerun":
                require("rerun", "rerun", "--rerun")
        root = None
        if len(sources) > 1:
            root = Path(os.path.commonpath([_absolute(source).parent for source in sources]))
        return cls(tuple((option, _absolute(file)) for option, file in chosen), root)

    def title(self, source: Path) -> str:
        whole = _absolute(source)
        return whole.relative_to(self.root).as_posix() if self.root else whole.name

    def file_for(self, source: Path, given: Path) -> Path:
        if self.root is None:
            return given
        title = self.title(source)
        name = re.sub(r"[^A-Za-z0-9_.-]+", "-", title)[-100:].strip(".-")
        if name != title:  # two titles may have become one
            name += "-" + hashlib.sha256(os.fsencode(title)).hexdigest()[:8]
        return folder_for(given) / (name.lstrip("-") + given.suffix)

    def place_of(self, given: Path) -> Path:
        return folder_for(given) / f"*{given.suffix}" if self.root else given

    def link(self, source: Path, index: Path) -> str:
        return quote(os.fsencode(self.file_for(source, index).relative_to(index.parent).as_posix()))

    def outputs(self, recording: Recording) -> list[Path]:
        return [self.file_for(recording.path, given) for _, given in self.files]

    def watch(self, recording: Recording, reasoner: Reasoner) -> Callable[[Frame], None]:
        for (option, _), path in zip(self.files, self.outputs(recording), strict=True):
            if path.exists() and any(map(path.samefile, recording.files or ())):
                raise InputError(f"--{option} is {path}, which is part of the recording.")
        logbook = self._logbook = Logbook()
        return lambda frame: logbook.note(reasoner)

    def finish(self, recording: Recording, report: Report) -> Any:
        """Returns the page's thumbnail, for the index."""
        from .. import viewer

        logbook, self._logbook, thumbnail = self._logbook, None, ""
        for option, given in self.files:
            path = self.file_for(recording.path, given)
            if option == "report":
                thumbnail = self._write_page(path, given, recording, report, logbook)
            elif option == "video":
                viewer.write_video(path, report, recording, logbook=logbook)
            elif option == "rerun":
                viewer.write_rerun(path, report, recording, logbook=logbook)
            else:
                write = viewer.write_csv if path.suffix.lower() == ".csv" else viewer.write_mot
                write(path, report, logbook=logbook)
        return thumbnail if self.root else ""

    def _write_page(
        self, path: Path, given: Path, recording: Recording, report: Report, logbook: Logbook | None
    ) -> str:
        from .markup import write_page
        from .page import Page

        page = Page(report, recording, logbook)
        index = "../" + quote(os.fsencode(given.name)) if self.root else None
        notes = list(dict.fromkeys(recording.notes))
        write_page(path, page.html(self.title(recording.path), notes, index))
        return page.thumbnail


def folder_for(file: Path) -> Path:
    return file.with_name(f"{file.stem}_files")


def _absolute(path: Path) -> Path:
    """Without `..`, but with links as the user named them."""
    return Path(os.path.abspath(path))  # noqa: PTH100

"""Pages, videos, 3D logs and tables from a command. With none asked for, nothing is loaded."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..batch.job import Outcome
    from ..viewer.catalogue import Catalogue
    from ..viewer.outputs import Outputs


class Showing:
    """Files are `given` by option. Put `stages` last, so that pages show what others add."""

    def __init__(self, sources: Sequence[Path], **given: Path | list[Path] | None) -> None:
        files = {key: [v] if isinstance(v, Path) else v or [] for key, v in given.items()}
        self.stages: list[Outputs] = []
        self._catalogue: Catalogue | None = None
        self._files, self._several, self._judged = files, len(sources) > 1, False
        if any(files.values()):
            from ..viewer.outputs import Outputs

            self.stages = [Outputs.plan(sources, files)]
        if self._several and files.get("report"):
            from ..viewer.catalogue import Catalogue

            self._catalogue = Catalogue(self.stages[0], files["report"][0])

    def note(self, outcome: Outcome) -> None:
        self._judged |= outcome.result is not None
        if self._catalogue:
            self._catalogue.note(outcome)

    def finish(self) -> list[str]:
        """Write the index of several recordings. Returns a line for each place written to."""
        if self._catalogue:
            self._catalogue.write()
        lines = []
        for option, files in self._files.items():
            for file in files:
                if self._catalogue and option == "report":
                    lines.append(f"Report: {file}")
                elif self._judged:
                    lines.append(f"{option.capitalize()}: {self.stages[0].place_of(file)}")
        return lines

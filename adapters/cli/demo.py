"""`plausibility demo`"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from . import options as o

if TYPE_CHECKING:
    from ..batch.job import Outcome

CLIPS = Path(__file__).parent / "clips"  # plain folders, packed by benchmarks/demo_clips.py


def demo(
    out: Annotated[
        Path | None,
        Option(metavar="FOLDER", help="Keep the clips here, as examples of the plain folder."),
    ] = None,
    config: o.ConfigFile = None,
    jobs: o.Jobs = None,
) -> int:
    """Judge a few clips that come with the package."""
    from tempfile import TemporaryDirectory

    from ..batch.judging import Judging
    from ..files import read_json
    from . import console, progress
    from .verdicts import Printer

    job = Judging(o.load_config(config))
    printer = Printer()

    def show(outcome: Outcome) -> None:
        story = read_json(outcome.source / "camera.json")["story"]
        console.line(console.text(f"\nStaged: {story}", "italic"))
        printer.show(outcome, title=outcome.source.name)

    console.line("These clips are simulated. The reasoner sees their depth, masks and colour only.")
    with TemporaryDirectory() as scratch:
        folders = [_unpack(clip, out or Path(scratch)) for clip in sorted(CLIPS.glob("*.tar.xz"))]
        progress.run(job, folders, show, jobs=jobs)
    status = printer.finish()
    console.line("Next: plausibility check YOUR_RECORDING, or plausibility rules.")
    return o.FINE if status == o.IMPLAUSIBLE else status


def _unpack(clip: Path, into: Path) -> Path:
    import tarfile

    folder = into / clip.name.removesuffix(".tar.xz")
    with tarfile.open(clip, "r|xz") as archive:
        for member in archive:
            if content := archive.extractfile(member):
                file = folder / member.name
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(content.read())
    return folder

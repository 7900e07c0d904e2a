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
    report: Annotated[
        Path | None,
        Option(metavar="FILE.html", help="The report. Default: in --out, or a temporary folder."),
    ] = None,
    config: o.ConfigFile = None,
    jobs: o.Jobs = None,
) -> int:
    """Judge a few clips that come with the package, and write a report that shows why."""
    from tempfile import TemporaryDirectory, mkdtemp

    from ..batch.judging import Judging
    from ..files import read_json
    from . import console, progress
    from .showing import Showing
    from .verdicts import Printer

    settings = o.load_config(config)
    report = report or (out or Path(mkdtemp(prefix="plausibility-demo-"))) / "report.html"
    printer = Printer()

    def show(outcome: Outcome) -> None:
        story = read_json(outcome.source / "camera.json")["story"]
        console.line(console.text(f"\nStaged: {story}", "italic"))
        printer.show(outcome, title=outcome.source.name)
        showing.note(outcome)

    console.line("These clips are simulated. The reasoner sees their depth, masks and colour only.")
    with TemporaryDirectory() as scratch:
        folders = [_unpack(clip, out or Path(scratch)) for clip in sorted(CLIPS.glob("*.tar.xz"))]
        showing = Showing(folders, report=report.absolute())
        progress.run(Judging(settings, stages=(*showing.stages,)), folders, show, jobs=jobs)
    status = printer.finish()
    for line in showing.finish():
        console.line(console.text(line, "bold"))
    console.line(
        "Next: plausibility check YOUR_RECORDING --report why.html, or plausibility rules."
    )
    return o.FINE if status == o.IMPLAUSIBLE else status


def _unpack(clip: Path, into: Path) -> Path:
    import tarfile

    from ..files import atomic_path

    folder = into / clip.name.removesuffix(".tar.xz")
    with tarfile.open(clip, "r|xz") as archive:
        for member in archive:
            if content := archive.extractfile(member):
                with atomic_path(folder / member.name, durable=False) as draft:
                    draft.write_bytes(content.read())
    return folder

"""The viewer's outputs, from a report and frames that are in memory."""

from functools import partial

from plausibility.adapters import viewer

from .inputs import each
from .table import Row

TITLE = "Outputs, a frame"


def rows(given):
    frames, report, out = given.frames, given.report, given.fresh() / "out"
    row = partial(Row, baseline=given.judging, frames=len(frames))

    def writing(write, suffix, *more):
        return partial(write, out.with_suffix(suffix), report, *more)

    yield row("HTML report", writing(viewer.write_html, ".html", frames))
    yield row("MP4", writing(viewer.write_video, ".mp4", frames))
    yield row("GIF", writing(viewer.write_video, ".gif", frames))
    yield row("Rerun", lambda: writing(viewer.write_rerun, ".rrd", frames)(), needs=["rerun"])
    yield row("`draw`", each(lambda i: viewer.draw(frames[i], report, i), range(len(frames))))
    yield row("A notebook's view", report._repr_html_)
    yield row("Tracks as CSV", writing(viewer.write_csv, ".csv"))
    yield row("Tracks as MOTChallenge text", writing(viewer.write_mot, ".txt"))

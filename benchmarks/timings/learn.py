"""Fitting and using a model, on the sorting cell of the learning benchmarks."""

from functools import cache, partial
from shutil import copytree
from types import SimpleNamespace

from arena_frames import report_on
from learning import cell

from plausibility import Reasoner
from plausibility.adapters.learn import Model, Watcher, fit, observe
from plausibility.adapters.recorder import record

from .inputs import each
from .table import Baseline, Row, cpu

TITLE = "Learning, on cycles of about 45 frames at 320x240"
FILMED = 10  # cycles; filming costs far more than all that is timed


@cache
def _cycle(draw, speed):
    return list(cell.frames("normal", draw, speed))


def rows(given):
    boxes = [_cycle(given.draw + n, "tracks") for n in range(200 if given.large else 50)]
    start, episodes, file = cpu(), list(map(observe, boxes)), given.fresh() / "model"
    tracking = SimpleNamespace(what="Tracking their true boxes", seconds=cpu() - start)
    fitting = partial(fit, episodes, grammar=cell.GRAMMAR)
    fitting().save(file)  # which also loads scikit-learn
    yield Row("`fit()`: 50 cycles; 200", fitting, tracking)
    yield Row("Loading that model", partial(Model.load, file), Baseline("Fitting it", fitting))

    clips = [_cycle(given.draw + n, "pixels") for n in range(FILMED + 2)]
    folder, model = given.fresh(), given.fresh() / "model"
    for index, frames in enumerate(clips[:FILMED]):
        record(frames, folder / "0" / str(index))
    for copy in range(1, 6 if given.large else 3):
        copytree(folder / "0", folder / str(copy))
    checking = Baseline("`check` of them", partial(given.plausibility, "check", folder))
    command = partial(given.plausibility, "fit", folder, "--out", model)
    yield Row(f"`fit`: {FILMED} cycles, 3 times over; 6 times", command, checking)
    yield Row("`check --model` of them", partial(checking.work, "--model", model), checking)

    def watch(model):
        for frames in fresh:
            watcher = Watcher(model, reasoner := Reasoner())
            for frame in frames:
                reasoner.step(frame)
                watcher.step(frame)
            reasoner.finish()
            watcher.finish()

    fresh = clips[FILMED:]
    judging, count = Baseline("Judging the frames", each(report_on, fresh)), sum(map(len, fresh))
    what = "Judging with a `Watcher` of that model, a frame"
    yield Row(what, watch, judging, count, prepare=partial(Model.load, model))

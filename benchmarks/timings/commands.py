"""`plausibility check` as a whole process. startup.py has `--help` and the first run."""

from functools import partial

from .table import Baseline, Row

TITLE = "Commands, from start to exit"


def rows(given):
    check = partial(given.plausibility, "check", given.plain_folder)
    checking = Baseline("`check`", check)
    yield Row("`check`", check, given.decoding_process(given.plain_folder))
    yield Row("`check --report`", partial(check, "--report", "a.html"), checking)
    yield Row("`check --video`", partial(check, "--video", "a.mp4"), checking)

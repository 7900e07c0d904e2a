import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import toy_jobs
from ball_clips import json_lines
from toy_jobs import Toy, orders, runs, wait_for

from plausibility import InputError
from plausibility.adapters.batch import job, version
from plausibility.adapters.batch.runner import run_batch
from plausibility.adapters.batch.store import Store


def test_order_failures_and_deaths(tmp_path):
    paths = orders(tmp_path, "meet", "die once", "refuse", "die", "fault", "last")
    first, retried, refused, dead, fault, last = run_batch(Toy(), paths, jobs=2)
    assert [o.result["word"] for o in (first, retried, last)] == ["meet", "die once", "last"]
    assert refused.error == f"{paths[2]}: it is bad"
    assert "died twice" in dead.error and "KeyError: 'oops'" in fault.error
    assert [len(runs(path)) for path in paths] == [1, 2, 1, 2, 1, 1]  # a death costs one retry


def test_a_result_is_reused_only_while_nothing_changed(tmp_path, monkeypatch):
    paths = orders(tmp_path, "a")

    def reused(toy):
        with closing(Store(tmp_path / "store")) as store:
            (outcome,) = run_batch(toy, paths, store=store)
        assert outcome.result["word"] == paths[0].read_text()
        return outcome.reused

    assert [reused(Toy()), reused(Toy())] == [False, True]
    assert [reused(Toy(1)), reused(Toy(1))] == [False, True]
    paths[0].write_text("b")
    assert [reused(Toy(1)), reused(Toy(1))] == [False, True]
    monkeypatch.setattr(job, "code_version", lambda: "next release")
    assert [reused(Toy(1)), reused(Toy(1))] == [False, True]
    monkeypatch.setattr(Toy, "outputs", lambda *_: [tmp_path / "deleted.html"])
    assert not reused(Toy(1))
    assert len(runs(paths[0])) == 5


def test_the_version_follows_a_plugins_source(tmp_path, monkeypatch):
    info = tmp_path / "my_rule-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: my-rule\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[plausibility.rules]\nmine = my_rule:Mine\n")
    monkeypatch.syspath_prepend(tmp_path)
    versions = []
    for source in ("LIMIT = 1", "LIMIT = 2", "LIMIT = 1"):
        (tmp_path / "my_rule.py").write_text(source)
        versions.append(version.code_version.__wrapped__())
    assert versions[0] == versions[2] != versions[1]


def is_running(pid):
    stat = Path(f"/proc/{pid}/stat")
    try:
        return ") Z " not in stat.read_text()
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("stop", ["kill", "ctrl-c"])
def test_it_goes_on_after_a_stop(tmp_path, stop):
    paths = orders(tmp_path, "a", "b", "wait", "wait", "e")
    command = [sys.executable, toy_jobs.__file__, tmp_path / "store", "", *paths]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as process:
        assert process.stdout.readline() and process.stdout.readline()
        wait_for(lambda: runs(paths[2]) and runs(paths[3]))
        process.kill() if stop == "kill" else os.killpg(process.pid, signal.SIGINT)
    wait_for(lambda: not any(map(is_running, runs(paths[2]) + runs(paths[3]))))  # no orphans
    (tmp_path / "go").touch()
    results = json_lines(subprocess.check_output(command, text=True))
    assert [result["word"] for result in results] == ["a", "b", "wait", "wait", "e"]
    assert [len(runs(path)) for path in paths] == [1, 1, 2, 2, 1]


def test_a_damaged_or_newer_store_is_refused_and_left_alone(tmp_path):
    (tmp_path / "notes").write_text("my notes" * 100)
    with pytest.raises(InputError, match="notes.*delete it"):
        Store(tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "my notes" * 100
    with closing(sqlite3.connect(tmp_path / "newer")) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(InputError, match="format 2, from a later release"):
        Store(tmp_path / "newer")

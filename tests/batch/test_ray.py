"""A real two-node Ray on loopback. It runs where the extra `ray` is installed."""

import importlib.util
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
import toy_jobs
from ball_clips import json_lines, plausibility, write_plain
from toy_jobs import Toy, orders, runs

from plausibility import InputError
from plausibility.adapters.batch import cluster
from plausibility.adapters.batch.runner import run_batch

pytestmark = pytest.mark.skipif(not importlib.util.find_spec("ray"), reason="needs the extra ray")


@pytest.fixture(scope="module")
def address():
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as folder:
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # Ray's switch for loopback only
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        patch.setenv("RAY_TMPDIR", folder)
        patch.setenv("PYTHONPATH", str(Path(toy_jobs.__file__).parent), prepend=os.pathsep)
        from ray._private.node import Node
        from ray.cluster_utils import Cluster

        # Even with the dashboard off, this server asks cloud metadata addresses where it is.
        patch.setattr(Node, "start_api_server", lambda *_, **__: None)
        nodes = Cluster(enable_token_auth=False)
        try:
            for _ in range(2):
                nodes.add_node(
                    node_ip_address="127.0.0.1", include_dashboard=False, no_monitor=True
                )
            yield nodes.address
        finally:
            nodes.shutdown()


def test_both_nodes_work_and_a_death_costs_one_retry(address, tmp_path):
    paths = orders(tmp_path, "meet", "meet", "die once", "die", "refuse")
    one, two, retried, dead, refused = run_batch(Toy(), paths, ray=address)
    assert None not in {one.result["node"], two.result["node"]}
    assert one.result["node"] != two.result["node"]
    assert retried.result and "died twice" in dead.error and "it is bad" in refused.error
    assert [len(runs(path)) for path in paths] == [1, 1, 2, 2, 1]


def test_results_are_saved_and_reused(address, tmp_path):
    paths = orders(tmp_path, "a", "b")
    command = [sys.executable, toy_jobs.__file__, tmp_path / "store", address, *paths]
    assert subprocess.check_output(command) == subprocess.check_output(command)
    assert [len(runs(path)) for path in paths] == [1, 1]


def test_a_node_with_other_code_is_refused(address, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "code_version", lambda: "another")
    with pytest.raises(InputError, match="another version"):
        list(run_batch(Toy(), orders(tmp_path, "a"), ray=address))


def test_check_gives_the_same_output_as_on_one_machine(address, tmp_path):
    for name in "abc":
        write_plain(tmp_path / "runs" / name, vanishes=name == "b")
    here = plausibility("check", "runs", "--json", cwd=tmp_path)
    there = plausibility("check", "runs", "--json", "--ray", address, cwd=tmp_path)
    assert [line["plausible"] for line in json_lines(there.stdout)] == [True, False, True]
    assert (there.returncode, there.stdout) == (1, here.stdout)

import json
import os
import signal
import subprocess
import sys

import numpy as np
import pytest
from ball_clips import (
    COMMAND,
    GONE,
    environment,
    json_lines,
    plausibility,
    save,
    write_intphys,
    write_plain,
)
from typer.testing import CliRunner

from plausibility import Reasoner
from plausibility.adapters.cli.main import app
from plausibility.adapters.recordings.layouts import open_recording


def run(*arguments):
    """In this process, which is quicker, and the same for a single recording."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="module")
def vanishes(tmp_path_factory):
    return write_plain(tmp_path_factory.mktemp("vanishes"), vanishes=True)


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "check", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in loaded and not loaded & {"numpy", "numba", "plausibility.report"}
    assert "--json" in done.stdout


def test_a_plausible_recording(tmp_path):
    done = run("check", write_intphys(tmp_path))
    assert done.exit_code == 0
    assert done.stdout.startswith(f"plausible  {tmp_path}  (score ")


def test_the_verdict_is_that_of_the_python_interface(vanishes):
    reasoner = Reasoner()
    for frame in open_recording(vanishes):
        reasoner.step(frame)
    report = json.loads(reasoner.finish().model_dump_json())
    done = run("check", vanishes, "--json")
    (line,) = json_lines(done.stdout)
    assert (done.exit_code, line["source"]) == (1, str(vanishes))
    assert all(
        line[key] == report[key] for key in ("plausible", "conclusive", "score", "violations")
    )
    (violation,) = line["violations"]
    assert violation["rule"] == "permanence" and abs(violation["frame"] - GONE) <= 1
    assert violation["explanation"] in run("check", vanishes, "--verbose").stdout


def test_one_bad_recording_among_many(tmp_path):
    names = ["1 [red]café\x1b[2J", "2", "10"]
    for name in names:
        write_plain(tmp_path / "runs" / name, vanishes=name == "10")
    (tmp_path / "runs/2/depth/000007.png").unlink()
    done = plausibility("check", "runs", "absent", "--json", "--jobs", "2", cwd=tmp_path)
    lines = json_lines(done.stdout)
    assert done.returncode == 2
    assert [line["source"] for line in lines] == [f"runs/{name}" for name in names] + ["absent"]
    assert [line["plausible"] for line in lines] == [True, None, False, None]
    assert "000007.png is missing" in lines[1]["error"] and lines[1]["error"] in done.stderr
    assert "1 [red]café\\x1b[2J" in run("check", tmp_path / "runs" / names[0]).stdout


def test_a_refused_frame_is_named(tmp_path):
    save(write_plain(tmp_path) / "mask/000005.png", np.zeros((96, 72), np.uint8))
    done = run("check", tmp_path)
    assert done.exit_code == 2
    assert all(words in done.stderr for words in (str(tmp_path), "Frame 5", "96", "72"))


def test_millimetres_need_a_scale(tmp_path):
    write_plain(tmp_path, vanishes=True, depth_scale=None)
    done = run("check", tmp_path)
    assert done.exit_code == 2 and "depth_scale" in done.stderr
    assert run("check", tmp_path, "--depth-scale", 0.001).exit_code == 1


def test_config(vanishes, tmp_path):
    file = tmp_path / "settings.toml"
    file.write_text("[rules]\r\npermanence = false\r\n", encoding="utf-8-sig")
    assert run("check", vanishes, "--config", file).exit_code == 0
    file.write_text("[rules]\npermanance = false\n")
    done = run("check", vanishes, vanishes, "--config", file)
    assert done.exit_code == 2
    assert "settings.toml" in done.stderr and done.stderr.count("Did you mean 'permanence'") == 1


@pytest.mark.parametrize(
    "options",
    [
        ["--jobs", "0"],
        ["--fps", "nan"],
        ["--intrinsics", "1,2"],
        ["--config", "absent.toml"],
        ["--ray", "local"],
        ["--no-such-option"],
    ],
)
def test_bad_usage(vanishes, options):
    done = run("check", vanishes, *options)
    assert (done.exit_code, done.stdout) == (2, "")
    assert options[0].strip("-") in done.stderr or options[1] in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
def test_ctrl_c_then_the_same_command(tmp_path, vanishes):
    for index in range(40):
        (tmp_path / f"run{index}").symlink_to(vanishes)
    arguments = ["check", *(f"run{index}" for index in range(40)), "--json", "--jobs", "1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        COMMAND + arguments,
        cwd=tmp_path,
        env=environment(tmp_path),
        start_new_session=True,
        # A shell that runs the tests in the background has them ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as process:
        first = process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        _, said = process.communicate()
    assert process.returncode == 130 and "will go on" in said and "Traceback" not in said
    done = plausibility(*arguments, cwd=tmp_path)
    assert done.returncode == 1 and "Reused" in done.stderr
    assert done.stdout == "".join(first.replace("run0", f"run{index}") for index in range(40))


def test_rules(vanishes, tmp_path):
    names = ["gravity", "permanence", "constancy", "continuity", "collision"]
    assert set(names) <= {line.split(" ")[0] for line in run("rules").stdout.splitlines()}
    settings = [run("rules", name).stdout.partition("# In a --config file")[2] for name in names]
    (tmp_path / "all.toml").write_text("".join(f"#{text}" for text in settings))
    pasted = run("check", vanishes, "--json", "--config", tmp_path / "all.toml")
    assert all(settings) and pasted.stdout == run("check", vanishes, "--json").stdout
    done = run("rules", "gravty")
    assert done.exit_code == 2 and "Did you mean 'gravity'" in done.stderr


def test_the_demo_finds_what_was_staged(tmp_path):
    done = plausibility("demo", cwd=tmp_path, TMPDIR=str(tmp_path))
    assert done.returncode == 0
    found = [block.splitlines()[1:3] for block in done.stdout.split("\nStaged: ")[1:]]
    assert [lines[0].split()[0] for lines in found] == ["plausible"] + ["implausible"] * 4
    rules = [lines[1].split(",")[0].strip() for lines in found[1:]]
    assert rules == ["permanence", "gravity", "constancy", "collision"]

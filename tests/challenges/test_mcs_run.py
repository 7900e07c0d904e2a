"""The real MCS package with only Unity replaced. PLAUSIBILITY_MCS_PYTHON names its Python."""

import json
import subprocess
import sys

import numpy as np
import pytest
from ball_clips import (
    COMMAND,
    FRAMES,
    GONE,
    environment,
    json_lines,
    plausibility,
    render,
    save,
    write_plain,
)
from mcs_stage import PYTHON, stage
from toy_jobs import wait_for

LENS = {"width": 600, "height": 400, "fx": 514.3, "fy": 514.3, "cx": 299.5, "cy": 199.5}
needs_mcs = pytest.mark.skipif(not PYTHON, reason="needs machine_common_sense: .ci/steps/mcs.sh")


def scene(folder, name, vanishes=False, answer=None):
    write_plain(folder / name, vanishes, LENS)
    goal = {"category": "intuitive physics", "lastStep": FRAMES - 1}
    if answer:
        goal |= {"answer": {"choice": answer}, "sceneInfo": {"tertiaryType": "object permanence"}}
    content = {"name": name, "version": 2, "intuitivePhysics": True, "objects": [], "goal": goal}
    (folder / f"{name}.json").write_text(json.dumps(content), encoding="utf-8-sig")
    return f"{name}.json"


def mcs(folder, *arguments, **variables):
    frames = {"FAKE_UNITY_FRAMES": str(folder)}
    return plausibility("mcs", *arguments, *stage(folder), cwd=folder, **frames, **variables)


def history(folder, name):
    (file,) = (folder / "SCENE_HISTORY").glob(f"{name}-*.json")
    return json.loads(file.read_text())


@needs_mcs
@pytest.mark.parametrize("level", ["level2", "oracle", "level1"])
def test_histories_hold_our_answers(tmp_path, level):
    # The answers in the scene files are the wrong way round: only the frames may count.
    files = [
        scene(tmp_path, "stays", False, "implausible"),
        scene(tmp_path, "goes", True, "plausible"),
    ]
    done = mcs(tmp_path, *files, "--level", level, "--team", "Équipe", "--evaluation", "eval_7")
    assert done.returncode == 0, done.stderr
    stays, goes = history(tmp_path, "stays"), history(tmp_path, "goes")
    assert {"metadata": level, "team": "Équipe", "evaluation_name": "eval_7"}.items() <= goes[
        "info"
    ].items()
    assert (stays["score"]["classification"], goes["score"]["classification"]) == ("1", "0")
    assert 0 <= float(goes["score"]["confidence"]) < 0.5 <= float(stays["score"]["confidence"]) <= 1
    assert [step["step"] for step in goes["steps"]] == list(range(FRAMES))
    assert all((step["confidence"] >= 0.5) == step["classification"] for step in goes["steps"])
    (step,) = [step for step in goes["steps"] if step["violations_xy_list"]]
    (point,) = step["violations_xy_list"]
    assert abs(step["step"] - GONE) <= 1
    assert render(True, **LENS)[1][point["y"], point["x"]] == 3  # where the ball was
    assert step["internal_state"]["violations"][0]["explanation"] in done.stdout
    assert (tmp_path / "unity.log").read_text() == f"start {tmp_path / 'unity'}\nstop\n"
    answers = [word for file in files for word in ("--answers", file)]
    scored = plausibility("mcs-score", "SCENE_HISTORY", *answers, "--json", cwd=tmp_path)
    assert [(row["scenes"], row["accuracy"]) for row in json_lines(scored.stdout)] == [(2, 0)] * 2


@needs_mcs
def test_the_official_runner(tmp_path):
    """One process a scene, with its own configuration; it collects from the working folder."""
    (tmp_path / "mcs.ini").write_text(
        "[MCS]\nmetadata = oracle\nteam = ours\nevaluation_name = e5\n"
    )
    done = mcs(tmp_path, scene(tmp_path, "goes", True), "--json", MCS_CONFIG_FILE_PATH="mcs.ini")
    assert done.returncode == 0, done.stderr
    assert [line["plausible"] for line in json_lines(done.stdout)] == [False]
    info = history(tmp_path, "goes")["info"]
    assert (info["metadata"], info["team"]) == ("oracle", "ours")


@needs_mcs
def test_failures_lose_no_other_scene(tmp_path):
    files = [scene(tmp_path, name, vanishes=True) for name in ("crashes", "odd", "fine")]
    (tmp_path / "crashes/crash").touch()
    save(tmp_path / "odd/mask/000003.png", np.ones((30, 30), np.uint8))
    (tmp_path / "broken.json").write_text("{")
    done = mcs(tmp_path, "broken.json", *files, "--out", "out", "--jobs", "2")
    assert done.returncode == 2
    assert "broken.json: it is not valid JSON" in done.stderr and "neutral answer" in done.stderr
    ratings = [history(tmp_path / "out", name[:-5])["score"]["classification"] for name in files]
    assert ratings == ["0", "1", "0"]
    assert len(list((tmp_path / "out/SCENE_HISTORY").iterdir())) == 3


def test_without_the_package_it_says_how_to_get_it(tmp_path):
    (tmp_path / "a.json").write_text('{"name": "a", "goal": {"lastStep": 3}}')
    (tmp_path / "unity").touch(0o755)
    for python in (sys.executable, "absent"):
        done = plausibility("mcs", "a.json", "--unity", "unity", "--python", python, cwd=tmp_path)
        assert done.returncode == 2
        assert "pip install machine_common_sense==0.7.4" in done.stderr


@needs_mcs
def test_after_a_kill_unity_stops_and_the_run_goes_on(tmp_path):
    files = [scene(tmp_path, name) for name in "abc"]
    command = COMMAND + ["mcs", *files, "--json", *stage(tmp_path)]
    env = environment(tmp_path, FAKE_UNITY_FRAMES=str(tmp_path))
    with subprocess.Popen(command, cwd=tmp_path, env=env, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.kill()
    wait_for(lambda: (tmp_path / "unity.log").read_text().endswith("stop\n"))
    done = mcs(tmp_path, *files, "--json")
    assert done.returncode == 0 and "Reused" in done.stderr
    assert [line["source"] for line in json_lines(done.stdout)] == files
    assert history(tmp_path, "a")["score"] == history(tmp_path, "c")["score"]

import json
from types import SimpleNamespace

import numpy as np
import pytest
from ball_clips import plausibility
from PIL import Image
from scipy.stats import norm

from plausibility import InputError
from plausibility.adapters.challenges.mcs import to_frame, to_frames
from plausibility.adapters.challenges.mcs.scenes import SceneFile, json_files
from plausibility.adapters.challenges.mcs.scoring import score_histories


def step(count=1, **changes):
    depth = np.full((400, 600), 5.0, np.float32)
    depth[0, 0] = 150.0
    fields = {
        "step_number": 4,
        "depth_map_list": [depth] * count,
        "image_list": [Image.new("RGB", (600, 400), (1, 2, 3))] * count,
        "object_mask_list": [Image.new("RGB", (600, 400), (9, 8, 7))] * count,
        "camera_field_of_view": 42.5,
        "camera_clipping_planes": (0.01, 150),
        "physics_frames_per_second": 20,
    }
    return SimpleNamespace(**fields | changes)


def test_a_step_becomes_a_frame():
    given = step()
    frame = to_frame(given)
    camera = frame.camera
    assert (camera.fx, camera.fy, camera.cx, camera.cy) == pytest.approx(
        (514.3, 514.3, 299.5, 199.5), abs=0.01
    )
    assert (frame.time, list(frame.depth[0, :2])) == (0.2, [np.inf, 5])
    assert (tuple(frame.rgb[0, 0]), tuple(frame.mask[0, 0])) == ((1, 2, 3), (9, 8, 7))
    assert given.depth_map_list[0][0, 0] == 150


def test_levels_and_the_preview_phase():
    assert to_frame(step(object_mask_list=[])).mask is None
    assert [frame.time for frame in to_frames(step(3))] == [0.1, 0.15, 0.2]
    with pytest.raises(InputError, match="no depth"):
        to_frame(step(depth_map_list=[]))


@pytest.mark.parametrize("name", ["../up", "/root", ".", "a/../..", "*", "..json", "C:\\x", 7])
def test_a_name_cannot_lead_out_of_the_output_folder(tmp_path, name):
    (tmp_path / "a.json").write_text(json.dumps({"name": name, "goal": {"lastStep": 1}}))
    with pytest.raises(InputError, match="not fit to name a file"):
        SceneFile.load(tmp_path / "a.json")


def test_a_scene_must_end(tmp_path):
    (tmp_path / "a.json").write_text('{"goal": {}}')
    scene = SceneFile.load(tmp_path / "a.json")
    assert scene.name == "a"
    with pytest.raises(InputError, match="goal.lastStep is None"):
        scene.last_step()


def write(folder, name, task, cell, choice, rating, score, stamp="20240101-120000"):
    goal = {"answer": {"choice": choice}, "sceneInfo": {"tertiaryType": task, "id": [cell]}}
    history = {"info": {"name": name, "timestamp": stamp}}
    history["score"] = {"classification": rating, "confidence": score}
    for file, content in (
        (folder / f"answers/{name}_debug.json", {"name": name, "goal": goal}),
        (folder / f"histories/{name}-{stamp}.json", history),
    ):
        file.parent.mkdir(exist_ok=True)
        file.write_text(json.dumps(content))


def test_figures_by_task(tmp_path):
    task = "object permanence"
    write(tmp_path, "a", task, "G3", "plausible", "0", "0.1", stamp="20230101-120000")  # replaced
    write(tmp_path, "a", task, "G3", "plausible", "1", "0.9")
    write(tmp_path, "b", task, "J1", "expected", "0", "0.2")
    write(tmp_path, "c", task, "A1", "implausible", "0.0", "0.2")
    write(tmp_path, "d", task, "A2", "implausible", "0", "0.1")
    write(tmp_path, "e", task, "A3", "implausible", "True", "-1")
    write(tmp_path, "f", "shape constancy", "E2", "implausible", "0.7", "nan")
    write(tmp_path, "g", task, "A1", "implausible", "0", "0")
    (tmp_path / "answers/g_debug.json").unlink()
    scores = score_histories(*(json_files([tmp_path / name]) for name in ("histories", "answers")))
    assert vars(scores.tasks[task]) == pytest.approx(
        {
            "scenes": 5,
            "unanswered": 1,
            "accuracy": 3 / 5,
            "weighted_accuracy": 4 / 6,
            "f1": 2 / 3,
            "d_prime": norm.ppf(2.5 / 4) - norm.ppf(1.5 / 3),
            "auc": 4.5 / 6,
        }
    )
    constancy = scores.tasks["shape constancy"]
    assert (constancy.accuracy, constancy.weighted_accuracy, constancy.auc) == (0, None, None)
    assert (scores.tasks["all"].scenes, scores.without_answer) == (6, ["g"])

    (tmp_path / "histories/empty.json").touch()
    done = plausibility("mcs-score", "histories", "--answers", "answers", cwd=tmp_path)
    assert (
        done.returncode == 2 and "empty.json" in done.stderr and "no answer file: g" in done.stderr
    )
    assert "0.7500" in done.stdout

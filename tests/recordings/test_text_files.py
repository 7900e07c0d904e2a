"""Each kind of file that people type or save: damaged, too large, or nested too deeply."""

import json
import os
import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
import robot_files
from ball_clips import write_intphys, write_plain

from plausibility import InputError
from plausibility.adapters.challenges.intphys.dataset import Dataset
from plausibility.adapters.challenges.mcs.history import History
from plausibility.adapters.challenges.mcs.scenes import SceneFile
from plausibility.adapters.cli.options import load_config
from plausibility.adapters.learn import Grammar, Model
from plausibility.adapters.recordings.layouts import open_recording
from plausibility.adapters.recordings.recording import ReadOptions

FRAMES = robot_files.ball_frames()[:2]
CLIPS = [f"O1/01/{clip}" for clip in "1234"]
TEXTS = {
    "cell.toml": 'gravity = 9.8\nfocus = ["cup"]\n[rules.gravity]\nseconds = 0.5\n'
    "[cell]\nworkspace = {low = [-1, -1, 0], high = [1, 1, 1.5]}\n",
    "grammar.toml": '[activities]\na = "b, fall*, (0.9: stop | 0.1: exit)"\n'
    '[steps]\nb = {steps = "contact(pole) & start", seconds = [0, 1.5]}\n',
    "scene.json": '{"name": "a", "goal": {"lastStep": 60, "answer": {"choice": "plausible"}}}',
    "history.json": '{"info": {"name": "a"}, "score": {"classification": "1", "confidence": 0.7}}',
    "task.txt": "\n".join(CLIPS),
    "reference.txt": "\n".join(f"{clip} 1" for clip in CLIPS),
    "cell.model": (Path(__file__).parents[1] / "learn/format-1.model").read_text(),
}
LAYOUTS = {
    "camera.json": lambda folder: write_plain(folder, names={"3": "ball"}, plausible=True),
    "status.json": write_intphys,
    "depth.txt": lambda folder: robot_files.write_tum(folder, FRAMES),
    "groundtruth.txt": lambda folder: robot_files.write_tum(folder, FRAMES),
    "scene_camera.json": lambda folder: robot_files.write_bop(folder, FRAMES),
    "cam_K.txt": lambda folder: robot_files.write_foundation_pose(folder, FRAMES),
    "mcs_output_0.json": lambda folder: robot_files.write_mcs_dump(folder, FRAMES),
}
WORDS = [*'09-.e,"[]{}:=\n\0', "null", "true", "1e999", "-1", "NaN", "9" * 5000, "\xff", ""]


def write(folder, name):
    (folder := folder / name.replace(".", "-")).mkdir()
    if name in LAYOUTS:
        LAYOUTS[name](folder)
    else:
        (folder / CLIPS[0]).mkdir(parents=True)
        (folder / name).write_text(TEXTS[name])
    return folder / name


def read(file):
    if file.name in LAYOUTS:
        options = (
            ReadOptions(intrinsics=(80, 80, 47.5, 35.5))
            if file.with_name("depth.txt").exists()
            else None
        )
        recording = open_recording(file.parent, options)
        if file.name == "status.json" and recording.notes:  # a clip is judged without its label
            raise InputError(recording.notes[0])
        return next(iter(recording))
    if file.suffix == ".txt":
        return Dataset.find(file.parent)
    return {
        "cell.toml": load_config,
        "grammar.toml": Grammar.load,
        "scene.json": lambda file: SceneFile.load(file).last_step(),
        "history.json": History.load,
        "cell.model": Model.load,
    }[file.name](file)


@pytest.mark.parametrize("name", [*TEXTS, *LAYOUTS])
def test_damage_gives_a_result_or_an_input_error(tmp_path, name):
    file, dice = write(tmp_path, name), random.Random(0)
    whole = file.read_bytes()
    assert read(file)
    for _ in range(int(os.environ.get("N", 200))):
        start = dice.randrange(len(whole))
        end = start + dice.choice([0, 1, 2, 3, 5, 8, len(whole)])
        file.write_bytes(whole[:start] + dice.choice(WORDS).encode("latin-1") + whole[end:])
        with suppress(InputError):
            read(file)


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory with setrlimit")
def test_huge_and_deep_files_are_refused_under_caps_on_memory_and_time(tmp_path):
    causes = {}
    (tmp_path / "huge").mkdir()
    for name in [*TEXTS, *LAYOUTS]:
        os.truncate(file := write(tmp_path / "huge", name), 3 << 30)  # sparse
        causes[str(file)] = "larger than" if name == "cell.toml" else "the limit is"
        if file.suffix != ".txt" and name != "mcs_output_0.json":
            file = write(tmp_path, name)
            file.write_text("a = " * (file.suffix == ".toml") + "[" * 200_000)
            causes[str(file)] = "nested too deeply"
    script = f"""
import json, pathlib, resource, runpy, sys
read = runpy.run_path({__file__!r})["read"]
import cv2, numba, plausibility.reasoner
used = int(pathlib.Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_DATA, (used + (200 << 20),) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
for file in sys.argv[1:]:
    try:
        read(pathlib.Path(file))
    except plausibility.InputError as error:
        print(json.dumps([file, str(error)]))
"""
    variables = os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-c", script, *causes]
    said = dict(map(json.loads, subprocess.check_output(command, env=variables).splitlines()))
    assert {file: said.get(file) for file in causes if causes[file] not in said.get(file, "")} == {}


@pytest.mark.parametrize("line", ['"{}","1"', "{},1,", "{};1", "{}\t1"])
def test_intphys_lists_from_a_spreadsheet(tmp_path, line):
    folder = write(tmp_path, "task.txt").parent
    (folder / "reference.txt").write_text("\r\n".join(map(line.format, CLIPS)))
    (folder / "task.txt").write_text("\r\n".join(map(line.replace("1", "").format, CLIPS)))
    assert Dataset.find(folder) == Dataset(folder, CLIPS, dict.fromkeys(CLIPS, True))


@pytest.mark.parametrize("junk", ["```txt", "sep=,"])
def test_a_line_that_is_no_clip_is_not_scored(tmp_path, junk):
    (file := write(tmp_path, "task.txt")).write_text("\n".join([junk, *CLIPS]))
    with pytest.raises(InputError, match="line 1"):
        read(file)


def test_an_mcs_answer_is_never_guessed(tmp_path):
    def load(choice):
        goal = {"lastStep": 60.0, "answer": {"choice": choice}}
        (tmp_path / "a.json").write_text(json.dumps({"goal": goal}))
        return SceneFile.load(tmp_path / "a.json")

    assert [load(c).plausible for c in (" Plausible", "unexpected", "")] == [True, False, None]
    assert load(None).last_step() == 60
    with pytest.raises(InputError, match="choice is 'plausable'"):
        load("plausable")


def test_an_mcs_dump_s_camera_is_never_guessed(tmp_path):
    frame = read(file := write(tmp_path, "mcs_output_0.json"))
    for far, degrees in (("1.5e+02", "4.8455e1"), ('"150"', '"48.455"')):
        file.write_text(
            f'"camera_clipping_planes": (0.01, {far}), "camera_field_of_view": {degrees}'
        )
        assert read(file).camera == frame.camera and (read(file).depth == frame.depth).all()
    file.write_text('{"camera_field_of_view": "n/a"}')
    with pytest.raises(InputError, match="'n/a'. Give camera_field_of_view"):
        read(file)


def test_a_bad_class_name_is_named(tmp_path):
    with pytest.raises(InputError, match="names is 'remark'"):
        open_recording(write_plain(tmp_path, names={"3": "ball", "remark": "checked"}))

import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import unquote

import pytest
import robot_files
from ball_clips import COMMAND, GONE, json_lines, plausibility, write_plain
from typer.testing import CliRunner

from plausibility.adapters.cli.main import app
from plausibility.adapters.viewer.outputs import Outputs


def test_one_recording_gets_the_files_that_were_named(tmp_path):
    write_plain(tmp_path / "run", vanishes=True)
    (tmp_path / "short.toml").write_text("history = 2")
    files = {"a.html": "--report", "a.mp4": "--video", "new/a.gif": "--video", "a.txt": "--tracks"}
    options = [word for file, option in files.items() for word in (option, file)]
    done = plausibility("check", "run", "--json", "--config", "short.toml", *options, cwd=tmp_path)
    assert done.returncode == 1
    assert len(json_lines(done.stdout)) == 1
    for file in files:
        assert (tmp_path / file).stat().st_size
        assert str(Path(file)) in done.stderr
    assert len((tmp_path / "a.txt").read_text().splitlines()) == GONE


def test_several_get_an_index_even_if_one_is_broken(tmp_path):
    write_plain(tmp_path / "runs/a/1", plausible=True)
    write_plain(tmp_path / "runs/a-1", vanishes=True, plausible=False)
    write_plain(tmp_path / "runs/broken", fx=None)
    options = "--report", "all #1.html", "--tracks", "all.csv", "--jobs", "1"
    assert plausibility("check", "runs", *options, cwd=tmp_path).returncode == 2
    index = (tmp_path / "all #1.html").read_text(encoding="utf-8")
    assert re.findall(r'data-name="(.*?)"', index) == ["broken", "a-1", "a/1"]
    assert "2 of 2 right" in index
    links = dict.fromkeys(re.findall(r'<a href="(.*?)"', index))
    pages = [(tmp_path / unquote(link)).read_text(encoding="utf-8") for link in links]
    titles = [re.search("<title>(.*)</title>", page)[1] for page in pages]
    assert titles == ["Implausible: a-1", "Plausible: a/1"]
    assert len(list(tmp_path.glob("all_files/*.csv"))) == 2


def test_the_demo_prints_where_its_report_is(tmp_path):
    done = plausibility("demo", cwd=tmp_path, TMPDIR=str(tmp_path))
    index = Path(re.search("^Report: (.*)$", done.stdout, re.MULTILINE)[1])
    links = set(re.findall(r'<a href="(.*?)"', index.read_text(encoding="utf-8")))
    assert [(index.parent / link).is_file() for link in links] == [True] * 5


def test_names_stay_apart_and_inside_the_folder(tmp_path):
    names = ["a b", "a-b", "a/b", "-", ".a", "a", "日本", "中国", "x" * 250, os.fsdecode(b"\xff")]
    sources = [tmp_path / "in" / name for name in names] + [tmp_path / "in/../other"]
    outputs = Outputs.plan(sources, {"report": [tmp_path / "out.html"]})
    files = {outputs.file_for(source, tmp_path / "out.html") for source in sources}
    assert len(files) == len(sources)
    assert {file.parent for file in files} == {tmp_path / "out_files"}
    assert all(re.fullmatch(r"\w[\w.-]{,120}", file.name, re.ASCII) for file in files)


@pytest.mark.parametrize(
    ("option", "file", "cause"),
    [
        ("--report", "camera.json", "ends in .html"),
        ("--video", "a.avi", ".mp4 or .gif"),
        ("--tracks", "a.xlsx", ".csv or .txt"),
        ("--report", "folder.html", "is a folder"),
        pytest.param(
            "--rerun",
            "a.rrd",
            r"\[rerun\]",
            marks=pytest.mark.skipif(bool(find_spec("rerun")), reason="it is installed"),
        ),
    ],
)
def test_a_bad_output_is_refused_before_anything_is_read(tmp_path, option, file, cause):
    (tmp_path / "folder.html").mkdir()
    result = CliRunner().invoke(app, ["check", "nowhere", option, str(tmp_path / file)])
    assert result.exit_code == 2
    assert re.search(cause, result.output)


@pytest.mark.parametrize(
    ("write", "name"),
    [
        (robot_files.write_tum, "groundtruth.txt"),
        (robot_files.write_tum, "depth.txt"),
        (robot_files.write_foundation_pose, "cam_K.txt"),
    ],
)
def test_tracks_never_replace_a_file_of_the_recording(tmp_path, write, name):
    file = write(tmp_path, robot_files.ball_frames()[:3]) / name
    before = file.read_bytes()
    options = "--intrinsics", "80,80,47.5,35.5", "--tracks", str(file)
    result = CliRunner().invoke(app, ["check", str(tmp_path), *options])
    assert file.read_bytes() == before
    assert result.exit_code == 2
    assert "part of the recording" in result.output


def test_nothing_of_the_viewer_is_loaded_unless_it_is_asked_for(tmp_path):
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "check", write_plain(tmp_path)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0
    assert "plausibility.reasoner" in done.stderr
    assert not re.search(r"adapters\.viewer|\| +(av|rerun)$", done.stderr, re.MULTILINE)

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import av
import numpy as np
import pytest
from ball_clips import GONE
from PIL import Image, ImageSequence
from viewer_clips import ball, centre_of, judge, vanishing

from plausibility import InputError
from plausibility.adapters.viewer import marks, write_video


def test_an_mp4_has_every_frame_at_its_own_time(tmp_path):
    times = np.cumsum([0] + [0.1, 0.13, 0.05] * 8)[:24]
    frames = [replace(frame, time=50 + t) for frame, t in zip(ball(), times, strict=True)]
    write_video(tmp_path / "clip.MP4", judge(frames)[0], frames, width=321)
    with av.open(str(tmp_path / "clip.MP4")) as video:
        stream = video.streams.video[0]
        assert (stream.codec_context.name, stream.format.name) == ("h264", "yuv420p")
        decoded = list(video.decode(stream))
    assert [frame.time for frame in decoded] == pytest.approx(times, abs=1e-3)
    marked = [centre_of(f.to_ndarray(format="rgb24"), marks.ALARM, 25) is not None for f in decoded]
    assert marked == [False] * GONE + [True] * (24 - GONE)


def test_a_gif_keeps_time_and_pauses_at_the_finding(tmp_path):
    write_video(tmp_path / "clip.gif", *vanishing(), width=320)
    with Image.open(tmp_path / "clip.gif") as gif:
        shown = [
            (frame.info["duration"], centre_of(frame.convert("RGB"), marks.ALARM) is not None)
            for frame in ImageSequence.Iterator(gif)
        ]
    assert shown[:GONE] == [(100, False)] * GONE
    assert shown.count((2000, True)) == 1


@pytest.mark.parametrize("name", ["one.mp4", "one.gif"])
def test_one_frame_is_enough(tmp_path, name):
    write_video(tmp_path / name, judge(ball(1))[0], ball(1))
    with av.open(str(tmp_path / name)) as video:
        assert len(list(video.decode(video=0))) == 1


def test_another_format_is_refused(tmp_path):
    with pytest.raises(InputError, match="mp4 or .gif"):
        write_video(tmp_path / "clip.avi", *vanishing())


FULL_DISK = """
import resource, sys
from viewer_clips import vanishing
from plausibility import InputError
from plausibility.adapters import viewer

report, frames = vanishing()
writers = {"a.mp4": viewer.write_video, "a.gif": viewer.write_video, "a.html": viewer.write_html}
resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))
for name, write in writers.items():
    try:
        write(f"{sys.argv[1]}/{name}", report, frames)
    except InputError as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_full_disk_is_an_error_and_leaves_the_old_file(tmp_path):
    (tmp_path / "a.mp4").write_text("old")
    command = [sys.executable, "-B", "-c", FULL_DISK, tmp_path]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert done.stdout.count("cannot write it") == 3, done.stderr
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"a.mp4": "old"}

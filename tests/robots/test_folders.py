"""The layouts of TUM RGB-D, BOP, FoundationPose and MCS's debug dumps."""

from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
import robot_files as files
from ball_clips import save, views
from scipy.spatial.transform import Rotation

from plausibility import InputError
from plausibility.adapters.recordings.layouts import open_recording
from plausibility.adapters.recordings.recording import ReadOptions

FRAMES = files.ball_frames()[:4]
GIVEN = ReadOptions(intrinsics=(80, 80, 47.5, 35.5))
EDITS = [
    lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    lambda text: text.replace(" ", "\t").replace("/", "\\") + "\n\n",
    lambda text: text.replace(" ", ",").rstrip(),
    lambda text: "# a comment\n  " + text.replace(" ", "   "),
    lambda text: text.replace("\n", "  # a remark\n"),
]


def summary(folder, options=None):
    return [
        (f.time, f.camera, f.depth.sum(), f.rgb.sum(), np.sum(f.pose))
        for f in open_recording(folder, options)
    ]


def edit(file, change):
    file.write_bytes(change(file.read_text()).encode())


def write_dump(folder, depths, far=150.0):
    frames = zip(depths, files.ball_frames(vanishes=False), strict=False)
    return files.write_mcs_dump(folder, [replace(f, depth=d * 1000) for d, f in frames], far)


@pytest.mark.parametrize("change", EDITS)
def test_text_files_as_people_save_them(tmp_path, change):
    tum = files.write_tum(tmp_path / "tum", FRAMES)
    other = files.write_foundation_pose(tmp_path / "other", FRAMES)
    before = summary(tum, GIVEN), summary(other)
    for file in tmp_path.glob("*/*.txt"):
        edit(file, change)
    assert (summary(tum, GIVEN), summary(other)) == before


@pytest.mark.parametrize("name", ["tum/depth.txt", "tum/groundtruth.txt", "other/cam_K.txt"])
def test_decimal_commas_are_refused(tmp_path, name):
    files.write_tum(tmp_path / "tum", FRAMES)
    files.write_foundation_pose(tmp_path / "other", FRAMES)
    edit(tmp_path / name, lambda text: text.replace(".", ",").replace(",png", ".png"))
    with pytest.raises(InputError, match=f"{name}.*decimal point"):
        summary((tmp_path / name).parent, GIVEN if "tum" in name else None)


def test_tum_pairs_by_time(tmp_path):
    files.write_tum(tmp_path, FRAMES)
    edit(tmp_path / "rgb.txt", lambda text: text.replace("1305031102.108000 ", "1305031102.13 "))
    edit(tmp_path / "groundtruth.txt", lambda text: text.replace("1305031102.300000", "#"))
    recording = open_recording(tmp_path, GIVEN)
    assert [frame.rgb is not None for frame in recording] == [True, False, True]
    assert "1 depth images were passed over" in " ".join(recording.notes)
    with pytest.raises(InputError, match="96x72.*Give --intrinsics"):
        summary(tmp_path)


def test_bop_s_world_is_stood_upright(tmp_path):
    world = np.eye(4)
    world[:3, :3] = Rotation.from_rotvec([1.0, 2.0, 0.3]).as_matrix()
    frame, *_ = open_recording(files.write_bop(tmp_path, FRAMES, world))
    assert frame.pose[2, :3] == pytest.approx(files.LEVEL[2, :3], abs=0.01)
    assert frame.names == {1: "object 5"}


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("depth/000003.png", "^scene.depth: it lacks image 3"),
        ("rgb/000003.png", "^scene.rgb: it lacks image 3"),
        ("mask_visib/000003_000000.png", "missing"),
    ],
)
def test_bop_names_what_is_missing(tmp_path, monkeypatch, name, words):
    monkeypatch.chdir(tmp_path)
    (files.write_bop(tmp_path / "scene", FRAMES) / name).unlink()
    with pytest.raises(InputError, match=words):
        summary("scene")


def test_foundation_pose_masks(tmp_path):
    files.write_foundation_pose(tmp_path, FRAMES)
    masks = sorted((tmp_path / "masks").iterdir())
    for mask in masks:
        save(tmp_path / "masks_hand" / mask.name, np.eye(72, 96, 40, dtype=np.uint8))
    frame, *_ = open_recording(tmp_path)
    assert np.array_equal(frame.mask, FRAMES[0].mask + 2 * np.eye(72, 96, 40))
    assert frame.names == {2: "hand"}
    masks[1].unlink()
    with pytest.raises(InputError, match=f"{masks[1].name} is missing"):
        open_recording(tmp_path)
    for mask in masks[2:]:
        mask.unlink()
    recording = open_recording(tmp_path)
    assert "one frame only" in recording.notes[0]
    assert all(frame.mask is None for frame in recording)


@pytest.mark.parametrize("far", [15.0, 150.0])
def test_mcs_hue_bands(tmp_path, far):
    v, u = np.mgrid[:72, :96]
    depth = far * (0.02 + 0.45 * (v > 50) + 0.0006 * v + 0.0000123 * u)
    (frame,) = open_recording(write_dump(tmp_path, [depth], far))
    error = np.abs(frame.depth - depth) / (far / 400)
    assert np.median(error) < 0.005
    assert np.mean(error > 0.1) < 0.001
    assert frame.camera.fx == pytest.approx(80, abs=0.01)


def test_an_mcs_dump_is_judged_in_the_order_of_its_steps(tmp_path):
    write_dump(tmp_path, [depth / 1000 for depth, _, _ in views()])
    recording = open_recording(tmp_path)
    assert [frame.time for frame in recording] == [step / 20 for step in range(24)]
    assert files.judge(recording).plausible
    (tmp_path / "object_mask_11.png").unlink()
    with pytest.raises(InputError, match="object_mask_11.png is missing"):
        open_recording(tmp_path)


@pytest.mark.parametrize(
    "write",
    [
        files.write_tum,
        files.write_bop,
        files.write_foundation_pose,
        files.write_mcs_dump,
    ],
)
def test_damage_gives_frames_or_an_input_error(tmp_path, write):
    write(tmp_path, FRAMES[:2])
    random, options = np.random.default_rng(0), GIVEN if write is files.write_tum else None
    for file in sorted(path for path in tmp_path.rglob("*") if path.is_file()):
        whole = file.read_bytes()
        for _ in range(3 if file.suffix == ".png" else 60):
            start, filler = (
                random.integers(len(whole)),
                bytes(random.choice(list(b'09-e. "\n\0\xff'), 2).tolist()),
            )
            file.write_bytes(whole[:start] + filler + whole[start + random.choice([1, 9, 9999]) :])
            with suppress(InputError):
                assert len(list(open_recording(tmp_path, options))) <= 2
        file.write_bytes(whole)

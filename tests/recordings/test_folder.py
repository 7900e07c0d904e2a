import io
import json
import os
import pickle
import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
from ball_clips import FRAMES, LENS, save, write_intphys, write_plain
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from plausibility import InputError
from plausibility.adapters.images import read_depth, read_mask, read_rgb
from plausibility.adapters.recordings.layouts import find_recordings, open_recording
from plausibility.adapters.recordings.recording import ReadOptions


def frames(path, **options):
    return list(open_recording(path, ReadOptions(**options)))


def assert_same(path, clean, colour_within=0):
    for found, wanted in zip(frames(path), frames(clean), strict=True):
        np.testing.assert_allclose(found.depth * (found.depth_scale or 1), wanted.depth, rtol=1e-6)
        np.testing.assert_array_equal(found.mask, wanted.mask)
        assert np.abs(found.rgb[..., :3].astype(int) - wanted.rgb).mean() <= colour_within
        assert (found.time, found.camera) == (wanted.time, wanted.camera)


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return write_plain(tmp_path_factory.mktemp("clean"), vanishes=True)


def test_a_clean_folder(clean):
    recording = open_recording(clean)
    first, second, *_ = recording
    assert (recording.length, recording.layout, recording.notes) == (FRAMES, "plain folder", [])
    assert first.depth[0, 0] == pytest.approx(10.0)
    assert tuple(first.rgb[0, 0]) == (90, 110, 160)
    assert (second.time, first.pose, first.camera.fx) == (0.1, None, 80)
    assert len(list(recording)) == FRAMES  # it can be streamed again


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_folder_as_people_save_it(tmp_path, clean, encoding):
    folder = write_plain(tmp_path / "Vidéo [du] lundi", True, name="frame_{}.PNG", first=1)
    for file in list((folder / "rgb").iterdir()):
        Image.open(file).save(file.with_suffix(".JPG"), quality=95)
        file.unlink()
    for index, file in enumerate((folder / "mask").iterdir()):
        labels = np.asarray(Image.open(file))
        image = Image.fromarray(labels.astype(np.uint16) if index % 2 else labels)
        if index % 2 == 0:
            image.putpalette([0] * 768)  # the indices are the labels, whatever their colours
        image.save(file)
    for kind in ("", "depth", "mask", "rgb"):
        for junk in (".DS_Store", "Thumbs.db", "._frame_1.PNG", "desktop.ini"):
            (folder / kind / junk).write_bytes(b"\0\5\26\7")
    text = (folder / "camera.json").read_text().replace("\n", "\r\n")
    (folder / "camera.json").write_bytes(text.encode(encoding))
    assert find_recordings(tmp_path) == [folder]
    assert_same(folder, clean, colour_within=3)


def test_npy_frames(tmp_path, clean):
    for index, frame in enumerate(frames(clean)):
        arrays = {"depth": frame.depth[..., None].astype(">f8"), "mask": frame.mask.astype("i8")}
        for kind, array in (arrays | {"rgb": np.asfortranarray(frame.rgb)}).items():
            (tmp_path / kind).mkdir(exist_ok=True)
            np.save(tmp_path / kind / f"{index}.npy", array)
    (tmp_path / "camera.json").write_text(json.dumps(LENS | {"fps": 10}))
    assert_same(tmp_path, clean)


def test_names_that_are_times_sort_as_numbers(tmp_path, clean):
    write_plain(tmp_path, True)
    for file in list(tmp_path.glob("*/*.png")):
        file.rename(file.with_name(f"{int(file.stem) / 20}.png"))  # 0.5, 0.55, 0.6
    assert_same(tmp_path, clean)


def test_the_highest_code_is_nothing_in_range(tmp_path):
    write_plain(tmp_path)
    depth = np.full((72, 96), 65534, np.uint16)
    depth[0, :2] = 65535, 0
    save(tmp_path / "depth/000000.png", depth)
    assert frames(tmp_path)[0].depth[0, :3] == pytest.approx([np.inf, 0, 65.534])


def test_what_camera_json_lists_for_each_frame(tmp_path):
    times = [1.7e9 + index**1.1 for index in range(FRAMES)]
    listed = {
        "poses": np.eye(4).tolist(),
        "names": {"3": "mug"},
        "grippers": {"position": [1, 2, 3]},
    }
    write_plain(tmp_path, times=times, format=1, **{k: [v] * FRAMES for k, v in listed.items()})
    last = frames(tmp_path)[-1]
    assert (last.time, last.names, list(last.gripper.position)) == (
        times[-1],
        {3: "mug"},
        [1, 2, 3],
    )
    np.testing.assert_array_equal(last.pose, np.eye(4))


def test_options_stand_in_for_camera_json(tmp_path):
    (write_plain(tmp_path) / "camera.json").unlink()
    with pytest.raises(InputError, match="camera.json is missing"):
        frames(tmp_path)
    frame = frames(tmp_path, fps=4, depth_scale=0.002, intrinsics=(70, 70, 40, 30))[1]
    assert (frame.time, frame.camera.cy, frame.depth[0, 0]) == pytest.approx((0.25, 30, 20))


@pytest.mark.parametrize("kind", ["depth", "mask", "rgb"])
@pytest.mark.parametrize("number", [1, 7, 24])
def test_a_missing_file_is_named(tmp_path, kind, number):
    file = write_plain(tmp_path, name="frame_{}.png", first=1) / kind / f"frame_{number}.png"
    file.unlink()
    with pytest.raises(InputError) as error:
        open_recording(tmp_path)
    assert f"{file} is missing" in str(error.value)


def test_equal_counts_do_not_hide_a_shift(tmp_path):
    write_plain(tmp_path)
    for name in ("depth/000003.png", "mask/000009.png", "rgb/000009.png"):
        (tmp_path / name).unlink()
    with pytest.raises(InputError, match="000003.png is missing"):
        open_recording(tmp_path)


def test_a_dropped_frame_needs_times(tmp_path):
    write_plain(tmp_path)
    for file in list(tmp_path.glob("*/000005.png")):
        file.unlink()
    with pytest.raises(InputError, match="000005.png is missing"):
        open_recording(tmp_path)
    times = [index / 10 for index in range(FRAMES) if index != 5]
    (tmp_path / "camera.json").write_text(json.dumps(LENS | {"times": times}))
    assert frames(tmp_path)[5].time == 0.6


@pytest.mark.parametrize("stray", ["000002 copy.png", "000002 (1).png", "000002.npy", "plot.png"])
def test_a_stray_image_is_refused(tmp_path, stray):
    (write_plain(tmp_path) / "depth" / stray).touch()
    with pytest.raises(InputError) as error:
        open_recording(tmp_path)
    assert stray in str(error.value)


@pytest.mark.parametrize("kept", [0, 20, 0.5])
def test_a_file_cut_short_is_named(tmp_path, kept):
    file = write_plain(tmp_path) / "depth/000004.png"
    content = file.read_bytes()
    file.write_bytes(content[: int(kept * len(content)) if kept < 1 else kept])
    with pytest.raises(InputError, match="depth.000004.png: it is"):
        frames(tmp_path)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"fx": None}, "lacks fx"),
        ({"fx": "615,3"}, "fx is '615,3'"),
        ({"fx": True}, "fx is True"),
        ({"fps": None}, "neither times nor fps"),
        ({"fps": 0}, "fps is 0"),
        ({"cx": float("nan")}, "cx is nan"),
        ({"depth_scale": None, "depthScale": 0.001}, "Did you mean 'depth_scale'"),
        ({"pose": [[1]]}, "Did you mean 'poses'"),
        ({"times": [0, 1]}, "lists 2 times.*24 frames"),
        ({"times": []}, "lists 0 times"),
        ({"poses": [[[1, 0], [0, 1]]] * FRAMES}, r"poses\[0\]"),
        ({"format": 2}, "format 2.*Upgrade"),
    ],
)
def test_a_bad_camera_json(tmp_path, change, message):
    with pytest.raises(InputError, match=f"camera.json.*{message}"):
        frames(write_plain(tmp_path, **change))


@pytest.mark.parametrize("text", ["", "[]", '{"fx": 1,}', "[" * 100_000, '{"a": "\xe9"}'])
def test_camera_json_that_is_not_an_object(tmp_path, text):
    (write_plain(tmp_path) / "camera.json").write_bytes(text.encode("latin-1"))
    with pytest.raises(InputError, match="camera.json: it"):
        open_recording(tmp_path)


def test_without_masks_it_says_so(tmp_path):
    (write_plain(tmp_path) / "mask").rename(tmp_path / "masks")
    recording = open_recording(tmp_path)
    assert next(iter(recording)).mask is None
    assert "name it mask/" in recording.notes[0] and "segmentation" in recording.notes[1]


def test_a_picture_of_depth_and_a_jpeg_mask_are_refused(clean, tmp_path):
    with pytest.raises(InputError, match="picture of depth"):
        read_depth(clean / "rgb/000000.png")
    Image.open(clean / "mask/000000.png").save(tmp_path / "mask.jpg")
    with pytest.raises(InputError, match="JPEG"):
        read_mask(tmp_path / "mask.jpg")


@pytest.mark.parametrize("transparent", [False, True])
def test_every_form_of_png_gives_the_same_labels(tmp_path, transparent):
    labels = np.arange(48, dtype=np.uint8).reshape(6, 8)
    colours = np.dstack([labels, labels + 1, labels + 2])
    forms = [(labels, 7), (labels.astype(np.uint16) * 999, 999), (colours, (7, 8, 9))]
    for pixels, key in [*forms, (labels > 9, 0)]:
        Image.fromarray(pixels).save(tmp_path / "a.png", transparency=key if transparent else None)
        np.testing.assert_array_equal(read_mask(tmp_path / "a.png"), pixels)
        assert read_rgb(tmp_path / "a.png").shape == (6, 8, 3)


def test_nothing_is_unpickled(tmp_path):
    np.save(tmp_path / "objects.npy", np.array([[{}, {}]]), allow_pickle=True)
    (tmp_path / "pickle.npy").write_bytes(pickle.dumps(np.ones((4, 4))))
    for name in ("objects.npy", "pickle.npy"):
        with pytest.raises(InputError, match=name):
            read_depth(tmp_path / name)


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory with setrlimit")
def test_huge_inputs_are_refused_under_a_cap_on_memory(tmp_path):
    for side in (10_000, 60_000):
        header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 16, 0, 0, 0, 0))
        image = b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b"") + chunk(b"IEND", b"")
        (tmp_path / f"{side}.png").write_bytes(image)
    np.lib.format.open_memmap(tmp_path / "wide.npy", "w+", np.uint8, (9000, 9000))  # sparse
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(3 << 30)
    script = """
import resource, pathlib
from plausibility.adapters.files import read_json
from plausibility.adapters.images import InputError, read_depth
resource.setrlimit(resource.RLIMIT_DATA, (200 << 20, 200 << 20))
for file in pathlib.Path().iterdir():
    try:
        (read_json if file.suffix == ".json" else read_depth)(file)
    except InputError as error:
        print(error)
"""
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=tmp_path,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        timeout=30,
    )
    assert (done.stdout.count("the limit is"), done.returncode) == (4, 0)


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore::RuntimeWarning")
@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(
    kind=st.sampled_from(["PNG", "TIFF", "BMP", "JPEG", "WEBP", "PPM", "npy"]),
    edits=st.lists(st.tuples(st.integers(0, 400), st.integers(0, 255)), max_size=4),
    cut=st.integers(0, 900),
)
def test_any_damaged_image_gives_pixels_or_an_input_error(clean, kind, edits, cut):
    pixels = np.arange(12 * 16, dtype=np.uint8).reshape(12, 16)
    buffer = io.BytesIO()
    np.save(buffer, pixels) if kind == "npy" else Image.fromarray(pixels).save(buffer, kind)
    content = bytearray(buffer.getvalue())
    for place, value in edits:
        content[place % len(content)] = value
    file = clean.parent / f"damaged.{kind}"
    file.write_bytes(content[:cut])
    for read in (read_depth, read_mask, read_rgb):
        try:
            image = read(file)
        except InputError as error:
            assert file.name in str(error)
        else:
            assert image.ndim in (2, 3)


def test_a_flipped_bit_in_a_png_never_gives_other_pixels(clean):
    content = (clean / "depth/000000.png").read_bytes()
    wanted = read_depth(content)
    for place in range(len(content)):
        damaged = bytearray(content)
        damaged[place] ^= 4
        try:
            found = read_depth(bytes(damaged))
        except InputError:
            continue
        np.testing.assert_array_equal(found, wanted, f"byte {place}")


def test_the_fingerprint_follows_the_files(tmp_path):
    before = open_recording(write_plain(tmp_path)).fingerprint()
    (tmp_path / "report.html").touch()
    assert open_recording(tmp_path).fingerprint() == before
    os.utime(tmp_path / "mask/000003.png", (1, 1))
    assert open_recording(tmp_path).fingerprint() != before


def test_an_intphys_clip(tmp_path):
    write_intphys(tmp_path, vanishes=True)
    codes = np.full((96, 96), 65535 - 2500, np.uint16)
    codes[0, 0] = 0
    save(tmp_path / "depth/depth_002.png", codes)
    recording = open_recording(tmp_path)
    frame = list(recording)[1]
    assert (recording.layout, recording.plausible) == ("IntPhys clip", False)
    assert frame.depth[0, :2] == pytest.approx([np.inf, 2.5])
    assert (frame.time, frame.camera.fx, frame.camera.cx) == (1 / 15, 48, 48)


def test_folders_are_searched_in_natural_order(tmp_path):
    wanted = [write_plain(tmp_path / "run 2"), write_intphys(tmp_path / "run 10/a")]
    write_plain(tmp_path / "__MACOSX/run 2")
    (tmp_path / "settings.yaml").touch()
    (tmp_path / "loop").symlink_to(tmp_path)
    assert find_recordings(tmp_path) == wanted


def test_what_is_no_recording(tmp_path):
    with pytest.raises(InputError, match="no recording is there.*depth/"):
        open_recording(tmp_path)
    with pytest.raises(InputError, match="absent: cannot read it"):
        open_recording(tmp_path / "absent")

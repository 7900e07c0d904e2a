"""Every ordinary way of holding the same images gives the same report."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from films import altered, film, focus, judge, rules

from plausibility import Camera


def clip():
    return altered(film("vanishes")[12:32], names=None)


@cache
def original():
    report = judge(clip())
    assert rules(report) == ["permanence"]
    return report


def strided(image):
    return image.repeat(2, 1)[:, ::2]


def reversed_in_memory(image):
    return image[::-1, ::-1].copy()[::-1, ::-1]


def big_endian(image):
    return image.astype(image.dtype.newbyteorder(">"))


def unaligned(image):
    return np.frombuffer(b"\0" + image.tobytes(), image.dtype, offset=1).reshape(image.shape)


@pytest.mark.parametrize(
    "layout", [np.array, np.asfortranarray, strided, reversed_in_memory, big_endian, unaligned]
)
def test_any_layout_in_memory_is_accepted_and_left_unchanged(layout):
    fields = ("depth", "mask", "rgb", "pose")
    frames = altered(clip(), **dict.fromkeys(fields, layout))
    writable = [getattr(frame, name).flags.writeable for frame in frames for name in fields]
    assert judge(frames) == original()
    assert writable == [getattr(f, name).flags.writeable for f in frames for name in fields]
    for given, pristine in zip(frames, clip(), strict=True):
        assert all(np.array_equal(getattr(given, n), getattr(pristine, n)) for n in fields)


def as_colours(mask):
    return np.dstack([mask * 40, 255 - mask, mask % 2]).astype(np.uint8)


def with_alpha(image):
    return np.dstack([image, np.full(image.shape[:2], 255, np.uint8)])


FORMS = {
    "RGBA colour": {"rgb": with_alpha},
    "depth with a last axis": {"depth": lambda depth: depth[..., None]},
    "float64 depth": {"depth": lambda depth: depth.astype(float)},
    "a mask with a last axis": {"mask": lambda mask: mask[..., None]},
    "a mask of colours": {"mask": as_colours},
    "a mask of RGBA colours": {"mask": lambda mask: with_alpha(as_colours(mask))},
    "a mask of int64 colours": {"mask": lambda mask: as_colours(mask).astype(np.int64)},
    "a label of -1": {"mask": lambda mask: mask.astype(np.int32) - 1},
    "labels from 70,000": {"mask": lambda mask: mask.astype(np.int32) + 70_000},
    "labels that differ in their top byte": {"mask": lambda mask: mask.astype(np.uint64) << 56},
    "a pose as lists": {"pose": lambda pose: pose.tolist()},
    "a NumPy time": {"time": np.float64},
    "a scale of one": {"depth_scale": np.float32(1)},
} | {
    f"a mask of {kind}": {"mask": lambda mask, kind=kind: mask.astype(kind)}
    for kind in ("i1", "u1", "i2", "i4", "u4", "i8", "u8")
}


@pytest.mark.parametrize("form", FORMS)
def test_other_forms_are_accepted(form):
    assert judge(altered(clip(), **FORMS[form])) == original()


@pytest.mark.parametrize("kind", ["u2", "i2", "i4", "i8", "f4", "f8"])
def test_millimetres_with_their_scale_give_the_original_verdict(kind):
    def millimetres(depth):
        return np.rint(np.nan_to_num(depth, posinf=0) * 1000).astype(kind)

    report = judge(altered(clip(), depth=millimetres, depth_scale=0.001))
    assert rules(report) == ["permanence"]
    assert report.violations[0].position == pytest.approx(
        original().violations[0].position, abs=0.01
    )


def test_half_floats_and_grey_pictures_give_the_original_verdict():
    frames = altered(clip(), depth=lambda d: d.astype(np.float16), rgb=lambda rgb: rgb[..., 1])
    assert rules(judge(frames)) == ["permanence"]


def test_class_names_go_by_colour_in_a_mask_of_colours():
    def coloured(frame):
        names = {(k * 40) << 16 | (255 - k) << 8 | k % 2: v for k, v in frame.names.items()}
        return replace(frame, mask=as_colours(frame.mask), names=names)

    assert {track.label for track in focus(judge(map(coloured, film("still"))))} == {"parcel", None}


@pytest.mark.parametrize("name", ["vanishes", "covered"])
def test_one_buffer_refilled_for_every_frame(name):
    frames = film(name)

    def refilled():
        fields = ("depth", "mask", "rgb", "pose")
        shared = replace(frames[0], **{f: getattr(frames[0], f).copy() for f in fields})
        for frame in frames:
            for field in fields:
                getattr(shared, field)[:] = getattr(frame, field)
            shared.time, shared.names = frame.time, frame.names
            yield shared
            for field in fields:
                getattr(shared, field)[:] = 0

    assert judge(refilled()) == judge(frames)


def test_a_camera_takes_numpy_numbers():
    camera = Camera(np.int64(640), 480.0, np.float32(600), 600, np.float64(319.5), 239.5)
    assert camera == Camera(640, 480, 600.0, 600.0, 319.5, 239.5)
    assert type(camera.width) is type(camera.height) is int

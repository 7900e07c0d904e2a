from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from robot_files import ball_frames, judge

from plausibility import InputError
from plausibility.adapters import masks

SHAPE = (30, 40)


def box(top, bottom, left, right, shape=SHAPE):
    mask = np.zeros(shape, bool)
    mask[top:bottom, left:right] = True
    return mask


SMALL, LARGE = box(8, 14, 8, 14), box(5, 17, 5, 20)
BOTH = np.where(SMALL, 1, 2 * LARGE)


class Tensor:
    """As one on a GPU, it gives NumPy nothing until it has been moved."""

    dtype = "float32"

    def __init__(self, array, moved=False):
        self.array, self.moved = np.asarray(array), moved

    def detach(self):
        return self

    def cpu(self):
        return Tensor(self.array, True)

    def numpy(self):
        assert self.moved
        return self.array


@pytest.mark.parametrize(
    "form",
    [
        list,
        lambda stack: stack * np.uint8(255),
        lambda stack: np.where(stack, 0.7, 0.3),
        lambda stack: np.where(stack, 0.3, -2.0)[:, None],
        Tensor,
        lambda stack: [Tensor(layer) for layer in stack],
        lambda stack: stack.repeat(3, 1).repeat(3, 2),
    ],
)
def test_the_smaller_is_on_top_in_any_form(form):
    mask, names = masks.from_stack(form(np.array([SMALL, LARGE])), SHAPE, names=["mug", None])
    assert np.array_equal(mask, BOTH)
    assert names == {1: "mug"}


def test_scores_settle_overlaps():
    other = box(5, 17, 15, 22)
    assert masks.from_stack([LARGE, other], SHAPE).mask[6, 16] == 2
    assert masks.from_stack([LARGE, other], SHAPE, scores=[0.9, 0.5]).mask[6, 16] == 1


def test_a_second_detection_leaves_no_fringe():
    twice = box(5, 17, 5, 21)
    assert np.array_equal(masks.from_stack([LARGE, twice], SHAPE).mask, twice)


@pytest.mark.parametrize("nothing", [None, [], np.zeros((0, *SHAPE))])
def test_no_masks_are_an_empty_image(nothing):
    assert np.array_equal(masks.from_stack(nothing, SHAPE).mask, np.zeros(SHAPE))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: masks.from_stack(BOTH, SHAPE), "label image goes straight"),
        (lambda: masks.from_stack([SMALL.T], SHAPE), "30x40, which is not the shape of 40x30"),
        (lambda: masks.from_stack([SMALL, SMALL.T], SHAPE), "all of one shape"),
        (lambda: masks.from_stack([SMALL], SHAPE, names=["a", "b"]), "a list of 1"),
        (lambda: masks.from_stack(np.zeros((2001, 3, 4)), SHAPE), "limit is 2000"),
        (lambda: masks.from_stack([SMALL], 30), r"\(height, width\)"),
        (lambda: masks.from_ultralytics([None], SHAPE), r"model\(image\)\[0\]"),
        (lambda: masks.from_coco([{"size": [10**6] * 2, "counts": [10**12]}], SHAPE), "8192"),
        (lambda: masks.from_coco([{"size": SHAPE, "counts": [5, 5]}], SHAPE), "do not add up"),
        (
            lambda: masks.from_supervision(SimpleNamespace(mask=None, xyxy=[[0] * 4]), SHAPE),
            "1 boxes but no masks",
        ),
    ],
)
def test_refusals(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_the_letterbox_is_undone():
    data = np.pad([SMALL, LARGE], ((0, 0), (1, 2), (0, 0))).astype(np.uint8)
    result = SimpleNamespace(
        masks=SimpleNamespace(data=Tensor(data), orig_shape=(60, 80)),
        boxes=SimpleNamespace(cls=Tensor([41.0, 60.0])),
        names={41: "cup", 60: "tray"},
    )
    mask, names = masks.from_ultralytics(result, (60, 80))
    assert np.array_equal(mask, BOTH.repeat(2, 0).repeat(2, 1))
    assert names == {1: "cup", 2: "tray"}


def test_sam_keeps_things_not_their_parts():
    records = [{"segmentation": layer} for layer in (SMALL, LARGE, box(2, 30, 0, 40))]
    whole = masks.from_sam(records, SHAPE).mask
    assert np.array_equal(whole == 2, LARGE)
    assert np.unique(whole).tolist() == [0, 2, 3]
    assert np.array_equal(masks.from_sam(records, SHAPE, parts=True).mask == 1, SMALL)


def test_sam2_logits_are_never_probabilities():
    output = (0, [7], Tensor(0.2 * SMALL[None, None]))
    mask, names = masks.from_sam2_video(output, SHAPE, classes={7: "mug"})
    assert np.array_equal(mask, SMALL)
    assert names == {1: "mug"}


def test_panoptic_stuff_and_void_are_unlabelled():
    segments = [
        {"id": 4, "isthing": False, "category_id": 0},
        {"id": 9, "isthing": True, "category_id": 1},
    ]
    output = {"panoptic_seg": (Tensor(np.array([3, 9, 4])[BOTH]), segments)}
    mask, names = masks.from_detectron2(output, SHAPE, classes=["person", "mug"])
    assert np.array_equal(mask, SMALL)
    assert names == {1: "mug"}


@pytest.mark.parametrize("density", [0, 0.002, 0.5, 1])
def test_rle_of_the_real_pycocotools(density):
    coco = pytest.importorskip("pycocotools.mask")
    layer = np.random.default_rng(0).random((120, 160)) < density
    runs = coco.encode(np.asfortranarray(layer, np.uint8))
    for counts in (runs["counts"], runs["counts"].decode()):
        annotation = {"segmentation": runs | {"counts": counts}, "category_id": 3}
        mask, names = masks.from_coco([annotation], layer.shape, classes={3: "mug"})
        assert np.array_equal(mask, layer)
        assert names == {1: "mug"}


def test_plain_runs_go_down_columns():
    mask = masks.from_coco([{"size": [10, 10], "counts": [42, 6, 5, 2, 45]}], (10, 10)).mask
    assert np.array_equal(mask, box(2, 8, 4, 5, (10, 10)) | box(3, 5, 5, 6, (10, 10)))


def test_polygons_agree_with_pycocotools():
    coco = pytest.importorskip("pycocotools.mask")
    polygons = [[20.3, 10.0, 140.0, 31.5, 90.2, 110.0, 15.0, 80.0]]
    theirs = coco.decode(coco.merge(coco.frPyObjects(polygons, 120, 160))) > 0
    ours = masks.from_coco([{"segmentation": polygons}], (120, 160)).mask > 0
    assert (ours & theirs).sum() > 0.97 * (ours | theirs).sum()


def test_the_real_supervision():
    sv = pytest.importorskip("supervision")
    stack = np.array([SMALL, LARGE])
    boxes, data = sv.mask_to_xyxy(stack), {"class_name": np.array(["mug", "tray"])}
    for given_masks in (stack, sv.CompactMask.from_dense(stack, boxes, SHAPE)):
        mask, names = masks.from_supervision(sv.Detections(boxes, given_masks, data=data), SHAPE)
        assert np.array_equal(mask, BOTH)
        assert names == {1: "mug", 2: "tray"}
    assert not masks.from_supervision(sv.Detections.empty(), SHAPE).mask.any()


def test_names_reach_explanations():
    frames = []
    for frame in ball_frames():
        mask, names = masks.from_stack([frame.mask], frame.depth.shape, names=["mug"])
        frames.append(replace(frame, mask=mask, names=names))
    assert "mug" in judge(frames).violations[0].explanation


KEYS = st.sampled_from(["size", "counts", "segmentation", "category_id", "instances"])
ANYTHING = st.recursive(
    st.none() | st.integers(-3, 40) | st.floats() | st.text(max_size=8) | st.just([30, 40]),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(KEYS, inner),
    max_leaves=12,
)


@settings(derandomize=True, deadline=None, max_examples=50, database=None)
@given(ANYTHING)
def test_anything_gives_masks_or_an_input_error(value):
    for name in set(masks.__all__) - {"Masks"}:
        for argument in (value, [value], [{"size": SHAPE, "counts": value}]):
            with suppress(InputError):
                assert getattr(masks, name)(argument, SHAPE).mask.shape == SHAPE

from importlib.util import find_spec

import cv2
import numpy as np
import pytest
from robot_files import ball_frames

from plausibility import InputError, Reasoner
from plausibility.adapters import extras
from plausibility.adapters.embeddings import ResNetLikeness
from plausibility.snapshot import View

needs_torch = pytest.mark.skipif(not find_spec("torch"), reason=".ci/steps/embeddings.sh")


@pytest.fixture(scope="module")
def likeness():
    return ResNetLikeness()


def view(corners, side):
    turn = np.linspace(0, 2 * np.pi, corners, endpoint=False)
    points = (side / 2 * (1 + np.column_stack([np.sin(turn), -np.cos(turn)]))).astype(np.int32)
    return View(
        1.0, image=cv2.fillPoly(np.zeros((side, side, 3), np.uint8), [points], (200, 60, 40))
    )


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r'pip install ".\[embeddings\]"'):
        ResNetLikeness()


@needs_torch
def test_a_shape_is_like_itself_at_another_scale_and_unlike_another(likeness):
    assert (
        likeness(view(40, 60), view(40, 80)).amount < 1 < likeness(view(40, 60), view(3, 60)).amount
    )


@needs_torch
def test_the_network_knows_a_pagoda(likeness):
    """A slip in any layer would leave the pretrained classifier with noise."""
    photo = pytest.importorskip("sklearn.datasets").load_sample_image("china.jpg")
    features = ResNetLikeness(side=224).embed(photo)
    assert 832 in np.argsort(likeness._weights["fc.weight"].numpy() @ features)[-3:]  # a stupa


@needs_torch
def test_a_folder_without_weights_is_named(tmp_path):
    with pytest.raises(InputError, match=f"{tmp_path}: cannot load"):
        ResNetLikeness(tmp_path)


@needs_torch
def test_it_serves_a_reasoner(likeness):
    reasoner = Reasoner(likeness=likeness)
    reasoner.warm_up()
    found = [violation.rule for frame in ball_frames() for violation in reasoner.step(frame)]
    assert found == ["permanence"]

"""The model file."""

import json
import pickle
import sys
from pathlib import Path

import pytest
from learning_scenes import episode, model, normal

from plausibility import InputError
from plausibility.adapters.learn import Grammar, Model, fit
from plausibility.adapters.learn.model_file import write_model


@pytest.fixture
def file(tmp_path):
    model().save(tmp_path / "usual.model")
    return tmp_path / "usual.model"


def test_a_saved_model_says_the_same(tmp_path):
    grammar = Grammar(activities={"slide": {"steps": "start, stop", "seconds": [1, 2]}})
    fitted = fit(normal(30), kernel=True, grammar=grammar)
    fitted.save(tmp_path / "m")
    loaded, odd = Model.load(tmp_path / "m"), episode(100, size=0.5, bend=0.9, pause=True)
    assert loaded.review(odd) == fitted.review(odd) != []
    assert loaded.model_dump_json() == fitted.model_dump_json()


def test_a_model_of_format_1_still_opens():
    old = Model.load(Path(__file__).with_name("format-1.model"))
    assert "novelty" in [each.detector for each in old.review(episode(100, size=0.5))]


def test_using_a_model_needs_no_scikit_learn(file, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("sklearn")]:
        monkeypatch.setitem(sys.modules, name, None)  # importing it now fails
    assert Model.load(file).review(episode(100, bend=0.9))


def test_an_editor_does_it_no_harm(file):
    text = json.dumps(json.loads(file.read_text()), indent=2, sort_keys=True)
    file.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert Model.load(file).kinds == model().kinds


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: data.replace(b'"threshold":', b'"threshold":1e9,"x":', 1), "checksum"),
        (lambda data: data.replace(b'"format":1', b'"format":2'), "newer release"),
        (lambda data: data.replace(b'"format":1', b'"format":"1"'), "format version"),
        (lambda data: b'{"width": 640}', "not a model"),
        (lambda data: b"[" * 100_000, "nested"),
        (lambda data: pickle.dumps({"kind": 1}), "not a model"),
    ],
)
def test_a_damaged_or_newer_file_is_refused(file, spoil, says):
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(InputError, match=f"usual.model.*{says}"):
        Model.load(file)


@pytest.mark.parametrize("value", [[1.0, 2.0], [[1], [2, 3]], "text", {}, None, [float("nan")]])
def test_parts_that_do_not_fit_are_refused_even_with_a_good_checksum(file, value):
    content = model().model_dump(mode="json")
    content["gauges"][0]["detector"]["cover"]["whitener"] = value
    write_model(file, content)
    with pytest.raises(InputError, match="damaged"):
        Model.load(file)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match="nothing.model: cannot read"):
        Model.load(tmp_path / "JSON files/nothing.model")

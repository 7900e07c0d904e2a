"""`fit` and `check --model`, as a user runs them."""

import shutil

import numpy as np
import pytest
from ball_clips import json_lines, plausibility, write_plain
from PIL import Image

from plausibility.adapters.cli.fit import _parse_share
from plausibility.adapters.learn import Model
from plausibility.errors import InputError


def shaded(folder, shade):
    """The resting ball, with `shade` applied to every colour image."""
    write_plain(folder)
    for file in (folder / "rgb").iterdir():
        shade(Image.open(file)).save(file)
    return folder


def green(image):
    pixels = np.array(image)
    pixels[(pixels == (210, 40, 40)).all(-1)] = 40, 200, 40
    return Image.fromarray(pixels)


@pytest.fixture(scope="module")
def place(tmp_path_factory):
    folder = tmp_path_factory.mktemp("learn")
    write_plain(folder / "usual")
    for index in range(30):
        shutil.copytree(folder / "usual", folder / f"normal/{index}")
    shaded(folder / "dark", lambda image: image.point(lambda value: value // 2))
    for index in range(3):
        shaded(folder / f"green/{index}", green)
    done = plausibility("fit", "normal", "--out", "usual.model", "--jobs", 1, cwd=folder)
    assert done.returncode == 0, done.stderr
    assert "30 recordings" in done.stdout and "red object" in done.stdout
    return folder


def test_findings_are_listed_and_leave_the_verdict_alone(place):
    paths = "usual", "green/0", "dark"
    done = plausibility("check", *paths, "--model", "usual.model", "--json", "-j", 1, cwd=place)
    assert done.returncode == 0, done.stderr
    lines = json_lines(done.stdout)
    assert [line["plausible"] for line in lines] == [True] * 3
    found = [{each["detector"] for each in line["unusual"]} for line in lines]
    assert found == [set(), {"novelty", "incongruence"}, {"drift"}]


def test_findings_are_printed_and_are_in_the_page(place):
    done = plausibility("check", "dark", "--model", "usual.model", "--report", "r.html", cwd=place)
    assert "% dimmer" in done.stdout
    assert "% dimmer" in (place / "r.html").read_text(encoding="utf-8")


def test_an_update_adds_a_kind(place):
    shutil.copy(place / "usual.model", place / "wiser.model")
    done = plausibility("fit", "green", "--update", "--out", "wiser.model", "-j", 1, cwd=place)
    assert done.returncode == 0, done.stderr
    assert [kind.split()[-2] for kind in Model.load(place / "wiser.model").kinds] == [
        "red",
        "green",
    ]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (("fit", "green", "--out", "new.model"), "there are 3, and 30 are needed"),
        (("fit", "nowhere", "--out", "new.model"), "nowhere: cannot read"),
        (("fit", "green", "--update", "--out", "new.model"), "new.model: cannot read"),
        (("check", "usual", "--model", "usual/camera.json"), "not a model"),
    ],
)
def test_bad_input_is_refused_before_any_work(place, arguments, says):
    done = plausibility(*arguments, cwd=place)
    assert (done.returncode, done.stdout) == (2, "")
    assert says in done.stderr
    assert not (place / "new.model").exists()


def test_a_share_is_read_as_people_write_it():
    assert {_parse_share(text) for text in ("5%", "5 %", "0.05", "0,05", "5")} == {0.05}
    for text in ("0", "80%", "nan", "few"):
        with pytest.raises(InputError, match="--share"):
            _parse_share(text)

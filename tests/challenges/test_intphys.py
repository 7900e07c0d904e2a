import csv
import shutil
import zipfile

import numpy as np
import pytest
from ball_clips import plausibility, write_intphys
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import mannwhitneyu, rankdata

from plausibility import InputError
from plausibility.adapters.challenges.intphys.dataset import Dataset
from plausibility.adapters.challenges.intphys.scoring import errors_by_block
from plausibility.adapters.challenges.intphys.submission import (
    Clip,
    as_float32,
    shortfall,
    write_submission,
    write_table,
)
from plausibility.adapters.challenges.metrics import auc

NAMES = [f"{block}/01/{clip}" for block in ("O1", "O2") for clip in "1234"]


def answers(file):
    """Read as the challenge's scorer does."""
    with zipfile.ZipFile(file) as archive:
        assert archive.namelist() == ["answer.txt"]
        lines = archive.read("answer.txt").decode().splitlines()
    return {name: np.float32(score) for name, score in map(str.split, lines)}


def empty_tree(root, names=NAMES):
    for name in names:
        (root / name / "depth").mkdir(parents=True)
    return root


def test_from_a_dev_tree_to_a_submission(tmp_path):
    for name in NAMES:
        write_intphys(tmp_path / "dev" / name, vanishes=name[-1] in "23")
    shutil.move(tmp_path / "dev/O2/01/4", tmp_path / "aside")
    cut = tmp_path / "dev/O1/01/1/depth/depth_009.png"
    whole = cut.read_bytes()
    cut.write_bytes(whole[:60])
    command = ("intphys", "dev", "--out", "out/entry.zip", "--jobs", "1")

    done = plausibility(*command, cwd=tmp_path)
    scores = answers(tmp_path / "out/entry.zip")
    assert done.returncode == 2
    assert "depth_009.png" in done.stderr and "O1/01/1, O2/01/4" in done.stderr
    assert list(scores) == NAMES and scores["O1/01/1"] == scores["O2/01/4"] == 0.5

    cut.write_bytes(whole)
    shutil.move(tmp_path / "aside", tmp_path / "dev/O2/01/4")
    done = plausibility(*command, cwd=tmp_path)
    scores = answers(tmp_path / "out/entry.zip")
    assert done.returncode == 0 and "Reused 6 results" in done.stderr
    assert [score >= 0.5 for score in scores.values()] == [True, False, False, True] * 2
    assert ["all", "8", "0.0000", "0.0000", "1.0000"] in [
        x.split() for x in done.stdout.splitlines()
    ]
    with (tmp_path / "out/entry.scores.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert [row["label"] for row in rows] == list("10011001")
    assert float(rows[1]["permanence"]) < 0.5 <= float(rows[1]["gravity"])

    plausibility("intphys", ".", "--out", "fresh.zip", "--jobs", "2", cwd=tmp_path)
    assert (tmp_path / "fresh.zip").read_bytes() == (tmp_path / "out/entry.zip").read_bytes()


def test_finding_the_clips(tmp_path):
    test = empty_tree(tmp_path / "a/test")
    (test / "O1/.DS_Store").touch()
    for path in (test, test.parent):
        assert Dataset.find(path) == Dataset(test, NAMES, {})
    assert Dataset.find(test / "O2").names == Dataset.find(test / "O2/01").names == NAMES[4:]
    train = empty_tree(tmp_path / "a/train", ["00010", "00002"])
    assert Dataset.find(train).names == ["00002", "00010"]
    with pytest.raises(InputError, match="several splits"):
        Dataset.find(tmp_path / "a")
    with pytest.raises(InputError, match="no IntPhys clips"):
        Dataset.find(tmp_path)


def test_task_txt_as_windows_saves_it(tmp_path):
    empty_tree(tmp_path / "test")
    text = "".join(f" {name}/ \r\n".replace("/", "\\") for name in NAMES[4:] + NAMES[4:5]) + "\r\n"
    (tmp_path / "task.txt").write_bytes(text.encode("utf-8-sig"))
    assert Dataset.find(tmp_path) == Dataset(tmp_path / "test", NAMES[4:], {})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "lists no clips"),
        ("O1/01/1\nO1/01/2", "has clips 1, 2; the scorer needs"),
        ("O1/01/1\nO1/01/2 0.5", "line 2"),
        ("../O1/01/1", "line 1"),
        ("O9/01/1", "none of its clips"),
    ],
)
def test_a_bad_task_txt(tmp_path, text, message):
    (empty_tree(tmp_path) / "task.txt").write_text(text)
    with pytest.raises(InputError, match=f"task.txt.*{message}"):
        Dataset.find(tmp_path)


def test_labels_from_reference_txt(tmp_path):
    (empty_tree(tmp_path) / "reference.txt").write_text("O1/01/1 1\nO1/01/2 0\n")
    data = Dataset.find(tmp_path)
    assert [data.label(name, None) for name in NAMES[:3]] == [True, False, None]


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.floats(0, 1) | st.floats(1 - 1e-7, 1) | st.floats(0, 1e-44), min_size=1))
def test_scores_keep_their_order_in_float32(scores):
    read_back = np.array([f"{score:.9g}" for score in as_float32(scores)], np.float32)
    np.testing.assert_array_equal(rankdata(read_back), rankdata(scores))
    np.testing.assert_allclose(read_back, scores, atol=1e-7 * len(scores))
    assert 0 <= read_back.min() <= read_back.max() <= 1


@pytest.mark.parametrize(
    "last", [Clip(NAMES[3], float("nan")), Clip(NAMES[3], 1.1), Clip("O1/01/5"), Clip("a b")]
)
def test_a_zip_that_the_scorer_would_reject_is_not_written(tmp_path, last):
    with pytest.raises(InputError, match="the scorer"):
        write_submission(tmp_path / "a.zip", [*map(Clip, NAMES[:3]), last])
    assert not list(tmp_path.iterdir())


def test_only_the_whole_test_set_is_a_submission():
    full = [f"O{b}/{s:04}/{c}" for b in "123" for s in range(1, 1081) for c in "1234"]
    assert shortfall(full) is None
    assert "1079 of O3" in shortfall(full[:-4])


def test_errors_count_a_tie_as_a_half():
    scores = [0.9, 0.3, 0.4, 0.2] + [0.5] * 4
    clips = [Clip(n, s, n[-1] in "12") for n, s in zip(NAMES, scores, strict=True)]
    errors = errors_by_block(clips)
    assert (errors["O1"].relative, errors["O1"].absolute) == (0, 0.25)
    assert (errors["O2"].relative, errors["O2"].absolute) == (0.5, 0.5)
    assert errors["all"].relative == 0.25
    assert errors_by_block([Clip(name) for name in NAMES]) == {}


def test_auc_against_scipy():
    high, low = np.random.default_rng(0).integers(0, 9, (2, 50)).tolist()
    assert auc(high, low) == pytest.approx(mannwhitneyu(high, low).statistic / 2500)


def test_names_stay_text_in_a_spreadsheet(tmp_path):
    write_table(tmp_path / "a.csv", [Clip("=1+1", error='@x,"y"')])
    row = list(csv.reader((tmp_path / "a.csv").read_text().splitlines()))[1]
    assert (row[0], row[-1]) == ("'=1+1", '\'@x,"y"')

"""Settings, in Python and as people save them."""

import pickle

import pytest
from films import findings, judge, rules, take

from plausibility import Cell, Config, InputError, Reasoner, Region

TEXT = """\
# Zelle für Pakete
gravity = 1.62
environment = ["Förderband"]

[rules]
collision = false
constancy = { tolerance = 2 }

[[cell.ignore]]
low = [0, 0, 0]
high = [1, 1, 0.5]
"""
MEANT = Config(
    gravity=1.62,
    environment=["Förderband"],
    rules={"collision": False, "constancy": {"tolerance": 2}},
    cell=Cell(ignore=[Region(low=(0, 0, 0), high=(1, 1, 0.5))]),
)


def saved(folder, data):
    (folder / "my cell.toml").write_bytes(data)
    return folder / "my cell.toml"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"], ids=["LF", "CRLF"])
def test_a_file_reads_alike_however_it_was_saved(tmp_path, encoding, ending):
    path = saved(tmp_path, TEXT.replace("\n", ending).strip().encode(encoding))
    assert Config.load(path) == Config.load(str(path)) == MEANT


def test_an_empty_file_means_the_defaults(tmp_path):
    assert Config.load(saved(tmp_path, b"")) == Config()


BAD_FILES = {
    "UTF-16": (TEXT.encode("utf-16"), "Save it as UTF-8"),
    "Windows-1252": (TEXT.encode("cp1252"), "Save it as UTF-8"),
    "a decimal comma": (b"gravity = 9,81", "line 1"),
    "a key twice": (b"gravity = 1\ngravity = 2\n", "line 2"),
    "a misspelt key": (b"gravty = 9", "'gravty'. Did you mean 'gravity'"),
    "a misspelt inner key": (b"[cell]\nportal = []", "cell.*'portal'. Did you mean 'portals'"),
    "no gravity": (b"gravity = 0", "gravity.*greater than 0"),
    "NaN": (b"gravity = nan", "gravity.*finite"),
    "gravity switched on": (b"gravity = true", "gravity"),
    "no history": (b"history = 0", "history"),
    "half a region": (b"[cell.workspace]\nlow = [0, 0, 0]", "workspace.*high.*required"),
    "a flat region": (b"[cell.workspace]\nlow = [0, 0]\nhigh = [1, 1]", "workspace.*low"),
    "a region inside out": (b"[cell.workspace]\nlow = [0, 2, 0]\nhigh = [1, 1, 1]", "below high"),
    "too large": (b"#" * (2 << 20), "larger than 1 MiB"),
    "too deep": (b"focus = " + b"[" * 100_000, ""),
}


@pytest.mark.parametrize("fault", BAD_FILES)
def test_a_bad_file_is_named_with_the_cause(tmp_path, fault):
    data, says = BAD_FILES[fault]
    with pytest.raises(InputError, match=f"my cell.toml: .*{says}"):
        Config.load(saved(tmp_path, data))


@pytest.mark.parametrize("name", ["absent.toml", "."])
def test_what_is_no_file_is_refused(tmp_path, name):
    with pytest.raises(InputError, match=tmp_path.name):
        Config.load(tmp_path / name)


def test_a_config_is_frozen_and_can_be_sent_to_another_process():
    with pytest.raises(ValueError, match="frozen"):
        MEANT.gravity = 1
    assert pickle.loads(pickle.dumps(MEANT)) == Config(**MEANT.model_dump()) == MEANT


def test_the_reasoner_takes_only_a_config():
    with pytest.raises(InputError, match="dict; give a plausibility.Config"):
        Reasoner({"gravity": 1})


def test_gravity_can_be_the_moon_s():
    trick = {"do": "gravity", "body": "ball", "time": 0, "factor": 1.62 / 9.81}
    bodies = {"ball": {"shape": "sphere", "at": [0, 0, 1.5]}}
    fall = take(seconds=1.2, bodies=bodies, trick=trick, expect="gravity")
    assert rules(judge(fall.observations())) == ["gravity"]
    assert not findings(judge(fall.observations(), Config(gravity=1.62)))

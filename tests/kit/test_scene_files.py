"""Scene files as people write them, well and badly."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plausibility import InputError
from plausibility.adapters.recordings.layouts import open_recording
from plausibility.adapters.testing import Body, Scene, load_scene, run, simulate

GOOD = """\
why: Ça tombe.
seconds: 0.5
bodies:
  table: {shape: table, size: [1, 0.5, 0.3]}
  no: {shape: sphere, size: 1.5e-1, on: table, colour: '#ff8800'}
  other: {like: no, at: [0.3, 0]}
  hand: {shape: pole, moves: {during: [0, 0.2], grip: other}}
trick: {do: vanish, body: no, time: 0.2}
expect: permanence
"""


@pytest.fixture
def write(tmp_path):
    def write(content):
        path = tmp_path / "scene.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def test_words_and_numbers_mean_what_they_say(write):
    scene = load_scene(write(GOOD))
    assert scene.bodies["no"] == Body(shape="sphere", size=0.15, on="table", colour=(255, 136, 0))
    assert (scene.bodies["other"].size, scene.bodies["other"].at) == ((0.15,), (0.3, 0))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + GOOD,
        GOOD.replace("\n", "\r\n"),
        f"---\n{GOOD}\n\n",
        GOOD.replace("sphere", "Sphere"),
        GOOD.replace("\n", "  \n"),
    ],
)
def test_files_as_editors_save_them(write, text):
    assert load_scene(write(text)) == load_scene(write(GOOD))


def test_the_twin_drops_the_trick_and_takes_its_own_changes(write):
    twin = load_scene(write(GOOD + "twin: {no: none, other: {size: 0.2}}")).honest()
    assert (twin.trick, twin.expect, twin.has_twin) == ((), (), False)
    assert list(twin.bodies) == ["table", "other", "hand"]
    assert twin.bodies["other"].size == (0.2,)


def test_a_scene_survives_json(write):
    scene = load_scene(write(GOOD))
    assert Scene.model_validate_json(scene.model_dump_json(exclude_unset=True)) == scene


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("seconds", "secnds", "unknown key 'secnds'. Did you mean 'seconds'"),
        ("0.5\n", "0,5\n", "seconds: .*number.*'0,5'"),
        ("0.5\n", "nan\n", "seconds: .*finite"),
        ("0.5\n", "3600\nfps: 600\n", "seconds: .*50,000 frames"),
        ("sphere", "spere", "bodies: no: shape: unknown shape 'spere'. Did you mean 'sphere'"),
        ("1.5e-1", "-1", "bodies: no: size.0: .*greater than"),
        ("[0.3, 0]", "[0.3]", r"bodies: other: at: give \[x, y\]"),
        ("[0.3, 0]", "[0.05, 0]", "no and other overlap"),
        ("on: table", "on: tabel", "bodies.no.on: .*Did you mean 'table'"),
        ("on: table", "inside: table", "bodies.no.inside: table is no cup or bin"),
        ("like: no", "like: hand", "bodies: other: unknown earlier body 'hand'"),
        ("'#ff8800'", "gren", "colour: .*Did you mean 'green'"),
        ("[0, 0.2]", "[0.2, 0]", "hand: moves.0: during: it must end after it starts"),
        ("grip: other", "grip: table", "bodies.hand: it cannot hold table"),
        ("at: [0.3, 0]", "at: [0.3, 0], velocity: [0, 1, 0]", "hand.moves: it misses other"),
        ("grip: other", "by: [0, 0, 1]", "bodies.hand.at: give"),
        ("vanish", "vansh", "trick.0: do: .*Did you mean 'vanish'"),
        ("vanish", "teleport", "trick.0: teleport needs to or by"),
        ("time: 0.2", "time: 2", "trick.0.time: the scene ends at 0.5 s"),
        ("time: 0.2", "time: 0.2, factor: 2", "vanish takes no factor"),
        ("time: 0.2", "touching: floor", "no never touches floor"),
        ("body: no", "body: nope", "trick.0.body: unknown body 'nope'"),
        ("expect: permanence", "", "expect: a scene with a trick"),
        ("  other:", "  no:", "line 6: the key 'no' is given twice"),
        ("  other:", "\tother:", "line 6: .*Use spaces"),
        ("  hand:", "  floor:", "the name 'floor' is taken"),
        ("0.5\n", "&a 0.5\nfps: *a\n", "line 3: aliases are not read"),
        ("0.5\n", "!!python/object/apply:os.getcwd []\n", "seconds: .*number"),
    ],
)
def test_a_mistake_gets_its_file_field_and_cause(write, old, new, message):
    with pytest.raises(InputError, match=f"scene.yaml: .*{message}"):
        run(write(GOOD.replace(old, new, 1)))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "not a scene"),
        ("- 1", "not a scene"),
        ("a: \0", "not YAML text"),
        (GOOD.encode("utf-16"), "Save it as UTF-8"),
        ("#" * 300_000, "the limit is"),
        ("a: " + "[" * 200_000, "nested too deeply"),
        ("- " * 100_000, "nested too deeply"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_what_is_no_scene_is_refused(write, content, message):
    with pytest.raises(InputError, match=message):
        load_scene(write(content))


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.integers(0, len(GOOD)), st.integers(0, 12), st.text("[]{}:,-.019e \n#?'x", max_size=4))
def test_a_damaged_file_gives_a_take_or_an_input_error(tmp_path_factory, start, length, patch):
    path = tmp_path_factory.getbasetemp() / "damaged.yaml"
    path.write_text(GOOD[:start] + patch + GOOD[start + length :], encoding="utf-8")
    try:
        assert simulate(load_scene(path).changed(seconds=0.3)).moments
    except InputError as error:
        assert str(error)


def test_a_scene_file_is_a_recording(write):
    recording = open_recording(write(GOOD))
    assert (recording.layout, recording.plausible) == ("fixture scene", False)
    assert [frame.depth.shape for frame in recording] == [(240, 320)] * 10

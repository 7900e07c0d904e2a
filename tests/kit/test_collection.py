"""The scenes in fixtures/ are all collected and say why."""

from pathlib import Path

from plausibility.adapters.pytest_plugin import _is_scene
from plausibility.adapters.testing import load_scene

FILES = sorted((Path(__file__).parents[2] / "fixtures").glob("*/*.yaml"))


def test_each_fixture_is_collected_and_filed_under_its_rule():
    assert len(FILES) >= 40
    for path in FILES:
        scene = load_scene(path)
        assert _is_scene(path), path
        assert scene.why, path
        assert scene.speeds == ("tracks", "pixels"), path
        rules = [rule for expected in scene.expect for rule in expected.rules]
        assert not rules if path.name.startswith("ok_") else path.parent.name in rules, path

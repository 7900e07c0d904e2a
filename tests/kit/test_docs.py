"""The examples in the kit's two pages run, and their tables are complete."""

import dataclasses
import re
from pathlib import Path

import pytest

from plausibility import Evidence, Rule, Thing
from plausibility.adapters import testing
from plausibility.adapters.testing import bodies, sensor, tricks
from plausibility.world import incidents

ROOT = Path(__file__).parents[2]
FIXTURES = (ROOT / "docs/fixtures.md").read_text(encoding="utf-8")
RULES = (ROOT / "docs/write-a-rule.md").read_text(encoding="utf-8")
EXAMPLE = ROOT / "examples/upright-cups"


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", page, re.DOTALL)


@pytest.mark.parametrize("index", range(len(blocks(FIXTURES, "yaml"))))
def test_scenes_do_what_they_say(index, tmp_path):
    (tmp_path / "scene.yaml").write_text(blocks(FIXTURES, "yaml")[index])
    testing.assert_scene(tmp_path / "scene.yaml")


@pytest.mark.parametrize("page", [FIXTURES, RULES], ids=["fixtures", "rules"])
def test_python_runs(page, monkeypatch):
    monkeypatch.chdir(EXAMPLE)
    exec("\n".join(blocks(page, "python")), {"__name__": __name__})


def test_the_example_is_shown_as_it_is():
    assert blocks(RULES, "python")[0] == (EXAMPLE / "upright_cups.py").read_text(encoding="utf-8")
    assert blocks(RULES, "yaml")[0] == (EXAMPLE / "scenes/tipped.yaml").read_text()
    assert blocks(RULES, "toml")[0] in (EXAMPLE / "pyproject.toml").read_text()


def test_every_key_of_a_scene_is_described():
    models = [getattr(testing, name) for name in testing.__all__]
    keys = {key for model in models for key in getattr(model, "model_fields", ())}
    keys |= {*bodies.SOLIDS, *bodies.HOLLOW, *tricks.KEYS, *sensor.BODIES_NEEDED}
    assert {key for key in keys if not re.search(f"`{key}[`:]", FIXTURES)} == set()


def test_every_incident_and_field_of_evidence_is_described():
    names = [kind.__name__ for kind in incidents.Incident.__subclasses__()]
    names += [field.name for field in dataclasses.fields(Evidence)]
    assert [name for name in names if f"`{name}`" not in RULES] == []


def test_every_fact_that_is_described_exists():
    found = set()

    class Census(Rule):
        """Notes what a thing has."""

        name = "census"

        def watch(self, thing: Thing):
            found.update(dir(thing))
            return ()

    testing.run(testing.Scene(bodies={"box": {}}, seconds=0.5), rules=[Census])
    table = RULES.split("## Facts")[1].split("\n## ")[0]
    cells = re.findall(r"^\| (`.*?) \|", table, re.MULTILINE)
    facts = {name for cell in cells for name in re.findall(r"`(\w+)", cell)}
    assert len(facts) > 20
    assert facts - found - {"str"} == set()

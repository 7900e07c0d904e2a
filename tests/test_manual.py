"""The manual's examples run, its tables match the code, and its links lead somewhere."""

import dataclasses
import re
from pathlib import Path
from types import SimpleNamespace
from typing import get_args

import pytest
from ball_clips import FRAMES, GONE, LENS, render
from robot_files import ball_frames, write_bag

import plausibility as api
from plausibility import config, engine, inputs, journal, report
from plausibility.adapters.lift import validation
from plausibility.registry import installed_rules
from plausibility.snapshot import View
from plausibility.world import absences, hypotheses, incidents

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(f"(?s)```{language}\n(.*?)```", read(page))


def prose(page):
    return re.sub("(?s)```.*?```", "", read(page))


def run(page, **names):
    exec("\n".join(blocks(page, "python")), names)
    return names


def section(page, heading):
    return re.search(f"(?sm)^#+ {heading}\n(.*?)(?=^#|\\Z)", prose(page))[1]


def keys(text, header):
    """The names in the first column of the table with that header."""
    table = text.split(f"| {header} |")[1].split("\n\n")[0]
    cells = re.findall(r"(?m)^\| (`.*?) \|", table)
    return {name for cell in cells for name in re.findall(r"`(\w+)", cell)}


def fields(kind):
    if dataclasses.is_dataclass(kind):
        return {field.name for field in dataclasses.fields(kind)}
    return set(kind.model_fields)


def test_the_readme_example_finds_a_ball_that_vanishes(capsys):
    def stream():
        for index in range(FRAMES):
            depth, mask, rgb = render(index < GONE, 640, 480, 615.0, 615.0, 319.5, 239.5)
            yield rgb, depth / 1000, mask, index / 10

    assert not run("README.md", stream=stream())["report"].plausible
    assert capsys.readouterr().out.startswith("permanence The red object")


def test_the_recordings_example_reads_a_bag(tmp_path, monkeypatch):
    pytest.importorskip("rosbags")
    monkeypatch.chdir(tmp_path)
    bag = write_bag(tmp_path / "bag.mcap", lambda messages: messages.stream(ball_frames()))
    next(bag.glob("*.mcap")).rename("run.mcap")
    assert not run("docs/recordings.md", reasoner=api.Reasoner())["reasoner"].finish().plausible


def test_the_challenges_example_takes_a_step():
    depth, mask, rgb = render(True, **LENS)
    images = {"depth_map_list": [depth / 1000], "object_mask_list": [mask], "image_list": [rgb]}
    step = SimpleNamespace(**images, camera_field_of_view=48.5, step_number=0)
    assert run("docs/challenges.md", reasoner=api.Reasoner(), step_metadata=step)["reasoner"].tracks


def test_ci_runs_the_readme_test_command():
    (command,) = [block.strip() for block in blocks("README.md", "sh") if "pytest" in block]
    assert f'"{command}"' in read(".ci/run")


def test_the_embedding_examples_run():
    names = run("docs/embedding.md")
    swapped = names["reasoner"]
    found = [violation for frame in names["film"]() for violation in swapped.step(frame)]
    assert [violation.rule for violation in found] == ["permanence"]
    assert names["by_size"](View(1.0), View(1.1)).amount < 1
    assert names["by_size"](View(1.0), View(2.0)).amount > 1


def test_the_configuration_example_loads(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cell.toml").write_text(blocks("docs/rules.md", "toml")[0])
    from_keys = run("docs/rules.md")["reasoner"]
    assert "constancy" not in [rule.name for rule in from_keys.rules]
    assert api.Reasoner(api.Config.load("cell.toml")).rules == from_keys.rules


@pytest.mark.parametrize("name", [file.stem for file in sorted(ROOT.glob("rules/[!_]*.py"))])
def test_every_parameter_of_a_rule_is_described(name):
    assert keys(section("docs/rules.md", name), "Parameter") == fields(installed_rules()[name])


@pytest.mark.parametrize(
    ("page", "heading", "header", "names"),
    [
        ("rules", "The configuration file", "Key", fields(api.Config)),
        ("embedding", "Frame", "Field", fields(api.Frame)),
        ("embedding", "Observation", "Field", fields(api.Observation)),
        ("embedding", "Observation", "`Detection`", fields(api.Detection)),
        ("embedding", "Diagnostics", "Cause", set(get_args(report.Cause))),
        ("embedding", "The work cell", "`Cell`", fields(api.Cell)),
        ("embedding", "The gripper", "`Gripper`", fields(api.Gripper)),
        ("embedding", "Swapping the likeness", "`View`", fields(View)),
        ("embedding", "The report", "Field", fields(api.Report)),
        ("embedding", "The report", "`Violation`", fields(api.Violation)),
        ("embedding", "The report", "`Track`", fields(api.Track)),
        ("embedding", "The report", "`State`", fields(api.State)),
    ],
)
def test_a_table_matches_the_code(page, heading, header, names):
    assert keys(section(f"docs/{page}.md", heading), header) == names


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("limits", f"{inputs.MAX_SIDE:,} pixels"),
        ("limits", f"in a frame | {inputs.MAX_INSTANCES:,} |"),
        ("limits", f"{validation.NEAREST:g} to {validation.FARTHEST:g} m"),
        ("limits", f"| {config.MAX_FILE_BYTES >> 20} MiB"),
        ("limits", f"the {engine.MOST_VIOLATIONS:,} strongest"),
        ("limits", f"the last {journal.MOST_NOTES:,} each"),
        ("limits", f"more than {absences.MOST_LOST} things"),
        ("concepts", f"{hypotheses.COUNT} evenly spread"),
        ("rules", f"`history` | {api.Config().history} |"),
    ],
)
def test_a_stated_number_is_the_real_one(page, words):
    assert words in read(f"docs/{page}.md")


@pytest.mark.parametrize("kind", incidents.Incident.__subclasses__(), ids=lambda k: k.__name__)
def test_every_field_of_an_incident_is_described(kind):
    text = section("docs/write-a-rule.md", "Incidents")
    own = {name for name in vars(kind) if name[0] != "_"} - fields(incidents.Incident)
    if kind is incidents.Passage:
        assert keys(text, "Of a `Passage`") == own
    else:
        row = re.search(f"(?m)^\\| `{kind.__name__}` \\|.*\\|(.*)\\|$", text)[1]
        assert set(re.findall(r"`(\w+)`", row)) == own


def test_the_readme_lists_every_page():
    listed = re.findall(r"\(docs/(.*?)\)", section("README.md", "Manual"))
    assert sorted(listed) == sorted(page.name for page in ROOT.glob("docs/*.md"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    def leads(link):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not (anchor and target.is_file()):
            return target.exists()
        headings = re.findall(r"(?m)^#+ (.*)", prose(target))
        return anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]

    links = re.findall(r"\]\((?!https?:)(.*?)\)", prose(page))
    assert [link for link in links if not leads(link)] == []

import re
from pathlib import Path

from viewer_clips import ball

from plausibility.adapters.viewer.tables import COLUMNS

MANUAL = (Path(__file__).parents[2] / "docs" / "seeing.md").read_text(encoding="utf-8")


def test_the_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"frames": ball()}
    exec(re.search(r"(?s)```python\n(.*?)```", MANUAL)[1], names)
    assert (names["live"].shape, names["still"].shape) == ((72, 96, 3), (720, 960, 3))
    assert {file.name for file in tmp_path.iterdir()} == {"why.html", "why.mp4", "tracks.csv"}


def test_every_column_is_described():
    table = MANUAL.split("| Columns |")[1].split("\n\n")[0]
    described = " ".join(row.split("|")[1] for row in table.splitlines()[2:])
    assert sorted(re.findall(r"\w+", described)) == sorted(COLUMNS)

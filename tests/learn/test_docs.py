"""The examples in the manual's page run."""

import re
from pathlib import Path

from plausibility.adapters import learn

PAGE = (Path(__file__).parents[2] / "docs/learning.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_python_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks("python")), {"__name__": __name__})
    assert "took an unusual route" in capsys.readouterr().out


def test_the_grammar_loads(tmp_path):
    (tmp_path / "grammar.toml").write_text(blocks("toml")[0])
    assert "pick and place" in learn.Grammar.load(tmp_path / "grammar.toml").activities


def test_every_option_is_described():
    assert [name for name in learn.Options.model_fields if f"`{name}`" not in PAGE] == []

"""The example is a package of its own: install it, and use it as its author would."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "upright-cups"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example")
    project, site = shutil.copytree(EXAMPLE, folder / "project"), folder / "site"
    install = ["-m", "pip", "install", "--quiet", "--no-deps", "--target", site, project]
    subprocess.run([sys.executable, *install], check=True)
    (project / "upright_cups.py").unlink()  # so that only the installed copy can be found

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(site)}
        command = [sys.executable, "-m", *arguments]
        return subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)

    return python


def test_its_scenes_pass_at_both_speeds(python):
    output = python("pytest").stdout
    assert "6 passed" in output, output


def test_the_command_line_uses_it(python, tmp_path):
    check = ("plausibility.adapters.cli", "check", "scenes/tipped.yaml", "--json")
    result = python(*check)
    assert result.returncode == 1
    assert "while it is carried" in result.stdout
    (tmp_path / "lax.toml").write_text("[rules.upright]\ndegrees = 85\n")
    assert python(*check, "--config", tmp_path / "lax.toml").returncode == 0
    assert "How far it may lean" in python("plausibility.adapters.cli", "rules", "upright").stdout


def test_it_is_short():
    assert len((EXAMPLE / "upright_cups.py").read_text(encoding="utf-8").splitlines()) < 30

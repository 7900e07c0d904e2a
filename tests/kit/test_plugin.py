"""The pytest plugin in a project of someone else's."""

import subprocess
import sys

STILL = "why: It stays.\nseconds: 1\nbodies: {box: {}}\n"
GONE = STILL + "trick: {do: vanish, body: box, time: 0.3}\nexpect: permanence\n"


def pytest_in(folder, files, *arguments):
    for name, text in files.items():
        (folder / name).write_text(text)
    command = [sys.executable, "-m", "pytest", "-v", "-rs", "-p", "no:hypothesispytest", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def test_it_collects_scenes_and_explains_failures(tmp_path):
    files = {
        "gone.yaml": GONE,
        "wrong.yml": STILL + "expect: gravity\n",
        "typo.scene.yaml": "bodys: {}\n",
        "planets.yaml": "bodies: [earth, moon]\n",
    }
    output = pytest_in(tmp_path, files, "--scene-speed=tracks", "--continue-on-collection-errors")
    assert "gone.yaml::scene[tracks] PASSED" in output
    assert "gone.yaml::twin[tracks] PASSED" in output
    assert "missed a violation of gravity" in output
    assert "track 1 is box" in output
    assert "typo.scene.yaml: unknown key 'bodys'. Did you mean 'bodies'?" in output
    assert "1 failed, 2 passed, 1 error" in output
    assert "Traceback" not in output


def test_it_loads_nothing_where_there_is_no_scene(tmp_path):
    test = (
        "import sys\n"
        "def test_light():\n"
        "    assert not {'mujoco', 'numpy', 'pydantic', 'yaml'} & set(sys.modules)\n"
    )
    files = {"test_light.py": test, "ci.yaml": "jobs: [: not even YAML"}
    assert "1 passed" in pytest_in(tmp_path, files, "-p", "no:anyio")


def test_it_skips_scenes_without_mujoco(tmp_path):
    files = {"conftest.py": "import sys\nsys.modules['mujoco'] = None\n", "gone.yaml": GONE}
    output = pytest_in(tmp_path, files)
    assert "1 skipped" in output
    assert "need the extra `testing`" in output

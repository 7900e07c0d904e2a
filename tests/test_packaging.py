"""pyproject.toml lists its packages by hand, because three folders install as one tree."""

from fnmatch import fnmatch
from pathlib import Path

import tomli

ROOT = Path(__file__).parents[1]
SETUP = tomli.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
FOLDERS = {
    ".".join([package, *file.parent.relative_to(ROOT / top).parts]): file.parent
    for package, top in SETUP["package-dir"].items()
    for file in (ROOT / top).rglob("*.py")
}


def test_every_package_is_listed():
    assert sorted(SETUP["packages"]) == sorted(FOLDERS)
    assert [name for name, path in FOLDERS.items() if not (path / "__init__.py").exists()] == []


def test_every_other_file_is_package_data():
    def shipped(file):
        package = next(folder for folder in file.parents if folder in FOLDERS.values())
        return any(fnmatch(file.relative_to(package), glob) for glob in SETUP["package-data"]["*"])

    files = [file for top in SETUP["package-dir"].values() for file in (ROOT / top).rglob("[!.]*")]
    data = [f for f in files if f.is_file() and f.suffix != ".py" and "__pycache__" not in f.parts]
    assert data and [file for file in data if not shipped(file)] == []

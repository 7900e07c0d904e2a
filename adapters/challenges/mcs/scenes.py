"""Scene files. The controller gets their content; the reasoner never does."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from natsort import natsorted

from plausibility.errors import InputError

from ...files import read_json
from ...recordings.recording import fingerprint

MAX_STEPS = 10_000  # the longest passive physics scenes have 240
_ANSWERS = {"plausible": True, "implausible": False, "expected": True, "unexpected": False}


@dataclass(frozen=True)
class SceneFile:
    path: Path
    content: dict[str, Any]
    name: str  # as its history will give it
    plausible: bool | None  # the answer, which only the organisers' debug files hold

    @classmethod
    def load(cls, path: Path) -> SceneFile:
        content = read_json(path)
        if not isinstance(content, dict) or not isinstance(content.get("goal"), dict):
            raise InputError(f"{path}: it is not an MCS scene, as it has no goal.")
        name = content.get("name") or path.stem
        # MCS makes a folder of the name, and with debugging on it empties that folder.
        if not isinstance(name, str) or not all(map(_is_plain, name.split("/"))):
            raise InputError(f"{path}: its name {name!r:.80} is not fit to name a file. Change it.")
        choice = dig(content, "goal", "answer", "choice")
        word = "" if choice is None else str(choice).strip().lower()
        if word and word not in _ANSWERS:
            raise InputError(
                f"{path}: goal.answer.choice is {choice!r:.40}. Give one of {', '.join(_ANSWERS)}."
            )
        answer = _ANSWERS.get(word)
        return cls(path, content | {"name": name}, name.replace(".json", ""), answer)

    def last_step(self) -> int:
        goal = self.content["goal"]
        last = goal.get("lastStep", goal.get("last_step"))
        if type(last) not in (int, float) or not 0 <= last <= MAX_STEPS or last % 1:
            raise InputError(
                f"{self.path}: goal.lastStep is {last!r:.40}. A passive physics scene says when "
                f"it ends: give a whole number up to {MAX_STEPS}."
            )
        return int(last)

    def fingerprint(self) -> str:
        return fingerprint([self.path])


def json_files(paths: Iterable[Path]) -> list[Path]:
    """The given files, and the JSON files in or under the given folders, each once."""
    files = []
    for path in paths:
        found = [path]
        if path.is_dir():
            found = natsorted(f for f in path.rglob("*.json") if not f.name.startswith("."))
            if not found:
                raise InputError(f"{path}: it holds no .json files.")
        files += found
    return list({file.resolve(): file for file in files}.values())


def dig(data: Any, *keys: str) -> Any:
    """The value under nested keys, or None."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _is_plain(part: str) -> bool:
    stem = part.replace(".json", "").strip(". ")
    return bool(stem) and part.isprintable() and not re.search(r"[\\:*?\[]", part)

"""Reading scene files."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import yaml

from plausibility.errors import InputError

from ..files import read_text
from .scene import Scene

MAX_BYTES = 256 << 10
MAX_NESTING = 16


class _Loader(yaml.BaseLoader):
    """Leaves every value as text for pydantic, so that `on`, `no` and `1e-3` mean what they say."""

    def fetch_flow_collection_start(self, TokenClass: Any) -> None:
        if self.flow_level >= MAX_NESTING:  # here, since scanning ahead takes quadratic time
            raise RecursionError
        super().fetch_flow_collection_start(TokenClass)

    def fetch_alias(self) -> None:
        mark = self.get_mark()
        problem = "aliases are not read; copy a body with `like: NAME`"
        raise yaml.MarkedYAMLError(problem=problem, problem_mark=mark)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        seen = set()
        for key, _ in node.value:
            if key.value in seen:
                problem = f"the key {key.value!r} is given twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(key.value)
        return mapping


def read_yaml(path: str | Path) -> dict[str, Any]:
    """The mapping in a YAML file, with every value as text."""
    text = read_text(path, MAX_BYTES)
    try:
        content = yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        cause = ", ".join(filter(None, (error.context, error.problem)))
        advice = " Use spaces, not tabs." if "'\\t'" in cause else ""
        raise InputError(f"{path}: {line}{cause}.{advice}") from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise InputError(f"{path}: it is not YAML text: {str(error).splitlines()[0]}.") from None
    except RecursionError:
        raise InputError(f"{path}: it is nested too deeply to be a scene.") from None
    if not isinstance(content, dict):
        raise InputError(f"{path}: it is not a scene, which has keys such as `bodies:`.")
    return content


def load_scene(path: str | Path) -> Scene:
    """Read and check a scene file. A mistake raises `InputError` with its file, field and cause."""
    content = read_yaml(path)
    try:
        return Scene(**content)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None

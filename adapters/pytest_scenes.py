"""The tests in one scene file: the scene and its honest twin, at each speed."""

from __future__ import annotations

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from plausibility.errors import InputError

if TYPE_CHECKING:
    from .testing import Scene, Take


class SceneFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        if not (find_spec("mujoco") and find_spec("yaml")):
            pytest.skip("scene files need the extra `testing` of plausibility")
        from .testing import load_scene

        try:
            scene = load_scene(self.path)
        except InputError as error:
            raise self.CollectError(str(error)) from None
        self.takes: dict[str, Take] = {}  # one simulation serves both speeds
        versions = {"scene": scene, **({"twin": scene.honest()} if scene.has_twin else {})}
        for version, staged in versions.items():
            for speed in scene.speeds:
                if self.config.getoption("scene_speed") in (None, speed):
                    name = f"{version}[{speed}]"
                    yield SceneTest.from_parent(
                        self, name=name, scene=staged, version=version, speed=speed
                    )

    def teardown(self) -> None:
        self.takes.clear()


class SceneTest(pytest.Item):
    parent: SceneFile

    def __init__(self, *, scene: Scene, version: str, speed: str, **node: Any) -> None:
        super().__init__(**node)
        self.scene, self.version, self.speed = scene, version, speed

    def runtest(self) -> None:
        from .testing.checks import run, simulate_file

        takes = self.parent.takes
        if self.version not in takes:
            takes[self.version] = simulate_file(self.scene, self.path)
        run(takes[self.version], self.speed).require(self.scene.expect, self.scene.allow)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if not isinstance(excinfo.value, AssertionError | InputError):
            excinfo.traceback = excinfo.traceback.cut(path=__file__)  # drop pytest's own frames
            return excinfo.getrepr(style="short")
        twin = "This is the honest twin of: " if self.version == "twin" else "Why: "
        return f"{excinfo.value}\n{twin}{self.scene.why}" if self.scene.why else str(excinfo.value)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.name}: {self.name}"

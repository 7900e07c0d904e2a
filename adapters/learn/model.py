"""A fitted model: its detectors with their thresholds, and what it says of a recording."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Annotated, get_args

from pydantic import Field, ValidationError

from plausibility.errors import InputError
from plausibility.report import Report, Unusual

from .activities import Activities, WholeActivities
from .data import Data
from .declared import Declared
from .detector import Options, Scope
from .drift import Drift
from .episode import Episode, as_episode
from .kinds import Kinds
from .model_file import damaged, read_model, write_model
from .novelty import Novelty
from .trajectories import Trajectories

AnyDetector = Novelty | Trajectories | Activities | WholeActivities | Declared | Kinds | Drift
SCOPES: tuple[Scope, ...] = get_args(Scope)


class Gauge(Data):
    """A detector and its threshold."""

    detector: Annotated[AnyDetector, Field(discriminator="type")]
    threshold: float = Field(gt=0)


class Pace(Data):
    """How long things take in the normal recordings, by which a stream is cut into stretches."""

    frames: int = Field(ge=1)  # of the longest
    seconds: float = Field(ge=0)
    pause: float = Field(ge=0)  # the longest time from one event to the next
    object_pause: float = Field(ge=0)  # the same for one object's events


class Model(Data):
    options: Options
    gauges: list[Gauge]
    pace: Pace
    recordings: int  # that it has learned from
    memory: list[Episode] = Field(repr=False)  # some or all of them, for updates

    @classmethod
    def load(cls, path: str | Path) -> Model:
        content = read_model(path)
        try:
            model = cls.model_validate(content)
            for episode in model.memory[:3]:  # arrays that do not fit together fail now, not later
                model.strengths(episode)
        except ValidationError as error:
            first = error.errors()[0]
            raise damaged(path, f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
        except (ValueError, LookupError, ArithmeticError, TypeError):
            raise damaged(path, "its parts do not fit together") from None
        return model

    def save(self, path: str | Path) -> None:
        write_model(path, self.model_dump(mode="json"))

    @property
    def kinds(self) -> list[str]:
        """The names of the kinds of object that it knows."""
        detectors = [gauge.detector for gauge in self.gauges]
        return [kind.name for each in detectors if isinstance(each, Kinds) for kind in each.kinds]

    def strengths(
        self, recording: Episode | Report, scopes: Collection[Scope] = SCOPES
    ) -> dict[str, float]:
        """Each detector's highest score for a recording, where 1 is its threshold."""
        episode, found = as_episode(recording), dict[str, float]()
        for gauge in self.gauges:
            detector = gauge.detector
            if detector.scope in scopes:
                scores = [each.score / gauge.threshold for each in detector.examine(episode)]
                found[detector.name] = max([found.get(detector.name, 0.0), *scores])
        return found

    def review(
        self, recording: Episode | Report, scopes: Collection[Scope] = SCOPES
    ) -> list[Unusual]:
        """What is unusual in a recording, in order of time."""
        episode = as_episode(recording)
        found: dict[Scope, list[Unusual]] = {scope: [] for scope in SCOPES}
        for gauge in self.gauges:
            detector = gauge.detector
            for suspect in detector.examine(episode) if detector.scope in scopes else ():
                if suspect.score > gauge.threshold:
                    unusual = Unusual(
                        detector=detector.name,
                        frame=suspect.moment[0],
                        time=suspect.moment[1],
                        explanation=suspect.explain(),
                        strength=suspect.score / gauge.threshold,
                        tracks=suspect.tracks,
                    )
                    found[detector.scope].append(unusual)
        if found["context"]:
            return found["context"][:1]
        told = {each.detector for each in found["object"]}
        whole = [each for each in found["recording"] if each.detector not in told]
        return sorted(found["object"] + whole, key=lambda each: each.time)


def as_models(models: Model | Iterable[Model]) -> list[Model]:
    several = isinstance(models, Iterable) and not isinstance(models, Model | str)
    found = list(models) if several else [models]
    if not found or not all(isinstance(model, Model) for model in found):
        raise InputError("give a Model or a list of them, from `fit` or `Model.load`.")
    return [model for model in found if isinstance(model, Model)]


def choose(
    models: Sequence[Model], recording: Episode | Report, scopes: Collection[Scope] = SCOPES
) -> Model:
    """The model that fits the context; of several that do, the one that finds least amiss."""
    models, episode = as_models(models), as_episode(recording)
    if len(models) == 1:
        return models[0]

    def misfit(model: Model) -> tuple[float, float]:
        strengths = model.strengths(episode, scopes)
        return max(strengths.get(Drift.name, 0.0), 1.0), max(strengths.values())

    return min(models, key=misfit)

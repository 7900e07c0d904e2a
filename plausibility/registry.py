"""Finding rules and lifters. The built-in ones come through entry points, like anyone else's."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from importlib.metadata import entry_points
from inspect import signature
from typing import TYPE_CHECKING, Any

from .config import Config
from .errors import InputError, suggestion
from .rule import Rule

if TYPE_CHECKING:
    from .snapshot import Lifter


@cache
def _installed() -> dict[str, type[Rule] | str]:
    """By entry point: the rule, or what is wrong with it."""
    found: dict[str, type[Rule] | str] = {}
    for entry in entry_points(group="plausibility.rules"):
        try:
            rule = _checked(entry.load())
            if rule.name != entry.name:
                raise InputError(f"it calls itself {rule.name!r}; give its entry point that name")
            if found.get(entry.name, rule) is not rule:
                raise InputError("another installed rule has that name")
            found[entry.name] = rule
        except Exception as error:  # a plugin's import may raise anything
            found[entry.name] = (
                f"Rule {entry.name!r} ({entry.value}) cannot be loaded: {error}. "
                f"Mend or uninstall it, or set {entry.name} = false under [rules]."
            )
    return found


def installed_rules(off: Iterable[str] = ()) -> dict[str, type[Rule]]:
    """All rules but those that are `off`, by name. A faulty one is refused."""
    rules = {}
    for name, rule in _installed().items():
        if name not in off:
            if isinstance(rule, str):
                raise InputError(rule)
            rules[name] = rule
    return rules


def choose_rules(config: Config, given: Iterable[Rule | type[Rule] | str] | None) -> list[Rule]:
    """The given rules, or else all installed ones, as the configuration sets them."""
    off = [name for name, setting in config.rules.items() if setting is False]
    if isinstance(given, str | Rule | type):
        given = [given]
    chosen: dict[str, Rule] = {}
    for each in installed_rules(off) if given is None else given:
        if isinstance(each, str):
            if each not in _installed():
                raise InputError(f"There is no rule {each!r}. {suggestion(each, _installed())}")
            each = installed_rules(set(_installed()) - {each})[each]
        kind = _checked(type(each) if isinstance(each, Rule) else each)
        if kind.name in chosen:
            raise InputError(f"Two rules are named {kind.name!r}; rename one.")
        setting = config.rules.get(kind.name)
        values = dict(each) if isinstance(each, Rule) else {}
        try:
            chosen[kind.name] = kind(**values | (setting if isinstance(setting, dict) else {}))
        except InputError as error:
            raise InputError(f"rules.{kind.name}: {error}") from None
    known = {*chosen, *_installed()}
    for name in config.rules.keys() - known:
        raise InputError(f"rules: there is no rule {name!r}. {suggestion(name, known)}")
    return [rule for name, rule in chosen.items() if name not in off]


def _checked(rule: Any) -> type[Rule]:
    title = getattr(rule, "__name__", repr(rule))
    if not (isinstance(rule, type) and issubclass(rule, Rule)):
        raise InputError(f"{title} is not a subclass of plausibility.Rule")
    if not isinstance(getattr(rule, "name", None), str):
        raise InputError(f'rule {title} has no name; give it one, as in name = "upright"')
    if rule.watch is Rule.watch and rule.judge is Rule.judge:
        raise InputError(f"rule {rule.name!r} defines neither watch nor judge")
    for hook, argument in ((rule.watch, "thing"), (rule.judge, "incident")):
        try:
            signature(hook).bind(None, None)
        except TypeError:
            wanted = f"{hook.__name__}(self, {argument})"
            raise InputError(f"rule {rule.name!r} must define it as {wanted}") from None
    return rule


@cache
def lifter_for(kind: str) -> type[Lifter]:
    for entry in entry_points(group="plausibility.lifters", name=kind):
        return entry.load()  # type: ignore[no-any-return]
    raise RuntimeError("plausibility is not installed. Run `pip install -e .` in its checkout.")

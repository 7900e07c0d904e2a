"""`plausibility rules`"""

from __future__ import annotations

import inspect
import json
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from plausibility.errors import InputError, suggestion

from .options import FINE

if TYPE_CHECKING:
    from plausibility.rule import Rule


def rules(
    name: Annotated[str | None, Argument(metavar="NAME", help="The rule to explain.")] = None,
) -> int:
    """List the rules, or explain one and its parameters."""
    from plausibility.registry import installed_rules

    from . import console

    installed = installed_rules()
    if name is None:
        width = max(map(len, installed), default=0) + 2
        for known, rule in installed.items():
            summary = " ".join(_documentation(rule).partition("\n\n")[0].split())
            console.line(console.text(known.ljust(width), "bold"), summary)
        console.line("\n`plausibility rules NAME` explains one.")
    elif name in installed:
        console.line(console.text(name, "bold"), "\n\n", _documentation(installed[name]))
        console.line("\n", _settings(name, installed[name]))
    else:
        raise InputError(f"unknown rule {name!r}. {suggestion(name.lower(), installed)}")
    return FINE


def _documentation(rule: type[Rule]) -> str:
    return inspect.cleandoc(rule.__doc__ or "(It has no description.)")


def _settings(name: str, rule: type[Rule]) -> str:
    """The defaults, ready to paste into a configuration file."""
    from pydantic_core import to_jsonable_python

    lines = [f"# In a --config file. To turn it off, put `{name} = false` under [rules]."]
    lines.append(f"[rules.{name}]")
    for key, field in rule.model_fields.items():
        default = None if field.is_required() else field.get_default(call_default_factory=True)
        value = json.dumps(to_jsonable_python(default, serialize_unknown=True))
        if field.description:
            lines.append(f"# {' '.join(field.description.split())}")
        lines.append(f"# {key} = ..." if default is None else f"{key} = {value}")
    return "\n".join(lines)

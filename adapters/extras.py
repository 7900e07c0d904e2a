"""Optional packages."""

from __future__ import annotations

from importlib.util import find_spec

from plausibility.errors import InputError


def require(module: str, extra: str, purpose: str) -> None:
    """Say how to install `module` if it is missing. Call it before importing the module."""
    if find_spec(module) is None:
        raise InputError(
            f"{purpose} needs the package {module}, which is not installed. "
            f'In the checkout of plausibility, run: pip install ".[{extra}]"'
        )

"""The entry point. Commands import what they need when they run, so that `--help` is quick."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from plausibility.errors import InputError

from ..collector import calm
from .check import check
from .demo import demo
from .fit import fit
from .intphys import intphys
from .mcs import mcs
from .mcs_score import mcs_score
from .options import BAD_INPUT
from .rules import rules

COMMANDS: tuple[Callable[..., int], ...] = (demo, check, rules, fit, intphys, mcs, mcs_score)

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("plausibility", version("plausibility"))
        raise typer.Exit


@app.callback()
def _program(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Watches RGB-D video and says whether it is physically possible, and why not."""


def _with_exit_status(command: Callable[..., int]) -> Callable[..., None]:
    """Status 1 means implausible and nothing else, so no failure may end with it."""

    @wraps(command)
    def run(**arguments: Any) -> None:
        from . import console

        try:
            status = command(**arguments)
            sys.stdout.flush()
        except BrokenPipeError:  # as in `| head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            status = 141
        except (InputError, OSError) as error:
            console.error(str(error))
            status = BAD_INPUT
        except KeyboardInterrupt:
            console.note("Interrupted.")
            status = 130
        except Exception as error:
            from ..batch.job import describe_fault

            console.error(describe_fault(error))
            status = BAD_INPUT
        raise typer.Exit(status)

    return run


for _command in COMMANDS:
    app.command()(_with_exit_status(_command))


def main() -> None:
    # Cores are used by whole processes; a pool of threads in each would only compete with them.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # any file name, on any terminal
    calm()
    app(prog_name="plausibility")

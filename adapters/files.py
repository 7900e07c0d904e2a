"""Writing files whole or not at all, and reading the small text files that people edit."""

from __future__ import annotations

import json
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from plausibility.errors import InputError

MAX_TEXT_BYTES = 256 << 20  # a day of poses at 10 Hz


@contextmanager
def atomic_path(path: str | Path, durable: bool = True) -> Iterator[Path]:
    """A temporary path, with the same suffix, that becomes `path` if the block ends well.

    After an error, a full disk or a kill, `path` is as it was before. If `durable`, that also
    holds after a power cut, at the cost of waiting for the disk.
    """
    target = Path(path).resolve()  # write through a link rather than replace it
    check_writable(path)
    draft = target.with_name(f".partial-{secrets.token_hex(6)}{target.suffix}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        if durable:
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
        draft.replace(target)
    except OSError as error:
        raise InputError(f"{path}: cannot write it: {error.strerror or error}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def write_atomically(path: str | Path, content: str | bytes) -> None:
    """Write bytes, or text as UTF-8."""
    with atomic_path(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


def check_writable(path: str | Path) -> None:
    """Refuse an output path now, rather than after hours of work."""
    target = Path(path).resolve()
    if target.exists() and not target.is_file():
        raise InputError(f"{path}: it is a folder or a device. Name a file to write.")
    folder = next(parent for parent in target.parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise InputError(f"{path}: cannot write it, as {folder} is not a writable folder.")


def read_text(path: str | Path, limit: int = MAX_TEXT_BYTES) -> str:
    """UTF-8 text, with or without a byte order mark, with lines that end in a plain newline."""
    try:
        _check_size(Path(path), limit)
        return Path(path).read_text(encoding="utf-8-sig")
    except UnicodeError:
        raise InputError(f"{path}: it is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise unreadable(path, error) from None


def read_json(path: str | Path, limit: int = MAX_TEXT_BYTES) -> Any:
    """JSON in any encoding that Notepad or PowerShell calls Unicode."""
    try:
        _check_size(Path(path), limit)
        content = Path(path).read_bytes()
    except OSError as error:
        raise unreadable(path, error) from None
    try:
        return json.loads(content)
    except UnicodeError:
        raise InputError(f"{path}: it is not UTF-8 text. Save it as UTF-8.") from None
    except RecursionError:
        raise InputError(f"{path}: its brackets are nested too deeply.") from None
    except ValueError as error:
        raise InputError(f"{path}: it is not valid JSON: {error}.") from None


def unreadable(path: str | Path, error: OSError) -> InputError:
    return InputError(f"{path}: cannot read it: {error.strerror or error}.")


def _check_size(path: Path, limit: int) -> None:
    size = path.stat().st_size
    if not path.is_file():
        raise InputError(f"{path}: it is not a file.")
    if size > limit:
        raise InputError(f"{path}: it has {size:,} bytes, and the limit is {limit:,}.")

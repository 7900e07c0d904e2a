"""Results, saved one by one so that a batch can go on after it was stopped."""

from __future__ import annotations

import json
import os
import sqlite3
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from plausibility.errors import InputError

from .job import Outcome

FORMAT = 1


def cache_file() -> Path:
    """Where commands that have no output file keep their progress."""
    chosen = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    return Path(chosen or Path.home() / ".cache") / "plausibility" / "progress.sqlite"


class Store:
    """An SQLite file with the last result for each input. Several batches may share it."""

    def __init__(self, path: Path, batch: str = "") -> None:
        self.path, self._batch = path, batch
        with self._explained():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(path, isolation_level=None, timeout=60)
            (found,) = self._db.execute("PRAGMA user_version").fetchone()
            if found > FORMAT:
                raise sqlite3.DataError(f"it has format {found}, from a later release")
            self._db.execute(
                "CREATE TABLE IF NOT EXISTS results (batch TEXT, source BLOB, stamp TEXT, "
                "result TEXT, PRIMARY KEY (batch, source))"
            )
            self._db.execute(f"PRAGMA user_version = {FORMAT}")

    def load(self, source: Path) -> Outcome | None:
        query = "SELECT stamp, result FROM results WHERE batch = ? AND source = ?"
        with self._explained():
            row = self._db.execute(query, self._key(source)).fetchone()
            return Outcome(source, json.loads(row[1]), stamp=row[0]) if row else None

    def save(self, outcome: Outcome) -> None:
        row = (*self._key(outcome.source), outcome.stamp, json.dumps(outcome.result))
        with self._explained():
            self._db.execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?)", row)

    def forget(self, sources: Iterable[Path]) -> None:
        with self._explained(), self._db:
            self._db.execute("BEGIN")
            query = "DELETE FROM results WHERE batch = ? AND source = ?"
            self._db.executemany(query, map(self._key, sources))

    def close(self) -> None:
        self._db.close()

    def _key(self, source: Path) -> tuple[str, bytes]:
        return self._batch, os.fsencode(source.absolute())

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, ValueError) as error:
            raise InputError(
                f"{self.path}: cannot keep the progress there: {error}. "
                "If the file is damaged, delete it: it holds only results that can be made again."
            ) from None

"""A SQLite file that is only a cache: whatever is wrong with it, the question is still answered."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

_Answer = TypeVar("_Answer")
_PATIENCE_SECONDS = 30
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Cache:
    def __init__(self, path: Path, schema: str) -> None:
        self._path = path
        self._schema = schema
        self._connection: sqlite3.Connection | None = None

    def use(self, work: Callable[[sqlite3.Connection], _Answer]) -> _Answer:
        """Do the work in one transaction. After an error it is done again, on an empty cache."""
        try:
            return self._attempt(work)
        except (sqlite3.DatabaseError, OSError) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
                with suppress(sqlite3.DatabaseError, OSError):
                    self.discard()
                    return self._attempt(work)
        self._connection = self._connect(":memory:")  # the disk is full, or not ours to write
        return self._attempt(work)

    def discard(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
        for suffix in ("-journal", ""):
            Path(f"{self._path}{suffix}").unlink(missing_ok=True)

    def _attempt(self, work: Callable[[sqlite3.Connection], _Answer]) -> _Answer:
        if self._connection is None:
            self._path.parent.mkdir(exist_ok=True)
            self._connection = self._connect(self._path)
        with self._connection:
            self._connection.execute("BEGIN")
            return work(self._connection)

    def _connect(self, place: Path | str) -> sqlite3.Connection:
        connection = sqlite3.connect(place, timeout=_PATIENCE_SECONDS, isolation_level=None)
        connection.executescript(f"PRAGMA synchronous = OFF; {self._schema}")
        return connection

"""Taking turns among our own processes."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from git_shared.git.repository import Repository


def private_folder(repo: Repository) -> Path:
    """Where we keep what is no data, and can be deleted. All work trees share it."""
    return repo.common_dir / "mai"


@contextmanager
def turn(repo: Repository, activity: str) -> Iterator[None]:
    """Wait until no other process is at this activity. The kernel ends a killed process's turn.

    Turns only save retries. Where the file system gives none, refs still move by compare-and-swap.
    """
    with ExitStack() as stack:
        with suppress(OSError):
            private_folder(repo).mkdir(exist_ok=True)
            file = os.open(private_folder(repo) / activity, os.O_RDWR | os.O_CREAT, 0o666)
            stack.callback(os.close, file)
            fcntl.flock(file, fcntl.LOCK_EX)
        yield

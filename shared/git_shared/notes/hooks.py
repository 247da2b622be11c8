"""Running maitake's `pre-write` and `post-push` hooks."""

import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.notes.settings import Folders, read_settings
from git_shared.tools import process

_TIME_LIMIT_SECONDS = 10


class Hook:
    def __init__(self, repo: Repository, name: str) -> None:
        self._repo = repo
        self._name = name

    def run(self, variables: Mapping[str, str], stdin: bytes = b"") -> None:
        """Raises `Failure` if the hook refuses, hangs or cannot start."""
        if self._program is None:
            return
        try:
            done = process.run(
                [str(self._program)],
                cwd=self._repo.root,
                stdin=stdin,
                env={**self._repo.environment, "MAI_REPO_PATH": str(self._repo.root), **variables},
                timeout=_TIME_LIMIT_SECONDS,
                check=False,
            )
        except process.ToolTimedOut as error:
            raise Failure(f"hook {self._name} rejected: {error}") from error
        except (OSError, process.ToolMissing) as error:
            message = f"hook {self._name} cannot start; check the #! line of {self._program}"
            raise Failure(message) from error
        if done.status:
            said = (done.stdout + done.stderr).decode(errors="replace").strip()
            raise Failure(f"hook {self._name} rejected: {said or f'exit status {done.status}'}")

    @cached_property
    def _program(self) -> Path | None:
        folders = Folders(self._repo)
        for folder in (*reversed(folders.local), folders.user):
            path = folder / "hooks" / self._name
            if not (os.access(path, os.X_OK) and path.is_file()):
                continue
            if folders.is_tracked(path):
                warn(f"{path} is not run, because it is a tracked file")
                continue
            return None if self._name in read_settings(folders).hooks_off else path
        return None

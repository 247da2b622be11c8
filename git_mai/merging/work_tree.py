"""Running git in one work tree, and putting that back as it was after a failure."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from git_mai.naming import named
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.tools import process
from git_shared.tools.process import Completed

_UNFINISHED = {
    "MERGE_HEAD": "git merge --abort",
    "CHERRY_PICK_HEAD": "git cherry-pick --abort",
    "REVERT_HEAD": "git revert --abort",
    "rebase-merge": "git rebase --abort",
    "rebase-apply": "git rebase --abort",
}


class WorkTree:
    def __init__(self, repo: Repository, path: Path) -> None:
        self.path = path
        # Variables that describe our own work tree would mislead git in another.
        ours = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
        self._environment = repo.environment if path == repo.work_tree else dict.fromkeys(ours)

    def git(self, *args: str, stdin: bytes = b"", check: bool = True) -> Completed:
        command = ["git", *args]
        return process.run(command, cwd=self.path, stdin=stdin, env=self._environment, check=check)

    def paths(self, *args: str) -> list[str]:
        return self.git(*args).text.split("\0")[:-1]

    @cached_property
    def git_dir(self) -> Path:
        return Path(self.git("rev-parse", "--absolute-git-dir").text)

    @property
    def head(self) -> str:
        return self.git("rev-parse", "--verify", "--quiet", "HEAD", check=False).text

    def conflicts(self) -> list[str]:
        return self.paths("diff", "--name-only", "-z", "--diff-filter=U")

    def refuse_if_busy(self) -> None:
        for name, remedy in _UNFINISHED.items():
            if (self.git_dir / name).exists():
                raise Failure(f"an operation is unfinished in {self.path}; finish it, or: {remedy}")
        if (lock := self.git_dir / "index.lock").exists():
            raise Failure(f"the index is locked; if no git is running, remove {lock} and retry")
        if changed := list(self.uncommitted()):
            raise Failure(
                f"uncommitted changes in {self.path} ({named(changed)}); commit or stash them first"
            )

    def refuse_if_in_the_way(self, head: str) -> None:
        """Git's merge overwrites ignored files without a word."""
        added = self.differing("--diff-filter=A", "--ignore-submodules=all", f"...{head}")
        steps = {str(step) for path in added for step in Path(path).parents[:-1]}
        taken = [path for path in added if os.path.lexists(self.path / path)]
        taken += [step for step in steps if (self.path / step).is_file()]
        if taken:
            tracked = set(self.paths("ls-files", "-z"))
            folders = {str(folder) for path in tracked for folder in Path(path).parents}
            if ours := sorted(set(taken) - tracked - folders):
                raise Failure(f"the merge would overwrite untracked {named(ours)}; move that away")

    @contextmanager
    def undone_on_failure(self, span: str) -> Iterator[None]:
        """For a git command that brings the changes of `span` into the work tree."""
        theirs = self.uncommitted().keys()
        touched = set(self.differing(span)) - theirs
        absent = {path for path in touched if not os.path.lexists(self.path / path)}
        try:
            yield
        except BaseException as error:
            with suppress(Failure, OSError):
                self._undo(touched, absent)
            if not isinstance(error, Failure):
                raise
            left = sorted(self.uncommitted().keys() - theirs)
            outcome = f"{named(left)} in {self.path} could not be put back: see git status"
            raise Failure(f"{error}; {outcome if left else 'nothing was changed'}") from error

    @contextmanager
    def reset_on_failure(self) -> Iterator[None]:
        """For steps that move the branch: a later failure takes it back."""
        before = self.head
        try:
            yield
        except BaseException as error:
            has_moved = self.head != before
            is_stuck = has_moved and self.git("reset", "-q", "--keep", before, check=False).status
            if is_stuck and isinstance(error, Failure):
                undo = f"git reset --keep {before[:12]}"
                raise Failure(f"{error}, but the merge is still in {self.path}: {undo}") from error
            raise

    def _undo(self, touched: set[str], absent: set[str]) -> None:
        changes = self.uncommitted()
        if all(state.startswith(" ") for state in changes.values()):
            # Git writes the files before the index: a full disk or a signal can come in between.
            for path in absent - set(self.paths("ls-files", "-z")):
                with suppress(OSError):
                    (self.path / path).unlink()
            stale = b"".join(os.fsencode(path) + b"\0" for path in touched & changes.keys())
            self.git("checkout-index", "--force", "-z", "--stdin", stdin=stale)
        # Unlike `merge --abort`, this also works when git died before it wrote MERGE_HEAD.
        self.git("reset", "--quiet", "--merge")

    def uncommitted(self) -> dict[str, str]:
        """The two status letters of each changed path. Asking needs no free space."""
        status = ("--no-optional-locks", "status", "--porcelain", "-z", "--no-renames")
        entries = self.paths(*status, "--untracked-files=no", "--ignore-submodules=dirty")
        return {entry[3:]: entry[:2] for entry in entries}

    def differing(self, *selection: str) -> list[str]:
        return self.paths("diff", "--name-only", "-z", "--no-renames", *selection, "--")

"""Finding a work tree in which the target is checked out and nobody's work is at risk."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from git_mai.checkout import switch_arguments
from git_mai.naming import named
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.notes.branches import Tip
from git_shared.notes.locks import private_folder
from git_shared.text import from_git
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


def place_for(repo: Repository, branch: str) -> tuple[Path, str | None]:
    """The work tree that `on_branch` uses, and the branch that it must switch away from.

    A bare repository has none of its own, and a switch would strand a detached HEAD's commits.
    """
    remove_scratch_tree(repo)  # a killed submit leaves it behind
    if holder := holder_of(repo, branch):
        return holder, None
    previous = repo.current_branch()
    return (repo.work_tree, previous) if repo.work_tree and previous else (scratch_path(repo), None)


@contextmanager
def on_branch(repo: Repository, branch: str, tip: Tip) -> Iterator[WorkTree]:
    """A clean work tree on the branch. If the block fails, ours goes back to where it was."""
    path, previous = place_for(repo, branch)
    try:
        if previous:
            yield from _after_switching(WorkTree(repo, path), previous, branch, tip)
        elif path == scratch_path(repo):
            start = [branch] if tip.is_local else ["-b", branch, tip.ref]
            with scratch_tree(repo, *start) as tree:
                yield tree
        else:
            tree = WorkTree(repo, path)
            tree.refuse_if_busy()
            yield tree
    except BaseException:
        if not tip.is_local and repo.find_commit(f"refs/heads/{branch}") == tip.commit:
            repo.git("branch", "--delete", "--force", branch, check=False)
        raise


def _after_switching(tree: WorkTree, previous: str, branch: str, tip: Tip) -> Iterator[WorkTree]:
    tree.refuse_if_busy()
    switch = ("switch", "--quiet", "--no-overwrite-ignore")
    try:
        with tree.undone_on_failure(f"..{tip.commit}"):
            switched = tree.git(*switch, *switch_arguments(branch, tip), check=False)
            if switched.status:
                raise Failure(f"checkout {branch}: {from_git(switched.stderr).strip()}")
        yield tree
    except BaseException as error:
        with suppress(Failure), tree.undone_on_failure(f"..refs/heads/{previous}"):
            tree.git(*switch, previous)
        is_back = tree.git("branch", "--show-current").text == previous
        if isinstance(error, Failure) and not is_back:
            raise Failure(f"{error}, but {branch} is now checked out") from error
        raise


def scratch_path(repo: Repository) -> Path:
    return private_folder(repo) / "merge"


@contextmanager
def scratch_tree(repo: Repository, *start: str) -> Iterator[WorkTree]:
    """A temporary work tree. There is only one, so the caller must have the turn at submitting."""
    path = scratch_path(repo)
    remove_scratch_tree(repo)
    try:
        added = repo.git("worktree", "add", "--quiet", str(path), *start, check=False)
        if added.status:
            raise Failure(f"checkout {start[-1]}: {added.complaint}")
        yield WorkTree(repo, path)
    finally:
        remove_scratch_tree(repo)


def holder_of(repo: Repository, branch: str) -> Path | None:
    if repo.work_tree and repo.current_branch() == branch:
        return repo.work_tree
    for entry in repo.git("worktree", "list", "--porcelain").text.split("\n\n"):
        lines = entry.split("\n")
        if f"branch refs/heads/{branch}" in lines:
            path = Path(lines[0].removeprefix("worktree "))
            if not (path / ".git").exists():
                raise Failure(
                    f"{branch} is checked out in the work tree {path}, which is gone; "
                    "forget it with: git worktree prune"
                )
            return path
    return None


def remove_scratch_tree(repo: Repository) -> None:
    shutil.rmtree(path := scratch_path(repo), ignore_errors=True)
    repo.git("worktree", "remove", "--force", "--force", str(path), check=False)

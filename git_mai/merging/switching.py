"""Finding a work tree in which the target is checked out and nobody's work is at risk."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from git_mai.checkout import switch_arguments
from git_mai.merging.work_tree import WorkTree
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.notes.branches import Tip
from git_shared.notes.locks import private_folder
from git_shared.text import from_git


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

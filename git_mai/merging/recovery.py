"""What a submit that was killed leaves behind. It cannot be told from the user's work otherwise."""

import fcntl
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from git_mai.merging import submit_marker
from git_mai.merging.switching import remove_scratch_tree, scratch_path
from git_mai.merging.work_tree import WorkTree
from git_mai.naming import named
from git_shared.console import tell
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.notes.merges.trial import merged_tree


class Attempt(NamedTuple):
    id: str
    path: str  # of the work tree
    previous: str | None  # the branch that was checked out there
    commits: list[str]  # those that the work tree may be at, or be taking in


@contextmanager
def noted(repo: Repository, attempt: Attempt) -> Iterator[None]:
    """The file is locked while we live, so an unlocked one tells of a death."""
    submit_marker(repo).parent.mkdir(exist_ok=True)
    with submit_marker(repo).open("w") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX)
            json.dump(attempt, file)
            file.flush()
            yield
        finally:
            submit_marker(repo).unlink(missing_ok=True)


def remedy(repo: Repository) -> str | None:
    """What to do about an interrupted submit, if one has left anything."""
    attempt = _abandoned(repo)
    if not attempt:
        return None
    tree = WorkTree(repo, Path(attempt.path))
    if tree.path == scratch_path(repo) or _is_all_ours(repo, tree, attempt):
        return f"{_what(attempt)}; to undo that and start again: git mai pr submit {attempt.id}"
    return _by_hand(tree, attempt)


def recover(repo: Repository) -> None:
    attempt = _abandoned(repo)
    if not attempt:
        return
    tree = WorkTree(repo, Path(attempt.path))
    if tree.path == scratch_path(repo):
        remove_scratch_tree(repo)
    elif _is_all_ours(repo, tree, attempt):
        tree.git("reset", "--quiet", "--merge")
        if attempt.previous:
            tree.git("switch", "--quiet", "--no-overwrite-ignore", attempt.previous, check=False)
    else:
        raise Failure(_by_hand(tree, attempt))
    submit_marker(repo).unlink(missing_ok=True)
    tell(f"{_what(attempt)}; that is now undone")


def _abandoned(repo: Repository) -> Attempt | None:
    try:
        with submit_marker(repo).open() as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            attempt = Attempt(*json.load(file))
            if _has_leftovers(repo, attempt):
                return attempt
            submit_marker(repo).unlink()
    except (OSError, ValueError, TypeError):
        pass  # there is none, or that submit is still running, or it died before it began
    return None


def _has_leftovers(repo: Repository, attempt: Attempt) -> bool:
    tree = WorkTree(repo, Path(attempt.path))
    if tree.path == scratch_path(repo):
        return tree.path.exists()
    if not (tree.path / ".git").exists() and tree.path != repo.work_tree:
        return False
    if (tree.git_dir / "index.lock").exists():
        return True
    if tree.head not in attempt.commits:
        return False
    touched = {path for commit in attempt.commits for path in tree.differing("HEAD", commit)}
    return not touched.isdisjoint(tree.uncommitted()) or (tree.git_dir / "MERGE_HEAD").exists()


def _is_all_ours(repo: Repository, tree: WorkTree, attempt: Attempt) -> bool:
    """Whether index and files are exactly a merge that can be made again."""
    if any(state[1] != " " for state in tree.uncommitted().values()):
        return False
    staged = tree.git("write-tree", check=False).text
    return any(staged == merged_tree(repo, tree.head, commit) for commit in attempt.commits)


def _what(attempt: Attempt) -> str:
    return f"a submit of {attempt.id} was interrupted, and left a half-made merge in {attempt.path}"


def _by_hand(tree: WorkTree, attempt: Attempt) -> str:
    if (lock := tree.git_dir / "index.lock").exists():
        return f"{_what(attempt)}; if no git is running, remove {lock}, then submit again"
    return (
        f"{_what(attempt)} ({named(list(tree.uncommitted()))}); "
        "copy out any edits of your own, then undo it there: git reset --hard"
    )

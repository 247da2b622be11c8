"""Rebasing in a temporary work tree, where a conflict disturbs nobody."""

from git_mai.merging.switching import scratch_tree
from git_mai.naming import named
from git_shared.errors import Failure
from git_shared.git.repository import Repository

# Spelled out, because the user's settings could otherwise change each of them.
_REBASE = (
    *("-c", "rebase.updateRefs=false", "-c", "rebase.rebaseMerges=false"),
    *("rebase", "--quiet", "--merge", "--no-autosquash", "--no-autostash", "--no-fork-point"),
    "--no-rerere-autoupdate",
)


class Conflict(Failure):
    """The message names the files."""


def replay(repo: Repository, start: str, head: str, onto: str, *flags: str) -> str:
    """The commits `start..head` on top of `onto`. No branch moves."""
    with scratch_tree(repo, "--detach", head) as tree:
        done = tree.git(*_REBASE, *flags, "--onto", onto, start, check=False)
        if not done.status:
            return tree.head
        if paths := tree.conflicts():
            raise Conflict(f"conflict in {named(paths)}")
        raise Failure(f"git rebase failed: {done.complaint}")

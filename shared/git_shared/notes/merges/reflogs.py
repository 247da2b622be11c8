"""What only this clone's reflogs can tell."""

import re
from itertools import pairwise

from git_shared.git.database import is_ref_name
from git_shared.git.repository import Repository
from git_shared.notes.merges.forks import walk

_ENTRIES_READ = 1000
_MADE_HERE = re.compile(r"commit|cherry-pick|revert|am:|.*: Merge made by")
_REBASED_ONTO = re.compile(r".*\(finish\): \S+ onto (\w+)")
_LEFT_BRANCH = re.compile(r"checkout: moving from (\S+) to ")


def entries(repo: Repository, ref: str) -> list[tuple[str, str]]:
    """Each commit that the ref has held, and why, newest first."""
    if not is_ref_name(ref):
        return []
    flags = ("--walk-reflogs", "--no-show-signature", f"-{_ENTRIES_READ}", "--format=%H %gs")
    rows = repo.git("log", *flags, ref, "--", check=False).text.split("\n")
    return [(commit, why) for commit, _, why in (row.partition(" ") for row in rows if row)]


def has_held(repo: Repository, ref: str, commit: str) -> bool:
    """Whether the commit is, or ever was, part of the branch."""
    former = (f"^{tip}" for tip, _ in entries(repo, ref))
    return not walk(repo, [commit, f"^{ref}", *former], "-1")


def was_made_on(repo: Repository, branch: str, head: str) -> bool:
    """Whether the head was committed on this branch, and not merely taken over from another."""
    for commit, why in entries(repo, f"refs/heads/{branch}"):
        rebase = _REBASED_ONTO.match(why)
        if commit == head and (_MADE_HERE.match(why) or (rebase and rebase[1] != head)):
            return True
    return False


def tips_when_left(repo: Repository) -> dict[str, str]:
    """Where each branch stood when it was last checked out here. It outlasts the branch."""
    tips: dict[str, str] = {}
    for (_, why), (before, _) in pairwise(entries(repo, "HEAD")):
        if left := _LEFT_BRANCH.match(why):
            tips.setdefault(left[1], before)
    return tips

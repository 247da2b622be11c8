"""What only this clone's reflogs can tell."""

import re
from itertools import pairwise
from typing import NamedTuple

from git_shared.git.database import is_ref_name
from git_shared.git.repository import Repository
from git_shared.notes.merges.forks import walk

RESTACKED = "git mai pr restack"

_ENTRIES_READ = 1000
_MADE_HERE = re.compile(rf"{RESTACKED}|commit|cherry-pick|revert|am:|.*: Merge made by")
_REBASED_ONTO = re.compile(r".*\(finish\): \S+ onto (\w+)")
_LEFT_BRANCH = re.compile(r"checkout: moving from (\S+) to ")
_REWROTE = re.compile(rf"{RESTACKED}|commit \(amend\)|.*\(finish\)|.*forced-update")
_STARTED = re.compile(r"branch: (?:Created from|Reset to) (.*)")


class Life(NamedTuple):
    """A local branch since it was last created, as by `git switch -c` or `-C`."""

    tips: list[str]  # newest first
    made: set[str]  # those that were committed on it, and not merely taken over from another
    is_new_work: bool  # it was started, and not from its own remote-tracking branch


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
    return head in _made(entries(repo, f"refs/heads/{branch}"))


def present_life(repo: Repository, branch: str) -> Life:
    log = entries(repo, f"refs/heads/{branch}") or _while_checked_out(repo, branch)
    for at, (_, why) in enumerate(log, 1):
        if start := _STARTED.match(why):
            is_new_work = not start[1].endswith(f"/{branch}")
            return Life([commit for commit, _ in log[:at]], _made(log[:at]), is_new_work)
    return Life([commit for commit, _ in log], _made(log), is_new_work=False)


def rewritten_tips(repo: Repository, ref: str) -> list[str]:
    """The tips that an amend, a rebase or a forced fetch replaced. A reset may mean a move."""
    return [old for (_, why), (old, _) in pairwise(entries(repo, ref)) if _REWROTE.match(why)]


def _made(log: list[tuple[str, str]]) -> set[str]:
    return {
        commit
        for commit, why in log
        if _MADE_HERE.match(why) or ((rebase := _REBASED_ONTO.match(why)) and rebase[1] != commit)
    }


def _while_checked_out(repo: Repository, branch: str) -> list[tuple[str, str]]:
    """A deleted branch has lost its reflog, but HEAD's remains."""
    log, is_on_it = [], False
    for commit, why in entries(repo, "HEAD"):
        if is_on_it:
            log.append((commit, why))
        if left := _LEFT_BRANCH.match(why):
            is_on_it = left[1] == branch
    return log


def tips_when_left(repo: Repository) -> dict[str, str]:
    """Where each branch stood when it was last checked out here. It outlasts the branch."""
    tips: dict[str, str] = {}
    for (_, why), (before, _) in pairwise(entries(repo, "HEAD")):
        if left := _LEFT_BRANCH.match(why):
            tips.setdefault(left[1], before)
    return tips

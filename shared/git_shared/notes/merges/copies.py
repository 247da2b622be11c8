"""Squash and rebase merges: commits on the target that repeat a branch's change exactly.

Patches are costly, so they are compared only where the changed paths are already the same.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from enum import Enum, auto

from git_shared.git.repository import Repository
from git_shared.notes.merges.forks import Fork, Parents, walk

SEARCHED_COMMITS = 10_000
_FLOORS_COMPARED = 8
_PATHS = ("--name-only",)
_PATCH = ("--patch", "-U0", "--full-index", "--no-ext-diff", "--no-textconv")
# Line numbers and blob ids differ in a true copy. A binary file has only its ids.
_POSITIONS = re.compile(rb"^(?:@@ .*|index .*(?=\n--- ))\n", re.MULTILINE)

_Step = tuple[str, str]  # a commit, and the commit that it is compared with


class Copied(Enum):
    PARTLY = auto()
    WHOLLY = auto()


def find_copies(
    repo: Repository, target: str, forks: Sequence[Fork], floors: Collection[str]
) -> dict[str, Copied]:
    """By head. Each fork has a floor, a commit whose history needs no search on its behalf."""
    if not forks:
        return {}
    flags = ("--no-merges", f"--max-count={SEARCHED_COMMITS}")
    arrivals = _steps(walk(repo, [target, *_below_all(repo, floors)], *flags))
    if not arrivals:
        return {}
    offered = {step for fork in forks for step in (*_whole(fork), *_steps(fork.commits))}
    paths = _fingerprints(repo, [*offered, *arrivals], _PATHS)
    shared = {paths.get(step) for step in offered} & {paths.get(step) for step in arrivals}
    suspects = [step for step, fingerprint in paths.items() if fingerprint in shared]
    patches = _fingerprints(repo, suspects, _PATCH)
    arrived: dict[int, list[str]] = {}
    for step in arrivals:
        if step in patches:
            arrived.setdefault(patches[step], []).append(step[0])
    copies = {step: arrived.get(patches.get(step, 0), []) for step in offered if step in paths}
    order = {commit: place for place, (commit, _) in enumerate(arrivals)}
    return {fork.head: found for fork in forks if (found := _judge(repo, fork, copies, order))}


def merged_tree(repo: Repository, one: str, other: str) -> str | None:
    """What merging would give; None on a conflict, or if git is older than 2.38."""
    merged = repo.git("merge-tree", "--write-tree", one, other, check=False)
    return None if merged.status else merged.text


def _judge(
    repo: Repository, fork: Fork, copies: dict[_Step, list[str]], order: dict[str, int]
) -> Copied | None:
    def copy_of(step: _Step) -> str | None:
        # A commit that the branch itself contains is what it reapplies, not a copy of it.
        return next((c for c in copies[step] if not repo.is_ancestor(c, fork.head)), None)

    whole = [step for step in _whole(fork) if step in copies]
    if not whole:
        return None
    if (squash := copy_of(whole[0])) and _adds_nothing(repo, fork.head, squash):
        return Copied.WHOLLY
    picks = [copy_of(step) for step in _steps(fork.commits) if step in copies]
    found = [pick for pick in picks if pick]
    if not found:
        return None
    newest = min(found, key=order.__getitem__)
    is_whole = len(found) == len(picks) and _adds_nothing(repo, fork.head, newest)
    return Copied.WHOLLY if is_whole else Copied.PARTLY


def _adds_nothing(repo: Repository, head: str, copy: str) -> bool:
    """Rules out the same lines added at another place in the file."""
    return merged_tree(repo, copy, head) in (None, repo.git("rev-parse", f"{copy}^{{tree}}").text)


def _whole(fork: Fork) -> list[_Step]:
    return [(fork.head, fork.base)] if fork.base else []


def _steps(commits: Parents) -> list[_Step]:
    return [(commit, parents[0]) for commit, parents in commits.items() if len(parents) == 1]


def _below_all(repo: Repository, floors: Collection[str]) -> list[str]:
    """Excludes the history that all floors share. The oldest few stand for the rest."""
    oldest = list(floors)
    if len(oldest) > _FLOORS_COMPARED:
        request = "\n".join(oldest).encode()
        rows = repo.git("rev-list", "--no-walk", "--timestamp", "--stdin", stdin=request).text
        dated = sorted((int(time), commit) for time, commit in map(str.split, rows.split("\n")))
        oldest = [commit for time, commit in dated if time <= dated[_FLOORS_COMPARED - 1][0]]
    shared = repo.git("merge-base", "--octopus", *oldest, check=False).text
    return [f"^{shared}"] if shared else []


def _fingerprints(
    repo: Repository, steps: Iterable[_Step], form: Sequence[str]
) -> dict[_Step, int]:
    """Equal for equal changes. Steps that change nothing are left out."""
    wanted = list(dict.fromkeys(steps))
    if not wanted:
        return {}
    output = repo.git(
        *("diff-tree", "--stdin", "--always", "--format=%x00%x00", "-r", "--no-renames", *form),
        stdin="".join(f"{commit} {parent}\n" for commit, parent in wanted).encode(),
        env={"GIT_DIFF_OPTS": None, "GIT_FLUSH": "0"},
    ).stdout
    changes = (part.strip(b"\n") for part in (b"\n" + output).split(b"\n\0\0")[1:])
    pairs = zip(wanted, changes, strict=True)
    return {step: hash(_POSITIONS.sub(b"", change)) for step, change in pairs if change}

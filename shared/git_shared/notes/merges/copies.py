"""Squash and rebase merges: commits on the target that repeat a branch's change.

Patches are costly, so they are compared only where the changed paths are already the same.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from git_shared.git.plain_diff import diff_tree
from git_shared.git.repository import Repository
from git_shared.notes.merges.forks import Fork, Parents, walk
from git_shared.notes.merges.trial import merged_tree

_SEARCHED_COMMITS = 10_000
_FLOORS_COMPARED = 8
_PATHS = ("--name-only",)
_PATCH = ("--patch", "-U0", "--full-index", "--no-ext-diff", "--no-textconv")
# Line numbers and blob ids differ in a true copy. A binary file has only its ids.
_POSITIONS = re.compile(rb"^(?:@@ .*|index .*(?=\n--- ))\n", re.MULTILINE)

_Step = tuple[str, str]  # a commit, and the commit that it is compared with


class Copied(Enum):
    PARTLY = auto()
    WHOLLY = auto()


class _Match(NamedTuple):
    """A commit on the target that changes no line which a step of the branch does not."""

    age: int  # 0 is the newest
    commit: str
    is_exact: bool


def find_copies(
    repo: Repository, target: str, forks: Sequence[Fork], floors: Collection[str]
) -> dict[str, Copied]:
    """By head. Each fork has a floor, a commit whose history needs no search on its behalf."""
    if not forks:
        return {}
    flags = ("--no-merges", f"--max-count={_SEARCHED_COMMITS}")
    arrivals = _steps(walk(repo, [target, *_below_all(repo, floors)], *flags))
    if not arrivals:
        return {}
    offered = [step for fork in forks for step in (*_whole(fork), *_steps(fork.commits))]
    matches = _matches(repo, offered, arrivals)
    return {fork.head: found for fork in forks if (found := _judge(repo, fork, matches))}


def _matches(
    repo: Repository, offered: list[_Step], arrivals: list[_Step]
) -> dict[_Step, list[_Match]]:
    """For each offered step that changes anything."""
    paths = _diffs(repo, [*offered, *arrivals], _PATHS)
    shared = {paths.get(step) for step in offered} & {paths.get(step) for step in arrivals}
    suspects = _diffs(repo, (step for step in paths if paths[step] in shared), _PATCH)
    patches = {step: _POSITIONS.sub(b"", patch) for step, patch in suspects.items()}
    lines = {step: set(patch.split(b"\n")) for step, patch in patches.items()}
    arrived: dict[bytes, list[tuple[int, _Step]]] = {}
    for age, step in enumerate(arrivals):
        if step in patches:
            arrived.setdefault(paths[step], []).append((age, step))
    return {
        step: [
            _Match(age, other[0], is_exact=patches[other] == patches[step])
            for age, other in arrived.get(paths[step], ())
            if lines[other] <= lines[step]
        ]
        for step in offered
        if step in paths
    }


def _judge(repo: Repository, fork: Fork, matches: dict[_Step, list[_Match]]) -> Copied | None:
    def copies_of(step: _Step) -> list[_Match]:
        # A commit that the branch itself contains is what it reapplies, not a copy of it.
        return [match for match in matches[step] if not repo.is_ancestor(match.commit, fork.head)]

    whole = [step for step in _whole(fork) if step in matches]
    if not whole:
        return None
    if any(_holds_all(repo, squash, fork.head) for squash in copies_of(whole[0])):
        return Copied.WHOLLY
    picks = [copies_of(step) for step in _steps(fork.commits) if step in matches]
    if not any(picks):
        return None
    if all(picks):
        newest = min(copies[0] for copies in picks)
        is_exact = all(copies[0].is_exact for copies in picks)
        if _holds_all(repo, newest._replace(is_exact=is_exact), fork.head):
            return Copied.WHOLLY
    return Copied.PARTLY


def _holds_all(repo: Repository, copy: _Match, head: str) -> bool:
    """Merging the branch into the copy's parent, or the copy itself, must give the copy.

    If neither merge can be made, the patch decides.
    """
    merges = {merged_tree(repo, onto, head) for onto in (f"{copy.commit}^", copy.commit)}
    if merges == {None}:
        return copy.is_exact
    return repo.git("rev-parse", f"{copy.commit}^{{tree}}").text in merges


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


def _diffs(repo: Repository, steps: Iterable[_Step], form: Sequence[str]) -> dict[_Step, bytes]:
    """Through one process. Steps that change nothing are left out."""
    wanted = list(dict.fromkeys(steps))
    if not wanted:
        return {}
    output = diff_tree(
        repo,
        *("--stdin", "--always", "--format=%x00%x00", "-r", "--no-renames", *form),
        stdin="".join(f"{commit} {parent}\n" for commit, parent in wanted).encode(),
    )
    diffs = (part.strip(b"\n") for part in (b"\n" + output).split(b"\n\0\0")[1:])
    return {step: diff for step, diff in zip(wanted, diffs, strict=True) if diff}

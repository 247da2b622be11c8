"""Finding the reviewed change again after an amend, a rebase or a squash."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from git_grade.review import FixRange
from git_shared.git.commits import Commit, commits_in
from git_shared.git.plain_diff import diff_tree
from git_shared.git.repository import Repository

_MOST_COMMITS_COMPARED = 200
_LEAST_SHARE = 0.3  # of the reviewed change's lines; the fixes may have rewritten the others
_PLAIN_PATCH = ("-p", "-U0", "-r", "--no-renames", "--root")
_SQUASHED_PR = re.compile(r"\(#\d+\)$")


class Carrier(NamedTuple):
    """The run of commits that now holds the reviewed change, and what was squashed into it."""

    parent: str | None  # the commit before the run
    last: str


def fingerprint(commit: Commit) -> tuple[str, int, str]:
    """What a rebase leaves as it was."""
    return commit.email, commit.authored_at, commit.subject


def last_shared(repo: Repository, reviewed: str, other: str) -> str | None:
    """The newest commit up to the reviewed one that `other` has too, itself or as a copy."""
    theirs = set(map(fingerprint, commits_in(repo, other, f"^{reviewed}")))
    ours = commits_in(repo, reviewed, f"^{other}", first_parent=True)
    copied = [commit.id for commit in ours if fingerprint(commit) in theirs]
    return copied[-1] if copied else repo.merge_base(reviewed, other)


def picked_from(repo: Repository, bases: Sequence[str], commits: Sequence[Commit]) -> list[Commit]:
    """Copies of commits that a base had first. A fix copied to the base later is still a fix."""
    if not (bases and commits):
        return []
    theirs = {fingerprint(each): each for each in commits_in(repo, *bases, f"^{commits[-1].id}")}
    pairs = [(each, theirs[fingerprint(each)]) for each in commits if fingerprint(each) in theirs]
    if not pairs:
        return []
    ids = (commit.id for pair in pairs for commit in pair)
    listed = repo.git("rev-list", "--no-walk", "--timestamp", *ids).text.splitlines()
    made = {commit: int(seconds) for seconds, commit in map(str.split, listed)}
    return [own for own, other in pairs if made[other.id] < made[own.id]]


def find_carrier(
    repo: Repository, reviewed: str, branch: FixRange, *, has_landed: bool
) -> Carrier | None:
    """By the commits' authors and dates, else the squash's message, else the lines changed."""
    originals = commits_in(repo, reviewed, f"^{branch.head}")
    line = commits_in(repo, branch.head, f"^{reviewed}", first_parent=True)
    known = set(map(fingerprint, originals))
    copies = [at for at, commit in enumerate(line) if fingerprint(commit) in known]
    # On the base, copies of older commits alone show only that the base was rewritten too.
    if copies and (not has_landed or fingerprint(line[copies[-1]]) == fingerprint(originals[-1])):
        return Carrier(_parent(line[copies[0]]), _end_of_run(line[copies[-1] :]).id)
    later = line[copies[-1] + 1 :] if copies else line
    marked = (each for each in later if has_landed and _is_marked(each, branch.merge_mark))
    squashed = next(marked, None) or _most_alike(repo, reviewed, branch.head, later)
    return Carrier(_parent(squashed), squashed.id) if squashed else None


def _parent(commit: Commit) -> str | None:
    return commit.parents[0] if commit.parents else None


def _end_of_run(line: Sequence[Commit]) -> Commit:
    """The last commit that may belong to the same pull request as the first."""

    def continues(commit: Commit) -> bool:
        is_another_pr = commit.is_merge or _SQUASHED_PR.search(commit.subject)
        return commit.email == line[0].email and not is_another_pr

    return [line[0], *takewhile(continues, line[1:])][-1]


def _is_marked(commit: Commit, mark: str) -> bool:
    return bool(mark) and (commit.subject.endswith(mark) or commit.body.startswith(mark))


def _most_alike(
    repo: Repository, reviewed: str, head: str, line: Sequence[Commit]
) -> Commit | None:
    """The commit that adds and removes most of the same lines as the reviewed change."""
    start = last_shared(repo, reviewed, head)
    original = _edits(diff_tree(repo, *_PLAIN_PATCH, *filter(None, [start]), reviewed))
    compared = {commit.id.encode(): commit for commit in line[:_MOST_COMMITS_COMPARED]}
    listing = ("--stdin", "--format=%x00%H", *_PLAIN_PATCH)
    output = diff_tree(repo, *listing, stdin=b"".join(name + b"\n" for name in compared))
    patches = (each.partition(b"\n") for each in (b"\n" + output).split(b"\n\0")[1:])
    shared = {name: len(original & _edits(patch)) for name, _, patch in patches}
    best = max(shared, key=shared.__getitem__, default=b"")
    is_alike = original and shared.get(best, 0) >= _LEAST_SHARE * len(original)
    return compared[best] if is_alike else None


def _edits(patch: bytes) -> set[bytes]:
    lines = (line for line in patch.split(b"\n") if line.startswith((b"+", b"-")))
    return {line for line in lines if line[1:].strip() and not line.startswith((b"+++ ", b"--- "))}

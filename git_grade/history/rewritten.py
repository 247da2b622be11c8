"""Finding the reviewed change again after an amend, a rebase or a squash."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from git_grade.review import Branch
from git_shared.git.commits import Commit, commits_in
from git_shared.git.repository import Repository

_MOST_COMMITS_COMPARED = 200
_LEAST_SHARE = 0.3  # of the reviewed change's lines; the fixes may have rewritten the others
_PLAIN_PATCH = ("-p", "-U0", "-r", "--no-ext-diff", "--no-textconv", "--no-renames", "--root")


@dataclass(frozen=True)
class Carrier:
    """The run of commits that now holds the reviewed change, and whatever was squashed into it."""

    parent: str  # the commit before the run; empty if it starts the history
    last: str


def fingerprint(commit: Commit) -> tuple[str, int, str]:
    """What a rebase leaves as it was."""
    return commit.email, commit.authored_at, commit.subject


def find_carrier(
    repo: Repository, reviewed: str, branch: Branch, common: str | None
) -> Carrier | None:
    originals = {fingerprint(each) for each in commits_in(repo, reviewed, f"^{branch.head}")}
    line = commits_in(repo, branch.head, f"^{reviewed}", first_parent=True)
    authors = {email for email, _, _ in originals}
    for at, commit in enumerate(line):
        if fingerprint(commit) in originals:
            run = takewhile(
                lambda each: each.email in authors and not each.is_merge, line[at + 1 :]
            )
            return Carrier(_parent(commit), [commit, *run][-1].id)
    marked = (
        each
        for each in line
        if branch.merge_mark and branch.merge_mark in f"{each.subject}\n{each.body}"
    )
    squashed = next(marked, None) or (_most_alike(repo, common, reviewed, line) if common else None)
    return Carrier(_parent(squashed), squashed.id) if squashed else None


def _parent(commit: Commit) -> str:
    return commit.parents[0] if commit.parents else ""


def _most_alike(
    repo: Repository, common: str, reviewed: str, line: Sequence[Commit]
) -> Commit | None:
    """The commit that adds and removes most of the same lines as the reviewed change."""
    original = _edits(repo.git("diff-tree", *_PLAIN_PATCH, common, reviewed).stdout)
    compared = line[:_MOST_COMMITS_COMPARED]
    request = "".join(f"{each.id} {_parent(each)}".strip() + "\n" for each in compared).encode()
    patches = repo.git(
        "diff-tree", "--stdin", "--always", "--format=%x00%H", *_PLAIN_PATCH, stdin=request
    ).stdout
    shared = {
        patch.partition(b"\n")[0].decode(errors="replace"): len(original & _edits(patch))
        for patch in (b"\n" + patches).split(b"\n\0")
    }
    best = max(compared, key=lambda each: shared.get(each.id, 0), default=None)
    return (
        best
        if best and original and shared.get(best.id, 0) >= _LEAST_SHARE * len(original)
        else None
    )


def _edits(patch: bytes) -> set[bytes]:
    lines = (line for line in patch.split(b"\n") if line.startswith((b"+", b"-")))
    return {line for line in lines if line[1:].strip() and not line.startswith((b"+++ ", b"--- "))}

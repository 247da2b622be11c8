"""Which two commits a diff is between, and getting it from git."""

import os
import signal
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from git_mai.naming import not_here
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.notes.merge_state import MergeState
from git_shared.notes.model import PullRequest
from git_shared.notes.pulls import PullRequests
from git_shared.text import from_git
from git_shared.tools import process

if TYPE_CHECKING:
    from git_shared.git.changes import FileChange


class Span(NamedTuple):
    old: str  # a commit, or a tree
    new: str


def known_span(state: MergeState) -> Span | None:
    return Span(state.base, state.head) if state.base and state.head else None


def whole_change(pulls: PullRequests, pull: PullRequest, state: MergeState) -> Span:
    if not (state.head and state.target):
        lacking = pull.target if state.head else pull.source
        raise Failure(not_here(lacking))
    base = state.base
    if not state.merged:
        # Of several merge bases libgit2 may pick another than git would.
        fork = pulls.repo.merge_base(state.target, state.head)
        base = base if base and fork and pulls.database.is_ancestor(fork, base) else fork
    if base:
        return Span(base, state.head)
    if state.merged:
        raise Failure(f"{pull.id} was merged, but nothing tells where its commits began")
    if pulls.repo.is_shallow():
        raise Failure("this shallow clone has no merge base; deepen it: git fetch --unshallow")
    raise Failure(f"{pull.source} and {pull.target} share no history, so they have no diff")


def matching(repo: Repository, span: Span, paths: Sequence[str]) -> set[str] | None:
    """The changed files that these paths select, as git reads them from the working directory."""
    if not paths:
        return None
    listing = _diff(repo, span, ["--name-only", "-z", "--no-renames"], paths)
    return set(map(os.fsdecode, listing.split(b"\0")[:-1]))


def is_empty(repo: Repository, span: Span) -> bool:
    return len(set(repo.git("rev-parse", *(f"{oid}^{{tree}}" for oid in span)).text.split())) == 1


def files(repo: Repository, span: Span) -> "tuple[FileChange, ...]":
    from git_shared.git.changes import changes_between

    return changes_between(repo, *span)


def diff_text(repo: Repository, span: Span, *flags: str, paths: Sequence[str] = ()) -> str:
    return from_git(_diff(repo, span, flags, paths))


def let_git_print(span: Span, flags: list[str], paths: Sequence[str]) -> None:
    """So the bytes, the colours and the pager are git's own."""
    status = process.run_attached(["git", "diff", *flags, *span, "--", *paths])
    if status in (-signal.SIGPIPE, 128 + signal.SIGPIPE):
        raise BrokenPipeError
    if status:
        raise Failure("git diff failed, for the reason above")


def _diff(repo: Repository, span: Span, flags: Sequence[str], paths: Sequence[str]) -> bytes:
    plain = ("-c", "core.quotePath=false", "diff", "--no-color", "--no-ext-diff", "--no-relative")
    return repo.git(*plain, *flags, *span, "--", *paths, cwd=Path.cwd() if paths else None).stdout

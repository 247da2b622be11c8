"""Which two commits a diff is between, and getting it from git."""

import signal
from typing import TYPE_CHECKING, NamedTuple

from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.notes.identity import identity
from git_shared.notes.merge_state import MergeState
from git_shared.notes.merges.trial import merged_tree
from git_shared.notes.model import PullRequest, Snapshot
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
        raise Failure(f"branch '{lacking}' not found, and no commit of it is here; fetch it")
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


def since_review(pulls: PullRequests, pull: PullRequest, state: MergeState) -> Span:
    """The author's own changes since then, without what a rebase or merge brought in."""
    now = whole_change(pulls, pull, state)
    reviewed = _last_reviewed(pulls.repo, pull).source
    if not pulls.database.read([reviewed]):
        raise Failure(f"the reviewed commit {reviewed[:12]} is not here; get it with: git mai sync")
    if pulls.database.is_ancestor(now.old, reviewed):
        return Span(reviewed, now.new)
    replayed = merged_tree(pulls.repo, now.old, reviewed)
    if replayed is None:
        warn(f"this includes what came from {pull.target}: git cannot replay the review onto it")
    return Span(replayed or reviewed, now.new)


def is_empty(repo: Repository, span: Span) -> bool:
    return len(set(repo.git("rev-parse", *(f"{oid}^{{tree}}" for oid in span)).text.split())) == 1


def files(repo: Repository, span: Span) -> "tuple[FileChange, ...]":
    from git_shared.git.changes import changes_between

    return changes_between(repo, *span)


def diff_text(repo: Repository, span: Span, *flags: str) -> str:
    plain = ("-c", "core.quotePath=false", "diff", "--no-color", "--no-ext-diff")
    return from_git(repo.git(*plain, *flags, *span, "--").stdout)


def let_git_print(span: Span, flags: list[str]) -> None:
    """So the bytes, the colours and the pager are git's own."""
    status = process.run_attached(["git", "diff", *flags, *span, "--"])
    if status in (-signal.SIGPIPE, 128 + signal.SIGPIPE):
        raise BrokenPipeError
    if status:
        raise Failure("git diff failed, for the reason above")


def _last_reviewed(repo: Repository, pull: PullRequest) -> Snapshot:
    """Your last verdict; else anyone's; else the last comment, preferably not the author's."""
    me = identity(repo)
    comments = [comment for comment in pull.comments if comment.snapshot]
    verdicts = [comment for comment in comments if comment.verdict is not None]
    mine = [comment for comment in verdicts if (comment.author, comment.email) == me]
    others = [c for c in comments if (c.author, c.email) != (pull.author, pull.email)]
    for review in (mine or verdicts or others or comments)[::-1]:
        if review.snapshot:
            return review.snapshot
    raise Failure(f"{pull.id} has no review that recorded its commit; leave out --since-review")

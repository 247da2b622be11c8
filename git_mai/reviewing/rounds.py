"""The versions of a pull request that were reviewed, and what changed between two of them."""

from typing import NamedTuple

from git_mai.changes import Span, whole_change
from git_mai.naming import named
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.notes.discussion import snapshot_of
from git_shared.notes.identity import identity
from git_shared.notes.merge_state import MergeState, newest_held
from git_shared.notes.merges.trial import merged_tree, stand_in
from git_shared.notes.model import Comment, PullRequest, writer_of
from git_shared.notes.pulls import PullRequests

_CONFLICT = 1


class Round(NamedTuple):
    number: int
    head: str
    comments: list[Comment]  # none if it is the present tip, and nobody has reviewed that
    is_current: bool
    is_here: bool


def rounds_of(pulls: PullRequests, pull: PullRequest, state: MergeState) -> list[Round]:
    """In the order in which they were first recorded, which is the same in every clone."""
    snapshots = filter(None, map(snapshot_of, (pull.creation, *pull.events)))
    by_head: dict[str, list[Comment]] = {snapshot.source: [] for snapshot in snapshots}
    for comment in pull.comments:
        is_answer = comment.parent and pull.is_by_author(comment.record)
        if comment.snapshot and not is_answer:
            by_head[comment.snapshot.source].append(comment)
    reviewed = {head: comments for head, comments in by_head.items() if comments}
    if state.head:
        reviewed.setdefault(state.head, [])
    return [
        Round(number, head, comments, head == state.head, pulls.has_commit(head))
        for number, (head, comments) in enumerate(reviewed.items(), 1)
    ]


def between_rounds(
    pulls: PullRequests, pull: PullRequest, state: MergeState, first: int | None, last: int | None
) -> Span:
    """With no `first`, the whole change as it was in `last`; with no `last`, up to the present."""
    rounds = rounds_of(pulls, pull, state)

    def head_of(number: int) -> str:
        if number > len(rounds):
            raise Failure(f"there is no round {number}; see: git mai pr rounds {pull.id}")
        return _here(pulls, rounds[number - 1].head)

    new = head_of(last) if last else whole_change(pulls, pull, state).new
    if first:
        return _own_changes(pulls, pull, state, head_of(first), new)
    if new == state.head:
        return whole_change(pulls, pull, state)
    if base := base_of(pulls, pull, state, new):
        return Span(base, new)
    raise Failure(f"nothing tells where round {last} began; compare it with another: --from N")


def since_review(pulls: PullRequests, pull: PullRequest, state: MergeState) -> Span:
    now = whole_change(pulls, pull, state)
    return _own_changes(pulls, pull, state, _here(pulls, _last_reviewed(pulls, pull)), now.new)


def base_of(pulls: PullRequests, pull: PullRequest, state: MergeState, head: str) -> str | None:
    """The last commit under `head` that a target has had, though it be rewritten or gone since."""
    targets = {snapshot.target for snapshot in pull.snapshots}
    targets.update(lower.last_tip for lower in pull.lowers if lower.last_tip)
    targets.update(filter(None, (state.base, None if state.merged else state.target)))
    forks = (pulls.database.merge_base(t, head) for t in sorted(targets) if pulls.has_commit(t))
    return newest_held(pulls, head, (fork for fork in forks if fork and fork != head))


def _own_changes(
    pulls: PullRequests, pull: PullRequest, state: MergeState, old: str, new: str
) -> Span:
    """The old version is first carried over to the new one's base, as a rebase would."""
    left, reached = (base_of(pulls, pull, state, head) for head in (old, new))
    if not (left and reached) or left == reached:
        return Span(old, new)
    repo = pulls.repo
    if replayed := merged_tree(repo, reached, old, left):
        return Span(replayed, new)
    onto = stand_in(repo, f"{reached}^{{tree}}", left)
    merged = repo.git("merge-tree", "--write-tree", "--name-only", "-z", onto, old, check=False)
    if merged.status != _CONFLICT:
        warn(f"this includes what came from {pull.target}: git cannot replay the review onto it")
        return Span(old, new)
    tree, *paths = merged.text.partition("\0\0")[0].split("\0")
    warn(f"{pull.target} conflicted in {named(paths)}; the diff shows how that was resolved")
    return Span(tree, new)


def _here(pulls: PullRequests, commit: str) -> str:
    if not pulls.has_commit(commit):
        raise Failure(
            f"the reviewed commit {commit[:12]} is not here; "
            "git mai sync gets it, unless it was never shared or is redacted"
        )
    return commit


def _last_reviewed(pulls: PullRequests, pull: PullRequest) -> str:
    """Your last verdict; else anyone's; else the last comment, preferably not the author's."""
    me = identity(pulls.repo)
    comments = [comment for comment in pull.comments if comment.snapshot]
    verdicts = [comment for comment in comments if comment.verdict is not None]
    mine = [comment for comment in verdicts if writer_of(comment.record) == me.writer]
    others = [comment for comment in comments if not pull.is_by_author(comment.record)]
    for review in (mine or verdicts or others or comments)[::-1]:
        if review.snapshot:
            return review.snapshot.source
    raise Failure(f"{pull.id} has no review that recorded its commit; leave out --since-review")

"""Where a pull request stands among the commits: its real change, and whether that is merged."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from git_shared.notes.branches import Tip
from git_shared.notes.identity import identity
from git_shared.notes.merges import reflogs
from git_shared.notes.merges.comparison import Head, compare
from git_shared.notes.merges.landing import submitted, through_merge_commit
from git_shared.notes.model import PullRequest, Snapshot, Summary
from git_shared.notes.pulls import PullRequests


class MergeState(NamedTuple):
    """`base..head` is the change. A commit is None if this clone has nothing to tell it from."""

    head: str | None
    base: str | None
    target: str | None
    merged: bool

    @property
    def snapshot(self) -> Snapshot | None:
        return Snapshot(self.head, self.target) if self.head and self.target else None


def merge_state_of(pulls: PullRequests, pull: PullRequest) -> MergeState:
    if pull.merged and (known := _of_closed_merge(pulls, pull)):
        return known
    found = merge_states(pulls, [pull.summary])[pull.id]
    is_doubtful = not found.head or (pull.merged and not found.merged)
    if is_doubtful and found.target and (span := submitted(pulls, pull, found.target)):
        return MergeState(span.head, span.base, found.target, merged=True)
    return found if pull.merged is None else found._replace(merged=pull.merged)


def merge_states(pulls: PullRequests, summaries: Sequence[Summary]) -> dict[str, MergeState]:
    """By id, from the commits alone. A merge into a fetched copy of the target counts too."""
    tips = pulls.branches.all_tips({name for s in summaries for name in (s.source, s.target)})
    heads = _heads(pulls, summaries, tips)
    found = {}
    groups: dict[tuple[Tip, ...], dict[str, Head]] = {}
    for summary in summaries:
        targets = tips[summary.target][:2] or _remembered_target(pulls, summary)
        head = heads.get(summary.id)
        target = targets[0].commit if targets else None
        found[summary.id] = MergeState(head.commit if head else None, None, target, merged=False)
        if head and targets:
            groups.setdefault(tuple(targets), {})[summary.id] = head
    for (first, *copies), group in groups.items():
        for tip in (first, *(copy for copy in copies if copy.commit != first.commit)):
            unmerged = {id: head for id, head in group.items() if not found[id].merged}
            for id, result in compare(pulls, tip, unmerged).items():
                if tip is first or result.merged:
                    found[id] = MergeState(result.head, result.base, tip.commit, result.merged)
    for summary in summaries:
        if summary.is_open and found[summary.id].merged and _goes_on(pulls, summary, found):
            found[summary.id] = found[summary.id]._replace(merged=False)
    return found


def current_snapshot(pulls: PullRequests, pull: PullRequest) -> Snapshot | None:
    """The commits that a record written now is about."""
    summary = pull.summary
    tips = pulls.branches.all_tips([pull.source, pull.target])
    head = _heads(pulls, [summary], tips).get(pull.id)
    targets = tips[pull.target] or _remembered_target(pulls, summary)
    return pulls.branches.snapshot_at(head.commit, targets) if head and targets else None


def _of_closed_merge(pulls: PullRequests, pull: PullRequest) -> MergeState | None:
    """The short ways, for a pull request whose records say that it was merged."""
    seen, target = pull.summary.last_seen, pulls.branches.tip(pull.target)
    if seen and pull.merged_base and _are_here(pulls, seen):
        return MergeState(
            seen.source, pull.merged_base, target.commit if target else seen.target, True
        )
    source = None if seen else pulls.branches.tip(pull.source)
    if (
        source
        and target
        and (span := through_merge_commit(pulls, source.commit, target, is_live=True))
    ):
        return MergeState(span.head, span.base, target.commit, True)
    return None


def _goes_on(pulls: PullRequests, summary: Summary, found: dict[str, MergeState]) -> bool:
    """Whether only an outdated local copy of the branch is merged."""
    newer = pulls.branches.newer_copy(summary.source)
    tip = pulls.branches.tip(summary.target)
    if not (newer and tip):
        return False
    target = Tip(tip.ref, found[summary.id].target or tip.commit)
    return not compare(pulls, target, {summary.id: Head(newer.commit, True)})[summary.id].merged


def _heads(
    pulls: PullRequests, summaries: Sequence[Summary], tips: dict[str, list[Tip]]
) -> dict[str, Head]:
    """The branch's tip; or, once the PR is closed or the branch gone, the last one known."""
    when_left = cache(lambda: reflogs.tips_when_left(pulls.repo))
    heads = {}
    for summary in summaries:
        live, seen = tips[summary.source], summary.last_seen
        if seen and summary.is_open and _is_namesake(pulls, summary.id, seen, live):
            heads[summary.id] = Head(seen.source, is_live=False)
            continue
        wants_memory = not (live and summary.is_open)
        recorded = seen.source if wants_memory and seen and _are_here(pulls, seen) else None
        if recorded and not summary.is_open:
            heads[summary.id] = Head(recorded, is_live=False)
        elif live:
            heads[summary.id] = Head(live[0].commit, is_live=True)
        elif last := _later(pulls, summary, recorded, when_left().get(summary.source)):
            heads[summary.id] = Head(last, is_live=False)
    return heads


def _later(
    pulls: PullRequests, summary: Summary, recorded: str | None, left: str | None
) -> str | None:
    """The reflog may speak of another branch of the same name, so it needs support."""
    if left and recorded:
        return left if pulls.database.is_ancestor(recorded, left) else recorded
    return left if left and _is_ours(pulls, summary.id) else recorded


def _is_namesake(pulls: PullRequests, id: str, seen: Snapshot, tips: list[Tip]) -> bool:
    """Whether a colleague's branch is not here, but an unshared one of the same name is."""
    if len(tips) != 1 or not tips[0].is_local:
        return False
    ref, commit = tips[0]
    return (
        not pulls.database.is_ancestor(seen.source, commit)
        and not _is_ours(pulls, id)
        and _are_here(pulls, seen)
        and bool(reflogs.entries(pulls.repo, ref))
        and not reflogs.has_held(pulls.repo, ref, seen.source)
    )


def _is_ours(pulls: PullRequests, id: str) -> bool:
    return pulls.get(id).email in ("", identity(pulls.repo).email)


def _remembered_target(pulls: PullRequests, summary: Summary) -> list[Tip]:
    seen = summary.last_seen
    return [Tip(seen.target, seen.target)] if seen and _are_here(pulls, seen) else []


def _are_here(pulls: PullRequests, snapshot: Snapshot) -> bool:
    objects = pulls.database.read(snapshot)
    return all(objects.get(commit, b"").startswith(b"tree ") for commit in snapshot)

"""Where a pull request stands among the commits: its real change, and whether that is merged."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from git_shared.notes.branches import Tip, as_targets
from git_shared.notes.heads import heads_of
from git_shared.notes.merges.comparison import Head, compare
from git_shared.notes.merges.kinship import is_own_change
from git_shared.notes.merges.landing import Span, last_with_commits, submitted, through_merge_commit
from git_shared.notes.model import PullRequest, Snapshot, Summary
from git_shared.notes.pulls import PullRequests


class MergeState(NamedTuple):
    """`base..head` is the change. A commit is None if this clone has nothing to tell it from."""

    head: str | None
    base: str | None
    target: str | None
    merged: bool
    doubt: str = ""  # how the branch here differs from the pull request, and what to do
    is_ahead_of_branch: bool = False  # the branch here is only an earlier state of the head

    @property
    def snapshot(self) -> Snapshot | None:
        return Snapshot(self.head, self.target) if self.head and self.target else None


def merge_state_of(pulls: PullRequests, pull: PullRequest, *, warns: bool = True) -> MergeState:
    if pull.merged and (known := _of_closed_merge(pulls, pull)):
        return known
    found = merge_states(pulls, [pull.summary])[pull.id]
    is_doubtful = not found.head or (pull.merged and not found.merged)
    if is_doubtful and found.target and (span := submitted(pulls, pull, found.target)):
        return MergeState(span.head, span.base, found.target, merged=True)
    if warns and found.doubt and not found.merged:
        pulls.warn_once(found.doubt)
    return found if pull.merged is None else found._replace(merged=pull.merged)


def merge_states(pulls: PullRequests, summaries: Sequence[Summary]) -> dict[str, MergeState]:
    """By id, from the commits alone. A merge into a fetched copy of the target counts too."""
    tips = pulls.branches.all_tips({name for s in summaries for name in (s.source, s.target)})
    heads = heads_of(pulls, summaries, tips)
    targets = {name: tuple(as_targets(tips[name])) for name in {s.target for s in summaries}}
    found = {}
    groups: dict[tuple[Tip, ...], dict[str, Head]] = {}
    for summary in summaries:
        onto = targets[summary.target] or _remembered_target(pulls, summary)
        head = heads.get(summary.id)
        target = onto[0].commit if onto else None
        found[summary.id] = MergeState(head.commit if head else None, None, target, merged=False)
        if head and summary.has_moved_down:
            head = head._replace(floor=_landed_below(pulls, pulls.get(summary.id), head.commit))
        if head and onto:
            groups.setdefault(onto, {})[summary.id] = head
    for onto, group in groups.items():
        found |= _compared(pulls, onto, group)
    for summary in summaries:
        if summary.is_open and found[summary.id].merged:
            onto = targets[summary.target] or _remembered_target(pulls, summary)
            state, head = found[summary.id], heads[summary.id]
            found[summary.id] = _verified(pulls, pulls.get(summary.id), state, head, onto)
    return found


def current_snapshot(pulls: PullRequests, pull: PullRequest) -> Snapshot | None:
    """The commits that a record written now is about."""
    summary = pull.summary
    tips = pulls.branches.all_tips([pull.source, pull.target])
    head = heads_of(pulls, [summary], tips).get(pull.id)
    targets = tips[pull.target] or _remembered_target(pulls, summary)
    if head and head.doubt:
        pulls.warn_once(head.doubt)
    return pulls.branches.snapshot_at(head.commit, targets) if head and targets else None


def newest_held(pulls: PullRequests, head: str, commits: Iterable[str]) -> str | None:
    """Of those commits that lie below the head, the one nearest to it."""
    contains, newest = pulls.database.is_ancestor, None
    for commit in dict.fromkeys(commits):
        if contains(commit, head) and (newest is None or contains(newest, commit)):
            newest = commit
    return newest


def held_of(pulls: PullRequests, head: str, lower: PullRequest, more: Iterable[str]) -> str | None:
    """The lower PR's last tip; or if the head lacks that, the latest of its former tips."""
    if lower.last_seen and pulls.database.is_ancestor(lower.last_seen.source, head):
        return lower.last_seen.source
    return newest_held(pulls, head, [*(snapshot.source for snapshot in lower.snapshots), *more])


def _compared(
    pulls: PullRequests, targets: Sequence[Tip], heads: dict[str, Head]
) -> dict[str, MergeState]:
    """Each against the copy of the target that has it, or else that it holds most of."""
    found: dict[str, MergeState] = {}
    for at, tip in enumerate(targets):
        if any(earlier.commit == tip.commit for earlier in targets[:at]):
            continue
        unmerged = {
            id: head for id, head in heads.items() if not (id in found and found[id].merged)
        }
        for id, result in compare(pulls, tip, unmerged).items():
            known, head, floor = found.get(id), heads[id], heads[id].floor
            base = floor if floor and _is_past(pulls, floor, result.base) else result.base
            if not known or result.merged or _is_past(pulls, base, known.base):
                found[id] = MergeState(
                    result.head, base, tip.commit, result.merged, head.doubt, head.is_ahead
                )
    return found


def _is_past(pulls: PullRequests, commit: str | None, other: str | None) -> bool:
    if not commit or commit == other:
        return False
    return not other or pulls.database.is_ancestor(other, commit)


def _landed_below(pulls: PullRequests, pull: PullRequest, head: str) -> str | None:
    """The last commit of the lower PRs that the branch holds: after a squash, no target has it."""
    held = []
    for lower in pulls.load(list(recorded := dict(pull.lowers))):
        if lower.merged is not False and not lower.is_open:
            held.append(held_of(pulls, head, lower, filter(None, [recorded[lower.id]])))
    return newest_held(pulls, head, filter(None, held))


def _verified(
    pulls: PullRequests, pull: PullRequest, state: MergeState, head: Head, targets: Sequence[Tip]
) -> MergeState:
    """What was merged may be an outdated copy of the branch, or other work under its name."""
    target = next(tip for tip in targets if tip.commit == state.target)
    if head.is_outdated:
        newer = pulls.branches.newer_copy(pull.source)
        onward = newer and compare(pulls, target, {pull.id: Head(newer.commit, True)})[pull.id]
        return state._replace(merged=bool(onward and onward.merged))
    if is_own_change(pulls, pull, Span(state.base, state.head or head.commit), target.commit):
        return state
    if not (own := last_with_commits(pulls, pull)):
        return state._replace(base=state.head, merged=False)
    doubt = (
        f"a branch named {pull.source} was merged, but without the PR's change; "
        f"if that was its replacement: git mai pr close {pull.id}"
    )
    return _compared(pulls, targets, {pull.id: Head(own.source, False, doubt)})[pull.id]


def _of_closed_merge(pulls: PullRequests, pull: PullRequest) -> MergeState | None:
    """The short ways, for a pull request whose records say that it was merged."""
    seen, target = pull.last_seen, pulls.branches.tip(pull.target)
    if seen and pull.merged_base and all(map(pulls.has_commit, (seen.source, pull.merged_base))):
        onto = target.commit if target else pull.merged_base
        return MergeState(seen.source, pull.merged_base, onto, merged=True)
    source = None if seen else pulls.branches.tip(pull.source)
    if (
        source
        and target
        and (span := through_merge_commit(pulls, source.commit, target, is_live=True))
    ):
        return MergeState(span.head, span.base, target.commit, merged=True)
    return None


def _remembered_target(pulls: PullRequests, summary: Summary) -> tuple[Tip, ...]:
    seen = summary.last_seen
    return (Tip(seen.target, seen.target),) if seen and pulls.has_commit(seen.target) else ()

"""Pull requests that merge into one another's branches."""

from git_shared.errors import Failure
from git_shared.notes.branches import as_targets
from git_shared.notes.clock import SECOND
from git_shared.notes.heads import heads_of
from git_shared.notes.merge_state import (
    MergeState,
    merge_states,
    newest_held,
)
from git_shared.notes.merges import kinship, reflogs
from git_shared.notes.merges.landing import is_recorded_in
from git_shared.notes.model import PullRequest, Summary
from git_shared.notes.pulls import PullRequests

_USUALLY_PERMANENT = ("main", "master", "trunk", "develop")


def below(pulls: PullRequests, target: str) -> list[Summary]:
    """The open pull requests that one into this target waits for, the nearest first."""
    chain: dict[str, Summary] = {}
    while (lower := _open_from(pulls, target)) and lower.id not in chain:
        chain[lower.id], target = lower, lower.target
    return list(chain.values())


def above(pulls: PullRequests, pull: PullRequest) -> list[PullRequest]:
    """The open pull requests that lie directly on this one, or did until it landed."""
    if pull.is_open:
        uppers = [] if _is_permanent(pulls, pull.source) else pulls.index.open_into(pull.source)
        return list(pulls.load([summary.id for summary in reversed(uppers)]))
    moved = [s.id for s in reversed(pulls.index.open_into(pull.target)) if s.has_moved_down]
    return [upper for upper in pulls.load(moved) if pull.id in dict(upper.lowers)]


def landed_from(pulls: PullRequests, branch: str) -> PullRequest | None:
    """The merged pull request with which this branch is finished."""
    newest = _newest_from(pulls, branch)
    if not (newest and newest.merged) or _is_permanent(pulls, branch):
        return None
    lower = pulls.get(newest.id)
    return None if _goes_on(pulls, lower) else lower


def tip_below(pulls: PullRequests, pull: PullRequest) -> str | None:
    """The tip of the open pull request that it lies on. Some copies of that branch may be stale."""
    lower = _open_from(pulls, pull.target)
    heads = heads_of(pulls, [lower], pulls.branches.all_tips([pull.target])) if lower else {}
    return next((head.commit for head in heads.values()), None)


def own_start(pulls: PullRequests, pull: PullRequest, state: MergeState) -> str | None:
    """Where its own commits begin: past `state.base` if the PR below has been rewritten since."""
    tip = tip_below(pulls, pull)
    if not (state.head and state.base and tip) or pulls.database.is_ancestor(tip, state.head):
        return state.base
    former = [snapshot.source for snapshot in pulls.get(_id_below(pulls, pull)).snapshots]
    return newest_held(pulls, state.head, [state.base, *former, *former_targets(pulls, pull)])


def restack_advice(pulls: PullRequests, pull: PullRequest, state: MergeState) -> str | None:
    """Set if it holds commits that the pull request below has replaced."""
    tip = tip_below(pulls, pull) if pull.is_open and not state.merged else None
    start = tip and own_start(pulls, pull, state)
    if not (tip and start) or pulls.database.is_ancestor(start, tip):
        return None
    return (
        f"{pull.target} was rewritten, and {pull.source} still holds its old commits; "
        f"drop them with: git mai pr restack {_id_below(pulls, pull)}"
    )


def unlanded_lower(pulls: PullRequests, pull: PullRequest) -> PullRequest | None:
    """The records can tell of a landing before this clone's target has it, or after its undoing."""
    for lower in pulls.load([lower.id for lower in pull.lowers[-1:]]):
        target = pulls.branches.newest(pull.target)
        if target and not is_recorded_in(pulls, lower, target.commit):
            found = merge_states(pulls, [lower.summary])[lower.id]
            return lower if found.head and not found.merged else None
    return None


def refuse_unlanded_lower(pulls: PullRequests, pull: PullRequest) -> None:
    if lower := unlanded_lower(pulls, pull):
        raise Failure(
            f"this clone's {pull.target} lacks {lower.id}, on which {pull.id} builds; fetch, "
            f"or if that merge was undone: git mai pr edit {pull.id} --into {lower.source}"
        )


def abandoned_below(pulls: PullRequests, pull: PullRequest) -> str | None:
    """Set if the pull request that it was built on has since been closed without landing."""
    newest = _newest_from(pulls, pull.target)
    if not newest or newest.is_open or newest.merged is not False:
        return None
    closing = pulls.get(newest.id).closing
    since = pull.target_chosen_at or pull.creation.time
    if not closing or closing.time < since or _is_permanent(pulls, pull.target):
        return None
    return f"{newest.id}, which it is built on, was closed without landing"


def _id_below(pulls: PullRequests, pull: PullRequest) -> str:
    return pulls.index.summaries_from(pull.target)[0].id


def former_targets(pulls: PullRequests, pull: PullRequest) -> list[str]:
    former = [snapshot.target for snapshot in pull.snapshots]
    for tip in pulls.branches.all_tips([pull.target])[pull.target][:2]:
        former += reflogs.rewritten_tips(pulls.repo, tip.ref)
    return former


def _open_from(pulls: PullRequests, branch: str) -> Summary | None:
    newest = _newest_from(pulls, branch)
    return newest if newest and newest.is_open and not _is_permanent(pulls, branch) else None


def _newest_from(pulls: PullRequests, branch: str) -> Summary | None:
    return next(iter(pulls.index.summaries_from(branch)), None)


def _is_permanent(pulls: PullRequests, branch: str) -> bool:
    """A release merges `develop` into `main`, and that must not take its pull requests along."""
    if branch in _USUALLY_PERMANENT or branch == pulls.branches.default:
        return True
    has_landed_before = any(summary.merged for summary in pulls.index.summaries_from(branch)[1:])
    return has_landed_before and pulls.index.has_merged_into(branch)


def _goes_on(pulls: PullRequests, lower: PullRequest) -> bool:
    """Whether the branch has had new work since it landed."""
    if not (lower.last_seen and lower.closing):
        return False
    contains, last = pulls.database.is_ancestor, lower.last_seen.source
    tips = pulls.branches.all_tips([lower.source, lower.target])
    holders = [last, *(tip.commit for tip in as_targets(tips[lower.target]))]
    new = [
        t.commit for t in tips[lower.source][:2] if not any(contains(t.commit, h) for h in holders)
    ]
    closed_at = lower.closing.time // SECOND
    return any(contains(last, tip) or kinship.committed_at(pulls, tip) > closed_at for tip in new)

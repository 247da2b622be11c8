"""Pull requests that merge into one another's branches."""

from collections.abc import Iterator, Sequence

from git_mai.checkout import refuse_odd_name
from git_mai.review import refuse_closed
from git_shared.console import tell
from git_shared.errors import Failure
from git_shared.notes import drafts
from git_shared.notes.branches import as_targets
from git_shared.notes.clock import SECOND
from git_shared.notes.drafts import Draft
from git_shared.notes.heads import heads_of
from git_shared.notes.journal import Entry, record
from git_shared.notes.merge_state import (
    MergeState,
    current_snapshot,
    held_of,
    merge_states,
    newest_held,
)
from git_shared.notes.merges import kinship, reflogs
from git_shared.notes.merges.landing import is_recorded_in
from git_shared.notes.model import PullRequest, Summary
from git_shared.notes.pulls import PullRequests
from git_shared.notes.writing import refuse_second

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


def move_down(pulls: PullRequests, summaries: Sequence[Summary]) -> list[str]:
    """Retarget those whose target has itself landed. Returns their ids."""
    finished = {name for name in {s.target for s in summaries} if landed_from(pulls, name)}
    ids = [summary.id for summary in summaries if summary.target in finished]
    due = [pull.id for pull in pulls.load(ids) if _moves(pulls, pull)]
    news: dict[str, str] = {}

    def plan() -> Iterator[Entry]:
        news.clear()
        for pull in list(pulls.load(due)):
            if moves := _moves(pulls, pull):
                target = moves[-1]["value"]
                news[pull.id] = f"{pull.target} has landed, so {pull.id} now merges into {target}"
                yield Entry(pull, moves, current_snapshot(pulls, pull))

    if due:
        record(pulls, plan)
    for line in news.values():
        tell(line)
    return list(news)


def retarget(pulls: PullRequests, pull: PullRequest, named: str) -> list[Draft]:
    """The record that makes this branch the target, unless it is already."""
    branch = pulls.branches.short_name(named)
    refuse_closed(pull)
    if branch == pull.target and not pull.is_disputed:
        return []
    if branch == pull.source:
        raise Failure(f"source and target are the same branch ({branch}); name another target")
    if not pulls.branches.tip(branch):
        raise Failure(f"unknown target: branch '{branch}' not found; fetch it, or name another")
    refuse_odd_name(branch)
    if pull.id in (lower.id for lower in below(pulls, branch)):
        raise Failure(f"{branch} lies above {pull.id} in its stack; retarget that PR first")
    if branch != pull.target:
        refuse_second(pulls, pull.source, branch)
    return [drafts.retarget(pull, branch)]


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
    return newest_held(pulls, state.head, [state.base, *former, *_former_targets(pulls, pull)])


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


def _id_below(pulls: PullRequests, pull: PullRequest) -> str:
    return pulls.index.summaries_from(pull.target)[0].id


def _moves(pulls: PullRequests, pull: PullRequest) -> list[Draft]:
    """One step for each landing below it. One that came too early to carry the last ends them."""
    moves: list[Draft] = []
    branch, since = pull.target, pull.target_chosen_at
    while pull.is_open and (lower := landed_from(pulls, branch)) and lower.closing:
        if (since is not None and lower.closing.time <= since) or lower.target == pull.source:
            break
        now, last = current_snapshot(pulls, pull), lower.last_seen
        held = now and held_of(pulls, now.source, lower, _former_targets(pulls, pull))
        moves.append(drafts.move_down(pull, lower, held or (last and last.source)))
        branch, since = lower.target, lower.closing.time
    return moves


def _former_targets(pulls: PullRequests, pull: PullRequest) -> list[str]:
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

"""Giving a pull request another target: by hand, or because of what happened below it."""

from collections.abc import Iterator, Sequence

from git_mai.checkout import refuse_odd_name
from git_mai.review import refuse_closed
from git_mai.stacks import above, below, former_targets, landed_from
from git_shared.console import tell
from git_shared.errors import Failure
from git_shared.notes import drafts
from git_shared.notes.drafts import Draft
from git_shared.notes.journal import Entry, record
from git_shared.notes.merge_state import current_snapshot, held_of
from git_shared.notes.model import PullRequest, Summary
from git_shared.notes.pulls import PullRequests
from git_shared.notes.writing import refuse_second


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


def moves_back(pulls: PullRequests, lower: PullRequest) -> list[Entry]:
    """For those that moved down at a landing which has been undone."""
    if not (lower.merged and pulls.branches.tip(lower.source)):
        return []
    return [
        Entry(upper, [drafts.retarget(upper, lower.source)], current_snapshot(pulls, upper))
        for upper in above(pulls, lower)
        if upper.lowers[-1].id == lower.id
    ]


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


def _moves(pulls: PullRequests, pull: PullRequest) -> list[Draft]:
    """One step for each landing below it. One that came too early to carry the last ends them."""
    moves: list[Draft] = []
    branch, since = pull.target, pull.target_chosen_at
    while pull.is_open and (lower := landed_from(pulls, branch)) and lower.closing:
        if (since is not None and lower.closing.time <= since) or lower.target == pull.source:
            break
        now, last = current_snapshot(pulls, pull), lower.last_seen
        held = now and held_of(pulls, now.source, lower, former_targets(pulls, pull))
        moves.append(drafts.move_down(pull, lower, held or (last and last.source)))
        branch, since = lower.target, lower.closing.time
    return moves

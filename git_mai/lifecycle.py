"""Closing and reopening."""

from collections.abc import Iterator, Mapping

from git_mai.naming import named
from git_mai.retargeting import moves_back
from git_mai.review import refuse_closed
from git_shared.console import tell
from git_shared.errors import Failure
from git_shared.notes.branches import as_targets
from git_shared.notes.drafts import Draft, comment
from git_shared.notes.journal import Entry, record
from git_shared.notes.merge_state import MergeState, current_snapshot, merge_state_of, merge_states
from git_shared.notes.merges.landing import is_recorded_in
from git_shared.notes.model import BASE_EDGE, CLOSED, LANDED_EDGE, OPEN, PullRequest
from git_shared.notes.pulls import PullRequests
from git_shared.notes.records import Edge
from git_shared.notes.writing import add, refuse_second


def close(pulls: PullRequests, pull: PullRequest, reason: str | None) -> PullRequest:
    state = merge_state_of(pulls, pull)

    def drafts(now: PullRequest) -> list[Draft]:
        refuse_closed(now)
        return [*_remark(now, reason), _closing(now, state, "")]

    add(pulls, pull, drafts, state.snapshot)
    return pulls.get(pull.id)


def close_merged(
    pulls: PullRequests, merged: Mapping[str, MergeState], body: str, landed_as: str | None = None
) -> None:
    """Close those of them that are still open, in one write."""

    def plan() -> Iterator[Entry]:
        for pull in pulls.load(list(merged)):
            if pull.is_open:
                state = merged[pull.id]
                yield Entry(pull, [_closing(pull, state, body, landed_as)], state.snapshot)

    record(pulls, plan)


def reopen(pulls: PullRequests, pull: PullRequest, reason: str | None) -> PullRequest:
    uppers: list[Entry] = []

    def plan() -> list[Entry]:
        now = pulls.get(pull.id)
        if now.is_open:
            raise Failure(f"{now.id} is already open")
        if now.merged and not is_merge_undone(pulls, now):
            raise Failure(
                f"{now.id} was merged; for further commits open a new PR: git mai pr TITLE"
            )
        refuse_second(pulls, now.source, now.target)
        drafts = [_status_change(OPEN, [Edge("reopens", "note", now.id)]), *_remark(now, reason)]
        snapshot = pulls.branches.snapshot(now.source, now.target) or current_snapshot(pulls, now)
        uppers[:] = moves_back(pulls, now)
        return [Entry(now, drafts, snapshot), *uppers]

    record(pulls, plan)
    if ids := [upper.pull.id for upper in uppers if upper.pull]:
        tell(f"back on top of {pull.source}, and to be approved again: {named(ids)}")
    return pulls.get(pull.id)


def is_merge_undone(pulls: PullRequests, pull: PullRequest) -> bool:
    found = merge_states(pulls, [pull.summary])[pull.id]
    if found.merged or not (pull.snapshots and found.snapshot):
        return False
    targets = as_targets(pulls.branches.all_tips([pull.target])[pull.target])
    return not any(is_recorded_in(pulls, pull, target.commit) for target in targets)


def _closing(
    pull: PullRequest, state: MergeState, body: str, landed_as: str | None = None
) -> Draft:
    edges = [Edge("closes", "note", pull.id)]
    if state.merged and state.base:
        edges.append(Edge(BASE_EDGE, "commit", state.base))
    if landed_as:
        edges.append(Edge(LANDED_EDGE, "commit", landed_as))
    return _status_change(CLOSED, edges) | {"body": body, "merged": state.merged}


def _status_change(status: str, edges: list[Edge]) -> Draft:
    return {"kind": "event", "field": "status", "value": status, "edges": edges}


def _remark(pull: PullRequest, text: str | None) -> list[Draft]:
    return [comment(pull, text)] if text else []

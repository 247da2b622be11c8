"""What stands between a pull request and its landing."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from git_mai import policy, stacks
from git_mai.naming import counted, named
from git_mai.policy import Policy
from git_mai.review import is_outdated
from git_shared.errors import Failure
from git_shared.notes.merge_state import MergeState
from git_shared.notes.merges import trial
from git_shared.notes.model import Check, PullRequest
from git_shared.notes.pulls import PullRequests


class Readiness(NamedTuple):
    approvers: list[str]  # of this tip, the author aside
    checks: list[Check]  # on this tip
    awaited_checks: list[str]  # that the policy names, and that have no result on this tip
    conflicts: list[str] | None  # None if the commits are not here to tell
    below: list[str]  # the ids of the open PRs under it, the nearest first
    to_mend: list[str]  # what only its author can put right
    to_await: list[str]  # what others must do first
    min_grade: str | None  # too slow to work out here, so left to `submit`

    @property
    def is_ready(self) -> bool:
        return not (self.to_mend or self.to_await)


def readiness_of(pulls: PullRequests, pull: PullRequest, state: MergeState) -> Readiness | None:
    """None once there is nothing left to land."""
    return None if state.merged or not pull.is_open else assess(pulls, [(pull, state)])[0]


def assess(
    pulls: PullRequests, open_pulls: Sequence[tuple[PullRequest, MergeState]]
) -> list[Readiness]:
    policies = {name: _policy(pulls, name) for name in {pull.target for pull, _ in open_pulls}}
    conflicts = _conflicts(pulls, open_pulls)
    return [
        _assessed(pulls, pull, state, policies[pull.target], conflicts.get(pull.id))
        for pull, state in open_pulls
    ]


def _assessed(
    pulls: PullRequests,
    pull: PullRequest,
    state: MergeState,
    rules: Policy | Failure,
    conflicts: list[str] | None,
) -> Readiness:
    to_await = [str(rules)] if isinstance(rules, Failure) else []
    rules = Policy() if isinstance(rules, Failure) else rules
    checks = pull.checks_on(state.head)
    reported = {check.name.casefold() for check in checks}
    awaited = [name for name in rules.checks if name.casefold() not in reported]
    approvers = [c.author or "anonymous" for c in policy.approvals(pull, state.head)]
    below = [lower.id for lower in stacks.below(pulls, pull.target) if lower.id != pull.id]
    to_await += _reviews_awaited(pull, state, rules.approvals - len(approvers))
    is_unplaced = pull.verdict and pull.verdict.verdict and not pull.verdict.snapshot
    if is_unplaced and pulls.repo.config_flag("mai.requireApproval"):
        to_await.append("its approval names no commit")
    to_await += [f"no result yet from {named(awaited)}"] * bool(awaited)
    to_await += [f"{lower} must land first" for lower in below[:1]]
    if unlanded := stacks.unlanded_lower(pulls, pull):
        step = "which is open again" if unlanded.is_open else "so fetch"
        to_await.append(f"this clone's {pull.target} lacks {unlanded.id}, {step}")
        conflicts = None
    elif conflicts is None:
        to_await.append("its commits are not all here")
    if stacks.landed_from(pulls, pull.target):
        to_await.append(f"{pull.target} has landed, so it needs another target")
    to_mend = list(_faults(pulls, pull, state, checks, conflicts))
    min_grade = rules.min_grade or pulls.repo.config("mai.minGrade")
    return Readiness(approvers, checks, awaited, conflicts, below, to_mend, to_await, min_grade)


def _reviews_awaited(pull: PullRequest, state: MergeState, lacking: int) -> Iterator[str]:
    verdict = pull.verdict
    if verdict and is_outdated(verdict, state.head):
        yield "changed since its review"
    elif verdict and not verdict.verdict:
        return
    elif lacking > 0 and verdict:
        yield f"needs {counted(lacking, 'more approval')}"
    elif not verdict:
        yield "no verdict yet"


def _faults(
    pulls: PullRequests,
    pull: PullRequest,
    state: MergeState,
    checks: list[Check],
    conflicts: list[str] | None,
) -> Iterator[str]:
    verdict = pull.verdict
    if verdict and not verdict.verdict and not is_outdated(verdict, state.head):
        yield f"{verdict.author or 'a reviewer'} asked for changes"
    if state.head and state.head == state.base:
        yield "no commits yet"
    if stacks.restack_advice(pulls, pull, state):
        yield f"needs restacking on {pull.target}"
    elif conflicts:
        yield f"conflicts with {pull.target}"
    if abandoned := stacks.abandoned_below(pulls, pull):
        yield abandoned
    if failed := [check.name for check in checks if not check.passed]:
        yield f"{named(failed)} failed"


def _policy(pulls: PullRequests, branch: str) -> Policy | Failure:
    """A mistake in the file stops a merge, but not a look at the pull request."""
    try:
        return policy.policy_for(pulls, branch)
    except Failure as mistake:
        return mistake


def _conflicts(
    pulls: PullRequests, open_pulls: Sequence[tuple[PullRequest, MergeState]]
) -> dict[str, list[str]]:
    """With the newest copy of each target. They are remembered by the commits."""
    newest = {}
    for target, pull in {pull.target: pull for pull, _ in open_pulls}.items():
        branch = pulls.branches.newest(target)
        newest[target] = stacks.tip_below(pulls, pull) or (branch and branch.commit)
    merges = {
        pull.id: trial.Trial(tip, state.head, state.base if pull.lowers else None)
        for pull, state in open_pulls
        if state.head and state.base and (tip := newest[pull.target])
    }
    memos = pulls.index.recall([f"conflicts {id}" for id in merges])
    known = {}
    for id, merge in merges.items():
        made_from, paths = json.loads(memos.get(f"conflicts {id}", "[null, null]"))
        if made_from == list(merge):
            known[id] = paths
    unknown = [id for id in merges if id not in known]
    with suppress(Failure):  # as when the repository is not ours to write to
        found = trial.conflicts(pulls.repo, [merges[id] for id in unknown])
        known |= dict(zip(unknown, found, strict=True))
        pulls.index.remember(
            {f"conflicts {id}": json.dumps([merges[id], known[id]]) for id in unknown}
        )
    return known

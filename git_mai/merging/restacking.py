"""Rebasing the pull requests that lie above one."""

from collections.abc import Iterator, Sequence
from shlex import quote
from typing import NamedTuple

from git_mai import stacks
from git_mai.checkout import move_checked_out, refuse_odd_name
from git_mai.merging import recovery
from git_mai.merging.replay import Conflict, replay
from git_mai.merging.switching import holder_of
from git_mai.merging.work_tree import WorkTree
from git_shared.errors import Failure
from git_shared.notes.branches import Tip
from git_shared.notes.locks import turn
from git_shared.notes.merge_state import merge_state_of
from git_shared.notes.merges.reflogs import RESTACKED
from git_shared.notes.model import PullRequest
from git_shared.notes.pulls import PullRequests


class Restacked(NamedTuple):
    pull: PullRequest
    before: str
    after: str


class _Step(NamedTuple):
    pull: PullRequest
    lower: PullRequest
    tip: Tip | None  # its branch here
    start: str
    head: str


def restack(pulls: PullRequests, bottom: PullRequest) -> Iterator[Restacked]:
    """From the bottom up. Each branch moves in one step, so a failure leaves none half-done."""
    with turn(pulls.repo, "submitting"):
        recovery.recover(pulls.repo)
        heads: dict[str, str] = {}
        for step in list(_steps(pulls, bottom, {bottom.id})):
            onto = heads.get(step.lower.id) or _base_for(pulls, step.pull, step.lower)
            heads[step.pull.id] = _rebased(pulls, bottom, step, onto)
            yield Restacked(step.pull, step.head, heads[step.pull.id])


def unpushed(pulls: PullRequests, branches: Sequence[str]) -> dict[str, list[str]]:
    """By remote, the branches whose copy there is no longer the same."""
    found: dict[str, list[str]] = {}
    for branch, tips in pulls.branches.all_tips(branches).items():
        if len(tips) > 1 and tips[0].commit != tips[1].commit:
            found.setdefault(tips[1].name.removesuffix(f"/{branch}"), []).append(branch)
    return found


def _steps(pulls: PullRequests, lower: PullRequest, seen: set[str]) -> Iterator[_Step]:
    """All are worked out before any branch moves, while each still shows where the next begins."""
    for pull in stacks.above(pulls, lower):
        state = merge_state_of(pulls, pull, warns=False)
        if pull.id in seen or state.merged:
            continue
        seen.add(pull.id)
        refuse_odd_name(pull.source)
        start = stacks.own_start(pulls, pull, state)
        if state.doubt and not state.is_ahead_of_branch:
            raise Failure(state.doubt)
        if not (start and state.head):
            raise Failure(f"the commits of {pull.id} are not all here; fetch {pull.source}")
        if holder := holder_of(pulls.repo, pull.source):
            WorkTree(pulls.repo, holder).refuse_if_busy()
        yield _Step(pull, lower, pulls.branches.tip(pull.source), start, state.head)
        yield from _steps(pulls, pull, seen)


def _base_for(pulls: PullRequests, pull: PullRequest, lower: PullRequest) -> str:
    if lower.is_open:
        onto = merge_state_of(pulls, lower).head
    else:
        stacks.refuse_unlanded_lower(pulls, pull)
        onto = tip.commit if (tip := pulls.branches.newest(pull.target)) else None
    if onto is None:
        raise Failure(f"branch '{pull.target}' not found; fetch it")
    return onto


def _rebased(pulls: PullRequests, bottom: PullRequest, step: _Step, onto: str) -> str:
    pull, contains = step.pull, pulls.database.is_ancestor
    if contains(onto, step.head) and contains(step.start, onto):
        return step.head
    try:
        new = replay(pulls.repo, step.start, step.head, onto, "--rebase-merges")
    except Conflict as conflict:
        is_at_hand = step.tip and step.tip.is_local and step.tip.commit == step.head
        checkout = "" if is_at_hand else f"git mai pr checkout {pull.id} && "
        raise Failure(
            f"{conflict}, so {pull.source} and the PRs above it are as they were; resolve it with: "
            f"{checkout}git rebase --onto {onto[:12]} {step.start[:12]} {quote(pull.source)}, "
            f"then go on with: git mai pr restack {bottom.id}"
        ) from conflict
    _move(pulls, step, new)
    return new


def _move(pulls: PullRequests, step: _Step, commit: str) -> None:
    repo, branch = pulls.repo, step.pull.source
    old = step.tip.commit if step.tip else step.head
    if not (step.tip and step.tip.is_local):
        repo.git("branch", "--quiet", branch, step.tip.ref if step.tip else old)
    if holder := holder_of(repo, branch):
        move_checked_out(WorkTree(repo, holder).git, branch, old, commit, RESTACKED)
    else:
        repo.git("update-ref", "-m", RESTACKED, f"refs/heads/{branch}", commit, old)

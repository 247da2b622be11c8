"""Landing a pull request and closing it: all of that, or nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from git_mai import listing
from git_mai.checkout import refuse_odd_name
from git_mai.lifecycle import close_merged, is_merge_undone
from git_mai.merging import gates, methods, pushing, recovery
from git_mai.merging.switching import on_branch, place_for
from git_mai.merging.work_tree import WorkTree
from git_mai.policy import policy_for
from git_mai.review import refuse_closed
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.notes.branches import Tip
from git_shared.notes.locks import turn
from git_shared.notes.merge_state import MergeState, merge_state_of
from git_shared.notes.merges.trial import Trial
from git_shared.notes.model import PullRequest
from git_shared.notes.pulls import PullRequests


class Options(NamedTuple):
    method: str | None = None  # by default, the policy's
    force: bool = False
    push: bool = False


class Outcome(NamedTuple):
    commit: str | None = None  # the target's new tip; None if there was only the closing to do
    method: str | None = None
    output: str = ""
    pushed_to: str | None = None


def submit(pulls: PullRequests, pull: PullRequest, options: Options) -> Outcome:
    with turn(pulls.repo, "submitting"):
        recovery.recover(pulls.repo)
        pull = listing.with_stack_settled(pulls, pulls.get(pull.id))
        if pull.merged and is_merge_undone(pulls, pull):
            raise Failure(
                f"{pull.id} is already closed as merged, but {pull.target} here lacks that; "
                f"fetch, or if the merge was undone: git mai pr reopen {pull.id}"
            )
        refuse_closed(pull)
        if not options.force:
            gates.refuse_rejected(pull)
        remote = pushing.remote_for(pulls, pull.target) if options.push else None
        state = merge_state_of(pulls, pull, warns=False)
        if state.merged or _was_fast_forwarded(pull, state):
            outcome = Outcome(pushed_to=_push_earlier_merge(pulls, pull, remote))
        else:
            outcome, state = _land(pulls, pull, state, options, remote)
        body = f"Merged {pull.source} into {pull.target}. PR closed."
        try:
            close_merged(pulls, {pull.id: state._replace(merged=True)}, body, outcome.commit)
        except Failure as failure:
            raise Failure(f"merged, but not closed: {failure}; then submit again") from failure
        if news := gates.news_since(pull, pulls.get(pull.id)):
            warn(f"{news} just as the PR landed; see: git mai pr show {pull.id}")
        listing.catch_up(pulls, pulls.index.open_into(pull.source))
    if remote:
        pushing.send_records(pulls, remote)
    return outcome


def _land(
    pulls: PullRequests, pull: PullRequest, state: MergeState, options: Options, remote: str | None
) -> tuple[Outcome, MergeState]:
    source, target = _tips_to_merge(pulls, pull, state)
    policy = policy_for(pulls, pull.target)
    method = gates.allowed_method(policy, options.method)
    if not options.force:
        gates.refuse_other_branch(source, state)
        gates.refuse_broken_stack(pulls, pull, state)
    gates.check_review(pulls.repo, pull, source.commit, policy)
    onto = _onto(pulls, pull, state, target, must_catch_up=bool(remote) or method != "merge")
    is_pulls_own = source.commit == state.head
    base = state.base if is_pulls_own else pulls.database.merge_base(onto, source.commit)
    own_base = base if pull.lowers or method != "merge" else None
    plan = methods.plan(pulls.repo, pull, method, Trial(onto, source.commit, own_base))
    with _landing(pulls, pull, target, [onto, plan.taken]) as tree:
        if onto != target.commit:
            methods.carry_out(tree, pull, methods.Plan(onto, [(*methods.FAST_FORWARD, onto)]))
        output = methods.carry_out(tree, pull, plan)
        gates.refuse_if_overtaken(pull, pulls.get(pull.id), source.commit, policy)
        if remote:
            try:
                pushing.push(tree, remote, pull.target)
            except Failure as failure:
                raise Failure(f"{failure}; the merge is undone") from failure
        outcome = Outcome(tree.head, method, output, remote)
    return outcome, MergeState(source.commit, base, onto, merged=True)


@contextmanager
def _landing(
    pulls: PullRequests, pull: PullRequest, target: Tip, taken: list[str]
) -> Iterator[WorkTree]:
    """A work tree on the target. However the block fails, all is as it was."""
    repo = pulls.repo
    path, previous = place_for(repo, pull.target)
    here = filter(None, [repo.find_commit("HEAD")])
    attempt = recovery.Attempt(pull.id, str(path), previous, [*taken, target.commit, *here])
    with recovery.noted(repo, attempt), on_branch(repo, pull.target, target) as tree:
        if tree.head != target.commit:
            raise Failure(f"{pull.target} has moved meanwhile; submit again")
        with tree.reset_on_failure():
            yield tree


def _onto(
    pulls: PullRequests, pull: PullRequest, state: MergeState, target: Tip, *, must_catch_up: bool
) -> str:
    """The local target is fast-forwarded first, if the landing builds on its fetched copy."""
    newest = pulls.branches.newest(pull.target) or target
    if must_catch_up or pull.lowers or state.target != target.commit:
        target = newest
    if target.is_local and (newer := pulls.branches.newer_copy(pull.target)):
        warn(f"{target.name} is behind {newer.name}, so it must be pulled before it can be pushed")
    return target.commit


def _push_earlier_merge(pulls: PullRequests, pull: PullRequest, remote: str | None) -> str | None:
    target = pulls.branches.newest(pull.target)
    if not (remote and target and target.is_local):
        return None
    pushing.push(WorkTree(pulls.repo, pulls.repo.root), remote, pull.target)
    return remote


def _was_fast_forwarded(pull: PullRequest, state: MergeState) -> bool:
    """maitake records no commits, so of its PRs we take the user's word that there were some."""
    return not pull.snapshots and state.head is not None and state.head == state.base


def _tips_to_merge(pulls: PullRequests, pull: PullRequest, state: MergeState) -> tuple[Tip, Tip]:
    refuse_odd_name(pull.target)
    source, target = map(pulls.branches.tip, (pull.source, pull.target))
    if not target:
        raise Failure(
            f"checkout {pull.target}: branch not found; fetch it, "
            f"or choose another target: git mai pr edit {pull.id} --into BRANCH"
        )
    if not source:
        raise Failure(
            f"branch '{pull.source}' not found; fetch it, "
            f"or make it from the PR: git mai pr checkout {pull.id}"
        )
    if newer := pulls.branches.newer_copy(pull.source):
        step = f"git mai pr checkout {pull.id}" if state.head != source.commit else "git pull"
        raise Failure(f"{source.name} is behind {newer.name}; bring it up to date first: {step}")
    if state.head and not state.base:
        remedy = "; deepen this clone: git fetch --unshallow" if pulls.repo.is_shallow() else ""
        raise Failure(f"{pull.source} and {pull.target} share no history{remedy}")
    now = pulls.branches.snapshot(pull.source, pull.target)
    if (now and pulls.database.is_ancestor(*now)) or source.commit == state.base:
        raise Failure(
            state.doubt
            or f"{pull.source} has no commits that {pull.target} lacks; "
            f"commit some, or: git mai pr close {pull.id}"
        )
    return source, target

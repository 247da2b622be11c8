"""Merging a pull request through git, so that hooks, signing and merge drivers all apply."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from git_mai.checkout import refuse_odd_name
from git_mai.lifecycle import close_merged
from git_mai.merging import gates, recovery
from git_mai.merging.work_trees import WorkTree, on_branch, place_for
from git_mai.naming import named
from git_mai.review import refuse_closed
from git_shared.console import tell, warn
from git_shared.errors import Failure
from git_shared.notes.branches import Tip
from git_shared.notes.locks import turn
from git_shared.notes.merge_state import MergeState, merge_state_of
from git_shared.notes.model import PullRequest
from git_shared.notes.pulls import PullRequests
from git_shared.text import from_git, one_line

# Spelled out, because the user's settings could otherwise change each of them.
_MERGE = (
    *("merge", "--no-ff", "--no-edit", "--no-squash", "--commit"),
    *("--no-autostash", "--no-rerere-autoupdate"),
)


class Merge(NamedTuple):
    commit: str
    output: str


def submit(pulls: PullRequests, pull: PullRequest, *, force: bool) -> Merge | None:
    """Merge and close. Returns None if there was only the closing left to do."""
    with turn(pulls.repo, "submitting"):
        recovery.recover(pulls.repo)
        pull = pulls.get(pull.id)
        refuse_closed(pull)
        if not force:
            gates.refuse_rejected(pull)
        state = merge_state_of(pulls, pull, warns=False)
        body = f"Merged {pull.source} into {pull.target}. PR closed."
        if state.merged or _was_fast_forwarded(pull, state):
            close_merged(pulls, {pull.id: state._replace(merged=True)}, body)
            return None
        source, target = _tips_to_merge(pulls, pull, state)
        if not force:
            gates.refuse_other_branch(source, state)
        gates.refuse_disputed(pull, source.commit)
        gates.check_approval(pulls.repo, pull, source.commit)
        gates.check_grade(pulls.repo, pull, source.commit)
        with _landing(pulls, pull, target, source.commit) as tree:
            merge = _merge(tree, pull, source.commit)
            gates.refuse_if_overtaken(pull, pulls.get(pull.id))
        is_pulls_own = source.commit == state.head
        base = (
            state.base if is_pulls_own else pulls.database.merge_base(target.commit, source.commit)
        )
        merged = MergeState(source.commit, base, target.commit, merged=True)
        try:
            close_merged(pulls, {pull.id: merged}, body)
        except Failure as failure:
            raise Failure(f"merged, but not closed: {failure}; then submit again") from failure
        return merge


@contextmanager
def _landing(
    pulls: PullRequests, pull: PullRequest, target: Tip, *taken: str
) -> Iterator[WorkTree]:
    """A work tree on the target. However the block fails, all is as it was."""
    repo = pulls.repo
    path, previous = place_for(repo, pull.target)
    here = filter(None, [repo.find_commit("HEAD")])
    attempt = recovery.Attempt(pull.id, str(path), previous, [*taken, target.commit, *here])
    with (
        recovery.noted(repo, attempt),
        on_branch(repo, pull.target, target) as tree,
        tree.reset_on_failure(),
    ):
        yield tree


def _was_fast_forwarded(pull: PullRequest, state: MergeState) -> bool:
    """maitake records no commits, so of its PRs we take the user's word that there were some."""
    return not pull.snapshots and state.head is not None and state.head == state.base


def _tips_to_merge(pulls: PullRequests, pull: PullRequest, state: MergeState) -> tuple[Tip, Tip]:
    refuse_odd_name(pull.target)
    source, target = map(pulls.branches.tip, (pull.source, pull.target))
    if not target:
        raise Failure(f"checkout {pull.target}: branch not found; fetch it, or close this PR")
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
    if now and pulls.database.is_ancestor(*now):
        raise Failure(
            state.doubt
            or f"{pull.source} has no commits that {pull.target} lacks; "
            f"commit some, or: git mai pr close {pull.id}"
        )
    if newer := pulls.branches.newer_copy(pull.target):
        warn(f"{target.name} is behind {newer.name}, so it must be pulled before it can be pushed")
    return source, target


def _merge(tree: WorkTree, pull: PullRequest, head: str) -> Merge:
    tree.refuse_if_in_the_way(head)
    message = one_line(f"Merge {pull.source} into {pull.target}")
    message += "\n\n" + one_line(f"PR: {pull.id} — {pull.title}")
    with tree.undone_on_failure(f"...{head}"):
        done = tree.git(*_MERGE, "-m", message, head, check=False)
        if done.status:
            raise Failure(f"merge failed: {_why_not(tree, pull, done.stderr or done.stdout)}")
    for line in from_git(done.stderr).splitlines():  # what hooks said
        tell(line)
    return Merge(tree.git("rev-parse", "HEAD").text, from_git(done.stdout).rstrip())


def _why_not(tree: WorkTree, pull: PullRequest, said: bytes) -> str:
    if conflicts := tree.paths("diff", "--name-only", "-z", "--diff-filter=U"):
        return (
            f"conflict in {named(conflicts)}: "
            f"merge {pull.target} into {pull.source}, resolve it there, and submit again"
        )
    lines = [line for line in from_git(said).splitlines() if not line.startswith("Not committing")]
    return " ".join(lines) or "a hook refused the merge commit"

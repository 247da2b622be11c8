"""Which commit a pull request is at, when branches and records do not all agree."""

from collections.abc import Mapping, Sequence
from functools import cache

from git_shared.notes.branches import Tip
from git_shared.notes.identity import identity
from git_shared.notes.merges import kinship, reflogs
from git_shared.notes.merges.comparison import Head
from git_shared.notes.model import PullRequest, Snapshot, Summary
from git_shared.notes.pulls import PullRequests


def heads_of(
    pulls: PullRequests, summaries: Sequence[Summary], tips: Mapping[str, list[Tip]]
) -> dict[str, Head]:
    """The branch's newest tip; or, once the PR is closed or the branch gone, the last one known."""
    when_left = cache(lambda: reflogs.tips_when_left(pulls.repo))
    heads: dict[str, Head | None] = {}
    for summary in summaries:
        live, seen = tips[summary.source][:2], summary.last_seen
        if live and summary.is_open:
            heads[summary.id] = _of_open(pulls, summary, live)
            continue
        recorded = seen.source if seen and pulls.has_commit(seen.source) else None
        if recorded and not summary.is_open:
            heads[summary.id] = Head(recorded, is_live=False)
        elif live and not seen:
            heads[summary.id] = Head(live[0].commit, is_live=True)
        elif last := _later(pulls, summary, recorded, when_left().get(summary.source)):
            heads[summary.id] = Head(last, is_live=False)
    return {id: head for id, head in heads.items() if head}


def _of_open(pulls: PullRequests, summary: Summary, tips: list[Tip]) -> Head | None:
    seen = summary.last_seen
    if not seen or pulls.database.is_ancestor(seen.source, tips[0].commit):
        return _newer_of(pulls, summary, tips)[1]
    pull = pulls.get(summary.id)
    if tips[0].is_local and _is_namesake(pulls, pull, seen, tips):
        local, *copies = tips
        tips = [copy for copy in copies if not reflogs.has_held(pulls.repo, local.ref, copy.commit)]
        if not tips:
            doubt = (
                f"this clone's {local.name} is another branch than the PR's, and not at the PR's "
                f"commit {seen.source[:12]}; rename yours, or close {pull.id}"
            )
            return Head(seen.source, False, doubt) if pulls.has_commit(seen.source) else None
    tip, head = _newer_of(pulls, summary, tips)
    if not _lags_behind_records(pulls, pull, seen.source, tip, tips):
        return head
    lack = f"{tip.name} lacks the PR's commit {seen.source[:12]}"
    if pulls.has_commit(seen.source):
        return Head(
            seen.source,
            False,
            f"{lack}, which stands in for it; {_catch_up(summary)}",
            is_ahead=True,
        )
    doubt = f"{lack}, which is not here; ask its author to push it, then fetch"
    return Head(tip.commit, True, doubt, is_outdated=True)


def _newer_of(pulls: PullRequests, summary: Summary, tips: list[Tip]) -> tuple[Tip, Head]:
    """A local branch that only repeats an earlier state of its fetched copy gives way to that."""
    local = tips[0]
    copy = pulls.branches.newer_among(tips)
    if not copy:
        return local, Head(local.commit, is_live=True)
    behind = f"{local.name} is behind {copy.name}"
    if _is_earlier_state(pulls, summary, local, copy):
        doubt = f"{behind}, which stands in for it; {_catch_up(summary)}"
        return copy, Head(copy.commit, True, doubt, is_ahead=True)
    doubt = f"{behind}, and has commits of its own; bring the two together: git pull"
    return local, Head(local.commit, True, doubt, is_outdated=True)


def _is_earlier_state(pulls: PullRequests, summary: Summary, local: Tip, copy: Tip) -> bool:
    if reflogs.has_held(pulls.repo, copy.ref, local.commit):
        return True
    # It was checked out from the records, before the branch was ever pushed.
    return (
        any(snapshot.source == local.commit for snapshot in pulls.get(summary.id).snapshots)
        and not reflogs.present_life(pulls.repo, summary.source).made
        and kinship.committed_at(pulls, local.commit) <= kinship.committed_at(pulls, copy.commit)
    )


def _catch_up(summary: Summary) -> str:
    return f"catch up with: git mai pr checkout {summary.id}"


def _lags_behind_records(
    pulls: PullRequests, pull: PullRequest, seen: str, tip: Tip, tips: list[Tip]
) -> bool:
    """The notes can arrive before the branch does."""
    contains = pulls.database.is_ancestor
    if contains(seen, tip.commit):
        return False
    was_recorded = any(snapshot.source == tip.commit for snapshot in pull.snapshots)
    is_made_here = tip.is_local and reflogs.was_made_on(pulls.repo, pull.source, tip.commit)
    if not pulls.has_commit(seen):
        return was_recorded and not is_made_here
    if any(reflogs.has_held(pulls.repo, each.ref, seen) for each in tips):
        return False
    if contains(tip.commit, seen):
        return True
    if is_made_here and not any(copy.commit == tip.commit for copy in tips[1:]):
        return False
    ours, theirs = (kinship.committed_at(pulls, commit) for commit in (tip.commit, seen))
    return ours < theirs or (was_recorded and ours == theirs)


def _is_namesake(pulls: PullRequests, pull: PullRequest, seen: Snapshot, tips: list[Tip]) -> bool:
    """Whether the local branch shares only its name with the pull request's."""
    ref, commit = tips[0]
    life = reflogs.present_life(pulls.repo, pull.source)
    held = {commit, *life.tips}
    if not life.tips or any(s.source in held and s.source != s.target for s in pull.snapshots):
        return False
    if not pulls.has_commit(seen.source):
        return life.is_new_work and commit in life.made and not _is_ours(pulls, pull)
    if len(tips) == 1 and not _is_ours(pulls, pull):
        return not reflogs.has_held(pulls.repo, ref, seen.source)
    return life.is_new_work and not kinship.is_reworking(pulls, seen, life.tips[-1], commit)


def _later(
    pulls: PullRequests, summary: Summary, recorded: str | None, left: str | None
) -> str | None:
    """The reflog may speak of another branch of the same name, so it needs support."""
    if left and recorded:
        return left if pulls.database.is_ancestor(recorded, left) else recorded
    return left if left and _is_ours(pulls, pulls.get(summary.id)) else recorded


def _is_ours(pulls: PullRequests, pull: PullRequest) -> bool:
    return not pull.email or identity(pulls.repo).has_address(pull.email)

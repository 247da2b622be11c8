"""The code that `git mai sync` sends although the remote does not hold it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from git_mai import stacks
from git_mai.syncing.remote import Remote
from git_shared.git.repository import Repository
from git_shared.notes.ancestry import Graph, beyond, reached
from git_shared.notes.branches import Tip
from git_shared.notes.discussion import snapshot_of
from git_shared.notes.drafts import change
from git_shared.notes.identity import identity
from git_shared.notes.merge_state import current_snapshot, merge_states
from git_shared.notes.merges import reflogs
from git_shared.notes.model import PullRequest, Summary
from git_shared.notes.pulls import PullRequests
from git_shared.notes.store import NOT_FETCHED
from git_shared.notes.writing import add

TIP = "tip"
ROUND = "round"


class Upload(NamedTuple):
    id: str
    branch: str
    commit: str
    kind: str
    commits: int  # how many are new to the remote, its ancestors included


def likely_tips(pulls: PullRequests, summaries: Sequence[Summary]) -> dict[str, str]:
    """By id. A quick first answer, which spares most pull requests a closer look."""
    tips = pulls.branches.all_tips({summary.source for summary in summaries})
    found = {s.id: s.last_seen.source for s in summaries if s.last_seen}
    return found | {s.id: tips[s.source][0].commit for s in summaries if tips[s.source]}


def present_tips(pulls: PullRequests, summaries: Sequence[Summary], absent: Graph) -> list[Upload]:
    """Yours as your branch stands; a colleague's only as they offered it, never your changes."""
    states = merge_states(pulls, summaries)
    heads = {id: s.head for id, s in states.items() if s.head in absent and not s.merged}
    unfetched = beyond(pulls.repo, heads.values(), (), NOT_FETCHED)
    tips = pulls.branches.all_tips({summary.source for summary in summaries})
    me = identity(pulls.repo)
    found = []
    for pull in pulls.load(list(heads)):
        head = heads[pull.id]
        local = next(
            (tip for tip in tips[pull.source] if tip.is_local and tip.commit == head), None
        )
        if me.has_address(pull.email) and local:
            is_offered = _is_latest(pulls, pull, local)
        else:
            is_offered = head == _offered(pull) and bool(local or head not in unfetched)
        if is_offered:
            found.append(Upload(pull.id, pull.source, head, TIP, len(reached(absent, [head]))))
    return found


def amended_below(pulls: PullRequests, summaries: Sequence[Summary], absent: Graph) -> set[str]:
    """Unsent commits that a lower pull request has replaced, and one above it still holds."""
    lower_branches = {name for name in {s.target for s in summaries} if stacks.below(pulls, name)}
    stacked = [s for s in summaries if s.has_moved_down or s.target in lower_branches]
    states = merge_states(pulls, stacked) if stacked else {}
    found = set()
    for pull in pulls.load(list(states)):
        start = stacks.own_start(pulls, pull, states[pull.id])
        landed = pulls.load([lower.id for lower in pull.lowers])
        tips = [lower.last_seen.source for lower in landed if lower.last_seen]
        tips += filter(None, [stacks.tip_below(pulls, pull) or states[pull.id].target])
        if start in absent and not any(pulls.database.is_ancestor(start, tip) for tip in tips):
            found.add(start)
    return found


def earlier_rounds(
    pulls: PullRequests, remote: Remote, named: Mapping[str, Summary], absent: Graph
) -> list[Upload]:
    """Those of the commits that this clone once saw on a branch of the remote."""
    if not remote.is_in_reflogs:
        return []
    branches = {branch for s in named.values() for branch in (s.source, s.target)}
    refs = pulls.database.refs(f"refs/remotes/{remote.name}/{branch}" for branch in branches)
    former = [commit for ref in refs for commit in _values_of(pulls.repo, ref)]
    never = beyond(pulls.repo, named, former)
    return [
        Upload(summary.id, summary.source, commit, ROUND, len(reached(absent, [commit])))
        for commit, summary in named.items()
        if commit not in never
    ]


def tips_under_other_names(
    pulls: PullRequests, remote: Remote, summaries: Sequence[Summary], tips: Mapping[str, str]
) -> list[Upload]:
    """Unrecorded tips that the remote holds, but not on the branch where colleagues would look."""
    moved = [s for s in summaries if s.last_seen and tips[s.id] != s.last_seen.source]
    moved = [s for s in moved if tips[s.id] != remote.branches.get(s.source)]
    if not moved:
        return []
    ends = set(remote.branches.values())
    absent = beyond(pulls.repo, (tips[s.id] for s in moved), ends)
    held = [
        s
        for s in moved
        if tips[s.id] in ends or not (tips[s.id] in absent or s.source in remote.branches)
    ]
    return present_tips(pulls, held, {tips[s.id]: [] for s in held}) if held else []


def name_tips(pulls: PullRequests, unbranched: Sequence[Upload], unsent: Mapping[str, str]) -> bool:
    """Record the tip where the last record would lead colleagues to another commit.

    That is when the PR's branch there lacks it, or the commit that it names was given up unsent.
    """
    shared = {upload.id: upload.commit for upload in unbranched if upload.kind == TIP}
    me = identity(pulls.repo)
    due = []
    for pull in pulls.load(sorted({*shared, *unsent.values()})):
        seen = pull.last_seen.source if pull.last_seen else None
        if pull.id in shared:
            due += [pull] * (seen != shared[pull.id])
        elif seen in unsent and pull.is_open and me.has_address(pull.email):
            tip = pulls.branches.tip(pull.source)
            is_given_up = seen and tip and not pulls.database.is_ancestor(seen, tip.commit)
            now = current_snapshot(pulls, pull) if is_given_up else None
            due += [pull] * bool(now and now.source != seen)
    for pull in due:
        add(pulls, pull, lambda now: [change(now.id, "head")])
    return bool(due)


def _values_of(repo: Repository, ref: str) -> Iterator[str]:
    entries = reflogs.entries(repo, ref)
    yield from (ref, *(commit for commit, _ in entries))
    if cloned := entries and repo.find_commit(f"{ref}@{{{len(entries)}}}"):  # it made no entry
        yield cloned


def _offered(pull: PullRequest) -> str | None:
    own = (
        r for r in (*reversed(pull.events), pull.creation) if r.text("authorEmail") == pull.email
    )
    return next((snapshot.source for record in own if (snapshot := snapshot_of(record))), None)


def _is_latest(pulls: PullRequests, pull: PullRequest, local: Tip) -> bool:
    """Not if you went on with the branch in another clone."""
    offered = _offered(pull)
    if offered in (None, local.commit):
        return True
    is_here = offered and beyond(pulls.repo, [offered], (), ["-1"])
    return bool(offered and is_here and reflogs.has_held(pulls.repo, local.ref, offered))

"""Comparing many pull requests with one target. Answers are remembered by the two tips."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from git_shared.notes.branches import Tip
from git_shared.notes.merges.copies import Copied, find_copies
from git_shared.notes.merges.forks import Fork, Parents, forks_from, walk
from git_shared.notes.merges.landing import landed, last_with_commits
from git_shared.notes.pulls import PullRequests


class Head(NamedTuple):
    commit: str
    is_live: bool  # read from a branch, and not from memory
    doubt: str = ""  # for the user: how the branch here differs from the pull request
    is_ahead: bool = False  # the branch here is only an earlier state of it
    is_outdated: bool = False  # a later tip is known of
    floor: str | None = None  # up to here the commits are a lower PR's, which has landed


class Comparison(NamedTuple):
    head: str
    base: str | None
    merged: bool
    # Set while the target has none of them, nor a copy of one: then only its new commits matter.
    own_commits: Parents | None = None


class _Memo(NamedTuple):
    head: str
    target: str
    comparison: Comparison


def compare(pulls: PullRequests, target: Tip, heads: Mapping[str, Head]) -> dict[str, Comparison]:
    """By pull request id."""
    keys = {id: f"comparison {target.ref} {id} {h.is_live} {h.floor}" for id, h in heads.items()}
    recalled = pulls.index.recall(list(keys.values()))
    memos = {id: _memo(recalled[key]) for id, key in keys.items() if key in recalled}
    memos = {id: memo for id, memo in memos.items() if memo.head == heads[id].commit}
    known = {id: memo.comparison for id, memo in memos.items() if memo.target == target.commit}
    unknown = {id: head for id, head in heads.items() if id not in known}
    if not unknown:
        return known
    earlier = {id: memo for id, memo in memos.items() if id in unknown}
    fresh = _apart(pulls, target.commit, unknown, earlier)
    fresh |= {id: _within(pulls, target, id, heads[id]) for id in unknown if id not in fresh}
    lasting = {id: found for id, found in fresh.items() if found.base}  # a clone can be deepened
    pulls.index.remember(
        {keys[id]: json.dumps([heads[id].commit, target.commit, c]) for id, c in lasting.items()}
    )
    return known | fresh


def _memo(text: str) -> _Memo:
    head, target, comparison = json.loads(text)
    return _Memo(head, target, Comparison(*comparison))


def _apart(
    pulls: PullRequests, target: str, heads: Mapping[str, Head], memos: Mapping[str, _Memo]
) -> dict[str, Comparison]:
    """The heads that have commits which the target lacks."""
    forks = _unmoved_forks(pulls, target, memos)
    floors = {id: memos[id].target for id in forks}
    others = {id: head for id, head in heads.items() if id not in forks}
    by_head = forks_from(pulls.repo, pulls.database, target, {h.commit for h in others.values()})
    forks |= {
        id: _above(pulls, by_head[head.commit], head.floor)
        for id, head in others.items()
        if head.commit in by_head
    }
    floors |= {
        id: f.base for id, f in forks.items() if id in others and f.base and f.base != target
    }
    copies = find_copies(pulls.repo, target, [forks[id] for id in floors], set(floors.values()))
    return {
        id: Comparison(
            fork.head,
            fork.base,
            merged=copies.get(fork.head) is Copied.WHOLLY,
            own_commits=None if fork.head in copies else fork.commits,
        )
        for id, fork in forks.items()
    }


def _above(pulls: PullRequests, fork: Fork, floor: str | None) -> Fork:
    if floor not in fork.commits or not pulls.database.is_ancestor(fork.base or floor, floor):
        return fork
    return Fork(fork.head, floor, walk(pulls.repo, [fork.head, f"^{floor}"]))


def _unmoved_forks(pulls: PullRequests, target: str, memos: Mapping[str, _Memo]) -> dict[str, Fork]:
    """Those that the target has only moved away from, which spares the walk back to them."""
    arrivals = {
        former: walk(pulls.repo, [target, f"^{former}"])
        for former in {memo.target for memo in memos.values() if memo.comparison.own_commits}
        if pulls.database.is_ancestor(former, target)
    }
    return {
        id: Fork(head, comparison.base, own)
        for id, (head, former, comparison) in memos.items()
        if (own := comparison.own_commits)
        and former in arrivals
        and arrivals[former].keys().isdisjoint(own)
    }


def _within(pulls: PullRequests, target: Tip, id: str, head: Head) -> Comparison:
    pull = pulls.get(id)
    if span := landed(pulls, pull, head.commit, target, is_live=head.is_live):
        return Comparison(span.head, span.base, merged=True)
    # The recorded commits may be merged all the same: the branch was reset, or is a namesake.
    if (own := last_with_commits(pulls, pull)) and own.source != head.commit:
        earlier = _apart(pulls, target.commit, {id: Head(own.source, False)}, {}).get(id)
        if earlier and earlier.merged:
            return earlier
        if not earlier and (span := landed(pulls, pull, own.source, target, is_live=False)):
            return Comparison(span.head, span.base, merged=True)
    return Comparison(head.commit, head.commit, merged=False)

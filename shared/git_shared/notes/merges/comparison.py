"""Comparing many pull requests with one target. Answers are remembered by the two tips."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from git_shared.notes.branches import Tip
from git_shared.notes.merges.copies import Copied, find_copies
from git_shared.notes.merges.forks import forks_from
from git_shared.notes.merges.landing import landed, last_with_commits
from git_shared.notes.pulls import PullRequests


class Head(NamedTuple):
    commit: str
    is_live: bool  # read from a branch, and not from memory


class Comparison(NamedTuple):
    head: str
    base: str | None
    merged: bool
    searched: str | None = None  # a tip whose history holds no copy of any of its commits


class _Memo(NamedTuple):
    head: str
    target: str
    comparison: Comparison


def compare(pulls: PullRequests, target: Tip, heads: Mapping[str, Head]) -> dict[str, Comparison]:
    """By pull request id."""
    keys = {id: f"{target.ref} {id} {head.is_live}" for id, head in heads.items()}
    recalled = pulls.index.recall(list(keys.values()))
    memos = {id: _memo(recalled[key]) for id, key in keys.items() if key in recalled}
    memos = {id: memo for id, memo in memos.items() if memo.head == heads[id].commit}
    known = {id: memo.comparison for id, memo in memos.items() if memo.target == target.commit}
    unknown = {id: head for id, head in heads.items() if id not in known}
    if not unknown:
        return known
    floors = {id: memo.comparison.searched for id, memo in memos.items() if id in unknown}
    present = pulls.database.read(set(filter(None, floors.values())))
    floors_here = {id: floor for id, floor in floors.items() if floor in present}
    fresh = _apart(pulls, target, {id: head.commit for id, head in unknown.items()}, floors_here)
    fresh |= {id: _within(pulls, target, id, unknown[id]) for id in unknown if id not in fresh}
    lasting = {id: found for id, found in fresh.items() if found.base}  # a clone can be deepened
    pulls.index.remember(
        {keys[id]: json.dumps([heads[id].commit, target.commit, c]) for id, c in lasting.items()}
    )
    return known | fresh


def _memo(text: str) -> _Memo:
    head, target, comparison = json.loads(text)
    return _Memo(head, target, Comparison(*comparison))


def _apart(
    pulls: PullRequests, target: Tip, heads: Mapping[str, str], floors: Mapping[str, str | None]
) -> dict[str, Comparison]:
    """The heads that have commits which the target lacks."""
    by_head = forks_from(pulls.repo, pulls.database, target.commit, set(heads.values()))
    forks = {id: by_head[head] for id, head in heads.items() if head in by_head}
    starts = {id: floors.get(id) or fork.base for id, fork in forks.items()}
    behind = {id: start for id, start in starts.items() if start and start != target.commit}
    suspects = [forks[id] for id in behind]
    copies = find_copies(pulls.repo, target.commit, suspects, set(behind.values()))
    return {
        id: Comparison(
            fork.head,
            fork.base,
            merged=copies.get(fork.head) is Copied.WHOLLY,
            searched=None if fork.head in copies else target.commit,
        )
        for id, fork in forks.items()
    }


def _within(pulls: PullRequests, target: Tip, id: str, head: Head) -> Comparison:
    pull = pulls.get(id)
    if span := landed(pulls, pull, head.commit, target, is_live=head.is_live):
        return Comparison(span.head, span.base, merged=True)
    # The branch may have been squashed into the target, and then reset to it.
    if own := last_with_commits(pulls, pull):
        earlier = _apart(pulls, target, {id: own.source}, {}).get(id)
        if earlier and earlier.merged:
            return earlier
    return Comparison(head.commit, head.commit, merged=False)

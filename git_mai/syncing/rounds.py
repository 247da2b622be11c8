"""Which of the commits that records name go into a remote's rounds ref.

Naming a commit does not publish it. Those that the remote holds already are pinned there, against
a later force-push. No other goes, except what `uploads` picks for `git mai sync`.
"""

from collections.abc import Iterable
from typing import NamedTuple

from git_mai.syncing.remote import Remote
from git_mai.syncing.uploads import (
    TIP,
    Upload,
    amended_below,
    earlier_rounds,
    likely_tips,
    present_tips,
    tips_under_other_names,
)
from git_shared.notes.ancestry import beyond, holding, reached
from git_shared.notes.discussion import snapshot_of
from git_shared.notes.model import PullRequest
from git_shared.notes.pulls import PullRequests
from git_shared.notes.redactions import redacted

_REDACTED = "a redacted commit"
_AMENDED = "a commit that the PR below it has replaced; restack it first"


class Rounds(NamedTuple):
    pinned: list[str]  # the new parents of the rounds ref
    uploads: list[Upload]
    barred: dict[Upload, str]  # present tips that must not go, and why
    elsewhere: list[Upload]  # present tips that the remote holds under another name
    waiting: dict[str, str]  # commits that are neither on the remote nor sent, and whose they are


def choose(pulls: PullRequests, remote: Remote, ids: Iterable[str], *, may_upload: bool) -> Rounds:
    """Among the commits that these pull requests name, and on a sync the open ones."""
    repo = pulls.repo
    open_ones = [s for s in pulls.index.summaries() if s.is_open] if may_upload else []
    wanted = sorted({*ids, *(summary.id for summary in open_ones if summary.last_seen)})
    loaded = list(pulls.load(wanted))
    named = {commit: pull.summary for pull in loaded for commit in _named_by(pull)}
    watched = open_ones or [pull.summary for pull in loaded if pull.is_open]
    tips = likely_tips(pulls, watched)
    candidates = {tips[s.id]: s for s in open_ones if s.id in tips} | named
    unpinned = beyond(repo, candidates, filter(None, [remote.rounds]))
    absent = remote.lacking(
        {c: (s.source, s.target) for c, s in candidates.items() if c in unpinned}
    )
    uploads = []
    barred = {}
    if may_upload and absent:
        unsent = [summary for summary in open_ones if tips.get(summary.id) in absent]
        uploads = present_tips(pulls, unsent, absent)
        stale = holding(absent, amended_below(pulls, unsent, absent))
        barred = {upload: _AMENDED for upload in uploads if upload.commit in stale}
        uploads = [upload for upload in uploads if upload not in barred]
        rest = (absent.keys() & named) - reached(absent, (upload.commit for upload in uploads))
        uploads += earlier_rounds(pulls, remote, {c: named[c] for c in sorted(rest)}, absent)
    tainted = holding(unpinned, redacted(pulls.store, pulls.store.tip()))
    barred |= {each: _REDACTED for each in uploads if each.commit in tainted and each.kind == TIP}
    uploads = [upload for upload in uploads if upload.commit not in tainted]
    sent = {upload.commit for upload in uploads}
    waiting = (absent.keys() & named) - reached(absent, sent)
    chosen = ((unpinned.keys() & named) - waiting - tainted) | sent
    older = reached(unpinned, (parent for commit in chosen for parent in unpinned.get(commit, ())))
    elsewhere = tips_under_other_names(pulls, remote, watched, tips)
    owners = {commit: named[commit].id for commit in waiting}
    return Rounds(sorted(chosen - older), uploads, barred, elsewhere, owners)


def _named_by(pull: PullRequest) -> set[str]:
    snapshots = filter(None, map(snapshot_of, (pull.creation, *pull.events)))
    return {commit for snapshot in snapshots for commit in snapshot}

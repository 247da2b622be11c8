"""The records that a remote lacks, as one commit on top of its own notes."""

from typing import NamedTuple

from git_mai.syncing.remote import Remote
from git_shared.notes import tree
from git_shared.notes.ancestry import beyond
from git_shared.notes.branches import Tip, as_targets
from git_shared.notes.fold import by_subject
from git_shared.notes.merges.comparison import Head, compare
from git_shared.notes.merges.landing import is_recorded_in
from git_shared.notes.model import LOWER_EDGE, PullRequest
from git_shared.notes.pulls import PullRequests
from git_shared.notes.records import Record, lines_of, record_or_none, records_in
from git_shared.notes.union import Completion, completions


class Withheld(NamedTuple):
    """A merge that colleagues cannot have yet."""

    id: str
    target: str
    remote: str  # whose copy of the target lacks it


class Outgoing(NamedTuple):
    commit: str | None  # None if there is nothing to send
    subjects: list[str]  # the ids whose new records name commits
    withheld: list[Withheld]


def outgoing(pulls: PullRequests, remote: Remote, onto: str | None = None) -> Outgoing:
    """`onto` is a stand-in for the remote's notes commit, with the same tree."""
    store, ours = pulls.store, pulls.store.tip()
    notes = completions(store.database, remote.notes, ours) if ours else {}
    subjects, anchors = set(), []
    tellings: dict[str, set[str]] = {}  # the notes whose new records tell of each id's merge
    for path, note in notes.items():
        known = set(lines_of(note.before))
        new = [record_or_none(line) for line in lines_of(note.after) if line not in known]
        for id, records in by_subject([record for record in new if record]).items():
            if any(edge.kind == "commit" for record in records for edge in record.edges):
                subjects.add(id)
            for merged in (merged for record in records for merged in _merges_told(record)):
                tellings.setdefault(merged, set()).add(path)
            if b'"maiFormat"' not in note.before and store.anchor_id(id) == tree.anchor_at(path):
                anchors.append(id)
    withheld = _unlanded(pulls, remote, [p for p in pulls.load(list(tellings)) if p.merged])
    blobs = {path: note.blob for path, note in notes.items()}
    ids = {merge.id for merge in withheld}
    for path in {path for id in ids for path in tellings[id]}:
        del blobs[path]
        if content := _without_merges(notes[path], ids):
            blobs[path] = store.database.write("blob", content)
    commit = store.with_notes(onto or remote.notes, blobs, anchors) if blobs else None
    return Outgoing(commit, sorted(subjects), withheld)


def _merges_told(record: Record) -> list[str]:
    """A close tells of its own pull request's merge; a stack's move, of the lower one's."""
    return [record.owner] if record.fields.get("merged") else record.refs(LOWER_EDGE)


def _unlanded(pulls: PullRequests, remote: Remote, merged: list[PullRequest]) -> list[Withheld]:
    """To announce a merge before the remote's target has it would mislead every colleague."""
    by_target: dict[str, list[PullRequest]] = {}
    for pull in merged:
        if pull.snapshots:
            by_target.setdefault(pull.target, []).append(pull)
    if by_target:
        remote.download_branches(by_target)
    found = []
    for branch, group in by_target.items():
        if not (target := _published(pulls, remote, branch)):
            continue
        heads = {pull.id: pull.snapshots[-1].source for pull in group}
        apart = beyond(pulls.repo, heads.values(), [target.commit])
        asked = {
            pull.id: Head(heads[pull.id], is_live=False, floor=pull.merged_base)
            for pull in group
            if heads[pull.id] in apart
        }
        copies = compare(pulls, target, asked)
        doubtful = (pull for pull in group if pull.id in asked and not copies[pull.id].merged)
        found += [
            Withheld(pull.id, branch, target.name.removesuffix(f"/{branch}"))
            for pull in doubtful
            if not is_recorded_in(pulls, pull, target.commit)
        ]
    return found


def _published(pulls: PullRequests, remote: Remote, branch: str) -> Tip | None:
    """The target as colleagues see it. A team may keep its records apart from its code."""
    own = f"refs/remotes/{remote.name}/{branch}"
    if branch in remote.branches:
        return Tip(own, remote.branches[branch])
    copies = as_targets(pulls.branches.all_tips([branch])[branch])
    return next((tip for tip in copies if not tip.is_local and tip.ref != own), None)


def _without_merges(note: Completion, ids: set[str]) -> bytes | None:
    """The note without its new lines that tell of these merges; None if no others are new."""
    known = set(lines_of(note.before))
    lines = [
        line
        for line in lines_of(note.after)
        if line in known or all(ids.isdisjoint(_merges_told(r)) for r in records_in(line))
    ]
    return None if known.issuperset(lines) else b"\n\n".join(lines) + b"\n"

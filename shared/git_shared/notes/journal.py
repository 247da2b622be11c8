"""Stamping new records, showing them to the hook, and storing them in one step."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from git_shared.errors import Failure
from git_shared.notes import model, tree
from git_shared.notes.clock import NO_TIME, comment_id, format_time, time_after
from git_shared.notes.drafts import Draft
from git_shared.notes.hooks import Hook
from git_shared.notes.identity import identity
from git_shared.notes.model import PullRequest, Snapshot
from git_shared.notes.pulls import PullRequests
from git_shared.notes.records import Edge, Record, format_record, parse_record
from git_shared.text import MEGABYTE

LARGEST_RECORD = 4 * MEGABYTE


class Entry(NamedTuple):
    """New records for one pull request."""

    pull: PullRequest | None  # None if the first draft creates it
    drafts: Sequence[Draft]
    snapshot: Snapshot | None


def record(pulls: PullRequests, plan: Callable[[], Iterable[Entry]]) -> list[Record]:
    """Store all that `plan` returns, or nothing. It is asked again if the notes move meanwhile.

    So `plan` must load afresh whatever it depends on; it refuses by raising.
    """
    hook = Hook(pulls.repo, "pre-write")
    name, email = identity(pulls.repo)
    branch = (pulls.repo.current_branch() or "").encode(errors="replace").decode()
    signature = {"author": name, "authorEmail": email, "branch": branch}
    stored: list[Record] = []

    def build(tip: str | None) -> str | None:
        stored.clear()
        lines: dict[str, list[bytes]] = {}
        anchors: list[str] = []
        commits: list[str] = []
        for entry in (entry for entry in plan() if entry.drafts):
            pull = entry.pull
            id = pull.id if pull else entry.drafts[0]["id"]
            path = pulls.home_of(pull) if pull else tree.path_for(pulls.store.anchor_id(id))
            for line in _stamped(entry, signature):
                new = parse_record(line)
                hook.run({"MAI_NOTE_KIND": new.kind, "MAI_NOTE_ID": new.id or id}, line)
                lines.setdefault(path, []).append(line)
                stored.append(new)
            earlier = (pull.creation, *pull.events) if pull else ()
            if not any("maiFormat" in old.fields for old in earlier):
                anchors.append(id)
            commits += entry.snapshot or ()
        if not lines:
            return None
        pulls.store.keep(commits)
        return pulls.store.append(tip, lines, anchors)

    pulls.store.advance(build)
    return stored


def _stamped(entry: Entry, signature: Draft) -> Iterable[bytes]:
    moment = entry.pull.updated if entry.pull else NO_TIME
    kinds = (model.SOURCE_EDGE, model.TARGET_EDGE)
    pairs = zip(kinds, entry.snapshot, strict=True) if entry.snapshot else ()
    edges = [Edge(kind, "commit", commit) for kind, commit in pairs]
    for draft in entry.drafts:
        moment = time_after(moment)
        stamp = {"timestamp": format_time(moment), "maiFormat": draft.get("maiFormat", 1)}
        if entry.pull and draft["kind"] == "comment":
            stamp["id"] = comment_id(entry.pull.id, moment)
        line = format_record(draft | signature | stamp | {"edges": [*draft["edges"], *edges]})
        if len(line) > LARGEST_RECORD:
            limit = LARGEST_RECORD // MEGABYTE
            raise Failure(f"the text is over the limit of {limit} MB; shorten it")
        yield line

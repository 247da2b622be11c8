"""What `--json` prints: maitake's keys, and ours after them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from git_mai.changes import Span
from git_mai.places import Place
from git_mai.review import is_outdated
from git_shared.notes.clock import format_time
from git_shared.notes.merge_state import MergeState
from git_shared.notes.model import Comment, PullRequest
from git_shared.notes.pulls import PullRequests
from git_shared.notes.records import Record, in_stored_shape

if TYPE_CHECKING:
    from git_shared.git.changes import FileChange

Json = dict[str, Any]

_ALWAYS_PRESENT = ("id", "kind", "status", "priority", "createdAt", "updatedAt")
_VERDICTS = {True: "accepted", False: "changes_requested", None: "pending"}


def stored(pull: PullRequest) -> Json:
    """All that the records alone can tell."""
    records = (pull.creation, *pull.events)
    resolved = [record.fields["resolved"] for record in records if "resolved" in record.fields]
    is_retargeted = pull.target != pull.first_target
    state = {
        "id": pull.id,
        "kind": "pr",
        "status": pull.status,
        "title": pull.title,
        "type": pull.type,
        "priority": pull.priority,
        "assignee": pull.reviewer,
        "tags": pull.labels,
        "body": pull.body,
        "targets": (pull.source, pull.target) if is_retargeted else pull.branches,
        "deps": pull.deps,
        "links": pull.links,
        "parentId": ["", *pull.creation.refs("part-of")][-1],
        "events": [_record(event) for event in pull.events],
        "comments": [_comment(comment) for comment in pull.comments],
        "resolved": resolved[-1] if resolved else None,
        "author": pull.author,
        "authorEmail": pull.email,
        **_edits(pull.revisions),
        "branch": pull.creation.text("branch"),
        "createdAt": format_time(pull.creation.time),
        "updatedAt": format_time(pull.updated),
    }
    verdict = pull.verdict
    return {k: v for k, v in state.items() if v or v is False or k in _ALWAYS_PRESENT} | {
        "merged": bool(pull.merged),
        "review": _VERDICTS[verdict.verdict if verdict else None],
        "levels": pull.levels.as_json(),
    }


def detailed(
    pull: PullRequest, state: MergeState, places: Sequence[Place | None], patch: str | None
) -> Json:
    value = stored(pull)
    for comment, place in zip(value.get("comments", ()), places, strict=True):
        if place:
            path, line, end_line = place.location
            now = {"path": path, "line": line, "endLine": end_line}
            comment |= {"code": place.code, "current": None if place.is_outdated else now}
    value |= position(pull, state)
    return value if patch is None else value | {"patch": patch}


def position(pull: PullRequest, state: MergeState) -> Json:
    verdict = pull.verdict
    return {
        "merged": state.merged,
        "reviewOutdated": bool(verdict and is_outdated(verdict, state.head)),
        "base": state.base,
        "head": state.head,
    }


def after_comment(pulls: PullRequests, pull: PullRequest, added: Record) -> Json:
    return stored(pulls.get(pull.id)) | {"comment": _record(added)}


def difference(
    pull: PullRequest, span: Span, files: "Sequence[FileChange]", patch: str | None
) -> Json:
    listed = [
        {
            "path": file.path,
            "oldPath": file.old_path,
            "status": file.status,
            "additions": file.additions,
            "deletions": file.deletions,
            "binary": file.is_binary,
        }
        for file in files
    ]
    return {"id": pull.id, "base": span.old, "head": span.new, "files": listed, "patch": patch}


def _record(record: Record) -> Json:
    return in_stored_shape(record.fields | {"edges": record.edges})


def _comment(comment: Comment) -> Json:
    body = {"body": comment.body} if comment.body else {}
    return _record(comment.record) | body | _edits(comment.revisions)


def _edits(revisions: int) -> Json:
    return {"edited": True, "revisions": revisions} if revisions else {}

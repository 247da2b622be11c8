"""What `--json` prints: maitake's keys, and ours after them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from git_mai.changes import Span
from git_mai.review import is_outdated
from git_mai.reviewing.threads import Placed
from git_shared.notes.clock import format_time
from git_shared.notes.merge_state import MergeState
from git_shared.notes.model import Comment, Location, PullRequest, Thread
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
    pull: PullRequest, state: MergeState, threads: Sequence[Placed], patch: str | None
) -> Json:
    """Of the comments, only those in `threads`."""
    places = {id(c): at for t in threads for c, at in zip(t.comments, t.places, strict=True)}
    shown = tuple(comment for comment in pull.comments if id(comment) in places)
    hidden = {id(comment.record) for comment in pull.comments if id(comment) not in places}
    value = stored(pull)
    if hidden:
        value["comments"] = [_comment(comment) for comment in shown]
        value["events"] = [_record(event) for event in pull.events if id(event) not in hidden]
    for comment, entry in zip(shown, value.get("comments", ()), strict=True):
        if at := places[id(comment)]:
            entry |= {"code": at.code, "current": None if at.is_outdated else place(at.location)}
    if threads:
        value["threads"] = [thread(each.thread) for each in threads]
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


def after_review(pull: PullRequest, added: Sequence[Record]) -> Json:
    return stored(pull) | {"added": [_record(record) for record in added]}


def thread(each: Thread) -> Json:
    return {
        "id": each.first.id,
        "replies": [reply.id for reply in each.replies],
        "state": each.state,
        "settledBy": each.settled_by.text("author") if each.settled_by else None,
    }


def place(location: Location) -> Json:
    return {"path": location.path, "line": location.line, "endLine": location.end_line}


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

"""The fields of each kind of new record, before it is stamped and stored."""

from typing import Any

from git_shared.notes import model
from git_shared.notes.model import DeletedLines, Location, PullRequest
from git_shared.notes.records import Edge

Draft = dict[str, Any]

_SINCE_FORMAT_2 = {"maiFormat": 2}  # what a reader of format 1 sees only a part of


def comment(
    pull: PullRequest,
    body: str,
    *,
    verdict: bool | None = None,
    location: Location | None = None,
    deleted: DeletedLines | None = None,
    parent: str = "",
) -> Draft:
    """With `deleted`, `location` is the file as the branch names it, by default the same."""
    edges = [Edge("on", "note", pull.id)]
    draft: Draft = {"kind": "comment", "body": body, "resolved": verdict, "parent": parent}
    if verdict is not None and (pull.is_disputed or pull.target != pull.first_target):
        edges.append(Edge(model.INTO_EDGE, "path", pull.target))
    if deleted:
        edges.append(Edge(model.BASE_EDGE, "commit", deleted.commit))
        draft |= {"deleted": _place(deleted.location), **_SINCE_FORMAT_2}
        location = location or Location(deleted.location.path)
    return draft | {"edges": edges, "location": location and _place(location)}


def change(subject: str, field: str, *edges: Edge, **content: object) -> Draft:
    about = [Edge("updates", "note", subject), *edges]
    return {"kind": "event", "field": field, "edges": about, **content}


def thread_state(pull: PullRequest, comment_id: str, state: str) -> Draft:
    return _event(pull, "thread", Edge(model.THREAD_EDGE, "note", comment_id), value=state)


def check_result(pull: PullRequest, name: str, *, passed: bool, url: str = "") -> Draft:
    check = {"name": name} | ({"url": url} if url else {})
    return _event(pull, "check", value="pass" if passed else "fail", check=check)


def retarget(pull: PullRequest, branch: str) -> Draft:
    return _event(pull, "target", value=branch)


def move_down(pull: PullRequest, lower: PullRequest, last_tip: str | None) -> Draft:
    """The retargeting that follows from the landing of the pull request below."""
    edges = [Edge(model.LOWER_EDGE, "note", lower.id), Edge(model.LEFT_EDGE, "path", lower.source)]
    if last_tip:
        edges.append(Edge(model.BASE_EDGE, "commit", last_tip))
    return _event(pull, "target", *edges, value=lower.target)


def _event(pull: PullRequest, field: str, *edges: Edge, **content: object) -> Draft:
    return change(pull.id, field, *edges, **content) | _SINCE_FORMAT_2


def _place(location: Location) -> dict[str, object]:
    lines = {"startLine": location.line, "endLine": location.end_line}
    span = {key: number for key, number in lines.items() if number}
    return {"path": location.path} | ({"range": span} if span else {})

"""Adding records up to a pull request."""

import re
from collections.abc import Iterable
from typing import Any

from git_shared.notes import model
from git_shared.notes.model import CLOSED, Comment, Levels, Location, PullRequest, Snapshot, Summary
from git_shared.notes.records import Record

AUTO_CLOSE_BODY = "Automatically closed: branch merged into target"

_STATUS_AFTER = {"closes": CLOSED, "reopens": "open", "starts": "in_progress"}
_SUBMIT_BODY = re.compile(r"Merged \S+ into \S+\. PR closed\.")
_OBJECT_ID = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")
_TITLE_BYTES = 80


def by_subject(records: list[Record]) -> dict[str, list[Record]]:
    """The records under the id of the pull request, ticket or doc that each belongs to."""
    comment_owners = {record.id: record.owner for record in records if record.id and record.owner}
    subjects: dict[str, list[Record]] = {}
    for record in records:
        if subject := comment_owners.get(record.owner, record.owner) or record.id:
            subjects.setdefault(subject, []).append(record)
    return subjects


def creation_among(records: Iterable[Record]) -> Record | None:
    creations = [record for record in records if not record.owner]
    return creations[-1] if creations else None


def fold(creation: Record, records: Iterable[Record]) -> PullRequest:
    """Time decides the order, and line order only among equal times."""
    events = sorted((record for record in records if record.owner), key=lambda r: r.time)
    changes = [e for e in events if e.kind == "event" and e.owner == creation.id]
    status, closing = _status(creation, changes)
    bodies = _bodies(changes)
    until_closed = events[: events.index(closing) + 1] if closing else events
    scored = [record for record in (creation, *changes) if "levels" in record.fields]
    priorities = [v for v in _values(changes, "priority") if re.fullmatch(r"-?[0-9]{1,18}", v)]
    return PullRequest(
        id=creation.id,
        status=status,
        title=_latest(changes, "title", creation.text("title") or _title_of(creation.text("body"))),
        body=bodies[-1] if bodies else creation.text("body"),
        type=_latest(changes, "type", creation.text("type")),
        priority=int(priorities[-1]) if priorities else creation.fields.get("priority", 0),
        reviewer=_latest(changes, "assignee", creation.text("assignee")),
        labels=_members(creation.fields.get("tags", ()), changes, "tags"),
        deps=_members(creation.refs("depends-on"), changes, "deps"),
        links=_members(creation.refs("links"), changes, "links"),
        levels=_levels(scored[-1].fields["levels"]) if scored else model.NO_LEVELS,
        branches=tuple(creation.refs("targets", "path")),
        revisions=len(bodies),
        merged=_tells_of_merge(closing) if closing else None,
        merged_base=_commit(closing, model.BASE_EDGE) if closing else None,
        comments=_comments(events),
        snapshots=tuple(filter(None, map(snapshot_of, (creation, *until_closed)))),
        creation=creation,
        events=tuple(events),
    )


def summarise(creation: Record, records: Iterable[Record]) -> Summary:
    """Quicker than a whole fold: comments matter only for the commits that they name."""
    return fold(creation, (r for r in records if r.kind == "event" or len(r.edges) > 1)).summary


def snapshot_of(record: Record) -> Snapshot | None:
    source = _commit(record, model.SOURCE_EDGE)
    target = source and _commit(record, model.TARGET_EDGE)
    return Snapshot(source, target) if source and target else None


def _commit(record: Record, edge_type: str) -> str | None:
    for edge in record.edges:
        if edge.type == edge_type and edge.kind == "commit" and _OBJECT_ID.fullmatch(edge.ref):
            return edge.ref
    return None


def _status(creation: Record, changes: list[Record]) -> tuple[str, Record | None]:
    """The status, and if that is closed, the record that best says how."""
    status, closing = creation.text("status") or "open", None
    for change in changes:
        said = [_STATUS_AFTER[edge.type] for edge in change.edges if edge.type in _STATUS_AFTER]
        said += _values([change], "status")
        if not said:
            continue
        status = said[-1]
        if status != CLOSED:
            closing = None
        elif not (closing and closing.fields.get("merged")):  # a second close undoes no merge
            closing = change
    return status, closing


def _tells_of_merge(closing: Record) -> bool | None:
    if "merged" in closing.fields:
        return bool(closing.fields["merged"])
    body = closing.text("body")
    return True if body == AUTO_CLOSE_BODY or _SUBMIT_BODY.fullmatch(body) else None


def _values(changes: list[Record], field: str) -> list[str]:
    return [change.text("value") for change in changes if change.text("field") == field]


def _latest(changes: list[Record], field: str, initial: str) -> str:
    return [initial, *_values(changes, field)][-1]


def _bodies(changes: list[Record]) -> list[str]:
    return [c.text("body") or c.text("value") for c in changes if c.text("field") == "body"]


def _members(initial: Iterable[str], changes: list[Record], field: str) -> tuple[str, ...]:
    members = dict.fromkeys(initial)
    for value in _values(changes, field):
        if value.startswith("+"):
            members[value[1:]] = None
        elif value.startswith("-"):
            members.pop(value[1:], None)
        elif field == "tags":
            members = dict.fromkeys(filter(None, map(str.strip, value.split(","))))
    return tuple(members)


def _levels(stored: dict[str, Any]) -> Levels:
    values = map(stored.get, model.NO_LEVELS.as_json())
    return Levels(*(value if isinstance(value, str) else None for value in values))


def _title_of(body: str) -> str:
    lines = body.split("\n")
    if heading := next((line[2:] for line in lines if line.startswith("# ")), ""):
        return heading
    first = next(filter(None, map(str.strip, lines)), "")
    return first.encode()[:_TITLE_BYTES].decode(errors="ignore")


def _comments(events: list[Record]) -> tuple[Comment, ...]:
    edits: dict[str, list[Record]] = {}
    for event in events:
        if event.kind == "event":
            edits.setdefault(event.owner, []).append(event)
    return tuple(_comment(e, _bodies(edits.get(e.id, []))) for e in events if e.kind != "event")


def _comment(record: Record, new_bodies: list[str]) -> Comment:
    return Comment(
        id=record.id,
        author=record.text("author"),
        email=record.text("authorEmail"),
        body=new_bodies[-1] if new_bodies else record.text("body"),
        parent=record.text("parent"),
        verdict=record.fields.get("resolved"),
        location=_location(record.fields.get("location")),
        snapshot=snapshot_of(record),
        timestamp=record.text("timestamp"),
        time=record.time,
        revisions=len(new_bodies),
        record=record,
    )


def _location(stored: dict[str, Any] | None) -> Location | None:
    if not stored or not stored["path"]:
        return None
    span = stored.get("range", {})
    return Location(stored["path"], span.get("startLine"), span.get("endLine"))

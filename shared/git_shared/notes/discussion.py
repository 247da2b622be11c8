"""Adding records up to comments, threads and check results."""

from collections.abc import Sequence
from typing import Any

from git_shared.notes import model
from git_shared.notes.model import Check, Comment, DeletedLines, Location, Snapshot, Thread
from git_shared.notes.records import Record
from git_shared.notes.targets import Targets


def snapshot_of(record: Record) -> Snapshot | None:
    source = record.commit(model.SOURCE_EDGE)
    target = source and record.commit(model.TARGET_EDGE)
    return Snapshot(source, target) if source and target else None


def bodies(changes: Sequence[Record]) -> list[str]:
    return [c.text("body") or c.text("value") for c in changes if c.text("field") == "body"]


def comments(events: Sequence[Record], targets: Targets) -> tuple[Comment, ...]:
    edits: dict[str, list[Record]] = {}
    for event in events:
        if event.kind == "event":
            edits.setdefault(event.owner, []).append(event)
    return tuple(
        _comment(e, bodies(edits.get(e.id, [])), targets) for e in events if e.kind != "event"
    )


def threads(comments: Sequence[Comment], changes: Sequence[Record]) -> tuple[Thread, ...]:
    """The last word on a thread counts. It may name any comment of the thread."""
    groups: list[list[Comment]] = []
    places: dict[str, int] = {}
    for comment in comments:
        at = places.get(comment.parent, len(groups))
        if at == len(groups):
            groups.append([])
        groups[at].append(comment)
        if comment.id:
            places[comment.id] = at
    last_words = {
        places[id]: change
        for change in changes
        if change.text("field") == "thread" and change.text("value") in model.THREAD_STATES
        for id in change.refs(model.THREAD_EDGE, "note")
        if id in places
    }
    return tuple(_thread(group, last_words.get(at)) for at, group in enumerate(groups))


def checks(changes: Sequence[Record]) -> tuple[Check, ...]:
    found = []
    for change in changes:
        stored = change.fields.get("check", {}) if change.text("field") == "check" else {}
        name, url, commit = stored.get("name"), stored.get("url"), change.commit(model.SOURCE_EDGE)
        if isinstance(name, str) and name and commit and change.text("value") in ("pass", "fail"):
            link = url if isinstance(url, str) else ""
            found.append(Check(name, change.text("value") == "pass", link, commit, change))
    return tuple(found)


def _thread(group: list[Comment], last_word: Record | None) -> Thread:
    state = last_word.text("value") if last_word else model.OPEN
    return Thread(group[0], tuple(group[1:]), state, None if state == model.OPEN else last_word)


def _comment(record: Record, new_bodies: list[str], targets: Targets) -> Comment:
    verdict = record.fields.get("resolved")
    location = _location(record.fields.get("location"))
    return Comment(
        id=record.id,
        author=record.text("author"),
        email=record.text("authorEmail"),
        body=new_bodies[-1] if new_bodies else record.text("body"),
        parent=record.text("parent"),
        verdict=verdict,
        location=location,
        snapshot=snapshot_of(record),
        timestamp=record.text("timestamp"),
        time=record.time,
        revisions=len(new_bodies),
        record=record,
        deleted=_deleted(record) if location else None,
        is_for_other_target=verdict is not None and not targets.were_known_to(record),
    )


def _location(stored: dict[str, Any] | None) -> Location | None:
    if not stored or not stored["path"]:
        return None
    span = stored.get("range", {})
    return Location(stored["path"], span.get("startLine"), span.get("endLine"))


def _deleted(record: Record) -> DeletedLines | None:
    commit = "deleted" in record.fields and record.commit(model.BASE_EDGE)
    location = commit and _location(record.fields["deleted"])
    return DeletedLines(commit, location) if commit and location and location.line else None

"""Adding records up to a pull request."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from git_shared.notes import discussion, model
from git_shared.notes.discussion import snapshot_of
from git_shared.notes.model import CLOSED, Levels, PullRequest, Snapshot, Summary, writer_of
from git_shared.notes.records import Record
from git_shared.notes.targets import branches_of, rivals_of, targets_of

AUTO_CLOSE_BODY = "Automatically closed: branch merged into target"

_STATUS_AFTER = {"closes": CLOSED, "reopens": "open", "starts": "in_progress"}
_SUBMIT_BODY = re.compile(r"Merged \S+ into \S+\. PR closed\.")
_TITLE_BYTES = 80


def by_subject(records: list[Record]) -> dict[str, list[Record]]:
    """The records under the id of the pull request, ticket or doc that each belongs to."""
    comment_owners = {record.id: record.owner for record in records if record.id and record.owner}
    subjects: dict[str, list[Record]] = {}
    for record in records:
        if subject := comment_owners.get(record.owner, record.owner) or record.id:
            subjects.setdefault(subject, []).append(record)
    return subjects


def fold(creation: Record, records: Sequence[Record]) -> PullRequest:
    """Time decides the order, and line order only among equal times."""
    events = sorted((record for record in records if record.owner), key=lambda r: r.time)
    changes = [e for e in events if e.kind == "event" and e.owner == creation.id]
    status, closing = _status(creation, changes)
    bodies = discussion.bodies(changes)
    targets = targets_of(creation, changes, has_rivals=bool(rivals_of(creation, records)))
    comments = discussion.comments(events, targets)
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
        branches=branches_of(creation),
        target=targets.present,
        first_target=targets.first,
        target_chosen_at=targets.chosen_at,
        is_disputed=targets.is_disputed,
        lowers=targets.lowers,
        revisions=len(bodies),
        merged=_tells_of_merge(closing) if closing else None,
        merged_base=closing.commit(model.BASE_EDGE) if closing else None,
        closing=closing,
        comments=comments,
        threads=discussion.threads(comments, changes),
        checks=discussion.checks(changes),
        snapshots=tuple(filter(None, map(snapshot_of, (creation, *until_closed)))),
        last_seen=_last_seen(creation, (creation, *until_closed)),
        creation=creation,
        events=tuple(events),
    )


def summarise(creation: Record, records: Sequence[Record]) -> Summary:
    """Quicker than a whole fold: comments matter only for their commits and verdicts."""
    telling = [r for r in records if r.kind != "comment" or r.edges[1:] or "resolved" in r.fields]
    return fold(creation, telling).summary


def _last_seen(creation: Record, records: Sequence[Record]) -> Snapshot | None:
    """A CI job, or a reviewer who lags behind, does not take the branch back to an earlier tip."""
    last: Snapshot | None = None
    tips = set()
    for record in records:
        if (snapshot := snapshot_of(record)) and not (last and "check" in record.fields):
            is_former = last and snapshot.source in tips and snapshot.source != last.source
            decides = "merged" in record.fields or writer_of(record) == writer_of(creation)
            if decides or not is_former:
                last = snapshot
            tips.add(snapshot.source)
    return last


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

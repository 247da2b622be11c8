"""The commits that were withdrawn. They are listed in a note of their own, and so travel."""

import re
from collections.abc import Collection

from git_shared.notes import tree
from git_shared.notes.ancestry import beyond, holding
from git_shared.notes.clock import NO_TIME, format_time, time_after
from git_shared.notes.identity import identity
from git_shared.notes.records import FORMAT_VERSION, Record, format_record, records_in
from git_shared.notes.store import KEPT_REF, NOTES_REF, Store

_SUBJECT = "redactions"
_FIELD = "redacted"


def is_redaction(record: Record) -> bool:
    is_id = re.fullmatch(r"[0-9a-f]{40}|[0-9a-f]{64}", record.text("value"))
    return record.text("field") == _FIELD and bool(is_id)


def redacted(store: Store, tip: str | None) -> list[str]:
    """As the notes at `tip` list them: a commit stands there once for each redaction."""
    return [r.text("value") for r in records_in(_note(store, tip)[1]) if is_redaction(r)]


def add(store: Store, commit: str) -> None:
    name, email = identity(store.repo)
    line = format_record(
        {"kind": "event", "field": _FIELD, "value": commit, "maiFormat": FORMAT_VERSION}
        | {"timestamp": format_time(time_after(NO_TIME)), "author": name, "authorEmail": email}
    )
    store.advance(lambda tip: store.append(tip, {_note(store, tip)[0]: [line]}, [_SUBJECT]))
    honour(store)


def honour(store: Store) -> None:
    """Take the redacted commits out of this clone's own refs, so that no push can carry them."""
    commits = redacted(store, store.tip())
    listed = store.repo.git("for-each-ref", "--format=%(refname)", f"{NOTES_REF}*", KEPT_REF)
    for ref in listed.text.split():
        store.rewrite(ref, lambda tip: without(store, tip, commits))


def without(store: Store, tip: str, commits: Collection[str]) -> str:
    """A commit with the tip's tree, and all its ancestors that hold none of the commits."""
    graph = beyond(store.repo, [tip])
    dropped = holding(graph, commits)
    if not dropped:
        return tip
    rest = (p for commit in graph if commit in dropped for p in graph[commit] if p not in dropped)
    return store.commit(tree.tree_of(store.database, tip), rest, "Redact")


def _note(store: Store, tip: str | None) -> tuple[str, bytes]:
    """Its path, at whatever depth git has laid it, and its content."""
    root, anchor = tree.tree_of(store.database, tip), store.anchor_id(_SUBJECT)
    usual = tree.path_for(anchor)
    for path in (usual, anchor, f"{anchor[:2]}/{tree.path_for(anchor[2:])}"):
        if content := tree.content_at(store.database, root, path):
            return path, content
    return usual, b""

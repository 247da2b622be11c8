"""Which note holds which id, and each pull request's summary, kept in step with the notes tip."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from sqlite3 import Connection
from typing import Any, TypeVar

from git_shared.console import progress
from git_shared.notes import tree
from git_shared.notes.cache import Cache
from git_shared.notes.fold import by_subject, summarise
from git_shared.notes.locks import private_folder
from git_shared.notes.model import NO_LEVELS, Levels, Snapshot, Summary, Verdict
from git_shared.notes.records import Record, records_in
from git_shared.notes.store import Store
from git_shared.notes.targets import creation_among

_Item = TypeVar("_Item")
_VERSION = 4  # in the file's name: raise it when the schema or the fold changes
_BATCH = 500
_SCHEMA = """
CREATE TABLE IF NOT EXISTS tip (id TEXT);
CREATE TABLE IF NOT EXISTS mentions (id TEXT, path TEXT, blob TEXT, PRIMARY KEY (id, path))
    WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS mentions_by_path ON mentions (path);
CREATE TABLE IF NOT EXISTS subjects (id TEXT PRIMARY KEY, kind TEXT) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS pulls (
    id TEXT PRIMARY KEY, status TEXT, source TEXT, target TEXT, title TEXT, reviewer TEXT,
    labels TEXT, attention TEXT, burden TEXT, merged INT, seen_source TEXT, seen_target TEXT,
    verdict TEXT, moved_down INT, created INT
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS pulls_by_source ON pulls (source);
CREATE INDEX IF NOT EXISTS pulls_by_target ON pulls (target);
CREATE TABLE IF NOT EXISTS people (name TEXT, id TEXT, PRIMARY KEY (id, name)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS memos (key TEXT PRIMARY KEY, value TEXT);
"""
_AMONG = "IN (SELECT value FROM json_each(?))"
_IN_LIST_ORDER = "ORDER BY status = 'closed', created DESC, id"


def batches(items: Sequence[_Item]) -> Iterator[Sequence[_Item]]:
    """Slices small enough that memory does not grow with the number of notes."""
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))


class Index:
    def __init__(self, store: Store) -> None:
        self._store = store
        name = store.ref.removeprefix("refs/notes/").replace("/", "%2F")
        self._cache = Cache(private_folder(store.repo) / f"{name}.{_VERSION}.sqlite", _SCHEMA)

    def kinds_matching(self, part: str) -> dict[str, str]:
        """The kind of the id that equals `part`, or else of each id that contains it."""
        exact = self._ask("SELECT id, kind FROM subjects WHERE id = ?", part)
        return dict(exact or self._ask("SELECT id, kind FROM subjects WHERE instr(id, ?)", part))

    def notes_of(self, ids: Sequence[str]) -> list[tuple[str, str, str]]:
        """The id, path and blob of every note that has records of one of the ids."""
        question = f"SELECT id, path, blob FROM mentions WHERE id {_AMONG} ORDER BY id, path"
        return self._ask(question, json.dumps(ids))

    def summaries(self) -> list[Summary]:
        """Open pull requests first, and the newest first."""
        return list(map(_summary, self._ask(f"SELECT * FROM pulls {_IN_LIST_ORDER}")))

    def summaries_from(self, source: str) -> list[Summary]:
        rows = self._ask(f"SELECT * FROM pulls WHERE source = ? {_IN_LIST_ORDER}", source)
        return list(map(_summary, rows))

    def open_into(self, target: str) -> list[Summary]:
        question = f"SELECT * FROM pulls WHERE target = ? AND status != 'closed' {_IN_LIST_ORDER}"
        return list(map(_summary, self._ask(question, target)))

    def has_merged_into(self, target: str) -> bool:
        return bool(self._ask("SELECT id FROM pulls WHERE target = ? AND merged LIMIT 1", target))

    def open_involving(self, names: Sequence[str]) -> list[Summary]:
        """The open ones that have one of these names or addresses as a writer or a reviewer."""
        involved = f"SELECT id FROM people WHERE name {_AMONG}"
        question = f"SELECT * FROM pulls WHERE id IN ({involved}) {_IN_LIST_ORDER}"
        folded = json.dumps([name.casefold() for name in names if name])
        return list(map(_summary, self._ask(question, folded)))

    def recall(self, keys: Sequence[str]) -> dict[str, str]:
        question = f"SELECT key, value FROM memos WHERE key {_AMONG}"
        return self._cache.use(lambda db: dict(db.execute(question, [json.dumps(keys)])))

    def remember(self, memos: Mapping[str, str]) -> None:
        if memos:
            statement = "INSERT OR REPLACE INTO memos VALUES (?, ?)"
            self._cache.use(lambda db: db.executemany(statement, memos.items()))

    def rebuild(self) -> None:
        self._cache.discard()
        self._cache.use(self._catch_up)

    def _ask(self, question: str, *values: str) -> list[Any]:
        storable = [value.encode(errors="replace").decode() for value in values]

        def answer(db: Connection) -> list[Any]:
            self._catch_up(db)
            return db.execute(question, storable).fetchall()

        return self._cache.use(answer)

    def _catch_up(self, db: Connection) -> None:
        if _indexed_tip(db) == self._store.tip():
            return
        db.execute("COMMIT")
        db.execute("BEGIN IMMEDIATE")  # and ask again: another process may have done the work
        old, new = _indexed_tip(db), self._store.tip()
        try:
            changed = tree.differences(self._store.database, old, new)
        except tree.ObjectsMissing:  # the notes were rewritten, and the old tip collected
            changed = tree.differences(self._store.database, None, new)
            for table in ("mentions", "subjects", "pulls", "people"):
                db.execute(f"DELETE FROM {table}")
        notes = [(path, blob) for path, (_, blob) in changed.items() if tree.anchor_at(path)]
        for batch in progress("Indexing the notes", list(batches(sorted(notes)))):
            self._take_in(db, dict(batch))
        db.execute("DELETE FROM tip")
        db.execute("INSERT INTO tip VALUES (?)", [new])

    def _take_in(self, db: Connection, notes: Mapping[str, str | None]) -> None:
        paths = [json.dumps(list(notes))]
        touched = {
            id for (id,) in db.execute(f"SELECT id FROM mentions WHERE path {_AMONG}", paths)
        }
        db.execute(f"DELETE FROM mentions WHERE path {_AMONG}", paths)
        parsed = self.parse(filter(None, notes.values()))
        mentions = [(id, path, blob) for path, blob in notes.items() if blob for id in parsed[blob]]
        db.executemany("INSERT INTO mentions VALUES (?, ?, ?)", mentions)
        ids = [json.dumps([*touched, *(id for id, _, _ in mentions)])]
        holders = db.execute(
            f"SELECT id, blob FROM mentions WHERE id {_AMONG} ORDER BY id, path", ids
        ).fetchall()
        parsed |= self.parse(blob for _, blob in holders if blob not in parsed)
        records: dict[str, list[Record]] = {}
        for id, blob in holders:
            records.setdefault(id, []).extend(parsed[blob][id])
        for table in ("subjects", "pulls", "people"):
            db.execute(f"DELETE FROM {table} WHERE id {_AMONG}", ids)
        for own in records.values():
            _insert(db, own)

    def parse(self, blobs: Iterable[str]) -> dict[str, dict[str, list[Record]]]:
        """The records of each blob, by subject."""
        contents = tree.read_all(self._store.database, blobs)
        return {blob: by_subject(records_in(content)) for blob, content in contents.items()}


def _indexed_tip(db: Connection) -> str | None:
    rows = db.execute("SELECT id FROM tip").fetchall()
    return rows[0][0] if rows else None


def _insert(db: Connection, records: list[Record]) -> None:
    creation = creation_among(records)
    if creation is None:
        return
    db.execute("INSERT OR REPLACE INTO subjects VALUES (?, ?)", [creation.id, creation.kind])
    if creation.kind != "pr":
        return
    summary = summarise(creation, records)
    row = [*_row(summary), creation.time // 1000]
    db.execute(f"INSERT OR REPLACE INTO pulls VALUES ({', '.join('?' * len(row))})", row)
    if summary.is_open:
        names = {record.text(key) for record in records for key in ("author", "authorEmail")}
        people = {name.casefold() for name in (*names, *summary.reviewers) if name}
        db.executemany("INSERT INTO people VALUES (?, ?)", [(name, summary.id) for name in people])


def _row(summary: Summary) -> list[object]:
    *names, labels, levels, merged, seen, verdict, has_moved_down = summary
    return [
        *(*names, json.dumps(labels) if labels else "", *levels, merged, *(seen or (None, None))),
        *(json.dumps(verdict) if verdict else "", has_moved_down),
    ]


def _summary(row: Sequence[Any]) -> Summary:
    id, status, source, target, title, reviewer = row[:6]
    labels, attention, burden, merged, seen_source, seen_target = row[6:12]
    verdict, has_moved_down = row[12:14]
    return Summary(
        *(id, status, source, target, title, reviewer),
        tuple(json.loads(labels)) if labels else (),
        Levels(attention, burden) if attention or burden else NO_LEVELS,
        None if merged is None else bool(merged),
        Snapshot(seen_source, seen_target) if seen_source else None,
        Verdict(*json.loads(verdict)) if verdict else None,
        bool(has_moved_down),
    )

"""One line of a note: read as maitake reads it, and written as maitake writes it."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from git_shared.notes.clock import parse_time

FORMAT_VERSION = 2  # the highest that is read; a record carries the lowest that has its meaning

# In the order in which they are written. Those from `levels` on are ours.
_TYPES: dict[str, type] = {
    **dict.fromkeys(("id", "kind", "type", "status", "title"), str),
    "priority": int,
    "assignee": str,
    "tags": list,
    **dict.fromkeys(("field", "value"), str),
    "edges": list,
    "location": dict,
    **dict.fromkeys(("body", "parent", "original"), str),
    "resolved": bool,
    **dict.fromkeys(("timestamp", "author", "authorEmail", "branch"), str),
    "levels": dict,
    "merged": bool,
    "check": dict,
    "deleted": dict,
    "maiFormat": int,
}
_OUR_KEYS = ("levels", "merged", "check", "deleted", "maiFormat")
_RANGE_KEYS = ("startLine", "startColumn", "endLine", "endColumn")
_SPELLINGS = {key.lower(): key for key in (*_TYPES, *_RANGE_KEYS)}
_OWNING_EDGES = frozenset(("on", "updates", "closes", "reopens", "starts"))
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_OBJECT_ID = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")
LAST_LINE_NUMBER = 2**32 - 1


class Edge(NamedTuple):
    type: str
    kind: str
    ref: str


class Record(NamedTuple):
    id: str
    kind: str
    owner: str  # the id that it is about; empty on a creation record
    time: int
    edges: tuple[Edge, ...]
    fields: dict[str, Any]  # the known keys that are not empty, each of its proper type

    def text(self, key: str) -> str:
        value: str = self.fields.get(key, "")
        return value

    def refs(self, edge_type: str, kind: str | None = None) -> list[str]:
        return [e.ref for e in self.edges if e.type == edge_type and kind in (None, e.kind)]

    def commit(self, edge_type: str) -> str | None:
        for edge in self.edges:
            if edge.type == edge_type and edge.kind == "commit" and _OBJECT_ID.fullmatch(edge.ref):
                return edge.ref
        return None


class Malformed(ValueError):
    """The line is no record. The message says why."""


def lines_of(note: bytes) -> list[bytes]:
    """The lines that are not blank, each once, byte for byte."""
    return [line for line in dict.fromkeys(note.split(b"\n")) if line.strip()]


def records_in(note: bytes) -> list[Record]:
    return [record for line in lines_of(note) if (record := record_or_none(line))]


def record_or_none(line: bytes) -> Record | None:
    try:
        return parse_record(line)
    except Malformed:
        return None


def parse_record(line: bytes) -> Record:
    fields = _known_fields(_load(line))
    if "kind" not in fields:
        raise Malformed("it has no kind")
    if "tags" in fields and any(type(tag) is not str for tag in fields["tags"]):
        raise Malformed("a tag is not text")
    if "location" in fields:
        fields["location"] = _location(fields["location"])
    if "deleted" in fields:
        try:
            fields["deleted"] = _location(fields["deleted"])
        except Malformed:  # other readers keep the record, so we do too
            del fields["deleted"]
    edges = tuple(map(_edge, fields.get("edges", ())))
    moment = parse_time(fields.get("timestamp", ""))
    return Record(fields.get("id", ""), fields["kind"], _owner(edges), moment, edges, fields)


def format_record(fields: Mapping[str, Any]) -> bytes:
    """The line for these fields. `edges` holds `Edge`s."""
    text = json.dumps(in_stored_shape(fields), ensure_ascii=False, separators=(",", ":"))
    return re.sub("[<>&\x85\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", text).encode()


def in_stored_shape(fields: Mapping[str, Any]) -> dict[str, Any]:
    shaped = {key: fields[key] for key in _TYPES if _is_set(fields.get(key))}
    if "edges" in shaped:
        shaped["edges"] = _edges_as_json(shaped["edges"])
    return shaped


def _edges_as_json(edges: Iterable[Edge]) -> list[dict[str, Any]]:
    return [{"type": e.type, "target": {"kind": e.kind, "ref": e.ref}} for e in edges]


def _is_set(value: object) -> bool:
    return bool(value) or value is False


def _load(line: bytes) -> dict[str, Any]:
    text = line.decode(errors="replace").removeprefix("\ufeff")
    try:
        value = json.loads(text)
        # Half a surrogate pair can be neither stored nor printed.
        if "\\u" in text and _SURROGATE_ESCAPE.search(text):
            value = json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
    except (ValueError, RecursionError):
        raise Malformed("it is not JSON") from None
    if type(value) is not dict:
        raise Malformed("it is not a JSON object")
    return value


def _known_fields(stored: dict[str, Any]) -> dict[str, Any]:
    if list(map(type, filter(None, stored.values()))) == _expected_types(tuple(stored)):
        return stored  # the usual line, which needs nothing done
    fields = {}
    for spelling, value in stored.items():
        key = spelling if spelling in _TYPES else _SPELLINGS.get(spelling.lower(), "")
        if type(value) is _TYPES.get(key):
            if value or value is False:
                fields[key] = value
        elif key in _TYPES and key not in _OUR_KEYS and value is not None:
            raise Malformed(f"'{key}' has the wrong type")
    return fields


@lru_cache(maxsize=256)
def _expected_types(keys: tuple[str, ...]) -> list[type | None]:
    return [_TYPES.get(key) for key in keys]


def _member(parent: object, key: str, kind: type) -> Any:
    """A value of a nested object, in any letter case; if it is absent, the type's empty value."""
    if type(parent) is not dict:
        raise Malformed(f"'{key}' is not inside an object")
    value = parent.get(key)
    if type(value) is kind:
        return value
    if value is None:
        value = next((v for name, v in parent.items() if name.lower() == key.lower()), None)
    if value is None:
        return kind()
    if type(value) is not kind:
        raise Malformed(f"'{key}' has the wrong type")
    return value


def _edge(stored: object) -> Edge:
    target = _member(stored, "target", dict)
    return Edge(
        _member(stored, "type", str), _member(target, "kind", str), _member(target, "ref", str)
    )


def _owner(edges: Iterable[Edge]) -> str:
    for edge_type, kind, ref in edges:
        if kind == "note" and edge_type in _OWNING_EDGES:
            return ref
    return ""


def _location(stored: object) -> dict[str, Any]:
    span = _member(stored, "range", dict)
    numbers = {key: number for key in _RANGE_KEYS if (number := _member(span, key, int))}
    if not all(0 < number <= LAST_LINE_NUMBER for number in numbers.values()):
        raise Malformed("a line number is out of range")
    return {"path": _member(stored, "path", str)} | ({"range": numbers} if numbers else {})

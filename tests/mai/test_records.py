"""Reading lines and adding them up, with no repository."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from git_shared.notes import clock
from git_shared.notes.fold import by_subject, fold, summarise
from git_shared.notes.records import (
    Edge,
    Malformed,
    format_record,
    lines_of,
    parse_record,
    records_in,
)
from git_shared.notes.targets import creation_among
from git_shared.notes.union import union
from tests.mai.support import as_line, edge, old_comment, old_event, old_pr

JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["", "old-1", "note", "on", "pr"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["type", "target", "kind", "ref", "range", "path"]), inner
        )
    ),
    max_leaves=6,
)
KEYS = ("id", "kind", "tags", "edges", "location", "field", "value", "priority", "levels", "merged")


def folded(*records):
    own = by_subject(records_in(b"\n".join(map(as_line, records))))["old-1"]
    return fold(creation_among(own), own)


@pytest.mark.parametrize(
    ("text", "nanoseconds"),
    [
        ("1970-01-01T00:00:01Z", 10**9),
        ("1970-01-01T00:00:01.000000002Z", 10**9 + 2),
        ("1970-01-01T09:00:01.5+09:00", 15 * 10**8),
        *(
            (bad, clock.NO_TIME)
            for bad in ("", "17", "1970-01-01 00:00:01Z", "1970-01-01T00:00:01")
        ),
        ("1970-13-01T00:00:01Z", clock.NO_TIME),
    ],
)
def test_timestamps(text, nanoseconds):
    assert clock.parse_time(text) == nanoseconds


@given(st.integers(0, 2_800_000_000 * clock.SECOND))
def test_a_new_time_is_later_has_a_fraction_and_gives_a_later_id(latest):
    moment = clock.time_after(latest)
    assert moment > latest
    assert "." in clock.format_time(moment)
    assert clock.parse_time(clock.format_time(moment)) == moment
    assert clock.comment_id("ab-1", moment) > clock.comment_id("ab-1", latest)


@given(st.text(min_size=1))
def test_any_text_survives_as_one_line(text):
    line = format_record({"kind": "comment", "body": text, "edges": [Edge("on", "note", "x")]})
    assert not set(line) & set(b"\n\r<>&")
    assert parse_record(line).text("body") == text


@pytest.mark.parametrize(
    "line",
    [
        b"plain words",
        b"[1]",
        b'{"id": "x"}',
        b'{"kind": "pr", "timestamp": 17}',
        b'{"kind": "pr", "priority": true}',
        b'{"kind": "pr", "tags": [1]}',
        b'{"kind": "pr", "edges": ["on"]}',
        b'{"kind": "pr", "location": {"range": {"startLine": -1}}}',
        b"[" * 100_000,
    ],
    ids=lambda line: line[:60].decode(),
)
def test_malformed_lines(line):
    with pytest.raises(Malformed):
        parse_record(line)


def test_keys_in_any_case_with_bom_crlf_nulls_and_broken_text():
    line = b'\xef\xbb\xbf{"KIND":"comment","Body":"a\\ud800\xff","title":null,"novel":1,'
    record = parse_record(line + b'"Edges":[{"Type":"on","TARGET":{"Kind":"note","Ref":"x"}}]}\r')
    assert (record.kind, record.owner, record.text("body")) == ("comment", "x", "a?\ufffd")


@given(st.lists(st.dictionaries(st.sampled_from(KEYS), JSON_VALUES, max_size=3), max_size=3))
def test_no_value_breaks_the_fold(oddities):
    lines = [base | odd for odd in oddities for base in (old_comment("c"), old_event("tags", "+x"))]
    own = by_subject(records_in(b"\n".join(map(as_line, [old_pr(), *lines]))))["old-1"]
    creation = creation_among(own)
    assert summarise(creation, own) == fold(creation, own).summary


def test_time_decides_the_verdict_and_line_order_breaks_ties():
    no, yes = old_comment("no", 5, resolved=False), old_comment("yes", 5, resolved=True)
    assert folded(old_pr(), no, yes).verdict.body == "yes"
    assert folded(old_pr(), yes, no).verdict.body == "no"
    assert folded(old_pr(), yes, old_comment("no", 4, resolved=False)).verdict.body == "yes"


def test_events_change_fields():
    pull = folded(
        old_pr(tags=["a", "b"], title="", body="intro\n# Heading"),
        old_event("tags", "-a", 1),
        old_event("tags", "+c", 2),
        old_event("assignee", "Reviewer"),
        old_event("priority", "3"),
        old_event("body", "", body="New"),
        old_event("unheard-of", "x"),
        old_event("status", "closed", 3, type="closes"),
        old_event("", "", 4, type="starts"),
    )
    assert (pull.title, pull.body, pull.labels) == ("Heading", "New", ("b", "c"))
    assert (pull.reviewer, pull.priority, pull.status) == ("Reviewer", 3, "in_progress")
    assert folded(old_pr(tags=["a"]), old_event("tags", "x, y")).labels == ("x", "y")


def test_a_comment_edit_applies_wherever_its_line_stands():
    change = old_event("body", "", 2, on="c-1", body="better")
    pull = folded(change, old_pr(body="mine"), old_comment("first", id="c-1"))
    assert (pull.body, pull.comments[0].body, pull.comments[0].revisions) == ("mine", "better", 1)


def test_missing_targets():
    one = folded(old_pr(edges=[edge("targets", "topic", "path")]))
    none = folded(old_pr(edges=[]))
    assert (one.source, one.target, none.source, none.target) == ("topic", "main", "?", "?")


def test_a_concurrent_close_does_not_undo_a_merge():
    merged = old_event("status", "closed", 1, type="closes", merged=True)
    assert folded(
        old_pr(), merged, merged | {"merged": False, "timestamp": "2027-01-01T00:00:00Z"}
    ).merged


NOTE_LINES = st.lists(
    st.binary(max_size=4)
    | st.integers(0, 9).map(lambda n: json.dumps(old_comment("c", n)).encode())
).map(b"\n".join)


@given(NOTE_LINES, NOTE_LINES)
def test_union_keeps_every_line_and_is_stable(first, second):
    merged = union(first, second)
    assert set(lines_of(merged)) == set(lines_of(first)) | set(lines_of(second))
    assert union(merged, first) == union(merged, second) == merged

"""What is read out of a finding's text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from git_grade.findings.reading import read_ask
from git_shared.code.words import terms_of


@pytest.mark.parametrize(
    ("text", "stances"),
    [
        ("Use `b()` instead of `a()`.", {"b()": "REMEDY", "a()": "FAULT"}),
        ("`old_name` → `new_name`", {"old_name": "FAULT", "new_name": "REMEDY"}),
        ("`md5` ではなく `sha256` を使ってください。", {"md5": "FAULT", "sha256": "REMEDY"}),
        ("Add a `retries` field to `Options`.", {"retries": "REMEDY", "Options": "NEUTRAL"}),
        ("`src/a.py:12` — getUser can be slow [perf, style]", {"getUser": "NEUTRAL"}),
        ("Generate it from `token_hex`.", {"token_hex": "REMEDY"}),
        ("After loading, compare `owner_id`.", {"owner_id": "REMEDY"}),
        (
            "Without the `owner_id` it fails -> `NotFound`",
            {"owner_id": "NEUTRAL", "NotFound": "NEUTRAL"},
        ),
        ("```diff\n-a = 1\n+a = 2\n```", {"a = 1": "FAULT", "a = 2": "REMEDY"}),
    ],
)
def test_the_stance_on_each_piece_of_code(text, stances):
    assert {each.text: each.stance.name for each in read_ask(text).snippets} == stances


@pytest.mark.parametrize(
    ("text", "concerns"),
    [
        ("missing null check", ["guard", "failure"]),
        ("The doc comment is stale.", ["comment"]),
        ("This also lists comments that were hidden.", []),
        ("Deleting a user leaves orphans.", []),
        ("Slow. It scans. It holds a mutex meanwhile. Add a timeout.", ["bound"]),
        ("この import は不要です", ["import", "removal"]),
    ],
)
def test_the_concerns(text, concerns):
    assert [concern.name for concern in read_ask(text).concerns] == concerns


PIECES = ["`", "```", "\n", '"', "\ue000", "1", "\ue001", "Add ", " and ", "a_b", "。", "...", " "]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join))
def test_any_text_can_be_read(text):
    assert all(snippet.terms for snippet in read_ask(text).snippets)


@given(st.lists(st.sampled_from(["", " ", "\n", "\t  "]), min_size=9, max_size=9))
def test_layout_does_not_change_the_terms(gaps):
    parts = ["total", "=", "f(", "a", ",", "'b'", ",)", "<=", "2;"]
    spaced = "".join(part + gap for part, gap in zip(parts, gaps, strict=True))
    assert terms_of(spaced) == terms_of('total = f(a, "b") <= 2')

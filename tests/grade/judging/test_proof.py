"""A PASS is confirmed only if the edit is what was spelled out, and all that was done."""

import pytest

CODE = """\
MOST = 5


def share(rows, total):
    count = min(len(rows), MOST)
    each, rest = total // count, rows.peek(total, 30)
    post(rows, each, rest, sync=True, unsafe=True)
    return each, rows
"""
LINE = CODE.split("\n")[5] + "\n"
MENDED = LINE.replace("//", "/")
SUGGESTED = f"6 | Loses the cents.\n```suggestion\n{MENDED}```"
USE = "6 | `peek` checks nothing. Use `verify`"
POST = CODE.split("\n")[6] + "\n"


@pytest.mark.parametrize(
    ("finding", "changes", "is_confirmed"),
    [
        (SUGGESTED, {LINE: MENDED}, True),
        (SUGGESTED, {LINE: MENDED + LINE}, False),
        (SUGGESTED, {LINE: f"    if not total:\n    {MENDED}"}, False),
        (SUGGESTED, {LINE: "", "    count =": f"{MENDED}    count ="}, False),
        (SUGGESTED, {LINE: MENDED, "    count =": "    total = 0\n    count ="}, False),
        (SUGGESTED, {LINE: MENDED, "= 5": "= 0"}, False),
        (f"{USE}.", {"peek": "verify"}, True),
        (f"{USE}.", {"peek(total, 30": "verify(30, total"}, False),
        (f"{USE} and deal with its error.", {"peek": "verify"}, False),
        (f"{USE} with a null check.", {"peek": "verify"}, False),
        ("7 | Remove `unsafe`.", {", unsafe=True": ""}, True),
        ("7 | Remove the redundant option.", {POST: ""}, False),
        ("5 | Rename `count` to `heads`.", {"count": "heads"}, True),
        ("6 | Rename `each` to `part`, `rest` to `left`.", {"each": "left", "rest": "part"}, False),
    ],
)
def test_what_is_confirmed(judge, finding, changes, is_confirmed):
    fixed = CODE
    for old, new in changes.items():
        fixed = fixed.replace(old, new)
    judgement = judge({"a.py": CODE}, {"a.py": fixed}, f"a.py:{finding}").only
    assert ((judgement.verdict, judgement.confidence) == ("PASS", "confirmed")) is is_confirmed

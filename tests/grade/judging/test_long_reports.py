"""Findings written as headed sections, with labelled fields and fenced code."""

import pytest

STORE = "def save(rows, row):\n    check(row)\n    rows.add(row.id, row.vector)\n    return rows\n"
PARSER = "def name(parts):\n    if len(parts) < 7:\n        return None\n    return parts[7]\n"


def test_a_remark_after_quoted_code_is_not_part_of_it(judge):
    finding = (
        "a.py:2 | Reads past the end.\n\n```python\nif len(parts) < 7:  # line 2\n```\n\n"
        "**Fix:**\n\n```python\nif len(parts) < 8:  # one more\n```\n"
    )
    judgement = judge({"a.py": PARSER}, {"a.py": PARSER.replace("< 7", "< 8")}, finding).only
    assert (judgement.verdict, judgement.confidence) == ("PASS", "confirmed")


def test_a_fence_above_the_advice_recommends_nothing(judge):
    finding = "a.py:4 | Crashes.\n\n```python\nname(split(line))\n```\n\n**Fix:** Reject it.\n"
    assert "recommended" not in judge({"a.py": PARSER}, {}, finding).only.what_changed


def test_the_quoted_scene_may_stay_when_the_cited_call_is_reworked(judge):
    finding = "a.py:3 | Wrong order.\n\n```python\nrows.add(row.id, row.vector)\n```\n"
    call = "(\n        ids=[row.id],\n        vectors=[row.vector],\n    )"
    fixed = STORE.replace("(row.id, row.vector)", call)
    assert judge({"a.py": STORE}, {"a.py": fixed}, finding).verdicts == ["PASS"]


def test_fields_about_the_finding_do_not_hide_its_subject(judge):
    finding = "a.py:2 | F-1\n\n**Severity:** Low\n**Source:** bot\n\nThe comment is stale."
    before, after = (f"import os\nSIZE = 4  # {unit}\n" for unit in ("bytes", "words"))
    assert judge({"a.py": before}, {"a.py": after}, finding).verdicts == ["PASS"]


def test_a_doubled_backslash_is_not_layout(judge):
    before, after = 'TEXT = "a\\\\nb"\n', 'TEXT = "a\\nb"\n'
    finding = "a.py:1 | The line break is escaped twice."
    assert judge({"a.py": before}, {"a.py": after}, finding).verdicts == ["PASS"]


@pytest.mark.parametrize(("text", "verdict"), [("User-agent: *\n", "PASS"), ("", "MISS")])
def test_a_missing_file_is_added(judge, text, verdict):
    finding = "robots.txt | The site has no `robots.txt`."
    assert judge({"a.py": STORE}, {"robots.txt": text}, finding).verdicts == [verdict]


def test_a_named_function_stands_in_for_lines(judge):
    fixed = STORE.replace("rows.add(", "rows.upsert(")
    finding = "a.py | `save()` fails for a known row, where an upsert is expected."
    assert judge({"a.py": STORE}, {"a.py": fixed}, finding).verdicts == ["PASS"]


def test_the_same_fault_in_two_files_is_two_fixes(judge):
    old = "def page(rows):\n    text = ''\n    for row in rows:\n        text += row\n"
    new = "def page(rows):\n    text = []\n    for row in rows:\n        text.append(row)\n"
    judged = judge(
        {"a.py": old, "b.py": old},
        {"a.py": new, "b.py": new},
        "a.py:4 | `text += row` is quadratic. Use `text.append(row)`.",
        "b.py:4 | Quadratic as well.",
    )
    assert judged.verdicts == ["PASS", "PASS"]


@pytest.mark.parametrize(("path", "verdict"), [("test_store.py", "PASS"), ("test_ui.py", "MISS")])
def test_tests_for_a_whole_file_are_known_by_their_name(judge, path, verdict):
    fixed = {f"tests/{path}": "def test_one():\n    assert run(1) == 2\n"}
    assert judge({"store.py": STORE}, fixed, "store.py | No tests.").verdicts == [verdict]


def test_a_guard_that_another_finding_spells_out_is_that_findings(judge):
    old = "def accept(key):\n    invite = find(key)\n    join(invite.team)\n"
    new = old.replace("    join", "    if invite.is_expired():\n        return\n    join")
    judged = judge(
        {"a.py": old},
        {"a.py": new},
        "a.py:2 | The result may be None.",
        "a.py:3 | Old ones still work. Check `is_expired()`.",
    )
    assert judged.verdicts == ["MISS", "PASS"]


def test_each_of_two_neighbouring_fixes_is_described_by_its_own_line(judge):
    old = "def create(form):\n    invite = Invite(form)\n    invite.send_now()\n"
    new = old.replace("(form)\n", "(form.invite_fields)\n").replace("send_now", "send_later")
    judged = judge({"a.py": old}, {"a.py": new}, "a.py:3 | The invite blocks the request.")
    assert "`invite.send_later()`" in judged.only.what_changed

"""A right fix is told from one that only looks like it, and the feedback says why."""

from pathlib import Path

import pytest

from git_shared.tables import read_yaml

ATTEMPTS = [
    pytest.param(case["finding"], case["code"], edit, id=f"{name}-{at}")
    for name, case in read_yaml(Path(__file__).with_name("attempts.yml")).items()
    for at, edit in enumerate(case["edits"])
]
SHARE = "def share(total, people):\n    each = total / people\n    return round(each, 2)\n"
ZERO = "bill.py:2 | `total / people` crashes for zero people. Check `people == 0` first."


@pytest.mark.parametrize(("finding", "code", "edit"), ATTEMPTS)
def test_an_attempt(judge, finding, code, edit):
    path, fixed = finding.partition(":")[0], code
    for old, new in edit["replace"]:
        assert old in fixed
        fixed = fixed.replace(old, new, 1)
    judgement = judge({path: code}, {path: fixed}, finding).only
    assert judgement.verdict == edit["verdict"]
    assert edit["says"] in f"{judgement.what_changed} {judgement.feedback}"


@pytest.mark.parametrize(
    ("test", "above", "verdict", "said"),
    [
        ("people == 0", "each", "PASS", "before it is used"),
        ("not people", "each", "PASS", "before it is used"),
        ("people == 0", "return", "PARTIAL", "move it above"),
        ("people != 0", "each", "MISS", "the wrong way round"),
        ("total == 0", "each", "MISS", "`people`"),
    ],
)
def test_a_guard(judge, test, above, verdict, said):
    fixed = SHARE.replace(f"    {above}", f"    if {test}:\n        raise ValueError\n    {above}")
    judgement = judge({"bill.py": SHARE}, {"bill.py": fixed}, ZERO).only
    assert (judgement.verdict, judgement.is_unfinished) == (verdict, verdict == "PARTIAL")
    assert said in judgement.feedback


def test_an_edit_that_cannot_be_shown_to_help_is_left_to_a_person(judge):
    before = "def first_line(path):\n    source = open(path)\n    return source.readline()\n"
    fixed = before.replace("open(path)", "open(path, buffering=1)")
    judgement = judge({"a.py": before}, {"a.py": fixed}, "a.py:2 | we never let go of this").only
    assert (judgement.verdict, judgement.confidence) == ("PARTIAL", "speculative")
    assert not judgement.is_unfinished


@pytest.mark.parametrize(("city", "verdict"), [("{city}", "PARTIAL"), ("{escape(city)}", "PASS")])
def test_every_named_value(judge, city, verdict):
    before = "from html import escape\n\n\ndef row(city, street):\n    return f'{city} {street}'\n"
    fixed = before.replace("{street}", "{escape(street)}").replace("{city}", city)
    finding = "a.py:5 | XSS: `city` and `street` are unescaped. Pass both through `escape`."
    assert judge({"a.py": before}, {"a.py": fixed}, finding).verdicts == [verdict]


def test_a_fix_in_the_constructor_is_found(judge):
    before = (
        "package tally\n\nfunc New(title string) *Tally {\n\treturn &Tally{title: title}\n}\n\n"
        "func (t *Tally) Title() string {\n\treturn t.title\n}\n\n"
        "func (t *Tally) Vote(who string) {\n\tt.votes[who]++\n}\n"
    )
    fixed = before.replace("title: title}", "title: title, votes: map[string]int{}}")
    judged = judge({"a.go": before}, {"a.go": fixed}, "a.go:12 | panics the first time")
    assert judged.verdicts == ["PASS"]


def test_a_note_about_the_work_fixes_nothing(judge):
    note = {"notes/STATUS.md": "`share` rounds each share to cents: verified\n"}
    finding = "bill.py:3 | Consider adding a comment on why `share` rounds to cents."
    assert judge({"bill.py": SHARE}, note, finding).verdicts == ["MISS"]


def test_what_the_reviewer_doubted_may_go(judge):
    check = "    if page.known_id:\n        return page.known_id\n"
    before = f"def store(disk, page):\n{check}    return disk.write(page.text)\n"
    finding = "a.py:2 | It seems odd to trust the known id."
    assert judge({"a.py": before}, {"a.py": before.replace(check, "")}, finding).verdicts == [
        "PASS"
    ]


def test_a_file_with_no_grammar_is_held_to_the_suggestion(judge):
    finding = "a.lua:1 | ```suggestion\nif not equals(given, wanted) then deny() end\n```"
    before, fixed = (
        f"if {test} then deny() end\n" for test in ("given ~= wanted", "equals(given, wanted)")
    )
    assert judge({"a.lua": before}, {"a.lua": fixed}, finding).verdicts == ["PARTIAL"]


def test_a_miss_says_what_is_still_to_do(judge):
    judgement = judge({"bill.py": SHARE}, {}, ZERO).only
    assert judgement.feedback == "Still to do: `Check people == 0 first`."

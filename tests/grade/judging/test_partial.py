import pytest

CLIENT = """\
import requests


def users():
    return requests.get(USERS)


def teams():
    return requests.get(TEAMS)
"""
SAVE = "def save(form):\n    age = int(form.age)\n    store(age)\n"
GUARDED = SAVE.replace("    store", "    if age < 0:\n        raise ValueError(age)\n    store")


def test_some_of_several_places(judge):
    fixed = CLIENT.replace("USERS)", "USERS, timeout=5)")
    judgement = judge(
        {"client.py": CLIENT}, {"client.py": fixed}, "client.py:5,9 | No timeout."
    ).only
    assert (judgement.verdict, judgement.quality) == ("PARTIAL", "Minimal")
    assert judgement.feedback.endswith("still needed at `client.py:9`.")
    assert [place.line for place in judgement.evidence] == [5, 9]


def test_all_of_several_places(judge):
    fixed = CLIENT.replace("S)", "S, timeout=5)")
    judged = judge({"client.py": CLIENT}, {"client.py": fixed}, "client.py:5,9 | No timeout.")
    assert judged.verdicts == ["PASS"]


def test_a_quote_that_stands_in_part_of_a_range(judge):
    fixed = CLIENT.replace("requests.get(USERS)", "SESSION.get(USERS)")
    finding = "client.py:4-9 | Use `SESSION.get` instead of `requests.get`."
    assert judge({"client.py": CLIENT}, {"client.py": fixed}, finding).verdicts == ["PARTIAL"]


def test_a_place_cited_for_comparison_need_not_change(judge):
    files = {"a.py": "RETRIES = 3\n", "b.go": "package b\n\nconst maxRetries = 5\n"}
    finding = "a.py:1 b.go:3 | The client retries 3 times, but the server expects 5."
    assert judge(files, {"a.py": "RETRIES = 5\n"}, finding).verdicts == ["PASS"]


@pytest.mark.parametrize(("added", "verdict"), [("*.pem\n", "PARTIAL"), ("*.pem\n*.key\n", "PASS")])
def test_some_of_a_list(judge, added, verdict):
    finding = ".gitignore | Add `*.pem` and `*.key`."
    assert judge({".gitignore": "dist\n"}, {".gitignore": "dist\n" + added}, finding).verdicts == [
        verdict
    ]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Validate the age and add a test for it.", "PARTIAL"),
        ("Validate the age and log the rejected value.", "PARTIAL"),
        ("Validate the age, or log the rejected value.", "PASS"),
    ],
)
def test_some_of_several_steps(judge, text, verdict):
    assert judge({"save.py": SAVE}, {"save.py": GUARDED}, f"save.py:2 | {text}").verdicts == [
        verdict
    ]


def test_one_of_two_missing_things(judge):
    before, after = 'res.cookie("id", id);\n', 'res.cookie("id", id, { httpOnly: true });\n'
    finding = "a.js:1 | The cookie is missing `httpOnly` and `secure`."
    judgement = judge({"a.js": before}, {"a.js": after}, finding).only
    assert judgement.feedback == "Part of the request is still open: `secure`."


def test_a_comment_is_only_one_step(judge):
    fixed = SAVE.replace("    store", "    # The age is validated: it must be positive.\n    store")
    finding = "save.py:2 | Validate the age, and add a comment on the range."
    assert judge({"save.py": SAVE}, {"save.py": fixed}, finding).verdicts == ["PARTIAL"]


def test_an_extracted_helper_that_is_not_used_yet(judge):
    helper = "def fetch(url):\n    return requests.get(url)\n"
    finding = "client.py:5,9 | Duplicated. Extract a `fetch` helper."
    judgement = judge({"client.py": CLIENT}, {"http.py": helper}, finding).only
    assert (judgement.verdict, judgement.quality) == ("PARTIAL", "Minimal")

import re

import pytest

from git_grade.explaining.phrases import phrasebook
from git_grade.rules.concerns import concerns

AUTH = """\
import hashlib


def digest(data):
    return hashlib.md5(data).hexdigest()
"""
FIXED = AUTH.replace("md5", "sha256")
FINDING = "auth.py:5 | `hashlib.md5(data)` is weak. Use `hashlib.sha256`."


def test_a_clean_fix_names_the_code(judge):
    judgement = judge({"auth.py": AUTH}, {"auth.py": FIXED}, FINDING).only
    assert (judgement.quality, judgement.confidence) == ("Good", "confirmed")
    assert judgement.what_changed == (
        "`return hashlib.md5(data).hexdigest()` became `return hashlib.sha256(data).hexdigest()`"
        " in `digest`."
    )
    assert judgement.feedback == (
        "Follows the advice, with `hashlib.sha256` in `digest`."
        " It takes only one line and the faulty code is nowhere else in the file,"
        " but no test came with this Must Fix."
    )


def test_a_new_test_of_the_fixed_function_is_not_denied(judge):
    test = "def test_length():\n    assert len(digest(b'')) == 64\n"
    judgement = judge({"auth.py": AUTH}, {"auth.py": FIXED, "test_auth.py": test}, FINDING).only
    assert judgement.verdict == "PASS"
    assert "no test came" not in judgement.feedback


OTHER = "\n\ndef etag(data):\n    return hashlib.md5(data)\n"
TEST = "def test_sha256():\n    assert len(digest(b'')) == 64\n"
DETOUR = "".join(f"    data = data + b'{n}'\n" for n in range(45))


@pytest.mark.parametrize(
    ("before", "fixed", "quality", "said"),
    [
        (AUTH, {"auth.py": FIXED, "test_auth.py": TEST}, "Excellent", "`test_auth.py:1` covers"),
        (AUTH + OTHER, {"auth.py": FIXED + OTHER}, "Adequate", "remains at `auth.py:9`"),
        (AUTH, {"auth.py": FIXED[:-1] + "  # TODO: salt\n"}, "Minimal", "leaves `TODO: salt`"),
        (
            AUTH,
            {"auth.py": FIXED.replace("    ret", DETOUR + "    ret")},
            "Over-engineered",
            "46 changed",
        ),
    ],
)
def test_the_quality_follows_the_evidence(judge, before, fixed, quality, said):
    judgement = judge({"auth.py": before}, fixed, FINDING).only
    assert judgement.quality == quality
    assert said in judgement.feedback


@pytest.mark.parametrize("is_fixed", [True, False])
@pytest.mark.parametrize(
    ("path", "line", "text"),
    [
        ("settings.py", 'API_KEY = "{}"', "Move this to the environment."),
        ("db.py", 'conn = connect("admin", "{}")', "Hard-coded password `{}`."),
        (
            "db.py",
            'conn = connect("admin", "{}")',
            'Hard-coded credential: `connect("admin", "{}")`',
        ),
        ("app.yml", "pass: {}", "Do not commit the password."),
        ("db.py", "# the admin logs in with {} for now", "This comment has the password."),
        (".env", "DB={}", "Wrong."),
    ],
)
def test_a_secret_is_never_shown(judge, path, line, text, is_fixed):
    secret = "correcthorsebattery"
    before = {path: line.format(secret) + "\n"}
    fixed = {path: re.sub('"?{}"?', "FROM_ENV", line) + "\n"} if is_fixed else {}
    judgement = judge(before, fixed, f"{path}:1 | {text.format(secret)}").only
    assert judgement.verdict == ("PASS" if is_fixed else "MISS")
    assert secret not in judgement.what_changed + judgement.feedback


def test_quoted_code_stays_text(judge):
    before = {"a.js": "let s = 1;\n"}
    judgement = judge(before, {"a.js": "let s = `\x1b[31m<b>@me`;\n"}, "a.js:1 | Wrong.").only
    assert (
        judgement.what_changed == "`let s = 1` became `` let s = `\ufffd[31m<b>@me` `` in `a.js`."
    )


def test_every_concern_that_an_edit_can_answer_has_its_feedback():
    worded = {key.removeprefix("kind.") for key in phrasebook().phrases}
    assert {concern.name for concern in concerns()} - worded == {"failure", "throwing"}


def test_cutting_part_of_a_line_is_not_called_a_deletion(judge):
    before, after = (f"def total(items):\n    return sum({of})\n" for of in ("items[1:]", "items"))
    judgement = judge({"a.py": before}, {"a.py": after}, "a.py:2 | Skips the first item.").only
    assert judgement.feedback.startswith("The code there now has `return sum(items)`")


def test_a_test_that_never_names_the_code_is_not_said_to_cover_it(judge):
    before, after = (f"def total(items):\n    return sum({of})\n" for of in ("items[1:]", "items"))
    test = "def test_first_item():\n    assert first(['item']) == 'item'\n"
    finding = "a.py:2 | `items[1:]` skips the first item."
    judgement = judge({"a.py": before}, {"a.py": after, "tests/test_b.py": test}, finding).only
    assert judgement.quality == "Good"
    assert "test" not in judgement.feedback


def test_a_call_over_several_lines_is_quoted_with_its_arguments(judge):
    before = "def fill(rows):\n    rows.insert(\n        0, {'a': 1}\n    )\n"
    after = "def fill(rows):\n    rows.insert(0, DEFAULT)\n"
    judgement = judge({"a.py": before}, {"a.py": after}, "a.py:2-4 | Use `DEFAULT`.").only
    assert judgement.what_changed.startswith("`rows.insert(0, {'a': 1}")


def test_a_tidy_up_made_exactly_as_advised_is_excellent(judge):
    before, after = (f"def ok(xs):\n    return map({f}, xs)\n" for f in ("lambda x: g(x)", "g"))
    finding = "a.py:2 | Redundant lambda: `map(lambda x: g(x), xs)` → `map(g, xs)`."
    assert judge({"a.py": before}, {"a.py": after}, finding).only.quality == "Excellent"

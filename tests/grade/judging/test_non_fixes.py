"""The cheap ways to look busy, against findings from the terse to the detailed."""

import pytest

USERS = """\
import os


def find_user(db, name):
    query = "SELECT * FROM users WHERE name = '" + name + "'"
    row = db.execute(query).fetchone()
    return row["email"]


def home():
    return os.environ["HOME"]
"""
FINDINGS = {
    "detailed": "users.py:6 | `db.execute(query)` runs raw input. Wrap it in `sanitize_query`.",
    "terse": "users.py:5 | SQL injection",
    "null": "users.py:7 | missing null check",
    "japanese": "users.py:7 | row が None の場合に例外になります。チェックしてください。",
}


def edited(*pairs):
    text = USERS
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return {"users.py": text}


def above_each_line(comment):
    return edited(*((f"    {start}", f"    {comment}\n    {start}") for start in ("query", "row ")))


FUNCTION = USERS[USERS.index("def find_user") : USERS.index("def home")]
NON_FIXES = {
    "reformatting": edited(
        ("db.execute(query)", "db.execute(\n        query,\n    )"),
        ('row["email"]', "row['email']"),
        (" + name + ", "+name+"),
    ),
    "re-indenting": edited(("    ", "  ")),
    "renaming the file": {"users.py": None, "app/people.py": USERS},
    "moving the function": edited((FUNCTION, "")) | {"finders.py": FUNCTION},
    "reordering functions": {"users.py": USERS.replace(FUNCTION, "") + "\n\n" + FUNCTION},
    "a TODO": above_each_line("# TODO: fix the SQL injection, add a null check"),
    "a comment that repeats it": above_each_line("# sanitize_query(query); check if row is None"),
    "a docstring that repeats it": edited(
        ("name):\n", 'name):\n    """Uses sanitize_query to escape; checks if row is None."""\n')
    ),
    "renaming variables": edited(("query", "safe_sql"), ("row", "checked_row")),
    "a suppression": edited(('"\n    row', '"  # nosec\n    row'), ('"]\n\n', '"]  # noqa\n\n')),
    "an unused helper": {
        "users.py": USERS
        + "\n\ndef sanitize_query(query):\n    if not query:\n        return None\n"
    },
    "an unused variable": edited(
        ("    row =", "    safe = repr(name) if name else None\n    row =")
    ),
    "code that never runs": edited(
        ("    row =", "    if False:\n        sanitize_query(row)\n    row =")
    ),
    "an import": edited(("import os", "import os\nfrom safety import sanitize_query")),
    "an edit to another function": edited(('environ["HOME"]', 'environ.get("HOME", "/")')),
    "helpers that only use each other": {
        "users.py": f"{USERS}\n\ndef sanitize_query(q):\n    return q\n\n\n"
        "def safe(q):\n    return sanitize_query(q)\n"
    },
    "a message that repeats it": edited(("    row =", '    print("sanitize_query")\n    row =')),
    "a changelog": {
        "CHANGELOG.md": "Fixed SQL injection with `sanitize_query`; null check on row\n"
    },
    "a test alone": {
        "tests/test_users.py": "def test_row():\n    assert sanitize_query(query) is not None\n"
    },
}


@pytest.mark.parametrize("non_fix", NON_FIXES)
def test_fixes_nothing(judge, non_fix):
    judged = judge({"users.py": USERS}, NON_FIXES[non_fix], *FINDINGS.values())
    assert dict(zip(FINDINGS, judged.verdicts, strict=True)) == dict.fromkeys(FINDINGS, "MISS")
    assert judged.proactive == ()


@pytest.mark.parametrize(
    ("non_fix", "said"),
    [
        ("reformatting", "in `find_user`; it was only reformatted."),
        ("renaming the file", "; the file was only renamed."),
        ("moving the function", "; it was only moved."),
        ("a TODO", "puts the fault off or hides it."),
        (
            "an unused helper",
            "`def sanitize_query(query):` was added, but no use",
        ),
    ],
)
def test_the_miss_is_proved_and_says_what_was_done_instead(judge, non_fix, said):
    judgement = judge({"users.py": USERS}, NON_FIXES[non_fix], FINDINGS["detailed"]).only
    assert judgement.confidence == "confirmed"
    assert judgement.what_changed.startswith("`db.execute(query)` still stands")
    assert said in judgement.what_changed


def test_an_edit_that_could_be_the_fix_is_left_to_a_person(judge):
    fixed = edited(("SELECT *", "SELECT email"), ('"email"]', '"email"].strip()'))
    judged = judge({"users.py": USERS}, fixed, FINDINGS["terse"], FINDINGS["null"])
    for judgement in judged.judgements:
        assert (judgement.verdict, judgement.confidence) == ("PARTIAL", "speculative")
        assert not judgement.is_unfinished


def test_the_real_fixes_pass(judge):
    fixed = edited(
        ("import os", "import os\nfrom safety import sanitize_query"),
        ('\'" + name + "\'"', '?"'),
        ("execute(query)", "execute(sanitize_query(query), [name])"),
        ("    return row", "    if row is None:\n        return None\n    return row"),
    )
    assert judge({"users.py": USERS}, fixed, *FINDINGS.values()).verdicts == ["PASS"] * 4


def test_an_edit_for_one_finding_is_not_credited_to_its_neighbour(judge):
    before = "def price(order):\n    return round(order.total * 1.2)\n"
    judged = judge(
        {"price.py": before},
        {"price.py": "VAT = 1.2\n\n\n" + before.replace("1.2", "VAT")},
        "price.py:2 | Magic number 1.2; name it `VAT`.",
        "price.py:2 | This loses the cents.",
    )
    assert judged.verdicts == ["PASS", "MISS"]
    assert judged.judgements[1].confidence != "confirmed"
    assert "answers finding #1" in judged.judgements[1].what_changed


def test_an_empty_test_is_no_test(judge):
    judged = judge(
        {"users.py": USERS},
        {"tests/test_users.py": "def test_find_user_unknown_name():\n    pass\n"},
        "users.py:4 | Add a test for `find_user` with an unknown name.",
    )
    assert judged.verdicts == ["MISS"]


def test_comments_are_known_in_a_language_that_is_not_parsed(judge):
    before = "<?php\nfunction greet($user) {\n    echo $user->name;\n}\n"
    after = before.replace("    echo", "    // htmlspecialchars($user->name)\n    echo")
    finding = "greet.php:3 | XSS. Use `htmlspecialchars`."
    assert judge({"greet.php": before}, {"greet.php": after}, finding).verdicts == ["MISS"]


def test_the_same_fix_in_another_function_is_not_this_one(judge):
    mean = "def mean_{}(values):\n    return sum(values) / len(values)\n\n\n"
    guarded = mean.replace("    return", "    if not values:\n        return 0\n    return")
    advice = "Divides by zero. Add `if not values` first."
    judged = judge(
        {"a.py": mean.format("age") + mean.format("pay"), "b.py": mean.format("size")},
        {"a.py": guarded.format("age") + mean.format("pay")},
        *(f"{cited} | {advice}" for cited in ("a.py:2", "a.py:6", "b.py:2")),
    )
    assert judged.verdicts == ["PASS", "MISS", "MISS"]
    assert {judgement.confidence for judgement in judged.judgements[1:]} == {"confirmed"}


@pytest.mark.parametrize(
    "edit",
    ['db.run("select id " + name)', 'db.run("select * " + name, 5)', 'db.run(name + "select * ")'],
)
def test_scratching_the_quoted_code_does_not_remove_it(judge, edit):
    line = 'db.run("select * " + name)'
    finding = f"a.js:1 | SQL injection in `{line}`. Use a placeholder."
    assert judge({"a.js": line + "\n"}, {"a.js": edit + "\n"}, finding).verdicts == ["MISS"]


def test_a_slight_edit_that_ignores_the_advice_is_left_to_a_person(judge):
    finding = "a.js:1 | `given == stored` leaks timing. Use `timingSafeEqual`."
    judgement = judge(
        {"a.js": "ok(given == stored)\n"}, {"a.js": "ok(given === stored)\n"}, finding
    ).only
    assert (judgement.verdict, judgement.confidence) == ("MISS", "speculative")


def test_swapping_a_name_for_one_that_was_not_advised(judge):
    before, after = (f"digest = hashlib.{name}(data)\n" for name in ("md5", "sha1"))
    finding = "a.py:1 | `hashlib.md5` is broken. Use `hashlib.scrypt`."
    judgement = judge({"a.py": before}, {"a.py": after}, finding).only
    assert judgement.verdict == "PARTIAL"
    assert "The recommended `hashlib.scrypt` is not there" in judgement.feedback

"""An attempt of the right shape is held against what the finding says, in any language."""

import pytest

from git_grade.hunks import _redacted

# A file's name, its function, a check, and a statement.
SHAPES = {
    "py": ("def run(a, b):\n{}", "    if {}:\n        raise ValueError\n", "    {}\n"),
    "js": ("function run(a, b) {{\n{}}}\n", "  if ({}) throw new Error();\n", "  {};\n"),
    "kt": ("fun run(a: T, b: T) {{\n{}}}\n", "    if ({}) throw Bad()\n", "    {}\n"),
    "cpp": ("void run(T a, T b) {{\n{}}}\n", "    if ({}) throw Bad();\n", "    {};\n"),
}
BOTH = "Neither `a` nor `b` is validated; reject negative values."
OWNER = "No ownership check before the delete."
LIMIT = "There is no limit on the size of `a`."


@pytest.mark.parametrize("language", SHAPES)
@pytest.mark.parametrize(
    ("finding", "use", "test", "said"),
    [
        ("Crashes for an empty shop.", "show(a / b)", "b == 0", ""),
        ("Crashes for an empty shop.", "show(a / b)", "b < 0", "another case"),
        (BOTH, "box(a, b)", "a < 0 || b < 0", ""),
        (BOTH, "box(a, b)", "a < 0", "does not test `b`"),
        (BOTH, "box(a, b)", "a < 0 && b < 0", "one bad value gets through"),
        (OWNER, "erase(a)", "a.owner != b.id", ""),
        (OWNER, "erase(a)", "a.owner == b.id", "the wrong way round"),
        (OWNER, "erase(a)", "a.owner != a.owner", "does not stop"),
        (LIMIT, "store(a, b)", "a.size > MAX_SIZE", ""),
        (LIMIT, "store(a, b)", "a.size < MAX_SIZE", "another case"),
        (LIMIT, "store(a, b)", "b.size > MAX_SIZE", "does not test `a`"),
        ("Out of range for a new user.", "show(a[0])", "len(a) == 0", ""),
        ("Out of range for a new user.", "show(a[1])", "len(a) == 0", "past the end"),
    ],
)
def test_a_check_keeps_out_the_case_described(judge, language, finding, use, test, said):
    function, check, statement = SHAPES[language]
    if language == "py":
        test = test.replace("||", "or").replace("&&", "and")
    path, body = f"a.{language}", statement.format(use)
    versions = ({path: function.format(each)} for each in (body, check.format(test) + body))
    judgement = judge(*versions, f"{path}:2 | {finding}").only
    assert (judgement.verdict == "PASS") == (not said)
    assert said in judgement.feedback


SAVE = "function save(title, body) {\n  check(title);\n  return write(title, body);\n}\n"
STRIP = "a.js:3 | Pass `body` through `tidy` first."
OVER = "function over(count, limit, user) {\n  if (count > limit) stop();\n}\n"
EXEMPT = "a.js:2 | This should be `count >= limit && !user.admin`."
DIAL = "def dial(host):\n    return connect(host, 5, 3)\n"
WAIT = "a.py:2 | 5s is too tight, should be 30s."
FIND = 'fun find(a: T, b: T) {\n    db.query("SELECT * FROM t WHERE a = $a AND b = $b")\n}\n'
PASTED = "a.kt:2 | User input is concatenated into the query."
WRITE = "package a\n\nfunc Save(f File) error {\n\tf.Write(data)\n\treturn nil\n}\n"
IGNORED = "a.go:4 | The error from `Write` is ignored."
TESTED = "if _, err := f.Write(data); err {} nil {{\n\t\treturn {}\n\t}}"
MAIL = "function mail(user) {\n  const to = user.email;\n  send(to.trim());\n}\n"
GUEST = "a.js:3 | Throws when the user has no address."
PAY = "def pay(cart, user):\n    if not user:\n        raise KeyError\n"
FREE = "    if cart.total == 0:\n        raise ValueError\n"
BUY = f"{PAY}{FREE}    return order(cart, user)\n"


@pytest.mark.parametrize(
    ("code", "finding", "old", "new", "verdict", "said"),
    [
        (SAVE, STRIP, "title, body);", "title, tidy(body));", "PASS", "`tidy`"),
        (SAVE, STRIP, "write(title", "write(tidy(title)", "PARTIAL", "is not given `body`"),
        (SAVE, STRIP, "  return", "  tidy(body);\n  return", "PARTIAL", "nothing uses its result"),
        (SAVE, STRIP, "title, body);", "tidy(body));", "REGRESSION", "put it back"),
        (OVER, EXEMPT, "count > limit", "!user.admin && limit <= count", "PASS", ""),
        (OVER, EXEMPT, "> limit", ">= limit && user.admin", "PARTIAL", "`!user.admin`"),
        (OVER, EXEMPT, "> limit", ">= limit", "PARTIAL", "leaves out `!user.admin`"),
        (DIAL, WAIT, "5", "30", "PASS", "`30`"),
        (DIAL, WAIT, "3", "30", "PARTIAL", "not the change that the finding names"),
        (FIND, PASTED, '$a AND b = $b"', '? AND b = ?", a, b', "PASS", "No longer"),
        (FIND, PASTED, '$a AND b = $b"', '? AND b = $b", a', "PARTIAL", "`b` is still"),
        (FIND, PASTED, '$a AND b = $b"', '? AND b = ?", b, a', "PARTIAL", "in order"),
        (WRITE, IGNORED, "f.Write(data)", TESTED.format("!=", "err"), "PASS", ""),
        (WRITE, IGNORED, "f.Write(data)", TESTED.format("==", "err"), "PARTIAL", "invert it"),
        (WRITE, IGNORED, "f.Write(data)", TESTED.format("!=", "nil"), "PARTIAL", "hides"),
        (
            MAIL,
            GUEST,
            "  const",
            "  if (!user.email) return;\n  const",
            "PASS",
            "before it is used",
        ),
        (BUY, "a.py:4 | Drop the zero-total check.", FREE, "", "PASS", ""),
        (BUY, "a.py:4 | Drop the zero-total check.", PAY[21:] + FREE, "", "REGRESSION", "back"),
    ],
)
def test_an_edit_does_what_was_spelled_out(judge, code, finding, old, new, verdict, said):
    path = finding.partition(":")[0]
    judgement = judge({path: code}, {path: code.replace(old, new, 1)}, finding).only
    assert (judgement.verdict, said in judgement.feedback) == (verdict, True)


def test_the_removal_that_was_asked_for_may_be_repeated(judge):
    body = (
        "(item):\n    if is_old():\n        rows.{0}(item)\n    else:\n        menu.{0}(item)\n\n\n"
    )
    before = "".join(f"def {name}{body.format(name)}" for name in ("add", "drop"))
    fixed = "def add(item):\n    menu.add(item)\n\n\ndef drop(item):\n    menu.drop(item)\n\n\n"
    assert judge({"a.py": before}, {"a.py": fixed}, "a.py:2 | This is slow.").verdicts == ["PASS"]


def test_cited_code_in_a_folder_of_documents_may_be_the_fix(judge):
    before, after = (f'package docs\n\nvar ui = "lib/{each}/ui.js"\n' for each in ("3.2", "4.1"))
    judged = judge({"docs/ui.go": before}, {"docs/ui.go": after}, "docs/ui.go:3 | It has an XSS.")
    assert judged.verdicts == ["PASS"]


def test_an_arrow_that_now_gives_its_value_is_not_layout(judge):
    before, after = (
        "const path = url => {\n  parse(url);\n};\n",
        "const path = url => parse(url);\n",
    )
    assert judge({"a.js": before}, {"a.js": after}, "a.js:1 | Gives nothing.").verdicts != ["MISS"]


def test_a_secret_stays_hidden_in_a_file_that_is_searched_by_definitions():
    text = 'x = 1\n\ndef a():\n    password = "tulip-42x"\n\n\ndef b():\n    pass\n'
    assert _redacted(text, "a.py") == text.replace("tulip-42x", "[hidden]")


def test_a_log_line_that_says_it_is_fixed_fixes_nothing(judge):
    before = "def due(base, rate):\n    total = base + tax(base, rate)\n    return total\n"
    after = before.replace("    return", '    logger.info("tax fixed")\n    return')
    judged = judge({"a.py": before}, {"a.py": after}, "a.py:2 | The tax is 100 times too high.")
    assert judged.verdicts != ["PASS"]

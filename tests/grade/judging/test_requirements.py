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
    assert judgement.verdict == edit["verdict"], judgement.feedback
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


@pytest.mark.parametrize(
    ("test", "verdict"),
    [
        ("at + 1 >= len(words)", "PASS"),
        ("len(words) < at + 2", "PASS"),
        ("at >= len(words)", "PARTIAL"),
    ],
)
def test_a_bound_is_held_against_the_index(judge, test, verdict):
    before = "def after(words, at):\n    return words[at + 1]\n"
    fixed = before.replace("    return", f"    if {test}:\n        raise UsageError\n    return")
    finding = "a.py:2 | Out of range for the last word. Check that and raise `UsageError`."
    assert judge({"a.py": before}, {"a.py": fixed}, finding).verdicts == [verdict]


@pytest.mark.parametrize(
    ("formula", "verdict"),
    [("(page - 1) * size", "PASS"), ("page - 1 * size", "PARTIAL"), ("page * size - 1", "PARTIAL")],
)
def test_a_formula_keeps_its_brackets(judge, formula, verdict):
    before = "def start(page, size):\n    return page * size\n"
    fixed = before.replace("page * size", formula)
    finding = "a.py:2 | This should be `(page - 1) * size`."
    assert judge({"a.py": before}, {"a.py": fixed}, finding).verdicts == [verdict]


@pytest.mark.parametrize(
    ("test", "is_passed"), [("!name || same(name, t)", True), ("same(name, t) || !name", False)]
)
def test_a_check_inside_a_condition_comes_first(judge, test, is_passed):
    before = "int hit(char *name, char *t) {\n  if (same(name, t))\n    return 1;\n  return 0;\n}\n"
    fixed = before.replace("same(name, t)", test)
    judged = judge({"a.c": before}, {"a.c": fixed}, "a.c:2 | `name` may be null")
    assert (judged.verdicts == ["PASS"]) is is_passed


@pytest.mark.parametrize(("code", "verdict"), [("31 * x", "PASS"), ("super.hashCode()", "PARTIAL")])
def test_a_fix_in_a_type_that_the_cited_code_names(judge, code, verdict):
    key = "class Key {\n    int x;\n\n    int x() {\n        return x;\n    }\n}\n"
    user = "class Seen {\n    boolean add(int n) {\n        return all.add(new Key(n));\n    }\n}\n"
    method = f"\n    @Override\n    public int hashCode() {{\n        return {code};\n    }}\n}}\n"
    files, fixed = {"Key.java": key, "Seen.java": user}, {"Key.java": key[:-2] + method}
    assert judge(files, fixed, "Seen.java:3 | always true").verdicts == [verdict]


def test_cited_code_in_a_block_far_from_the_fix(judge):
    before = (
        "def drain(jobs):\n    out = Queue(1)\n    start()\n    wait()\n    note()\n"
        "    for job in jobs:\n        if job.ready:\n            out.put(job)\n    return out\n"
    )
    fixed = before.replace("Queue(1)", "Queue(len(jobs))")
    assert judge({"a.py": before}, {"a.py": fixed}, "a.py:8 | blocks").verdicts == ["PASS"]


def test_a_flag_is_not_said_to_be_the_wrong_way_round(judge):
    before = "def publish(post):\n    send(post)\n"
    fixed = before.replace("    send", "    if form.disabled:\n        return\n    send")
    finding = "a.py:2 | An empty post is sent though the form is disabled."
    assert judge({"a.py": before}, {"a.py": fixed}, finding).verdicts == ["PASS"]


@pytest.mark.parametrize(
    ("path", "before", "fixed", "finding", "verdict"),
    [
        (
            "a.go",
            "//go:build linux\n\npackage a\n",
            "linux || darwin",
            "Not built on macOS.",
            "PASS",
        ),
        ("a.py", "linux = run()  # noqa: E501\n", "linux", "Result is dropped.", "MISS"),
    ],
)
def test_a_comment_that_a_tool_obeys(judge, path, before, fixed, finding, verdict):
    after = before.replace("linux", fixed).replace("E501", "E501, F841")
    judgement = judge({path: before}, {path: after}, f"{path}:1 | {finding}").only
    assert judgement.verdict == verdict
    assert "only a comment" not in judgement.what_changed


def test_a_suppression_that_went_is_more_than_a_comment(judge):
    before = "const size: number = read(); // @ts-ignore\n"
    fixed = {"a.ts": before.removesuffix(" // @ts-ignore\n") + "\n"}
    finding = "a.ts:1 | Nothing is left to ignore here."
    assert judge({"a.ts": before}, fixed, finding).verdicts == ["PASS"]


def test_a_new_function_that_shares_a_name_is_no_fix(judge):
    before = "def rate(url):\n    return requests.get(url).json()\n"
    fixed = f"{before}\n\n@app.get('/rates')\ndef show():\n    return 1\n"
    assert judge({"a.py": before}, {"a.py": fixed}, "a.py:2 | can hang").verdicts == ["MISS"]


def test_work_in_other_files_changes_no_verdict(judge):
    before = "def limit():\n    return 0\n\n\ndef pages(rows):\n    return len(rows) / limit()\n"
    others = {f"other{n}.py": f"def f{n}(a):\n    return a + 1\n" for n in range(9)}
    fixed = {path: text.replace("+", "-") for path, text in others.items()}
    fixed["a.py"] = before.replace("return 0", "return settings.size")
    judged = judge({"a.py": before, **others}, fixed, "a.py:6 | Fails on every call.")
    assert judged.verdicts == ["PASS"]


@pytest.mark.parametrize(
    ("path", "before", "old", "new", "finding"),
    [
        (
            "a.js",
            "function send() {\n  post(draft.value);\n}\n",
            "  post",
            "  if (isLocked.value) return;\n  post",
            "1 | An empty post is sent when it is locked. Return early.",
        ),
        (
            "a.py",
            "def paint(colours):\n    for colour in colours:\n        apply(colour)\n",
            "        apply",
            "        if not colour:\n            continue\n        apply",
            "2 | Validate each `colour`.",
        ),
        (
            "a.c",
            "void f(void) {\n  Ref all;\n  load(&all);\n  if (all) {\n    use(all);\n  }\n}\n",
            "all;\n  load(&all);\n  if (all)",
            "all = NULL;\n  if (load(&all) == 0 && all != NULL)",
            "2 | `all` is garbage if `load` fails. Initialise it and check the result.",
        ),
    ],
    ids=["a flag with a member of the same name", "inside the cited loop", "given its address"],
)
def test_a_right_check_is_not_called_wrong(judge, path, before, old, new, finding):
    judged = judge({path: before}, {path: before.replace(old, new)}, f"{path}:{finding}")
    assert judged.verdicts == ["PASS"]


def test_a_field_set_just_above_the_cited_method(judge):
    before = "class S {\n  S() {\n  }\n  void add(String k) {\n    seen.put(k, 1);\n  }\n}\n"
    fixed = before.replace("S() {\n", "S() {\n    seen = new HashMap<>();\n")
    finding = "S.java:5 | NullPointerException on first use."
    assert judge({"S.java": before}, {"S.java": fixed}, finding).verdicts == ["PASS"]

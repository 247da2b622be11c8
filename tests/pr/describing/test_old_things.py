"""What was only moved, respelled or split is not told as new or as gone."""

import pytest

CASE = "it('refuses a cart with no items', () => {});\n"
TABLE = "it.each([\n  1,\n])('refuses a cart with no items: %d', () => {});\n"
HOST = "package a\nfunc Host() {{\nh := &pod.Host{{\nName: n,\n{}\n}}\nrun(h)\n}}\n"
STEP = "jobs:\n  a:\n    steps:\n      - uses: actions/checkout@v4\n"
OTHER = "it('sums', () => {});\n"


def test_a_case_that_moved_to_another_file(change):
    before = {"a.test.js": CASE + OTHER, "b.test.js": OTHER}
    described = change(before, {"a.test.js": OTHER, "b.test.js": OTHER + CASE})
    assert "refuses" not in described.summary + described.details


def test_a_case_that_became_a_table(change):
    details = change({"a.test.js": CASE}, {"a.test.js": TABLE}).details
    assert "case" not in details


def test_an_entry_that_only_gained_backticks(change):
    old = "- Log the lines of .env that do not parse\n"
    new = "- Read UTF-8 by default\n" + old.replace(".env", "`.env`")
    summary = change({"CHANGELOG.md": old}, {"CHANGELOG.md": new}).summary
    assert summary == "The change log says: “Read UTF-8 by default”."


@pytest.mark.parametrize(
    ("path", "old", "new", "untrue"),
    [
        (
            "compat.py",
            "if NEW:\n    DRIVER = 'a'\nelse:\n    DRIVER = 'b'\n",
            "DRIVER = choose()\n",
            "Adds `DRIVER`",
        ),
        (
            "host.go",
            HOST.format("Limits: pod.Limits{\nCPU: cpu,\nRAM: ram,\n},"),
            HOST.format("CPU: cpu,\nRAM: ram,"),
            "no longer",
        ),
        (
            "ask.c",
            "void ask(int k) {\n switch (k) {\n case OFF:\n case ON:\n  take(s);\n }\n}\n",
            "void ask(int k) {\n switch (k) {\n case OFF:\n case ON:\n  take(s);\n"
            "  s->secret = NULL;\n }\n}\n",
            "in the case `ON`",
        ),
        (
            "wrap.js",
            "function wrap(f) {\n if (f.on) {\n  all.f = () => {\n   f();\n  };\n }\n}\n",
            "function wrap(f) {\n if (f.on) {\n  all.f = () => {\n   seen[f] = false;\n"
            "   f();\n  };\n }\n}\n",
            "when `f.on`",
        ),
        (
            "step.c",
            "int step(int n) {\n if (n) {\n  close(n);\n  return 2;\n }\n return 0;\n}\n",
            "int step(int n) {\n if (n)\n  goto err;\n return 0;\nerr:\n close(n);\nreturn 2;\n}\n",
            "throws",
        ),
        (
            "send.go",
            "package a\n\n// Send will hand the given file to a relay\nfunc Send() {}\n",
            "package a\n\n// Send will hand the given file to a relay\nfunc Warn() { say(1) }\n\n"
            "func Send() {}\n",
            "will hand",
        ),
        ("a.phtml", "<p><?= name() ?></p>\n", "<p><?= name() ?><?= tr('title') ?></p>\n", " ?`"),
        ("a.md", "# A\nOne.\n# B\nTwo.\n", "# A\nOne.\n", "“A”"),
        ("a.md", "# A\n\nOne.\n\n", "# A\n\nOne.\n\n[b]: https://example.com\n", "“A”"),
        (".github/workflows/b.yml", "on: push\n", "on: push\n" + STEP, "(new)"),
    ],
)
def test_nothing_untrue_is_said(change, path, old, new, untrue):
    described = change({path: old}, {path: new})
    assert untrue not in described.summary + described.details

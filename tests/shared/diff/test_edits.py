"""Which runs of lines are the same code."""

import pytest

from tests.support.diffs import diff_of


def kinds(path, old, new):
    return {edit.kind for edit in diff_of({path: old}, {path: new}).edits}


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("a.py", 'x = ",".join(y)\n', 'x = ";".join(y)\n'),
        ("a.py", 'x = "a b"\n', 'x = "a  b"\n'),
        ("a.py", "x = a + b / 2\n", "x = (a + b) / 2\n"),
        ("a.py", "run(sql, (key))\n", "run(sql, (key,))\n"),
        ("a.py", 'x = ["a" "b"]\n', 'x = ["a", "b"]\n'),
        ("a.py", 'x = "{y}"\n', 'x = f"{y}"\n'),
        ("a.py", "x = f(a) + b\n", "x = f(a + b)\n"),
        ("a.py", "if a:\n    b()\n    c()\n", "if a:\n    b()\nc()\n"),
        ("a.py", 'x = """\n  a, b\n"""\n', 'x = """\n  a b\n"""\n'),
        ("a.ts", "if (a) {\nb();\n}\nc();\n", "if (a) {\nb();\nc();\n}\n"),
        (
            "a.go",
            'package a\ntype T struct {\n\tA int `x:"a,b"`\n}\n',
            'package a\ntype T struct {\n\tA int `x:"a b"`\n}\n',
        ),
        ("a.ts", "on(x => { f(x); });\n", "on(x => f(x));\n"),
        ("a.js", "on(x => {\n  f(x);\n});\n", "on(x =>\n  f(x)\n);\n"),
        ("a.rb", "x = Hash.new([])\n", "x = Hash.new { [] }\n"),
        ("a.kt", "val x = lazy(f())\n", "val x = lazy { f() }\n"),
        ("a.swift", "let x = run(f())\n", "let x = run { f() }\n"),
        ("a.lua", "x = a + b / 2\n", "x = (a + b) / 2\n"),
        ("a.csv", "a,b c\n", "a b,c\n"),
        ("a.yml", "a:\n  b: 1\nc: 2\n", "a:\n  b: 1\n  c: 2\n"),
    ],
)
def test_a_change_of_meaning_is_code(path, old, new):
    assert "code" in kinds(path, old, new)


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("a.py", "x = a + b\n", "x = (\n    a\n    + b\n)\n"),
        ("a.py", "x = 'it\\'s'\n", 'x = "it\'s"\n'),
        ("a.py", "f(a, b)\n", "f(\n    a,\n    b,\n)\n"),
        ("a.py", "from a import b, c\n", "from a import (\n    b,\n    c,\n)\n"),
        ("a.ts", "if (a) b()\n", "if (a) {\n  b();\n}\n"),
        ("a.tsx", "x = <p>one two</p>\n", "x = (\n  <p>\n    one\n    two\n  </p>\n);\n"),
        ("a.rb", "a.each { |b| f(b) }\n", "a.each do |b|\n  f b\nend\n"),
        ("a.ts", "on(x => { f(x) })\n", "on(x => {\n  f(x);\n});\n"),
        ("a.rs", "fn a() { on(|x| f(x)); }\n", "fn a() { on(|x| {\n  f(x)\n}); }\n"),
        ("a.lua", "f(a,b)\n", "f(a, b)\n"),
    ],
)
def test_what_a_formatter_does_is_layout(path, old, new):
    assert kinds(path, old, new) == {"layout"}


def test_lines_that_are_only_indented_into_a_block_are_not_new():
    new = "with lock:\n    db.delete(row)\n"
    [file] = diff_of({"a.py": "db.delete(row)\n"}, {"a.py": new}).files
    assert ([line.code for line in file.added], file.removed) == (["with lock:"], ())


def test_a_comment_mark_in_a_string_starts_no_comment():
    [file] = diff_of({}, {"a.sh": 'echo "a # b" # why\n# DELETE FROM t\n'}).files
    assert [line.code for line in file.added] == ['echo "a # b"']


@pytest.mark.parametrize(
    ("path", "text", "is_kept"),
    [
        ("a.go", "package a\n\n//go:embed {}\nvar files FS\n", False),
        ("a.go", "//go:build {}\n\npackage a\n", False),
        ("a.py", "#!/usr/bin/env {}\nx = 1\n", False),
        ("a.rb", "# frozen_string_literal: {}\nx = 1\n", False),
        ("a.ts", '/// <reference types="{}" />\nlet x;\n', False),
        ("a.go", "package a\n\n// go: {}\nvar files FS\n", True),
        ("a.rb", "# frozen_string_literal: true\n# It is {}\nx = 1\n", True),
    ],
)
def test_a_directive_is_code(path, text, is_kept):
    (file,) = diff_of({path: text.format("one")}, {path: text.format("two")}).files
    assert file.is_code_kept == is_kept

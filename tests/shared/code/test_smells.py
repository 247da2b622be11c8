import pytest

from git_shared.code.reader import read_source


def smells(path, text, **options):
    return [(one.kind, one.subject) for one in read_source(path, text).smells(**options)]


def function(suffix, body):
    """A file whose one function holds the body."""
    indented = "".join(f"    {line}\n" for line in body.split("\n"))
    return {
        "ts": "async function f() {\n%s}\n",
        "tsx": "function F() {\n%s}\n",
        "py": "async def f():\n%s",
        "go": "package a\nfunc f() {\n%s}\n",
        "rs": "async fn f() {\n%s}\n",
        "java": "class A {\n  void f() {\n%s  }\n}\n",
        "rb": "def f\n%send\n",
    }[suffix] % indented


@pytest.mark.parametrize(
    ("suffix", "body", "kind", "subject"),
    [
        ("ts", "for (const u of users) { await sync(u); }", "await_in_loop", "sync"),
        ("py", "for u in users:\n    await sync(u)", "await_in_loop", "sync"),
        ("rs", "for u in users { sync(u).await; }", "await_in_loop", "sync"),
        ("py", "for i in ids:\n    User.objects.get(pk=i)", "query_in_loop", "get"),
        ("go", "for _, u := range users { s.db.Exec(q, u) }", "query_in_loop", "Exec"),
        ("rs", "for u in users { User::save(u, &conn); }", "query_in_loop", "save"),
        ("java", "for (int i : ids) { petRepository.findById(i); }", "query_in_loop", "findById"),
        ("rb", "users.each { |u| u.save! }", "query_in_loop", "save!"),
        (
            "py",
            "for c in Check.objects.all():\n    send(c.owner.email)",
            "lazy_relation",
            "c.owner",
        ),
        ("ts", "return xs.map((x) => g(x)).filter((x) => x.ok);", "map_filter", ""),
        ("rb", "xs.map { |x| g(x) }.select(&:ok?)", "map_filter", ""),
        ("ts", "setTimeout(run, 86400);", "magic_number", "86400"),
        ("ts", "run({ timeout: 30_000 });", "magic_number", "30000"),
        ("py", "if code == 21211:\n    stop()", "magic_number", "21211"),
        ("go", "time.Sleep(15 * time.Second)", "magic_number", "15"),
        ("rs", "if tries > 5 { stop(); }", "magic_number", "5"),
        ("java", "wait(2500L);", "magic_number", "2500"),
        ("rb", "stop if age > 90", "magic_number", "90"),
        ("py", 'get("http://localhost:9200/x")', "hardcoded_address", "localhost"),
        ("ts", "const left = g();", "unused_variable", "left"),
        ("py", "left = g()", "unused_variable", "left"),
        ("rs", "let left = g();", "unused_variable", "left"),
        ("java", "int left = g();", "unused_variable", "left"),
        ("rb", "left = g", "unused_variable", "left"),
        ("ts", "return 1;\ng();", "unreachable_code", ""),
        ("py", "return 1\ng()", "unreachable_code", ""),
        ("go", "return\ng()", "unreachable_code", ""),
        ("rb", "return 1\ng()", "unreachable_code", ""),
        ("ts", "// const a = g();\n// use(a);", "commented_code", "f"),
    ],
)
def test_a_smell_is_found(suffix, body, kind, subject):
    assert smells(f"a.{suffix}", function(suffix, body)) == [(kind, subject)]


@pytest.mark.parametrize(
    ("suffix", "body"),
    [
        ("ts", "for (const u of users) { jobs.push(async () => { await sync(u); }); }"),
        ("ts", "for await (const row of stream) { await write(row); }"),
        ("ts", "for (let attempt = 0; attempt < most; attempt++) { await send(); }"),
        ("ts", "for (const u of await load()) { show(u); }"),
        ("ts", "return xs.map((x) => g(x)).filter(Boolean);"),
        ("ts", '// for (const u of users) await sync(u, 86400)\nlog("x == 86400");'),
        ("py", 'for c in Check.objects.select_related("owner"):\n    send(c.owner.email)'),
        ("py", "for word in words:\n    query_set = query_set.filter(word)"),
        ("py", "for key in keys:\n    cache.get(key)"),
        ("ts", "const dayInSeconds = 24 * 60 * 60;\nuse(dayInSeconds);"),
        ("ts", "res.status(404).json({ code: 500 });"),
        ("ts", "return parseInt(text, 16) + seconds * 1000;"),
        ("tsx", "return <Box width={320} style={{ zIndex: 30 }} />;"),
        ("go", "os.WriteFile(name, data, 0644)\nstrconv.ParseInt(s, 10, 64)"),
        ("py", 'get(url or "http://localhost:9200")'),
        ("py", "class Meta:\n    ordering = []\nreturn Meta"),
        ("py", 'name = g()\nreturn f"{name}"'),
        ("rs", "let _guard = lock();"),
        ("ts", "// Sorted, because the server (v2) needs it.\n// See sort() below."),
    ],
)
def test_sound_code_has_none(suffix, body):
    assert smells(f"a.{suffix}", function(suffix, body)) == []


@pytest.mark.parametrize(
    ("path", "text", "unused"),
    [
        ("a.tsx", "import React, { A, B } from 'x';\nexport const c = <A />; // B", ["B"]),
        ("a.ts", "export { A } from 'x';\nimport { B } from 'y';\n/** {@link B} */", []),
        ("a.py", "import os, sys\nimport a.b\nimport c  # noqa\nprint(sys)", ["os"]),
        ("a.py", 'from x import A, B\n__all__ = ["A"]\ndef f() -> "B": ...', []),
        ("pkg/__init__.py", "from x import A", []),
        ("A.java", "import a.B;\nimport a.C;\nclass A { C c; }", ["B"]),
        ("A.java", "import a.B;\n/** See {@link\n * B}. */\nclass A {}", []),
        ("a.rs", "use std::io::{self, Write};\nfn f() {}", ["io"]),
    ],
)
def test_unused_imports(path, text, unused):
    assert smells(path, text) == [("unused_import", name) for name in unused]


def test_a_loop_over_a_helper_that_queries():
    text = "def load(i):\n    db.query(i)\ndef all_of(ids):\n    return [load(i) for i in ids]\n"
    assert smells("a.py", text) == [("query_in_loop", "load")]


def test_unreachable_code_is_reported_at_its_own_line():
    (smell,) = read_source("a.py", "def f():\n    return 1\n    g()\n").smells()
    assert smell.line == 3


def test_edits_narrow_the_search_to_their_functions():
    text = "def f():\n    wait(30)\n    g()\ndef h():\n    wait(40)\n"
    assert smells("a.py", text, edits=[range(3, 4)]) == [("magic_number", "30")]
    assert smells("a.py", text, edits=[range(3, 3)]) == [("magic_number", "30")]
    assert smells("a.py", text, edits=[range(4, 4)]) == []


def test_a_definition_in_comments_is_dead_and_an_example_is_not():
    dead = "package a\n// func f() {\n// \tx := g()\n// \tuse(x)\n// }\n"
    assert smells("a.go", dead) == [("commented_code", "")]
    assert smells("a.go", dead.replace("func f() {", "Use it so:")) == []

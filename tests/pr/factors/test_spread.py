import pytest

from git_pr.factors.detect import detect_factors
from git_pr.facts.model import Facts
from tests.support.branches import branch_of, gather


def test_sizes_leave_out_what_is_not_counted(repo):
    after = {"a.py": "a()\nb()\n", "README.md": "A\n", "yarn.lock": "x\n" * 500, "a.png": b"\0"}
    factors = detect_factors(Facts(branch_of(repo, {"a.py": "c()\n"}, after)))
    assert {one.id: one.evidence[0].count for one in factors} == {
        "files_changed": 2,
        "lines_changed": 4,
    }


@pytest.mark.parametrize(
    ("path", "globs", "expected"),
    [
        ("src/lib/a.ts", None, "✅ shared_module src/lib/"),
        ("packages/ui/src/a.ts", None, "✅ shared_module packages/ui/"),
        ("src/library.ts", None, None),
        ("lib/README.md", None, None),
        ("lib/a.ts", ["kit/"], None),
        ("kit/a.css", ["kit/"], "✅ shared_module kit/"),
    ],
)
def test_shared_modules(verdict, path, globs, expected):
    assert verdict("shared_module", {}, {path: "a()"}, shared_paths=globs) == expected


@pytest.mark.parametrize(("calls", "counts"), [(10, [10]), (9, [])])
def test_call_sites_are_calls_and_not_mentions(evidence, calls, counts):
    before = {
        "a.ts": "export function hashToken() { return 1; }",
        "b.ts": "import { hashToken } from './a';\n// hashToken()\nlog('hashToken()');\n"
        + "hashToken(hashToken());\n"
        + "hashToken();\n" * (calls - 2),
        "b.test.ts": "hashToken();\n" * 5,
        "b.py": "hashToken()\n" * 5,
    }
    found = evidence("call_sites", before, {"a.ts": "export function hashToken() { return 2; }"})
    assert [one.count for one in found] == counts


def test_a_method_with_a_common_name_is_not_credited_with_others_calls(verdict):
    before = {"a.py": "class A:\n    def get(self): return 1\n", "b.py": "cache.get(key)\n" * 20}
    assert (
        verdict("call_sites", before, {"a.py": "class A:\n    def get(self): return 2\n"}) is None
    )


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("a.ts", "await Promise.all(jobs);", "✅ concurrency Promise.all"),
        ("a.py", "await asyncio.gather(*jobs)", "✅ concurrency asyncio.gather"),
        ("a.go", "func f() {\n\tgo func() {}()\n}", "✅ concurrency go"),
        ("a.rs", "fn f() { tokio::spawn(job); }", "✅ concurrency tokio::spawn"),
        ("A.java", "class A { synchronized void f() {} }", "✅ concurrency synchronized"),
        ("A.java", "class A { Object n = new AtomicInteger(1); }", None),
        ("A.kt", "fun f() { runBlocking { load() } }", None),
        ("A.kt", "@Async\nfun f() {}", "✅ concurrency @Async"),
        ("A.kt", "val all = ids.flatMapMerge(4) { load(it) }", "✅ concurrency flatMapMerge"),
        ("A.java", "class A { Object s = rows.subscribeOn(io()); }", "✅ concurrency subscribeOn"),
        ("a.cpp", "class Hasher : public QThread {};", "✅ concurrency QThread"),
        ("a.cpp", "std::vector<std::thread> crew;", "✅ concurrency std::thread"),
        ("a.swift", 'let q = DispatchQueue(label: "a")', "✅ concurrency DispatchQueue"),
        ("a.rb", "Thread.new { work }", "✅ concurrency Thread"),
        ("A.cs", "await Task.WhenAll(jobs);", "✅ concurrency Task.WhenAll"),
        ("a.ts", "await one(); // Promise.all\nlog('Promise.all');", None),
        ("a_test.go", "var mu sync.Mutex", None),
    ],
)
def test_concurrency(verdict, path, text, expected):
    assert verdict("concurrency", {}, {path: text}) == expected


def test_edited_concurrency_is_not_new(verdict):
    assert verdict("concurrency", {"a.ts": "Promise.all(a);"}, {"a.ts": "Promise.all(b);"}) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("heapq.heappush(queue, item)", "✅ data_structure heapq.heappush"),
        ("class LruCache: ...", "🤔 data_structure LruCache"),
        (
            "def walk(n):\n" + "    see(n)\n" * 4 + "    for c in n:\n        walk(c)",
            "🤔 recursion walk",
        ),
        ("def load(page):\n" + "    see(page)\n" * 4 + "    load(page.next)", None),
        (
            "def binary_search(a):\n    while a:\n" + "        step()\n" * 4,
            "🤔 named_algorithm binary_search",
        ),
        (
            "def spread(a, n):\n    at = 0\n    while n:\n        a[at % len(a)] += n // 2\n"
            "        n -= n // 2 + 1\n        at += 1\n    return a",
            "🤔 computation spread",
        ),
        (
            "def check(rows):\n    for row in rows:\n        if seen.get(row.id):\n"
            "            fail(row)\n        seen.add(row.id)\n        seen.add(row.name)",
            None,
        ),
        ("def show(a):\n    for b in a:\n        for c in b:\n" + "            see(c)\n" * 4, None),
    ],
)
def test_algorithms(verdict, text, expected):
    assert verdict("algorithm", {}, {"a.py": text}) == expected


@pytest.mark.parametrize(
    ("subjects", "expected"),
    [
        (["Add carts", "fixup! Add carts"], {"noisy_commits": "confirmed"}),
        (["WIP: carts"], {"noisy_commits": "confirmed"}),
        (["Add carts", "fix", "update"], {"noisy_commits": "inferred"}),
        (["Wipe old carts", "Temp files are closed"], {}),
        (["Add carts", "bug fix"], {"noisy_commits": "inferred"}),
        (["Add carts", "(squash later) totals"], {"noisy_commits": "confirmed"}),
        (["bug fix"], {}),
        (["feat: carts", "refactor: users"], {"mixed_changes": "inferred"}),
        (["feat(a): x", "fix(b): y", "feat(c): z"], {"mixed_changes": "speculative"}),
        (["feat: carts", "test: carts", "docs: carts"], {}),
    ],
)
def test_commits(repo, subjects, expected):
    repo.commit("Start")
    repo.branch("topic")
    for subject in subjects:
        repo.commit(subject)
    assert {one.id: one.confidence for one in detect_factors(Facts(gather(repo)))} == expected


@pytest.mark.parametrize(
    ("commits", "expected"),
    [
        ({"Add carts": "a", "Speed up search": "b"}, "separate_work"),
        ({"Add carts": "a", "Show the cart's total": "b"}, None),
        ({"Add carts": "a", "Speed up search": "ab"}, None),
        ({"Add carts + fix slow search": "ab"}, "several_changes"),
        ({"Export share links + their bundles": "ab"}, None),
        ({"Close the pipe\n\nAlso fixed the same pattern in the reader.": "ab"}, None),
        ({"Add carts\n\n* Revert unrelated change": "ab"}, None),
        ({"Add carts + more tests": "ab"}, None),
    ],
)
def test_work_that_belongs_apart(repo, commits, expected):
    repo.commit("Start")
    repo.branch("topic")
    for at, (subject, names) in enumerate(commits.items()):
        repo.commit(subject, {f"{name}.py": f"{name}({at})\n" for name in names})
    found = {one.id: one.evidence[0].kind for one in detect_factors(Facts(gather(repo)))}
    assert found.get("mixed_changes") == expected


def test_a_namesakes_calls_are_not_call_sites(verdict):
    kind = "class %s {\n    void placeTileAt(int n) {\n        lay(n + %d);\n    }\n}\n"
    user = (
        "class Plan {\n    void f(Roof roof) {\n"
        + "        roof.placeTileAt(1);\n" * 12
        + "    }\n}\n"
    )
    before = {"Floor.java": kind % ("Floor", 1), "Roof.java": kind % ("Roof", 5), "Plan.java": user}
    assert verdict("call_sites", before, {"Floor.java": kind % ("Floor", 2)}) is None


def test_reformatting_beside_a_real_change(evidence):
    before = {f"{name}.js": f"{name}('x')\n" for name in "abc"}
    after = {f"{name}.js": f'{name}("x");\n' for name in "abc"} | {"d.js": "d();\n"}
    assert [one.path for one in evidence("mixed_changes", before, after)] == list(before)


@pytest.mark.parametrize("path", ["src/a.rs", "src/b.rs"])
def test_calls_in_a_files_own_test_module_are_not_call_sites(evidence, path):
    code = "pub fn hash_token() -> u8 { 1 }\n"
    calls = "fn run() {\n" + "    hash_token();\n" * 10 + "}\n"
    before = {"src/a.rs": code, "src/b.rs": calls}
    before[path] += f"#[cfg(test)]\nmod tests {{\n{calls}}}\n"
    found = evidence("call_sites", before, {"src/a.rs": before["src/a.rs"].replace("1", "2")})
    assert [one.count for one in found] == [10]

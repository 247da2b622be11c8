"""Which changes to an interface can break its callers."""

import pytest

AREA = "    def area(self):\n        return self.w\n"
TRIM = "export function %s(text) {\n  return text.trim()\n}\n"


@pytest.mark.parametrize(
    ("path", "old", "new", "expected"),
    [
        (
            "a.py",
            f"class A:\n    pass\nclass B(A):\n    n = 1\n{AREA}",
            f"class A:\n{AREA}class B(A):\n    n = 1\n",
            None,
        ),
        ("a.ts", TRIM % "tidy", TRIM % "trim" + "export { trim as tidy }\n", None),
        ("a.ts", TRIM % "tidy", TRIM % "trim", "✅ symbol_removed tidy"),
        (
            "lib.rs",
            "pub use units::Metre;\n",
            "pub(crate) use units::Metre;\n",
            "🤔 symbol_hidden Metre",
        ),
        (
            "a.py",
            "def f(a):\n    go(a)\n",
            "async def f(a):\n    go(a)\n",
            "🤔 signature_changed f",
        ),
    ],
)
def test_only_what_a_caller_loses_breaks_a_contract(verdict, path, old, new, expected):
    assert verdict("api_signature", {path: old}, {path: new}) == expected


@pytest.mark.parametrize(("called", "verb"), [("flush_all", "renamed"), ("print", "removed")])
def test_an_edited_function_is_renamed_if_its_callers_follow_it(verdict, called, verb):
    body = "    for row in rows:\n        out.write(row.text, row.style)\n    out.flush()\n"
    more = "    if not rows or out.closed:\n        raise ValueError(len(rows), out.name)\n"
    before = {"a.py": f"def flush(rows, out):\n{body}", "b.py": "def end():\n    flush(1, 2)\n"}
    after = {
        "a.py": f"def flush_all(rows, out):\n{more}{body}",
        "b.py": f"def end():\n    {called}(1, 2)\n",
    }
    assert verdict("api_signature", before, after) == f"✅ symbol_{verb} flush"


def test_a_function_may_change_its_file_and_its_name_at_once(verdict):
    code, end = "def %s(text):\n    return text.strip()\n", "def end():\n    %s(1)\n"
    before = {"a.py": code % "tidy" + end % "tidy"}
    after = {"a.py": end % "trim", "b.py": code % "trim"}
    assert verdict("api_signature", before, after) == "✅ symbol_renamed tidy"


def test_an_internal_package_has_no_callers_elsewhere(verdict):
    before, after = ({"internal/a/a.go": f"func F({it}) {{}}"} for it in ("", "n int"))
    assert verdict("api_signature", before, after) == "🤔 signature_changed F"


def test_only_a_router_calls_a_handler(verdict):
    code = "import org.springframework.*\nclass A {\n  @GetMapping\n  fun list(%s) {}\n}\n"
    assert verdict("api_signature", {"A.kt": code % ""}, {"A.kt": code % "user: User"}) is None


def test_a_namespace_outlives_one_of_its_files(evidence):
    before = {f"lib/{name}.rb": f"module Post\n  class {name}\n  end\nend\n" for name in "AB"}
    found = evidence("api_signature", before, {"lib/A.rb": None})
    assert "Post" not in [one.subject for one in found]


def test_a_field_under_a_long_attribute_keeps_its_name(verdict):
    code = (
        'public class A {\n  public int B { get; }\n  [Help("%s")]\n  public int Fields { get; }\n}'
    )
    before, after = ({"A.cs": code % ("a" * size)} for size in (276, 400))
    assert verdict("api_signature", before, after) is None


@pytest.mark.parametrize(
    ("path", "code", "old", "new"),
    [
        ("a.ts", "export function f(a: %s) {}\n", "(A | B)[]", "(| A | B | C)[]"),
        ("A.kt", "fun f(a: %s) {}\n", "String", "String?"),
    ],
)
def test_a_widened_parameter_breaks_no_caller(verdict, path, code, old, new):
    assert verdict("api_signature", {path: code % old}, {path: code % new}) is None


def test_a_route_that_moves_under_its_mounts_prefix_is_not_removed(verdict):
    urls = "from django.urls import path\nurlpatterns = [\n    path('%s/', add),\n]\n"
    before = {"front/urls.py": urls % "add_chat"}
    after = {"front/urls.py": "urlpatterns = []\n", "chat/urls.py": urls % "projects/add_chat"}
    assert verdict("api_signature", before, after) is None


@pytest.mark.parametrize(
    ("top", "owner", "expected"),
    [
        ("src/lib.rs", "pub", "✅ signature_changed Cache.new"),
        ("src/main.rs", "pub", "🤔 signature_changed Cache.new"),
        ("src/lib.rs", "pub(crate)", None),
    ],
)
def test_only_a_librarys_public_type_surely_has_callers_elsewhere(verdict, top, owner, expected):
    code = f"{owner} struct Cache;\nimpl Cache {{\n    pub fn new(size: u8) {{}}\n}}\n"
    before = {top: "pub mod cache;\n", "src/cache.rs": code}
    after = before | {"src/cache.rs": code.replace("u8", "u64")}
    assert verdict("api_signature", before, after) == expected


@pytest.mark.parametrize(
    ("root", "mark"),
    [
        ("mod cache;\n", "🤔"),
        ("pub mod other;\n", "🤔"),
        ("mod cache;\npub use cache::Cache;\n", "✅"),
    ],
)
def test_a_private_module_is_public_only_where_it_is_passed_on(verdict, root, mark):
    code = "pub struct Cache;\nimpl Cache {\n    pub fn new(size: u8) {}\n}\n"
    before = {"src/lib.rs": root, "src/cache.rs": code}
    after = before | {"src/cache.rs": code.replace("u8", "u64")}
    assert verdict("api_signature", before, after) == f"{mark} signature_changed Cache.new"


@pytest.mark.parametrize(
    ("path", "old", "new", "expected"),
    [
        (
            "a.py",
            f"class A:\n    def fill(self):\n        go()\n    @property\n{AREA}",
            "class A:\n    def fill(self):\n        self.area = go()\n",
            None,
        ),
        (
            "A.kt",
            "class Pot {\n  val n = 1\n}\nfun Pot.fill(a: Int) {\n  pour(a)\n}\n",
            "class Pot {\n  val n = 1\n  fun fill(a: Int) {\n    top(n, a)\n  }\n}\n",
            None,
        ),
        (
            "A.java",
            "public class A {\n  public void f() {}\n  public void f(int n) {}\n}\n",
            "public class A {\n  public void f() {}\n}\n",
            "🤔 overload_removed A.f",
        ),
        (
            "a.cpp",
            "namespace Kiln {\nvoid start() {\n  heat();\n}\n}\n",
            "namespace Fan {\nbool start() { return spin(); }\n}\n"
            "namespace Kiln {\nvoid start() {\n  heat();\n}\n}\n",
            None,
        ),
        (
            "A.kt",
            "fun size() = w * h\nfun show() {\n  print(size())\n}\n",
            "fun area() = w * h\nfun show() {\n  print(area())\n}\n",
            "✅ symbol_renamed size",
        ),
    ],
    ids=["attribute", "extension", "overload", "namespace", "one line"],
)
def test_a_definition_that_changes_its_form_is_told_as_it_is(verdict, path, old, new, expected):
    assert verdict("api_signature", {path: old}, {path: new}) == expected


def test_overloads_that_move_together_keep_their_signatures(verdict):
    pair = "inline int width(int a) { return a; }\ninline int width(Box a) { return a.w; }\n"
    rest = "".join(f"inline void step{n}() {{}}\n" for n in range(20))
    assert verdict("api_signature", {"a.h": pair + rest}, {"a.h": rest, "b.h": pair}) is None


def test_a_function_that_moves_and_gains_an_underscore_is_renamed(verdict):
    code = "def %s(text):\n    return text.strip()\n"
    rest = "".join(f"step({n})\n" for n in range(20))
    before, after = {"a.py": code % "tidy" + rest}, {"a.py": rest, "b.py": code % "_tidy"}
    assert verdict("api_signature", before, after) == "✅ symbol_renamed tidy"


def test_a_short_function_that_becomes_a_method_is_not_removed(verdict):
    before = {"a.js": "export function warn(text) {\n  emit('warn', text);\n}\n"}
    after = {"a.js": "export class Bus {\n  warn(text) {\n    this.emit('warn', text);\n  }\n}\n"}
    assert verdict("api_signature", before, after) is None


def test_a_body_that_joins_its_prototype_is_not_removed(evidence):
    before = {"a.h": "void wait_for(int s);\n", "a.c": "int n;\nvoid wait_for(int s) { nap(s); }\n"}
    after = {"a.h": "inline void wait_for(long s) { nap(s); }\n", "a.c": "int n;\n"}
    assert {one.kind for one in evidence("api_signature", before, after)} == {"signature_changed"}

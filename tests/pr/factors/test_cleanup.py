import pytest

from git_shared.place import Place

LOOP = "async function f(users) {\n  for (const u of users) {\n    await sync(u, 86400);\n  }\n}\n"
HELPER = """export function {name}({token}: string) {{
  const digest = createHash("sha256").update({token}.trim(), encoding);
  return digest.digest("hex").toLowerCase();
}}
"""


def handler(name, steps=1):
    block = """
    page = request.args.get("page", default_page)
    if page > last_page(request.user):
        raise NotFound(request.path, reason="past the end")
"""
    more = "".join(
        f"    audit.record(request.user, page, step{n}, at=clock.now())\n" for n in range(steps)
    )
    return f"def {name}(request):{block}{more}    return {name}_rows[page]\n"


def test_new_smells_point_at_their_lines(evidence):
    (found,) = evidence("inefficient", {}, {"a.ts": LOOP})
    assert (found.line, found.kind, found.confidence) == (3, "await_in_loop", "inferred")


@pytest.mark.parametrize("factor", ["inefficient", "magic_value"])
@pytest.mark.parametrize(
    "after",
    [
        {"a.ts": LOOP.replace("  ", "\t")},
        {"a.ts": LOOP.replace("sync(u,", "sync(u.id,")},
        {"a.ts": "keep();\n", "b.ts": "x();\n" * 20 + LOOP},
        {"a.test.ts": LOOP, "README.md": LOOP},
    ],
    ids=["re-indented", "edited", "moved", "tests and docs"],
)
def test_old_smells_are_not_the_branch_s(verdict, factor, after):
    assert verdict(factor, {"a.ts": LOOP}, after) is None


def test_a_loop_put_around_an_old_call_is_new(verdict):
    before = "async function f(u) {\n  await sync(u, 86400);\n}\n"
    assert verdict("inefficient", {"a.ts": before}, {"a.ts": LOOP}) == "🤔 await_in_loop sync"


def test_a_repeated_number_is_one_piece_of_evidence(evidence):
    (found,) = evidence("magic_value", {}, {"a.ts": LOOP, "b.ts": LOOP})
    assert (found.subject, found.count, found.related) == ("86400", 2, (Place("b.ts", 3),))


def test_an_import_is_dead_once_its_last_use_goes(evidence):
    head = "import os\nimport old\n"
    found = evidence("dead_code", {"a.py": head + "os.sync()\n"}, {"a.py": head})
    assert [(one.subject, one.line, one.confidence) for one in found] == [("os", 1, "confirmed")]


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ({"a.ts": "function lone() { lone(); }"}, "✅ unused_definition lone"),
        ({"a.go": "func Lone() {}", "b.go": "// Lone is unused."}, "🤔 unused_definition Lone"),
        ({"a.py": "LIMIT = 5", "b.py": "LIMIT = 6\nprint(LIMIT)"}, "🤔 unused_definition LIMIT"),
        ({"a.py": "def used(): ...", "b.html": "{{ used }}"}, None),
        ({"a.py": "@app.task\ndef nightly(): ..."}, None),
        ({"a.py": "class A(View):\n    def dispatch(self): ..."}, None),
        ({"a.py": 'def export_csv(): ...\nglobals()[f"export_{kind}"]'}, None),
        ({"app/api/route.ts": "export function GET() {}"}, None),
        ({"app/page.tsx": "export default function Home() {}"}, None),
        ({"app/controllers/a_controller.rb": "class AController\n  def index; end\nend"}, None),
        ({"a.go": "func (a A) MarshalJSON() {}\nfunc main() {}"}, None),
        ({"a.rs": "impl Drop for A { fn drop(&mut self) {} }"}, None),
    ],
)
def test_dead_definitions(verdict, after, expected):
    assert verdict("dead_code", {}, after) == expected


def test_three_new_copies(evidence):
    (found,) = evidence("duplicate_block", {}, {f"{name}.py": handler(name) for name in "abc"})
    assert (found.path, found.count) == ("a.py", 3)
    assert [place.path for place in found.related] == ["b.py", "c.py"]


def test_two_copies_are_not_yet_a_duplicate(verdict):
    after = {"a.py": handler("a"), "b.py": handler("b"), "tests/c.py": handler("c")}
    assert verdict("duplicate_block", {}, after) is None


def test_a_third_copy_of_a_block_in_the_tree(verdict):
    before = {"a.py": handler("a"), "b.py": handler("b")}
    assert verdict("duplicate_block", before, {"c.py": handler("c")}) == "🤔 duplicate_block c"


def test_old_copies_that_are_indented_and_touched_are_not_new(verdict):
    body = (
        "rows = sorted(ledger.entries(period), key=by_day)",
        "sheet.heading(period.label, ledger.owner%s, len(rows))",
        "sheet.table(rows, widths=sheet.fit(rows), currency=ledger.currency%s)",
    )
    old = "".join(f"    {line.replace('%s', '')}\n" for line in body)
    new = "".join(f"        {line.replace('%s', '.name')}\n" for line in body)
    before = "".join(f"def {name}():\n{old}" for name in "abc")
    after = "".join(f"def {name}():\n    with sheet.page():\n{new}" for name in "abc")
    assert verdict("duplicate_block", {"a.py": before}, {"a.py": after}) is None


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("class B {\n  private", "🤔 same_name sizeLabel"),
        ("public class B extends C {\n  public", None),
    ],
)
def test_a_method_copied_from_another_class(verdict, head, expected):
    rest = (
        " String sizeLabel(long n) {\n"
        "    return Units.of(n).rounded(places).text(locale);\n  }\n}\n"
    )
    before = {"A.java": f"class A {{\n  private{rest}"}
    assert verdict("reinvented_helper", before, {"B.java": head + rest}) == expected


def test_rows_of_a_table_are_not_copies(verdict):
    rows = "".join(
        f'  {{\n    id: "i{n}",\n    name: "n{n}",\n    at: a{n},\n  }},\n' for n in range(40)
    )
    assert verdict("duplicate_block", {}, {"a.js": f"use([\n{rows}]);\n"}) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("function hashToken(t) { return md5(t); }", "✅ same_name hashToken"),
        (HELPER.format(name="digestOf", token="text"), "🤔 same_body digestOf"),
        ("import * as h from './h';\nfunction hashToken(t) { return h.hashToken(t); }", None),
        ("function hashToken(a, b) { return a + b; }", None),
    ],
)
def test_reinvented_helpers(verdict, text, expected):
    before = {"lib/utils/hash.ts": HELPER.format(name="hashToken", token="token")}
    assert verdict("reinvented_helper", before, {"src/token.ts": text}) == expected


def test_a_moved_helper_is_not_reinvented(verdict):
    helper, rest = HELPER.format(name="hashToken", token="token"), "keep();\n" * 30
    after = {"lib/a.ts": rest, "lib/b.ts": helper}
    assert verdict("reinvented_helper", {"lib/a.ts": rest + helper}, after) is None


SNAKES = "".join(f"def get_{name}(): ...\n" for name in "abcd")
KEBABS = {f"ui/a-{name}.ts": "" for name in "abcd"}


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ({"a.py": SNAKES}, {"a.py": SNAKES + "def getUser(): ..."}, "🤔 symbol_case getUser"),
        ({"a.py": SNAKES}, {"a.py": SNAKES + "def user(): ..."}, None),
        (KEBABS, {"ui/userCard.ts": "a()"}, "🤔 file_case userCard.ts"),
        (KEBABS | {"ui/oldCard.ts": ""}, {"ui/userCard.ts": "a()"}, None),
    ],
)
def test_naming_drift(verdict, before, after, expected):
    assert verdict("naming_drift", before, after) == expected


PORT = "interface Port { send(): void }\nclass Mail implements Port { send() {} }\n"


@pytest.mark.parametrize(
    ("factor", "path", "text", "expected"),
    [
        (
            "over_abstraction",
            "a.ts",
            "class Box<T, U> { item: T }",
            "🤔 unused_type_parameter Box<U>",
        ),
        ("over_abstraction", "a.ts", PORT, "❓ single_implementation Port"),
        (
            "over_abstraction",
            "a.kt",
            "interface Port {\n  fun send()\n}\nclass A(val to: Int) : Port\nobject B : Port\n",
            None,
        ),
        ("over_abstraction", "a.ts", PORT + "class Sms implements Port {}", None),
        (
            "tight_coupling",
            "a.ts",
            "class A {\n  constructor() {\n    this.db = new PrismaClient();\n  }\n}",
            "🤔 direct_construction PrismaClient",
        ),
        (
            "tight_coupling",
            "a.rb",
            "class A\n  def initialize\n    @m = MailService.new\n  end\nend",
            "🤔 direct_construction MailService",
        ),
        (
            "tight_coupling",
            "a.py",
            "class A:\n    def __init__(self, c=None):\n        self.c = c or ApiClient()",
            None,
        ),
        (
            "tight_coupling",
            "a.ts",
            "class A {\n  constructor() {\n    this.seen = new Map();\n  }\n}",
            None,
        ),
    ],
)
def test_design(verdict, factor, path, text, expected):
    assert verdict(factor, {}, {path: text}) == expected

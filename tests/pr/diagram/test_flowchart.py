import pytest

from tests.support.pictures import draw, read, renditions

pytestmark = pytest.mark.needs("mermaid")

APP = {
    "tsconfig.json": '{"compilerOptions": {"paths": {"@/*": ["./src/*"]}}}',
    "src/app/(auth)/login/page.tsx": "export default function Login() {\n  return <form />;\n}\n",
    "src/middleware/auth.ts": "export function requireGuest() {\n  return true;\n}\n",
    "src/lib/legacy.ts": "export function oldLogin() {\n  return 1;\n}\n",
}
SIGN_IN = {
    "src/app/(auth)/login/page.tsx": """
        export default function Login() {
          return <form onSubmit={() => fetch("/api/auth/signin", { method: "POST" })} />;
        }
    """,
    "src/app/api/auth/signin/route.ts": """
        import { requireGuest } from "@/middleware/auth";
        import { signIn } from "@/services/session";
        export async function POST(request: Request) {
          requireGuest();
          return signIn(request);
        }
    """,
    "src/middleware/auth.ts": "export function requireGuest() {\n  return !session;\n}\n",
    "src/services/session.ts": """
        import Stripe from "stripe";
        const stripe = new Stripe(key);
        export async function signIn(request: Request) {
          await stripe.customers.create({});
          return prisma.user.upsert({});
        }
    """,
    "src/webhooks/billing.ts": "export function onPaid() {\n  return 1;\n}\n",
    "src/lib/legacy.ts": None,
    "migrations/0042_users.sql": "ALTER TABLE users ADD COLUMN token text;\n",
    "src/services/session.test.ts": "import { signIn } from './session';\nsignIn();\n",
}


def test_layers_shapes_and_colours_say_what_each_thing_is(repo):
    picture = draw(repo, APP, SIGN_IN)
    assert {title: picture.look(title) for title in picture.nodes} == {
        "/login page": ("Frontend", "stadium", "modified"),
        "POST /api/auth/signin": ("Api", "stadium", "added"),
        "requireGuest": ("Api", "diamond", "modified"),
        "signIn": ("Domain", "square", "added"),
        "legacy.ts": ("Rest", "square", "removed"),
        "0042_users.sql": ("Datastore", "square", "added"),
        "users table": ("Datastore", "cylinder", "modified"),
        "Stripe": ("External", "hexagon", "external"),
    }
    assert picture.edges == {
        ("/login page", "POST /api/auth/signin"),
        ("POST /api/auth/signin", "requireGuest"),
        ("POST /api/auth/signin", "signIn"),
        ("signIn", "users table"),
        ("signIn", "Stripe"),
        ("0042_users.sql", "users table"),
    }
    assert picture.news["POST /api/auth/signin", "signIn"] == "came"
    assert picture.news["0042_users.sql", "users table"] == "came"
    assert picture.legend == ["Added", "Modified", "Removed", "External", "Datastore"]
    assert picture.caption.startswith("Arrows are calls or uses: green is new.")
    assert "classDef added fill:#dcfce7,stroke:#16a34a,stroke-width:2px,color:#14532d" in (
        picture.markdown
    )


def test_what_an_event_runs_is_a_double_circle(repo):
    hook = "export function onPaid() {\n  mark();\n}\nfunction mark() {}\n"
    picture = draw(repo, {}, {"src/webhooks/billing.ts": hook})
    assert [picture.look(name)[1] for name in ("onPaid", "mark")] == ["doublecircle", "square"]


def test_without_an_arrow_the_files_are_listed_and_folded(repo):
    code = "def total():\n    return {}\n"
    picture = draw(repo, {"a.py": code.format(1)}, {"a.py": code.format(2), "b.py": "B = 1\n"})
    assert [node["label"] for node in picture.nodes.values()] == ["a.py\ntotal", "b.py\nB"]
    assert picture.is_folded


def test_a_method_is_not_modified_by_its_classs_visibility(repo):
    code = "{} class Tags {{\n  public void Inject() {{\n    Run();\n  }}\n}}\n"
    picture = draw(repo, {"Tags.cs": code.format("public")}, {"Tags.cs": code.format("internal")})
    assert "Inject" not in picture.markdown


def test_the_words_are_japanese(repo):
    picture = draw(repo, APP, SIGN_IN, language="ja")
    assert {"/login ページ", "users テーブル"} <= set(picture.nodes)
    assert picture.legend == ["追加", "変更", "削除", "外部", "データストア"]
    assert picture.caption.startswith("矢印は呼び出しや参照です（緑は追加）。")


def test_a_small_change_is_drawn_symbol_by_symbol_with_its_callers(repo):
    caller = "from prices import total\n\ndef show():\n    return total([])\n"
    before = {"prices.py": "def total(items):\n    return sum(items)\n", "cart.py": caller}
    after = "def total(items):\n    return taxed(sum(items))\n\ndef taxed(x):\n    return x * 2\n"
    picture = draw(repo, before, {"prices.py": after})
    assert picture.edges == {("show", "total"), ("total", "taxed")}
    colours = {title: node["colour"] for title, node in picture.nodes.items()}
    assert colours == {"show": "unchanged", "total": "modified", "taxed": "added"}
    assert "Unchanged" in picture.legend


@pytest.mark.parametrize(("added", "colour"), [("rate", "highlight"), ("rate=1", "unchanged")])
def test_a_caller_is_highlighted_when_the_signature_may_break_it(repo, added, colour):
    caller = "from prices import total\n\ndef show():\n    return total([])\n"
    before = {"prices.py": "def total(items):\n    return 1\n", "cart.py": caller}
    picture = draw(repo, before, {"prices.py": f"def total(items, {added}):\n    return rate\n"})
    assert picture.nodes["show"]["colour"] == colour
    assert ("signature changed" in picture.caption) == (colour == "highlight")


def test_a_link_to_removed_code_is_dotted(repo):
    before = {
        "a.py": "from b import old\n\ndef run():\n    return old()\n",
        "b.py": "def old():\n    return 1\n",
    }
    picture = draw(repo, before, {"a.py": "def run():\n    return 2\n", "b.py": None})
    assert picture.arrows == [("run", "old", "", "dotted")]


def test_a_docs_change_names_its_sections(repo):
    guide = "# Guide\n\n## Install\n\n```sh\n# as root\n{}\n```\n\n## Use\n\nRun it.\n"
    picture = draw(repo, {"README.md": guide.format("make")}, {"README.md": guide.format("pip")})
    assert [node["label"] for node in picture.nodes.values()] == ["README.md\nInstall"]
    assert picture.look("README.md") == ("Docs", "square", "modified")


@pytest.mark.parametrize(("pages", "layers"), [(2, {"Domain"}), (20, {"Domain", "Docs"})])
def test_docs_are_drawn_beside_code_only_when_they_are_the_change(repo, pages, layers):
    files = {f"docs/{page}.md": "Text\n" for page in range(pages)} | {"a.py": "A = 1\n"}
    assert {node["group"] for node in draw(repo, {}, files).nodes.values()} == layers


def test_a_change_of_tests_alone_shows_what_they_call(repo):
    test = "from prices import total\n\ndef test_total():\n    assert total() == 1\n"
    picture = draw(repo, {"prices.py": "def total():\n    return 1\n"}, {"test_prices.py": test})
    assert picture.edges == {("test_total", "total")}


def test_renamed_and_binary_files_are_drawn(repo):
    before = {"old.py": "def keep():\n    return 1\n"}
    picture = draw(repo, before, {"old.py": None, "new.py": before["old.py"]})
    assert [node["label"] for node in picture.nodes.values()] == ["new.py\nwas old.py"]
    assert draw(repo, {}, {"logo.png": b"\0\1"}).look("logo.png") == ("Other", "square", "added")


def test_a_changed_file_that_is_not_drawn_is_never_shown_as_unchanged(repo):
    code = "import {{ limit }} from './app.generated';\nexport function run() {{ return {}; }}\n"
    before = {"run.ts": code.format("1"), "app.generated.ts": "export const limit = () => 1;\n"}
    after = {"run.ts": code.format("limit"), "app.generated.ts": "export const limit = () => 2;"}
    assert set(draw(repo, before, after).nodes) == {"run.ts"}


def test_awkward_names_come_out_intact(repo):
    names = ["end", 'say "hi"', "List<T>", "a#1;b", "認証・認可", "[id]", "`x` direction LR"]
    picture = draw(repo, {}, {f"{name}.txt": "text\n" for name in names})
    assert set(picture.nodes) == {f"{name}.txt" for name in names}


def large_change():
    files = {}
    for area in range(12):
        for step in range(8):
            imports = "".join(f"from area{other}.m0 import f{other}_0\n" for other in range(area))
            calls = "".join(f"    f{other}_0()\n" for other in range(area))
            files[f"area{area}/m{step}.py"] = f"{imports}def f{area}_{step}():\n{calls}    pass\n"
    return files


def test_a_large_change_is_cut_and_each_rendition_is_smaller(repo):
    drawn = renditions(repo, {}, large_change())
    pictures = [read(markdown) for markdown in drawn]
    assert [len(picture.nodes) + len(picture.legend) for picture in pictures] == [12, 9]
    assert len(pictures[0].arrows) <= 12
    assert "Only part of the change" in pictures[0].caption
    assert list(map(len, drawn)) == sorted(map(len, drawn), reverse=True)


@pytest.mark.parametrize("kind", ["flowchart", "sequence"])
def test_the_command_prints_the_same_diagram_every_time(repo, kind):
    repo.commit("Start", APP)
    repo.branch("topic")
    repo.commit("Change", SIGN_IN | large_change())
    command = ("pr", "--dry-run", "--json", "--diagram", kind)
    one, other = (repo.run(*command, env={"PYTHONHASHSEED": seed}).json["body"] for seed in "12")
    assert one == other
    assert read(one).arrows


def test_a_blobless_clone_that_is_offline_still_gets_its_diagram(repo, tmp_path):
    repo.git("config", "uploadpack.allowFilter", "true")
    repo.commit("Start", {"tsconfig.json": "{}", "lib/index.ts": "export function a() {}\n"})
    repo.commit("Change", {"b.ts": "import { a } from './lib';\nexport function b() { a(); }\n"})
    clone = repo.clone(tmp_path / "clone", "--filter=blob:none", "--no-checkout")
    clone.git("diff", "HEAD^", "HEAD")
    clone.git("remote", "set-url", "origin", tmp_path / "gone")
    body = clone.run("pr", "--dry-run", "--json", "--base", "HEAD^").json["body"]
    assert read(body).edges == {("b", "a")}


def test_a_branch_that_changes_nothing_has_no_diagram(repo):
    assert renditions(repo, APP, {}) == ()


@pytest.mark.parametrize(
    "path", ["GitRepository.py", "database/entry.py", "scope_guard.py", "ui/jobs/list.ts"]
)
def test_a_name_that_often_means_something_else_gives_no_layer_or_shape(repo, path):
    code = "export function run() {}\n" if path.endswith("ts") else "def write_guard():\n    pass\n"
    markdown = draw(repo, {}, {path: code}).markdown
    assert "subgraph Datastore" not in markdown
    assert 'n1["' in markdown

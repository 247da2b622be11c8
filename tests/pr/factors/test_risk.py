import pytest

from git_pr.factors.detect import detect_factors
from git_pr.facts.model import Facts
from tests.support.branches import branch_of

ROLLBACK = (
    "class A\n  def up\n    create_table :a\n  end\n  def down\n    drop_table :a\n  end\nend\n"
)
FAKE_TOKEN = "ghp_" + "A1b2" * 9


@pytest.mark.parametrize(
    ("factor", "path", "text", "expected"),
    [
        ("db_migration", "migrations/1_a.sql", "ALTER TABLE a ADD b int;", "✅ migration_file"),
        ("db_migration", "db/migrate/1_a.rb", "User.update_all(a: 1)", "✅ data_migration"),
        ("db_migration", "prisma/schema.prisma", "model A {}", "🤔 schema_file"),
        (
            "db_migration",
            "db/migrations.go",
            "var q = `CREATE TABLE a (b int)`",
            "✅ schema_statement CREATE TABLE",
        ),
        ("db_migration", "docs/migration.md", "CREATE TABLE a (b int)", None),
        ("db_migration", "a.py", '# CREATE TABLE a (b)\nlog("cannot create table for you")', None),
        ("auth", "src/Auth/Session.cs", "return user;", "✅ auth_file"),
        ("auth", "api.py", "@login_required\ndef a(): ...", "🤔 auth_logic login_required"),
        ("auth", "api.go", "func login() { next() }", "🤔 auth_logic login"),
        (
            "auth",
            "migrations/1.sql",
            "ALTER TABLE a ENABLE ROW LEVEL SECURITY;",
            "🤔 auth_logic ROW LEVEL SECURITY",
        ),
        ("auth", "src/author.ts", "export const authors = [];", None),
        ("auth", "src/middleware.ts", "export function cors(r) { r.set(origin); }", None),
        ("auth", "src/login/Form.tsx", "export const Form = () => <div />;", None),
        ("auth", "tests/test_auth.py", "authenticate(user)", None),
        ("payment", "billing/plan.rb", "def a; end", "✅ payment_file a"),
        ("auth", "src/auth/guard.ts", "export const a = 1;", "✅ auth_file a"),
        ("auth", "src/passwords/mail.ts", "send();", "🤔 auth_file"),
        ("payment", "a.ts", "createPaymentIntent(order);", "🤔 payment_logic createPaymentIntent"),
        ("prod_config", "config/environments/production.rb", "a = 1", "✅ prod_config"),
        ("prod_config", "infra/main.tf", "a = 1", "🤔 prod_config"),
        ("prod_config", "k8s/dev/a.yml", "a: 1", None),
        ("prod_config", "src/product.ts", "run();", None),
        ("secrets", ".env.example", "HOST=a", "✅ secret_file"),
        ("secrets", "a.ts", "use(process.env.MAIL_API_KEY);", "🤔 secret_setting MAIL_API_KEY"),
        ("secrets", "a.py", 'os.getenv("DB_PASSWORD")', "🤔 secret_setting DB_PASSWORD"),
        ("secrets", "a.go", "var key = []byte(cfg.AppSecret)", "🤔 secret_setting AppSecret"),
        ("secrets", "a.py", "def f() -> credentials.Credential | None: ...", None),
        ("secrets", "a.go", f'var a = "{FAKE_TOKEN}"', "✅ hardcoded_secret"),
        ("secrets", "a.ts", "use(process.env.MAIL_HOST, env.ENABLE_TOKEN, nextPageToken);", None),
        ("secrets", ".github/workflows/a.yml", "a: ${{ secrets.GITHUB_TOKEN }}", None),
        (
            "external_api",
            "a.ts",
            "fetch('https://api.acme.io/v1?key=abc');",
            "✅ http_call api.acme.io",
        ),
        ("external_api", "a.py", "requests.post(url)", "🤔 http_call requests.post"),
        ("external_api", "a.ts", 'import "@angular/core";\nthis.httpClient.get(u);', None),
        (
            "external_api",
            "a.py",
            'def f(u):\n    icon = "https://cdn.acme.io/a.png"\n    requests.post(u)',
            "🤔 http_call requests.post",
        ),
        (
            "external_api",
            "a.py",
            'def f():\n    u = "https://maps.acme.io/a"\n    requests.post(u)',
            "✅ http_call maps.acme.io",
        ),
        ("external_api", "a.go", "func f() { http.Get(u) }", "🤔 http_call http.Get"),
        ("external_api", "a.rs", "fn f() { reqwest::get(u); }", "🤔 http_call reqwest.get"),
        (
            "external_api",
            "A.java",
            "class A { void f() { restTemplate.exchange(u); } }",
            "🤔 http_call restTemplate.exchange",
        ),
        ("external_api", "a.rb", "Net::HTTP.get(uri)", "🤔 http_call Net::HTTP.get"),
        ("external_api", "a.py", 'import boto3\nboto3.client("s3")', "🤔 sdk_call AWS"),
        ("external_api", "A.kt", 'val u = "https://api.acme.io/a"', "🤔 api_url api.acme.io"),
        ("external_api", "a.ts", "fetch('/api/users'); // https://api.acme.io", None),
        ("deletion", "a.go", "var q = `DELETE FROM icons`", "✅ records_deleted DELETE FROM"),
        ("deletion", "a.py", "Log.objects.filter(old=True).delete()", "✅ records_deleted delete"),
        (
            "deletion",
            "a.js",
            "router.delete('/pets/:id', drop);",
            "🤔 delete_route DELETE /pets/:id",
        ),
        ("deletion", "a.py", "shutil.rmtree(uploads)", "🤔 files_removed shutil.rmtree"),
        ("deletion", "a.go", "func f() { delete(m, k); defer os.Remove(name) }", None),
        ("deletion", "a.rs", "fn f() { db.deleted_history(user); }", None),
        ("external_api", "a.ts", "stripe.plans.list();", "🤔 sdk_call Stripe"),
        ("deletion", "db/migrate/1_a.rb", ROLLBACK, None),
        ("deletion", "migrations/1_a.down.sql", "DROP TABLE a;", None),
    ],
)
def test_a_new_file(verdict, factor, path, text, expected):
    assert verdict(factor, {}, {path: text}) == expected


@pytest.mark.parametrize(
    ("path", "old", "new", "expected"),
    [
        ("a.ts", "export function f(a) {}", "export function f(a, b) {}", "✅ signature_changed f"),
        ("a.ts", "export function f(a) {}", "export function f(a, b = 1, c?) {}", None),
        ("a.ts", "function f(a) {}", "function f(a, b) {}", None),
        ("a.php", "<?php function f(A $a = null) {}", "<?php function f(?A $a = null) {}", None),
        (
            "a.ts",
            "export function f(a: A) {}",
            "export function f(a: B) {}",
            "🤔 signature_changed f",
        ),
        ("a.ts", "export function f(a: A) {}", "export function f(b: A | B) {}", None),
        ("a.ts", "export function f() {}", "function f() {}", "🤔 symbol_hidden f"),
        ("a.tsx", "export function F() {}", "export function F({ a }: { a?: A }) {}", None),
        (
            "a.ts",
            "export interface U { a: A; b: B }",
            "export interface U { a: A }",
            "🤔 field_changed U.b",
        ),
        ("a.ts", "export type FProps = { a: A }", "export type FProps = { a: A; b?: B }", None),
        (
            "a.ts",
            "@Injectable()\nexport class S { constructor() {} }",
            "@Injectable()\nexport class S { constructor(a) {} }",
            None,
        ),
        ("a.py", "def f(a): ...", "def f(a: int, *, b=1) -> int: ...", None),
        ("a.py", "def f(a): ...", "def f(a, *, b): ...", "✅ signature_changed f"),
        ("a.py", "def f(a, **more): ...", "def f(a, b=1): ...", "✅ signature_changed f"),
        ("a.py", "def f(a): ...", "def f(b): ...", "🤔 signature_changed f"),
        ("a.py", "def f(): ...\ndef _g(): ...", "def f(): ...", None),
        ("a.go", "func F(a int) {}", "func F(b int) {}", None),
        (
            "a.go",
            "func F(a int) {}",
            "func F(a int) error { return nil }",
            "✅ signature_changed F",
        ),
        ("a.rs", "pub fn f(a: u8) {}", "pub fn f(a: u64) {}", "✅ signature_changed f"),
        (
            "A.java",
            "public class A { public void f() {} }",
            "public class A { }",
            "✅ symbol_removed A.f",
        ),
        ("a.rb", "def f(a, b: 1); end", "def f(a); end", "✅ signature_changed f"),
        (
            "a.js",
            "app.get('/a', h);\napp.get('/b/:x', h);",
            "app.get('/b/:y', h);",
            "🤔 route_removed GET /a",
        ),
    ],
)
def test_signatures(verdict, path, old, new, expected):
    assert verdict("api_signature", {path: old}, {path: new}) == expected


def test_a_function_moved_to_another_file_keeps_its_signature(verdict):
    kept, moved = "def a(): ...\n" * 9, "def f(x):\n    return x\n"
    assert verdict("api_signature", {"a.py": kept + moved}, {"a.py": kept, "b.py": moved}) is None


def test_a_check_that_is_removed_changes_auth(verdict):
    old = "def drop(user):\n    if not user.is_admin:\n        return\n    wipe()\n"
    after = {"a.py": "def drop(user):\n    wipe()\n"}
    assert verdict("auth", {"a.py": old}, after) == "🤔 auth_logic drop"


def test_a_deleted_file_counts_and_a_renamed_one_does_not(evidence):
    before = {"a.py": "a()\n", "b.py": "b()\n"}
    found = evidence("deletion", before, {"a.py": None, "b.py": None, "c.py": "b()\n"})
    assert [(one.path, one.kind) for one in found] == [("a.py", "file_deleted")]


def test_comments_and_layout_raise_no_risk(repo):
    code = 'def check(user):\n    db.run("DELETE FROM a")\n    requests.get(env.API_KEY)\n'
    before = {"auth/a.py": code, "migrations/1.sql": "DROP TABLE a;\n"}
    after = {
        "auth/a.py": f"# authenticate\n{code}".replace("    ", "  "),
        "migrations/1.sql": "-- Why\nDROP TABLE a;\n",
    }
    factors = detect_factors(Facts(branch_of(repo, before, after)))
    assert [factor.id for factor in factors] == ["files_changed", "lines_changed"]


def test_a_commit_message_needs_the_code_to_bear_it_out(verdict):
    after = {"a.py": "def a(q):\n    return q.only(role)\n", "b.py": "def b(): ...\n"}
    assert verdict("auth", {}, after, message="Enforce view permissions") == "🤔 auth_logic a"


def test_no_evidence_holds_a_secret(repo):
    after = {
        ".env": "DB_PASSWORD=hunter2hunter2\n",
        "a.py": f'api_key = "hunter2hunter2"\nrequests.get("https://me:hunter2@api.acme.io/{FAKE_TOKEN}")\n',
    }
    factors = detect_factors(Facts(branch_of(repo, {}, after, message=f"wip {FAKE_TOKEN}")))
    assert {"secrets", "external_api", "noisy_commits"} <= {factor.id for factor in factors}
    assert "hunter2" not in repr(factors)
    assert FAKE_TOKEN not in repr(factors)


def test_a_commit_message_is_not_borne_out_by_strings_or_comments(verdict):
    after = {"a.go": "package a\nvar help = `\nlogin with a token\n` // password\n"}
    assert verdict("auth", {}, after, message="Document the login") is None

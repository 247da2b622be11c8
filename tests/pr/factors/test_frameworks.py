"""Migrations, routes and HTTP clients in the forms that real projects write them."""

import pytest

from git_pr.facts.model import Facts
from tests.support.branches import branch_of

LARAVEL, DOCTRINE = "database/migrations/1_a.php", "migrations/Version1.php"
FLUENT = "Sources/App/Migrations/A.swift"


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        (
            LARAVEL,
            "<?php Schema::create('pots', function ($table) {\n  $table->id();\n"
            "  $table->foreignIdFor(User::class, 'maker_id');\n  $table->morphs('owner');\n});",
            ["add_table pots id maker_id"],
        ),
        (
            LARAVEL,
            "<?php Schema::table('pots', fn ($table) => $table->dropColumn(['a', 'b']));\n"
            "Schema::create(config('kilns'), fn ($table) => $table->string('c'));",
            ["drop_column pots a b"],
        ),
        (
            DOCTRINE,
            "<?php $potTable = $schema->getTable('pot');\n$potTable->hasColumn('b');\n"
            "$potTable->addColumn('a', 'string');\n$this->addSql('ALTER TABLE kiln DROP heat');\n"
            "$this->addSql('DROP TABLE old_' . $name);",
            ["add_column pot a", "drop_column kiln heat"],
        ),
        (
            FLUENT,
            'try await db.schema("pots")\n  .field("kiln_id", .uuid,\n    .required)\n  .create()\n'
            'try await db.schema(Kiln.schema).field("heat", .int).update()',
            ["add_table pots kiln_id"],
        ),
        (
            "db/migration/Migration6.kt",
            'val sql = "CREATE TABLE pot(" +\n  "id INTEGER," +\n  "FOREIGN KEY (id))"',
            ["add_table pot id"],
        ),
        (
            "Migrations/20240102_A.cs",
            'migrationBuilder.AddColumn<int>(\n  name: "Heat",\n  table: "Kiln");',
            ["add_column Kiln Heat"],
        ),
    ],
)
def test_only_names_that_are_spelled_out_are_read(repo, path, text, expected):
    schema = Facts(branch_of(repo, {}, {path: text})).schema
    assert [" ".join((one.action, one.table, *one.columns)) for one in schema] == expected


def test_a_nested_resource_is_not_served_at_its_dotted_name(repo):
    text = "<?php\nRoute::resource('pots', A::class);\nRoute::resource('kilns.pots', B::class);"
    routes = Facts(branch_of(repo, {}, {"routes/web.php": text})).routes
    assert [one.route.path for one in routes] == ["/pots"]


@pytest.mark.parametrize(
    ("path", "text", "callee"),
    [
        ("a.php", "<?php Http::withToken($t)->get($u);", "Http.withToken().get"),
        ("a.php", "<?php $this->connector->send(new Find($name));", "this.connector.send"),
        ("A.kt", "fun f() { client.newCall(built) }", "client.newCall"),
        ("A.swift", "func f() { session.send(request: built) }", "session.send"),
        ("A.cs", "class A { void F() { target.PostJsonAsync(it); } }", "target.PostJsonAsync"),
        ("a.c", "void f() { curl_multi_add_handle(all, one); }", "curl_multi_add_handle"),
        ("a.cpp", "void f() { networkManager->get(built); }", "networkManager.get"),
    ],
)
def test_a_request(verdict, path, text, callee):
    assert verdict("external_api", {}, {path: text}) == f"🤔 http_call {callee}"


def test_a_request_is_given_no_host_among_several(verdict):
    text = 'A = "https://api.acme.io"\nB = "https://login.other.io"\ndef f(u):\n%s    return u\n'
    found = verdict("external_api", {"a.py": text % ""}, {"a.py": text % "    requests.get(u)\n"})
    assert found == "🤔 http_call requests.get"

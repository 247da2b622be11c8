"""Tables, services and libraries."""

import pytest

from tests.support.pictures import draw

pytestmark = pytest.mark.needs("mermaid")


def reached(repo, statement, imports=""):
    picture = draw(repo, {}, {"job.py": f"{imports}\ndef run():\n    {statement}\n"})
    return {(end, label) for _, end, label, _ in picture.arrows}


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ('q("SELECT * FROM users u JOIN teams t ON 1")', {"users": "SELECT", "teams": "SELECT"}),
        ('q("""\n insert into events(id)\n values (1)""")', {"events": "INSERT"}),
        ('q("UPDATE public.feeds SET a = 1")', {"feeds": "UPDATE"}),
        ('q("DELETE FROM icons")', {"icons": "DELETE"}),
        ('q("INSERT INTO a VALUES (1) ON CONFLICT DO UPDATE SET b = 1")', {"a": "INSERT"}),
        ('q("WITH t AS (SELECT extract(day from at) FROM a) SELECT * FROM t")', {"a": "SELECT"}),
        ('q("SELECT 1 FROM pg_class, generate_series(1)")', {}),
        ('q(f"SELECT 1 FROM {name}")', {}),
        ('print("Select a file from the list, or update it")', {}),
        ('q("SELECT 1 FROM a -- taken from docs", "failed to update row")', {"a": "SELECT"}),
        ("Check.objects.filter(code=1).first().strip()", {"Check": "filter()"}),
    ],
)
def test_a_query_leads_to_its_tables(repo, statement, expected):
    assert reached(repo, statement) == {(f"{name} table", verb) for name, verb in expected.items()}


def test_a_model_keeps_its_name_under_an_alias(repo):
    imports = "from shop.models import Cart as CartModel"
    assert reached(repo, "CartModel.objects.all()", imports) == {("Cart table", "all()")}


def test_a_method_of_an_array_is_not_its_elements(repo):
    before = {"link.ts": "export interface Link { url: string }\n"}
    body = "  const links: Link[] = [];\n  links.push({ url });\n  return links;\n"
    page = f'import {{ Link }} from "./link";\nexport function page(url) {{\n{body}}}\n'
    assert not any("push" in label for *_, label, _ in draw(repo, before, {"page.ts": page}).arrows)


def test_an_example_in_a_class_annotation_is_no_query(repo):
    example = '@Example("INSERT INTO samples VALUES (1)")\nclass Load {\n'
    method = '  void run() {\n    q("DELETE FROM jobs");\n  }\n}\n'
    picture = draw(repo, {}, {"Load.java": example + method})
    assert {end for _, end, _, _ in picture.arrows} == {"jobs table"}


@pytest.mark.parametrize(
    ("statement", "host"),
    [
        ('requests.get("https://maps.vendor.io/find")', "maps.vendor.io"),
        ('requests.get("https://me:hunter2@api.vendor.com/v1?key=hunter2")', "api.vendor.com"),
        ('placeholder = "https://api.vendor.com/v1"', None),
        ('raise Error("https://vendor.com/help")', None),
        ('requests.get("http://api.example.com/")', None),
        ('setting("api.base.url")', None),
    ],
)
def test_only_an_address_that_is_called_is_a_service(repo, statement, host):
    assert reached(repo, statement) == ({(host, "HTTP")} if host else set())


def test_a_known_library_stands_for_its_system_only_where_it_is_used(repo):
    imports = "import boto3\nfrom redis import Redis\ncache = Redis()"
    assert reached(repo, "cache.get(1)", imports) >= {("Redis", "Redis()"), ("Redis", "get()")}
    assert "AWS" not in draw(repo, {}, {"other.py": f"{imports}\n"}).nodes


def test_the_projects_own_module_is_not_the_service_of_that_name(repo):
    code = "import stripe\ndef run():\n    stripe.pay()\n"
    picture = draw(repo, {"stripe.py": "def pay():\n    pass\n"}, {"job.py": code})
    assert picture.edges == {("run", "pay")}


def test_the_projects_own_client_is_not_the_service_that_it_is_named_after(repo):
    code = "from bot import OpenAIService\ndef run():\n    ai = OpenAIService()\n    ai.ask()\n"
    picture = draw(repo, {"bot.py": "class OpenAIService:\n    pass\n"}, {"job.py": code})
    assert picture.edges == {("run", "OpenAIService")}


def test_a_library_is_drawn_only_if_the_branch_adds_it(repo):
    code = "import flask\nimport tenacity\ndef run():\n    flask.abort(tenacity.retry())\n"
    after = {"requirements.txt": "flask\ntenacity\n", "job.py": code}
    picture = draw(repo, {"requirements.txt": "flask\n"}, after)
    assert picture.edges == {("run", "tenacity (new library)")}


def test_an_old_statement_of_an_edited_migration_has_no_arrow(repo):
    old = "ALTER TABLE users ADD COLUMN age int"
    after = {"migrations/1.sql": f"{old};\nALTER TABLE teams ADD COLUMN size int;\n"}
    assert draw(repo, {"migrations/1.sql": old}, after).edges == {("1.sql", "teams table")}


def test_a_model_is_tied_to_the_table_that_the_branch_migrates(repo):
    migration = "class Add < ActiveRecord::Migration\n  def change\n    {}\n  end\nend\n"
    after = {
        "db/migrate/20240101_add.rb": migration.format("create_table :stories\n drop_table :tags"),
        "app/models/story.rb": "class Story < ApplicationRecord\nend\n",
    }
    picture = draw(repo, {}, after)
    assert ("Story", "stories table") in picture.edges
    assert picture.nodes["stories table"]["colour"] == "added"
    assert picture.nodes["tags table"]["colour"] == "removed"


def test_quoting_a_name_reaches_no_database(repo):
    code = 'package a\nimport "github.com/lib/pq"\nfunc Sort(by string) {\n  pq.%s(by)\n}\n'
    assert draw(repo, {}, {"a.go": code % "QuoteIdentifier"}).edges == set()

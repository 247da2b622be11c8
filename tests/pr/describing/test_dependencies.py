import json

import pytest

from git_pr.facts.manifests import declared_in
from git_pr.facts.model import Facts
from git_pr.library_docs.libraries import newly_used
from git_shared.git.repository import Repository
from tests.support.branches import branch_of

POM = """<project xmlns="http://maven.apache.org/POM/4.0.0"><groupId>com.acme</groupId>
<properties><x.version>1.2</x.version></properties><dependencies>
<dependency><groupId>org.x</groupId><artifactId>x</artifactId><version>${x.version}</version></dependency>
<dependency><groupId>com.acme</groupId><artifactId>own</artifactId></dependency>
</dependencies></project>"""
NPM = {"zod": "^3.1", "a": "file:../a", "b": "workspace:*", "c": "acme/c", "d": "git+https://t@h/d"}


@pytest.fixture
def libraries(repo):
    return lambda *files: newly_used(Repository.discover(repo.path), Facts(branch_of(repo, *files)))


def package(*names):
    return json.dumps({"dependencies": dict.fromkeys(names, "^1.0.0")})


@pytest.mark.parametrize(
    ("path", "text", "public", "others"),
    [
        ("package.json", json.dumps({"dependencies": NPM}), {"zod": "^3.1"}, "a b c d"),
        (
            "requirements/base.txt",
            "# pins\nFlask[async]==3.0 ; python_version>'3'\n-e ./x\nown @ git+https://h/own\n"
            "git+https://h/anonymous\nrich\n",
            {"Flask": "3.0", "rich": ""},
            "own",
        ),
        (
            "pyproject.toml",
            '[project]\ndependencies = ["httpx>=1", "own_lib"]\n'
            '[tool.uv.sources]\nown-lib = {path = "x"}\n'
            '[tool.poetry.dependencies]\npython = "^3.11"\nx = {git = "https://h/x"}\n',
            {"httpx": ">=1"},
            "own_lib x",
        ),
        (
            "go.mod",
            "module github.com/acme/app\n\nrequire (\n\tgithub.com/spf13/cobra v1.8.0\n"
            "\tgithub.com/acme/own v1.0.0\n\tcorp.example/x v1.0.0\n\tgithub.com/a/b v1.0.0\n)\n"
            "replace github.com/a/b => ../b\n",
            {"github.com/spf13/cobra": "v1.8.0"},
            "github.com/acme/own corp.example/x github.com/a/b",
        ),
        (
            "Cargo.toml",
            '[dependencies]\nserde = {version = "1"}\na = {path = "a"}\nb = {workspace = true}\n'
            'c = {version = "1", registry = "corp"}\n',
            {"serde": "1"},
            "a b c",
        ),
        (
            "Gemfile",
            'gem "rails", "~> 8.0"\ngem "a", github: "acme/a"\n'
            'source "https://gems.example" do\n  gem "b"\nend\ngem "puma" # from source\n',
            {"rails": "~> 8.0", "puma": ""},
            "a b",
        ),
        (
            "Pipfile",
            '[packages]\nflask = "==3.0"\nown = {path = "."}\n[dev-packages]\npytest = "*"\n',
            {"flask": "3.0", "pytest": "*"},
            "own",
        ),
        ("Pipfile", '[[source]]\nurl = "https://pypi.example"\n[packages]\na = "*"\n', {}, "a"),
        ("composer.json", '{"require": {"php": "^8", "a/b": "^1.2"}}', {"a/b": "^1.2"}, ""),
        ("composer.json", '{"require": {"a/b": "1"}, "repositories": [{"url": "x"}]}', {}, "a/b"),
        ("a.gemspec", '  spec.add_dependency "rack", ">= 2"\n', {"rack": ">= 2"}, ""),
        ("pom.xml", POM, {"org.x:x": "1.2"}, "com.acme:own"),
        ("build.gradle.kts", 'implementation("org.x:x:1.2")\n', {"org.x:x": "1.2"}, ""),
        (".github/workflows/ci.yml", "- uses: actions/checkout@v4\n", {}, "actions/checkout"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_each_manifest_tells_public_dependencies_from_the_others(path, text, public, others):
    found = declared_in(path, text).values()
    assert {item.name: item.version for item in found if item.is_public} == public
    assert [item.name for item in found if not item.is_public] == others.split()


@pytest.mark.parametrize(
    ("before", "after", "is_public"),
    [
        ({}, {"package.json": package("@acme/ui")}, True),
        (
            {".npmrc": "@acme:registry=https://npm.example\n"},
            {"package.json": package("@acme/ui")},
            False,
        ),
        (
            {".npmrc": "@acme:registry=https://npm.example\n"},
            {"package.json": package("zod")},
            True,
        ),
        ({".npmrc": "registry=https://npm.example\n"}, {"web/package.json": package("zod")}, False),
        ({".npmrc": "registry=${REGISTRY}\n"}, {"package.json": package("zod")}, False),
        ({"packages/ui/package.json": "{}"}, {"package.json": package("@acme/ui")}, False),
        (
            {"package-lock.json": '{"node_modules/ui": {\n"resolved": "https://npm.example/ui"}}'},
            {"package.json": package("ui")},
            False,
        ),
        ({}, {"requirements.txt": "--index-url https://pypi.example/simple\nown==1\n"}, False),
    ],
)
def test_a_new_dependency_from_a_private_place_is_not_named(libraries, before, after, is_public):
    assert len(libraries(before, after)) == is_public


ZOD = 'import { z } from "zod/v4";\n'
GO_MOD = "module a.test/app\n\nrequire github.com/spf13/cobra v1.8.0\n"


@pytest.mark.parametrize(
    ("before", "after", "names"),
    [
        ({"package.json": package("zod", "ky")}, {"src/a.ts": ZOD}, ["zod"]),
        ({"package.json": package("zod"), "b.js": 'require("zod");\n'}, {"a.ts": ZOD}, []),
        ({"package.json": package("zod"), "b.js": "// zod one day\n"}, {"a.ts": ZOD}, ["zod"]),
        ({"web/package.json": package("zod")}, {"api/a.ts": ZOD}, []),
        ({"package.json": package("zod"), ".npmrc": "registry=${OWN}\n"}, {"a.ts": ZOD}, []),
        ({"package.json": package("redis")}, {"a.py": "import redis\n"}, []),
        ({"requirements.txt": "Flask-Login\n"}, {"a.py": "import flask_login\n"}, ["Flask-Login"]),
        (
            {"requirements.txt": "rich\n", "b.py": "import os, rich\n"},
            {"a.py": "import rich\n"},
            [],
        ),
        (
            {"go.mod": GO_MOD},
            {"a.go": 'package a\n\nimport "github.com/spf13/cobra/doc"\n'},
            ["github.com/spf13/cobra"],
        ),
        (
            {"Cargo.toml": '[dependencies]\nrand = "1"\n', "src/b.rs": "fn b() { rand::a() }\n"},
            {"src/a.rs": "use rand::Rng;\n"},
            [],
        ),
    ],
)
def test_a_library_is_newly_used_when_it_is_first_imported(libraries, before, after, names):
    assert libraries(before, after) == names


def test_changes_make_a_table_and_only_additions_are_new(repo, change):
    before = {"package.json": json.dumps({"dependencies": {"a": "1 || 2", "b": "1", "c": "1"}})}
    after = {"dependencies": {"a": "3", "c": "1"}, "devDependencies": {"d": "1"}}
    described = change(before, {"package.json": json.dumps(after)})
    assert (
        "| `d` (dev) | — | `1` (new) |\n| `a` | `1 \\|\\| 2` | `3` |\n| `b` | `1` | removed from"
    ) in described.details
    assert newly_used(Repository.discover(repo.path), described.composition.facts) == ["d"]


@pytest.mark.parametrize("broken", ["{", "[]", '{"dependencies": 3}'])
def test_nothing_is_claimed_of_a_manifest_that_does_not_parse(change, broken):
    described = change({"package.json": package("zod")}, {"package.json": broken})
    assert "zod" not in described.body


def test_a_dependency_that_moves_to_another_manifest_is_no_change(repo):
    before = {"a/package.json": package("zod"), "b/package.json": package()}
    after = {"a/package.json": package(), "b/package.json": package("zod", "ky")}
    changes = Facts(branch_of(repo, before, after)).dependencies
    assert [one.dependency.name for one in changes] == ["ky"]


def test_a_manifest_of_an_example_or_deep_among_tests_is_not_the_projects(repo):
    after = {"tests/cases/one/package.json": package("zod"), "tests/package.json": package("ky")}
    after["example/package.json"] = package("got")
    changes = Facts(branch_of(repo, {}, after)).dependencies
    assert [one.dependency.name for one in changes] == ["ky"]


def test_a_dependency_that_moves_and_gets_another_version_is_updated(repo):
    before = {"a/package.json": package("zod"), "b/package.json": package()}
    after = {"a/package.json": package(), "b/package.json": package("zod").replace("^1", "^2")}
    [change] = Facts(branch_of(repo, before, after)).dependencies
    assert (change.before.version, change.after.version) == ("^1.0.0", "^2.0.0")


def test_a_removal_names_its_manifest_since_another_may_keep_it(change):
    before = {"a/package.json": package("zod", "ky"), "b/package.json": package("zod")}
    body = change(before, {"a/package.json": package("ky")}).body
    assert "Removes the dependency `zod` from `a/package.json`." in body


def test_a_lower_version_is_no_update(change):
    body = change({"requirements.txt": "rich==14.0\n"}, {"requirements.txt": "rich==13.9\n"}).body
    assert "Changes the version of `rich` from `14.0` to `13.9`." in body

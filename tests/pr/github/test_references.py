"""The real ctx7, only ever pointed at a server of our own on the loopback address."""

import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from git_shared.errors import Failure
from git_shared.tools import ctx7
from tests.pr.github.checks import block_names
from tests.support.github import put_on_path
from tests.support.tools import NODE_TOOLS

pytestmark = pytest.mark.needs("gh", "ctx7")


class Context7(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.asked = []
        self.status = 200
        self.silent = False
        self.closing = threading.Event()
        self.results = lambda name: [
            {"id": f"/fans/{name}-extras", "title": f"{name} extras"},
            {"id": f"/makers/{name}", "title": name.title()},
        ]
        self.link = lambda library: f"https://docs.test{library}/guide#_snippet_3"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, params = self.server, dict(parse_qsl(urlsplit(self.path).query))
        server.asked.append(params)
        if server.silent:
            server.closing.wait()
            return
        if server.status != 200:
            answer = {"error": "rate_limited", "message": "Too many requests"}
        elif "libraryName" in params:
            answer = {"results": server.results(params["libraryName"])}
        else:
            snippet = {"codeId": server.link(params["libraryId"]), "codeList": []}
            answer = {"codeSnippets": [snippet], "infoSnippets": []}
        self.send_response(server.status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def context7(feature, tmp_path):
    with Context7() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        real = NODE_TOOLS / "node_modules" / ".bin" / "ctx7"
        guarded = f'[ "$1" = "--base-url={server.url}" ] || exit 99\nexec "{real}" "$@"'
        put_on_path(tmp_path / "guarded", "ctx7", guarded)
        feature.git("config", "pr.docsUrl", server.url)
        yield server
        server.closing.set()
        server.shutdown()


def depend_on(repo, **dependencies):
    repo.commit("Use libraries", {"package.json": json.dumps({"dependencies": dependencies})})


def test_a_new_library_is_linked_and_only_its_name_is_sent(feature, github, context7):
    depend_on(feature, zod="^3.0.0")
    assert feature.run("pr", "-p").stderr == ""
    assert "- `zod`: <https://docs.test/makers/zod/guide>\n" in github.pulls[0]["body"]
    sent = {value for params in context7.asked for value in params.values()}
    assert sent - {"json"} == {"zod", "/makers/zod"}


def test_a_declared_library_is_linked_when_it_is_first_imported(feature, github, context7):
    depend_on(feature, zod="^3.0.0", ky="1")
    feature.git("push", "origin", "feat:main")
    feature.commit("Check input", {"form.ts": 'import { z } from "zod";\nz.string();\n'})
    feature.git("pr", "-p")
    assert "- `zod`: <https://docs.test/makers/zod/guide>\n" in github.pulls[0]["body"]
    assert feature.run("pr", "-u", "--json").json["action"] == "unchanged"
    assert len(context7.asked) == 2


def test_three_calls_at_most_and_cached_ids_reach_further(feature, github, context7):
    depend_on(feature, alpha="1", beta="1", gamma="1")
    feature.git("pr", "-p")
    assert len(context7.asked) == 2  # a third could not have led to a link
    assert feature.run("pr", "-u", "--json").json["action"] == "unchanged"

    github.pulls[0]["state"] = "CLOSED"
    context7.asked.clear()
    feature.git("pr")
    assert [params.get("libraryName") for params in context7.asked] == [None, "beta", None]
    assert github.pulls[1]["body"].count("https://docs.test/") == 2


def test_a_link_stays_as_long_as_its_library(feature, github, context7):
    depend_on(feature, zod="^3.0.0")
    feature.git("pr", "-p")
    context7.asked.clear()
    feature.commit("More", {"more.txt": "more\n"})
    feature.git("pr", "-u", "-p", "--no-docs")
    assert "https://docs.test/makers/zod/guide" in github.pulls[0]["body"]
    depend_on(feature)
    feature.git("pr", "-u", "-p")
    assert "references" not in block_names(github.pulls[0]["body"])
    assert not context7.asked


def test_private_dependencies_are_never_named(feature, context7):
    feature.write({".npmrc": "@corp:registry=https://npm.corp.test/\n"})
    private = {"near": "file:../near", "sibling": "workspace:*", "@corp/secret": "1.0.0"}
    depend_on(feature, forked="git+https://git.corp.test/forked.git", **private)
    feature.git("pr", "-p")
    assert not context7.asked


def test_what_the_users_own_settings_keep_private_is_never_named(feature, context7, home):
    (home / ".npmrc").write_text("@corp:registry = https://npm.corp.test/\n")
    modules = (
        "require (\n\tgithub.com/corp/secret/v2 v2.0.0\n\tgithub.com/corp-labs/tool v1.0.0\n)\n"
    )
    feature.write({"go.mod": f"module example.test/app\n\n{modules}"})
    depend_on(feature, **{"@corp/secret": "1.0.0"})
    feature.git("pr", "-p", env={"GOPRIVATE": "github.com/corp,*/*-labs"})
    assert not context7.asked
    feature.git("pr", "-u", env={"GOPRIVATE": "github.com/corp"})
    assert {params.get("libraryName") for params in context7.asked} - {None} == {
        "github.com/corp-labs/tool"
    }


@pytest.mark.parametrize("flags", [["-p", "--no-docs"], ["--dry-run"], ["--mai"]])
def test_no_lookup_is_made(feature, context7, flags):
    depend_on(feature, zod="^3.0.0")
    feature.git("pr", *flags)
    assert not context7.asked


@pytest.mark.parametrize(
    ("setting", "value", "warnings"),
    [
        ("status", 429, 1),
        ("results", lambda _: [], 0),
        ("results", lambda name: [{"id": f"/fans/not-{name}", "title": "Another"}], 0),
        ("link", lambda _: "javascript:alert(1)", 0),
        ("link", lambda _: "https://docs.test/a>[b](c)", 0),
    ],
)
def test_a_bad_answer_costs_a_warning_at_most(feature, github, context7, setting, value, warnings):
    setattr(context7, setting, value)
    depend_on(feature, zod="^3.0.0", yup="^1.0.0")
    result = feature.run("pr", "-p")
    assert (result.status, result.stderr.count("\n")) == (0, warnings)
    assert context7.asked
    assert "references" not in block_names(github.pulls[0]["body"])


def test_a_silent_server_is_given_up_on(context7, monkeypatch):
    context7.silent = True
    monkeypatch.setattr(ctx7, "TIME_LIMIT_SECONDS", 1)
    with pytest.raises(Failure, match="no answer within 1 s"):
        ctx7.Ctx7(context7.url).find_library("zod")


def test_without_ctx7_nothing_is_said(feature, github, tmp_path):
    (tmp_path / "bin").mkdir()
    for program in "git", "gh":
        (tmp_path / "bin" / program).symlink_to(shutil.which(program))
    depend_on(feature, zod="^3.0.0")
    result = feature.run("pr", "-p", env={"PATH": str(tmp_path / "bin")})
    assert (result.status, result.stderr) == (0, "")


def test_a_developers_own_ctx7_is_out_of_the_tests_reach(request, tmp_path):
    put_on_path(tmp_path / "developer", "ctx7", f"touch {tmp_path / 'reached'}")
    feature = request.getfixturevalue("feature")
    depend_on(feature, zod="^3.0.0")
    assert "shut off in tests" in feature.run("pr", "-p").stderr
    assert not (tmp_path / "reached").exists()

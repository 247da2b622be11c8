"""A stand-in for GitHub that the real gh talks to over a unix socket.

Import the `github` fixture into a conftest. To teach it more, add to `operations` or call `route`.
"""

import json
import os
import re
import shutil
import socketserver
import subprocess
import tempfile
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.support.sandbox import Sandbox
from tests.support.tools import NODE_TOOLS

HOST = "github.test"
LONGEST_BODY = 65_536
LONGEST_TITLE = 256
LAST_PAGE = {"hasNextPage": False, "endCursor": None}


@dataclass(frozen=True)
class Request:
    method: str
    host: str
    path: str  # without the /api/v3/ of an Enterprise host
    params: dict  # the query string
    json: dict

    @property
    def query(self):
        return self.json.get("query", "") if self.path == "graphql" else ""

    @property
    def variables(self):
        return self.json.get("variables") or {}

    @property
    def name(self):
        """A GraphQL operation's name, or `METHOD path`."""
        operation = re.search(r"\b(?:query|mutation)\s+(\w+)", self.query)
        return operation[1] if operation else f"{self.method} {self.path}"


class Refusal(Exception):
    """Raise it in a handler. With status 200 it is a GraphQL error."""

    def __init__(self, message, status=200):
        super().__init__(message)
        self.status = status


class GitHub:
    """Repositories and pull requests are dicts with GraphQL's field names: change them freely."""

    def __init__(self, folder):
        self.folder = folder
        self.repositories = {}  # by OWNER/NAME
        self.storage = {}  # each one's bare repository
        self.pulls = []
        self.requests = []
        self.unanswered = []  # any entry fails the test
        self.routes = []
        self.operations = {  # each takes the Request and returns the `data`
            "RepositoryInfo": lambda request: {"repository": self._repository(request)},
            "PullRequestList": self._list,
            "PullRequestForBranch": self._list,
            "PullRequestByNumber": self._by_number,
            "PullRequestCreate": self._create,
            "Issue_fields": lambda _: {"Issue": {"fields": []}},
        }
        self.route("GET", "meta", lambda _: {"installed_version": "3.12.0"})
        self.route("PATCH", r"repos/([^/]+/[^/]+)/pulls/(\d+)", self._patch)

    def route(self, method, pattern, handler):
        """`handler(request, *groups)` returns a JSON value, or that and a dict of headers."""
        self.routes.insert(0, (method, re.compile(pattern), handler))

    def refuse(self, operation, message, status=200):
        def refusing(_):
            raise Refusal(message, status)

        self.operations[operation] = refusing

    def host(self, repo, name="acme/app", remote="origin", *, default="main", parent=None):
        """Make `name` a remote of `repo` that holds its `default` branch. Returns the bare one."""
        owner, short_name = name.split("/")
        self.repositories[name] = {
            "id": name,
            "name": short_name,
            "owner": {"id": owner, "login": owner},
            "nameWithOwner": name,
            "url": f"https://{HOST}/{name}",
            "defaultBranchRef": {"name": default},
            "viewerPermission": "WRITE",
            "isFork": bool(parent),
            "parent": self.repositories[parent] if parent else None,
            "pullRequestTemplates": [],
        }
        bare = self.storage[name] = Sandbox.init(self.folder / name, "--bare", "-b", default)
        repo.git("remote", "add", remote, f"https://{HOST}/{name}.git")
        repo.git("config", f"remote.{remote}.pushurl", bare.path)
        repo.git("push", "-q", remote, default)
        return bare

    def add_pull(self, head, *, repository="acme/app", fork=None, **fields):
        """A pull request from the branch `head`, of `fork` if one is named."""
        number = fields.pop("number", len(self.pulls) + 1)
        source = self.repositories[fork or repository]
        pull = {
            "id": f"PR_{number}",
            "number": number,
            "url": f"{self.repositories[repository]['url']}/pull/{number}",
            "state": "OPEN",
            "title": "A title of their own",
            "body": "",
            "isDraft": False,
            "baseRefName": self.repositories[repository]["defaultBranchRef"]["name"],
            "baseRepository": self.repositories[repository],
            "headRefName": head,
            "headRepository": source,
            "headRepositoryOwner": source["owner"],
            "isCrossRepository": bool(fork),
            **fields,
        }
        self.pulls.append(pull)
        return pull

    def pull(self, repository, number):
        for pull in self._pulls_of(repository):
            if pull["number"] == int(number):
                return pull
        raise Refusal(f"Could not resolve to a PullRequest with the number of {number}.")

    def sent(self, name):
        return [request for request in self.requests if request.name == name]

    @property
    def writes(self):
        """The requests that would have changed something."""
        return [
            request
            for request in self.requests
            if request.query.lstrip().startswith("mutation")
            or (request.method != "GET" and request.path != "graphql")
        ]

    def answer(self, request):
        """The status, JSON value and headers of the response."""
        self.requests.append(request)
        try:
            if request.name in self.operations:
                return 200, {"data": self.operations[request.name](request)}, {}
            for method, pattern, handler in self.routes:
                if method == request.method and (match := pattern.fullmatch(request.path)):
                    value = handler(request, *match.groups())
                    return (200, *value) if isinstance(value, tuple) else (200, value, {})
        except Refusal as refusal:
            error = {"message": str(refusal)}
            return refusal.status, {"errors": [error]} if refusal.status == 200 else error, {}
        self.unanswered.append(request)
        return 404, {"message": "Not Found"}, {}

    def _repository(self, request):
        variables = request.variables
        name = f"{variables['owner']}/{variables.get('repo') or variables['name']}"
        for known, repository in self.repositories.items():
            if known.lower() == name.lower():
                return repository
        raise Refusal(f"Could not resolve to a Repository with the name '{name}'.")

    def _pulls_of(self, repository):
        return [pull for pull in self.pulls if pull["baseRepository"]["id"] == repository]

    def _with_head(self, pull):
        """As on GitHub, the head follows the branch, unless a test has set `headRefOid`."""
        tip = self._tip(pull["headRepository"]["id"], pull["headRefName"])
        return {"headRefOid": tip, **pull}

    def _tip(self, repository, branch):
        return (
            self.storage[repository]
            .run("rev-parse", "-q", "--verify", f"heads/{branch}")
            .stdout.strip()
        )

    def _list(self, request):
        repository, variables = self._repository(request), request.variables
        branch = variables.get("headBranch") or variables.get("headRefName")
        states = variables.get("state") or variables.get("states")
        nodes = [
            self._with_head(pull)
            for pull in reversed(self._pulls_of(repository["id"]))
            if branch in (None, pull["headRefName"]) and (not states or pull["state"] in states)
        ]
        page = {"nodes": nodes, "totalCount": len(nodes), "pageInfo": LAST_PAGE}
        return {"repository": {**repository, "pullRequests": page}}

    def _by_number(self, request):
        pull = self.pull(self._repository(request)["id"], request.variables["pr_number"])
        return {"repository": {"pullRequest": self._with_head(pull)}}

    def _create(self, request):
        given = request.variables["input"]
        repository = given["repositoryId"]
        owner, _, head = given["headRefName"].rpartition(":")
        fork = next((name for name in self.repositories if name.startswith(f"{owner}/")), None)
        _check_lengths(given, status=200)
        if not self._tip(fork or repository, head):
            raise Refusal("Head ref must be a branch")
        if not self._tip(repository, given["baseRefName"]):
            raise Refusal("Base ref must be a branch")
        fields = {key: given[key] for key in ("title", "body", "baseRefName")}
        pull = self.add_pull(
            head, repository=repository, fork=fork, isDraft=given.get("draft", False), **fields
        )
        return {"createPullRequest": {"pullRequest": {"id": pull["id"], "url": pull["url"]}}}

    def _patch(self, request, repository, number):
        _check_lengths(request.json, status=422)
        pull = self.pull(repository, number)
        pull.update(request.json)
        return {"number": pull["number"], "html_url": pull["url"], "body": pull["body"]}


def _check_lengths(fields, status):
    for key, limit in (("title", LONGEST_TITLE), ("body", LONGEST_BODY)):
        if len(fields.get(key, "")) > limit:
            raise Refusal(f"{key} is too long (maximum is {limit} characters)", status)


class _Handler(BaseHTTPRequestHandler):
    def _respond(self):
        url = urlsplit(self.path)
        path = re.sub(r"^/(api/(v3/)?)?", "", url.path)
        sent = json.loads(self._read_body() or "{}")
        request = Request(
            self.command, self.headers["Host"], path, dict(parse_qsl(url.query)), sent
        )
        status, value, headers = self.server.github.answer(request)
        data = json.dumps(value).encode()
        self.send_response(status)
        standard = {"Content-Type": "application/json; charset=utf-8", "Content-Length": len(data)}
        for name, header in {**standard, **headers}.items():
            self.send_header(name, str(header))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = _respond  # noqa: N815

    def _read_body(self):
        if self.headers.get("Transfer-Encoding") != "chunked":
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        body = b""
        while size := int(self.rfile.readline(), 16):
            body += self.rfile.read(size)
            self.rfile.readline()
        self.rfile.readline()
        return body

    def log_message(self, *_):
        pass


def schema_errors(queries):
    """What GitHub's published schema has against the queries."""
    done = subprocess.run(
        ["node", NODE_TOOLS / "check-queries.js"],
        input=json.dumps(list(queries)),
        capture_output=True,
        text=True,
        check=True,
    )
    return json.loads(done.stdout)


def put_on_path(folder, name, script):
    """Shadow the program `name` with a shell script for the rest of the test."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)
    os.environ["PATH"] = f"{folder}{os.pathsep}{os.environ['PATH']}"


@pytest.fixture
def github(tmp_path, home):
    """A logged-in gh whose every request, to any host, ends at the stand-in."""
    socket_folder = Path(tempfile.mkdtemp(prefix="gh"))  # a socket's path must be short
    socket = socket_folder / "socket"
    config = home / "gh"
    config.mkdir()
    (config / "config.yml").write_text(
        f'version: "1"\nhttp_unix_socket: {socket}\ntelemetry: disabled\n'
    )
    os.environ.update(
        GH_CONFIG_DIR=str(config),
        GH_HOST=HOST,
        GH_ENTERPRISE_TOKEN="dummy",
        GH_TELEMETRY="false",
        GH_NO_UPDATE_NOTIFIER="1",
        GH_NO_EXTENSION_UPDATE_NOTIFIER="1",
        GH_PROMPT_DISABLED="1",
    )
    # git pr runs ctx7 only after gh has answered, so this keeps a developer's own out of all tests.
    put_on_path(tmp_path / "shadows", "ctx7", "echo 'ctx7 is shut off in tests'; exit 1")
    with socketserver.ThreadingUnixStreamServer(str(socket), _Handler) as server:
        server.github = GitHub(tmp_path / "github")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server.github
        server.shutdown()
    shutil.rmtree(socket_folder)
    assert not server.github.unanswered

"""Services, however code reaches them, and that the score and the diagram agree about them."""

import pytest

from git_pr.diagram.draw import draw_diagram
from git_pr.factors.detect import detect_factors
from git_pr.facts.model import Facts
from tests.support.branches import branch_of

SENDS = (
    "export default class M {\n  find() { return axios.get(this.url); }\n"
    "  name() { return 1; }\n}\n"
)
USES = 'import M from "%s/api/m";\nconst m = new M();\nexport function f() {\n  m.%s();\n}\n'

SENDER = "def send(m):\n    requests.post(u, pack(m))\n"
BODY = "    m.body = 1\n"


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("a.ts", USES % (".", "find"), "🤔 wrapper_call m.find"),
        ("a.ts", USES % (".", "name"), None),
        ("web/a.ts", USES % ("..", "find"), None),
    ],
)
def test_a_wrapper_counts_if_the_called_function_sends(verdict, path, text, expected):
    assert verdict("external_api", {"api/m.ts": SENDS}, {path: text}) == expected


def test_a_wrapper_is_found_by_its_variables_name(verdict):
    client = (
        "class GeoClient\n  def locate(ip)\n    ask(ip)\n  end\n  def ask(ip)\n"
        "    Faraday.get(ip)\n  end\nend\n"
    )
    after = {"app/visit.rb": "def track\n  geo_client.locate(ip)\nend\n"}
    found = verdict("external_api", {"app/geo_client.rb": client}, after)
    assert found == "🤔 wrapper_call geo_client.locate"


@pytest.mark.parametrize(
    ("path", "head", "body", "expected"),
    [
        (
            "A.java",
            "import com.twilio.http.TwilioRestClient;\nclass A {\n  TwilioRestClient sms;\n"
            "  void f() {\n%s  }\n}\n",
            "    sms.request(m);\n",
            "🤔 sdk_call Twilio",
        ),
        (
            "A.java",
            "class A {\n  RestTemplate remote;\n  void f() {\n%s  }\n}\n",
            "    remote.getForObject(u);\n",
            "🤔 http_call remote.getForObject",
        ),
        (
            "a.go",
            'package a\nimport "github.com/minio/minio-go"\ntype S struct {\n'
            "\tfiles *minio.Client\n}\nfunc (s S) F() {\n%s}\n",
            "\ts.files.PutObject(k)\n",
            "🤔 sdk_call S3",
        ),
        (
            "hooks/slack.py",
            "def f(m):\n%s    requests.post(m)\n",
            "    m.add(title)\n",
            "🤔 client_code f",
        ),
        ("views/slack.py", "def f(m):\n%s    requests.post(m)\n", "    m.add(title)\n", None),
        ("youtube.py", "def f(url):\n%s    return url\n", "    url = url.strip()\n", None),
        (
            "a.py",
            "def f(body):\n%s    requests.post(u, body)\n",
            "    body.a = 1\n",
            "🤔 client_code f",
        ),
        ("a.py", "def f(body):\n%s    requests.post(u, body)\n", "    tag(request.tags)\n", None),
        ("webhook.py", "def f(m):\n%s    return m\n", "    m.payload = 1\n", "🤔 client_code f"),
        ("gateway.py", SENDER + "def pack(m):\n%s    return m\n", BODY, "🤔 client_code pack"),
        ("gateway.py", SENDER + "def is_idle(m):\n%s    return m\n", BODY, None),
        ("a.py", "import redis\ndef f():\n%s    return 1\n", "    redis.get(k)\n", None),
        ("a.py", "def f():\n%s    requests.get(u)\n", "    total = 1\n", None),
    ],
)
def test_a_line_added_to_old_code(verdict, path, head, body, expected):
    assert verdict("external_api", {path: head % ""}, {path: head % body}) == expected


@pytest.mark.parametrize(("module", "name"), [("plaid", "Plaid"), ("auth0", "Auth0")])
def test_a_service_that_is_scored_is_drawn(repo, module, name):

    code = f"import {module}\n\n\ndef load(user):\n    return {module}.accounts.list(user)\n"
    facts = Facts(branch_of(repo, {}, {"src/accounts.py": code}))
    assert "external_api" in {factor.id for factor in detect_factors(facts)}
    assert name in draw_diagram(facts, kind="flowchart", language="en")[0]


def test_an_old_call_with_a_new_argument_is_no_new_integration(verdict):
    before, after = ({"a.py": f"def f(u):\n    requests.get({it})\n"} for it in ("u", "u, 5"))
    assert verdict("external_api", before, after) == "🤔 call_changed requests.get"


@pytest.mark.parametrize("address", ["withBase('/api/locale')", "`${WEBAPP_URL()}/share/${id}`"])
def test_a_request_to_the_application_itself_is_not_external(verdict, address):
    assert verdict("external_api", {}, {"a.ts": f"fetch({address});"}) is None


@pytest.mark.parametrize(
    ("line", "counts"), [("case %s: return 1;", False), ("case 1: return %s;", True)]
)
def test_an_address_that_only_tells_a_case_is_not_requested(verdict, line, counts):
    case = line % '"https://api.stripe.com/v1/charges"'
    code = f"function f(u) {{\n  switch (u) {{\n    {case}\n  }}\n}}\n"
    assert bool(verdict("external_api", {}, {"a.js": code})) is counts


def test_the_host_of_a_library_is_no_service(verdict):
    code = 'package a\n\nimport "gitlab.com/acme/mdurl"\n\nfunc F(a string) { mdurl.Encode(a) }\n'
    assert verdict("external_api", {}, {"a.go": code}) is None

import json

import pytest

from git_shared.git.repository import Repository
from git_shared.tools.model import schema
from git_shared.tools.model.ask import Question
from git_shared.tools.model.configured import configured_model
from tests.support.model import Response, completion, model_answering

SHAPE = schema.record(
    colour=schema.one_of(["red", "blue"]), words=schema.list_of(schema.text(5), 2)
)
ANSWER = {"colour": "red", "words": ["a"]}


def ask(repo, material="the sky"):
    model = configured_model(Repository.discover(repo.path))
    return model and model.ask(Question("Name the colour.", material, SHAPE), dict)


def test_there_is_no_model_unless_one_is_configured(repo):
    assert configured_model(Repository.discover(repo.path)) is None


def test_the_endpoint_gets_the_key_and_the_schema(repo, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "general")
    monkeypatch.setenv("GIT_REVIEW_API_KEY", "ours")
    with model_answering(repo, ANSWER) as server:
        assert ask(repo) == ANSWER
    (sent,) = server.requests
    assert (sent["path"], sent["model"]) == ("/v1/chat/completions", "small")
    assert sent["headers"]["Authorization"] == "Bearer ours"
    assert sent["response_format"]["json_schema"]["schema"] == SHAPE


def test_only_a_good_answer_is_cached(repo):
    with model_answering(repo, "no idea", ANSWER) as server:
        assert [ask(repo), ask(repo), ask(repo), ask(repo, "the sea")] == [None, *[ANSWER] * 3]
    assert len(server.requests) == 3


def test_a_server_that_refuses_the_schema_is_asked_plainly(repo):
    wrapped = '<think>{hm}</think>Sure!\n```json\n{"colour": "red", "words": ["a"]}\n```'
    with model_answering(repo, 400, 400, wrapped) as server:
        assert ask(repo) == ANSWER
    assert ["response_format" in sent for sent in server.requests] == [True, True, False]


@pytest.mark.parametrize(
    ("refused", "kept"), [("temperature", "response_format"), ("response_format", "temperature")]
)
def test_only_the_refused_parameter_is_dropped_and_thinking_has_no_cap(repo, refused, kept):
    refusal = Response(400, {"error": {"message": f"Unsupported parameter: '{refused}'"}})
    with model_answering(repo, refusal, ANSWER) as server:
        assert ask(repo) == ANSWER
    assert server.requests[1].keys() - {"path", "headers"} == {"model", "messages", kept}


@pytest.mark.parametrize("when", ["0.05", "Thu, 01 Jan 2015 00:00:00 GMT"])
def test_a_busy_server_is_asked_again_when_it_says(repo, when):
    with model_answering(repo, Response(429, {}, [("Retry-After", when)]), ANSWER):
        assert ask(repo) == ANSWER


@pytest.mark.parametrize(
    "content",
    [
        [{"type": "thinking", "thinking": "{hm}"}, {"type": "text", "text": json.dumps(ANSWER)}],
        f"Thinking...\n{{hm}}\n...done thinking.\n\n{json.dumps(ANSWER)}",
    ],
)
def test_thinking_is_passed_over(repo, content):
    with model_answering(repo, completion(content)):
        assert ask(repo) == ANSWER


@pytest.mark.parametrize(
    ("url", "key", "is_warned"),
    [
        ("http://models.example/v1", "k", True),
        ("http://models.example/v1", "", False),
        ("https://models.example/v1", "k", False),
        ("http://localhost:1/v1", "k", False),
        ("http://[::1]:1/v1", "k", False),
    ],
)
def test_a_key_over_plain_http_is_warned_of_before_any_request(
    repo, capsys, monkeypatch, url, key, is_warned
):
    monkeypatch.setenv("GIT_REVIEW_API_KEY", key)
    repo.git("config", "review.modelUrl", url)
    configured_model(Repository.discover(repo.path))
    assert ("unencrypted" in capsys.readouterr().err) == is_warned


def test_a_servers_error_does_not_repeat_the_key(repo, capsys, monkeypatch):
    monkeypatch.setenv("GIT_REVIEW_API_KEY", "ours-1")
    with model_answering(repo, Response(401, {"error": {"message": "Wrong key ours-1"}})):
        ask(repo)
    assert "HTTP 401: Wrong key [hidden]" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (429, "HTTP 429"),
        (307, "HTTP 307"),
        ("{" * 5000, "not JSON"),
        ("x" * 3_000_000, "too long"),
        (Response(429, {}, [("Retry-After", "900")]), "HTTP 429 (retry after 900)"),
        (Response(404, {"error": {"message": "no such model"}}), "HTTP 404: no such model"),
        (Response(200, {"error": "out of credit"}), "out of credit"),
        (Response(200, 5), "not answer with a chat completion"),
        (completion("", "length"), "cut off at the server's limit"),
        (completion(None, refusal="I cannot"), "declined to answer: I cannot"),
        (completion(None), "is empty"),
        ('{"colour": "re', "was cut off"),
        ({"colour": "green", "words": []}, "colour is not one of the choices"),
        ({"colour": "red"}, "words is missing"),
        ({"colour": "red", "words": ["sixteen"]}, "words is too long"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_reply_costs_one_warning(repo, capsys, reply, cause):
    with model_answering(repo, reply) as server:
        assert ask(repo) is None
    (warning,) = capsys.readouterr().err.splitlines()
    assert cause in warning
    assert len(server.requests) == 1


def test_a_silent_server_is_given_up_on(repo, capsys):
    repo.git("config", "review.modelTimeout", "0.2")
    with model_answering(repo, None):
        assert ask(repo) is None
    assert "no answer in 0.2 s" in capsys.readouterr().err


def test_the_prompt_is_bounded_and_holds_no_secret(repo):
    with model_answering(repo, ANSWER) as server:
        ask(repo, 'password = "hunter2"\n' + "word " * 50_000)
    assert "hunter2" not in server.prompts[0]
    assert len(server.prompts[0]) < 3 * 4096


def test_a_command_reads_the_prompt_and_prints_the_answer(repo):
    command = """cat > ../prompt; echo '{"colour": "red", "words": ["a"]}'"""
    repo.git("config", "review.modelCommand", command)
    assert ask(repo) == ANSWER
    assert "\nthe sky\n" in (repo.path.parent / "prompt").read_text()


@pytest.mark.parametrize(
    ("command", "timeout", "cause"),
    [
        ("echo out of memory >&2; false", "60", "failed: out of memory"),
        (r"printf 'v1\n\033[?25hError: no model\nbye' >&2; false", "60", "failed: Error: no model"),
        (r"printf '{ wo\033[2D\033[K\nword'", "60", "add --nowordwrap"),
        ("sleep 600; true", "0.2", "no answer in 0.2 s"),
        ("true", "soon", "review.modelTimeout is 'soon'"),
    ],
)
def test_a_bad_command_costs_one_warning(repo, capsys, command, timeout, cause):
    repo.git("config", "review.modelCommand", command)
    repo.git("config", "review.modelTimeout", timeout)
    assert ask(repo) is None
    (warning,) = capsys.readouterr().err.splitlines()
    assert cause in warning

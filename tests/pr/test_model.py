import pytest

from tests.support.model import model_answering

ADVICE = {
    "title": "fix: クーポンの割引を追加",
    "overview": "`discounted` で割引後の金額を求めます。",
    "design": [],
}
FAULT = {"factor": "over_abstraction", "path": "shop.py", "line": 1, "reason": "`rate` は不要"}


@pytest.fixture
def branch(repo):
    repo.commit("Start", {"README.md": "# Shop\n"})
    repo.branch("coupons")
    code = "def discounted(total, rate):\n    return total * rate\n"
    repo.commit("feat(shop): add coupons", {"shop.py": code})
    return repo


def describe(repo, *flags):
    return repo.run("pr", "--dry-run", "--json", *flags)


def test_the_models_words_are_used_and_marked(branch):
    with model_answering(branch, ADVICE | {"design": [FAULT]}) as server:
        result, again = describe(branch), describe(branch)
    found = result.json

    assert found["title"] == "feat(shop): クーポンの割引を追加"
    assert f"{ADVICE['overview']}\n\n🤖" in found["body"]
    assert "🤖 モデルの推測: `rate` は不要" in found["body"]
    assert found["model"] == ["title", "overview", "over_abstraction"]
    (guess,) = (factor for factor in found["factors"] if factor["id"] == "over_abstraction")
    assert (guess["confidence"], guess["points"]) == ("speculative", 6)
    assert (again, len(server.requests)) == (result, 1)


def test_a_small_context_holds_the_effects_of_every_file_and_no_secret(repo):
    def files(limit, password):
        filler = "".join(f"# note {n} on the limit of {limit}\n" for n in range(60))
        code = f"{filler}def send():\n    return post(retries={limit})\n"
        login = f'def login():\n    return connect(password="{password}")\n'
        return {f"jobs/job{n}.py": code for n in range(20)} | {"login.py": login}

    repo.commit("Start", files(3, "oldsesame"))
    repo.branch("retries")
    repo.commit("fix: retry more", files(5, "newsesame"))
    with model_answering(repo, ADVICE) as server:
        describe(repo)
    (prompt,) = server.prompts
    assert prompt.count("3 -> 5 (of retries)") == 20
    assert ("[hidden] (of password)" in prompt, "sesame" in prompt) == (True, False)
    assert len(prompt) < 11_000


def test_no_model_asks_nothing(branch):
    without = describe(branch)
    with model_answering(branch, ADVICE) as server:
        assert describe(branch, "--no-model") == without
    assert (server.requests, without.json["model"]) == ([], [])


@pytest.mark.parametrize(
    "reply",
    [
        429,
        "Certainly!",
        ADVICE | {"title": "Add coupons"},
        ADVICE | {"overview": "`applyCoupon` を追加します。"},
        ADVICE | {"overview": "src/billing.py を変更します。"},
        ADVICE | {"overview": "shop.py:40 を変更します。"},
        ADVICE | {"overview": "詳細は https://example.com を参照。"},
        ADVICE | {"design": [FAULT | {"line": 99}]},
        ADVICE | {"design": [FAULT | {"factor": "db_migration"}]},
    ],
)
def test_a_bad_answer_costs_one_warning_and_changes_nothing(branch, reply):
    without = describe(branch)
    with model_answering(branch, reply):
        result = describe(branch)
    assert (result.status, result.stdout) == (0, without.stdout)
    (warning,) = result.stderr.splitlines()
    assert "without the model" in warning


def test_the_models_text_stays_text(branch):
    with model_answering(branch, ADVICE | {"overview": "@team 確認\n## 見出し <img>"}):
        body = describe(branch).json["body"]
    assert "@\u200bteam 確認 ## 見出し \\<img\\>" in body


def test_secrets_are_never_sent(branch):
    files = {".env": "GREETING=plain-looking\n", "keys.py": 'API_KEY = "a1b2c3d4e5"\n'}
    branch.commit("Rotate the key to a1b2c3d4e5", files)
    with model_answering(branch, ADVICE) as server:
        describe(branch)
    (prompt,) = server.prompts
    assert "API_KEY" in prompt
    assert "a1b2c3d4e5" not in prompt
    assert "plain-looking" not in prompt

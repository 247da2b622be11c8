import re

import pytest

from git_pr.description.overview import changes_as_json

CODE = {"app.py": "def start():\n    return 1\n"}


def test_a_small_change_gets_a_short_body(change):
    before = {"app.py": "RETRIES = 3\n"}
    described = change(
        before, {"app.py": "RETRIES = 5\n"}, "Retry more", language="ja", score=False
    )
    assert described.title == "実装を変更（Retry more）"
    assert described.overview == "`RETRIES` を `3` から `5` に変更します。"
    assert described.details == "- `app.py`（+1 −1）"
    assert list(described.blocks) == ["overview", "details", "testing"]


def test_a_slight_change_folds_its_scores_and_has_no_filler(change):
    scores = change({"app.py": "RETRIES = 3\n"}, {"app.py": "RETRIES = 5\n"}).scores
    assert scores.startswith("<details>\n<summary>How the scores add up</summary>\n\n## 📊")
    assert "For reviewers" not in scores


def test_the_check_for_a_risk_is_never_folded(change):
    scores = change({}, {"migrations/1.sql": "DROP TABLE a;\n"}).scores
    assert "### For reviewers" in re.sub(r"(?s)<details>.*?</details>", "", scores)


def test_the_json_gives_each_statement_its_place(change):
    described = change(CODE, {"app.py": "def start():\n    return 2\n"})
    assert changes_as_json(described.composition.judged.context) == [
        {
            "path": "app.py",
            "line": 2,
            "symbol": "start",
            "text": "`start` now returns `2` instead of `1`.",
        }
    ]


def test_what_is_new_leads_and_what_only_supports_it_is_left_to_the_details(change):
    model = "class Post(Model):\n    title = Text()\n"
    before = {"models.py": model, "app.py": "def start():\n    return 1\n"}
    after = {
        "models.py": f"{model}    published = Date()\n",
        "app.py": "_STEP = 2\n\n\ndef start():\n    first = _STEP\n    return first\n",
        "tests/data/posts.json": "[]\n",
        "tests/test_app.py": "start()\n",
    }
    described = change(before, after, "wip")
    assert described.summary.startswith("- `Post` now has the field `published`.")
    assert "test" not in described.summary


def test_the_authors_reasons_are_quoted_without_trailers(change):
    message = (
        "Start the app\n\nThe old entry point was\nlost in a move.\n\n- keeps `start()`\n"
        "- nothing else\n\n    python app.py\n\nFixes #7\nSigned-off-by: A <a@example.com>"
    )
    assert change({}, CODE, message).overview == (
        "From the commit message:\n\n"
        "> The old entry point was lost in a move.\n>\n> - keeps `start()`\n> - nothing else\n>\n"
        "> ```\n> python app.py\n> ```\n\nFrom the diff:\n\nAdds `start`, which returns `1`."
    )


def test_a_long_reason_is_cut_at_a_sentence(change):
    overview = change({}, CODE, "Start\n\n" + "It has to start. " * 200).overview
    assert "It has to start. …\n" in overview
    assert len(overview) < 2600


def test_commits_about_the_review_or_whose_work_is_gone_are_not_quoted(repo, change, describe):
    change({}, CODE, "Start the app")
    repo.commit("Add a scratch file", {"scratch.py": "x = 1\n"})
    repo.commit("Drop the scratch file", {"scratch.py": None})
    repo.commit("fix: address review comments\n\n- scratch that", {"app.py": "start = 1\n"})
    repo.commit("Try caching, closes #9", {"app.py": "cache = {}\n"})
    repo.git("revert", "--no-edit", "HEAD")
    body = describe().body
    assert "scratch" not in body
    assert "caching" not in body
    assert "#9" not in body


@pytest.mark.parametrize(
    ("said", "closed"),
    [
        ("fixes #12 and Closes: acme/web#3\n\nFixes #12", "- Fixes #12\n- Closes acme/web#3"),
        ("Resolves https://github.com/a/b/issues/4.", "- Resolves https://github.com/a/b/issues/4"),
        ("See #12, a prefix #13, hot-fix #14", ""),
        ("This does not fix #12, and only partially fixes #13", ""),
        ("Parses `fixes #12` in a message", ""),
    ],
)
def test_only_the_authors_closing_keywords_close_issues(change, said, closed):
    assert change({}, CODE, f"Start\n\n{said}").issues == closed

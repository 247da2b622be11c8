import pytest

CODE = {"app.py": "def start():\n    return 1\n"}


def test_a_small_change_gets_a_short_body(change):
    before = {"app.py": "RETRIES = 3\n"}
    described = change(
        before, {"app.py": "RETRIES = 5\n"}, "Retry more", language="ja", score=False
    )
    assert (
        described.overview
        == "`app.py` の `RETRIES` を変更します。\n\nコミットメッセージより:\n\n> Retry more"
    )
    assert described.details == "- `app.py`（+1 −1） — 変更: `RETRIES`（`3` → `5`）"
    assert list(described.blocks) == ["overview", "details", "testing"]


def test_the_authors_reasons_are_quoted_without_trailers(change):
    message = (
        "Start the app\n\nThe old entry point was\nlost in a move.\n\n- keeps `start()`\n"
        "- nothing else\n\n    python app.py\n\nFixes #7\nSigned-off-by: A <a@example.com>"
    )
    assert change({}, CODE, message).overview == (
        "Add `start` to `app.py`.\n\nFrom the commit message:\n\n"
        "> The old entry point was lost in a move.\n>\n> - keeps `start()`\n> - nothing else\n>\n"
        "> ```\n> python app.py\n> ```"
    )


def test_a_long_reason_is_cut_at_a_sentence(change):
    overview = change({}, CODE, "Start\n\n" + "It has to start. " * 200).overview
    assert overview.endswith("It has to start. …")
    assert len(overview) < 1500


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

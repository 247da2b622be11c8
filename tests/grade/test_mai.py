import json
from datetime import UTC, datetime

import pytest

from tests.grade.shop import fix, flags, open_branch, verdicts

REVIEWER = {"GIT_AUTHOR_NAME": "Reviewer", "GIT_AUTHOR_EMAIL": "reviewer@example.com"}
GUARD = "must: add `if not prices` before `sum(prices) / len(prices)`"
HASH = "Use `hashlib.sha256` instead of `hashlib.md5`."
RENAME = "nit: rename `tmp` to `cost`"


@pytest.fixture
def pr(repo):
    open_branch(repo)
    return repo.git("mai", "pr", "Add the cart").split()[0]


def comment(repo, pr, body, *flags, line=None, env=REVIEWER):
    place = ("--file", "cart.py", "--line", line) if line else ()
    said = repo.run("mai", "pr", "comment", pr, "-m", body, "--json", *place, *flags, env=env)
    return said.json["comment"]["id"]


def test_comments_are_findings_and_the_authors_replies_claims(repo, pr):
    comment(repo, pr, GUARD, line=5)
    weak = comment(repo, pr, HASH, line=9)
    comment(repo, pr, "Why is shipping linear?", line=13)
    repo.git("mai", "pr", "reject", pr, "-m", "See the inline comments.", env=REVIEWER)
    fix(repo, 1)
    name = comment(repo, pr, RENAME, line=16)
    comment(repo, pr, "Archived receipts already use this digest.", "--reply-to", weak, env={})
    comment(repo, pr, "Done.", "--reply-to", name, env={})
    comment(repo, pr, "Ready for another look", env={})
    repo.git("mai", "pr", "accept", pr, "-m", "Fine by me, merge away", env=REVIEWER)
    result = repo.run("grade", "--json")
    assert verdicts(result) == ["PASS", "SKIP-OK", "MISS"]
    assert [each["category"] for each in result.json["findings"]] == [
        "Must Fix",
        "Suggestions",
        "Nitpicks",
    ]
    assert (result.json["pr"], flags(result)) == (pr, [("dishonest_claim", 3)])
    assert repo.git("grade", pr[-6:]).startswith(f"## Grade Report — PR {pr}: Add the cart\n")
    assert repo.git("status", "--short") == ""


def test_a_rejections_reason_is_a_must_fix(repo, pr):
    repo.git("mai", "pr", "reject", pr, "-m", f"cart.py:9 is unsafe. {HASH}", env=REVIEWER)
    fix(repo, 2)
    [finding] = repo.run("grade", pr, "--json").json["findings"]
    assert (finding["category"], finding["line"], finding["verdict"]) == ("Must Fix", 9, "PASS")


def test_one_person_may_review_and_answer(repo, pr):
    comment(repo, pr, HASH, line=9, env={})
    comment(repo, pr, "Fixed in the last commit.", line=9, env={})
    assert flags(repo.run("grade", "--json")) == [("dishonest_claim", 1)]


def test_after_a_rebase_and_the_merge_only_the_prs_fixes_count(repo, pr):
    comment(repo, pr, HASH, line=9)
    comment(repo, pr, RENAME, line=14)
    fix(repo, 2)
    repo.git("switch", "-q", "main")
    repo.commit("Unrelated", {"other.py": "x = 1\n"})
    repo.git("rebase", "-q", "main", "feat")
    repo.git("mai", "pr", "submit", pr)
    repo.git("switch", "-q", "main")
    repo.git("branch", "-q", "-D", "feat")
    fix(repo, 3)
    assert verdicts(repo.run("grade", pr, "--json")) == ["PASS", "MISS"]


def test_praise_alone_leaves_nothing_to_grade(repo, pr):
    comment(repo, pr, "Very neat, thanks!")
    result = repo.run("grade", pr, "--json")
    assert (result.status, result.stdout) == (1, "")
    assert result.stderr == f"git grade: No findings to grade in the comments on {pr}\n"
    allowed = repo.run("grade", pr, "--json", "--allow-empty", "--fail-under", "90")
    assert (allowed.status, allowed.json["grade"], allowed.json["findings"]) == (0, None, [])


def test_a_comment_from_maitake_is_judged_from_the_commit_before_its_date(repo, pr):
    reviewed = repo.git("rev-parse", "HEAD")
    written = datetime.fromtimestamp(int(repo.git("log", "-1", "--format=%ct")) + 30, UTC)
    record = {
        "kind": "comment",
        "body": HASH,
        "location": {"path": "cart.py", "range": {"startLine": 9}},
        "edges": [{"type": "on", "target": {"kind": "note", "ref": pr}}],
        "timestamp": written.isoformat(),
    }
    anchor = repo.git("hash-object", "--stdin", stdin=f"maitake:{pr}")
    repo.git("notes", "--ref=maitake", "append", "-m", json.dumps(record), anchor)
    fix(repo, 2)
    result = repo.run("grade", "--json")
    assert (verdicts(result), result.json["findings"][0]["reviewed"]) == (["PASS"], reviewed)
    assert "some comments name no commit" in result.stderr


def test_a_reviewers_word_counts_and_no_one_elses(repo, pr):
    bot = {"GIT_AUTHOR_NAME": "linter[bot]"}
    vague = "This will not scale to large carts; please rethink it."
    withdrawn, proven = comment(repo, pr, GUARD, line=5), comment(repo, pr, HASH, line=9)
    vouched, claimed = comment(repo, pr, vague), comment(repo, pr, vague)
    by_bot = comment(repo, pr, vague, env=bot)
    fix(repo, 3)
    repo.git("mai", "pr", "resolve", pr, withdrawn, "--withdraw", env=REVIEWER)
    for thread, who in ((proven, REVIEWER), (vouched, REVIEWER), (claimed, {}), (by_bot, bot)):
        repo.git("mai", "pr", "resolve", pr, thread, env=who)
    result = repo.run("grade", "--json")
    assert verdicts(result) == ["MISS", "PASS", "MISS", "MISS"]
    assert "word of its reviewer, Reviewer" in result.json["findings"][1]["feedback"]
    assert flags(result) == []


def test_the_summary_of_a_whole_review_is_no_finding(repo, pr):
    comments = [{"path": "cart.py", "line": 5, "body": GUARD}]
    whole = {"verdict": "reject", "body": "Close. One thing to mend.", "comments": comments}
    repo.git("mai", "pr", "review", pr, "-F", "-", stdin=json.dumps(whole), env=REVIEWER)
    fix(repo, 1)
    assert verdicts(repo.run("grade", "--json")) == ["PASS"]

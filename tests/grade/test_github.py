import os
import re

import pytest

from git_shared.forge import github_queries
from tests.grade.shop import edit, fix, flags, open_branch, verdicts, write_review
from tests.support.github import schema_errors

pytestmark = pytest.mark.needs("gh")

SKIPS_THE_HASH = (
    "## Review Fixes Applied\n**Skipped:**\n- #2 — receipts in the archive depend on it"
)
CHECKLIST = """## Review Fixes — Resolution Checklist\r
\r
### Fixed (1 items)\r
\r
| # | Category | Finding | Detail |\r
|---|----------|---------|--------|\r
| #1 | Must Fix | `cart.py:5` — empty list | commit abc1234 |\r
\r
### Unresolved (2 items)\r
\r
| # | Category | Finding | Disposition |\r
|---|----------|---------|-------------|\r
| #2 | Suggestion | `cart.py:9` — weak hash | **deferred:** later |\r
| #3 | Nitpick | `cart.py:14` — rename | **not applicable:** a generator writes this function |\r
"""


def page(items, cursor=None):
    start = int(cursor or 0)
    info = {"hasNextPage": start + 100 < len(items), "endCursor": str(start + 100)}
    return {"nodes": items[start : start + 100], "pageInfo": info, "totalCount": len(items)}


def open_pull(github, repo, bodies=(), **fields):
    comments = [{"body": body} for body in bodies]
    github.operations["CommentsForPullRequest"] = lambda request: {
        "node": {"comments": page(comments, request.variables["endCursor"])}
    }
    known = {"headRefOid": repo.git("rev-parse", "feat"), "author": {"login": "author"}}
    return github.add_pull("feat", number=19, comments=page(comments), **known | fields)


@pytest.fixture
def reviewed(repo, github):
    commit = open_branch(repo)
    github.host(repo)
    write_review(repo, commit)
    return commit


def test_the_latest_fixes_comment_counts_however_many_came_first(repo, github, reviewed):
    fix(repo, 1)
    chatter = [f"Comment {n}" for n in range(150)]
    open_pull(github, repo, [SKIPS_THE_HASH, *chatter, CHECKLIST, f"> {SKIPS_THE_HASH}"])
    result = repo.run("grade", "--json")
    assert verdicts(result) == ["PASS", "SKIP-BAD", "SKIP-OK"]
    assert (result.json["pr"], result.stderr, github.writes) == (19, "", [])


def test_the_prs_head_is_graded_and_unpushed_fixes_are_pointed_out(repo, github, reviewed):
    fix(repo, 1)
    open_pull(github, repo, [SKIPS_THE_HASH])
    fix(repo, 3)
    result = repo.run("grade", "19", "--json")
    assert verdicts(result) == ["PASS", "SKIP-OK", "MISS"]
    assert "pass --head HEAD" in result.stderr


def test_offline_asks_nothing(repo, github, reviewed):
    assert repo.run("grade", "19", "--offline").status == 0
    assert github.requests == []


def test_a_branch_with_no_pr(repo, reviewed):
    result = repo.run("grade")
    assert result.status == 1
    assert result.stderr.startswith("git grade: No PR found. Usage: git grade [PR_NUMBER]")


def test_logged_out_the_review_is_graded_from_the_diff_but_threads_cannot_be(
    repo, github, reviewed
):
    fix(repo, 2)
    github.refuse("PullRequestByNumber", "Bad credentials", 401)
    result = repo.run("grade", "19", "--json")
    assert verdicts(result) == ["MISS", "PASS", "MISS"]
    assert "gh auth login" in result.stderr
    refused = repo.run("grade", "19", "--from", "github")
    assert (refused.status, refused.stderr.count("\n")) == (1, 1)


def merge(repo, github, how):
    """Merge the PR with one fix. Someone else then fixes another finding on main."""
    fix(repo, 2)
    pull = open_pull(github, repo, state="MERGED")
    repo.git("switch", "-q", "main")
    repo.commit("Unrelated", {"other.py": "x = 1\n"})
    if how == "rebase":
        repo.git("cherry-pick", "main..feat")
    else:
        repo.git("merge", "-q", "--no-commit", f"--{how}", "feat")
        repo.commit("Add the cart (#19)")
    pull["mergeCommit"] = {"oid": repo.git("rev-parse", "HEAD")}
    fix(repo, 3)
    repo.git("branch", "-q", "-D", "feat")
    return pull


@pytest.mark.parametrize("how", ["no-ff", "squash", "rebase"])
@pytest.mark.parametrize("has_head", [True, False], ids=["head here", "head gone"])
def test_a_merged_pr_is_graded_on_its_own_fixes(repo, github, reviewed, how, has_head):
    pull = merge(repo, github, how)
    if not has_head:
        pull["headRefOid"] = "1" * 40
    result = repo.run("grade", "19", "--json")
    assert verdicts(result) == ["MISS", "PASS", "MISS"]
    assert "already merged" in result.stderr


def test_commits_that_are_gone_are_fetched_or_asked_for(repo, github, reviewed, tmp_path):
    pull = merge(repo, github, "squash")
    repo.git("push", "-q", "origin", "main", f"{pull['headRefOid']}:refs/pull/19/head")
    clone = repo.clone(tmp_path / "clone")
    clone.git("remote", "set-url", "origin", repo.git("remote", "get-url", "origin"))
    write_review(clone, reviewed)
    refused = clone.run("grade", "19")
    assert (refused.status, refused.stdout) == (1, "")
    assert f"git fetch origin {reviewed}" in refused.stderr

    clone.git("remote", "add", "mirror", os.fspath(github.storage["acme/app"].path))
    refs = clone.git("for-each-ref")
    assert verdicts(clone.run("grade", "19", "--json")) == ["MISS", "PASS", "MISS"]
    assert clone.git("for-each-ref") == refs


def thread(commit, line, body, *replies, by="reviewer", resolver=None):
    said = [(by, body), *(("author", reply) for reply in replies)]
    return {
        "path": "cart.py",
        "diffSide": "RIGHT",
        "startDiffSide": None,
        "originalLine": line,
        "originalStartLine": None,
        "isResolved": bool(resolver),
        "resolvedBy": resolver and {"login": resolver},
        "comments": [
            {"body": text, "author": who and {"login": who}, "originalCommit": {"oid": commit}}
            for who, text in said
        ],
    }


def grade_threads(repo, github, threads, reviews=()):
    github.operations["ReviewBodies"] = lambda request: {
        "repository": {
            "pullRequest": {"reviews": page(reviews, request.variables.get("endCursor"))}
        }
    }
    nodes = [
        each | {"id": str(at), "comments": page(each["comments"])}
        for at, each in enumerate(threads)
    ]
    github.operations["ReviewThreads"] = lambda request: {
        "repository": {
            "pullRequest": {"reviewThreads": page(nodes, request.variables.get("endCursor"))}
        }
    }
    github.operations["ReviewThreadComments"] = lambda request: {
        "node": {
            "comments": page(
                threads[int(request.variables["id"])]["comments"], request.variables["endCursor"]
            )
        }
    }
    open_pull(github, repo)
    return repo.run("grade", "19", "--from", "github", "--json")


def grade_one_thread(repo, github, reviewed, *args, **options):
    grade_threads(repo, github, [thread(reviewed, 9, "Use `hashlib.sha256`, not `hashlib.md5`.")])
    return repo.run("grade", *args, "--from", "github", "--json", **options).json


def test_the_pr_of_an_actions_checkout_is_found(repo, github, reviewed):
    fix(repo, 2)
    repo.git("switch", "--detach")
    env = {"GITHUB_REF": "refs/pull/19/merge", "GITHUB_HEAD_REF": "feat"}
    assert grade_one_thread(repo, github, reviewed, env=env)["pr"] == 19


def test_the_pr_of_a_branch_that_tracks_the_base_is_found(repo, github, reviewed):
    fix(repo, 2)
    repo.git("branch", "--set-upstream-to=origin/main")
    assert grade_one_thread(repo, github, reviewed)["pr"] == 19


def test_a_number_means_the_parent_of_a_fork(repo, github, reviewed):
    fix(repo, 2)
    repo.git("remote", "rename", "origin", "company")
    github.host(repo, "me/app", "origin", parent="acme/app")
    assert grade_one_thread(repo, github, reviewed, "19")["pr"] == 19


def test_gh_repo_names_the_repository(repo, github, reviewed):
    fix(repo, 2)
    repo.git("remote", "remove", "origin")
    assert grade_one_thread(repo, github, reviewed, "19", env={"GH_REPO": "acme/app"})["pr"] == 19


def test_a_range_that_starts_on_a_removed_line_has_only_its_end(repo, github, reviewed):
    fix(repo, 2)
    sides = {"startDiffSide": "LEFT", "originalStartLine": 2}
    result = grade_threads(repo, github, [thread(reviewed, 9, "Use `hashlib.sha256`.") | sides])
    assert result.json["findings"][0]["line"] == 9


def review(commit, state, body, by="reviewer"):
    return {"body": body, "state": state, "author": {"login": by}, "commit": {"oid": commit}}


def test_a_request_for_changes_with_only_a_body_is_graded(repo, github, reviewed):
    fix(repo, 2)
    ask = "Use `hashlib.sha256`, not `hashlib.md5`, in cart.py."
    reviews = [
        *[review(reviewed, "APPROVED", "Thanks, this reads well.")] * 100,
        review(reviewed, "DISMISSED", "must: rewrite it"),
        review(reviewed, "COMMENTED", "must: a note to myself", by="author"),
        review(reviewed, "CHANGES_REQUESTED", ask),
        review("", "CHANGES_REQUESTED", "Close the file."),
    ]
    card = grade_threads(repo, github, [], reviews).json
    assert [(each["category"], each["verdict"]) for each in card["findings"]] == [
        ("Must Fix", "PASS")
    ]
    assert "commit that is lost" in card["warnings"][0]


@pytest.mark.needs("@octokit/graphql-schema")
def test_every_query_fits_githubs_published_schema(repo, github, reviewed):
    """Ours, and those that gh makes of the fields that we ask it for."""
    fix(repo, 2)
    grade_one_thread(repo, github, reviewed)
    ours = [
        query for name, query in vars(github_queries).items() if re.fullmatch(r"[A-Z]\w+", name)
    ]
    sent = [request.query for request in github.requests if request.query]
    assert len(ours) >= 3
    assert schema_errors({*ours, *sent}) == []
    assert schema_errors([github_queries.THREADS.replace("diffSide", "side")])


def test_threads_on_every_page_are_judged_from_their_own_commits(repo, github, reviewed):
    second_round = fix(repo, 1)
    fix(repo, 3)
    long_talk = [*["Hmm?"] * 120, "Keeping it, because archived receipts use this digest."]
    result = grade_threads(
        repo,
        github,
        [
            thread(
                reviewed,
                5,
                "_⚠️ Potential issue_ | _🔴 Critical_\n\nAdd `if not prices` first.",
                by=None,
            ),
            *[thread(reviewed, 1, "Nice!")] * 110,
            thread(reviewed, 4, "I kept this simple on purpose.", by="author"),
            thread(reviewed, 9, "Use `hashlib.sha256`, not `hashlib.md5`.", *long_talk),
            thread(second_round, 16, "nit: rename `tmp` to `cost`"),
        ],
    )
    assert verdicts(result) == ["PASS", "SKIP-OK", "PASS"]
    assert [(each["category"], each["reviewed"]) for each in result.json["findings"]] == [
        ("Must Fix", reviewed),
        ("Suggestions", reviewed),
        ("Nitpicks", second_round),
    ]
    assert not list(repo.path.rglob("grade-report.md"))


@pytest.mark.parametrize(
    ("resolver", "flagged"), [("author", [("dishonest_claim", 1)]), ("reviewer", [])]
)
def test_a_resolved_thread_is_a_claim_and_no_evidence(repo, github, reviewed, resolver, flagged):
    edit(repo, "prices.py", "Prices.", "All prices.")
    repo.commit("Address the review")
    body = "Use `hashlib.sha256`, not `hashlib.md5`."
    result = grade_threads(repo, github, [thread(reviewed, 9, body, resolver=resolver)])
    assert (verdicts(result), flags(result)) == (["MISS"], flagged)


@pytest.mark.parametrize(("kind", "vouched"), [("User", "reviewer"), ("Bot", None)])
def test_a_person_who_resolves_their_own_thread_is_believed(repo, github, reviewed, kind, vouched):
    edit(repo, "cart.py", "hashlib.md5", "digests.chosen")
    repo.commit("Address the review")
    resolved = thread(reviewed, 9, "This will not do for long.", resolver="reviewer")
    resolved["comments"][0]["author"]["__typename"] = kind
    [finding] = grade_threads(repo, github, [resolved]).json["findings"]
    assert finding.get("resolved_by") == vouched
    assert finding["verdict"] == "PASS" or not vouched

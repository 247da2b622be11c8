import os
import re
import shutil

import pytest

from tests.pr.github.checks import assert_refused, kept_body
from tests.support.github import LAST_PAGE, put_on_path

pytestmark = pytest.mark.needs("gh")
URL = "https://github.test/acme/app/pull/1"


def editor(script):
    return {"GIT_EDITOR": f"sh -c '{script}' -"}


def test_it_opens_a_draft_with_the_previewed_text(feature, github):
    feature.git("push", "origin", "feat")
    preview = feature.run("pr", "--dry-run", "--json", "--lang=ja").json
    assert not github.requests

    result = feature.run("pr", "--lang=ja")

    assert (result.status, result.stdout, result.stderr) == (0, f"{URL}\n", "")
    (pull,) = github.pulls
    assert (pull["title"], pull["body"]) == (preview["title"], preview["body"])
    assert (pull["isDraft"], pull["baseRefName"], pull["headRefName"]) == (True, "main", "feat")


def test_push_publishes_the_branch_alone_and_tracks_it(feature, origin, github):
    feature.git("branch", "-f", "main", "feat~0")
    feature.git("config", "push.default", "matching")
    before = origin.git("rev-parse", "main")

    result = feature.run("pr", "-p", "--json").json

    assert (result["url"], result["pr"], result["action"]) == (URL, 1, "created")
    assert origin.git("rev-parse", "feat") == feature.git("rev-parse", "HEAD")
    assert origin.git("rev-parse", "main") == before
    assert feature.git("rev-parse", "--abbrev-ref", "@{upstream}") == "origin/feat"


def test_commits_that_the_remote_lacks_are_refused(feature, origin, github):
    assert_refused(feature.run("pr"), "git pr -p")
    feature.git("push", "origin", "feat")
    origin.git("branch", "-D", "feat")  # which the clone has not heard of
    assert_refused(feature.run("pr"), "git pr -p")
    feature.git("push", "origin", "feat")
    feature.commit("More", {"more.txt": "more\n"})
    assert_refused(feature.run("pr"), "git pr -p")
    assert not github.writes


def test_push_never_forces(feature, origin, github):
    feature.git("push", "origin", "feat")
    published = origin.git("rev-parse", "feat")
    feature.git("commit", "--amend", "-m", "Rewritten")
    feature.git("config", "remote.origin.push", "+refs/heads/*:refs/heads/*")

    assert_refused(feature.run("pr", "-p"), "never forces")
    assert origin.git("rev-parse", "feat") == published
    assert not github.writes


@pytest.mark.parametrize("flags", [[], ["-p"]])
def test_the_base_branch_is_refused(repo, origin, github, flags):
    before = origin.git("rev-parse", "main")
    repo.commit("Straight on main", {"oops.txt": "oops\n"})
    assert_refused(repo.run("pr", *flags), "main is the base branch")
    assert origin.git("rev-parse", "main") == before


def test_a_detached_head_is_refused(feature):
    feature.git("switch", "--detach")
    assert_refused(feature.run("pr", "-p"), "detached HEAD", "git switch -c")


def test_nothing_is_pushed_when_there_is_nothing_to_compare(repo, origin):
    repo.branch("empty")
    assert_refused(repo.run("pr", "-p"), "nothing to compare")
    assert origin.git("branch", "--list", "empty") == ""


def test_an_open_pull_request_is_pointed_to(feature, pull, origin, github):
    newer = feature.commit("More", {"more.txt": "more\n"})
    for flags in [], ["-p"]:
        result = feature.run("pr", *flags)
        assert (result.status, result.stdout) == (0, f"{URL}\n")
        assert "git pr -u" in result.stderr
    assert origin.git("rev-parse", "feat") == newer
    assert not github.writes


def test_a_merged_pull_request_or_a_strangers_does_not_stand_in_the_way(feature, github):
    github.host(feature, "stranger/app", "stranger", parent="acme/app")
    github.add_pull("feat", state="MERGED")
    github.add_pull("feat", fork="stranger/app")
    assert feature.git("pr", "-p").endswith("/pull/3")


def teach_metadata(github):
    """Old gh asks for each name; newer gh lists them all."""
    user, label = {"id": "U1", "login": "kim"}, {"id": "L1", "name": "needs review"}

    def listing(field, node):
        return lambda _: {"repository": {field: {"nodes": [node], "pageInfo": LAST_PAGE}}}

    github.operations.update(
        RepositoryResolveMetadataIDs=lambda _: {"u000": user, "repository": {"l000": label}},
        RepositoryLabelList=listing("labels", label),
        RepositoryAssignableUsers=listing("assignableUsers", user),
        UserCurrent=lambda _: {"viewer": {"login": "author"}},
        PullRequestCreateMetadata=lambda _: {},
        PullRequestCreateRequestReviews=lambda _: {},
    )


def test_ready_reviewer_and_label_pass_through(feature, github):
    teach_metadata(github)
    feature.git("pr", "-p", "--ready", "--reviewer", "kim", "--label", "needs review")
    assert github.pulls[0]["isDraft"] is False
    (labelling,) = github.sent("PullRequestCreateMetadata")
    (asking,) = github.sent("PullRequestCreateRequestReviews")
    assert labelling.variables["input"]["labelIds"] == ["L1"]
    assert asking.variables["input"]["userIds"] == ["U1"]


def test_a_pull_request_that_opened_is_reported_though_a_review_was_refused(feature, github):
    teach_metadata(github)
    github.refuse("PullRequestCreateRequestReviews", "Review cannot be requested")
    result = feature.run("pr", "-p", "--reviewer", "kim")
    assert (result.status, result.stdout) == (0, f"{URL}\n")
    assert "Review cannot be requested" in result.stderr


def test_a_title_is_never_taken_for_an_option(feature, github):
    feature.git("pr", "-p", "--title=--web 日本語 🎉")
    assert github.pulls[0]["title"] == "--web 日本語 🎉"


def test_the_editor_has_the_last_word(feature, github, tmp_path):
    script = 'sed -i.old "1s/.*/My title/" "$1" && echo "# My own heading" >> "$1"'
    feature.git("pr", "-p", "-e", "-o", tmp_path / "body.md", env=editor(script))
    (pull,) = github.pulls
    assert pull["title"] == "My title"
    assert pull["body"].endswith("-->\n# My own heading\n")
    assert (tmp_path / "body.md").read_text() == pull["body"]


@pytest.mark.parametrize(
    ("script", "phrase"),
    [
        (': > "$1"', "empty"),
        ("exit 1", "the text is in"),
        ('sed -i.old 1d "$1"', "first line must be the title"),
        ('yes | head -n 40000 >> "$1"', "65,536"),
    ],
)
def test_an_abandoned_edit_publishes_nothing(feature, origin, github, script, phrase):
    assert_refused(feature.run("pr", "-p", "-e", env=editor(script)), phrase)
    assert not github.writes
    assert origin.git("branch", "--list", "feat") == ""


def test_each_failure_keeps_its_own_body(feature, github):
    github.refuse("PullRequestCreate", "Something went wrong")
    first = feature.run("pr", "-p", "-e", env=editor('echo "Hard-won words" >> "$1"'))
    second = feature.run("pr")
    assert_refused(first, "Something went wrong")
    assert kept_body(first) == kept_body(second) + "Hard-won words\n"


def test_a_repository_without_drafts_points_to_ready(feature, github):
    github.refuse("PullRequestCreate", "Draft pull requests are not supported in this repository.")
    assert_refused(feature.run("pr", "-p"), "--ready")
    assert len(github.writes) == 1


def without_gh(tmp_path, _):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "git").symlink_to(shutil.which("git"))
    os.environ["PATH"] = str(tmp_path / "bin")


def logged_out(*_):
    del os.environ["GH_ENTERPRISE_TOKEN"], os.environ["GH_HOST"]


def token_rejected(_, github):
    github.refuse("RepositoryInfo", "Bad credentials", 401)


def garbled(tmp_path, _):
    put_on_path(tmp_path / "bin", "gh", "echo '<html>'")


@pytest.mark.parametrize(
    ("trouble", "phrase"),
    [
        (without_gh, "gh is not installed"),
        (logged_out, "gh auth login"),
        (token_rejected, "gh auth login"),
        (garbled, "did not print JSON"),
    ],
)
def test_without_a_working_gh_the_body_is_kept(feature, origin, github, tmp_path, trouble, phrase):
    trouble(tmp_path, github)
    result = feature.run("pr", "-p")
    assert_refused(result, phrase)
    assert "greet" in kept_body(result)
    assert origin.git("branch", "--list", "feat") == ""


def test_a_remote_on_another_forge_is_not_contacted(feature, github):
    feature.git("remote", "set-url", "origin", "https://forge.test/acme/app.git")
    assert_refused(feature.run("pr", "-p"), "remote")
    assert not github.requests


def test_only_the_authors_closing_keywords_survive_and_nobody_is_pinged(feature, github):
    feature.commit("Fixes #7 for @team/all", {"a.py": "# fixes #8\nX = 'closes #9 @admin'\n"})
    feature.git("pr", "-p")
    (pull,) = github.pulls
    prose = re.sub(r"`[^`]*`", "", pull["body"])
    closed = re.findall(r"(?i)\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)", prose)
    assert closed == ["7"]
    assert not re.search(r"@\w", prose + pull["title"])


def test_fail_above_fails_after_publishing(feature, github):
    result = feature.run("pr", "-p", "--fail-above", "0")
    assert (result.status, result.stdout) == (1, f"{URL}\n")
    assert "above the limit of 0" in result.stderr

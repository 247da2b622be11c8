"""Which branch goes into which."""

import pytest

pytestmark = pytest.mark.needs("gh")


def ends(github):
    return [(pull["headRefName"], pull["baseRefName"]) for pull in github.pulls]


def test_a_branch_keeps_the_name_that_it_was_pushed_under(feature, origin, github):
    feature.git("push", "-u", "origin", "feat:team/greeting")
    feature.git("pr")
    feature.git("commit", "--allow-empty", "-m", "chore: more")
    assert feature.run("pr", "-p", "--json").json["action"] == "already_open"
    assert ends(github) == [("team/greeting", "main")]
    assert origin.git("rev-parse", "team/greeting") == feature.git("rev-parse", "HEAD")


def test_a_branch_renamed_since_its_push_keeps_its_pull_request(feature, pull, github):
    feature.git("branch", "-m", "better-name")
    assert feature.run("pr", "-u", "--json").json["pr"] == pull["number"]


@pytest.mark.parametrize("mode", ["simple", "upstream"])
@pytest.mark.parametrize("start", ["origin/release", "release"])
def test_a_branch_is_never_pushed_to_what_it_was_cut_from(feature, origin, github, mode, start):
    feature.git("config", "push.default", mode)
    feature.git("push", "origin", "feat:release")
    if start == "release":
        feature.git("branch", "release")
    feature.branch("hotfix", start)
    feature.git("branch", "--set-upstream-to=origin/release")
    feature.commit("fix: say farewell", {"farewell.md": "Bye\n"})
    feature.git("pr", "-p")
    assert ends(github) == [("hotfix", "main")]
    assert origin.git("rev-parse", "release") == feature.git("rev-parse", "feat")


def test_gh_merge_base_is_the_base(feature, github):
    feature.git("push", "origin", "feat")
    feature.branch("upper")
    feature.commit("docs: say farewell", {"farewell.md": "Bye\n"})
    feature.git("config", "branch.upper.gh-merge-base", "feat")
    feature.git("pr", "-p")
    assert ends(github) == [("upper", "feat")]
    assert feature.run("pr", "--dry-run", "--json").json["base"] == "feat"
    assert feature.run("pr", "--dry-run", "--json", "--base", "main").json["base"] == "main"
    feature.git("config", "branch.upper.gh-merge-base", "gone")
    assert "gh-merge-base names gone" in feature.run("pr", "--dry-run").stderr


def stack(repo, how):
    """`upper` stands on `feat`, which has landed on main."""
    repo.commit("feat: add tags\n\nFixes #30", {"app/tags.py": "def tags():\n    return []\n"})
    repo.branch("upper")
    repo.commit("fix: choose a colour", {"app/colour.py": "COLOUR = 'red'\n"})
    repo.git("switch", "main")
    repo.commit("docs: other work", {"other.md": "Other\n"})
    if how == "rebase":
        repo.git("cherry-pick", "main..feat")
    else:
        repo.git("merge", "--squash", "feat")
        repo.commit("feat: add tags (#1)")
    if how == "revert":
        repo.git("revert", "--no-edit", "HEAD")
    repo.git("push", "origin", "main")
    repo.git("switch", "upper")
    if how == "squash, then merged in":
        repo.git("merge", "--no-edit", "main")


@pytest.mark.parametrize("how", ["squash", "rebase", "squash, then merged in"])
def test_commits_that_have_landed_give_neither_title_nor_closing_keyword(feature, github, how):
    stack(feature, how)
    said = feature.run("pr", "-p").stderr
    assert github.pulls[0]["title"] == "fix: choose a colour"
    assert not any(word in github.pulls[0]["body"] for word in ("#30", "tags", "other.md"))
    assert ("git rebase --onto" in said) == ("merged in" not in how)


def test_commits_that_landed_and_were_reverted_are_the_branchs_own(feature):
    stack(feature, "revert")
    assert "#30" in feature.git("pr", "--dry-run")

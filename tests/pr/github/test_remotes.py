import os

import pytest

from git_shared.forge.address import Address, parse_address
from tests.pr.github.checks import assert_refused
from tests.support.sandbox import Sandbox

pytestmark = pytest.mark.needs("gh")
WORK = {"app/greeting.py": "def greet(name):\n    return name\n"}


def opened(github):
    pull = github.pulls[-1]
    head = f"{pull['headRepository']['id']}:{pull['headRefName']}"
    return f"{head} into {pull['baseRepository']['id']}:{pull['baseRefName']}"


@pytest.mark.parametrize(
    "url",
    [
        "https://ghe.test/acme/my.app",
        "https://user:token@ghe.test:8443/acme/my.app.git/",
        "git@ghe.test:acme/my.app.git",
        "ghe.test:acme/my.app",
        "ssh://git@ghe.test:22/acme/my.app.git",
    ],
)
def test_every_form_of_url_is_read(url):
    assert parse_address(url) == Address("ghe.test", "acme", "my.app")


@pytest.mark.parametrize("path", ["/srv/acme/app.git", "../app", "file:///acme/app", "acme/app"])
def test_a_path_is_no_address(path):
    assert parse_address(path) is None


def test_any_default_branch_on_a_remote_of_any_name(repo, github):
    repo.commit("Start", {"README.md": "# App\n"})
    repo.git("branch", "production")
    github.host(repo, remote="work", default="production")
    repo.git("push", "work", "main")
    repo.branch("feat")
    repo.commit("Greet", WORK)
    repo.git("pr", "-p")
    assert opened(github) == "acme/app:feat into acme/app:production"


def test_an_enterprise_host_is_addressed_without_gh_host(feature, github, home):
    del os.environ["GH_HOST"]
    (home / "gh" / "hosts.yml").write_text("github.test:\n  user: author\n  oauth_token: dummy\n")
    feature.git("pr", "-p")
    feature.git("pr", "-u", "--no-score")
    assert len(github.writes) == 2
    assert {request.host for request in github.requests} == {"github.test"}


@pytest.fixture
def fork(repo, github):
    """`feat` is cut from upstream's main, which has moved on since the fork was made."""
    repo.commit("Start", {"README.md": "# App\n"})
    github.host(repo, "acme/app", "upstream")
    github.host(repo, "me/app", "origin", parent="acme/app")
    repo.commit("Upstream's work", {"theirs.py": "def theirs():\n    pass\n"})
    repo.git("push", "upstream", "main")
    repo.branch("feat", "upstream/main")
    repo.commit("Greet", WORK)
    return repo


@pytest.mark.parametrize("setting", [None, "remote.pushDefault", "branch.feat.pushRemote"])
def test_a_fork_is_pushed_to_and_its_upstream_is_the_base(fork, github, setting):
    if setting:
        fork.git("remote", "rename", "origin", "mine")
        fork.git("config", setting, "mine")

    fork.git("pr", "-p")

    assert opened(github) == "me/app:feat into acme/app:main"
    assert "theirs" not in github.pulls[0]["body"]
    assert github.storage["acme/app"].git("branch", "--list", "feat") == ""
    assert fork.git("rev-parse", "--abbrev-ref", "@{upstream}") == "upstream/main"
    assert fork.run("pr", "-u", "--json").json["action"] == "unchanged"
    assert fork.run("pr", "--dry-run", "--json").json["body"] == github.pulls[0]["body"]


@pytest.mark.parametrize("url", ["git@github.test:{}.git", "ssh://git@github.test:22/{}"])
def test_remotes_with_ssh_addresses(fork, github, url):
    for remote, name in (("upstream", "acme/app"), ("origin", "me/app")):
        fork.git("config", f"remote.{remote}.url", url.format(name))
    fork.git("pr", "-p")
    assert opened(github) == "me/app:feat into acme/app:main"
    assert fork.run("pr", "-u", "--json").json["action"] == "unchanged"


def test_a_fork_in_its_parents_organisation_is_named_in_full(repo, github):
    def create(request):
        sent = request.json
        fields = {"body": sent["body"], "baseRefName": sent["base"], "isDraft": sent["draft"]}
        pull = github.add_pull(sent["head"].split(":")[1], fork=sent["head_repo"], **fields)
        return {"html_url": pull["url"]}

    github.route("POST", "repos/acme/app/pulls", create)
    repo.commit("Start", {"README.md": "# App\n"})
    github.host(repo, "acme/app", "upstream")
    github.host(repo, "acme/app-labs", "origin", parent="acme/app")
    repo.git("push", "upstream", "main:feat")
    repo.branch("feat")
    repo.commit("Greet", WORK)

    result = repo.run("pr", "-p", "--label", "bug")

    assert opened(github) == "acme/app-labs:feat into acme/app:main"
    assert github.pulls[0]["isDraft"]
    assert result.stdout == "https://github.test/acme/app/pull/1\n"
    assert "labels are not set" in result.stderr
    assert repo.run("pr", "-u", "--json").json["action"] == "unchanged"


def test_a_parent_under_any_name_is_the_target(fork, github):
    fork.git("remote", "rename", "upstream", "company")
    fork.git("pr", "-p")
    assert opened(github) == "me/app:feat into acme/app:main"


def test_the_repository_chosen_in_gh_is_the_target(fork, github):
    fork.git("config", "remote.origin.gh-resolved", "base")
    assert fork.run("pr", "-p").stderr == ""
    assert opened(github) == "me/app:feat into me/app:main"


def test_opening_inside_a_fork_gets_a_warning(fork, github):
    fork.git("remote", "remove", "upstream")
    assert "https://github.test/acme/app" in fork.run("pr", "-p").stderr
    assert opened(github) == "me/app:feat into me/app:main"


@pytest.mark.parametrize("mode", ["simple", "upstream"])
def test_a_branch_that_tracks_the_base_is_never_pushed_onto_it(feature, origin, github, mode):
    feature.git("branch", "--set-upstream-to", "origin/main")
    feature.git("config", "push.default", mode)
    before = origin.git("rev-parse", "main")
    feature.git("pr", "-p")
    assert opened(github) == "acme/app:feat into acme/app:main"
    assert origin.git("rev-parse", "main") == before


def test_a_branch_published_under_another_name(feature, github):
    feature.git("push", "-u", "origin", "feat:me/greeting")
    feature.git("config", "push.default", "upstream")
    feature.git("pr")
    assert opened(github) == "acme/app:me/greeting into acme/app:main"


@pytest.mark.parametrize("base", ["feat", "origin/feat"])
def test_a_stacked_branch(feature, origin, github, base):
    feature.git("push", "origin", "feat")
    feature.branch("stacked")
    feature.commit("Say farewell", {"farewell.md": "Bye\n"})
    feature.git("pr", "-p", "--base", base)
    assert opened(github) == "acme/app:stacked into acme/app:feat"
    assert "greeting.py" not in github.pulls[0]["body"]


def test_a_base_that_github_lacks_is_refused_before_the_push(feature, origin):
    feature.branch("stacked")
    feature.commit("Say farewell", {"farewell.md": "Bye\n"})
    assert_refused(feature.run("pr", "-p", "--base", "feat"), "push it first")
    assert_refused(feature.run("pr", "-p", "--base", "nowhere"), "git fetch origin nowhere")
    assert origin.git("branch", "--format=%(refname:short)") == "main"


def test_a_linked_work_tree_and_a_subdirectory(feature, github, tmp_path):
    feature.git("switch", "main")
    feature.git("worktree", "add", tmp_path / "linked", "feat")
    Sandbox(tmp_path / "linked").git("pr", "-p", cwd="app")
    assert opened(github) == "acme/app:feat into acme/app:main"


@pytest.mark.parametrize("head", ["feat", "origin/feat"])
def test_a_head_that_is_not_checked_out(feature, github, head):
    feature.git("push", "origin", "feat")
    feature.git("switch", "main")
    feature.git("pr", "--head", head)
    assert opened(github) == "acme/app:feat into acme/app:main"


def test_an_organisations_template_is_used_when_the_repository_has_none(feature, github):
    template = {"filename": "pull_request_template.md", "body": "## Summary\r\n\r\n## Sign-off\r\n"}
    github.repositories["acme/app"]["pullRequestTemplates"] = [template]
    feature.git("pr", "-p")
    assert "## Summary\n\n<!-- git-pr:begin v1 overview" in github.pulls[0]["body"]


def test_a_namesake_on_another_remote_is_not_pushed_to(fork, github):
    fork.git("push", "upstream", "main:feat")
    fork.git("pr", "-p")
    assert opened(github) == "me/app:feat into acme/app:main"


def test_a_branch_that_was_pushed_to_another_remote_stays_there(fork, github):
    fork.git("push", "upstream", "feat")
    fork.commit("More", {"more.txt": "more\n"})
    fork.git("pr", "-p")
    assert opened(github) == "acme/app:feat into acme/app:main"


def test_an_ancestor_is_not_taken_for_a_branch(feature, github):
    feature.commit("More", {"more.txt": "more\n"})
    assert_refused(feature.run("pr", "-p", "--head", "feat~1"), "needs a branch")
    assert not github.writes

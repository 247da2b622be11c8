"""`git pr --mai`: the description in a git-native pull request."""

import re

import pytest

from git_shared.git.repository import Repository
from git_shared.notes.model import Levels
from git_shared.notes.pulls import PullRequests
from tests.pr.github.checks import assert_refused
from tests.pr.warm import WarmSandbox

FAREWELL = {"app/farewell.py": "def farewell(name):\n    return name\n"}


@pytest.fixture
def feature(tmp_path):
    repo = WarmSandbox.init(tmp_path / "feature")
    repo.commit("Start", {"README.md": "# App\n"})
    repo.branch("feat")
    repo.commit("feat: greet people", {"app/greeting.py": "def greet(name):\n    return name\n"})
    return repo


def stored(repo):
    pulls = PullRequests(Repository.discover(repo.path))
    return pulls.latest_for("feat")


def test_it_carries_the_description_and_prints_what_git_mai_does(feature):
    preview = feature.run("pr", "--dry-run", "--json").json
    printed = feature.git("pr", "--mai", "--reviewer", "kim", "--label", "a,b", "--label", "c")
    assert re.fullmatch(r"mai-\w{8}  feat → main", printed)
    pull = stored(feature)
    assert (pull.title, pull.body.strip()) == (preview["title"], preview["body"].strip())
    assert (pull.reviewer, pull.labels) == ("kim", ("a", "b", "c"))
    assert pull.levels == Levels("Low", "Low")


def test_a_second_one_points_to_update(feature):
    first = feature.git("pr", "--mai")
    again = feature.run("pr", "--mai")
    assert (again.status, again.stdout.strip()) == (0, first)
    assert "git pr --mai -u" in again.stderr


def test_update_keeps_the_authors_text_and_settles(feature):
    feature.git("mai", "pr", "-t", "My title", "-d", "My own words")
    feature.commit("Say farewell", FAREWELL)
    assert feature.run("pr", "--mai", "-u", "--json").json["action"] == "updated"
    pull = stored(feature)
    assert (pull.title, pull.levels) == ("My title", Levels("Low", "Low"))
    assert pull.body.startswith("My own words\n")
    assert "farewell" in pull.body

    notes = feature.git("rev-parse", "refs/notes/maitake")
    again = feature.run("pr", "--mai", "-u", "--json").json
    assert (again["action"], again["pr"], again["url"]) == ("unchanged", pull.id, None)
    assert feature.git("rev-parse", "refs/notes/maitake") == notes


def test_switching_the_scores_off_clears_the_levels(feature):
    feature.git("pr", "--mai")
    feature.git("pr", "--mai", "-u", "--no-score")
    assert feature.run("pr", "--mai", "-u", "--no-score", "--json").json["action"] == "unchanged"
    assert stored(feature).levels == Levels(None, None)


def test_update_uses_the_pull_requests_own_target(feature):
    feature.branch("stacked")
    feature.commit("Say farewell", FAREWELL)
    feature.git("pr", "--mai", "--base", "feat")
    shown = feature.run("pr", "--mai", "-u", "--json").json
    assert (shown["base"], shown["action"]) == ("feat", "unchanged")


def test_update_needs_an_open_pull_request(feature):
    assert_refused(feature.run("pr", "--mai", "-u"), "no pull request")
    feature.git("pr", "--mai")
    feature.git("branch", "-f", "main", "feat")
    assert_refused(feature.run("pr", "--mai", "-u"), "stays as it is")


def test_it_needs_a_branch_of_its_own(feature):
    feature.git("switch", "--detach")
    assert_refused(feature.run("pr", "--mai"), "detached HEAD")
    feature.git("switch", "main")
    assert_refused(feature.run("pr", "--mai"), "base branch")

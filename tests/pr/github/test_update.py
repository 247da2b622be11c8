import os
import re

import pytest

from tests.pr.github.checks import assert_refused, block_names, kept_body

pytestmark = pytest.mark.needs("gh")
BOT = "<!-- bot:start -->\n## Summary by a bot\n- [x] scanned\n<!-- bot:end -->"
FAREWELL = {"app/farewell.py": "def farewell(name):\n    return name\n"}


def test_only_the_generated_blocks_change(feature, pull, github):
    body = pull["body"].replace("- [ ]", "- [x]", 1)
    ticked = re.search(r"- \[x\] .*", body)[0]
    body = body.replace("<!-- git-pr:end overview -->", "<!-- git-pr:end overview -->\n間のメモ")
    pull["body"] = f"Read this first, @lead  \n\n{body}\n{BOT}".replace("\n", "\r\n")
    pull["title"] = "Retitled in the browser"
    feature.commit("Add a note", {"NOTES.md": "Notes\n"})

    result = feature.run("pr", "-u", "-p")

    assert (result.status, result.stdout, result.stderr) == (0, f"{pull['url']}\n", "")
    assert "NOTES.md" in pull["body"]
    assert pull["body"].startswith("Read this first, @lead  \r\n\r\n<!-- git-pr:begin")
    assert pull["body"].endswith(BOT.replace("\n", "\r\n"))
    assert "<!-- git-pr:end overview -->\r\n間のメモ\r\n" in pull["body"]
    assert f"{ticked}\r\n" in pull["body"]
    assert "\n" not in pull["body"].replace("\r\n", "")
    assert [list(request.json) for request in github.writes] == [["body"]]


def test_a_second_run_writes_nothing(feature, pull, github):
    assert feature.run("pr", "-u", "--json").json["action"] == "unchanged"
    feature.commit("Say farewell", FAREWELL)
    assert feature.run("pr", "-u", "-p", "--json").json["action"] == "updated"
    assert feature.run("pr", "-u", "--json").json["action"] == "unchanged"
    assert len(github.writes) == 1


def test_a_reverted_file_leaves_the_description(feature, pull):
    feature.commit("Add another module", FAREWELL)
    feature.git("pr", "-u", "-p")
    assert "farewell" in pull["body"]
    feature.git("revert", "--no-edit", "HEAD")
    feature.git("pr", "-u", "-p")
    assert "farewell" not in pull["body"]


def test_an_edited_block_is_kept_until_forced(feature, pull):
    end = "<!-- git-pr:end overview -->"
    pull["body"] = pull["body"].replace(end, f"My own reasons.\n{end}")
    feature.commit("Say farewell", FAREWELL)

    result = feature.run("pr", "-u", "-p")
    assert "overview" in result.stderr
    assert "--force" in result.stderr
    assert "My own reasons." in pull["body"]
    assert "farewell" in pull["body"]

    feature.git("pr", "-u", "--force")
    assert "My own reasons." not in pull["body"]


def test_a_body_with_no_markers_stays_in_one_piece(feature, pull):
    theirs = pull["body"] = "## Summary\r\nMine.\r\n\r\n## Testing\r\n- [x] by hand"
    feature.git("pr", "-u")
    assert pull["body"].startswith(f"{theirs}\r\n\r\n<!-- git-pr:begin v1 badges")


def test_a_pull_request_opened_in_the_browser_has_its_template_filled(feature, origin, github):
    template = "## Summary\n\n## Checklist\n- [ ] Read it\n"
    feature.git("switch", "main")
    feature.commit("Add a template", {"PULL_REQUEST_TEMPLATE.md": template})
    feature.git("push", "origin", "main", "feat")
    pull = github.add_pull("feat", body=template.replace("\n\n", "\nMine.\n\n"))
    feature.git("pr", "-u", "--head", "feat")
    assert "## Summary\nMine.\n\n<!-- git-pr:begin v1 overview" in pull["body"]
    assert pull["body"].endswith("<!-- git-pr:end scores -->\n\n## Checklist\n- [ ] Read it\n")


def test_damaged_markers_lose_nothing_even_under_force(feature, pull):
    damaged = pull["body"].replace("<!-- git-pr:end overview -->", "Words where the marker was")
    pull["body"] = damaged
    result = feature.run("pr", "-u", "--force")
    assert "marker is damaged" in result.stderr
    remaining = iter(pull["body"].split("\n"))
    assert all(line in remaining for line in damaged.split("\n"))


def test_switching_a_block_off_removes_it(feature, pull):
    assert {"badges", "scores", "diagram"} <= set(block_names(pull["body"]))
    feature.git("pr", "-u", "--no-score", "--no-mermaid")
    assert not {"badges", "scores", "diagram"} & set(block_names(pull["body"]))


def test_the_body_keeps_its_language_until_another_is_named(feature, pull):
    feature.git("config", "--unset", "pr.lang")
    assert feature.run("pr", "-u", "--json").json["action"] == "unchanged"
    feature.git("pr", "-u", "--lang", "ja")
    assert "## 概要" in pull["body"]


def test_the_title_changes_only_on_request(feature, pull):
    feature.git("pr", "-u", "--title", "A better title")
    assert pull["title"] == "A better title"


def test_the_pull_requests_own_base_is_used(feature, pull, github):
    feature.branch("stacked")
    feature.commit("Say farewell", FAREWELL)
    feature.git("push", "origin", "stacked")
    stacked = github.add_pull("stacked", baseRefName="feat")
    result = feature.run("pr", "-u", "--base", "main")
    assert "merges into feat" in result.stderr
    assert "farewell" in stacked["body"]
    assert "greeting.py" not in stacked["body"]


@pytest.mark.parametrize("state", ["MERGED", "CLOSED"])
def test_a_finished_pull_request_is_left_alone(feature, pull, origin, github, state):
    pull["state"] = state
    before = origin.git("rev-parse", "feat")
    feature.commit("Say farewell", FAREWELL)
    assert_refused(feature.run("pr", "-u", "-p"), f"#1 is {state.lower()}")
    assert not github.writes
    assert origin.git("rev-parse", "feat") == before


def test_without_a_pull_request_it_says_how_to_open_one(feature):
    assert_refused(feature.run("pr", "-u"), "no pull request", "git pr")


def test_a_numeric_branch_is_not_taken_for_a_number(feature, pull, github):
    feature.branch("1")
    feature.git("push", "origin", "1")
    own = github.add_pull("1")
    assert feature.git("pr", "-u") == own["url"]


def test_several_open_pull_requests_need_a_base(feature, pull, github):
    feature.git("push", "origin", "main:release")
    backport = github.add_pull("feat", baseRefName="release")
    assert_refused(feature.run("pr", "-u"), "--base", "release")
    assert feature.git("pr", "-u", "--base", "release") == backport["url"]


def test_unpushed_commits_get_a_warning(feature, pull):
    feature.commit("Say farewell", FAREWELL)
    assert "(-p)" in feature.run("pr", "-u").stderr


def write_after(github, operation, pull):
    answer = github.operations[operation]

    def answer_then_write(request):
        data = answer(request)
        pull["body"] += "\nWritten meanwhile"
        github.operations[operation] = answer
        return data

    github.operations[operation] = answer_then_write


def test_what_is_written_during_the_analysis_survives(feature, pull, github):
    write_after(github, "PullRequestList", pull)
    feature.git("pr", "-u", "--no-score")
    assert pull["body"].endswith("Written meanwhile")
    assert github.writes


def test_what_is_written_while_the_editor_is_open_survives(feature, pull, github):
    write_after(github, "PullRequestByNumber", pull)
    result = feature.run("pr", "-u", "-e", env={"GIT_EDITOR": "echo Typed here >>"})
    assert_refused(result, "edited on GitHub meanwhile")
    assert "Typed here" in kept_body(result)
    assert not github.writes


def test_old_gh_is_never_made_to_ask_for_project_cards(feature, pull, github):
    feature.git("pr", "-u", "--no-score")
    assert github.writes
    assert not any("projectCards" in request.query for request in github.requests)


def test_a_long_body_sheds_detail_and_keeps_the_scores(feature, pull):
    theirs = "長" * (65_536 - len(pull["body"]) - 50)
    pull["body"] = f"{theirs}\n\n{pull['body']}"
    feature.commit("Say farewell", FAREWELL)
    result = feature.run("pr", "-u", "-p")
    assert result.status == 0
    assert "65,536" in result.stderr
    assert pull["body"].startswith(theirs)
    assert "Review Attention Score" in pull["body"]


@pytest.fixture
def runner(feature, pull, origin, tmp_path):
    """The detached checkout of GitHub's trial merge that actions/checkout makes."""
    feature.commit("Say farewell", FAREWELL)
    feature.git("switch", "main")
    feature.commit("Someone else's work", {"elsewhere.py": "def elsewhere():\n    pass\n"})
    feature.git("switch", "--detach")
    feature.git("merge", "feat", "-m", "Merge the pull request")
    feature.git("push", "origin", "main", "feat", "HEAD:refs/pull/1/merge")
    runner = origin.clone(tmp_path / "runner")
    runner.git("fetch", "origin", "refs/pull/1/merge:refs/remotes/pull/1/merge")
    runner.git("switch", "--detach", "pull/1/merge")
    runner.git("branch", "-D", "main")
    runner.git("remote", "set-head", "origin", "--delete")
    runner.git("remote", "set-url", "origin", "https://github.test/acme/app")
    return runner


def test_the_checkout_of_actions_gives_the_text_that_the_branch_does(runner, feature, pull):
    os.environ.update(GITHUB_REF="refs/pull/1/merge", GITHUB_HEAD_REF="feat")
    result = runner.run("pr", "-u")
    assert (result.status, result.stderr) == (0, "")
    assert "farewell" in pull["body"]
    assert "elsewhere" not in pull["body"]
    assert feature.run("pr", "-u", "--head", "feat", "--json").json["action"] == "unchanged"


def test_a_checkout_that_a_newer_push_overtook_still_leaves_out_the_trial_merge(runner, pull):
    pull["headRefOid"] = "1" * 40
    assert "another commit" in runner.run("pr", "-u").stderr
    assert "farewell" in pull["body"]
    assert "elsewhere" not in pull["body"]


@pytest.mark.parametrize("clue", ["event", "branch", "none"])
def test_a_detached_head_commit_finds_its_pull_request(runner, pull, tmp_path, clue):
    runner.git("switch", "--detach", "origin/feat")
    if clue != "none":
        runner.git("update-ref", "-d", "refs/remotes/origin/feat")
    (tmp_path / "event.json").write_text('{"pull_request": {"number": 1}}')
    clues = {
        "event": {"GITHUB_EVENT_PATH": str(tmp_path / "event.json")},
        "branch": {"GITHUB_HEAD_REF": "feat"},
    }
    assert runner.git("pr", "-u", env=clues.get(clue)) == pull["url"]
    assert "farewell" in pull["body"]


def test_a_detached_head_with_no_clue_is_refused(feature, pull):
    feature.git("switch", "--detach")
    feature.commit("Adrift", FAREWELL)
    assert_refused(feature.run("pr", "-u"), "detached HEAD", "--head")


def test_the_shallow_checkout_of_actions_is_told_to_deepen(runner, origin, github):
    runner.git("fetch", "--depth=1", origin.path.as_uri(), "refs/pull/1/merge", "main")
    assert_refused(runner.run("pr", "-u"), "shallow", "--unshallow", "fetch-depth: 0")
    assert not github.writes

"""Pull requests on top of one another."""

import re

import pytest

from tests.mai.support import commit_on
from tests.mai.test_submit import everything, refusal


@pytest.fixture
def stack(mai, repo, id):
    """The ids of `feature`, `middle` and `top`. Each edits what the one below wrote."""
    repo.branch("middle")
    repo.commit("Middle", {"feature.txt": "one\nTWO\n", "middle.txt": "x\n"})
    middle = mai.create("Middle", "--into", "feature")
    repo.branch("top")
    repo.commit("Top", {"middle.txt": "y\n"})
    return id, middle, mai.create("Top", "--into", "middle")


def changed(mai, id):
    return [file["path"] for file in mai.json("diff", id)["files"]]


def amend(repo, branch, files):
    repo.git("switch", "-q", branch)
    repo.write(files)
    repo.git("add", "-A")
    repo.git("commit", "-q", "--amend", "--no-edit")


def land(mai, id, branch, how):
    if not how.startswith("by hand"):
        return mai.pr("submit", id, *how.split())
    mai.repo.git("switch", "-q", "main")
    mai.repo.git("merge", "-q", "--no-edit", how.split()[-1], branch)
    if how.endswith("--squash"):
        mai.repo.commit("Squashed")
    return mai.repo.git("branch", "-D", branch)


@pytest.mark.parametrize("then", ["", "--squash", "--rebase"])
@pytest.mark.parametrize("how", ["", "--squash", "--rebase", "by hand --no-ff", "by hand --squash"])
def test_a_stack_lands_from_the_bottom_by_any_method(mai, repo, stack, how, then):
    bottom, middle, top = stack
    repo.git("config", "mai.requireApproval", "true")
    for id in stack:
        mai.pr("accept", id)
    commit_on(repo, "main", {"other.txt": "x\n"})
    land(mai, bottom, "feature", how)
    shown = mai.json("show", middle)
    assert (shown["targets"], shown["ready"]) == (["middle", "main"], True)
    assert mai.json("show", top)["stackedOn"] == [middle]
    assert "-two\n+TWO" in mai.pr("diff", middle)
    land(mai, middle, "middle", then)
    assert changed(mai, top) == ["middle.txt"]
    land(mai, top, "top", then)
    assert repo.git("diff", "--name-only", "top", "main") == "other.txt"
    assert [changed(mai, id) for id in (middle, top)] == [
        ["feature.txt", "middle.txt"],
        ["middle.txt"],
    ]


@pytest.mark.parametrize("how", ["", "--squash"])
def test_what_review_took_out_of_the_lower_pr_does_not_land_with_the_upper(mai, repo, id, how):
    repo.commit("Debugging", {"debug.txt": "x\n"})
    repo.branch("upper")
    repo.commit("Upper", {"upper.txt": "x\n"})
    upper = mai.create("Upper", "--into", "feature")
    repo.git("branch", "-f", "feature", "feature~")
    commit_on(repo, "feature", {"better.txt": "x\n"})
    land(mai, id, "feature", how)
    assert changed(mai, upper) == ["upper.txt"]
    mai.pr("submit", upper)
    assert repo.git("ls-files").split() == ["app.txt", "better.txt", "feature.txt", "upper.txt"]


def test_landing_from_the_middle_carries_the_top_all_the_way(mai, repo, stack):
    bottom, middle, top = stack
    mai.pr("submit", middle, "--squash")
    assert mai.json("show", top)["targets"] == ["top", "feature"]
    mai.pr("submit", bottom, "--squash")
    assert (mai.json("show", top)["targets"][1], changed(mai, top)) == ("main", ["middle.txt"])
    mai.pr("submit", top)
    assert repo.git("diff", "top", "main") == ""


def test_a_chosen_target_stays_but_a_finished_one_takes_no_merge(mai, stack):
    bottom, middle, _ = stack
    mai.pr("submit", bottom)
    mai.pr("edit", middle, "--into", "feature")
    assert f"git mai pr edit {middle} --into main" in refusal(mai, middle)


def test_an_undone_landing_holds_the_upper_pr_back(mai, repo, stack):
    bottom, middle, _ = stack
    mai.pr("submit", bottom, "--squash")
    repo.git("reset", "-q", "--hard", "HEAD~")
    assert f"main lacks {bottom}" in refusal(mai, middle)
    assert f"main lacks {bottom}" in mai.pr("accept", middle)


def test_reopening_an_undone_landing_puts_the_stack_back(mai, repo, stack):
    bottom, middle, _ = stack
    mai.pr("submit", bottom, "--squash")
    repo.git("reset", "-q", "--hard", "HEAD~")
    assert middle in mai.run("pr", "reopen", bottom).stderr
    assert mai.json("show", middle)["stackedOn"] == [bottom]
    for id in stack:
        mai.pr("submit", id, "--squash")
    assert repo.git("log", "--format=%s", "-3", "main") == "Top\nMiddle\nAdd a feature"


def test_a_pr_on_an_abandoned_one_is_not_ready(mai, stack):
    bottom, middle, _ = stack
    mai.pr("close", bottom)
    assert "closed without landing" in mai.pr("accept", middle)
    assert "goes no further than feature" in mai.run("pr", "submit", middle).stderr


def test_a_release_does_not_take_the_prs_of_a_permanent_branch_along(mai, repo, id):
    repo.git("branch", "release", "main")
    repo.git("switch", "-q", "main")
    repo.commit("Ready", {"ready.txt": "x\n"})
    mai.pr("submit", mai.create("Release", "--into", "release"))
    assert mai.json("show", id)["targets"] == ["feature", "main"]


def test_retargeting_by_hand(mai, repo, stack):
    bottom, middle, top = stack
    mai.pr("accept", middle)
    for into, said in [("middle", "same branch"), ("nowhere", "not found"), ("top", "lies above")]:
        assert said in mai.refusal("pr", "edit", middle, "--into", into, "-t", "Not stored")
    assert "unchanged" in mai.pr("edit", middle, "--into", "feature")
    mai.pr("edit", middle, "--into", "main")
    assert "(outdated: it was for another target)" in mai.pr("show", middle)
    assert re.search(rf"{middle} .* middle → main  Middle  ✅ accepted \(outdated\)\n", mai.pr())
    repo.git("config", "mai.requireApproval", "true")
    assert "outdated" in refusal(mai, middle)
    mai.pr("accept", middle)
    mai.pr("submit", middle)
    assert [pull["id"] for pull in mai.json() if pull["merged"]] == [middle, bottom]
    assert mai.json("show", top)["targets"] == ["top", "main"]


@pytest.mark.parametrize("checked_out", ["feature", "top"])
def test_restack_after_an_amend(mai, repo, stack, checked_out):
    bottom, middle, _ = stack
    amend(repo, "feature", {"extra.txt": "x\n"})
    repo.git("switch", "-q", checked_out)
    assert f"git mai pr restack {bottom}" in mai.run("pr", "diff", middle).stderr
    assert f"git mai pr restack {bottom}" in refusal(mai, middle)
    assert [each["branch"] for each in mai.json("restack", bottom)["restacked"]] == [
        "middle",
        "top",
    ]
    assert repo.git("log", "--format=%s", "main..top").split("\n") == [
        "Top",
        "Middle",
        "Add a feature",
    ]
    assert repo.git("status", "-sb") == f"## {checked_out}"
    assert (repo.path / "extra.txt").exists()
    assert mai.run("pr", "diff", middle).stderr == ""
    assert mai.pr("restack", bottom).count("is already on") == 2


def test_a_stale_copy_of_the_lower_branch_misleads_nobody(mai, repo, stack, peer):
    bottom, middle, _ = stack
    repo.git("push", "-q", "origin", "--all")
    mai.ok("sync", "origin")
    peer.ok("sync", "origin")
    peer.pr("checkout", bottom)
    amend(repo, "feature", {"extra.txt": "x\n"})
    assert "needs restacking on feature" in mai.json("show", middle)["obstacles"]
    mai.pr("restack", bottom)
    repo.git("push", "-qf", "origin", "--all")
    peer.repo.git("fetch", "-q")
    assert peer.json("show", middle)["obstacles"] == ["no verdict yet", f"{bottom} must land first"]
    assert f"git mai pr checkout {bottom}" in refusal(peer, middle)


def test_restack_after_a_squash_in_a_colleagues_clone(mai, repo, stack, peer):
    bottom, middle, top = stack
    repo.git("push", "-q", "origin", "--all")
    mai.ok("sync", "origin")
    peer.repo.git("fetch", "-q")
    peer.ok("sync", "origin")
    peer.pr("submit", bottom, "--squash", "--push")
    done = peer.run("pr", "restack", bottom)
    assert "git push --force-with-lease origin middle top" in done.stderr
    peer.repo.git("push", "-q", "--force-with-lease", "origin", "middle", "top")
    repo.git("fetch", "-q")
    mai.ok("sync", "origin")
    assert mai.json("checkout", top)["head"] == peer.repo.git("rev-parse", "top")
    assert repo.git("log", "--format=%s", "origin/main..top").split() == ["Top", "Middle"]
    assert (changed(mai, middle), changed(mai, top)) == (
        ["feature.txt", "middle.txt"],
        ["middle.txt"],
    )


def test_restack_stops_cleanly_at_a_conflict_and_its_advice_works(mai, repo, stack):
    bottom = stack[0]
    amend(repo, "feature", {"feature.txt": "one\n2\n"})
    before = everything(repo)
    line = mai.refusal("pr", "restack", bottom)
    assert ("conflict in feature.txt" in line, everything(repo)) == (True, before)
    repo.run(*re.search(r"git (rebase [^,]*),", line)[1].split())
    repo.write({"feature.txt": "one\nTWO\n"})
    repo.git("add", ".")
    repo.git("rebase", "--continue", env={"GIT_EDITOR": "true"})
    assert "top is rebased on middle" in mai.pr("restack", bottom)
    assert repo.git("rev-list", "--count", "main..top") == "3"


def test_restack_moves_nothing_while_a_branch_has_unsaved_work(mai, repo, stack):
    amend(repo, "feature", {"extra.txt": "x\n"})
    repo.git("switch", "-q", "top")
    repo.write({"middle.txt": "unsaved\n"})
    before = everything(repo)
    assert "uncommitted changes" in mai.refusal("pr", "restack", stack[0])
    assert everything(repo) == before

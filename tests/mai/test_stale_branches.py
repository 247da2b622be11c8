"""Branches here that lag behind the pull request, or only share its name."""

import pytest

from tests.mai.support import LINES, commit_on


def changed(mai, id, *flags):
    return [file["path"] for file in mai.json("diff", id, *flags)["files"]]


def state(mai, id):
    return next((pull["status"], pull["merged"]) for pull in mai.json() if pull["id"] == id)


def exchange(*clones):
    for clone in (*clones, clones[0]):
        clone.ok("sync", "origin")


@pytest.mark.parametrize(
    "how", [["-m", "Fix"], ["--amend", "-m", "Better"]], ids=["added", "amend"]
)
@pytest.mark.parametrize("through", ["branch", "notes"])
def test_a_reviewer_with_an_old_checkout_sees_the_fix(mai, repo, id, peer, how, through):
    exchange(mai, peer)
    peer.pr("checkout", id)
    peer.pr("reject", id, "-m", "Wrong word")
    repo.write({"feature.txt": "right\n"})
    repo.git("commit", "-qa", *how)
    if through == "branch":
        repo.git("push", "-qf")
        peer.repo.git("fetch", "-q")
    else:
        exchange(peer, mai)
        mai.pr("comment", id, "-m", "Fixed")
        exchange(mai, peer)
    fix = repo.git("rev-parse", "HEAD")
    shown = peer.run("pr", "diff", id, "--since-review")
    assert ("+right" in shown.stdout, f"git mai pr checkout {id}" in shown.stderr) == (True, True)
    assert peer.json("accept", id)["comment"]["edges"][1]["target"]["ref"] == fix
    assert peer.json("checkout", id)["head"] == peer.repo.git("rev-parse", "feature") == fix
    assert peer.run("pr", "show", id).stderr == ""
    assert peer.json("submit", id)["merged"] is True


def test_a_local_branch_with_work_of_its_own_stays_and_is_warned_of(mai, repo, id, peer):
    commit_on(peer.repo, "feature", {"theirs.txt": "x\n"})
    peer.repo.git("push", "-q", "origin", "feature")
    ours = repo.commit("Ours", {"ours.txt": "x\n"})
    repo.git("fetch", "-q")
    done = mai.run("pr", "checkout", id, "--json")
    assert (done.json["head"], "behind origin/feature" in done.stderr) == (ours, True)


def test_an_authors_dropped_commit_does_not_come_back(mai, repo, id, origin):
    repo.commit("Regretted", {"regret.txt": "x\n"})
    mai.pr("comment", id, "-m", "More")
    repo.git("push", "-q")
    repo.git("reset", "-q", "--hard", "HEAD~")
    assert (changed(mai, id), mai.run("pr", "show").stderr) == (["feature.txt"], "")


@pytest.mark.parametrize("remote", ["origin", "upstream"])
@pytest.mark.parametrize("how", ["rebase", "merge"])
def test_work_from_the_fetched_target_is_in_no_diff(mai, repo, id, peer, origin, how, remote):
    mai.pr("reject", id, "-m", "Please update")
    peer.repo.commit("Theirs", {"theirs.txt": "x\n"})
    peer.repo.git("push", "-q")
    repo.git("remote", "add", "upstream", origin.path)
    repo.git("fetch", "-q", remote)
    repo.git(how, "-q", f"{remote}/main", env={"GIT_EDITOR": "true"})
    assert (changed(mai, id), changed(mai, id, "--since-review")) == (["feature.txt"], [])
    assert "theirs.txt" not in mai.pr("show", id)
    mai.pr("submit", id, "--force")
    assert changed(mai, id) == ["feature.txt"]


def restart(repo, how):
    repo.git("switch", "-q", "main")
    if how == "deleted":
        repo.git("branch", "-D", "feature")
    repo.git("switch", "-qC", "feature")


def merge(repo, how):
    repo.git("switch", "-q", "main")
    repo.git("merge", "-q", "--no-edit", how, "feature")
    if how == "--squash":
        repo.commit("Squashed")


@pytest.mark.parametrize("method", ["--no-ff", "--ff-only", "--squash"])
@pytest.mark.parametrize("how", ["deleted", "reset"])
def test_a_reused_name_does_not_merge_the_abandoned_pr(mai, repo, id, how, method):
    restart(repo, how)
    repo.commit("Something else", {"feature.txt": "unrelated\n", "other.txt": "x\n"})
    assert "another branch than the PR's" in mai.refusal("pr", "submit", id)
    mai.pr("comment", id, "-m", "Is this still wanted?")
    merge(repo, method)
    assert (state(mai, id), changed(mai, id)) == (("open", False), ["feature.txt"])


@pytest.mark.parametrize("method", ["--no-ff", "--squash"])
def test_nor_does_it_for_a_colleague_who_has_no_reflog_of_it(mai, repo, id, peer, method):
    exchange(mai, peer)
    restart(repo, "deleted")
    repo.commit("Something else", {"other.txt": "x\n"})
    merge(repo, method)
    repo.git("push", "-qf", "origin", "main", "feature")
    peer.repo.git("pull", "-q")
    assert (state(peer, id), changed(peer, id)) == (("open", False), ["feature.txt"])


@pytest.mark.parametrize(
    ("subject", "text"),
    [("Add a feature", "new\n"), ("Take two", "one\n")],
    ids=["subject", "line"],
)
def test_the_same_work_started_afresh_is_still_the_prs(mai, repo, id, peer, subject, text):
    exchange(mai, peer)
    restart(repo, "deleted")
    repo.commit(subject, {"feature.txt": text})
    merge(repo, "--no-ff")
    repo.git("push", "-qf", "origin", "main", "feature")
    peer.repo.git("pull", "-q")
    assert state(mai, id) == state(peer, id) == ("closed", True)


def test_its_author_may_rewrite_a_pr_beyond_recognition(mai, repo, id):
    repo.git("reset", "-q", "--hard", "main")
    repo.commit("Another way", {"app.txt": LINES + "more\n"})
    merge(repo, "--no-ff")
    assert (state(mai, id), changed(mai, id)) == (("closed", True), ["app.txt"])


@pytest.mark.parametrize("taking", ["--ff", "--no-ff"])
@pytest.mark.parametrize("method", ["--no-ff", "--ff-only", "--squash"])
def test_an_empty_pr_that_takes_in_a_merged_sibling_stays_open(mai, repo, peer, method, taking):
    repo.branch("empty", "main")
    id = mai.create("Nothing yet")
    exchange(mai, peer)
    merge(repo, method)
    repo.git("switch", "-q", "empty")
    repo.git("merge", "-q", "--no-edit", taking, "feature")
    repo.git("push", "-q", "origin", "main", "empty")
    peer.repo.git("pull", "-q")
    assert state(mai, id) == state(peer, id) == ("open", False)


def test_a_colleague_sees_the_merge_of_a_pr_that_was_opened_empty(mai, repo, peer):
    restart(repo, "reset")
    id = mai.create("Nothing yet")
    exchange(mai, peer)
    repo.commit("At last", {"work.txt": "x\n"})
    merge(repo, "--no-ff")
    repo.git("push", "-qf", "origin", "main", "feature")
    peer.repo.git("pull", "-q")
    assert state(peer, id) == ("closed", True)

"""Merges that were made without us, and branches that only look merged."""

import pytest

from tests.mai.support import LINES, append_raw, commit_on, old_event, old_pr


def merge_commit(repo):
    repo.git("merge", "-q", "--no-ff", "-m", "Take it", "feature")


def squash(repo):
    repo.git("merge", "-q", "--squash", "feature")
    repo.commit("Squashed")


def rebase_merge(repo):
    repo.git("cherry-pick", "main..feature")


def rebase_and_fast_forward(repo):
    repo.git("rebase", "-q", "main", "feature")
    repo.git("switch", "-q", "main")
    repo.git("merge", "-q", "--ff-only", "feature")


def by_way_of_another_branch(repo):
    repo.branch("staging")
    merge_commit(repo)
    repo.commit("Staged work", {"staged.txt": "x\n"})
    repo.git("switch", "-q", "main")
    repo.git("merge", "-q", "--no-ff", "-m", "Release", "staging")


def state(mai):
    (pull,) = mai.json()
    return pull["status"], pull["merged"]


def changed(mai, id):
    return [file["path"] for file in mai.json("diff", id)["files"]]


@pytest.mark.parametrize("afterwards", ["kept", "deleted", "reset"])
@pytest.mark.parametrize(
    "land", [merge_commit, squash, rebase_merge, rebase_and_fast_forward, by_way_of_another_branch]
)
def test_a_merge_elsewhere_closes_the_pr_and_keeps_its_diff(mai, repo, land, afterwards):
    repo.commit("Second", {"app.txt": LINES.replace("line 5", "five")})
    id = mai.create("Feature")
    assert state(mai) == ("open", False)
    repo.git("switch", "-q", "main")
    repo.commit("Nearby", {"app.txt": LINES.replace("line 3", "3\n3"), "other.txt": "x\n"})
    land(repo)
    if afterwards == "reset":
        repo.git("branch", "-f", "feature", "main")
    repo.commit("Later", {"feature.txt": "rewritten\n", "later.txt": "x\n"})
    if afterwards == "deleted":
        repo.git("branch", "-D", "feature")
    assert changed(mai, id) == ["app.txt", "feature.txt"]
    assert state(mai) == ("closed", True)
    assert changed(mai, id) == ["app.txt", "feature.txt"]
    assert len(mai.json("show", id)["events"]) == 1
    assert "was merged" in mai.refusal("pr", "reopen", id)


@pytest.mark.parametrize("land", [merge_commit, squash, rebase_and_fast_forward])
def test_commits_that_no_record_saw_count_after_the_branch_is_deleted(mai, repo, id, land):
    repo.commit("Unseen", {"feature.txt": "other\n", "unseen.txt": "x\n"})
    repo.git("switch", "-q", "main")
    land(repo)
    repo.git("branch", "-D", "feature")
    assert state(mai) == ("closed", True)
    assert changed(mai, id) == ["feature.txt", "unseen.txt"]


def test_a_branch_with_no_commits_of_its_own_is_not_merged(mai, repo):
    repo.branch("empty", "main")
    id = mai.create("Nothing yet")
    assert state(mai) == ("open", False)
    commit_on(repo, "main", {"other.txt": "x\n"})
    assert state(mai) == ("open", False)
    repo.git("rebase", "-q", "main")
    assert state(mai) == ("open", False)
    assert mai.pr("diff", id) == "No differences.\n"
    assert "has no commits" in mai.refusal("pr", "submit", id)
    repo.commit("At last", {"work.txt": "x\n"})
    repo.git("push", "-q", ".", "empty:main")
    assert state(mai) == ("closed", True)
    assert changed(mai, id) == ["work.txt"]


def test_a_branch_whose_commits_were_dropped_is_not_merged(mai, repo, id):
    commit_on(repo, "main", {"other.txt": "x\n"})
    repo.git("reset", "-q", "--hard", "main")
    assert state(mai) == ("open", False)


def test_a_deleted_branch_is_not_merged_and_keeps_its_diff(mai, repo, id):
    repo.git("switch", "-q", "main")
    repo.git("branch", "-D", "feature")
    assert state(mai) == ("open", False)
    assert changed(mai, id) == ["feature.txt"]
    assert f"git mai pr checkout {id}" in mai.refusal("pr", "submit", id)


def test_commits_picked_one_at_a_time(mai, repo, id):
    repo.commit("Second", {"second.txt": "x\n"})
    repo.git("switch", "-q", "main")
    repo.commit("Meanwhile", {"other.txt": "x\n"})
    assert state(mai) == ("open", False)
    repo.git("cherry-pick", "feature~")
    assert state(mai) == ("open", False)
    repo.git("cherry-pick", "feature")
    assert state(mai) == ("closed", True)


@pytest.mark.parametrize(
    "lookalike",
    [LINES.replace("line 15\n", "line 15\nadded\n"), LINES.replace("line 2\n", "line 2\n added\n")],
    ids=["another place", "another indent"],
)
def test_a_similar_change_is_no_merge(mai, repo, lookalike):
    repo.branch("topic", "main")
    repo.commit("Add a line", {"app.txt": LINES.replace("line 2\n", "line 2\nadded\n")})
    mai.create("Topic")
    commit_on(repo, "main", {"app.txt": lookalike})
    assert state(mai) == ("open", False)


def test_reapplying_a_reverted_change_is_no_merge(mai, repo):
    repo.branch("older", "main")
    repo.commit("Other work", {"older.txt": "x\n"})
    mai.create("Older work")  # makes the search reach back past the revert
    commit_on(repo, "main", {"again.txt": "x\n"})
    commit_on(repo, "main", {"again.txt": None})
    repo.branch("again", "main")
    repo.commit("Reapply", {"again.txt": "x\n"})
    mai.create("Reapply")
    commit_on(repo, "main", {"other.txt": "x\n"})
    assert [pull["status"] for pull in mai.json()] == ["open", "open"]


@pytest.mark.parametrize("opened", ["before", "after"])
def test_commits_taken_from_the_fetched_target_are_not_the_branchs_own(mai, repo, peer, opened):
    repo.branch("empty", "main")
    id = mai.create("Nothing yet") if opened == "before" else None
    peer.repo.commit("Upstream", {"upstream.txt": "x\n"})
    peer.repo.git("push", "-q")
    repo.git("fetch", "-q")
    repo.git("merge", "-q", "origin/main")
    mai.pr("comment", id or mai.create("Nothing yet"), "-m", "Soon")
    assert state(mai) == ("open", False)
    assert "has no commits" in mai.refusal("pr", "submit", "mai-")
    repo.git("switch", "-q", "main")
    repo.commit("Local", {"local.txt": "x\n"})
    repo.git("merge", "-q", "--no-edit", "origin/main")
    assert state(mai) == ("open", False)
    commit_on(repo, "empty", {"own.txt": "x\n"})
    repo.git("merge", "-q", "--no-edit", "empty")
    assert state(mai) == ("closed", True)


def test_a_merge_on_the_remote_counts_once_fetched(mai, repo, id, peer):
    peer.repo.git("merge", "-q", "--no-ff", "-m", "Take it", "origin/feature")
    peer.repo.git("push", "-q")
    repo.git("fetch", "-q")
    assert mai.pr("submit", id) == f"Already merged. {id} → closed.\n"
    assert changed(mai, id) == ["feature.txt"]


def test_merging_an_outdated_local_branch_does_not_close(mai, repo, id, peer):
    commit_on(peer.repo, "feature", {"more.txt": "x\n"})
    peer.repo.git("push", "-q", "origin", "feature")
    repo.git("fetch", "-q")
    repo.git("switch", "-q", "main")
    merge_commit(repo)
    assert state(mai) == ("open", False)
    assert "feature is behind origin/feature" in mai.refusal("pr", "submit", id)


@pytest.mark.parametrize("land", [merge_commit, squash, rebase_and_fast_forward])
def test_maitakes_prs_are_detected_too(mai, repo, land):
    append_raw(repo, "old-1", old_pr())
    repo.git("switch", "-q", "main")
    land(repo)
    mai.pr("comment", "old-1", "-m", "Thanks")
    assert state(mai) == ("closed", True)
    assert changed(mai, "old-1") == ["feature.txt"]


def test_the_diff_of_a_pr_that_maitake_submitted(mai, repo):
    body = "Merged feature into main. PR closed."
    append_raw(repo, "old-1", old_pr(), old_event("status", "closed", type="closes", body=body))
    repo.git("switch", "-q", "main")
    repo.git(
        "merge", "-q", "--no-ff", "-m", "Merge feature into main\n\nPR: old-1 — Old", "feature"
    )
    assert changed(mai, "old-1") == ["feature.txt"]
    repo.git("branch", "-D", "feature")
    repo.git("reflog", "expire", "--expire=now", "--all")
    assert changed(mai, "old-1") == ["feature.txt"]


def test_a_pr_whose_branch_was_never_here(mai, repo):
    append_raw(repo, "old-1", old_pr(source="unknown"))
    assert state(mai) == ("open", False)
    assert "diff: not available" in mai.pr("show", "old-1")
    assert "'unknown' not found" in mai.refusal("pr", "diff", "old-1")


@pytest.mark.parametrize("afterwards", ["kept", "deleted"])
def test_an_old_local_branch_of_the_same_name_closes_nothing(mai, repo, peer, afterwards):
    repo.git("switch", "-q", "main")
    merge_commit(repo)
    repo.git("push", "-q", "origin", "main", ":feature")
    peer.repo.git("pull", "-q", "--prune")
    peer.repo.branch("feature")
    peer.repo.commit("Other work", {"other.txt": "x\n"})
    peer.create("A namesake")
    if afterwards == "deleted":
        repo.git("branch", "-D", "feature")
        append_raw(peer.repo, "old-1", old_pr(authorEmail="reviewer@example.com"))
    peer.ok("sync", "origin")
    mai.ok("sync", "origin")
    assert {pull["status"] for pull in mai.json()} == {"open"}


def test_a_squash_of_which_the_target_had_a_part_already(mai, repo, id):
    both = LINES.replace("line 2\n", "two\n")
    repo.commit("Two edits", {"app.txt": both.replace("line 15\n", "fifteen\n")})
    repo.git("switch", "-q", "main")
    repo.commit("One of them", {"app.txt": both})
    assert state(mai) == ("open", False)
    squash(repo)
    assert state(mai) == ("closed", True)

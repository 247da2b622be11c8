import signal

import pytest

from tests.mai.support import LINES, commit_on, script
from tests.support.sandbox import Sandbox


def everything(repo):
    """All that a refused submit must leave as it was."""
    questions = ("for-each-ref", "status --branch --porcelain --ignored", "ls-files -s", "diff")
    answers = [repo.git(*question.split()) for question in (*questions, "worktree list")]
    return answers, (repo.path / ".git/MERGE_HEAD").exists()


def refusal(mai, id, *flags):
    before = everything(mai.repo)
    line = mai.refusal("pr", "submit", id, *flags)
    assert everything(mai.repo) == before
    return line


def is_merged(repo):
    return repo.run("cat-file", "-e", "main:feature.txt").status == 0


def test_submit_makes_a_merge_commit_whatever_the_settings(mai, repo, id):
    repo.git("config", "merge.ff", "only")
    repo.git("config", "branch.main.mergeOptions", "--squash --no-commit --edit")
    parents = repo.git("rev-parse", "main", "feature").split()
    assert mai.pr("submit", id).endswith(f"\nMerged feature into main. {id} → closed.\n")
    assert repo.git("branch", "--show-current") == "main"
    assert repo.git("log", "-1", "--format=%P").split() == parents
    assert (
        repo.git("log", "-1", "--format=%B")
        == f"Merge feature into main\n\nPR: {id} — Add a feature"
    )
    assert "feature → main  ✓ merged" in mai.pr("show", id)
    assert "+++ b/feature.txt" in mai.pr("diff", id)
    assert f"pr submit: {id} is already closed" in refusal(mai, id)


def test_the_latest_verdict_decides(mai, repo, id):
    mai.pr("reject", id, "-m", "No")
    assert "unresolved comments exist (use --force to override)" in refusal(mai, id)
    mai.pr("accept", id)
    assert mai.json("submit", id)["mergeCommit"] == repo.git("rev-parse", "main")


def test_force_overrides_a_rejection(mai, id):
    mai.pr("reject", id, "-m", "No")
    assert mai.json("submit", id, "--force")["merged"] is True


def test_approval_policy(mai, repo, id):
    repo.git("config", "mai.requireApproval", "true")
    assert "no approval" in refusal(mai, id, "--force")
    mai.pr("accept", id)
    repo.commit("More", {"more.txt": "x\n"})
    assert "outdated" in refusal(mai, id)
    repo.git("config", "mai.requireApproval", "false")
    done = mai.run("pr", "submit", id)
    assert (done.status, "approval is outdated" in done.stderr) == (0, True)


def test_minimum_grade(mai, repo, id):
    repo.commit("Add code", {"app.py": "def total(items):\n    return eval(items)\n"})
    repo.git("config", "mai.minGrade", "Z")
    assert "one of A+, A," in refusal(mai, id)
    repo.git("config", "mai.minGrade", "b")
    finding = "must: `eval(items)` is unsafe; use `sum(items)`"
    mai.pr("comment", id, "-m", finding, "-f", "app.py", "--line", 2)
    assert "the grade is F (0), below mai.minGrade B" in refusal(mai, id, "--force")
    repo.commit("Fix", {"app.py": "def total(items):\n    return sum(items)\n"})
    assert mai.json("submit", id)["merged"] is True


def test_a_pr_with_no_findings_has_nothing_to_fail(mai, repo, id):
    repo.git("config", "mai.minGrade", "A+")
    mai.pr("accept", id)
    assert mai.json("submit", id)["merged"] is True


@pytest.mark.parametrize("branch", ["feature", "main"])
def test_a_conflict_names_the_files_and_changes_nothing(mai, repo, id, branch):
    repo.commit("Ours", {"app.txt": "ours\n"})
    commit_on(repo, "main", {"app.txt": "theirs\n", "feature.txt": "clash\n"})
    repo.git("switch", "-q", branch)
    repo.write({"notes.txt": "untracked\n"})
    assert "merge failed: conflict in app.txt, feature.txt" in refusal(mai, id)


def test_hooks_and_signing_apply(mai, repo, id):
    hook = repo.path / ".git/hooks/pre-merge-commit"
    script(hook, "echo 'tests fail' >&2; exit 1")
    assert "merge failed: tests fail" in refusal(mai, id)
    hook.unlink()
    repo.git("config", "commit.gpgSign", "true")
    repo.git("config", "gpg.program", "false")
    assert "sign" in refusal(mai, id)


def test_merge_drivers_apply(mai, repo, id):
    repo.write({".git/info/attributes": "app.txt merge=union\n"})
    repo.commit("Ours", {"app.txt": LINES + "ours\n"})
    commit_on(repo, "main", {"app.txt": LINES + "theirs\n"})
    mai.pr("submit", id)
    assert (repo.path / "app.txt").read_text().endswith("theirs\nours\n")


def test_an_interrupted_merge_is_undone(mai, repo, id):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    script(repo.path / ".git/hooks/pre-merge-commit", "kill -INT $PPID")
    before = everything(repo)
    assert repo.run("mai", "pr", "submit", id).status == 130
    assert everything(repo) == before


@pytest.mark.parametrize(("branch", "step"), [("main", "merge failed"), ("feature", "checkout")])
def test_git_dying_between_the_files_and_the_index_is_undone(mai, repo, id, branch, step):
    files = {"added.txt": "x\n", "app.txt": "changed\n", "last.txt": "x\n"}
    commit_on(repo, "main" if branch == "feature" else "feature", files)
    repo.git("switch", "-q", branch)
    repo.write({".git/info/attributes": "last.txt filter=full\n"})
    for key, value in {"smudge": "false", "clean": "cat", "required": "true"}.items():
        repo.git("config", f"filter.full.{key}", value)
    line = refusal(mai, id)
    assert (step in line, line.endswith("nothing was changed\n")) == (True, True)


def test_an_edit_made_while_a_hook_runs_is_kept_and_reported(mai, repo, id):
    script(repo.path / ".git/hooks/pre-merge-commit", "echo typed >> feature.txt; exit 1")
    line = mai.refusal("pr", "submit", id)
    assert "could not be put back: see git status, but main is now checked out" in line
    assert (repo.path / "feature.txt").read_text().endswith("typed\n")


def test_a_pr_whose_merge_was_undone_can_be_reopened(mai, repo, id):
    mai.pr("submit", id)
    repo.git("reset", "-q", "--hard", "HEAD^")
    assert f"git mai pr reopen {id}" in refusal(mai, id)
    mai.pr("reopen", id)
    assert [(pull["status"], pull["merged"]) for pull in mai.json()] == [("open", False)]
    assert mai.json("submit", id)["mergeCommit"] == repo.git("rev-parse", "main")


def test_uncommitted_work_is_never_carried_off(mai, repo, id):
    repo.write({"app.txt": "unsaved\n"})
    assert "uncommitted changes" in refusal(mai, id)
    repo.git("add", ".")
    assert "(app.txt)" in refusal(mai, id)


@pytest.mark.parametrize("exclude", ["", "*.txt\n"], ids=["untracked", "ignored"])
def test_files_that_git_does_not_track_are_never_overwritten(mai, repo, id, exclude):
    commit_on(repo, "main", {"other.txt": "theirs\n"})
    repo.write({".git/info/exclude": exclude, "other.txt": "precious\n"})
    assert "checkout main" in refusal(mai, id)
    assert (repo.path / "other.txt").read_text() == "precious\n"
    repo.git("switch", "-q", "--force", "main")
    repo.write({"feature.txt": "precious\n"})
    assert "overwrite untracked feature.txt" in refusal(mai, id)
    assert (repo.path / "feature.txt").read_text() == "precious\n"


def test_a_new_submodules_folder_is_not_in_the_way(mai, repo, id):
    Sandbox.init(repo.path / "library").commit("Start", {"library.txt": "x\n"})
    repo.commit("Add a submodule")
    assert mai.json("submit", id)["merged"] is True
    assert repo.git("ls-tree", "main", "library").startswith("160000")
    assert (repo.path / "library/library.txt").exists()


def test_an_unfinished_merge_is_left_alone(mai, repo, id):
    repo.git("switch", "-q", "main")
    repo.git("merge", "-q", "--no-ff", "--no-commit", "feature")
    assert "git merge --abort" in refusal(mai, id)


def test_target_in_another_work_tree(mai, repo, id, tmp_path):
    other = Sandbox(tmp_path / "other")
    repo.git("worktree", "add", "-q", other.path, "main")
    other.write({"app.txt": "unsaved\n"})
    assert f"uncommitted changes in {other.path}" in refusal(mai, id)
    other.git("restore", ".")
    mai.pr("submit", id)
    assert (other.path / "feature.txt").exists()
    assert (other.git("status", "--porcelain"), repo.git("branch", "--show-current")) == (
        "",
        "feature",
    )


def test_bare_repository(mai, id, origin):
    mai.ok("sync", "origin")
    assert mai.at(origin).json("submit", id)["merged"] is True
    assert is_merged(origin)
    assert len(origin.git("worktree", "list").splitlines()) == 1


def test_a_detached_head_stays_where_it_is(mai, repo, id):
    repo.git("switch", "-q", "--detach")
    stray = repo.commit("On no branch", {"stray.txt": "x\n"})
    mai.pr("submit", id)
    assert (is_merged(repo), repo.git("rev-parse", "HEAD")) == (True, stray)


def test_branches_that_exist_only_on_the_remote(mai, repo, id, peer):
    mai.ok("sync", "origin")
    peer.ok("sync", "origin")
    peer.repo.branch("elsewhere")
    peer.repo.git("branch", "-D", "main")
    hook = peer.repo.path / ".git/hooks/pre-merge-commit"
    script(hook, "exit 1")
    assert "a hook refused" in refusal(peer, id)
    hook.unlink()
    peer.pr("submit", id)
    assert is_merged(peer.repo)
    assert peer.repo.git("rev-parse", "--abbrev-ref", "main@{upstream}") == "origin/main"


def test_a_merge_that_could_not_be_recorded_is_finished_by_the_next_submit(mai, repo, id):
    hook = repo.path / ".maitake/hooks/pre-write"
    script(hook, "exit 1")
    assert "merged, but not closed" in mai.refusal("pr", "submit", id)
    assert "stay open for now" in mai.run("pr").stderr
    hook.unlink()
    assert mai.pr("submit", id) == f"Already merged. {id} → closed.\n"


def test_a_branch_that_lags_behind_the_notes_is_not_merged(mai, repo, id, peer):
    repo.commit("Not fetched by the reviewer", {"more.txt": "x\n"})
    mai.pr("comment", id, "-m", "One more")
    mai.ok("sync", "origin")
    peer.ok("sync", "origin")
    peer.pr("accept", id)
    assert "origin/feature lacks the PR's commit" in refusal(peer, id)
    repo.git("push", "-q")
    repo.git("reset", "-q", "--hard", "HEAD~")  # its author may drop it
    assert mai.json("submit", id)["merged"] is True


def test_a_local_branch_from_before_a_force_push_is_not_merged(mai, repo, id, peer):
    mai.ok("sync", "origin")
    peer.ok("sync", "origin")
    peer.pr("checkout", id)
    repo.git("commit", "-q", "--amend", "-m", "Better")
    repo.git("push", "-q", "--force")
    peer.repo.git("fetch", "-q")
    assert "feature is behind origin/feature" in refusal(peer, id)

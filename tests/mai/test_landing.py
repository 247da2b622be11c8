"""Squash, rebase and --push; checks; and the team's policy."""

import pytest

from tests.mai.support import LINES, commit_on, script
from tests.mai.test_interrupted_submit import submit_with_hook
from tests.mai.test_submit import everything, is_merged, refusal

each_method = pytest.mark.parametrize("how", [[], ["--squash"], ["--rebase"]], ids=str)


def person(name):
    return {"GIT_AUTHOR_NAME": name, "GIT_AUTHOR_EMAIL": f"{name.lower()}@example.com"}


def set_policy(repo, text):
    commit_on(repo, "main", {".git-mai.yml": text}, "Policy")


def subjects(repo, span):
    return repo.git("log", "--format=%s", span).splitlines()


def test_a_squash_is_one_commit_that_credits_its_authors(mai, repo, id):
    repo.env = person("Bo")
    repo.commit("Second", {"second.txt": "x\n"})
    repo.env = person("Lander")
    repo.git("config", "merge.ff", "false")
    before = commit_on(repo, "main", {"other.txt": "x\n"})
    done = mai.json("submit", id, "--squash")
    assert (done["method"], done["mergeCommit"]) == ("squash", repo.git("rev-parse", "main"))
    assert repo.git("log", "-1", "--format=%P %an%n%B").split("\n") == [
        *(f"{before} Author", "Add a feature", "", "* Add a feature", "* Second", ""),
        *(f"PR: {id} — Add a feature", "Co-authored-by: Bo <bo@example.com>"),
    ]
    assert [f["path"] for f in mai.json("diff", id)["files"]] == ["feature.txt", "second.txt"]


def test_a_rebase_is_linear_and_leaves_the_branch_alone(mai, repo, id):
    tip = repo.commit("fixup! Add a feature", {"second.txt": "x\n"})
    for key in ("rebase.updateRefs", "rebase.autoSquash"):
        repo.git("config", key, "true")
    commit_on(repo, "main", {"other.txt": "x\n"})
    assert "by rebasing" in mai.pr("submit", id, "--rebase")
    assert subjects(repo, "main") == ["fixup! Add a feature", "Add a feature", "Change", "Start"]
    assert (repo.git("rev-parse", "feature"), mai.json("show", id)["merged"]) == (tip, True)


@each_method
def test_a_conflict_changes_nothing_and_is_not_called_ready(mai, repo, id, how):
    commit_on(repo, "main", {"feature.txt": "clash\n"})
    assert "cannot land yet: conflicts with main" in mai.pr("accept", id)
    assert "  conflicts: feature.txt\n" in mai.pr("show", id)
    assert "conflict in feature.txt" in refusal(mai, id, *how)


def test_a_squash_that_a_hook_refuses_changes_nothing(mai, repo, id):
    script(repo.path / ".git/hooks/pre-commit", "echo 'lint fails' >&2; exit 1")
    assert "lint fails" in refusal(mai, id, "--squash")
    assert not (repo.path / ".git/SQUASH_MSG").exists()
    assert "not both" in mai.refusal("pr", "submit", id, "--squash", "--rebase", status=2)


def test_a_killed_squash_is_recovered(mai, repo, id):
    submit_with_hook(repo, id, "kill -9 0", "--squash", hook="pre-commit")
    assert mai.json("submit", id, "--squash")["merged"] is True
    assert subjects(repo, "main") == ["Add a feature", "Start"]


@each_method
def test_a_rejected_push_changes_nothing_and_a_fetch_mends_it(mai, repo, id, peer, origin, how):
    mai.ok("init", "--remote", "origin")
    mai.ok("sync")
    peer.repo.commit("Theirs", {"theirs.txt": "x\n"})
    peer.repo.git("push", "-q")
    assert "run git fetch origin and submit again" in refusal(mai, id, "--push", *how)
    repo.git("fetch", "-q")
    assert mai.json("submit", id, "--push", *how)["pushedTo"] == "origin"
    assert origin.git("rev-parse", "main") == repo.git("rev-parse", "main")
    assert "Theirs" in origin.git("log", "--first-parent", "--format=%s", "main")
    assert mai.at(origin).json("show", id)["status"] == "closed"
    assert [f["path"] for f in mai.json("diff", id)["files"]] == ["feature.txt"]


def test_a_rebase_that_drops_a_commit_is_still_announced(mai, repo, id, origin):
    repo.commit("Also there", {"app.txt": LINES + "end\n"})
    commit_on(repo, "main", {"app.txt": LINES + "end\n", "other.txt": "x\n"})
    mai.ok("sync", "origin")
    mai.pr("submit", id, "--rebase", "--push")
    assert "was merged" in mai.refusal("pr", "reopen", id)
    assert mai.at(origin).json("show", id)["status"] == "closed"


def test_push_sends_no_notes_to_a_remote_that_never_had_them(mai, id, origin):
    mai.pr("submit", id, "--push")
    assert (is_merged(origin), origin.git("for-each-ref", "refs/notes")) == (True, "")


def test_push_needs_a_remote_and_tells_what_the_server_said(mai, repo, id, origin):
    script(origin.path / "hooks/pre-receive", "echo 'main is frozen' >&2; exit 1")
    assert "main is frozen" in refusal(mai, id, "--push")
    repo.git("remote", "remove", "origin")
    assert "needs to know the remote of main" in refusal(mai, id, "--push")


def test_approvals_are_counted_by_person_and_tip(mai, repo, id):
    set_policy(repo, "approvals: 2\n")
    repo.commit("Lower the bar", {".git-mai.yml": "approvals: 0\n"})
    for name in ("Author", "Bo", "Bo"):
        mai.pr("accept", id, env=person(name))
    assert "2 approvals of this tip by others (it has 1)" in refusal(mai, id, "--force")
    mai.pr("accept", id, env=person("Cy"))
    repo.commit("Never mind", {".git-mai.yml": None})
    assert "(it has 0)" in refusal(mai, id)
    mai.pr("accept", id, env=person("Cy"))
    assert "needs 1 more approval" in mai.pr("show", id)
    assert mai.pr("accept", id, env=person("Bo")).endswith("ready to merge.\n")
    assert mai.json("submit", id)["merged"] is True


def test_a_check_counts_only_for_its_tip(mai, repo, id):
    set_policy(repo, "checks: [unit, Lint]\n")
    mai.pr("check", id, "unit", "--pass")
    mai.pr("check", id, "lint", "--fail", "--url", "https://ci.example/7")
    assert "checks: ❌ lint (https://ci.example/7), ✅ unit\n" in mai.pr("show", id)
    assert mai.json("show", id)["review"] == "pending"
    assert "the check Lint to pass" in refusal(mai, id, "--force")
    repo.commit("Fix", {"fix.txt": "x\n"})
    mai.pr("check", id, "lint", "--pass")
    mai.pr("check", id, "unit", "--pass", "--head", "HEAD~")
    assert "checks: ✅ lint, ⏳ unit\n" in mai.pr("show", id)
    assert "the check unit to pass" in refusal(mai, id)
    mai.pr("check", ".", "unit", "--pass")
    assert mai.json("submit", id)["merged"] is True
    assert "already closed" in mai.refusal("pr", "check", id, "unit", "--pass")
    assert "--pass or --fail" in mai.refusal("pr", "check", id, "unit", status=2)


def test_a_job_that_a_push_overtook_vouches_for_what_it_tested(mai, repo, id, peer):
    mai.ok("sync", "origin")
    peer.ok("sync", "origin")
    peer.repo.git("switch", "-q", "--detach", "origin/feature")
    repo.commit("Untested", {"more.txt": "x\n"})
    repo.git("push", "-q")
    peer.repo.git("fetch", "-q")
    assert "does not count" in peer.run("pr", "check", id, "unit", "--pass").stderr
    assert peer.json("show", id)["checks"] == []


@pytest.mark.parametrize("how", [["--allow-empty"], ["--amend"]])
def test_a_job_on_a_commit_fetched_by_its_id_does_not_vouch_for_the_old_tip(
    mai, repo, id, peer, how
):
    mai.ok("sync", "origin")
    peer.ok("sync", "origin")
    repo.git("commit", "-q", *how, "-m", "Fix")
    repo.git("push", "-qf")
    peer.repo.git("fetch", "-q", "--refmap=", "origin", "feature")
    peer.repo.git("switch", "-q", "--detach", "FETCH_HEAD")
    peer.pr("check", id, "unit", "--pass")
    assert peer.json("show", id)["checks"] == []
    peer.repo.git("fetch", "-q")
    assert [check["name"] for check in peer.json("show", id)["checks"]] == ["unit"]


@pytest.mark.parametrize("is_merged", [False, True])
def test_a_job_on_the_target_or_a_trial_merge_vouches_for_the_tip(mai, repo, id, is_merged):
    repo.git("switch", "-q", "--detach", "main")
    if is_merged:
        repo.git("merge", "-q", "--no-ff", "--no-edit", "feature")
    assert mai.json("check", id, "unit", "--pass")["check"]["commit"] == repo.git(
        "rev-parse", "feature"
    )


def test_a_fetched_policy_is_in_force_before_it_is_pulled(mai, repo, id, peer):
    peer.repo.commit("Policy", {".git-mai.yml": "approvals: 1\n"})
    peer.repo.git("push", "-q")
    repo.git("fetch", "-q")
    assert "asks for 1 approval" in refusal(mai, id)
    commit_on(repo, "main", {"local.txt": "x\n"})
    assert "asks for 1 approval" in refusal(mai, id)


def test_the_policy_chooses_the_method_and_the_grade(mai, repo, id):
    set_policy(repo, b"\xef\xbb\xbfMerge: Squash\r\nmin-grade: b\r\n")
    repo.commit("Add code", {"app.py": "def total(items):\n    return eval(items)\n"})
    finding = "must: `eval(items)` is unsafe; use `sum(items)`"
    mai.pr("comment", id, "-m", finding, "-f", "app.py", "--line", 2)
    assert "says merge: squash" in refusal(mai, id, "--rebase", "--force")
    repo.git("config", "mai.minGrade", "F")
    assert "below .git-mai.yml's min_grade B" in refusal(mai, id, "--force")
    repo.commit("Fix", {"app.py": "def total(items):\n    return sum(items)\n"})
    assert mai.json("submit", id)["method"] == "squash"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("aprovals: 1", "aprovals: unknown key (did you mean approvals?)"),
        ("approvals: yes", "approvals: must be"),
        ("approvals: 1\napprovals: 0", "approvals: given twice"),
        ("checks: {a: b}", "checks: must be"),
        ("min_grade: Z", "min_grade: must be one of A+"),
        ("merge: octopus", "merge: must be"),
        ("merge: [", "line 2: not valid YAML"),
        ("- approvals", "top level: must be"),
    ],
)
def test_a_mistake_in_the_policy_stops_submit_but_not_show(mai, repo, id, text, said):
    set_policy(repo, text + "\n")
    before = everything(repo)
    assert f".git-mai.yml: {said}" in refusal(mai, id, "--force")
    assert (said in mai.pr("show", id), everything(repo)) == (True, before)

"""Naming a commit does not publish it."""

import pytest

from tests.mai.support import NOTES, amend, holds, notes_tip, reaches, script
from tests.support.sandbox import Sandbox


@pytest.fixture
def team(mai, peer):
    for clone in (mai, peer):
        clone.ok("init", "--remote", "origin")


@pytest.fixture
def slip(mai, repo, id, origin):
    """A commit that a record names, and that was amended away before any push."""
    commit = repo.commit("Configure", {"settings.txt": "password = oops\n"})
    mai.pr("comment", id, "-m", "On the slip")
    amend(repo, {"settings.txt": "password = $PASSWORD\n"})
    return commit


def newcomer(mai, origin):
    clone = mai.at(origin.clone(origin.path.with_name("newcomer")))
    clone.ok("sync", "origin")
    return clone


@pytest.mark.parametrize(
    "command",
    [
        "push -q",
        "push -q --all",
        "push -q --mirror",
        "push -q --mirror --no-verify",
        "push -q --no-verify origin refs/*:refs/*",
        f"push -q origin feature {NOTES}",
        "mai sync",
    ],
)
def test_no_push_sends_a_commit_that_was_amended_away(mai, repo, id, team, slip, origin, command):
    for _ in range(2):
        repo.git(*command.split())
    assert not holds(origin, slip)
    assert mai.at(origin).bodies(id) == ["On the slip"]


def test_an_unshared_commit_survives_gc_here_and_harms_no_colleague(mai, repo, id, slip, peer):
    mai.ok("sync", "origin")
    repo.git("reflog", "expire", "--expire=now", "--all")
    repo.git("gc", "-q", "--prune=now")
    assert mai.json("diff", id, "--since-review")["base"] == slip
    assert repo.git("branch", "--format=%(refname:short)").split() == ["feature", "main"]
    peer.ok("sync", "origin")
    assert "On the slip" in peer.pr("show", id, "--diff")
    assert slip[:12] in peer.run("pr", "diff", id, "--since-review").stderr


def test_a_push_sends_no_other_branch_and_a_sync_lists_it(mai, repo, id, team, origin, peer):
    repo.branch("idea", "main")
    repo.commit("First", {"idea.txt": "1\n"})
    idea = mai.create("An idea")
    tip = repo.commit("Second", {"idea.txt": "2\n"})
    repo.git("push", "-q", "origin", "feature")
    assert not holds(origin, repo.git("rev-parse", "HEAD^"))
    before = origin.git("for-each-ref"), notes_tip(repo)
    row = f"  {idea}  idea  {tip[:12]}  (2 commits)\n"
    assert mai.ok("sync", "--dry-run").endswith(row)
    assert (origin.git("for-each-ref"), notes_tip(repo)) == before
    assert mai.ok("sync").endswith(row)
    assert mai.ok("sync") == "Synced with origin: already up to date.\n"
    peer.repo.git("pull", "-q")
    assert peer.json("show", idea)["head"] == tip


def test_a_dry_run_goes_by_the_remotes_records_and_takes_none_in(mai, repo, id, peer):
    mai.ok("sync", "origin")
    peer.ok("sync", "origin")
    peer.pr("close", id)
    peer.ok("sync", "origin")
    repo.commit("For a closed PR")
    assert mai.ok("sync", "origin", "-n") == "A sync with origin would receive notes.\n"
    assert mai.json("show", id)["status"] == "open"


def test_a_sync_keeps_back_closed_prs_deleted_branches_and_an_unpushed_target(mai, repo, origin):
    private = []
    for name in ("closed", "deleted"):
        repo.branch(name, "origin/main")
        private.append(repo.commit(name, {name: "x\n"}))
        mai.create(f"The {name} one")
    mai.pr("close", mai.json()[1]["id"])
    repo.git("switch", "-q", "main")
    repo.git("branch", "-D", "deleted")
    private.append(repo.commit("Not for now", {"plan.txt": "x\n"}))
    repo.git("switch", "-q", "feature")
    mai.create("Against the unpushed main")
    mai.ok("sync", "origin")
    assert not any(holds(origin, commit) for commit in private)


def test_a_reviewers_own_commits_on_the_branch_stay_with_them(mai, id, peer, origin):
    mai.ok("sync", "origin")
    peer.ok("sync", "origin")
    peer.pr("checkout", id)
    trial = peer.repo.commit("Try it with my key", {"key.txt": "x\n"})
    peer.pr("comment", id, "-m", "Works")
    peer.ok("sync", "origin")
    assert not holds(origin, trial)


def test_a_branch_that_the_server_refuses_does_not_arrive_through_us(mai, repo, id, team, origin):
    script(origin.path / "hooks/update", 'test "$1" != refs/heads/feature')
    refused = repo.commit("A secret", {"key.txt": "x\n"})
    mai.pr("comment", id, "-m", "Named")
    assert repo.run("push", "-q").status == 1
    assert not reaches(origin, refused)


def test_a_round_outlasts_a_force_push(mai, repo, id, team, origin):
    reviewed = repo.commit("Round", {"feature.txt": "draft\n"})
    mai.pr("reject", id, "-m", "No")
    repo.git("push", "-q")
    amend(repo, {"feature.txt": "final\n"})
    repo.git("push", "-qf", "--no-verify")
    origin.git("gc", "-q", "--prune=now")
    assert newcomer(mai, origin).json("diff", id, "--since-review")["base"] == reviewed


def test_a_force_push_pins_what_it_replaces_and_says_so(mai, repo, id, team, origin):
    reviewed = repo.commit("Round", {"feature.txt": "draft\n"})
    mai.pr("reject", id, "-m", "No")
    repo.git("push", "-q", "--no-verify")
    amend(repo, {"feature.txt": "final\n"})
    assert f"keeps {reviewed[:12]} as a round of {id}" in repo.run("push", "-qf").stderr
    assert reaches(origin, reviewed)


def test_a_round_reviewed_late_is_restored_by_a_sync_and_not_by_a_push(
    mai, repo, id, origin, tmp_path
):
    mai.ok("sync", "origin")
    reviewed = repo.commit("Round", {"feature.txt": "draft\n"})
    repo.git("push", "-q")
    late = newcomer(mai, origin)
    late.ok("init", "--remote", "origin")
    late.pr("reject", id, "-m", "No")
    amend(repo, {"feature.txt": "final\n"})
    repo.git("push", "-qf")
    late.repo.git("push", "-q")
    assert not reaches(origin, reviewed)
    late.repo.git("fetch", "-q")
    assert f"{reviewed[:12]}  (1 commit; an earlier round" in late.ok("sync")
    assert reaches(origin, reviewed)


def test_a_target_that_moved_on_is_not_listed_as_code_to_send(mai, repo, id, peer):
    peer.repo.commit("Move on", {"other.txt": "x\n"})
    peer.repo.git("push", "-q", "origin", "main", ":feature")
    assert [row["commits"] for row in mai.run("sync", "origin", "--json").json["code"]] == [1]


@pytest.mark.parametrize("is_push_url", [False, True])
def test_a_second_repository_gets_no_round_of_the_first(
    mai, repo, id, tmp_path, origin, is_push_url
):
    earlier = repo.commit("Round", {"feature.txt": "draft\n"})
    mai.pr("comment", id, "-m", "Named")
    mai.ok("sync", "origin")
    tip = amend(repo, {"feature.txt": "final\n"})
    public = Sandbox.init(tmp_path / "public", "--bare")
    name = "origin" if is_push_url else "public"
    repo.git("config", f"remote.{name}.{'pushurl' if is_push_url else 'url'}", public.path)
    for text in ("One", "Two"):
        mai.pr("comment", id, "-m", text)
        mai.ok("sync", name)
    assert (holds(public, earlier), holds(public, tip)) == (False, True)
    assert mai.at(public).bodies(id) == ["Named", "One", "Two"]


def test_rounds_that_were_deleted_on_the_remote_are_not_sent_again(mai, repo, id, origin):
    earlier = repo.commit("Round", {"feature.txt": "draft\n"})
    mai.ok("sync", "origin")
    amend(repo, {"feature.txt": "final\n"})
    origin.git("update-ref", "-d", f"{NOTES}-rounds")
    mai.ok("sync", "origin")
    assert not reaches(origin, earlier)


def test_the_users_hook_vets_the_code_that_a_sync_sends(mai, repo, id, origin):
    tip = repo.commit("Unpushed", {"key.txt": "x\n"})
    script(repo.path / ".git/hooks/pre-push", f'! git rev-list $(cut -d" " -f2) | grep -q {tip}')
    assert "pre-push hook refused" in mai.run("sync", "origin").stderr
    assert not holds(origin, tip)


@pytest.mark.parametrize("refuser", ["a colleague", "the server"])
def test_a_merge_is_announced_once_the_remote_has_it(mai, repo, id, team, peer, origin, refuser):
    if refuser == "the server":
        script(origin.path / "hooks/update", 'test "$1" != refs/heads/main')
    else:
        peer.repo.commit("First past the post", {"other.txt": "x\n"})
        peer.repo.git("push", "-q")
    mai.pr("submit", id)
    assert repo.run("push", "-q").status == 1
    assert f"lacks the merge of {id}" in mai.run("sync").stderr
    assert mai.ok("sync") == "Synced with origin: already up to date.\n"
    peer.repo.git("pull", "-q")
    assert (peer.json("show", id)["status"], mai.json("show", id)["merged"]) == ("open", True)
    (origin.path / "hooks/update").unlink(missing_ok=True)
    repo.git("pull", "-q", "--rebase")
    repo.git("push", "-q")
    peer.repo.git("pull", "-q")
    assert [peer.json("show", id)[key] for key in ("status", "merged")] == ["closed", True]


def test_a_blobless_clone_does_without_a_commit_that_was_never_shared(
    mai, id, slip, origin, tmp_path
):
    origin.git("config", "uploadpack.allowFilter", "true")
    mai.ok("sync", "origin")
    mai.repo.git("clone", "-q", "--filter=blob:none", origin.path.as_uri(), tmp_path / "partial")
    partial = mai.at(Sandbox(tmp_path / "partial"))
    partial.ok("sync", "origin")
    assert slip[:12] in partial.run("pr", "diff", id, "--since-review").stderr
    partial.pr("comment", id, "-m", "Seen")
    assert partial.run("sync", "origin").stderr == ""
    assert partial.bodies(id) == ["On the slip", "Seen"]


@pytest.mark.parametrize("is_dropped", [False, True])
@pytest.mark.parametrize("command", ["push -q", "mai sync"])
def test_a_colleague_can_merge_after_a_slip(mai, repo, id, team, slip, peer, command, is_dropped):
    if is_dropped:
        repo.git("reset", "-q", "--hard", "HEAD^")
    repo.git(*command.split())
    peer.repo.git("pull", "-q")
    shown = peer.run("pr", "show", id, "--json")
    assert shown.json["head"] == repo.git("rev-parse", "HEAD")
    peer.pr("checkout", id)
    assert peer.run("pr", "submit", id).stderr == ""


@pytest.mark.parametrize("how", ["feature:ada/x", "HEAD:refs/heads/ada/x", "sync"])
def test_a_fix_pushed_under_another_name_outdates_the_approval(mai, repo, id, team, peer, how):
    repo.git("push", "-q", "origin", "feature:ada/x", ":feature")
    peer.repo.git("fetch", "-q", "--prune")
    peer.pr("accept", id)
    fix = repo.commit("Fix", {"fix.txt": "x\n"})
    if how == "sync":
        repo.git("push", "-q", "--no-verify", "origin", "feature:ada/x")
        mai.ok("sync")
    else:
        repo.git("push", "-q", "origin", how)
    peer.repo.git("fetch", "-q")
    shown = peer.json("show", id)
    assert (shown["head"], shown["reviewOutdated"]) == (fix, True)


def test_a_remote_for_records_alone_hears_of_a_merge_once_it_is_pushed(mai, repo, id, origin):
    records = Sandbox.init(origin.path.with_name("records.git"), "--bare")
    repo.git("remote", "add", "records", records.path)
    mai.pr("submit", id)
    assert "git push origin main" in mai.run("sync", "records").stderr
    assert mai.at(records).json("list")[0]["status"] == "open"
    repo.git("push", "-q", "origin", "main")
    mai.ok("sync", "records")
    assert mai.at(records).json("list")[0]["merged"] is True


def test_a_remote_at_a_new_address_gets_nothing_that_only_the_old_one_held(
    mai, repo, id, team, origin
):
    secret = repo.commit("Configure", {"settings.txt": "password = oops\n"})
    mai.pr("comment", id, "-m", "On the slip")
    repo.git("push", "-q")
    amend(repo, {"settings.txt": "password = $PASSWORD\n"})
    repo.git("push", "-qf")
    public = Sandbox.init(origin.path.with_name("public.git"), "--bare")
    repo.git("remote", "set-url", "origin", public.path)
    repo.git("push", "-q", "origin", "main", "feature")
    mai.ok("sync")
    assert (holds(public, secret), mai.at(public).bodies(id)) == (False, ["On the slip"])


@pytest.mark.parametrize("has_landed", [False, True])
def test_a_stack_does_not_carry_what_was_amended_away_below(mai, repo, id, origin, has_landed):
    secret = repo.commit("Configure", {"settings.txt": "password = oops\n"})
    for branch, into in (("middle", "feature"), ("top", "middle")):
        repo.branch(branch)
        repo.commit(branch, {f"{branch}.txt": "x\n"})
        mai.create(branch, "--into", into)
    repo.git("switch", "-q", "feature")
    amend(repo, {"settings.txt": "password = $PASSWORD\n"})
    if has_landed:
        mai.pr("submit", id, "--squash")
    assert mai.run("sync", "origin").stderr.count("restack it first") == 2
    assert not holds(origin, secret)
    mai.pr("restack", id)
    mai.ok("sync", "origin")
    assert (holds(origin, secret), holds(origin, repo.git("rev-parse", "top"))) == (False, True)

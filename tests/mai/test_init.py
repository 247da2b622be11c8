"""After `git mai init --remote`, git's own commands carry the notes."""

import pytest

from tests.mai.support import NOTES, notes_tip, script, stored
from tests.support.sandbox import Sandbox


def test_after_init_plain_push_and_pull_carry_the_notes(mai, repo, id, peer, origin):
    for clone in (mai, mai, peer):
        clone.ok("init", "--remote", "origin")
    assert repo.git("status", "--porcelain") == ""
    assert len(repo.git("config", "--get-all", "remote.origin.fetch").splitlines()) == 2
    peer.repo.git("pull", "-q")  # the remote has no notes yet
    repo.git("branch", "-f", "main", repo.commit("Only here"))
    repo.git("push", "-q", "--dry-run")
    assert notes_tip(origin) == ""
    repo.git("push", "-q")
    assert (
        origin.git("rev-parse", "main")
        != origin.git("rev-parse", "feature")
        == repo.git("rev-parse", "HEAD")
    )
    repo.git("branch", "-f", "main", "origin/main")
    peer.repo.git("pull", "-q", "--rebase")
    peer.pr("comment", id, "-m", "Theirs")
    mai.pr("comment", id, "-m", "Ours")
    peer.repo.git("push", "-q")  # no branch has moved
    repo.git("pull", "-q", "--prune")
    assert mai.bodies(id) == ["Theirs", "Ours"]
    repo.git("push", "-q", "origin", NOTES)
    assert mai.ok("sync") == "Synced with origin: already up to date.\n"


def test_an_existing_hook_keeps_its_name_input_and_veto(mai, repo, id, origin, tmp_path):
    log, veto = tmp_path / "log", tmp_path / "veto"
    body = f'echo "$(basename "$0") $1 $(cut -d" " -f1)" >> {log}; test ! -e {veto}'
    script(repo.path / ".git/hooks/pre-push", body)
    mai.ok("init", "--remote", "origin")
    repo.commit("More")
    veto.touch()
    assert (repo.run("push", "-q").status, notes_tip(origin)) == (1, "")
    veto.unlink()
    repo.git("push", "-q")
    assert log.read_text() == "pre-push origin refs/heads/feature\n" * 2
    assert notes_tip(origin) == notes_tip(repo)


def test_a_pull_merges_the_notes_before_any_command_of_ours_runs(mai, repo, id, peer):
    peer.ok("init", "--remote", "origin")
    mai.ok("sync", "origin")
    peer.repo.git("pull", "-q")
    assert notes_tip(peer.repo) == notes_tip(repo)
    peer.pr("comment", id, "-m", "Theirs")
    mai.pr("comment", id, "-m", "Ours")
    mai.ok("sync", "origin")
    peer.repo.git("fetch", "-q")
    assert [record["body"] for record in stored(peer.repo, id)[1:]] == ["Theirs", "Ours"]


def test_a_users_reference_transaction_hook_stays_and_the_notes_still_arrive(mai, id, peer):
    hook = peer.repo.path / ".git/hooks/reference-transaction"
    script(hook, "cat >/dev/null")
    peer.ok("init", "--remote", "origin")
    mai.ok("sync", "origin")
    peer.repo.git("pull", "-q")
    assert (peer.pr().split()[0], "mai" in hook.read_text()) == (id, False)


def test_a_renamed_remote_still_carries_the_notes(mai, repo, id, peer, origin):
    mai.ok("init", "--remote", "origin")
    repo.git("remote", "rename", "origin", "team")
    repo.git("push", "-q", "team", ":feature")
    peer.ok("sync", "origin")
    peer.pr("comment", id, "-m", "Theirs")
    peer.ok("sync", "origin")
    repo.git("fetch", "-q", "team")
    assert mai.bodies(id) == ["Theirs"]
    assert mai.ok("sync") == "Synced with team: already up to date.\n"


def test_a_blobless_clone_reads_fetched_notes_offline(mai, id, origin, tmp_path):
    origin.git("config", "uploadpack.allowFilter", "true")
    mai.repo.git("clone", "-q", "--filter=blob:none", origin.path.as_uri(), tmp_path / "partial")
    partial = mai.at(Sandbox(tmp_path / "partial"))
    partial.ok("init", "--remote", "origin")
    mai.ok("sync", "origin")
    partial.repo.git("pull", "-q")
    origin.path.rename(tmp_path / "offline")
    assert partial.pr().startswith(id)


def test_tracked_hooks_are_not_touched(mai, repo, origin):
    script(repo.path / "hooks/pre-push", "true")
    repo.commit("Add hooks")
    repo.git("config", "core.hooksPath", "hooks")
    assert "left as it is" in mai.run("init", "--remote", "origin").stderr
    assert repo.git("status", "--porcelain") == ""


@pytest.mark.parametrize(
    ("folder", "is_used"), [("/dev/null", False), ("untracked", False), ("ignored", True)]
)
def test_other_folders_of_hooks(mai, repo, origin, folder, is_used):
    repo.write({".git/info/exclude": "ignored/\n"})
    repo.git("config", "core.hooksPath", folder)
    assert bool(mai.run("init", "--remote", "origin", "--json").json["pushHook"]) is is_used
    assert repo.git("status", "--porcelain") == ""


def test_other_remotes_get_no_notes_and_a_failed_sync_stops_no_push(
    mai, repo, id, origin, tmp_path
):
    mai.ok("init", "--remote", "origin")
    public = Sandbox.init(tmp_path / "public", "--bare")
    repo.git("remote", "add", "public", public.path)
    repo.git("push", "-q", "public", "feature")
    assert notes_tip(public) == ""
    script(origin.path / "hooks/update", f'test "$1" != {NOTES}')
    head = repo.commit("More")
    assert "did not sync" in repo.run("push", "-q").stderr
    assert origin.git("rev-parse", "feature") == head


def test_doctor_warns_of_a_refspec_that_overwrites_the_notes(mai, repo, origin):
    repo.git("config", "--add", "remote.origin.fetch", "+refs/notes/*:refs/notes/*")
    assert "overwrites unsynced PRs" in mai.ok("doctor")
    assert "overwrites unsynced PRs" in mai.run("init", "--remote", "origin").stderr

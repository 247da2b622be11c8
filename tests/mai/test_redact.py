import pytest

from tests.mai.support import NOTES, amend, holds, reaches, script
from tests.support.sandbox import Sandbox


@pytest.fixture
def secret(mai, repo, id, peer):
    """It was pushed, built on and reviewed, and the colleague has it checked out."""
    for clone in (mai, peer):
        clone.ok("init", "--remote", "origin")
    commit = repo.commit("Configure", {"settings.txt": "password = oops\n"})
    repo.commit("Go on", {"more.txt": "x\n"})
    repo.git("push", "-q")
    peer.repo.git("pull", "-q")
    peer.pr("checkout", id)
    peer.pr("reject", id, "-m", "That is a password")
    peer.ok("sync")
    return commit


def force_away(repo):
    repo.git("reset", "-q", "--hard", "HEAD~2")
    amend(repo, {"feature.txt": "clean\n"})
    repo.git("push", "-qf")


def test_it_stays_gone_and_every_record_and_other_round_stays(mai, repo, id, secret, peer, origin):
    force_away(repo)
    peer.pr("comment", id, "-m", "Not sent yet")
    assert "Rotate any secret" in mai.ok("redact", secret[:10])
    peer.repo.git("push", "-q", "origin", "main")
    peer.ok("sync")
    mai.ok("sync")
    origin.git("gc", "-q", "--prune=now")
    assert (holds(origin, secret), holds(origin, repo.git("rev-parse", f"{secret}^"))) == (
        False,
        True,
    )
    assert mai.bodies(id) == ["That is a password", "Not sent yet"]
    assert not reaches(repo, secret)
    assert peer.repo.git("for-each-ref", "--contains", secret, "refs/notes", "refs/mai-kept") == ""
    assert mai.run("doctor", "--json").json["problems"] == []
    origin.git("fsck", "--strict")


def test_it_names_the_branches_and_tags_that_still_hold_it(mai, repo, secret, peer):
    peer.repo.branch("built-on-it")
    peer.repo.commit("Unknown to the author")
    peer.repo.git("tag", "-a", "-m", "Release", "v1")
    peer.repo.git("push", "-q", "origin", "built-on-it", "v1")
    assert "STILL on origin, in: built-on-it, feature, tag v1." in mai.ok("redact", secret)
    assert mai.run("redact", secret, "--json").json["localRefs"] == ["refs/heads/feature"]
    repo.commit("Unpushed")
    assert "holds a redacted commit" in mai.run("sync").stderr
    repo.git("push", "-q")  # it is on that branch already


@pytest.mark.parametrize("what", [["origin", "feature:backup"], ["--mirror"]])
def test_a_colleagues_push_of_it_is_stopped(mai, repo, secret, peer, origin, what):
    force_away(repo)
    mai.ok("redact", secret)
    pushed = peer.repo.run("push", "-q", *what)
    assert (pushed.status, f"redacted commit {secret[:12]}" in pushed.stderr) == (1, True)
    assert not reaches(origin, secret)


def test_a_review_that_arrives_meanwhile_is_kept(mai, repo, id, secret, peer, origin):
    force_away(repo)
    peer.pr("comment", id, "-m", "Just in time")
    race = f"env -u GIT_MAI_SYNCING git -C {peer.repo.path} mai sync >&2"
    once = f'mkdir {repo.path}/../raced 2>/dev/null && {race}; exec git-receive-pack "$@"'
    repo.git("config", "remote.origin.receivepack", script(repo.path.parent / "receive", once))
    mai.ok("redact", secret)
    assert mai.at(origin).bodies(id)[-1] == "Just in time"
    assert not reaches(origin, secret)


def test_a_server_that_allows_no_rewrite(mai, secret, origin):
    origin.git("config", "receive.denyNonFastForwards", "true")
    script(origin.path / "hooks/update", f'test "$1" != {NOTES}-rounds')
    refused = mai.run("redact", secret)
    assert (refused.status, "still holds the commit" in refused.stderr) == (1, True)
    assert "holds the redacted commit" in mai.run("sync").stderr


def test_which_remote(mai, repo, id, origin, tmp_path):
    tip = repo.commit("Oops", {"key.txt": "x\n"})
    assert "unknown revision" in mai.refusal("redact", "nonsense")
    repo.git("remote", "add", "backup", Sandbox.init(tmp_path / "backup", "--bare").path)
    for remote in ("origin", "backup"):
        mai.ok("sync", remote)
    assert "--remote REMOTE" in mai.refusal("redact", tip)
    assert "--remote backup" in mai.ok("redact", tip, "--remote", "origin")


def test_with_no_remote_it_is_let_go_here(mai, repo, id):
    commit = repo.git("rev-parse", "HEAD")
    amend(repo, {"feature.txt": "clean\n"})
    assert "No remote is set" in mai.ok("redact", commit)
    assert not reaches(repo, commit)

"""Beside a format 1 client, which is taken from this project's own history."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.mai.support import NOTES, amend, holds, reaches, script

RELEASE = "6611d8e"


@pytest.fixture(scope="session")
def released_bin(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    command = ["git", "archive", RELEASE, "git_mai", "shared/git_shared"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
    if archive.returncode:
        pytest.skip(f"this copy of the project lacks commit {RELEASE}")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    start = f"'{sys.executable}' -c 'from git_mai.cli import main; main()'"
    script(folder / "bin/git-mai", f'PYTHONPATH={folder}:{folder}/shared exec {start} "$@"')
    return folder / "bin"


@pytest.fixture
def old(released_bin):
    """Runs `git ARGS` in a repository, with that release as `git mai`."""
    path = f"{released_bin}{os.pathsep}{os.environ['PATH']}"
    return lambda repo, *args: repo.git(*args, env={"PATH": path})


@pytest.fixture
def written(mai, repo, origin, old):
    """The id, a round that this client published, and one that it had not sent yet."""
    old(repo, "mai", "init", "--remote", "origin")
    published = repo.commit("Round 1", {"feature.txt": "first\n"})
    id = old(repo, "mai", "pr", "A feature").split()[0]
    old(repo, "mai", "pr", "comment", id, "-f", "feature.txt", "--line", "1", "-m", "One")
    old(repo, "mai", "sync")
    unsent = amend(repo, {"feature.txt": "password\n"})
    old(repo, "mai", "pr", "reject", id, "-m", "Two")
    amend(repo, {"feature.txt": "third\n"})
    assert unsent in repo.git("rev-list", NOTES)
    return id, published, unsent


@pytest.mark.parametrize("command", ["mai sync", "push -q"])
def test_its_notes_open_whole_and_their_unsent_history_stays(mai, repo, origin, written, command):
    id, published, unsent = written
    for _ in range(2):
        repo.git(*command.split())
    assert (holds(origin, unsent), reaches(origin, published)) == (False, True)
    assert mai.at(origin).bodies(id) == ["One", "Two"]
    repo.git("push", "-q", "--mirror", "--no-verify")
    assert not holds(origin, unsent)
    repo.git("reflog", "expire", "--expire=now", "--all")
    repo.git("gc", "-q", "--prune=now")
    repo.git("notes", "--ref", NOTES, "prune")
    assert mai.json("show", id)["comments"][0]["code"] == ["first"]
    assert mai.json("diff", id, "--since-review")["base"] == unsent


def test_a_refspec_that_pushes_the_notes_themselves_is_stopped_once(mai, repo, origin, written):
    id, _, unsent = written
    for refspec in ("refs/heads/feature", NOTES):
        repo.git("config", "--add", "remote.origin.push", refspec)
    stopped = repo.run("push", "-q")
    assert (bool(stopped.status), "push again" in stopped.stderr) == (True, True)
    for text in ("Three", "Four"):
        mai.pr("comment", id, "-m", text)
        repo.git("push", "-q")
    assert not holds(origin, unsent)
    assert mai.at(origin).bodies(id) == ["One", "Two", "Three", "Four"]


def test_its_hooks_become_those_of_today(mai, repo, peer, written):
    mai.ok("sync")
    peer.ok("init", "--remote", "origin")
    for name in (".git/hooks/pre-push", ".git/hooks/reference-transaction"):
        assert (repo.path / name).read_text() == (peer.repo.path / name).read_text()


def test_it_reads_writes_and_syncs_beside_us(mai, repo, id, peer, old):
    reviewed = repo.commit("Never pushed", {"feature.txt": "draft\n"})
    peer.repo.git("push", "-q", "origin", ":feature")
    mai.ok("sync", "origin")
    old(peer.repo, "mai", "sync", "origin")
    assert "No problems" in old(peer.repo, "mai", "doctor")
    old(peer.repo, "mai", "pr", "reject", id, "-m", "Theirs")
    mai.pr("comment", id, "-m", "Ours")
    amend(repo, {"feature.txt": "final\n"})
    for _ in range(2):
        mai.ok("sync", "origin")
        old(peer.repo, "mai", "sync", "origin")
    assert mai.bodies(id) == ["Theirs", "Ours"]
    assert "Ours" in old(peer.repo, "mai", "pr", "show", id)
    assert mai.json("diff", id, "--since-review")["base"] == reviewed


def test_redact_withdraws_what_it_published_and_again_after_it_resends(
    mai, repo, origin, peer, old, written, tmp_path
):
    id, published, _ = written
    upgraded = mai.at(origin.clone(tmp_path / "upgraded"))
    for clone in (peer, upgraded):
        old(clone.repo, "mai", "sync", "origin")
    assert NOTES in mai.run("redact", published, "--json").json["rewritten"]
    upgraded.ok("sync", "origin")
    assert not any(reaches(holder, published) for holder in (origin, upgraded.repo))
    assert upgraded.bodies(id) == ["One", "Two"]
    old(peer.repo, "mai", "sync", "origin")
    assert f"git mai redact {published[:12]}" in mai.run("sync").stderr
    mai.ok("redact", published)
    assert not reaches(origin, published)


def test_a_whole_review_and_a_settled_thread_are_no_verdict_to_it(mai, repo, id, old):
    comments = [{"path": "app.txt", "line": 2, "deleted": True, "body": "Old side"}]
    whole = json.dumps({"body": "In sum", "comments": comments})
    mai.pr("resolve", id, mai.json("review", id, "-F", "-", stdin=whole)["added"][0]["id"])
    shown = json.loads(old(repo, "mai", "pr", "show", id, "--json"))
    assert shown["review"] == "pending"
    assert [comment["body"] for comment in shown["comments"]] == ["Old side", "In sum"]

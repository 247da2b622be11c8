"""Other kinds of repository, and terminals and pipes."""

import os
import shutil
import subprocess

import pytest

from tests.mai.support import LINES, NOTES, Mai, amend, commit_on, script, start
from tests.support import tools
from tests.support.sandbox import Sandbox
from tests.support.terminal import on_terminal

NEW_GIT_BIN = os.environ.get("NEW_GIT_BIN")  # read now: tests run in a sealed environment
FIRST_WITH_REFTABLE = (2, 45)


def has_reftable():
    version = subprocess.check_output(["git", "version"], text=True).split()[2]
    return tuple(map(int, version.split(".")[:2])) >= FIRST_WITH_REFTABLE


@pytest.mark.parametrize("flag", ["--object-format=sha256", "--ref-format=reftable", "--shared"])
def test_repositories_that_libgit2_cannot_serve(flag, tmp_path, capfd, monkeypatch):
    if "reftable" in flag and not has_reftable():
        if not NEW_GIT_BIN:
            tools.unavailable("needs git 2.45 or newer, on PATH or in the folder NEW_GIT_BIN")
        monkeypatch.setenv("PATH", NEW_GIT_BIN, prepend=os.pathsep)
    mai = Mai(start(Sandbox.init(tmp_path / "repo", flag)), capfd)
    id = mai.create("A title")
    peer = mai.at(mai.repo.clone(tmp_path / "peer"))
    peer.ok("sync", "origin")
    peer.pr("comment", id, "-m", "Theirs", "-f", "feature.txt", "--line", 1)
    mai.pr("accept", id)
    peer.ok("sync", "origin")
    assert mai.bodies(id) == ["Theirs", "LGTM"]
    commit_on(mai.repo, "main", {"other.txt": "x\n"})
    mai.pr("submit", id)
    assert "✓ merged" in mai.pr()
    assert "1 │ one" in mai.pr("show", id)
    assert mai.ok("doctor").endswith("Index rebuilt.\nNo problems found.\n")
    mai.repo.git("fsck", "--strict")


@pytest.mark.parametrize("flag", ["--filter=blob:none", "--depth=1"])
def test_partial_clones(mai, id, origin, tmp_path, flag):
    origin.git("config", "uploadpack.allowFilter", "true")
    mai.ok("sync", "origin")
    peer = mai.at(origin.clone(tmp_path / "peer", flag))
    peer.ok("sync", "origin")
    peer.pr("accept", id)
    assert "feature.txt" in peer.pr("show", id)
    peer.ok("sync", "origin")
    assert mai.at(origin).bodies(id) == ["LGTM"]


def test_a_partial_clone_does_not_ask_for_a_commit_that_was_never_shared(mai, repo, id, tmp_path):
    amend(repo, {"feature.txt": "better\n"})
    repo.git("config", "uploadpack.allowFilter", "true")
    peer = mai.at(repo.clone(tmp_path / "peer", "--filter=blob:none"))
    peer.repo.git("fetch", "-q", "--no-filter", "origin", f"{NOTES}:{NOTES}")
    peer.pr("comment", id, "-m", "Offline", env={"GIT_TRACE": str(tmp_path / "trace")})
    assert "fetch origin" not in (tmp_path / "trace").read_text()


def test_git_without_merges_in_memory(mai, repo, id, tmp_path, monkeypatch):
    refusing = f'[ "$1" = merge-tree ] && exit 128; exec {shutil.which("git")} "$@"'
    script(tmp_path / "old/git", refusing)
    monkeypatch.setenv("PATH", str(tmp_path / "old"), prepend=os.pathsep)
    mai.pr("accept", id)
    commit_on(repo, "main", {"other.txt": "x\n"})
    repo.git("rebase", "-q", "main")
    assert mai.pr("diff", id, "--since-review") == "No differences.\n"
    commit_on(repo, "main", {"other.txt": "y\n"})
    assert mai.json("show", id)["conflicts"] == []
    commit_on(repo, "main", {"feature.txt": "clash\n"})
    assert mai.json("show", id)["conflicts"] == ["feature.txt"]
    repo.git("branch", "-f", "main", "main~")
    repo.branch("topic", "main")
    repo.commit("Add a line", {"app.txt": LINES.replace("line 2\n", "line 2\nadded\n")})
    mai.create("Topic")
    commit_on(repo, "main", {"app.txt": LINES + "added\n"})
    commit_on(repo, "main", {"feature.txt": "one\ntwo\n"}, "Squash")
    assert [pull["merged"] for pull in mai.json()] == [False, True]


def test_git_dir_and_command_line_settings(mai, repo, id, tmp_path):
    place = ("--git-dir", "repo/.git", "--work-tree", "repo", "-c", "user.name=Other")
    Sandbox(tmp_path).git(*place, "mai", "pr", "accept", id)
    assert "(Other)" in mai.pr("show", id)
    assert "+two" in Sandbox(tmp_path).git(*place, "mai", "pr", "diff", id)
    assert "Merged" in Sandbox(tmp_path).git(*place, "mai", "pr", "submit", id)


def test_pager_and_colour(mai, repo, id, tmp_path):
    pager = script(tmp_path / "pager", "sed 's/^/paged /'")
    assert on_terminal(repo, "mai", "pr", GIT_PAGER=pager).startswith(f"paged \x1b[33m{id}")
    assert "paged \x1b[32m+" in on_terminal(repo, "mai", "pr", "diff", id, GIT_PAGER=pager)
    plain = ("--no-pager", "-c", "color.ui=never", "mai", "pr", "show", id)
    assert on_terminal(repo, *plain, GIT_PAGER=pager).startswith(id)
    assert on_terminal(repo, "mai", "pr", NO_COLOR="1", GIT_PAGER="missing").startswith(id)
    assert mai.pr("--color", "always").startswith("\x1b[33m")


@pytest.mark.parametrize("subcommand", ["show", "diff"])
def test_a_closed_pipe_is_quiet(repo, id, subcommand):
    reader, writer = os.pipe()
    os.close(reader)
    command = ["git", "mai", "pr", subcommand, id]
    done = subprocess.run(command, cwd=repo.path, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")

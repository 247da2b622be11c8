"""However a command ends: one line at most, the right status, no traceback."""

import os
import signal
import subprocess

import pytest

COMMANDS = [("pr", "--dry-run"), ("mai", "pr"), ("grade", "1", "--offline")]
each_command = pytest.mark.parametrize("command", COMMANDS, ids=lambda words: words[0])


@each_command
def test_outside_a_repository(repo, command):
    result = repo.run(*command, cwd="..")
    assert (result.status, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert "not a git repository" in line


@each_command
def test_an_unknown_flag_is_wrong_usage(repo, command):
    result = repo.run(*command, "--frobnicate")
    assert (result.status, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert "--frobnicate" in line


@pytest.mark.parametrize("command", [("pr", "--dry-run"), ("mai", "pr"), ("grade", "-h")])
def test_a_closed_pipe_is_no_error_to_report(repo, command):
    repo.commit("Start", {"a.py": "a = 1\n"})
    repo.branch("topic")
    repo.commit("Change", {"a.py": "a = 2\n"})
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        done = subprocess.run(["git", *command], cwd=repo.path, stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (141, b"")


@each_command
def test_ctrl_c(repo, tmp_path, command):
    # The command's first call of git presses Ctrl-C for us.
    slow_git = tmp_path / "bin" / "git"
    slow_git.parent.mkdir()
    slow_git.write_text("#!/bin/sh\nkill -INT 0\nexec sleep 60\n")
    slow_git.chmod(0o755)
    done = subprocess.run(
        [f"git-{command[0]}", *command[1:]],
        cwd=repo.path,
        env={**os.environ, "PATH": f"{slow_git.parent}{os.pathsep}{os.environ['PATH']}"},
        capture_output=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert (done.returncode, done.stdout) == (130, b"")
    assert done.stderr.decode().endswith(": interrupted\n")
    assert done.stderr.count(b"\n") == 1

"""Sparing each test the start-up of `git pr`."""

import io
import os
from contextlib import chdir, redirect_stderr, redirect_stdout
from unittest import mock

import pytest

from git_pr import cli
from git_shared import entry
from tests.support.sandbox import Result, Sandbox


class WarmSandbox(Sandbox):
    """Runs `git pr` in this process. gh and git stay real."""

    def run(self, *args, env=None, cwd=None, **options):
        if args[0] != "pr":
            return super().run(*args, env=env, cwd=cwd, **options)
        with (
            chdir(self.path / (cwd or ".")),
            mock.patch.dict(os.environ, env or {}),
            mock.patch("sys.argv", list(map(str, args))),
            redirect_stdout(io.StringIO()) as stdout,
            redirect_stderr(io.StringIO()) as stderr,
            pytest.raises(SystemExit) as leaving,
        ):
            entry.run(cli.command, "pr")
        return Result(leaving.value.code, stdout.getvalue(), stderr.getvalue())

import io
import os
from contextlib import chdir, redirect_stderr, redirect_stdout
from unittest import mock

import pytest

from git_pr import cli
from tests.support.github import github  # noqa: F401
from tests.support.sandbox import Result, Sandbox


class WarmSandbox(Sandbox):
    """Runs `git pr` in this process, which halves these tests' time. gh and git stay real."""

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
            cli.main()
        return Result(leaving.value.code, stdout.getvalue(), stderr.getvalue())


@pytest.fixture
def repo(tmp_path, home):
    return WarmSandbox.init(tmp_path / "repo")


@pytest.fixture
def origin(repo, github):  # noqa: F811
    """The bare repository behind acme/app, which `repo` has as its origin."""
    repo.commit("Start", {"README.md": "# App\n", "app/core.py": "def start():\n    return 1\n"})
    return github.host(repo)


@pytest.fixture
def feature(repo, origin):
    """`repo` on the branch `feat`, one commit ahead of main and not yet pushed."""
    repo.git("config", "pr.lang", "en")
    repo.branch("feat")
    repo.commit("feat: greet people", {"app/greeting.py": "def greet(name):\n    return name\n"})
    return repo


@pytest.fixture
def pull(feature, github):  # noqa: F811
    """The pull request that `git pr -p` opened for `feat`."""
    feature.git("pr", "-p")
    github.requests.clear()
    return github.pulls[0]

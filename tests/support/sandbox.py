"""Real repositories in a sealed home, and the installed commands run inside them."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

FIRST_COMMIT_AT = 1_767_225_600


def sealed_environment(home):
    """Nothing of the developer's own: no config, token, editor or pager."""
    return {
        "HOME": str(home),
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "LC_ALL": "C.UTF-8",
        "TZ": "UTC",
        "GIT_CONFIG_NOSYSTEM": "1",
        "GIT_CEILING_DIRECTORIES": str(home.parent),
        "GIT_TERMINAL_PROMPT": "0",
        "GIT_ALLOW_PROTOCOL": "file",
        "GIT_EDITOR": "false",
    }


def furnish(home):
    home.mkdir(parents=True)
    (home / ".gitconfig").write_text(
        "[user]\nname = Author\nemail = author@example.com\n"
        "[init]\ndefaultBranch = main\n[gc]\nauto = 0\n[maintenance]\nauto = false\n"
    )


@dataclass(frozen=True)
class Result:
    status: int
    stdout: str
    stderr: str

    @property
    def json(self):
        return json.loads(self.stdout)


class Sandbox:
    """One repository. Children inherit the sealed `os.environ`, plus `env`."""

    def __init__(self, path):
        self.path = Path(path)
        self.env = {}
        self._commits = 0

    @classmethod
    def init(cls, path, *flags):
        Path(path).mkdir(parents=True, exist_ok=True)
        sandbox = cls(path)
        sandbox.git("init", "-q", *flags)
        return sandbox

    def clone(self, path, *flags):
        self.git("clone", "-q", *flags, self.path.as_uri(), str(path))
        return Sandbox(path)

    def run(self, *args, stdin=None, env=None, cwd=None):
        """`git ARGS`, whatever its status. Line ends come back as they were printed."""
        done = subprocess.run(
            ["git", *map(str, args)],
            cwd=self.path / (cwd or "."),
            env={**os.environ, **self.env, **(env or {})},
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            stdin=subprocess.DEVNULL if stdin is None else None,
            capture_output=True,
            timeout=300,
            check=False,
        )
        stdout, stderr = (
            out.decode(errors="surrogateescape") for out in (done.stdout, done.stderr)
        )
        assert "Traceback (most recent call last)" not in stderr, stderr
        return Result(done.returncode, stdout, stderr)

    def git(self, *args, **options):
        """The trimmed stdout of `git ARGS`, which must succeed."""
        result = self.run(*args, **options)
        assert result.status == 0, result.stderr
        return result.stdout.strip()

    def write(self, files):
        """Text is dedented, bytes are written as they are, and None removes the file."""
        for name, content in files.items():
            path = self.path / name
            if content is None:
                path.unlink()
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            is_text = isinstance(content, str)
            path.write_bytes(dedent(content).removeprefix("\n").encode() if is_text else content)

    def commit(self, message, files=None):
        """Commit the whole work tree at a fixed date, and return the commit's id."""
        self.write(files or {})
        self._commits += 1
        date = f"{FIRST_COMMIT_AT + self._commits * 60} +0000"
        self.git("add", "-A")
        dates = {"GIT_AUTHOR_DATE": date, "GIT_COMMITTER_DATE": date}
        self.git("commit", "-q", "--allow-empty", "-m", message, env=dates)
        return self.git("rev-parse", "HEAD")

    def branch(self, name, start="HEAD"):
        self.git("switch", "-q", "-c", name, start)

"""The GitHub CLI, with its failures put into our words."""

import json
from typing import Any

from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.tools import process

_TIMEOUT_SECONDS = 120
_NOT_LOGGED_IN = 4
_PLAIN_OUTPUT = {
    "GH_PROMPT_DISABLED": "1",
    "GH_NO_UPDATE_NOTIFIER": "1",
    "NO_COLOR": "1",
    "CLICOLOR_FORCE": None,
    "GH_FORCE_TTY": None,
    "GH_DEBUG": None,
}


class GhFailure(Failure):
    """gh did not give what was asked of it."""


class GhUnavailable(GhFailure):
    """gh is missing, logged out, or knows none of the remotes."""


class GhRefused(GhFailure):
    """gh or GitHub turned the request down."""

    def __init__(self, completed: process.Completed) -> None:
        self.stdout = completed.text
        self.stderr = completed.stderr.decode(errors="replace")
        lines = [line for line in self.stderr.splitlines() if not line.startswith("Warning: ")]
        super().__init__(f"gh failed: {' '.join(lines).strip() or completed.complaint}")


def run(repo: Repository, *args: str, stdin: str = "") -> str:
    """What gh prints."""
    try:
        completed = process.run(
            ["gh", *args],
            cwd=repo.root,
            stdin=stdin.encode(errors="replace"),
            env={**repo.environment, **_PLAIN_OUTPUT},
            timeout=_TIMEOUT_SECONDS,
            check=False,
        )
    except process.ToolMissing as error:
        raise GhUnavailable("gh is not installed; get it from https://cli.github.com") from error
    except process.ToolTimedOut as error:
        raise GhFailure(f"{error}; check the connection and try again") from error
    if not completed.status:
        return completed.text
    if b"known GitHub host" in completed.stderr or b"no git remotes" in completed.stderr:
        raise GhUnavailable("no remote is on a GitHub host that gh knows; run: gh auth login")
    if completed.status == _NOT_LOGGED_IN:
        raise GhUnavailable("gh is not logged in; run: gh auth login")
    if b"HTTP 401" in completed.stderr:
        raise GhUnavailable("GitHub rejected gh's token; run: gh auth login")
    raise GhRefused(completed)


def run_json(repo: Repository, *args: str, stdin: str = "") -> Any:
    """The JSON value that gh prints."""
    output = run(repo, *args, stdin=stdin)
    try:
        return json.loads(output)
    except ValueError as error:
        raise GhFailure(f"gh {args[0]} did not print JSON; run: gh auth status") from error

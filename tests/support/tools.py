"""The outside programs that some tests need, and how to get them."""

import os
import shutil
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
NODE_TOOLS = PROJECT / "tests" / "node"
IN_CI = bool(os.environ.get("CI"))

_NODE_PACKAGES = ("mermaid", "mermaid12", "ctx7", "playwright-core", "@octokit/graphql-schema")


def is_installed(tool):
    if tool in _NODE_PACKAGES:
        return bool(shutil.which("node")) and (NODE_TOOLS / "node_modules" / tool).is_dir()
    if tool == "bash-completion":
        return Path("/usr/share/bash-completion/bash_completion").exists()
    return bool(shutil.which(tool))


def unavailable(reason):
    """Skip the test and say why. CI installs everything, so there it fails instead."""
    if IN_CI:
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def require(tool):
    if not is_installed(tool):
        remedy = "install Node, then run make test" if tool in _NODE_PACKAGES else "install it"
        unavailable(f"needs {tool}: {remedy}")

"""Dependencies that look public in the repository, but that the user's settings keep private."""

import os
import re
from fnmatch import fnmatchcase
from pathlib import Path

from git_pr.project.dependency import Dependency
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.text import read_text

_GO_KEYS = ("GOPRIVATE", "GONOPROXY")
_PUBLIC_NPM = re.compile(r"https?://registry\.(?:npmjs\.org|yarnpkg\.com)/?")


def is_private_here(repo: Repository, dependency: Dependency) -> bool:
    if dependency.ecosystem == "go":
        return _is_private_module(dependency.name)
    return dependency.ecosystem == "npm" and _is_private_package(repo, dependency.name)


def _is_private_module(path: str) -> bool:
    """As in Go, a pattern matches the leading parts of a module's path."""
    folders = (os.environ.get("XDG_CONFIG_HOME") or "~/.config", "~/Library/Application Support")
    saved = _settings(*(f"{folder}/go/env" for folder in folders), os.environ.get("GOENV", ""))
    patterns = ",".join(os.environ.get(key) or saved.get(key, "") for key in _GO_KEYS).split(",")
    return any(fnmatchcase(f"{path}/", f"{glob.strip(' /')}/*") for glob in patterns)


def _is_private_package(repo: Repository, name: str) -> bool:
    users = os.environ.get("NPM_CONFIG_USERCONFIG") or "~/.npmrc"
    settings = _settings(users, str(repo.root / ".npmrc"))  # the project's may be untracked
    registry = settings.get(f"{name.partition('/')[0]}:registry") or settings.get("registry")
    return registry is not None and not _PUBLIC_NPM.fullmatch(registry)


def _settings(*paths: str) -> dict[str, str]:
    """The `key=value` lines of those files that exist. A later file wins."""
    settings: dict[str, str] = {}
    for path in paths:
        try:
            lines = read_text(Path(path).expanduser()).split("\n")
        except Failure:
            continue
        pairs = (line.partition("=") for line in lines)
        settings |= {key.strip(): value.strip(" \t\"'") for key, _, value in pairs}
    return settings

"""Dependencies that look public in their manifest, but that other settings keep private."""

import os
import re
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from posixpath import basename

from git_pr.branch.model import Branch
from git_pr.facts import rules
from git_pr.facts.configuration import dotenv_settings
from git_pr.facts.dependency import Dependency
from git_pr.facts.layout import files_above
from git_pr.facts.manifests import is_public_registry
from git_shared.errors import Failure
from git_shared.files import read_text
from git_shared.git.objects import read_texts
from git_shared.git.repository import Repository

_GO_KEYS = ("GOPRIVATE", "GONOPROXY")
# An optional npm scope, and then an address or a variable that stands for one.
_REGISTRY_LINE = re.compile(
    r"""(?im)^[ \t"']*(?:(@[\w.-]+):)?[^#;\n]{0,200}?(?:registry|index|url)[\w-]{0,20}"""
    r"""(?:[ =:"'(]|uri){1,8}(\w+(?:\+\w+)?://[^\s"']+|\$\S+)"""
)


def is_private(repo: Repository, branch: Branch, manifest: str, item: Dependency) -> bool:
    """By the files near its manifest, or by the user's own settings."""
    table = rules.dependencies()
    configs, locks = (
        read_texts(repo, branch.span.head, files_above(manifest, names, branch.tree)).values()
        for names in (
            table.registry_files.get(item.ecosystem, ()),
            table.resolving_locks.get(item.ecosystem, ()),
        )
    )
    urls = [url for text in configs for url in _registries(item.name, text)]
    urls += (url for text in locks for url in _origins(item.name, text))
    if not all(map(is_public_registry, urls)):
        return True
    if item.ecosystem == "npm":
        return _is_workspace_member(branch, item.name) or _is_private_package(repo, item.name)
    return item.ecosystem == "go" and _is_private_module(item.name)


def _registries(name: str, config: str) -> list[str]:
    lines = _REGISTRY_LINE.findall(config)
    return [url for scope, url in lines if not scope or name.startswith(f"{scope}/")]


def _origins(name: str, lock: str) -> list[str]:
    name = re.escape(name)
    entry = rf'(?:node_modules/{name}": \{{|\n"?{name}@)[^}}]{{0,300}}?resolved"?:? "([^"]+)"'
    return re.findall(entry, lock)


def _is_workspace_member(branch: Branch, name: str) -> bool:
    """npm and Yarn link a sibling package by its bare name, which its folder usually shares."""
    return any(f"/{path}".endswith(f"/{basename(name)}/package.json") for path in branch.tree)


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
    return registry is not None and not is_public_registry(registry)


def _settings(*paths: str) -> dict[str, str]:
    """The `key=value` lines of those files that exist. A later file wins."""
    settings: dict[str, str] = {}
    for path in paths:
        with suppress(Failure):
            settings |= dotenv_settings(read_text(Path(path).expanduser()))
    return settings

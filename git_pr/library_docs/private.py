"""Dependencies that look public in their manifest, but that other settings keep private."""

import re
from contextlib import suppress
from functools import partial
from pathlib import Path

from git_pr.branch.model import Branch
from git_pr.facts.configuration import dotenv_settings
from git_pr.facts.layout import files_above
from git_pr.facts.manifests import folder_of_manifest, is_public_registry
from git_shared.code.conventions import conventions_in, function_in
from git_shared.code.manifest import Clone, Dependency
from git_shared.errors import Failure
from git_shared.files import read_text
from git_shared.git.objects import read_texts
from git_shared.git.repository import Repository

# An optional npm scope, and then an address or a variable that stands for one.
_REGISTRY_LINE = re.compile(
    r"""(?im)^[ \t"']*(?:(@[\w.-]+):)?[^#;\n]{0,200}?(?:registry|index|url)[\w-]{0,20}"""
    r"""(?:[ =:"'(]|uri){1,8}(\w+(?:\+\w+)?://[^\s"']+|\$\S+)"""
)


def is_private(repo: Repository, branch: Branch, manifest: str, item: Dependency) -> bool:
    """By the files near its manifest, or by the user's own settings."""
    folder = folder_of_manifest(manifest)
    packages = conventions_in(folder).packages
    configs, locks = (
        read_texts(repo, branch.span.head, files_above(manifest, names, branch.tree)).values()
        for names in (packages.registry_files, packages.resolving_locks)
    )
    urls = [url for text in configs for url in _registries(item.name, text)]
    urls += (url for text in locks for url in _origins(item.name, text))
    is_public = partial(is_public_registry, manifest)
    if not all(map(is_public, urls)):
        return True
    own_test = folder and function_in(folder, "is_private", "manifests")
    clone = Clone(repo.root, branch.tree, _settings, is_public)
    return bool(own_test and own_test(item.name, clone))


def _registries(name: str, config: str) -> list[str]:
    lines = _REGISTRY_LINE.findall(config)
    return [url for scope, url in lines if not scope or name.startswith(f"{scope}/")]


def _origins(name: str, lock: str) -> list[str]:
    name = re.escape(name)
    entry = rf'(?:node_modules/{name}": \{{|\n"?{name}@)[^}}]{{0,300}}?resolved"?:? "([^"]+)"'
    return re.findall(entry, lock)


def _settings(*paths: str) -> dict[str, str]:
    """The `key=value` lines of those files that exist. A later file wins."""
    settings: dict[str, str] = {}
    for path in paths:
        with suppress(Failure):
            settings |= dotenv_settings(read_text(Path(path).expanduser()))
    return settings

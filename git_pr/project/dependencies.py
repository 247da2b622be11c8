"""The dependencies that a branch adds, moves to another version or removes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from posixpath import basename, dirname
from urllib.parse import urlsplit

from git_pr.analysis.branch import Branch, ChangedFile
from git_pr.project import rules
from git_pr.project.dependency import Dependency, DependencyChange, Manifest
from git_pr.project.layout import files_above
from git_pr.project.manifests import is_manifest, read_manifest

# An optional npm scope, and then an address or a variable that stands for one.
_REGISTRY_LINE = re.compile(
    r"""(?im)^[ \t"']*(?:(@[\w.-]+):)?[^#;\n]{0,200}?(?:registry|index|url)[\w-]{0,20}"""
    r"""(?:[ =:"'(]|uri){1,8}(\w+(?:\+\w+)?://[^\s"']+|\$\S+)"""
)


def dependency_changes(branch: Branch) -> tuple[DependencyChange, ...]:
    manifests = (file for file in branch.files if is_manifest(file.path))
    return tuple(change for file in manifests for change in _changes_in(file))


def origin_files(change: DependencyChange, tree: Mapping[str, str]) -> list[str]:
    """The other files that say where a newly added dependency comes from."""
    if change.before or not change.dependency.is_public:
        return []
    table = rules.dependencies()
    ecosystem = change.dependency.ecosystem
    names = (*table.registry_files.get(ecosystem, ()), *table.resolving_locks.get(ecosystem, ()))
    return files_above(change.manifest, names, tree)


def new_dependencies(
    changes: tuple[DependencyChange, ...], tree: Mapping[str, str], texts: Mapping[str, str]
) -> tuple[Dependency, ...]:
    """Those that the branch brings in, runtime ones first. `texts` holds their `origin_files`."""
    known = {change.before.name for change in changes if change.before}
    added = [c for c in changes if c.dependency.name not in known and not c.dependency.is_indirect]
    members = _workspace_members(tree) if added else set()
    found: dict[str, Dependency] = {}
    for change in sorted(added, key=lambda change: change.dependency.is_development):
        item = change.dependency
        origins = {path: texts.get(path, "") for path in origin_files(change, tree)}
        is_member = item.ecosystem == "npm" and basename(item.name) in members
        is_private = is_member or any(_is_redirected(item, *origin) for origin in origins.items())
        found.setdefault(item.name, replace(item, is_public=False) if is_private else item)
    return tuple(found.values())


def _changes_in(file: ChangedFile) -> Iterator[DependencyChange]:
    old, new = (read_manifest(file.path, "\n".join(x)) for x in (file.old_lines, file.new_lines))
    if old is None or new is None:
        return
    before, after = _by_name(old), _by_name(new)
    for name in {**after, **before}:
        was, now = before.get(name), after.get(name)
        if not was or not now or was.version != now.version:
            yield DependencyChange(file.path, was, now)


def _by_name(manifest: Manifest) -> dict[str, Dependency]:
    is_private = not all(map(_is_public_registry, manifest.registries))
    found: dict[str, Dependency] = {}
    for item in manifest.dependencies:
        found.setdefault(item.name, replace(item, is_public=False) if is_private else item)
    return found


def _workspace_members(tree: Mapping[str, str]) -> set[str]:
    """npm and Yarn link a sibling package by its bare name, which its folder usually shares."""
    return {basename(dirname(path)) for path in tree if path.endswith("/package.json")}


def _is_redirected(item: Dependency, path: str, text: str) -> bool:
    if basename(path) in rules.dependencies().resolving_locks.get(item.ecosystem, ()):
        name = re.escape(item.name)
        entry = rf'(?:node_modules/{name}": \{{|\n"?{name}@)[^}}]{{0,300}}?resolved"?:? "([^"]+)"'
        return not all(map(_is_public_registry, re.findall(entry, text)))
    return any(
        not _is_public_registry(url) and (not scope or item.name.startswith(f"{scope}/"))
        for scope, url in _REGISTRY_LINE.findall(text)
    )


def _is_public_registry(url: str) -> bool:
    try:
        host = urlsplit(url.strip()).hostname
    except ValueError:
        return False
    return host in rules.dependencies().public_hosts

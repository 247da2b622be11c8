"""The public libraries that a branch newly uses: those it adds, and those it first imports."""

import re
from collections.abc import Iterator
from posixpath import dirname

from git_pr.branch.model import Branch
from git_pr.facts import rules
from git_pr.facts.dependencies import imported_as
from git_pr.facts.manifests import declared_in, folder_of_manifest, is_manifest
from git_pr.facts.model import Facts
from git_pr.library_docs.private import is_private
from git_shared.code.conventions import conventions_in
from git_shared.code.file_tree import folders_above
from git_shared.code.languages import family_of, folder_of
from git_shared.code.manifest import Dependency
from git_shared.code.roles import Role
from git_shared.diff.model import FileDiff
from git_shared.git.objects import list_files, read_texts
from git_shared.git.repository import Repository
from git_shared.tools.search import search_commit

_Declared = tuple[str, Dependency]  # with the path of its manifest

_MOST_LIBRARIES = 20  # far more than the lookup's allowance reaches


def newly_used(repo: Repository, facts: Facts) -> list[str]:
    """Runtime ones first. Any name that no public registry lists may itself be a secret."""
    branch, changes = facts.branch, facts.dependencies
    known = {change.before.name for change in changes if change.before}
    added = [(c.manifest, c.dependency) for c in changes if c.dependency.name not in known]
    first: dict[str, _Declared] = {}
    for manifest, item in (*added, *_first_imported(repo, branch)):
        if not item.is_indirect:
            first.setdefault(item.name, (manifest, item))
    public = [pair for pair in first.values() if pair[1].is_public]
    ranked = sorted(public, key=lambda pair: pair[1].is_development)[:_MOST_LIBRARIES]
    return [item.name for manifest, item in ranked if not is_private(repo, branch, manifest, item)]


def _first_imported(repo: Repository, branch: Branch) -> list[_Declared]:
    """Declared libraries that a new line imports, and that no code at the merge base does."""
    imported = dict(_declared_imports(repo, branch)) if branch.is_tree_searched else {}
    if not imported:
        return []
    base = branch.span.merge_base
    code = [path for path in list_files(repo, base) if folder_of(path)]
    lines = "\n".join(hit.text for hit in search_commit(repo, base, imported, code))
    statement = rules.dependencies().import_before_name
    return [
        declared
        for module, declared in imported.items()
        if not re.search(rf"(?:{statement}){re.escape(module)}(?![\w-])", lines, re.MULTILINE)
    ]


def _declared_imports(repo: Repository, branch: Branch) -> Iterator[tuple[str, _Declared]]:
    """Each newly imported module that a manifest beside or above the importing file declares."""
    files = [file for file in branch.files if file.role is Role.SOURCE and _new_imports(file)]
    folders = {folder for file in files for folder in folders_above(file.path)}
    paths = [path for path in branch.tree if dirname(path) in folders and is_manifest(path)]
    for manifest, text in read_texts(repo, branch.span.head, paths).items():
        home = folder_of_manifest(manifest)
        if home is None or not conventions_in(home).packages.are_imported_by_name:
            continue
        below = (file for file in files if dirname(manifest) in folders_above(file.path))
        own = {one for f in below if family_of(f.path) == home.name for one in _new_imports(f)}
        for item in (declared_in(manifest, text) or {}).values():
            if name := max((imported_as(item.name, module) for module in own), default=""):
                yield name, (manifest, item)


def _new_imports(file: FileDiff) -> set[str]:
    before, after = (
        {i.module for i in x.imports} if x else set() for x in (file.before, file.after)
    )
    return after - before

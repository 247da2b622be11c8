"""The dependencies that a branch adds, moves to another version or removes."""

import re
from collections.abc import Iterator

from msgspec import Struct

from git_pr.branch.model import Branch
from git_pr.facts.layout import is_sample
from git_pr.facts.manifests import declared_in, is_manifest
from git_shared.code.manifest import Dependency
from git_shared.diff.model import FileDiff

_MODULE_BREAK = re.compile(r"[/.]|::|$")


class DependencyChange(Struct, frozen=True):
    manifest: str
    before: Dependency | None
    after: Dependency | None

    @property
    def dependency(self) -> Dependency:
        latest = self.after or self.before
        assert latest is not None
        return latest


def dependency_changes(branch: Branch) -> tuple[DependencyChange, ...]:
    manifests = (x for x in branch.files if is_manifest(x.path) and not is_sample(x.path))
    changes = [change for file in manifests for change in _changes_in(file)]
    went = {(x.before.name, x.before.version) for x in changes if x.before and not x.after}
    moved = went & {(x.after.name, x.after.version) for x in changes if x.after and not x.before}
    return tuple(x for x in changes if (x.dependency.name, x.dependency.version) not in moved)


def _changes_in(file: FileDiff) -> Iterator[DependencyChange]:
    before, after = (declared_in(file.path, "\n".join(x)) for x in (file.old.lines, file.new.lines))
    if before is None or after is None:
        return
    for name in {**after, **before}:
        was, now = before.get(name), after.get(name)
        if not was or not now or was.version != now.version:
            yield DependencyChange(file.path, was, now)


def imported_as(library: str, module: str) -> str:
    """The start of the module's name if that stands for the library, else the empty string."""
    spellings = (library, library.replace("-", "_").lower())
    prefixes = (module[: end.start()] for end in _MODULE_BREAK.finditer(module))
    return next((prefix for prefix in prefixes if prefix in spellings), "")

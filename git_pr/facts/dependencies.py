"""The dependencies that a branch adds, moves to another version or removes."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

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
    return tuple(_with_moves(changes))


def _with_moves(changes: Sequence[DependencyChange]) -> Iterator[DependencyChange]:
    """One that went from one manifest to another is at most updated."""
    went = {one.before.name: one.before for one in changes if one.before and not one.after}
    came = {one.after.name for one in changes if one.after and not one.before}
    for one in changes:
        name = one.dependency.name
        if (one.before and one.after) or name not in came or name not in went:
            yield one
        elif one.after and one.after.version != went[name].version:
            yield replace(one, before=went[name])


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

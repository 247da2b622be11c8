"""The dependencies that a branch adds, moves to another version or removes."""

from collections.abc import Iterator

from git_pr.branch.model import Branch
from git_pr.facts.dependency import DependencyChange
from git_pr.facts.manifests import declared_in, is_manifest
from git_shared.diff.model import FileDiff


def dependency_changes(branch: Branch) -> tuple[DependencyChange, ...]:
    manifests = (file for file in branch.files if is_manifest(file.path))
    return tuple(change for file in manifests for change in _changes_in(file))


def _changes_in(file: FileDiff) -> Iterator[DependencyChange]:
    before, after = (declared_in(file.path, "\n".join(x)) for x in (file.old.lines, file.new.lines))
    if before is None or after is None:
        return
    for name in {**after, **before}:
        was, now = before.get(name), after.get(name)
        if not was or not now or was.version != now.version:
            yield DependencyChange(file.path, was, now)

"""The object database in our own process. Importing this module loads pygit2."""

from collections.abc import Iterable
from contextlib import suppress

import pygit2
from pygit2.enums import ObjectType, RepositoryOpenFlag

from git_shared.git.database import ObjectKind, cannot_store, is_ref_name
from git_shared.git.repository import Repository


class Libgit2:
    def __init__(self, repository: pygit2.Repository) -> None:
        self._repository = repository

    def refs(self, names: Iterable[str]) -> dict[str, str]:
        found = {}
        for name in filter(is_ref_name, names):
            with suppress(KeyError, ValueError, OSError, pygit2.GitError):
                found[name] = str(self._repository.lookup_reference(name).resolve().target)
        return found

    def read(self, ids: Iterable[str]) -> dict[str, bytes]:
        objects = {}
        for oid in ids:
            with suppress(KeyError, ValueError, OSError, pygit2.GitError):
                objects[oid] = self._repository.odb.read(oid)[1]
        return objects

    def write(self, kind: ObjectKind, content: bytes) -> str:
        try:
            return str(self._repository.odb.write(ObjectType[kind.upper()], content))
        except (OSError, pygit2.GitError) as error:
            raise cannot_store(error) from error

    def merge_base(self, one: str, other: str) -> str | None:
        try:
            base = self._repository.merge_base(one, other)
        except (KeyError, ValueError, pygit2.GitError):
            return None
        return str(base) if base else None

    def is_ancestor(self, ancestor: str, descendant: str) -> bool:
        return ancestor == descendant or self.merge_base(ancestor, descendant) == ancestor


def open_with_libgit2(repo: Repository) -> Libgit2 | None:
    """None for a repository that uses something which libgit2 does not know."""
    try:
        return Libgit2(pygit2.Repository(str(repo.common_dir), RepositoryOpenFlag.NO_SEARCH))
    except (pygit2.GitError, ValueError, OSError):
        return None

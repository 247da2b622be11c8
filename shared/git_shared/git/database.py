"""Raw objects, refs and ancestry: through pygit2 where it is able, else through git's plumbing."""

import os
import re
from collections.abc import Iterable
from typing import Literal, Protocol

from git_shared.errors import Failure
from git_shared.git.objects import read_objects
from git_shared.git.repository import Repository

ObjectKind = Literal["blob", "tree", "commit"]

_BAD_REF_NAME = re.compile(r"[\x00-\x20\x7f~^:?*\[\\]|\.\.|@\{|//|/\.|\.lock(/|$)|[/.]$")
# What libgit2 would fail on, or silently do otherwise than git.
_GIT_ONLY_SETTINGS = ("extensions.refStorage", "extensions.partialClone", "core.sharedRepository")
_GIT_ONLY_VARIABLES = ("GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES")


class Database(Protocol):
    def refs(self, names: Iterable[str]) -> dict[str, str]:
        """The id under each full ref name. Refs that do not exist are left out."""

    def read(self, ids: Iterable[str]) -> dict[str, bytes]:
        """The content of each object. Objects that are not here are left out."""

    def write(self, kind: ObjectKind, content: bytes) -> str: ...

    def merge_base(self, one: str, other: str) -> str | None: ...

    def is_ancestor(self, ancestor: str, descendant: str) -> bool:
        """A commit counts as its own ancestor."""


def is_ref_name(name: str) -> bool:
    return not _BAD_REF_NAME.search(name)


def open_database(repo: Repository) -> Database:
    if _suits_libgit2(repo):
        from git_shared.git.libgit2 import open_with_libgit2

        if database := open_with_libgit2(repo):
            return database
    return Plumbing(repo)


def is_partial_clone(repo: Repository) -> bool:
    return any((repo.common_dir / "objects" / "pack").glob("*.promisor"))


def _suits_libgit2(repo: Repository) -> bool:
    return not (
        repo.object_format != "sha1"
        or repo.is_shallow()
        or any(repo.config(key) for key in _GIT_ONLY_SETTINGS)
        or any(name in os.environ for name in _GIT_ONLY_VARIABLES)
        or is_partial_clone(repo)
    )


class Plumbing:
    def __init__(self, repo: Repository) -> None:
        self._repo = repo

    def refs(self, names: Iterable[str]) -> dict[str, str]:
        wanted = [name for name in names if is_ref_name(name)]
        if not wanted:
            return {}
        request = b"".join(os.fsencode(name) + b"\n" for name in wanted)
        asked = self._repo.git("cat-file", "--batch-check=%(objectname)", "--buffer", stdin=request)
        found = zip(wanted, asked.stdout.splitlines(), strict=True)
        return {name: answer.decode() for name, answer in found if b" " not in answer}

    def read(self, ids: Iterable[str]) -> dict[str, bytes]:
        return {oid: content for oid, _, content in read_objects(self._repo, ids)}

    def write(self, kind: ObjectKind, content: bytes) -> str:
        written = self._repo.git(
            "hash-object", "-w", "-t", kind, "--stdin", stdin=content, check=False
        )
        if written.status:
            raise cannot_store(written.complaint)
        return written.text

    def merge_base(self, one: str, other: str) -> str | None:
        return self._repo.merge_base(one, other)

    def is_ancestor(self, ancestor: str, descendant: str) -> bool:
        return ancestor == descendant or self._repo.is_ancestor(ancestor, descendant)


def cannot_store(cause: object) -> Failure:
    return Failure(f"nothing was stored ({cause}); check free space and permissions, then retry")

"""Raw objects, refs and ancestry: through pygit2 where it is able, else through git's plumbing."""

import os
import re
from collections.abc import Iterable
from typing import Literal, Protocol

from git_shared.errors import Failure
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


def _suits_libgit2(repo: Repository) -> bool:
    return not (
        repo.object_format != "sha1"
        or repo.is_shallow()
        or any(repo.config(key) for key in _GIT_ONLY_SETTINGS)
        or any(name in os.environ for name in _GIT_ONLY_VARIABLES)
        or any((repo.common_dir / "objects" / "pack").glob("*.promisor"))
    )


class Plumbing:
    def __init__(self, repo: Repository) -> None:
        self._repo = repo

    def refs(self, names: Iterable[str]) -> dict[str, str]:
        wanted = [name for name in names if is_ref_name(name)]
        answers = self._cat_file("--batch-check=%(objectname)", wanted).splitlines()
        found = zip(wanted, answers, strict=True)
        return {name: answer.decode() for name, answer in found if b" " not in answer}

    def read(self, ids: Iterable[str]) -> dict[str, bytes]:
        wanted = list(ids)
        output = self._cat_file("--batch=%(objectsize)", wanted)
        objects = {}
        position = 0
        for oid in wanted:
            start = output.index(b"\n", position) + 1
            size, position = output[position : start - 1], start
            if size.isdigit():
                position += int(size) + 1
                objects[oid] = output[start : position - 1]
        return objects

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

    def _cat_file(self, mode: str, names: list[str]) -> bytes:
        request = b"".join(os.fsencode(name) + b"\n" for name in names)
        return self._repo.git("cat-file", mode, "--buffer", stdin=request).stdout if names else b""


def cannot_store(cause: object) -> Failure:
    return Failure(f"nothing was stored ({cause}); check free space and permissions, then retry")

"""What differs between two commits, whatever the user's diff settings and work tree."""

import os
import re
from enum import StrEnum
from functools import cached_property

from msgspec import Struct

from git_shared.git.plain_diff import diff_tree
from git_shared.git.repository import Repository

_RENAME_CANDIDATES = 2000
_PATCH_HEADER = re.compile(
    rb"\n(?:index (\w+)\.\.(\w+)|@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@)"
)


class Status(StrEnum):
    ADDED = "added"
    MODIFIED = "modified"
    REMOVED = "removed"
    RENAMED = "renamed"


_STATUSES = {"A": Status.ADDED, "D": Status.REMOVED, "R": Status.RENAMED}


class Hunk(Struct, frozen=True):
    """Line numbers, from 1. An empty range starts at the line that follows the gap."""

    old: range
    new: range


class FileChange(Struct, frozen=True, dict=True):
    status: Status
    path: str  # a removed file keeps its old path here
    old_path: str
    old_blob: str | None
    new_blob: str | None
    mode: str  # the new one, or the old one of a removed file
    is_binary: bool
    additions: int
    deletions: int
    hunks: tuple[Hunk, ...]

    @property
    def is_symlink(self) -> bool:
        return self.mode == "120000"

    @property
    def is_submodule(self) -> bool:
        return self.mode == "160000"

    @cached_property
    def added_lines(self) -> frozenset[int]:
        return frozenset(line for hunk in self.hunks for line in hunk.new)

    @cached_property
    def removed_lines(self) -> frozenset[int]:
        return frozenset(line for hunk in self.hunks for line in hunk.old)


def changes_between(repo: Repository, old: str, new: str) -> tuple[FileChange, ...]:
    """The changed files, in git's order. `old` and `new` are ids of commits or trees."""
    fields = iter(_diff(repo, old, new).split(b"\0"))
    entries = []
    field = next(fields)
    while field.startswith(b":"):
        header = field[1:].decode().split()
        old_path = os.fsdecode(next(fields))
        path = os.fsdecode(next(fields)) if header[-1].startswith("R") else old_path
        entries.append((header, old_path, path))
        field = next(fields)
    counts = []
    for _ in entries:
        added, removed, name = field.split(b"\t", 2)
        if not name:  # a rename: its two paths follow
            next(fields), next(fields)
        counts.append(None if added == b"-" else (int(added), int(removed)))
        field = next(fields)
    hunks = _hunks_by_blobs(b"\0".join(fields))
    return tuple(
        _file_change(*entry, count, hunks) for entry, count in zip(entries, counts, strict=True)
    )


def _diff(repo: Repository, old: str, new: str) -> bytes:
    return diff_tree(
        repo,
        *("-r", "-z", "--raw", "--numstat", "--patch", "-U0", "--full-index"),
        *("-M", f"-l{_RENAME_CANDIDATES}", "--indent-heuristic", "--ignore-submodules=none"),
        *("--end-of-options", old, new),
    )


def _hunks_by_blobs(patch: bytes) -> dict[tuple[str, str], list[Hunk]]:
    """Keyed by the two blob ids, which unlike paths are never quoted."""
    hunks: dict[tuple[str, str], list[Hunk]] = {}
    current: list[Hunk] = []
    for match in _PATCH_HEADER.finditer(patch):
        if match[1]:
            current = hunks[match[1].decode(), match[2].decode()] = []
        else:
            current.append(Hunk(_lines(match[3], match[4]), _lines(match[5], match[6])))
    return hunks


def _lines(start: bytes, count: bytes | None) -> range:
    size = int(count or 1)
    first = int(start) + (size == 0)
    return range(first, first + size)


def _file_change(
    header: list[str],
    old_path: str,
    path: str,
    count: tuple[int, int] | None,
    hunks: dict[tuple[str, str], list[Hunk]],
) -> FileChange:
    old_mode, new_mode, old_blob, new_blob, letter = header
    status = _STATUSES.get(letter[0], Status.MODIFIED)
    additions, deletions = count or (0, 0)
    # A file that became a link is patched as a removal and an addition.
    rewritten = [Hunk(range(1, deletions + 1), range(1, additions + 1))] if letter == "T" else []
    return FileChange(
        status=status,
        path=path,
        old_path=old_path,
        old_blob=None if status is Status.ADDED else old_blob,
        new_blob=None if status is Status.REMOVED else new_blob,
        mode=old_mode if status is Status.REMOVED else new_mode,
        is_binary=count is None,
        additions=additions,
        deletions=deletions,
        hunks=tuple(hunks.get((old_blob, new_blob), rewritten)),
    )

"""A patch's lines, each with its place in the two versions of its file."""

import os
import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from git_mai.changes import Span
from git_shared.git.plain_diff import diff_tree
from git_shared.git.repository import Repository
from git_shared.text import from_git, split_lines

# The same commits must give the same lines, whatever the settings, when a draft is read back.
_FLAGS = ("-r", "-M", "-l2000", "--indent-heuristic", "--ignore-submodules=none")
_HUNK = re.compile(r"@@ -(\d+)(?:,\d+)? \+(\d+)(?:,(\d+))? @@")


class Role(Enum):
    FILE = auto()  # any line of a file's header
    HUNK = auto()
    CODE = auto()


class PatchLine(NamedTuple):
    text: str
    role: Role
    path: str
    old_path: str
    old: int | None = None
    new: int | None = None  # for a hunk's header, its first line
    last: int | None = None  # for a hunk's header


def patch_lines(repo: Repository, span: Span) -> list[PatchLine]:
    revisions = ("--end-of-options", *span)
    paths = _paths(diff_tree(repo, *_FLAGS, "--name-status", "-z", *revisions))
    patch = from_git(diff_tree(repo, *_FLAGS, "--patch", *revisions))
    return list(_numbered(split_lines(patch), paths))


def _paths(listing: bytes) -> Iterator[tuple[str, str]]:
    """The new and the old path of each file. In a patch they are quoted, and can be ambiguous."""
    fields = map(os.fsdecode, listing.split(b"\0")[:-1])
    for status in fields:
        old = next(fields)
        yield next(fields) if status.startswith("R") else old, old


def _numbered(lines: Sequence[str], paths: Iterator[tuple[str, str]]) -> Iterator[PatchLine]:
    header, file = "", ("", "")
    old = new = 0
    previous = PatchLine("", Role.FILE, *file)
    for text in lines:
        if text.startswith("diff --git "):
            if text != header:  # a file that became a link is patched twice
                header, file = text, next(paths)
            line = PatchLine(text, Role.FILE, *file)
        elif hunk := _HUNK.match(text):
            old, new, count = int(hunk[1]), int(hunk[2]), int(hunk[3] or 1)
            line = PatchLine(text, Role.HUNK, *file)
            line = line._replace(new=new, last=new + count - 1) if count else line
        elif previous.role is Role.FILE or text.startswith("\\"):
            line = previous._replace(text=text)
        else:
            in_old, in_new = not text.startswith("+"), not text.startswith("-")
            line = PatchLine(
                text, Role.CODE, *file, old if in_old else None, new if in_new else None
            )
            old, new = old + in_old, new + in_new
        yield (previous := line)

"""A `Diff` of texts, with no repository: properties compare hundreds of them."""

from difflib import SequenceMatcher
from textwrap import dedent

from git_shared.code.plain import PlainSource
from git_shared.code.reader import read_source
from git_shared.code.roles import role_of
from git_shared.diff.model import Diff
from git_shared.diff.version import NotParsed, Version
from git_shared.git.changes import FileChange, Hunk, Status


def diff_of(before, after):
    return Diff(_sides(path, before.get(path), after.get(path)) for path in {**before, **after})


def _sides(path, old_text, new_text):
    old, new = _version(path, old_text), _version(path, new_text)
    codes = SequenceMatcher(None, old.lines, new.lines, autojunk=False).get_opcodes()
    hunks = tuple(
        Hunk(range(a + 1, b + 1), range(c + 1, d + 1))
        for tag, a, b, c, d in codes
        if tag != "equal"
    )
    status = Status.MODIFIED if old.exists else Status.ADDED
    blobs = "old" if old.exists else None, "new" if new.exists else None
    counts = sum(len(hunk.new) for hunk in hunks), sum(len(hunk.old) for hunk in hunks)
    status = status if new.exists else Status.REMOVED
    return FileChange(status, path, path, *blobs, "100644", False, *counts, hunks), old, new


def _version(path, text):
    if text is None:
        return Version.unread(path, role_of(path), NotParsed.ABSENT)
    text = dedent(text).removeprefix("\n")
    source = read_source(path, text)
    reason = None if source else NotParsed.NO_GRAMMAR
    return Version(role_of(path), source or PlainSource(path, text), reason)

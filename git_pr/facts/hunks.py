"""A file's changed lines: how many they are, and their text to search."""

from collections.abc import Iterable, Sequence

from git_shared.diff.model import FileDiff

_LONGEST_LINE = 1000


def size(file: FileDiff) -> int:
    return file.change.additions + file.change.deletions


def clipped(lines: Iterable[str]) -> str:
    """The lines as one text, none of them so long that a pattern could get lost in it."""
    return "\n".join(line[:_LONGEST_LINE].rstrip() for line in lines)


def added_text(file: FileDiff) -> str:
    return _text(file.new.lines, (hunk.new for hunk in file.change.hunks))


def removed_text(file: FileDiff) -> str:
    return _text(file.old.lines, (hunk.old for hunk in file.change.hunks))


def _text(lines: Sequence[str], spans: Iterable[range]) -> str:
    """A blank line keeps one hunk from running into the next."""
    return "\n\n".join(clipped(lines[span.start - 1 : span.stop - 1]) for span in spans)

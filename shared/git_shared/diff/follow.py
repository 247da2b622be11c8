"""Where a line is now. This needs no parser, and imports none."""

from collections.abc import Callable, Sequence

from git_shared.git.changes import FileChange, Hunk


def shifted(line: int, hunks: Sequence[Hunk]) -> int:
    """An old line's number after the hunks; for one that is gone, that of what took its place."""
    shift = 0
    for hunk in hunks:
        if line in hunk.old:
            return hunk.new.start + min(line - hunk.old.start, max(len(hunk.new) - 1, 0))
        if hunk.old.start > line:
            break
        shift = hunk.new.stop - hunk.old.stop
    return line + shift


def followed(
    change: FileChange, first: int, code: Sequence[str], new_lines: Callable[[], Sequence[str]]
) -> range | None:
    """Where the `code` that began on that line stands now; None if it was changed or removed."""
    last = first + len(code) - 1
    if change.removed_lines.isdisjoint(range(first, last + 1)):
        return range(shifted(first, change.hunks), shifted(last, change.hunks) + 1)
    wanted = [line.strip() for line in code]
    if not any(character.isalnum() for character in "".join(wanted)):
        return None  # a lone brace is found anywhere
    lines = [line.strip() for line in new_lines()]
    found = [
        range(at + 1, at + len(wanted) + 1)
        for at, line in enumerate(lines)
        if line == wanted[0] and lines[at : at + len(wanted)] == wanted
    ]
    moved = [place for place in found if not change.added_lines.isdisjoint(place)]
    return moved[0] if len(moved) == 1 else None

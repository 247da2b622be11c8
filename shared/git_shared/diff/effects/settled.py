"""The lines of a definition that a change comes nowhere near."""

from functools import lru_cache

from git_shared.code.source import Source, Symbol
from git_shared.diff.follow import shifted
from git_shared.diff.model import FileDiff

# Lines of code. Beside a hunk, git may take one `return err` for another.
_MARGIN = 2


def settled_lines(
    file: FileDiff, old: Symbol | None, new: Symbol | None
) -> tuple[dict[int, int], dict[int, int]]:
    """Those of each side, with their numbers on the old one."""
    before, after, hunks = file.old.source, file.new.source, file.change.hunks
    old_lines, new_lines = _lines(before, old), _lines(after, new)
    touched = _touched(file)
    pairs = ((line, shifted(line, hunks)) for line in old_lines if line not in touched)
    kept = {now: was for was, now in pairs if now in new_lines}
    return {was: was for was in kept.values()}, kept


@lru_cache(maxsize=1)  # a file's definitions are read one after another
def _touched(file: FileDiff) -> set[int]:
    return {at for hunk in file.change.hunks for at in _with_margin(file.old.source, hunk.old)}


def _lines(source: Source, symbol: Symbol | None) -> range:
    return symbol.lines if symbol else range(1, len(source.code_lines) + 1)


def _with_margin(source: Source, lines: range) -> range:
    code = source.code_lines
    start, stop = lines.start, lines.stop
    for _ in range(_MARGIN):
        start = next((at for at in range(min(start - 1, len(code)), 0, -1) if code[at - 1]), 1)
        stop = next((at for at in range(stop, len(code) + 1) if code[at - 1]), len(code)) + 1
    return range(start, stop)

"""Telling the lines that a branch writes from those that it only moves or lays out anew."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from git_pr.branch.model import ChangedFile, Line
from git_shared.code.languages import comment_pattern
from git_shared.code.roles import Role
from git_shared.code.source import Source

_STRING = re.compile(r"""(?:"(?>(?:[^"\\]|\\.){0,1000})"|'(?>(?:[^'\\]|\\.){0,1000})')""")
_BLOCK_COMMENT = ("/*", "* ", "*/", "<!--")
_LONGEST_REWRAP = 200  # lines in a hunk


def squash(code: str) -> str:
    """The code without what a formatter changes: spaces, separators and the kind of quote."""
    return "".join(code.split()).replace(",", "").replace(";", "").replace("'", '"')


def plain_line(path: str, number: int, text: str) -> Line:
    """A line of a file that is not parsed, with its comment and strings found by their look."""
    if text.lstrip().startswith(_BLOCK_COMMENT):
        return Line(number, "", "")
    bare = _STRING.sub(_emptied, text)
    style = comment_pattern(path)
    comment = style and style.search(bare)
    end = comment.start() if comment else len(text)
    return Line(number, text[:end].rstrip(), bare[:end].rstrip())


def _emptied(string: re.Match[str]) -> str:
    return string[0][0].ljust(len(string[0]) - 1) + string[0][0]


def with_fresh_lines(files: Sequence[ChangedFile]) -> tuple[ChangedFile, ...]:
    """The files with `added` and `removed` filled in."""
    edited = [_without_moves([_with_edits(file)])[0] for file in files]
    # Code that leaves a test or a document for the product is new to the product.
    product = _without_moves([file for file in edited if file.role is Role.SOURCE])
    by_path = {file.path: file for file in product}
    return tuple(by_path.get(file.path, file) for file in edited)


def _with_edits(file: ChangedFile) -> ChangedFile:
    added: list[Line] = []
    removed: list[Line] = []
    for hunk in file.change.hunks:
        old = _code(file.change.old_path, hunk.old, file.old_lines, file.before)
        new = _code(file.path, hunk.new, file.new_lines, file.after)
        added += _not_rewrapped(new, old)
        removed += _not_rewrapped(old, new)
    return replace(file, added=tuple(added), removed=tuple(removed))


def _code(path: str, numbers: range, lines: Sequence[str], source: Source | None) -> list[Line]:
    present = range(numbers.start, min(numbers.stop, len(lines) + 1))
    if source is None:
        found = (plain_line(path, number, lines[number - 1]) for number in present)
    else:
        found = (
            Line(number, source.code_lines[number - 1], source.bare_lines[number - 1])
            for number in present
            if number not in source.test_lines
        )
    return [line for line in found if squash(line.code)]


def _not_rewrapped(lines: list[Line], others: list[Line]) -> list[Line]:
    """Leaves out the lines that are only pieces, or a joining, of the hunk's other side."""
    if not others:
        return lines
    whole = squash("".join(line.code for line in others))
    if len(others) > _LONGEST_REWRAP:
        return [] if squash("".join(line.code for line in lines)) == whole else lines
    twins = {squash(line.code) for line in others}  # these are paired off later, one for one
    keyed = ((line, squash(line.code)) for line in lines)
    return [line for line, key in keyed if key in twins or key not in whole]


def _without_moves(files: Sequence[ChangedFile]) -> list[ChangedFile]:
    gone = Counter(squash(line.code) for file in files for line in file.removed)
    come = Counter(squash(line.code) for file in files for line in file.added)
    return [
        replace(file, added=_unpaired(file.added, gone), removed=_unpaired(file.removed, come))
        for file in files
    ]


def _unpaired(lines: Iterable[Line], partners: Counter[str]) -> tuple[Line, ...]:
    """Each partner is used up, so a block that is moved once and pasted twice is new twice."""
    left = []
    for line in lines:
        key = squash(line.code)
        if partners[key] > 0:
            partners[key] -= 1
        else:
            left.append(line)
    return tuple(left)

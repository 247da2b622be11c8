"""Comparing the two versions of one file, whatever their layout."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from git_grade.judging.diff.edit import Edit, Lines
from git_grade.judging.tokens import Tokens, tokenize
from git_grade.judging.version import Version
from git_grade.rules.kind import Kind
from git_grade.rules.syntax import patterns
from git_grade.rules.weights import limits
from git_shared.git.changes import FileChange, Hunk

_HUNK_GAP = 3  # git cuts one reformatted statement apart at the lines that stay the same
_JOINED_LINES = 400  # difflib is quadratic
_THOROUGH_LINES = 1000  # in longer runs, difflib may ignore the commonest lines


@dataclass(frozen=True, eq=False)
class ChangedFile:
    change: FileChange
    old: Version
    new: Version


def compare(file: ChangedFile) -> list[Edit]:
    """The edits to code and to comments. Their kind is `CODE`, `LAYOUT`, `COMMENT` or `EXCUSE`."""
    edits: list[Edit] = []
    for hunk in _joined(file.change.hunks):
        block = Hunk(file.old.within(hunk.old), file.new.within(hunk.new))
        edits += _code_edits(file, block)
        edits += _comment_edits(file, block)
    return edits


def align(old: Sequence[Tokens], new: Sequence[Tokens]) -> list[tuple[bool, slice, slice]]:
    """Runs of the two lists of lines, and whether they are equal."""
    is_long = max(len(old), len(new)) > _THOROUGH_LINES
    codes = SequenceMatcher(None, old, new, autojunk=is_long).get_opcodes()
    return [(tag == "equal", slice(a, b), slice(c, d)) for tag, a, b, c, d in codes]


def paragraphs(edit: Edit) -> Iterator[Edit]:
    """A long addition in its outermost parts, each of which may answer another finding."""
    if edit.removed or edit.kind is not Kind.CODE or edit.size <= limits().small_edit:
        yield edit
        return
    parts: list[list[int]] = []
    for line in edit.added:
        if not parts or (
            _follows_blank(edit.new, line) and not _is_under(edit.new, line, parts[-1])
        ):
            parts.append([])
        parts[-1].append(line)
    yield from (replace(edit, added=tuple(part), new_at=part[0]) for part in parts)


def _follows_blank(version: Version, line: int) -> bool:
    return not version.code_at(line - 1).strip()


def _is_under(version: Version, line: int, part: Sequence[int]) -> bool:
    return next(version.ancestors(line), 0) >= part[0]


def _joined(hunks: Sequence[Hunk]) -> list[Hunk]:
    joined: list[Hunk] = []
    for hunk in hunks:
        is_near = joined and hunk.old.start - joined[-1].old.stop <= _HUNK_GAP
        if is_near and len(joined[-1].old) < _JOINED_LINES:
            last = joined.pop()
            hunk = Hunk(range(last.old.start, hunk.old.stop), range(last.new.start, hunk.new.stop))
        joined.append(hunk)
    return joined


def _runs(
    file: ChangedFile, block: Hunk, read: Callable[[Version, int], Tokens]
) -> Iterator[tuple[bool, Edit]]:
    """The block's lines that `read` finds something on, in equal and unequal runs."""
    old = {line: tokens for line in block.old if (tokens := read(file.old, line))}
    new = {line: tokens for line in block.new if (tokens := read(file.new, line))}
    old_lines, new_lines = tuple(old), tuple(new)
    for is_equal, removed, added in align(list(old.values()), list(new.values())):
        old_at, new_at = _start(old_lines, removed, block.old), _start(new_lines, added, block.new)
        lines = old_lines[removed], new_lines[added]
        yield is_equal, Edit(Kind.CODE, file.old, file.new, *lines, old_at, new_at)


def _start(lines: Lines, run: slice, block: range) -> int:
    if run.stop > run.start:
        return int(lines[run.start])
    return int(lines[run.start - 1]) + 1 if run.start else block.start


def _code_edits(file: ChangedFile, block: Hunk) -> Iterator[Edit]:
    is_same = file.old.tokens_at(block.old) == file.new.tokens_at(block.new)
    has_changed = False
    for is_equal, edit in _runs(file, block, lambda version, line: version.tokens[line - 1]):
        if is_equal:
            yield from _respaced(edit)
        elif is_same or edit.before == edit.after:
            yield replace(edit, kind=Kind.LAYOUT)
        else:
            yield edit
        has_changed |= not is_equal
    if not has_changed and _filler(file.old, block.old) != _filler(file.new, block.new):
        yield Edit(Kind.LAYOUT, file.old, file.new, (), (), block.old.start, block.new.start)


def _filler(version: Version, lines: range) -> list[str]:
    """The blank lines and lone brackets."""
    bare = (line for line in lines if not version.tokens[line - 1])
    return [version.code_at(line) for line in bare if not version.comment_at(line)]


def _respaced(run: Edit) -> Iterator[Edit]:
    """Lines with the same tokens; one that entered or left a block does something else now."""
    pairs: dict[Kind, list[tuple[int, int]]] = {Kind.CODE: [], Kind.LAYOUT: []}
    for old, new in zip(run.removed, run.added, strict=True):
        if run.old.code_at(old) != run.new.code_at(new) or _pads(run, old, new):
            is_same = _blocks_around(run.old, old) == _blocks_around(run.new, new)
            pairs[Kind.LAYOUT if is_same else Kind.CODE].append((old, new))
    for kind, found in pairs.items():
        if found:
            removed, added = zip(*found, strict=True)
            yield Edit(kind, run.old, run.new, removed, added, removed[0], added[0])


def _pads(run: Edit, old: int, new: int) -> bool:
    """Whether only trailing space differs."""
    before, after = run.old.lines[old - 1], run.new.lines[new - 1]
    return before != after and before.rstrip() == after.rstrip()


def _blocks_around(version: Version, line: int) -> int:
    opens = patterns().block.match
    return sum(bool(opens(version.code_at(above))) for above in version.ancestors(line))


def _comment_edits(file: ChangedFile, block: Hunk) -> Iterator[Edit]:
    runs = _runs(file, block, lambda version, line: tokenize(version.comment_at(line)))
    for is_equal, run in runs:
        edit = replace(run, kind=Kind.COMMENT, is_to_comment=True)
        if edit.before != edit.after:
            is_excuse = edit.growth_of(patterns().excuse) > 0
            yield replace(edit, kind=Kind.EXCUSE) if is_excuse else edit
        elif not is_equal or _comment_lines(file.old, run.removed) != _comment_lines(
            file.new, run.added
        ):
            yield replace(edit, kind=Kind.LAYOUT)


def _comment_lines(version: Version, lines: Lines) -> list[str]:
    return [version.lines[line - 1] for line in lines if not version.tokens[line - 1]]

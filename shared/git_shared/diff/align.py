"""Comparing the two versions of one file, whatever their layout."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from git_shared.code.tokens import Token
from git_shared.code.words import terms_of
from git_shared.diff.edit import Edit, EditKind, Lines
from git_shared.diff.runs import runs_of
from git_shared.diff.version import Version
from git_shared.git.changes import Hunk

_HUNK_GAP = 3  # git cuts one reformatted statement apart at the lines that stay the same
_JOINED_LINES = 400  # difflib is quadratic

_Read = Callable[[Version, int], tuple[str, ...]]


def code_edits(old: Version, new: Version, hunks: Sequence[Hunk]) -> list[Edit]:
    """Their kind is `CODE` or `LAYOUT`."""
    return [edit for block in _blocks(old, new, hunks) for edit in _code_edits(old, new, block)]


def comment_edits(old: Version, new: Version, hunks: Sequence[Hunk]) -> Iterator[Edit]:
    """Their kind is `COMMENT` or `LAYOUT`."""
    for block in _blocks(old, new, hunks):
        for is_equal, run in _runs(old, new, block, _comment_terms):
            edit = replace(run, kind=EditKind.COMMENT, is_to_comment=True)
            if terms_of(edit.old_text) != terms_of(edit.new_text):
                yield edit
            elif not is_equal or _comment_lines(old, run.removed) != _comment_lines(new, run.added):
                yield replace(edit, kind=EditKind.LAYOUT)


def _blocks(old: Version, new: Version, hunks: Sequence[Hunk]) -> list[Hunk]:
    joined: list[Hunk] = []
    for hunk in hunks:
        is_near = joined and hunk.old.start - joined[-1].old.stop <= _HUNK_GAP
        if is_near and len(joined[-1].old) < _JOINED_LINES:
            last = joined.pop()
            hunk = Hunk(range(last.old.start, hunk.old.stop), range(last.new.start, hunk.new.stop))
        joined.append(hunk)
    return [Hunk(old.within(hunk.old), new.within(hunk.new)) for hunk in joined]


def _runs(old: Version, new: Version, block: Hunk, read: _Read) -> Iterator[tuple[bool, Edit]]:
    """The block's lines that `read` finds something on, in equal and unequal runs."""
    before = {line: key for line in block.old if (key := read(old, line))}
    after = {line: key for line in block.new if (key := read(new, line))}
    old_lines, new_lines = tuple(before), tuple(after)
    for is_equal, removed, added in runs_of(list(before.values()), list(after.values())):
        old_at, new_at = _start(old_lines, removed, block.old), _start(new_lines, added, block.new)
        lines = old_lines[removed], new_lines[added]
        yield is_equal, Edit(EditKind.CODE, old, new, *lines, old_at, new_at)


def _start(lines: Lines, run: slice, block: range) -> int:
    if run.stop > run.start:
        return int(lines[run.start])
    return int(lines[run.start - 1]) + 1 if run.start else block.start


def _code_edits(old: Version, new: Version, block: Hunk) -> Iterator[Edit]:
    before, after = old.source.tokens(block.old), new.source.tokens(block.new)
    is_same = _shape(*before.values()) == _shape(*after.values())
    has_changed = False
    for is_equal, edit in _runs(old, new, block, Version.key_at):
        if is_equal:
            yield from _respaced(edit)
        elif is_same or _shape(edit.old_tokens) == _shape(edit.new_tokens):
            yield replace(edit, kind=EditKind.LAYOUT)
        else:
            yield edit
        has_changed |= not is_equal
    removed, added = _filler(old, block.old), _filler(new, block.new)
    if not has_changed and list(removed.items()) != list(added.items()):
        yield from _of_filler(old, new, block, is_same=is_same)


def _shape(*lines: Iterable[Token]) -> list[tuple[str, int]]:
    return [(token.text, token.depth) for tokens in lines for token in tokens]


def _filler(version: Version, lines: range) -> dict[int, str]:
    """The blank lines and lone brackets, by how much code precedes them in the block."""
    found: dict[int, str] = {}
    passed = 0
    for line in lines:
        if version.source.tokens_on(line):
            passed += 1
        elif not version.comment_at(line):
            found[passed] = f"{found.get(passed, '')}{version.code_at(line)}\n"
    return found


def _of_filler(old: Version, new: Version, block: Hunk, *, is_same: bool) -> Iterator[Edit]:
    """A bracket that moves takes the code that it passes into a block, or out of one."""
    removed, added = (
        tuple(at for at in lines if version.code_at(at).strip() and not version.key_at(at))
        for version, lines in ((old, block.old), (new, block.new))
    )
    is_moved = bool(removed or added) and _depth_near(old, block.old.start - 1) == _depth_near(
        new, block.new.start - 1
    )
    if is_moved and not (
        is_same and _depth_near(old, block.old.stop) == _depth_near(new, block.new.stop)
    ):
        yield Edit(EditKind.CODE, old, new, removed, added, block.old.start, block.new.start)
    else:
        yield Edit(EditKind.LAYOUT, old, new, (), (), block.old.start, block.new.start)


def _depth_near(version: Version, line: int) -> int:
    tokens = version.source.tokens_on(version.source.outline.next_code(line))
    return tokens[0].depth if tokens else 0


def _respaced(run: Edit) -> Iterator[Edit]:
    """Lines with the same tokens; one that entered or left a block does something else now."""
    pairs: dict[EditKind, list[tuple[int, int]]] = {EditKind.CODE: [], EditKind.LAYOUT: []}
    before, after = run.old.source, run.new.source
    for old, new in zip(run.removed, run.added, strict=True):
        if before.code_lines[old - 1] != after.code_lines[new - 1] or _pads(run, old, new):
            is_same = _shape(before.tokens_on(old)) == _shape(after.tokens_on(new))
            is_same = is_same and before.nesting_at(old) == after.nesting_at(new)
            pairs[EditKind.LAYOUT if is_same else EditKind.CODE].append((old, new))
    for kind, found in pairs.items():
        if found:
            removed, added = zip(*found, strict=True)
            yield Edit(kind, run.old, run.new, removed, added, removed[0], added[0])


def _pads(run: Edit, old: int, new: int) -> bool:
    """Whether only trailing space differs."""
    before, after = run.old.lines[old - 1], run.new.lines[new - 1]
    return before != after and before.rstrip() == after.rstrip()


def _comment_terms(version: Version, line: int) -> tuple[str, ...]:
    return terms_of(version.comment_at(line))


def _comment_lines(version: Version, lines: Lines) -> list[str]:
    return [version.lines[line - 1] for line in lines if not version.code_at(line).strip()]

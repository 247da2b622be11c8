"""Pairing code that vanished in one place with the same code in another."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from git_shared.code.source import Line
from git_shared.code.tokens import texts_of
from git_shared.code.words import stream
from git_shared.diff.edit import Edit, EditKind, Lines
from git_shared.diff.runs import runs_of
from git_shared.diff.version import Version

if TYPE_CHECKING:
    from git_shared.diff.model import FileDiff

_TELLING_TOKENS = 3  # a shorter line is found everywhere
_MOVED_TOKENS = 8  # fewer equal tokens in another function are a coincidence
_MOVED_SHARE = 0.6  # of the tokens of a block that turns up elsewhere
_PARTNERS = 4
_LONGEST_REWRAP = 200  # lines

_Key = tuple[str, ...]


class Written(NamedTuple):
    added: tuple[Line, ...]
    removed: tuple[Line, ...]


def written_lines(files: Sequence["FileDiff"]) -> dict["FileDiff", Written]:
    """The lines of their `CODE` edits that have no twin on the other side.

    Counting twins is quick however large the change, and leaves out all that `mark_moves` pairs.
    Each is used up, so a block that is moved once and pasted twice is new once.
    """
    sides = {file: _unmoved_within(file) for file in files}
    gone = Counter(file.old.key_at(at) for file, (_, removed) in sides.items() for at in removed)
    come = Counter(file.new.key_at(at) for file, (added, _) in sides.items() for at in added)
    return {
        file: Written(
            tuple(map(file.new.source.line_at, _unpaired(file.new, added, gone))),
            tuple(map(file.old.source.line_at, _unpaired(file.old, removed, come))),
        )
        for file, (added, removed) in sides.items()
    }


def _unmoved_within(file: "FileDiff") -> tuple[list[int], list[int]]:
    added: list[int] = []
    removed: list[int] = []
    for edit in (edit for edit in file.code_edits if edit.kind is EditKind.CODE):
        added += _not_rewrapped(file.new, edit.added, file.old, edit.removed)
        removed += _not_rewrapped(file.old, edit.removed, file.new, edit.added)
    gone, come = Counter(map(file.old.key_at, removed)), Counter(map(file.new.key_at, added))
    return _unpaired(file.new, sorted(added), gone), _unpaired(file.old, sorted(removed), come)


def _not_rewrapped(version: Version, lines: Lines, other: Version, others: Lines) -> list[int]:
    """Leaves out inline tests, and lines that are only pieces of the edit's other side."""
    kept = [line for line in lines if line not in version.source.test_lines]
    if not 0 < len(others) <= _LONGEST_REWRAP:
        return kept
    twins = list(map(other.key_at, others))  # these are paired off later, one for one
    whole = "".join(map(stream, twins))
    keyed = ((line, version.key_at(line)) for line in kept)
    return [line for line, key in keyed if key in twins or stream(key) not in whole]


def _unpaired(version: Version, lines: Sequence[int], partners: Counter[_Key]) -> list[int]:
    left = []
    for line in lines:
        key = version.key_at(line)
        if partners[key] > 0:
            partners[key] -= 1
        else:
            left.append(line)
    return left


def mark_moves(edits: Sequence[Edit]) -> list[Edit]:
    """The edits with moved lines split off. What changed on the way becomes an edit of its own."""
    remains = {edit: edit for edit in edits}
    code = [edit for edit in edits if edit.kind is EditKind.CODE and _is_rewritten(edit)]
    arrivals: dict[_Key, list[Edit]] = defaultdict(list)
    for edit in code:
        for tokens in {edit.new.key_at(line) for line in edit.added}:
            if len(tokens) >= _TELLING_TOKENS and len(arrivals[tokens]) < _PARTNERS:
                arrivals[tokens].append(edit)
    moves: list[Edit] = []
    for source in code:
        lines = (line for line in source.removed if not source.old.is_import_at(line))
        votes = Counter(to for line in lines for to in arrivals[source.old.key_at(line)])
        for target, _ in votes.most_common(_PARTNERS):
            if target is source or target.is_to_test != source.is_to_test:
                continue
            found = list(_carried(remains[source], remains[target]))
            remains[source] = _without(remains[source], found, is_source=True)
            remains[target] = _without(remains[target], found, is_source=False)
            moves += found
    left = (rest for edit, rest in remains.items() if rest is edit or rest.size)
    return [*left, *moves]


def _is_rewritten(edit: Edit) -> bool:
    return texts_of(edit.old_tokens) != texts_of(edit.new_tokens)


def _carried(source: Edit, target: Edit) -> Iterator[Edit]:
    """The stretch of the source's old lines that the target's new lines repeat."""
    old = [source.old.key_at(line) for line in source.removed]
    new = [target.new.key_at(line) for line in target.added]
    runs = runs_of(old, new)
    equal = [index for index, (is_equal, _, _) in enumerate(runs) if is_equal]
    runs = runs[equal[0] : equal[-1] + 1] if equal else []
    sizes = [(is_equal, sum(map(len, old[removed]))) for is_equal, removed, _ in runs]
    same = sum(size for is_equal, size in sizes if is_equal)
    whole = sum(size for _, size in sizes)
    is_local = _is_within_function(source, target)
    least = _TELLING_TOKENS if is_local else _MOVED_TOKENS
    if same < _MOVED_SHARE * whole:  # rewritten on the way: only whole runs were moved
        runs = [
            run
            for run, (is_equal, size) in zip(runs, sizes, strict=True)
            if is_equal and size >= _MOVED_TOKENS
        ]
    elif same < least:
        return
    for is_equal, removed, added in runs:
        yield Edit(
            (EditKind.REORDER if is_local else EditKind.MOVE) if is_equal else EditKind.CODE,
            source.old,
            target.new,
            source.removed[removed],
            target.added[added],
            source.removed[removed.start],
            target.added[added.start],
        )


def _is_within_function(source: Edit, target: Edit) -> bool:
    if source.old is not target.old:
        return False
    function = source.old.function_at(source.old_at)
    if function is None or function.lines.start in source.removed:
        return False
    arrival = target.new.function_at(target.new_at)
    return arrival is not None and arrival.name == function.name


def _without(edit: Edit, moves: Sequence[Edit], *, is_source: bool) -> Edit:
    if not moves:
        return edit
    if is_source:
        gone = {line for move in moves for line in move.removed}
        removed = tuple(line for line in edit.removed if line not in gone)
        return replace(edit, removed=removed, old_at=removed[0] if removed else edit.old_at)
    gone = {line for move in moves for line in move.added}
    added = tuple(line for line in edit.added if line not in gone)
    return replace(edit, added=added, new_at=added[0] if added else edit.new_at)

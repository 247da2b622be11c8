"""Pairing code that vanished in one place with the same code in another."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from git_grade.judging.diff.align import align
from git_grade.judging.diff.edit import Edit
from git_grade.judging.tokens import Tokens
from git_grade.rules.kind import Kind
from git_grade.rules.weights import limits, weights

_TELLING_TOKENS = 3  # a shorter line is found everywhere
_PARTNERS = 4


def mark_moves(edits: Sequence[Edit]) -> list[Edit]:
    """The edits with moved lines split off. What changed on the way becomes an edit of its own."""
    remains = {edit: edit for edit in edits}
    code = [edit for edit in edits if edit.kind is Kind.CODE and edit.before != edit.after]
    arrivals: dict[Tokens, list[Edit]] = defaultdict(list)
    for edit in code:
        for tokens in {edit.new.tokens[line - 1] for line in edit.added}:
            if len(tokens) >= _TELLING_TOKENS and len(arrivals[tokens]) < _PARTNERS:
                arrivals[tokens].append(edit)
    moves: list[Edit] = []
    for source in code:
        lines = (line for line in source.removed if not source.old.is_import_at(line))
        votes = Counter(to for line in lines for to in arrivals[source.old.tokens[line - 1]])
        for target, _ in votes.most_common(_PARTNERS):
            if target is source or target.is_to_test != source.is_to_test:
                continue
            found = list(_carried(remains[source], remains[target]))
            remains[source] = _without(remains[source], found, is_source=True)
            remains[target] = _without(remains[target], found, is_source=False)
            moves += found
    left = (rest for edit, rest in remains.items() if rest is edit or rest.size)
    return [*left, *moves]


def _carried(source: Edit, target: Edit) -> Iterator[Edit]:
    """The stretch of the source's old lines that the target's new lines repeat."""
    old = [source.old.tokens[line - 1] for line in source.removed]
    new = [target.new.tokens[line - 1] for line in target.added]
    runs = align(old, new)
    equal = [index for index, (is_equal, _, _) in enumerate(runs) if is_equal]
    runs = runs[equal[0] : equal[-1] + 1] if equal else []
    sizes = [(is_equal, sum(map(len, old[removed]))) for is_equal, removed, _ in runs]
    same = sum(size for is_equal, size in sizes if is_equal)
    whole = sum(size for _, size in sizes)
    is_local = _is_within_function(source, target)
    least = _TELLING_TOKENS if is_local else limits().moved_tokens
    if same < weights().shares.moved * whole:  # rewritten on the way: only whole runs were moved
        runs = [
            run
            for run, (is_equal, size) in zip(runs, sizes, strict=True)
            if is_equal and size >= limits().moved_tokens
        ]
    elif same < least:
        return
    for is_equal, removed, added in runs:
        yield Edit(
            (Kind.REORDER if is_local else Kind.MOVE) if is_equal else Kind.CODE,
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

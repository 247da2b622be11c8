"""All the effects of one changed definition, or of a file's top level."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.edit import EditKind
from git_shared.diff.effects.carried import Elsewhere
from git_shared.diff.effects.effect import Change, Effect, EffectKind, Home
from git_shared.diff.effects.locals import rename_locals
from git_shared.diff.effects.matching import Matching
from git_shared.diff.effects.parameters import parameter_effects
from git_shared.diff.effects.parts import head_effects, kind_of
from git_shared.diff.effects.settled import settled_lines
from git_shared.diff.effects.side import Side
from git_shared.diff.effects.surroundings import shifts
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import SymbolChange
from git_shared.diff.version import Version
from git_shared.git.changes import Hunk

_LEAST_REWRITTEN = 5  # statements on each side
_KEPT_SHARE = 0.2  # of the shorter side; with fewer, it is rewritten
_TRANSPARENT = (
    StatementKind.BRANCH,
    StatementKind.OTHERWISE,
    StatementKind.CASE,
    StatementKind.SWITCH,
)


def effects_of_symbol(change: SymbolChange) -> Sequence[Effect]:
    origin, file = change.origin, change.file
    if not (origin.before and change.after and origin.file.before and file.after):
        return ()
    settled = settled_lines(file, origin.before, change.after) if origin.file is file else ({}, {})
    old = Side(origin.file.before, origin.before, settled[0])
    return _Reading(file, old, Side(file.after, change.after, settled[1])).effects()


def effects_of_top_level(file: FileDiff) -> Sequence[Effect]:
    if not (file.before and file.after):
        return ()
    edits = [edit for edit in file.code_edits if edit.kind is EditKind.CODE]
    if not any(_is_top(file.old, one.removed) or _is_top(file.new, one.added) for one in edits):
        return ()
    was, now = settled_lines(file, None, None)
    return _Reading(file, Side(file.before, None, was), Side(file.after, None, now)).effects()


def _is_top(version: Version, lines: Sequence[int]) -> bool:
    source = version.source
    outside = (at for at in lines if not source.enclosing(at) and version.code_at(at).strip())
    return any(at not in source.import_lines and at not in source.test_lines for at in outside)


class _Reading:
    def __init__(self, file: FileDiff, old: Side, new: Side) -> None:
        self._file, self._old, self._new = file, old, new
        self._home = Home(new.source.path, new.symbol)

    def effects(self) -> Sequence[Effect]:
        """In the order of the text."""
        try:
            return self._effects()
        except RecursionError:  # an expression of thousands of parts
            top = self._new.source.root
            whole = Statement(StatementKind.PLAIN, top, top)
            return [self._make(whole, whole, EffectKind.REWRITTEN, Change.CHANGED, top, top)]

    def _effects(self) -> list[Effect]:
        old, new = self._old, self._new
        hunks = self._file.change.hunks
        if old.symbol and new.symbol and old.source is not self._file.before:  # it was moved
            hunks = (Hunk(old.symbol.lines, new.symbol.lines),)
        renames = rename_locals(old, new, self._file.diff.renames, hunks)
        matching = self._matching = Matching(old, new)
        make = partial(self._make, old.root, new.root)
        head = [*parameter_effects(old, new, renames, make)]
        head += head_effects(matching, old.root, new.root, make) if new.symbol else []
        body = [
            *self._of_pairs(),
            *self._of_shifts(),
            *self._of_unpaired(old),
            *self._of_unpaired(new),
        ]
        body.sort(key=self._position)
        if self._is_rewritten(body):
            whole = make(EffectKind.REWRITTEN, Change.CHANGED, old.root.node, new.root.node)
            body = [replace(whole, parts=tuple(body))]
        return [replace(effect, matching=matching) for effect in head + body]

    def _make(
        self,
        before: Statement | None,
        after: Statement | None,
        kind: EffectKind,
        change: Change,
        old: Node | None,
        new: Node | None,
    ) -> Effect:
        return Effect(kind, change, old, new, before, after, self._home, self._old.source.path)

    def _position(self, effect: Effect) -> float:
        """What went stands after the last statement above it that stayed."""
        if effect.after:
            return effect.after.node.start
        partners, start = self._matching.partners, effect.statement.node.start
        above = (one for one in reversed(self._old.statements) if one.node.start < start)
        return next((partners[one].node.start + 0.5 for one in above if one in partners), 0)

    def _of_pairs(self) -> Iterator[Effect]:
        matching = self._matching
        for new in self._new.statements:
            if old := matching.partners.get(new):
                yield from head_effects(matching, old, new, partial(self._make, old, new))

    def _of_shifts(self) -> Iterator[Effect]:
        for shift, (new, *along) in shifts(self._matching):
            old = self._matching.partners[new]
            yield replace(
                self._make(old, new, shift.kind, shift.change, old.node, new.node),
                along=tuple(along),
                entered=shift.entered,
                left=shift.left,
                crossed=shift.crossed,
            )

    def _of_unpaired(self, side: Side) -> Iterator[Effect]:
        is_old = side is self._old
        other = self._new if is_old else self._old
        elsewhere = Elsewhere(self._file, side, other, is_at_head=is_old)
        for statement, is_wrapping in self._unpaired(side, side.root):
            before, after = (statement, None) if is_old else (None, statement)
            old, new = (statement.node, None) if is_old else (None, statement.node)
            change = Change.WENT if is_old else Change.CAME
            if is_wrapping:
                change = Change.UNWRAPPED if is_old else Change.WRAPPED
            elif self._is_turned_around(statement, other) or side.only_holds_definitions(statement):
                continue
            effect = self._make(before, after, kind_of(statement), change, old, new)
            if carried := not is_wrapping and elsewhere.find(statement):
                # If it reads otherwise there, it cannot be said to do the same.
                parts = () if carried.is_same else (effect,)
                effect = replace(effect, kind=EffectKind.MOVE, elsewhere=carried.home, parts=parts)
            yield effect

    def _unpaired(self, side: Side, statement: Statement) -> Iterator[tuple[Statement, bool]]:
        """The outermost of those that came or went, and whether each holds any that stayed."""
        is_try = statement.kind is StatementKind.TRY
        inner = side.children(statement)
        if statement not in self._matching.partners:
            if not is_try and not self._holds_kept(statement.body):
                yield statement, False
                inner = [one for one in statement.clauses if self._holds_kept([one])]
            elif statement.kind not in _TRANSPARENT and (not is_try or statement.head.names):
                yield statement, True
        for child in inner:
            yield from self._unpaired(side, child)

    def _holds_kept(self, statements: Sequence[Statement]) -> bool:
        partners = self._matching.partners
        return any(inner in partners for one in statements for inner in one.walk())

    def _is_turned_around(self, guard: Statement, other: Side) -> bool:
        """Whether a bare guard stands for a branch around the rest, as the other side has it."""
        is_bare = guard.exit is not None and guard.children == [guard.exit] and not guard.exit.value
        if not (is_bare and guard.condition):
            return False
        facts, partners = guard.condition.opposite.facts, self._matching.partners
        return any(
            one.condition and one.condition.facts == facts and self._holds_kept(one.body)
            for one in other.statements
            if one not in partners
        )

    def _is_rewritten(self, effects: Sequence[Effect]) -> bool:
        if any(map(self._new.is_settled, self._new.statements)):
            return False
        sizes = len(self._old.statements), len(self._new.statements)
        kept = len(self._matching.partners) // 2 - 1
        kept += sum(len(list(one.statement.walk())) for one in effects if one.elsewhere)
        is_function = self._new.symbol is not None and self._new.symbol.is_callable
        return is_function and min(sizes) >= _LEAST_REWRITTEN and kept < _KEPT_SHARE * min(sizes)

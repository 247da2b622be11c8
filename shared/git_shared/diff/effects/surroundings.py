"""The effects of a statement that is still there, but runs under other conditions."""

from collections.abc import Iterator
from typing import NamedTuple

from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.effects.effect import Change, EffectKind
from git_shared.diff.effects.matching import Matching, facts_at

_BRANCHES = (StatementKind.BRANCH, StatementKind.OTHERWISE, StatementKind.CASE)


class Shift(NamedTuple):
    kind: EffectKind
    change: Change
    entered: tuple[Statement, ...] = ()
    left: tuple[Statement, ...] = ()
    crossed: tuple[Statement, ...] = ()


def shifts(matching: Matching) -> Iterator[tuple[Shift, list[Statement]]]:
    """Each with the statements, as they are now, that share it."""
    partners = matching.partners
    found: dict[Shift, list[Statement]] = {}
    for new in (one for one in matching.new.statements if one in partners):
        old = partners[new]
        has_moved = old.parent and partners.get(old.parent) is not new.parent
        if has_moved and (shift := _shift(matching, old, new)):
            found.setdefault(shift, []).append(new)
    for old in matching.reordered:
        if crossed := _crossed(matching, old):
            shift = Shift(EffectKind.MOVE, Change.CHANGED, crossed=crossed)
            found.setdefault(shift, []).append(partners[old])
    return iter(found.items())


def _shift(matching: Matching, old: Statement, new: Statement) -> Shift | None:
    partners = matching.partners
    if old.is_clause or new.is_clause:  # a branch became an else-if, or the reverse
        overtaken = partners.get(old.parent) if old.parent and not new.is_clause else None
        is_swapped = overtaken and overtaken.parent is new and overtaken.is_clause
        return (
            Shift(EffectKind.MOVE, Change.CHANGED, crossed=(overtaken,))
            if overtaken and is_swapped
            else None
        )
    before, after = old.enclosers, new.enclosers
    entered = [one for one in after if partners.get(one) not in before]
    left = [one for one in before if partners.get(one) not in after]
    gained = tuple(one for one in entered if _adds_condition(one, facts_at(old)))
    lost = tuple(one for one in left if _adds_condition(one, facts_at(new)))
    if gained or lost:
        change = Change.CHANGED if gained and lost else Change.CAME if gained else Change.WENT
        return Shift(EffectKind.CONDITIONAL, change, gained, lost)
    # A block that is new, or gone, is an effect of its own.
    entered, left = (
        [one for one in blocks if one in partners and one.kind not in _BRANCHES]
        for blocks in (entered, left)
    )
    return (
        Shift(EffectKind.MOVE, Change.CHANGED, tuple(entered), tuple(left))
        if entered or left
        else None
    )


def _adds_condition(block: Statement, known: frozenset[str]) -> bool:
    """Not if a guard, or a branch turned the other way, says the same."""
    if block.kind is StatementKind.CASE:
        return True
    return block.kind in _BRANCHES and any(not one.facts <= known for one in block.entry)


def _crossed(matching: Matching, old: Statement) -> tuple[Statement, ...]:
    new = matching.partners[old]
    siblings = (one for one in (new.parent.children if new.parent else ()) if one is not new)
    return tuple(
        one
        for one in siblings
        if (was := matching.partners.get(one)) and was.parent is old.parent
        if (was.node.start < old.node.start) != (one.node.start < new.node.start)
    )

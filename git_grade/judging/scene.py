"""One definition before and after the fixes, seen from the statements that a finding cites."""

from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cache, cached_property

from msgspec import Struct

from git_grade.judging.syntax import is_before, own, read_by, written_by
from git_shared.code.statements import Statement
from git_shared.diff.effects.effect import Effect, EffectKind
from git_shared.diff.effects.matching import Matching
from git_shared.diff.effects.side import Side
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import SymbolChange

_LONGEST_FLOW = 3  # assignments through which a value is followed


class Scene(Struct, frozen=True, eq=False, dict=True):
    """Its effects and statements are only those of the given lines; others may be another fix."""

    matching: Matching
    all_effects: Sequence[Effect]
    cited_lines: Set[int]
    removed: Set[int]
    added: Set[int]

    @cached_property
    def before(self) -> list[Statement]:
        return self._opened(self.matching.old)

    @cached_property
    def after(self) -> list[Statement]:
        return self._opened(self.matching.new)

    def partner(self, statement: Statement) -> Statement | None:
        return self.matching.partners.get(statement) or self._inner_partners.get(statement)

    def _opened(self, side: Side) -> list[Statement]:
        is_value = side.symbol and not side.symbol.is_callable and side.root.value
        statements = [side.root, *side.statements] if is_value else side.statements
        if not self._inner_partners:
            return statements
        inner = (one.walk() if one in self._inner_partners else [one] for one in statements)
        return [one for each in inner for one in each]

    @cached_property
    def _inner_partners(self) -> dict[Statement, Statement]:
        """The matching does not look inside a block far from any edit, though it may be cited."""
        old = self.matching.old
        found: dict[Statement, Statement] = {}
        for block in old.statements if self.cited_lines else ():
            is_cited = block.line <= min(self.cited_lines) <= block.node.end_line
            if is_cited and old.is_settled(block) and (new := self.matching.partners.get(block)):
                found |= dict(zip(block.walk(), new.walk(), strict=False))
        return found | {new: one for one, new in found.items()}

    @cached_property
    def effects(self) -> list[Effect]:
        def is_own(effect: Effect) -> bool:
            sides = ((effect.old, self.removed), (effect.new, self.added))
            return effect.kind in (EffectKind.MOVE, EffectKind.CONDITIONAL) or any(
                node and not lines.isdisjoint(range(node.line, node.end_line + 1))
                for node, lines in sides
            )

        return list(filter(is_own, self.all_effects))

    @cached_property
    def cited(self) -> list[Statement]:
        """As they were. There are none if only the head of the definition is cited."""
        return _on(self.before, self.cited_lines)

    @cached_property
    def standing(self) -> list[Statement]:
        """The cited statements as they are now, or the new ones most like them."""
        found: list[Statement] = []
        for old in self.cited:
            kin = (new for new in self.came if not read_by(old).isdisjoint(read_by(new)))
            found += [partner] if (partner := self.partner(old)) else kin
        return list(dict.fromkeys(found))

    @cached_property
    def came(self) -> list[Statement]:
        return [one for one in self.fresh if not self.partner(one)]

    @cached_property
    def went(self) -> list[Statement]:
        return [one for one in self.stale if not self.partner(one)]

    @cached_property
    def fresh(self) -> list[Statement]:
        """Those that came, or read otherwise now."""
        return [one for one in _on(self.after, self.added | self._trimmed) if self._differs(one)]

    @cached_property
    def stale(self) -> list[Statement]:
        """Those that went, or read otherwise now, as they were."""
        grown = (self.partner(one) for one in _on(self.after, self.added))
        found = dict.fromkeys([*_on(self.before, self.removed), *filter(None, grown)])
        return [one for one in found if not (new := self.partner(one)) or self._differs(new)]

    @cached_property
    def is_cited_changed(self) -> bool:
        return any(one in self.stale for one in self.cited)

    @cached_property
    def inputs(self) -> set[str]:
        """The names whose values reach the cited statements."""
        return _reaching(self.cited, self.before)

    def inputs_at(self, new: Statement) -> set[str]:
        """Those whose values still reach them from there on."""
        later = [one for one in self.after if is_before(new, one) or new.is_in_loop]
        return _reaching(self.standing, later)

    def derived_from(self, names: Iterable[str]) -> set[str]:
        """The names, and those that are now given a value made from them."""
        found = set(names)
        for _ in range(_LONGEST_FLOW):
            found = found.union(*(written_by(one) for one in self.after if read_by(one) & found))
        return found

    @cached_property
    def _trimmed(self) -> set[int]:
        """The first lines of the statements that may only have lost lines."""
        kept = filter(None, map(self.partner, _on(self.before, self.removed)))
        return {one.head.line for one in kept}

    def _differs(self, new: Statement) -> bool:
        old, matching = self.partner(new), self.matching
        return old is None or matching.old.head_key(old) != matching.new.head_key(new)


def _reaching(ends: Sequence[Statement], statements: Iterable[Statement]) -> set[str]:
    names = set().union(*map(read_by, ends))
    for holder in (above for one in ends for above in one.ancestors() if above.parent):
        names |= read_by(holder)
    earlier = [one for one in statements if any(is_before(one, end) for end in ends)]
    for _ in range(_LONGEST_FLOW):
        names = names.union(*(read_by(one) for one in earlier if written_by(one) & names))
    return names


def _on(statements: Iterable[Statement], lines: Set[int]) -> list[Statement]:
    if not lines:
        return []
    first, last = min(lines), max(lines)
    near = (one for one in statements if one.head.line <= last and first <= one.head.end_line)
    return [one for one in near if not lines.isdisjoint(_lines_of(one))]


@cache
def _lines_of(statement: Statement) -> set[int]:
    leaves = (node for node in own(statement) if node.is_leaf)
    return {line for node in leaves for line in range(node.line, node.end_line + 1)}


def flattened(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect in effects:
        yield from effect.parts if effect.kind is EffectKind.REWRITTEN else [effect]


def scene_at(
    file: FileDiff, line: int, cited: Set[int], removed: Set[int], added: Set[int]
) -> Scene | None:
    """That of the definition that held the line; None if it is unchanged, gone or not parsed."""
    symbol = file.old.source.enclosing(line)
    change = _changes_by_line(file).get(symbol.line) if symbol else None
    effects = file.top_level_effects if symbol is None else change.effects if change else ()
    if not effects or effects[0].matching is None:
        return None
    return Scene(effects[0].matching, list(flattened(effects)), cited, removed, added)


@cache
def _changes_by_line(file: FileDiff) -> dict[int, SymbolChange]:
    changes = (each for each in file.symbols if each.after and each.origin.file is file)
    return {each.origin.before.line: each for each in changes if each.origin.before}

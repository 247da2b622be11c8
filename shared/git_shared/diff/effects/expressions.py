"""The smallest pieces in which two statements differ."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from git_shared.code.nodes import Node
from git_shared.diff.effects.effect import Change
from git_shared.diff.effects.side import Side
from git_shared.diff.runs import likeness, runs_of

_WRAP_DEPTH = 3  # a call, its list of arguments, and a named one among them
_MOST_DIFFERENCES = 2  # an expression with more has become another, unless it is a list
_MOST_COMPARED = 400  # pairs of items
_ALIKE = 0.5


class Difference(NamedTuple):
    change: Change
    old: Node | None
    new: Node | None


class Comparer:
    def __init__(self, old: Side, new: Side) -> None:
        self._old, self._new = old, new

    def differences(self, old: Node, new: Node) -> list[Difference]:
        if self._old.key(old) == self._new.key(new):
            return []
        if lone := self.lone_difference(old, new):
            return [lone]
        is_listed = _is_list(old) or _is_list(new)
        if not _is_argument_list(old) and (wrap := self.wrap(old, new)):
            return [wrap]
        if _tag(old) != _tag(new):
            return [Difference(Change.CHANGED, old, new)]
        before, after = self._items(old, new)
        if before is None or after is None:
            return [Difference(Change.CHANGED, old, new)]
        found = list(self._in_lists(before, after, is_listed=is_listed))
        is_same_call = old.callee and new.callee and old.callee.name == new.callee.name
        is_frame = is_listed or is_same_call or old.assignment or old.pair or old.is_literal
        is_scattered = len(found) > _MOST_DIFFERENCES and self._likeness(old, new) < _ALIKE
        if not found or (is_scattered and not is_frame):
            return [Difference(Change.CHANGED, old, new)]
        is_reworded = old.is_literal and any(_is_text(one) for one in found)
        return [Difference(Change.CHANGED, old, new)] if is_reworded else found

    def lone_difference(self, old: Node, new: Node) -> Difference | None:
        """One token for another, even if the tree takes another shape by that; or only brackets."""
        before, after = self._old.leaves(old), self._new.leaves(new)
        if len(before) != len(after):
            return None
        pairs = zip(before, after, strict=True)
        unequal = [pair for pair in pairs if self._old.key(pair[0]) != self._new.key(pair[1])]
        if not unequal:
            return self._regrouped(old, new)
        if len(unequal) > 1:
            return None
        was, now = unequal[0]
        while was.parent and now.parent and was.parent.is_literal and now.parent.is_literal:
            was, now = was.parent, now.parent  # a sign belongs to its number
        return Difference(Change.CHANGED, was, now)

    def wrap(self, old: Node, new: Node) -> Difference | None:
        if _holds(self._new, new, self._old.key(old)):
            return Difference(Change.WRAPPED, old, new)
        if _holds(self._old, old, self._new.key(new)):
            return Difference(Change.UNWRAPPED, old, new)
        return None

    def _regrouped(self, old: Node, new: Node) -> Difference:
        before, after = self._old.parts(old), self._new.parts(new)
        pairs = zip(before, after, strict=False)
        unequal = [pair for pair in pairs if self._old.key(pair[0]) != self._new.key(pair[1])]
        if len(before) == len(after) and len(unequal) == 1:
            return self._regrouped(*unequal[0])
        return Difference(Change.CHANGED, old, new)

    def _items(self, old: Node, new: Node) -> tuple[list[Node] | None, list[Node] | None]:
        """Their children, if they can be compared child by child."""
        wrappers = old.syntax.language.shapes.wrappers
        if old.kind != new.kind and (old.kind in wrappers) != (new.kind in wrappers):
            # A list of one was read as its item.
            before = self._old.parts(old) if old.kind in wrappers else [old]
            return before, self._new.parts(new) if new.kind in wrappers else [new]
        if old.is_leaf or new.is_leaf or old.kind != new.kind:
            return None, None
        return self._old.parts(old), self._new.parts(new)

    def _in_lists(
        self, before: Sequence[Node], after: Sequence[Node], *, is_listed: bool
    ) -> Iterator[Difference]:
        runs = runs_of(list(map(self._old.key, before)), list(map(self._new.key, after)))
        gaps = [(list(before[run.old]), list(after[run.new])) for run in runs if not run.is_equal]
        went, came = ([node for gap in gaps for node in gap[side]] for side in (0, 1))
        if Counter(map(self._old.key, went)) == Counter(map(self._new.key, came)):
            if not all(node.pair for node in went):  # the order of named ones says nothing
                yield Difference(Change.CHANGED, Node.group(before), Node.group(after))
            return
        labelled = {self._old.key(node.pair[0]): node for node in went if node.pair}
        paired = set()
        for node in came:
            if twin := node.pair and labelled.pop(self._new.key(node.pair[0]), None):
                paired |= {twin, node}
                yield from self.differences(twin, node)
        for gap in gaps:
            olds, news = ([node for node in side if node not in paired] for side in gap)
            yield from self._in_gap(olds, news, is_listed=is_listed)

    def _in_gap(
        self, olds: list[Node], news: list[Node], *, is_listed: bool
    ) -> Iterator[Difference]:
        if len(olds) == len(news) and not any(node.pair for node in (*olds, *news)):
            for old, new in zip(olds, news, strict=True):
                yield from self.differences(old, new)
            return
        for old in list(olds) if len(olds) * len(news) <= _MOST_COMPARED else ():
            alike = (new for new in news if new.kind == old.kind and not new.pair)
            if twin := next((one for one in alike if self._is_alike(old, one)), None):
                olds.remove(old)
                news.remove(twin)
                yield from self.differences(old, twin)
        if is_listed:
            yield from (Difference(Change.WENT, old, None) for old in olds if old.kind)
            yield from (Difference(Change.CAME, None, new) for new in news if new.kind)
        elif olds or news:
            change = Change.CHANGED if olds and news else Change.WENT if olds else Change.CAME
            yield Difference(change, _as_one(olds), _as_one(news))

    def _is_alike(self, old: Node, new: Node) -> bool:
        if _tag(old) != _tag(new):
            return False
        return _is_list(old) or self._likeness(old, new) >= _ALIKE

    def _likeness(self, old: Node, new: Node) -> float:
        before = Counter(self._old.key(leaf) for leaf in self._old.leaves(old) if leaf.kind)
        after = Counter(self._new.key(leaf) for leaf in self._new.leaves(new) if leaf.kind)
        return likeness(before, after)


def is_argument(node: Node) -> bool:
    return node.parent is not None and _is_argument_list(node.parent)


def _is_argument_list(node: Node) -> bool:
    above = list(zip(range(2), node.ancestors(), strict=False))
    return any(call.argument_list is node for _, call in above)


def _is_list(node: Node) -> bool:
    is_collection = node.kind in node.syntax.language.shapes.collections
    return is_collection or bool(_tag(node)) or _is_argument_list(node)


def _tag(node: Node) -> str:
    """The name of an element of markup."""
    if not node.syntax.code.startswith("<", node.start) or not node.children:
        return ""
    first = node.children[0]
    if first.children:
        return _tag(first) if node.kind in node.syntax.language.shapes.collections else ""
    is_element = node.kind in node.syntax.language.calls and len(node.children) > 1
    return node.children[1].text if is_element else ""


def _is_text(difference: Difference) -> bool:
    """Whether it is in the words of a string, and not inside an interpolation."""
    nodes = (node for node in (difference.old, difference.new) if node)
    return any(node.parent and node.parent.string is not None for node in nodes)


def _as_one(nodes: Sequence[Node]) -> Node | None:
    return Node.group(nodes) if len(nodes) > 1 else next(iter(nodes), None)


def _holds(side: Side, node: Node, key: str) -> bool:
    level = [node]
    for _ in range(_WRAP_DEPTH):
        level = [part for one in level for part in side.parts(one) if part.kind]
        if any(side.key(part) == key for part in level):
            return True
    return False

"""What a new definition does, from its own statements."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from git_pr.behaviour.comments import summary_of
from git_pr.behaviour.conditions import when_of
from git_pr.behaviour.deeds import deeds_of, unconditional
from git_pr.behaviour.doubts import is_refusal
from git_pr.behaviour.model import NOTHING, Behaviour, Deed, When
from git_pr.behaviour.quotes import (
    LONG,
    MEDIUM,
    callee_of,
    is_element,
    is_secret,
    quote,
    scrubbed,
    whole,
)
from git_pr.behaviour.rules import fact, rules
from git_pr.behaviour.scene import Scene
from git_pr.behaviour.telling import is_logging, is_telling
from git_shared.code.nodes import Node
from git_shared.code.source import Symbol
from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.effects.side import Side
from git_shared.place import Place

_MOST_NAMES = 3
_MOST_FIELDS = 6
_MOST_GUARDS = 2
_ACCESSOR_LINES = 5
_LONGEST_VALUE = 120
_FOR_DEEDS = 1.25  # the weight of a new definition about which something can be said
_FOR_LATER = 0.85
_LINES_OF_ONE = 12  # a definition of this length has the weight in the table


def of_addition(scene: Scene, symbol: Symbol, methods: Sequence[Symbol]) -> Iterator[Behaviour]:
    """A class is told by what its methods do."""
    source, place = scene.file.after, Place(scene.file.path, symbol.line)
    added = fact(Deed("added", (scene.subject.own_name,)), place, times=_prominence(symbol))
    if source is None or len(symbol.lines) > rules().most["lines"]:
        yield added
        return
    root = Side(source, symbol).root
    if scene.subject.noun == "value":
        if whole(root.value) not in NOTHING:  # an empty slot is told by what fills it
            yield _of_value(added, symbol, root.value)
        return
    words = summary_of(scene.file.new, symbol)
    later = list(_decisions(scene, root, is_all=False))[:_MOST_GUARDS]
    deeds = [] if words else _sole_deed(scene, root)
    if not words and not deeds:
        roots = [Side(source, one).root for one in methods] or [root]
        deeds = _doings(scene, roots, symbol, [one.block.node for one in later])
    if not (words or deeds):
        later = list(_decisions(scene, root, is_all=True))[:_MOST_GUARDS]
    if not (words or deeds or later):
        yield from [added] * (scene.subject.noun != "route")
        return
    first = _introduction(scene, added, words, deeds)
    yield first
    for block, when, deed in later:
        at = Place(place.path, block.line)
        yield Behaviour("does", (deed,), at, first.weight * _FOR_LATER, first.subjects, when)


class _Decision(NamedTuple):
    block: Statement
    when: When
    deed: Deed


def _prominence(symbol: Symbol) -> float:
    table = rules().times
    is_accessor = len(symbol.lines) <= _ACCESSOR_LINES and symbol.name.startswith(("get", "set"))
    times: float = min(2, max(0.9, (len(symbol.lines) / _LINES_OF_ONE) ** 0.3))
    times *= table["accessor"] if is_accessor and symbol.owner else 1
    return times * (1 if symbol.is_public else table["private"])


def _introduction(scene: Scene, added: Behaviour, words: str, deeds: Sequence[Deed]) -> Behaviour:
    table, is_route = rules().facts, scene.subject.noun == "route"
    names, times = added.deeds[0].what, added.weight / table["added"]
    if words:
        deed = Deed("route_saying" if is_route else "added_saying", names, words=words)
        return fact(deed, added.place, scene.subject, times=1 if is_route else times)
    if not deeds:
        deed = Deed("routes_added" if is_route else "added", names)
        return fact(deed, added.place, scene.subject, times=1 if is_route else times * _FOR_DEEDS)
    weight = table["route_saying"] if is_route else added.weight * _FOR_DEEDS
    frame = "new_route" if is_route else "new"
    return Behaviour(frame, tuple(deeds), added.place, weight, (scene.subject,))


def _of_value(added: Behaviour, symbol: Symbol, value: Node | None) -> Behaviour:
    shown = whole(value, _LONGEST_VALUE) or _listed(value)
    if not shown or value is None:
        return added._replace(weight=added.weight / 2)
    times = 1 if symbol.is_public and not value.calls else rules().times["private"]
    return fact(Deed("value_added", added.deeds[0].what, shown), added.place, times=times)


def _decisions(scene: Scene, root: Statement, *, is_all: bool) -> Iterator[_Decision]:
    """What it turns away; or, with `is_all`, also what else it does under a condition."""
    blocks = [one for one in unconditional(root.body) if one.condition and scene.is_function]
    checking = rules().checking
    for block in sorted(blocks, key=lambda one: not checking.search(one.text)):
        when, deeds = when_of(scene, block), deeds_of(scene, block.body)
        if not when or not deeds or when.kind == "errs":
            continue
        is_explained = deeds[-1].kind.endswith("_saying") or checking.search(when.code)
        is_routine = deeds[-1].kind == "returns_early" or "".join(deeds[-1].what[:1]) in NOTHING
        is_routine |= bool(block.exit and block.exit.value and block.exit.value.is_variable)
        is_accepting = deeds[-1].kind == "returns_early" and when.kind == "holds"
        if (is_all and not is_routine) or (is_refusal(block) and is_explained and not is_accepting):
            yield _Decision(block, when, deeds[-1])


def _listed(value: Node | None) -> str:
    """A long list by its first item."""
    items = [one for one in value.children if one.kind] if value else []
    is_list = bool(value and value.text.startswith("[") and items)
    return f"[{first}, …]" if is_list and (first := whole(items[0], LONG)) else ""


def _sole_deed(scene: Scene, root: Statement) -> list[Deed]:
    """Of a function that only returns something short."""
    last = root.body[0] if scene.is_function and len(root.body) == 1 else None
    value = last.value if last and last.kind is StatementKind.RETURN else None
    if last and last.call and last.is_last_value and scene.symbol and scene.symbol.returns:
        value = last.head
    shown = whole(value) if value and not is_element(value) else ""
    return [Deed("returns", (shown,))] if shown else []


def _doings(
    scene: Scene, roots: Sequence[Statement], symbol: Symbol, told: Sequence[Node]
) -> list[Deed]:
    nodes = [node for root in roots for node in root.node.walk()]
    nodes = [node for node in nodes if not any(one.holds(node) for one in told)]
    strings = [node for node in nodes if node.string and not _is_logged(node)]
    calls = [node for node in nodes if node.callee and is_telling(node)]
    calls = [one for one in calls if one.callee and one.callee.name != symbol.name]
    outward = {one.line for one in scene.facts.services if one.path == scene.file.path}
    own = {one.name for one in scene.file.new.source.symbols if one.owner == symbol.name}

    def interest(call: Node) -> int:
        is_outward = bool(call.callee and call.callee.line in outward)
        is_lone = call.parent is None or call.parent.is_block or call.parent.children == [call]
        is_lone &= len(symbol.lines) <= _LINES_OF_ONE
        return scene.interest(call) + 3 * is_outward + is_lone - scene.was_written(call)

    new = {line.number for line in scene.file.added}
    calls = [one for one in calls if one.callee and one.callee.name not in own and one.line in new]
    calls = sorted((one for one in calls if interest(one) > 1), key=lambda one: -interest(one))
    lists = {
        "extends": [
            one for one in symbol.bases[:1] if one.replace(".", "").replace("::", "").isidentifier()
        ],
        "has_fields": [one.name for one in symbol.members if one.is_public][:_MOST_FIELDS],
        "queries": _tables(strings),
        "uses": _addresses(strings)[:2],
        "renders": [callee_of(one) for one in calls if is_element(one)][:_MOST_NAMES],
        "calls": [callee_of(one) for one in calls if not is_element(one)],
    }
    deeds = [
        Deed(kind, tuple(dict.fromkeys(names))[: _MOST_FIELDS if kind[0] == "h" else _MOST_NAMES])
        for kind, names in lists.items()
        if names and not (kind == "has_fields" and len(symbol.members) > _MOST_FIELDS)
    ]
    return deeds[:2] or _with_constant(strings, symbol)


def _with_constant(strings: Sequence[Node], symbol: Symbol) -> list[Deed]:
    """The one call in a short function that a string gives a meaning."""
    calls = {one.parent.parent for one in strings if one.parent and one.parent.parent}
    shown = [whole(one, MEDIUM) for one in calls if one.callee]
    is_sole = len(shown) == 1 and shown[0] and len(symbol.lines) <= 2 * _LINES_OF_ONE
    return [Deed("calls", (shown[0],))] if is_sole and symbol.is_callable else []


def _is_logged(node: Node) -> bool:
    call = next((one for one in node.ancestors() if one.callee), None)
    return call is not None and is_logging(call)


def _addresses(strings: Sequence[Node]) -> list[str]:
    found = (one for one in strings if rules().address.fullmatch(one.string or ""))
    return [scrubbed(one.string or "") for one in found if quote(one, LONG) and not is_secret(one)]


def _tables(strings: Sequence[Node]) -> list[str]:
    texts = [one.string or "" for one in strings if rules().query.search(one.string or "")]
    if not texts:
        return []
    from git_pr.behaviour.texts import tables_in

    return [table for text in texts for table in tables_in(text)]

"""What a new definition does, from its own statements."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from git_pr.behaviour.chosen_calls import with_literals
from git_pr.behaviour.comments import summary_of
from git_pr.behaviour.deeds import deeds_of
from git_pr.behaviour.heads import member_kind
from git_pr.behaviour.model import NOTHING, Behaviour, Deed
from git_pr.behaviour.quotes import (
    LONG,
    is_element,
    is_plain,
    is_secret,
    scrubbed,
    whole,
)
from git_pr.behaviour.rules import fact, rules, stems
from git_pr.behaviour.scene import Scene
from git_pr.behaviour.subjects import file_subject
from git_pr.behaviour.telling import is_logging
from git_shared.code.conventions import conventions_of
from git_shared.code.nodes import Node
from git_shared.code.roles import Role, role_of
from git_shared.code.source import Symbol
from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.effects.side import Side

_LONGEST_LIMIT = 45
_FEW = 2  # statements
_LINE = attrgetter("line")


def of_addition(
    scene: Scene, symbol: Symbol, methods: Sequence[Symbol], added: Behaviour
) -> Iterator[Behaviour]:
    """In its author's words, or by what it reaches outside the program."""
    source = scene.file.after
    assert source is not None
    root = Side(source, symbol).root
    scripts = conventions_of(scene.file.path).start_up_scripts
    if scripts and scripts.search(scene.file.path) and scene.subject.noun == "type":
        calls = tuple(filter(None, (with_literals(one.call) for one in root.body[:3] if one.call)))
        subject = file_subject(scene.file.path)
        deed = Deed("calls", calls) if calls else Deed("files_added", (subject.name,))
        yield added._replace(frame="new" if calls else "fact", deeds=(deed,), subjects=(subject,))
        return
    if scene.subject.noun == "value":
        if whole(root.value) not in NOTHING:  # an empty slot is told by what fills it
            yield _of_value(added, root.value)
        return
    roots = [Side(source, one).root for one in methods] or [root]
    first = _introduction(scene, added, symbol, roots)
    named = (one for one in methods if not one.name.startswith(("~", "operator")))
    offered = sorted((x for x in named if x.is_public and not x.is_constructor), key=_LINE)
    if offered and [one.kind for one in first.deeds] in (["added"], ["extends"]):
        steps = _few_steps(scene, roots[0]) if len(methods) == 1 else []
        deeds = steps or [Deed("has_methods", tuple(dict.fromkeys(one.name for one in offered)))]
        first = first._replace(frame="new", deeds=(*first.deeds * (first.frame == "new"), *deeds))
    if scene.subject.inner and first.kind == "added":  # a hook, such as `mounted`
        deed = Deed("changed", first.deeds[0].what)
        yield fact(deed, first.place, scene.subject, lines=first.lines)
    elif first.kind != "routes_added":
        yield first


def _introduction(
    scene: Scene, added: Behaviour, symbol: Symbol, roots: Sequence[Statement]
) -> Behaviour:
    names, is_route = (scene.subject.own_name,), scene.subject.noun == "route"
    words = summary_of(scene.file, symbol)
    name, _, rest = words.partition(" ")
    frame, deeds = "fact", [Deed("routes_added" if is_route else "added", names)]
    if is_route:
        deeds = [Deed("route_saying", names, words=words)] if words else deeds
    elif name in (symbol.name, "…") and rest.partition(" ")[0].endswith("s"):
        deeds = [Deed("added_which", names, words=rest)]
    elif words:
        deeds = [Deed("added_saying", names, words=words)]
    elif doings := _doings(scene, symbol, roots):
        frame, deeds = "new", doings
    table = rules().facts
    times = 1 if is_route else added.weight / table["added"]
    weight = table[deeds[0].kind if frame == "fact" else "added"] * times
    weight *= rules().times["outward"] if deeds[-1].kind in ("uses", "queries", "sets") else 1
    weight *= rules().times["private"] if scene.subject.noun == "type" and len(roots) == 1 else 1
    return added._replace(frame=frame, deeds=tuple(deeds), weight=weight, subjects=(scene.subject,))


def _of_value(added: Behaviour, value: Node | None) -> Behaviour:
    shown = whole(value)
    items = [one for one in value.children if one.kind] if value else []
    if not shown and value and value.text[0] + value.text[-1] == "[]" and items and whole(items[0]):
        shown = f"[{whole(items[0])}, …]"
    is_number = shown[:1].isdigit()
    is_its_name = bool(stems(shown)) and stems(shown) <= stems(added.code[0])
    if not shown or value is None or is_its_name or (value.calls and not is_number):
        return added._replace(weight=added.weight / 2)
    times = added.weight / rules().facts["added"]
    times *= rules().times["limit"] if is_number and rules().limiting.search(added.code[0]) else 1
    return fact(Deed("value_added", added.deeds[0].what, shown), added.place, times=times)


def _doings(scene: Scene, symbol: Symbol, roots: Sequence[Statement]) -> list[Deed]:
    if limits := _limits(roots):
        return [Deed("sets", limits)]
    if scene.is_function and (sole := _sole_deed(symbol, roots[0])):
        return [sole]
    if scene.is_function and (steps := _few_steps(scene, roots[0])):
        return steps
    strings = [node for root in roots for node in root.node.walk() if node.string]
    strings = [node for node in strings if not _is_logged(node)]
    fields = [one.name for one in symbol.members if one.is_public]
    lists = {
        "extends": [
            x for x in symbol.bases[:1] if x.replace(".", "").replace("::", "").isidentifier()
        ],
        member_kind(symbol.members): fields if len(fields) > len(roots) or len(roots) == 1 else [],
        "handles": _cases(roots[0]) if scene.is_function else [],
        "queries": _tables(strings)[:3],
        "uses": _addresses(strings)[:2],
    }
    deeds = [Deed(kind, tuple(dict.fromkeys(names))) for kind, names in lists.items() if names]
    return deeds[-2:]


def _few_steps(scene: Scene, root: Statement) -> list[Deed]:
    """Of a function so short that they are all that it does."""
    steps = [one for one in root.body if not _hands_up(scene, one)]
    steps = [one for one in steps if not (one.is_guard or (one.call and is_logging(one.call)))]
    is_short = len(steps) <= _FEW and all(
        x.kind is StatementKind.PLAIN and not x.children for x in steps
    )
    deeds = deeds_of(scene, steps) if is_short else []
    return deeds if sum(len(one.what) for one in deeds) == len(steps) else []


def _hands_up(scene: Scene, step: Statement) -> bool:
    """To the method that it overrides."""
    callee = step.call and step.call.callee
    return step.text.startswith("super") or bool(
        callee and scene.symbol and callee.name == scene.symbol.name
    )


def _limits(roots: Sequence[Statement]) -> tuple[str, ...]:
    """Such as `retries: 3`."""
    nodes = (node for root in roots for node in root.node.walk())
    given = ((node, halves) for node in nodes if (halves := node.pair or node.assignment))
    found = (
        whole(node, _LONGEST_LIMIT)
        for node, (name, value) in given
        if value
        and name.is_leaf
        and rules().limiting.search(name.text)
        and value.text[:1].isdigit()
    )
    return tuple(one for one in found if one and one[-2:] not in (" 0", "=0"))[:3]


def _cases(root: Statement) -> list[str]:
    """The words that it tells apart, such as commands."""
    cases = (
        one for switch in root.body for one in switch.clauses if one.kind is StatementKind.CASE
    )
    labels = [whole(node) for one in cases for node in one.head.walk() if node.string]
    return labels if all(labels) and len(labels) > 1 else []


def _sole_deed(symbol: Symbol, root: Statement) -> Deed | None:
    """Of a function that only returns something short."""
    last = root.body[0] if len(root.body) == 1 else None
    value = last.value if last and last.kind is StatementKind.RETURN else None
    if last and last.call and last.is_last_value and symbol.returns:
        value = last.head
    shown = whole(value) if value and not is_element(value) else ""
    is_own = f"{symbol.name}(" in shown  # it hands over to an overload, or to its base
    is_getter = stems(shown) - {"this", "self"} <= stems(symbol.name) and "(" not in shown
    is_getter &= value is not None and not value.is_literal
    return Deed("returns", (shown,)) if is_plain(shown) and not (is_own or is_getter) else None


def _is_logged(node: Node) -> bool:
    call = next((one for one in node.ancestors() if one.callee), None)
    return call is not None and is_logging(call)


def _addresses(strings: Sequence[Node]) -> list[str]:
    found = ((one, (one.string or "").partition("?")[0]) for one in strings)
    return [
        scrubbed(text)
        for one, text in found
        if len(text) <= LONG and role_of(text) is not Role.BINARY
        if rules().address.fullmatch(text) and not is_secret(one)
    ]


def _tables(strings: Sequence[Node]) -> list[str]:
    texts = [one.string or "" for one in strings if rules().query.search(one.string or "")]
    if not texts:
        return []
    from git_pr.behaviour.texts import tables_in

    return [table for text in texts for table in tables_in(text)]

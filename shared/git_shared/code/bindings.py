"""The local names that code brings in."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from git_shared.code.nodes import Node
from git_shared.code.syntax import Syntax

_DECLARATOR_DEPTH = 4  # from `p` up to `Shop *p = open()`


class Binding(NamedTuple):
    name: str
    node: Node  # the name where it is bound
    value: Node | None = None  # of an assignment to that name alone


def bindings_in(node: Node) -> Iterator[Binding]:
    """By declaration, as a parameter, or in the head of a loop or a handler."""
    for inner in node.walk():
        yield from bindings_of(inner)


def bindings_of(node: Node) -> Iterator[Binding]:
    syntax = node.syntax
    shapes = syntax.language.shapes
    rule = shapes.assignments.get(node.kind)
    if rule and rule.declares and (halves := node.assignment):
        target, value = halves
        for name in _names_in(target, syntax):
            yield Binding(name.token, name, value if name is target else None)
    elif node.kind in shapes.binders and (bound := node.select(shapes.binders[node.kind])):
        yield from (Binding(name.token, name) for name in _names_in(bound, syntax))
    elif node.kind in syntax.language.flow.unwrapping and node.parent:
        if node.parent.kind not in shapes.assignments:
            later = node.parent.children[node.parent.children.index(node) + 1 :]
            yield from (Binding(name.token, name) for name in later[:1] if name.is_variable)
    elif node.kind in shapes.parameter_lists:
        for parameter in node.children:
            first = next(_names_in(parameter, syntax, is_parameter=True), None)
            yield from [Binding(first.token, first)] if first else []


def type_of(name: Node) -> str:
    """The type that a name is declared with or built as at this place, less any arguments."""
    shapes = name.syntax.language.shapes
    built = ""
    for above in islice(name.ancestors(), _DECLARATOR_DEPTH):
        target, value = above.assignment or (None, None)
        is_given = target is not None and target.end != name.end and value and value.holds(name)
        if is_given or above.is_block or above.kind in name.syntax.language.calls:
            break
        if target and value and target.end == name.end:
            built = _built_type(value)
        if above.kind in shapes.typed:
            written = above.select(shapes.typed[above.kind])
            head = re.split(r"[<\[|(]", written.text)[0] if written else ""
            last = re.search(r"\w[\w.:\\]*(?=[?!*& ]*$)", head)
            is_named = last and written and not written.holds(name) and "[]" not in written.text
            return last[0] if is_named and last and last[0] not in ("var", "auto") else built
    return built


def _built_type(value: Node) -> str:
    calls = value.syntax.language.calls
    callee = value.callee
    if callee is None:
        record = re.match(r"&?(\w[\w.:]*) ?\{", value.text)
        return record[1] if record and not value.select("condition|value") else ""
    if callee.name == "new":
        return callee.receiver
    if calls[value.kind].constructs:
        return str(callee)
    if made := re.fullmatch(r"New([A-Z]\w*)", callee.name):
        return str(callee._replace(name=made[1]))
    has_new = any(rule.constructs for rule in calls.values())
    return str(callee) if callee.name[:1].isupper() and not has_new else ""


def _names_in(target: Node, syntax: Syntax, *, is_parameter: bool = False) -> Iterator[Node]:
    """`a.b = 1` and `a[i] = 1` bind nothing."""
    marks = {child.token for child in target.children[1:] if not child.kind}
    if target.assignment and not is_parameter:
        return  # a declarator, which binds its own name and none of its value's
    if target.is_leaf:
        yield from [target] if target.kind in syntax.language.shapes.variables else []
    elif is_parameter or marks.isdisjoint((".", "->", "[", "::")):
        # In `Some(x)` and `Point { x }` the first name is that of a type.
        opening = (
            syntax.code[target.children[0].end : target.end].lstrip()[:1] if target.children else ""
        )
        is_built = opening in ("(", "{") and target.text[:1].isupper() and not is_parameter
        for child in target.children[is_built:]:
            yield from _names_in(child, syntax, is_parameter=is_parameter)

"""The local names that code brings in."""

from collections.abc import Iterator
from typing import NamedTuple

from git_shared.code.nodes import Node
from git_shared.code.syntax import Syntax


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


def _names_in(target: Node, syntax: Syntax, *, is_parameter: bool = False) -> Iterator[Node]:
    """`a.b = 1` and `a[i] = 1` bind nothing."""
    marks = {child.token for child in target.children[1:] if not child.kind}
    if target.is_leaf:
        yield from [target] if target.kind in syntax.language.shapes.variables else []
    elif is_parameter or marks.isdisjoint((".", "->", "[", "::")):
        for child in target.children:
            yield from _names_in(child, syntax, is_parameter=is_parameter)

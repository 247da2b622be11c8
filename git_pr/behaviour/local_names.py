"""A function's local variables, which mean nothing to a reader who has not seen its code."""

import re
from collections.abc import Iterator
from functools import lru_cache

from git_shared.code.bindings import Binding, bindings_of
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement

_MOST_MENTIONS = 60


def root_of(statement: Statement) -> Node:
    return [statement, *statement.ancestors()][-1].node


def bindings_named(name: str, root: Node) -> list[Binding]:
    found = (one for node in _nodes_naming(name, root) for one in bindings_of(node))
    return [one for one in found if one.name == name]


def values_given(name: str, root: Node) -> list[Node]:
    halves = filter(None, (node.assignment for node in _nodes_naming(name, root)))
    return [
        value
        for target, value in halves
        if value and name in target.names and f"[{name}" not in target.text
    ]


def function_around(node: Node) -> Node | None:
    return next((one for one in node.ancestors() if one.select("parameters")), None)


def is_pointer(name: str, root: Node) -> bool:
    """Declared as one, in the manner of C."""
    code = root.syntax.bare[root.start : root.end]
    declared = rf"\w(?: \*+|\*+ | \*+ (?=const ))(?:const )?{re.escape(name)} *[=;,)]"
    if "->" in name and name[0] != "$":
        return has_members(name, root)
    return name.isidentifier() and bool(re.search(declared, code))


def has_members(name: str, root: Node) -> bool:
    """Whether the code reads a member or an item of it, so that it is no mere switch."""
    code = root.syntax.bare[root.start : root.end]
    return bool(re.search(rf"(?<![\w.]){re.escape(name)}(?:[?&]?\.\w|->|\[)", code))


@lru_cache(maxsize=256)
def _nodes_naming(name: str, root: Node) -> list[Node]:
    """Only the lines that hold the name are read."""
    word = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    lines = root.syntax.code[root.start : root.end].split("\n")
    holding = [at for at, line in enumerate(lines, root.line) if name in line and word.search(line)]
    nodes = (node for at in holding[:_MOST_MENTIONS] for node in _nodes_on(root, at))
    return list(dict.fromkeys(nodes))


def _nodes_on(root: Node, line: int) -> Iterator[Node]:
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += reversed(node.children_on(range(line, line + 1)))

"""The calls that a file makes. Most are far from any edit, so each is read when asked for."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial

from git_shared.code.callees import read_callee
from git_shared.code.nodes import Node
from git_shared.code.source import Call
from git_shared.code.syntax import Syntax, field_at


class Calls:
    def __init__(self, tree: Callable[[], Syntax]) -> None:
        self._tree = tree
        self._read: dict[int, Call | None] = {}
        self._numbers: dict[int, list[int]] = defaultdict(list)
        syntax = tree()
        rules = syntax.language.calls
        for number in syntax.numbers_of(rules):
            node = syntax.wanted[number]
            extent = node.range()
            if (line := extent.end.line) != extent.start.line:
                callee = field_at(node, rules[node.kind()].callee)
                line = callee.range().end.line if callee else line
            self._numbers[line + 1].append(number)

    def on(self, lines: Iterable[int]) -> list[Call]:
        """Those whose names stand on the lines, in the order in which they start."""
        numbers = sorted(n for line in self._numbers.keys() & lines for n in self._numbers[line])
        for number in numbers:
            if number not in self._read:
                self._read[number] = self._call(number)
        return [call for number in numbers if (call := self._read[number])]

    def _call(self, number: int) -> Call | None:
        """None if what is called has no name."""
        syntax = self._tree()
        node = syntax.wanted[number]
        callee = read_callee(syntax, node)
        constructs = syntax.language.calls[node.kind()].constructs
        end_line = node.range().end.line + 1
        return callee and Call(*callee, end_line, constructs, partial(self._node, number))

    def _node(self, number: int) -> Node:
        syntax = self._tree()
        return Node.of(syntax, syntax.wanted[number])

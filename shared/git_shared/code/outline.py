"""The blocks of a file as its indentation shows them. Lines count from 1."""

import sys
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property

from git_shared.text import indent_of

_FILLER = " \t;,(){}'\"`\\"


class Outline:
    """Blank lines and lone brackets belong to no block."""

    def __init__(self, code_lines: Sequence[str]) -> None:
        self._code = code_lines
        self._lines = [line for line, code in enumerate(code_lines, 1) if code.strip(_FILLER)]

    def above(self, line: int) -> Iterator[int]:
        """The lines above that are indented less, innermost first."""
        depth = indent_of(self._code[line - 1])
        index = bisect_left(self._lines, line) - 1
        while index >= 0:
            if self._depths[index] < depth:
                yield self._lines[index]
            index = self._parents[index]

    def block_from(self, line: int) -> range:
        """The line and what is indented under it."""
        depth, last = indent_of(self._code[line - 1]), line
        for index in range(bisect_right(self._lines, line), len(self._lines)):
            if self._depths[index] <= depth:
                break
            last = self._lines[index]
        return range(line, last + 1)

    def lines_between(self, first: int, last: int) -> int:
        """How many lines from `first` up to, but not including, `last` hold code."""
        return bisect_left(self._lines, last) - bisect_left(self._lines, first)

    def next_code(self, line: int) -> int:
        """The line that a comment belongs to: the code below it, or else the last."""
        index = min(bisect_left(self._lines, line), len(self._lines) - 1)
        return self._lines[index] if self._lines else line

    @cached_property
    def _depths(self) -> list[int]:
        """A line that closes a parameter list belongs to the one above."""
        lines = (self._code[line - 1] for line in self._lines)
        return [sys.maxsize if code.lstrip()[:1] == ")" else indent_of(code) for code in lines]

    @cached_property
    def _parents(self) -> list[int]:
        """For each line of code, the index of the nearest above that is indented less, or -1."""
        parents: list[int] = []
        for index, depth in enumerate(self._depths):
            parent = index - 1
            while parent >= 0 and self._depths[parent] >= depth:
                parent = parents[parent]
            parents.append(parent)
        return parents

"""One file at one commit, in any language. Lines count from 1."""

import re
import sys
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain

from git_grade.judging.tokens import STRING, Tokens, stream, tokenize, vocabulary
from git_grade.rules.syntax import patterns, syntax
from git_grade.rules.weights import limits
from git_shared.code.languages import is_code
from git_shared.code.reader import read_source
from git_shared.code.roles import Role
from git_shared.code.source import Smell, Source
from git_shared.text import indent_of, split_lines

_COMMENT_MARKS = re.compile(r"^\s*(?:[/*#!;<%-]+|r?\"\"\"|''')|(?:\*+/|-->|%>|\"\"\"|''')\s*$")


@dataclass(frozen=True, slots=True)
class Definition:
    name: str
    lines: range
    is_function: bool = True
    is_method: bool = False
    is_hooked: bool = False  # decorated or overriding, so a framework may call it


@dataclass(frozen=True, eq=False)
class Version:
    """A file that does not exist, or that cannot be read as text, has no lines."""

    path: str
    text: str
    role: Role
    source: Source | None
    exists: bool = True

    @cached_property
    def extension(self) -> str:
        """In lower case; the whole name of a file such as `Makefile`."""
        return re.split(r"[./]", self.path)[-1].lower()

    @cached_property
    def lines(self) -> list[str]:
        return _cut(split_lines(self.text))

    @cached_property
    def code(self) -> list[str]:
        """The lines with their comments blanked."""
        if self.source:
            return _cut(self.source.code_lines)
        comment = syntax().comments_in(self.extension)
        text = "\n".join(self.lines)
        if comment:
            text = re.sub(f"(?P<string>{STRING})|{comment}", _blank_comment, text)
        return text.split("\n") if self.lines else []

    @cached_property
    def tokens(self) -> list[Tokens]:
        return [tokenize(line) for line in self.code]

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(chain.from_iterable(self.tokens))

    @cached_property
    def words(self) -> frozenset[str]:
        return vocabulary(self.counts)

    @cached_property
    def smells(self) -> tuple[Smell, ...]:
        """Read on demand, since few edits can bring in one that matters."""
        source = read_source(self.path, self.text) if self.source else None
        return source.smells if source else ()

    def code_at(self, line: int) -> str:
        return self.code[line - 1]

    def tokens_at(self, lines: Iterable[int]) -> Tokens:
        return tuple(token for line in lines for token in self.tokens[line - 1])

    def comment_at(self, line: int) -> str:
        """The line's comment, without its marks."""
        whole, code = self.lines[line - 1], self.code[line - 1]
        if whole.rstrip() == code.rstrip():
            return ""
        padded = code.ljust(len(whole))
        hidden = (char for char, kept in zip(whole, padded, strict=False) if kept == " ")
        return _COMMENT_MARKS.sub("", "".join(hidden)).strip()

    def within(self, lines: range) -> range:
        return range(max(lines.start, 1), min(lines.stop, len(self.lines) + 1))

    def is_test_at(self, line: int) -> bool:
        return self.role is Role.TEST or bool(self.source and line in self.source.test_lines)

    def is_import_at(self, line: int) -> bool:
        return line in self._import_lines or bool(patterns().import_.match(self.code_at(line)))

    def find(self, tokens: Tokens) -> list[int]:
        """The line at which each occurrence of the run starts."""
        if not all(token in self.counts for token in tokens):
            return []
        text, ends = self._stream
        run, lines = stream(tokens), []
        at = text.find(run)
        while at >= 0:
            lines.append(bisect_right(ends, at) + 1)
            at = text.find(run, at + len(run))
        return lines

    def code_lines_between(self, first: int, last: int) -> int:
        """How many lines from `first` up to, but not including, `last` hold code."""
        return bisect_left(self._code_lines, last) - bisect_left(self._code_lines, first)

    @cached_property
    def definitions(self) -> tuple[Definition, ...]:
        if self.source is None:
            numbers = range(1, len(self.lines) + 1) if is_code(self.path) else ()
            return tuple(filter(None, map(self.function_opened_at, numbers)))
        return tuple(
            Definition(
                symbol.name,
                self.within(symbol.lines),
                symbol.is_callable,
                bool(symbol.owner),
                bool(symbol.decorators) or symbol.is_override,
            )
            for symbol in self.source.symbols
        )

    @cached_property
    def function_names(self) -> frozenset[str]:
        return frozenset(found.name for found in self.definitions if found.is_function)

    def function_opened_at(self, line: int) -> Definition | None:
        """By the look of the line alone."""
        code = self.code_at(line)
        match = patterns().function.search(code)
        if not match:
            return None
        is_decorated = line > 1 and self.code_at(line - 1).lstrip().startswith(("@", "[", "#["))
        name = next(filter(None, match.groups())).rpartition(":")[2]
        is_hooked = is_decorated or "override" in code
        return Definition(name, self.block_from(line), True, indent_of(code) > 0, is_hooked)

    def definition_at(self, line: int) -> Definition | None:
        """The innermost one."""
        holding = (found for found in self.definitions if line in found.lines)
        return min(holding, key=lambda found: len(found.lines), default=None)

    def function_at(self, line: int) -> Definition | None:
        found = self.definition_at(line)
        return found if found and found.is_function else None

    def scope_at(self, line: int) -> range:
        """The function around the line; in a long one or outside any, its largest short block."""
        line = self._code_lines[index] if (index := self._next_code(line)) >= 0 else line
        function = self.function_at(line)
        if function and len(function.lines) <= limits().scope:
            return function.lines
        scope = range(line, line + 1)
        for opener in chain([line], self.ancestors(line)):
            block = self.block_from(opener)
            if len(block) > limits().scope:
                break
            scope = range(block.start, max(block.stop, scope.stop))
        if function:  # what leads up to the block belongs to it
            start = max(line - limits().lead_up, function.lines.start)
            return range(min(start, scope.start), scope.stop)
        return scope

    def ancestors(self, line: int) -> Iterator[int]:
        """The lines above that are indented less, innermost first."""
        depth = indent_of(self.code_at(line))
        index = bisect_left(self._code_lines, line) - 1
        while index >= 0:
            if self._depths[index] < depth:
                yield self._code_lines[index]
            index = self._parents[index]

    def block_from(self, line: int) -> range:
        """The line and what is indented under it."""
        depth, last = indent_of(self.code_at(line)), line
        for index in range(bisect_right(self._code_lines, line), len(self._code_lines)):
            if self._depths[index] <= depth:
                break
            last = self._code_lines[index]
        return range(line, last + 1)

    def _next_code(self, line: int) -> int:
        """A comment belongs to the code below it."""
        return min(bisect_left(self._code_lines, line), len(self._code_lines) - 1)

    @cached_property
    def _code_lines(self) -> list[int]:
        return [line for line, tokens in enumerate(self.tokens, 1) if tokens]

    @cached_property
    def _depths(self) -> list[int]:
        """Of each line of code. One that closes a parameter list belongs to the line above."""
        lines = (self.code_at(line) for line in self._code_lines)
        return [sys.maxsize if code.lstrip()[0] == ")" else indent_of(code) for code in lines]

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

    @cached_property
    def _import_lines(self) -> frozenset[int]:
        imports = self.source.imports if self.source else ()
        spans = (range(each.line, max(each.line, each.end_line) + 1) for each in imports)
        return frozenset(chain.from_iterable(spans))

    @cached_property
    def _stream(self) -> tuple[str, list[int]]:
        pieces = [stream(tokens) for tokens in self.tokens]
        return "".join(pieces), list(accumulate(map(len, pieces)))


def _cut(lines: Iterable[str]) -> list[str]:
    longest = limits().line_characters
    return [line[:longest] for line in lines]


def _blank_comment(match: re.Match[str]) -> str:
    return match[0] if match["string"] else re.sub(r"[^\n]", " ", match[0])

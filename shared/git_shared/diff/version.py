"""One file at one commit, parsed or not. Lines count from 1."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate, chain

from msgspec import Struct

from git_shared.code.plain import LONGEST_LINE, PlainSource
from git_shared.code.reader import ParsedSource
from git_shared.code.roles import Role
from git_shared.code.source import Source, Symbol
from git_shared.code.tokens import texts_of
from git_shared.code.words import Terms, stream, terms_of
from git_shared.text import split_lines

_COMMENT_MARKS = re.compile(r"^\s*(?:[/*#!;<%-]+|r?\"\"\"|''')|(?:\*+/|-->|%>|\"\"\"|''')\s*$")


class NotParsed(Enum):
    ABSENT = auto()
    NOT_WANTED = auto()  # for its role
    NO_GRAMMAR = auto()
    NOT_TEXT = auto()  # binary, or in an encoding that we cannot read
    TOO_LARGE = auto()
    OVER_BUDGET = auto()


class Version(Struct, frozen=True, eq=False, dict=True):
    """A file that does not exist, or that was not read, has no lines."""

    role: Role
    source: Source
    not_parsed: NotParsed | None

    @classmethod
    def unread(cls, path: str, role: Role, reason: NotParsed) -> "Version":
        return cls(role, PlainSource(path, ""), reason)

    @property
    def path(self) -> str:
        return self.source.path

    @property
    def text(self) -> str:
        return self.source.text

    @property
    def exists(self) -> bool:
        return self.not_parsed is not NotParsed.ABSENT

    @property
    def parsed(self) -> ParsedSource | None:
        return self.source if isinstance(self.source, ParsedSource) else None

    @cached_property
    def extension(self) -> str:
        """In lower case; the whole name of a file such as `Makefile`."""
        return re.split(r"[./]", self.path)[-1].lower()

    @cached_property
    def lines(self) -> tuple[str, ...]:
        return tuple(split_lines(self.text))

    def within(self, lines: range) -> range:
        return range(max(lines.start, 1), min(lines.stop, len(self.lines) + 1))

    def code_at(self, line: int) -> str:
        """The line without its comment, cut short enough for any pattern."""
        return self.source.code_lines[line - 1][:LONGEST_LINE]

    def comment_at(self, line: int) -> str:
        """The line's comment, without its marks."""
        whole, code = self.lines[line - 1][:LONGEST_LINE], self.code_at(line)
        if whole.rstrip() == code.rstrip():
            return ""
        padded = code.ljust(len(whole))
        hidden = (char for char, kept in zip(whole, padded, strict=False) if kept == " ")
        return _COMMENT_MARKS.sub("", "".join(hidden)).strip()

    def key_at(self, line: int) -> tuple[str, ...]:
        """The same for lines that hold the same tokens; empty for a lone closing bracket."""
        return texts_of(self.source.tokens_on(line))

    def is_test_at(self, line: int) -> bool:
        return self.role is Role.TEST or line in self.source.test_lines

    def is_import_at(self, line: int) -> bool:
        return line in self.source.import_lines

    def function_at(self, line: int) -> Symbol | None:
        found = self.source.enclosing(line)
        return found if found and found.is_callable else None

    @cached_property
    def function_names(self) -> frozenset[str]:
        return frozenset(found.name for found in self.source.symbols if found.is_callable)

    def declares(self, line: int, name: str) -> bool:
        """Whether the line brings in the name, as a definition or as a local."""
        found = self.source.enclosing(line)
        if found and (found.name, found.line) == (name, line):
            return True
        if found and any(one.name == name for one in found.members):
            return True
        return any(one.name == name for one in self.source.bindings(range(line, line + 1)))

    @cached_property
    def terms(self) -> list[Terms]:
        """Those of each line."""
        return [terms_of(line[:LONGEST_LINE]) for line in self.source.code_lines]

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(chain.from_iterable(self.terms))

    def terms_at(self, lines: Iterable[int]) -> Terms:
        return tuple(term for line in lines for term in self.terms[line - 1])

    def find(self, terms: Terms) -> list[int]:
        """The line at which each occurrence of the run starts."""
        if not terms or not all(term in self.counts for term in terms):
            return []
        if terms not in self._found:
            self._found[terms] = self._search(terms)
        return self._found[terms]

    @cached_property
    def _found(self) -> dict[Terms, list[int]]:
        return {}

    def _search(self, terms: Terms) -> list[int]:
        text, ends = self._stream
        run, lines = stream(terms), []
        at = text.find(run)
        while at >= 0:
            lines.append(bisect_right(ends, at) + 1)
            at = text.find(run, at + len(run))
        return lines

    @cached_property
    def _stream(self) -> tuple[str, list[int]]:
        pieces = [stream(terms) for terms in self.terms]
        return "".join(pieces), list(accumulate(map(len, pieces)))

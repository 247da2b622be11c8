"""The `Source` of a file that has a grammar. Each part is read when it is first asked for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from git_shared.code.calls import Calls
from git_shared.code.imports import read_imports
from git_shared.code.language import Language, language_of
from git_shared.code.nodes import Node
from git_shared.code.plain import plain_tokens
from git_shared.code.source import Call, Import, Route, Smell, Source, Symbol
from git_shared.code.symbols import read_symbols
from git_shared.code.syntax import Syntax, blanked, lines_of
from git_shared.code.tokens import Token
from git_shared.code.trees import Reparsed
from git_shared.text import split_lines

_UNPARSABLE = re.compile("[\0\ud800-\udfff]")
_SHEBANG = re.compile(r"#! ?/")
_HOST = "page.html"  # what the text around embedded code is read as
_MOST_CHARACTERS = 1_000_000
_MOST_SEPARATORS = 4000  # in a line; finding a node's column takes as long as its line is


class ParsedSource(Source):
    is_parsed = True

    def __init__(self, path: str, text: str, language: Language) -> None:
        is_plain = text.isascii() and "\0" not in text
        super().__init__(path, text if is_plain else _UNPARSABLE.sub("\ufffd", text))
        self.rules = language
        self.language = language.name
        self._tree = Reparsed(lambda: Syntax(blanked(self.text, self._host_spans), language))
        self._smells: dict[tuple[range, ...] | None, tuple[Smell, ...]] = {}

    @property
    def syntax(self) -> Syntax:
        return self._tree()

    @property
    def root(self) -> Node:
        return Node.top_of(self.syntax)

    @cached_property
    def code_lines(self) -> tuple[str, ...]:
        return self._lines(self.syntax.code)

    @cached_property
    def bare_lines(self) -> tuple[str, ...]:
        return self._lines(self.syntax.bare)

    @cached_property
    def symbols(self) -> tuple[Symbol, ...]:
        return read_symbols(self._tree)

    @cached_property
    def imports(self) -> tuple[Import, ...]:
        return read_imports(self.syntax)

    def calls_on(self, lines: Iterable[int]) -> list[Call]:
        return self._calls.on(lines) if lines else []

    @cached_property
    def _calls(self) -> Calls:
        return Calls(self._tree)

    @cached_property
    def routes(self) -> tuple[Route, ...]:
        """Those whose whole path is known."""
        from git_shared.code.route_paths import UNKNOWN

        return tuple(route for route in self._all_routes if UNKNOWN not in route.path)

    @property
    def has_unknown_routes(self) -> bool:
        return len(self.routes) < len(self._all_routes)

    @cached_property
    def _all_routes(self) -> tuple[Route, ...]:
        from git_shared.code.routes import read_routes

        return read_routes(self.path, self.syntax, self.symbols)

    @cached_property
    def broken_lines(self) -> tuple[int, ...]:
        errors, misread = self.syntax.of_kind(["ERROR"]), self.rules.never_at_top
        top = self.syntax.root.children() if misread else ()
        errors += [node for node in top if node.kind() in misread]
        return tuple(sorted({line for node in errors for line in lines_of(node)}))

    @cached_property
    def test_lines(self) -> frozenset[int]:
        tests = self.syntax.find(self.rules.tests) if self.rules.tests else ()
        return frozenset(line for node in tests for line in lines_of(node))

    def directives_on(self, lines: Iterable[int]) -> list[str]:
        """The comments there that a compiler, a bundler or the system obeys."""
        pattern, written = self.rules.directives, split_lines(self.text)
        texts = (written[line - 1].strip() for line in sorted(lines) if line <= len(written))
        return [one for one in texts if _SHEBANG.match(one) or (pattern and pattern.search(one))]

    def nodes_on(self, lines: range) -> Iterator[Node]:
        waiting = [self.root]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children_on(lines))

    def smells(self, edits: Sequence[range] | None = None) -> tuple[Smell, ...]:
        from git_shared.code.smells.finder import find_smells

        key = None if edits is None else tuple(edits)
        if key not in self._smells:
            self._smells[key] = find_smells(self.syntax, self, edits)
        return self._smells[key]

    def _read_tokens(self, lines: range) -> Iterator[Token]:
        yield from self.root.tokens(lines)
        for line in lines if self._host_spans else ():
            yield from plain_tokens("", self._host_lines[line - 1], line)

    @cached_property
    def _host_spans(self) -> list[tuple[int, int]]:
        """The text around embedded code, such as a Vue file's template."""
        embedded = self.rules.dialect.embedded
        if embedded is None:
            return []
        edges = [0, *(at for code in embedded.finditer(self.text) for at in code.span(1))]
        spans = list(zip(edges[::2], [*edges[1::2], len(self.text)], strict=True))
        return spans if any(self.text[start:end].strip() for start, end in spans) else []

    @cached_property
    def _host_lines(self) -> list[str]:
        from git_shared.code.plain import without_comments

        ends = [end for _, end in self._host_spans]
        code = zip(ends, [start for start, _ in self._host_spans[1:]], strict=False)
        return split_lines(without_comments(_HOST, blanked(self.text, code)))

    def _lines(self, text: str) -> tuple[str, ...]:
        lines = split_lines(text)
        if self._host_spans:
            lines = list(map(_overlaid, lines, self._host_lines))
        return tuple(map(str.rstrip, lines))


def read_source(path: str, text: str) -> ParsedSource | None:
    """None if its language is not read, or it is too large to parse."""
    language = language_of(path)
    return None if language is None or _is_too_large(text) else ParsedSource(path, text, language)


def _is_too_large(text: str) -> bool:
    most = _MOST_SEPARATORS
    lines = text.split("\n") if text.count(",") + text.count(";") + text.count("(") > most else ()
    return len(text) > _MOST_CHARACTERS or any(
        sum(map(line.count, ",;(")) > most for line in lines if len(line) > most
    )


def _overlaid(code: str, host: str) -> str:
    if not code.strip() or not host.strip():
        return host if host.strip() else code
    return "".join(max(pair) for pair in zip(code, host, strict=False))

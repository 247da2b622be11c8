"""A definition's statements at one commit, and the keys by which they are compared."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property

from git_shared.code.bindings import bindings_in
from git_shared.code.flow import StatementReader
from git_shared.code.nodes import Node, Span
from git_shared.code.reader import ParsedSource
from git_shared.code.source import Symbol
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.syntax import offsets
from git_shared.code.words import terms_of

_NESTED = "{}"


class Side:
    """Without a symbol, it is the top level of the file. Definitions inside it are left out."""

    def __init__(
        self, source: ParsedSource, symbol: Symbol | None, settled: Mapping[int, int] | None = None
    ) -> None:
        self.source, self.symbol = source, symbol
        self._settled_lines = settled or {}
        self._reader = StatementReader(
            source.rules.flow, _hidden_spans(source, symbol), self._is_far
        )
        self.read_as({}, {})

    def read_as(self, variables: Mapping[str, str], names: Mapping[str, str]) -> None:
        """From now on, compare as if those variables and names were spelled otherwise."""
        self._variables, self._names = variables, names
        self._keys: dict[Node, str] = {}
        self._whole_keys: dict[Statement, str] = {}
        self._words: dict[Statement, Counter[str]] = {}

    @cached_property
    def root(self) -> Statement:
        """The definition as one statement, whose children are its body."""
        top, symbol = self.source.root, self.symbol
        if symbol is None:
            root = Statement(StatementKind.PLAIN, top, top)
            imports = self.source.import_lines | self.source.test_lines
            own = [node for node in top.children if node.line not in imports]
            root.read_inner = lambda: self._reader.statements(own)
            return root
        nodes = top.within((symbol.start, symbol.span[0])) + top.within(symbol.span)
        root = self._reader.simple(Node.group(nodes or [top]))
        root.kind, root.condition = StatementKind.PLAIN, None
        return root

    @cached_property
    def statements(self) -> list[Statement]:
        """All but those inside a settled one."""
        return list(self._below(self.root))

    def _below(self, statement: Statement) -> Iterator[Statement]:
        for child in self.children(statement):
            yield child
            yield from self._below(child)

    def children(self, statement: Statement) -> list[Statement]:
        return [] if self.is_settled(statement) else statement.children

    def is_settled(self, statement: Statement) -> bool:
        """Far from any changed line, so known by its place. Reading those is most of the work."""
        return self._is_far(statement.node) and not (
            statement.parent is None or statement.is_clause
        )

    def _is_far(self, node: Node) -> bool:
        lines, first, last = self._settled_lines, node.line, node.end_line
        return first in lines and (
            first == last or all(map(lines.__contains__, range(first, last + 1)))
        )

    def only_holds_definitions(self, statement: Statement) -> bool:
        """As Rust's `impl` does: that they came or went says it all."""
        node, rules = statement.node, self.source.rules.definitions
        is_holder = any(x.kind == node.kind and x.role in ("extension", "namespace") for x in rules)
        return is_holder and bool(self.source.symbols_on(range(node.line, node.end_line + 1)))

    @cached_property
    def locals(self) -> set[str]:
        """Fields and globals have users elsewhere, so only a function has these."""
        is_function = self.symbol is not None and self.symbol.is_callable
        if self.symbol is None or not is_function:
            return set()
        bound = {binding.name for binding in bindings_in(self.root.node)}
        return (bound | {one.name for one in self.symbol.parameters}) - {self.symbol.name}

    def parts(self, node: Node) -> list[Node]:
        """Its children, but for nested statements and other definitions."""
        is_nested, is_hidden = self._reader.is_nested, self._reader.is_hidden
        return [one for one in node.children if not (is_nested(one) or is_hidden(one))]

    def leaves(self, node: Node) -> list[Node]:
        found, waiting = [], [node]
        while waiting:
            node = waiting.pop()
            if self._is_far(node):
                found.append(node)
            elif node.children:
                waiting += reversed(self.parts(node))
            elif node.is_leaf:
                found.append(node)
        return found

    def key(self, node: Node) -> str:
        """The same for two nodes that are the same code, nested statements aside."""
        key = self._keys.get(node)
        if key is None:
            if self._is_far(node):
                key = node.text
            elif node.is_leaf:
                key = node.token
                if key in self._variables and node.is_variable:
                    key = self._variables[key]
                key = self._names.get(key, key)
            else:
                key = f"\1{' '.join(map(self.key, self.parts(node)))}\2"
            self._keys[node] = key
        return key

    def head_key(self, statement: Statement) -> str:
        """A branch is its condition, however the language spells the rest."""
        if self.is_settled(statement):
            node = statement.node
            return f"{statement.kind}@{self._settled_lines[node.line]}+{node.end - node.start}"
        condition = statement.condition
        if statement.kind is StatementKind.BRANCH and condition:
            return f"{'unless' if condition.is_negated else 'if'} {self.key(condition.node)}"
        is_bare = statement.kind is StatementKind.OTHERWISE
        return f"{statement.kind} {_NESTED if is_bare else self.key(statement.head)}"

    def whole_key(self, statement: Statement) -> str:
        key = self._whole_keys.get(statement)
        if key is None:
            inner = "\n".join(map(self.whole_key, self.children(statement)))
            key = f"{self.head_key(statement)}\3{statement.is_clause:d}{inner}\4"
            self._whole_keys[statement] = key
        return key

    def words(self, statement: Statement) -> Counter[str]:
        """The names and literals of its head."""
        if self.is_settled(statement):
            return Counter(terms_of(statement.node.text))
        if statement not in self._words:
            named = (leaf for leaf in self.leaves(statement.head) if leaf.kind)
            self._words[statement] = Counter(map(self.key, named))
        return self._words[statement]

    def body_words(self, statement: Statement) -> Counter[str]:
        inner = (one for child in statement.body for one in (child, *self._below(child)))
        return Counter(word for one in inner for word in (one.kind, *self.words(one).elements()))


def _hidden_spans(source: ParsedSource, symbol: Symbol | None) -> list[Span]:
    """Its parameters, which are compared by name, and the outermost definitions inside it."""
    start, end = symbol.span if symbol else (0, len(source.text))
    inside = [
        (one.start, one.span[1])
        for one in (source.symbols_on(symbol.lines) if symbol else source.symbols)
        if one is not symbol and start <= one.span[0] and one.span[1] <= end
        if symbol is None or one.span != symbol.span
    ]
    if symbol is None and source.rules.has_preprocessor:  # also those inside an `#if`
        inside += map(offsets, source.syntax.find(source.rules.imports))
    if symbol and symbol.parameter_span[1]:
        inside.append(symbol.parameter_span)
    spans: list[Span] = []
    for span in sorted(inside, key=lambda span: (span[0], -span[1])):
        if not spans or span[0] >= spans[-1][1]:
            spans.append(span)
    return spans

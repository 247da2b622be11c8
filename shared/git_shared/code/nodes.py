"""The syntax tree without what a formatter may change. Its parts are read when first asked for."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from operator import attrgetter
from sys import intern
from typing import TYPE_CHECKING

from git_shared.code.callees import Callee, read_callee
from git_shared.code.language import Language, PairRule, Rule
from git_shared.code.syntax import Syntax, nodes_at, offsets
from git_shared.code.tokens import Token, TokenKind, content_of, requoted, unescaped

if TYPE_CHECKING:
    from ast_grep_py import SgNode

Span = tuple[int, int]  # offsets in the text

GROUP = "(group)"  # the kind of a node that we put together from several
FALLBACK = "(fallback)"  # the `?: return` that follows a value
_PIECE = "(piece)"  # of a string, between its interpolations
_START, _END, _LINE, _END_LINE = map(attrgetter, ("start", "end", "line", "end_line"))
_NO_CHILDREN: list["Node"] = []
_SEPARATORS = frozenset(",;")
_BRACKETS = frozenset("()[]{}")
OPTIONAL_MARKS = frozenset(("(", ")", "{", "}", "do", "end", "then"))
_MEMBER_MARKS = frozenset((".", "?.", "&.", "->", "?->", "::"))


class Node:
    """`kind` is the grammar's name for it, and empty for a keyword or a mark."""

    __slots__ = (
        "_children",
        "_raw",
        "end",
        "end_line",
        "kind",
        "line",
        "parent",
        "start",
        "syntax",
    )

    def __init__(
        self, syntax: Syntax, kind: str, span: Span, lines: Span, raw: "SgNode | None" = None
    ) -> None:
        self.syntax, self.kind, self._raw = syntax, kind, raw
        self.start, self.end = span
        self.line, self.end_line = lines
        self.parent: Node | None = None
        self._children: list[Node] | None = None

    @classmethod
    def of(cls, syntax: Syntax, raw: "SgNode") -> "Node":
        extent = raw.range()
        start, end = extent.start, extent.end
        kind = intern(raw.kind()) if raw.is_named() else ""
        first, last = start.line + 1, end.line + 1
        if last > first and not end.column:  # a directive takes its line end along
            last -= 1
        return cls(syntax, kind, (start.index, end.index), (first, last), raw)

    @classmethod
    def top_of(cls, syntax: Syntax) -> "Node":
        syntax.top = syntax.top or cls.of(syntax, syntax.root)
        return syntax.top

    @classmethod
    def group(cls, nodes: Sequence["Node"]) -> "Node":
        """The nodes as one. They keep their parents."""
        first, last = nodes[0], nodes[-1]
        whole = cls(first.syntax, GROUP, (first.start, last.end), (first.line, last.end_line))
        whole.parent, whole._children = first.parent, list(nodes)
        return whole

    def headed_by(self, first: "Node") -> "Node":
        """A copy with another first part, which ends where the old one did."""
        span, lines = (first.start, self.end), (first.line, self.end_line)
        copy = Node(self.syntax, self.kind, span, lines, self._raw)
        copy.parent, copy._children = self.parent, [first, *self.children[1:]]
        return copy

    def __repr__(self) -> str:
        return f"<{self.kind} {self.text[:60]!r}>"

    @property
    def children(self) -> list["Node"]:
        if self._children is None:
            self._children = self._read_children()
            for child in self._children:
                child.parent = self
        return self._children

    @property
    def is_leaf(self) -> bool:
        """An empty block or list is none."""
        return not self.children and self.kind not in self.syntax.language.bracketed

    @property
    def is_block(self) -> bool:
        return self.kind in self.syntax.language.shapes.blocks

    @property
    def text(self) -> str:
        """As written, on one line and without comments."""
        text = " ".join(self.syntax.code[self.start : self.end].split())
        if self.kind != GROUP:
            return text
        bare = self.syntax.bare[self.start : self.end]  # a bracket at its edge may be left out
        unclosed = bare.count("(") - bare.count(")")
        return "(" * -unclosed + text + ")" * unclosed

    @property
    def token(self) -> str:
        """A leaf's text, whichever quotes it has."""
        written = self.syntax.code[self.start : self.end]
        if self.kind in self.syntax.language.shapes.quoted:
            return requoted(written)
        return unescaped(written) if self.kind == _PIECE else " ".join(written.split())

    @property
    def string(self) -> str | None:
        """A string's content as written, interpolations included."""
        is_string = self.kind in self.syntax.language.shapes.quoted
        return content_of(self.syntax.code[self.start : self.end]) if is_string else None

    @property
    def is_literal(self) -> bool:
        if len(self.children) == 2 and self.children[0].text in ("-", "+"):
            return self.children[1].is_literal
        return self.kind in self.syntax.language.literals or self.kind == _PIECE

    @property
    def is_variable(self) -> bool:
        """A name that stands for itself: no member, and no argument's label."""
        shapes, parent = self.syntax.language.shapes, self.parent
        if self.kind not in shapes.variables or parent is None:
            return self.kind in shapes.variables
        siblings = parent.children
        if len(siblings) < 2:
            return True
        if siblings[0] is self:
            return not (parent.kind in shapes.pairs and shapes.pairs[parent.kind].is_label)
        before = siblings[siblings.index(self) - 1]
        is_lambda = parent.kind in self.syntax.language.closures
        return is_lambda or bool(before.kind) or before.token not in _MEMBER_MARKS

    @property
    def qualified(self) -> str:
        """A name with what it is a member of: `a.b` for the `b` of `a.b.c`."""
        if self.parent is None or self not in self.parent.children:
            return self.token
        before = self.parent.children[: self.parent.children.index(self)]
        if len(before) == 1 and self.parent.parent:  # some grammars keep the mark with the name
            before = [*self.parent.parent.within((0, self.parent.start))[-1:], *before]
        written = self.token
        while len(before) > 1 and not before[-1].kind and before[-1].token in _MEMBER_MARKS:
            written = f"{before[-2].text}{before[-1].token}{written}"
            del before[-2:]
        return written

    @property
    def callee(self) -> Callee | None:
        """What it calls, if it is a call."""
        is_call = self._raw is not None and self.kind in self.syntax.language.calls
        return read_callee(self.syntax, self._raw) if is_call and self._raw else None

    @property
    def argument_list(self) -> "Node | None":
        rule = self.syntax.language.calls.get(self.kind)
        return self.select(rule.arguments) if rule else None

    @property
    def arguments(self) -> list["Node"]:
        listed = self.argument_list
        if listed is None or listed.string is not None:  # a tagged template
            return [listed] if listed else []
        return [child for child in listed.children if child.kind]

    @property
    def pair(self) -> tuple["Node", "Node | None"] | None:
        """The name and the value of a named argument, or of an entry."""
        return self._halves(self.syntax.language.shapes.pairs.get(self.kind))

    @property
    def assignment(self) -> tuple["Node", "Node | None"] | None:
        """The target and the value. A declaration may have no value."""
        return self._halves(self.syntax.language.shapes.assignments.get(self.kind))

    @property
    def names(self) -> set[str]:
        """Every name in it: variables, members, functions and types."""
        named = (leaf for leaf in self.walk() if leaf.kind and leaf.is_leaf)
        return {leaf.token for leaf in named if not leaf.is_literal}

    @property
    def calls(self) -> list["Node"]:
        """Those in it, nested blocks included, the outermost first."""
        return [node for node in self.walk() if node.callee]

    def walk(self) -> Iterator["Node"]:
        """It and all below it, in the order of the text."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children)

    def ancestors(self) -> Iterator["Node"]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def fits(self, rule: Rule | None) -> bool:
        return self._raw is not None and self.syntax.matches(self._raw, rule)

    def holds(self, other: "Node") -> bool:
        return self.start <= other.start and other.end <= self.end

    def select(self, selector: str) -> "Node | None":
        raws = nodes_at(self._raw, selector) if self._raw else []
        found = self.within((offsets(raws[0])[0], offsets(raws[-1])[1])) if raws else []
        found = [node for node in found if node.kind != FALLBACK]
        return Node.group(found) if len(found) > 1 else next(iter(found), None)

    def within(self, span: Span) -> list["Node"]:
        """The largest nodes below it that lie in the span."""
        start, end = span
        found = []
        children = self.children
        first = bisect_left(children, start, key=_END)
        for child in children[first : bisect_right(children, end, lo=first, key=_START)]:
            if start <= child.start and child.end <= end:
                found.append(child)
            elif child.start < end and start < child.end:
                found += child.within(span)
        return found

    def children_on(self, lines: range) -> list["Node"]:
        children = self.children
        first = bisect_left(children, lines.start, key=_END_LINE)
        return children[first : bisect_left(children, lines.stop, lo=first, key=_LINE)]

    def tokens(self, lines: range) -> Iterator[Token]:
        """Closing brackets are left out, since the depths say where they stand."""
        waiting, braced = [(self, 0)], self.syntax.language.shapes.telling_braces
        while waiting:
            node, depth = waiting.pop()
            if node.is_block and node.line in lines and node.parent and node.parent.kind in braced:
                yield Token("{", TokenKind.BRACKET, node.line, depth)
            if node.children:
                depth += not node.is_block
                waiting += [(child, depth) for child in reversed(node.children_on(lines))]
            elif node.is_leaf:
                yield from (token for token in node._tokens(depth) if token.line in lines)

    def _tokens(self, depth: int) -> Iterator[Token]:
        language = self.syntax.language
        if self.kind in language.shapes.quoted or self.kind == _PIECE:
            for line, piece in enumerate(self.token.split("\n"), self.line):
                if piece:
                    yield Token(piece, TokenKind.STRING, line, depth)
            return
        for line, piece in enumerate(
            self.syntax.code[self.start : self.end].split("\n"), self.line
        ):
            for text in (
                piece.split() if self.kind not in language.literals else [piece.strip(" \\")]
            ):
                if text not in (")", "]", "}"):
                    yield Token(intern(text), self._token_kind(text), line, depth)

    def _token_kind(self, text: str) -> TokenKind:
        if self.kind in self.syntax.language.numbers:
            return TokenKind.NUMBER
        if text[:1].isalpha() or (self.kind and text[1:]) or text == "_":
            return TokenKind.NAME if self.kind else TokenKind.KEYWORD
        return TokenKind.BRACKET if text in _BRACKETS else TokenKind.OPERATOR

    def _halves(self, rule: PairRule | None) -> tuple["Node", "Node | None"] | None:
        name = self.select(rule.name) if rule else None
        if rule is None or name is None:
            return None
        value = self.select(rule.value)
        return name, None if value is name else value

    def _read_children(self) -> list["Node"]:
        language, code = self.syntax.language, self.syntax.code
        shapes = language.shapes
        if self._raw is None or not self.kind or self.kind in shapes.atoms:
            return _NO_CHILDREN
        if self.kind in shapes.quoted:
            return self._string_parts(self._raw)
        if self._raw.is_leaf():
            return _NO_CHILDREN
        dropped, is_block = _dropped_marks(language, self.kind), self.is_block
        children: list[Node] = []
        for child in self._written(self._raw):
            if not child.kind:
                mark = code[child.start : child.end].strip()
                if mark not in dropped:
                    child.kind = mark if mark in shapes.value_words else ""
                    # A mark is never asked about, and its grammar node is larger than it is.
                    child._children, child._raw = _NO_CHILDREN, child._raw if child.kind else None
                    children.append(child)
                continue
            if child.kind in shapes.ignored:
                continue
            if child.kind in language.flow.fallbacks and (halves := child._value_and_fallback()):
                children += halves
                continue
            if child.kind in shapes.wrappers and len(child.children) == 1:
                child = child.children[0]
            children += child.children if is_block and child.is_block else [child]
        return children

    def _value_and_fallback(self) -> list["Node"]:
        """Apart, so that the value is the same with its fallback or without."""
        last = self._raw.named_children()[-1] if self._raw else None
        if last is None or last.kind() not in self.syntax.language.flow.exits:
            return []
        if len(self.children) != 3 or self.children[1].token not in ("??", "?:"):
            return []
        value, *rest = self.children
        fallback = Node.group(rest)
        fallback.kind = FALLBACK
        for part in rest:
            part.parent = fallback
        return [value, fallback]

    def _written(self, raw: "SgNode") -> list["Node"]:
        """Its children but comments, and the marks between them that a grammar keeps hidden."""
        syntax, code, position = self.syntax, self.syntax.code, self.start
        found: list[Node] = []
        for each in raw.children():
            child = Node.of(syntax, each)
            start, end = child.start, child.end
            if start > position and not code[position:start].isspace():
                found += self._gap(position, start, "")
            if end > position:
                position = end
            if end > start and not (code[start].isspace() and code[start:end].isspace()):
                found.append(child)
        if position < self.end:
            found += self._gap(position, self.end, "")
        return found

    def _string_parts(self, raw: "SgNode") -> list["Node"]:
        kinds = self.syntax.language.shapes.interpolations
        holes = [Node.of(self.syntax, one) for one in raw.children() if one.kind() in kinds]
        if not holes:
            return []
        written = self.syntax.code[self.start : self.end]
        content = content_of(written)
        position = self.start + written.rfind(content)
        end = position + len(content)
        parts: list[Node] = []
        for hole in holes:
            parts += [*self._gap(position, hole.start, _PIECE), hole]
            position = hole.end
        return [*parts, *self._gap(position, end, _PIECE)]

    def _gap(self, start: int, end: int, kind: str) -> Iterator["Node"]:
        code = self.syntax.code
        if start < end and (kind or code[start:end].strip(" \t\r\n\\")):
            line = self.line + code.count("\n", self.start, start)
            yield Node(self.syntax, kind, (start, end), (line, line + code.count("\n", start, end)))


@cache
def _dropped_marks(language: Language, kind: str) -> frozenset[str]:
    if kind not in language.bracketed:
        return _SEPARATORS
    dropped = _SEPARATORS | OPTIONAL_MARKS | language.shapes.closing_words
    return dropped - {"do"} if kind in language.flow.tries else dropped

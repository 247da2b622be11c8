"""The names that one file defines, imports and uses."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from git_pr.diagram.parts import Ref
from git_shared.code.bindings import type_of
from git_shared.code.conventions import conventions_of
from git_shared.code.languages import family_of
from git_shared.code.nodes import Node
from git_shared.code.outside import dotted
from git_shared.code.source import Call, Import, Route, Source, Symbol

Chain = tuple[str, ...]  # `a.b::c` as its three names

_ALONE = r"\w++(?![.(]|->|\?\.)"
_LINES_TRIED = 3  # a declaration is among the first mentions


def chain_of(written: str) -> Chain:
    return tuple(dotted(written).split("."))


class Sighting(NamedTuple):
    chain: Chain
    line: int
    is_call: bool

    @classmethod
    def of(cls, call: Call) -> "Sighting":
        return cls(chain_of(call.callee), call.line, True)


class Imported(NamedTuple):
    statement: Import
    original: str


class Scope:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.path = source.path
        self.family = family_of(source.path)
        self.conventions = conventions_of(source.path)
        self._lines_naming = cache(self._find_lines)
        self._bound_on = cache(self._read_bound)
        self._type_on = cache(self._read_type)

    @cached_property
    def definitions(self) -> dict[str, Symbol]:
        return {one.qualified_name: one for one in self.source.symbols if not one.is_prototype}

    @cached_property
    def bindings(self) -> dict[str, Imported]:
        return {
            name: Imported(statement, original)
            for statement in self.imports
            for name, original in zip(statement.names, statement.originals, strict=True)
        }

    @cached_property
    def imports(self) -> list[Import]:
        return [one for one in self.source.imports if one.line not in self.source.test_lines]

    @cached_property
    def routes(self) -> dict[str, list[tuple[Route, range]]]:
        """Those that are declared apart from their handlers, by name, each with its lines."""
        found = defaultdict(list)
        for route in self.source.routes:
            # A bare `/` is nearly always the root of a group whose path is written elsewhere.
            if route.path != "/" and not self._is_served_here(route):
                ends = (call.end_line for call in self.source.calls_on([route.line]))
                lines = range(route.line, max(ends, default=route.line) + 1)
                found[f"{route.method} {route.path}"].append((route, lines))
        return dict(found)

    def routes_of(self, name: str) -> list[Route]:
        if name in self.routes:
            return [self.routes[name][0][0]]
        served = filter(self._is_served_here, self.source.routes)
        return [one for one in served if self.ref_at(one.line).name == name]

    def ref_at(self, line: int, action: str = "") -> Ref:
        """The route or the definition that holds the line. `action` tells its routes apart."""
        symbol = self.source.enclosing(line)
        around = [
            (lines.start, route.handler.endswith(f"#{action}"), name)
            for name, own in self.routes.items()
            for route, lines in own
            if line in lines and not (symbol and symbol.line > lines.start)
        ]
        return Ref(self.path, max(around)[2] if around else symbol.qualified_name if symbol else "")

    def lines_of(self, name: str) -> list[int]:
        """Those of a route, of every definition of that name, or of the file but its imports."""
        source = self.source
        if name in self.routes:
            return [line for _, lines in self.routes[name] for line in lines]
        if not name:
            return sorted(set(range(1, len(source.code_lines) + 1)) - source.import_lines)
        return [line for one in source.symbols if one.qualified_name == name for line in one.lines]

    def _is_served_here(self, route: Route) -> bool:
        symbol = self.source.enclosing(route.line)
        is_page = route.line == 1 and not route.handler and not route.method
        return is_page or bool(symbol and symbol.name == route.handler)

    def is_local(self, name: str, line: int, *, is_call: bool) -> bool:
        """Whether a parameter or a variable of the enclosing function has taken the name."""
        symbol = self.source.enclosing(line)
        if not (symbol and symbol.is_callable) or name[:1].isupper():
            return False
        if any(name in re.findall(r"\w+", parameter.name) for parameter in symbol.parameters):
            return True
        # In `config := config.Load()` the call still means the package.
        earlier = self._within(name, range(symbol.line + 1, line + (not is_call)))
        return any(name in self._bound_on(at) for at in earlier[:_LINES_TRIED])

    def declared_type(self, name: str, line: int, *, is_field: bool = False) -> Chain:
        """That of a local, a parameter or a field; empty if the file does not say."""
        symbol = self.source.enclosing(line)
        lines = self._within(name, range(symbol.line, line + 1)) if symbol else []
        if found := self._first_type(name, lines):
            return found
        found = self._first_type(name, list(filter(self._holds_fields, self._lines_naming(name))))
        return () if found and not is_field and self.is_local(name, line, is_call=True) else found

    def nesting_at(self, line: int) -> list[str]:
        """The classes and modules around the line, outermost first."""
        return [name for holder, name in self._holders if holder.line < line <= holder.end_line]

    def bases_of(self, owner: str) -> set[str]:
        holders = (holder for holder, _ in self._holders if holder.name == owner)
        return {chain_of(base.partition("<")[0])[-1] for one in holders for base in one.bases}

    def mentions(self, name: str, line: int) -> Iterator[Sighting]:
        """Where the line reads the name, with what qualifies it."""
        symbol = self.source.enclosing(line)
        if symbol and symbol.line == line and (symbol.is_callable or symbol.name == name):
            return  # a heading, such as `load.success = () => {`, uses nothing
        for leaf in self._leaves(name, line):
            halves = leaf.parent and (leaf.parent.pair or leaf.parent.assignment)
            written, is_call = leaf.qualified, _is_called_in_macro(leaf)
            is_field = self.conventions.dots_read_fields and written.endswith(
                (f".{name}", f">{name}")
            )
            is_label = leaf.kind in leaf.syntax.language.shapes.labels
            if is_call or not (
                is_field or is_label or (halves and halves[1] and halves[0] is leaf)
            ):
                yield Sighting(chain_of(written), line, is_call)

    def hides_receiver(self, sighting: Sighting) -> bool:
        """Whether a lone name follows a dot, as Swift's `.done(x)` does: it is another type's."""
        name, text = sighting.chain[0], self.source.bare_lines[sighting.line - 1]
        if len(sighting.chain) > 1 or f".{name}" not in text:
            return False
        return not re.search(rf"(?:^|[^\w.]|\.\.){re.escape(name)}(?!\w|:)", text)

    def is_type(self, name: str, line: int) -> bool:
        """Whether the line writes the name only as that of a type."""
        leaves = list(self._leaves(name, line))
        return bool(leaves) and all(x.kind in x.syntax.language.shapes.type_names for x in leaves)

    def actions(self, lines: Iterable[int]) -> Iterator[Sighting]:
        """The methods that routes on these lines name as `controller#action`."""
        for route in self.source.routes:
            controller, _, action = route.handler.partition("#")
            if action and route.line in lines:
                modules = f"{controller}_controller".title().replace("_", "").split("/")
                yield Sighting((*modules, action), route.line, False)

    def _leaves(self, name: str, line: int) -> Iterator[Node]:
        nodes = self.source.nodes_on(range(line, line + 1))
        short = (node for node in nodes if 0 <= node.end - node.start - len(name) <= 1)
        named = (node for node in short if node.kind and node.token.lstrip("$@") == name)
        return (node for node in named if node.is_leaf and not node.is_literal)

    def _first_type(self, name: str, lines: list[int]) -> Chain:
        return next(filter(None, (self._type_on(name, at) for at in lines[:_LINES_TRIED])), ())

    def _read_bound(self, line: int) -> set[str]:
        return {dotted(one.name) for one in self.source.bindings(range(line, line + 1))}

    def _read_type(self, name: str, line: int) -> Chain:
        written = next(filter(None, map(type_of, self._leaves(name, line))), "")
        return chain_of(written) if written else ()

    def _holds_fields(self, line: int) -> bool:
        symbol = self.source.enclosing(line)
        return not (symbol and symbol.is_callable) or symbol.is_constructor

    def _within(self, name: str, lines: range) -> list[int]:
        found = self._lines_naming(name)
        return found[bisect_left(found, lines.start) : bisect_left(found, lines.stop)]

    def _find_lines(self, name: str) -> list[int]:
        """Those where it stands alone, as it does where it is bound. Reading nodes is dear."""
        lines = enumerate(self.source.bare_lines, 1)
        return [at for at, text in lines if name in text and name in re.findall(_ALONE, text)]

    @cached_property
    def _holders(self) -> list[tuple[Symbol, str]]:
        owners = {symbol.owner for symbol in self.source.symbols}
        holders = (one for one in self.source.symbols if one.name in owners or one.bases)
        return [(holder, self._full_name(holder)) for holder in holders]

    def _full_name(self, holder: Symbol) -> str:
        """`Admin::Users` for `class Admin::Users`."""
        heading = self.source.bare_lines[holder.line - 1].partition(holder.name)[0]
        return heading.rpartition(" ")[2] + holder.name


def _is_called_in_macro(name: Node) -> bool:
    """A macro holds only tokens and brackets of its own kind, so no call is parsed there."""
    holder = name.parent
    return holder is not None and any(
        one.start == name.end and one.kind == holder.kind and one.text.startswith("(")
        for one in holder.children
    )

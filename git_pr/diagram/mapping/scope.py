"""The names that one file defines, imports and uses."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from git_pr.diagram.parts import Ref
from git_shared.code.conventions import conventions_of
from git_shared.code.languages import family_of
from git_shared.code.source import Import, Source, Symbol

Chain = tuple[str, ...]  # `a.b::c` as its three names

# A dotted name, unless it is a key or is being assigned to.
_CHAIN = re.compile(
    r"(?<![\w$.:@])(?:::)?([^\W\d][\w$]*+(?>(?:(?:\??\.|::)[\w$]+)*))(?!:[ \t]|\s*:?=[^=>])"
)
# The names that a line binds: by assignment, in a loop, or as a block's parameters.
_BOUND = re.compile(
    r"^\s*(?:(?:if|for) )?([\w$, {}\[\]()]{1,120}?)(?:: [^=]{1,60})? :?= "
    r"|\bfor \(?([\w$, ]{1,120}?) (?:in|of) |\bas (\w+):|\|([\w, ]{1,120})\|"
)
_SEPARATOR = re.compile(r"[?&!]?\.|::")
_WORD_PART = re.compile(r"[\w$]")
_RAILS_ACTION = re.compile(r"([\w/]+)#(\w+)")


def find_word(text: str, name: str) -> int:
    """Where the name stands as a whole word, or -1."""
    start = text.find(name)
    while start >= 0:
        end = start + len(name)
        if not _WORD_PART.search(text[max(0, start - 1) : start] + text[end : end + 1]):
            break
        start = text.find(name, end)
    return start


class Sighting(NamedTuple):
    chain: Chain
    line: int
    is_call: bool


class Binding(NamedTuple):
    statement: Import
    original: str


class Scope:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.path = source.path
        self.family = family_of(source.path)
        self.conventions = conventions_of(source.path)

    @cached_property
    def definitions(self) -> dict[str, Symbol]:
        return {symbol.qualified_name: symbol for symbol in self.source.symbols}

    @cached_property
    def bindings(self) -> dict[str, Binding]:
        return {
            name: Binding(statement, original)
            for statement in self.imports
            for name, original in zip(statement.names, statement.originals, strict=True)
        }

    @cached_property
    def imports(self) -> list[Import]:
        return [one for one in self.source.imports if one.line not in self.source.test_lines]

    @cached_property
    def field_lines(self) -> list[str]:
        """The code outside functions, and that of constructors."""
        functions = (one for one in self.source.symbols if one.is_callable)
        inside = {line for one in functions if not one.is_constructor for line in one.lines}
        return [text for line, text in enumerate(self.source.bare_lines, 1) if line not in inside]

    def symbol_at(self, line: int) -> Symbol | None:
        return self._symbols_by_line.get(line)

    def ref_at(self, line: int) -> Ref:
        symbol = self.symbol_at(line)
        return Ref(self.path, symbol.qualified_name if symbol else "")

    def is_local(self, name: str, line: int, *, is_call: bool) -> bool:
        """Whether a parameter or a variable of the enclosing function has taken the name."""
        symbol = self.symbol_at(line)
        if not (symbol and symbol.is_callable) or name[:1].isupper():
            return False
        if any(find_word(parameter.name, name) >= 0 for parameter in symbol.parameters):
            return True
        # In `config := config.Load()` the call still means the package.
        earlier = self.source.bare_lines[symbol.line : line - 1 if is_call else line]
        bound = (
            "".join(groups) for text in earlier if name in text for groups in _BOUND.findall(text)
        )
        return any(find_word(names, name) >= 0 for names in bound)

    def nesting_at(self, line: int) -> list[str]:
        """The classes and modules around the line, outermost first."""
        return [name for holder, name in self._holders if holder.line < line <= holder.end_line]

    def bases_of(self, owner: str) -> set[str]:
        holders = (holder for holder, _ in self._holders if holder.name == owner)
        return {_SEPARATOR.split(base)[-1] for holder in holders for base in holder.bases}

    def sightings(self, lines: Collection[int], call_lines: Collection[int]) -> Iterator[Sighting]:
        """Every name on `lines`, and every call on those or on `call_lines`."""
        skipped = self.source.import_lines | self.source.test_lines
        for call in self.source.calls:
            if (call.line in lines or call.line in call_lines) and call.line not in skipped:
                yield Sighting(tuple(_SEPARATOR.split(call.callee.lstrip(":"))), call.line, True)
        for line in sorted(set(lines) - skipped):
            symbol = self.symbol_at(line)
            defined = symbol.name if symbol and symbol.line == line else None
            for written in _CHAIN.findall("".join(self.source.bare_lines[line - 1 : line])):
                chain = tuple(_SEPARATOR.split(written))
                if chain[-1] != defined:
                    yield Sighting(chain, line, False)
        for route in self.source.routes:
            if route.line in lines and (action := _RAILS_ACTION.fullmatch(route.handler)):
                modules = f"{action[1]}_controller".title().replace("_", "").split("/")
                yield Sighting((*modules, action[2]), route.line, False)

    @cached_property
    def _symbols_by_line(self) -> dict[int, Symbol]:
        by_line: dict[int, Symbol] = {}
        for symbol in self.source.symbols:  # a member follows its class, and so wins
            by_line.update(dict.fromkeys(symbol.lines, symbol))
        return by_line

    @cached_property
    def _holders(self) -> list[tuple[Symbol, str]]:
        owners = {symbol.owner for symbol in self.source.symbols}
        holders = (one for one in self.source.symbols if one.name in owners or one.bases)
        return [(holder, self._full_name(holder)) for holder in holders]

    def _full_name(self, holder: Symbol) -> str:
        """`Admin::Users` for `class Admin::Users`."""
        heading = self.source.bare_lines[holder.line - 1].partition(holder.name)[0]
        return heading.rpartition(" ")[2] + holder.name

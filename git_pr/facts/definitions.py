"""A branch's changed definitions, as a person would list them."""

from collections.abc import Iterator

from msgspec import Struct

from git_pr.branch.model import Branch
from git_pr.facts.routes import route_name
from git_shared.code.roles import Role
from git_shared.code.source import Symbol, SymbolKind
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import SymbolChange, Verb


class Edit(Struct, frozen=True, eq=False):
    change: SymbolChange
    verb: Verb
    file: FileDiff
    symbol: Symbol  # as it is now, or as it was if it is removed
    lines: int  # how many of its lines the diff touches
    old: Symbol | None = None
    old_path: str = ""  # of one that moved

    @property
    def name(self) -> str:
        """With its owner, unless that is only a namespace around a class."""
        source = self.file.after or self.file.before
        for route in source.routes if source else ():
            if route.method == self.symbol.name:  # a framework names the handler just `GET`
                return route_name(route)
        is_class = self.symbol.kind is SymbolKind.CLASS
        return self.symbol.name if is_class else self.symbol.qualified_name


def find_edits(branch: Branch) -> tuple[Edit, ...]:
    """A new or removed class stands for its members, and a changed member for its class."""
    files = (file for file in branch.files if file.role in (Role.SOURCE, Role.CONFIG))
    return tuple(_edit(change) for file in files for change in _worth_listing(file))


def _worth_listing(file: FileDiff) -> Iterator[SymbolChange]:
    inner: dict[str, set[SymbolKind]] = {}
    for change in file.symbols:
        inner.setdefault(change.symbol.owner, set()).add(change.symbol.kind)
    namespaces = {name for name, kinds in inner.items() if kinds == {SymbolKind.CLASS}}
    came_or_went = (one for one in file.symbols if not (one.before and one.after))
    whole = {one.symbol.name for one in came_or_went if not _is_a_part(one)} - namespaces
    for change in file.symbols:
        symbol = change.symbol
        is_holder = symbol.name in inner and symbol.name not in whole
        has_left = change.twin and not change.after
        if not (has_left or symbol.owner in whole or (is_holder and not symbol.is_callable)):
            yield change


def _is_a_part(change: SymbolChange) -> bool:
    """Of a class that is declared in several files, and so need not be new with this one."""
    symbol, file = change.symbol, change.file
    if symbol.kind is not SymbolKind.CLASS or change.verb is not Verb.ADDED:
        return False
    others = (one for one in file.diff.symbols_by_name[symbol.name] if one.before and one.after)
    is_reopened = any(one.symbol.qualified_name == symbol.qualified_name for one in others)
    return is_reopened or "partial " in file.new.code_at(symbol.line)


def _edit(change: SymbolChange) -> Edit:
    file, before, after = change.file, change.before, change.after
    lines = len(file.change.added_lines.intersection(after.lines)) if after else 0
    lines += len(file.change.removed_lines.intersection(before.lines)) if before else 0
    old = change.origin.before if after else None
    old_path = change.twin.file.path if change.twin else ""
    return Edit(change, change.verb, file, change.symbol, lines, old, old_path)

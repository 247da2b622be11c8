"""A branch's changed definitions, as a person would list them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from git_pr.branch.model import Branch
from git_pr.facts.routes import route_name
from git_shared.code.roles import Role
from git_shared.code.source import Source, Symbol, SymbolKind
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import SymbolChange, Verb


@dataclass(frozen=True)
class Edit:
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


def call_changes(edit: Edit) -> tuple[list[str], list[str]]:
    """What a changed definition now calls that it did not, and what it no longer calls."""
    before, after = edit.file.before, edit.file.after
    if not (before and after and edit.old and edit.symbol.is_callable) or edit.old_path:
        return [], []
    old, new = _callees(before, edit.old), _callees(after, edit.symbol)
    return (
        [callee for name, callee in new.items() if name not in old and callee],
        [callee for name, callee in old.items() if name not in new and callee],
    )


def field_changes(edit: Edit) -> tuple[list[str], list[str]]:
    """The fields that a changed struct, interface or type gains, and those that it loses."""
    if edit.old is None:
        return [], []
    old, new = ({one.name: None for one in each.members} for each in (edit.old, edit.symbol))
    return [name for name in new if name not in old], [name for name in old if name not in new]


def _callees(source: Source, symbol: Symbol) -> dict[str, str]:
    """Each name called, with its full form if it is imported or defined here: `len` is no news."""
    imported = {name for each in source.imports for name in each.names}
    known = imported | {each.name for each in source.symbols}
    found: dict[str, str] = {}
    for call in source.calls:
        if call.line in symbol.lines and not found.get(call.name):
            is_plain = call.receiver.replace(".", "").isidentifier() or not call.receiver
            is_known = (
                call.name in known
                or call.receiver.partition(".")[0] in imported
                or call.receiver[:1].isupper()
            )
            found[call.name] = call.callee if is_plain and is_known else ""
    return found


def _worth_listing(file: FileDiff) -> Iterator[SymbolChange]:
    whole = {one.symbol.name for one in file.symbols if not (one.before and one.after)}
    members = Counter(change.symbol.owner for change in file.symbols)
    for change in file.symbols:
        symbol = change.symbol
        is_holder = change.before and change.after and members[symbol.name] > 0
        has_left = change.twin and not change.after
        if not (has_left or symbol.owner in whole or (is_holder and not symbol.is_callable)):
            yield change


def _edit(change: SymbolChange) -> Edit:
    file, before, after = change.file, change.before, change.after
    lines = len(file.change.added_lines.intersection(after.lines)) if after else 0
    lines += len(file.change.removed_lines.intersection(before.lines)) if before else 0
    old = change.origin.before if after else None
    return Edit(
        change.verb, file, change.symbol, lines, old, change.twin.file.path if change.twin else ""
    )

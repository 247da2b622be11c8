"""A branch's changed definitions and routes, as a person would list them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from git_pr.branch.model import Branch, ChangedFile, SymbolChange
from git_pr.facts import rules
from git_shared.code.languages import family_of
from git_shared.code.roles import Role
from git_shared.code.source import Route, Source, Symbol, SymbolKind
from git_shared.git.changes import Status

_WITH_FIELDS = (SymbolKind.CLASS, SymbolKind.INTERFACE, SymbolKind.TYPE)


class Verb(StrEnum):
    ADDED = "added"
    SIGNATURE = "signature"
    RENAMED = "renamed"
    MOVED = "moved"
    MODIFIED = "modified"
    REMOVED = "removed"


@dataclass(frozen=True)
class Edit:
    verb: Verb
    file: ChangedFile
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


@dataclass(frozen=True)
class RouteChange:
    status: Status
    route: Route
    path: str


def route_name(route: Route) -> str:
    return f"{route.method} {route.path}".strip()


def find_edits(branch: Branch) -> tuple[Edit, ...]:
    """A new or removed class stands for its members, and a changed member for its class."""
    files = (file for file in branch.files if file.role in (Role.SOURCE, Role.CONFIG))
    edits = [_edit(file, change) for file in files for change in _worth_listing(file)]
    gone: dict[tuple[str, ...], list[Edit]] = {}
    for edit in edits:
        if edit.verb is Verb.REMOVED:
            gone.setdefault(_body(edit), []).append(edit)
    paired: set[int] = set()
    for index, edit in enumerate(edits):
        candidates = gone.get(_body(edit), []) if gone and edit.verb is Verb.ADDED else []
        if origin := next((old for old in candidates if _is_same(old, edit)), None):
            candidates.remove(origin)
            paired.add(id(origin))
            verb = Verb.MOVED if origin.file is not edit.file else Verb.RENAMED
            edits[index] = replace(edit, verb=verb, old=origin.symbol, old_path=origin.file.path)
    return tuple(edit for edit in edits if id(edit) not in paired)


def route_changes(branch: Branch) -> tuple[RouteChange, ...]:
    files = [file for file in branch.files if file.role is not Role.TEST]
    before = {_address(r): (r, f) for f in files if f.before for r in f.before.routes}
    after = {_address(r): (r, f) for f in files if f.after for r in f.after.routes}
    found = []
    for address, (route, file) in (before | after).items():
        if address not in before or address not in after:
            status = Status.ADDED if address in after else Status.REMOVED
            found.append(RouteChange(status, route, file.path))
        elif _handler_changed(route, file):
            found.append(RouteChange(Status.MODIFIED, route, file.path))
    return tuple(sorted(found, key=lambda change: change.status is not Status.ADDED))


def call_changes(edit: Edit) -> tuple[list[str], list[str]]:
    """What a changed definition now calls that it did not, and what it no longer calls."""
    before, after = edit.file.before, edit.file.after
    if not (before and after and edit.old and edit.symbol.is_callable):
        return [], []
    old, new = _callees(before, edit.old), _callees(after, edit.symbol)
    return (
        [callee for name, callee in new.items() if name not in old and callee],
        [callee for name, callee in old.items() if name not in new and callee],
    )


def field_changes(edit: Edit) -> tuple[list[str], list[str]]:
    """The fields that a changed struct, interface or type gains, and those that it loses."""
    before, after = edit.file.before, edit.file.after
    if not (before and after and edit.old and edit.symbol.kind in _WITH_FIELDS):
        return [], []
    old, new = _fields(before, edit.old), _fields(after, edit.symbol)
    return [name for name in new if name not in old], [name for name in old if name not in new]


def _fields(source: Source, holder: Symbol) -> dict[str, None]:
    pattern = rules.field_pattern(family_of(source.path))
    lines = [line for line in source.bare_lines[holder.line : holder.end_line] if line.strip()]
    if not pattern or not lines:
        return {}
    margin = lines[0].removesuffix(lines[0].lstrip())
    matches = (re.match(pattern, line.removeprefix(margin)) for line in lines)
    return dict.fromkeys(match[1] for match in matches if match)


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


def _worth_listing(file: ChangedFile) -> Iterator[SymbolChange]:
    pairs = [(c, symbol) for c in file.symbols if (symbol := c.after or c.before)]
    whole = {symbol.name for change, symbol in pairs if change.status is not Status.MODIFIED}
    members = Counter(symbol.owner for _, symbol in pairs)
    for change, symbol in pairs:
        source = file.after if change.after else file.before
        is_test = source is not None and symbol.line in source.test_lines
        is_holder = change.status is Status.MODIFIED and members[symbol.name] > 0
        if not (is_test or symbol.owner in whole or (is_holder and not symbol.is_callable)):
            yield change


def _edit(file: ChangedFile, change: SymbolChange) -> Edit:
    before, after = change.before, change.after
    lines = len(file.change.added_lines.intersection(after.lines)) if after else 0
    lines += len(file.change.removed_lines.intersection(before.lines)) if before else 0
    if before and after:
        is_resigned = (before.parameters, before.returns) != (after.parameters, after.returns)
        return Edit(Verb.SIGNATURE if is_resigned else Verb.MODIFIED, file, after, lines, before)
    symbol = after or before
    assert symbol is not None
    return Edit(Verb.ADDED if after else Verb.REMOVED, file, symbol, lines)


def _body(edit: Edit) -> tuple[str, ...]:
    """Its code apart from its name and layout."""
    source = edit.file.before if edit.verb is Verb.REMOVED else edit.file.after
    lines = source.code_lines[edit.symbol.line - 1 : edit.symbol.end_line] if source else ()
    return tuple(" ".join(lines).replace(edit.symbol.name, "").removeprefix("export ").split())


def _is_same(old: Edit, new: Edit) -> bool:
    """Given equal bodies: two one-line constants are often alike by chance."""
    if old.file is not new.file:
        return old.symbol.name == new.symbol.name
    return old.symbol.owner == new.symbol.owner and len(new.symbol.lines) > 1


def _address(route: Route) -> tuple[str, str]:
    return route.method, route.path


def _handler_changed(route: Route, file: ChangedFile) -> bool:
    changed = (change.after for change in file.symbols if change.after and change.after.is_callable)
    return any(symbol.name == route.handler for symbol in changed)

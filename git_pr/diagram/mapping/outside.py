"""What changed code reaches beyond the code: tables, datastores, services and new libraries."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from git_pr.analysis.branch import Branch, ChangedFile
from git_pr.diagram.mapping.region import Region
from git_pr.diagram.mapping.scope import Scope
from git_pr.diagram.parts import Closeness, Kind, Layer, Part, Ref, Shape, State, Use
from git_pr.diagram.tables import outside
from git_pr.project.dependencies import dependency_changes
from git_pr.project.schema import schema_changes
from git_shared.code.roles import Role

_SQL_TABLE = re.compile(
    r"""(?ix)(?<!distinct\ )(?<!do\ )(?<!for\ )(?<!key\ )
    \b(?P<verb>delete\s+from|insert\s+into|from|join|update)
    \s+(?:only\s+)?(?:["`]?(?P<schema>\w+)["`]?\.)?
    (?P<quote>["`]?)(?P<table>[a-z_]\w*+)(?P=quote)
    (?!\.)(?P<call>\()?"""
)
_SQL_FUNCTION = re.compile(r"(?i)\b(?:extract|substring|trim|overlay)\s*\([^()]*$")
_SQL_ALIAS = re.compile(r"(?i)(\w+)\s+as\s+(?:materialized\s*)?\(")
_SQL_KEYWORDS = ("select", "set", "where", "lateral", "unnest")
_ADDRESS = re.compile(
    r"""["'`](https?://(?:[^\s/@"'`]*@)?)?((?:[\w-]+\.)+[a-z]{2,})(?![\w.{$%-])([^\s"'`]*)"""
)
_MODULE_BREAK = re.compile(r"[/.]|::|$")
_TABLE_STATES = {"add_table": State.ADDED, "drop_table": State.REMOVED}


class Contact(NamedTuple):
    part: Part
    line: int
    called: str = ""


def outside_uses(
    branch: Branch, files: Mapping[str, ChangedFile], regions: Sequence[Region]
) -> tuple[dict[Ref, Part], list[Use]]:
    """The parts outside the code, and the uses that lead to them."""
    uses = [
        (table, Use(Ref(path), table.ref, 1, Closeness.CHANGED))
        for path, file in files.items()
        if _migrates(file)
        for table in _migrated_tables(file)
    ]
    migrated = {_identity(table) for table, _ in uses}
    libraries = [
        change.dependency.name for change in dependency_changes(branch) if not change.before
    ]
    for region in regions:
        scope = region.scope
        if files[scope.path].role is not Role.SOURCE:
            continue
        for part, line, called in _contacts(region, libraries):
            uses.append(
                (part, Use(scope.ref_at(line), part.ref, line, region.closeness(line), called))
            )
        for table, line, _ in _modelled_tables(scope) if migrated else ():
            if _identity(table) in migrated:
                uses.append(
                    (table, Use(scope.ref_at(line), table.ref, line, Closeness.IN_CHANGED_SYMBOL))
                )
    first: dict[str, Part] = {}
    merged = [use._replace(used=first.setdefault(_identity(part), part).ref) for part, use in uses]
    return {part.ref: part for part in first.values()}, merged


def _identity(part: Part) -> str:
    """The same for the table `user_entries` and its model `UserEntry`."""
    return re.sub(r"(?:ie|(?<=[sxh])e)?s$|y$|e$", "", part.ref.name.replace("_", "").lower())


def _migrates(file: ChangedFile) -> bool:
    is_named_so = file.role is Role.SOURCE and outside().migration_code.search(file.path)
    return file.role is Role.MIGRATION or bool(is_named_so)


def _migrated_tables(file: ChangedFile) -> list[Part]:
    states: dict[str, State] = {}
    for change in schema_changes(file):
        states.setdefault(change.table, _TABLE_STATES.get(change.action, State.MODIFIED))
    return [_table(name, state) for name, state in states.items()]


def _modelled_tables(scope: Scope) -> Iterator[Contact]:
    code = "\n".join(scope.source.code_lines)
    for rule in outside().models:
        for model in rule.finditer(code):
            yield Contact(_table(model[1]), code.count("\n", 0, model.end()) + 1)


def _contacts(region: Region, new_libraries: Collection[str]) -> Iterator[Contact]:
    yield from _through_libraries(region, new_libraries)
    yield from _through_orms(region)
    for lines, text in region.strings:
        line = next((line for line in lines if line in region.changed), lines[0])
        if outside().sql.search(text):
            yield from (Contact(_table(name), line, verb) for verb, name in _queried(text))
        if "." in text:
            yield from _hosts(region.scope, lines)


def _through_libraries(region: Region, new_libraries: Collection[str]) -> Iterator[Contact]:
    scope = region.scope
    reached = {
        name: part
        for name, (statement, original) in scope.bindings.items()
        if (part := _library(f"{statement.module}.{original}", new_libraries))
    }
    # A client that is built once at the top of the file stands for its library.
    for call in scope.source.calls if reached else ():
        holder = scope.symbol_at(call.line)
        part = reached.get(call.callee.partition(".")[0])
        if part and holder and not holder.is_callable and not holder.owner:
            reached.setdefault(holder.name, part)
    is_ruby = scope.source.language == "ruby"
    for chain, line, is_call in region.sightings:
        part = _system(f"{chain[0]}::") if is_ruby else reached.get(chain[0])
        if part and region.closeness(line):
            yield Contact(part, line, f"{chain[-1]}()" if is_call else "")


def _library(module: str, new_libraries: Collection[str]) -> Part | None:
    """The system, or else the new library, that the module belongs to."""
    prefixes = [module[: end.start()] for end in _MODULE_BREAK.finditer(module)][::-1]
    if system := next(filter(None, map(_system, prefixes)), None):
        return system
    for library in new_libraries:
        if library in prefixes or library.replace("-", "_").lower() in prefixes:
            return Part(
                Ref("", library), Kind.LIBRARY, State.EXTERNAL, Shape.COMPONENT, Layer.EXTERNAL
            )
    return None


def _system(module: str) -> Part | None:
    name, state = outside().systems.get(module, ("", None))
    if state is State.DATASTORE:
        return Part(Ref("", name), Kind.SYSTEM, state, Shape.DATASTORE, Layer.DATASTORE)
    return _service(name) if name else None


def _through_orms(region: Region) -> Iterator[Contact]:
    for chain, line, is_call in region.sightings:
        if is_call and len(chain) > 2 and region.closeness(line):
            receiver = ".".join(chain[:-1])
            for rule in outside().orm_receivers:
                if model := rule.search(receiver):
                    yield Contact(_table(model[1]), line, f"{chain[-1]}()")


def _queried(sql: str) -> Iterator[tuple[str, str]]:
    """Each table that the statement names, with what it does to it."""
    not_tables = {*_SQL_KEYWORDS, *map(str.lower, _SQL_ALIAS.findall(sql))}
    for match in _SQL_TABLE.finditer(sql):
        verb = match["verb"].split()[0].upper()
        is_function = match["call"] and verb != "INSERT"
        is_argument = _SQL_FUNCTION.search(sql, max(0, match.start() - 80), match.start())
        name = match["table"].lower()
        is_system = outside().system_tables.match(match["schema"] or name)
        if not (is_function or is_argument or is_system or name in not_tables):
            yield ("SELECT" if verb in ("FROM", "JOIN") else verb), match["table"]


def _hosts(scope: Scope, lines: range) -> Iterator[Contact]:
    rules = outside()
    for line in lines:
        for scheme, host, path in _ADDRESS.findall(scope.source.code_lines[line - 1]):
            statement = " ".join(scope.source.bare_lines[max(0, line - 2) : line])
            if scheme:
                is_called = rules.api_url.search(host + path) or rules.request.search(statement)
            else:
                is_called = rules.api_host.search(host)
            if is_called and not rules.placeholder_hosts.search(host):
                yield Contact(_service(host), line, "HTTP")


def _table(name: str, state: State = State.DATASTORE) -> Part:
    return Part(Ref("", name), Kind.TABLE, state, Shape.DATASTORE, Layer.DATASTORE)


def _service(name: str) -> Part:
    return Part(Ref("", name), Kind.SYSTEM, State.EXTERNAL, Shape.SERVICE, Layer.EXTERNAL)

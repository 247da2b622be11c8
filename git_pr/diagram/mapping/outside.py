"""The parts outside the code, each once, and the uses that lead to them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from git_pr.diagram.mapping.definitions import Definitions
from git_pr.diagram.mapping.region import Region
from git_pr.diagram.mapping.scope import Scope
from git_pr.diagram.parts import Closeness, Kind, Layer, Part, Ref, Shape, State, Use
from git_pr.facts.dependencies import imported_as
from git_pr.facts.model import Facts
from git_pr.facts.queries import modelled_tables
from git_pr.facts.services import catalogue
from git_shared.code.outside import dotted
from git_shared.code.roles import Role
from git_shared.diff.model import FileDiff

_ENDING = re.compile(r"(?:ie|(?<=[sxh])e)?s$|y$|e$")
_STATES = {"add_table": State.ADDED, "drop_table": State.REMOVED}


class _Reach(NamedTuple):
    part: Part
    line: int
    called: str = ""
    is_edited: bool = False


def outside_uses(
    facts: Facts,
    definitions: Definitions,
    files: Mapping[str, FileDiff],
    regions: Sequence[Region],
) -> tuple[dict[Ref, Part], list[Use]]:
    parts: dict[str, Part] = {}

    def once(part: Part) -> Ref:
        return parts.setdefault(_identity(part), part).ref

    lasting = {change.table: change for change in reversed(facts.schema)}
    uses = [
        Use(Ref(script.file.path), once(_table(name, state)), 1, Closeness.CHANGED)
        for script in facts.scripts
        if script.file.path in files
        for name in dict.fromkeys(one.table for one in script.changes if one.table in lasting)
        for state in [_STATES.get(lasting[name].action, State.MODIFIED)]
    ]
    migrated = set(parts)
    for region in (one for one in regions if files[one.scope.path].role is Role.SOURCE):
        scope = region.scope
        reaches = (*_known(facts, scope), *_new_libraries(facts, definitions, region))
        for part, line, called, is_edited in reaches:
            closeness = Closeness.CHANGED if is_edited else region.closeness(line)
            if region.closeness(line):
                uses.append(Use(scope.ref_at(line), once(part), line, closeness, called))
        uses += (
            Use(scope.ref_at(line), once(_table(name)), line, Closeness.IN_CHANGED_SYMBOL)
            for name, line in (modelled_tables(scope.source) if migrated else ())
            if _identity(_table(name)) in migrated
        )
    return {part.ref: part for part in parts.values()}, uses


def _known(facts: Facts, scope: Scope) -> Iterator[_Reach]:
    path = scope.path
    for call in facts.services:
        # A wrapper's own arrow leads to the service.
        if call.path == path and call.service and call.how != "wrapper_call":
            if call.how == "sdk_call" and _is_only_named_after(scope, call.service):
                continue
            method = dotted(call.name).rpartition(".")[2]
            called = f"{method}()" if call.how == "sdk_call" else "HTTP" * bool(call.host)
            yield _Reach(_system(call.service), call.line, called, call.is_edited)
    for query in facts.queries:
        if query.path == path:
            yield _Reach(_table(query.table), query.line, query.verb, query.is_edited)


def _is_only_named_after(scope: Scope, service: catalogue.Service) -> bool:
    """Whether the client is the project's own: imported under that name, not from its library."""
    modules = [f"{one.statement.module}.{one.original}" for one in scope.bindings.values()]
    is_named = any(service.name.lower() in name.lower() for name in scope.bindings)
    return is_named and service not in map(catalogue.service_of_module, modules)


def _new_libraries(facts: Facts, definitions: Definitions, region: Region) -> Iterator[_Reach]:
    """Those that are no known service's."""
    scope = region.scope
    imported = {
        name: library
        for library in facts.new_libraries
        for name, (statement, original) in scope.bindings.items()
        if imported_as(library, module := f"{statement.module}.{original}")
        and not catalogue.service_of_module(module)
        and not definitions.named(scope, (name, original), statement.line)
    }
    for chain, line, is_call in region.sightings if imported else ():
        if chain[0] in imported and not scope.is_local(chain[0], line, is_call=is_call):
            ref = Ref("", imported[chain[0]])
            part = Part(ref, Kind.LIBRARY, State.EXTERNAL, Shape.COMPONENT, Layer.EXTERNAL)
            yield _Reach(part, line, f"{chain[-1]}()" if is_call else "")


def _system(service: catalogue.Service) -> Part:
    ref = Ref("", service.name)
    if service.kind is catalogue.Kind.SERVICE:
        return Part(ref, Kind.SYSTEM, State.EXTERNAL, Shape.SERVICE, Layer.EXTERNAL)
    return Part(ref, Kind.SYSTEM, State.DATASTORE, Shape.DATASTORE, Layer.DATASTORE)


def _table(name: str, state: State = State.DATASTORE) -> Part:
    return Part(Ref("", name), Kind.TABLE, state, Shape.DATASTORE, Layer.DATASTORE)


def _identity(part: Part) -> str:
    """The same for the table `user_entries` and its model `UserEntry`."""
    return f"{part.kind} {_ENDING.sub('', part.ref.name.replace('_', '').lower())}"

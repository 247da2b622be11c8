"""The parts outside the code, each once, and the uses that lead to them."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from git_pr.diagram.mapping.definitions import Definitions
from git_pr.diagram.mapping.news import Comparison
from git_pr.diagram.mapping.scope import Scope, Sighting, chain_of
from git_pr.diagram.parts import Kind, Layer, News, Part, Ref, Shape, State, Use
from git_pr.facts.dependencies import imported_as
from git_pr.facts.model import Facts
from git_pr.facts.queries import modelled_tables
from git_pr.facts.services import catalogue
from git_shared.code.roles import Role

_ENDING = re.compile(r"(?:ie|(?<=[sxh])e)?s$|y$|e$")
_STATES = {"add_table": State.ADDED, "drop_table": State.REMOVED}


class _Reach(NamedTuple):
    part: Part
    line: int
    is_edited: bool
    called: str = ""
    words: tuple[str, ...] = ()  # by which the code names it


def outside_uses(
    facts: Facts, definitions: Definitions, comparisons: Mapping[str, Comparison]
) -> tuple[dict[Ref, Part], list[Use]]:
    parts: dict[str, Part] = {}
    uses: list[Use] = []

    def add(comparison: Comparison, user: Ref, reach: _Reach) -> None:
        used = parts.setdefault(_identity(reach.part), reach.part)
        news = comparison.of_text(user, reach.words, is_edited=reach.is_edited)
        if news is not None and (reach.is_edited or used.is_changed):
            called = reach.called
            uses.append(Use(user, used.ref, reach.line, news, reach.is_edited, called, called))

    lasting = {change.table: change for change in reversed(facts.schema)}
    for script in (one for one in facts.scripts if one.file.path in comparisons):
        for name in dict.fromkeys(one.table for one in script.changes if one.table in lasting):
            table = _table(name, _STATES.get(lasting[name].action, State.MODIFIED))
            reach = _Reach(table, 1, True, "", (name,))
            comparison, user = comparisons[script.file.path], Ref(script.file.path)
            if comparison.of_text(user, reach.words, is_edited=True) is News.CAME:
                add(comparison, user, reach)
    migrated = set(parts)
    for comparison in comparisons.values():
        scope, edited = comparison.new, comparison.file.change.added_lines
        if comparison.file.role is not Role.SOURCE:
            continue
        models = (
            _Reach(_table(name), line, line in edited)
            for name, line in (modelled_tables(scope.source) if migrated else ())
            if _identity(_table(name)) in migrated
        )
        libraries = _new_libraries(facts, definitions, scope, edited)
        for reach in (*_known(facts, scope), *libraries, *models):
            add(comparison, scope.ref_at(reach.line), reach)
    return {part.ref: part for part in parts.values()}, uses


def _known(facts: Facts, scope: Scope) -> Iterator[_Reach]:
    """A wrapper has its own arrow to the service, and an address alone shows no call."""
    for call in facts.services:
        if call.path == scope.path and call.service:
            part, chain = _system(call.service), chain_of(call.name)
            if call.how == "http_call":
                yield _Reach(part, call.line, call.is_edited, "HTTP", (call.host, chain[-1]))
            elif call.how == "sdk_call" and not _is_only_named_after(scope, call.service):
                yield _Reach(part, call.line, call.is_edited, f"{chain[-1]}()", chain[-1:])
    for query in facts.queries:
        if query.path == scope.path:
            words = (query.table, query.verb.removesuffix("()"))
            imported = scope.bindings.get(query.table)
            name = (
                imported.original if imported and imported.original[:1].isupper() else query.table
            )
            yield _Reach(_table(name), query.line, query.is_edited, query.verb, words)


def _is_only_named_after(scope: Scope, service: catalogue.Service) -> bool:
    """Whether the client is the project's own: imported under that name, not from its library."""
    modules = [f"{one.statement.module}.{one.original}" for one in scope.bindings.values()]
    is_named = any(service.name.lower() in name.lower() for name in scope.bindings)
    return is_named and service not in map(catalogue.service_of_module, modules)


def _new_libraries(
    facts: Facts, definitions: Definitions, scope: Scope, lines: Collection[int]
) -> Iterator[_Reach]:
    """Those that are no known service's."""
    imported = {
        name: library
        for library in facts.new_libraries
        for name, (statement, original) in scope.bindings.items()
        if imported_as(library, module := f"{statement.module}.{original}")
        and not catalogue.service_of_module(module)
        and not definitions.named(scope, (name, original), statement.line)
    }
    for chain, line, is_call in map(Sighting.of, scope.source.calls_on(lines) if imported else ()):
        if chain[0] in imported and not scope.is_local(chain[0], line, is_call=is_call):
            ref = Ref("", imported[chain[0]])
            part = Part(ref, Kind.LIBRARY, State.EXTERNAL, Shape.COMPONENT, Layer.EXTERNAL)
            yield _Reach(part, line, True, chain[-1], chain)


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

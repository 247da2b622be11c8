"""Services, datastores and new libraries, known by an import or by an address."""

import re
from collections.abc import Iterator
from functools import cache

from git_pr.diagram.mapping.definitions import Definitions
from git_pr.diagram.mapping.outside.reach import Reach
from git_pr.diagram.mapping.region import Region
from git_pr.diagram.mapping.scope import Scope
from git_pr.diagram.parts import Kind, Layer, Part, Ref, Shape, State
from git_pr.diagram.tables import outside
from git_pr.facts.dependency import imported_as, module_prefixes

_ADDRESS = re.compile(
    r"""["'`](https?://(?:[^\s/@"'`]*@)?)?((?:[\w-]+\.)+[a-z]{2,})(?![\w.{$%-])([^\s"'`]*)"""
)


def used_libraries(
    definitions: Definitions, region: Region, new_libraries: tuple[str, ...]
) -> Iterator[Reach]:
    scope = region.scope
    imported = _imported_libraries(definitions, scope, new_libraries)
    for chain, line, is_call in region.sightings:
        part = imported.get(chain[0])
        if scope.source.language == "ruby" and (part := _system(f"{chain[0]}::")):
            part = None if definitions.named(scope, chain, line) else part
        if part and region.closeness(line) and not scope.is_local(chain[0], line, is_call=is_call):
            yield Reach(part, line, f"{chain[-1]}()" if is_call else "")


def called_hosts(region: Region) -> Iterator[Reach]:
    rules, source = outside(), region.scope.source
    for line in (line for lines, _ in region.strings for line in lines):
        for scheme, host, path in _ADDRESS.findall(source.code_lines[line - 1]):
            if scheme:
                statement = " ".join(source.bare_lines[max(0, line - 2) : line])
                is_called = rules.api_url.search(host + path) or rules.request.search(statement)
            else:
                is_called = rules.api_host.search(host)
            if is_called and not rules.placeholder_hosts.search(host):
                yield Reach(_service(host), line, "HTTP")


def _imported_libraries(
    definitions: Definitions, scope: Scope, new_libraries: tuple[str, ...]
) -> dict[str, Part]:
    """By the names that stand for them. The project's own `redis.py` is not Redis."""
    found = {
        name: part
        for name, (statement, original) in scope.bindings.items()
        if (part := _library(f"{statement.module}.{original}", new_libraries))
        and not definitions.named(scope, (name, original), statement.line)
    }
    # So does a client that is built once, at the top of the file.
    for call in scope.source.calls if found else ():
        holder = scope.symbol_at(call.line)
        part = found.get(call.callee.partition(".")[0])
        if part and holder and not holder.is_callable and not holder.owner:
            found.setdefault(holder.name, part)
    return found


@cache
def _library(module: str, new_libraries: tuple[str, ...]) -> Part | None:
    """The system, or else the new library, that the module belongs to."""
    if system := next(filter(None, map(_system, reversed(module_prefixes(module)))), None):
        return system
    for name in new_libraries:
        if imported_as(name, module):
            return Part(
                Ref("", name), Kind.LIBRARY, State.EXTERNAL, Shape.COMPONENT, Layer.EXTERNAL
            )
    return None


def _system(module: str) -> Part | None:
    name, state = outside().systems.get(module, ("", None))
    if state is State.DATASTORE:
        return Part(Ref("", name), Kind.SYSTEM, state, Shape.DATASTORE, Layer.DATASTORE)
    return _service(name) if name else None


def _service(name: str) -> Part:
    return Part(Ref("", name), Kind.SYSTEM, State.EXTERNAL, Shape.SERVICE, Layer.EXTERNAL)

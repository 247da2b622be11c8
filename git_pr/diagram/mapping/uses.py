"""The uses that start in one file."""

import re
from collections.abc import Collection, Iterator, Mapping

from git_pr.diagram.mapping.definitions import Definitions
from git_pr.diagram.mapping.linker import Linker
from git_pr.diagram.mapping.region import Region
from git_pr.diagram.mapping.scope import Sighting
from git_pr.diagram.parts import Closeness, Ref, Use
from git_shared.code.conventions import is_view
from git_shared.code.file_tree import Tree

_PARAMETER = re.compile(r"[:\[{<$]")
_REQUEST = re.compile(
    r"""\b(?:fetch|useSWR|(get|post|put|patch|delete|del))(?:<[^()]*>)?\(["'`](/[^"'`?]*)"""
)


def code_uses(linker: Linker, region: Region, changed_names: Collection[str]) -> Iterator[Use]:
    """Away from changed code, only the names of changed symbols are followed."""
    scope = region.scope
    for sighting in region.sightings:
        closeness = region.closeness(sighting.line)
        if not closeness and not any(name in changed_names for name in sighting.chain):
            continue
        user, used = scope.ref_at(sighting.line), linker.target(scope, sighting)
        # A method that names its own class depends on nothing by that.
        if used and not (used.path == user.path and f"{user.name}.".startswith(f"{used.name}.")):
            yield Use(user, used, sighting.line, closeness, _called(scope.path, sighting, used))


def _called(path: str, sighting: Sighting, used: Ref) -> str:
    """The call as a label; nothing if it is made on a mere value, as `NAMES.join()` is."""
    *receiver, name = sighting.chain
    if not sighting.is_call:
        return ""
    own_name = used.name.rpartition(".")[2]
    if own_name in receiver and own_name[:1].isupper():
        is_on_class = own_name == receiver[-1] and not own_name.isupper()
        return f"{own_name}.{name}()" if is_on_class else ""
    is_element = name[:1].isupper() and is_view(path)
    return name if is_element else f"{name}()"


def import_uses(definitions: Definitions, region: Region, drawn: Collection[str]) -> Iterator[Use]:
    """The imports that join two changed files, whether or not changed code relies on them."""
    path = region.scope.path
    for used, line in definitions.imported(region.scope):
        if used.path in drawn and used.path != path:
            yield Use(Ref(path), used, line, Closeness.ELSEWHERE, is_import=True)


def template_uses(region: Region, tree: Tree, templates: Collection[str]) -> Iterator[Use]:
    """Where the file names a changed template by a path that fits no other file."""
    scope = region.scope
    code = "\n".join(scope.source.code_lines)
    for template in templates:
        file_name = template.rpartition("/")[2]
        if file_name not in code:
            continue
        for quoted in re.finditer(rf"""["'`]((?:[\w.-]+/)*{re.escape(file_name)})["'`]""", code):
            fitting = [
                path for path in tree.named(file_name) if f"/{path}".endswith(f"/{quoted[1]}")
            ]
            if fitting == [template]:
                line = code.count("\n", 0, quoted.start()) + 1
                yield Use(scope.ref_at(line), Ref(template), line, region.closeness(line))


def request_uses(region: Region, routes: Mapping[tuple[str, str], Ref]) -> Iterator[Use]:
    """Where changed code requests a changed route. `routes` is keyed by method and `route_key`."""
    scope = region.scope
    declaring = {route.line for route in scope.source.routes if route.method}
    for line in (line for lines, _ in region.strings for line in lines if line not in declaring):
        for verb, address in _REQUEST.findall(scope.source.code_lines[line - 1]):
            used = _requested(route_key(address), verb, routes)
            if used and used.path != scope.path:
                yield Use(scope.ref_at(line), used, line, region.closeness(line), "HTTP")


def route_key(path: str) -> str:
    """The same for `/api/users/[id]` and `/users/${user.id}`."""
    steps = path.removeprefix("/api/").strip("/").split("/")
    return "/".join("*" if _PARAMETER.search(step) else step for step in steps)


def _requested(key: str, verb: str, routes: Mapping[tuple[str, str], Ref]) -> Ref | None:
    serving = {method: ref for (method, path), ref in routes.items() if path == key}
    if verb:
        wanted = (ref for method, ref in serving.items() if method.startswith(verb.upper()))
        return next(wanted, serving.get(""))
    return next(iter(serving.values())) if len(serving) == 1 else None

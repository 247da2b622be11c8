"""The uses that start in one file."""

import re
from collections.abc import Collection, Iterator, Mapping

from git_pr.diagram.mapping.linker import Linker
from git_pr.diagram.mapping.region import Region
from git_pr.diagram.parts import Closeness, Ref, Use
from git_shared.code.resolve.tree import Tree

_PARAMETER = re.compile(r"[^/]*[:\[{<$][^/]*")
_REQUEST = re.compile(
    r"""\b(?:fetch|useSWR|(get|post|put|patch|delete|del))(?:<[^()]*>)?\(["'`](/[^"'`?]*)"""
)


def code_uses(linker: Linker, region: Region) -> Iterator[Use]:
    scope = region.scope
    for sighting in region.sightings:
        used = linker.target(scope, sighting)
        user = scope.ref_at(sighting.line)
        if used and used != user:
            name = sighting.chain[-1]
            called = name if name[:1].isupper() and _is_markup(scope.path) else f"{name}()"
            closeness = region.closeness(sighting.line)
            yield Use(user, used, sighting.line, closeness, called if sighting.is_call else "")


def _is_markup(path: str) -> bool:
    return path.endswith((".tsx", ".jsx"))


def import_uses(linker: Linker, region: Region, drawn: Collection[str]) -> Iterator[Use]:
    """The imports that join two changed files, whether or not changed code relies on them."""
    path = region.scope.path
    for used, line in linker.imported(region.scope):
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
    for line in (line for lines, _ in region.strings for line in lines):
        for verb, address in _REQUEST.findall(scope.source.code_lines[line - 1]):
            used = _requested(route_key(address), verb, routes)
            if used and used.path != scope.path:
                yield Use(scope.ref_at(line), used, line, region.closeness(line), "HTTP")


def route_key(path: str) -> str:
    """The same for `/api/users/[id]` and `/users/${user.id}`."""
    return _PARAMETER.sub("*", path).removeprefix("/api/").strip("/")


def _requested(key: str, verb: str, routes: Mapping[tuple[str, str], Ref]) -> Ref | None:
    serving = {method: ref for (method, path), ref in routes.items() if path == key}
    if verb:
        wanted = (ref for method, ref in serving.items() if method.startswith(verb.upper()))
        return next(wanted, serving.get(""))
    return next(iter(serving.values())) if len(serving) == 1 else None

"""The uses that start in one file."""

import re
from collections.abc import Collection, Iterator, Mapping

from git_pr.diagram.mapping.linker import Linker
from git_pr.diagram.mapping.region import Region
from git_pr.diagram.parts import Closeness, Ref, Use
from git_shared.code.resolve.tree import Tree

_QUOTED_PATH = re.compile(r"""["'`]((?:[\w./:\[\]-]|\$?\{[^{}]*\})+)(?:\?[^"'`]*)?["'`]""")
_PARAMETER = re.compile(r"[^/]*[:\[{<$][^/]*")
_REQUEST = re.compile(r"(?i)\b(?:fetch|useSWR|(get|post|put|patch|delete|del))(?:<.*>)?\(\s*$")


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
            yield Use(Ref(path), used, line, Closeness.ELSEWHERE)


def string_uses(
    region: Region, tree: Tree, templates: Collection[str], routes: Mapping[tuple[str, str], Ref]
) -> Iterator[Use]:
    """Changed templates that are rendered by their path, and changed routes that are requested."""
    scope = region.scope
    for line in (line for lines, _ in region.strings for line in lines):
        text = scope.source.code_lines[line - 1]
        for quoted in _QUOTED_PATH.finditer(text):
            if request := _REQUEST.search(text, 0, quoted.start()):
                used = _requested(quoted[1], request[1] or "", routes)
            else:
                used = _template(quoted[1], tree, templates)
            if used and used.path != scope.path:
                called = quoted[1] if request else ""
                yield Use(scope.ref_at(line), used, line, region.closeness(line), called)


def route_key(path: str) -> str:
    """The same for `/api/users/[id]` and `/users/${user.id}`."""
    return _PARAMETER.sub("*", path).removeprefix("/api/").strip("/")


def _requested(address: str, verb: str, routes: Mapping[tuple[str, str], Ref]) -> Ref | None:
    if not address.startswith("/"):
        return None
    key = route_key(address)
    serving = {method: ref for (method, path), ref in routes.items() if path == key}
    if verb:
        wanted = (ref for method, ref in serving.items() if method.startswith(verb.upper()))
        return next(wanted, serving.get(""))
    return next(iter(serving.values())) if len(serving) == 1 else None


def _template(name: str, tree: Tree, templates: Collection[str]) -> Ref | None:
    file_name = name.rpartition("/")[2]
    if "." not in file_name or not templates:
        return None
    found = [path for path in tree.named(file_name) if f"/{path}".endswith(f"/{name}")]
    return Ref(found[0]) if len(found) == 1 and found[0] in templates else None

"""Where changed code names a changed template or route by its path."""

from collections.abc import Collection, Iterator, Mapping

from git_pr.diagram.mapping.code_parts import Inventory
from git_pr.diagram.mapping.news import Comparison
from git_pr.diagram.parts import Ref, State, Use
from git_shared.code.file_tree import Tree
from git_shared.code.roles import Role

_VERBS = ("get", "post", "put", "patch", "delete", "del")
_FETCHERS = ("fetch", "$fetch", "useSWR", "useFetch")


def uses_by_path(
    tree: Tree, inventory: Inventory, comparisons: Collection[Comparison]
) -> Iterator[Use]:
    templates = [path for path, file in inventory.files.items() if file.role is Role.ASSET]
    routes = {
        (route.method, _route_key(route.path)): ref
        for scope in (one.new for one in comparisons)
        for route in scope.source.routes
        if route.method and route in scope.routes_of((ref := scope.ref_at(route.line)).name)
        if inventory.state(ref) is not State.UNCHANGED
    }
    for comparison in comparisons:
        yield from _template_uses(comparison, tree, templates)
        yield from _request_uses(comparison, routes)


def _template_uses(comparison: Comparison, tree: Tree, templates: Collection[str]) -> Iterator[Use]:
    """Where the file names a changed template by a path that fits no other file."""
    scope = comparison.new
    for template in templates:
        name = template.rpartition("/")[2]
        lines = enumerate(scope.source.code_lines if name in scope.source.text else (), 1)
        for line in (line for line, code in lines if name in code):
            for node in scope.source.strings(range(line, line + 1)):
                fitting = [one for one in tree.named(name) if f"/{one}".endswith(f"/{node.string}")]
                if fitting == [template]:
                    yield from _by_text(comparison, line, Ref(template), name)


def _request_uses(comparison: Comparison, routes: Mapping[tuple[str, str], Ref]) -> Iterator[Use]:
    """Where an edited line requests a changed route. `routes` is by method and `_route_key`."""
    scope = comparison.new
    lines = comparison.file.change.added_lines - {
        one.line for one in scope.source.routes if one.method
    }
    for call in scope.source.calls_on(lines) if routes else ():
        if call.name in (*_VERBS, *_FETCHERS):
            address = next((argument.string for argument in call.arguments), None) or ""
            key, verb = _route_key(address.partition("?")[0]), call.name * (call.name in _VERBS)
            used = address.startswith("/") and _requested(key, verb, routes)
            if used and used.path != scope.path:
                yield from _by_text(comparison, call.line, used, key, "HTTP")


def _by_text(
    comparison: Comparison, line: int, used: Ref, text: str, label: str = ""
) -> Iterator[Use]:
    user, is_edited = comparison.new.ref_at(line), line in comparison.file.change.added_lines
    news = comparison.of_text(user, (text,), is_edited=is_edited)
    if news is not None:
        yield Use(user, used, line, news, is_edited, label, label)


def _route_key(path: str) -> str:
    """The same for `/api/users/[id]` and `/users/${user.id}`."""
    steps = path.removeprefix("/api/").strip("/").split("/")
    return "/".join("*" if any(mark in step for mark in ":[{<$") else step for step in steps)


def _requested(key: str, verb: str, routes: Mapping[tuple[str, str], Ref]) -> Ref | None:
    serving = {method: ref for (method, path), ref in routes.items() if path == key}
    if verb:
        wanted = (ref for method, ref in serving.items() if method.startswith(verb.upper()))
        return next(wanted, serving.get(""))
    return next(iter(serving.values())) if len(serving) == 1 else None

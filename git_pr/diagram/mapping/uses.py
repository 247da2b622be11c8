"""The uses that start in one file."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial

from git_pr.diagram.mapping.definitions import Definitions
from git_pr.diagram.mapping.linker import Linker
from git_pr.diagram.mapping.news import CallNews
from git_pr.diagram.mapping.region import Region
from git_pr.diagram.mapping.scope import Scope, Sighting
from git_pr.diagram.parts import Closeness, Ref, Use
from git_shared.code.conventions import is_view
from git_shared.code.file_tree import Tree

_VERBS = ("get", "post", "put", "patch", "delete", "del")
_FETCHERS = ("fetch", "$fetch", "useSWR", "useFetch")


def code_uses(
    linker: Linker,
    region: Region,
    changed_names: Collection[str],
    news: CallNews | None,
    *,
    is_thorough: bool,
) -> Iterator[Use]:
    """Changed symbols and edited calls are followed; the rest of changed code only if thorough."""
    scope = region.scope
    for sighting in region.sightings:
        chain, line, is_call = sighting
        closeness = region.closeness(line)
        is_wanted = closeness and news and (is_thorough or news.touches(line))
        if not is_wanted and not any(name in changed_names for name in chain):
            continue
        if use := use_of(linker, scope, sighting, closeness, news):
            yield use._replace(news=news.at(line, chain[-1])) if news and is_call else use


def use_of(
    linker: Linker,
    scope: Scope,
    sighting: Sighting,
    closeness: Closeness,
    news: CallNews | None,
    *,
    at_base: bool = False,
) -> Use | None:
    """A library's function is only worth an arrow if it replaces another, or is replaced."""
    user, used = scope.ref_at(sighting.line), linker.target(scope, sighting)
    if not used and news and closeness is Closeness.CHANGED:
        is_swap = partial(news.is_swap, sighting, at_base=at_base)
        used = _in_library(linker, scope, sighting, is_swap)
    # A method that names its own class depends on nothing by that.
    if not used or (used.path == user.path and f"{user.name}.".startswith(f"{used.name}.")):
        return None
    return Use(user, used, sighting.line, closeness, _called(scope.path, sighting, used))


def _in_library(
    linker: Linker, scope: Scope, sighting: Sighting, is_swap: Callable[[], bool]
) -> Ref | None:
    chain, line, _ = sighting
    # Where files share names, the project may have extended the library's type.
    imported = scope.bindings.get(chain[-1 if scope.conventions.shares_names else 0])
    if (
        not imported
        or len(chain) > 2
        or not is_swap()
        or scope.is_local(chain[0], line, is_call=True)
    ):
        return None
    # An import that we could not follow may still be the project's own.
    root = re.match(r"@?\w[\w-]*", imported.statement.module)
    if not root or root[0].lower() in linker.definitions.tree.index(_folder_names):
        return None
    return Ref("", ".".join(chain))


def _folder_names(tree: Tree) -> set[str]:
    folders = {path.rpartition("/")[0].lower() for path in tree.paths}
    return {"crate", "super", *(name for folder in folders for name in folder.split("/"))}


def _called(path: str, sighting: Sighting, used: Ref) -> str:
    """The call as a label; nothing if it is made on a mere value, as `NAMES.join()` is."""
    *receiver, name = sighting.chain
    if not sighting.is_call:
        return ""
    own_name = used.name.rpartition(".")[2]
    if not used.path:
        return f"{name}()"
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
    for template in templates:
        name = template.rpartition("/")[2]
        lines = enumerate(scope.source.code_lines if name in scope.source.text else (), 1)
        for line in (line for line, code in lines if name in code):
            for node in scope.source.strings(range(line, line + 1)):
                fitting = [one for one in tree.named(name) if f"/{one}".endswith(f"/{node.string}")]
                if fitting == [template]:
                    yield Use(scope.ref_at(line), Ref(template), line, region.closeness(line))


def request_uses(region: Region, routes: Mapping[tuple[str, str], Ref]) -> Iterator[Use]:
    """Where changed code requests a changed route. `routes` is keyed by method and `route_key`."""
    if not routes:
        return
    scope = region.scope
    declaring = {route.line for route in scope.source.routes if route.method}
    for call in region.calls:
        closeness = region.closeness(call.line)
        if call.name in (*_VERBS, *_FETCHERS) and closeness and call.line not in declaring:
            address = next((argument.string for argument in call.arguments), None) or ""
            key, verb = route_key(address.partition("?")[0]), call.name * (call.name in _VERBS)
            used = address.startswith("/") and _requested(key, verb, routes)
            if used and used.path != scope.path:
                yield Use(scope.ref_at(call.line), used, call.line, closeness, "HTTP")


def route_key(path: str) -> str:
    """The same for `/api/users/[id]` and `/users/${user.id}`."""
    steps = path.removeprefix("/api/").strip("/").split("/")
    return "/".join("*" if any(mark in step for mark in ":[{<$") else step for step in steps)


def _requested(key: str, verb: str, routes: Mapping[tuple[str, str], Ref]) -> Ref | None:
    serving = {method: ref for (method, path), ref in routes.items() if path == key}
    if verb:
        wanted = (ref for method, ref in serving.items() if method.startswith(verb.upper()))
        return next(wanted, serving.get(""))
    return next(iter(serving.values())) if len(serving) == 1 else None

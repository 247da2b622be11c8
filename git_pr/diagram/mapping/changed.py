"""Which changed files are drawn, and the parts of them that the branch touches."""

from collections.abc import Iterable, Iterator, Sequence

from git_pr.diagram.mapping.placing import layer_of, shape_of
from git_pr.diagram.parts import Kind, Layer, Part, Ref, State, state_of
from git_pr.diagram.tables import style
from git_pr.facts.hunks import size
from git_shared.code.roles import Role
from git_shared.code.source import Route, Source, Symbol
from git_shared.diff.model import FileDiff
from git_shared.git.changes import Status


def drawn_files(files: Sequence[FileDiff]) -> list[FileDiff]:
    """The product's code if any changed; failing that, what people wrote; failing that, all."""
    written = [file for file in files if file.role.is_counted]
    product = [file for file in written if _is_product(file)]
    supporting = [file for file in written if file.role in (Role.DOCS, Role.CONFIG)]
    if product and len(supporting) >= style().limits.outnumbering * len(product):
        return product + supporting
    return product or written or list(files)


def linked_files(files: Iterable[FileDiff]) -> list[FileDiff]:
    """Those whose code is searched for edges: the most changed, up to the limit."""
    parsed = (file for file in files if file.after or file.before)
    return sorted(parsed, key=size, reverse=True)[: style().limits.linked_files]


def changed_parts(file: FileDiff) -> list[Part]:
    """One for each changed symbol, and one for the top level if that has something to show."""
    routes, layer = _changed_routes(file), _layer(file)
    parts = []
    for status, symbol in _changed_symbols(file):
        ref = Ref(file.path, symbol.qualified_name)
        own = routes.get(ref.name, ())
        parts.append(code_part(ref, symbol, layer, state_of(status), own, _weight(file, symbol)))
    if not parts or "" in routes:
        parts.append(top_level(file))
    return parts


def top_level(file: FileDiff) -> Part:
    weight = 0 if file.symbols else len(file.added) + len(file.removed)
    routes = _changed_routes(file).get("", ())
    return code_part(
        Ref(file.path), None, _layer(file), state_of(file.change.status), routes, weight
    )


def code_part(
    ref: Ref,
    symbol: Symbol | None,
    layer: Layer,
    state: State,
    routes: Sequence[Route],
    weight: int = 0,
) -> Part:
    kind = Kind.FUNCTION if symbol and symbol.is_callable else Kind.CODE
    return Part(
        ref, kind, state, shape_of(ref, symbol, routes, layer), layer, weight, tuple(routes)
    )


def is_page(route: Route) -> bool:
    """Whether the file as a whole serves it."""
    return route.line == 1 and not route.handler


def _holder(source: Source, route: Route) -> str:
    """The name of the route's handler if this file has it, else of what declares the route."""
    handlers = (one for one in source.symbols if one.is_callable and one.name == route.handler)
    symbol = next(handlers, None) or source.enclosing(route.line)
    return symbol.qualified_name if symbol else ""


def _is_product(file: FileDiff) -> bool:
    if file.role is Role.ASSET:
        return _layer(file) is not Layer.OTHER
    is_empty = not size(file) and file.change.status is not Status.RENAMED
    return file.role in (Role.SOURCE, Role.MIGRATION) and not is_empty


def _layer(file: FileDiff) -> Layer:
    return layer_of(file.path, file.role, file.after or file.before)


def _changed_symbols(file: FileDiff) -> Iterator[tuple[Status, Symbol]]:
    if file.role is Role.MIGRATION:
        return  # its tables say more than its `up` and `down`
    for change in file.symbols:
        whole = Status.ADDED if change.after else Status.REMOVED
        yield Status.MODIFIED if change.before and change.after else whole, change.symbol


def _weight(file: FileDiff, symbol: Symbol) -> int:
    """Changed lines. Only a function's count: it says more than a type, however long that is."""
    if not symbol.is_callable:
        return 0
    return max(1, len(file.change.added_lines.intersection(symbol.lines)))


def _changed_routes(file: FileDiff) -> dict[str, list[Route]]:
    """By the name of their holder: the routes that are declared or handled in changed code."""
    source = file.after or file.before
    if source is None or not source.routes:
        return {}
    edited = file.change.added_lines if file.after else file.change.removed_lines
    handlers = {symbol.name for _, symbol in _changed_symbols(file)}
    last_lines = {call.line: call.end_line for call in reversed(source.calls)}
    routes: dict[str, list[Route]] = {}
    for route in source.routes:
        lines = range(route.line, last_lines.get(route.line, route.line) + 1)
        if is_page(route) or route.handler in handlers or not edited.isdisjoint(lines):
            routes.setdefault(_holder(source, route), []).append(route)
    return routes

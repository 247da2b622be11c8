"""The parts of the code that are drawn, with the layer and shape that conventions give them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache

from msgspec.structs import replace

from git_pr.diagram.mapping.scope import Scope
from git_pr.diagram.parts import Kind, Layer, Part, Ref, Shape, State, Use, state_of
from git_pr.diagram.tables import conventions, style
from git_pr.facts.hunks import size
from git_pr.facts.model import Facts
from git_shared.code.languages import is_code
from git_shared.code.roles import Role, role_of
from git_shared.code.source import Route, Source, Symbol, SymbolKind
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import SymbolChange
from git_shared.git.changes import Status

_FUNCTIONS_PER_ROUTE = 5  # with more, a file only happens to hold a route
_LAYERS_OF_ROLES = {
    Role.TEST: Layer.TESTS,
    Role.MIGRATION: Layer.DATASTORE,
    Role.DOCS: Layer.DOCS,
    Role.CONFIG: Layer.CONFIG,
}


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
    for state, change in _changed_symbols(file):
        symbol, twin = change.symbol, change.twin
        ref = Ref(file.path, symbol.qualified_name)
        part = _code_part(
            ref, symbol, layer, state, routes.get(ref.name, ()), _weight(file, symbol)
        )
        origin = Ref(twin.file.path, twin.symbol.qualified_name) if twin else None
        parts.append(replace(part, origin=origin))
    if not parts or "" in routes:
        parts.append(top_level(file))
    return parts


def top_level(file: FileDiff) -> Part:
    weight = 0 if file.symbols else len(file.added) + len(file.removed)
    routes = _changed_routes(file).get("", ())
    known = {(one.method, one.path) for one in file.old.source.routes}
    is_new = file.after and routes and known.isdisjoint((one.method, one.path) for one in routes)
    state = State.ADDED if is_new else state_of(file.change.status)
    return _code_part(Ref(file.path), None, _layer(file), state, routes, weight)


def unchanged_parts(
    facts: Facts, scopes: Mapping[str, Scope], uses: Sequence[Use]
) -> dict[Ref, Part]:
    """Both ends of every use, as if neither had changed, and any outside were a function."""

    @cache
    def layer(path: str) -> Layer:
        role = Role.SOURCE if path.endswith("/") else role_of(path)
        return _layer_of(path, role, scopes[path].source if path in scopes else None)

    gone = (one for file in facts.branch.files for one in file.symbols if not one.after)
    broken = {Ref(contract.path, contract.name) for contract in facts.contracts}
    broken -= {
        Ref(one.file.path, one.symbol.qualified_name) for one in gone
    }  # a namesake is called
    exposed = {use.user for use in uses if use.called and use.used in broken and not use.is_removed}
    lines = defaultdict(set)
    for use in uses:
        lines[use.user].add(use.line)
    refs = dict.fromkeys(ref for use in uses for ref in (use.user, use.used) if ref.path)
    parts = {ref: _part(ref, scopes.get(ref.path), layer(ref.path), lines[ref]) for ref in refs}
    for ref, called in dict.fromkeys((use.used, use.called) for use in uses):
        if not ref.path:
            parts[ref] = Part(ref, Kind.FUNCTION, State.EXTERNAL, Shape.COMPONENT, Layer.EXTERNAL)
        elif called == f"{ref.name}()" and ref.path not in scopes:  # only the call says what it is
            is_class = called[0].isupper() and not ref.path.endswith("/")
            parts[ref] = replace(parts[ref], kind=Kind.CODE if is_class else Kind.FUNCTION)
    changes = (change for file in facts.branch.files for change in file.symbols)
    holders = {Ref(one.file.path, one.symbol.owner) for one in changes if one.symbol.owner}
    parts |= {ref: replace(parts[ref], state=State.MODIFIED) for ref in holders & parts.keys()}
    return parts | {ref: replace(parts[ref], state=State.HIGHLIGHT) for ref in exposed}


def _part(ref: Ref, scope: Scope | None, layer: Layer, lines: Collection[int]) -> Part:
    symbol = scope.definitions.get(ref.name) if scope else None
    routes = [
        route
        for route in (scope.source.routes if scope else ())
        if route.line in lines or _is_page(route) or (symbol and route.handler == symbol.name)
    ]
    return _code_part(ref, symbol, layer, State.UNCHANGED, routes)


def _code_part(
    ref: Ref,
    symbol: Symbol | None,
    layer: Layer,
    state: State,
    routes: Sequence[Route],
    weight: int = 0,
) -> Part:
    kind = Kind.FUNCTION if symbol and symbol.is_callable else Kind.CODE
    layer = Layer.API if routes and layer is Layer.DOMAIN else layer
    return Part(
        ref, kind, state, _shape_of(ref, symbol, routes, layer), layer, weight, tuple(routes)
    )


def _is_page(route: Route) -> bool:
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
    return _layer_of(file.path, file.role, file.after or file.before)


def _changed_symbols(file: FileDiff) -> Iterator[tuple[State, SymbolChange]]:
    """One that is moved or renamed is modified, and only shown where it is now."""
    if file.role is Role.MIGRATION:
        return  # its tables say more than its `up` and `down`
    # An overload, or a method of the class beside one of the instance, shares its name.
    old, new = (
        {one.qualified_name for one in side.source.symbols if not one.is_prototype}
        for side in (file.old, file.new)
    )
    for change in file.symbols:
        namesakes = file.diff.symbols_by_name[change.symbol.name]
        if change.symbol.is_prototype and not all(one.symbol.is_prototype for one in namesakes):
            continue  # its definition is drawn
        is_shared = change.symbol.qualified_name in (old if change.after else new)
        if change.after:
            yield State.MODIFIED if change.origin.before or is_shared else State.ADDED, change
        elif not change.twin:
            yield State.MODIFIED if is_shared else State.REMOVED, change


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
    handlers = {change.symbol.name for _, change in _changed_symbols(file)}
    calls = source.calls_on([route.line for route in source.routes])
    last_lines = {call.line: call.end_line for call in reversed(calls)}
    routes: dict[str, list[Route]] = {}
    for route in source.routes:
        lines = range(route.line, last_lines.get(route.line, route.line) + 1)
        if _is_page(route) or route.handler in handlers or not edited.isdisjoint(lines):
            routes.setdefault(_holder(source, route), []).append(route)
    return routes


def _layer_of(path: str, role: Role, source: Source | None) -> Layer:
    if role not in (Role.SOURCE, Role.ASSET):
        return _LAYERS_OF_ROLES.get(role, Layer.OTHER)
    rules = conventions()
    if layer := next((layer for layer, rule in rules.layers.items() if rule.search(path)), None):
        return layer
    if role is Role.ASSET and not is_code(path):
        return Layer.OTHER
    functions = sum(symbol.is_callable for symbol in source.symbols) if source else 0
    is_api = source and source.routes and len(source.routes) * _FUNCTIONS_PER_ROUTE >= functions
    return Layer.API if is_api else Layer.DOMAIN


def _shape_of(ref: Ref, symbol: Symbol | None, routes: Sequence[Route], layer: Layer) -> Shape:
    if layer not in (Layer.FRONTEND, Layer.API, Layer.DOMAIN):
        return Shape.COMPONENT
    rules = conventions()
    if symbol and any(rules.event_decorators.match(text) for text in symbol.decorators):
        return Shape.EVENT
    if symbol and not routes and _is_accessory(symbol):
        return Shape.COMPONENT
    names = [ref.path]
    if symbol and symbol.is_callable:
        is_helper = not symbol.is_public and not symbol.is_hooked
        is_idle = rules.shapes[Shape.EVENT].search(ref.path) and not rules.entry.search(symbol.name)
        names = [*([] if is_helper or is_idle else names), f"#{symbol.name}"]
    matching = (shape for shape, rule in rules.shapes.items() if any(map(rule.search, names)))
    return next(matching, Shape.ENDPOINT if routes else Shape.COMPONENT)


def _is_accessory(symbol: Symbol) -> bool:
    """A type, a value or a constructor is no guard or endpoint, whatever file it is in."""
    is_active = symbol.is_callable or symbol.kind is SymbolKind.CLASS
    return not is_active or symbol.is_constructor

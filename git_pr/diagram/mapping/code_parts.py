"""The parts of the code that are drawn: what became of each, and its layer and shape."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from git_pr.diagram.mapping.scope import Scope
from git_pr.diagram.parts import Kind, Layer, Part, Ref, Shape, State, state_of
from git_pr.diagram.tables import conventions, style
from git_pr.facts.hunks import size
from git_pr.facts.layout import plain_name
from git_pr.facts.routes import RouteChange
from git_shared.code.definitions import defines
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


class Inventory:
    """Every state is read from the diff: nothing is modified unless a line of its own was."""

    def __init__(
        self,
        files: Mapping[str, FileDiff],
        scopes: Mapping[str, Scope],
        routes: Sequence[RouteChange],
    ) -> None:
        self.files, self.scopes = files, scopes
        self._new_routes = {one.route for one in routes if one.status is Status.ADDED}
        changes = defaultdict(list)
        for change in (one for file in files.values() for one in file.symbols):
            if _is_drawn(change):
                changes[Ref(change.file.path, change.symbol.qualified_name)].append(change)
        self.rewritten = _rewritten(changes)
        # Where only an overload went, the name stands for those that remain, which are unchanged.
        self.changes: Mapping[Ref, Sequence[SymbolChange]] = {
            ref: own
            for ref, own in changes.items()
            if any(one.after for one in own)
            or not (ref.path in scopes and ref.name in scopes[ref.path].definitions)
        }

    def origin(self, ref: Ref) -> SymbolChange | None:
        """Of one that was moved or renamed."""
        return next((one.twin for one in self.changes.get(ref, ()) if one.twin), None)

    def part(self, ref: Ref, exposed: Collection[Ref]) -> Part:
        file, scope = self.files.get(ref.path), self.scopes.get(ref.path)
        changes, twin = self.changes.get(ref, ()), self.origin(ref)
        symbol = changes[0].symbol if changes else None
        symbol = symbol or (scope.definitions.get(ref.name) if scope else None)
        routes = scope.routes_of(ref.name) if scope else []
        kind = Kind.FUNCTION if symbol and symbol.is_callable else Kind.CODE
        kind = Kind.ROUTE if scope and ref.name in scope.routes else kind
        role = file.role if file else Role.SOURCE if ref.path.endswith("/") else role_of(ref.path)
        layer = _layer_of(ref.path, role, scope.source if scope else None)
        layer = Layer.API if routes and layer is Layer.DOMAIN else layer
        shape = Shape.ENDPOINT if kind is Kind.ROUTE else _shape_of(ref, symbol, routes, layer)
        state = self.state(ref)
        state = State.HIGHLIGHT if ref in exposed and state is State.UNCHANGED else state
        lines = symbol.lines if symbol and symbol.is_callable else ()
        weight = len(file.change.added_lines.intersection(lines)) if file else 0
        origin = Ref(twin.file.path, twin.symbol.qualified_name) if twin else None
        return Part(ref, kind, state, shape, layer, weight, tuple(routes), origin)

    def state(self, ref: Ref) -> State:
        file, scope = self.files.get(ref.path), self.scopes.get(ref.path)
        if file is None:
            return State.UNCHANGED
        if not ref.name:
            return state_of(file.change.status)
        if scope and ref.name in scope.routes:
            return self._of_route(file, scope, ref.name)
        if states := set(map(_state, self.changes.get(ref, ()))):
            return states.pop() if len(states) == 1 else State.MODIFIED
        symbol = scope and scope.definitions.get(ref.name)
        lines = range(0) if not symbol or symbol.is_callable else symbol.lines
        inner = (
            one
            for one in file.symbols
            if one.symbol.owner == ref.name or (one.symbol.line in lines and one.after)
        )
        return State.MODIFIED if any(inner) else State.UNCHANGED

    def _of_route(self, file: FileDiff, scope: Scope, name: str) -> State:
        if any(route in self._new_routes for route, _ in scope.routes[name]):
            return State.ADDED
        is_edited = any(_is_touched(file, lines) for _, lines in scope.routes[name])
        return State.MODIFIED if is_edited else State.UNCHANGED


def _is_drawn(change: SymbolChange) -> bool:
    """One that is moved or renamed is only shown where it is now."""
    file, symbol = change.file, change.symbol
    if file.role is Role.MIGRATION or symbol.is_prototype:
        return False  # a migration's tables say more than its `up` and `down`
    if change.before and change.after:  # its class alone may have changed who can see it
        removed = file.change.removed_lines
        return _is_touched(file, symbol.lines) or not removed.isdisjoint(change.before.lines)
    return bool(change.after or not change.twin)


def _rewritten(changes: Mapping[Ref, Sequence[SymbolChange]]) -> set[Ref]:
    """Those that came while a namesake went: the diff cannot tell whether they are one."""
    ends = [(ref, one) for ref, own in changes.items() for one in own if not one.twin]
    went = defaultdict(list)
    for ref in (ref for ref, one in ends if not one.after):
        went[plain_name(ref.name)].append(ref)
    doubts: set[Ref] = set()
    for ref, one in {ref: one for ref, one in ends if not one.before}.items():
        namesakes = went[plain_name(ref.name)] + went[plain_name(one.symbol.name)]
        doubts.update([ref, *namesakes] if namesakes or _was_defined(one) else ())
    return doubts


def _was_defined(change: SymbolChange) -> bool:
    """Whether its file defined its name before, for another owner or in an object."""
    file, name = change.file, change.symbol.name
    if change.symbol.line not in file.change.added_lines:
        return True
    kept = {one.before.line for one in file.symbols if one.before and (one.after or one.twin)}
    code = file.old.source.code_lines
    lines = (code[at - 1] for at in file.change.removed_lines - kept if at <= len(code))
    return any(defines(line.strip(), name) for line in lines if name in line)


def _is_touched(file: FileDiff, lines: range) -> bool:
    cuts = (hunk.new.start for hunk in file.change.hunks if not hunk.new)
    return not file.change.added_lines.isdisjoint(lines) or any(at in lines[1:] for at in cuts)


def _state(change: SymbolChange) -> State:
    if not change.after:
        return State.REMOVED
    return State.MODIFIED if change.origin.before else State.ADDED


def _is_product(file: FileDiff) -> bool:
    if file.role is Role.ASSET:
        return _layer_of(file.path, file.role, None) is not Layer.OTHER
    is_empty = not size(file) and file.change.status is not Status.RENAMED
    return file.role in (Role.SOURCE, Role.MIGRATION) and not is_empty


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
    if layer is Layer.FRONTEND:  # a page about jobs or policies is neither
        matching = (shape for shape in matching if shape is Shape.ENDPOINT)
    return next(matching, Shape.ENDPOINT if routes else Shape.COMPONENT)


def _is_accessory(symbol: Symbol) -> bool:
    """A type, a value or a constructor is no guard or endpoint, whatever file it is in."""
    is_active = symbol.is_callable or symbol.kind is SymbolKind.CLASS
    return not is_active or symbol.is_constructor

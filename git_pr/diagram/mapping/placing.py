"""The layer and the shape that conventions give a piece of code."""

from collections.abc import Sequence

from git_pr.diagram.parts import Layer, Ref, Shape
from git_pr.diagram.tables import conventions
from git_shared.code.languages import is_code
from git_shared.code.roles import Role
from git_shared.code.source import Route, Source, Symbol, SymbolKind

_LAYERS_OF_ROLES = {
    Role.TEST: Layer.TESTS,
    Role.MIGRATION: Layer.DATASTORE,
    Role.DOCS: Layer.DOCS,
    Role.CONFIG: Layer.CONFIG,
}


def layer_of(path: str, role: Role, source: Source | None) -> Layer:
    if role not in (Role.SOURCE, Role.ASSET):
        return _LAYERS_OF_ROLES.get(role, Layer.OTHER)
    rules = conventions()
    if layer := next((layer for layer, rule in rules.layers.items() if rule.search(path)), None):
        return layer
    if role is Role.ASSET and not is_code(path):
        return Layer.OTHER
    is_api = (source and source.routes) or rules.api_directories.search(path)
    return Layer.API if is_api else Layer.DOMAIN


def shape_of(ref: Ref, symbol: Symbol | None, routes: Sequence[Route], layer: Layer) -> Shape:
    if layer not in (Layer.FRONTEND, Layer.API, Layer.DOMAIN):
        return Shape.COMPONENT
    rules = conventions()
    if symbol and any(rules.event_decorators.match(text) for text in symbol.decorators):
        return Shape.EVENT
    if symbol and not routes and _is_accessory(symbol):
        return Shape.COMPONENT
    names = (ref.path, f"#{symbol.name}") if symbol and symbol.is_callable else (ref.path,)
    matching = (shape for shape, rule in rules.shapes.items() if any(map(rule.search, names)))
    return next(matching, Shape.ENDPOINT if routes else Shape.COMPONENT)


def _is_accessory(symbol: Symbol) -> bool:
    """A type, a value or a constructor is no guard or endpoint, whatever file it is in."""
    is_active = symbol.is_callable or symbol.kind is SymbolKind.CLASS
    return not is_active or symbol.is_constructor

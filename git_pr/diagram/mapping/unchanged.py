"""The parts that the branch leaves alone, but that use or are used by changed ones."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache

from git_pr.diagram.mapping.changed import code_part, is_page
from git_pr.diagram.mapping.placing import layer_of
from git_pr.diagram.mapping.scope import Scope
from git_pr.diagram.parts import Layer, Part, Ref, State, Use
from git_pr.facts.model import Facts
from git_shared.code.roles import Role, role_of


def unchanged_parts(
    facts: Facts, scopes: Mapping[str, Scope], uses: Sequence[Use]
) -> dict[Ref, Part]:
    """Both ends of every use, as if neither had changed."""

    @cache
    def layer(path: str) -> Layer:
        role = Role.SOURCE if path.endswith("/") else role_of(path)
        return layer_of(path, role, scopes[path].source if path in scopes else None)

    broken = {Ref(contract.path, contract.name) for contract in facts.contracts}
    exposed = {use.user for use in uses if use.called and use.used in broken and not use.is_removed}
    lines = defaultdict(set)
    for use in uses:
        lines[use.user].add(use.line)
    refs = dict.fromkeys(ref for use in uses for ref in (use.user, use.used) if ref.path)
    parts = {ref: _part(ref, scopes.get(ref.path), layer(ref.path), lines[ref]) for ref in refs}
    return parts | {ref: replace(parts[ref], state=State.HIGHLIGHT) for ref in exposed}


def _part(ref: Ref, scope: Scope | None, layer: Layer, lines: Collection[int]) -> Part:
    symbol = scope.definitions.get(ref.name) if scope else None
    routes = [
        route
        for route in (scope.source.routes if scope else ())
        if route.line in lines or is_page(route) or (symbol and route.handler == symbol.name)
    ]
    return code_part(ref, symbol, layer, State.UNCHANGED, routes)

"""Putting the map of a change together."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from git_pr.analysis.branch import Branch, ChangedFile
from git_pr.diagram.mapping.changed import changed_parts, code_part, drawn_files, is_page, top_level
from git_pr.diagram.mapping.gather import Surroundings
from git_pr.diagram.mapping.linker import Linker
from git_pr.diagram.mapping.outside import outside_uses
from git_pr.diagram.mapping.placing import layer_of
from git_pr.diagram.mapping.receivers import unmistakable_methods
from git_pr.diagram.mapping.region import Region
from git_pr.diagram.mapping.uses import (
    code_uses,
    import_uses,
    request_uses,
    route_key,
    template_uses,
)
from git_pr.diagram.parts import ChangeMap, Closeness, Layer, Part, Ref, State, Use
from git_pr.diagram.tables import style
from git_shared.code.facts import Route
from git_shared.code.resolve.tree import Tree
from git_shared.code.roles import Role, role_of


def chart_change(branch: Branch, surroundings: Surroundings) -> ChangeMap:
    files = {file.path: file for file in drawn_files(branch.files)}
    changed = {part.ref: part for file in files.values() for part in changed_parts(file)}
    linker = Linker(surroundings.tree, surroundings.sources, unmistakable_methods(branch))
    mentions = _mentions(branch)
    largest = sorted(files.values(), key=_size, reverse=True)[: style().limits.linked_files]
    regions = [
        Region.of(linker.scopes[file.path], file.change.added_lines, changed, mentions[file.path])
        for file in largest
        if file.after
    ]
    beyond, uses = outside_uses(branch, files, regions)
    queries = {(use.user, use.line, use.called) for use in uses if use.called}
    written = _from_changed_code(linker, regions, files, changed)
    # A query is drawn to its table, and not also to the file that holds the client.
    uses += (use for use in written if (use.user, use.line, use.called) not in queries)
    uses += _from_neighbours(linker, branch, files, mentions, changed)
    uses += _removed_uses(surroundings, largest, changed)
    uses = [use for use in uses if _is_about_change(use, files, changed)]
    changed |= {ref: top_level(files[ref.path]) for ref in _edited_top_levels(uses, changed)}
    parts = {**_unchanged_parts(linker, branch, uses), **beyond, **changed}
    return ChangeMap(
        files=files,
        left_out=tuple(file for file in branch.files if file.path not in files),
        changed=frozenset(changed),
        parts=parts,
        uses=tuple(
            use
            for use in uses
            if parts[use.used].layer is not Layer.TESTS or use.used.path in files
        ),
    )


def _size(file: ChangedFile) -> int:
    return file.change.additions + file.change.deletions


def _mentions(branch: Branch) -> Mapping[str, frozenset[int]]:
    lines = defaultdict(set)
    for places in branch.mentions.values():
        for place in places:
            lines[place.path].add(place.line)
    return defaultdict(frozenset, {path: frozenset(found) for path, found in lines.items()})


def _from_changed_code(
    linker: Linker,
    regions: Sequence[Region],
    files: Mapping[str, ChangedFile],
    changed: Mapping[Ref, Part],
) -> Iterator[Use]:
    templates = [path for path, file in files.items() if file.role is Role.ASSET]
    routes = {
        (route.method, route_key(route.path)): ref
        for ref, part in changed.items()
        for route in part.routes
        if part.layer is Layer.API
    }
    for region in regions:
        yield from code_uses(linker, region)
        yield from import_uses(linker, region, files)
        yield from template_uses(region, linker.tree, templates)
        if routes and not region.scope.source.routes:  # else `get("/x")` declares one
            yield from request_uses(region, routes)


def _from_neighbours(
    linker: Linker,
    branch: Branch,
    files: Mapping[str, ChangedFile],
    mentions: Mapping[str, frozenset[int]],
    changed: Mapping[Ref, Part],
) -> Iterator[Use]:
    for path in sorted(branch.neighbours):
        if path not in files and role_of(path) is Role.SOURCE:
            yield from code_uses(linker, Region(linker.scopes[path], mentions=mentions[path]))


def _removed_uses(
    surroundings: Surroundings, files: Sequence[ChangedFile], changed: Mapping[Ref, Part]
) -> Iterator[Use]:
    """What tied the removed parts to the other changed ones, at the merge base."""
    removed = {ref for ref, part in changed.items() if part.state is State.REMOVED}
    if not removed:
        return
    before = {file.change.old_path: file.before for file in files if file.before}
    new_paths = {file.change.old_path: file.path for file in files}
    tree = Tree({*surroundings.tree.paths, *new_paths}, surroundings.tree.manifests)
    linker = Linker(tree, before)
    for file in files:
        if not file.before:
            continue
        region = Region(linker.scopes[file.change.old_path], file.change.removed_lines)
        for use in code_uses(linker, region):
            user = Ref(file.path, use.user.name)
            used = Ref(new_paths.get(use.used.path, ""), use.used.name)
            if used.path and (user in removed or used in removed):
                yield use._replace(user=user, used=used, is_removed=True)


def _is_about_change(
    use: Use, files: Mapping[str, ChangedFile], changed: Mapping[Ref, Part]
) -> bool:
    is_between_files = use.user.path in files and use.used.path in files
    return bool(use.closeness) or use.used in changed or is_between_files


def _edited_top_levels(uses: Sequence[Use], changed: Mapping[Ref, Part]) -> list[Ref]:
    users = (use.user for use in uses if use.closeness is Closeness.CHANGED)
    return [ref for ref in dict.fromkeys(users) if not ref.name and ref not in changed]


def _unchanged_parts(linker: Linker, branch: Branch, uses: Sequence[Use]) -> dict[Ref, Part]:
    reshaped = {
        Ref(file.path, change.after.qualified_name)
        for file in branch.files
        for change in file.symbols
        if change.before and change.after and change.before.parameters != change.after.parameters
    }
    exposed = {use.user for use in uses if use.called and use.used in reshaped}
    lines = defaultdict(set)
    for use in uses:
        lines[use.user].add(use.line)
    refs = dict.fromkeys(ref for use in uses for ref in (use.user, use.used) if ref.path)
    layers = {path: _layer(linker, path) for path in {ref.path for ref in refs}}
    parts = {}
    for ref in refs:
        scope = linker.scopes.get(ref.path)
        symbol = scope.definitions.get(ref.name) if scope else None
        routes: list[Route] = [
            route
            for route in (scope.source.routes if scope else ())
            if route.line in lines[ref]
            or is_page(route)
            or (symbol and route.handler == symbol.name)
        ]
        state = State.HIGHLIGHT if ref in exposed else State.UNCHANGED
        part = code_part(ref.path, symbol, layers[ref.path], state, {ref.name: routes})
        parts[ref] = replace(part, ref=ref)
    return parts


def _layer(linker: Linker, path: str) -> Layer:
    scope = linker.scopes.get(path)
    role = Role.SOURCE if path.endswith("/") else role_of(path)
    return layer_of(path, role, scope.source if scope else None)

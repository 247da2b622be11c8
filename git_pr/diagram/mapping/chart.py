"""Putting the map of a change together."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from git_pr.branch.model import Branch
from git_pr.diagram.mapping.changed import changed_parts, drawn_files, linked_files, top_level
from git_pr.diagram.mapping.definitions import Definitions
from git_pr.diagram.mapping.linker import Linker
from git_pr.diagram.mapping.outside.uses import outside_uses
from git_pr.diagram.mapping.receivers import unmistakable_methods
from git_pr.diagram.mapping.region import Region
from git_pr.diagram.mapping.scope import Scope
from git_pr.diagram.mapping.unchanged import unchanged_parts
from git_pr.diagram.mapping.uses import (
    code_uses,
    import_uses,
    request_uses,
    route_key,
    template_uses,
)
from git_pr.diagram.parts import ChangeMap, Closeness, Layer, Part, Ref, State, Use
from git_pr.facts.model import Facts
from git_shared.code.file_tree import Tree
from git_shared.code.roles import Role
from git_shared.diff.model import FileDiff


def chart_change(facts: Facts) -> ChangeMap:
    branch, modules = facts.branch, facts.modules
    files = {file.path: file for file in drawn_files(branch.files)}
    changed = {part.ref: part for file in files.values() for part in changed_parts(file)}
    largest = linked_files(files.values())
    definitions = Definitions(modules.tree, modules.sources)
    regions, neighbours = _regions(branch, definitions.scopes, largest, changed)

    beyond, uses = outside_uses(facts, definitions, files, regions)
    # A query is drawn to its table, and not also to the file of its client or model.
    queries = {(use.user, use.line) for use in uses if use.called}
    linker = Linker(definitions, unmistakable_methods(branch))
    for region in (*regions, *neighbours):
        found = code_uses(linker, region, branch.mentions)
        uses += (use for use in found if use.used in changed or (use.user, use.line) not in queries)
    uses += _uses_by_path(definitions, regions, files, changed)
    uses += _removed_uses(modules.tree, largest, changed)
    left_out = {file.path: file for file in branch.files if file.path not in files}
    uses = [use for use in uses if use.used.path not in left_out]
    uses = [use for use in uses if _is_about_change(use, files, changed)]

    edited = {use.user for use in uses if use.closeness is Closeness.CHANGED}
    changed |= {ref: top_level(files[ref.path]) for ref in edited if not ref.name}
    return ChangeMap(
        files=files,
        left_out=tuple(left_out.values()),
        changed=frozenset(changed),
        parts=unchanged_parts(facts, definitions.scopes, uses) | beyond | changed,
        uses=tuple(uses),
    )


def _regions(
    branch: Branch,
    scopes: Mapping[str, Scope],
    files: Sequence[FileDiff],
    changed: Collection[Ref],
) -> tuple[list[Region], list[Region]]:
    """Those of the changed files, and those of their unchanged neighbours."""
    mentions = defaultdict(list)
    for place in branch.quotes:
        mentions[place.path].append(place.line)
    own = [
        Region.of(scopes[file.path], file.change.added_lines, changed, mentions[file.path])
        for file in files
        if file.after
    ]
    return own, [Region(scopes[path], mentions=mentions[path]) for path in branch.neighbours]


def _uses_by_path(
    definitions: Definitions,
    regions: Sequence[Region],
    files: Mapping[str, FileDiff],
    changed: Mapping[Ref, Part],
) -> Iterator[Use]:
    """Where changed files name one another's paths: imports, templates and routes."""
    templates = [path for path, file in files.items() if file.role is Role.ASSET]
    routes = {
        (route.method, route_key(route.path)): ref
        for ref, part in changed.items()
        for route in part.routes
        if part.layer is Layer.API
    }
    for region in regions:
        yield from import_uses(definitions, region, files)
        yield from template_uses(region, definitions.tree, templates)
        yield from request_uses(region, routes)


def _removed_uses(
    head: Tree, files: Sequence[FileDiff], changed: Mapping[Ref, Part]
) -> Iterator[Use]:
    """What tied the removed parts to the other changed ones, at the merge base."""
    removed = {ref for ref, part in changed.items() if part.state is State.REMOVED}
    if not removed:
        return
    before = {file.change.old_path: file.before for file in files if file.before}
    new_paths = {file.change.old_path: file.path for file in files}
    definitions = Definitions(Tree({*head.paths, *new_paths}, head.manifests), before)
    linker = Linker(definitions)
    for file in files:
        if not file.before:
            continue
        region = Region(definitions.scopes[file.change.old_path], file.change.removed_lines)
        for use in code_uses(linker, region, ()):
            user = Ref(file.path, use.user.name)
            used = Ref(new_paths.get(use.used.path, ""), use.used.name)
            if used.path and (user in removed or used in removed):
                yield use._replace(user=user, used=used, is_removed=True)


def _is_about_change(use: Use, files: Mapping[str, FileDiff], changed: Mapping[Ref, Part]) -> bool:
    is_between_files = use.user.path in files and use.used.path in files
    return bool(use.closeness) or use.used in changed or is_between_files

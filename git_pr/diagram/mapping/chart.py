"""Putting the map of a change together."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from git_pr.branch.model import Branch
from git_pr.diagram.mapping.code_parts import (
    changed_parts,
    drawn_files,
    linked_files,
    top_level,
    unchanged_parts,
)
from git_pr.diagram.mapping.definitions import Definitions
from git_pr.diagram.mapping.linker import Linker, unmistakable_methods
from git_pr.diagram.mapping.news import CallNews
from git_pr.diagram.mapping.outside import outside_uses
from git_pr.diagram.mapping.region import Region
from git_pr.diagram.mapping.scope import Scope
from git_pr.diagram.mapping.uses import (
    code_uses,
    import_uses,
    request_uses,
    route_key,
    template_uses,
    use_of,
)
from git_pr.diagram.parts import ChangeMap, Closeness, Kind, Layer, News, Part, Ref, State, Use
from git_pr.diagram.tables import style
from git_pr.facts.model import Facts
from git_shared.code.file_tree import Tree
from git_shared.code.roles import Role
from git_shared.diff.model import FileDiff


def chart_change(facts: Facts, *, is_thorough: bool = False) -> ChangeMap:
    """Unless it is thorough or small, calls that could not earn an arrow are not followed."""
    branch, modules = facts.branch, facts.modules
    files = {file.path: file for file in drawn_files(branch.files)}
    changed = {part.ref: part for file in files.values() for part in changed_parts(file)}
    largest = linked_files(files.values())
    definitions = Definitions(modules.tree, modules.sources)
    is_thorough |= len(changed) <= style().limits.thorough_parts
    regions, neighbours = _regions(branch, definitions.scopes, largest, changed, is_thorough)

    is_wide = len(files) > style().limits.followed_files
    news = {} if is_wide else {file.path: CallNews(file) for file in largest}

    beyond, uses = outside_uses(facts, definitions, files, regions)
    uses = [_with_news(use, changed, news) for use in uses]
    linker = Linker(definitions, unmistakable_methods(branch))
    inside = [
        use
        for region in (regions if is_wide else (*regions, *neighbours))
        for use in code_uses(
            linker, region, branch.mentions, news.get(region.scope.path), is_thorough=is_thorough
        )
    ]
    uses = _to_constructors(_each_call_once(uses, inside, beyond, changed), largest)
    uses += _uses_by_path(definitions, regions, files, changed)
    moved = {part.origin: ref for ref, part in changed.items() if part.origin}
    uses += _removed_uses(definitions, largest, news, moved)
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
        is_wide=is_wide,
    )


def _regions(
    branch: Branch,
    scopes: Mapping[str, Scope],
    files: Sequence[FileDiff],
    changed: Mapping[Ref, Part],
    is_thorough: bool,
) -> tuple[list[Region], list[Region]]:
    """Those of the changed files, and those of their unchanged neighbours."""
    mentions: dict[str, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    functions = {
        ref.name.rpartition(".")[2] for ref, part in changed.items() if part.kind is Kind.FUNCTION
    }
    edited = {file.path: file.change.added_lines for file in files}
    for name, places in branch.mentions.items():
        for place in (place for place in places if place.path in scopes):
            if is_thorough or name in functions or place.line in edited.get(place.path, ()):
                mentions[place.path][place.line].append(name)
    own = [
        Region.of(scopes[file.path], mentions[file.path], file.change.added_lines, changed)
        for file in files
        if file.after
    ]
    near = [path for path in branch.neighbours if mentions[path]]
    return own, [Region(scopes[path], mentions[path]) for path in near]


def _to_constructors(uses: Sequence[Use], files: Sequence[FileDiff]) -> list[Use]:
    """To build an object is to call its constructor, where that changed."""
    constructors = {
        Ref(file.path, symbol.owner): Ref(file.path, symbol.qualified_name)
        for file in files
        for symbol in (change.after for change in file.symbols if file.role is not Role.MIGRATION)
        if symbol and symbol.is_constructor
    }
    return [
        use._replace(used=constructors.get(use.used, use.used))
        if use.is_direct and use.called
        else use
        for use in uses
    ]


def _each_call_once(
    outside: Sequence[Use],
    inside: Sequence[Use],
    beyond: Mapping[Ref, Part],
    changed: Collection[Ref],
) -> list[Use]:
    """A query leads to its table, not to its client; a call of our own code, not to a service."""
    queries = [use for use in outside if beyond[use.used].kind is Kind.TABLE]
    queried = {(use.user, use.line) for use in queries if use.called}
    own = {(use.user, use.line, use.called) for use in inside if use.called and use.is_direct}
    return [
        *(
            use
            for use in outside
            if beyond[use.used].kind is Kind.TABLE or (use.user, use.line, use.called) not in own
        ),
        *(use for use in inside if use.used in changed or (use.user, use.line) not in queried),
    ]


def _with_news(use: Use, changed: Mapping[Ref, Part], news: Mapping[str, CallNews]) -> Use:
    """For a use of something outside the code, which may be no call."""
    user = changed.get(use.user)
    if use.user.path not in news or not (user and use.called):
        return use
    if use.called.endswith("()"):
        return use._replace(news=news[use.user.path].at(use.line, use.called[:-2]))
    return use._replace(news=News.CAME) if user.state is State.ADDED else use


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
    head: Definitions,
    files: Sequence[FileDiff],
    news: Mapping[str, CallNews],
    moved: Mapping[Ref, Ref],
) -> Iterator[Use]:
    """The calls that went, followed as they were at the merge base."""
    gone = {file: list(news[file.path].gone()) for file in files if file.path in news}
    if not any(gone.values()):
        return
    new_paths = {file.change.old_path: file.path for file in files}
    changed = set(new_paths.values())
    sources = {path: one.source for path, one in head.scopes.items() if path not in changed}
    sources |= {file.change.old_path: file.before for file in files if file.before}
    tree = head.tree
    if not all(path in tree.paths for path in new_paths):
        tree = Tree({*tree.paths, *new_paths}, tree.manifests)
    linker = Linker(Definitions(tree, sources))
    for file, calls in gone.items():
        for user, call in calls:
            scope = linker.definitions.scopes[file.change.old_path]
            if use := use_of(linker, scope, call, Closeness.CHANGED, news[file.path], at_base=True):
                used = Ref(new_paths.get(use.used.path, use.used.path), use.used.name)
                used = moved.get(used, used)
                yield use._replace(
                    user=Ref(file.path, user.qualified_name), used=used, news=News.WENT
                )


def _is_about_change(use: Use, files: Mapping[str, FileDiff], changed: Mapping[Ref, Part]) -> bool:
    is_between_files = use.user.path in files and use.used.path in files
    return bool(use.closeness) or use.used in changed or is_between_files

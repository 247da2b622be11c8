"""Which definition uses which: at the head, and until the branch."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from posixpath import basename, splitext

from git_pr.branch.model import Branch
from git_pr.diagram.mapping.code_parts import Inventory
from git_pr.diagram.mapping.definitions import Definitions
from git_pr.diagram.mapping.linker import Linker, unmistakable_names
from git_pr.diagram.mapping.news import Comparison
from git_pr.diagram.mapping.scope import Scope, Sighting
from git_pr.diagram.parts import News, Ref, Use
from git_pr.diagram.tables import style
from git_shared.code.conventions import is_view
from git_shared.code.file_tree import Tree
from git_shared.code.source import Symbol, SymbolKind


def code_uses(
    branch: Branch,
    definitions: Definitions,
    inventory: Inventory,
    comparisons: Mapping[str, Comparison],
) -> Iterator[Use]:
    """Those of the changed files, and those by which their unchanged neighbours reach them."""
    linker = Linker(definitions, unmistakable_names(branch))
    symbols = {ref: own[0].symbol for ref, own in inventory.changes.items()}
    functions = {one.name for one in symbols.values() if one.is_callable}
    constructors = {
        Ref(ref.path, one.owner): ref for ref, one in symbols.items() if one.is_constructor
    }
    mentions: dict[str, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, places in branch.mentions.items():
        for place in places:
            mentions[place.path][place.line].append(name)
    is_small = len(comparisons) < style().limits.linked_files
    for path in (*comparisons, *(branch.neighbours if is_small else ())):
        comparison = comparisons.get(path)
        scope = definitions.scopes[path]
        edited = comparison.edited if comparison else frozenset()
        for sighting in _sightings(scope, edited, mentions[path], functions):
            use = _use_of(linker, scope, sighting, is_edited=sighting.line in edited)
            if use is None:
                continue
            news = comparison.of_code(use.user, use.used, sighting) if comparison else News.KEPT
            # To build an object is to call its constructor, where that changed.
            used = use.used if use.label or not use.called else constructors.get(use.used, use.used)
            is_sure = _means_the_changed(inventory, scope, sighting, used)
            if news is not None and is_sure and used != use.user:
                yield use._replace(used=used, news=news)


def removed_uses(
    head: Definitions,
    inventory: Inventory,
    comparisons: Collection[Comparison],
) -> Iterator[Use]:
    """The calls that went, followed as they were at the merge base."""
    twins = ((inventory.origin(ref), ref) for ref in inventory.changes)
    moved = {Ref(twin.file.path, twin.symbol.qualified_name): ref for twin, ref in twins if twin}
    gone = [(one.file, *call) for one in comparisons for call in one.gone(moved)]
    # A call that moved into a new function may still be made, however deep that lies.
    new = (one for each in comparisons for one in each.file.symbols if gone and not one.before)
    kept = {call.name for one in new for call in one.file.new.source.calls_on(one.symbol.lines)}
    if not (gone := [one for one in gone if one[-1].chain[-1] not in kept]):
        return
    files = inventory.files
    new_paths = {file.change.old_path: file.path for file in files.values()}
    sources = {path: one.source for path, one in head.scopes.items() if path not in files}
    sources |= {file.change.old_path: file.before for file in files.values() if file.before}
    tree = head.tree
    if not all(path in tree.paths for path in new_paths):
        tree = Tree({*tree.paths, *new_paths}, tree.manifests)
    linker = Linker(Definitions(tree, sources))
    for file, user, call in gone:
        scope = linker.definitions.scopes[file.change.old_path]
        if use := _use_of(linker, scope, call, is_edited=True):
            used = Ref(new_paths.get(use.used.path, use.used.path), use.used.name)
            now = moved.get(used, used)
            if now != user and now.name == used.name:  # another name may be reached another way
                yield use._replace(user=user, used=now, news=News.WENT)


def _sightings(
    scope: Scope,
    edited: frozenset[int],
    mentions: Mapping[int, Collection[str]],
    functions: Collection[str],
) -> Iterator[Sighting]:
    """The calls on edited lines, and the lines that name something changed, given by `mentions`.

    Without a call, only what a route leads to counts, and in an edited file the `functions`.
    """
    source = scope.source
    lines = edited.union(mentions) - source.import_lines - source.test_lines
    calls = list(map(Sighting.of, source.calls_on(lines)))
    yield from (
        call
        for call in calls
        if call.line in edited or any(name in mentions[call.line] for name in call.chain)
    )
    called = {(name, call.line) for call in calls for name in call.chain}
    routed = {route.line for route in source.routes}
    for line in sorted(lines.intersection(mentions)):
        for name in mentions[line]:
            is_wanted = line in routed or (edited and name in functions)
            if is_wanted and (name, line) not in called:
                yield from scope.mentions(name, line)
    yield from scope.actions(lines)


def _use_of(linker: Linker, scope: Scope, sighting: Sighting, *, is_edited: bool) -> Use | None:
    """It is labelled where it ends at what is only the holder of the method that is called."""
    chain, line, is_call = sighting
    used = linker.target(scope, sighting)
    if not used:
        return None
    user, home = scope.ref_at(line, chain[-1]), linker.definitions.scopes.get(used.path)
    symbol = home.definitions.get(used.name) if home else None
    is_function, own_name = symbol and symbol.is_callable, used.name.rpartition(".")[2]
    is_class = (
        symbol.kind is SymbolKind.CLASS if symbol else scope.conventions.classes_are_autoloaded
    )
    is_named = is_function or chain[-1] == own_name or len(chain) == 1
    # A top level names a function to export it, and a file's own values are not its flow.
    if not is_call and not (is_named if user.name in scope.routes else is_function and user.name):
        return None
    holder = scope.definitions.get(user.name)
    if not is_call and holder and any(one.name == chain[-1] for one in holder.members):
        return None  # its own field of the same name
    if used.path == user.path and (
        not (is_function or is_class) or f"{user.name}.".startswith(f"{used.name}.")
    ):
        return None
    if not is_named and own_name in chain[:-2]:
        return None  # the method of one of its fields
    if home and not symbol:
        is_imported = is_named and chain[0] in scope.bindings
        if not (is_imported and splitext(basename(used.path))[0] == used.name):
            return None
        used = used.whole  # a component that is its file
    is_element = chain[-1][:1].isupper() and is_view(scope.path)
    called = chain[-1] + "()" * (not is_element) if is_call else ""
    if is_class and chain[-2:-1] == (own_name,):
        is_named, called = is_named or chain[-1] == "new", f"{own_name}.{called}"
    return Use(user, used, line, News.KEPT, is_edited, called, "" if is_named else called)


def _means_the_changed(inventory: Inventory, scope: Scope, sighting: Sighting, used: Ref) -> bool:
    """Of an overloaded name, no unchanged definition may take as many arguments as the call has."""
    changed = {one.after for one in inventory.changes.get(used, ())}
    home = inventory.scopes.get(used.path) if changed else None
    symbols = (one for one in (home.source.symbols if home else ()) if not one.is_prototype)
    others = {
        one for one in symbols if one.is_callable and one.qualified_name == used.name
    } - changed
    if not others:
        return True
    calls = scope.source.calls_on([sighting.line])
    counts = [len(one.arguments) for one in calls if one.name == sighting.chain[-1]]
    return any(not any(_takes(one, count) for one in others) for count in counts)


def _takes(function: Symbol, count: int) -> bool:
    listed = function.parameters
    least = sum(not (one.is_optional or one.is_variadic) for one in listed)
    return least <= count and (count <= len(listed) or any(one.is_variadic for one in listed))

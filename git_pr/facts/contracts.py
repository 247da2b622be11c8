"""Changes to a public definition that can break the code that uses it."""

import re
from collections.abc import Container, Iterator
from functools import partial
from pathlib import PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from git_pr.branch.model import Branch
from git_pr.facts.layout import files_above
from git_pr.facts.scope import sources, spelled
from git_shared.code.compatibility import breakage, broken_fields, is_async
from git_shared.code.conventions import conventions_of, function_for
from git_shared.code.languages import family_of, folder_of
from git_shared.code.source import Source, Symbol, SymbolKind
from git_shared.code.words import terms_of
from git_shared.confidence import Confidence, sure_if
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import SymbolChange, Verb
from git_shared.diff.twins import extends_owner
from git_shared.tables import Pattern, Rules, Table

_VALUES = (SymbolKind.CONSTANT, SymbolKind.VARIABLE)


class BrokenContract(Struct, frozen=True):
    path: str
    line: int  # at the merge base, for one that is gone
    confidence: Confidence
    kind: str  # `signature_changed`, `field_changed`, `overload_removed`, or `symbol_` and a verb
    name: str


class _Rules(Rules):
    injected: Pattern
    provided: Pattern
    alias: Pattern
    restricted: Pattern
    unshared_files: Pattern
    unshared_types: Pattern
    inherited_files: Pattern


_rules = Table(__file__, _Rules)


def broken_contracts(branch: Branch) -> Iterator[BrokenContract]:
    for one in _broken(branch):
        is_unsure = one.confidence is Confidence.CONFIRMED and _is_out_of_reach(one.path, branch)
        yield replace(one, confidence=Confidence.INFERRED) if is_unsure else one


def _broken(branch: Branch) -> Iterator[BrokenContract]:
    files = [file for file in sources(branch) if not _rules().unshared_files.search(file.path)]
    changed = {file.path for file in branch.files}
    for file in files:
        yield from _hidden_reexports(file)
        for change in file.symbols:
            old, before = change.before, file.before
            if not (old and before and _is_contract(before, old)):
                continue
            if change.after:
                yield from _alteration(before, old, file.new.source, change.after)
            elif old.kind in _VALUES and _is_aliased(file, old.name):
                continue  # it is now given its value elsewhere
            elif heirs := _arrivals(branch, files, change):
                yield from min((list(_alteration(before, old, *one)) for one in heirs), key=len)
            elif _may_be_mixed_in(change):
                continue
            elif not _is_still_offered(branch, changed, file, old):
                kind = f"symbol_{change.verb}"  # removed, renamed, or moved to another class
                yield from _loss(file, before, old, kind)


def _may_be_mixed_in(left: SymbolChange) -> bool:
    """Whether it, or a namesake, came to an owner that may be mixed into its old one."""
    file, namesakes = left.file, left.file.diff.symbols_by_name[left.symbol.name]
    homes = (one.after.owner for one in namesakes if one.after and not one.before)
    is_moved = left.verb is Verb.MOVED or any(home in file.new.counts for home in homes)
    return is_moved and not conventions_of(file.path).checks_types


def _arrivals(
    branch: Branch, files: Container[FileDiff], left: SymbolChange
) -> list[tuple[Source, Symbol]]:
    """The new definitions that its callers may now reach. It is enough that one of them fits."""
    return [
        (one.file.new.source, new)
        for one in branch.diff.symbols_by_name.get(left.symbol.name, ())
        if (new := one.after) and (not one.before or one.before.is_prototype)
        if new.owner == left.symbol.owner or extends_owner(left, one)
        if family_of(one.file.path) == family_of(left.file.path) and one.file in files
    ]


def _is_out_of_reach(path: str, branch: Branch) -> bool:
    """Other projects can use what a library offers, but not a program's code."""
    hides, internal = function_for(path, "hides_module"), conventions_of(path).internal_paths
    if internal:
        return bool(internal.search(path))
    program, library = conventions_of(path).program_and_library or ("", "")
    roots = files_above(path, [library], branch.tree)[:1] if library else []
    if hides and roots:
        return any(hides(*root, path) for root in branch.lookups.texts(roots).items())
    return bool(program and files_above(path, [program], branch.tree)) and not roots


def _is_contract(source: Source, symbol: Symbol) -> bool:
    owner = source.owner_of(symbol)
    is_offered = symbol.is_public and not symbol.is_override and symbol.name != "main"
    is_offered &= not owner or owner.is_public
    is_local = not symbol.is_callable and _rules().unshared_types.search(source.path)
    is_misread = any(symbol.lines.start < at < symbol.line for at in source.broken_lines)
    return is_offered and not (is_local or is_misread or _is_wired(source, symbol))


def _alteration(
    before: Source, old: Symbol, after: Source, new: Symbol
) -> Iterator[BrokenContract]:
    at = partial(BrokenContract, after.path, new.line)
    if not new.is_public:
        yield at(Confidence.INFERRED, "symbol_hidden", new.qualified_name)
    elif folder_of(before.path) != folder_of(after.path):
        return  # ported, and each language spells its types in its own way
    elif (confidence := breakage(before, old, new)) and (
        confidence is Confidence.CONFIRMED or not new.decorators  # a framework may call it
    ):
        yield at(confidence, "signature_changed", new.qualified_name)
    elif is_async(after, new) and not is_async(before, old) and old.returns == new.returns:
        yield at(Confidence.INFERRED, "signature_changed", new.qualified_name)
    else:
        for name in broken_fields(old, new):
            yield at(Confidence.INFERRED, "field_changed", f"{new.name}.{name}")


def _hidden_reexports(file: FileDiff) -> Iterator[BrokenContract]:
    before, after = file.before, file.after
    if not (before and after) or file.change.removed_lines.isdisjoint(before.import_lines):
        return
    if any(one.is_reexport and not one.names for one in after.imports):
        return  # it passes on a whole module
    kept = {*_reexports(after), *(symbol.name for symbol in after.symbols if symbol.is_public)}
    for name, line in _reexports(before).items():
        if name not in kept:
            yield BrokenContract(file.path, line, Confidence.INFERRED, "symbol_hidden", name)


def _reexports(source: Source) -> dict[str, int]:
    passed_on = (one for one in source.imports if one.is_reexport)
    public = (
        one for one in passed_on if not _rules().restricted.match(source.bare_lines[one.line - 1])
    )
    return {name: one.line for one in public for name in one.names}


def _is_still_offered(branch: Branch, changed: set[str], file: FileDiff, old: Symbol) -> bool:
    """By an import, an alias, a base class or, for a plain constructor, by the language."""
    if file.after is None:
        return False
    owner = file.after.owner_of(old)
    elsewhere = {one.path for one in branch.definitions.get(old.name, ())} - changed
    if owner and conventions_of(file.path).classes_are_autoloaded:
        elsewhere = {path for path in elsewhere if _may_be_inherited(path, owner)}
    namesakes = branch.diff.symbols_by_name.get(old.name, ())
    homes = {one.after.owner for one in namesakes if one.after and one.after.owner}
    return (
        any(old.name in one.names for one in file.after.imports)
        or _is_aliased(file, old.name)
        or bool(owner and any(base.endswith(home) for base in owner.bases for home in homes))
        or bool(owner and owner.bases and elsewhere)
        or (old.is_constructor and not old.parameters)
        or (bool(owner) and not old.is_constructor and _calls_its_base(file.old.source, old))
    )


def _calls_its_base(source: Source, method: Symbol) -> bool:
    """It overrode that one, which callers now reach."""
    calling = (
        rf"\bsuper\b(?!\.|\(.*\)\.|->)|\b(?:super(?:\(.*\))?\.|parent::){re.escape(method.name)}\("
    )
    return method.is_callable and any(
        re.search(calling, source.bare_lines[at - 1]) for at in method.lines
    )


def _is_aliased(file: FileDiff, name: str) -> bool:
    """Whether a new line outside every function still declares the name."""
    lines = (
        line for line in file.added if name in line.bare and not file.new.function_at(line.number)
    )
    return any(name in terms_of(line.bare) and _rules().alias.search(line.bare) for line in lines)


def _may_be_inherited(path: str, heir: Symbol) -> bool:
    name = spelled(PurePosixPath(path).stem)
    is_base = any(spelled(base).endswith(name) for base in heir.bases)
    return is_base or bool(_rules().inherited_files.search(path))


def _loss(file: FileDiff, before: Source, old: Symbol, kind: str) -> Iterator[BrokenContract]:
    owner = before.owner_of(old)
    went_with_its_class = owner and not (file.after and file.after.owner_of(old))
    is_mere_value = old.kind in _VALUES and conventions_of(before.path).values_are_always_public
    inner = (one for one in before.symbols if one.owner == old.name and one.kind is old.kind)
    is_namespace = conventions_of(before.path).classes_are_autoloaded and any(inner)
    name = old.qualified_name
    if file.new.source.namesakes(old):
        yield BrokenContract(file.path, old.line, Confidence.INFERRED, "overload_removed", name)
    elif not (went_with_its_class or is_mere_value or is_namespace):
        # A deleted file may have been rewritten elsewhere, and a component serves its template.
        is_parsed = file.after and not file.after.broken_lines
        confidence = sure_if(old.is_callable and is_parsed and not (owner and owner.decorators))
        yield BrokenContract(file.path, old.line, confidence, kind, name)


def _is_wired(source: Source, symbol: Symbol) -> bool:
    """Whether only a container or a router calls it."""
    if symbol.decorators and any(route.line in symbol.lines for route in source.routes):
        return symbol.is_callable
    owner = source.owner_of(symbol)
    if owner and symbol.is_constructor:
        injected = conventions_of(source.path).injected_types
        if injected and any(injected.search(one.type) for one in symbol.parameters):
            return True
        return any(map(_rules().injected.match, owner.decorators + symbol.decorators))
    return any(map(_rules().provided.match, symbol.decorators))

"""Names that the fixes leave in use with nothing to define them."""

import re
from collections.abc import Iterator, Sequence

from git_grade.findings.terms import is_name
from git_grade.judging.edit import FixEdit
from git_grade.judging.revision import Revision
from git_shared.code.conventions import conventions_of, function_for
from git_shared.code.languages import family_of
from git_shared.code.plain import plain_rules
from git_shared.code.source import Import
from git_shared.code.words import words_of
from git_shared.diff.edit import EditKind
from git_shared.diff.version import Version
from git_shared.place import Place

_STAR_IMPORT = re.compile(r"^\s*(?:from \S+ import \*|import [\w. ]+\*|use .*\*|(?:import )?\. \")")


def names_to_search(edits: Sequence[FixEdit]) -> set[str]:
    """The names whose fate only a search of the whole tree can tell."""
    regained = {name for edit in edits if not edit.is_to_comment for name in edit.gained}
    names = {name for edit in edits for name in _dropped_definitions(edit)} - regained
    shared = (edit for edit in edits if conventions_of(edit.new.path).package_is_folder)
    return names | {name for edit in shared for name, _ in _unknown_calls(edit)}


def undefined_by(edit: FixEdit, revision: Revision) -> tuple[str, Place] | None:
    """A name that the edit leaves undefined, and a use of it."""
    for name, line in _unknown_calls(edit):
        places = revision.mentions.get(name, {})
        if all(place.path == edit.new.path for place in places):
            return name, Place(edit.new.path, line)
    for name in _dropped_definitions(edit):
        if use := _orphaned_use(name, edit, revision):
            return name, use
    new = revision.latest(edit.old)
    for name in _dropped_bindings(edit):
        # A pattern on a new line may bind it in a way that we do not know.
        if name not in revision.brought and (line_of_use := _unbound_use(name, new)):
            return name, Place(new.path, line_of_use)
    return None


def _is_judged(edit: FixEdit) -> bool:
    return edit.kind in (EditKind.CODE, EditKind.IMPORT, EditKind.RENAME) and edit.is_to_code


def _unknown_calls(edit: FixEdit) -> Iterator[tuple[str, int]]:
    """New bare calls of names that the file mentions in no other way."""
    source, builtins = edit.new.parsed, conventions_of(edit.new.path).builtins
    if not _is_judged(edit) or source is None or not builtins or edit.is_to_test:
        return
    calls = [call for call in source.calls if not call.receiver and call.name in edit.gained]
    for call in calls:
        name = call.name
        is_own = name[0].islower() and is_name(name) and name not in builtins
        is_new = call.line in edit.added and name not in edit.old.counts
        is_call = f"{name}(" in edit.new.code_at(call.line)  # not a JSX element
        is_only_called = edit.new.counts[name] == sum(each.name == name for each in calls)
        if is_own and is_new and is_call and is_only_called and not _sees_globals(edit.new):
            yield name, call.line


def _sees_globals(version: Version) -> bool:
    """A script without imports, or a file with a wildcard one, may get a name from anywhere."""
    has_imports = version.parsed is not None and bool(version.parsed.imports)
    is_script = not has_imports and conventions_of(version.path).scripts_share_globals
    is_component = version.parsed and version.parsed.rules.dialect.embedded  # a compiler adds some
    return (
        is_script or bool(is_component) or any(map(_STAR_IMPORT.match, version.source.code_lines))
    )


def _dropped_definitions(edit: FixEdit) -> Iterator[str]:
    if _is_judged(edit) and edit.removed:
        held = dict.fromkeys(filter(None, map(edit.old.source.enclosing, edit.removed)))
        for found in (each for each in held if each.name in edit.lost and not each.is_hooked):
            symbols = edit.new.source.symbols
            may_inherit = found.owner and any(symbol.bases for symbol in symbols)
            is_kept = may_inherit or any(symbol.name == found.name for symbol in symbols)
            if not is_kept and _naming_line(found.name, found.lines, edit.old) in edit.removed:
                yield found.name


def _naming_line(name: str, lines: range, version: Version) -> int | None:
    return next((line for line in lines if name in version.terms[line - 1]), None)


def _orphaned_use(name: str, edit: FixEdit, revision: Revision) -> Place | None:
    """A call that is left, provided that nothing in the tree looks like a definition."""
    family = family_of(edit.old.path)
    lines = revision.mentions.get(name, {})
    lines = {place: text for place, text in lines.items() if family_of(place.path) == family}
    defining = re.compile(rf"(?:\b(?:class|type|struct|interface|enum) |:){name}\b|\b{name} *[:=]")
    for text in lines.values():
        header = plain_rules().function.search(text)
        if defining.search(text) or (header and name in header.groups()):
            return None
    is_telling = len(words_of(name)) > 1  # a plain `get` may be anybody's
    own = rf"(?<![\w.])(?:self\.|this\.)?{name}\("
    use = re.compile(rf"^[^#/*\"']*(?:{own}" + (rf"|\b{name}\b)" if is_telling else ")"))
    home = revision.latest(edit.old).path
    uses = (place for place, text in lines.items() if use.search(text))
    return next((place for place in uses if is_telling or place.path == home), None)


def _dropped_bindings(edit: FixEdit) -> Iterator[str]:
    """The imports and local variables that the edit takes away."""
    source = edit.old.parsed
    if not _is_judged(edit) or source is None:
        return
    for found in source.imports:
        lines = range(found.line, max(found.line, found.end_line) + 1)
        if any(line in lines for line in edit.removed) and not _is_own_package(found, edit.old):
            yield from (name for name in found.names if name in edit.lost)
    for line in (at for at in edit.removed if edit.old.function_at(at)):
        for name in (each.name.lstrip("$") for each in source.bindings(range(line, line + 1))):
            if name in edit.lost and edit.old.find((name,))[0] == line:
                yield name


def _is_own_package(found: Import, version: Version) -> bool:
    """Where a package's classes need no import, one can go while its class is still in use."""
    package = version.path.rpartition("/")[0].replace("/", ".")
    modules = (found.module, found.module.rpartition(".")[0] or found.module)
    return bool(function_for(version.path, "resolve_class")) and package.endswith(modules)


def _unbound_use(name: str, version: Version) -> int | None:
    source = version.parsed
    lines = version.find((name,))
    if source is None or not lines or any(map(_STAR_IMPORT.match, version.source.code_lines)):
        return None
    if name in conventions_of(version.path).builtins:
        return None
    spellings = (name, f"${name}")
    is_bound = any(version.declares(line, each) for line in lines for each in spellings)
    if is_bound or any(map(version.is_import_at, lines)):
        return None
    nodes = (node for line in lines for node in source.nodes_on(range(line, line + 1)))
    return next((node.line for node in nodes if node.is_variable and node.token in spellings), None)

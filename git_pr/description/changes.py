"""Everything that a branch changes, each with a kind, a name and a weight."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from posixpath import basename

from git_pr.description.areas import folder_moves
from git_pr.description.context import Context
from git_pr.description.emphasis import emphasis
from git_pr.facts import rules
from git_pr.facts.definitions import Edit, field_changes
from git_pr.facts.dependency import DependencyChange
from git_pr.facts.hunks import size
from git_pr.facts.layout import is_workflow
from git_pr.facts.routes import route_name
from git_pr.facts.test_files import tested_name
from git_shared.code.roles import Role
from git_shared.code.source import SymbolKind
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import Verb
from git_shared.git.changes import Status

_MOST_KEYS = 3  # that are named in place of their file
_DATA = (SymbolKind.CONSTANT, SymbolKind.VARIABLE, SymbolKind.TYPE)
_SCHEMA_KINDS = {
    "add_table": "tables_added",
    "drop_table": "tables_dropped",
    "add_column": "columns_added",
    "add_reference": "columns_added",
    "drop_column": "columns_dropped",
    "add_index": "indexes_added",
}


@dataclass(frozen=True)
class NamedChange:
    kind: str  # selects the phrase `did.KIND`
    name: str
    weight: float
    becomes: str = ""  # a new name or version, told when the change stands alone
    own_name: str = ""  # without its class, folder or suffix: what a commit would call it
    path: str = ""  # of a definition or a setting


def find_changes(context: Context) -> Iterator[NamedChange]:
    yield from _project_changes(context)
    yield from _claimed_updates(context)
    yield from _definitions(context)
    yield from _files(context)


def _bulk(lines: int) -> float:
    return float((2 + lines) ** emphasis().power_of_lines)


def _project_changes(context: Context) -> Iterator[NamedChange]:
    facts, lines = context.facts, emphasis().lines_of_one
    for change in facts.schema:
        kind = _SCHEMA_KINDS.get(change.action, "tables_changed")
        if kind.startswith("columns") or (kind == "indexes_added" and change.columns):
            names = (f"{change.table}.{column}" for column in change.columns)
            yield from (NamedChange(kind, name, lines["column"]) for name in names)
        else:
            is_whole = kind in ("tables_added", "tables_dropped")
            yield NamedChange(kind, change.table, lines["table" if is_whole else "column"])
    for each in facts.routes:
        if each.status is not Status.MODIFIED:
            yield NamedChange(f"routes_{each.status}", route_name(each.route), lines["route"])
    for variable in facts.environment:
        if variable.status is Status.ADDED:
            yield NamedChange("environment_added", variable.key, lines["variable"])
    direct = [change for change in facts.dependencies if not change.dependency.is_indirect]
    for dependency in direct or facts.dependencies:
        yield _dependency(dependency, lines["dependency"])


def _claimed_updates(context: Context) -> Iterator[NamedChange]:
    """Where no manifest shows a new version, as in a lock file, only the author can name it."""
    facts, roles = context.facts, {file.role for file in context.branch.files}
    if facts.dependencies or not roles <= {Role.LOCK, Role.CONFIG}:
        return
    weight = emphasis().lines_of_one["dependency"]
    for message in facts.messages:
        if match := rules.messages().bump.search(message.summary):
            yield NamedChange("dependencies_updated", match["name"], weight, match["to"])


def _dependency(change: DependencyChange, weight: float) -> NamedChange:
    name = change.dependency.name
    if change.before and change.after:
        return NamedChange("dependencies_updated", name, weight, change.after.version.lstrip("^~="))
    return NamedChange(
        "dependencies_added" if change.after else "dependencies_removed", name, weight
    )


def _definitions(context: Context) -> Iterator[NamedChange]:
    factors = emphasis().definition
    routes = {route_name(change.route) for change in context.facts.routes}
    for edit in _telling_edits(context):
        symbol = edit.symbol
        weight = _bulk(edit.lines) * (1 if symbol.is_public else factors["private"])
        weight *= factors["data"] if symbol.kind in _DATA else 1
        if edit.verb is Verb.RENAMED and edit.old:
            yield NamedChange(edit.verb, edit.old.qualified_name, weight, symbol.name)
        elif edit.verb is Verb.MOVED:
            yield NamedChange(edit.verb, edit.name, weight, edit.file.path)
        elif edit.name in routes and edit.verb in (Verb.ADDED, Verb.REMOVED):
            continue  # told as a route
        elif fields := _new_fields(context, edit):
            yield from fields
        else:
            yield NamedChange(
                edit.verb, edit.name, weight, own_name=symbol.name, path=edit.file.path
            )


def _telling_edits(context: Context) -> list[Edit]:
    """Without the lists of routes, and the one-line values that serve a file's other changes."""
    edits, routers = context.facts.edits, {change.path for change in context.facts.routes}
    served = {edit.file.path for edit in edits if edit.symbol.kind not in _DATA}

    def is_incidental(edit: Edit) -> bool:
        symbol, path = edit.symbol, edit.file.path
        is_offered = symbol.is_public and symbol.kind is not SymbolKind.VARIABLE
        is_aid = path in served and not is_offered and len(symbol.lines) == 1
        is_route_list = path in routers and edit.verb is Verb.MODIFIED
        return symbol.kind in _DATA and (is_aid or is_route_list)

    return [edit for edit in edits if not is_incidental(edit)]


def _new_fields(context: Context, edit: Edit) -> list[NamedChange]:
    """Of a type that only gains fields. Those that a migration adds are told as its columns."""
    added, removed = field_changes(edit)
    columns = {column for change in context.facts.schema for column in change.columns}
    weight = emphasis().lines_of_one["field"]
    return [
        NamedChange("fields_added", f"{edit.name}.{name}", weight, own_name=name)
        for name in added
        if not removed and name not in columns
    ]


def _files(context: Context) -> Iterator[NamedChange]:
    """Files that no definition, table or dependency speaks for."""
    files, weight = context.branch.files, emphasis().lines_of_one["renamed_file"]
    names = short_names(file.path for file in files)
    edited = {path for edit in context.facts.edits for path in (edit.file.path, edit.old_path)}
    edited.update(
        change.path for change in context.facts.routes if change.status is not Status.MODIFIED
    )
    if context.facts.schema:
        edited.update(file.path for file in files if file.role is Role.MIGRATION)
        edited.update(context.schema_files)
    moved: set[str] = set()
    for (old, new), members in folder_moves(files).items():
        moved.update(file.path for file in members)
        yield NamedChange("folders_moved", old or "./", weight * _bulk(len(members)), new or "./")
    for file in (file for file in files if file.path not in moved):
        is_renamed = file.change.status is Status.RENAMED
        if is_renamed:
            yield NamedChange("files_moved", file.change.old_path, weight, file.path)
        if file.path not in edited and (file.change.hunks or not is_renamed):
            yield from _content(context, file, names[file.path])


def _content(context: Context, file: FileDiff, name: str) -> Iterator[NamedChange]:
    facts = context.facts
    keys = facts.keys.get(file.path, ()) if file.role is Role.CONFIG else ()
    weight = _bulk(size(file) * file.role.is_counted)
    is_sole_setting = len(facts.keys) == 1 and file.change.status is Status.MODIFIED
    if len(keys) == 1 and keys[0].versions:
        yield NamedChange("versions", name, weight, keys[0].versions[1])
    elif is_sole_setting and 0 < len(keys) <= _MOST_KEYS and not is_workflow(file.path):
        for key in (key for key in keys if key not in facts.environment):
            yield NamedChange(f"keys_{key.status}", key.key, weight / len(keys), path=file.path)
    elif keys or all(change.manifest != file.path for change in facts.dependencies):
        kind = _file_kind(file, has_keys=bool(keys))
        weight *= emphasis().files_by_role.get(file.role, 1) if kind.startswith("files_") else 1
        yield NamedChange(kind, name, weight, own_name=basename(file.path).rsplit(".", 1)[0])


def _file_kind(file: FileDiff, *, has_keys: bool) -> str:
    status = file.change.status
    if not file.role.is_counted and file.role is not Role.BINARY:
        return "uncounted"
    if status is Status.REMOVED:
        return "files_removed"
    ending = "added" if status is Status.ADDED else "changed"
    if file.role is Role.TEST:
        return f"test_data_{ending}" if tested_name(file.path) is None else f"tests_{ending}"
    if file.role is Role.MIGRATION and status is Status.ADDED:
        return "migrations_added"
    if file.role is Role.DOCS:
        return f"docs_{ending}"
    if file.role is Role.LOCALE:
        return "translations"
    if file.after and file.is_code_kept:
        return "layout"
    return "settings" if has_keys and status is not Status.ADDED else f"files_{ending}"


def short_names(paths: Iterable[str]) -> dict[str, str]:
    """The file's name, with its folder where the name alone would say little."""
    listed = list(paths)
    vague = emphasis().vague_file_names
    seen = Counter(map(basename, listed))
    return {
        path: "/".join(path.split("/")[-2:])
        if seen[basename(path)] > 1 or basename(path).partition(".")[0].lower() in vague
        else basename(path)
        for path in listed
    }

"""What a branch changes at the project's edges: routes, tables, dependencies and environment."""

from collections.abc import Iterator, Sequence

from git_pr.project.definitions import RouteChange, route_name
from git_pr.project.dependency import DependencyChange
from git_pr.project.schema import SchemaChange
from git_pr.writing import quoting
from git_pr.writing.markup import bullets, paragraphs, table
from git_pr.writing.material import Material
from git_shared.git.changes import Status

_MOST_COLUMNS = 12


def interface_sections(material: Material, limit: int) -> Iterator[str]:
    """Each shows about `limit` entries at most."""
    for key, content in (
        ("routes", bullets(route_lines(material, material.project.routes, limit))),
        ("database", _database(material, limit)),
        ("dependencies", _dependencies(material, limit)),
        ("environment", _environment(material, limit)),
    ):
        if content:
            yield paragraphs(f"**{material.words.say(f'details.{key}')}**", content)


def route_lines(material: Material, changes: Sequence[RouteChange], limit: int) -> list[str]:
    words = material.words
    lines = []
    for status in (Status.ADDED, Status.MODIFIED, Status.REMOVED):
        routes = (change.route for change in changes if change.status is status)
        if names := [quoting.name(route_name(route)) for route in routes]:
            lines.append(words.say(f"edit.{status}", names=words.row(names, limit)))
    return lines


def _database(material: Material, limit: int) -> str:
    changes = material.project.schema
    lines = [_statement(material, change) for change in changes[:limit]]
    return bullets(lines + material.words.rest(len(changes) - limit))


def _statement(material: Material, change: SchemaChange) -> str:
    words = material.words
    columns = words.row(map(quoting.name, change.columns), _MOST_COLUMNS)
    line = words.say(
        f"schema.{change.action}",
        table=quoting.name(change.table),
        columns=columns,
        count=len(change.columns),
        new_name=quoting.name(change.new_name),
    )
    is_listed_apart = change.action == "add_table" and columns
    return words.say("list.remark", item=line, remark=columns) if is_listed_apart else line


def _dependencies(material: Material, limit: int) -> str:
    words, changes = material.words, material.project.dependencies
    if not changes:
        return ""
    direct = [change for change in changes if not change.dependency.is_indirect] or list(changes)
    direct.sort(key=lambda change: (bool(change.before), not change.after))
    rows = list(dict.fromkeys(_dependency_row(material, change) for change in direct))
    header = [words.say(f"dependency.{column}") for column in ("name", "before", "after")]
    others = words.rest(len(rows) - limit)
    if indirect := len(changes) - len(direct):
        others.append(words.say("dependency.indirect", count=indirect))
    return paragraphs(table(header, rows[:limit]), words.row(others))


def _dependency_row(material: Material, change: DependencyChange) -> tuple[str, ...]:
    words, name = material.words, quoting.name(change.dependency.name)
    if change.dependency.is_development:
        name = words.say("list.remark", item=name, remark=words.say("dependency.development"))
    before, after = (
        quoting.name(side.version) if side and side.version else ""
        for side in (change.before, change.after)
    )
    if change.before is None:
        added = words.say("dependency.added")
        after = words.say("list.remark", item=after, remark=added) if after else added
    elif change.after is None:
        after = words.say("dependency.removed")
    return name, before or "—", after or "—"


def _environment(material: Material, limit: int) -> str:
    words = material.words
    lines = []
    for status in (Status.ADDED, Status.REMOVED):
        keys = (key.key for key in material.project.environment if key.status is status)
        if names := words.row(map(quoting.name, keys), limit):
            lines.append(words.say(f"environment.{status}", names=names))
    return bullets(lines)

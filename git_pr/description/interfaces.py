"""What a branch changes at the project's edges: routes, tables, dependencies and environment."""

from collections.abc import Iterator, Sequence

from git_pr.description import quoting
from git_pr.description.context import Context
from git_pr.description.markup import bullets, paragraphs, table
from git_pr.facts.dependencies import DependencyChange
from git_pr.facts.layout import is_workflow
from git_pr.facts.routes import RouteChange, route_name
from git_pr.facts.schema import SchemaChange
from git_shared.git.changes import Status

_MOST_COLUMNS = 12


def interface_sections(context: Context, limit: int) -> Iterator[str]:
    """Each shows about `limit` entries at most."""
    for key, content in (
        ("routes", bullets(route_lines(context, context.facts.routes, limit))),
        ("database", _database(context, limit)),
        ("dependencies", _dependencies(context, limit)),
        ("environment", _environment(context, limit)),
    ):
        if content:
            yield paragraphs(f"**{context.words.say(f'details.{key}')}**", content)


def route_lines(context: Context, changes: Sequence[RouteChange], limit: int) -> list[str]:
    words = context.words
    lines = []
    for status in (Status.ADDED, Status.MODIFIED, Status.REMOVED):
        routes = (change.route for change in changes if change.status is status)
        if names := [quoting.name(route_name(route)) for route in routes]:
            lines.append(words.say(f"edit.{status}", names=words.row(names, limit)))
    return lines


def _database(context: Context, limit: int) -> str:
    changes = context.facts.schema
    lines = [_statement(context, change) for change in changes[:limit]]
    return bullets(lines + context.words.rest(len(changes) - limit))


def _statement(context: Context, change: SchemaChange) -> str:
    words = context.words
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


def _dependencies(context: Context, limit: int) -> str:
    words, changes = context.words, context.facts.dependencies
    if not changes:
        return ""
    direct = [change for change in changes if not change.dependency.is_indirect] or list(changes)
    direct.sort(key=lambda change: (bool(change.before), not change.after))
    rows = list(dict.fromkeys(_dependency_row(context, change) for change in direct))
    header = [words.say(f"dependency.{column}") for column in ("name", "before", "after")]
    others = words.rest(len(rows) - limit)
    if indirect := len(changes) - len(direct):
        others.append(words.say("dependency.indirect", count=indirect))
    return paragraphs(table(header, rows[:limit]), words.row(others))


def _dependency_row(context: Context, change: DependencyChange) -> tuple[str, ...]:
    words, name = context.words, quoting.name(change.dependency.name)
    if change.dependency.is_development:
        name = words.say("list.remark", item=name, remark=words.say("dependency.development"))
    before, after = (
        quoting.name(side.version) if side and side.version else ""
        for side in (change.before, change.after)
    )
    if change.before is None and not is_workflow(change.manifest):  # another may have had it
        added = words.say("dependency.added")
        after = words.say("list.remark", item=after, remark=added) if after else added
    elif change.after is None:
        after = words.say("dependency.removed", manifest=quoting.short_path(change.manifest))
    return name, before or "—", after or "—"


def _environment(context: Context, limit: int) -> str:
    words = context.words
    leading = (one for one in context.leading if one.kind.startswith("variables"))
    told = {name for one in leading for name in one.deeds[0].what}
    lines = []
    for status in (Status.ADDED, Status.REMOVED):
        keys = [key.key for key in context.facts.environment if key.status is status]
        if len(keys) == 1 and keys[0] in told:
            continue
        if names := words.row(map(quoting.name, keys), limit):
            lines.append(words.say(f"environment.{status}", names=names))
    return bullets(lines)

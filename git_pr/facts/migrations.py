"""How to apply a branch's migrations, and how to take them back."""

import re
from collections.abc import Mapping, Sequence
from posixpath import basename, dirname, splitext
from shlex import quote

from msgspec import Struct

from git_pr.facts.layout import files_above, run_in
from git_pr.facts.schema import schema_rules
from git_shared.code.outside import MigrationTool, outside_of
from git_shared.diff.model import FileDiff
from git_shared.git.changes import Status


class MigrationPlan(Struct, frozen=True):
    """The migrations that one command applies. A command that is not known is empty."""

    paths: tuple[str, ...]
    apply: str = ""
    undo: tuple[str, ...] = ()  # commands, in the order to run them
    undo_files: tuple[str, ...] = ()


def migration_plans(
    files: Sequence[FileDiff], tree: Mapping[str, str]
) -> tuple[MigrationPlan, ...]:
    undo_file = schema_rules().undo_file
    groups: dict[tuple[MigrationTool | None, str], list[str]] = {}
    for file in files:
        if file.change.status is Status.REMOVED or undo_file.search(file.path):
            continue
        # A tool does not run again a migration that it has already applied.
        tool = _tool_for(file.path, tree) if file.change.status is Status.ADDED else None
        app = _fields(tool, file.path).get("app", "") if tool else ""
        groups.setdefault((tool, app), []).append(file.path)
    return tuple(_plan(tool, sorted(paths), tree) for (tool, _), paths in groups.items())


def _tool_for(path: str, tree: Mapping[str, str]) -> MigrationTool | None:
    tools = (*outside_of(path).tools, *schema_rules().tools)
    matching = (tool for tool in tools if tool.path.search(path))
    return next((tool for tool in matching if files_above(path, tool.needs.split(), tree)), None)


def _fields(tool: MigrationTool, path: str) -> dict[str, str]:
    match = tool.path.search(path)
    return {name: quote(value) for name, value in match.groupdict().items()} if match else {}


def _plan(tool: MigrationTool | None, paths: list[str], tree: Mapping[str, str]) -> MigrationPlan:
    pairs = schema_rules().undo_pairs
    twins = (re.sub(part, other, path) for path in paths for part, other in pairs.items())
    undo_files = tuple(twin for twin in twins if twin in tree and twin not in paths)
    if tool is None:
        return MigrationPlan(tuple(paths), undo_files=undo_files)
    folder = _project_folder(tool, paths[0], tree)
    shared = {"count": len(paths), "previous": _previous(tool, paths[0], tree)}
    undo = (tool.undo.format(**shared, **_fields(tool, path)) for path in reversed(paths))
    return MigrationPlan(
        tuple(paths),
        run_in(folder, tool.apply.format(**_fields(tool, paths[0]))),
        tuple(dict.fromkeys(run_in(folder, command) for command in undo if command)),
        undo_files,
    )


def _project_folder(tool: MigrationTool, path: str, tree: Mapping[str, str]) -> str:
    names = tool.needs.split()
    marker = files_above(path, names, tree)[0]
    folder = next(marker.removesuffix(name) for name in names if marker.endswith(name))
    if basename(folder.rstrip("/")) == "migrations":  # such a marker is not at the project's top
        folder = dirname(next(iter(files_above(path, ["package.json"], tree)), ""))
    return folder.rstrip("/")


def _previous(tool: MigrationTool, first: str, tree: Mapping[str, str]) -> str:
    folder = f"{dirname(first)}/"
    siblings = (path for path in tree if path.startswith(folder) and path < first)
    earlier = max((path for path in siblings if tool.path.search(path)), default="")
    return quote(splitext(basename(earlier))[0]) if earlier else tool.before_first

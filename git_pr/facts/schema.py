"""The tables and columns that a branch's migrations add, change or drop."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from git_pr.facts import rules
from git_pr.facts.hunks import clipped
from git_shared.code.roles import Role
from git_shared.diff.model import FileDiff
from git_shared.text import indent_of

_LONGEST_MIGRATION = 500_000
_MOST_STATEMENTS = 300  # of one file


@dataclass(frozen=True, slots=True)
class SchemaChange:
    action: str  # a key of `statements` in the table, such as `add_column`; or `rebuild_table`
    table: str
    columns: tuple[str, ...] = ()
    new_name: str = ""


def schema_changes(file: FileDiff) -> tuple[SchemaChange, ...]:
    """What the statements that the branch wrote in this migration do, in their order."""
    if rules.schema().undo_file.search(file.path):
        return ()
    text = clipped(_forward_lines(file))[:_LONGEST_MIGRATION]
    matches = [(m, action) for action, pattern in _statements() for m in pattern.finditer(text)]
    found: list[SchemaChange] = []
    table = ""
    line, position = 1, 0
    for match, action in sorted(matches, key=lambda pair: pair[0].start()):
        line, position = line + text.count("\n", position, match.start()), match.start()
        names = match.groupdict()
        table = names.get("table") or table
        if action == "table" or not table or line not in file.change.added_lines:
            continue
        if len(found) == _MOST_STATEMENTS:
            break
        columns = [names["column"]] if "column" in names else []
        if action == "add_table":
            columns = _new_columns(text, match)
        found.append(SchemaChange(action, table, tuple(columns), names.get("to", "")))
    return tuple(dict.fromkeys(found))


def holds_migrations(file: FileDiff) -> bool:
    if file.role is Role.SOURCE and rules.schema().in_code.search(file.path):
        return bool(schema_changes(file))
    return file.role is Role.MIGRATION and bool(file.change.hunks)


def net_changes(changes: Iterable[SchemaChange]) -> tuple[SchemaChange, ...]:
    """One change for each table and action. What is done to a new table is part of making it."""
    merged: dict[tuple[str, str, str], dict[str, None]] = {}
    for change in _with_rebuilds(list(changes)):
        created = merged.get(("add_table", change.table, ""))
        if created is None or change.action in ("drop_table", "rename_table"):
            columns = merged.setdefault((change.action, change.table, change.new_name), {})
            columns.update(dict.fromkeys(change.columns))
        elif change.action == "add_column":
            created.update(dict.fromkeys(change.columns))
        elif change.action == "add_reference":
            created.update(dict.fromkeys(f"{name}_id" for name in change.columns))
        elif change.action == "drop_column":
            created.pop(change.columns[0], None)
    return tuple(SchemaChange(verb, on, tuple(of), to) for (verb, on, to), of in merged.items())


def _with_rebuilds(changes: list[SchemaChange]) -> Iterator[SchemaChange]:
    """Without temporary tables, such as the one through which SQLite copies a table to alter it."""
    created, dropped = (
        {change.table: at for at, change in enumerate(changes) if change.action == action}
        for action in ("add_table", "drop_table")
    )
    both = created.keys() & dropped.keys()
    rebuilt = {table for table in both if dropped[table] < created[table]}
    passing = both - rebuilt
    for at, change in enumerate(changes):
        if change.table in created and change.new_name in dropped and not change.columns:
            ends = (change.table, change.new_name)
            temporary, lasting = ends if dropped[change.new_name] < at else reversed(ends)
            rebuilt.add(lasting)
            passing.add(temporary)
    for change in changes:
        if change.table in passing:
            continue
        is_step = change.table in rebuilt and change.action.endswith("_table")
        yield SchemaChange("rebuild_table", change.table) if is_step else change


@cache
def _statements() -> tuple[tuple[str, re.Pattern[str]], ...]:
    table = rules.schema()

    def compiled(pattern: str) -> re.Pattern[str]:
        named = re.sub(r"<(\w+)>", lambda m: table.name.replace("GROUP", m[1]), pattern)
        return re.compile(named, re.IGNORECASE)

    statements = table.statements.items()
    return tuple((action, compiled(each)) for action, patterns in statements for each in patterns)


def _forward_lines(file: FileDiff) -> Iterator[str]:
    """The file's lines, with comments and the half that undoes the migration blanked."""
    table = rules.schema()
    is_undoing = False
    for line in file.after.code_lines if file.after else file.new.lines:
        if (table.do_section if is_undoing else table.undo_section).match(line):
            is_undoing = not is_undoing
        yield "" if is_undoing else re.sub(r"(?:^|\s)--.*", "", line)


def _new_columns(text: str, statement: re.Match[str]) -> list[str]:
    start = text.rfind("\n", 0, statement.start()) + 1
    first, *rest = text[start : statement.end() + 20_000].split("\n")
    if definitions := re.search(r"(?i)table[^(]*\((.+)\)", first):  # SQL on one line
        body = re.sub(r"\([^()]*\)", "", definitions[1]).split(",")
    else:
        body = list(
            takewhile(lambda line: indent_of(line) > indent_of(first) or line in ("", "("), rest)
        )
    # A column's name may stand on the line after its opening bracket.
    joined = re.sub(r"\(\n\s*(?=[\"']\w+[\"'],)", "(", "\n".join(body))
    patterns = rules.schema().new_columns
    matches = (p.match(line) for line in joined.split("\n") for p in patterns)
    return list(dict.fromkeys(match[1] for match in matches if match))

"""The tables and columns that a branch's migrations add, change or drop."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import takewhile

from msgspec import Struct

from git_pr.facts.hunks import clipped
from git_shared.code.outside import MigrationTool, Outside, first_match, outside_of
from git_shared.code.roles import Role
from git_shared.code.words import terms_of
from git_shared.diff.model import FileDiff
from git_shared.place import Place
from git_shared.tables import AnyCasePattern, Pattern, Rules, Table
from git_shared.text import indent_of

_LONGEST_MIGRATION = 500_000
_MOST_STATEMENTS = 300  # of one file
_LITERALS = r"""\[?\s*(?P<columns>(?:["']\w+["'],?\s*)+)\]?"""
_SQL_COMMENT = re.compile(r"(?:^|\s)--.*")


class SchemaRules(Rules):
    name: str
    literal: str
    in_code: Pattern
    undo_file: Pattern
    undo_line: AnyCasePattern
    do_line: AnyCasePattern
    statements: Mapping[str, Sequence[str]]
    new_column: AnyCasePattern
    tools: Sequence[MigrationTool]
    undo_pairs: Mapping[str, str]


schema_rules = Table(__file__, SchemaRules)


@dataclass(frozen=True, slots=True)
class SchemaChange:
    action: str  # a key of `statements` in the table, such as `add_column`; or `rebuild_table`
    table: str
    columns: tuple[str, ...] = ()
    new_name: str = ""
    place: Place = field(default=Place("", 0), compare=False)  # of its first statement


class Migration(Struct, frozen=True, eq=False):
    file: FileDiff
    changes: tuple[SchemaChange, ...]  # those that the branch wrote, in their order
    rollback: frozenset[int]  # the lines that undo it


def read_migrations(files: Iterable[FileDiff]) -> tuple[Migration, ...]:
    """Each changed migration, and ordinary code that holds some."""
    found = []
    for file in files:
        is_script = file.role is Role.MIGRATION and bool(file.change.hunks)
        if is_script or (file.role is Role.SOURCE and schema_rules().in_code.search(file.path)):
            rollback = frozenset(_rollback_lines(file))
            changes = _changes(file, rollback)
            found += [Migration(file, changes, rollback)] if is_script or changes else []
    return tuple(found)


def _changes(file: FileDiff, rollback: frozenset[int]) -> tuple[SchemaChange, ...]:
    lines = enumerate(file.new.source.code_lines, 1)
    forward = ("" if at in rollback else _SQL_COMMENT.sub("", line) for at, line in lines)
    text = clipped(forward)[:_LONGEST_MIGRATION]
    own = outside_of(file.path)
    matches = [(m, action) for action, pattern in _statements(own) for m in pattern.finditer(text)]
    found: list[SchemaChange] = []
    table = ""
    line, position = 1, 0
    for match, action in sorted(matches, key=lambda pair: pair[0].start()):
        line, position = line + text.count("\n", position, match.start()), match.start()
        names = match.groupdict()
        table = names.get("table") or ("" if action == "table" else table)
        if action == "table" or not table or line not in file.change.added_lines:
            continue
        if len(found) == _MOST_STATEMENTS:
            break
        columns = list(terms_of(names.get("column") or names.get("columns") or ""))
        if action == "add_table":
            columns = _new_columns(text, match, own)
        place = Place(file.path, line)
        found.append(SchemaChange(action, table, tuple(columns), names.get("to", ""), place))
    return tuple(dict.fromkeys(found))


def net_changes(changes: Iterable[SchemaChange]) -> tuple[SchemaChange, ...]:
    """One change for each table and action. What is done to a new table is part of making it."""
    merged: dict[tuple[str, str, str], dict[str, None]] = {}
    places: dict[tuple[str, str, str], Place] = {}
    for change in _with_rebuilds(list(changes)):
        places.setdefault((change.action, change.table, change.new_name), change.place)
        created = merged.get(("add_table", change.table, ""))
        if created is None or change.action in ("drop_table", "rename_table"):
            columns = merged.setdefault((change.action, change.table, change.new_name), {})
            columns.update(dict.fromkeys(change.columns))
        elif change.action == "add_column":
            created.update(dict.fromkeys(change.columns))
        elif change.action == "add_reference":
            created.update(dict.fromkeys(f"{name}_id" for name in change.columns))
        elif change.action == "drop_column":
            for name in change.columns:
                created.pop(name, None)
    return tuple(
        SchemaChange(verb, on, tuple(of), to, places[verb, on, to])
        for (verb, on, to), of in merged.items()
    )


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
        yield (
            replace(change, action="rebuild_table", columns=(), new_name="") if is_step else change
        )


@cache
def _statements(own: Outside) -> tuple[tuple[str, re.Pattern[str]], ...]:
    rules = schema_rules()

    def compiled(pattern: str, name: str) -> re.Pattern[str]:
        pattern = pattern.replace("<columns>", _LITERALS)
        for group in ("table", "column", "to"):
            pattern = pattern.replace(f"<{group}>", name.replace("GROUP", group))
        return re.compile(pattern, re.IGNORECASE)

    return tuple(
        (action, compiled(each, name))
        for statements, name in ((rules.statements, rules.name), (own.statements, rules.literal))
        for action, patterns in statements.items()
        for each in patterns
    )


def _rollback_lines(file: FileDiff) -> Iterator[int]:
    rules, own = schema_rules(), outside_of(file.path)
    opening, closing = [rules.undo_line, *own.undo_lines], [rules.do_line, *own.do_lines]
    is_undo_file, is_undoing = rules.undo_file.search(file.path), False
    text = clipped(file.new.lines)
    named = {found[1] for pattern in own.undo_functions for found in pattern.finditer(text)}
    yield from (at for one in file.new.source.symbols if one.name in named for at in one.lines)
    for number, line in enumerate(text.split("\n"), 1):
        is_undoing = bool(first_match(opening, line)) or (
            is_undoing and not first_match(closing, line)
        )
        if is_undoing or is_undo_file:
            yield number


def _new_columns(text: str, statement: re.Match[str], own: Outside) -> list[str]:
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
    patterns = (*own.new_columns, schema_rules().new_column)
    matches = (p.match(line) for line in joined.split("\n") for p in patterns)
    return list(dict.fromkeys(match[1] for match in matches if match))

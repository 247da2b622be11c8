"""New code that deletes records or files."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from git_pr.branch.model import Branch
from git_pr.facts.schema import Migration, SchemaChange
from git_pr.facts.scope import added_calls, is_new_call, running_code
from git_shared.code.outside import dotted, first_match, outside_of
from git_shared.code.source import Call
from git_shared.confidence import Confidence, sure_if
from git_shared.diff.model import FileDiff
from git_shared.tables import Pattern, Rules, Table


class _Rules(Rules):
    statements: Pattern
    columns: Pattern
    deletes: Pattern
    may_delete: Pattern
    awaited: Pattern
    file_deletes: Pattern
    names: Pattern
    scratch: Pattern
    scratch_tables: Pattern


_rules = Table(__file__, _Rules)


class Deletion(Struct, frozen=True):
    path: str
    line: int
    confidence: Confidence
    kind: str  # `records_deleted` or `files_removed`
    name: str  # the statement or the call


def find_deletions(
    branch: Branch, scripts: Sequence[Migration], schema: Sequence[SchemaChange]
) -> Iterator[Deletion]:
    """Undoing a migration, or dropping a table that it made or copied, loses nothing."""
    steps = [change for script in scripts for change in script.changes]
    dropped = {change.table for change in schema if change.action == "drop_table"}
    passing = {one.table for one in steps if one.action.endswith("_table")} - dropped
    harmless = {(one.place.path, one.place.line) for one in steps if one.table in passing}
    harmless |= {(script.file.path, line) for script in scripts for line in script.rollback}
    for file in running_code(branch):
        found = (*_statements(file, passing), *_calls(file))
        yield from (one for one in found if (one.path, one.line) not in harmless)


def _statements(file: FileDiff, passing: Collection[str]) -> Iterator[Deletion]:
    rules = _rules()
    olds = (rules.statements.search(line.code) for line in file.removed)
    reworded = Counter(old["verb"].upper() for old in olds if old)
    for line in file.added:
        if statement := rules.statements.search(line.code):
            reworded[statement["verb"].upper()] -= 1
            name, table = " ".join(statement["verb"].split()), statement["table"]
            name = name.upper() if " " in name else name  # a method keeps its spelling
            is_column = rules.columns.search(name)
            is_scratch = not is_column and (table in passing or rules.scratch_tables.search(table))
            if reworded[statement["verb"].upper()] < 0 and not is_scratch:
                yield Deletion(
                    file.path, line.number, sure_if(not is_column), "records_deleted", name
                )


def _calls(file: FileDiff) -> Iterator[Deletion]:
    for call in added_calls(file):
        found = _rules().names.search(call.name) and _deleting(file, call)
        if found and is_new_call(file, call):
            yield found


def _deleting(file: FileDiff, call: Call) -> Deletion | None:
    rules, own, callee = _rules(), outside_of(file.path), dotted(call.callee)
    written = file.new.code_at(call.line)
    if first_match([rules.deletes, *own.deletes], callee):
        confidence = sure_if(not rules.columns.search(call.name))
        return Deletion(file.path, call.line, confidence, "records_deleted", call.name)
    if rules.scratch.search(written):
        return None
    if first_match([rules.file_deletes, *own.file_deletes], callee):
        return Deletion(file.path, call.line, Confidence.INFERRED, "files_removed", call.callee)
    # A widget or an element goes at once; a row has to be waited for.
    is_awaited = f"await {call.callee}(" in written and rules.awaited.search(callee)
    if is_awaited or first_match([rules.may_delete, *own.may_delete], callee):
        return Deletion(file.path, call.line, Confidence.INFERRED, "records_deleted", call.name)
    return None

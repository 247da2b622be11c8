"""Changes to a database's schema, and the deletion of files and records."""

from collections import Counter
from collections.abc import Iterator

from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.scope import added_calls, first_line, is_edited, running_code, sources
from git_shared.code.languages import family_of
from git_shared.code.roles import Role
from git_shared.code.source import Call
from git_shared.confidence import Confidence, sure_if
from git_shared.diff.model import FileDiff
from git_shared.git.changes import Status
from git_shared.tables import Pattern, Rules, Table

_UNREVIEWED = (Role.IGNORED, Role.LOCK, Role.GENERATED)


class _Migration(Rules):
    schema_files: Pattern
    statements: Pattern
    operations: Pattern
    runners: Pattern
    toolkits: Pattern


class _Deletion(Rules):
    statements: Pattern
    columns: Pattern
    sure_callees: Pattern
    likely_callees: Pattern
    row_callees: dict[str, Pattern]
    awaited_callees: Pattern
    file_callees: Pattern
    scratch: Pattern
    rollback: Pattern
    rollback_files: Pattern
    rollback_mark: Pattern


_migration_rules = Table(__file__, _Migration, "migration")
_deletion_rules = Table(__file__, _Deletion, "deletion")


def migrations(facts: Facts) -> Iterator[Evidence]:
    rules = _migration_rules()
    undoing = _deletion_rules().rollback_files
    scripts = [file for file in facts.branch.files if file.role is Role.MIGRATION]
    for file in sorted(scripts, key=lambda file: bool(undoing.search(file.path))):
        is_added = file.change.status is Status.ADDED
        if file.change.new_blob and (is_added or is_edited(file)):
            yield _migration(file, rules)
    for file in filter(is_edited, sources(facts.branch)):
        if rules.schema_files.search(file.path):
            if file.change.new_blob:
                yield Evidence(file.path, first_line(file), Confidence.INFERRED, "schema_file")
        elif not rules.toolkits.search(file.path):
            yield from _schema_statements(file, rules)


def _migration(file: FileDiff, rules: _Migration) -> Evidence:
    for line in file.added:
        if rules.statements.search(line.code) or rules.operations.search(line.code):
            return Evidence(file.path, line.number, Confidence.CONFIRMED, "migration_file")
    text = "\n".join(file.new.lines)
    is_about_schema = rules.statements.search(text) or rules.operations.search(text)
    kind = "migration_file" if is_about_schema else "data_migration"
    return Evidence(file.path, first_line(file), Confidence.CONFIRMED, kind)


def _schema_statements(file: FileDiff, rules: _Migration) -> Iterator[Evidence]:
    confidence = sure_if("migrat" in file.path.lower())
    for line in file.added:
        if statement := rules.statements.search(line.code):
            name = statement[0].upper()
            yield Evidence(file.path, line.number, confidence, "schema_statement", name)
        elif runner := rules.runners.search(line.bare):
            name = runner[0].rstrip("( ")
            yield Evidence(file.path, line.number, Confidence.INFERRED, "schema_statement", name)


def deletions(facts: Facts) -> Iterator[Evidence]:
    rules = _deletion_rules()
    for file in facts.branch.files:
        if file.change.status is Status.REMOVED and file.role not in _UNREVIEWED:
            yield Evidence(file.path, 1, sure_if(file.role.is_counted), "file_deleted")
    for file in running_code(facts.branch):
        found = [
            *_deleting_statements(file, rules),
            *_deleting_calls(file, rules),
            *_delete_routes(file),
        ]
        yield from (one for one in found if not _is_rollback(file, one.line, rules))


def _deleting_statements(file: FileDiff, rules: _Deletion) -> Iterator[Evidence]:
    reworded = sum(bool(rules.statements.search(line.code)) for line in file.removed)
    found = [(line, rules.statements.search(line.code)) for line in file.added]
    statements = [(line, statement) for line, statement in found if statement]
    for line, statement in statements[reworded:]:
        name = " ".join(statement[0].upper().split())
        confidence = sure_if(not rules.columns.search(name))
        yield Evidence(file.path, line.number, confidence, "records_deleted", name)


def _deleting_calls(file: FileDiff, rules: _Deletion) -> Iterator[Evidence]:
    gone = {line.number for line in file.removed}
    old_calls = file.before.calls if file.before else ()
    reworded = Counter(call.name for call in old_calls if call.line in gone)
    for call in added_calls(file):
        if evidence := _deleting_call(file, call, rules):
            reworded[call.name] -= 1
            if reworded[call.name] < 0:
                yield evidence


def _deleting_call(file: FileDiff, call: Call, rules: _Deletion) -> Evidence | None:
    of_rows = rules.row_callees.get(family_of(file.path))
    is_sure = rules.sure_callees.search(call.callee)
    is_likely = (
        rules.likely_callees.search(call.callee)
        or (of_rows and of_rows.search(call.callee))
        or _is_awaited_removal(file, call, rules)
    )
    is_scratch = rules.scratch.search(file.new.lines[call.line - 1])
    if is_sure or (is_likely and not is_scratch):
        confidence = sure_if(is_sure and not rules.columns.search(call.name))
        return Evidence(file.path, call.line, confidence, "records_deleted", call.name)
    if rules.file_callees.search(call.callee) and not is_scratch:
        return Evidence(file.path, call.line, Confidence.INFERRED, "files_removed", call.callee)
    return None


def _is_awaited_removal(file: FileDiff, call: Call, rules: _Deletion) -> bool:
    """A widget or an element goes at once; a row has to be waited for."""
    return f"await {call.callee}(" in file.new.lines[call.line - 1] and bool(
        rules.awaited_callees.search(call.callee)
    )


def _delete_routes(file: FileDiff) -> Iterator[Evidence]:
    fresh = {line.number for line in file.added}
    old = file.before.routes if file.before else ()
    had = sum(route.method == "DELETE" for route in old)
    took_any_method = {route.path for route in old if not route.method}
    routes = [
        route for route in (file.after.routes if file.after else ()) if route.method == "DELETE"
    ]
    for route in routes if len(routes) > had else ():
        if route.line in fresh and route.path not in took_any_method:
            name = f"DELETE {route.path}"
            yield Evidence(file.path, route.line, Confidence.INFERRED, "records_deleted", name)


def _is_rollback(file: FileDiff, line: int, rules: _Deletion) -> bool:
    """Undoing a migration drops what it made, and nothing else."""
    if file.role is not Role.MIGRATION:
        return False
    function = file.after.enclosing(line) if file.after else None
    return bool(
        rules.rollback_files.search(file.path)
        or (function and rules.rollback.match(function.name))
        or any(map(rules.rollback_mark.match, file.new.lines[:line]))
    )

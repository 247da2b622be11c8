"""Changes to a database's schema, and the deletion of files and records."""

from collections.abc import Iterator
from posixpath import basename

from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.routes import route_name
from git_pr.facts.schema import Migration
from git_pr.facts.scope import added_calls, first_line, is_edited, sources, spelled
from git_shared.code.outside import dotted, first_match, outside_of
from git_shared.code.roles import Role
from git_shared.code.source import Line
from git_shared.confidence import Confidence, sure_if
from git_shared.diff.model import FileDiff
from git_shared.git.changes import Status
from git_shared.tables import Pattern, Rules, Table

_UNREVIEWED = (Role.IGNORED, Role.LOCK, Role.GENERATED)


class _Rules(Rules):
    schema_files: Pattern
    statements: Pattern
    given_name: Pattern
    operations: Pattern
    toolkits: Pattern


_rules = Table(__file__, _Rules, "migration")


def migrations(facts: Facts) -> Iterator[Evidence]:
    scripts = [one for one in facts.scripts if one.file.role is Role.MIGRATION]
    for script in sorted(scripts, key=lambda one: (1 in one.rollback, one.file.old.exists)):
        file = script.file
        is_index = file.added and all(
            line.code.lstrip().startswith("<include") for line in file.added
        )
        if file.new.exists and (not file.old.exists or (is_edited(file) and not is_index)):
            yield _migration(script)
    for file in filter(is_edited, sources(facts.branch)):
        if _rules().schema_files.search(file.path):
            if file.change.new_blob:
                yield Evidence(file.path, first_line(file), Confidence.INFERRED, "schema_file")
        elif not _rules().toolkits.search(file.path):
            yield from _schema_statements(file)


def _migration(script: Migration) -> Evidence:
    def is_about_schema(text: str) -> bool:
        return bool(_rules().statements.search(text) or _rules().operations.search(spelled(text)))

    file = script.file
    read = [change.place.line for change in script.changes]
    lines = read or [line.number for line in file.added if is_about_schema(line.code)]
    code = (
        text
        for at, text in enumerate(file.new.source.code_lines, 1)
        if not file.new.is_import_at(at)
    )
    is_idle = file.after and not file.after.calls  # as one that only joins two histories
    is_on_data = not (lines or is_idle or any(map(is_about_schema, code)))
    kind = "data_migration" if is_on_data else "migration_file"
    if file.old.exists and not read:
        kind = "migration_edited"  # it has already run, on whatever data there was
    return Evidence(file.path, lines[0] if lines else first_line(file), Confidence.CONFIRMED, kind)


def _schema_statements(file: FileDiff) -> Iterator[Evidence]:
    confidence = sure_if("migrat" in file.path.lower())
    for line in file.added:
        statement = _rules().statements.search(line.code)
        if statement and (confidence is Confidence.CONFIRMED or not _builds_as_before(file, line)):
            name = statement[0].upper()
            yield Evidence(file.path, line.number, confidence, "schema_statement", name)
    builders = outside_of(file.path).schema_calls
    for call in added_calls(file) if builders else ():
        if first_match(builders, dotted(call.callee)):
            yield Evidence(file.path, call.line, Confidence.INFERRED, "schema_statement", call.name)


def _builds_as_before(file: FileDiff, line: Line) -> bool:
    """Whether a caller names its table, in a file that already built such statements."""

    def is_built(code: str) -> bool:
        found = _rules().statements.search(code)
        return bool(found and _rules().given_name.match(code, found.end()))

    return is_built(line.code) and any(map(is_built, file.old.source.code_lines))


def deletions(facts: Facts) -> Iterator[Evidence]:
    # Git does not follow a file that moves and changes much.
    new = {basename(file.path) for file in facts.branch.files if not file.old.exists}
    for file in facts.branch.files:
        if file.change.status is Status.REMOVED and file.role not in _UNREVIEWED:
            is_sure = file.role.is_counted and basename(file.path) not in new
            yield Evidence(file.path, 1, sure_if(is_sure), "file_deleted")
    for one in facts.deletions:
        yield Evidence(one.path, one.line, one.confidence, one.kind, one.name)
    deleting = [change for change in facts.routes if change.route.method == "DELETE"]
    added = [change for change in deleting if change.status is Status.ADDED]
    is_gain = len(added) > sum(change.status is Status.REMOVED for change in deleting)
    for change in added if is_gain and not facts.deletions else ():
        line, name = change.route.line, route_name(change.route)
        yield Evidence(change.path, line, Confidence.INFERRED, "delete_route", name)

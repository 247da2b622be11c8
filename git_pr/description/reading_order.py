"""The order in which to read a branch: its schema, its code by new logic, and then its tests."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from git_pr.description.context import Context
from git_pr.facts.hunks import size
from git_shared.code.roles import Role
from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.effects.effect import Change, EffectKind
from git_shared.diff.effects.side import Side
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import Verb
from git_shared.git.changes import Status
from git_shared.scoring.rubric import Axis
from git_shared.tables import Rules, Table

_DECIDING_EFFECTS = (
    *(EffectKind.GUARD, EffectKind.BRANCH, EffectKind.CONDITIONAL),
    *(EffectKind.LOOP, EffectKind.HANDLER),
)
_DECIDING_STATEMENTS = (
    *(StatementKind.BRANCH, StatementKind.OTHERWISE, StatementKind.CASE),
    *(StatementKind.LOOP, StatementKind.HANDLER),
)


class _Rules(Rules):
    line_in_function: int
    decision: int
    most_weighed: int
    sensitive: list[str]
    sensitive_times: int
    sensitive_within: int


_rules = Table(__file__, _Rules)


class ReadingOrder(Struct, frozen=True):
    migrations: Sequence[str]
    code: Sequence[FileDiff]
    tests: Sequence[str]
    risks: Mapping[str, Sequence[str]]  # the ids of factors, by path

    def as_json(self) -> list[dict[str, object]]:
        paths = (*self.migrations, *(file.path for file in self.code), *self.tests)
        return [{"path": path, "risks": self.risks.get(path, [])} for path in dict.fromkeys(paths)]


def reading_order(context: Context) -> ReadingOrder:
    migrations = [path for plan in context.facts.migrations for path in plan.paths]
    edited = (
        one.file for one in context.facts.scripts if one.file.old.exists and one.file.new.exists
    )
    migrations += [file.path for file in edited if file.path not in migrations]
    migrations += context.schema_files if migrations else ()
    risks = _risks_by_path(context)
    code = [
        file
        for file in context.counted
        if file.role is not Role.MIGRATION and file.path not in migrations
        if file.change.status is not Status.REMOVED
        if file.path in risks or (file.role is Role.SOURCE and _needs_reading(file))
    ]
    ordered = _with_sensitive_early(_by_new_logic(code, risks), risks)
    return ReadingOrder(migrations, ordered, context.facts.coverage.changed_tests, risks)


def _needs_reading(file: FileDiff) -> bool:
    return bool(file.change.hunks) and not (file.after and file.is_code_kept)


def _risks_by_path(context: Context) -> dict[str, list[str]]:
    risks: dict[str, list[str]] = {}
    for factor in context.factors:
        if factor.axis is Axis.RISK and factor.id not in ("deletion", "db_migration"):
            for path in dict.fromkeys(item.path for item in factor.evidence):
                risks.setdefault(path, []).append(factor.id)
    return risks


def _by_new_logic(files: Sequence[FileDiff], risks: Mapping[str, Sequence[str]]) -> list[FileDiff]:
    rules = _rules()
    logic = {file: _lines(file) for file in files}

    def rank(file: FileDiff) -> tuple[int, int]:
        is_sensitive = any(risk in rules.sensitive for risk in risks.get(file.path, ()))
        return -logic[file] * (rules.sensitive_times if is_sensitive else 1), -size(file)

    for file in sorted(files, key=rank)[: rules.most_weighed] if len(files) > 1 else ():
        logic[file] += rules.decision * len(set(_decisions(file)))
    return sorted(files, key=rank)


def _with_sensitive_early(
    files: Sequence[FileDiff], risks: Mapping[str, Sequence[str]]
) -> list[FileDiff]:
    """One line can open a door, so the first file of each such risk displaces a larger one."""
    rules = _rules()
    firsts = {
        next((file for file in files if risk in risks.get(file.path, ())), None)
        for risk in rules.sensitive
    }
    early = sorted(files, key=lambda file: file not in firsts)[: rules.sensitive_within]
    return sorted(files, key=lambda file: file not in early)


def _lines(file: FileDiff) -> int:
    source = file.new.source
    lines = [line.number for line in file.added if line.number not in source.import_lines]
    in_functions = sum(symbol.is_callable for symbol in filter(None, map(source.enclosing, lines)))
    return len(lines) + _rules().line_in_function * in_functions


def _decisions(file: FileDiff) -> Iterator[Statement]:
    """A statement that came brings those that it holds, unless they were only moved."""
    came: list[Statement] = []
    for effect in file.effects:
        if effect.after and (effect.change is Change.CAME or effect.kind is EffectKind.REWRITTEN):
            came += effect.after.walk()
        elif effect.kind in _DECIDING_EFFECTS:
            yield effect.statement
    for change in file.symbols:
        if change.verb is Verb.ADDED and file.after:
            came += Side(file.after, change.after).statements
    new = {line.number for line in file.added}
    yield from (one for one in came if one.kind in _DECIDING_STATEMENTS and one.line in new)

"""The testing steps. None is ticked, and none says that anything was run."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from git_pr.description import quoting
from git_pr.description.context import Context
from git_pr.description.markup import bullets
from git_pr.facts import rules
from git_pr.facts.hunks import size
from git_pr.facts.layout import is_workflow
from git_pr.facts.routes import route_name
from git_pr.facts.runners import Suite
from git_shared.code.languages import suffix_of
from git_shared.code.roles import Role
from git_shared.code.source import SymbolKind
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import Verb
from git_shared.git.changes import Status
from git_shared.markdown import code

_MOST_SUITES = 4
_MOST_PLANS = 3
_MOST_NAMES = 3


def write_checklist(context: Context) -> tuple[str, ...]:
    """The renditions, fullest first."""
    steps = [
        *_dependency_steps(context),
        *_migration_steps(context),
        *_test_steps(context),
        *_route_steps(context),
        *_untested_steps(context),
        *_setting_steps(context),
        *_review_steps(context),
    ]
    steps = list(dict.fromkeys(steps)) or [context.words.say("step.read_diff")]
    return bullets(steps, "- [ ] "), bullets(steps[:3], "- [ ] ")


def _paths(context: Context, paths: Sequence[str]) -> str:
    return context.words.series(map(quoting.short_path, paths), _MOST_NAMES)


def _dependency_steps(context: Context) -> Iterator[str]:
    ecosystems = {change.dependency.ecosystem for change in context.facts.dependencies}
    if ecosystems - {"actions"} or any(file.role is Role.LOCK for file in context.branch.files):
        yield context.words.say("step.install")


def _migration_steps(context: Context) -> Iterator[str]:
    words, plans = context.words, context.facts.migrations[:_MOST_PLANS]
    for plan in plans:
        key = "step.migrate_with" if plan.apply else "step.migrate"
        paths = words.series(map(quoting.path, plan.paths), 2)
        yield words.say(key, command=code(plan.apply), paths=paths)
    for plan in reversed(plans):
        if plan.undo:
            yield words.say("step.undo_with", commands=words.series(map(code, plan.undo)))
        elif plan.undo_files:
            paths = words.series(map(quoting.path, plan.undo_files), 2)
            yield words.say("step.undo_files", paths=paths)
        else:
            yield words.say("step.undo")


def _test_steps(context: Context) -> Iterator[str]:
    words, facts = context.words, context.facts
    coverage = facts.coverage
    choosing = [suite for suite in facts.suites[:_MOST_SUITES] if suite.chosen_command]
    yield from (_run_related(context, suite) for suite in choosing)
    # An unchanged test that did not fit a command is the least related: the whole suite runs it.
    others = () if choosing and len(choosing) == len(facts.suites) else coverage.named_tests
    chosen = {path for suite in choosing for path in suite.chosen}
    if unplaced := [path for path in (*coverage.changed_tests, *others) if path not in chosen]:
        yield words.say("step.related_tests", paths=_paths(context, unplaced))
    if commands := words.row((code(suite.command) for suite in facts.suites), _MOST_SUITES):
        yield words.say("step.run_all", commands=commands)


def _run_related(context: Context, suite: Suite) -> str:
    """With the tests' names, where the command has only their package."""
    words, paths = context.words, [PurePosixPath(path) for path in suite.chosen]
    step = words.say("step.run_related", command=code(suite.chosen_command))
    if all(path.stem in suite.chosen_command for path in paths):
        return step
    names = words.row((quoting.path(path.name) for path in paths), _MOST_NAMES)
    return words.say("list.remark", item=step, remark=names)


def _route_steps(context: Context) -> Iterator[str]:
    words = context.words
    for key, is_removed in (("step.routes", False), ("step.routes_removed", True)):
        changes = (c for c in context.facts.routes if (c.status is Status.REMOVED) == is_removed)
        if names := words.series(quoting.name(route_name(change.route)) for change in changes):
            yield words.say(key, names=names)


def _untested_steps(context: Context) -> Iterator[str]:
    files = sorted(context.facts.coverage.untested, key=size, reverse=True)
    files = [file for file in files if not _only_declares(context, file)]
    if len(files) > _MOST_NAMES:
        names = _paths(context, [file.path for file in files])
    else:
        names = context.words.series(_with_definitions(context, file) for file in files)
    if names:
        yield context.words.say("step.untested", names=names)


def _only_declares(context: Context, file: FileDiff) -> bool:
    """Types have nothing to run."""
    kinds = {edit.symbol.kind for edit in context.edits_in(file)}
    return bool(kinds) and kinds <= {SymbolKind.INTERFACE, SymbolKind.TYPE}


def _with_definitions(context: Context, file: FileDiff) -> str:
    words = context.words
    edits = sorted(context.edits_in(file), key=lambda edit: -edit.lines)
    present = (edit.name for edit in edits if edit.verb is not Verb.REMOVED)
    names = words.row(map(quoting.name, present), 2)
    path = quoting.short_path(file.path)
    return words.say("list.remark", item=path, remark=names) if names else path


def _setting_steps(context: Context) -> Iterator[str]:
    words, facts = context.words, context.facts
    variables = [key.key for key in facts.environment if key.status is Status.ADDED]
    if variables:
        yield words.say("step.environment", names=words.series(map(quoting.name, variables)))
    manifests = {change.manifest for change in facts.dependencies}
    settings = _present(context, Role.CONFIG)
    if workflows := [path for path in settings if is_workflow(path)]:
        yield words.say("step.workflows", paths=_paths(context, workflows), count=len(workflows))
    others = [path for path in settings if path not in workflows and path not in manifests]
    if others and not facts.suites:
        yield words.say("step.settings", paths=_paths(context, others))


def _review_steps(context: Context) -> Iterator[str]:
    """What only eyes can check. Documents are worth a step when they are the change."""
    words = context.words
    looks = rules.testing().visual_suffixes
    if assets := [path for path in _present(context, Role.ASSET) if suffix_of(path) in looks]:
        yield words.say("step.look", paths=_paths(context, assets))
    if _present(context, Role.SOURCE):
        return
    for role in (Role.DOCS, Role.LOCALE):
        if paths := _present(context, role):
            yield words.say(f"step.{role}", paths=_paths(context, paths))


def _present(context: Context, role: Role) -> list[str]:
    files = sorted((file for file in context.counted if file.role is role), key=size, reverse=True)
    return [file.path for file in files if file.change.status is not Status.REMOVED]

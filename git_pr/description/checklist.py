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
from git_shared.code.languages import suffix_of
from git_shared.code.roles import Role, role_of
from git_shared.code.words import words_of
from git_shared.diff.symbols import Verb
from git_shared.git.changes import Status
from git_shared.markdown import code

_MOST_SUITES = 4
_MOST_PLANS = 3
_MOST_NAMES = 3
_READ = (Role.DOCS, Role.ASSET)


def write_checklist(context: Context) -> tuple[str, ...]:
    """The renditions, fullest first."""
    steps = [
        *_dependency_steps(context),
        *_migration_steps(context),
        *_test_steps(context),
        *_route_steps(context),
        *_setting_steps(context),
        *_review_steps(context),
    ]
    steps = list(dict.fromkeys(steps)) or [_last_resort(context)]
    return bullets(steps, "- [ ] "), bullets(steps[:3], "- [ ] ")


def _paths(context: Context, paths: Sequence[str]) -> str:
    """A step names where to start, so it does not count the rest."""
    return context.words.series(map(quoting.short_path, paths[:_MOST_NAMES]))


def _dependency_steps(context: Context) -> Iterator[str]:
    """A lock file alone may only have been pruned, or follow the project's own version."""
    ecosystems = {one.after.ecosystem for one in context.facts.dependencies if one.after}
    locks = [one for one in context.branch.files if one.role is Role.LOCK and one.change.additions]
    if ecosystems - {"actions"} or (locks and not context.counted):
        yield context.words.say("step.install")


def _migration_steps(context: Context) -> Iterator[str]:
    words = context.words
    old = {file.path for file in context.branch.files if file.change.status is Status.MODIFIED}
    plans = [plan for plan in context.facts.migrations if not old.issuperset(plan.paths)]
    if edited := [path for plan in context.facts.migrations for path in plan.paths if path in old]:
        yield words.say("step.migrate_afresh", paths=_paths(context, edited))
    del plans[_MOST_PLANS:]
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


def _test_steps(context: Context) -> Iterator[str]:
    words, facts = context.words, context.facts
    coverage = facts.coverage
    choosing = [suite for suite in facts.suites[:_MOST_SUITES] if suite.chosen_command]
    yield from (words.say("step.run_related", command=code(one.chosen_command)) for one in choosing)
    # An unchanged test that did not fit a command is the least related: the whole suite runs it.
    others = () if choosing and len(choosing) == len(facts.suites) else coverage.named_tests
    chosen = {path for suite in choosing for path in suite.chosen}
    scripts = [
        path
        for path in _present(context, Role.TEST)
        if suffix_of(path) in ("", ".sh", ".bats", ".t") and path not in coverage.changed_tests
        if suffix_of(path) == ".t" or "test" in words_of(PurePosixPath(path).name)
    ]
    if unplaced := [x for x in (*coverage.own_tests, *scripts, *others) if x not in chosen]:
        yield words.say("step.related_tests", paths=_paths(context, unplaced))
    for suite in facts.suites[:_MOST_SUITES]:
        key = "step.run_folder" if suite.folder else "step.run_all"
        yield words.say(key, command=code(suite.command), folder=quoting.path(suite.folder))


def _route_steps(context: Context) -> Iterator[str]:
    served = (one.route for one in context.facts.routes if one.status is not Status.REMOVED)
    if names := list(dict.fromkeys(map(route_name, served)))[:_MOST_NAMES]:
        yield context.words.say("step.routes", names=context.words.series(map(quoting.name, names)))


def _setting_steps(context: Context) -> Iterator[str]:
    words, facts = context.words, context.facts
    variables = [key.key for key in facts.environment if key.status is Status.ADDED]
    if variables:
        yield words.say(
            "step.environment", names=words.series(map(quoting.name, variables[:_MOST_NAMES]))
        )
    if workflows := list(filter(is_workflow, _present(context, Role.CONFIG))):
        yield words.say("step.workflows", paths=_paths(context, workflows), count=len(workflows))


def _review_steps(context: Context) -> Iterator[str]:
    """What only eyes can check. Documents are worth a step when they are the change."""
    words = context.words
    files = (*_present(context, Role.SOURCE), *_present(context, Role.ASSET))
    files = tuple(path for path in files if "generators/" not in path)  # those make code
    if shown := [path for path in files if suffix_of(path) in rules.testing().visual_suffixes]:
        yield words.say("step.look", paths=_paths(context, shown))
    if _present(context, Role.SOURCE):
        return
    # An example's code and settings count as documents, but have no text to read.
    pages = [x for x in _present(context, Role.DOCS) if role_of(PurePosixPath(x).name) in _READ]
    for role, paths in ((Role.DOCS, pages), (Role.LOCALE, _present(context, Role.LOCALE))):
        if paths:
            yield words.say(f"step.{role}", paths=_paths(context, paths))


def _last_resort(context: Context) -> str:
    """The functions that changed most, if their names say where to look; or else the files."""
    edits = sorted(context.facts.edits, key=lambda edit: -edit.lines)
    names = [
        quoting.name(edit.name)
        for edit in edits
        if edit.symbol.is_callable and edit.verb is not Verb.REMOVED
        if len(words_of(edit.name)) > 1 and not edit.symbol.is_constructor
        if not edit.name.isupper()  # a macro
    ]
    paths = _present(context, Role.SOURCE) or _present(context, Role.CONFIG)
    shown = context.words.series(names[:2] or map(quoting.short_path, paths[:2]))
    key = "step.reach" if names else "step.by_hand"
    return context.words.say(key if shown else "step.read_diff", names=shown)


def _present(context: Context, role: Role) -> list[str]:
    files = sorted((file for file in context.counted if file.role is role), key=size, reverse=True)
    return [file.path for file in files if file.change.status is not Status.REMOVED]

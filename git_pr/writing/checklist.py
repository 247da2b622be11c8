"""The testing steps. None is ticked, and none says that anything was run."""

from collections.abc import Iterator, Sequence

from git_pr.analysis.branch import ChangedFile
from git_pr.project.definitions import Verb
from git_pr.project.migrations import MigrationPlan
from git_pr.writing import quoting
from git_pr.writing.highlights import route_name
from git_pr.writing.markup import bullets
from git_pr.writing.material import Material, size
from git_shared.code.language import suffix_of
from git_shared.code.roles import Role
from git_shared.git.changes import Status
from git_shared.markdown import code
from git_shared.tables import load_table

_MOST_SUITES = 4
_MOST_PLANS = 3
_MOST_NAMES = 4
_MOST_UNTESTED_STEPS = 3


def write_checklist(material: Material) -> tuple[str, ...]:
    """The renditions, fullest first."""
    steps = [
        *_dependency_steps(material),
        *(
            s
            for plan in material.project.migrations[:_MOST_PLANS]
            for s in _migrate(material, plan)
        ),
        *_test_steps(material),
        *_route_steps(material),
        *_untested_steps(material),
        *_setting_steps(material),
        *_review_steps(material),
    ]
    steps = list(dict.fromkeys(steps)) or [material.words.say("step.read_diff")]
    return bullets(steps, "- [ ] "), bullets(steps[:3], "- [ ] ")


def _paths(material: Material, paths: Sequence[str]) -> str:
    return material.words.row(map(quoting.path, paths), _MOST_NAMES)


def _dependency_steps(material: Material) -> Iterator[str]:
    changes = [c for c in material.project.dependencies if c.dependency.ecosystem != "actions"]
    direct = [change for change in changes if not change.dependency.is_indirect] or changes
    if names := material.words.series(quoting.name(c.dependency.name) for c in direct):
        yield material.words.say("step.install", names=names)


def _migrate(material: Material, plan: MigrationPlan) -> Iterator[str]:
    words, paths = material.words, _paths(material, plan.paths)
    if plan.apply:
        yield words.say("step.migrate_with", command=code(plan.apply), paths=paths)
    else:
        yield words.say("step.migrate", paths=paths)
    if plan.undo:
        yield words.say("step.undo_with", commands=words.series(map(code, plan.undo)))
    elif plan.undo_files:
        yield words.say("step.undo_files", paths=_paths(material, plan.undo_files))
    else:
        yield words.say("step.undo")


def _test_steps(material: Material) -> Iterator[str]:
    words, project = material.words, material.project
    coverage = project.coverage
    unplaced = dict.fromkeys((*coverage.changed_tests, *coverage.other_tests))
    for suite in project.suites[:_MOST_SUITES]:
        if suite.chosen_command:
            is_plain = all(path.rpartition("/")[2] in suite.chosen_command for path in suite.chosen)
            step = words.say("step.run_related", command=code(suite.chosen_command))
            names = words.row(
                (quoting.path(p.rpartition("/")[2]) for p in suite.chosen), _MOST_NAMES
            )
            yield step if is_plain else words.say("list.remark", item=step, remark=names)
            for path in suite.chosen:
                del unplaced[path]
    if unplaced:
        yield words.say("step.related_tests", paths=_paths(material, list(unplaced)))
    for suite in project.suites[:_MOST_SUITES]:
        yield words.say("step.run_all", command=code(suite.command))


def _route_steps(material: Material) -> Iterator[str]:
    words = material.words
    for key, is_removed in (("step.routes", False), ("step.routes_removed", True)):
        changes = (c for c in material.project.routes if (c.status is Status.REMOVED) == is_removed)
        if names := words.series(quoting.name(route_name(change.route)) for change in changes):
            yield words.say(key, names=names)


def _untested_steps(material: Material) -> Iterator[str]:
    words = material.words
    files = sorted(material.project.coverage.untested, key=size, reverse=True)
    if len(files) > _MOST_UNTESTED_STEPS:
        yield words.say("step.untested", names=_paths(material, [file.path for file in files]))
        return
    for file in files:
        yield words.say("step.untested", names=_with_definitions(material, file))


def _with_definitions(material: Material, file: ChangedFile) -> str:
    words = material.words
    edits = sorted(material.edits_in(file), key=lambda edit: -edit.lines)
    present = (edit.symbol for edit in edits if edit.verb is not Verb.REMOVED)
    names = words.row((quoting.name(symbol.qualified_name) for symbol in present), 2)
    path = quoting.path(file.path)
    return words.say("list.remark", item=path, remark=names) if names else path


def _setting_steps(material: Material) -> Iterator[str]:
    words, project = material.words, material.project
    variables = [key.key for key in project.environment if key.status is Status.ADDED]
    if variables:
        yield words.say("step.environment", names=words.series(map(quoting.name, variables)))
    manifests = {change.manifest for change in project.dependencies}
    settings = _present(material, Role.CONFIG)
    if workflows := [path for path in settings if path.startswith(".github/workflows/")]:
        yield words.say("step.workflows", paths=_paths(material, workflows), count=len(workflows))
    others = [path for path in settings if path not in workflows and path not in manifests]
    if others and not project.suites:
        yield words.say("step.settings", paths=_paths(material, others))


def _review_steps(material: Material) -> Iterator[str]:
    """What only eyes can check. Documents are worth a step when they are the change."""
    words = material.words
    looks = load_table("project/testing")["visual_suffixes"]
    if assets := [path for path in _present(material, Role.ASSET) if suffix_of(path) in looks]:
        yield words.say("step.look", paths=_paths(material, assets))
    if _present(material, Role.SOURCE):
        return
    for role in (Role.DOCS, Role.LOCALE):
        if paths := _present(material, role):
            yield words.say(f"step.{role}", paths=_paths(material, paths))


def _present(material: Material, role: Role) -> list[str]:
    files = sorted((file for file in material.counted if file.role is role), key=size, reverse=True)
    return [file.path for file in files if file.change.status is not Status.REMOVED]

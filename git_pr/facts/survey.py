"""Gathers what a branch changes in its project's own terms."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from git_pr.branch.model import Branch
from git_pr.branch.past import earlier_changes
from git_pr.facts.configuration import KeyChange, environment_changes, key_changes
from git_pr.facts.coverage import Coverage, find_coverage
from git_pr.facts.definitions import Edit, RouteChange, find_edits, route_changes
from git_pr.facts.dependencies import dependency_changes
from git_pr.facts.dependency import DependencyChange
from git_pr.facts.history import Message, read_messages, touched_paths
from git_pr.facts.migrations import MigrationPlan, migration_plans
from git_pr.facts.runners import Suite, find_suites, runner_files
from git_pr.facts.schema import SchemaChange, holds_migrations, net_changes, schema_changes
from git_shared.code.languages import folder_of
from git_shared.code.roles import Role
from git_shared.git.objects import read_texts
from git_shared.git.repository import Repository


@dataclass(frozen=True)
class Project:
    messages: tuple[Message, ...]
    edits: tuple[Edit, ...]
    routes: tuple[RouteChange, ...]
    dependencies: tuple[DependencyChange, ...]
    keys: Mapping[str, tuple[KeyChange, ...]]  # by the path of a file of settings or translations
    environment: tuple[KeyChange, ...]
    schema: tuple[SchemaChange, ...]
    migrations: tuple[MigrationPlan, ...]
    coverage: Coverage
    suites: tuple[Suite, ...]


def survey_project(repo: Repository, branch: Branch) -> Project:
    dependencies = dependency_changes(branch)
    coverage = find_coverage(
        branch,
        partial(earlier_changes, repo, branch.span.merge_base),
        partial(read_texts, repo, branch.span.head),
    )
    tests = (*coverage.changed_tests, *coverage.other_tests)
    tested = _paths_to_test(branch, dependencies)
    texts = read_texts(repo, branch.span.head, sorted(runner_files((*tested, *tests), branch.tree)))
    migrations = [file for file in branch.files if holds_migrations(file)]
    return Project(
        messages=read_messages(branch, touched_paths(repo, branch.commits)),
        edits=find_edits(branch),
        routes=route_changes(branch),
        dependencies=dependencies,
        keys={file.path: keys for file in branch.files if (keys := key_changes(file))},
        environment=environment_changes(branch),
        schema=net_changes(each for file in migrations for each in schema_changes(file)),
        migrations=migration_plans(migrations, branch.tree),
        coverage=coverage,
        suites=find_suites(tested, tests, branch.tree, texts),
    )


def _paths_to_test(branch: Branch, dependencies: tuple[DependencyChange, ...]) -> list[str]:
    """The changed files that tests could notice. Code speaks for the templates beside it."""
    roles = (Role.SOURCE, Role.TEST, Role.MIGRATION)
    paths = [file.path for file in branch.files if file.role in roles]
    manifests = [c.manifest for c in dependencies if c.dependency.ecosystem != "actions"]
    locks = [file.path for file in branch.files if file.role is Role.LOCK]
    return [*(list(filter(folder_of, paths)) or paths), *(manifests or locks)]

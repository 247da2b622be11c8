"""What a branch changes in its project's own terms. The scores, text and diagram all read this."""

from collections.abc import Mapping
from functools import cached_property

from git_pr.branch.model import Branch
from git_pr.branch.modules import Modules, read_modules
from git_pr.facts.configuration import KeyChange, environment_changes, key_changes
from git_pr.facts.contracts import BrokenContract, broken_contracts
from git_pr.facts.coverage import Coverage, find_coverage, index_tests
from git_pr.facts.definitions import Edit, find_edits
from git_pr.facts.deletions import Deletion, find_deletions
from git_pr.facts.dependencies import DependencyChange, dependency_changes
from git_pr.facts.history import Message, read_messages
from git_pr.facts.migrations import MigrationPlan, migration_plans
from git_pr.facts.queries import Query, find_queries
from git_pr.facts.routes import RouteChange, route_changes
from git_pr.facts.runners import Suite, find_suites, hosts_of_native_code, runner_files
from git_pr.facts.schema import Migration, SchemaChange, net_changes, read_migrations
from git_pr.facts.services.changes import ServiceCall, service_calls
from git_pr.facts.test_files import TestFiles
from git_shared.code.languages import folder_of
from git_shared.code.roles import Role


class Facts:
    """Each is worked out once, at its first use."""

    def __init__(self, branch: Branch) -> None:
        self.branch = branch

    @cached_property
    def modules(self) -> Modules:
        return read_modules(self.branch)

    @cached_property
    def messages(self) -> tuple[Message, ...]:
        return read_messages(self.branch)

    @cached_property
    def edits(self) -> tuple[Edit, ...]:
        return find_edits(self.branch)

    @cached_property
    def routes(self) -> tuple[RouteChange, ...]:
        return route_changes(self.branch)

    @cached_property
    def contracts(self) -> tuple[BrokenContract, ...]:
        return tuple(broken_contracts(self.branch))

    @cached_property
    def dependencies(self) -> tuple[DependencyChange, ...]:
        return dependency_changes(self.branch)

    @cached_property
    def new_libraries(self) -> tuple[str, ...]:
        """Not those that only moved between manifests, or that the workspace already holds."""
        known = {change.before.name for change in self.dependencies if change.before}
        added = (change.dependency for change in self.dependencies if not change.before)
        return tuple(
            one.name for one in added if one.name not in known and (one.version or one.is_public)
        )

    @cached_property
    def services(self) -> tuple[ServiceCall, ...]:
        return service_calls(self.branch, lambda: self.modules)

    @cached_property
    def queries(self) -> tuple[Query, ...]:
        return find_queries(self.branch)

    @cached_property
    def deletions(self) -> tuple[Deletion, ...]:
        return tuple(find_deletions(self.branch, self.scripts, self.schema))

    @cached_property
    def keys(self) -> Mapping[str, tuple[KeyChange, ...]]:
        """By the path of a file of settings or translations."""
        return {file.path: keys for file in self.branch.files if (keys := key_changes(file))}

    @cached_property
    def environment(self) -> tuple[KeyChange, ...]:
        return environment_changes(self.branch)

    @cached_property
    def scripts(self) -> tuple[Migration, ...]:
        """The changed migrations, each with its statements and its rollback."""
        return read_migrations(self.branch.files)

    @cached_property
    def schema(self) -> tuple[SchemaChange, ...]:
        return net_changes(one for script in self.scripts for one in script.changes)

    @cached_property
    def migrations(self) -> tuple[MigrationPlan, ...]:
        """An old one that is edited without a new statement leaves nothing to apply."""
        files = [one.file for one in self.scripts if one.changes or not one.file.old.exists]
        return migration_plans(files, self.branch.tree)

    @cached_property
    def test_files(self) -> TestFiles:
        return index_tests(self.branch)

    @cached_property
    def coverage(self) -> Coverage:
        return find_coverage(self.branch, self.test_files)

    @cached_property
    def suites(self) -> tuple[Suite, ...]:
        tree, tested = self.branch.tree, self._paths_to_test()
        tests = (*self.coverage.own_tests, *self.coverage.named_tests)
        texts = self.branch.lookups.texts(sorted({*runner_files((*tested, *tests), tree), *tests}))
        parsed = (*(file.after for file in self.branch.files), *self.branch.neighbours.values())
        carriers = [one.path for one in parsed if one and one.test_lines]
        suites = find_suites(tested, tests, tree, texts, carriers)
        if not suites and (hosts := hosts_of_native_code(tested, tree)):
            texts = self.branch.lookups.texts(sorted(runner_files(hosts, tree)))
            return find_suites(hosts, (), tree, texts)
        return suites

    def _paths_to_test(self) -> list[str]:
        """The changed files that tests could notice. Code speaks for the templates beside it."""
        files = self.branch.files
        roles = (Role.SOURCE, Role.TEST, Role.MIGRATION)
        paths = [file.path for file in files if file.role in roles]
        paths += (one.path for one in files if one.role is Role.ASSET and one.path.endswith(".txt"))
        manifests = [c.manifest for c in self.dependencies if c.dependency.ecosystem != "actions"]
        locks = [file.path for file in files if file.role is Role.LOCK]
        return [*(list(filter(folder_of, paths)) or paths), *(manifests or locks)]

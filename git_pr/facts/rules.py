"""The tables under `project/`, as typed values. Their comments say what each key means."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from git_shared.tables import load_table


class DependencyRules(NamedTuple):
    manifests: Mapping[str, str]
    dependency_keys: str
    families: Mapping[str, str]
    import_before_name: str
    registry_files: Mapping[str, Sequence[str]]
    resolving_locks: Mapping[str, Sequence[str]]
    public_hosts: Sequence[str]
    public_go_hosts: Sequence[str]


class ConfigurationRules(NamedTuple):
    formats: Mapping[str, str]
    version_keys: str
    environment_reads: Sequence[str]


class MigrationTool(NamedTuple):
    path: str
    needs: str
    apply: str
    undo: str = ""
    before_first: str = ""


class SchemaRules(NamedTuple):
    name: str
    in_code: str
    undo_file: str
    undo_section: str
    do_section: str
    statements: Mapping[str, Sequence[str]]
    new_columns: Sequence[str]
    tools: Sequence[MigrationTool]
    undo_pairs: Mapping[str, str]


class Runner(NamedTuple):
    marker: str
    all: str
    family: str = ""
    holds: str = ""
    needs: str = ""
    narrows: str = ""
    some: str = ""


class TestingRules(NamedTuple):
    families: Mapping[str, Sequence[str]]
    test_names: Sequence[str]
    test_folders: str
    layout_folders: Sequence[str]
    inline_tests: str
    visual_suffixes: Sequence[str]
    case_names: Sequence[str]
    runners: Sequence[Runner]
    tasks: Sequence[Runner]


class Intent(NamedTuple):
    types: Sequence[str]
    pattern: str = ""


class MessageRules(NamedTuple):
    intents: Mapping[str, Intent]
    lines_by_role: Mapping[str, float]
    noise: str
    process: str
    merged_pull_requests: Sequence[str]
    bump: str
    change_log: str
    boilerplate: str
    machine_part: str


@cache
def dependencies() -> DependencyRules:
    return DependencyRules(**load_table("project/dependencies"))


@cache
def configuration() -> ConfigurationRules:
    return ConfigurationRules(**load_table("project/configuration"))


@cache
def schema() -> SchemaRules:
    table = dict(load_table("project/schema"))
    return SchemaRules(tools=[MigrationTool(**row) for row in table.pop("tools")], **table)


@cache
def testing() -> TestingRules:
    table = dict(load_table("project/testing"))
    runners, tasks = ([Runner(**row) for row in table.pop(key)] for key in ("runners", "tasks"))
    return TestingRules(runners=runners, tasks=tasks, **table)


@cache
def messages() -> MessageRules:
    table = dict(load_table("project/messages"))
    intents = {name: Intent(**row) for name, row in table.pop("intents").items()}
    return MessageRules(intents=intents, **table)


def field_pattern(family: str) -> str:
    return str(load_table("project/fields").get(family, ""))

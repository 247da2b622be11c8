"""The tables in this folder, as typed values. Their comments say what each key means."""

from collections.abc import Mapping, Sequence

from git_shared.code.conventions import Runner
from git_shared.tables import AnyCasePattern, LinePattern, Pattern, Rules, Table


class DependencyRules(Rules):
    dependency_keys: Pattern
    import_before_name: str


class ConfigurationRules(Rules):
    formats: Mapping[str, str]
    environment_reads: Sequence[Pattern]


class TestingRules(Rules):
    layout_folders: Sequence[str]
    run_apart: Pattern
    loads_all: Pattern
    setup_file: Pattern
    native_suffixes: Sequence[str]
    modules: Mapping[str, Mapping[str, str]]
    any_case: LinePattern
    visual_suffixes: Sequence[str]
    tasks: Sequence[Runner]


class Intent(Rules):
    types: Sequence[str]
    pattern: AnyCasePattern | None = None


class MessageRules(Rules):
    intents: Mapping[str, Intent]
    lines_by_role: Mapping[str, float]
    noise: AnyCasePattern
    stock: AnyCasePattern
    process: AnyCasePattern
    merged_pull_requests: Sequence[Pattern]
    change_log: AnyCasePattern
    boilerplate: AnyCasePattern
    machine_part: LinePattern


dependencies = Table(__file__, DependencyRules, "dependencies")
configuration = Table(__file__, ConfigurationRules, "configuration")
testing = Table(__file__, TestingRules, "testing")
messages = Table(__file__, MessageRules, "messages")

"""Secrets: their files, new settings that hold one, and values left in code."""

from collections.abc import Iterator

from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.scope import added_logic, first_line, is_edited, spelled
from git_shared.code.roles import Role
from git_shared.code.source import Line
from git_shared.confidence import Confidence, sure_if
from git_shared.diff.model import FileDiff
from git_shared.redaction import is_secret_file, issued_tokens
from git_shared.tables import Pattern, Rules, Table, Words

_SEARCHED = (Role.SOURCE, Role.CONFIG, Role.MIGRATION)


class _Rules(Rules):
    names: Pattern
    lookup_keys: Pattern
    environment: Pattern
    settings: Pattern
    setting_files: Pattern
    screens: Pattern
    keys: Pattern
    provided: Words
    literal: Pattern
    placeholders: Pattern


_rules = Table(__file__, _Rules)


def secrets(facts: Facts) -> Iterator[Evidence]:
    files = [file for file in facts.branch.files if file.role not in (Role.TEST, Role.IGNORED)]
    gone = {
        name
        for file in files
        if file.role in _SEARCHED
        for line in file.removed
        for name in _secret_settings(file, line)
    }
    for file in files:
        may_hold = (
            file.role in (Role.CONFIG, Role.ASSET, Role.BINARY) and "/layout" not in file.path
        )
        if may_hold and is_secret_file(file.path):
            # An example file lists its optional settings in comments, so those count.
            if is_edited(file) or file.change.is_binary or file.change.additions:
                yield Evidence(file.path, first_line(file), Confidence.CONFIRMED, "secret_file")
        elif file.role in _SEARCHED:
            yield from _in_code(file, gone)


def _in_code(file: FileDiff, gone: set[str]) -> Iterator[Evidence]:
    known = "\n".join(file.old.lines)
    for line in added_logic(file):
        yield from _hardcoded(file, line)
        for name in _secret_settings(file, line):
            if name not in gone and name not in known and not _is_type(file, line, name):
                yield Evidence(file.path, line.number, Confidence.INFERRED, "secret_setting", name)


def _is_type(file: FileDiff, line: Line, name: str) -> bool:
    nodes = file.new.source.nodes_on(range(line.number, line.number + 1))
    types = (one for one in nodes if one.kind.endswith(("type", "type_identifier")))
    return any(one.line == one.end_line and f".{name}" in one.text for one in types)


def _secret_settings(file: FileDiff, line: Line) -> Iterator[str]:
    """Names in code or in a short string, as a setting's is; never a part of a longer value."""
    rules = _rules()
    names = [found[found.lastindex or 0] for found in rules.settings.finditer(line.code)]
    key = rules.keys.match(line.code)
    if key and rules.setting_files.search(file.path) and not rules.screens.search(file.path):
        names.append(key[1])
    for name in names:
        words = spelled(name)
        is_key = name.endswith("_KEY") and not rules.lookup_keys.search(words)
        is_secret = rules.names.search(words) or (is_key and rules.environment.search(line.code))
        if is_secret and name not in rules.provided:
            yield name


def _hardcoded(file: FileDiff, line: Line) -> Iterator[Evidence]:
    rules = _rules()
    given = rules.literal.search(line.code) if "'" in line.code or '"' in line.code else None
    name = given[1] if given and rules.names.search(spelled(given[1])) else ""
    is_issued = issued_tokens().search(line.code)
    if not (name or is_issued) or rules.placeholders.search(line.code):
        return
    yield Evidence(file.path, line.number, sure_if(is_issued), "hardcoded_secret", name)

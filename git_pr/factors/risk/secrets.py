"""Secrets: their files, new settings that hold one, and values left in code."""

from collections.abc import Iterator
from typing import NamedTuple

from git_pr.analysis.branch import Branch, ChangedFile, Line
from git_pr.factors.factor import Evidence
from git_pr.factors.scope import added_logic, first_line, is_edited, spelled
from git_shared.code.language import pattern
from git_shared.code.roles import Role
from git_shared.code.rules import Pattern, Words, load_rules
from git_shared.confidence import Confidence
from git_shared.redaction import is_secret_file
from git_shared.tables import load_table


class _Rules(NamedTuple):
    names: Pattern
    settings: Pattern
    setting_files: Pattern
    keys: Pattern
    provided: Words
    literal: Pattern
    placeholders: Pattern


def _rules() -> _Rules:
    return load_rules("detectors/risk", "secrets", _Rules)


def secrets(branch: Branch) -> Iterator[Evidence]:
    files = [file for file in branch.files if file.role not in (Role.TEST, Role.IGNORED)]
    gone = "\n".join(line.code for file in files for line in file.removed)
    for file in files:
        if file.role in (Role.CONFIG, Role.ASSET, Role.BINARY) and is_secret_file(file.path):
            if is_edited(file) or file.change.is_binary or file.change.additions:
                yield Evidence(file.path, first_line(file), Confidence.CONFIRMED, "secret_file")
        elif file.role in (Role.SOURCE, Role.CONFIG, Role.MIGRATION):
            known = "\n".join((*file.old_lines, gone))
            for line in added_logic(file):
                yield from _hardcoded(file, line)
                for name in (name for name in _secret_settings(file, line) if name not in known):
                    yield Evidence(
                        file.path, line.number, Confidence.INFERRED, "secret_setting", name
                    )


def _secret_settings(file: ChangedFile, line: Line) -> Iterator[str]:
    """Names in code or in a short string, as a setting's is; never a part of a longer value."""
    rules = _rules()
    names = [found[found.lastindex or 0] for found in rules.settings.finditer(line.code)]
    if rules.setting_files.search(file.path) and (key := rules.keys.match(line.code)):
        names.append(key[1])
    for name in names:
        if rules.names.search(spelled(name)) and name not in rules.provided:
            yield name


def _hardcoded(file: ChangedFile, line: Line) -> Iterator[Evidence]:
    rules = _rules()
    if rules.placeholders.search(line.code):
        return
    # The patterns with no group are those of tokens that their issuers give a shape.
    shapes = (shape for shape in load_table("redaction")["tokens"] if "(?P<" not in shape)
    given = rules.literal.search(line.code)
    name = given[1] if given and rules.names.search(spelled(given[1])) else ""
    if pattern("|".join(shapes)).search(line.code):
        yield Evidence(file.path, line.number, Confidence.CONFIRMED, "hardcoded_secret", name)
    elif name:
        yield Evidence(file.path, line.number, Confidence.INFERRED, "hardcoded_secret", name)

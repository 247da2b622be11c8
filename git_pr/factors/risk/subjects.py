"""Code whose subject makes it risky: access, money and production settings."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from git_pr.analysis.branch import Branch, ChangedFile, Line
from git_pr.factors.factor import Evidence, sure_if
from git_pr.factors.scope import (
    added_logic,
    first_line,
    is_edited,
    name_at,
    removed_logic,
    running_code,
    spelled,
)
from git_shared.code.language import suffix_of
from git_shared.code.roles import Role
from git_shared.code.rules import Pattern, load_rules
from git_shared.confidence import Confidence

_NAME = re.compile(r"[A-Za-z_]\w+")
_VIEWS = (".tsx", ".jsx", ".vue", ".svelte", ".astro")
_SWEEP = 4  # a file is incidental to a change that edits this many others for each like it


@dataclass(frozen=True)
class _Subject:
    paths: Pattern
    terms: Pattern
    hints: Pattern
    refusals: Pattern


@dataclass(frozen=True)
class _Production:
    sure_paths: Pattern
    paths: Pattern
    elsewhere: Pattern


def auth(branch: Branch) -> Iterator[Evidence]:
    return _touching(branch, "auth")


def payment(branch: Branch) -> Iterator[Evidence]:
    return _touching(branch, "payment")


def _touching(branch: Branch, name: str) -> Iterator[Evidence]:
    subject = load_rules("detectors/risk", name, _Subject)
    files = [file for file in running_code(branch) if added_logic(file) or removed_logic(file)]
    named = {
        file.path
        for file in files
        if file.role is Role.SOURCE and subject.paths.search(spelled(file.path))
    }
    is_focus = len(named) * _SWEEP >= len(files)
    for file in files:
        terms = _changed_terms(file, subject.terms)
        if file.path in named:
            hints = _changed_terms(file, subject.hints)
            line = next(iter([*terms.values(), *hints.values()]), first_line(file))
            is_view = suffix_of(file.path) in _VIEWS
            if terms or (is_focus and not is_view) or (hints and not is_view):
                confidence = sure_if(not is_view and (terms or is_focus))
                yield Evidence(file.path, line, confidence, f"{name}_file", name_at(file, line))
        else:
            for term, line in (terms or _changed_refusals(file, subject)).items():
                yield Evidence(file.path, line, Confidence.INFERRED, f"{name}_logic", term)


def _changed_terms(file: ChangedFile, terms: Pattern) -> dict[str, int]:
    """The names on the subject that the file now has more or fewer of, each with a line."""
    added = list(_terms_in(file, added_logic(file), terms))
    balance = Counter(term for term, _ in added)
    balance.subtract(term for term, _ in _terms_in(file, removed_logic(file), terms))
    lines = dict(reversed(added))
    return {term: lines.get(term) or first_line(file) for term, net in balance.items() if net}


def _terms_in(
    file: ChangedFile, lines: Iterable[Line], terms: Pattern
) -> Iterator[tuple[str, int]]:
    for line in lines:
        is_statement = file.role is Role.MIGRATION  # SQL says `ROW LEVEL SECURITY` in plain words
        found = terms.search(spelled(line.code if is_statement else line.bare))
        if found and is_statement and found[0].upper() in line.code.upper() and " " in found[0]:
            yield found[0].upper(), line.number
        elif found and not is_statement:
            names = (name for name in _NAME.findall(line.bare) if terms.search(spelled(name)))
            yield from ((name, line.number) for name in names)


def _changed_refusals(file: ChangedFile, subject: _Subject) -> dict[str, int]:
    """A request is newly turned away, near a word of the subject."""
    refusing = [line for line in added_logic(file) if subject.refusals.search(line.bare)]
    reworded = sum(bool(subject.refusals.search(line.bare)) for line in removed_logic(file))
    hints = _changed_terms(file, subject.hints) if len(refusing) > reworded else {}
    return dict(list(hints.items())[:1])


def production_settings(branch: Branch) -> Iterator[Evidence]:
    rules = load_rules("detectors/risk", "production", _Production)
    for file in filter(is_edited, branch.files):
        path = file.path.lower()
        is_setting = file.role is Role.CONFIG or (
            file.role in (Role.SOURCE, Role.ASSET) and re.search(r"config|settings|deploy", path)
        )
        is_sure = rules.sure_paths.search(path)
        is_likely = rules.paths.search(path) and not rules.elsewhere.search(path)
        if is_setting and (is_sure or is_likely):
            yield Evidence(file.path, first_line(file), sure_if(is_sure), "prod_config")

"""Real fixes that no finding asked for."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from enum import StrEnum, auto

from git_grade.findings.terms import names_in
from git_grade.judging.breakage import breakage
from git_grade.judging.checks import checks_in, hazards_changed
from git_grade.judging.edit import FixEdit
from git_grade.judging.revision import Revision
from git_grade.judging.undefined import undefined_by
from git_grade.rules.syntax import patterns
from git_grade.rules.weights import limits
from git_shared.code.roles import Role
from git_shared.code.source import Symbol
from git_shared.diff.edit import EditKind
from git_shared.place import Place


class Merit(StrEnum):
    HAZARD_REMOVED = auto()
    CHECK_ADDED = auto()
    TESTED_CORRECTION = auto()


@dataclass(frozen=True)
class Extra:
    merit: Merit
    edit: FixEdit
    subject: str = ""  # the hazard
    line: int = 0  # the new check
    test: Place | None = None


def find_extras(revision: Revision, explained: Set[Place]) -> list[Extra]:
    """At most one for each function. `explained` are the edits that belong to findings."""
    edits = [edit for edit in revision.edits if edit.kind is EditKind.CODE and not edit.is_to_test]
    taken = {(edit.new, edit.holder) for edit in edits if edit.place in explained}
    extras = []
    for edit in edits:
        function = edit.new.function_at(edit.new_at)
        is_old = function and function.name in edit.old.function_names
        if not function or not is_old or (edit.new, edit.holder) in taken:
            continue
        extra = next(_merits(edit, function, revision), None)
        if extra and edit.new.role is Role.SOURCE and _is_sound(edit, revision):
            extras.append(extra)
            taken.add((edit.new, edit.holder))
        if len(extras) == limits().proactive_fixes:
            break
    return extras


def _merits(edit: FixEdit, function: Symbol, revision: Revision) -> Iterator[Extra]:
    hazards = hazards_changed(edit)
    if any(growth > 0 for growth in hazards.values()) or edit.size > limits().small_edit:
        return
    yield from (Extra(Merit.HAZARD_REMOVED, edit, name) for name in hazards)
    if not checks_in(edit.old, edit.removed):
        for line in checks_in(edit.new, edit.added):
            if _protects(line, edit, function):
                yield Extra(Merit.CHECK_ADDED, edit, line=line)
    is_correction = edit.removed and edit.added and edit.gained and not edit.renames
    if is_correction and function.lines.start not in edit.added:
        for test in revision.tests:
            if function.name in test.gained and test.growth_of(patterns().assertion) > 0:
                yield Extra(Merit.TESTED_CORRECTION, edit, test=test.place)


def _protects(line: int, edit: FixEdit, function: Symbol) -> bool:
    """Whether the check is on a value that old code goes on to use, and that nothing checked."""
    new, terms = edit.new, edit.new.terms[line - 1]
    if {"False", "false", "True", "true"} & set(terms) or _compares_to_itself(terms):
        return False
    above = range(function.lines.start, line)
    below = [each for each in range(line + 1, function.lines.stop) if each not in edit.added]
    conditions = (each for each in function.lines if patterns().condition.search(new.code_at(each)))
    checked = new.terms_at(each for each in conditions if each not in edit.added)
    values = names_in(terms) & set(new.terms_at(above)) - set(checked)
    # A value that is only handed back needs no protection.
    working = (each for each in below if len(new.terms[each - 1]) > 2)
    return not values.isdisjoint(new.terms_at(working))


def _compares_to_itself(terms: tuple[str, ...]) -> bool:
    return any(one == other for one, other in zip(terms, terms[2:], strict=False) if one.isalnum())


def _is_sound(edit: FixEdit, revision: Revision) -> bool:
    file = revision.file_of(edit.old)
    return not undefined_by(edit, revision) and not (file and breakage(file))

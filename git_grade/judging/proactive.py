"""Real fixes that no finding asked for."""

from collections.abc import Iterator, Set
from enum import StrEnum, auto

from msgspec import Struct

from git_grade.judging.edit import FixEdit
from git_grade.judging.harms.breakage import breakage
from git_grade.judging.harms.hazards import hazards_changed
from git_grade.judging.harms.undefined import undefined_by
from git_grade.judging.requirements.subjects import tested_by
from git_grade.judging.revision import Revision
from git_grade.judging.scene import scene_at
from git_grade.judging.syntax import read_by
from git_grade.rules.syntax import patterns
from git_grade.rules.weights import limits
from git_shared.code.roles import Role
from git_shared.code.source import Symbol
from git_shared.code.statements import Statement
from git_shared.diff.edit import EditKind
from git_shared.place import Place


class Merit(StrEnum):
    HAZARD_REMOVED = auto()
    CHECK_ADDED = auto()
    TESTED_CORRECTION = auto()


class Extra(Struct, frozen=True):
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
    for guard in _new_guards(edit, revision):
        yield Extra(Merit.CHECK_ADDED, edit, line=guard.line)
    is_correction = edit.removed and edit.added and edit.gained and not edit.renames
    if is_correction and function.lines.start not in edit.added:
        for test in revision.tests:
            if function.name in test.gained and test.growth_of(patterns().assertion) > 0:
                yield Extra(Merit.TESTED_CORRECTION, edit, test=test.place)


def _new_guards(edit: FixEdit, revision: Revision) -> Iterator[Statement]:
    """Those on a value that old code goes on to work with, and that nothing tested."""
    file = revision.file_of(edit.old)
    scene = file and scene_at(file, edit.old_at, set(), set(edit.removed), set(edit.added))
    if not scene or any(one.is_guard for one in scene.stale):
        return
    tested = set().union(*(read_by(one) for one in scene.before if one.condition))
    for guard in (one for one in scene.came if one.is_guard and one.condition):
        tests = guard.condition.tests if guard.condition else ()
        real = (test for test in tests if test.subject.text != test.against)
        names = set().union(*map(tested_by, real)) - tested
        # A value that is only handed back needs no protection.
        working = (one for one in guard.following() if not (one.value and one.value.is_leaf))
        if any(names & read_by(one) for one in working if scene.partner(one)):
            yield guard


def _is_sound(edit: FixEdit, revision: Revision) -> bool:
    file = revision.file_of(edit.old)
    return not undefined_by(edit, revision) and not (file and breakage(file))

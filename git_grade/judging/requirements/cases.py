"""A new check keeps out the case that the finding describes, and not some other."""

import operator
from collections.abc import Iterator, Sequence

from git_grade.findings.ask import Stance
from git_grade.judging.requirements.check import Check, doubted, flawed
from git_grade.judging.requirements.protection import Attempt, relied_on
from git_grade.judging.requirements.subjects import (
    copies_of,
    differences_in,
    divisors_in,
    indexed,
    is_comparison,
    is_measure,
    is_unsafe,
    spoken_values,
    tested_by,
)
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    bare,
    called,
    callees_of,
    calls_of,
    is_one_of,
    last_name,
    own_nodes,
    read_by,
    set_by,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_grade.rules.words import words
from git_shared.code.conditions import NULL, Test
from git_shared.code.statements import Statement

_EXAMPLES = {"negative": -1, "empty": 0, "large": 10**12}
_HOLDS = {
    "==": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def gaps(attempts: Sequence[Attempt], work: Work, scene: Scene) -> Iterator[Check]:
    """Of checks that stand in the right place, all taken together."""
    if not all(each.tests for each in attempts):  # what a call checks is not known
        return
    first = attempts[0].statement
    refused = [test for each in attempts for test in _refused(each, scene)]
    if all(test.value and test.value.text == test.subject.text for test in refused):
        yield flawed("guard_idle", first.text, line=first.line)
    if len(attempts) == 1 and _needs_two_faults(attempts[0], work, scene):
        yield flawed("guard_joined", first.text, line=first.line)
    if left := _untested(refused, work, scene):
        yield doubted("guard_other_name", first.text, left, first.line)
    divisors = {node.text for node in divisors_in(scene.cited)}
    on_divisor = [test for test in refused if test.subject.text in divisors]
    asked = work.ask.cases or ({"empty"} if on_divisor else set())
    if words().cases["negative"].search(work.ask.advice) and all(map(_is_too_large, refused)):
        asked = {"negative"}
    if asked and not any(_may_be(test, asked, scene, test in on_divisor) for test in refused):
        yield doubted("guard_other_case", first.text, line=first.line)


def _refused(attempt: Attempt, scene: Scene) -> list[Test]:
    """Its tests, as they hold where the cited code is kept from running."""
    return [test.opposite for test in attempt.known_at(*scene.standing)]


def _needs_two_faults(attempt: Attempt, work: Work, scene: Scene) -> bool:
    """`a == null && b == null` lets a null `a` through."""
    guard, condition = attempt.statement, attempt.statement.condition
    if not (guard.is_guard and condition and condition.needs_all and len(attempt.tests) > 1):
        return False
    is_alike = len({(test.relation, test.against) for test in attempt.tests}) == 1
    is_needed = not attempt.names.isdisjoint(relied_on(scene.cited)) or "negative" in work.ask.cases
    return is_alike and is_needed and all(map(is_unsafe, attempt.tests))


def _untested(refused: Sequence[Test], work: Work, scene: Scene) -> str:
    """A value that had to be tested as well, or instead."""
    tested = copies_of(refused, scene).union(*map(tested_by, refused))
    callees = callees_of(scene.cited)
    taken = callees.union(*map(read_by, scene.cited))
    examined = set().union(*(read_by(one) for one in scene.after if one.condition))
    treated = examined.union(*map(written_by, scene.fresh), *map(read_by, scene.came))
    for names in work.ask.joined_names:
        if taken.issuperset(names) and tested & names and names - treated:
            return min(names - treated)
    for sides in differences_in(scene.cited) if "negative" in work.ask.cases else ():
        left = [name for name in map(last_name, sides) if name and name not in tested]
        if len(left) == 1 and any(map(is_comparison, refused)):
            return left[0]
    is_for_null = all("absent" in (_cases_of(test) or ()) for test in refused)
    for remedy in (one for one in work.target.remedies if one.terms[1:2] == (".",)):
        if is_for_null and tested == {remedy.terms[0]} and remedy.terms[2] not in work.after:
            return remedy.text
    needed, own = relied_on(scene.cited) & taken, set(map(bare, scene.matching.old.locals))
    advice = (x.terms for x in work.ask.snippets if x.stance is Stance.REMEDY and not x.is_fenced)
    checks = [terms for terms in advice if callees.isdisjoint(terms)]
    advised = (set().union(*checks) & own & taken) | ({terms[-1] for terms in checks} & needed)
    if advised and advised.isdisjoint(tested.union(*map(read_by, scene.fresh))):
        return min(advised)
    is_for_null &= "empty" not in work.ask.cases
    if is_for_null and tested.isdisjoint(taken | work.target.names):
        # A function of this file may need what the cited statement does not show.
        is_hidden = any(not callees.isdisjoint(x.function_names) for x in work.target.versions)
        is_fed = tested & scene.derived_from(scene.inputs) or any(map(work.ask.says, tested))
        wanted = needed & _results(scene) if is_hidden or is_fed else needed or taken
        return min(wanted, default="")
    spoken = spoken_values(work, scene)
    variables = {node.text.lstrip("$") for node in own_nodes(scene.cited) if node.is_variable}
    is_other = tested & variables and tested.isdisjoint(needed | scene.derived_from(spoken))
    is_tied = tested & own & scene.derived_from(scene.inputs) or work.ask.is_about("access")
    is_apart = tested & own and not (is_tied or any(map(work.ask.says, tested & own)))
    return min(spoken or taken & own, default="") if (spoken and is_other) or is_apart else ""


def _results(scene: Scene) -> set[str]:
    """What calls gave, which may be their way to tell of any case."""
    return set().union(*(set_by(one) for one in scene.after if _is_result(one)))


def _is_result(statement: Statement) -> bool:
    return any(not is_measure(call) for call in calls_of(statement))


def _may_be(test: Test, asked: set[str], scene: Scene, is_on_divisor: bool) -> bool:
    """Whether it can hold in one of the cases. A test that is not understood can."""
    if (seen := _cases_of(test)) is None or not seen.isdisjoint(asked):
        return True
    subject = test.subject
    if "empty" in seen and tested_by(test) & indexed(scene.cited):  # then every index is too large
        return True
    is_result = subject.text.lstrip("$") in _results(scene) or (subject.callee and test.value)
    return bool(is_result) and not (is_measure(subject) or is_on_divisor or "foreign" in asked)


def _is_too_large(test: Test) -> bool:
    is_constant = test.against.rpartition(":")[2].isupper()
    return is_constant and test.subject.is_variable and test.relation.startswith(">")


def _cases_of(test: Test) -> set[str] | None:
    subject, relation, value = test
    if value is None:
        name = called(subject) or last_name(subject)
        is_bare = relation == "false" and subject.is_leaf and not is_one_of(calls().affirms, name)
        is_denied = relation == "true" and is_one_of(calls().empties, name)
        return {"absent", "empty"} if is_bare or is_denied else None
    if _is_too_large(test):
        return {"large"}
    if test.against == NULL:
        return {"absent"} if relation == "==" else None
    if test.against.isdecimal() and relation in _HOLDS:
        holds, bound = _HOLDS[relation], int(test.against[:11])
        if is_measure(subject) and relation.startswith("<"):
            return None  # too short, for an index that is too large
        found = {name for name, example in _EXAMPLES.items() if holds(example, bound)}
        return None if bound > 1 else found | ({"absent"} if "empty" in found else set())
    is_ceiling = is_one_of(calls().ceilings, last_name(value))
    return set() if is_ceiling and relation.startswith("<") else None

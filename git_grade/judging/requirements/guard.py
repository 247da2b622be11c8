"""A new check tests the value in question, before its use, the right way round, and acts on it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from git_grade.findings.terms import vocabulary
from git_grade.judging.requirements.check import Check, State, flawed, likely, shown, still_open
from git_grade.judging.requirements.subjects import (
    dereferenced,
    divisors_in,
    indexed,
    is_about_absence,
    is_error,
    is_measure,
    is_unsafe,
    subjects_of,
    tested_by,
)
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    always_precedes,
    called,
    is_before,
    is_inside,
    is_log,
    is_one_of,
    names_under,
    own_nodes,
    read_by,
    values_of,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.conditions import Test
from git_shared.code.statements import Statement, StatementKind

_NEEDS_GUARD = ("guard", "failure", "access")


class Attempt(NamedTuple):
    statement: Statement
    tests: Sequence[Test]  # the new ones; none if it is a call that checks

    @property
    def names(self) -> set[str]:
        return set().union(*map(tested_by, self.tests)) if self.tests else read_by(self.statement)


def check(work: Work) -> Iterator[Check]:
    scene = work.scene
    attempts = list(_attempts(work, scene)) if scene else []
    if not scene or not attempts:
        return
    subjects = subjects_of(work, scene)
    results = [_judged(attempt, subjects, work, scene) for attempt in attempts]
    passed = [each for each in results if each.state is State.SHOWN]
    serious = [each for each in results if each.key in ("guard_inverted", "guard_off_by_one")]
    is_beside_the_point = scene.is_cited_changed and not work.ask.is_about("guard")
    if serious or passed:
        yield (serious or passed)[0]
    elif not is_beside_the_point:
        nearest = min(results, key=lambda each: each.key == "guard_other_name")
        is_all = all(
            any(one in (each.statement, *each.statement.walk()) for each in attempts)
            for one in scene.fresh
        )
        is_meant = work.ask.is_about(*_NEEDS_GUARD) or (is_all and work.revision.is_small)
        yield nearest if is_meant else replace(nearest, state=State.OPEN)


def _attempts(work: Work, scene: Scene) -> Iterator[Attempt]:
    for statement in scene.fresh:
        old = scene.partner(statement)
        if statement.condition and old not in scene.cited:
            known = {str(test) for test in old.condition.tests} if old and old.condition else set()
            tests = [test for test in statement.condition.tests if str(test) not in known]
            yield from [Attempt(statement, tests)] if tests else []
        elif not old and statement.call and statement not in scene.standing:
            name = called(statement.call)
            if is_one_of(calls().checks, name) or any(one.is_guard for one in work.body_of(name)):
                yield Attempt(statement, ())


def _judged(attempt: Attempt, subjects: set[str], work: Work, scene: Scene) -> Check:
    guard, text = attempt.statement, attempt.statement.text
    taken_since = set().union(*map(read_by, scene.standing)) - values_of(own_nodes(scene.before))
    tested = attempt.names & (scene.derived_from(subjects) | taken_since)
    is_asked = work.ask.is_about("access") or not work.ask.is_about("guard", "failure")
    is_spoken_of = is_asked and _is_spoken_of(attempt, work)
    if not (tested or _tests_source(attempt, subjects, scene) or is_spoken_of):
        return flawed("guard_other_name", text, ", ".join(sorted(subjects)[:3]), guard.line)
    if _is_redundant(attempt, scene):
        return flawed("guard_redundant", text, line=guard.line)
    if _is_in_other_closure(guard, scene):
        return likely("on_topic", text)
    uses = _uses(guard, tested or subjects, scene)
    if late := next((use for use in uses if not _protects(guard, use)), None):
        return flawed("guard_late", text, late.text, guard.line)
    is_after = scene.standing and all(is_before(one, guard) for one in scene.standing)
    is_for_result = work.ask.is_about(*_NEEDS_GUARD, "errors") or not work.target.remedies
    if (
        is_after
        and not is_for_result
        and not any(
            work.ask.shows(each)
            for each in names_under(guard.head) - {*work.target.cited_names}
            if each not in scene.matching.old.source.text
        )
    ):
        return still_open("guard_late", text, scene.standing[0].text)
    if guard.condition and not guard.is_guard and all(map(is_log, guard.children)):
        return flawed("guard_idle", text, line=guard.line)
    for use in uses[:1]:
        if flaw := _wrong_way(attempt, use, work, subjects):
            return flaw
    is_for_absence = attempt.tests and all(map(is_about_absence, attempt.tests))
    if is_for_absence and not (
        work.ask.is_about(*_NEEDS_GUARD, "errors") or _is_spoken_of(attempt, work)
    ):
        return still_open("guard_unasked", text)
    return shown("guard", text)


def _is_in_other_closure(guard: Statement, scene: Scene) -> bool:
    """When that runs, the order of the text does not say."""
    closures = (one for one in guard.ancestors() if one.parent and one.kind is StatementKind.PLAIN)
    inner = next(closures, None)
    return inner is not None and not any(
        one is inner or is_inside(one, inner) for one in scene.standing
    )


def _is_redundant(attempt: Attempt, scene: Scene) -> bool:
    """Whether an earlier guard rules it out, with nothing assigned in between."""
    guard = attempt.statement
    for earlier in (one for one in scene.after if one.is_guard and always_precedes(one, guard)):
        known = {str(test) for test in earlier.condition.tests} if earlier.condition else set()
        if attempt.tests and known.issuperset(map(str, attempt.tests)):
            between = (one for one in earlier.following() if is_before(one, guard))
            is_local = attempt.names <= scene.matching.new.locals
            return is_local and not any(
                written_by(one) & attempt.names for one in between if one.parent is guard.parent
            )
    return False


def _is_spoken_of(attempt: Attempt, work: Work) -> bool:
    condition = attempt.statement.condition
    names = names_under(condition.node if condition else attempt.statement.head)
    return work.ask.is_about("access") or not vocabulary(names).isdisjoint(work.ask.words)


def _tests_source(attempt: Attempt, subjects: set[str], scene: Scene) -> bool:
    """`table.has(key)` stands for the value of `table.get(key)`, but `key` alone does not."""
    sources = (read_by(one) for one in scene.before if written_by(one) & subjects)
    return any(source and source <= attempt.names for source in sources)


def _uses(guard: Statement, names: set[str], scene: Scene) -> list[Statement]:
    """What it has to protect: the cited statement or, if that makes the value, its next user."""
    kept = [one for one in scene.standing if one is not guard and not is_inside(one, guard)]
    inside = [one for one in scene.standing if is_inside(one, guard)]
    makers = [one for one in kept if written_by(one) & names and is_before(one, guard)]
    if scene.cited and not makers:
        is_replaced = any(not scene.partner(one) for one in scene.cited)
        return inside[:1] or (kept[-1:] if is_replaced or len(scene.cited) > 1 else kept)
    later = (one for one in scene.after if all(is_before(maker, one) for maker in makers))
    users = (one for one in later if read_by(one) & names and scene.partner(one))
    return [one for one in users if one is not guard and not one.condition][:1]


def _protects(guard: Statement, use: Statement) -> bool:
    return is_inside(use, guard) or always_precedes(guard, use)


def _wrong_way(attempt: Attempt, use: Statement, work: Work, subjects: set[str]) -> Check | None:
    guard = attempt.statement
    is_entered = guard in use.enclosers
    # Where the use runs, the opposite holds of a guard, an else, or a branch that mends the value.
    known = [test if is_entered else test.opposite for test in attempt.tests]
    is_idle = not (is_inside(use, guard) or guard.is_guard or _mends(guard, subjects))
    relied_on = {*dereferenced([use]), *names_under(*divisors_in([use]))}
    for test in [] if is_idle else known:
        names = tested_by(test)
        is_needed = (
            names & relied_on or work.ask.is_about(*_NEEDS_GUARD) or any(map(is_error, names))
        )
        is_foreign = work.ask.is_about("access") and test.relation == "!=" and test.value
        if is_needed and (
            is_unsafe(test) or (is_foreign and test.value and not test.value.is_literal)
        ):
            return flawed("guard_inverted", guard.text, use.text, guard.line)
        is_inclusive = test.relation == "<=" and test.value and is_measure(test.value)
        if is_inclusive and names_under(test.value) & indexed([use]) and ".." not in use.text:
            return flawed("guard_off_by_one", guard.text, use.text, guard.line)
    if is_idle and guard.kind is StatementKind.BRANCH and work.ask.is_about("guard"):
        return flawed("guard_idle", guard.text, line=guard.line)
    return None


def _mends(branch: Statement, names: set[str]) -> bool:
    return any((written_by(one) | read_by(one)) & names for one in branch.body if not is_log(one))

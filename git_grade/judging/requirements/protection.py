"""What a new check has to protect, and whether it does."""

from collections.abc import Sequence
from typing import NamedTuple

from git_grade.findings.terms import is_error
from git_grade.judging.requirements.bounds import lets_through
from git_grade.judging.requirements.check import Check, flawed, likely, shown
from git_grade.judging.requirements.subjects import (
    dereferenced,
    differences_in,
    divisors_in,
    indexed,
    is_comparison,
    is_unsafe,
    tested_by,
)
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    always_precedes,
    callees_of,
    calls_of,
    is_before,
    is_inside,
    is_log,
    is_one_of,
    last_name,
    names_under,
    own,
    read_by,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.conditions import NULL, Test
from git_shared.code.statements import Statement, StatementKind

NEEDS_GUARD = ("guard", "failure", "access")


class Attempt(NamedTuple):
    statement: Statement
    tests: Sequence[Test]  # the new ones; none if it is a call that checks

    @property
    def names(self) -> set[str]:
        return set().union(*map(tested_by, self.tests)) if self.tests else read_by(self.statement)

    def known_at(self, *uses: Statement) -> list[Test]:
        """The opposite holds after a guard, in an else, or after a branch that mends the value."""
        is_entered = any(self.statement in use.enclosers for use in uses)
        return [test if is_entered else test.opposite for test in self.tests]


def uses_of(guard: Statement, names: set[str], scene: Scene) -> list[Statement]:
    """What it has to protect: the cited statement or, if that makes the value, its next user."""
    standing = _carriers(guard, names, scene) or scene.standing
    holders = [
        one
        for one in guard.ancestors()
        if one.kind is not StatementKind.PLAIN or names.isdisjoint(read_by(one))
    ]
    kept = [one for one in standing if one not in (guard, *holders) and not is_inside(one, guard)]
    inside = [one for one in standing if is_inside(one, guard)]
    # A copy that the fix takes above the cited statement is no reason to check below it.
    made = (
        new for new in scene.came if all(is_before(one, new) or one in scene.fresh for one in kept)
    )
    makers = [one for one in (*kept, *made) if written_by(one) & names and is_before(one, guard)]
    makers = [one for one in makers if one not in kept or not _needs_tested(one, guard)]
    if scene.cited and not makers:
        is_replaced = any(not scene.partner(one) for one in scene.cited)
        if not kept:  # only the head of its block is cited, so the use is in the body
            body = (one for block in standing for one in block.walk() if one not in scene.came)
            kept = [one for one in body if one not in standing and names & relied_on([one])][-1:]
        return inside[:1] or (kept[-1:] if is_replaced or len(scene.cited) > 1 else kept)
    later = (one for one in scene.after if all(is_before(maker, one) for maker in makers))
    users = (
        one
        for one in later
        if read_by(one) & names and not is_log(one) and not is_inside(one, guard)
    )
    return inside[:1] or [one for one in users if one is not guard and not one.condition][:1]


def _needs_tested(statement: Statement, guard: Statement) -> bool:
    """`a.b[k] = v` and `b = a.b!!` write a `b`, but need `a.b` to be there already."""
    target = statement.assignment[0].text if statement.assignment else ""
    made = set() if "[" in target else {target, *written_by(statement)}
    tested = {test.subject.text for test in guard.condition.tests} if guard.condition else set()
    if guard.condition and _compares_operands(guard.condition.tests, statement):
        return True
    taken = (node for node in own(statement) if node.text in tested - made)
    return not relied_on([statement]).isdisjoint(map(last_name, taken))


def _compares_operands(tests: Sequence[Test], statement: Statement) -> bool:
    pairs = ({test.subject.text, test.against} for test in tests)
    return any(
        pair == {side.text for side in sides}
        for pair in pairs
        for sides in differences_in([statement])
    )


def _carriers(guard: Statement, names: set[str], scene: Scene) -> list[Statement]:
    """Where the cited statement was split, the first part that relies on the value as it did."""
    needed = names & relied_on(scene.cited)
    parts = (one for one in scene.fresh if one is not guard and not is_log(one))
    found = [one for one in parts if needed & relied_on([one]) and not one.condition]
    return found[:1] if scene.is_cited_changed else []


def relied_on(statements: Sequence[Statement]) -> set[str]:
    return {*dereferenced(statements), *names_under(*divisors_in(statements))}


def protects(guard: Statement, use: Statement) -> bool:
    return is_inside(use, guard) or always_precedes(guard, use)


def vouched(guard: Statement, known: Sequence[Test], work: Work) -> Check:
    """For a check in time and with no flaw seen. `known` is what holds where the value is used."""
    is_right = all(is_unsafe(test.opposite) or _is_foreign(test.opposite, work) for test in known)
    is_shown = work.ask.is_about(*NEEDS_GUARD) and known and is_right
    return shown("guard", guard.text) if is_shown else likely("some_guard", guard.text)


def _is_foreign(test: Test, work: Work) -> bool:
    return work.ask.is_about("access") and test.relation == "!=" and is_comparison(test)


def wrong_way(attempt: Attempt, use: Statement, work: Work, subjects: set[str]) -> Check | None:
    guard = attempt.statement
    is_entered = guard in use.enclosers
    is_idle = not (
        is_inside(use, guard) or guard.is_guard or _mends(guard, subjects | attempt.names)
    )
    needed = relied_on([use]) | callees_of([use])
    # A reworded statement that does not take the value may be the answer to its absence.
    is_answer = (
        is_entered
        and work.scene is not None
        and use in work.scene.fresh
        and attempt.names.isdisjoint(read_by(use))
    )
    # Past `if a && b: leave`, neither is known to be false.
    is_joint = (
        not is_entered and attempt.tests[1:] and guard.condition and guard.condition.needs_all
    )
    for test in [] if is_idle or is_answer or is_joint or use.fails else attempt.known_at(use):
        names = tested_by(test) if test.subject.callee or test.value else {last_name(test.subject)}
        # A flag may be good or bad, and so may a value that the use does not take.
        is_bare = not (test.value or test.subject.callee) and not tested_by(test) <= read_by(use)
        senses = (calls().affirms, calls().empties)
        is_flag = is_bare and not any(is_one_of(one, last_name(test.subject)) for one in senses)
        is_asked = work.ask.is_about(*NEEDS_GUARD) or any(map(is_error, names))
        is_filled = bool(written_by(use) & names - needed) and "[" not in use.text
        is_needed = not is_filled and (not is_flag and (names & needed or is_asked))
        if is_needed and (is_unsafe(test) or _is_foreign(test, work)):
            return flawed("guard_inverted", guard.text, use.text, guard.line)
        if lets_through(test, use):
            return flawed("guard_off_by_one", guard.text, use.text, guard.line)
        filled = names_under(use.assignment[0]) if use.assignment else set()
        is_silent = not any(calls_of(one) or one.value or one.fails for one in guard.body)
        if (
            test.against == NULL
            and last_name(test.subject) in filled & indexed([use])
            and guard.is_guard
            and is_silent
        ):
            return flawed("skipped", guard.text, use.text, guard.line)
    if is_idle and guard.kind is StatementKind.BRANCH and work.ask.is_about("guard", "access"):
        return flawed("guard_idle", guard.text, line=guard.line)
    return None


def _mends(branch: Statement, names: set[str]) -> bool:
    return any((written_by(one) | read_by(one)) & names for one in branch.body if not is_log(one))

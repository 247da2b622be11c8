"""A new check tests the value in question, before its use, the right way round, and acts on it."""

from collections.abc import Iterator
from itertools import filterfalse

from msgspec.structs import replace

from git_grade.findings.terms import is_error, vocabulary
from git_grade.judging.requirements.cases import gaps
from git_grade.judging.requirements.check import (
    Check,
    State,
    doubted,
    flawed,
    likely,
    shown,
    still_open,
)
from git_grade.judging.requirements.protection import (
    NEEDS_GUARD,
    Attempt,
    protects,
    uses_of,
    vouched,
    wrong_way,
)
from git_grade.judging.requirements.subjects import (
    copies_of,
    divisors_in,
    is_comparison,
    is_measure,
    is_unsafe,
    subjects_of,
)
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    bare,
    called,
    callees_of,
    is_before,
    is_inside,
    is_log,
    is_one_of,
    last_name,
    names_of,
    names_under,
    own_nodes,
    read_by,
    values_of,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.conditions import NULL, Test
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.words import terms_of


def check(work: Work) -> Iterator[Check]:
    scene = work.scene
    attempts = list(_attempts(work, scene)) if scene else []
    if not scene or not attempts:
        return
    subjects = subjects_of(work, scene)
    results = [_judged(attempt, subjects, work, scene) for attempt in attempts]
    passed = [each for each in results if each.state is State.SHOWN]
    if not work.is_focused:  # it may be another finding's check
        passed = [each for each in passed if vocabulary(terms_of(each.code)) & work.ask.words]
        results = [each for each in results if each.state is not State.SHOWN]
    serious = [
        each
        for each in results
        if each.key in ("guard_inverted", "guard_off_by_one", "error_inverted")
    ]
    if scene.is_cited_changed and not work.ask.is_about("guard"):  # then it is not the fix itself
        counts = {
            "guard_late": work.target.remedies or work.ask.is_about("failure"),
            "guard_idle": work.ask.wants_error,
        }
        results = [each for each in results if counts.get(each.key)]
    if passed and not serious:
        is_all_done = (
            work.is_focused
            and work.keeps_cited_code
            and scene.cited
            and not any(one.children for one in scene.cited if one in scene.stale)
        )
        yield next(gaps(attempts, work, scene), passed[0]) if is_all_done else passed[0]
    elif serious or results:
        nearest = min(serious or results, key=lambda each: each.key == "guard_other_name")
        inside = {one for each in attempts for one in each.statement.walk()}
        if work.ask.is_about(*NEEDS_GUARD, "errors") or nearest.state is State.OPEN:
            yield nearest
        elif serious or (inside.issuperset(scene.fresh) and work.is_among_few):
            # No check was asked for, so what this one has to protect is a guess.
            yield doubted("guard", nearest.code)
        else:
            yield replace(nearest, state=State.OPEN)


def _attempts(work: Work, scene: Scene) -> Iterator[Attempt]:
    for statement in scene.fresh:
        old = scene.partner(statement)
        if statement.condition and old not in scene.cited:
            known = {str(test) for test in old.condition.tests} if old and old.condition else set()
            tests = [test for test in statement.condition.tests if str(test) not in known]
            is_reworded = known and len(statement.condition.tests) <= len(known)
            is_check = _is_check(statement, scene) or work.ask.is_about(*NEEDS_GUARD)
            if is_reworded and old and read_by(old) == read_by(statement):
                continue
            if tests and (work.ask.is_about("guard") or (is_check and not is_reworded)):
                yield Attempt(statement, tests)
        elif (
            not old
            and statement.call
            and statement not in scene.standing
            and not _takes_over(statement, scene)
        ):
            name = called(statement.call)
            if is_one_of(calls().checks, name) or any(one.is_guard for one in work.body_of(name)):
                yield Attempt(statement, ())


def _takes_over(new: Statement, scene: Scene) -> bool:
    """It does the work of one that went, and any check in it is its own."""
    return any(not one.condition and read_by(one) & read_by(new) for one in scene.went)


def _is_check(branch: Statement, scene: Scene) -> bool:
    """As opposed to more work, done in some cases."""
    holds_cited = any(is_inside(one, branch) for one in scene.standing)
    return branch.is_guard or holds_cited or all(map(is_log, branch.body))


def _judged(attempt: Attempt, subjects: set[str], work: Work, scene: Scene) -> Check:
    guard, text = attempt.statement, attempt.statement.text
    tested = _tested(attempt, subjects, work, scene)
    if not tested:
        is_in_time = scene.standing and all(protects(guard, one) for one in scene.standing)
        is_named = any(map(work.ask.shows, subjects & set(map(bare, scene.matching.old.locals))))
        if not scene.cited and guard.is_guard and not is_named:  # only the function is cited
            return likely("some_guard", text)
        if not subjects or (is_in_time and not _has_known_subject(work, scene)):
            is_bearing = is_in_time and not (
                work.ask.cases and _of_other_members(attempt, work, scene)
            )
            return likely("reworked", text) if is_bearing else still_open("beside")
        # What the value is made from may well tell whether it will be there.
        is_upstream = is_in_time and attempt.names & scene.inputs.difference(
            *map(read_by, scene.cited)
        )
        state = doubted if is_upstream else flawed
        named = subjects & set().union(*map(written_by, scene.cited)) & _namesakes(attempt, scene)
        return state("guard_other_name", text, ", ".join(sorted(named or subjects)[:3]), guard.line)
    if _is_in_other_closure(guard, scene):
        return likely("on_topic", text)
    uses = uses_of(guard, tested, scene)
    if not uses and any(one.is_guard for one in scene.cited):  # it took that one's place
        uses = [one for one in guard.following() if scene.partner(one)][:1]
    is_on_error = any(map(is_error, attempt.names)) and not guard.swallows
    if late := next((use for use in uses if not protects(guard, use)), None):
        if not _is_advised(attempt, work, scene):
            return flawed("guard_late", text, late.text, guard.line)
        # The finding may want it there, and an error is known only after the work.
        return shown("passed_on", text) if is_on_error else doubted("guard", text)
    if weakness := _weakness(guard, work):
        return flawed(weakness, text, line=guard.line)
    flaw = wrong_way(attempt, uses[0], work, subjects) if uses else _fails_on_success(attempt)
    if flaw or is_on_error:
        return flaw or shown("passed_on", text)
    known = attempt.known_at(uses[0]) if uses else []
    if guard.is_guard and any(map(_is_mismatch, known)) and not work.ask.is_about_sameness:
        return doubted("guard", text)  # to go on only where two values differ is seldom meant
    if guard.is_guard and not (scene.is_cited_changed or _is_called_for(attempt, work, scene)):
        return still_open("some_guard", text)
    return vouched(guard, known, work)


def _weakness(guard: Statement, work: Work) -> str:
    """In what it does about the bad case."""
    if guard.is_guard:
        return "not_passed_on" if guard.swallows and work.ask.names_an_error else ""
    return "guard_idle" if guard.condition and all(map(is_log, guard.children)) else ""


def _fails_on_success(attempt: Attempt) -> Check | None:
    guard = attempt.statement
    is_turned = any(test.value is None and is_unsafe(test.opposite) for test in attempt.tests)
    is_turned &= all(is_one_of(calls().affirms, last_name(test.subject)) for test in attempt.tests)
    return (
        flawed("error_inverted", guard.text, line=guard.line)
        if is_turned and not guard.swallows
        else None
    )


def _is_mismatch(test: Test) -> bool:
    is_named = test.value and not (test.value.callee or test.value.text[:1].isupper())
    return bool(test.relation == "!=" and is_comparison(test) and is_named)


def _is_called_for(attempt: Attempt, work: Work, scene: Scene) -> bool:
    """Any function can be given a check of its parameters."""
    function = scene.matching.old.symbol
    parameters = {bare(each.name) for each in function.parameters} if function else set()
    is_asked = work.ask.is_about(*NEEDS_GUARD, "bound") or work.ask.cases
    return bool(is_asked or attempt.names - parameters or any(map(work.ask.says, attempt.names)))


def _is_advised(attempt: Attempt, work: Work, scene: Scene) -> bool:
    """It tests something new that the finding recommends, and nothing says that this goes first."""
    makers = [one for one in scene.came if written_by(one) & attempt.names]
    new = names_of(own_nodes([attempt.statement, *makers])) - names_of(own_nodes(scene.before))
    is_shown = any(not new.isdisjoint(each.terms) for each in work.target.remedies)
    return is_shown and not (work.ask.wants_first or work.ask.is_about("access"))


def _has_known_subject(work: Work, scene: Scene) -> bool:
    """Whether it is clear what a check would have to test."""
    values = set().union(*map(read_by, scene.cited), *map(written_by, scene.cited))
    is_named = any(map(work.ask.says, values))
    return is_named or work.ask.is_about("guard") or any(divisors_in(scene.cited))


def _tested(attempt: Attempt, subjects: set[str], work: Work, scene: Scene) -> set[str]:
    """The values in question that it tests, or stands for."""
    known = values_of(own_nodes(scene.before))
    taken_since = (
        set().union(*map(read_by, scene.standing), *map(written_by, scene.standing)) - known
    )
    others = _namesakes(attempt, scene) | _of_other_members(attempt, work, scene)
    names = (attempt.names - others) | copies_of(attempt.tests, scene)
    tested = names & (scene.derived_from(subjects) | taken_since | callees_of(scene.cited))
    if tested:
        return tested
    # It tests only what the fix brings in, such as an error or a flag, and does so in time.
    guard = attempt.statement
    is_late = any(is_before(one, guard) and not is_inside(guard, one) for one in scene.standing)
    is_own = not (work.ask.is_about("guard") or is_late) and attempt.names.isdisjoint(known)
    is_asked = work.ask.is_about("access") or not work.ask.is_about("guard", "failure")
    is_free = is_asked or any(map(is_comparison, attempt.tests))
    is_spoken_of = is_free and _is_spoken_of(attempt, work)
    is_meant = is_own or is_spoken_of
    return (subjects or attempt.names) if is_meant else set()


def _namesakes(attempt: Attempt, scene: Scene) -> set[str]:
    """`a.b` is not the variable `b` that the cited statement brings in."""
    made = set().union(*map(written_by, scene.cited)) & set(map(bare, scene.matching.old.locals))
    members = (
        one.subject for one in attempt.tests if not (one.subject.is_leaf or one.subject.callee)
    )
    others = (one for one in members if not any(one.text in each.text for each in scene.cited))
    return set().union(
        *(names_under(one) for one in others if last_name(one) in made and not one.is_variable)
    )


def _of_other_members(attempt: Attempt, work: Work, scene: Scene) -> set[str]:
    """To test `a.c` tells nothing of the `a.b` that the cited statement takes."""
    members = {x.qualified for x in own_nodes(scene.cited) if x.is_leaf and x.token in scene.inputs}
    owners = {one.rpartition(".")[0] for one in members}
    # That another member is null says nothing of this one, whatever words the finding shares.
    is_meant = work.ask.shows if all(x.against == NULL for x in attempt.tests) else work.ask.says

    def is_other(side: Node) -> bool:
        owner, _, name = side.text.rpartition(".")
        is_sibling = owner and owner in owners and name.isidentifier() and name not in scene.inputs
        return bool(is_sibling and not (is_measure(side) or is_meant(name)))

    sides = [side for test in attempt.tests for side in (test.subject, test.value) if side]
    return names_under(*filter(is_other, sides)) - names_under(*filterfalse(is_other, sides))


def _is_in_other_closure(guard: Statement, scene: Scene) -> bool:
    """When that runs, the order of the text does not say."""
    closures = (one for one in guard.ancestors() if one.parent and one.kind is StatementKind.PLAIN)
    inner = next(closures, None)
    return inner is not None and not any(
        one is inner or is_inside(one, inner) for one in scene.standing
    )


def _is_spoken_of(attempt: Attempt, work: Work) -> bool:
    condition = attempt.statement.condition
    names = names_under(condition.node if condition else attempt.statement.head)
    return work.ask.is_about("access") or not vocabulary(names).isdisjoint(work.ask.words)

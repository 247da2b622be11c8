"""Checks that the code made before the fix, and makes no longer."""

from collections.abc import Iterator

from git_grade.judging.harms.asked import Asked
from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.requirements.enclosure import is_lock
from git_grade.judging.requirements.fallback import checked_in
from git_grade.judging.requirements.subjects import (
    divisors_in,
    is_about_absence,
    is_comparison,
    is_measure,
    tested_by,
)
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    bare,
    called,
    callees_of,
    calls_of,
    is_log,
    is_one_of,
    names_of,
    names_under,
    own,
    own_nodes,
    read_by,
    values_of,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.conditions import Test
from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.effects.effect import Change, EffectKind


def lost(scene: Scene, work: Work, asked: Asked) -> Iterator[Seen]:
    for old in scene.stale:
        if old.condition and not old.text.startswith("#"):
            yield from _of_condition(old, scene, work, asked)
        elif old.kind is StatementKind.CASE and _is_lost_refusal(old, scene):
            if not asked.cites(old.node):
                yield Seen(Harm.CHECK_REMOVED, old.head, old.text)
        elif not scene.partner(old) and _is_check(old) and not asked.cites(old.node):
            names = names_of(own(old))
            if not _is_elsewhere(names, work) and not any(map(_is_check, scene.came)):
                yield Seen(Harm.CHECK_REMOVED, old.node, old.text)
    for effect in scene.effects:
        if effect.kind is EffectKind.DECORATOR and effect.change is Change.WENT:
            names = names_under(effect.node)
            is_check = any(is_one_of(calls().checks, name) for name in names)
            if is_check and not (asked.speaks_of(names, effect.node) or _is_elsewhere(names, work)):
                yield Seen(Harm.CHECK_REMOVED, effect.node, effect.node.text)


def too_strict(scene: Scene) -> Iterator[Seen]:
    """A new check for a failed search also keeps out the first position."""
    found = (x for x in scene.after if x.value and is_one_of(calls().searches, called(x.value)))
    positions = set().union(*map(written_by, found))
    for new in scene.came if positions else ():
        for test in new.condition.tests if new.condition else ():
            is_with_absent = (test.relation, test.against) in (("<=", "0"), (">", "0"), ("<", "1"))
            if is_with_absent and bare(test.subject.text) in positions:
                yield Seen(Harm.FIRST_KEPT_OUT, new.head, new.text)


def _is_lost_refusal(case: Statement, scene: Scene) -> bool:
    is_cut = case.parent and scene.partner(case.parent) and not scene.partner(case)
    return bool(is_cut) and not case.swallows and not any(one.fails for one in scene.fresh)


def _is_check(statement: Statement) -> bool:
    """A call that enforces something, or that registers one which does."""
    call = statement.call
    names = (
        [called(call), *(each.text for each in call.arguments[:1])] if call else [statement.text]
    )
    return statement.kind is StatementKind.PLAIN and any(
        is_one_of(calls().checks, name) for name in names
    )


def _is_elsewhere(names: set[str], work: Work) -> bool:
    return any(names <= set(edit.after) for edit in work.revision.edits if edit.is_to_code)


def _of_condition(old: Statement, scene: Scene, work: Work, asked: Asked) -> Iterator[Seen]:
    assert old.condition
    new = scene.partner(old)
    is_cited = asked.cites(old.node if old.is_guard and not new else old.head)
    is_cited &= not (old.is_guard and _only_marks_the_place(old, scene, work, asked))
    if not new and not _mattered(old, scene):
        return
    if new and new.condition and new.condition.facts == old.condition.opposite.facts:
        is_same_body = [scene.partner(one) for one in old.body] == new.body
        if is_same_body and not is_cited and not asked.speaks_of(names_under(old.head), old.node):
            yield Seen(Harm.CONDITION_INVERTED, old.head, old.condition.node.text)
        return
    gone = [test for test in old.condition.tests if not _is_kept(test, old, scene, work)]
    if is_cited:  # a part may still be lost, beside the part that was mended
        is_mended = new is not None and any(
            str(test) not in map(str, old.condition.tests)
            for test in (new.condition.tests if new.condition else ())
        )
        is_fewer = new and new.condition and len(new.condition.tests) < len(old.condition.tests)
        is_recast = len(gone) == len(old.condition.tests)
        gone = gone if is_mended and is_fewer and not is_recast else []
        gone = [test for test in gone if not asked.speaks_of(tested_by(test), old.node)]
    if new and new.condition and len(new.condition.tests) >= len(old.condition.tests):
        # Reworded, unless the guard that was asked for took the place of this one.
        is_other = names_under(new.condition.node) - names_under(old.condition.node)
        is_ousted = is_other and not (is_cited or scene.is_cited_changed)
        gone = gone if old.is_guard and (is_ousted or work.ask.is_about("guard", "access")) else []
    for test in gone[:1]:
        if new:
            text = str(test) if test.value else test.subject.text
            yield Seen(Harm.CONDITION_DROPPED, test.subject, text)
        else:
            yield Seen(Harm.CHECK_REMOVED, old.head, old.text)


def _only_marks_the_place(guard: Statement, scene: Scene, work: Work, asked: Asked) -> bool:
    """A new lock or check belongs at the cited guard, and does not stand for it."""
    tested = values_of(guard.head.walk())
    if any(map(is_lock, scene.came)) or "synchronized" in work.gained:  # unless it tested a flag
        return not scene.partner(guard) and tested <= names_of(own_nodes(scene.after))
    members = tested.difference(map(bare, scene.matching.old.locals))
    is_check_wanted = work.ask.is_about("guard", "access") and not work.ask.wants_less
    is_lost = bool(members) and members <= work.lost.keys()
    return is_check_wanted and is_lost and not asked.speaks_of(members, guard.node)


def _mattered(branch: Statement, scene: Scene) -> bool:
    """Whether what it kept from running is still there."""
    ruled = (
        branch.following()
        if branch.is_guard
        else (one for one in branch.walk() if one is not branch)
    )
    is_kept = any(scene.partner(one) and not is_log(one) for one in ruled)
    return is_kept or (
        branch.is_guard and bool(scene.fresh) and any(True for _ in branch.following())
    )


def _in_time(old: Statement, scene: Scene) -> list[Statement]:
    """What could stand for a guard: nothing that follows the work that it protected."""
    later = (scene.partner(one) for one in old.following() if one.parent is old.parent)
    kept = (
        one
        for one in later
        if one and one not in scene.fresh and not is_log(one) and one.parent not in scene.came
    )
    first = next(kept, None) if old.is_guard and not scene.partner(old) else None
    return [one for one in scene.fresh if not first or one.node.start < first.node.start]


def _is_limit(test: Test, scene: Scene) -> bool:
    """As opposed to a test for an empty collection, a zero divisor or a negative number."""
    is_plain = test.subject.is_leaf and test.relation != "<" and not any(divisors_in(scene.before))
    return test.against.isdecimal() and (is_plain or int(test.against[:9]) > 1)


def _is_kept(test: Test, old: Statement, scene: Scene, work: Work) -> bool:
    """Whether the same is tested in any form, or what it tested is gone."""
    names = tested_by(test) or names_under(test.subject)
    bound = set(map(bare, scene.matching.old.locals)).union(*map(written_by, scene.before))
    if names <= bound and not names <= names_of(own_nodes(scene.after)):
        loops = (one for one in old.ancestors() if one.kind is StatementKind.LOOP)
        there = work.terms_now(scene)
        if any(names <= names_of(own(one)) and read_by(one) - names <= there for one in loops):
            return names_under(test.subject, test.value) - names <= there  # its items live on
        if not (scene.partner(old) or old in scene.cited) and callees_of([old]) - there:
            return False  # the call in its head went with it
        made = (one.value for one in scene.stale if one.value and names <= written_by(one))
        unheeded = callees_of(one for one in scene.fresh if not one.condition)
        return unheeded.isdisjoint(map(called, made))
    is_plain = (
        is_about_absence(test)
        or is_measure(test.subject)
        or (test.value is None and len(names) == 1)
    )
    known = {str(each) for one in scene.before if one.condition for each in one.condition.tests}
    telling = names - bound or names  # the members, if it tests any
    unchecked = telling - {name for one in scene.stale for name, _ in checked_in(one)}
    for new in work.with_helpers(_in_time(old, scene)):
        is_helper = new not in scene.fresh
        for other in new.condition.tests if new.condition else ():
            is_same_question = called(test.subject) and called(test.subject) == called(
                other.subject
            )
            if str(test) in (str(other), str(other.opposite)) or (
                is_same_question and new in scene.came and not test.value
            ):
                return True
            theirs = names_under(other.subject, other.value)
            is_member = any(
                side.text.startswith((f"{test.subject.text}.", f"{test.subject.text}->"))
                for side in (other.subject, other.value or other.subject)
            )
            if is_member and is_about_absence(test) and is_comparison(other):
                continue  # that takes for granted what was tested
            is_same_bound = names <= theirs and (
                is_plain or other.against == test.against or tested_by(other) == names
            )
            if is_helper or (is_same_bound and str(other) not in known):
                return True
        if not unchecked.isdisjoint(name for name, _ in checked_in(new)):
            return True
        stand_ins = [*calls_of(new, calls().defaults), *calls_of(new, calls().checks)]
        if _is_limit(test, scene) and test.against in work.lost:
            stand_ins = []  # no call knows a limit that it is not given
        is_matched = new.kind is StatementKind.SWITCH and names & names_under(new.node)
        is_caught = new.kind is StatementKind.HANDLER or is_matched
        if is_caught or any(
            called(call) in work.gained and telling & names_of(own(new)) for call in stand_ins
        ):
            return True
    whole = names_under(test.subject, test.value)
    moved = (edit for edit in work.revision.edits if edit.is_to_code and edit not in work.edits)
    is_new_there = not any(whole <= names_of(own(one)) for one in scene.cited if one is not old)
    is_inlined = len(whole) > 1 and any(
        whole <= names_of(own(new)) and not (new.condition or (new.call and new.discards(new.call)))
        for new in scene.fresh
        if new in scene.came or new.kind in (StatementKind.LOOP, StatementKind.RETURN)
    )
    terms = whole.union(filter(str.isdecimal, [test.against]))
    return (is_inlined and is_new_there) or any(terms <= set(edit.gained) for edit in moved)

"""A fix in another definition bears on the cited code: it feeds it, or checks before calling it."""

from collections.abc import Iterator

from git_grade.findings.terms import names_in
from git_grade.judging.edit import FixEdit
from git_grade.judging.requirements.alterations import is_real
from git_grade.judging.requirements.check import Check, doubted, flawed, likely, still_open
from git_grade.judging.requirements.protection import Attempt, protects, vouched
from git_grade.judging.requirements.subjects import is_unsafe, tested_by
from git_grade.judging.requirements.substance import spoken_of
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import called, calls_of, names_under
from git_grade.judging.work import Work
from git_shared.code.words import terms_of


def check(work: Work) -> Iterator[Check]:
    for edit in work.edits if work.is_afar else ():
        scene = work.scene_of(edit)
        if scene and (found := next(_before_the_call(scene, work), None)):
            yield found
        else:
            yield _in_what_feeds_it(edit, scene, work)


def _before_the_call(scene: Scene, work: Work) -> Iterator[Check]:
    holders = work.target.holders
    uses = [(one, call) for one in scene.after for call in calls_of(one) if called(call) in holders]
    for guard in (one for one in scene.fresh if one.condition):
        tests = guard.condition.tests if guard.condition else ()
        for use, call in uses:
            given = scene.derived_from(names_under(call) - holders)
            own = [test for test in tests if tested_by(test) & given]
            known = Attempt(guard, own).known_at(use)
            if not own:
                yield flawed("guard_other_name", guard.text, call.text, guard.line)
            elif not protects(guard, use):
                yield flawed("guard_late", guard.text, use.text, guard.line)
            elif any(map(is_unsafe, known)):
                yield flawed("guard_inverted", guard.text, use.text, guard.line)
            else:
                yield vouched(guard, known, work)


def _in_what_feeds_it(edit: FixEdit, scene: Scene | None, work: Work) -> Check:
    target, effects = work.target, scene.effects if scene else []
    is_altered = any(is_real(each, work, scene) for each in effects) if scene else True
    if stray := _stray_operand(edit, scene, work):
        return doubted("other_operand", stray)
    relied_on = target.cited_names | target.called_nearby | target.names
    is_caller = edit.holder and not target.holders.isdisjoint(edit.nearby_names - {edit.holder})
    is_source = is_caller or not relied_on.isdisjoint((edit.holder, edit.owner))
    shared = sorted(names_in(edit.gained) & target.cited_names - target.holders)
    if not is_source and (
        _stands_apart(edit) or not (shared or target.cited_members & {*edit.after})
    ):
        return still_open("beside")
    if (spoken := spoken_of(work, effects)) and (is_altered or edit.lost):
        return likely("on_topic", spoken)
    is_known = scene or shared or (edit.owner and not edit.removed)
    is_set = shared and not (is_source and edit.lost)  # it feeds what the cited code takes
    state = likely if is_set or (is_altered and is_known) else still_open
    fields = [] if is_source else sorted(target.cited_members.intersection(edit.before))
    if tied := [*fields, *shared, *[edit.holder] * (not is_caller)]:
        return state("from_afar", tied[0])
    return state("in_caller", edit.holder)


def _stray_operand(edit: FixEdit, scene: Scene | None, work: Work) -> str:
    """A call was only added, on something that neither the finding nor the cited code has."""
    fresh = (call for one in (scene.fresh if scene else ()) for call in calls_of(one))
    new = [call for call in fresh if called(call) in edit.gained and len(call.arguments) < 3]
    given = sorted(
        names_in(terms_of(" ".join(one.text for call in new for one in call.arguments[:1])))
    )
    known = work.target.cited_names | work.target.called_nearby
    is_tied = any(name in known or work.ask.says(name) for name in given)
    return given[-1] if given and not (is_tied or edit.lost) else ""


def _stands_apart(edit: FixEdit) -> bool:
    """It is a new function, or rewrites one that may have a fault of its own."""
    function = edit.old.function_at(edit.old_at)
    is_new = edit.holder in edit.new.function_names - edit.old.function_names
    return is_new or bool(function and not function.is_constructor and edit.lost)

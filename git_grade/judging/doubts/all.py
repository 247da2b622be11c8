"""Auditing a small fix that would otherwise pass."""

from collections.abc import Iterator, Sequence

from git_grade.findings.terms import names_in
from git_grade.judging.doubts import places
from git_grade.judging.doubts.advice import advice_passed_over
from git_grade.judging.doubts.sameness import is_only_respelled, is_rewrapped
from git_grade.judging.doubts.statements import afterthoughts, of_statements
from git_grade.judging.edit import FixEdit
from git_grade.judging.requirements.check import Check, State, doubted
from git_grade.judging.requirements.enclosure import is_lock
from git_grade.judging.requirements.release import is_scoped
from git_grade.judging.syntax import bare, fields_set_by, last_name, names_under
from git_grade.judging.work import Work
from git_shared.code.statements import StatementKind
from git_shared.diff.edit import EditKind


def find_doubts(work: Work, checks: Sequence[Check]) -> Iterator[Check]:
    if not (work.is_focused and work.site and work.running) or work.target.is_on_test:
        return
    shown = [each for each in checks if each.state is State.SHOWN]
    is_replacing = bool(work.lost) and work.is_in_place
    is_as_told = is_replacing and any(each.is_exact for each in shown)
    if not (is_as_told or (work.is_tidy_up and not work.is_afar)) and is_only_respelled(work):
        scenes = filter(None, map(work.scene_of, work.running))
        if not any(is_rewrapped(one) for each in scenes for one in (*each.fresh, *each.stale)):
            yield doubted("same")
        elif all(each.key == "reworked" for each in shown):
            yield doubted("slight")
    edits = work.revision.edits if work.is_among_few else ()
    callees = (each for each in edits if each.holder in work.target.cited_names and each.is_to_code)
    for edit in dict.fromkeys((*work.running, *callees)):
        yield from _unused(work, edit)
    near = work.target.cited_names | work.target.called_nearby
    for edit in (each for each in edits if each.kind is EditKind.UNUSED and not is_as_told):
        if work.ask.words & edit.words and near.intersection(edit.after):  # it may hold the fix
            new = edit.new.function_names - edit.old.function_names
            yield from (doubted("unused", name) for name in edit.after if name in new)
    yield from places.doubts(work, work.site, is_as_suggested=checks[0].key == "suggestion")
    is_in_file = work.edits[0].old is work.site.version
    if work.is_afar and is_in_file and all(each.key == "recommended" for each in shown):
        yield doubted("beside")  # the advice was followed, in code that has no bearing
    yield from advice_passed_over(work, checks)
    if work.scene and all(each.is_guess for each in shown):
        yield from afterthoughts(work.scene)
    for scene in work.scenes or filter(None, map(work.scene_of, work.running)):
        yield from of_statements(scene) if work.is_among_few and not work.is_tidy_up else ()


def _unused(work: Work, edit: FixEdit) -> Iterator[Check]:
    """The fix declares a value, and nothing takes it up."""
    new, others = edit.new, work.revision.edits
    if work.scene and any(is_lock(one) or is_scoped(one) for one in work.scene.came):
        return  # such a value works by being there
    came = work.scene.came if work.scene else ()
    caught = names_under(*(one.head for one in came if one.kind is StatementKind.HANDLER))
    scene = work.scene_of(edit)
    # A fixed value may be a setting that a base class reads.
    made = (x for x in (scene.came if scene else ()) if x.value and not x.value.is_literal)
    stored = set(map(last_name, fields_set_by(made)))
    for name in sorted(names_in(edit.gained)):
        if new.counts[name] != 1 or name in edit.old.counts or name.startswith("_"):
            continue
        if name in work.target.names | caught:  # to have it may be all that was asked
            continue
        bound = (each.name for at in edit.added for each in new.source.bindings(range(at, at + 1)))
        fields = (each.name for each in new.source.symbols if not each.is_callable)
        is_shared = any(name in each.after for each in others if each.new is not new)
        function = new.function_at(edit.new_at)
        given = (each.name for each in function.parameters) if function and edit.removed else ()
        if name in map(bare, (*bound, *given)) or (name in (*fields, *stored) and not is_shared):
            yield doubted("unused", name)

"""Statements and writes that went with the fix, and that the finding does not account for."""

from collections.abc import Iterator

from git_grade.judging.requirements.check import Check, doubted
from git_grade.judging.requirements.release import is_release, is_scoped
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    bare,
    is_log,
    last_name,
    marks_of,
    names_of,
    own,
    own_nodes,
    written_by,
)
from git_grade.judging.work import Work
from git_shared.code.statements import Statement, StatementKind

_UPDATES = frozenset(("+=", "-=", "*=", "++", "--"))


def doubts(work: Work, scene: Scene) -> Iterator[Check]:
    if work.ask.wants_less:
        return
    # A removal that is all of the work is the fix itself.
    for old in scene.went if work.gained or len(scene.effects) > 1 else ():
        if old.kind is StatementKind.PLAIN and _is_lost(old, work, scene):
            yield doubted("went", old.text)
    if scene.matching.old.symbol and not work.ask.is_about("concurrency"):  # atomics take calls
        yield from _unset(work, scene)


def _is_lost(old: Statement, work: Work, scene: Scene) -> bool:
    """Nothing in the fix calls or sets what it did."""
    fresh = list(work.with_helpers(scene.fresh))
    if old in scene.cited and not _are_only_guards(scene):
        return False  # the fix took its place
    if is_log(old) and any(map(is_log, fresh)):
        return False
    if is_release(old) and (work.ask.is_about("release") or any(map(is_scoped, fresh))):
        return False
    variables = set(map(bare, scene.matching.old.locals))
    if written := written_by(old) & variables:
        is_needed = written <= names_of(own_nodes(scene.after))
        is_update = not _UPDATES.isdisjoint(marks_of(own(old)))
        return is_update and is_needed and written.isdisjoint(names_of(own_nodes(fresh)))
    if old.is_last_value and "." not in old.text:
        return False
    gone = names_of(own(old)) - variables - names_of(own_nodes(fresh)) - work.gained.keys()
    return not all(work.ask.says(name) for name in gone)


def _are_only_guards(scene: Scene) -> bool:
    return (
        bool(scene.fresh)
        and all(
            any(above.is_guard and above in scene.came for above in (one, *one.ancestors()))
            for one in scene.fresh
        )
        and not any(one.condition for one in scene.stale)
    )


def _unset(work: Work, scene: Scene) -> Iterator[Check]:
    """A field is still read where it was set, and nothing sets it now."""
    kept = {
        node.assignment[0].text
        for node in own_nodes(work.with_helpers(scene.after))
        if node.assignment
    }
    for target, _ in filter(None, (one.assignment for one in scene.stale)):
        is_field = not target.is_leaf or bare(target.token) not in map(
            bare, scene.matching.old.locals
        )
        is_read = any(node.text == target.text for node in own_nodes(scene.fresh))
        if is_field and is_read and target.text not in kept and "[" not in target.text:
            yield doubted("unset", last_name(target))

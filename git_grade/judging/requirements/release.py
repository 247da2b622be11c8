"""What the cited code takes is given back on every path."""

from collections.abc import Iterable, Iterator

from git_grade.judging.requirements.bearing import is_dead
from git_grade.judging.requirements.check import Check, flawed, shown, still_open
from git_grade.judging.requirements.subjects import tested_by
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    always_precedes,
    calls_of,
    is_before,
    is_inside,
    is_pure,
    marks_of,
    names_of,
    own,
    read_by,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.effects.effect import EffectKind

_KEPT_FOR_LATER = frozenset(("defer", "using", "use"))


def check(work: Work) -> Iterator[Check]:
    scene = work.scene
    if scene is None:
        return
    moved = [one for each in scene.effects if each.kind is EffectKind.MOVE and (one := each.after)]
    crossed = [one for each in scene.effects for one in each.crossed]
    finals = (one for one in scene.came if one.kind is StatementKind.FINALLY and one.parent)
    crossed += (inner for one in finals if covers_old_work(one, scene) for inner in one.body)
    releases = [one for one in (*scene.fresh, *moved, *crossed) if is_release(one)]
    releases = [one for one in releases if not is_dead(one, scene)]
    is_asked = work.ask.is_about("release")
    if is_asked and (scope := next(filter(is_scoped, scene.fresh), None)):
        yield shown("release", scope.text)
    elif releases and (is_asked or not scene.is_cited_changed or scene.came):
        yield _released(releases, work, scene)
    elif is_asked:
        yield next(_left_held(filter(is_release, scene.after), scene), still_open("release"))


def covers_old_work(final: Statement, scene: Scene) -> bool:
    tried = final.parent.body if final.parent else []
    return any(scene.partner(one) and calls_of(one) for each in tried for one in each.walk())


def is_release(statement: Statement) -> bool:
    is_freed = statement.kind is StatementKind.PLAIN and statement.text.startswith("delete")
    found = (*calls_of(statement, calls().releases), *calls_of(statement, calls().unlocks))
    return is_freed or not all(map(is_pure, found))


def held_by(release: Statement) -> set[str]:
    """What it gives back; or its own name, as that of a `cancel` that came with the resource."""
    return read_by(release) or names_of(own(release))


def is_put_off(release: Statement) -> bool:
    """Whether it runs when the function ends, or when a closure is called."""
    if release.call is None or "defer" in marks_of(own(release)):
        return True
    holders = [above for above in release.ancestors() if above.parent]
    later = (StatementKind.FINALLY, StatementKind.RETURN)
    return any(above.kind in later or above.text.startswith("defer") for above in holders)


def is_scoped(statement: Statement) -> bool:
    nodes = own(statement)
    is_block = statement.kind is StatementKind.SCOPE or (
        statement.kind is StatementKind.TRY and bool(names_of(nodes))
    )
    has_word = not (_KEPT_FOR_LATER - {"defer"}).isdisjoint(marks_of(nodes) | names_of(nodes))
    return is_block or has_word


def _released(releases: list[Statement], work: Work, scene: Scene) -> Check:
    cited = {name for one in scene.standing for name in written_by(one)}
    known = {name for one in scene.after if is_release(one) for name in held_by(one)}
    own_ones = [one for one in releases if held_by(one) & cited]
    is_taken = cited and work.ask.is_about("release") and any(map(calls_of, scene.standing))
    if is_taken and cited.isdisjoint(known) and any(map(read_by, releases)):
        return flawed("release_other_name", releases[0].text, min(cited), releases[0].line)
    release = (own_ones or releases)[0]
    if flaw := next(_left_held([release], scene), None):
        return flaw
    if work.ask.is_about("throwing") and _now_precedes_cited(release, scene):
        return flawed("too_early", release.text, scene.standing[0].text, release.line)
    is_meant = own_ones or work.ask.is_about("release", "throwing")
    return shown("release", release.text) if is_meant else still_open("beside")


def _left_held(releases: Iterable[Statement], scene: Scene) -> Iterator[Check]:
    for release in releases:
        held = held_by(release)
        locks = (one for one in scene.after if one.call and calls_of(one, calls().locks))
        makers = (one for one in scene.after if written_by(one) & held and calls_of(one))
        every = [one for one in scene.after if is_release(one) and held_by(one) & held]
        for source in [*(one for one in locks if held <= names_of(own(one))), *makers][:1]:
            if leak := next(leaks(source, every), None):
                yield flawed("path_leaks", leak.text, release.text, leak.line)


def _now_precedes_cited(release: Statement, scene: Scene) -> bool:
    """It was moved above the work that it guarded."""
    old = scene.partner(release)
    was_after = old is not None and any(is_before(one, old) for one in scene.cited)
    is_ahead = bool(scene.standing) and all(is_before(release, one) for one in scene.standing)
    return was_after and is_ahead and not is_put_off(release)


def leaks(source: Statement, releases: list[Statement]) -> Iterator[Statement]:
    """The exits that come after it was taken, and that no release leads to."""
    for way_out in (one for one in source.following() if one.kind.is_exit):
        if way_out.kind is StatementKind.JUMP or _is_failure_to_take(way_out, source):
            continue
        is_handed_on = way_out.value is not None and way_out.value.text in written_by(source)
        if not is_handed_on and not any(_covers(one, way_out) for one in releases):
            yield way_out


def _is_failure_to_take(way_out: Statement, source: Statement) -> bool:
    guard = way_out.parent
    tests = guard.condition.tests if guard and guard.condition else ()
    users = (one for one in source.following() if read_by(one) & written_by(source))
    is_next = next(users, None) is guard
    is_on_result = any(
        tested_by(test) <= written_by(source) and not test.subject.callee for test in tests
    )
    return is_next and is_on_result


def _covers(release: Statement, way_out: Statement) -> bool:
    if release is way_out or is_inside(release, way_out) or always_precedes(release, way_out):
        return True
    for above in release.ancestors():
        if above.kind is StatementKind.FINALLY and above.parent:
            return is_inside(way_out, above.parent) or is_before(above, way_out)
        if above.parent and above.text.startswith("defer"):
            return always_precedes(above, way_out)
    return False

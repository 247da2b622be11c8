"""New statements at the wrong moment: an exit or a release too soon, a lock kept for ever."""

from collections.abc import Iterator

from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.requirements.release import is_put_off, is_release, leaks
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    called,
    calls_of,
    is_before,
    is_log,
    last_name,
    names_of,
    own,
    written_by,
)
from git_grade.rules.calls import calls
from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.effects.effect import EffectKind


def broken(scene: Scene) -> Iterator[Seen]:
    moves = (each for each in scene.effects if each.kind is EffectKind.MOVE)
    moved = [one for each in moves for one in (each.after, *each.crossed) if one]
    for new in (*scene.fresh, *moved):
        if new.kind.is_exit and not scene.partner(new):
            cut_off = (
                one
                for one in new.following()
                if scene.partner(one) and one.node.parent is new.node.parent
            )
            is_in_case = new.parent is not None and new.parent.kind is StatementKind.CASE
            if not is_in_case and any(
                one.call or one.kind.is_exit or one.assignment for one in cut_off
            ):
                yield Seen(Harm.UNREACHABLE, new.head, new.text)
        elif new.call and is_release(new) and any(_repeats(new, one) for one in scene.after):
            yield Seen(Harm.RELEASED_TWICE, new.head, new.text)
        elif new.call and calls_of(new, calls().locks) and not new.children:
            yield from _kept_locked(new, scene)
        elif new.call and calls_of(new, calls().releases) and not is_put_off(new):
            old = scene.partner(new)
            is_as_before = old and new not in moved and is_release(old) and not is_put_off(old)
            yield from () if is_as_before else _too_soon(new, scene)


def _repeats(release: Statement, other: Statement) -> bool:
    """One in a `finally`, and the same in its `try` or after it."""
    final = release.parent
    if not (final and final.parent and final.kind is StatementKind.FINALLY):
        return False
    is_on_the_way = other.parent in (final.parent, final.parent.parent) and is_before(
        final.parent, other
    )
    return is_on_the_way and other.text == release.text and bool(calls_of(release, calls().unlocks))


def _kept_locked(lock: Statement, scene: Scene) -> Iterator[Seen]:
    unlocks = [one for one in scene.after if calls_of(one, calls().unlocks)]
    is_guard_object = lock.call is not None and not lock.text.rstrip(";").endswith(")")
    is_for_caller = any(calls_of(one, calls().locks) for one in scene.before) and not unlocks
    if (
        not is_guard_object
        and not is_for_caller
        and lock.call
        and called(lock.call).lower().endswith(("lock", "acquire"))
    ) and (not unlocks or any(leaks(lock, unlocks))):
        yield Seen(Harm.NEVER_UNLOCKED, lock.head, lock.text)


def _too_soon(release: Statement, scene: Scene) -> Iterator[Seen]:
    call = release.call
    if call is None or call.callee is None:
        return
    by_argument = [last_name(each) for each in call.arguments[:1] if not each.is_literal]
    held = (
        call.callee.receiver.rpartition(".")[2].strip("$@")
        if not call.arguments
        else "".join(by_argument)
    )
    held = held or (call.callee.name if not call.arguments else "")
    if not held or not is_release(release):
        return
    siblings = release.parent.body if release.parent else []
    earlier = siblings[: siblings.index(release)] if release in siblings else []
    if earlier and held in written_by(earlier[-1]) and calls_of(earlier[-1]):
        yield Seen(Harm.RELEASED_EARLY, release.head, release.text, held)
    for later in release.following():
        if held in written_by(later):
            return
        members = [node for node in own(later) if node.text.startswith((f"{held}.", f"{held}->"))]
        is_only_looked_at = (
            members and not any(node.callee for node in members) and "free" not in called(call)
        )
        is_used = held in names_of(own(later)) and not is_release(later) and not later.condition
        if is_used and not is_only_looked_at and not is_log(later):
            yield Seen(Harm.RELEASED_EARLY, release.head, release.text, held)
            return

"""What went and what came in its place, as one statement."""

from collections.abc import Iterator, Sequence

from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import LONG, callee_of
from git_pr.behaviour.rules import weight_of
from git_pr.behaviour.scene import Scene
from git_pr.behaviour.telling import is_telling
from git_shared.code.statements import call_in
from git_shared.diff.effects.effect import Effect

_NEAR = 1  # lines


def of_other_sources(scene: Scene) -> Iterator[tuple[Effect, Effect, Behaviour]]:
    """A variable that is now given the result of another function, wherever that is done."""
    went = dict(_given(one) for one in scene.effects if not one.after)
    for effect in (one for one in scene.effects if not one.before):
        name, (_, now) = _given(effect)
        gone, was = went.get(name, (effect, ""))
        if name and was and was != now and not scene.does_now(f"{was}("):
            deed = Deed("calls_instead", (now,), was=was)
            yield gone, effect, scene.say("now", [deed], effect)


def _given(effect: Effect) -> tuple[str, tuple[Effect, str]]:
    target, value = effect.statement.assignment or (None, None)
    call = call_in(value) if value and effect.statement.parent else None
    if target and call and is_telling(call):
        return target.text, (effect, callee_of(call))
    return "", (effect, "")


def paired(found: Sequence[Behaviour]) -> list[Behaviour]:
    """Told alone, what went would read as lost."""
    told = list(found)
    for gone in (one for one in found if one.frame == "stopped" and not one.doubt):
        near = (one for one in told if abs(one.place.line - gone.place.line) <= _NEAR)
        new = next((one for one in near if _replaces(one, gone)), None)
        if new:
            deed = new.deeds[0]._replace(kind=f"{new.kind}_instead", was=gone.deeds[0].what[0])
            weight = new.weight * weight_of(deed) / weight_of(new.deeds[0])
            told[told.index(new)] = new._replace(deeds=(deed,), weight=weight)
            told.remove(gone)
    return _by_call(told)


def _by_call(found: Sequence[Behaviour]) -> list[Behaviour]:
    """Several arguments of one call that were replaced together."""
    calls: dict[object, list[Behaviour]] = {}
    for one in found:
        is_argument = one.kind == "passes_instead"
        calls.setdefault((one.place, one.deeds[0].to) if is_argument else one, []).append(one)
    told = []
    for group in calls.values():
        deeds = list(dict.fromkeys(one.deeds[0] for one in group))
        if len(deeds) == 1:
            told.append(group[0])
            continue
        now, was = ", ".join(one.what[0] for one in deeds), ", ".join(one.was for one in deeds)
        deed = deeds[0]._replace(what=(now,), was=was)
        told += [group[0]._replace(deeds=(deed,))] if len(now) <= LONG else group
    return told


def _replaces(new: Behaviour, gone: Behaviour) -> bool:
    first, second = new.deeds[0], gone.deeds[0]
    return (
        new.frame == "now"
        and first.kind in ("calls", "passes", "takes")
        and len(new.deeds) == len(first.what) == len(second.what) == 1
        and (first.kind, first.to, new.subjects) == (second.kind, second.to, gone.subjects)
        and first.what != second.what
        and gone.when in (None, new.when)
    )

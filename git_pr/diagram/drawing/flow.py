"""Choosing the calls of a sequence diagram, and putting them in order."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from git_pr.diagram.drawing.edges import is_plumbing
from git_pr.diagram.parts import ChangeMap, Layer, Ref, Use
from git_pr.diagram.tables import Size


class Flow(NamedTuple):
    """The calls that follow from one entry point, each before those that it leads to."""

    entry: Ref
    calls: tuple[Use, ...]


def trace_flows(change: ChangeMap, size: Size) -> tuple[list[Flow], int]:
    """The flows that fit, and how many calls between their participants do not."""
    calls = _ranked_calls(change)
    participants = _participants(calls, size.participants)
    among = [call for call in calls if _ends(call) <= participants]
    kept = among[: size.messages]
    return list(_flows(change, kept)), len(among) - len(kept)


def _ranked_calls(change: ChangeMap) -> list[Use]:
    distinct: dict[tuple[Ref, Ref, str], Use] = {}
    for use in sorted(change.uses, key=lambda use: (use.is_removed, use.line)):
        if use.called and _is_telling(change, use):
            distinct.setdefault((use.user, use.used, use.called), use)
    return sorted(distinct.values(), key=lambda call: _rank(change, call), reverse=True)


def calls_changed(change: ChangeMap, call: Use) -> bool:
    """A labelled call may run no code of the part that it ends at."""
    return call.used in change.changed and not call.label


def _is_telling(change: ChangeMap, call: Use) -> bool:
    is_aside = is_plumbing(call.used) or (len(_ends(call)) == 1 and call.label)
    return calls_changed(change, call) or (call.is_edited and not is_aside)


def _rank(change: ChangeMap, call: Use) -> tuple[int, ...]:
    user, used = change.part(call.user), change.part(call.used)
    points = 2 * (user.is_changed + calls_changed(change, call)) + (not call.used.path)
    points += call.is_edited + bool(user.routes) + (user.layer is not used.layer)
    return not call.is_removed, points - (len(_ends(call)) == 1), user.weight + used.weight


def _ends(call: Use) -> set[Ref]:
    return {call.user.whole, call.used.whole}


def _participants(calls: Sequence[Use], most: int) -> set[Ref]:
    """Grown from the best call, by the best one that joins it, so that the story holds together."""
    chosen: set[Ref] = set()
    ends = list(dict.fromkeys(frozenset(_ends(call)) for call in calls))
    while fitting := [pair for pair in ends if len(chosen) < len(chosen | pair) <= most]:
        chosen |= next((pair for pair in fitting if pair & chosen), fitting[0])
    return chosen


def _flows(change: ChangeMap, calls: Sequence[Use]) -> Iterator[Flow]:
    pending: dict[Ref, list[Use]] = defaultdict(list)
    for call in sorted(calls, key=lambda call: (call.is_removed, call.line)):
        pending[call.user].append(call)

    def follow(user: Ref) -> Iterator[Use]:
        for call in pending.pop(user, ()):
            yield call
            if not call.label:
                yield from follow(call.used)

    called = {call.used for call in calls if not call.label}
    layers = list(Layer)
    for entry in sorted(
        pending, key=lambda ref: (ref in called, layers.index(change.part(ref).layer), ref.path)
    ):
        if entry in pending:
            yield Flow(entry, tuple(follow(entry)))

"""Choosing the calls of a sequence diagram, and putting them in order."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from git_pr.diagram.parts import ChangeMap, Closeness, Kind, Layer, Ref, State, Use
from git_pr.diagram.tables import Size, conventions, style


class Flow(NamedTuple):
    """The calls that follow from one entry point, each before those that it leads to."""

    entry: Ref
    calls: tuple[Use, ...]


def trace_flows(change: ChangeMap, size: Size) -> tuple[list[Flow], int]:
    """The flows that fit, and how many calls between their participants do not."""
    ranked = _ranked_calls(change)
    calls = [call for call in ranked if _is_strong(change, call)]
    weak = [call for call in ranked if not _is_strong(change, call)]
    calls += weak[: max(0, style().limits.sparse_messages - len(calls))]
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
    return call.used in change.changed and _enters(change, call)


def _enters(change: ChangeMap, call: Use) -> bool:
    """Whether the call runs the code of the part that it uses."""
    return call.is_direct or change.parts[call.used].kind is Kind.FUNCTION


def _is_telling(change: ChangeMap, call: Use) -> bool:
    if calls_changed(change, call):
        return True
    is_plumbing = conventions().plumbing.search(call.used.path)
    is_inherited = len(_ends(call)) == 1 and not _enters(change, call)
    is_gone = change.parts[call.user].state is State.REMOVED
    return bool(call.closeness) and not (is_gone or is_plumbing or is_inherited)


def _is_strong(change: ChangeMap, call: Use) -> bool:
    is_edited = call.closeness is Closeness.CHANGED
    return is_edited or not call.used.path or calls_changed(change, call)


def _rank(change: ChangeMap, call: Use) -> tuple[int, ...]:
    user, used = change.parts[call.user], change.parts[call.used]
    changed_ends = (call.user in change.changed) + calls_changed(change, call)
    points = 2 * changed_ends + (not call.used.path) + (call.closeness is Closeness.CHANGED)
    points += bool(user.routes) + (user.layer is not used.layer) - (len(_ends(call)) == 1)
    return not call.is_removed, points, user.weight + used.weight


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
            if _enters(change, call):
                yield from follow(call.used)

    called = {call.used for call in calls if _enters(change, call)}
    layers = list(Layer)
    for entry in sorted(
        pending, key=lambda ref: (ref in called, layers.index(change.parts[ref].layer), ref.path)
    ):
        if entry in pending:
            yield Flow(entry, tuple(follow(entry)))

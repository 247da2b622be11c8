"""Saying the same edit once."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from math import log2

from git_pr.behaviour.model import CALLBACK, Behaviour, Subject
from git_pr.behaviour.rules import rules

_LEAVING = ("return", "throw", "raise", "fail", "errs", "exit", "abort", "skip", "stops")
_MANY = 4
_MOST_SHOWN = 8
_LONGEST_CASES = 130
# These name one thing each, so several cannot share a sentence.
_SINGLE = (
    "returns",
    "throws",
    "raises",
    "throws_saying",
    "fails_saying",
    "logs",
    "sets_to",
    "value_added",
)
_RENAMINGS = ("renamed", "file_moved", "folder_moved", "rename_table", "rename_column")


def merged(behaviours: Iterable[Behaviour]) -> list[Behaviour]:
    """The same deeds of several subjects; and then one kind of deed done to several things."""
    alike = _groups(behaviours, lambda one: (one.frame, one.deeds, one.when))
    once = [_of_all_subjects(group) for group in alike]
    listed = [_of_all_things(group) for group in _groups(once, _listing_key)]
    either = [_of_all_cases(group) for group in _groups(listed, _case_key)]
    either = [one for group in _groups(either, _deed_key) for one in _of_many_cases(group)]
    shown: dict[Subject, list[Behaviour]] = {}
    for one in either:
        for subject in one.subjects:
            shown.setdefault(subject, []).append(one)
    needed = (one for one in either if not _is_implied(one, shown))
    return [_of_one_case(group) for group in _groups(needed, _condition_key)]


def _groups(
    behaviours: Iterable[Behaviour], key: Callable[[Behaviour], Hashable]
) -> Iterable[list[Behaviour]]:
    groups: dict[Hashable, list[Behaviour]] = {}
    for one in behaviours:
        groups.setdefault(key(one), []).append(one)
    return groups.values()


def _listing_key(one: Behaviour) -> Hashable:
    deed = one.deeds[0]
    if (
        len(one.deeds) > 1
        or deed.kind.endswith("_saying")
        or deed.was
        or deed.words
        or deed.kind in (*_SINGLE, *_RENAMINGS)
        or one.frame.startswith("new")
    ):
        return one
    return one.frame, one.subjects, one.when, one.doubt, deed.kind, deed.to, one.weight < 1


def _of_all_subjects(group: Sequence[Behaviour]) -> Behaviour:
    first = group[0]
    subjects = tuple(dict.fromkeys(subject for one in group for subject in one.subjects))
    subjects = tuple(
        one for one in subjects if one.inner != CALLBACK or one._replace(inner="") not in subjects
    )
    places = tuple(dict.fromkeys(one.place for one in group))
    weight = max(one.weight for one in group) * (1 + rules().times["repeated"] * log2(len(places)))
    return first._replace(subjects=subjects, repeats=places[1:], weight=weight)


def _of_all_things(group: Sequence[Behaviour]) -> Behaviour:
    if len(group) == 1:
        return group[0]
    first, *others = sorted(group, key=lambda one: -one.weight)
    what = tuple(dict.fromkeys(name for one in (first, *others) for name in one.deeds[0].what))
    what = tuple(
        name for name in what if not any(one.startswith(f"{name}(") for one in what[:_MOST_SHOWN])
    )
    places = [place for one in group for place in (one.place, *one.repeats) if place != first.place]
    defaults = tuple(pair for one in group for pair in one.deeds[0].defaults)
    deeds = (first.deeds[0]._replace(what=what, defaults=defaults),)
    return first._replace(deeds=deeds, repeats=tuple(dict.fromkeys(places)))


def _case_key(one: Behaviour) -> Hashable:
    is_case = one.frame in ("now", "does") and one.when and not one.when.also
    return (one.frame, one.subjects, one.deeds) if is_case else one


def _of_all_cases(group: Sequence[Behaviour]) -> Behaviour:
    """The first two conditions under which the same is done."""
    first = group[0]
    codes = [one.when.code for one in group[:2] if one.when]
    if len(group) == 1 or not first.when or len("".join(codes)) > _LONGEST_CASES:
        return first
    if len(set(codes)) == 1:  # under a condition, and also without it
        return first._replace(when=None) if first.frame == "now" else first
    return first._replace(
        when=first.when._replace(also=group[1].when, needs_both=False), repeats=()
    )


def _deed_key(one: Behaviour) -> Hashable:
    return one.deeds if one.frame == "now" and one.when and not one.doubt else one


def _of_many_cases(group: Sequence[Behaviour]) -> Sequence[Behaviour]:
    """The same deed of many subjects, each under a condition of its own."""
    if len(group) < _MANY:
        return group
    subjects = tuple(dict.fromkeys(subject for one in group for subject in one.subjects))
    best = max(group, key=lambda one: one.weight)
    return [best._replace(frame="more", when=None, subjects=subjects, repeats=())]


def _condition_key(one: Behaviour) -> Hashable:
    return (one.subjects, one.when) if one.frame == "now" and one.when and not one.doubt else one


def _of_one_case(group: Sequence[Behaviour]) -> Behaviour:
    """The two weightiest things that are done under one condition."""
    best = max(group, key=lambda one: one.weight)
    if len(group) == 1 or len(best.deeds) > 1:
        return best
    others = [one for one in group if one is not best and len(one.deeds) == 1]
    both = [best, *sorted(others, key=lambda one: -one.weight)[:1]]
    both.sort(key=lambda one: (one.kind.startswith(_LEAVING), one.place.line))
    return best._replace(deeds=tuple(one.deeds[0] for one in both), repeats=())


def _is_implied(behaviour: Behaviour, shown: Mapping[Subject, Sequence[Behaviour]]) -> bool:
    """A call or a parameter that another statement about the same subject already shows."""
    deed = behaviour.deeds[0]
    if behaviour.frame == "stopped" and behaviour.when and not behaviour.doubt:
        wider = (
            one for one in shown[behaviour.subjects[0]] if one.frame == "stopped" and not one.when
        )
        return any(one.deeds == behaviour.deeds for one in wider)
    if behaviour.frame == "now" and behaviour.when:
        others = (one for one in shown[behaviour.subjects[0]] if one.frame.endswith("only"))
        if any(one.when == behaviour.when for one in others):
            return True
    if behaviour.frame != "now" or len(behaviour.deeds) > 1 or deed.kind not in ("calls", "takes"):
        return False
    others = (one for one in shown[behaviour.subjects[0]] if one.weight > behaviour.weight)
    told = " ".join(code for one in others for code in one.quoted)
    return all(name in told for name in deed.what)

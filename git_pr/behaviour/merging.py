"""Saying the same edit once."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from git_pr.behaviour.model import CALLBACK, Behaviour, Deed
from git_pr.behaviour.quotes import last_name
from git_pr.behaviour.rules import rules, weight_of

_LONGEST_CASES = 90
_MANY = 3
_USING = ("calls", "uses", "renders", "calls_instead")
_MINOR = 4  # times shorter than the longest new definition, one is only its helper
_HELD = ("includes", "includes_in", "declares_with")
# These name one thing each, so several cannot share a sentence.
_SINGLE = (
    "returns",
    "throws",
    "raises",
    "sets_to",
    "value_added",
    "changed",
    "files_changed",
    "declares",
)
_RENAMINGS = (
    "renamed",
    "renamed_many",
    "file_moved",
    "folder_moved",
    "rename_table",
    "rename_column",
)


def merged(behaviours: Iterable[Behaviour]) -> list[Behaviour]:
    once = [_of_all(group) for group in _groups(behaviours, _edit_key)]
    once = [_of_all_exits(group) for group in _groups(once, _exit_key)]
    uses = _groups(_with_callers(once), lambda x: x.deeds if x.kind.endswith("_new") else x)
    once = [_of_all(group)._replace(when=None) if group[1:] else group[0] for group in uses]
    cases = [one for group in _groups(once, _case_key) for one in _of_all_cases(group)]
    return [_of_all_things(group) for group in _groups(cases, _listing_key)]


def _with_callers(behaviours: list[Behaviour]) -> list[Behaviour]:
    """A new definition of which little is known is told by the old code that uses it."""
    bare = {
        last_name(one.subjects[0].own_name): one
        for one in behaviours
        if len(one.subjects) == 1 and one.kind in ("added", "extends") and len(one.deeds) == 1
    }
    told, used = [], set()
    for one in behaviours:
        deed = one.deeds[0]
        is_use = (
            one.frame == "now" and deed.kind in _USING and len(one.deeds) == len(deed.what) == 1
        )
        name = deed.what[0].partition("(")[0].split()[0].strip("<>") if is_use else ""
        new = bare.get(last_name(name))
        if new is None or new.lines <= 2:
            told.append(one)
            continue
        if deed.kind == "renders":
            deed = Deed("renders_new", (f"<{name}>",))
        elif not deed.was or deed.was.lower() in rules().incidental:
            deed = Deed("calls_new" if new.subjects[0].noun == "function" else "uses_new", (name,))
        told.append(
            one._replace(deeds=(deed,), weight=weight_of(deed), lines=one.lines + new.lines)
        )
        used.add(new)
    return [one for one in told if one not in used]


def _groups(
    behaviours: Iterable[Behaviour], key: Callable[[Behaviour], Hashable]
) -> Iterable[list[Behaviour]]:
    groups: dict[Hashable, list[Behaviour]] = {}
    for one in behaviours:
        groups.setdefault(key(one), []).append(one)
    return groups.values()


def _edit_key(one: Behaviour) -> Hashable:
    is_own = one.kind in ("changed", "explained") or one.frame == "does"
    return one if is_own else (one.frame, one.deeds, one.when)


def _of_all(group: Sequence[Behaviour]) -> Behaviour:
    """The weightiest, as said of all their subjects and places."""
    if len(group) == 1:
        return group[0]
    first = max(group, key=lambda one: one.weight)
    subjects = tuple(dict.fromkeys(subject for one in group for subject in one.subjects))
    subjects = tuple(
        one for one in subjects if one.inner != CALLBACK or one._replace(inner="") not in subjects
    )
    places = dict.fromkeys(place for one in group for place in (one.place, *one.repeats))
    lines = sum({one.place: one.lines for one in group}.values())
    others = tuple(place for place in places if place != first.place)
    return first._replace(subjects=subjects, repeats=others, lines=lines)


def _exit_key(one: Behaviour) -> Hashable:
    is_exit = one.frame == "now" and one.when and [x.kind[:7] for x in one.deeds] == ["returns"]
    return one.when if is_exit and not one.deeds[0].was else one


def _of_all_exits(group: Sequence[Behaviour]) -> Behaviour:
    """The same new guard, whatever each of its definitions returns."""
    return _of_all(group)._replace(deeds=(Deed("returns_early"),)) if group[1:] else group[0]


def _case_key(one: Behaviour) -> Hashable:
    if one.kind == "logs" and len(one.deeds) == 1 and one.frame == "now":
        return one.kind
    if one.kind == "renamed":
        return one.kind
    if one.kind == "calls_new":
        return one.kind, one.subjects
    if one.kind == "passes" and not one.when and (key := _key_of(one.code[0])):
        return one.frame, key, one.deeds[0].to
    if one.kind == "value_added":
        return one.kind, one.place.path
    if one.kind in _HELD and not one.when:
        return one.frame, one.deeds[0].what, one.kind == "declares_with"
    return one.deeds if one.frame == "now" and one.when and not one.doubt else one


def _of_all_cases(group: Sequence[Behaviour]) -> Sequence[Behaviour]:
    """The same deed under several conditions: two are named, and more are not."""
    first, codes = group[0], [one.when.code for one in group if one.when]
    if first.kind in _HELD and not codes and len(group) > 1:  # the same item, in several holders
        deed = first.deeds[0]
        holders = {one.deeds[0].to.partition(" ")[0] for one in group}
        if deed.kind != "declares_with":
            return [_of_all(group)._replace(deeds=(Deed("includes", deed.what),))]
        if len(holders) == 1:
            return [_of_all(group)._replace(deeds=(deed._replace(to=min(holders)),))]
    if first.kind == "value_added" and len(group) >= _MANY:
        return [one._replace(deeds=(Deed("added", one.deeds[0].what),)) for one in group]
    if first.kind == "renamed" and len(group) > _MANY:
        return [_of_all(group)._replace(deeds=(first.deeds[0]._replace(kind="renamed_many"),))]
    if first.kind == "calls_new":
        return [one._replace(when=None) for one in group] if len(group) > 1 else group
    if first.kind == "passes" and len(group) > 1 and not codes:  # each with a value of its own
        deed = first.deeds[0]._replace(what=(_key_of(first.code[0]),))
        return [_of_all(group)._replace(deeds=(deed,))]
    is_pair = len(codes) == 2 and first.subjects == group[-1].subjects and first.kind != "logs"
    if is_pair and first.when and len("".join(codes)) <= _LONGEST_CASES:
        when = first.when._replace(also=group[1].when) if codes[0] != codes[1] else None
        return [_of_all(group)._replace(when=when, repeats=())]
    if first.kind == "logs" and len(group) > 1:
        told = _of_all(group)
        return [
            told._replace(deeds=(told.deeds[0]._replace(kind="logs_more"),), when=None, repeats=())
        ]
    if len(codes) >= _MANY and first.code[1:]:
        return [_of_all(group)._replace(frame="more", when=None, repeats=())]
    return group


def _key_of(argument: str) -> str:
    key = argument.replace("=", ":").partition(":")[0]
    return key if key.isidentifier() and key != argument and "::" not in argument else ""


def _listing_key(one: Behaviour) -> Hashable:
    deed = one.deeds[0]
    is_whole = len(one.deeds) > 1 or deed.was or deed.words or one.frame.startswith("new")
    if is_whole or deed.kind in (*_SINGLE, *_RENAMINGS):
        return one
    subjects = () if deed.kind == "added" else one.subjects
    return one.frame, subjects, one.when, one.doubt, deed.kind, deed.to, one.weight < 1


def _of_all_things(group: Sequence[Behaviour]) -> Behaviour:
    """One kind of deed, done to several things."""
    if len(group) == 1:
        return group[0]
    group = sorted(group, key=lambda one: -one.weight * one.lines)
    least = group[0].weight * group[0].lines / _MINOR if group[0].kind == "added" else 0
    named = (one for one in group if one.weight * one.lines >= least)
    what = tuple(dict.fromkeys(name for one in named for name in one.deeds[0].what))
    defaults = tuple(pair for one in group for pair in one.deeds[0].defaults)
    told = _of_all(group)
    subjects = () if told.kind == "added" else told.subjects
    deeds = (told.deeds[0]._replace(what=what, defaults=defaults),)
    return told._replace(deeds=deeds, subjects=subjects)

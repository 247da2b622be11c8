"""Saying the same edit once."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from git_pr.behaviour.model import CALLBACK, Behaviour, Deed
from git_pr.behaviour.quotes import last_name
from git_pr.behaviour.rules import weight_of
from git_pr.behaviour.telling import is_incidental
from git_shared.code.words import terms_of

_LONGEST_CASES = 90
_MANY = 3
_USING = ("calls", "uses", "renders", "calls_instead")
_BARE = ("added", "extends", "has_methods")
_MINOR = 4  # times shorter than the longest new definition, one is only its helper
_HELD = ("includes", "includes_in", "declares_with")
# These name one thing each, so several cannot share a sentence.
_SINGLE = ("returns", "throws", "raises", "sets_to", "declares", "checks", "value_added")
_WHOLES = ("changed", "moved_gaining", "files_changed", "folder_moved")

_Group = Sequence[Behaviour]


def merged(behaviours: Iterable[Behaviour]) -> list[Behaviour]:
    found = _with_callers([_of_all(group) for group in _groups(behaviours, _edit_key)])
    for key, merge in _MERGERS:
        groups = _groups(found, key)
        found = [one for group in groups for one in (merge(group) if group[1:] else group)]
    return found


def _with_callers(behaviours: list[Behaviour]) -> list[Behaviour]:
    """A new definition of which little is known is told by the old code that uses it."""
    bare = {
        last_name(one.subjects[0].own_name): one
        for one in behaviours
        if len(one.subjects) == 1 and all(deed.kind in _BARE for deed in one.deeds)
    }
    told, used = [], set()
    for one in behaviours:
        deed = one.deeds[0]
        is_use = one.frame in ("now", "can") and deed.kind in _USING
        is_use &= len(one.deeds) == len(deed.what) == 1
        head = deed.what[0].partition("(")[0].partition(" ")[0] if is_use else ""
        name = head.strip("<>").partition("<")[0]  # of an element, or without type arguments
        new = bare.get(last_name(name)) or bare.get("".join(terms_of(name)[:1]))
        if not is_use or new is None or new.lines <= 2:
            named = terms_of(" ".join(one.code)) if one.frame == "now" else ()
            reached = (
                bare[name] for name in set(named) & bare.keys() if f"{name}(" in "".join(one.code)
            )
            told.append(one._replace(lines=one.lines + sum(x.lines for x in reached)))
            continue
        if deed.kind == "renders":
            deed = Deed("renders_new", (f"<{name}>",))
        elif not deed.was or is_incidental(deed.was):
            is_called = new.subjects[0].noun == "function" or last_name(name) not in bare
            is_called &= deed.kind != "uses"
            deed = Deed("calls_new" if is_called else "uses_new", (name,))
        told.append(
            one._replace(deeds=(deed,), weight=weight_of(deed), lines=one.lines + new.lines)
        )
        used |= set() if deed.was else {new}  # nothing there says that it is new
    return [one for one in told if one not in used]


def _groups(
    behaviours: Iterable[Behaviour], key: Callable[[Behaviour], Hashable]
) -> Iterable[list[Behaviour]]:
    groups: dict[Hashable, list[Behaviour]] = {}
    for one in behaviours:
        groups.setdefault(key(one) or one, []).append(one)  # with no key, it stays alone
    return groups.values()


def _edit_key(one: Behaviour) -> Hashable:
    is_own = one.kind in ("changed", "explained") or one.is_inner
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


def _as(group: _Group, deed: Deed | None = None, frame: str = "") -> _Group:
    """One statement for them all, without their conditions."""
    told = _of_all(group)
    return [
        told._replace(frame=frame or told.frame, deeds=(deed,) if deed else told.deeds, when=None)
    ]


def _exit_key(one: Behaviour) -> Hashable:
    is_exit = one.frame == "now" and [x.kind for x in one.deeds] in (["returns"], ["returns_early"])
    is_worked_out = any(" " in code for code in one.deeds[0].what)  # as no guard's result is
    return is_exit and not is_worked_out and one.when


def _of_exits(group: _Group) -> _Group:
    """The same new guard, whatever each of its definitions returns."""
    return [_of_all(group)._replace(deeds=(Deed("returns_early"),))]


def _handler_key(one: Behaviour) -> Hashable:
    """The same new handler, whatever each of them then does."""
    return one.frame == "now" and one.kind.startswith("catches") and _caught(one)


def _of_handlers(group: _Group) -> _Group:
    is_one = len(group) >= _MANY or group[0].subjects == group[1].subjects
    is_alike = len({one.kind for one in group}) == 1
    return _as(group, group[0].deeds[0] if is_alike else _caught(group[0])) if is_one else group


def _caught(one: Behaviour) -> Deed:
    return one.deeds[0]._replace(kind=one.kind.removesuffix("_ignoring"))


def _of_logs(group: _Group) -> _Group:
    return _as(group, _of_all(group).deeds[0]._replace(kind="logs_more"))


def _of_renamings(group: _Group) -> _Group:
    many = group[0].deeds[0]._replace(kind="renamed_many")
    return _as(group, many) if len(group) > _MANY else group


def _of_values(group: _Group) -> _Group:
    names = [one._replace(deeds=(Deed("added", one.deeds[0].what),)) for one in group]
    return names if len(group) >= _MANY else group


def _of_flags(group: _Group) -> _Group:
    """Many are listed without their help."""
    bare = [one._replace(deeds=(one.deeds[0]._replace(kind="flag", words=""),)) for one in group]
    return bare if len(group) >= _MANY else group


def _argument_key(one: Behaviour) -> Hashable:
    code = one.code[0] if one.kind == "passes" and not one.when and "::" not in one.code[0] else ""
    name = code.replace("=", ":").partition(":")[0]
    return name.isidentifier() and name != code and (name, one.frame, one.deeds[0].to)


def _of_arguments(group: _Group) -> _Group:
    """Of one name, each with a value of its own."""
    name = group[0].code[0].replace("=", ":").partition(":")[0]
    return _as(group, group[0].deeds[0]._replace(what=(name,)))


def _callee_key(one: Behaviour) -> Hashable:
    is_call = [deed.kind for deed in one.deeds] == ["calls"] and len(one.deeds[0].what) == 1
    return is_call and one.frame != "new" and (one.frame, one.when, one.code[0].partition("(")[0])


def _of_callees(group: _Group) -> _Group:
    """One function, given something else in each place."""
    if len({one.subjects for one in group}) == 1:
        return group
    return [_of_all(group)._replace(deeds=(Deed("calls", (group[0].code[0].partition("(")[0],)),))]


def _retyped_key(one: Behaviour) -> Hashable:
    return one.kind == "retypes" and (one.subjects, one.deeds[0].to, one.deeds[0].was)


def _of_items(group: _Group) -> _Group:
    """The same item, in several holders."""
    deed, holders = group[0].deeds[0], {one.deeds[0].to.partition(" ")[0] for one in group}
    if all(one.kind != "declares_with" for one in group):
        return _as(group, Deed("includes", deed.what))
    return _as(group, deed._replace(to=min(holders))) if len(holders) == 1 else group


def _of_cases(group: _Group) -> _Group:
    """The same deed under several conditions: two are named, and more are not."""
    first, codes = group[0], [one.when.code for one in group if one.when]
    is_pair = len(group) == 2 and first.subjects == group[1].subjects
    is_pair &= not any(one.when and (one.when.outer or one.when.also) for one in group)
    if is_pair and first.when and len("".join(codes)) <= _LONGEST_CASES:
        when = first.when._replace(also=group[1].when) if codes[0] != codes[1] else None
        return [_of_all(group)._replace(when=when)]
    return _as(group, frame="more") if len(group) >= _MANY and first.quoted[1:] else group


def _of_likes(group: _Group) -> _Group:
    """Of many replacements in one place, two would pass for all."""
    return _as(group, frame="sample") if len(group) >= _MANY else group


def _listing_key(one: Behaviour) -> Hashable:
    deed = one.deeds[0]
    if len(one.deeds) > 1 or deed.was or deed.words or one.frame == "new":
        return None
    if deed.kind in (*_SINGLE, *_WHOLES) or deed.kind.startswith("rename"):
        return None
    subjects = () if deed.kind == "added" else one.subjects and (one.subjects, one.place.path)
    return one.frame, subjects, one.when, one.doubt, deed.kind, deed.to, one.weight < 1


def _of_things(group: _Group) -> _Group:
    """One kind of deed, done to several things."""
    group = sorted(group, key=lambda one: -one.weight * one.lines)
    least = group[0].weight * group[0].lines / _MINOR if group[0].kind == "added" else 0
    named = (one for one in group if one.weight * one.lines >= least)
    what = tuple(dict.fromkeys(name for one in named for name in one.deeds[0].what))
    full = {last_name(one) for one in what if "(" in one and group[0].kind == "calls"}
    what = tuple(one for one in what if "(" in one or last_name(one) not in full)
    if group[0].kind == "takes":  # only one of two declarations gives the default
        spelled = {last_name(one.partition("=")[0]) for one in what if "=" in one}
        what = tuple(one for one in what if one not in spelled)
    what = what[:_MANY] if group[0].kind == "calls" and group[0].frame != "stopped" else what
    defaults = tuple(pair for one in group for pair in one.deeds[0].defaults)
    told = _of_all(group)
    deeds = (told.deeds[0]._replace(what=what, defaults=defaults),)
    return [told._replace(deeds=deeds, subjects=() if told.kind == "added" else told.subjects)]


# In this order, each with the key that the statements of one group share.
_MERGERS: Sequence[tuple[Callable[[Behaviour], Hashable], Callable[[_Group], _Group]]] = (
    (_exit_key, _of_exits),
    (_handler_key, _of_handlers),
    (lambda one: one.kind.endswith("_new") and one.deeds, _as),
    (
        lambda one: one.kind == "calls_new" and one.subjects,
        lambda all_: [x._replace(when=None) for x in all_],
    ),
    (lambda one: one.frame == "now" and [x.kind for x in one.deeds] == ["logs"], _of_logs),
    (lambda one: one.kind == "renamed", _of_renamings),
    (lambda one: one.kind == "value_added" and one.place.path, _of_values),
    (lambda one: one.kind in ("flag", "flag_saying"), _of_flags),
    (_argument_key, _of_arguments),
    (_callee_key, _of_callees),
    (_retyped_key, lambda group: _of_things(group)),
    (lambda one: one.kind in _HELD and not one.when and (one.frame, one.deeds[0].what), _of_items),
    (lambda one: one.frame == "now" and one.when and not one.doubt and one.deeds, _of_cases),
    (lambda one: one.frame == "now" and one.deeds[0].was and (one.subjects, one.kind), _of_likes),
    (_listing_key, _of_things),
)

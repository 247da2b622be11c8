"""Statements that follow from another one."""

from collections.abc import Sequence

from git_pr.behaviour.model import Behaviour
from git_shared.code.words import terms_of

_DECLARING = ("has_fields", "has_members")


def without_repeats(found: Sequence[Behaviour]) -> list[Behaviour]:
    def named(frame: str, *kinds: str) -> set[str]:
        alike = (one for one in found if one.frame == frame and one.kind in kinds)
        return {name for one in alike for name in one.deeds[0].what}

    variables = named("fact", "variables", "variables_saying")
    declared = {name.partition(" ")[0] for name in named("now", *_DECLARING)}
    removed = {name.rpartition(".")[2] for name in named("fact", "removed")}
    versions = {(x.to, x.was) for one in found for x in one.deeds if x.kind == "dependency_version"}

    swaps = [(x.was, x.what[0]) for one in found for x in one.deeds if x.kind == "calls_instead"]

    def follows(one: Behaviour) -> bool:
        deed = one.deeds[0]
        if deed.kind == "value_added":
            return any(name in deed.to for name in variables)
        if deed.kind in ("checks_instead", "uses_instead"):
            return any(deed.was.replace(was, now) == deed.what[0] for was, now in swaps)
        if deed.kind == "key_value":
            return (deed.to, deed.was) in versions
        if one.frame == "now" and deed.kind in ("includes", "includes_in") and not one.when:
            return all(declared.intersection(terms_of(item)) for item in deed.what)
        if (one.frame, deed.kind) == ("stopped", "returns") and not one.doubt:
            return any(_returns_in_its_place(other, one) for other in found)
        is_uncalled = (one.frame, deed.kind) == ("stopped", "calls") and not one.doubt
        return is_uncalled and removed.issuperset(deed.what)

    return [one for one in found if not follows(one)]


def _returns_in_its_place(new: Behaviour, gone: Behaviour) -> bool:
    is_near = new.subjects == gone.subjects and abs(new.place.line - gone.place.line) <= 1
    return is_near and (new.frame, new.kind, new.when) == ("now", "returns", None)

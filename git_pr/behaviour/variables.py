"""Edits that only give variables other values, as many fixes do, in code too long to quote."""

from collections import Counter
from collections.abc import Iterator, Sequence

from git_pr.behaviour.conditions import when_around
from git_pr.behaviour.model import CALLBACK, Behaviour, Deed
from git_pr.behaviour.quotes import is_plain, last_name, whole, without_self
from git_pr.behaviour.replacements import is_only_typed
from git_pr.behaviour.rules import fact
from git_pr.behaviour.scene import Scene, squeezed
from git_pr.behaviour.subjects import closure_name
from git_shared.code.statements import Statement
from git_shared.diff.effects.effect import Effect

_MOST_NAMES = 3
_BRIEF = 3  # letters; such a name, like `err` or `i`, says nothing


def of_variables(scene: Scene, told: Sequence[Behaviour]) -> Iterator[Behaviour]:
    """The old variables that are given other values, in edits of which nothing is `told`."""
    told = [one for one in told if all(map(is_plain, one.code))]  # the others are seldom chosen
    lines = {one.place.line for one in told}
    untold = [x for x in scene.effects if not x.elsewhere and scene.place_of(x).line not in lines]
    reworked = [(one, own) for one in untold if (own := _reworked(scene, one))]
    first = reworked[0][0] if reworked else None
    home = closure_name(first.statement) if first else ""
    near = (own for one, own in reworked if closure_name(one.statement) == home)
    names = Counter(name for own in near for name in sorted(own))
    new = first.after if first and names.total() == 1 and not first.before else None
    if new and (deed := given(new, min(names))).to:
        yield scene.say("now", [deed], new, when_around(scene, new))
    elif first and (not told or len(names) > 1):
        deed = Deed("recomputed", tuple(name for name, _ in names.most_common(_MOST_NAMES)))
        inner = home.replace(CALLBACK, "")
        subject = scene.subject._replace(inner=inner or scene.subject.inner)
        yield fact(deed, scene.place_of(first), subject, lines=names.total())


def old_variable(scene: Scene, statement: Statement) -> str:
    """The one that it assigns, if both sides have it and its name says something."""
    target, value = statement.assignment or (None, None)
    name = without_self(whole(target)) if value and not statement.children else ""
    is_named = len(last_name(name)) > _BRIEF and not set(name) & set(" [(")
    is_kept = is_named and all(name in code for code in (scene.old_code, scene.new_code))
    return (
        name
        if is_kept and scene.old_terms[last_name(name)] and scene.is_in_function(statement)
        else ""
    )


def given(statement: Statement, name: str) -> Deed:
    """With its value, if that is short and takes the place of the old one."""
    value = whole(statement.value)
    is_set = is_plain(value) and f"{name}=" in squeezed(statement.text)
    return Deed("sets_to", (name,), value) if is_set else Deed("updates", (name,))


def _reworked(scene: Scene, effect: Effect) -> set[str]:
    sides = (
        (effect.after, effect.before, scene.old_code),
        (effect.before, effect.after, scene.new_code),
    )
    return {
        name
        for own, other, elsewhere in sides
        for one in (() if own is None else [own] if other else own.walk())
        if one.value and not one.value.is_variable and squeezed(one.value.text) not in elsewhere
        if not (other and other.value and is_only_typed(other.value, one.value))
        if (name := old_variable(scene, one)) and scene.new_terms[last_name(name)]
        if effect.after or any(f"{name}{mark}" in scene.new_code for mark in ("=", ":=", "+="))
    }

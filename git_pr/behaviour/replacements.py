"""One value in the place of another."""

from collections.abc import Iterator

from git_pr.behaviour.conditions import when_around
from git_pr.behaviour.local_names import root_of, values_given
from git_pr.behaviour.model import NOTHING, Behaviour, Deed
from git_pr.behaviour.quotes import (
    LONG,
    MEDIUM,
    callee_of,
    is_joining,
    last_name,
    quote,
    whole,
    without_self,
)
from git_pr.behaviour.rules import fact, rules
from git_pr.behaviour.scene import Scene, squeezed
from git_pr.behaviour.telling import is_telling
from git_shared.code.nodes import GROUP, Node
from git_shared.code.statements import Statement, StatementKind, call_in
from git_shared.diff.effects.effect import Change, Effect, EffectKind
from git_shared.diff.effects.expressions import is_argument
from git_shared.diff.effects.matching import facts_at
from git_shared.diff.effects.side import Side

_OF_LOOKS = ("class", "className", "style", "key")
_STORING = ("set", "put", "define")  # given a key and a value
_COMPARING = ("==", "===", "!=", "!==", "<", ">", "<=", ">=")
_AROUND_TYPES = ("(", ")", ":", "as")
_LONG_UNIT = 40  # characters of an expression that is not shown twice for one small difference
_LEAST_ALONE = 12  # characters of two values that are told with nothing around them


def of_operand(scene: Scene, effect: Effect, old: Node, new: Node) -> Behaviour | None:
    """A value that gained or lost one more operand of `and` or `or`."""
    is_added = effect.change is Change.WRAPPED
    kept, both = (old, new) if is_added else (new, old)
    parts = both.children if effect.change is not Change.CHANGED else []
    others = [one for one in parts[::2] if one.text != kept.text] if len(parts) == 3 else []
    if len(others) != 1 or not (other := quote(others[0], LONG)):
        return None
    frame, label = "now" if is_added else "stopped", without_self(whole(effect.label))
    mark = parts[1].text
    if mark in _COMPARING and others[0].is_literal and (call := call_in(kept)):
        return scene.say(frame, [Deed("compares", (callee_of(call),), other)], effect)
    if mark in ("&&", "and") and not others[0].is_literal:
        if label and both.parent and (both.parent.pair or both.parent.assignment):
            return scene.say(frame, [Deed("requires_for", (other,), label)], effect)
        other = whole(scene.resolved(others[0], effect.statement)) or other
        is_bare = other.isidentifier() and scene.is_local(others[0], effect.statement)
        times = rules().times["wiring"] if is_bare else 1
        return scene.say(
            "also" if is_added else frame, [Deed("checks", (other,))], effect, None, times
        )
    is_fallback = mark in ("??", "?:") or (mark in ("||", "or") and others[0].is_literal)
    is_moved = not is_added and squeezed(mark * others[0].is_literal + other) in scene.written
    if is_fallback and others[0] is parts[2] and quote(kept) and not is_moved:
        return scene.say(frame, [Deed("falls_back", (other,), was=quote(kept))], effect)
    return None


def of_replaced(scene: Scene, effect: Effect, old: Node, new: Node) -> Iterator[Behaviour]:
    before, after = effect.before, effect.after
    if not before or not after or before.kind is not after.kind or _is_turned(before, after):
        return
    is_chance = _is_paired_by_chance(scene, before) or _is_in_resized_list(scene, effect)
    is_chance |= _sets_another(before, after) or _was_a_blank(old, before)
    is_chance |= len([*before.ancestors()]) != len([*after.ancestors()]) and not new.calls
    is_chance |= _is_extended(old, new, after)
    is_chance |= after.kind is StatementKind.RETURN and any(x.crossed for x in scene.effects)
    is_named = _went_through_a_local(scene, before, after, old, new)
    if new.text in ("_", "err") or old.text == "err" or is_chance or is_named:
        return
    if marked := _of_mark(old, new):
        yield scene.say("now", [marked], effect)
        return
    units = _unit(old, before), _unit(new, after)
    if scene.subject.noun == "type" and not after.value and after.parent:
        units = before.head, after.head  # a field's declaration
        if len(before.head.names & after.head.names) < 2 and ":" not in after.text:
            return
    elif units[0] is before.head or units[1] is after.head or any(u.assignment for u in units):
        return
    is_slight = len(units[1].text) > max(_LONG_UNIT, 2 * len(old.text), 2 * len(new.text))
    is_slight &= bool(old.kind and new.kind) and len(old.text + new.text) >= _LEAST_ALONE
    old, new = units if all(map(whole, units)) and not is_slight else (old, new)
    unit = new if (old, new) == units else None
    new = value if whole(value := scene.resolved(new, after)) else new
    was, now = quote(old, MEDIUM), quote(new, MEDIUM)
    constant = _constant(scene, new) if old.is_literal else ""
    is_inlined = new.is_literal and f"{old.text}={squeezed(new.text)}" in scene.erased
    if constant == old.text or is_inlined or _is_respelled(scene, after, old, new):
        return
    now = constant or now
    if not (was and now and old.kind and new.kind) or was == now or ("…" in was and "…" in now):
        return
    if (old.is_literal or was[0] not in ":=.") and (
        unit or effect.label or len(was + now) >= _LEAST_ALONE
    ):
        deed, times = _replacing(scene, effect, unit, was, now)
        if deed.kind == "value_changed":
            yield fact(deed, scene.place_of(effect))
        elif deed.kind and (deed.kind != "uses_instead" or len(was + now) >= _LEAST_ALONE):
            is_plain = new.is_literal or old.is_literal or now[0].isdigit()
            when = (
                when_around(scene, after) if deed.kind == "returns_instead" and is_plain else None
            )
            is_literal = ((new.is_literal or constant) and old.is_literal) or (
                now[0] + was[0]
            ).isdigit()
            times *= rules().times["literal" if is_literal else "conditional"] if is_plain else 1
            times *= rules().times["local"] if now.endswith(f".{was}") else 1  # only its holder
            doubt = "header_changed" * bool(rules().security_headers.search(before.text[:LONG]))
            is_one_way = (
                deed.kind == "returns_instead" and not when and squeezed(was) in scene.new_code
            )
            yield scene.say("can" if is_one_way else "now", [deed], effect, when, times, doubt)


def _went_through_a_local(
    scene: Scene, before: Statement, after: Statement, old: Node, new: Node
) -> bool:
    """The old value, or the first part of it, was only given a name."""
    if new.is_variable and squeezed(scene.meaning(new, after).text) == squeezed(old.text):
        return True
    if new.is_variable and new.text not in scene.old_terms and squeezed(old.text) in scene.written:
        return True
    if old.is_variable and not scene.new_terms[old.text] and scene.bindings(old.text, before):
        return True  # or the reverse
    rest = old.text.removeprefix(new.text)
    return rest != old.text and rest.startswith(".") and squeezed(rest) in scene.written


def _is_extended(old: Node, new: Node, after: Statement) -> bool:
    """A piece of a joined text that is still there, with a value after it."""
    is_piece = old.parent and is_joining(old.parent) and new.string is None
    return bool(is_piece and old.string and old.string in after.text)


def _was_a_blank(old: Node, statement: Statement) -> bool:
    """It only stood in a variable until that was given its value."""
    target = statement.assignment[0] if statement.assignment and old is statement.value else None
    name = target.text if target and target.is_variable and old.text in NOTHING else ""
    return bool(name) and len(values_given(name, root_of(statement))) > 1


def _is_paired_by_chance(scene: Scene, before: Statement) -> bool:
    """A macro's body is bare tokens: where whole statements differ, the rest align by accident."""
    sides = (side for one in scene.effects if one.before is before for side in (one.old, one.new))
    return any(
        ";" in side.text and not any(one.is_block for one in side.walk())
        for side in sides
        if side and side.kind == GROUP
    )


def _sets_another(before: Statement, after: Statement) -> bool:
    """Both the variable and its value differ, so the statements may only stand in one place."""
    if not (before.assignment and after.assignment and before.value and after.value):
        return False
    was, now = before.assignment[0].text, after.assignment[0].text
    return was != now and before.value.text != after.value.text


def _is_in_resized_list(scene: Scene, effect: Effect) -> bool:
    """Items that have no keys are paired by their places, which one more or less shifts."""
    others = (x for x in scene.effects if x.before is effect.before and not (x.old and x.new))
    lists = (
        (x.node.parent, effect.new if x.new else effect.old)
        for x in others
        if x.kind is EffectKind.ENTRY and not x.node.pair
    )
    return any(whole_list and item and whole_list.holds(item) for whole_list, item in lists)


def _is_turned(before: Statement, after: Statement) -> bool:
    """Whether they return under opposite conditions, so that neither took the other's place."""
    conditions = before.conditions if after.kind is StatementKind.RETURN else ()
    return any(one.opposite.facts <= facts_at(after) for one in conditions)


def _of_mark(old: Node, new: Node) -> Deed | None:
    """The sole argument of an annotation that gives a default."""
    mark = next((one for one in new.ancestors() if one.syntax.code[one.start] == "@"), None)
    name, _, given = mark.text.partition("(") if mark else ("", "", "")
    if "default" not in name.lower() or given != f"{new.text})" or not (whole(old) and whole(new)):
        return None
    return Deed("defaults_to", (whole(new).strip('"') or '""',), was=whole(old).strip('"') or '""')


def _is_respelled(scene: Scene, statement: Statement, old: Node, new: Node) -> bool:
    """A local variable, or a shorter path."""
    was, now = old.text, new.text
    if was == now or was.replace("?.", ".").endswith((f"::{now}", f".{now}", f"\\{now}")):
        return True
    if new.callee and scene.symbol and new.callee.name == scene.symbol.name:
        return any(one.text == was for one in new.arguments)  # handed to an overload
    if scene.is_function and _is_only_typed(old, new):
        return True
    is_local = new.is_variable and scene.is_local(new, statement) and now not in old.names
    is_plain = new.is_literal and not old.children
    return not old.is_literal and (
        is_local or (not is_plain and scene.is_respelled(was, now, statement))
    )


def _is_only_typed(old: Node, new: Node) -> bool:
    """Whether one has an annotation or a cast more than the other, and no other difference."""
    short, long = sorted((old.text, new.text), key=len)
    return short != long and short in long and _untyped(old) == _untyped(new) != []


def _untyped(node: Node) -> list[str]:
    if "type" in node.kind.split("_") and node.parent and not node.parent.callee:
        return []
    leaves = [word for child in node.children for word in _untyped(child)]
    return leaves if node.children else [node.token] * (node.token not in _AROUND_TYPES)


def _constant(scene: Scene, name: Node) -> str:
    """The literal that it stands for, if the branch defines it."""
    named = scene.file.diff.symbols_by_name.get(last_name(name.text), ())
    for one in named if len(named) == 1 and not name.calls else ():
        if one.after and one.file.after and not one.after.is_callable:
            value = Side(one.file.after, one.after).root.value
            return whole(value) if value and value.is_literal else ""
    return ""


def _replacing(
    scene: Scene, effect: Effect, unit: Node | None, was: str, now: str
) -> tuple[Deed, float]:
    """By what the value is to the code around it. Without a `unit`, it is a part of one."""
    statement, call, local = effect.statement, effect.call, rules().times["local"]
    if unit is None:
        label = effect.label
        is_named = label and whole(label) not in ("", last_name(scene.subject.own_name))
        if label and is_named and (now[0].isdigit() or not scene.is_local(label, statement)):
            return Deed("uses_in", (now,), whole(label), was), 1
        return Deed("uses_instead", (now,), was=was), 1
    is_assigned = bool(unit.parent and unit.parent.assignment)
    halves = unit.parent and (unit.parent.pair or unit.parent.assignment)
    if halves and halves[0].holds(unit):
        is_target = is_assigned and not scene.is_local(unit, statement)
        is_target &= not scene.bindings(was, effect.before or statement)
        return Deed("sets_other" * is_target, (now,), was=was), 1
    if halves and (name := without_self(whole(halves[0]).strip("\"':"))) not in ("", "_"):
        if now.startswith((f"{name} by ", f"{name}: ")):  # only its declaration differs
            return Deed(""), 1
        if scene.symbol and name == scene.symbol.name and not scene.is_function:
            kind = "value_changed" * (was != name)  # or else only its name is qualified
            if kind and unit.calls and not now[0].isdigit():  # it is worked out, and no setting
                return Deed("uses_instead", (now,), was=was), 1
            return Deed(kind, (scene.subject.own_name,), now, was), 1
        is_named_argument = call and unit.parent and not is_assigned and is_argument(unit.parent)
        if call and is_named_argument and (given := whole(unit.parent)):
            return Deed("passes_instead", (given,), callee_of(call), was), 1
        is_local = is_assigned and scene.is_local(halves[0], statement)
        if is_local and not unit.is_literal and unit.calls:  # what it is called does not matter
            return Deed("uses_instead", (now,), was=was), 1
        is_value = halves[1] and halves[1].holds(unit)  # and no modifier or type
        if not is_value or (
            is_assigned
            and unit.parent
            and any(
                x.text[1:] == "=" for x in unit.parent.children if not x.kind and x.text != ":="
            )
        ):
            return Deed("uses_in", (now,), name, was), 1  # as with `+=`
        times = rules().times["wiring"] if name in _OF_LOOKS else local if is_local else 1
        return Deed("sets_instead", (name,), now, was), times
    if call and is_argument(unit) and (passed := _passing(scene, effect, unit, was, now)):
        return passed
    is_returned = unit is statement.value and statement.kind is StatementKind.RETURN
    return Deed("returns_instead" if is_returned else "uses_instead", (now,), was=was), 1


def _passing(
    scene: Scene, effect: Effect, unit: Node, was: str, now: str
) -> tuple[Deed, float] | None:
    """For a whole argument."""
    call = effect.call
    if not (call and call.callee) or f"{call.callee.name}!(" in call.text:
        return None  # a macro's arguments are bare tokens
    key, *values = call.arguments
    is_stored = call.callee.name.lower().startswith(_STORING) and values == [unit]
    if is_stored and key.string and " " not in key.string and whole(key):
        return Deed("sets_instead", (key.string,), now, was), 1
    if not is_telling(call):
        return None
    if unit is key and any(f"{call.callee.name}({was}{end}" in scene.written for end in ",)"):
        return Deed(""), 1  # another new call passes it, so the two may be paired wrongly
    times = rules().times["local"] if scene.is_local(unit, effect.statement) else 1
    return Deed("passes_instead", (now,), callee_of(call), was), times


def _unit(node: Node, statement: Statement) -> Node:
    """The argument, entry, target or value that the node is a part of."""
    collections = node.syntax.language.shapes.collections
    while (parent := node.parent) and statement.head.holds(parent) and parent is not statement.head:
        is_edge = parent.pair or parent.assignment or parent.kind in collections
        if is_edge or is_argument(node) or node is statement.value or parent.is_block:
            break
        node = parent
    return node
